use alloc::string::ToString;
use alloc::vec::Vec;

use crate::{FORMAT, Game, Payoff, Random, Record, Seat, Seed, Setup, Sink};

/// A seeded game together with its history: it plays, takes back and records actions.
#[derive(Debug)]
pub struct Table<'a, S: Setup> {
    setup: &'a S,
    seed: Seed,
    game: S::Game<'a>,
    chance: Random,
    actions: Vec<S::Action>,
}

impl<'a, S: Setup> Table<'a, S> {
    /// Starts the game that `setup` and `seed` stand for.
    pub fn new(setup: &'a S, seed: Seed, events: &mut impl Sink<S::Event>) -> Self {
        let mut chance = seed.chance();
        let game = setup.start(&mut chance, events);
        Self { setup, seed, game, chance, actions: Vec::new() }
    }

    /// The game as it stands.
    pub fn game(&self) -> &S::Game<'a> {
        &self.game
    }

    /// The set-up that the game started from.
    pub fn setup(&self) -> &'a S {
        self.setup
    }

    /// The seed that the game started from.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The actions played so far.
    pub fn actions(&self) -> &[S::Action] {
        &self.actions
    }

    /// Plays `action` if it is legal; otherwise nothing changes.
    pub fn play(
        &mut self,
        action: S::Action,
        events: &mut impl Sink<S::Event>,
    ) -> Result<(), S::Error> {
        self.game.apply(action, &mut self.chance, events)?;
        self.actions.push(action);
        Ok(())
    }

    /// Takes back the latest action and returns it. Chance goes back too, so playing it again has the same result.
    pub fn undo(&mut self) -> Option<S::Action> {
        let undone = self.actions.pop()?;
        self.chance = self.seed.chance();
        self.game = self.setup.start(&mut self.chance, &mut ());
        for &action in &self.actions {
            self.game.advance(action, &mut self.chance, &mut ());
        }
        Some(undone)
    }

    /// Each seat's payoff, once the game is over.
    pub fn result(&self) -> Option<Vec<Payoff>> {
        let payoffs = Seat::all(self.game.seats()).map(|seat| self.game.payoff(seat));
        self.game.to_act().is_none().then(|| payoffs.collect())
    }

    /// The game so far, in a form that can be stored.
    pub fn record(&self) -> Record<S>
    where
        S: Clone,
    {
        self.record_with(self.setup.clone())
    }

    fn record_with<T>(&self, setup: T) -> Record<T> {
        Record {
            format: FORMAT,
            game: S::GAME.to_string(),
            setup,
            seed: self.seed,
            actions: self.actions.iter().map(ToString::to_string).collect(),
            result: self.result(),
        }
    }
}

impl<S: Setup> Clone for Table<'_, S> {
    fn clone(&self) -> Self {
        Self {
            game: self.game.clone(),
            chance: self.chance.clone(),
            actions: self.actions.clone(),
            ..*self
        }
    }
}

/// A table is written as its [`Record`].
#[cfg(feature = "serde")]
impl<S: Setup + serde::Serialize> serde::Serialize for Table<'_, S> {
    fn serialize<W: serde::Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        self.record_with(self.setup).serialize(serializer)
    }
}
