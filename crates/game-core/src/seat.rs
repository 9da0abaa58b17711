use core::fmt;

/// A place at the table. Indexes count from 0; people, and so `Display`, count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Seat(u8);

impl Seat {
    /// The seat with index 0.
    pub const FIRST: Self = Self(0);
    /// The seat with index 1.
    pub const SECOND: Self = Self(1);

    /// The seat with this index.
    #[inline]
    pub const fn new(index: u8) -> Self {
        Self(index)
    }

    /// The seat's index.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat after this one at a table of `seats`.
    #[inline]
    #[must_use]
    pub const fn next(self, seats: usize) -> Self {
        if self.index() + 1 < seats { Self(self.0.wrapping_add(1)) } else { Self::FIRST }
    }

    /// Every seat at a table of `seats`, in order.
    #[inline]
    pub fn all(seats: usize) -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        (0..seats).map(|index| Self(index as u8))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.index() + 1)
    }
}

/// What a finished game is worth to a seat, in the game's own unit. More is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Payoff(pub i64);

impl Payoff {
    /// A win in a game without points.
    pub const WIN: Self = Self(1);
    /// A draw in a game without points.
    pub const DRAW: Self = Self(0);
    /// A loss in a game without points.
    pub const LOSS: Self = Self(-1);

    /// What `seat` gets in a game without points that `winner` won, or nobody did.
    #[inline]
    pub fn for_winner(winner: Option<Seat>, seat: Seat) -> Self {
        winner.map_or(Self::DRAW, |winner| if winner == seat { Self::WIN } else { Self::LOSS })
    }
}

impl fmt::Display for Payoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
