//! The reasons for a line, gathered from what happens when it is played in many worlds.

use alloc::vec::Vec;
use core::cmp::Reverse;

use game_core::{BotChance, Chance, Game, Seed};

use super::expert::likely_world;
use super::line::is_final;
use super::mind::{Luck, Mind};
use crate::battle::{Battle, Waiting};
use crate::{Action, CardId, Event, Pile, Prior, Status, View, Who};

/// The planner's patience in the rest of the turn and in the reply.
const PATIENCE: u32 = 2;

/// Something that speaks for or against a line. Chances and amounts are means over sampled battles.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant's documentation covers its fields")]
pub enum Reason {
    /// It wins the battle in this turn.
    Wins { chance: f64 },
    /// It Knocks Out an opposing Pokémon.
    KnocksOut { card: CardId, chance: f64 },
    /// It does this much damage to the opponent's Pokémon.
    Damages { amount: u16 },
    /// It gives the opposing Pokémon a Special Condition.
    Inflicts { status: Status },
    /// It evolves a Pokémon into this card.
    Evolves { card: CardId },
    /// It takes this damaged Pokémon out of the Active Spot.
    Shelters { card: CardId },
    /// It gives this Pokémon Energy.
    Charges { card: CardId },
    /// It heals this much damage.
    Heals { amount: u16 },
    /// It brings so many cards to the hand.
    Draws { cards: u8 },
    /// It puts this Pokémon into play.
    Benches { card: CardId },
    /// The battle is lost by the end of the opponent's reply.
    RisksLoss { chance: f64 },
    /// This Pokémon of one's own is Knocked Out by then.
    RisksKnockOut { card: CardId, chance: f64 },
}

/// Chance whose first coins are the bits of a world's number, so that over all worlds their odds come out exact.
struct FairCoins<'c> {
    random: &'c mut BotChance,
    /// The faces still to come, below a leading 1.
    faces: u32,
}

impl Chance for FairCoins<'_> {
    fn below(&mut self, n: u32) -> u32 {
        self.random.below(n)
    }

    fn coin(&mut self) -> bool {
        if self.faces == 1 {
            return self.random.coin();
        }
        let is_heads = self.faces & 1 == 0;
        self.faces >>= 1;
        is_heads
    }
}

/// What happens after a line, summed over worlds.
pub(super) struct Story<'a> {
    view: View<'a>,
    /// A power of two.
    worlds: u32,
    /// Whether the seat had more to decide in this turn.
    pub(super) goes_on: bool,
    /// Each reason, with its number left at 0, and the sum of that number.
    sums: Vec<(Reason, u32)>,
}

impl<'a> Story<'a> {
    pub(super) fn new(view: &View<'a>, worlds: u32) -> Self {
        Self { view: *view, worlds, goes_on: false, sums: Vec::new() }
    }

    pub(super) fn tell(
        &mut self,
        mind: &mut Mind<'_, 'a>,
        prior: &Prior<'a>,
        line: &[Action],
        seed: Seed,
    ) {
        for number in 0..self.worlds {
            let Luck { table, thought } = &mut Luck::new(seed.game(number.into()));
            let world = likely_world(mind, &self.view, prior, table);
            let table = FairCoins { random: table, faces: self.worlds | number };
            let told = self.play(mind, world, line.to_vec(), (table, thought));
            for (index, &(reason, amount)) in told.iter().enumerate() {
                let adds_up = matches!(
                    reason,
                    Reason::Damages { .. } | Reason::Heals { .. } | Reason::Draws { .. }
                );
                if adds_up || !told[..index].contains(&(reason, amount)) {
                    match self.sums.iter_mut().find(|(known, _)| *known == reason) {
                        Some((_, sum)) => *sum += amount,
                        None => self.sums.push((reason, amount)),
                    }
                }
            }
        }
    }

    /// Plays the line, the rest of the seat's turn (its next, if this is the opponent's) and the reply.
    fn play(
        &mut self,
        mind: &mut Mind<'_, 'a>,
        mut battle: Battle<'a>,
        mut line: Vec<Action>,
        (mut table, thought): (FairCoins<'_>, &mut BotChance),
    ) -> Vec<(Reason, u32)> {
        let (side, first_turn) = (battle.actor, battle.turn);
        let own_turn = first_turn + u8::from(battle.mover != side && first_turn > 0);
        let is_finished = line.iter().copied().any(is_final);
        let (mut events, mut told) = (Vec::new(), Vec::new());
        loop {
            for &action in &line {
                let before = battle;
                if battle.check(action).is_err() {
                    break;
                }
                battle.advance_within_turn(action, &mut table, &mut events);
                let is_own_turn = before.turn == own_turn && before.waiting != Waiting::NextTurn;
                told.extend(
                    events.drain(..).filter_map(|event| self.reason(event, &before, is_own_turn)),
                );
            }
            let is_between = battle.waiting == Waiting::NextTurn;
            if battle.is_over() || is_between && battle.turn > own_turn {
                return told;
            }
            self.goes_on |=
                battle.actor == side && battle.turn == first_turn && !is_between && !is_finished;
            mind.plan(&battle, PATIENCE, thought, &mut line);
        }
    }

    fn reason(
        &self,
        event: Event,
        before: &Battle<'_>,
        is_own_turn: bool,
    ) -> Option<(Reason, u32)> {
        let seat = self.view.seat();
        let is_own = |who: Who| who.place.seat() == seat;
        let reason = match event {
            Event::Ended { outcome } if outcome.winner()? != seat => {
                Reason::RisksLoss { chance: 0.0 }
            }
            Event::KnockedOut { who, .. } if is_own(who) => {
                Reason::RisksKnockOut { card: who.card, chance: 0.0 }
            }
            _ if !is_own_turn => return None,
            Event::Ended { .. } => Reason::Wins { chance: 0.0 },
            Event::KnockedOut { who, .. } => Reason::KnocksOut { card: who.card, chance: 0.0 },
            Event::Damaged { who, amount, .. } if !is_own(who) => {
                return Some((Reason::Damages { amount: 0 }, amount.into()));
            }
            Event::Healed { who, amount, .. } if is_own(who) => {
                return Some((Reason::Heals { amount: 0 }, amount.into()));
            }
            Event::Inflicted { who, status } if !is_own(who) => Reason::Inflicts { status },
            Event::Evolved { who, into } if is_own(who) => Reason::Evolves { card: into },
            Event::Attached { who, .. } | Event::Recovered { who, .. } if is_own(who) => {
                Reason::Charges { card: who.card }
            }
            Event::Retreated { who, .. } | Event::Switched { who, .. }
                if is_own(who) && before.pokemon[who.place].damage > 0 =>
            {
                Reason::Shelters { card: who.card }
            }
            Event::Entered { who } | Event::Placed { who } if is_own(who) => {
                Reason::Benches { card: who.card }
            }
            Event::Drew { seat: drawer, .. }
            | Event::Moved { seat: drawer, to: Pile::Hand, .. }
                if drawer == seat && before.turn > 0 =>
            {
                Reason::Draws { cards: 0 }
            }
            _ => return None,
        };
        Some((reason, 1))
    }

    /// What happens often enough to be worth telling.
    pub(super) fn reasons(&self) -> Vec<Reason> {
        let ranked = |&(reason, sum): &(Reason, u32)| {
            let mean = f64::from(sum) / f64::from(self.worlds);
            let (amount, usual) = ((libm::round(mean / 10.0) * 10.0) as u16, mean >= 0.45);
            let (rank, is_told, reason) = match reason {
                Reason::Wins { .. } => (0, true, Reason::Wins { chance: mean }),
                Reason::KnocksOut { card, .. } => (
                    1,
                    mean >= 0.1 && self.view.card(card).is_some(),
                    Reason::KnocksOut { card, chance: mean },
                ),
                Reason::Damages { .. } => (2, amount > 0, Reason::Damages { amount }),
                Reason::Inflicts { .. } => (3, usual, reason),
                Reason::Evolves { .. } => (4, usual, reason),
                Reason::Shelters { .. } => (5, usual, reason),
                Reason::Charges { .. } => (6, usual, reason),
                Reason::Heals { .. } => (7, amount > 0, Reason::Heals { amount }),
                Reason::Draws { .. } => {
                    (8, mean >= 0.5, Reason::Draws { cards: libm::round(mean) as u8 })
                }
                Reason::Benches { .. } => (9, usual, reason),
                Reason::RisksLoss { .. } => (10, mean >= 0.05, Reason::RisksLoss { chance: mean }),
                Reason::RisksKnockOut { card, .. } => (
                    11,
                    mean >= 0.15 && self.view.card(card).is_some(),
                    Reason::RisksKnockOut { card, chance: mean },
                ),
            };
            is_told.then_some(((rank, Reverse(sum)), reason))
        };
        let mut reasons: Vec<_> = self.sums.iter().filter_map(ranked).collect();
        reasons.sort_by_key(|(rank, _)| *rank);
        reasons.into_iter().map(|(_, reason)| reason).collect()
    }
}
