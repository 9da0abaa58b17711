//! `proptest` strategies for rules, positions and games. What they generate stays legal as it shrinks.
//!
//! ```
//! use proptest::prelude::*;
//! use tictactoe::{Position, strategy};
//!
//! proptest!(|(position in strategy::position(strategy::rules()))| {
//!     prop_assert_eq!(position.to_string().parse::<Position>(), Ok(position));
//! });
//! ```

use game_core::NoChance;
use game_core::strategy::choices;
use proptest::prelude::Strategy;
use proptest::{option, sample};

use crate::{Cell, Position, Rules, Size, TicTacToe, Vanish};

/// Any cell of the largest board, so often one that a game refuses.
pub fn cell() -> impl Strategy<Value = Cell> {
    (1..=Size::MAX_SIDE, 1..=Size::MAX_SIDE).prop_map(|(row, column)| Cell::at(row, column))
}

/// Any rules.
pub fn rules() -> impl Strategy<Value = Rules> {
    rules_up_to(Size::MAX_SIDE)
}

/// Any rules whose board has at most `side` rows and columns.
pub fn rules_up_to(side: u8) -> impl Strategy<Value = Rules> {
    let sides = 1..=side.clamp(1, Size::MAX_SIDE);
    let vanish = option::weighted(0.3, sample::select(&Vanish::ALL[..]));
    let parts = (sides.clone(), sides.clone(), sides, vanish);
    parts.prop_filter_map("valid rules", |(rows, columns, line, vanish)| {
        let rules = Rules::new(rows, columns, line.min(rows.max(columns))).ok()?;
        Some(vanish.and_then(|vanish| rules.infinite(vanish).ok()).unwrap_or(rules))
    })
}

/// A game under one of `rules`, at any stage from the empty board to its end. For fixed rules, pass `Just(rules)`.
pub fn game(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = TicTacToe> {
    rules.prop_flat_map(|rules| {
        let longest = rules.size().area() * if rules.vanish().is_some() { 3 } else { 1 };
        choices(0..=longest).prop_map(move |choices| {
            let mut game = TicTacToe::new(rules);
            choices.play(&mut game, &mut NoChance);
            game
        })
    })
}

/// The position of a [`game`].
pub fn position(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Position> {
    game(rules).prop_map(|game| *game.position())
}
