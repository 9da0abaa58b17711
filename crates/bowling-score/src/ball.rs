use core::fmt;
use core::str::FromStr;

use crate::lexer::{Lexer, Token};
use crate::{Pins, Rules};

/// One delivery. A `u8` and a set of [`Pins`] both convert to it.
///
/// Its notation is `7`, `(8)`, `F` or `{1-2-4}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ball {
    /// This many pins fell; in five-pin, pins of this value.
    Count(u8),
    /// This many pins fell to a rack's first ball, and left a split.
    Split(u8),
    /// The ball is used and scores nothing. The pins stand as they did before it.
    Foul,
    /// These very pins fell. The game works out whether that left a split.
    Pins(Pins),
}

impl Ball {
    /// What the ball knocked down.
    #[inline]
    pub fn count(self, rules: Rules) -> u8 {
        match self {
            Self::Count(count) | Self::Split(count) => count,
            Self::Foul => 0,
            Self::Pins(pins) => pins.value(rules),
        }
    }

    /// The pins that fell, if the ball names them.
    pub const fn pins(self) -> Option<Pins> {
        if let Self::Pins(pins) = self { Some(pins) } else { None }
    }
}

impl From<u8> for Ball {
    #[inline]
    fn from(count: u8) -> Self {
        Self::Count(count)
    }
}

impl From<Pins> for Ball {
    fn from(pins: Pins) -> Self {
        Self::Pins(pins)
    }
}

impl<T: Copy + Into<Ball>> From<&T> for Ball {
    #[inline]
    fn from(ball: &T) -> Self {
        (*ball).into()
    }
}

impl fmt::Display for Ball {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => write!(f, "{count}"),
            Self::Split(count) => write!(f, "({count})"),
            Self::Foul => f.write_str("F"),
            Self::Pins(pins) => write!(f, "{{{pins}}}"),
        }
    }
}

/// Text that is not a [`Ball`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a ball is a count such as 7, a split such as (8), F for a foul, or pins such as {{1-2-4}}"
)]
pub struct ParseBallError;

/// `X` and `/` depend on the pins standing, so [`Game::read_ball`](crate::Game::read_ball) reads those.
impl FromStr for Ball {
    type Err = ParseBallError;

    fn from_str(text: &str) -> Result<Self, ParseBallError> {
        match Lexer::only_token(text) {
            Some(Token::Ball(ball)) => Ok(ball),
            Some(Token::Symbol(symbol)) => symbol.count().map(Self::Count).ok_or(ParseBallError),
            _ => Err(ParseBallError),
        }
    }
}

/// How a score sheet shows a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// `X`: a rack cleared with its first ball.
    Strike,
    /// `/`: a rack cleared with its second ball.
    Spare,
    /// `X`: a candlepin or duckpin rack cleared with its third ball, which earns no bonus.
    Ten,
    /// `-`: nothing fell.
    Miss,
    /// `F`.
    Foul,
    /// `(8)`: a first ball that left a split.
    Split(u8),
    /// Any other ball.
    Count(u8),
}

impl Mark {
    /// Most marks are one character, which a long listing should not pay the formatter for.
    #[inline]
    pub(crate) fn write_to(self, out: &mut impl fmt::Write) -> fmt::Result {
        match self {
            Self::Strike | Self::Ten => out.write_char('X'),
            Self::Spare => out.write_char('/'),
            Self::Miss => out.write_char('-'),
            Self::Count(count @ 0..=9) => out.write_char(char::from(b'0' + count)),
            Self::Count(count) => write!(out, "{count}"),
            Self::Foul => write!(out, "{}", Ball::Foul),
            Self::Split(count) => write!(out, "{}", Ball::Split(count)),
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to(f)
    }
}

/// A box on the score sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The frame, from 1.
    pub frame: u8,
    /// The ball within the frame, from 1.
    pub ball: u8,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "frame {}, ball {}", self.frame, self.ball)
    }
}
