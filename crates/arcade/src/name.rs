//! The names that players give themselves.

use std::fmt;
use std::str::FromStr;

use game_core::Seat;

use crate::lang::{Lang, Words, tr};
use crate::layout::{paint, seat_style, width};

/// A name that is safe to print and fits a column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const MAX_WIDTH: usize = 16;

    /// The name of a player who gave none.
    pub fn of_seat(seat: Seat, lang: Lang) -> Self {
        Self(tr!(lang, ko: "플레이어 {}", en: "Player {}", seat.index() + 1))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name in the colour of `seat`.
    pub fn painted(&self, seat: Seat) -> String {
        paint(seat_style(seat), self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.words(Lang::En))]
pub enum NameError {
    Empty,
    TooWide,
    Control,
}

impl Words for NameError {
    fn words(&self, lang: Lang) -> String {
        let most = Name::MAX_WIDTH;
        match self {
            Self::Empty => tr!(lang, ko: "이름이 비어 있습니다", en: "a name cannot be empty"),
            Self::TooWide => tr!(lang,
                ko: "이름은 {most}칸까지입니다 (한글은 한 글자에 두 칸)",
                en: "a name is at most {most} columns wide"),
            Self::Control => tr!(lang,
                ko: "이름에 제어 문자를 쓸 수 없습니다",
                en: "a name cannot hold control characters"),
        }
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = text.trim();
        if name.contains(game_core::is_unprintable) {
            return Err(NameError::Control);
        }
        match width(name) {
            0 => Err(NameError::Empty),
            1..=Self::MAX_WIDTH => Ok(Self(name.to_owned())),
            _ => Err(NameError::TooWide),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

game_core::serde_as_text!(Name);
