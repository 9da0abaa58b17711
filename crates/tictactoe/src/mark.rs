use core::fmt;

use game_core::Seat;

/// A side, and the mark that it makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Mark {
    /// The side that moves first.
    X,
    /// The side that moves second.
    O,
}

impl Mark {
    /// Both sides, in the order of play.
    pub const ALL: [Self; 2] = [Self::X, Self::O];

    /// The other side.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// The side's seat: X sits first.
    #[inline]
    pub const fn seat(self) -> Seat {
        Seat::new(self as u8)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Outcome {
    /// This side makes a line.
    Win(Mark),
    /// The board fills or, in infinite mode, a position comes up for the third time.
    Draw,
}

impl Outcome {
    /// The side that wins, if one does.
    #[inline]
    pub const fn winner(self) -> Option<Mark> {
        match self {
            Self::Win(mark) => Some(mark),
            Self::Draw => None,
        }
    }
}
