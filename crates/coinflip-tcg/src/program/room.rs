//! How much of a battle's room for lasting effects a card can take.
//!
//! Equal marks share an entry, so what counts is how many different Pokémon and last turns one clause can have at once.

use super::{Anchor, Clause, Op, Program};
use crate::Kind;
use crate::language::{Duration, Step};

impl Program {
    /// The entries that the copies of a card can fill, in halves: an effect for this turn is there in only one
    /// player's turns. What attacks and Supporters leave for a turn or two has room of its own.
    pub(crate) fn room(&self, kind: Kind, copies: usize) -> usize {
        let room = |clause: &Clause| {
            let is_fleeting = clause.from_attack || kind == Kind::Supporter;
            let places = match clause.anchor {
                Anchor::Player => 1,
                Anchor::Pokemon if clause.is_on_itself && clause.follows_knock_out => 1,
                Anchor::Pokemon if clause.is_on_itself => copies,
                Anchor::Pokemon | Anchor::Spot => 8,
            };
            let players = if clause.is_anyones { 2 } else { 1 };
            match clause.duration {
                Duration::WhileActive if clause.from_attack && !clause.is_on_either => 2,
                Duration::WhileActive => 4 * players,
                _ if is_fleeting => 0,
                Duration::ThisTurn => places * players,
                Duration::TheirTurn | Duration::ThroughTheirTurn => 2 * places * players * players,
                Duration::MyTurn => 4 * places * players,
            }
        };
        let copies_supporters =
            self.ops.iter().any(|op| matches!(op, Op::Do(Step::CopySupporter(_))));
        let copied = if copies_supporters && kind != Kind::Supporter { 2 * copies } else { 0 };
        self.clauses.iter().map(room).sum::<usize>() + copied
    }
}
