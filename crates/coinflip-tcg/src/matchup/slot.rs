//! The forty cards of a battle, by number.

use crate::bits::bit_set;
use crate::place::Side;

/// One physical card: its index in its deck, from 32 for the second deck. Copies are neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Slot(pub(crate) u8);

impl Slot {
    /// No card. Its [`Facts`](super::Facts) are blank.
    pub(crate) const NONE: Self = Self(63);

    #[inline]
    pub(crate) const fn new(owner: Side, index: usize) -> Self {
        Self(owner as u8 * 32 + index as u8)
    }

    /// Whose list it is from.
    #[inline]
    pub(crate) const fn side(self) -> Side {
        if self.0 & 32 == 0 { Side::First } else { Side::Second }
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 32
    }

    #[inline]
    pub(crate) fn get(self) -> Option<Self> {
        (self != Self::NONE).then_some(self)
    }
}

impl Default for Slot {
    fn default() -> Self {
        Self::NONE
    }
}

bit_set! {
    /// A set of physical cards.
    Cards(u64) of Slot
}

impl Cards {
    /// Those that are from a player's list.
    #[inline]
    pub(crate) const fn dealt_to(self, owner: Side) -> Self {
        Self(self.0 & (u32::MAX as u64) << (owner as u8 * 32))
    }
}

/// An attack or a lasting effect: a card, by its first copy, and an index below 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Part(u8);

impl Part {
    pub(crate) const NONE: Self = Self::new(Slot::NONE, 0);

    #[inline]
    pub(crate) const fn new(card: Slot, index: u8) -> Self {
        Self(card.0 << 2 | index)
    }

    #[inline]
    pub(crate) const fn card(self) -> Slot {
        Slot(self.0 >> 2)
    }

    #[inline]
    pub(crate) const fn index(self) -> u8 {
        self.0 & 3
    }
}

impl Default for Part {
    fn default() -> Self {
        Self::NONE
    }
}
