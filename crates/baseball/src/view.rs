use alloc::vec::Vec;

use crate::{ActionError, Clue, Code, Conflict, Rules};

/// The most clues that [`View::from_clues`] takes.
pub const MAX_CLUES: usize = 1_000;

/// Room for the clues of any sensible game, so that a guess does not allocate.
const USUAL_CLUES: usize = 32;

/// What the guesser knows: the rules and the clues so far. At least one secret always fits them.
///
/// ```
/// use baseball::{Rules, View};
///
/// let view = View::from_clues(Rules::default(), &["123=2S0B".parse()?, "456=0S0B".parse()?])?;
/// assert_eq!(view.candidates().len(), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    rules: Rules,
    clues: Vec<Clue>,
}

/// Why clues do not make a [`View`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClueError {
    /// A guess could not have been made.
    #[error("clue {}: {cause}", index + 1)]
    Guess {
        /// The clue's place in the list, from 0.
        index: usize,
        /// What is wrong with its guess.
        cause: ActionError,
    },
    /// There are more than [`MAX_CLUES`].
    #[error("there are more than {MAX_CLUES} clues")]
    TooMany,
    /// No secret gives all the answers.
    #[error(transparent)]
    Conflict(#[from] Conflict),
}

impl View {
    /// What is known before the first guess.
    pub fn new(rules: Rules) -> Self {
        Self { rules, clues: Vec::with_capacity(USUAL_CLUES) }
    }

    /// What is known after `clues`, if some game could have gone that way.
    pub fn from_clues(rules: Rules, clues: &[Clue]) -> Result<Self, ClueError> {
        if clues.len() > MAX_CLUES {
            return Err(ClueError::TooMany);
        }
        let mut view = Self::new(rules);
        for (index, &clue) in clues.iter().enumerate() {
            view.check_guess(clue.guess).map_err(|cause| ClueError::Guess { index, cause })?;
            view.push(clue);
        }
        Conflict::find(rules, clues).map_or(Ok(view), |conflict| Err(conflict.into()))
    }

    /// Adds a clue. If it is refused, nothing changes.
    pub fn learn(&mut self, clue: Clue) -> Result<(), ClueError> {
        *self = Self::from_clues(self.rules, &[self.clues(), &[clue]].concat())?;
        Ok(())
    }

    /// Takes back the latest clue and returns it.
    pub fn undo(&mut self) -> Option<Clue> {
        self.clues.pop()
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The guesses and their answers, oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// How many guesses have been answered.
    #[inline]
    pub fn attempts(&self) -> u32 {
        self.clues.len() as u32
    }

    /// How many guesses may still be made, if there is a limit.
    #[inline]
    pub fn attempts_left(&self) -> Option<u32> {
        self.rules.max_attempts().map(|limit| limit.saturating_sub(self.attempts()))
    }

    /// Whether the secret has been found.
    #[inline]
    pub fn is_won(&self) -> bool {
        self.clues.last().is_some_and(|clue| clue.is_win())
    }

    /// Whether the secret has been found or the attempts have run out.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.is_won() || self.attempts_left() == Some(0)
    }

    /// The secrets that fit every clue, in ascending order.
    pub fn candidates(&self) -> Vec<Code> {
        let allows = self.sieve();
        self.rules.codes().filter(|&code| allows(code)).collect()
    }

    /// The test of whether a secret fits. It asks each clue once, however often a long game has repeated it.
    pub(crate) fn sieve(&self) -> impl Fn(Code) -> bool {
        let mut clues = self.clues.clone();
        clues.sort_unstable_by_key(|clue| clue.guess);
        clues.dedup();
        move |secret| clues.iter().all(|clue| clue.allows(secret))
    }

    #[inline]
    pub(crate) fn check_guess(&self, guess: Code) -> Result<(), ActionError> {
        if self.is_over() { Err(ActionError::GameOver) } else { self.rules.check(guess) }
    }

    /// Adds a clue that some candidate is known to allow.
    #[inline]
    pub(crate) fn push(&mut self, clue: Clue) {
        self.clues.push(clue);
    }
}
