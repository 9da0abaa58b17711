use core::fmt;

use game_core::{Chance, Sink};

use crate::ages::Ages;
use crate::bits::Bits;
use crate::{Cell, CellSet, Line, Mark, Outcome, Rules, Size, Vanish};

/// The marks on a board, with the rules and the side to move: small, `Copy`, and always reachable by legal play.
///
/// A position has no history, so it cannot undo or notice a repetition; [`TicTacToe`](crate::TicTacToe) does both.
/// Give this type to a search. The default is the classic empty board.
///
/// ```
/// use tictactoe::{Cell, Mark, Position};
///
/// let mut position: Position = "XOO/XOX/.XO".parse()?;
/// position.play(Cell::new(3, 1)?)?;
/// assert_eq!(position.winner(), Some(Mark::X));
/// assert_eq!(position.to_string(), "XOO/XOX/XXO");
///
/// assert!("OO./.../...".parse::<Position>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The side to move, then the other. Swapping them, instead of indexing by side, lets a move stay in registers.
    sides: [Side; 2],
    rules: Rules,
    empty_cells: u8,
    turn: Mark,
    outcome: Option<Outcome>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Side {
    marks: CellSet,
    ages: Ages,
}

const _: () = assert!(size_of::<Position>() == 88);

/// All that tells two positions of one infinite game apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    pub ages: [Ages; 2],
    pub turn: Mark,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The board has no such cell.
    #[error("{cell} is off the board, which has {} rows and {} columns", size.rows(), size.columns())]
    OffBoard {
        /// The cell asked for.
        cell: Cell,
        /// The size of the board.
        size: Size,
    },
    /// The cell holds a mark.
    #[error("{cell} is taken by {by}")]
    Taken {
        /// The cell asked for.
        cell: Cell,
        /// The mark that is there.
        by: Mark,
    },
}

/// Something that happens in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Event {
    /// A side loses its mark on this cell. It is reported before the move that causes it.
    Vanished(Mark, Cell),
    /// A side marks this cell.
    Placed(Mark, Cell),
    /// The game ends.
    Ended(Outcome),
}

impl Position {
    /// The empty board, with X to move.
    #[inline]
    pub fn new(rules: Rules) -> Self {
        Self::from_marks(rules, Default::default(), Mark::X)
    }

    /// The rules that the position is played under.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move, or `None` once the game is over.
    #[inline]
    pub const fn turn(&self) -> Option<Mark> {
        if self.is_over() { None } else { Some(self.turn) }
    }

    /// How the game ended, once it has.
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the game has ended.
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// The side that has made a line.
    #[inline]
    pub fn winner(&self) -> Option<Mark> {
        self.outcome?.winner()
    }

    /// A line that won the game.
    pub fn winning_line(&self) -> Option<Line> {
        self.winning_lines().next()
    }

    /// Every line that won the game: one move can make several.
    pub fn winning_lines(&self) -> impl Iterator<Item = Line> + use<> {
        Line::all_within(self.cells_of(self.turn.opponent()), self.rules.line())
    }

    /// The mark on `cell`, if there is one.
    #[inline]
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self.side(mark).marks.contains(cell))
    }

    /// The cells that `mark` holds.
    #[inline]
    pub const fn cells_of(&self, mark: Mark) -> CellSet {
        self.side(mark).marks
    }

    /// The cell that `mark` will lose with its next move, in infinite mode.
    ///
    /// ```
    /// use tictactoe::{Cell, Mark, Position};
    ///
    /// let position: Position = "X1O2X3/O4X5./... vanish=oldest".parse()?;
    /// assert_eq!(position.vanishing(Mark::X), Some(Cell::new(1, 1)?));
    /// assert_eq!(position.vanishing(Mark::O), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn vanishing(&self, mark: Mark) -> Option<Cell> {
        let vanish = self.rules.vanish().filter(|_| !self.is_over())?;
        self.side(mark).ages.vanishing(vanish, self.rules.line())
    }

    /// The cells that the side to move may play: none, once the game is over.
    #[inline(always)]
    pub fn legal_moves(&self) -> CellSet {
        if self.is_over() {
            CellSet::default()
        } else if self.rules.size().fits_one_word() {
            CellSet(self.open_cells::<1>().resized())
        } else {
            CellSet(self.open_cells())
        }
    }

    /// Marks `cell` for the side to move. A refused move changes nothing.
    #[inline(always)]
    pub fn play(&mut self, cell: Cell) -> Result<(), ActionError> {
        self.check_move(cell)?;
        self.place(cell, &mut ());
        Ok(())
    }

    /// A legal move, each equally likely, or `None` once the game is over.
    #[inline]
    pub fn random_move(&self, chance: &mut impl Chance) -> Option<Cell> {
        self.turn()?;
        let count = self.move_count();
        let rank = chance.below(count as u32) as usize;
        Some(Cell::from_bit(if self.rules.size().fits_one_word() {
            self.open_cells::<1>().nth(rank, count)
        } else {
            self.open_cells::<4>().nth(rank, count)
        }))
    }

    /// An unfinished position that nothing has checked, without ages.
    #[inline]
    pub(crate) fn from_marks(rules: Rules, marks: [CellSet; 2], turn: Mark) -> Self {
        let empty_cells = (rules.size().area() - marks[0].len() - marks[1].len()) as u8;
        let sides = [turn, turn.opponent()]
            .map(|mark| Side { marks: marks[mark as usize], ages: Ages::default() });
        Self { sides, rules, empty_cells, turn, outcome: None }
    }

    /// The unfinished infinite position that gave `key`.
    pub(crate) fn from_key(rules: Rules, key: Key) -> Self {
        let marks = key.ages.map(|ages| ages.oldest_first().collect());
        let mut position = Self::from_marks(rules, marks, key.turn);
        position.sides[0].ages = key.ages[key.turn as usize];
        position.sides[1].ages = key.ages[key.turn.opponent() as usize];
        position
    }

    #[inline]
    pub(crate) fn key(&self) -> Key {
        Key { ages: Mark::ALL.map(|mark| self.side(mark).ages), turn: self.turn }
    }

    #[inline]
    const fn side(&self, mark: Mark) -> &Side {
        &self.sides[mark as usize ^ self.turn as usize]
    }

    /// The number of legal moves in an unfinished position.
    #[inline]
    pub(crate) fn move_count(&self) -> usize {
        usize::from(self.empty_cells) + usize::from(self.reusable().is_some())
    }

    #[inline(always)]
    pub(crate) fn check_move(&self, cell: Cell) -> Result<(), ActionError> {
        let (size, [own, other]) = (self.rules.size(), &self.sides);
        let holds = |side: &Side| !(side.marks.0 & self.only(cell)).is_empty();
        if self.is_over() {
            Err(ActionError::GameOver)
        } else if !size.contains(cell) {
            Err(ActionError::OffBoard { cell, size })
        } else if holds(other) {
            Err(ActionError::Taken { cell, by: self.turn.opponent() })
        } else if holds(own) && self.reusable() != Some(cell) {
            Err(ActionError::Taken { cell, by: self.turn })
        } else {
            Ok(())
        }
    }

    /// Plays a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn place(&mut self, cell: Cell, events: &mut impl Sink<Event>) {
        let (mover, [mut side, other]) = (self.turn, self.sides);
        if let Some(vanish) = self.rules.vanish()
            && let Some(gone) = side.ages.push(cell, vanish, self.rules.line())
        {
            side.marks.0 = side.marks.0 - self.only(gone);
            self.empty_cells += 1;
            events.emit(|| Event::Vanished(mover, gone));
        }
        side.marks.0 |= self.only(cell);
        self.sides = [other, side];
        self.empty_cells -= 1;
        self.turn = mover.opponent();
        events.emit(|| Event::Placed(mover, cell));
        if self.rules.is_won_by(side.marks) {
            self.end(Outcome::Win(mover), events);
        } else if self.empty_cells == 0 {
            self.end(Outcome::Draw, events);
        }
    }

    /// The position after a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn after(&self, cell: Cell) -> Self {
        let mut next = *self;
        next.place(cell, &mut ());
        next
    }

    #[inline]
    fn end(&mut self, outcome: Outcome, events: &mut impl Sink<Event>) {
        self.outcome = Some(outcome);
        events.emit(|| Event::Ended(outcome));
    }

    /// The legal moves of an unfinished position whose board fits in `WORDS`.
    #[inline(always)]
    fn open_cells<const WORDS: usize>(&self) -> Bits<WORDS> {
        let taken = self.sides[0].marks.0.resized() | self.sides[1].marks.0.resized();
        let empty = self.rules.size().cells().0.resized() - taken;
        self.reusable().map_or(empty, |cell| empty | Bits::only(cell.bit()))
    }

    /// The set of `cell` alone, which is on the board.
    #[inline(always)]
    fn only(&self, cell: Cell) -> Bits<4> {
        match self.rules.size().fits_one_word() {
            true => Bits::<1>::only(cell.bit()).resized(),
            false => Bits::only(cell.bit()),
        }
    }

    /// The mover's own cell that it may play again.
    #[inline]
    fn reusable(&self) -> Option<Cell> {
        let vanish = self.rules.vanish().filter(|&vanish| vanish == Vanish::OldestFirst)?;
        self.sides[0].ages.vanishing(vanish, self.rules.line())
    }
}

impl Default for Position {
    #[inline]
    fn default() -> Self {
        Self::new(Rules::CLASSIC)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
