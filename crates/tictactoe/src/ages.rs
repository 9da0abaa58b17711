use crate::{Cell, Vanish};

/// One side's marks in infinite mode, in the order in which they were made.
///
/// Each takes a byte, the newest the lowest. A byte is the cell's bit plus one, so that zero is no mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Ages(u64);

impl Ages {
    pub const CAPACITY: usize = 8;

    /// The mark that was made before `newer` of the others.
    #[inline]
    fn get(self, newer: u8) -> Option<Cell> {
        let byte = (self.0 >> (8 * newer)) as u8;
        byte.checked_sub(1).map(|bit| Cell::from_bit(bit.into()))
    }

    /// The mark that the next move costs a side that keeps `kept`.
    #[inline]
    pub fn vanishing(self, vanish: Vanish, kept: u8) -> Option<Cell> {
        let oldest = self.get(kept - 1)?;
        if vanish == Vanish::Latest { self.get(0) } else { Some(oldest) }
    }

    /// Adds `cell`, and returns the mark that had to go for it.
    #[inline]
    pub fn push(&mut self, cell: Cell, vanish: Vanish, kept: u8) -> Option<Cell> {
        let gone = self.vanishing(vanish, kept);
        if gone.is_some() && vanish == Vanish::Latest {
            self.0 >>= 8;
        }
        self.0 = self.with_newest(cell).0 & u64::MAX >> (64 - 8 * kept);
        gone
    }

    /// The same order, with each mark moved to `image(cell)`.
    #[inline]
    pub fn map(self, image: impl Fn(Cell) -> Cell) -> Self {
        self.oldest_first().map(image).collect()
    }

    #[inline]
    pub fn oldest_first(self) -> impl Iterator<Item = Cell> {
        let count = (u64::BITS - self.0.leading_zeros()).div_ceil(8) as u8;
        (0..count).rev().filter_map(move |newer| self.get(newer))
    }

    #[inline]
    fn with_newest(self, cell: Cell) -> Self {
        Self(self.0 << 8 | (cell.bit() as u64 + 1))
    }
}

/// Collects cells that come oldest first.
impl FromIterator<Cell> for Ages {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), Self::with_newest)
    }
}
