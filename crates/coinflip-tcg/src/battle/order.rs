//! The order of a deck, as far as anything has fixed it.

use crate::Deck;
use crate::matchup::{Cards, Slot};

/// The cards that are fixed at the top of a deck and at its bottom. The rest lie between, in no order until drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Order {
    /// The top cards from the top down, then the bottom cards from the top down.
    cards: [Slot; Deck::SIZE],
    top: u8,
    len: u8,
}

impl Order {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub(crate) fn all(&self) -> &[Slot] {
        &self.cards[..self.len.into()]
    }

    pub(crate) fn all_mut(&mut self) -> &mut [Slot] {
        &mut self.cards[..self.len.into()]
    }

    /// Up to `most` cards from the top.
    pub(crate) fn top(&self, most: usize) -> &[Slot] {
        &self.cards[..most.min(self.top.into())]
    }

    pub(crate) fn bottom(&self) -> &[Slot] {
        &self.all()[self.top.into()..]
    }

    pub(crate) fn cards(&self) -> Cards {
        self.all().iter().copied().collect()
    }

    /// Fixes the next card from the top: `loose`, or else the highest of the bottom cards.
    pub(crate) fn extend_top(&mut self, loose: Option<Slot>) {
        if let Some(slot) = loose {
            self.push_bottom(slot);
            let top = self.top.into();
            self.all_mut()[top..].rotate_right(1);
        }
        self.top = self.len.min(self.top + 1);
    }

    /// Only a deck that has taken cards from the other can have more.
    pub(crate) fn is_full(&self) -> bool {
        usize::from(self.len) == Deck::SIZE
    }

    pub(crate) fn push_bottom(&mut self, slot: Slot) {
        self.cards[usize::from(self.len)] = slot;
        self.len += 1;
    }

    #[inline]
    pub(crate) fn remove(&mut self, slot: Slot) {
        if let Some(index) = self.all().iter().position(|&other| other == slot) {
            self.cards[index] = Slot::NONE;
            self.all_mut()[index..].rotate_left(1);
            self.len -= 1;
            self.top -= u8::from(index < self.top.into());
        }
    }
}
