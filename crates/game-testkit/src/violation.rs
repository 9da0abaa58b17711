use std::fmt;

use game_core::{Seat, Seed, Setup, Table};

/// A law that a game broke. Actions are given in notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message is the variant's documentation")]
pub enum Law {
    #[error("there must be a legal action exactly until the game is over")]
    ActionsUntilOver,
    #[error("`legal_actions` must replace what the list held")]
    ListReplaced,
    #[error("{0} is listed twice")]
    ListedOnce(String),
    #[error("`check` and `legal_actions` disagree about {0}")]
    CheckAgrees(String),
    #[error("`random_action` must pick as a draw from `legal_actions` would")]
    RandomActionAgrees,
    #[error("refusing {0} changed the game, drew from chance or reported an event")]
    RefusalChangesNothing(String),
    #[error("the same seed and actions gave another game")]
    SameSeedSameGame,
    #[error("{0} does not read back as itself")]
    NotationRoundTrips(String),
    #[error("the record does not come back the same: {0}")]
    RecordRoundTrips(String),
    #[error("a world sampled from the view of {0} gives another view")]
    SampleKeepsView(Seat),
    #[error("the view of {0} depends on what is hidden from it")]
    ViewKeepsSecrets(Seat),
    #[error("the turn or the legal actions of {0} depend on what is hidden from it")]
    ActionsKeepSecrets(Seat),
    #[error("the events that {0} sees after {1} depend on what is hidden from it")]
    EventsKeepSecrets(Seat, String),
    #[error("the exchange never changed a game, so it tested nothing")]
    ExchangeChangesSomething,
    #[error("the moves allocated {0} times")]
    NoAllocation(u64),
}

/// A broken [`Law`], and how to get to the position where it broke.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{law} (seed {seed}, after [{}])", actions.join(", "))]
pub struct Violation {
    /// What went wrong.
    pub law: Law,
    /// The game's seed.
    pub seed: Seed,
    /// The actions that lead to the position, in notation.
    pub actions: Vec<String>,
}

impl Violation {
    pub(crate) fn at<S: Setup>(table: &Table<'_, S>, law: Law) -> Self {
        Self {
            law,
            seed: table.seed(),
            actions: table.actions().iter().map(ToString::to_string).collect(),
        }
    }
}

/// A failing test prints its error with `Debug`, so that is the readable form too.
impl fmt::Debug for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
