//! All that is settled before a battle starts.

mod gates;
mod slot;
#[cfg(feature = "serde")]
mod stored;
mod tables;

use alloc::boxed::Box;
use core::fmt;
use core::hash::{Hash, Hasher};

use game_core::{Chance, Seat, Setup, Sink};
pub(crate) use slot::{Cards, Part, Slot};
pub(crate) use tables::{Facts, Tables};

use crate::place::Side;
use crate::position::{Position, PositionError};
use crate::program::{Clause, Program};
use crate::{Action, ActionError, Attack, Battle, Card, Deck, Event, Pool, Rules};

/// Two decks and the rules, prepared for any number of battles; or a [`Position`] to play on from.
///
/// It is the game's [`Setup`]. Stored in a record, it holds its cards' whole definitions.
#[derive(Clone)]
pub struct Matchup {
    decks: [Deck; 2],
    rules: Rules,
    position: Option<Box<Position>>,
    pub(crate) tables: Box<Tables>,
}

impl Matchup {
    /// The decks of the first seat and of the second. A coin decides which of them starts.
    pub fn new(first: Deck, second: Deck, rules: Rules) -> Self {
        let decks = [first, second];
        Self { tables: Tables::new(&decks), decks, rules, position: None }
    }

    /// Validates a position. Every battle of this matchup starts from it, with the first seat to act.
    pub fn from_position(position: &Position, pool: &Pool) -> Result<Self, PositionError> {
        let mut position = position.clone();
        let [first, second] = position.resolve(pool)?;
        let mut matchup = Self::new(first, second, position.rules);
        position.build(&matchup)?;
        matchup.position = Some(Box::new(position));
        Ok(matchup)
    }

    /// A seat's deck. In a position, it is the cards that the position names.
    pub fn deck(&self, seat: Seat) -> &Deck {
        &self.decks[Side::of(seat)]
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The position that battles start from, if they do not start with a deal.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_deref()
    }

    /// The card with this id, if either deck holds it.
    pub fn card(&self, id: crate::CardId) -> Option<&Card> {
        self.tables.copies(id).first().map(|slot| &**self.at(slot))
    }

    /// Deals a new battle.
    #[inline]
    pub fn start(&self, chance: &mut impl Chance, events: &mut impl Sink<Event>) -> Battle<'_> {
        match &self.position {
            Some(position) => position.build(self).expect("the position was validated"),
            None => Battle::deal(self, chance, events),
        }
    }

    #[inline]
    pub(crate) fn at(&self, slot: Slot) -> &alloc::sync::Arc<Card> {
        &self.decks[slot.side()].cards()[slot.index()]
    }

    #[inline]
    pub(crate) fn program(&self, slot: Slot) -> &Program {
        &self.at(slot).program
    }

    #[inline]
    pub(crate) fn attack(&self, attack: Part) -> &Attack {
        &self.at(attack.card()).attacks()[usize::from(attack.index())]
    }

    pub(crate) fn attack_if_any(&self, attack: Part) -> Option<&Attack> {
        self.at(attack.card().get()?).attacks().get(usize::from(attack.index()))
    }

    #[inline]
    pub(crate) fn clause(&self, clause: Part) -> &Clause {
        &self.program(clause.card()).clauses[usize::from(clause.index())]
    }
}

impl Setup for Matchup {
    const GAME: &'static str = "tcg";

    type Action = Action;
    type Event = Event;
    type Error = ActionError;
    type Game<'a> = Battle<'a>;

    #[inline]
    fn start(&self, chance: &mut impl Chance, events: &mut impl Sink<Event>) -> Battle<'_> {
        self.start(chance, events)
    }
}

impl PartialEq for Matchup {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
            || (&self.decks, self.rules, &self.position)
                == (&other.decks, other.rules, &other.position)
    }
}

impl Eq for Matchup {}

/// Leaves the decks out, so that hashing a [`Battle`] stays cheap.
impl Hash for Matchup {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rules.hash(state);
    }
}

impl fmt::Debug for Matchup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut matchup = f.debug_struct("Matchup");
        matchup.field("decks", &self.decks).field("rules", &self.rules).finish_non_exhaustive()
    }
}
