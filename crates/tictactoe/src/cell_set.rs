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
        Cells(self.0)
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
pub struct Cells(Bits<4>);

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.0.pop_first().map(Cell::from_bit)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Cells {}
impl FusedIterator for Cells {}
