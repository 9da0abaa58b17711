//! The games, in the menu's order. A new game is a module here and a line in the list.

mod baseball;
mod bowling;
mod gostop;
mod hanoi;
mod tcg;
mod tictactoe;

use crate::demo::Entry;

pub const GAMES: &[Entry] = &[
    Entry::of::<bowling::Bowling>(),
    Entry::of::<baseball::Baseball>(),
    Entry::of::<tictactoe::TicTacToe>(),
    Entry::of::<hanoi::Hanoi>(),
    Entry::of::<gostop::GoStop>(),
    Entry::of::<tcg::Tcg>(),
];
