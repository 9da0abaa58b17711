//! Fitting a [`Network`] to the results of its own play.

use alloc::boxed::Box;
use alloc::vec::Vec;

use game_core::{BotChance, Chance, Game, Seat, Seed};

use super::descent::Descent;
use super::features::{Features, Input, Inputs};
use super::mind::{Luck, Mind};
use super::network::{Network, ROWS, WIDTH, chance_of};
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
const MEMORY: usize = 100_000;
const BATCH: usize = 512;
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
    descent: Descent,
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
        let mut random = |_| (chance.below(2001) as f32 - 1000.0) * 1e-4;
        let fresh = || Network([(); ROWS].map(|()| [(); WIDTH].map(&mut random)));
        let (network, descent) = (Box::new(start.cloned().unwrap_or_else(fresh)), Descent::new());
        Self { network, descent, lessons: Vec::new(), learnt: 0, owed: 0, chance, loss: 0.0 }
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

    /// Learns from a random batch.
    fn step(&mut self, rate: f32) {
        for _ in 0..BATCH {
            let lesson = &self.lessons[self.chance.below(self.lessons.len() as u32) as usize];
            let inputs = Inputs { all: &lesson.inputs, ends: lesson.ends };
            self.descent.add(&self.network, inputs, lesson.target);
        }
        self.descent.step(&mut self.network, rate);
    }
}
