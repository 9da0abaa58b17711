//! What an open question is about, for those who must word it.

use alloc::vec::Vec;

use game_core::Seat;
use serde::Serialize;

use super::snapshot::optional_card;
use super::{Battle, Waiting};
use crate::Card;
use crate::language::Step;
use crate::program::Op;

/// What a [`Question`] asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// The next Active Pokémon.
    Promotion,
    /// The next Energy to pay for a retreat.
    RetreatEnergy,
    /// Whether to flip the coins again.
    Reflip,
    /// Whether to do the steps, or to do them once more.
    Consent,
    /// One of the alternatives.
    Alternative,
    /// A Pokémon for the steps.
    Pokemon,
    /// One of the opponent's spots.
    Spot,
    /// A card for the steps.
    Card,
    /// The next card from the top of a deck.
    Order,
    /// A type of Energy for the steps.
    Energy,
    /// An attack to copy.
    Attack,
}

/// A choice in the middle of an action. Its answers are the legal actions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Question<'a> {
    /// Who must answer.
    pub seat: Seat,
    /// What is asked for.
    pub topic: Topic,
    /// The card whose effect asks, if one does.
    #[serde(serialize_with = "optional_card")]
    pub card: Option<&'a Card>,
    /// What the answer is for, where that is known; [`describe::steps`](crate::describe::steps) words it.
    #[serde(skip)]
    pub steps: &'a [Step],
    /// The steps of each [`Action::Option`](crate::Action::Option).
    #[serde(skip)]
    pub alternatives: Vec<&'a [Step]>,
}

impl<'a> Battle<'a> {
    /// The question that is open; `None` in set-up, at a turn's free choice and once the battle is over.
    pub fn question(&self) -> Option<Question<'a>> {
        let mut alternatives = Vec::new();
        let (topic, steps): (_, &[Step]) = match self.waiting {
            Waiting::Promotion => (Topic::Promotion, &[]),
            Waiting::RetreatEnergy { .. } => (Topic::RetreatEnergy, &[]),
            Waiting::Reflip => (Topic::Reflip, &[]),
            Waiting::Answer => match self.op() {
                Op::Ask(steps, _) => (Topic::Consent, steps),
                Op::Choose(_, steps) => (Topic::Pokemon, steps),
                Op::Branch(ways) => {
                    alternatives.extend(ways.iter().map(|way| &way.steps[..]));
                    (Topic::Alternative, &[])
                }
                Op::Do(step) => (topic_of(step), core::slice::from_ref(step)),
                _ => (Topic::Spot, &[]),
            },
            Waiting::Turn | Waiting::SetUp | Waiting::NextTurn | Waiting::Over(_) => return None,
        };
        let card = self.frame.program.get().map(|slot| self.card(slot));
        Some(Question { seat: self.actor.seat(), topic, card, steps, alternatives })
    }
}

fn topic_of(step: &Step) -> Topic {
    match step {
        Step::CopyAttack(_) | Step::CopyPaidAttack(_) => Topic::Attack,
        Step::Gain(..) | Step::Recover(..) | Step::Discard(..) | Step::Transfer(..) => {
            Topic::Energy
        }
        Step::Arrange(_) => Topic::Order,
        _ => Topic::Card,
    }
}
