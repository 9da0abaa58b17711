//! Small sets as the bits of a word.

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = u8> + Clone {
    core::iter::from_fn(move || {
        (word != 0).then(|| {
            let position = word.trailing_zeros() as u8;
            word &= word - 1;
            position
        })
    })
}

/// The position of a random set bit. With only one, nothing is drawn.
#[inline]
pub(crate) fn pick(word: u64, chance: &mut impl game_core::Chance) -> Option<u8> {
    if word & word.wrapping_sub(1) == 0 {
        return ones(word).next();
    }
    // The running count of bits up to each byte finds the byte, and a table the bit, with no branch to mispredict.
    const BYTES: u64 = u64::MAX / 0xff;
    let pairs = word - (word >> 1 & (0x55 * BYTES));
    let nibbles = (pairs & (0x33 * BYTES)) + (pairs >> 2 & (0x33 * BYTES));
    let counts = ((nibbles + (nibbles >> 4)) & (0x0f * BYTES)).wrapping_mul(BYTES);
    let rank = u64::from(chance.below((counts >> 56) as u32));
    let shift = ((counts + (0x7f - rank) * BYTES) & (0x80 * BYTES)).trailing_zeros() & 56;
    let rank = rank - (counts << 8 >> shift & 0xff);
    Some(shift as u8 + POSITIONS[usize::from((word >> shift) as u8)][rank as usize % 8])
}

/// The positions of the set bits of each byte.
static POSITIONS: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (byte, bit) = (index / 8, index % 8);
        table[byte][(byte as u8 & ((1 << bit) - 1)).count_ones() as usize] = bit as u8;
        index += 1;
    }
    table
};

/// Defines a set of `$item`, a newtype over its position in a `$word`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($word:ty) of $item:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub(crate) struct $set(pub(crate) $word);

        impl $set {
            pub(crate) const NONE: Self = Self(0);

            #[inline]
            pub(crate) const fn of(item: $item) -> Self {
                Self((1 as $word).wrapping_shl(item.0 as u32))
            }

            #[inline]
            pub(crate) const fn has(self, item: $item) -> bool {
                self.0 & Self::of(item).0 != 0
            }

            #[inline]
            pub(crate) const fn any(self) -> bool {
                self.0 != 0
            }

            #[inline]
            pub(crate) const fn len(self) -> u32 {
                self.0.count_ones()
            }

            #[inline]
            pub(crate) fn iter(self) -> impl Iterator<Item = $item> + Clone {
                $crate::bits::ones(self.0.into()).map($item)
            }

            #[inline]
            pub(crate) fn first(self) -> Option<$item> {
                self.iter().next()
            }

            #[inline]
            pub(crate) fn filter(self, mut keep: impl FnMut($item) -> bool) -> Self {
                let kept = |item: $item| <$word>::from(keep(item)).wrapping_shl(item.0.into());
                Self(self.iter().map(kept).fold(0, |all, bit| all | bit))
            }

            #[inline]
            pub(crate) fn insert(&mut self, item: $item) {
                *self |= Self::of(item);
            }

            #[inline]
            pub(crate) fn remove(&mut self, item: $item) {
                *self -= Self::of(item);
            }

            #[inline]
            pub(crate) fn set(&mut self, item: $item, is_member: bool) {
                *self = *self - Self::of(item) | Self::of(item).when(is_member);
            }

            /// The set if the condition holds, and otherwise nothing.
            #[inline]
            pub(crate) const fn when(self, condition: bool) -> Self {
                Self(self.0 & (condition as $word).wrapping_neg())
            }

            /// One member, each equally likely.
            #[inline]
            pub(crate) fn pick(self, chance: &mut impl game_core::Chance) -> Option<$item> {
                $crate::bits::pick(self.0.into(), chance).map($item)
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::NONE, |set, item| set | Self::of(item))
            }
        }

        impl core::ops::BitOr for $set {
            type Output = Self;
            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl core::ops::BitAnd for $set {
            type Output = Self;
            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl core::ops::Sub for $set {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl core::ops::BitOrAssign for $set {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl core::ops::SubAssign for $set {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }
    };
}
pub(crate) use bit_set;
