#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod bits;
mod card;
mod coin;
mod deck;
mod decklist;
pub mod describe;
mod energy;
pub mod language;
mod notation;
mod pool;
mod program;
mod rules;
mod status;

pub use card::{
    Ability, Attack, Card, CardError, CardId, Definition, Kind, Name, NameError, PrintedDamage, Tag,
};
pub use coin::{Coin, Face};
pub use deck::{Deck, DeckError};
pub use decklist::{DeckList, ListCause, ListError, ListMistake, ShareCodeError, Starter};
pub use energy::{Energy, Symbols, Type, Types};
pub use game_core::{self, Seat, Seed};
pub use notation::ParseError;
pub use pool::{LoadError, Mistake, MistakeCause, Pool};
pub use rules::{Rules, RulesError};
pub use status::Status;
