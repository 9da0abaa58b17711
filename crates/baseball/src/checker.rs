//! Plays every secret through a strategy. It uses the game alone and nothing of the solver.

use alloc::vec::Vec;

use crate::{ActionError, Baseball, Code, Rules, StrategyTree};

/// How a strategy does against every secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    found: Vec<u32>,
}

impl Report {
    /// How many secrets are found by the first guess, by the second, and so on.
    pub fn found_by_attempt(&self) -> &[u32] {
        &self.found
    }

    /// How many secrets there are.
    pub fn secrets(&self) -> u32 {
        self.found.iter().sum()
    }

    /// The guesses added up over all secrets, the winning ones included.
    pub fn total(&self) -> u64 {
        (1..).zip(&self.found).map(|(attempts, &secrets)| attempts * u64::from(secrets)).sum()
    }

    /// The guesses that a secret takes on average.
    pub fn mean(&self) -> f64 {
        self.total() as f64 / f64::from(self.secrets())
    }

    /// The most guesses that any secret takes.
    pub fn worst(&self) -> u32 {
        self.found.len() as u32
    }
}

/// A secret that a strategy does not find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CheckError {
    /// The strategy has no next guess.
    #[error("the strategy gives up before it finds {0}")]
    GivesUp(Code),
    /// The game refuses a guess: it breaks the rules, or the attempts have run out.
    #[error("on the way to {secret} the guess {guess} is refused: {cause}")]
    Refused {
        /// The secret.
        secret: Code,
        /// The guess.
        guess: Code,
        /// What the game said of it.
        cause: ActionError,
    },
}

/// Plays a real game against every secret, guessing as `tree` says.
pub fn check(rules: Rules, tree: &StrategyTree) -> Result<Report, CheckError> {
    let mut found = Vec::new();
    for secret in rules.codes() {
        let attempts = attempts_to_find(rules, secret, tree)?;
        found.resize(found.len().max(attempts), 0);
        found[attempts - 1] += 1;
    }
    Ok(Report { found })
}

fn attempts_to_find(
    rules: Rules,
    secret: Code,
    mut tree: &StrategyTree,
) -> Result<usize, CheckError> {
    let mut game = Baseball::with_secret(rules, secret).expect("the rules allow their own codes");
    loop {
        let guess = tree.guess;
        let answer =
            game.play(guess).map_err(|cause| CheckError::Refused { secret, guess, cause })?;
        if game.is_won() {
            return Ok(game.attempts() as usize);
        }
        tree = tree.after(answer).ok_or(CheckError::GivesUp(secret))?;
    }
}
