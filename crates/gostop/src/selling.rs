//! Four to six people: who plays the deal, and what those who are squeezed out sell (광팔기).

use game_core::Sink;

use crate::stock::{Deck, Stock};
use crate::{Board, Cards, Chance, Deal, Rules, Seat, Series, SeriesEvent};

/// Some of the people at a table, such as the three who play a deal. They keep their order in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Party(u8);

impl Party {
    /// The people, in seat order.
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(Series::MAX_PEOPLE).filter(move |person| self.0 >> person.index() & 1 != 0)
    }

    /// Whether `person` is one of them.
    pub fn contains(self, person: Seat) -> bool {
        self.seat_in_deal(person).is_some()
    }

    /// The person who has `seat` in the deal.
    pub fn person(self, seat: Seat) -> Option<Seat> {
        self.iter().nth(seat.index())
    }

    /// The seat that `person` has in the deal.
    pub fn seat_in_deal(self, person: Seat) -> Option<Seat> {
        self.iter().position(|member| member == person).map(|index| Seat::new(index as u8))
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn of(people: impl IntoIterator<Item = Seat>) -> Self {
        people.into_iter().fold(Self::default(), Self::with)
    }

    fn with(self, person: Seat) -> Self {
        Self(self.0 | 1 << person.index())
    }
}

/// Which of the eight cards that can be sold were: a byte, to keep a deal small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sold(u8);

impl Sold {
    const SELLABLE: Cards = Cards::from_bits(Cards::GWANG.bits() | Cards::BONUS.bits());

    fn new(cards: Cards) -> Self {
        Self(
            (0..8)
                .zip(Self::SELLABLE)
                .map(|(bit, card)| u8::from(cards.contains(card)) << bit)
                .sum(),
        )
    }

    pub fn cards(self) -> Cards {
        (0..8)
            .zip(Self::SELLABLE)
            .filter(|(bit, _)| self.0 >> bit & 1 != 0)
            .map(|(_, card)| card)
            .collect()
    }
}

/// A dealt table whose floor is still face down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Selling {
    hands: [Cards; Series::MAX_PEOPLE],
    floor: Cards,
    people: usize,
    dealer: Seat,
    asked: Seat,
    dropped: Party,
}

impl Selling {
    pub fn deal(rules: &Rules, people: usize, dealer: Seat, chance: &mut impl Chance) -> Self {
        let mut deck = Deck::full(rules);
        let mut hands = [Cards::NONE; Series::MAX_PEOPLE];
        hands[..people].fill_with(|| deck.draw_many(rules.players.hand_size(), chance));
        let floor = deck.draw_many(rules.players.floor_size(), chance);
        Self { hands, floor, people, dealer, asked: dealer.next(people), dropped: Party::default() }
    }

    pub fn hand(&self, person: Seat) -> Cards {
        self.hands.get(person.index()).copied().unwrap_or_default()
    }

    pub fn asked(&self) -> Seat {
        self.asked
    }

    pub fn dropped(&self) -> Party {
        self.dropped
    }

    /// Takes one person's answer. If all who are left are then needed, they join without being asked.
    pub fn answer(&mut self, joins: bool, party: &mut Party, events: &mut impl Sink<SeriesEvent>) {
        let person = self.asked;
        self.asked = person.next(self.people);
        if joins {
            *party = party.with(person);
            events.emit(|| SeriesEvent::Joined(person));
        } else {
            self.dropped = self.dropped.with(person);
            events.emit(|| SeriesEvent::Dropped(person));
        }
        if party.len() < 3 && self.people - self.dropped.len() == 3 {
            self.answer(true, party, events);
        }
    }

    /// Each person who was never asked shows their gwang and bonus cards and is paid. Returns the cards shown.
    pub fn sell(
        &self,
        price: u8,
        party: Party,
        balances: &mut [i64],
        events: &mut impl Sink<SeriesEvent>,
    ) -> Cards {
        let unasked =
            core::iter::successors(Some(self.asked), |person| Some(person.next(self.people)));
        let sell = |seat: Seat| {
            let cards = self.hand(seat) & Sold::SELLABLE;
            let points = cards.len() as u16 * u16::from(price);
            for buyer in party.iter().filter(|&person| person != self.dealer) {
                balances[buyer.index()] -= i64::from(points);
                balances[seat.index()] += i64::from(points);
            }
            events.emit(|| SeriesEvent::Sold { seat, cards, points });
            cards
        };
        unasked.take_while(|&person| person != self.dealer).map(sell).collect()
    }

    /// The deal among `party`, with the other hands shuffled into the stock.
    pub fn into_deal(self, rules: &Rules, party: Party, replays: u8, sold: Cards) -> Deal {
        let mut hands = [Cards::NONE; 3];
        hands.iter_mut().zip(party.iter()).for_each(|(hand, person)| *hand = self.hand(person));
        let dealer = party.seat_in_deal(self.dealer).unwrap_or_default();
        let board =
            Board { sold: Sold::new(sold), ..Board::new(rules, dealer, replays, self.floor) };
        let stock = Stock::new(board.face_down() - hands.into_iter().collect::<Cards>());
        Deal { board, hands, stock }
    }
}
