use alloc::vec::Vec;

use game_core::{Game, NoChance};

use crate::{ActionError, Move, Position, Puzzle, SolveError, State};

/// A puzzle being played.
///
/// ```
/// use hanoi::{Hanoi, ActionError, Peg, Puzzle};
///
/// let mut game = Hanoi::new(Puzzle::classic(2)?);
/// assert_eq!(game.play("BC".parse()?), Err(ActionError::EmptyPeg(Peg::B)));
/// game.play("AC".parse()?)?;
/// game.undo();
/// while let Some(step) = game.hint()? {
///     game.play(step)?;
/// }
/// assert!(game.is_over());
/// assert_eq!(game.move_count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hanoi {
    puzzle: Puzzle,
    state: State,
    moves: Vec<Move>,
}

impl Hanoi {
    /// Starts `puzzle`.
    pub const fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, state: State::new(puzzle), moves: Vec::new() }
    }

    /// The puzzle that is being played.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the discs lie now.
    pub const fn position(&self) -> &Position {
        self.state.position()
    }

    /// The game without its history, for bots.
    pub const fn state(&self) -> State {
        self.state
    }

    /// The moves made and not taken back.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many moves have been made and not taken back.
    pub fn move_count(&self) -> u64 {
        self.state.move_count()
    }

    /// Whether every disc is where the goal has it.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.state.is_over()
    }

    /// The legal moves in alphabetical order: none once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.state.legal_moves()
    }

    /// Makes a move. A refused move changes nothing.
    #[inline]
    pub fn play(&mut self, step: Move) -> Result<(), ActionError> {
        self.state.apply(step, &mut NoChance, &mut ())?;
        self.moves.push(step);
        Ok(())
    }

    /// Takes back the latest move and returns it, also where the movement has no way back.
    #[inline]
    pub fn undo(&mut self) -> Option<Move> {
        self.moves.pop().inspect(|&step| self.state.retreat(step))
    }

    /// The puzzle of getting from here to the goal.
    pub const fn remaining(&self) -> Puzzle {
        self.state.remaining()
    }

    /// The first move of a shortest way from here to the goal, or `None` once the game is over.
    ///
    /// # Errors
    ///
    /// When no way is proved shortest, which happens only on four or more pegs with many discs. Solving
    /// [`remaining`](Self::remaining) then gives the best way known.
    pub fn hint(&self) -> Result<Option<Move>, SolveError> {
        let solution = self.remaining().solve()?;
        solution.proof().ok_or(SolveError::Unproven { length: solution.length() })?;
        Ok(solution.nth_move(0))
    }
}

impl Default for Hanoi {
    fn default() -> Self {
        Self::new(Puzzle::default())
    }
}
