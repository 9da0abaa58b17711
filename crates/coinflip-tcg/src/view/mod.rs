//! A battle as one seat knows it, and battles that the seat could be in.

mod guess;
mod relabel;

use alloc::vec::Vec;
use core::fmt;

use game_core::{Chance, Game, Observe, Seat};
pub use guess::Candidates;
use serde::{Serialize, Serializer};

use crate::battle::{Waiting, snapshot};
use crate::matchup::Cards;
use crate::place::Side;
use crate::{
    Action, Battle, Board, Card, CardId, Deck, Event, InPlay, Matchup, Outcome, Place, Question,
    Rules,
};

/// All that one seat knows: the table, its own hand and list, and whatever it has been shown.
///
/// It says nothing of the opponent's list but the cards that have been seen. It is serialised as what its methods
/// return.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The battle, with the lowest-numbered unknown cards standing in wherever a card is hidden.
    battle: Battle<'a>,
    side: Side,
}

/// What a seat assumes about the opponent's list when it [samples](Observe::sample).
#[derive(Clone, Copy, Debug)]
pub enum Prior<'a> {
    /// The lists are open, as in a tournament. Sampling panics if the view does not [fit](View::fits) them.
    Known(&'a Matchup),
    /// The opponent plays something like one of these lists.
    Guessed(&'a Candidates),
}

impl<'a> View<'a> {
    /// Whose view it is.
    pub fn seat(&self) -> Seat {
        self.side.seat()
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.battle.matchup.rules()
    }

    /// The seat's own list.
    pub fn deck(&self) -> &'a Deck {
        self.battle.matchup.deck(self.seat())
    }

    /// See [`Battle::turn`].
    pub fn turn(&self) -> u8 {
        self.battle.turn()
    }

    /// See [`Battle::turn_of`].
    pub fn turn_of(&self) -> Seat {
        self.battle.turn_of()
    }

    /// The seat that has the first turn.
    pub fn starter(&self) -> Seat {
        self.battle.starter()
    }

    /// The seat that must act, until the battle is over.
    pub fn to_act(&self) -> Option<Seat> {
        self.battle.to_act()
    }

    /// How the battle ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.battle.outcome()
    }

    /// The Stadium in play.
    pub fn stadium(&self) -> Option<&'a Card> {
        self.battle.stadium()
    }

    /// The Pokémon at a place. In set-up, the opponent has none.
    pub fn pokemon(&self, place: Place) -> Option<InPlay<'a>> {
        self.battle.pokemon(place)
    }

    /// A seat's half of the table.
    pub fn board(&self, seat: Seat) -> Board<'a> {
        let shown = self.battle.hands[self.side] | self.battle.known[self.side];
        self.battle.board_showing(Side::of(seat), shown, Side::of(seat) == self.side)
    }

    /// The question that is open, to either seat.
    pub fn question(&self) -> Option<Question<'a>> {
        self.battle.question()
    }

    /// The seat's legal actions; none unless it must act.
    pub fn actions(&self) -> Vec<Action> {
        if self.battle.actor == self.side { self.battle.actions() } else { Vec::new() }
    }

    /// The cards that the opponent's list is known to hold, wherever they are now; sorted by id.
    pub fn seen(&self) -> Vec<&'a Card> {
        self.battle.sorted(self.battle.met)
    }

    /// The card with this id, if it is in the seat's own list or has been [seen](Self::seen).
    pub fn card(&self, id: CardId) -> Option<&'a Card> {
        let tables = self.battle.tables();
        let known = tables.all.dealt_to(self.side) | self.battle.met;
        (tables.copies(id) & known).first().map(|slot| self.battle.card(slot))
    }

    /// Whether the battle could be one of this matchup.
    pub fn fits(&self, matchup: &Matchup) -> bool {
        self.relabel(matchup).is_some()
    }

    /// A battle of `matchup` that gives this view back, with the hidden cards dealt at random; `None` if the view
    /// does not [fit](Self::fits).
    pub fn sample_in<'m>(
        &self,
        matchup: &'m Matchup,
        chance: &mut impl Chance,
    ) -> Option<Battle<'m>> {
        let mut battle = if core::ptr::eq(matchup, self.battle.matchup) {
            Battle { matchup, ..self.battle }
        } else {
            self.relabel(matchup)?
        };
        let opponent = !self.side;
        if battle.waiting != Waiting::SetUp {
            battle.redeal(self.side, |cards| cards.pick(chance));
            return Some(battle);
        }
        battle.deal_hand(opponent, chance);
        let has_set_up = battle.mover == opponent && battle.actor == self.side;
        let mut basics = (battle.hands[opponent] & matchup.tables.stages[0]).when(has_set_up);
        while let (Some(place), Some(basic)) = (battle.vacancy(opponent), basics.pick(chance)) {
            basics.remove(basic);
            battle.hands[opponent].remove(basic);
            battle.enter(place, basic);
        }
        Some(battle)
    }
}

impl<'a> Observe for Battle<'a> {
    type View = View<'a>;
    type Prior = Prior<'a>;

    fn view(&self, seat: Seat) -> View<'a> {
        let (mut battle, side) = (*self, Side::of(seat));
        if battle.waiting == Waiting::SetUp {
            for place in battle.in_play((!side).places()).iter() {
                let card = battle.vacate(place).card;
                battle.hands[!side].insert(card);
            }
        }
        battle.remember(!side, Cards::NONE);
        battle.met = battle.met.dealt_to(!side);
        battle.redeal(side, Cards::first);
        View { battle, side }
    }

    fn sample(view: &View<'a>, prior: &Prior<'a>, chance: &mut impl Chance) -> Self {
        let matchup = match *prior {
            Prior::Known(matchup) => matchup,
            Prior::Guessed(candidates) => candidates.guess(view, chance),
        };
        view.sample_in(matchup, chance).expect("the known lists are those of the battle")
    }

    #[inline]
    fn visible(event: &Event, seat: Seat) -> Option<Event> {
        event.visible_to(seat)
    }
}

/// Views are equal when they tell the same, even if the lists behind them differ.
impl PartialEq for View<'_> {
    fn eq(&self, other: &Self) -> bool {
        let matchup = self.battle.matchup;
        self.side == other.side && self.relabel(matchup) == other.relabel(matchup)
    }
}

impl Eq for View<'_> {}

#[derive(Debug, Serialize)]
struct Told<'a> {
    seat: Seat,
    turn: u8,
    turn_limit: u8,
    turn_of: Seat,
    to_act: Option<Seat>,
    you: Board<'a>,
    opponent: Board<'a>,
    #[serde(serialize_with = "snapshot::optional_card")]
    stadium: Option<&'a Card>,
    #[serde(serialize_with = "snapshot::cards")]
    seen: Vec<&'a Card>,
    question: Option<Question<'a>>,
    outcome: Option<Outcome>,
}

impl<'a> From<&View<'a>> for Told<'a> {
    fn from(view: &View<'a>) -> Self {
        Self {
            seat: view.seat(),
            turn: view.turn(),
            turn_limit: view.rules().turn_limit(),
            turn_of: view.turn_of(),
            to_act: view.to_act(),
            you: view.board(view.seat()),
            opponent: view.board((!view.side).seat()),
            stadium: view.stadium(),
            seen: view.seen(),
            question: view.question(),
            outcome: view.outcome(),
        }
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Told::from(self).serialize(serializer)
    }
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("View").field(&Told::from(self)).finish()
    }
}
