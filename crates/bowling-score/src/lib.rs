#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod ball;
mod contest;
mod counts;
mod distribution;
mod engine;
mod error;
mod finishes;
mod game;
mod handicap;
mod lexer;
mod line;
mod lineup;
mod machine;
mod need;
mod pinfall;
mod pins;
mod position;
mod rack;
mod read;
mod rules;
mod sheet;
mod stats;
#[cfg(feature = "proptest")]
pub mod strategy;
mod write;

pub use game_core::{self, Seat, Seed};

pub use ball::{Ball, Mark, ParseBallError, Place};
pub use contest::{Card, Match, Turn};
pub use counts::Counts;
pub use distribution::{Chances, Distribution};
pub use engine::Event;
pub use error::{ActionError, BallError, CorrectionError, ParseError};
pub use game::{FRAMES, Game};
pub use handicap::{Handicap, HandicapError};
pub use line::Line;
pub use lineup::{Bowler, Format, Lineup, LineupError, Team};
pub use need::{Finish, Need};
pub use pinfall::{Observations, Pinfall, PinfallError};
pub use pins::{ParsePinsError, Pins};
pub use rack::Rack;
pub use read::Form;
pub use rules::{Rules, RulesError};
pub use sheet::{Delivery, Frame};
pub use stats::{Ratio, Stats};
pub use write::{MissMark, Separator, SplitMark, Style};

#[cfg(feature = "serde")]
game_core::serde_as_text!(Ball, Pins, Rules);
