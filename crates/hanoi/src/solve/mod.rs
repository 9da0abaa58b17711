//! Shortest solutions: planned where a theorem gives them, and searched for elsewhere.

mod graph;
mod moves;
mod plan;
mod search;
mod solution;
mod transfer;

pub use moves::Moves;
use search::Search;
pub use solution::{Proof, Solution};
use transfer::Transfer;

use crate::Puzzle;

/// Solves a puzzle in instalments. [`Puzzle::solve`] does the same in one call.
///
/// Three pegs, and towers under free movement, need no search, and the solver is finished from the start.
///
/// ```
/// use hanoi::{Movement, Puzzle, Rules, Solver};
///
/// let puzzle = Puzzle::tower(Rules::new(4, Movement::Adjacent)?, 6)?;
/// let mut solver = Solver::new(&puzzle);
/// while !solver.run(100) {
///     println!("at least {} moves", solver.progress().lower_bound);
/// }
/// assert_eq!(solver.into_solution()?.length(), 88);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    puzzle: Puzzle,
    best: Option<Solution>,
    search: Option<Search>,
    budget: u64,
    progress: Progress,
}

/// How far a [`Solver`]'s search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// How much budget it has used.
    pub spent: u64,
    /// How many positions it has reached.
    pub positions: u64,
    /// No solution has fewer moves than this.
    pub lower_bound: u128,
}

/// Why there is no solution to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// The puzzle needs a search, and has too many discs for one.
    #[error("these rules need a search, which takes at most {limit} discs, and {discs} must move")]
    TooManyDiscs {
        /// The largest disc that is out of place.
        discs: usize,
        /// The most that a search takes.
        limit: usize,
    },
    /// The search ran out of budget.
    #[error("no solution within a budget of {budget}: it takes at least {lower_bound} moves")]
    OutOfBudget {
        /// The budget that was given.
        budget: u64,
        /// No solution has fewer moves than this.
        lower_bound: u128,
    },
    /// A shortest solution was asked for, and the best one known has no proof.
    #[error("the best solution known has {length} moves, but is not proved shortest")]
    Unproven {
        /// The length of that solution.
        length: u128,
    },
}

impl Solver {
    /// The budget of [`Puzzle::solve`].
    ///
    /// It is enough for any two positions of 12 discs on four pegs with free movement: those make 4^9 blocks, each at
    /// most five moves across, so each end stores a block at most six times.
    pub const DEFAULT_BUDGET: u64 = 3_500_000;
    /// The most that one solver spends over all its runs.
    pub const MAX_BUDGET: u64 = 200_000_000;

    /// Prepares to solve `puzzle`, with all that is known without a search.
    pub fn new(puzzle: &Puzzle) -> Self {
        let discs = discs_to_move(puzzle);
        let (best, settled) = match plan::plan(puzzle) {
            Some(transfers) => {
                let tower = tower_height(puzzle, &transfers);
                let proof = proof(puzzle, tower);
                (Some(Solution::new(puzzle, transfers, proof)), tower.is_some() || proof.is_some())
            }
            None => (None, false),
        };
        let searchable = !settled && discs <= graph::max_discs(puzzle.rules());
        let search = searchable.then(|| Search::new(puzzle, discs));
        Self { puzzle: *puzzle, best, search, budget: 0, progress: Progress::default() }
    }

    /// Searches on with `budget` more, and returns whether the solver is finished: more budget would change nothing.
    ///
    /// A unit of budget stores one group of up to 64 positions, in 16 to 100 bytes.
    pub fn run(&mut self, budget: u64) -> bool {
        self.budget = self.budget.saturating_add(budget).min(Self::MAX_BUDGET);
        let Some(search) = &mut self.search else { return true };
        let path = search.run(self.budget);
        self.progress = Progress {
            spent: search.spent(),
            positions: search.positions(),
            lower_bound: search.lower_bound() as u128,
        };
        if let Some(path) = path {
            let transfers = path.into_iter().map(Transfer::single).collect();
            self.best = Some(Solution::new(&self.puzzle, transfers, Some(Proof::Search)));
            self.search = None;
        }
        self.search.is_none() || self.budget == Self::MAX_BUDGET
    }

    /// How far the search has come. It is all zeros if there has been none.
    pub const fn progress(&self) -> Progress {
        self.progress
    }

    /// The best solution so far. Under free movement or on three pegs there always is one.
    pub const fn best(&self) -> Option<&Solution> {
        self.best.as_ref()
    }

    /// The best solution so far, or why there is none.
    pub fn into_solution(self) -> Result<Solution, SolveError> {
        self.best.ok_or_else(|| match self.search {
            Some(search) => SolveError::OutOfBudget {
                budget: self.budget,
                lower_bound: search.lower_bound() as u128,
            },
            None => SolveError::TooManyDiscs {
                discs: discs_to_move(&self.puzzle),
                limit: graph::max_discs(self.puzzle.rules()),
            },
        })
    }
}

/// The size of the largest disc that is out of place. Larger ones are in nobody's way, so they never move.
fn discs_to_move(puzzle: &Puzzle) -> usize {
    let misplaced = puzzle.start_position().differences(puzzle.goal_position());
    (u64::BITS - misplaced.leading_zeros()) as usize
}

/// How many discs `plan` moves, if it is one tower with every peg to use: the case of Frame and Stewart.
fn tower_height(puzzle: &Puzzle, plan: &[Transfer]) -> Option<usize> {
    match plan {
        [] => Some(0),
        [tower] if tower.pegs.len() == puzzle.rules().pegs().len() => Some(tower.height.into()),
        _ => None,
    }
}

fn proof(puzzle: &Puzzle, tower: Option<usize>) -> Option<Proof> {
    match (puzzle.rules().pegs().len(), tower) {
        (3, _) => Some(Proof::ThreePegs),
        (4, Some(1..)) => Some(Proof::Bousch),
        (pegs, Some(height)) if height <= pegs * (pegs - 1) / 2 => Some(Proof::Counting),
        _ => None,
    }
}
