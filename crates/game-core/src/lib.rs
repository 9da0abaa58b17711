#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod chance;
mod game;
mod observe;
mod odds;
mod printable;
mod record;
mod script;
mod seat;
mod seed;
mod sink;
#[cfg(feature = "proptest")]
pub mod strategy;
mod table;
#[cfg(feature = "serde")]
mod text;

pub use chance::{Chance, NoChance, Random};
pub use game::{Game, Setup};
pub use observe::Observe;
pub use odds::{Enumerator, Odds, Possibility, odds};
pub use printable::is_unprintable;
pub use record::{FORMAT, Record, ReplayError};
pub use script::Script;
pub use seat::{Payoff, Seat};
pub use seed::{BotChance, ParseSeedError, Seed};
pub use sink::Sink;
pub use table::Table;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use text::macro_support;
