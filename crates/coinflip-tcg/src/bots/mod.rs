//! Computer players, and advice for people. They see only a [`View`], and know cards only by their definitions.
//!
//! ```
//! use coinflip_tcg::bots::{Computer, Level};
//! use coinflip_tcg::{Matchup, Pool, Prior, Rules, Seed, Starter};
//! use game_bots::{Match, Seating};
//!
//! let deck = Starter::ALL[0].deck(&Pool::builtin())?;
//! let matchup = Matchup::new(deck.clone(), deck, Rules::VERSUS);
//! let prior = Prior::Known(&matchup);
//! let mut bots = [Level::Normal, Level::Random].map(Computer::new);
//! let tally = Match::new(&matchup, &prior, Seed::new(1), Seating::Duplicate).play(&mut bots, 0..20)?;
//! assert!(tally.score(0).mean > 0.7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod book;
mod camp;
mod certain;
mod descent;
mod expert;
mod features;
mod judge;
mod learn;
mod line;
mod mind;
mod network;
mod novice;
mod planner;
mod prospect;
mod sketch;
mod story;
mod traits;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use game_bots::{Bot, BotError, Turn};
pub use game_bots::{Budget, Level};
use game_core::{BotChance, Chance, Observe};

pub use self::advice::{Advice, advise};
use self::certain::Prover;
use self::expert::Effort;
pub use self::learn::Learner;
use self::mind::Mind;
pub use self::network::Network;
use self::sketch::{Coins, Dice, Sketch};
pub use self::story::Reason;
use crate::{Action, Battle, Prior, View};

/// The planner's patience at `normal`.
const NORMAL_PATIENCE: u32 = 5;

/// A built-in player of any [`Level`]. It remembers its plan for the turn, so give each seat its own.
pub struct Computer<'a> {
    level: Level,
    mind: Box<Mind<'a, 'a>>,
    prover: Prover,
    /// What the plan expects to see, and what it does then.
    plan: Vec<(View<'a>, Action)>,
}

impl<'a> Computer<'a> {
    /// A player of this level.
    pub fn new(level: Level) -> Self {
        Self::with_network(level, Network::builtin())
    }

    /// A player that judges positions with another network.
    pub fn with_network(level: Level, network: &'a Network) -> Self {
        Self { level, mind: Box::new(Mind::new(network)), prover: Prover::new(), plan: Vec::new() }
    }

    /// Its action; `None` unless the seat whose view it is must act.
    pub fn action(
        &mut self,
        view: &View<'a>,
        prior: &Prior<'a>,
        chance: &mut BotChance,
    ) -> Option<Action> {
        if let Some(step) = self.plan.iter().position(|(expected, _)| expected == view) {
            return self.plan.drain(..=step).next_back().map(|(_, action)| action);
        }
        self.plan.clear();
        let legal = view.actions();
        if legal.len() < 2 || self.level == Level::Random {
            return chance.pick(&legal).copied();
        }
        let world = Battle::sample(view, prior, chance);
        let mut line = Vec::new();
        match self.level {
            Level::Expert(budget) => {
                line = self.think(view, prior, &world, Effort::new(budget), chance)
            }
            Level::Normal => self.mind.plan(&world, NORMAL_PATIENCE, chance, &mut line),
            _ => return novice::choose(&world, &self.mind.book(world.matchup), &legal),
        }
        let mut sketch = Sketch::new(&world);
        for pair in line.windows(2) {
            sketch.play(pair[0], Dice::new(chance, Coins::Random));
            self.plan.push((sketch.battle.view(view.seat()), pair[1]));
        }
        line.first().copied()
    }

    /// What `expert` does. Nothing is spent on a decision that is clear.
    fn think(
        &mut self,
        view: &View<'a>,
        prior: &Prior<'a>,
        world: &Battle<'a>,
        effort: Effort,
        chance: &mut BotChance,
    ) -> Vec<Action> {
        if let Some(line) = self.prover.line(world, effort.proof) {
            return line;
        }
        let (judge, _) = self.mind.convene(world, world.actor, chance);
        if let Some(action) = line::free_action(&judge, world, &world.actions()) {
            return Vec::from([action]);
        }
        let mut lines = expert::candidates(&mut self.mind, world, effort, chance);
        expert::race(&mut self.mind, (view, prior), &mut lines, (effort, 2), chance);
        lines.swap_remove(0).line
    }
}

impl<'a> Bot<Battle<'a>> for Computer<'a> {
    fn choose(
        &mut self,
        turn: &Turn<'_, Battle<'a>>,
        chance: &mut BotChance,
    ) -> Result<Action, BotError> {
        self.action(&turn.view(), turn.prior(), chance)
            .ok_or_else(|| BotError("it is not this seat's turn".into()))
    }

    fn start_game(&mut self, _: u64) {
        self.plan.clear();
    }

    fn is_random(&self) -> bool {
        self.level == Level::Random
    }
}

impl fmt::Debug for Computer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Computer").field(&self.level).finish()
    }
}
