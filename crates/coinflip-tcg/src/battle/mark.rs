//! Lasting effects.

use super::Battle;
use crate::language::Duration;
use crate::matchup::Part;
use crate::place::{Places, Side};
use crate::program::{Anchor, Clause};
use crate::{Deck, Place};

/// A lasting effect in force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Mark {
    pub(crate) clause: Part,
    /// How many times it holds, or the index of the attack that it disables.
    pub(crate) number: u8,
    packed: u8,
}

const PLACE: u8 = 0x07;
const HAS_PLACE: u8 = 0x08;
const SECOND_SEAT: u8 = 0x10;
const DUE: u8 = 0x20;
const TURN: u8 = 0x40;
const FOR_EVER: u8 = 3;

impl Mark {
    /// Each deck's share, those of the last three attacks and the last two Supporters, and four that copied attacks
    /// leave on the Active Pokémon.
    pub(crate) const MAX: usize = 2 * Deck::MAX_LASTING + 3 + 2 + 4;

    /// A mark on a Pokémon or a spot, or else on a player, for so many turns after this one or else for ever.
    pub(crate) fn new(
        clause: Part,
        owner: Side,
        place: Option<Place>,
        turns_left: Option<u8>,
    ) -> Self {
        let place = place.map_or(0, |place| place.0 | HAS_PLACE);
        let packed = place | (owner as u8 * SECOND_SEAT) | (turns_left.unwrap_or(FOR_EVER) * TURN);
        Self { clause, number: 1, packed }
    }

    #[inline]
    pub(crate) fn places(self) -> Places {
        Places::of(Place(self.packed & PLACE)).when(self.packed & HAS_PLACE != 0)
    }

    #[inline]
    pub(crate) fn turns_left(self) -> Option<u8> {
        Some(self.packed / TURN).filter(|&turns| turns != FOR_EVER)
    }

    #[inline]
    pub(crate) fn owner(self) -> Side {
        if self.packed & SECOND_SEAT == 0 { Side::First } else { Side::Second }
    }

    pub(crate) fn is_due(self) -> bool {
        self.packed & DUE != 0
    }

    pub(crate) fn set_due(&mut self, is_due: bool) {
        self.packed = self.packed & !DUE | if is_due { DUE } else { 0 };
    }

    /// Whether its time has come.
    #[inline]
    pub(crate) fn holds(self, clause: &Clause) -> bool {
        self.turns_left() == Some(0)
            || !matches!(clause.duration, Duration::TheirTurn | Duration::MyTurn)
    }
}

impl Duration {
    /// For how many turns after this one an effect lasts that starts now.
    pub(crate) fn turns(self, is_own_turn: bool) -> Option<u8> {
        match self {
            Self::ThisTurn => Some(0),
            Self::TheirTurn | Self::ThroughTheirTurn => Some(2 - u8::from(is_own_turn)),
            Self::MyTurn => Some(1 + u8::from(is_own_turn)),
            Self::WhileActive => None,
        }
    }
}

impl Battle<'_> {
    /// Adds a mark, as one more of an equal one if there is any. Says whether there was room.
    pub(crate) fn add_mark(&mut self, mark: Mark) -> bool {
        let (clause, copies) =
            (self.matchup.clause(mark.clause), self.facts(mark.clause.card()).copies);
        self.aspects |= clause.aspects;
        let is_equal = |other: &&mut Mark| {
            let is_same_clause =
                copies.has(other.clause.card()) && other.clause.index() == mark.clause.index();
            is_same_clause && other.packed & !DUE == mark.packed
        };
        match self.marks.iter_mut().find(is_equal) {
            Some(equal) if clause.disables => equal.number = mark.number,
            Some(equal) => equal.number = equal.number.saturating_add(mark.number),
            None => return self.marks.try_push(mark).is_none(),
        }
        true
    }

    #[inline]
    fn drop_marks(&mut self, mut is_over: impl FnMut(Mark) -> bool) {
        if self.marks.iter().any(|mark| is_over(*mark)) {
            self.marks.retain(|mark| !is_over(*mark));
            self.refresh_aspects();
        }
    }

    /// A turn has passed.
    #[inline]
    pub(crate) fn age_marks(&mut self) {
        self.drop_marks(|mark| mark.turns_left() == Some(0));
        for mark in self.marks.iter_mut().filter(|mark| mark.turns_left().is_some()) {
            mark.packed -= TURN;
        }
    }

    /// Ends those of the effects on a Pokémon that pass the test.
    #[inline]
    pub(crate) fn end_effects(&mut self, place: Place, test: impl Fn(&Clause) -> bool) {
        let matchup = self.matchup;
        let is_ended = |clause: &Clause| clause.anchor == Anchor::Pokemon && test(clause);
        self.drop_marks(|mark| mark.places().has(place) && is_ended(matchup.clause(mark.clause)));
    }

    /// Ends the effects of attacks on a Pokémon, as when it evolves or goes to the Bench.
    #[inline]
    pub(crate) fn end_attack_effects(&mut self, place: Place) {
        self.end_effects(place, |clause| {
            clause.from_attack || clause.duration == Duration::WhileActive
        });
    }

    /// Lets the marks of two Pokémon follow them as they change places.
    #[inline]
    pub(crate) fn swap_marks(&mut self, a: Place, b: Place) {
        for mark in &mut self.marks {
            let is_moved = mark.places().has(a) || mark.places().has(b);
            if is_moved && self.matchup.clause(mark.clause).anchor == Anchor::Pokemon {
                mark.packed ^= a.0 ^ b.0;
            }
        }
    }
}
