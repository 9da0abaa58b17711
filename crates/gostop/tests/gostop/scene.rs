//! Stacked decks: name the cards that matter, and the others are tucked away where they do not.

use gostop::game_core::{Game, Script};
use gostop::{Card, Cards, CupAs, Deal, Event, Place, Position, Rules, Seat, Tally};

use crate::cards;

/// A position in which the first seat is to play.
pub struct Scene {
    position: Position,
    round: usize,
}

impl Scene {
    /// The second round, so that no side payment is due.
    pub fn new(rules: Rules, hand: &str, floor: &str, top: &str) -> Self {
        let mut places = vec![Place::default(); rules.seats()];
        places[0].hand = cards(hand);
        let top = top.split_whitespace().map(|code| code.parse().unwrap()).collect();
        Self {
            position: Position { places, floor: cards(floor), top, ..Position::new(rules) },
            round: 2,
        }
    }

    pub fn round(self, round: usize) -> Self {
        Self { round, ..self }
    }

    pub fn last_round(self) -> Self {
        let round = self.position.rules.players.hand_size().into();
        self.round(round)
    }

    /// Lets the first seat be the last of the round to play.
    pub fn playing_last(mut self) -> Self {
        self.position.dealer = Seat::SECOND;
        self
    }

    pub fn hand(mut self, seat: usize, codes: &str) -> Self {
        self.position.places[seat].hand = cards(codes);
        self
    }

    pub fn captured(mut self, seat: usize, codes: &str) -> Self {
        self.position.places[seat].captured = cards(codes);
        self
    }

    pub fn tally(mut self, seat: usize, tally: Tally) -> Self {
        self.position.places[seat].tally = tally;
        self
    }

    pub fn own_pile(mut self, month: &str) -> Self {
        self.position.places[0].piles.push(month.parse().unwrap());
        self
    }

    pub fn cup(mut self, cup: CupAs) -> Self {
        self.position.cup = Some(cup);
        self
    }

    /// Spare cards go to the last seat's captures, pi only if need be, and then fill the hands.
    pub fn position(self) -> Position {
        let Self { mut position, round } = self;
        let (rules, dealer) = (position.rules, position.dealer);
        let turns_left = |seat| {
            let has_played = seat != 0 && dealer != Seat::FIRST;
            usize::from(rules.players.hand_size()) + 1 - round - usize::from(has_played)
        };
        let named: Cards =
            position.places.iter().map(|place| place.hand | place.captured).collect();
        let mut spare =
            rules.deck() - named - position.floor - Cards::from_iter(position.top.clone());
        let mut take = |count: usize, rank: fn(&Card) -> u8| {
            let mut ranked: Vec<_> = (spare - Cards::BONUS).iter().collect();
            ranked.sort_by_key(rank);
            let taken: Cards = ranked.into_iter().take(count).collect();
            spare -= taken;
            taken
        };
        for (seat, place) in position.places.iter_mut().enumerate() {
            let missing =
                turns_left(seat) - place.hand.len() - usize::from(place.tally.dummy_turns);
            // One card of a month at a time, so that nobody holds a triple by accident.
            place.hand |= take(missing, |card| {
                u8::from(!card.code().ends_with(['P', 'D'])) + u8::from(card.pi_value() == 0)
            });
        }
        let all_turns: usize = (0..rules.seats()).map(turns_left).sum();
        let face_up =
            position.places.iter().map(|place| place.captured).collect::<Cards>() | position.floor;
        let surplus = (48 - 2 * all_turns).saturating_sub((face_up - Cards::BONUS).len());
        position.places[rules.seats() - 1].captured |=
            take(surplus, |card| card.pi_value() + u8::from(*card == Card::CUP));
        position
    }

    pub fn deal(self) -> Deal {
        self.position().deal().unwrap()
    }

    /// Plays `actions` and tells what they captured, announced and handed over.
    pub fn story(self, actions: &str) -> String {
        play(&mut self.deal(), actions)
    }
}

/// Plays `actions`, separated by commas, with no card left to chance. Gifts of the third seat are left out.
pub fn play(deal: &mut Deal, actions: &str) -> String {
    let mut events = Vec::new();
    for action in actions.split(',') {
        deal.apply(action.parse().unwrap(), &mut Script::default(), &mut events).unwrap();
    }
    let tell = |event| match event {
        Event::Captured { cards, .. } => Some(format!("takes {cards}")),
        Event::Feat { feat, .. } => Some(feat.to_string()),
        Event::Gave { from, card, .. } if from.index() < 2 => Some(format!("gets {card}")),
        Event::SidePayment { points, .. } => Some(format!("paid {points}")),
        _ => None,
    };
    events.into_iter().filter_map(tell).collect::<Vec<_>>().join(", ")
}

pub fn legal(deal: &Deal) -> Vec<String> {
    deal.actions().iter().map(|action| action.to_string()).collect()
}

pub fn points(deal: &Deal) -> Vec<i64> {
    Seat::all(deal.seats()).map(|seat| deal.board().points(seat)).collect()
}
