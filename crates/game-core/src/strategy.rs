//! Building blocks for `proptest` strategies that generate only legal games.
//!
//! A game is generated as a list of [`Choices`] and then played out. Whatever `proptest` does to the list while it
//! shrinks a failure, the game stays legal.

use alloc::vec::Vec;

use proptest::collection::{SizeRange, vec};
use proptest::prelude::{Strategy, any};
use proptest::sample::Index;

use crate::{Chance, Game, Seed};

/// Any seed.
pub fn seed() -> impl Strategy<Value = Seed> {
    any::<u64>().prop_map(Seed::new)
}

/// A list of `count` choices. It shrinks towards fewer choices and earlier actions.
pub fn choices(count: impl Into<SizeRange>) -> impl Strategy<Value = Choices> {
    vec(any::<Index>(), count).prop_map(Choices)
}

/// Which of the legal actions to take at each step, in any game.
#[derive(Clone, Debug)]
pub struct Choices(Vec<Index>);

impl Choices {
    /// Plays `game` until it ends or the choices run out, and returns the actions taken.
    pub fn play<G: Game>(&self, game: &mut G, chance: &mut impl Chance) -> Vec<G::Action> {
        let mut legal = Vec::new();
        let play = |choice: &Index| {
            game.to_act()?;
            game.legal_actions(&mut legal);
            let action = *choice.get(&legal);
            game.advance(action, chance, &mut ());
            Some(action)
        };
        self.0.iter().map_while(play).collect()
    }
}
