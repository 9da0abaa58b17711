//! A search in a form that can be stored.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::cost::Cost;
use crate::{Answer, Clue, Code, MAX_TREE_DEPTH, Rules, StrategyTree};

/// What another run needs to take up a [`Solver`](crate::Solver)'s search.
///
/// It loses the table of solved sets and the work on each second guess that is still under way. Its strategies are checked when it is resumed; its record of
/// what has been ruled out cannot be, so a proof is as trustworthy as the checkpoint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Checkpoint {
    pub(super) rules: Rules,
    pub(super) jobs: Vec<(Clue, SavedJob)>,
}

/// The part of a [`Checkpoint`] that follows this first clue does not fit its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the saved search after {0} does not fit its rules")]
pub struct CheckpointError(pub Clue);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct SavedJob {
    pub lower_bound: Cost,
    /// How many guesses the current pass tries on each set; `None` for all.
    pub width: Option<u16>,
    /// The second guesses that the current pass is done with.
    pub tried: Vec<Code>,
    /// The best strategy so far, as [`pack`] writes it.
    pub strategy: Option<String>,
}

/// The guesses of `tree` alone, depth first. The answers between them follow from the secrets.
pub(super) fn pack(tree: &StrategyTree) -> String {
    tree.then.iter().fold(tree.guess.to_string(), |text, (_, tree)| text + " " + &pack(tree))
}

/// The strategy that `text` stands for and its cost, if it is one that finds all `secrets` after a first guess.
pub(super) fn unpack(text: &str, rules: Rules, secrets: &[Code]) -> Option<(Cost, StrategyTree)> {
    let attempts = rules.max_attempts().unwrap_or(u32::MAX).min(MAX_TREE_DEPTH as u32);
    let mut guesses = text.split_whitespace().map(|guess| rules.parse(guess).ok());
    grow(&mut guesses, secrets, attempts - 1).filter(|_| guesses.next().is_none())
}

fn grow(
    guesses: &mut impl Iterator<Item = Option<Code>>,
    secrets: &[Code],
    attempts_left: u32,
) -> Option<(Cost, StrategyTree)> {
    let (guess, attempts_left) = (guesses.next()??, attempts_left.checked_sub(1)?);
    let mut parts: BTreeMap<Answer, Vec<Code>> = BTreeMap::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        parts.entry(Answer::of(secret, guess)).or_default().push(secret);
    }
    let (mut total, mut then) = (secrets.len() as Cost, Vec::new());
    for (answer, part) in parts {
        let (cost, tree) = grow(guesses, &part, attempts_left)?;
        total += cost;
        then.push((answer, tree));
    }
    Some((total, StrategyTree { guess, then }))
}
