#![doc = include_str!("../README.md")]

mod allocations;
mod rules;
mod views;
mod violation;

use game_core::{Game, Seed, Setup, Table};

pub use violation::{Law, Violation};

/// The laws of a game, checked on seeded random playthroughs of one set-up.
#[derive(Debug)]
pub struct Suite<'a, S: Setup> {
    setup: &'a S,
    games: u64,
    max_actions: usize,
    extra_actions: Vec<S::Action>,
}

impl<'a, S: Setup> Suite<'a, S> {
    /// A suite of 20 games of up to 300 actions.
    pub fn new(setup: &'a S) -> Self {
        Self { setup, games: 20, max_actions: 300, extra_actions: Vec::new() }
    }

    /// Sets the number of games.
    #[must_use]
    pub fn games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// Sets the number of actions after which an unfinished game is left.
    #[must_use]
    pub fn max_actions(self, max_actions: usize) -> Self {
        Self { max_actions, ..self }
    }

    /// Adds actions to try in every position. Each action that is played in any game is tried anyway, so these are
    /// the rare ones and those that are never legal.
    #[must_use]
    pub fn also_try(mut self, actions: impl IntoIterator<Item = S::Action>) -> Self {
        self.extra_actions.extend(actions);
        self
    }

    fn seeds(&self) -> impl Iterator<Item = Seed> {
        (0..self.games).map(|index| Seed::default().game(index))
    }

    /// Plays every game, showing `inspect` each position from the first to the last.
    fn each_position(
        &self,
        mut inspect: impl FnMut(&Table<'a, S>) -> Result<(), Law>,
    ) -> Result<(), Violation> {
        self.seeds().try_for_each(|seed| self.play(seed, &mut inspect).map(drop))
    }

    fn play(
        &self,
        seed: Seed,
        mut inspect: impl FnMut(&Table<'a, S>) -> Result<(), Law>,
    ) -> Result<Table<'a, S>, Violation> {
        let mut table = Table::new(self.setup, seed, &mut ());
        let (mut player, mut scratch) = (seed.bot_chance(0), Vec::new());
        loop {
            inspect(&table).map_err(|law| Violation::at(&table, law))?;
            if table.game().to_act().is_none() || table.actions().len() == self.max_actions {
                return Ok(table);
            }
            let Some(action) = table.game().random_action(&mut scratch, &mut player) else {
                return Err(Violation::at(&table, Law::ActionsUntilOver));
            };
            if table.play(action, &mut ()).is_err() {
                return Err(Violation::at(&table, Law::CheckAgrees(action.to_string())));
            }
        }
    }
}

fn legal_actions<G: Game>(game: &G) -> Vec<G::Action> {
    let mut legal = Vec::new();
    game.legal_actions(&mut legal);
    legal
}

fn require(holds: bool, law: impl FnOnce() -> Law) -> Result<(), Law> {
    if holds { Ok(()) } else { Err(law()) }
}
