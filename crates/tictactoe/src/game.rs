use game_core::{Chance, Sink};
use hashbrown::HashMap;
use tinyvec::TinyVec;

use crate::position::Key;
use crate::{ActionError, Cell, CellSet, Event, Line, Mark, Outcome, Position, Rules};

/// A position that comes up this many times draws the game.
const DRAWING_VISITS: u8 = 3;

/// A game: a [`Position`] and the moves that led to it. It adds undo, and the draw by threefold repetition.
///
/// The default is the classic game.
///
/// ```
/// use tictactoe::{Cell, Mark, TicTacToe};
///
/// let mut game = TicTacToe::default();
/// for (row, column) in [(1, 1), (2, 1), (1, 2), (2, 2), (1, 3)] {
///     game.play(Cell::new(row, column)?)?;
/// }
/// assert_eq!(game.winner(), Some(Mark::X));
///
/// game.undo();
/// assert_eq!(game.turn(), Some(Mark::X));
/// assert_eq!(game.position().to_string(), "XX./OO./...");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TicTacToe {
    start: Position,
    position: Position,
    moves: TinyVec<[Cell; 30]>,
    /// How often each position has been played from. Kept in infinite mode only.
    departures: Option<HashMap<Key, u8>>,
    repeated: bool,
}

impl TicTacToe {
    /// A game on the empty board. To start elsewhere, use `TicTacToe::from(position)`.
    #[inline]
    pub fn new(rules: Rules) -> Self {
        Position::new(rules).into()
    }

    /// The rules of the game.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The board as it stands. It does not know of a draw by repetition.
    #[inline]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far.
    #[inline]
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The side to move, or `None` once the game is over.
    #[inline]
    pub const fn turn(&self) -> Option<Mark> {
        if self.repeated { None } else { self.position.turn() }
    }

    /// How the game ended, once it has.
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        if self.repeated { Some(Outcome::Draw) } else { self.position.outcome() }
    }

    /// Whether the game has ended.
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The side that has made a line.
    #[inline]
    pub fn winner(&self) -> Option<Mark> {
        self.position.winner()
    }

    /// A line that won the game.
    pub fn winning_line(&self) -> Option<Line> {
        self.position.winning_line()
    }

    /// The cell that `mark` will lose with its next move, in infinite mode.
    pub fn vanishing(&self, mark: Mark) -> Option<Cell> {
        self.position.vanishing(mark).filter(|_| !self.repeated)
    }

    /// How often the present position has come up, with the same ages and side to move. The third time is a draw.
    pub fn repetitions(&self) -> u8 {
        1 + self.departures_from(&self.position)
    }

    /// The cells that the side to move may play: none, once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> CellSet {
        if self.repeated { CellSet::default() } else { self.position.legal_moves() }
    }

    /// Marks `cell` for the side to move. A refused move changes nothing.
    #[inline]
    pub fn play(&mut self, cell: Cell) -> Result<(), ActionError> {
        self.check_move(cell)?;
        self.place(cell, &mut ());
        Ok(())
    }

    /// A legal move, each equally likely, or `None` once the game is over.
    #[inline]
    pub fn random_move(&self, chance: &mut impl Chance) -> Option<Cell> {
        self.turn()?;
        self.position().random_move(chance)
    }

    /// Takes back the latest move and returns it, bringing back any mark that it made vanish.
    pub fn undo(&mut self) -> Option<Cell> {
        let undone = self.moves.pop()?;
        let played = core::mem::replace(self, self.start.into());
        played.moves.iter().for_each(|&cell| self.place(cell, &mut ()));
        Some(undone)
    }

    #[inline]
    pub(crate) fn check_move(&self, cell: Cell) -> Result<(), ActionError> {
        if self.repeated { Err(ActionError::GameOver) } else { self.position.check_move(cell) }
    }

    /// Plays a move that is known to be legal.
    #[inline]
    pub(crate) fn place(&mut self, cell: Cell, events: &mut impl Sink<Event>) {
        if self.departures.is_some() {
            self.count_departure(cell);
        }
        self.moves.push(cell);
        self.position.place(cell, events);
        if self.repeated {
            events.emit(|| Event::Ended(Outcome::Draw));
        }
    }

    /// Whether reaching `position` after `extra` more visits than the game has made would draw.
    pub(crate) fn would_repeat(&self, position: &Position, extra: u8) -> bool {
        self.departures_from(position) + extra + 1 >= DRAWING_VISITS
    }

    /// Whether some position would draw the game if it came up again.
    pub(crate) fn has_drawing_positions(&self) -> bool {
        let mut earlier = self.departures.iter().flat_map(HashMap::values);
        earlier.any(|&visits| visits + 1 >= DRAWING_VISITS) || self.would_repeat(&self.position, 1)
    }

    fn count_departure(&mut self, cell: Cell) {
        *self.departures.get_or_insert_default().entry(self.position.key()).or_default() += 1;
        self.repeated = self.would_repeat(&self.position.after(cell), 0);
    }

    fn departures_from(&self, position: &Position) -> u8 {
        self.departures.as_ref().and_then(|seen| seen.get(&position.key())).map_or(0, |&n| n)
    }
}

impl Default for TicTacToe {
    #[inline]
    fn default() -> Self {
        Self::new(Rules::CLASSIC)
    }
}

impl From<Position> for TicTacToe {
    #[inline]
    fn from(start: Position) -> Self {
        let departures = start.rules().vanish().map(|_| HashMap::new());
        Self { start, position: start, moves: TinyVec::new(), departures, repeated: false }
    }
}
