//! The best lines in a position, with their reasons.

use alloc::vec::Vec;

use game_bots::Budget;
use game_core::{BotChance, Chance, Observe, Seed};

use super::certain::Prover;
use super::expert::{Candidate, Effort, candidates, race};
use super::mind::Mind;
use super::network::Network;
use super::story::{Reason, Story};
use crate::{Action, Battle, Prior, View};

/// The most lines that are given.
const MAX_LINES: usize = 8;
/// The worlds in which each line is played to find its reasons.
const WORLDS: u32 = 128;
/// How much more work goes into advice than into a move, since every line needs its figure and not only the best.
const PAINS: u64 = 8;

/// One way to play on.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The actions, up to the end of the turn or to the first whose result must be seen before going on.
    pub actions: Vec<Action>,
    /// Whether the actions leave nothing to decide in this turn, but for any questions that an attack asks.
    pub is_complete: bool,
    /// The chance of winning the battle, with a tie as half. It is an estimate.
    pub win_chance: f64,
    /// What the turn brings when it begins so, the weightiest first, and then what it risks.
    pub reasons: Vec<Reason>,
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
    let mind = &mut Mind::new(Network::builtin());
    let mut effort = Effort::new(budget);
    (effort.most_lines, effort.margin, effort.caution) = (MAX_LINES, f32::MAX, f32::MAX);
    effort.work *= PAINS;
    let world = Battle::sample(view, prior, chance);
    let mut lines = candidates(mind, &world, effort, chance);
    race(mind, (view, prior), &mut lines, (effort, 1), chance);
    if let Some(line) = Prover::new().line(&world, effort.proof) {
        lines.retain(|other| other.line != line);
        lines.insert(0, Candidate::new(line, 1.0));
        lines.truncate(MAX_LINES);
    }

    let seed = Seed::new(chance.below(u32::MAX).into());
    let advice = |candidate: Candidate| {
        let mut story =
            Story::new(view, budget.scale(WORLDS).clamp(8, 4 * WORLDS).next_power_of_two());
        story.tell(mind, prior, &candidate.line, seed);
        let (win_chance, is_complete) = (candidate.value().into(), !story.goes_on);
        Advice { actions: candidate.line, is_complete, win_chance, reasons: story.reasons() }
    };
    lines.into_iter().map(advice).collect()
}
