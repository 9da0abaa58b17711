use crate::{Pins, Place};

/// Why a ball cannot be bowled now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    /// No ball is left to bowl.
    #[error("the game is over")]
    GameOver,
    /// More fell than was standing.
    #[error("{count} pins, but only {standing} {} standing", if *standing == 1 { "is" } else { "are" })]
    TooManyPins {
        /// What the ball claims.
        count: u8,
        /// What is standing.
        standing: u8,
    },
    /// In five-pin, no choice of the standing pins has this value.
    #[error("the standing pins cannot make {count}")]
    NoSuchValue {
        /// What the ball claims.
        count: u8,
    },
    /// The ball names pins that are down already, or that the rack does not have.
    #[error("not standing: pin {0}")]
    NotStanding(Pins),
    /// The ball cannot have left a split.
    #[error("a split is 2 to 8 pins with the first ball at a rack of ten")]
    NotASplit,
    /// `X` for a ball that is not a rack's first.
    #[error("X is for a rack's first ball; clearing it with the second is /")]
    MisplacedStrike,
    /// `/` for a ball that is not a rack's second.
    #[error("/ is only for a rack's second ball")]
    MisplacedSpare,
}

/// A ball that does not fit, and where it stands on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct BallError {
    /// The ball's box. A ball after the end of the game is counted on in the tenth frame.
    pub place: Place,
    /// What is wrong with it.
    pub cause: ActionError,
}

/// Why text is not a score sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    /// A ball is impossible.
    #[error(transparent)]
    Ball(#[from] BallError),
    /// A character starts no mark, or starts one that is not completed.
    #[error("{place}: cannot read {found:?}; a ball is a count, X, /, -, G, F, (8) or {{1-2-4}}")]
    UnknownMark {
        /// The box that was being read.
        place: Place,
        /// The character.
        found: char,
    },
    /// A frame ends before all its balls are written.
    #[error("{place}: the ball is missing; write - for a miss")]
    MissingBall {
        /// The empty box.
        place: Place,
    },
    /// Where balls are written one by one, something is not a single ball.
    #[error("{place}: expected one ball, such as 7, 10, X or /")]
    NotOneBall {
        /// The box that was being read.
        place: Place,
    },
    /// The line is one game as frames, and another as pin counts.
    #[error(
        "{place}: the line can be read two ways: 10 is a strike (write X), or one pin and a miss (write 1-)"
    )]
    Ambiguous {
        /// Where the two readings part.
        place: Place,
    },
}

impl ParseError {
    /// The box at which reading stopped.
    pub const fn place(&self) -> Place {
        match *self {
            Self::Ball(BallError { place, .. })
            | Self::UnknownMark { place, .. }
            | Self::MissingBall { place }
            | Self::NotOneBall { place }
            | Self::Ambiguous { place } => place,
        }
    }
}

/// Why a correction is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CorrectionError {
    /// There is nothing there to correct.
    #[error("that has not been bowled yet")]
    NotBowled,
    /// The frame would lack a ball, although play has gone on past it.
    #[error("frame {frame} would lack a ball; give the whole frame")]
    Unfinished {
        /// The frame, from 1.
        frame: u8,
    },
    /// More balls are given than the frame holds.
    #[error("that is more than frame {frame} holds")]
    Overfull {
        /// The frame, from 1.
        frame: u8,
    },
    /// A ball would be impossible.
    #[error(transparent)]
    Ball(#[from] BallError),
}
