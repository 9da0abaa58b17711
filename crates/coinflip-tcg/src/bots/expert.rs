//! Choosing among the best plans by playing each on, through the opponent's reply, in many possible worlds.

use alloc::vec::Vec;

use game_bots::Budget;
use game_core::{Chance, Game, Observe, Seed};

use super::judge::Judge;
use super::line::{commit, is_final};
use super::mind::{Luck, Mind};
use super::sketch::Sketch;
use crate::battle::Battle;
use crate::matchup::{Cards, Slot};
use crate::{Action, Kind, Prior, View};

/// How many worlds the planner's own opinion of a line counts for.
const TRUST: f32 = 4.0;
/// A gap between two lines that is not worth more worlds.
const INDIFFERENCE: f32 = 0.003;
/// The planner's patience in the rest of the turn that a line begins, and in the turns after it.
const PATIENCE: [u32; 2] = [2, 1];
/// The most positions of a search that are looked through for candidates.
const MAX_RANKED: usize = 300;

/// How hard one decision is thought about.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The planner's patience in finding candidates.
    patience: u32,
    /// How far behind the best a candidate may start, in an even battle.
    pub(super) margin: f32,
    pub(super) most_lines: usize,
    /// The turns that are played on after this one.
    turns: u64,
    /// The standard errors by which a candidate must trail to drop out.
    pub(super) caution: f32,
    /// The positions that a race may judge.
    pub(super) work: u64,
    /// The actions that the search for a certain win may try.
    pub(super) proof: u32,
}

impl Effort {
    pub(super) fn new(budget: Budget) -> Self {
        let multiple = budget.scale(100) as f32 / 100.0;
        let tenfolds = libm::log10f(multiple);
        Self {
            patience: (35.0 * libm::sqrtf(multiple)) as u32,
            margin: 0.09 + 0.03 * tenfolds,
            most_lines: (6.0 + 2.0 * tenfolds) as usize,
            turns: if multiple < 3.0 { 2 } else { 4 },
            caution: 1.6 + 0.4 * tenfolds,
            work: budget.scale(8000).into(),
            proof: budget.scale(40_000),
        }
    }
}

/// A way to play on, and what it has come to in each world so far.
pub(super) struct Candidate {
    pub(super) line: Vec<Action>,
    /// What the planner made of it.
    guess: f32,
    results: Vec<f32>,
    total: f32,
}

impl Candidate {
    pub(super) fn new(line: Vec<Action>, guess: f32) -> Self {
        Self { line, guess, results: Vec::new(), total: 0.0 }
    }

    /// Its chance of winning.
    pub(super) fn value(&self) -> f32 {
        (TRUST * self.guess + self.total) / (TRUST + self.results.len() as f32)
    }

    /// The standard error of the gap between two candidates that have been through the same worlds.
    fn doubt(&self, other: &Self) -> f32 {
        let count = self.results.len() as f32;
        let mean = (self.total - other.total) / count;
        let gaps = self.results.iter().zip(&other.results).map(|(a, b)| a - b - mean);
        // A few worlds that happen to agree prove little.
        let squares = 0.01 + gaps.map(|gap| gap * gap).sum::<f32>();
        libm::sqrtf(squares / count / (count + TRUST))
    }
}

/// The best plan, and the best with or without each move, as far as they come near the best. There is at least one.
pub(super) fn candidates<'a>(
    mind: &mut Mind<'_, 'a>,
    battle: &Battle<'a>,
    effort: Effort,
    chance: &mut impl Chance,
) -> Vec<Candidate> {
    let (mut judge, tree) = mind.convene(battle, battle.actor, chance);
    tree.search(&mut judge, battle, effort.patience);
    let best = tree.value(tree.best());
    // All gaps shrink as a battle becomes one-sided.
    let floor = best - effort.margin * (0.2 + 3.2 * (best * (1.0 - best)).max(0.0));
    let (mut found, mut ends) = (Vec::new(), Vec::new());
    let (mut in_any, mut in_all) = (Vec::new(), Vec::new());
    for index in
        tree.ranking().into_iter().take_while(|&index| tree.value(index) >= floor).take(MAX_RANKED)
    {
        let mut line = Vec::new();
        tree.line(&mut judge, index, &mut line);
        let moves = moves(&judge, battle, &line);
        if found.is_empty() {
            in_all.clone_from(&moves);
        } else if moves.iter().all(|made| in_any.contains(made))
            && in_all.iter().all(|made| moves.contains(made))
        {
            continue;
        }
        in_all.retain(|made| moves.contains(made));
        in_any.extend(moves);

        commit(&mut judge, battle, &mut line);
        let mut sketch = Sketch::new(battle);
        line[..line.len() - 1].iter().for_each(|&action| _ = judge.imagine(&mut sketch, action));
        let end = (sketch.key(), line.last().copied());
        if !ends.contains(&end) {
            ends.push(end);
            found.push(Candidate::new(line, tree.value(index)));
        }
        if found.len() == effort.most_lines {
            break;
        }
    }
    found
}

/// A line's actions, each with the Active Pokémon if another one would make it a different move.
fn moves(judge: &Judge<'_>, battle: &Battle<'_>, line: &[Action]) -> Vec<(Action, Slot)> {
    let mut sketch = Sketch::new(battle);
    let with_active = |&action: &Action| {
        let active = sketch.battle.pokemon[battle.actor.active()].card;
        if !is_final(action) && sketch.battle.check(action).is_ok() {
            judge.imagine(&mut sketch, action);
        }
        let is_bound = is_final(action) || matches!(action, Action::Attach(_));
        (action, if is_bound { active } else { Slot::NONE })
    };
    line.iter().map(with_active).collect()
}

/// Samples a world, preferring those in which the opponent holds few cards that it would have played already.
pub(super) fn likely_world<'a>(
    mind: &mut Mind<'_, 'a>,
    view: &View<'a>,
    prior: &Prior<'a>,
    chance: &mut impl Chance,
) -> Battle<'a> {
    const TRIES: u32 = 12;
    let mut world = Battle::sample(view, prior, chance);
    let opponent = !world.actor;
    for _ in 0..TRIES * u32::from(world.turn > 1) {
        let (book, tables) = (mind.book(world.matchup), world.tables());
        let held = world.hands[opponent] & world.hidden(opponent);
        let team = world.in_play(opponent.places());
        let evolutions =
            team.iter().fold(Cards::NONE, |cards, place| cards | world.top(place).evolutions);
        let eager = (held - tables.kind(Kind::Pokemon))
            .filter(|slot| book.card(slot).only_brings_cards())
            | tables.benchable().when(world.free_bench(opponent).any())
            | evolutions.when(world.turn > 3);
        if (held & eager).iter().all(|_| chance.below(3) == 0) {
            break;
        }
        world = Battle::sample(view, prior, chance);
    }
    world
}

/// What a line comes to in one world: the judgements after the next few turns, each counting double the one before.
fn play_on<'a>(
    mind: &mut Mind<'_, 'a>,
    world: &Battle<'a>,
    line: &[Action],
    seed: Seed,
    turns: u64,
) -> f32 {
    let (mut battle, mut luck) = (*world, Luck::new(seed));
    luck.follow(&mut battle, line);
    mind.finish_turn(&mut battle, PATIENCE[0], &mut luck);
    let (mut total, mut weight) = (0.0, 1.0);
    for turn in 0..turns {
        // A fresh stream gives every line the same draws and coins in this turn.
        luck = Luck::new(seed.game(turn));
        luck.follow(&mut battle, &[Action::End]);
        mind.finish_turn(&mut battle, PATIENCE[1], &mut luck);
        let (mut judge, _) = mind.convene(&battle, world.actor, &mut luck.thought);
        total += weight * judge.value(&Sketch::new(&battle));
        weight *= 2.0;
    }
    total / (weight - 1.0)
}

/// Plays the candidates on in the same worlds, and sorts them, the best first. Those that fall behind drop out; the
/// race ends when fewer than `fewest` are left or its work is done.
pub(super) fn race<'a>(
    mind: &mut Mind<'_, 'a>,
    (view, prior): (&View<'a>, &Prior<'a>),
    candidates: &mut [Candidate],
    (effort, fewest): (Effort, usize),
    chance: &mut impl Chance,
) {
    // A world in which the battle ends at once takes no judging, so worlds count as work too.
    const WORK_PER_WORLD: u64 = 20;
    let (start, mut running, mut worlds) = (mind.work(), candidates.len(), 0);
    while running >= fewest && mind.work() - start + WORK_PER_WORLD * worlds < effort.work {
        let world = likely_world(mind, view, prior, chance);
        let seed = Seed::new(chance.below(u32::MAX).into());
        for candidate in &mut candidates[..running] {
            let result = play_on(mind, &world, &candidate.line, seed, effort.turns);
            candidate.results.push(result);
            candidate.total += result;
        }
        worlds += 1;
        candidates[..running].sort_by(|a, b| b.value().total_cmp(&a.value()));
        for index in (1..running).rev().filter(|_| worlds >= 2) {
            let (leader, rival) = (&candidates[0], &candidates[index]);
            if leader.value() - rival.value() + INDIFFERENCE > effort.caution * leader.doubt(rival)
            {
                candidates[index..running].rotate_left(1);
                running -= 1;
            }
        }
    }
}
