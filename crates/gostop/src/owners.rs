use crate::{Cards, Month, Seat};

/// At most one seat for each month, in two bits: 0, or one more than the seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Owners([u8; 3]);

impl Owners {
    #[inline]
    pub(crate) fn get(self, month: Month) -> Option<Seat> {
        let (byte, shift) = place(month);
        (self.0[byte] >> shift & 3).checked_sub(1).map(Seat::new)
    }

    #[inline]
    pub(crate) fn set(&mut self, month: Month, owner: Option<Seat>) {
        let (byte, shift) = place(month);
        let owner = owner.map_or(0, |seat| seat.index() as u8 + 1);
        self.0[byte] = self.0[byte] & !(3 << shift) | owner << shift;
    }

    /// All four cards of each month that `seat` owns.
    pub(crate) fn months_of(self, seat: Seat) -> Cards {
        if self == Self::default() {
            return Cards::NONE;
        }
        Month::all().filter(|&month| self.get(month) == Some(seat)).map(Month::cards).collect()
    }
}

#[inline]
fn place(month: Month) -> (usize, usize) {
    let index = month.index();
    (index / 4, index % 4 * 2)
}
