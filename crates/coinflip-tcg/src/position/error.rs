use alloc::string::String;

use super::Position;
use crate::{DeckError, ListCause, ParseError, Rules};

/// Why a [`Position`] is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// The file is longer than [`Position::MAX_FILE_LEN`].
    #[error("a position file has at most {} bytes", Position::MAX_FILE_LEN)]
    TooLong,
    /// The text is not a position.
    #[error("line {line}: {cause}")]
    Syntax {
        /// The line, from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// No battle could be in this position.
    #[error("{field}: {flaw}")]
    Invalid {
        /// Where the flaw is, like `opponent.bench1`.
        field: String,
        /// What it is.
        flaw: Flaw,
    },
}

/// What is wrong with a part of a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message is the variant's documentation")]
pub enum Flaw {
    #[error(transparent)]
    Card(#[from] ListCause),
    #[error(transparent)]
    Deck(#[from] DeckError),
    #[error(transparent)]
    Energy(#[from] ParseError),
    #[error("a Pokémon needs its `card`, and a player an `active` one")]
    NoCard,
    #[error("the turn is from 1 to the turn limit")]
    Turn,
    #[error("a player with {} points has won already", Rules::POINTS_TO_WIN)]
    Points,
    #[error("a hand holds at most {} cards", Rules::HAND_LIMIT)]
    Hand,
    #[error("a Bench has {} spots, each for one Pokémon", Rules::BENCH_SIZE)]
    Bench,
    #[error("{0} is not a Pokémon or a Fossil")]
    NotAPokemon(String),
    #[error("{0} is not an earlier stage of the card above it")]
    NotEarlier(String),
    #[error("{0} is not among this player's cards")]
    Stolen(String),
    #[error("{0} is not a Tool")]
    NotATool(String),
    #[error("a Pokémon holds one Tool, or two if a card says so")]
    Tools,
    #[error("{0} is not a Stadium, or another is in play")]
    Stadium(String),
    #[error("damage is a multiple of 10, and less than the Pokémon's HP")]
    Damage,
    #[error(
        "only an Active Pokémon has Special Conditions: one at most of Asleep, Paralyzed and Confused, and none that it is immune to"
    )]
    Statuses,
    #[error(
        "the Energy Zone holds neither Colorless nor Dragon Energy, and only `you` can have one waiting"
    )]
    Zone,
    #[error(
        "{0} is not a card of this position with such an attack, or the turn is not an earlier one"
    )]
    Attack(String),
    #[error("{0} is not a card of this position with such a lasting effect")]
    NoEffect(String),
    #[error("the effect of {0} cannot last so long, is listed twice, or its `on` does not suit it")]
    Effect(String),
}
