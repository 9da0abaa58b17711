//! The best lines in a position, with their reasons.

use alloc::vec::Vec;

use game_bots::Budget;
use game_core::{BotChance, Chance, Game, Observe, Seed};

use super::certain::Prover;
use super::expert::{Candidate, candidates, race};
use super::mind::Mind;
use super::network::Network;
use crate::battle::{Battle, Waiting};
use crate::place::Side;
use crate::{Action, CardId, Event, Prior, Status, View};

/// The most lines that are given.
const MOST_LINES: usize = 8;
/// The worlds in which each line is played to find its reasons.
const WORLDS: u32 = 64;

/// One way to play on.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The actions, up to the end of the turn or to the first whose result must be seen before going on.
    pub actions: Vec<Action>,
    /// Whether the actions leave nothing to decide in this turn, but for any questions that an attack asks.
    pub is_complete: bool,
    /// The chance of winning the battle, with a tie as half. It is an estimate, unless it is 1.
    pub win_chance: f64,
    /// What the turn brings when it begins so, the weightiest first, and then what it risks.
    pub reasons: Vec<Reason>,
}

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

/// The best lines for the seat whose view it is, the best first, as `expert` finds them; none unless it must act.
///
/// ```
/// use coinflip_tcg::bots::{Budget, Reason, advise};
/// use coinflip_tcg::position::{Player, Pokemon, Position};
/// use coinflip_tcg::{Action, Matchup, Observe, Pool, Prior, Seat, Seed};
///
/// // Mewtwo ex has the Energy for 150 damage, and the opponent has one Pokémon.
/// let you = Player::new(Pokemon::new("A1-129").energy("PPPP"));
/// let position = Position::new(you, Player::new(Pokemon::new("A1-096")));
/// let matchup = Matchup::from_position(&position, &Pool::builtin())?;
/// let view = matchup.start(&mut Seed::new(0).chance(), &mut ()).view(Seat::FIRST);
///
/// let lines = advise(&view, &Prior::Known(&matchup), Budget::USUAL, &mut Seed::new(0).bot_chance(0));
/// assert_eq!(lines[0].actions, [Action::Attack(1)]);
/// assert_eq!(lines[0].reasons[0], Reason::Wins { chance: 1.0 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn advise<'a>(
    view: &View<'a>,
    prior: &Prior<'a>,
    budget: Budget,
    chance: &mut BotChance,
) -> Vec<Advice> {
    if view.to_act() != Some(view.seat()) {
        return Vec::new();
    }
    let (mind, network) = (&mut Mind::new(), Network::builtin());
    let world = Battle::sample(view, prior, chance);
    let mut lines = candidates(mind, network, &world, (100, 5.0, MOST_LINES), chance);
    race(mind, network, (view, prior), &mut lines, (budget, true), chance);
    let certain = Prover::new().line(&world, budget.scale(200_000));
    if let Some(line) = &certain {
        lines.retain(|other| other.line != *line);
        lines.insert(0, Candidate::new(line.clone(), 1.0));
        lines.truncate(MOST_LINES);
    }
    let seed = Seed::new(chance.below(u32::MAX).into());
    let advice = |candidate: Candidate| {
        let mut story = Story::new(Side::of(view.seat()));
        for number in 0..WORLDS {
            let chance = &mut seed.game(number.into()).bot_chance(0);
            story.add(mind, Battle::sample(view, prior, chance), &candidate.line, chance);
        }
        let (win_chance, is_complete) = (candidate.value().into(), !story.goes_on);
        Advice { actions: candidate.line, is_complete, win_chance, reasons: story.reasons(view) }
    };
    lines.into_iter().map(advice).collect()
}

/// What has happened after a line, summed over worlds.
struct Story {
    side: Side,
    goes_on: bool,
    /// Each reason, with its number left at 0, and the sum of that number.
    sums: Vec<(Reason, u32)>,
}

impl Story {
    fn new(side: Side) -> Self {
        Self { side, goes_on: false, sums: Vec::new() }
    }

    /// Plays the line, the rest of the turn and the opponent's reply.
    fn add<'a>(
        &mut self,
        mind: &mut Mind<'a>,
        mut battle: Battle<'a>,
        line: &[Action],
        chance: &mut BotChance,
    ) {
        let (mut line, mut events, mut told) = (line.to_vec(), Vec::new(), Vec::new());
        let (first_turn, mut has_attacked, mut is_first_line) = (battle.turn, false, true);
        let reply = first_turn + u8::from(battle.mover == self.side || first_turn == 0);
        while battle.ending().is_none()
            && !(battle.waiting == Waiting::NextTurn && battle.turn >= reply)
        {
            if !core::mem::take(&mut is_first_line) {
                let is_undecided = battle.actor == self.side && battle.waiting != Waiting::NextTurn;
                self.goes_on |= is_undecided && battle.turn == first_turn && !has_attacked;
                mind.plan(Network::builtin(), &battle, 4, chance, &mut line);
            }
            for &action in &line {
                if battle.check(action).is_err() {
                    break;
                }
                let before = battle;
                has_attacked |= super::planner::is_final(action);
                battle.advance_within_turn(action, chance, &mut events);
                let is_own_turn = before.turn == first_turn && before.waiting != Waiting::NextTurn;
                told.extend(
                    events.drain(..).filter_map(|event| self.reason(event, &before, is_own_turn)),
                );
            }
        }
        for (index, &(reason, amount)) in told.iter().enumerate() {
            let is_amount = matches!(
                reason,
                Reason::Damages { .. } | Reason::Heals { .. } | Reason::Draws { .. }
            );
            if is_amount || !told[..index].contains(&(reason, amount)) {
                match self.sums.iter_mut().find(|(known, _)| *known == reason) {
                    Some((_, sum)) => *sum += amount,
                    None => self.sums.push((reason, amount)),
                }
            }
        }
    }

    fn reason(
        &self,
        event: Event,
        before: &Battle<'_>,
        is_own_turn: bool,
    ) -> Option<(Reason, u32)> {
        let seat = self.side.seat();
        let is_own = |who: crate::Who| who.place.seat() == seat;
        let reason = match event {
            Event::Ended { ending } if ending.winner()? != seat => {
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
            | Event::Moved { seat: drawer, to: crate::Pile::Hand, .. }
                if drawer == seat && before.turn > 0 =>
            {
                Reason::Draws { cards: 0 }
            }
            _ => return None,
        };
        Some((reason, 1))
    }

    /// What happens often enough to be worth telling.
    fn reasons(&self, view: &View<'_>) -> Vec<Reason> {
        let ranked = |&(reason, sum): &(Reason, u32)| {
            let mean = f64::from(sum) / f64::from(WORLDS);
            let (amount, usual) = ((libm::round(mean / 10.0) * 10.0) as u16, mean >= 0.45);
            let (rank, is_told, reason) = match reason {
                Reason::Wins { .. } => (0, true, Reason::Wins { chance: mean }),
                Reason::KnocksOut { card, .. } => (
                    1,
                    mean >= 0.1 && view.card(card).is_some(),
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
                    mean >= 0.15 && view.card(card).is_some(),
                    Reason::RisksKnockOut { card, chance: mean },
                ),
            };
            is_told.then_some(((rank, core::cmp::Reverse(sum)), reason))
        };
        let mut reasons: Vec<_> = self.sums.iter().filter_map(ranked).collect();
        reasons.sort_by_key(|(rank, _)| *rank);
        reasons.into_iter().map(|(_, reason)| reason).collect()
    }
}
