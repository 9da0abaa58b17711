use core::fmt;

use game_core::Chance;
use serde::{Deserialize, Serialize};

/// A side of a coin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Face {
    /// The lucky side.
    Heads,
    /// The other side.
    Tails,
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Heads { "heads" } else { "tails" })
    }
}

/// A fair coin that remembers how it last fell.
///
/// ```
/// use coinflip_tcg::{Coin, Face, game_core::Script};
///
/// let mut chance = Script::coins([true, false, true, true, true, false]);
/// let mut coin = Coin::new();
/// assert_eq!(coin.face(), None);
/// assert_eq!(coin.flip(&mut chance), Face::Heads);
/// assert_eq!(coin.count_heads(2, &mut chance), 1);
/// assert_eq!(coin.flip_until_tails(&mut chance), 2);
/// assert_eq!(coin.face(), Some(Face::Tails));
/// assert_eq!(Face::Tails.to_string(), "tails");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Coin {
    face: Option<Face>,
}

impl Coin {
    /// The run of heads at which [`flip_until_tails`](Self::flip_until_tails) gives up, so that a source of chance
    /// that is stuck on heads cannot hang it. A fair coin gets there once in 2²⁵⁵ tries.
    pub const MAX_RUN: u32 = 255;

    /// A coin that has not been flipped.
    pub const fn new() -> Self {
        Self { face: None }
    }

    /// How the coin last fell; `None` before the first flip.
    pub const fn face(self) -> Option<Face> {
        self.face
    }

    /// Flips once.
    pub fn flip(&mut self, chance: &mut impl Chance) -> Face {
        *self.face.insert(if chance.coin() { Face::Heads } else { Face::Tails })
    }

    /// Flips `times` times and counts the heads.
    pub fn count_heads(&mut self, times: u32, chance: &mut impl Chance) -> u32 {
        (0..times).map(|_| u32::from(self.flip(chance) == Face::Heads)).sum()
    }

    /// Flips until tails and counts the heads.
    pub fn flip_until_tails(&mut self, chance: &mut impl Chance) -> u32 {
        (0..Self::MAX_RUN).take_while(|_| self.flip(chance) == Face::Heads).count() as u32
    }
}
