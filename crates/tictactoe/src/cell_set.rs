use core::fmt;
use core::iter::FusedIterator;

use crate::Cell;
use crate::bits::Bits;

/// A set of cells that is `Copy` and never allocates. It iterates as a page is read.
///
/// ```
/// use tictactoe::{Cell, Position};
///
/// let moves = "XO./XO./...".parse::<Position>()?.legal_moves();
/// assert_eq!(moves.len(), 5);
/// assert_eq!(moves.iter().next(), Some(Cell::new(1, 3)?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(pub(crate) Bits<4>);

impl CellSet {
    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0.contains(cell.bit())
    }

    /// How many cells the set has.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether the set has no cells.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The cells, row by row.
    #[inline]
    pub fn iter(&self) -> Cells {
        Cells { rest: self.0, lowered_by: 0 }
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().map(Cell::bit).collect())
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

/// The iterator over a [`CellSet`].
#[derive(Clone, Debug)]
pub struct Cells {
    /// The cells still to come, moved down whenever the first word runs out, so that all stays in registers.
    rest: Bits<4>,
    lowered_by: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        loop {
            let Bits([first, second, third, fourth]) = self.rest;
            if first != 0 {
                self.rest.0[0] &= first - 1;
                return Some(Cell::from_bit(self.lowered_by + first.trailing_zeros() as usize));
            }
            if self.rest.is_empty() {
                return None;
            }
            *self =
                Self { rest: Bits([second, third, fourth, 0]), lowered_by: self.lowered_by + 64 };
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.rest.len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Cells {}
impl FusedIterator for Cells {}
