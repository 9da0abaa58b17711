use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::{Payoff, Seed, Setup, Sink, Table};

/// The version of the [`Record`] format that this release writes.
pub const FORMAT: u32 = 1;

/// A stored game. It holds no state, only what is needed to play the game again, so it cannot smuggle in a position
/// that the rules would never reach.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Record<S> {
    /// The version of the format.
    pub format: u32,
    /// The game's name, [`Setup::GAME`].
    pub game: String,
    /// The rules, and any decks or starting position.
    pub setup: S,
    /// The seed of the table's chance.
    pub seed: Seed,
    /// The actions, in the game's notation.
    pub actions: Vec<String>,
    /// Each seat's payoff, if the game was finished.
    pub result: Option<Vec<Payoff>>,
}

/// Why a [`Record`] does not replay.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// The format's version is not one that this release reads.
    #[error("the record has format {0}, but this release reads format {FORMAT}")]
    Format(u32),
    /// The record is of another game.
    #[error("the record is of {found:?}, not of {expected:?}")]
    OtherGame {
        /// The game that the record names.
        found: String,
        /// The game that was asked for.
        expected: &'static str,
    },
    /// An action cannot be read, or is not legal when its turn comes.
    #[error("action {number} ({action:?}): {cause}")]
    Action {
        /// The action's place in the record, from 1.
        number: usize,
        /// The action as written.
        action: String,
        /// What the game said of it.
        cause: String,
    },
    /// The actions lead to another result than the one recorded.
    #[error("the actions do not lead to the recorded result")]
    Result,
}

impl<S: Setup> Record<S> {
    /// Plays the record through, checking every action and the result, and returns the table to play on from.
    pub fn replay(&self, events: &mut impl Sink<S::Event>) -> Result<Table<'_, S>, ReplayError> {
        if self.format != FORMAT {
            return Err(ReplayError::Format(self.format));
        }
        if self.game != S::GAME {
            return Err(ReplayError::OtherGame { found: self.game.clone(), expected: S::GAME });
        }
        let mut table = Table::new(&self.setup, self.seed, events);
        for (number, text) in (1..).zip(&self.actions) {
            let refuse = |cause| ReplayError::Action { number, action: text.clone(), cause };
            let action = text.parse::<S::Action>().map_err(|error| refuse(error.to_string()))?;
            table.play(action, events).map_err(|error| refuse(error.to_string()))?;
        }
        if table.result() == self.result { Ok(table) } else { Err(ReplayError::Result) }
    }
}
