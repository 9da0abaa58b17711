//! Turns marks into a position, if legal play can lead to them.

use alloc::vec::Vec;

use crate::{Cell, CellSet, Mark, Position, Rules, Size, Vanish};

/// Why no game leads to these marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// A mark is not on the board.
    #[error("{cell} is off the board, which has {} rows and {} columns", size.rows(), size.columns())]
    OffBoard {
        /// The mark's cell.
        cell: Cell,
        /// The size of the board.
        size: Size,
    },
    /// A cell has two marks.
    #[error("{0} is marked twice")]
    MarkedTwice(Cell),
    /// The sides have not taken turns.
    #[error("{x} X and {o} O, but X moves first and so has as many marks as O or one more")]
    Counts {
        /// How many marks X has.
        x: usize,
        /// How many marks O has.
        o: usize,
    },
    /// The game would have ended before the last move.
    #[error("play went on after {0} had made a line")]
    PlayedOn(Mark),
    /// In infinite mode, a side has more marks than it may keep.
    #[error("{mark} has {count} marks, but in infinite mode it keeps only {kept}")]
    TooManyMarks {
        /// The side.
        mark: Mark,
        /// How many marks it has.
        count: usize,
        /// How many it may keep.
        kept: u8,
    },
    /// In infinite mode, the marks cannot have been made in this order.
    #[error("no game makes the marks in this order")]
    Order,
}

impl Position {
    /// The position with these marks, if a game can reach it. In infinite mode they are listed oldest first; otherwise
    /// their order does not matter.
    ///
    /// ```
    /// use tictactoe::{Cell, Mark, Position, PositionError, Rules};
    ///
    /// let centre = Cell::new(2, 2)?;
    /// assert_eq!(Position::with_marks(Rules::CLASSIC, &[(Mark::X, centre)])?.turn(), Some(Mark::O));
    /// assert_eq!(
    ///     Position::with_marks(Rules::CLASSIC, &[(Mark::O, centre)]),
    ///     Err(PositionError::Counts { x: 0, o: 1 }),
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_marks(rules: Rules, marks: &[(Mark, Cell)]) -> Result<Self, PositionError> {
        let sets = sort_by_side(rules.size(), marks)?;
        let [x, o] = sets.map(|set| set.len());
        let kept = rules.line();
        let (mark, count) = if x >= o { (Mark::X, x) } else { (Mark::O, o) };
        if rules.vanish().is_some() && count > kept.into() {
            return Err(PositionError::TooManyMarks { mark, count, kept });
        }
        if x != o && x != o + 1 {
            return Err(PositionError::Counts { x, o });
        }
        let by_count = if x == o { Mark::O } else { Mark::X };
        let last_mover =
            marks.last().filter(|_| rules.vanish().is_some()).map_or(by_count, |m| m.0);
        if rules.is_won_by(sets[last_mover.opponent() as usize]) {
            return Err(PositionError::PlayedOn(last_mover.opponent()));
        }
        match rules.vanish() {
            Some(vanish) => replay(rules, vanish, marks).ok_or(PositionError::Order),
            None if x == 0 => Ok(Self::new(rules)),
            None => retract(rules, sets, last_mover).ok_or(PositionError::PlayedOn(last_mover)),
        }
    }

    /// Every mark on the board, as [`with_marks`](Self::with_marks) takes them.
    pub fn marks(&self) -> Vec<(Mark, Cell)> {
        let Some(vanish) = self.rules().vanish() else {
            let cells = self.rules().size().cells().into_iter();
            return cells.filter_map(|cell| Some((self.mark_at(cell)?, cell))).collect();
        };
        let key = self.key();
        let mut marks = Vec::new();
        let mut sides = key.ages.map(|ages| ages.oldest_first());
        for mark in Mark::ALL.into_iter().cycle() {
            let Some(cell) = sides[mark as usize].next() else { break };
            marks.push((mark, cell));
        }
        // With O to move on even counts, X has made the newest mark of all.
        if key.turn == Mark::O && marks.len() % 2 == 0 {
            let changed = if vanish == Vanish::Latest { marks.len() - 2 } else { 0 };
            marks[changed..].chunks_exact_mut(2).for_each(|pair| pair.swap(0, 1));
        }
        marks
    }
}

fn sort_by_side(size: Size, marks: &[(Mark, Cell)]) -> Result<[CellSet; 2], PositionError> {
    let mut sets = [CellSet::default(); 2];
    for &(mark, cell) in marks {
        if !size.contains(cell) {
            return Err(PositionError::OffBoard { cell, size });
        }
        if sets.iter().any(|set| set.contains(cell)) {
            return Err(PositionError::MarkedTwice(cell));
        }
        sets[mark as usize].0.insert(cell.bit());
    }
    Ok(sets)
}

/// Finds a mark that can have been the last. A board without a line is reached in any order, so one step back is enough.
fn retract(rules: Rules, sets: [CellSet; 2], last_mover: Mark) -> Option<Position> {
    sets[last_mover as usize].into_iter().find_map(|last| {
        let mut before = sets;
        before[last_mover as usize].0.remove(last.bit());
        let unfinished = !rules.is_won_by(before[last_mover as usize]);
        unfinished.then(|| Position::from_marks(rules, before, last_mover).after(last))
    })
}

/// Finds a shortest infinite game that leaves `marks`: they alone, or they and one mark of X's that has vanished.
fn replay(rules: Rules, vanish: Vanish, marks: &[(Mark, Cell)]) -> Option<Position> {
    let play = |cells: &[Cell]| {
        let mut position = Position::new(rules);
        cells.iter().try_for_each(|&cell| position.play(cell)).ok()?;
        (position.marks() == marks).then_some(position)
    };
    let cells: Vec<Cell> = marks.iter().map(|&(_, cell)| cell).collect();
    let turn_of_vanished = if vanish == Vanish::Latest { cells.len().saturating_sub(2) } else { 0 };
    let (before, after) = cells.split_at(turn_of_vanished);
    let mut board = rules.size().cells().into_iter();
    play(&cells).or_else(|| board.find_map(|vanished| play(&[before, &[vanished], after].concat())))
}
