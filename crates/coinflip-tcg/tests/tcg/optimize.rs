//! The search for a better list, in a made-up world where each card's worth is known.

use std::ops::Range;

use coinflip_tcg::game_core::Chance;
use coinflip_tcg::lab::{Findings, Results, Round, Score, Stage, Tuning, TuningError};
use coinflip_tcg::{Deck, DeckList, Seed, Starter};

use crate::POOL;

const OPPONENTS: usize = 8;

/// The Mewtwo starter without the lines that hold any of `missing`, against all the starters.
fn tuning(missing: &[&str]) -> Tuning {
    let full = Starter::named("mewtwo").unwrap().list(&POOL).unwrap().to_string();
    let kept = full.lines().filter(|line| !missing.iter().any(|name| line.contains(name)));
    let list = DeckList::parse(&kept.collect::<Vec<_>>().join("\n"), &POOL).unwrap();
    Tuning::new(list, &Starter::ALL.map(|starter| starter.deck(&POOL).unwrap()))
}

/// A deck wins 50% of its games, plus the points in `worth` for each copy of those cards.
fn play(round: &Round<'_>, worth: &[(&str, i32)], chance: &mut impl Chance) -> Vec<Results> {
    let games = (round.games.end - round.games.start) * OPPONENTS as u64;
    let results = |deck: &&Deck| {
        let copies = |name| deck.cards().iter().filter(|card| card.name() == name).count() as i32;
        let percent = 50 + worth.iter().map(|&(name, points)| copies(name) * points).sum::<i32>();
        let wins = (0..games).filter(|_| (chance.below(100) as i32) < percent).count() as u64;
        Results { first: Score { wins, losses: games - wins, draws: 0 }, ..Results::default() }
    };
    round.decks.iter().map(results).collect()
}

fn search(tuning: &Tuning, worth: &[(&str, i32)], seed: u64) -> Findings {
    let mut chance = Seed::new(seed).game(0).chance();
    tuning.optimize(OPPONENTS, Seed::new(seed), |round| play(round, worth, &mut chance)).unwrap()
}

fn names(cards: &[std::sync::Arc<coinflip_tcg::Card>]) -> Vec<&str> {
    let mut names: Vec<_> = cards.iter().map(|card| card.name()).collect();
    names.sort_unstable();
    names
}

#[test]
fn the_best_swap_is_found_and_confirmed() {
    let tuning = tuning(&[]);
    for seed in 0..10 {
        let findings = search(&tuning, &[("Jynx", -6), ("Red Card", 6)], seed);
        let best = &findings.best.variant;
        assert_eq!((names(&best.removed), names(&best.added)), (vec!["Jynx"], vec!["Red Card"]));
        assert!(findings.is_clear());
        assert!((findings.lead().unwrap().mean - 0.12).abs() < 0.04);
    }
}

#[test]
fn empty_slots_get_the_best_cards() {
    let worth = [("X Speed", 8), ("Kangaskhan", 8)];
    let findings = search(&tuning(&["Leaf", "Mythical Slab"]), &worth, 1);
    let added = names(&findings.best.variant.added);
    assert_eq!(added, ["Kangaskhan", "Kangaskhan", "X Speed", "X Speed"]);
    assert!(findings.original.is_none() && findings.is_clear());
}

#[test]
fn among_equal_lists_a_clear_winner_is_rare() {
    let tuning = Tuning { games: 3_000, ..tuning(&[]) };
    let false_alarms = (0..100).filter(|&seed| search(&tuning, &[], seed).is_clear()).count();
    assert!(false_alarms <= 8, "{false_alarms}");
}

#[test]
fn better_lists_get_more_games_and_the_confirmation_gets_fresh_ones() {
    let (tuning, mut chance) = (tuning(&[]), Seed::new(1).chance());
    let mut rounds: Vec<(Stage, Range<u64>)> = Vec::new();
    let findings = tuning.optimize(OPPONENTS, Seed::new(1), |round| {
        rounds.push((round.stage, round.games.clone()));
        play(round, &[], &mut chance)
    });
    assert!(rounds.windows(2).all(|pair| pair[0].1.end <= pair[1].1.start), "{rounds:?}");
    let racing = rounds.iter().filter(|(stage, _)| *stage == Stage::Racing);
    assert!(racing.map(|(_, games)| games.end - games.start).is_sorted_by(|a, b| a < b));
    assert_eq!(rounds.last().unwrap().0, Stage::Confirming);
    assert!((tuning.games * 99 / 100..=tuning.games).contains(&findings.unwrap().games));
}

#[test]
fn a_search_that_is_cut_short_claims_nothing() {
    let findings = tuning(&[]).optimize(OPPONENTS, Seed::new(1), |_| Vec::new()).unwrap();
    assert!(findings.games == 0 && !findings.is_clear());
}

#[test]
fn any_number_of_slots_and_swaps_gives_a_deck() {
    for swaps in [0, 1, 2, 7] {
        let missing = ["Kirlia", "Gardevoir", "Leaf", "Potion", "Jynx", "Poké Ball"];
        let tuning = Tuning { swaps, games: 1, ..tuning(&missing) };
        let best = search(&tuning, &[], 1).best.variant;
        assert_eq!((best.removed.len(), best.added.len()), (swaps, 10 + swaps));
    }
}

#[test]
fn only_cards_that_the_list_can_use_are_candidates() {
    let tuning = tuning(&[]);
    let offered = names(&tuning.candidates);
    assert!(["Kangaskhan", "Red Card", "Jynx"].iter().all(|name| offered.contains(name)));
    assert!(
        !["Pikachu ex", "Weezing", "Old Amber", "Misty", "Blaine"]
            .iter()
            .any(|name| offered.contains(name))
    );
}

#[test]
fn a_search_with_nothing_to_try_says_why() {
    let card = |name| vec![POOL.find(name).unwrap().clone()];
    let refusal = |tuning: Tuning| tuning.optimize(1, Seed::new(1), |_| Vec::new()).unwrap_err();
    assert_eq!(
        refusal(Tuning { candidates: card("Potion"), ..tuning(&["Leaf"]) }),
        TuningError::FewCandidates { slots: 2, copies: 1 }
    );
    assert_eq!(
        refusal(Tuning { expendable: card("Misty"), ..tuning(&[]) }),
        TuningError::FewExpendable { swaps: 1, copies: 0 }
    );
    let same = Tuning { candidates: card("Potion"), expendable: card("Potion"), ..tuning(&[]) };
    assert_eq!(refusal(same), TuningError::NoDeck);
}
