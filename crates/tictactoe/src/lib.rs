#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod ages;
mod bits;
mod cell;
mod cell_set;
mod computer;
mod game;
mod line;
mod mark;
mod notation;
mod perft;
mod position;
mod reach;
mod rules;
mod solver;
#[cfg(feature = "proptest")]
pub mod strategy;
mod symmetry;
mod tactics;
mod traits;

pub use cell::{Cell, CellError};
pub use cell_set::{CellSet, Cells};
pub use computer::Level;
pub use game::TicTacToe;
pub use game_core::{self, Seat, Seed};
pub use line::Line;
pub use mark::{Mark, Outcome};
pub use notation::ParseError;
pub use perft::PerftError;
pub use position::{ActionError, Event, Position};
pub use reach::PositionError;
pub use rules::{Rules, RulesError, Size, Vanish};
pub use solver::{Analysis, Solver};
