//! A small game with hidden cards. Each of three seats holds a card from 0 to 5 and says in turn whether it is in.
//! The highest card that is in takes 2 from each other seat that is in; being out is free.

use game_core::{Chance, Game, Observe, Payoff, Seat, Setup, Sink};

pub const SEATS: usize = 3;
pub const TOP_CARD: u8 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HighCard {
    pub cards: [u8; SEATS],
    pub bets: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub seat: Seat,
    pub card: u8,
    pub bets: Vec<bool>,
}

#[derive(Debug, thiserror::Error)]
#[error("the game is over")]
pub struct Over;

pub struct Rules;

fn deal(chance: &mut impl Chance) -> [u8; SEATS] {
    let mut deck = [0, 1, 2, 3, 4, TOP_CARD];
    chance.shuffle(&mut deck);
    [deck[0], deck[1], deck[2]]
}

impl Setup for Rules {
    const GAME: &'static str = "high-card";
    type Action = bool;
    type Event = bool;
    type Error = Over;
    type Game<'a> = HighCard;

    fn start(&self, chance: &mut impl Chance, _: &mut impl Sink<bool>) -> HighCard {
        HighCard { cards: deal(chance), bets: Vec::new() }
    }
}

impl Game for HighCard {
    type Action = bool;
    type Event = bool;
    type Error = Over;

    fn seats(&self) -> usize {
        SEATS
    }

    fn to_act(&self) -> Option<Seat> {
        Seat::all(SEATS).nth(self.bets.len())
    }

    fn payoff(&self, seat: Seat) -> Payoff {
        let shown: Vec<u8> =
            (0..SEATS).filter(|&seat| self.bets[seat]).map(|seat| self.cards[seat]).collect();
        Payoff(match self.bets[seat.index()] {
            false => 0,
            true if shown.iter().max() == Some(&self.cards[seat.index()]) => {
                2 * (shown.len() as i64 - 1)
            }
            true => -2,
        })
    }

    fn legal_actions(&self, out: &mut Vec<bool>) {
        *out = self.to_act().map_or(vec![], |_| vec![false, true]);
    }

    fn check(&self, _: bool) -> Result<(), Over> {
        self.to_act().map(drop).ok_or(Over)
    }

    fn advance(&mut self, bet: bool, _: &mut impl Chance, events: &mut impl Sink<bool>) {
        self.bets.push(bet);
        events.emit(|| bet);
    }
}

impl Observe for HighCard {
    type View = View;
    type Prior = ();

    fn view(&self, seat: Seat) -> View {
        View { seat, card: self.cards[seat.index()], bets: self.bets.clone() }
    }

    fn sample(view: &View, (): &(), chance: &mut impl Chance) -> Self {
        let cards = std::iter::repeat_with(|| deal(chance))
            .find(|cards| cards[view.seat.index()] == view.card);
        Self { cards: cards.unwrap(), bets: view.bets.clone() }
    }

    fn visible(event: &bool, _: Seat) -> Option<bool> {
        Some(*event)
    }
}
