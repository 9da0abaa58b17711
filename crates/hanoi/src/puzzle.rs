use game_core::Chance;

use crate::{Move, Peg, Position, PositionError, Rules, Solution, SolveError, Solver};

/// Rules, a start and a goal. The default is the classic puzzle with three discs.
///
/// ```
/// use hanoi::{Puzzle, Rules};
///
/// // The largest disc moves twice here. Moving it once would take seven moves.
/// let puzzle = Puzzle::new(Rules::default(), "BBA".parse()?, "AAB".parse()?)?;
/// assert_eq!(puzzle.solve()?.length(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "StoredPuzzle")
)]
pub struct Puzzle {
    rules: Rules,
    start: Position,
    goal: Position,
}

impl Puzzle {
    /// The puzzle of getting from `start` to `goal`.
    pub fn new(rules: Rules, start: Position, goal: Position) -> Result<Self, PositionError> {
        if start.discs() != goal.discs() {
            return Err(PositionError::Mismatch { start: start.discs(), goal: goal.discs() });
        }
        rules.check_position(&start)?;
        rules.check_position(&goal)?;
        Ok(Self { rules, start, goal })
    }

    /// The classic puzzle: a tower goes from A to C, on three pegs with free movement.
    pub fn classic(discs: usize) -> Result<Self, PositionError> {
        Self::tower(Rules::default(), discs)
    }

    /// A tower goes from the first peg to the last.
    pub fn tower(rules: Rules, discs: usize) -> Result<Self, PositionError> {
        Self::new(rules, Position::tower(discs, Peg::A)?, Position::tower(discs, rules.last_peg())?)
    }

    /// A random start and a different random goal.
    ///
    /// ```
    /// use hanoi::{Puzzle, Rules, Seed};
    ///
    /// let puzzle = Puzzle::random(Rules::default(), 5, &mut Seed::new(1).chance())?;
    /// assert_ne!(puzzle.start_position(), puzzle.goal_position());
    /// # Ok::<(), hanoi::PositionError>(())
    /// ```
    pub fn random(
        rules: Rules,
        discs: usize,
        chance: &mut impl Chance,
    ) -> Result<Self, PositionError> {
        let goal = Position::random(rules, discs, chance)?;
        Ok(Self { rules, start: goal, goal }.with_random_start(chance))
    }

    /// This puzzle from a random start that is not its goal.
    #[must_use]
    pub fn with_random_start(self, chance: &mut impl Chance) -> Self {
        Self { start: self.random_position_but(&self.goal, chance), ..self }
    }

    /// This puzzle with a random goal that is not its start.
    #[must_use]
    pub fn with_random_goal(self, chance: &mut impl Chance) -> Self {
        Self { goal: self.random_position_but(&self.start, chance), ..self }
    }

    /// Drawing again might never end under a scripted chance, so a draw of `taken` is changed by one move.
    fn random_position_but(&self, taken: &Position, chance: &mut impl Chance) -> Position {
        let mut position = Position::random(self.rules, self.discs(), chance)
            .expect("a puzzle has an allowed number of discs");
        if position == *taken
            && let Some(step) = self.rules.legal_moves(taken).next()
        {
            position.shift(step);
        }
        position
    }

    /// The rules.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the discs lie at first.
    pub const fn start_position(&self) -> &Position {
        &self.start
    }

    /// Where the discs must end.
    pub const fn goal_position(&self) -> &Position {
        &self.goal
    }

    /// How many discs there are.
    pub fn discs(&self) -> usize {
        self.start.discs()
    }

    /// The best solution that [`Solver::DEFAULT_BUDGET`] finds; [`Solution::proof`] says whether it is a shortest.
    ///
    /// On three pegs it always is, and finding it takes time linear in the discs. Use a [`Solver`] to choose the
    /// budget or to watch a search.
    ///
    /// # Errors
    ///
    /// Only under cyclic or adjacent movement on four or more pegs, when the search is too large.
    pub fn solve(&self) -> Result<Solution, SolveError> {
        let mut solver = Solver::new(self);
        solver.run(Solver::DEFAULT_BUDGET);
        solver.into_solution()
    }

    /// Makes this the puzzle that is left after `step`, without asking the rules.
    #[inline]
    pub(crate) fn shift_start(&mut self, step: Move) {
        self.start.shift(step);
    }
}

impl Default for Puzzle {
    fn default() -> Self {
        Self::classic(3).expect("three discs are allowed")
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
struct StoredPuzzle {
    rules: Rules,
    start: Position,
    goal: Position,
}

#[cfg(feature = "serde")]
impl TryFrom<StoredPuzzle> for Puzzle {
    type Error = PositionError;

    fn try_from(stored: StoredPuzzle) -> Result<Self, PositionError> {
        Self::new(stored.rules, stored.start, stored.goal)
    }
}
