//! Exact answers: who wins, how soon, and with which moves.

mod goals;
mod prover;
mod questions;
mod retrograde;
mod table;

use alloc::boxed::Box;

use self::questions::Questions;
use self::retrograde::Graph;
use crate::{CellSet, Outcome, TicTacToe};

/// What a [`Solver`] has found. Whatever is `Some` is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// How the game ends with best play.
    pub outcome: Option<Outcome>,
    /// The moves until the win, counting both sides', if the winner hurries and the loser delays. `None` for a draw.
    pub plies: Option<u32>,
    /// The moves that win soonest, or else that draw, or else that lose latest. Until the analysis is `proven`, they
    /// are the wins found so far, or else the moves not yet known to be worse than others.
    pub best: CellSet,
    /// Whether the outcome, the plies and the list of best moves are all final.
    pub proven: bool,
    /// How many positions the search has looked at.
    pub nodes: u64,
}

/// A search that can be run in slices. However its budget is sliced, it does the same work and gives the same answer.
///
/// ```
/// use tictactoe::{Mark, Outcome, Rules, Solver, TicTacToe};
///
/// let mut solver = Solver::new(&TicTacToe::new(Rules::new(4, 4, 3)?));
/// while !solver.is_finished() {
///     println!("{} positions so far", solver.run(100).nodes);
/// }
/// let analysis = solver.analysis();
/// assert_eq!((analysis.outcome, analysis.plies), (Some(Outcome::Win(Mark::X)), Some(5)));
/// # Ok::<(), tictactoe::RulesError>(())
/// ```
pub struct Solver {
    method: Box<dyn Method + Send + Sync>,
}

/// A way of solving one kind of game.
trait Method {
    /// Looks at no more than `budget` further positions.
    fn run(&mut self, budget: u64);
    fn is_finished(&self) -> bool;
    fn analysis(&self) -> Analysis;
}

impl Solver {
    /// The most positions of an infinite game, up to symmetry, that a solver keeps.
    pub const MAX_INFINITE_POSITIONS: usize = 2_000_000;

    /// Prepares to solve `game` as it stands. In infinite mode, the repetitions so far count.
    pub fn new(game: &TicTacToe) -> Self {
        let position = *game.position();
        let method: Box<dyn Method + Send + Sync> = match game.outcome() {
            Some(outcome) => Box::new(outcome),
            None if game.rules().vanish().is_some() => Box::new(Graph::new(game)),
            None if game.rules().size().area() <= 64 => Box::new(Questions::<1>::new(position)),
            None => Box::new(Questions::<4>::new(position)),
        };
        Self { method }
    }

    /// Goes on for at most `budget` more positions, and says what is known then.
    pub fn run(&mut self, budget: u64) -> Analysis {
        self.method.run(budget);
        self.analysis()
    }

    /// What is known now.
    pub fn analysis(&self) -> Analysis {
        self.method.analysis()
    }

    /// Whether running on would add nothing: all is proven, or an infinite game has reached
    /// [`MAX_INFINITE_POSITIONS`](Self::MAX_INFINITE_POSITIONS).
    pub fn is_finished(&self) -> bool {
        self.method.is_finished()
    }
}

impl core::fmt::Debug for Solver {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_tuple("Solver").field(&self.analysis()).finish()
    }
}

/// A game that is over is its own answer.
impl Method for Outcome {
    fn run(&mut self, _: u64) {}

    fn is_finished(&self) -> bool {
        true
    }

    fn analysis(&self) -> Analysis {
        let plies = self.winner().map(|_| 0);
        Analysis { outcome: Some(*self), plies, best: CellSet::default(), proven: true, nodes: 0 }
    }
}

impl TicTacToe {
    /// Solves the game as it stands, looking at no more than `budget` positions. A [`Solver`] can be resumed.
    ///
    /// ```
    /// use tictactoe::{Cell, Outcome, Position, TicTacToe};
    ///
    /// let game = TicTacToe::from("X../.../...".parse::<Position>()?);
    /// let analysis = game.solve(u64::MAX);
    /// assert_eq!(analysis.outcome, Some(Outcome::Draw));
    /// assert_eq!(analysis.best.iter().collect::<Vec<_>>(), [Cell::new(2, 2)?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, budget: u64) -> Analysis {
        Solver::new(self).run(budget)
    }

    /// A budget that [`solve`](Self::solve) spends in a fraction of a second on this board. The hard level uses it.
    pub fn quick_budget(&self) -> u64 {
        let rules = self.rules();
        match rules.vanish() {
            Some(_) => 1_000_000 / u64::from(rules.line()),
            // A position costs about as much as the cells of its lines.
            None => 100_000_000 / (150 + rules.lines().count() as u64 * u64::from(rules.line())),
        }
    }
}
