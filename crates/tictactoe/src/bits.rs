use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

/// A set of numbers below `64 * WORDS`. Code that is generic over `WORDS` runs on one register for a small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Bits<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The set whose one member is `bit`.
    #[inline]
    pub fn only(bit: usize) -> Self {
        Self(core::array::from_fn(|index| u64::from(index == bit / 64 % WORDS) << (bit % 64)))
    }

    #[inline]
    pub fn contains(&self, bit: usize) -> bool {
        self.0[bit / 64 % WORDS] >> (bit % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, bit: usize) {
        self.0[bit / 64 % WORDS] |= 1 << (bit % 64);
    }

    #[inline]
    pub fn remove(&mut self, bit: usize) {
        self.0[bit / 64 % WORDS] &= !(1 << (bit % 64));
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(&self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(64 * index + self.0[index].trailing_zeros() as usize)
    }

    #[inline]
    pub fn pop_first(&mut self) -> Option<usize> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(64 * index + bit)
    }

    #[inline]
    pub fn members(mut self) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || self.pop_first())
    }

    /// The member with `rank` smaller ones, in a set of `len` members.
    #[inline]
    pub fn nth(&self, mut rank: usize, mut len: usize) -> usize {
        let mut index = 0;
        while index + 1 < WORDS {
            let here = self.0[index].count_ones() as usize;
            if rank < here {
                len = here;
                break;
            }
            (index, rank, len) = (index + 1, rank - here, len - here);
        }
        let (mut word, mut base) = (self.0[index], 64 * index);
        // The rank is random, so nothing below branches on it.
        if len > 16 {
            for half in [32, 16, 8] {
                let lower = (word & ((1 << half) - 1)).count_ones() as usize;
                let skip = usize::from(rank >= lower);
                (word, base, rank) =
                    (word >> (skip * half), base + skip * half, rank - skip * lower);
            }
            len = 8;
        }
        let word = (1..len).fold(word, |word, n| word & word.wrapping_sub(u64::from(n <= rank)));
        base + word.trailing_zeros() as usize
    }

    /// The set with every member lowered by `step`, which is from 1 to 63.
    #[inline]
    pub fn lowered(self, step: usize) -> Self {
        let above = |index: usize| self.0.get(index + 1).map_or(0, |word| word << (64 - step));
        Self(core::array::from_fn(|index| self.0[index] >> step | above(index)))
    }

    /// The set with every member raised by `step`, which is from 1 to 63.
    #[inline]
    pub fn raised(self, step: usize) -> Self {
        let below = |index: usize| index.checked_sub(1).map_or(0, |i| self.0[i] >> (64 - step));
        Self(core::array::from_fn(|index| self.0[index] << step | below(index)))
    }

    /// The members that fit in a set of `OTHER` words.
    #[inline]
    pub fn resized<const OTHER: usize>(&self) -> Bits<OTHER> {
        Bits(core::array::from_fn(|index| self.0.get(index).map_or(0, |&word| word)))
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(core::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

impl<const WORDS: usize> Default for Bits<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(bits: I) -> Self {
        let mut set = Self::EMPTY;
        bits.into_iter().for_each(|bit| set.insert(bit));
        set
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const WORDS: usize> Sub for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl<const WORDS: usize> BitAndAssign for Bits<WORDS> {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const WORDS: usize> BitOrAssign for Bits<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
