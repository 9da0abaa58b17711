use rand::Rng;
use rand_chacha::ChaCha8Rng;

/// A source of random outcomes.
///
/// A game is handed one for each transition and stores none, so a copied state holds no future. Use [`Random`] to
/// play, [`Script`](crate::Script) to dictate outcomes and [`odds`](crate::odds) to visit them all.
pub trait Chance {
    /// One of `0..n`, each equally likely. `n` is at least 1.
    fn below(&mut self, n: u32) -> u32;

    /// Flips a fair coin; `true` is heads.
    #[inline]
    fn coin(&mut self) -> bool {
        self.below(2) == 0
    }

    /// One of `items`, each equally likely; `None`, and no draw, if there are none.
    #[inline]
    fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        if items.is_empty() { None } else { items.get(self.below(items.len() as u32) as usize) }
    }

    /// Puts `items` in a random order, settling them from first to last.
    #[inline]
    fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 0..items.len().saturating_sub(1) {
            let offset = self.below((items.len() - place) as u32) as usize;
            items.swap(place, place + offset);
        }
    }
}

/// Chance from any `rand` generator; [`Seed::chance`](crate::Seed::chance) makes the usual one.
///
/// Only raw 32-bit words are taken from the generator. Ranges and shuffles are ours, because `rand` has changed its
/// own between versions and a seed must mean the same game for ever.
///
/// ```
/// use game_core::{Chance, Random};
/// use rand::{SeedableRng, rngs::SmallRng};
///
/// let mut chance = Random::new(SmallRng::seed_from_u64(1));
/// assert!(chance.below(6) < 6);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random<R = ChaCha8Rng>(R);

impl<R: Rng> Random<R> {
    /// Draws from `generator`.
    pub const fn new(generator: R) -> Self {
        Self(generator)
    }

    #[inline]
    fn scaled_word(&mut self, n: u32) -> u64 {
        u64::from(self.0.next_u32()) * u64::from(n)
    }

    /// Rejects the few words that would make some outcomes likelier than others.
    #[cold]
    fn without_bias(&mut self, mut scaled: u64, n: u32) -> u64 {
        let surplus = n.wrapping_neg() % n;
        while (scaled as u32) < surplus {
            scaled = self.scaled_word(n);
        }
        scaled
    }
}

impl<R: Rng> Chance for Random<R> {
    /// Lemire's multiply-and-shift method, which is exactly uniform.
    #[inline]
    fn below(&mut self, n: u32) -> u32 {
        let mut scaled = self.scaled_word(n);
        if (scaled as u32) < n {
            scaled = self.without_bias(scaled, n);
        }
        (scaled >> 32) as u32
    }
}

/// The chance to pass to a game that has none. Every draw gives 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoChance;

impl Chance for NoChance {
    #[inline]
    fn below(&mut self, _: u32) -> u32 {
        0
    }
}
