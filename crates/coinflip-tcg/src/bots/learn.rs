//! Fitting a [`Network`] to the results of its own play.

use alloc::boxed::Box;
use alloc::vec::Vec;

use game_core::{BotChance, Chance, Game, Seat, Seed};

use super::features::{Features, Input, Inputs};
use super::mind::{Luck, Mind};
use super::network::{GROUPS, NARROW, Network, WEIGHTS, WIDE, add_scaled, chance_of, dot};
use crate::battle::{Battle, Waiting};
use crate::place::Side;
use crate::{Action, Matchup};

/// How much of a position's target comes from beyond the next position: the λ of temporal-difference learning.
const FORESIGHT: f32 = 0.6;
/// The most by which the log-odds of a plan are blurred in play, so that near misses are tried too.
const BLUR: f32 = 0.08;
/// The planner's patience in play.
const PATIENCE: u32 = 2;
/// The latest positions, from which each batch is drawn.
const MEMORY: usize = 60_000;
const BATCH: usize = 256;
/// How many times a position is learnt from, on average.
const REPEATS: usize = 3;

/// A position, and how likely the side about to move turned out to be to win.
struct Lesson {
    inputs: Box<[Input]>,
    ends: [u16; 9],
    target: f32,
}

/// One battle of self-play.
struct Record {
    /// What each side saw between turns, with the network's word as its target, and who moved next.
    seen: [Vec<(Lesson, Side)>; 2],
    /// The first side's share of the win.
    result: f32,
}

impl Record {
    fn play<'a>(
        mind: &mut Mind<'_, 'a>,
        network: &Network,
        matchup: &'a Matchup,
        seed: Seed,
    ) -> Self {
        let mut luck = Luck::new(seed);
        let mut battle = matchup.start(&mut luck.table, &mut ());
        let (book, mut features, mut line) = (mind.book(matchup), Features::new(), Vec::new());
        let mut seen: [Vec<_>; 2] = Default::default();
        let mut note = |battle: &Battle<'_>, viewer: Side| {
            let mover = features.read(battle, &book, viewer, battle.hidden(!viewer));
            let inputs = features.inputs();
            let target = chance_of(network.pass(inputs).output);
            seen[viewer]
                .push((Lesson { inputs: inputs.all.into(), ends: inputs.ends, target }, mover));
        };
        while battle.waiting == Waiting::SetUp {
            mind.plan(&battle, PATIENCE, &mut luck.thought, &mut line);
            let ends = line.pop_if(|action| *action == Action::End);
            luck.follow(&mut battle, &line);
            if ends.is_some() {
                note(&battle, battle.actor);
                luck.follow(&mut battle, &[Action::End]);
            }
        }
        loop {
            mind.finish_turn(&mut battle, PATIENCE, &mut luck);
            if battle.is_over() {
                let result =
                    battle.winning_seat().map_or(0.5, |seat| f32::from(seat == Seat::FIRST));
                return Self { seen, result };
            }
            Side::BOTH.into_iter().for_each(|viewer| note(&battle, viewer));
            luck.follow(&mut battle, &[Action::End]);
        }
    }
}

/// Fits a [`Network`] by self-play. The same seed and the same calls give the same weights.
///
/// ```
/// use coinflip_tcg::bots::{Learner, Network};
/// use coinflip_tcg::{Matchup, Pool, Rules, Seed, Starter};
///
/// let pool = Pool::builtin();
/// let [first, second] = [0, 1].map(|index| Starter::ALL[index].deck(&pool).unwrap());
/// let matchup = Matchup::new(first, second, Rules::VERSUS);
///
/// let mut learner = Learner::new(Some(Network::builtin()), Seed::new(1));
/// learner.play(&matchup, 10, 1e-4);
/// assert_ne!(learner.network(), Network::builtin());
/// ```
pub struct Learner {
    network: Box<Network>,
    /// The running means of the gradient and of its square, for Adam.
    moments: Vec<(f32, f32)>,
    lessons: Vec<Lesson>,
    learnt: usize,
    owed: usize,
    chance: BotChance,
    loss: f32,
}

impl Learner {
    /// Starts from a network, or from random weights.
    pub fn new(start: Option<&Network>, seed: Seed) -> Self {
        let mut chance = seed.bot_chance(0);
        let mut random = |_| (chance.below(2001) as f32 - 1000.0) * 1.5e-4;
        let network =
            Box::new(start.cloned().unwrap_or_else(|| Network(core::array::from_fn(&mut random))));
        let moments = alloc::vec![(0.0, 1.0); WEIGHTS];
        Self { network, moments, lessons: Vec::new(), learnt: 0, owed: 0, chance, loss: 0.0 }
    }

    /// The network as it stands.
    pub fn network(&self) -> &Network {
        &self.network
    }

    /// The mean squared gap between what the network said of recent positions and how their battles ended.
    pub fn loss(&self) -> f32 {
        self.loss
    }

    /// Plays a few battles and then learns from them, in steps of size `rate`. Returns the first seat's wins, with half for a tie.
    pub fn play(&mut self, matchup: &Matchup, battles: u32, rate: f32) -> f32 {
        let mut mind = Mind::new(&self.network);
        mind.blur = BLUR;
        let play = |_| {
            Record::play(
                &mut mind,
                &self.network,
                matchup,
                Seed::new(self.chance.below(u32::MAX).into()),
            )
        };
        let records: Vec<_> = (0..battles).map(play).collect();
        let wins = records.iter().map(|record| record.result).sum();
        records.into_iter().for_each(|record| self.review(record));
        while self.owed >= BATCH {
            self.owed -= BATCH;
            self.step(rate);
        }
        wins
    }

    /// Gives each position its target: a blend of what was said of the later ones and of the result.
    fn review(&mut self, Record { seen, result }: Record) {
        for lessons in seen {
            let mut ahead = result;
            for (mut lesson, mover) in lessons.into_iter().rev() {
                let turned = |chance: f32| if mover == Side::First { chance } else { 1.0 - chance };
                let said = turned(lesson.target);
                self.loss += ((said - result) * (said - result) - self.loss) * 1e-5;
                lesson.target = turned(ahead);
                ahead = FORESIGHT * ahead + (1.0 - FORESIGHT) * said;
                self.keep(lesson);
            }
        }
    }

    fn keep(&mut self, lesson: Lesson) {
        match self.lessons.get_mut(self.learnt % MEMORY) {
            Some(oldest) => *oldest = lesson,
            None => self.lessons.push(lesson),
        }
        (self.learnt, self.owed) = (self.learnt + 1, self.owed + REPEATS);
    }

    /// One step of Adam against the cross-entropy of a random batch.
    fn step(&mut self, rate: f32) {
        let mut gradient = Network([0.0; WEIGHTS]);
        for _ in 0..BATCH {
            let lesson = &self.lessons[self.chance.below(self.lessons.len() as u32) as usize];
            add_gradient(&self.network, lesson, &mut gradient);
        }
        for ((weight, (mean, square)), slope) in
            self.network.0.iter_mut().zip(&mut self.moments).zip(gradient.0)
        {
            // The small constants keep unused weights away from subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-12;
            *square = 0.998 * *square + 0.002 * slope * slope + 1e-7;
            *weight -= rate * (*mean / libm::sqrtf(*square) + 0.01 * *weight);
        }
    }
}

fn add_gradient(network: &Network, lesson: &Lesson, gradient: &mut Network) {
    let inputs = Inputs { all: &lesson.inputs, ends: lesson.ends };
    let (pass, layers) = (network.pass(inputs), network.layers());
    let (pokemon_rows, rows) = gradient.rows_mut();
    let (group_rows, rows) = rows.split_at_mut(layers.groups.len());
    let (table_rows, output) = rows.split_at_mut(layers.table.len());

    let error = chance_of(pass.output) - lesson.target;
    add_scaled(&mut output[0], &pass.hidden, error);
    let hidden: [f32; WIDE] = core::array::from_fn(|unit| {
        f32::from(pass.hidden[unit] > 0.0) * error * layers.output[unit]
    });
    for &(number, value) in inputs.part(8) {
        add_scaled(&mut table_rows[usize::from(number)], &hidden, value);
    }
    let mut groups = [[0.0; NARROW]; 4];
    for (number, &value) in
        pass.groups.as_flattened().iter().enumerate().filter(|(_, value)| **value > 0.0)
    {
        add_scaled(&mut group_rows[number], &hidden, value);
        groups.as_flattened_mut()[number] = dot(&hidden, &layers.groups[number]);
    }
    for (index, group) in GROUPS.into_iter().enumerate() {
        let units = core::array::from_fn(|unit| {
            f32::from(pass.pokemon[index][unit] > 0.0) * groups[group][unit]
        });
        for &(number, value) in inputs.part(index) {
            add_scaled(&mut pokemon_rows[usize::from(number)], &units, value);
        }
    }
}
