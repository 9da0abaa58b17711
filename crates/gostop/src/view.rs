use game_core::Observe;

use crate::stock::{Deck, Stock};
use crate::{Actions, Board, Cards, Chance, Deal, Event, Seat};

/// All that one seat knows of a deal: the [`Board`], its own hand, and the cards that others have shown.
///
/// With the `serde` feature it is written in the readable form that `docs/gostop.md` describes.
///
/// ```
/// use gostop::{Deal, Rules, Seat, Seed};
///
/// let mut chance = Seed::new(1).chance();
/// let deal = Deal::new(&Rules::CLASSIC, &mut chance);
/// let view = deal.view(Seat::SECOND);
/// assert_eq!(view.unseen().len(), 48 - 7 - 6);
///
/// let guess = view.sample(&mut chance);
/// assert_eq!(guess.view(Seat::SECOND), view);
/// assert_ne!(guess.hand(Seat::FIRST), deal.hand(Seat::FIRST));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    board: Board,
    seat: Seat,
    known: [Cards; 3],
}

impl Deal {
    /// What `seat` knows. A seat that is not in the deal sees what an onlooker does.
    #[inline]
    pub fn view(&self, seat: Seat) -> View {
        let mut known = self.hands.map(|hand| hand & self.board.shown);
        if let Some(own) = known.get_mut(seat.index()) {
            *own = self.hand(seat);
        }
        View { board: self.board, seat, known }
    }
}

impl View {
    /// Whose view it is.
    #[inline]
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// What every seat can see.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The seat's own cards.
    #[inline]
    pub fn hand(&self) -> Cards {
        self.known_in_hand(self.seat)
    }

    /// The cards that `seat` is known to hold: for another seat, those that it showed and has not yet played.
    #[inline]
    pub fn known_in_hand(&self, seat: Seat) -> Cards {
        self.known.get(seat.index()).copied().unwrap_or_default()
    }

    /// The cards that may be in another hand or in the stock.
    pub fn unseen(&self) -> Cards {
        self.board.face_down() - self.known.into_iter().collect::<Cards>()
    }

    /// The unseen cards that a seller showed. They are in the stock, unless somebody drew them for a bonus card.
    pub fn sold(&self) -> Cards {
        self.unseen() & self.board.sold.cards()
    }

    /// The seat's legal actions: none, unless it must act.
    #[inline]
    pub fn actions(&self) -> Actions {
        if self.board.actor == self.seat { self.board.actions(self.hand()) } else { Actions::NONE }
    }

    /// A deal that could be the true one. Shown cards stay with their holders and sold cards in the stock, and no
    /// hand has a four of a month that would have come to light.
    pub fn sample(&self, chance: &mut impl Chance) -> Deal {
        // Few guesses fail. The limit is for a `chance` that is not random.
        const GUESSES: usize = 64;
        let mut hands = self.guess_hands(chance);
        for _ in 1..GUESSES {
            if !Seat::all(self.board.seats()).any(|seat| self.hides_four(seat, hands[seat.index()]))
            {
                break;
            }
            hands = self.guess_hands(chance);
        }
        let stock = Stock::new(self.board.face_down() - hands.into_iter().collect::<Cards>());
        Deal { board: self.board, hands, stock }
    }

    fn guess_hands(&self, chance: &mut impl Chance) -> [Cards; 3] {
        let (mut hands, sold) = (self.known, self.sold());
        let mut pool = Deck::new(self.unseen() - sold);
        let mut drawn = [0; 3];
        for seat in Seat::all(self.board.seats()) {
            let hidden = self.board.hand_size(seat) - self.known_in_hand(seat).len() as u8;
            drawn[seat.index()] = hidden.min(self.board.tally(seat).draws);
            hands[seat.index()] |= pool.draw_many(hidden - drawn[seat.index()], chance);
        }
        pool.shuffle_in(sold);
        for (hand, drawn) in hands.iter_mut().zip(drawn) {
            *hand |= pool.draw_many(drawn, chance);
        }
        hands
    }

    /// Whether `hand` has a four of a month that chongtong or a shake would have shown.
    fn hides_four(&self, seat: Seat, hand: Cards) -> bool {
        let known = self.known_in_hand(seat);
        let shaken = self.board.shakers.months_of(seat);
        let undeclared = self.board.rules.chongtong_continue
            || self.board.turns_played == 0 && self.board.to_act().is_none();
        let dealt_four = if undeclared { Cards::NONE } else { hand.months_with_four() };
        self.board.tally(seat).draws == 0 && !((shaken | dealt_four) & (hand - known)).is_empty()
    }
}

impl Observe for Deal {
    type View = View;
    type Prior = ();

    #[inline]
    fn view(&self, seat: Seat) -> View {
        self.view(seat)
    }

    fn sample(view: &View, (): &(), chance: &mut impl Chance) -> Self {
        view.sample(chance)
    }

    fn visible(event: &Event, seat: Seat) -> Option<Event> {
        event.visible_to(seat)
    }
}
