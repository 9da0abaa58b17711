use crate::ages::Ages;
use crate::bits::Bits;
use crate::cell::ROW_STEP;
use crate::{Cell, CellSet};

/// The rows and columns of a board, each from 1 to 15. It is written rows first: `4x5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

/// Which mark a side loses in infinite mode, and when. The choice decides the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Vanish {
    /// Place on an empty cell, lose the oldest mark, then look for a line. On 3×3, X wins from an edge.
    #[default]
    Oldest,
    /// Lose the oldest mark first, so that its cell may be played again at once. On 3×3, a draw.
    OldestFirst,
    /// As [`Oldest`](Self::Oldest), but the latest of the earlier marks goes. On 3×3, a draw from the centre.
    Latest,
}

/// The board, the length of a winning line, and whether marks vanish. The default is the classic game.
///
/// ```
/// use tictactoe::{Rules, Vanish};
///
/// let gomoku = Rules::new(15, 15, 5)?;
/// assert_eq!(gomoku.to_string(), "15x15 line=5");
///
/// let infinite = Rules::CLASSIC.infinite(Vanish::Oldest)?;
/// assert_eq!("3x3 vanish=oldest".parse(), Ok(infinite));
/// # Ok::<(), tictactoe::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    line: u8,
    vanish: Option<Vanish>,
}

/// Why there is no game with such [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// A side of the board is too short or too long.
    #[error("a board has 1 to {} rows and columns", Size::MAX_SIDE)]
    Size,
    /// The line is empty or fits nowhere.
    #[error("a line of {line}, but this board has room for lines of 1 to {longest}")]
    Line {
        /// The length asked for.
        line: u8,
        /// The longer side of the board.
        longest: u8,
    },
    /// In infinite mode, the marks that the sides keep would be too many or leave no cell to play on.
    #[error("a line of {line}, but infinite mode on this board allows at most {longest}")]
    InfiniteLine {
        /// The length asked for.
        line: u8,
        /// The longest line that works.
        longest: u8,
    },
}

impl Size {
    /// The most rows, and the most columns, that a board can have.
    pub const MAX_SIDE: u8 = 15;

    /// A board of `rows` by `columns`.
    pub const fn new(rows: u8, columns: u8) -> Result<Self, RulesError> {
        match (rows, columns) {
            (1..=Self::MAX_SIDE, 1..=Self::MAX_SIDE) => Ok(Self { rows, columns }),
            _ => Err(RulesError::Size),
        }
    }

    /// How many rows the board has.
    #[inline]
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// How many columns the board has.
    #[inline]
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// How many cells the board has.
    #[inline]
    pub const fn area(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row() <= self.rows && cell.column() <= self.columns
    }

    /// Every cell of the board.
    #[inline]
    pub fn cells(self) -> CellSet {
        const FIRST_COLUMN: [[u64; 4]; 16] = {
            let mut by_rows = [[0; 4]; 16];
            let mut row = 0;
            while row < Size::MAX_SIDE as usize {
                by_rows[row + 1] = by_rows[row];
                by_rows[row + 1][row * ROW_STEP / 64] |= 1 << (row * ROW_STEP % 64);
                row += 1;
            }
            by_rows
        };
        let first_column = &FIRST_COLUMN[usize::from(self.rows) % 16];
        let row = (1 << self.columns) - 1;
        CellSet(Bits(core::array::from_fn(|word| first_column[word] * row)))
    }

    /// Whether the whole board lies in the first word of a [`CellSet`].
    #[inline]
    pub(crate) const fn fits_one_word(self) -> bool {
        self.rows as usize * ROW_STEP <= 64
    }
}

impl Vanish {
    /// The three rules, the default first.
    pub const ALL: [Self; 3] = [Self::Oldest, Self::OldestFirst, Self::Latest];

    /// The rule's name in notation.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Oldest => "oldest",
            Self::OldestFirst => "oldest-first",
            Self::Latest => "latest",
        }
    }
}

impl Rules {
    /// Three in a row on three by three.
    pub const CLASSIC: Self = Self { size: Size { rows: 3, columns: 3 }, line: 3, vanish: None };

    /// The m,n,k game: `line` or more marks in a row win on a board of `rows` by `columns`.
    pub fn new(rows: u8, columns: u8, line: u8) -> Result<Self, RulesError> {
        let size = Size::new(rows, columns)?;
        let longest = rows.max(columns);
        if !(1..=longest).contains(&line) {
            return Err(RulesError::Line { line, longest });
        }
        Ok(Self { size, line, vanish: None })
    }

    /// The same game in infinite mode: each side keeps only as many marks as make a line, eight at most.
    pub fn infinite(self, vanish: Vanish) -> Result<Self, RulesError> {
        let longest = ((self.size.area() - 1) / 2).min(Ages::CAPACITY) as u8;
        if self.line > longest {
            return Err(RulesError::InfiniteLine { line: self.line, longest });
        }
        Ok(Self { vanish: Some(vanish), ..self })
    }

    /// The board's rows and columns.
    #[inline]
    pub const fn size(self) -> Size {
        self.size
    }

    /// How many marks in a row win.
    #[inline]
    pub const fn line(self) -> u8 {
        self.line
    }

    /// How marks vanish; `None` unless this is infinite mode.
    #[inline]
    pub const fn vanish(self) -> Option<Vanish> {
        self.vanish
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}
