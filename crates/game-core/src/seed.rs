use core::fmt;
use core::str::FromStr;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand_chacha::ChaCha8Rng;

use crate::Random;

/// The chance that a bot thinks with: a generator that starts in a few nanoseconds.
pub type BotChance = Random<Xoshiro256PlusPlus>;

/// A number that fixes every random outcome of a game, on every platform and in every version.
///
/// ```
/// use game_core::{Chance, Seed};
///
/// let seed = Seed::new(7);
/// assert_eq!(seed.chance().below(1000), seed.chance().below(1000));
/// assert_ne!(seed.game(0), seed.game(1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seed(u64);

/// Keeps apart the things that are derived from one seed.
#[derive(Clone, Copy)]
enum Purpose {
    Table = 1,
    Game = 2,
    Bot = 3,
}

impl Seed {
    /// The seed with this number.
    pub const fn new(number: u64) -> Self {
        Self(number)
    }

    /// The seed's number.
    pub const fn get(self) -> u64 {
        self.0
    }

    /// The table's chance, which deals the cards and flips the coins.
    #[inline]
    pub fn chance(self) -> Random {
        Random::new(ChaCha8Rng::from_seed(key(self.derive(Purpose::Table, 0))))
    }

    /// The chance of bot number `bot`. However much a bot draws, the table's outcomes stay the same.
    #[inline]
    pub fn bot_chance(self, bot: usize) -> BotChance {
        Random::new(Xoshiro256PlusPlus::from_seed(key(self.derive(Purpose::Bot, bot as u64))))
    }

    /// The seed of game `index` in a batch. It depends on nothing else, so a batch can be split in any way.
    #[inline]
    #[must_use]
    pub const fn game(self, index: u64) -> Self {
        Self(self.derive(Purpose::Game, index))
    }

    const fn derive(self, purpose: Purpose, index: u64) -> u64 {
        split_mix(split_mix(self.0, purpose as u64), index)
    }
}

/// Output `index` of the SplitMix64 sequence that starts from `state`.
const fn split_mix(state: u64, index: u64) -> u64 {
    let mut word = state.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

#[inline]
fn key(state: u64) -> [u8; 32] {
    let mut key = [0; 32];
    for (index, bytes) in (0..).zip(key.chunks_exact_mut(8)) {
        bytes.copy_from_slice(&split_mix(state, index).to_le_bytes());
    }
    key
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Text that is not a [`Seed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed is a whole number from 0 to {}", u64::MAX)]
pub struct ParseSeedError;

impl FromStr for Seed {
    type Err = ParseSeedError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().map(Self).map_err(|_| ParseSeedError)
    }
}

// As text, because many JSON readers round numbers past 2^53.
#[cfg(feature = "serde")]
crate::serde_as_text!(Seed);
