//! `proptest` strategies for rules, positions, puzzles and legal games.
//!
//! ```
//! use hanoi::{Rules, strategy};
//! use proptest::prelude::*;
//!
//! proptest!(|(game in strategy::game(strategy::puzzle(Just(Rules::default()), 1..=64), 0..50))| {
//!     let shortest = game.puzzle().solve()?.length();
//!     let left = game.remaining().solve()?.length();
//!     prop_assert!(u128::from(game.move_count()) + left >= shortest);
//! });
//! ```

use core::ops::RangeInclusive;

use game_core::NoChance;
use game_core::strategy::choices;
use proptest::collection::{SizeRange, vec};
use proptest::prelude::{Strategy, any};
use proptest::sample::{Index, select};

use crate::{Hanoi, Move, Movement, Peg, Position, Puzzle, Rules};

/// Any rules. They shrink towards the classic ones.
pub fn rules() -> impl Strategy<Value = Rules> {
    (Rules::MIN_PEGS..=Rules::MAX_PEGS, select(&Movement::ALL))
        .prop_map(|(pegs, movement)| Rules::new(pegs, movement).expect("the pegs are in range"))
}

/// Any move, legal or not.
pub fn any_move() -> impl Strategy<Value = Move> {
    (select(&Peg::ALL), select(&Peg::ALL)).prop_map(|(from, to)| Move::new(from, to))
}

/// Any position on the pegs of `rules`. `discs` is narrowed to 1 to 64.
pub fn position(rules: Rules, discs: RangeInclusive<usize>) -> impl Strategy<Value = Position> {
    vec(any::<Index>(), allowed(discs)).prop_map(move |picks| place(rules, picks.iter()))
}

/// Any start and goal under one of `rules`. `discs` is narrowed to 1 to 64.
pub fn puzzle(
    rules: impl Strategy<Value = Rules>,
    discs: RangeInclusive<usize>,
) -> impl Strategy<Value = Puzzle> {
    (rules, vec(any::<(Index, Index)>(), allowed(discs))).prop_map(|(rules, picks)| {
        let start = place(rules, picks.iter().map(|pick| &pick.0));
        let goal = place(rules, picks.iter().map(|pick| &pick.1));
        Puzzle::new(rules, start, goal).expect("both have the same discs and pegs")
    })
}

/// One of `puzzles` after `moves` legal moves, or fewer if they solve it. It stays legal as it shrinks.
pub fn game(
    puzzles: impl Strategy<Value = Puzzle>,
    moves: impl Into<SizeRange>,
) -> impl Strategy<Value = Hanoi> {
    (puzzles, choices(moves)).prop_map(|(puzzle, choices)| {
        let mut game = Hanoi::new(puzzle);
        for step in choices.play(&mut game.state(), &mut NoChance) {
            game.play(step).expect("choices are among the legal moves");
        }
        game
    })
}

fn allowed(discs: RangeInclusive<usize>) -> RangeInclusive<usize> {
    let fewest = (*discs.start()).clamp(1, Position::MAX_DISCS);
    fewest..=(*discs.end()).clamp(fewest, Position::MAX_DISCS)
}

fn place<'a>(rules: Rules, picks: impl Iterator<Item = &'a Index>) -> Position {
    let pegs: alloc::vec::Vec<Peg> = picks.map(|pick| *pick.get(rules.pegs())).collect();
    Position::new(&pegs).expect("the discs are in range")
}
