#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod answer;
#[cfg(feature = "bots")]
mod bot;
mod checker;
mod code;
mod conflict;
mod digits;
mod game;
mod rules;
mod solver;
#[cfg(feature = "proptest")]
pub mod strategy;
mod tree;
mod view;

pub use answer::{Answer, Clue};
#[cfg(feature = "bots")]
pub use bot::SolverBot;
pub use checker::{CheckError, Report, check};
pub use code::{Code, MAX_LENGTH, MIN_LENGTH, ParseError};
pub use conflict::Conflict;
pub use digits::Digits;
pub use game::{ActionError, Baseball, Event};
pub use game_core;
pub use game_core::{Seat, Seed};
pub use rules::{Rules, RulesBuilder, RulesError};
pub use solver::{Budget, Checkpoint, CheckpointError, Hint, Job, Progress, Solver};
pub use tree::{MAX_TREE_DEPTH, StrategyTree, TreeError, TreeFault};
pub use view::{ClueError, MAX_CLUES, View};

#[cfg(feature = "serde")]
game_core::serde_as_text!(Answer, Clue, Code, Digits, StrategyTree);
