use alloc::format;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::Display;

use super::{DeckList, ShareCodeError};
use crate::{Card, CardId, DeckError};

/// The mistakes in a deck list; at least one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", joined(mistakes, "\n"))]
pub struct ListError {
    /// Each mistake, in the order of the lines.
    pub mistakes: Vec<ListMistake>,
}

/// One mistake in a deck list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ListMistake {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong.
    pub cause: ListCause,
}

/// What is wrong in a deck list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListCause {
    /// The list is past [`DeckList::MAX_LEN`] or [`DeckList::MAX_LINES`].
    #[error(
        "a deck list has at most {} lines and {} bytes",
        DeckList::MAX_LINES,
        DeckList::MAX_LEN
    )]
    TooLong,
    /// No line names a card.
    #[error("no cards are listed; a line looks like \"2 Pikachu ex A1 96\"")]
    Empty,
    /// No card has this name.
    #[error("no card is named \"{name}\"{}", suggestion(nearest.as_slice()))]
    UnknownName {
        /// The name as written.
        name: String,
        /// The card name that is most like it, if any is near.
        nearest: Option<String>,
    },
    /// No card has this set and number.
    #[error("there is no card {id}{}", suggestion(named))]
    UnknownId {
        /// The set and number.
        id: CardId,
        /// The cards with the name on the line, or with the nearest name.
        named: Vec<Arc<Card>>,
    },
    /// A name without a number fits several different cards.
    #[error("several cards are named {name}; add the set and number of one: {}", ids(cards))]
    Ambiguous {
        /// The name as written.
        name: String,
        /// The cards that it fits.
        cards: Vec<Arc<Card>>,
    },
    /// The name and the number on one line belong to different cards.
    #[error("{id} is {}, not \"{name}\"{}", numbered.name(), suggestion(named))]
    Contradiction {
        /// The name as written.
        name: String,
        /// The set and number as written.
        id: CardId,
        /// The card with that number.
        numbered: Arc<Card>,
        /// The cards with that name.
        named: Vec<Arc<Card>>,
    },
    /// A word on the Energy line is not a type.
    #[error(
        "\"{0}\" is not a type: use Grass, Fire, Water, Lightning, Psychic, Fighting, Darkness or Metal"
    )]
    UnknownType(String),
    /// A share code does not decode.
    #[error(transparent)]
    ShareCode(ShareCodeError),
    /// The cards break a deck rule.
    #[error(transparent)]
    Deck(DeckError),
}

impl From<ListMistake> for ListError {
    fn from(mistake: ListMistake) -> Self {
        Self { mistakes: vec![mistake] }
    }
}

fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

fn ids(cards: &[Arc<Card>]) -> String {
    joined(cards.iter().map(|card| card.id()), ", ")
}

fn suggestion(options: &[impl Display]) -> String {
    match options {
        [] => String::new(),
        _ => format!("; did you mean {}?", joined(options, " or ")),
    }
}
