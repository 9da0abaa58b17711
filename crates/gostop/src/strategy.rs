//! `proptest` strategies for testing your own code against Go-Stop.
//!
//! Deals are generated as a seed and a list of choices that is then played out, so they stay legal as they shrink.
//!
//! ```
//! use gostop::{Seat, strategy};
//! use proptest::prelude::*;
//!
//! proptest!(ProptestConfig::with_cases(20), |(deal in strategy::finished_deal(strategy::rules()))| {
//!     let board = deal.board();
//!     prop_assert_eq!(Seat::all(board.seats()).map(|seat| board.points(seat)).sum::<i64>(), 0);
//! });
//! ```

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use game_core::strategy::{choices, seed};
use proptest::collection::{SizeRange, vec};
use proptest::option;
use proptest::prelude::{Strategy, any};
use proptest::sample::select;

use crate::options::{AnimalDouble, CupRule, FloorFour, GoBak, GoBakPayer, GoBonus, LastTurnScope};
use crate::{Card, Cards, Deal, Preset, Rules, Seat};

/// More than any deal has: each of 21 turns takes at most a play, a choice and a go, and few actions come besides.
const MAX_ACTIONS: usize = 80;

/// Any of the 51 cards.
pub fn card() -> impl Strategy<Value = Card> {
    select(Cards::ALL.iter().collect::<Vec<_>>())
}

/// Any set of cards. It shrinks towards none.
pub fn cards() -> impl Strategy<Value = Cards> {
    vec(card(), 0..=Card::COUNT).prop_map(Cards::from_iter)
}

/// One of the three presets.
pub fn preset() -> impl Strategy<Value = Rules> {
    select(Preset::ALL).prop_map(Preset::rules)
}

/// A preset with about half of its options changed. It shrinks towards the preset.
pub fn rules() -> impl Strategy<Value = Rules> {
    fn option<T: Display>(
        name: &'static str,
        values: impl IntoIterator<Item = T>,
    ) -> impl Strategy<Value = Option<(&'static str, String)>> {
        let values: Vec<_> = values.into_iter().map(|value| (name, value.to_string())).collect();
        option::of(select(values))
    }
    let switches = Rules::CLASSIC.options().filter(|(_, value)| value.parse::<bool>().is_ok());
    let mut options: Vec<_> =
        switches.map(|(name, _)| option(name, [false, true]).boxed()).collect();
    options.extend([
        option("threshold", 1..=10).boxed(),
        option("bonus_cards", ["", "B2", "b2", "B3", "B2 b2", "B2 B3", "b2 B3", "B2 b2 B3"])
            .boxed(),
        option("cup", CupRule::ALL).boxed(),
        option("chongtong_points", 0..=20).boxed(),
        option("floor_four", FloorFour::ALL).boxed(),
        option("own_pile_steal", 0..=3).boxed(),
        option("three_ppeok_points", 0..=20).boxed(),
        option("last_turn_scope", LastTurnScope::ALL).boxed(),
        option("go_bonus", GoBonus::ALL).boxed(),
        option("pibak_max", 0..=9).boxed(),
        option("animal_double", AnimalDouble::ALL).boxed(),
        option("gobak", GoBak::ALL).boxed(),
        option("gobak_payer", GoBakPayer::ALL).boxed(),
        option("nagari_cap", [1, 2, 3, 8, 64, u16::MAX]).boxed(),
        option("gwang_price", 0..=3).boxed(),
    ]);
    (preset(), options).prop_map(|(mut rules, options)| {
        for (name, value) in options.into_iter().flatten() {
            rules.set(name, &value).expect("each value fits its option");
        }
        rules
    })
}

/// A deal at any point, from its first turn to its end, with any dealer and up to three replays before it.
pub fn deal(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Deal> {
    played(rules, 0..30)
}

/// A deal that is over.
pub fn finished_deal(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Deal> {
    played(rules, MAX_ACTIONS)
}

fn played(
    rules: impl Strategy<Value = Rules>,
    actions: impl Into<SizeRange>,
) -> impl Strategy<Value = Deal> {
    (rules, any::<u8>(), 0..=3_u8, seed(), choices(actions)).prop_map(
        |(rules, dealer, replays, seed, choices)| {
            let (dealer, mut chance) = (Seat::new(dealer % rules.seats() as u8), seed.chance());
            let mut deal = Deal::shuffled(&rules, dealer, replays, &mut chance, &mut ());
            choices.play(&mut deal, &mut chance);
            deal
        },
    )
}
