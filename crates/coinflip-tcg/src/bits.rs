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

            /// Exchanges the membership of two items.
            #[inline]
            pub(crate) fn swap(&mut self, a: $item, b: $item) {
                if self.has(a) != self.has(b) {
                    self.0 ^= Self::of(a).0 | Self::of(b).0;
                }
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
