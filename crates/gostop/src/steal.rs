//! Handing over pi.

use game_core::Sink;

use crate::{Card, Cards, CupAs, Deal, Event, Seat};

/// What a turn has earned from each opponent. Order matters, because a double pi goes whole.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(crate) struct Steals {
    /// Steals of one, for a bomb and for bonus cards.
    pub before_piles: u8,
    /// The pi value for the played card's pile and for the flipped card's.
    pub piles: [u8; 2],
    /// Steals of one, for a ttadak or a jjok and for a sweep.
    pub after_piles: u8,
}

impl Steals {
    pub fn add_pile(&mut self, value: u8) {
        self.piles[usize::from(self.piles[0] != 0)] = value;
    }
}

impl Deal {
    #[inline(always)]
    pub(crate) fn steal(&mut self, steals: Steals, events: &mut impl Sink<Event>) {
        if steals.before_piles | steals.piles[0] | steals.after_piles != 0 {
            self.collect(steals, events);
        }
    }

    #[inline(never)]
    fn collect(&mut self, steals: Steals, events: &mut impl Sink<Event>) {
        for victim in self.board.opponents(self.board.actor) {
            for _ in 0..steals.before_piles {
                self.hand_over(victim, events);
            }
            for mut owed in steals.piles {
                while owed > 0 {
                    owed = self
                        .hand_over(victim, events)
                        .map_or(0, |value| owed.saturating_sub(value));
                }
            }
            for _ in 0..steals.after_piles {
                self.hand_over(victim, events);
            }
        }
    }

    /// Moves the victim's cheapest pi card, if there is one, and returns its value.
    #[inline]
    fn hand_over(&mut self, from: Seat, events: &mut impl Sink<Event>) -> Option<u8> {
        let to = self.board.actor;
        let pile = self.board.captured(from);
        let cup =
            if self.board.cup == Some(CupAs::Pi) { Cards::of(Card::CUP) } else { Cards::NONE };
        let dearer = pile & (Cards::DOUBLE_PI | cup | Cards::BONUS);
        let plain = pile & Cards::PLAIN_PI;
        // The dearer cards lie in the order in which they go: the cup, 11D, 12D, B2, b2, B3.
        let card = core::hint::select_unpredictable(plain.is_empty(), dearer, plain).first()?;
        self.board.captured[from.index()] -= card;
        self.board.captured[to.index()] |= card;
        events.emit(|| Event::Gave { from, to, card });
        Some(if card == Card::CUP { 2 } else { card.pi_value() })
    }
}
