use alloc::sync::Arc;

use super::book::Book;
use super::cost::{Depth, IMPOSSIBLE};
use super::job::{Budget, Job};
use super::scan::Scanner;
use crate::{Code, View};

/// The best next guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    /// The guess. It need not be a candidate.
    pub guess: Code,
    /// How many more guesses it takes on average, this one included, if a strategy for every candidate was found.
    pub expected_guesses: Option<f64>,
    /// Whether it is proven that no guess does better.
    pub proven: bool,
}

impl View {
    /// The guess that leaves the fewest guesses on average, found within milliseconds; `None` once the game is over.
    ///
    /// Under a limit on attempts it is the best of the guesses that are sure to win. If none is, the last two attempts
    /// take the best chance of winning, and earlier ones play as if there were no limit and count as unproven.
    ///
    /// ```
    /// use baseball::{Rules, View};
    ///
    /// let view = View::from_clues(Rules::default(), &["123=2S0B".parse()?, "456=0S0B".parse()?])?;
    /// let hint = view.hint().unwrap();
    /// assert!(hint.proven);
    /// assert_eq!(hint.expected_guesses, Some(21.0 / 9.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self) -> Option<Hint> {
        self.hint_within(Budget(if self.rules().length() < 5 { 4_000_000 } else { 40_000_000 }))
    }

    /// As [`hint`](Self::hint), on a budget of your choice.
    pub fn hint_within(&self, Budget(mut left): Budget) -> Option<Hint> {
        if self.is_over() {
            return None;
        }
        let book = Arc::new(Book::new(self.rules()));
        let secrets = book.select(self.sieve());
        let mut search = |depth| {
            let mut job = Job::new(&book, secrets.clone(), depth);
            loop {
                left = left.saturating_sub(job.run(Budget(left)));
                if left == 0 || job.is_finished() {
                    return job;
                }
            }
        };
        let set = book.set(&secrets, Depth::UNLIMITED);
        let mut job = search(Depth::new(self.attempts_left()));
        let may_lose = job.tree().is_none() && job.is_finished();
        if may_lose {
            let gamble = |id| Hint { guess: book.code(id), expected_guesses: None, proven: true };
            match self.attempts_left() {
                Some(1) => return secrets.first().copied().map(gamble),
                Some(2) => return Scanner::new(&book).last_but_one(set).map(gamble),
                _ => job = search(Depth::UNLIMITED),
            }
        }
        // Where all first guesses are alike, one is proven best long before its cost is known.
        let is_forced =
            self.clues().is_empty() && Scanner::new(&book).choices(set, IMPOSSIBLE).len() == 1;
        Some(Hint {
            guess: job.leading_guess()?,
            expected_guesses: job.tree().map(|_| f64::from(job.cost()) / secrets.len() as f64),
            proven: (job.is_finished() && !may_lose) || is_forced,
        })
    }
}
