//! Pegs, moves, positions and movements as text.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use crate::{Move, Movement, Peg, Position, PositionError};

/// Why text is not a peg, a move, a position or a movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    /// A character names no peg.
    #[error("{0:?} is not a peg: pegs are letters from A")]
    NotAPeg(char),
    /// A peg was expected, and there was none or more than one.
    #[error("a peg is one letter, such as A")]
    NotOnePeg,
    /// A move was expected, and there were not two pegs.
    #[error("a move is two pegs, such as A C")]
    NotTwoPegs,
    /// The pegs make no position.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The text names no movement.
    #[error("the movement is free, cyclic or adjacent")]
    Movement,
}

fn peg(symbol: char) -> Result<Peg, ParseError> {
    match symbol.to_ascii_uppercase() {
        letter @ 'A'..='H' => Ok(Peg::ALL[letter as usize - 'A' as usize]),
        digit @ '1'..='8' => Ok(Peg::ALL[digit as usize - '1' as usize]),
        _ => Err(ParseError::NotAPeg(symbol)),
    }
}

/// The characters of `text` without the spaces and commas that people put between pegs.
fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',')
}

impl FromStr for Peg {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        peg(text.trim().parse().map_err(|_| ParseError::NotOnePeg)?)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut symbols = symbols(text);
        let from = symbols.next();
        let mut rest = symbols.skip_while(|symbol| matches!(symbol, '-' | '>' | '→'));
        match (from, rest.next(), rest.next()) {
            (Some(from), Some(to), None) => Ok(Self::new(peg(from)?, peg(to)?)),
            _ => Err(ParseError::NotTwoPegs),
        }
    }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let pegs: Vec<Peg> = symbols(text).map(peg).collect::<Result<_, _>>()?;
        Ok(Self::new(&pegs)?)
    }
}

impl FromStr for Movement {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = |movement: &Self| movement.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(ParseError::Movement)
    }
}

impl Move {
    /// The two letters that the move is written as.
    #[inline]
    pub fn name(self) -> &'static str {
        const FROM_EACH_PEG: [&str; Peg::ALL.len()] = [
            "AAABACADAEAFAGAH",
            "BABBBCBDBEBFBGBH",
            "CACBCCCDCECFCGCH",
            "DADBDCDDDEDFDGDH",
            "EAEBECEDEEEFEGEH",
            "FAFBFCFDFEFFFGFH",
            "GAGBGCGDGEGFGGGH",
            "HAHBHCHDHEHFHGHH",
        ];
        &FROM_EACH_PEG[self.from.index()][2 * self.to.index()..][..2]
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pegs().try_for_each(|peg| f.write_char(peg.letter()))
    }
}

impl fmt::Display for Movement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(feature = "serde")]
game_core::serde_as_text!(Peg, Move, Position, Movement);
