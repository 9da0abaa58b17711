use crate::{Cell, Size};

/// A way to turn or flip a board onto itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Symmetry {
    size: Size,
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Symmetry {
    pub const MAX: usize = 8;

    /// The eight symmetries of a square, or the four of another board. The first changes nothing.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let count = if size.rows() == size.columns() { Self::MAX } else { Self::MAX / 2 };
        (0..count).map(move |n| Self {
            size,
            flips_rows: n & 1 != 0,
            flips_columns: n & 2 != 0,
            transposes: n & 4 != 0,
        })
    }

    #[inline]
    pub fn apply(self, cell: Cell) -> Cell {
        let flip = |flips, place, side: u8| if flips { side + 1 - place } else { place };
        let row = flip(self.flips_rows, cell.row(), self.size.rows());
        let column = flip(self.flips_columns, cell.column(), self.size.columns());
        if self.transposes { Cell::at(column, row) } else { Cell::at(row, column) }
    }
}
