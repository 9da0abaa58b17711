use core::fmt;
use core::str::FromStr;

use crate::Size;

/// Bits from one row to the next. No board has a sixteenth column, so a line never wraps round the edge.
pub(crate) const ROW_STEP: usize = 16;

/// A square of the board, and so a move. Rows count down and columns count right, both from 1.
///
/// It is written as its row and its column, and ordered as a page is read.
///
/// ```
/// use tictactoe::Cell;
///
/// let cell = Cell::new(1, 3)?;
/// assert_eq!(cell.to_string(), "1 3");
/// assert_eq!("1, 3".parse(), Ok(cell));
/// assert!(Cell::new(0, 3).is_err());
/// # Ok::<(), tictactoe::CellError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

/// Why numbers or text do not name a [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CellError {
    /// The text is not two whole numbers.
    #[error("a cell is a row and a column with a space between, such as \"2 3\"")]
    Form,
    /// No board has such a row or column.
    #[error("rows and columns count from 1 to at most {}", Size::MAX_SIDE)]
    Range,
}

impl Cell {
    /// The cell in this row and column, each from 1 to 15.
    #[inline]
    pub const fn new(row: u8, column: u8) -> Result<Self, CellError> {
        match (row, column) {
            (1..=Size::MAX_SIDE, 1..=Size::MAX_SIDE) => Ok(Self::at(row, column)),
            _ => Err(CellError::Range),
        }
    }

    /// The row, from 1 at the top.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / ROW_STEP as u8 + 1
    }

    /// The column, from 1 at the left.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % ROW_STEP as u8 + 1
    }

    #[inline]
    pub(crate) const fn at(row: u8, column: u8) -> Self {
        Self((row - 1) * ROW_STEP as u8 + (column - 1))
    }

    #[inline]
    pub(crate) const fn from_bit(bit: usize) -> Self {
        Self(bit as u8)
    }

    #[inline]
    pub(crate) const fn bit(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.row(), self.column())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cell({}, {})", self.row(), self.column())
    }
}

/// Reads `2 3`, and also `2,3`, `(2, 3)` and `[2,3]`.
impl FromStr for Cell {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        let bare = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
        let mut words =
            bare.split(|c: char| c == ',' || c.is_whitespace()).filter(|w| !w.is_empty());
        match (words.next(), words.next(), words.next()) {
            (Some(row), Some(column), None) => Self::new(coordinate(row)?, coordinate(column)?),
            _ => Err(CellError::Form),
        }
    }
}

fn coordinate(word: &str) -> Result<u8, CellError> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    word.parse().map_err(|_| if is_number { CellError::Range } else { CellError::Form })
}
