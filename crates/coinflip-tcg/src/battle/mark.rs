//! Lasting effects.

use super::Battle;
use crate::Place;
use crate::language::Duration;
use crate::matchup::Part;
use crate::place::{Places, Side};
use crate::program::{Anchor, Clause};

/// A lasting effect in force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Mark {
    pub(crate) clause: Part,
    /// The Pokémon or the spot that it is on; none if it is on a player.
    pub(crate) places: Places,
    /// How many times it holds, or the index of the attack that it disables.
    pub(crate) number: u8,
    /// The last turn, whose effect it is, and whether its trigger is due.
    packed: u8,
}

impl Mark {
    /// The most marks in a battle; [`Deck`](crate::Deck) refuses cards that could make more than half.
    pub(crate) const MOST: usize = 24;
    pub(crate) const FOR_EVER: u8 = 0x3f;
    const SECOND_SEAT: u8 = 0x40;
    const DUE: u8 = 0x80;

    pub(crate) fn new(clause: Part, owner: Side, places: Places, last_turn: u8) -> Self {
        Self { clause, places, number: 1, packed: last_turn | (owner as u8 * Self::SECOND_SEAT) }
    }

    #[inline]
    pub(crate) fn last_turn(self) -> u8 {
        self.packed & Self::FOR_EVER
    }

    #[inline]
    pub(crate) fn owner(self) -> Side {
        if self.packed & Self::SECOND_SEAT == 0 { Side::First } else { Side::Second }
    }

    pub(crate) fn is_due(self) -> bool {
        self.packed & Self::DUE != 0
    }

    pub(crate) fn set_due(&mut self, is_due: bool) {
        self.packed = self.packed & !Self::DUE | if is_due { Self::DUE } else { 0 };
    }

    #[inline]
    pub(crate) fn holds_on(self, turn: u8, clause: &Clause) -> bool {
        turn == self.last_turn()
            || !matches!(clause.duration, Duration::TheirTurn | Duration::MyTurn)
    }
}

impl Battle<'_> {
    /// The last turn of an effect that `owner` starts now.
    pub(crate) fn last_turn_of(&self, duration: Duration, owner: Side) -> u8 {
        let is_own_turn = u8::from(owner == self.mover);
        match duration {
            Duration::ThisTurn => self.turn,
            Duration::TheirTurn | Duration::ThroughTheirTurn => self.turn + 2 - is_own_turn,
            Duration::MyTurn => self.turn + 1 + is_own_turn,
            Duration::WhileActive => Mark::FOR_EVER,
        }
    }

    /// Adds a mark, as one more of an equal one if there is any.
    pub(crate) fn add_mark(&mut self, mark: Mark) {
        let clause = self.matchup.clause(mark.clause);
        self.aspects |= clause.aspects;
        let is_equal = |other: &&mut Mark| {
            (other.clause, other.places, other.owner(), other.last_turn())
                == (mark.clause, mark.places, mark.owner(), mark.last_turn())
        };
        match self.marks.iter_mut().find(is_equal) {
            Some(equal) if clause.disables => equal.number = mark.number,
            Some(equal) => equal.number = equal.number.saturating_add(mark.number),
            None => _ = self.marks.try_push(mark),
        }
    }

    #[inline]
    pub(crate) fn drop_marks(&mut self, mut is_over: impl FnMut(Mark, &Clause) -> bool) {
        let (before, matchup) = (self.marks.len(), self.matchup);
        if before > 0 {
            self.marks.retain(|mark| !is_over(*mark, matchup.clause(mark.clause)));
            if self.marks.len() < before {
                self.refresh_aspects();
            }
        }
    }

    /// Ends the effects of attacks on a Pokémon, as when it evolves or goes to the Bench.
    #[inline]
    pub(crate) fn end_attack_effects(&mut self, place: Place) {
        self.drop_marks(|mark, clause| {
            let is_fleeting = clause.from_attack || clause.duration == Duration::WhileActive;
            mark.places.has(place) && clause.anchor == Anchor::Pokemon && is_fleeting
        });
    }
}
