use alloc::string::String;

use crate::Card;

/// Text that is not in the notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    /// It is not a month.
    #[error("{0:?} is not a month: give 1 to 12, or a name such as January or pine")]
    Month(String),
    /// It is not a card.
    #[error("{0:?} is not a card: give a month and its kind, as in 1G, 2A, 3R, 4P, 4p or 11D")]
    Card(String),
    /// A list names a card twice.
    #[error("{0} is listed twice")]
    Repeated(Card),
    /// A list of bonus cards holds another card.
    #[error("{0} is not a bonus card: those are B2, b2 and B3")]
    NotBonus(Card),
    /// It is not an action.
    #[error("{0:?} is not an action such as 1G, 1G take 1P, shake 1G, bomb 1, flip, go or stop")]
    Action(String),
    /// It is none of the words that fit here.
    #[error("{found:?} is not one of {}", allowed.join(", "))]
    Word {
        /// What was written.
        found: String,
        /// What fits.
        allowed: &'static [&'static str],
    },
    /// It is not a number in the range that fits here.
    #[error("{found:?} is not a whole number from {min} to {max}")]
    Number {
        /// What was written.
        found: String,
        /// The least that fits.
        min: u16,
        /// The most that fits.
        max: u16,
    },
}

/// As much of `text` as an error message should repeat.
pub(crate) fn excerpt(text: &str) -> String {
    text.trim().chars().take(40).collect()
}
