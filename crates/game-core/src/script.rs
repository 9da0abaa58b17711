use alloc::collections::VecDeque;

use crate::Chance;

/// Chance that gives the outcomes you list, for tests.
///
/// A draw with one possible outcome takes nothing from the list.
///
/// ```
/// use game_core::{Chance, Script};
///
/// let mut chance = Script::coins([true, false]).then([4]);
/// assert!(chance.coin());
/// assert!(!chance.coin());
/// assert_eq!(chance.below(6), 4);
/// assert!(chance.is_spent());
/// ```
///
/// # Panics
///
/// A draw panics when the list is spent or its next outcome is out of range: the test has misjudged the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    outcomes: VecDeque<u32>,
}

impl Script {
    /// Answers each [`Chance::below`] with the next of `outcomes`.
    pub fn new(outcomes: impl IntoIterator<Item = u32>) -> Self {
        Self::default().then(outcomes)
    }

    /// Answers each [`Chance::coin`] with the next of `heads`.
    pub fn coins(heads: impl IntoIterator<Item = bool>) -> Self {
        Self::new(heads.into_iter().map(|heads| u32::from(!heads)))
    }

    /// Adds `outcomes` to the end of the list.
    #[must_use]
    pub fn then(mut self, outcomes: impl IntoIterator<Item = u32>) -> Self {
        self.outcomes.extend(outcomes);
        self
    }

    /// Whether every outcome has been used.
    pub fn is_spent(&self) -> bool {
        self.outcomes.is_empty()
    }
}

impl Chance for Script {
    #[track_caller]
    fn below(&mut self, n: u32) -> u32 {
        if n == 1 {
            return 0;
        }
        match self.outcomes.pop_front() {
            Some(outcome) if outcome < n => outcome,
            Some(outcome) => panic!("the script gives {outcome} for a draw below {n}"),
            None => panic!("the script has no outcome left for a draw below {n}"),
        }
    }
}
