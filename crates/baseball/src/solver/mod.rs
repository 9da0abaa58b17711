//! The strategy with the least total, and the best next guess.

mod book;
mod checkpoint;
mod cost;
mod grid;
mod hint;
mod job;
mod memo;
mod scan;
mod search;
mod split;
mod symmetry;

use alloc::sync::Arc;
use alloc::vec::Vec;

use self::book::Book;
pub use self::checkpoint::{Checkpoint, CheckpointError};
use self::cost::{Cost, Depth, IMPOSSIBLE};
pub use self::hint::Hint;
pub use self::job::{Budget, Job};
use self::scan::Scanner;
use self::split::Split;
use crate::{Answer, Clue, Code, Rules, StrategyTree};

/// Searches for the strategy that takes the fewest guesses in all, over every secret.
///
/// It keeps within the rules' limit on attempts, if they have one. It has a good strategy early, improves it for as
/// long as it runs, and is finished once that strategy is proven the best.
///
/// ```
/// use baseball::{Budget, Rules, Solver, check};
///
/// let rules = Rules::default();
/// let mut solver = Solver::new(rules);
/// while !solver.is_finished() {
///     solver.run(Budget(100_000));
/// }
/// let report = check(rules, &solver.tree().unwrap())?;
/// assert_eq!(report.total(), 2337);
/// # Ok::<(), baseball::CheckError>(())
/// ```
pub struct Solver {
    rules: Rules,
    secrets: Cost,
    /// The first guesses that differ in more than their labels, the most promising first.
    openings: Vec<Opening>,
}

/// How far a [`Solver`] has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// The total of the best strategy so far.
    pub total: Option<u32>,
    /// No strategy has a lower total. `None` once it is proven that none keeps within the limit on attempts.
    pub lower_bound: Option<u32>,
    /// A rough share of the proof that is done, from 0 to 1.
    pub proof_share: f64,
    /// The work done, in the unit of [`Budget`].
    pub steps: u64,
}

struct Opening {
    guess: Code,
    jobs: Vec<(Answer, Job)>,
}

impl Opening {
    fn sum(&self, secrets: Cost, cost: impl Fn(&Job) -> Cost) -> Cost {
        IMPOSSIBLE.min(secrets + self.jobs.iter().map(|(_, job)| cost(job)).sum::<Cost>())
    }
}

impl Solver {
    /// Prepares the search.
    pub fn new(rules: Rules) -> Self {
        let book = Arc::new(Book::new(rules));
        let (secrets, depth) = (book.select(|_| true), Depth::new(rules.max_attempts()));
        let set = book.set(&secrets, depth);
        let mut choices = Scanner::new(&book).choices(set, IMPOSSIBLE);
        choices.sort_unstable();
        let mut split = Split::default();
        let openings = choices.iter().map(|choice| {
            split.divide(&book, set, choice.guess);
            let jobs = split.parts(depth.after_guess());
            let jobs =
                jobs.map(|(answer, part)| (answer, Job::new(&book, part.ids.to_vec(), part.depth)));
            Opening { guess: book.code(choice.guess), jobs: jobs.collect() }
        });
        Self { rules, secrets: secrets.len() as Cost, openings: openings.collect() }
    }

    /// Takes up the search of a [`checkpoint`](Self::checkpoint).
    pub fn resume(checkpoint: &Checkpoint) -> Result<Self, CheckpointError> {
        let mut solver = Self::new(checkpoint.rules);
        for (clue, saved) in &checkpoint.jobs {
            let opening = solver.openings.iter_mut().find(|opening| opening.guess == clue.guess);
            let job = opening
                .and_then(|opening| opening.jobs.iter_mut().find(|job| job.0 == clue.answer));
            job.and_then(|(_, job)| job.take_up(saved)).ok_or(CheckpointError(*clue))?;
        }
        Ok(solver)
    }

    /// The search so far, in a form that can be stored.
    pub fn checkpoint(&self) -> Checkpoint {
        let jobs = self.openings.iter().flat_map(|&Opening { guess, ref jobs }| {
            jobs.iter().map(move |&(answer, ref job)| (Clue { guess, answer }, job.saved()))
        });
        Checkpoint { rules: self.rules, jobs: jobs.collect() }
    }

    /// The rules of the game that is being solved.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Works on one thread until it is finished or the budget is spent. Call it again to go on.
    pub fn run(&mut self, Budget(mut left): Budget) {
        while let Some(job) = self.jobs(1).pop() {
            left = left.saturating_sub(job.run(Budget(left)));
            if left == 0 {
                break;
            }
        }
    }

    /// The `count` most urgent jobs, to [run](Job::run) side by side; none once the solver is finished.
    pub fn jobs(&mut self, count: usize) -> Vec<&mut Job> {
        let (secrets, best) = (self.secrets, self.best_total());
        let mut jobs = Vec::new();
        for (rank, opening) in self.openings.iter_mut().enumerate() {
            let slack = best.saturating_sub(opening.sum(secrets, Job::lower));
            for (_, job) in &mut opening.jobs {
                job.tighten(job.lower() + slack);
                // Narrow passes come first, and the likeliest opening gets the widest. The others need only be
                // refuted, which is quickest when their small parts are settled before their large ones.
                let size = if rank == 0 { -(job.size() as isize) } else { job.size() as isize };
                let urgency = (job.width().0.saturating_mul(1 + 4 * rank), rank, size);
                jobs.extend((!job.is_finished()).then_some((urgency, job)));
            }
        }
        jobs.sort_by_key(|&(urgency, _)| urgency);
        jobs.into_iter().take(count).map(|(_, job)| job).collect()
    }

    /// Whether the best strategy is proven, or it is proven that none keeps within the limit on attempts.
    pub fn is_finished(&self) -> bool {
        self.lower_bound() >= self.best_total()
    }

    /// The best strategy so far.
    pub fn tree(&self) -> Option<StrategyTree> {
        let opening = self.best_opening()?;
        let then = opening.jobs.iter().map(|(answer, job)| Some((*answer, job.tree()?.clone())));
        let mut then: Vec<_> = then.collect::<Option<_>>()?;
        then.sort_unstable_by_key(|&(answer, _)| answer);
        Some(StrategyTree { guess: opening.guess, then })
    }

    /// How far the search has come.
    pub fn progress(&self) -> Progress {
        let jobs = || self.openings.iter().flat_map(|opening| &opening.jobs).map(|(_, job)| job);
        let weight = |job: &Job| job.size() as f64 * job.size() as f64;
        let done: f64 = jobs().map(|job| weight(job) * job.proof_share()).sum();
        let possible = |cost| (cost < IMPOSSIBLE).then_some(cost);
        Progress {
            total: possible(self.best_total()),
            lower_bound: possible(self.lower_bound()),
            proof_share: if self.is_finished() {
                1.0
            } else {
                done / jobs().map(weight).sum::<f64>()
            },
            steps: jobs().map(Job::steps).sum(),
        }
    }

    fn best_opening(&self) -> Option<&Opening> {
        self.openings.iter().min_by_key(|opening| opening.sum(self.secrets, Job::cost))
    }

    fn best_total(&self) -> Cost {
        self.least(Job::cost)
    }

    fn lower_bound(&self) -> Cost {
        self.least(Job::lower)
    }

    fn least(&self, cost: fn(&Job) -> Cost) -> Cost {
        self.openings
            .iter()
            .map(|opening| opening.sum(self.secrets, cost))
            .fold(IMPOSSIBLE, Cost::min)
    }
}
