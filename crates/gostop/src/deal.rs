use alloc::vec::Vec;

use game_core::{Game, Payoff, Setup, Sink};

use crate::options::{FloorFour, Players};
use crate::stock::{Deck, Stock};
use crate::{
    Action, ActionError, Actions, Board, Card, Cards, Chance, Event, Outcome, Phase, Rules,
    RulesError, Seat, Win,
};

/// One deal, from the shuffle to the settlement. It is `Copy`, at most 192 bytes, and never allocates.
///
/// ```
/// use gostop::{Deal, Rules, Seat, Seed};
///
/// let mut chance = Seed::new(7).chance();
/// let mut deal = Deal::new(&Rules::MATGO, &mut chance);
/// while let Some(action) = deal.actions().pick(&mut chance) {
///     deal.play(action, &mut chance)?;
/// }
/// assert!(deal.is_over());
/// assert_eq!(deal.board().points(Seat::FIRST), -deal.board().points(Seat::SECOND));
/// # Ok::<(), gostop::ActionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(crate) board: Board,
    pub(crate) hands: [Cards; 3],
    pub(crate) stock: Stock,
}

const _: () = assert!(size_of::<Deal>() <= 192);

impl Deal {
    /// Deals from the first seat, with no drawn deal before. Chongtong can end a deal before anybody acts.
    #[inline]
    pub fn new(rules: &Rules, chance: &mut impl Chance) -> Self {
        rules.start(chance, &mut ())
    }

    /// Deals from `dealer`, after `replays` drawn deals in a row, and reports what happens to `events`.
    pub fn dealt_by(
        rules: &Rules,
        dealer: Seat,
        replays: u8,
        chance: &mut impl Chance,
        events: &mut impl Sink<Event>,
    ) -> Result<Self, RulesError> {
        if dealer.index() >= rules.seats() {
            return Err(RulesError::Dealer { dealer, seats: rules.seats() });
        }
        Ok(Self::shuffled(rules, dealer, replays, chance, events))
    }

    /// All that every seat can see: the floor, the captures, the scores and the settlement.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The cards that `seat` holds. Give a player a [`view`](Self::view) instead.
    #[inline]
    pub fn hand(&self, seat: Seat) -> Cards {
        self.hands.get(seat.index()).copied().unwrap_or_default()
    }

    /// The cards in the stock.
    pub fn stock(&self) -> Cards {
        self.stock.cards()
    }

    /// The legal actions of the seat that must act.
    #[inline(always)]
    pub fn actions(&self) -> Actions {
        self.board.actions(self.hand(self.board.actor))
    }

    /// Plays `action` if it is legal; otherwise nothing changes. [`Game::apply`] also reports the events.
    #[inline]
    pub fn play(&mut self, action: Action, chance: &mut impl Chance) -> Result<(), ActionError> {
        self.apply(action, chance, &mut ())
    }

    /// Whether the deal has been won or drawn.
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.board.to_act().is_none()
    }

    /// The seat that won, if one has.
    #[inline]
    pub const fn winner(&self) -> Option<Seat> {
        if let Some(Outcome::Won { winner, .. }) = self.board.outcome() {
            Some(winner)
        } else {
            None
        }
    }

    /// Swaps two face-down cards that nobody has shown, to ask what would have happened or to test that a player
    /// cannot tell. Returns `false`, and changes nothing, for any other two.
    pub fn exchange(&mut self, one: Card, other: Card) -> bool {
        let hidden = self.board.face_down() - self.board.shown - self.board.sold.cards();
        if !hidden.contains(one) || !hidden.contains(other) {
            return false;
        }
        let swap = |card| {
            if card == one {
                other
            } else if card == other {
                one
            } else {
                card
            }
        };
        self.hands = self.hands.map(|hand| hand.iter().map(swap).collect());
        self.stock.relabel(swap);
        true
    }

    #[inline]
    pub(crate) fn shuffled(
        rules: &Rules,
        dealer: Seat,
        replays: u8,
        chance: &mut impl Chance,
        events: &mut impl Sink<Event>,
    ) -> Self {
        loop {
            let mut deck = Deck::full(rules);
            let mut hands = [Cards::NONE; 3];
            for (seat, hand) in Seat::all(rules.seats()).zip(&mut hands) {
                *hand = deck.draw_many(rules.players.hand_size(), chance);
                events.emit(|| Event::Dealt { seat, hand: *hand });
            }
            let floor = deck.draw_many(rules.players.floor_size(), chance);
            let board = Board::new(rules, dealer, replays, floor);
            let mut deal = Self { board, hands, stock: deck.into_stock() };
            if deal.open(chance, events) {
                return deal;
            }
        }
    }

    /// Turns the floor up and looks for four of a month. Returns `false` if the cards must be dealt again.
    #[inline]
    pub(crate) fn open(&mut self, chance: &mut impl Chance, events: &mut impl Sink<Event>) -> bool {
        events.emit(|| Event::Laid { cards: self.board.floor });
        while let Some(bonus) = (self.board.floor & Cards::BONUS).first() {
            self.capture(bonus.into(), events);
            let card = self.stock.draw(chance);
            self.board.floor |= card;
            events.emit(|| Event::Laid { cards: card.into() });
        }
        self.board.find_choices();
        if self.board.rules.chongtong_continue {
            self.board.phase = Phase::Chongtong;
        }
        let fours: Cards =
            self.hands.into_iter().chain([self.board.floor]).map(Cards::months_with_four).collect();
        let stands = fours.is_empty() || self.rule_on_fours(events);
        if !stands {
            events.emit(|| Event::Redealt);
        }
        stands
    }

    #[cold]
    fn rule_on_fours(&mut self, events: &mut impl Sink<Event>) -> bool {
        let Board { rules, dealer, floor, .. } = self.board;
        if !floor.months_with_four().is_empty() {
            if rules.floor_four == FloorFour::DealerWins {
                self.end(Outcome::Won { winner: dealer, win: Win::FloorFour }, events);
            }
            return self.is_over();
        }
        let hands = self.hands;
        let mut holders = ([dealer].into_iter().chain(self.board.opponents(dealer)))
            .filter(|seat| !hands[seat.index()].months_with_four().is_empty());
        match (holders.next(), holders.next()) {
            (_, Some(_)) if rules.players == Players::Three => return false,
            (Some(holder), _) if !rules.chongtong_continue => {
                self.declare_chongtong(holder, events)
            }
            _ => {}
        }
        true
    }

    pub(crate) fn declare_chongtong(&mut self, seat: Seat, events: &mut impl Sink<Event>) {
        let cards = self.hand(seat).months_with_four();
        self.board.shown |= cards;
        events.emit(|| Event::Chongtong { seat, cards });
        self.end(Outcome::Won { winner: seat, win: Win::Chongtong }, events);
    }

    #[inline]
    pub(crate) fn end(&mut self, outcome: Outcome, events: &mut impl Sink<Event>) {
        if let Outcome::Won { winner, win } = outcome {
            let account = self.board.settle(winner, win, 0);
            for (stored, payment) in self.board.payments.iter_mut().zip(account.payments()) {
                *stored = payment as u32;
            }
        }
        self.board.phase = Phase::Over(outcome);
        events.emit(|| Event::Ended { outcome });
    }
}

impl Game for Deal {
    type Action = Action;
    type Event = Event;
    type Error = ActionError;

    #[inline]
    fn seats(&self) -> usize {
        self.board.seats()
    }

    #[inline]
    fn to_act(&self) -> Option<Seat> {
        self.board.to_act()
    }

    /// In points, side payments included.
    #[inline]
    fn payoff(&self, seat: Seat) -> Payoff {
        Payoff(self.board.points(seat))
    }

    #[inline]
    fn legal_actions(&self, out: &mut Vec<Action>) {
        out.clear();
        self.actions().iter().for_each(|action| out.push(action));
    }

    #[inline]
    fn check(&self, action: Action) -> Result<(), ActionError> {
        self.board.check(self.hand(self.board.actor), action)
    }

    #[inline(always)]
    fn advance(&mut self, action: Action, chance: &mut impl Chance, events: &mut impl Sink<Event>) {
        self.act(action, chance, events);
    }

    #[inline(always)]
    fn random_action(&self, _: &mut Vec<Action>, chance: &mut impl Chance) -> Option<Action> {
        self.actions().pick(chance)
    }

    /// Side payments make no winner of a drawn deal.
    #[inline]
    fn winning_seat(&self) -> Option<Seat> {
        self.winner()
    }
}

/// A single deal from the first seat. A [`SeriesSetup`](crate::SeriesSetup) starts a whole evening.
impl Setup for Rules {
    const GAME: &'static str = "gostop-deal";

    type Action = Action;
    type Event = Event;
    type Error = ActionError;
    type Game<'a> = Deal;

    #[inline]
    fn start(&self, chance: &mut impl Chance, events: &mut impl Sink<Event>) -> Deal {
        Deal::shuffled(self, Seat::FIRST, 0, chance, events)
    }
}
