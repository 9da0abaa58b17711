#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod action;
mod battle;
mod bits;
#[cfg(feature = "bots")]
pub mod bots;
mod card;
mod coin;
mod deck;
mod decklist;
pub mod describe;
mod energy;
mod event;
#[cfg(feature = "bots")]
pub mod lab;
pub mod language;
mod matchup;
mod notation;
mod place;
mod pool;
pub mod position;
mod program;
mod refusal;
mod rules;
mod status;
#[cfg(feature = "proptest")]
pub mod strategy;
mod view;

pub use action::Action;
pub use battle::{
    AttackInPlay, Battle, Board, Broken, InPlay, Lasting, Odds, OddsError, Possibility, Question,
    Topic,
};
pub use card::{
    Ability, Attack, Card, CardError, CardId, Definition, Kind, Name, NameError, PrintedDamage,
};
pub use coin::{Coin, Face};
pub use deck::{Deck, DeckError};
pub use decklist::{DeckList, ListCause, ListError, ListMistake, ShareCodeError, Starter};
pub use energy::{Energy, Symbols, Type, Types};
pub use event::{Event, Harm, Outcome, Pile, Who};
pub use game_core::{self, Game, Observe, Seat, Seed};
pub use matchup::Matchup;
pub use notation::ParseError;
pub use place::{Place, Spot};
pub use pool::{LoadError, Mistake, MistakeCause, Pool};
pub use refusal::{ActionError, Unmet};
pub use rules::{Rules, RulesError};
pub use status::Status;
pub use view::{Candidates, Prior, View};
