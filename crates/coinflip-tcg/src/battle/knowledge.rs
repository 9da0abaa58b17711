//! What each player knows of the hidden cards.
//!
//! A player cannot tell two copies of a card apart, so nothing here may let on which of them was seen.

use super::{Battle, Order};
use crate::matchup::{Cards, Slot};
use crate::place::Side;

impl Battle<'_> {
    /// The cards of `owner` whose whereabouts the opponent does not know.
    #[inline]
    pub(crate) fn hidden(&self, owner: Side) -> Cards {
        (self.deck(owner) | self.hands[owner]) - self.known[!owner]
    }

    /// The cards that are in no hand and no deck.
    #[inline]
    pub(crate) fn face_up(&self) -> Cards {
        self.tables().all - self.decks - self.hands[0] - self.hands[1]
    }

    /// Notes the cards of `owner` that the opponent can see now, and `also`, before any goes out of sight.
    #[inline]
    pub(crate) fn remember(&mut self, owner: Side, also: Cards) {
        let tables = self.tables();
        self.met |= tables.packed(((tables.all - self.hidden(owner)) | also).dealt_to(owner));
    }

    /// Takes a card from a hand in plain sight. If a copy was known to be there, this may have been it.
    #[inline]
    pub(crate) fn take_openly(&mut self, holder: Side, slot: Slot) {
        let known = self.known[!holder] & self.hands[holder] & self.facts(slot).copies;
        self.hands[holder].remove(slot);
        if let Some(copy) = known.first() {
            self.known[!holder].remove(if known.has(slot) { slot } else { copy });
        }
    }

    /// Makes the opponent unsure of `cards`, since they have been mixed unseen.
    pub(crate) fn confuse(&mut self, observer: Side, cards: Cards) {
        self.remember(!observer, Cards::NONE);
        self.known[observer] -= cards;
    }

    /// Lets `observer` know where cards in a hand or in fixed places of a deck are.
    pub(crate) fn learn(&mut self, observer: Side, cards: Cards) {
        let in_hand = self.hands[!observer];
        let known_before = (self.known[observer] & in_hand) - cards;
        let is_news = |slot| !in_hand.has(slot) || !(self.facts(slot).copies & known_before).any();
        let news = (cards - self.hands[observer]).filter(is_news);
        self.known[observer] |= news;
    }

    /// Loses the order of a deck; says whether it had any.
    #[inline]
    pub(crate) fn shuffle(&mut self, owner: Side) -> bool {
        let had_order = !self.orders[owner].is_empty();
        if had_order {
            let deck = self.deck(owner);
            self.confuse(!owner, deck);
            self.known[owner] -= deck;
            self.orders[owner] = Order::default();
        }
        had_order
    }

    /// Deals again every card whose place `observer` does not know, taking each from those left with `pick`.
    pub(crate) fn redeal(&mut self, observer: Side, mut pick: impl FnMut(Cards) -> Option<Slot>) {
        let known = self.known[observer];
        for owner in Side::BOTH {
            let held = if owner == observer { Cards::NONE } else { self.hands[owner] - known };
            let mut left = (held | self.deck(owner)) - known;
            let known_to_other = self.known[!observer];
            self.known[!observer] -= left;
            self.hands[owner] -= held;
            self.decks |= held;
            let mut take = || pick(left).inspect(|&slot| left.remove(slot)).unwrap_or_default();
            for slot in self.orders[owner].all_mut().iter_mut().filter(|slot| !known.has(**slot)) {
                let was_known = known_to_other.has(*slot);
                *slot = take();
                self.known[!observer].set(*slot, was_known);
            }
            let hand: Cards = held.iter().map(|_| take()).collect();
            self.hands[owner] |= hand;
            self.decks -= hand;
        }
    }
}
