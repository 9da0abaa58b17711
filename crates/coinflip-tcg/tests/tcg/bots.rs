//! The computer players and their advice.

use coinflip_tcg::bots::{Advice, Budget, Computer, Learner, Level, Network, Reason, advise};
use coinflip_tcg::strategy::{exchange_hidden, random_deck};
use coinflip_tcg::{
    Action, Battle, Candidates, Deck, Game, Kind, Matchup, Observe, Prior, Rules, Seat, Seed,
    Starter,
};
use game_bots::{Match, Seating};

use crate::POOL;
use crate::scene::{Scene, THEM, YOU, scene, scene_with};

const EXPERT: Level = Level::Expert(Budget::USUAL);

fn hasty() -> Budget {
    Budget::times(0.02).unwrap()
}

fn starter(index: usize) -> Deck {
    Starter::ALL[index % Starter::ALL.len()].deck(&POOL).unwrap()
}

fn random_matchup(number: u64) -> Matchup {
    let chance = &mut Seed::new(number).bot_chance(0);
    let [first, second] = [(); 2].map(|()| random_deck(&POOL, &[], chance).unwrap());
    Matchup::new(first, second, Rules::VERSUS)
}

/// Every position of a battle between two novices in which someone must act.
fn positions(matchup: &Matchup) -> Vec<Battle<'_>> {
    let (prior, mut positions) = (Prior::Known(matchup), Vec::new());
    let mut bots = [Level::Novice; 2].map(Computer::new);
    let mut series = Match::new(matchup, &prior, Seed::new(1), Seating::Fixed);
    series.play_game(&mut bots, 0, &mut (), |battle, _, ()| positions.push(*battle)).unwrap();
    positions
}

/// The battle after both seats have played out this turn at a level.
fn after_turn(scene: &Scene, level: Level) -> Battle<'static> {
    let (mut battle, chance) = (scene.battle, &mut Seed::new(1).bot_chance(0));
    let (prior, mut bots) = (Prior::Known(battle.matchup()), [level; 2].map(Computer::new));
    while let Some(seat) = battle.to_act().filter(|_| battle.turn() == scene.battle.turn()) {
        let action = bots[seat.index()].action(&battle.view(seat), &prior, chance).unwrap();
        battle.apply(action, chance, &mut ()).unwrap();
    }
    battle
}

fn advice(scene: &Scene) -> Vec<Advice> {
    let prior = Prior::Known(scene.battle.matchup());
    advise(&scene.battle.view(YOU), &prior, Budget::USUAL, &mut Seed::new(1).bot_chance(0))
}

fn active(battle: &Battle<'static>, seat: Seat) -> &'static str {
    battle.board(seat).pokemon[0].card.name()
}

#[test]
fn exchanging_hidden_cards_never_changes_a_decision() {
    let (chance, mut exchanges) = (&mut Seed::new(2).bot_chance(0), 0);
    for matchup in &(0..4).map(random_matchup).collect::<Vec<_>>() {
        let prior = Prior::Known(matchup);
        for battle in positions(matchup) {
            let seat = battle.to_act().unwrap();
            let other = exchange_hidden(&battle, seat, chance);
            exchanges += u32::from(other != battle);
            for level in [Level::Random, Level::Novice, Level::Normal, Level::Expert(hasty())] {
                let decide = |battle: &Battle<'_>| {
                    Computer::new(level).action(
                        &battle.view(seat),
                        &prior,
                        &mut Seed::new(3).bot_chance(0),
                    )
                };
                assert_eq!(decide(&battle), decide(&other), "{level} in {:?}", battle.view(seat));
            }
        }
    }
    assert!(exchanges > 100, "only {exchanges} positions had cards to exchange");
}

#[test]
fn a_bot_that_is_not_told_the_list_does_not_use_it() {
    let candidates = Candidates::new((0..8).map(starter)).unwrap();
    let first_advice = |unseen: &str| {
        let them = format!("A1-130, A1-130; hand {unseen}; deck {unseen}");
        let scene =
            scene("A1-096 L, A1-094; energy Lightning; hand Giovanni, Sabrina; deck Potion", &them);
        advise(
            &scene.battle.view(YOU),
            &Prior::Guessed(&candidates),
            hasty(),
            &mut Seed::new(1).bot_chance(0),
        )
    };
    assert_eq!(first_advice("A1-129"), first_advice("Red Card"));
}

#[test]
fn every_level_plays_any_deck_to_the_end_with_or_without_the_list() {
    let levels = [Level::Novice, Level::Normal, Level::Expert(hasty())];
    for number in 0..27 {
        let matchup = random_matchup(number);
        let candidates = Candidates::new((0..8).map(starter)).unwrap();
        let prior =
            if number % 4 == 0 { Prior::Guessed(&candidates) } else { Prior::Known(&matchup) };
        let mut bots =
            [number % 3, number / 3 % 3].map(|level| Computer::new(levels[level as usize]));
        let tally =
            Match::new(&matchup, &prior, Seed::new(number), Seating::Fixed).play(&mut bots, 0..1);
        assert_eq!(tally.unwrap().games, 1);
    }
}

#[test]
fn a_game_does_not_depend_on_those_before_it() {
    let matchup = Matchup::new(starter(0), starter(1), Rules::VERSUS);
    let prior = Prior::Known(&matchup);
    let last_of = |games: std::ops::Range<u64>| {
        let mut bots = [Level::Normal, Level::Expert(hasty())].map(Computer::new);
        let mut series = Match::new(&matchup, &prior, Seed::new(4), Seating::Fixed);
        let played: Vec<_> =
            games.map(|game| series.play_game(&mut bots, game, &mut (), |_, _, ()| {})).collect();
        played.last().unwrap().as_ref().unwrap().game
    };
    assert_eq!(last_of(0..4), last_of(3..4));
}

#[test]
fn novice_beats_random_and_normal_beats_novice() {
    for levels in [[Level::Novice, Level::Random], [Level::Normal, Level::Novice]] {
        let score = |index| {
            let matchup = Matchup::new(starter(index), starter(index), Rules::VERSUS);
            let prior = Prior::Known(&matchup);
            let mut series = Match::new(&matchup, &prior, Seed::new(5), Seating::Duplicate);
            series.play(&mut levels.map(Computer::new), 0..10).unwrap().score(0).mean
        };
        let mean = (0..8).map(score).sum::<f64>() / 8.0;
        assert!(mean > 0.6, "{levels:?}: {mean}");
    }
}

#[test]
fn a_win_that_takes_a_whole_turn_of_moves_is_found() {
    // Snorlax must leave, Mewtwo ex needs the Energy and the Ability, and the target is on the Bench.
    let scene = scene(
        "A1-211 PPP, A1-129 PP, A1-132; energy Psychic; hand X Speed, Cyrus, Potion, Giovanni; points 1",
        "A1-211, A1-096 -10, A1-189",
    );
    assert_eq!(after_turn(&scene, EXPERT).winning_seat(), Some(YOU));
    let best = &advice(&scene)[0];
    assert_eq!((best.win_chance, best.actions.len(), best.is_complete), (1.0, 6, true));
    assert_eq!(best.reasons[0], Reason::Wins { chance: 1.0 });
}

#[test]
fn a_sure_knock_out_is_preferred_to_a_coin() {
    let scene = scene("A1-153 FF, A1-076 WW; points 1", "A1-129 -70, A1-130");
    for level in [Level::Normal, EXPERT] {
        let battle = after_turn(&scene, level);
        assert_eq!((battle.winning_seat(), active(&battle, YOU)), (Some(YOU), "Starmie ex"));
    }
}

#[test]
fn advice_gives_the_odds_of_a_gamble() {
    // Two heads win; otherwise Mewtwo ex wins with its reply.
    let scene = scene("A1-153 FF -100", "A1-129 PPPP");
    let best = &advice(&scene)[0];
    assert_eq!(best.actions, [Action::Attack(0)]);
    assert!((best.win_chance - 0.25).abs() < 0.06, "{best:?}");
    assert!(
        matches!(best.reasons[0], Reason::Wins { chance } if (chance - 0.25).abs() < 0.1),
        "{best:?}"
    );
    assert!(
        best.reasons
            .iter()
            .any(|reason| matches!(reason, Reason::RisksLoss { chance } if *chance > 0.6))
    );
}

#[test]
fn a_pokemon_whose_loss_would_end_the_battle_is_taken_to_safety() {
    let scene = scene("A1-076 WW -100, A1-211", "A1-129 PP, A1-130; points 1");
    for level in [Level::Normal, EXPERT] {
        assert_eq!(active(&after_turn(&scene, level), YOU), "Snorlax", "{level}");
    }
    let starmie = "A1-076".parse().unwrap();
    assert!(advice(&scene)[0].reasons.contains(&Reason::Shelters { card: starmie }));
}

#[test]
fn the_turns_supporter_is_not_left_unused() {
    let scene = scene(
        "A1-130; hand Professor's Research, Copycat, A1-131, A1-132; deck A1-129, Potion, X Speed",
        "A1-094",
    );
    for level in [Level::Normal, EXPERT] {
        let discard = after_turn(&scene, level).board(YOU).discard;
        assert!(discard.iter().any(|card| card.kind() == Kind::Supporter), "{level}");
    }
}

#[test]
fn cards_are_drawn_before_the_energy_is_placed() {
    let scene = scene(
        "A1-130, A1-129; energy Psychic; hand Professor's Research; deck A1-131, A1-132, Potion, X Speed",
        "A1-094",
    );
    let best = &advice(&scene)[0];
    assert_eq!(
        (&best.actions[..], best.is_complete),
        (&[scene.action("play Professor's Research")][..], false)
    );
}

#[test]
fn a_new_card_needs_no_bot_code() {
    let wand =
        r#"(ids: ["X1-001"], name: "Wand", kind: Item, effect: [Damage(One(TheirBench), 40)])"#;
    let scene = scene_with(wand, "A1-130; hand Wand; points 2", "A1-211, A1-129, A1-189");
    for level in [Level::Normal, EXPERT] {
        assert_eq!(after_turn(&scene, level).winning_seat(), Some(YOU), "{level}");
    }
}

#[test]
fn advice_is_legal_ordered_and_only_for_the_seat_to_act() {
    let matchup = random_matchup(7);
    let (prior, chance) = (Prior::Known(&matchup), &mut Seed::new(6).bot_chance(0));
    for battle in positions(&matchup).into_iter().step_by(4) {
        let seat = battle.to_act().unwrap();
        let other = if seat == YOU { THEM } else { YOU };
        assert_eq!(advise(&battle.view(other), &prior, hasty(), chance), []);
        assert_eq!(Computer::new(EXPERT).action(&battle.view(other), &prior, chance), None);

        let lines = advise(&battle.view(seat), &prior, hasty(), chance);
        assert!(!lines.is_empty() && lines.is_sorted_by(|a, b| a.win_chance >= b.win_chance));
        for line in lines {
            assert!((0.0..=1.0).contains(&line.win_chance), "{line:?}");
            let mut after = battle;
            line.actions.iter().for_each(|&action| after.apply(action, chance, &mut ()).unwrap());
        }
    }
}

#[test]
fn the_built_in_network_fits_the_features_and_survives_a_file() {
    let bytes = Network::builtin().to_bytes();
    assert_eq!(
        bytes,
        include_bytes!("../../src/bots/network.bin"),
        "refit it: see docs/tcg-bots.md"
    );
    assert_eq!(Network::from_bytes(&bytes).as_deref(), Some(Network::builtin()));
    assert_eq!(Network::from_bytes(&bytes[4..]), None);
    assert_eq!(Network::from_bytes(&vec![0xff; bytes.len()]), None);
}

#[test]
fn learning_is_repeatable_and_improves_on_random_weights() {
    let matchup = Matchup::new(starter(0), starter(0), Rules::VERSUS);
    let fit = |battles| {
        let mut learner = Learner::new(None, Seed::new(8));
        (0..battles / 5).for_each(|_| _ = learner.play(&matchup, 5, 3e-3));
        learner.network().clone()
    };
    assert_eq!(fit(5), fit(5));

    let (networks, prior) = ([fit(50), fit(0)], Prior::Known(&matchup));
    let mut bots =
        networks.each_ref().map(|network| Computer::with_network(Level::Normal, network));
    let tally =
        Match::new(&matchup, &prior, Seed::new(9), Seating::Duplicate).play(&mut bots, 0..20);
    assert!(tally.unwrap().score(0).mean > 0.65);
}
