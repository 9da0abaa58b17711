#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod account;
mod action;
mod actions;
mod board;
#[cfg(feature = "bots")]
pub mod bots;
mod card;
mod cards;
mod claim;
mod deal;
mod event;
mod keyword;
mod matching;
mod month;
pub mod options;
mod owners;
mod parse;
mod position;
mod rules;
mod score;
mod selling;
mod series;
mod steal;
mod stock;
#[cfg(feature = "proptest")]
pub mod strategy;
mod turn;
mod view;
#[cfg(feature = "serde")]
mod wire;

pub use account::{Account, Debt, Factor, Liability};
pub use action::{Action, ActionError};
pub use actions::Actions;
pub use board::{Board, Outcome, Phase, Tally};
pub use card::{Card, Kind};
pub use cards::{Cards, CardsIter};
pub use claim::{Claim, ClaimError, Loser, Win, Winner};
pub use deal::Deal;
pub use event::{Event, Feat};
pub use game_core;
pub use game_core::{Chance, Seat, Seed};
pub use month::Month;
pub use parse::ParseError;
pub use position::{Place, Position, PositionError};
pub use rules::{Preset, Rules, RulesError};
pub use score::{Combination, CupAs, Line, Score};
pub use selling::Party;
pub use series::{Series, SeriesAction, SeriesError, SeriesEvent, SeriesSetup};
pub use view::View;
#[cfg(feature = "serde")]
pub use wire::WrittenClaim;
