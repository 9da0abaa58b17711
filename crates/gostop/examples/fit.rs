//! Fits the weights of [`Policy`] by self-play. The same arguments give the same weights.
//!
//! ```sh
//! cargo run --release -p gostop --example fit -- 2 > two_seats.in   # then move it to src/bots/weights/
//! ```
//!
//! Each round plays deals with the weights so far. At some decisions every action is played out with the same flips,
//! and one Gauss-Newton step moves the ratings towards the differences in points.

use std::env;

use gostop::bots::Policy;
use gostop::game_core::{BotChance, Game};
use gostop::{Chance, Deal, Phase, Rules, Seed, View};

const SEED: Seed = Seed::new(1);
const N: usize = Policy::WEIGHTS;
/// The deals of each round.
const ROUNDS: [u64; 10] =
    [1_000, 2_000, 3_000, 4_000, 6_000, 8_000, 12_000, 16_000, 24_000, 32_000];
/// How much of the evidence so far a new round keeps. It steadies the weights, but was gathered from weaker play.
const MEMORY: f64 = 0.7;
/// Holds back a weight that few decisions bear on.
const DAMPING: f64 = 30.0;
/// Weights are probed so many at a time, to skip those that a position does not use.
const BLOCK: usize = 8;

/// The normal equations of a least-squares step. Only the lower triangle is kept.
struct Equations {
    matrix: Vec<[f64; N]>,
    right: [f64; N],
}

impl Equations {
    fn add(&mut self, slopes: &[(usize, f64)], error: f64) {
        for (place, &(row, slope)) in slopes.iter().enumerate() {
            self.right[row] += slope * error;
            for &(column, other) in &slopes[..=place] {
                self.matrix[row][column] += slope * other;
            }
        }
    }

    fn start_round(&mut self) {
        self.matrix.as_flattened_mut().iter_mut().for_each(|entry| *entry *= MEMORY);
        self.right = [0.0; N];
    }

    /// By Cholesky's method.
    fn solve(&self) -> [f64; N] {
        let (mut lower, mut step) = (self.matrix.clone(), self.right);
        let dot =
            |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
        for row in 0..N {
            lower[row][row] += DAMPING;
            for column in 0..=row {
                let rest = lower[row][column] - dot(&lower[row][..column], &lower[column]);
                lower[row][column] =
                    if column == row { rest.sqrt() } else { rest / lower[column][column] };
            }
            step[row] = (step[row] - dot(&lower[row][..row], &step)) / lower[row][row];
        }
        for row in (0..N).rev() {
            let later: f64 = (row + 1..N).map(|below| lower[below][row] * step[below]).sum();
            step[row] = (step[row] - later) / lower[row][row];
        }
        step
    }
}

/// Only the differences between the actions of one decision matter.
fn centred(values: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let values: Vec<_> = values.into_iter().collect();
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    values.into_iter().map(|value| value - mean).collect()
}

fn ratings(policy: &Policy, view: &View) -> Vec<f64> {
    centred(policy.rate(view).into_iter().map(|(_, rating)| rating.into()))
}

/// How each action's rating moves with each weight that bears on it.
fn slopes(policy: &mut Policy, view: &View) -> Vec<Vec<(usize, f64)>> {
    const STEP: f32 = 1.0 / 16.0;
    let before = ratings(policy, view);
    let mut nudged = |weights: std::ops::Range<usize>| {
        let kept = policy.weights[weights.clone()].to_vec();
        policy.weights[weights.clone()].iter_mut().for_each(|weight| *weight += STEP);
        let after = ratings(policy, view);
        policy.weights[weights].copy_from_slice(&kept);
        (after != before).then_some(after)
    };
    let mut slopes = vec![Vec::new(); before.len()];
    for block in (0..N).step_by(BLOCK).map(|start| start..N.min(start + BLOCK)) {
        if nudged(block.clone()).is_none() {
            continue;
        }
        for weight in block {
            let Some(after) = nudged(weight..weight + 1) else { continue };
            for (slopes, (after, before)) in slopes.iter_mut().zip(after.iter().zip(&before)) {
                slopes.push((weight, (after - before) / f64::from(STEP)));
            }
        }
    }
    slopes
}

fn learn(policy: &mut Policy, deal: &Deal, view: &View, seed: Seed, equations: &mut Equations) {
    let actions = policy.rate(view);
    if actions.len() < 2 {
        return;
    }
    // Errors are capped, so that one freak payment does not outweigh a thousand decisions. A go lives by them more.
    let (playouts, cap) =
        if deal.board().phase() == Phase::GoOrStop { (32, 6.0) } else { (8, 2.5) };
    let unit = f64::from(policy.stakes(view)) * f64::from(playouts);
    let measured = centred(actions.into_iter().map(|(action, _)| {
        let end = |playout| policy.play_out(*deal, action, &mut seed.bot_chance(playout as usize));
        (0..playouts).map(|playout| end(playout).board().points(view.seat()) as f64).sum::<f64>()
            / unit
    }));
    let errors = measured.into_iter().zip(ratings(policy, view));
    for ((measured, rated), slopes) in errors.zip(slopes(policy, view)) {
        equations.add(&slopes, (measured - rated).clamp(-cap, cap));
    }
}

fn play(policy: &mut Policy, rules: &Rules, seed: Seed, equations: &mut Equations) {
    let chance: &mut BotChance = &mut seed.bot_chance(0);
    let mut deal = Deal::new(rules, chance);
    while let Some(seat) = deal.to_act() {
        let view = deal.view(seat);
        // Go or stop is rare and weighty, and the decisions after a go are met only if somebody tries one.
        let calls = deal.board().phase() == Phase::GoOrStop;
        if calls || chance.below(4) == 0 {
            learn(policy, &deal, &view, seed.game(deal.board().turns_played().into()), equations);
        }
        let explores = chance.below(if calls { 4 } else { 30 }) == 0;
        let action = if explores { view.actions().pick(chance) } else { policy.action(&view) };
        deal.advance(action.expect("the seat to act has an action"), chance, &mut ());
    }
}

fn main() -> Result<(), &'static str> {
    let tables = match env::args().nth(1).as_deref() {
        Some("2") => [Rules::MATGO; 2],
        Some("3") => [Rules::CLASSIC, Rules::GOSTOP3],
        _ => return Err("give the number of seats: 2 or 3"),
    };
    let mut policy = Policy::untrained();
    let mut equations = Equations { matrix: vec![[0.0; N]; N], right: [0.0; N] };
    for (round, deals) in (0..).zip(ROUNDS) {
        eprintln!("round {round}: {deals} deals");
        equations.start_round();
        for (number, rules) in (0..deals).zip(tables.iter().cycle()) {
            play(&mut policy, rules, SEED.game(round).game(number), &mut equations);
        }
        for (weight, step) in policy.weights.iter_mut().zip(equations.solve()) {
            *weight += step as f32;
        }
    }
    println!("// Written by the example `fit`.\n[");
    for line in policy.weights.chunks(12) {
        let weights: Vec<_> = line.iter().map(|weight| format!("{weight:.4},")).collect();
        println!("    {}", weights.join(" "));
    }
    println!("]");
    Ok(())
}
