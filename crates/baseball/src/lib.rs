#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod answer;
mod code;
mod conflict;
mod digits;
mod game;
mod rules;
#[cfg(feature = "proptest")]
pub mod strategy;
mod view;

pub use answer::{Answer, Clue};
pub use code::{Code, MAX_LENGTH, MIN_LENGTH, ParseError};
pub use conflict::Conflict;
pub use digits::Digits;
pub use game::{ActionError, Baseball, Event};
pub use game_core;
pub use game_core::{Seat, Seed};
pub use rules::{Rules, RulesBuilder, RulesError};
pub use view::{ClueError, View};

#[cfg(feature = "serde")]
game_core::serde_as_text!(Answer, Clue, Code, Digits);
