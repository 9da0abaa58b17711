#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod game;
mod notation;
mod peg;
mod position;
mod puzzle;
mod rules;
mod solve;
mod state;
#[cfg(feature = "proptest")]
pub mod strategy;

pub use game::Hanoi;
pub use game_core::{self, Seat, Seed};
pub use notation::ParseError;
pub use peg::{Move, Peg};
pub use position::{Disc, Position, PositionError};
pub use puzzle::Puzzle;
pub use rules::{ActionError, Movement, Rules, RulesError};
pub use solve::{Moves, Progress, Proof, Solution, SolveError, Solver};
pub use state::{Event, State};
