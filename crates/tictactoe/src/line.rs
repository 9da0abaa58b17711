use crate::bits::Bits;
use crate::cell::ROW_STEP;
use crate::{Cell, CellSet, Rules, Size};

/// Bits from a cell to its neighbour: right, down, down and right, down and left.
const STEPS: [usize; 4] = [1, ROW_STEP, ROW_STEP + 1, ROW_STEP - 1];

/// Cells in a row, a column or a diagonal.
///
/// ```
/// use tictactoe::Position;
///
/// let line = "XOO/.X./..X".parse::<Position>()?.winning_line().expect("X has won");
/// assert_eq!(line.cells().map(|cell| cell.to_string()).collect::<Vec<_>>(), ["1 1", "2 2", "3 3"]);
/// # Ok::<(), tictactoe::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    first: Cell,
    step: u8,
    length: u8,
}

impl Line {
    /// The line's cells, from the top or the left.
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator + Clone {
        (0..self.length).map(move |n| Cell::from_bit(self.first.bit() + usize::from(n * self.step)))
    }

    /// Every line of `length` that lies wholly in `cells`.
    pub(crate) fn all_within(cells: CellSet, length: u8) -> impl Iterator<Item = Self> {
        // A single cell is the same line in every direction.
        let directions = if length == 1 { 1 } else { STEPS.len() };
        STEPS.into_iter().take(directions).flat_map(move |step| {
            let firsts = CellSet(firsts(cells.0, step, length));
            firsts.into_iter().map(move |first| Self { first, step: step as u8, length })
        })
    }
}

impl Rules {
    /// Every line that would win.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        Line::all_within(self.size().cells(), self.line())
    }

    /// Whether `marks` hold a winning line.
    #[inline]
    pub(crate) fn is_won_by(self, marks: CellSet) -> bool {
        // With a constant length the compiler unrolls the test, which doubles the speed of the classic game.
        if self.size().fits_one_word() && self.line() == 3 {
            has_line(marks.0.resized::<1>(), 3)
        } else {
            self.is_won_on_any_board(marks)
        }
    }

    /// The cells, free or not and on the board or not, that would give `marks` a winning line.
    pub(crate) fn completions(self, marks: CellSet) -> CellSet {
        let others = usize::from(self.line() - 1);
        let everywhere = Bits([u64::MAX; 4]);
        let mut cells = Bits::EMPTY;
        for step in STEPS {
            let mut followed_by = [everywhere; Size::MAX_SIDE as usize];
            for count in 1..=others {
                followed_by[count] = (marks.0 & followed_by[count - 1]).lowered(step);
            }
            let mut preceded = everywhere;
            for count in 0..=others {
                cells |= preceded & followed_by[others - count];
                preceded = (marks.0 & preceded).raised(step);
            }
        }
        CellSet(cells)
    }

    fn is_won_on_any_board(self, marks: CellSet) -> bool {
        if self.size().fits_one_word() {
            has_line(marks.0.resized::<1>(), self.line())
        } else {
            has_line(marks.0, self.line())
        }
    }
}

#[inline]
fn has_line<const WORDS: usize>(marks: Bits<WORDS>, length: u8) -> bool {
    !STEPS.iter().fold(Bits::EMPTY, |any, &step| any | firsts(marks, step, length)).is_empty()
}

/// The cells from which `length` marks run on, `step` apart.
#[inline]
fn firsts<const WORDS: usize>(marks: Bits<WORDS>, step: usize, length: u8) -> Bits<WORDS> {
    (1..length).fold(marks, |run, _| run & run.lowered(step))
}
