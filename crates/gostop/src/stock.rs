use core::fmt;

use crate::{Card, Cards, Chance, Rules};

/// Face-down cards. They have no order, save for a known top: each draw picks one of them, so a copy holds no future.
#[derive(Clone, Copy)]
pub(crate) struct FaceDown<const N: usize> {
    cards: [Card; N],
    len: u8,
    /// How many of the last cards are drawn in order, from the end.
    known: u8,
}

/// The cards before the deal.
pub(crate) type Deck = FaceDown<64>;

/// The most that a deal leaves: three players' 21 flips, and a replacement for each of three bonus cards.
pub(crate) type Stock = FaceDown<24>;

impl<const N: usize> FaceDown<N> {
    /// At most `N` cards in no order.
    #[inline]
    pub fn new(cards: Cards) -> Self {
        let mut pile = Self { cards: [Card::CUP; N], len: 0, known: 0 };
        pile.shuffle_in(cards);
        pile
    }

    /// Adds `cards` to a pile that has no known top.
    #[inline]
    pub fn shuffle_in(&mut self, cards: Cards) {
        cards.iter().for_each(|card| self.push(card));
    }

    /// Lays a card on top, to be drawn next.
    pub fn stack(&mut self, card: Card) {
        self.push(card);
        self.known += 1;
    }

    pub fn relabel(&mut self, swap: impl Fn(Card) -> Card) {
        self.cards = self.cards.map(swap);
    }

    pub fn cards(&self) -> Cards {
        self.cards[..self.len.into()].iter().copied().collect()
    }

    #[inline(always)]
    pub fn draw(&mut self, chance: &mut impl Chance) -> Card {
        let len = usize::from(self.len);
        self.len -= 1;
        if self.known > 0 {
            self.known -= 1;
            return self.cards[len - 1];
        }
        Self::take_any(&mut self.cards[..len], chance)
    }

    /// Draws from a pile that has no known top.
    #[inline(always)]
    pub fn draw_many(&mut self, count: u8, chance: &mut impl Chance) -> Cards {
        let (len, mut cards) = (usize::from(self.len), Cards::NONE);
        self.len -= count;
        for left in (usize::from(self.len)..len).rev() {
            cards |= Self::take_any(&mut self.cards[..left + 1], chance);
        }
        cards
    }

    /// Takes one of `cards` and fills its place with the last.
    #[inline(always)]
    fn take_any(cards: &mut [Card], chance: &mut impl Chance) -> Card {
        let (place, last) = (chance.below(cards.len() as u32) as usize, cards[cards.len() - 1]);
        core::mem::replace(&mut cards[place], last)
    }

    #[inline]
    fn push(&mut self, card: Card) {
        self.cards[usize::from(self.len)] = card;
        self.len += 1;
    }

    fn top(&self) -> &[Card] {
        &self.cards[(self.len - self.known).into()..self.len.into()]
    }
}

impl Deck {
    /// Every card that `rules` use.
    #[inline]
    pub fn full(rules: &Rules) -> Self {
        const PLAIN: Deck = {
            let mut deck = Deck { cards: [Card::CUP; 64], len: 0, known: 0 };
            while deck.len < 48 {
                deck.cards[deck.len as usize] = Card::from_index(deck.len as usize);
                deck.len += 1;
            }
            deck
        };
        let mut deck = PLAIN;
        deck.shuffle_in(rules.bonus_cards.cards());
        deck
    }

    /// What is left once the hands and the floor are dealt.
    #[inline]
    pub fn into_stock(self) -> Stock {
        Stock { cards: core::array::from_fn(|place| self.cards[place]), len: self.len, known: 0 }
    }
}

impl<const N: usize> PartialEq for FaceDown<N> {
    fn eq(&self, other: &Self) -> bool {
        self.cards() == other.cards() && self.top() == other.top()
    }
}

impl<const N: usize> Eq for FaceDown<N> {}

impl<const N: usize> fmt::Debug for FaceDown<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FaceDown").field("cards", &self.cards()).field("top", &self.top()).finish()
    }
}
