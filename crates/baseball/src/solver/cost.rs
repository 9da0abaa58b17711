//! The units of the search, and what the size of a set alone says about its cost.

/// Guesses added up over a set of secrets.
pub(super) type Cost = u32;

/// The cost of a set that cannot be solved in the guesses left. Twenty of these still add up without overflow.
pub(super) const IMPOSSIBLE: Cost = 1 << 26;

/// How many guesses may still be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Depth(u8);

impl Depth {
    pub const UNLIMITED: Self = Self(u8::MAX);

    /// No best strategy comes near 255 guesses, so a limit beyond that is no limit.
    pub fn new(limit: Option<u32>) -> Self {
        limit.and_then(|limit| limit.try_into().ok()).map_or(Self::UNLIMITED, Self)
    }

    /// What is left after one more guess.
    #[inline]
    pub fn after_guess(self) -> Self {
        if self == Self::UNLIMITED { self } else { Self(self.0.saturating_sub(1)) }
    }

    #[inline]
    pub fn get(self) -> usize {
        usize::from(self.0)
    }
}

/// How many secrets can be found within 0, 1, 2, ... guesses if each guess has `branches` answers that do not win.
#[inline]
pub(super) fn capacities(branches: usize) -> impl Iterator<Item = usize> {
    core::iter::successors(Some(0usize), move |found| Some(found.checked_mul(branches)? + 1))
}

/// The least that any `size` secrets cost: each guess is paid for by the secrets that the earlier ones cannot find.
#[inline]
pub(super) fn least_cost(size: usize, branches: usize, depth: Depth) -> Cost {
    let mut cost = 0;
    for (guesses, found) in capacities(branches).take_while(|&found| found < size).enumerate() {
        if guesses == depth.get() {
            return IMPOSSIBLE;
        }
        cost += (size - found) as Cost;
    }
    cost
}

/// What `size` secrets usually cost, in 256ths of a guess: a curve fitted to solved sets. It only orders guesses.
pub(super) fn usual_cost(size: usize, branches: usize) -> u32 {
    let size = size as f64;
    let crowding = 0.5 * libm::log1p((size - 1.0) / (branches as f64 - 1.0));
    (256.0 * (2.0 * size - 1.0 + size * crowding)) as u32
}
