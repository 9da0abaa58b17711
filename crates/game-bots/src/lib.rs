#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod bot;
mod interval;
mod level;
mod matches;
mod search;
mod tally;

pub use bot::{Bot, BotError, RandomBot, Turn};
pub use interval::{Interval, Mean};
pub use level::{Budget, Level, ParseLevelError};
pub use matches::{Match, MatchError, Played, Seating};
pub use search::{Line, SearchSettings, TreeSearch};
pub use tally::{BotTally, Tally};
