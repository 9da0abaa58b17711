//! What holds of every battle between random legal decks.

use std::collections::HashSet;

use coinflip_tcg::strategy::{exchange_hidden, random_deck};
use coinflip_tcg::{Battle, Candidates, Game, Matchup, Observe, Prior, Rules, Seat, Seed};
use game_testkit::Suite;

use crate::POOL;

fn random_matchup(number: u64) -> Matchup {
    let mut chance = Seed::new(number).bot_chance(9);
    let mut deck = || random_deck(&POOL, &[], &mut chance).unwrap();
    Matchup::new(deck(), deck(), Rules::default())
}

/// Shows `inspect` every state of a random game between random decks.
fn play(number: u64, mut inspect: impl FnMut(&Battle<'_>)) {
    let (matchup, mut scratch) = (random_matchup(number), Vec::new());
    let mut chance = Seed::new(number).chance();
    let mut battle = matchup.start(&mut chance, &mut ());
    loop {
        inspect(&battle);
        let Some(action) = battle.random_action(&mut scratch, &mut chance) else { return };
        battle.advance(action, &mut chance, &mut ());
    }
}

#[test]
fn no_game_breaks_an_invariant() {
    for number in 0..3000 {
        play(number, |battle| assert_eq!(battle.audit(), Ok(()), "game {number}"));
    }
}

#[test]
fn random_matchups_pass_the_conformance_suite() {
    for number in 0..40 {
        let matchup = random_matchup(number);
        let suite = Suite::new(&matchup).games(1);
        suite.rules().unwrap();
        suite.allocations().unwrap();
        suite.secrecy(&Prior::Known(&matchup), exchange_hidden).unwrap();
    }
}

#[test]
fn a_world_sampled_from_unrelated_lists_gives_the_view_back() {
    for number in 0..60 {
        let other = random_matchup(number + 1000);
        let candidates =
            Candidates::new(Seat::all(2).map(|seat| other.deck(seat).clone())).unwrap();
        let mut chance = Seed::new(number).bot_chance(0);
        play(number, |battle| {
            let view = battle.view(Seat::new(battle.turn() % 2));
            let world = Battle::sample(&view, &Prior::Guessed(&candidates), &mut chance);
            assert_eq!(world.audit(), Ok(()), "game {number}");
            assert_eq!(world.view(view.seat()), view, "game {number}");
        });
    }
}

#[test]
fn every_position_can_be_written_down_and_read_back() {
    for number in 0..40 {
        play(number, |battle| {
            let Some(position) = battle.position() else { return };
            let text = position.to_string();
            let matchup = Matchup::from_position(&text.parse().unwrap(), &POOL).expect(&text);
            let again = matchup.start(&mut Seed::new(0).chance(), &mut ());
            assert_eq!(again.position(), Some(position), "game {number}");
            let actions = |battle: &Battle<'_>| HashSet::<_>::from_iter(battle.actions());
            assert_eq!(actions(&again), actions(battle), "game {number}");
        });
    }
}
