//! Choosing among the best plans by playing each on, through the opponent's reply, in many possible worlds.

use alloc::vec::Vec;

use game_bots::Budget;
use game_core::{Chance, Observe, Seed};

use super::mind::{Luck, Mind};
use super::network::Network;
use super::planner::{cut_at_surprise, is_final};
use super::sketch::Sketch;
use crate::battle::Battle;
use crate::matchup::Slot;
use crate::place::Side;
use crate::{Action, Prior, View};

/// A way to play on, and what it has come to in each world so far.
pub(super) struct Candidate {
    pub(super) line: Vec<Action>,
    /// What the planner made of it.
    guess: f32,
    results: Vec<f32>,
    trust: f32,
}

impl Candidate {
    pub(super) fn new(line: Vec<Action>, guess: f32) -> Self {
        Self { line, guess, results: Vec::new(), trust: 4.0 }
    }

    /// Its chance of winning.
    pub(super) fn value(&self) -> f32 {
        (self.trust * self.guess + self.results.iter().sum::<f32>())
            / (self.trust + self.results.len() as f32)
    }

    /// The standard error of the gap between two candidates that have been through the same worlds.
    fn doubt(&self, other: &Self) -> f32 {
        let gaps = || self.results.iter().zip(&other.results).map(|(a, b)| a - b);
        let count = gaps().len() as f32;
        let mean = gaps().sum::<f32>() / count;
        let squares = gaps().map(|gap| (gap - mean) * (gap - mean)).sum::<f32>();
        libm::sqrtf((squares + 0.01) / count / (count + self.trust))
    }
}

/// The best plan, and the best with or without each action, as far as they come within `margin` of the best.
pub(super) fn candidates<'a>(
    mind: &mut Mind<'a>,
    network: &Network,
    battle: &Battle<'a>,
    (patience, margin, most): (u32, f32, usize),
    chance: &mut impl Chance,
) -> Vec<Candidate> {
    let trust = mind.knobs[7];
    let (mut judge, tree) = mind.convene(network, (battle, battle.actor), chance);
    tree.search(&mut judge, battle, patience);
    let best = tree.value(tree.best());
    let floor = best - margin * (0.2 + 3.2 * best * (1.0 - best));
    let (mut found, mut ends) = (Vec::new(), Vec::new());
    let (mut in_any, mut in_all) = (Vec::<(Action, Slot)>::new(), Vec::new());
    for index in
        tree.ranking().into_iter().take_while(|&index| tree.value(index) >= floor).take(300)
    {
        let mut line = Vec::new();
        tree.line(&mut judge, index, &mut line);
        // The same words are another move when another Pokémon is Active.
        let mut sketch = Sketch::new(battle);
        let mut moves = Vec::new();
        for &action in &line {
            let is_active_bound = is_final(action) || matches!(action, Action::Attach(_));
            let active = sketch.battle.pokemon[battle.actor.active()].card;
            moves.push((action, if is_active_bound { active } else { Slot::NONE }));
            if game_core::Game::check(&sketch.battle, action).is_ok() {
                judge.imagine(&mut sketch, action);
            }
        }
        if moves.iter().all(|made| in_any.contains(made))
            && in_all.iter().all(|made| moves.contains(made))
        {
            continue;
        }
        if in_any.is_empty() {
            in_all.clone_from(&moves);
        }
        in_all.retain(|made| moves.contains(made));
        in_any.extend(moves);

        cut_at_surprise(&mut judge, battle, &mut line);
        let mut sketch = Sketch::new(battle);
        line[..line.len() - 1].iter().for_each(|&action| _ = judge.imagine(&mut sketch, action));
        let end = (sketch.key(), line.last().copied());
        if !ends.contains(&end) {
            ends.push(end);
            found.push(Candidate { trust, ..Candidate::new(line, tree.value(index)) });
        }
        if found.len() == most {
            break;
        }
    }
    found
}

/// What a line comes to in one world: the mean of the judgements after each of the next few turns.
fn play_on<'a>(
    mind: &mut Mind<'a>,
    network: &Network,
    world: &Battle<'a>,
    line: &[Action],
    seed: Seed,
    turns: u64,
) -> f32 {
    let (mut battle, viewer): (_, Side) = (*world, world.actor);
    let mut luck = Luck::new(seed);
    luck.follow(&mut battle, line);
    mind.finish_turn(network, &mut battle, mind.knobs[8] as u32, &mut luck);
    let (mut total, mut weights, mut weight) = (0.0, 0.0, 1.0);
    for turn in 0..turns {
        // A fresh stream gives every line the same draws and coins in this turn.
        luck = Luck::new(seed.game(turn));
        luck.follow(&mut battle, &[Action::End]);
        mind.finish_turn(network, &mut battle, mind.knobs[9] as u32, &mut luck);
        let (mut judge, _) = mind.convene(network, (&battle, viewer), &mut luck.thought);
        total += weight * judge.value(&Sketch::new(&battle));
        weights += weight;
        weight *= mind.knobs[10];
    }
    total / weights
}

/// Plays the candidates on in the same worlds, and sorts them, the best first. Those that fall behind drop out,
/// unless `wants_all`; the race ends when one is left or the budget is spent.
pub(super) fn race<'a>(
    mind: &mut Mind<'a>,
    network: &Network,
    (view, prior): (&View<'a>, &Prior<'a>),
    candidates: &mut [Candidate],
    (budget, wants_all): (Budget, bool),
    chance: &mut impl Chance,
) {
    let k = mind.knobs;
    let deadline = mind.work() + u64::from(budget.scale(k[2] as u32));
    let (mut running, mut worlds) = (candidates.len(), 0);
    while (running > 1 || wants_all) && mind.work() < deadline && worlds < budget.scale(200) {
        let world = Battle::sample(view, prior, chance);
        let seed = Seed::new(chance.below(u32::MAX).into());
        for candidate in &mut candidates[..running] {
            candidate.results.push(play_on(
                mind,
                network,
                &world,
                &candidate.line,
                seed,
                k[3] as u64,
            ));
        }
        worlds += 1;
        candidates[..running].sort_by(|a, b| b.value().total_cmp(&a.value()));
        for index in (1..running).rev().filter(|_| !wants_all && worlds >= 2) {
            let (leader, rival) = (&candidates[0], &candidates[index]);
            if leader.value() - rival.value() + k[12] > k[11] * leader.doubt(rival) {
                candidates[index..running].rotate_left(1);
                running -= 1;
            }
        }
    }
}
