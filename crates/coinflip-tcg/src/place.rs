use core::fmt;
use core::ops::{Index, IndexMut, Not};
use core::str::FromStr;

use game_core::Seat;

use crate::ParseError;
use crate::bits::bit_set;

/// Where one of a player's Pokémon stands. Benched Pokémon keep their spots when another leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spot {
    /// `active`
    Active,
    /// `bench1`
    Bench1,
    /// `bench2`
    Bench2,
    /// `bench3`
    Bench3,
}

impl Spot {
    /// The Active Spot, then the Bench.
    pub const ALL: [Self; 4] = [Self::Active, Self::Bench1, Self::Bench2, Self::Bench3];

    const fn name(self) -> &'static str {
        ["active", "bench1", "bench2", "bench3"][self as usize]
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Spot {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = |spot: &Self| spot.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(ParseError::Spot)
    }
}

/// A [`Spot`] of one of the two seats, written like `2:bench1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(pub(crate) u8);

impl Place {
    /// The spot of that seat.
    #[inline]
    pub const fn new(seat: Seat, spot: Spot) -> Self {
        Side::of(seat).at(spot)
    }

    /// Whose spot it is.
    #[inline]
    pub const fn seat(self) -> Seat {
        self.side().seat()
    }

    /// Which spot it is.
    #[inline]
    pub const fn spot(self) -> Spot {
        match self.0 & 3 {
            0 => Spot::Active,
            1 => Spot::Bench1,
            2 => Spot::Bench2,
            _ => Spot::Bench3,
        }
    }

    #[inline]
    pub(crate) const fn side(self) -> Side {
        if self.0 & 4 == 0 { Side::First } else { Side::Second }
    }

    #[inline]
    pub(crate) const fn is_active(self) -> bool {
        self.0 & 3 == 0
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.seat().index() + 1, self.spot())
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Place {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim().split_once(':') {
            Some(("1", spot)) => Ok(Side::First.at(spot.parse()?)),
            Some(("2", spot)) => Ok(Side::Second.at(spot.parse()?)),
            _ => Err(ParseError::Spot),
        }
    }
}

game_core::serde_as_text!(Spot, Place);

bit_set! {
    /// A set of places.
    Places(u8) of Place
}

impl Places {
    pub(crate) const ALL: Self = Self(0xff);
    pub(crate) const ACTIVES: Self = Self(0x11);
    pub(crate) const BENCHES: Self = Self(0xee);

    /// The same places with the seats exchanged, if `side` is the second.
    #[inline]
    pub(crate) const fn seen_by(self, side: Side) -> Self {
        Self(self.0.rotate_left(4 * side as u32))
    }

    /// Exchanges the membership of two places.
    #[inline]
    pub(crate) fn swap(&mut self, a: Place, b: Place) {
        let differs = (self.0 >> (a.0 & 7) ^ self.0 >> (b.0 & 7)) & 1;
        self.0 ^= differs * (Self::of(a).0 | Self::of(b).0);
    }
}

/// A seat that is known to be one of the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    #[default]
    First,
    Second,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    #[inline]
    pub(crate) const fn of(seat: Seat) -> Self {
        if seat.index() == 0 { Self::First } else { Self::Second }
    }

    #[inline]
    pub(crate) const fn seat(self) -> Seat {
        Seat::new(self as u8)
    }

    #[inline]
    pub(crate) const fn at(self, spot: Spot) -> Place {
        Place(self as u8 * 4 + spot as u8)
    }

    #[inline]
    pub(crate) const fn active(self) -> Place {
        self.at(Spot::Active)
    }

    #[inline]
    pub(crate) const fn places(self) -> Places {
        Places(0x0f << (self as u8 * 4))
    }

    #[inline]
    pub(crate) const fn bench(self) -> Places {
        Places(0x0e << (self as u8 * 4))
    }
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

/// Lets an array be indexed by a type whose every value is in range, with no bounds check.
macro_rules! index_by {
    ($key:ty, $length:literal, |$name:ident| $index:expr) => {
        impl<T> Index<$key> for [T; $length] {
            type Output = T;

            #[inline]
            fn index(&self, $name: $key) -> &T {
                &self[$index as usize % $length]
            }
        }

        impl<T> IndexMut<$key> for [T; $length] {
            #[inline]
            fn index_mut(&mut self, $name: $key) -> &mut T {
                &mut self[$index as usize % $length]
            }
        }
    };
}

index_by!(Side, 2, |side| side);
index_by!(Place, 8, |place| place.0);
index_by!(crate::matchup::Slot, 64, |slot| slot.0);
