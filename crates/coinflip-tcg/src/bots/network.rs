//! The small neural network that turns a position's features into a chance of winning.
//!
//! Each Pokémon goes through the same first layer. The results are summed in four groups (each side's Active Pokémon
//! and its Bench) and meet the table's inputs in a second layer, from which one number comes.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use wide::f32x8;

use super::features::{Input, Inputs, POKEMON_INPUTS, TABLE_INPUTS};

/// The width of the first layer.
pub(super) const NARROW: usize = 32;
/// The width of the second.
pub(super) const WIDE: usize = 48;
/// The group of each Pokémon.
pub(super) const GROUPS: [usize; 8] = [0, 1, 1, 1, 2, 3, 3, 3];

const SIZES: [usize; 4] = [POKEMON_INPUTS * NARROW, 4 * NARROW * WIDE, TABLE_INPUTS * WIDE, WIDE];
pub(super) const WEIGHTS: usize = SIZES[0] + SIZES[1] + SIZES[2] + SIZES[3];

/// The weights with which `normal` and `expert` judge positions. A [`Learner`](super::Learner) fits new ones.
#[derive(Clone, PartialEq)]
#[repr(align(64))]
pub struct Network(pub(super) [f32; WEIGHTS]);

static BUILTIN: Network = Network::decode(include_bytes!("network.bin"));

/// A network's weights by layer, a row for each input.
pub(super) struct Layers<'n> {
    pub(super) pokemon: &'n [[f32; NARROW]],
    pub(super) groups: &'n [[f32; WIDE]],
    pub(super) table: &'n [[f32; WIDE]],
    pub(super) output: &'n [f32; WIDE],
}

/// What each layer made of one position.
pub(super) struct Pass {
    pub(super) pokemon: [[f32; NARROW]; 8],
    pub(super) groups: [[f32; NARROW]; 4],
    pub(super) hidden: [f32; WIDE],
    /// The log-odds that the side about to move wins.
    pub(super) output: f32,
}

impl Network {
    /// The network that comes with the crate.
    pub fn builtin() -> &'static Self {
        &BUILTIN
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote; `None` if the length is wrong or a weight is not finite.
    pub fn from_bytes(bytes: &[u8]) -> Option<Box<Self>> {
        let network = Box::new(Self::decode(bytes));
        (bytes.len() == 4 * WEIGHTS && network.0.iter().all(|weight| weight.is_finite()))
            .then_some(network)
    }

    /// The weights as little-endian 32-bit floats.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// Missing weights are 0, so that the crate still builds, and can be refitted, after its features change.
    const fn decode(bytes: &[u8]) -> Self {
        let (words, mut weights, mut index) = (bytes.as_chunks().0, [0.0; WEIGHTS], 0);
        while index < WEIGHTS && index < words.len() {
            weights[index] = f32::from_le_bytes(words[index]);
            index += 1;
        }
        Self(weights)
    }

    #[inline]
    pub(super) fn layers(&self) -> Layers<'_> {
        let (pokemon, rest) = self.0.split_at(SIZES[0]);
        let (groups, rest) = rest.as_chunks().0.split_at(4 * NARROW);
        let (table, output) = rest.split_at(TABLE_INPUTS);
        Layers { pokemon: pokemon.as_chunks().0, groups, table, output: &output[0] }
    }

    /// The first layer's rows, and all the later ones in the order of [`Layers`].
    pub(super) fn rows_mut(&mut self) -> (&mut [[f32; NARROW]], &mut [[f32; WIDE]]) {
        let (pokemon, rest) = self.0.split_at_mut(SIZES[0]);
        (pokemon.as_chunks_mut().0, rest.as_chunks_mut().0)
    }

    #[inline]
    pub(super) fn pass(&self, inputs: Inputs<'_>) -> Pass {
        let layers = self.layers();
        let (mut pokemon, mut groups) = ([[0.0; NARROW]; 8], [[0.0; NARROW]; 4]);
        for (index, group) in GROUPS.into_iter().enumerate() {
            pokemon[index] = gather([0.0; NARROW], layers.pokemon, inputs.part(index)).map(rectify);
            add_scaled(&mut groups[group], &pokemon[index], 1.0);
        }
        let (mut firing, mut len) = ([(0, 0.0); 4 * NARROW + 1], 0);
        for (number, &value) in (0..).zip(groups.as_flattened()) {
            firing[len] = (number, value);
            len += usize::from(value > 0.0);
        }
        let from_table = gather([0.0; WIDE], layers.table, inputs.part(8));
        let hidden = gather(from_table, layers.groups, &firing[..len]).map(rectify);
        Pass { pokemon, groups, hidden, output: dot(&hidden, layers.output) }
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Network({WEIGHTS} weights)")
    }
}

#[inline]
fn rectify(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

#[inline(never)]
fn gather<const N: usize>(mut sum: [f32; N], rows: &[[f32; N]], inputs: &[Input]) -> [f32; N] {
    for &(number, value) in inputs {
        add_scaled(&mut sum, &rows[usize::from(number)], value);
    }
    sum
}

/// Written in lanes, because debug builds do not vectorise by themselves.
#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    const { assert!(N.is_multiple_of(8)) };
    let (sum, row, factor) =
        (sum.as_chunks_mut::<8>().0, row.as_chunks::<8>().0, f32x8::splat(factor));
    for index in 0..N / 8 {
        sum[index] =
            (f32x8::from_array(sum[index]) + f32x8::from_array(row[index]) * factor).to_array();
    }
}

/// Adds up in eight lanes, which is quick and the same on every machine.
#[inline]
pub(super) fn dot(a: &[f32; WIDE], b: &[f32; WIDE]) -> f32 {
    let mut lanes = [0.0; 8];
    for index in 0..WIDE {
        lanes[index % 8] += a[index] * b[index];
    }
    lanes.iter().sum()
}

/// The chance that has these log-odds.
#[inline]
pub(super) fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}
