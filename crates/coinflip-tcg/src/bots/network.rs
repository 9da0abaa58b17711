//! The small neural network that turns a position's features into a chance of winning.
//!
//! Each Pokémon goes through the same first layer. The results are summed in four groups (each side's Active Pokémon
//! and its Bench) and meet the table's inputs in a second layer. A third follows, from which one number comes.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use wide::f32x16;

use super::features::{Input, Inputs, POKEMON_INPUTS, TABLE_INPUTS};

/// The units in a layer.
pub(super) const WIDTH: usize = 64;
/// A number for each unit of a layer.
pub(super) type Row = [f32; WIDTH];
/// The group of each Pokémon.
pub(super) const GROUPS: [usize; 8] = [0, 1, 1, 1, 2, 3, 3, 3];

// Where each layer's rows start. There is a row for each of its inputs.
pub(super) const FROM_POKEMON: usize = 0;
pub(super) const FROM_GROUPS: usize = FROM_POKEMON + POKEMON_INPUTS;
pub(super) const FROM_TABLE: usize = FROM_GROUPS + 4 * WIDTH;
pub(super) const FROM_SECOND: usize = FROM_TABLE + TABLE_INPUTS;
pub(super) const OUTPUT: usize = FROM_SECOND + WIDTH;
pub(super) const ROWS: usize = OUTPUT + 1;
const WEIGHTS: usize = ROWS * WIDTH;

/// The weights with which `normal` and `expert` judge positions. A [`Learner`](super::Learner) fits new ones.
#[derive(Clone, PartialEq)]
#[repr(align(64))]
pub struct Network(pub(super) [Row; ROWS]);

static BUILTIN: Network = Network::decode(include_bytes!("network.bin"));

/// What each layer made of one position.
pub(super) struct Pass {
    pub(super) pokemon: [Row; 8],
    pub(super) groups: [Row; 4],
    pub(super) second: Row,
    pub(super) third: Row,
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
        let is_finite = network.0.as_flattened().iter().all(|weight| weight.is_finite());
        (bytes.len() == 4 * WEIGHTS && is_finite).then_some(network)
    }

    /// The weights as little-endian 32-bit floats.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// Missing weights are 0, so that the crate still builds, and can be refitted, after its features change.
    const fn decode(bytes: &[u8]) -> Self {
        let (words, mut rows, mut index) = (bytes.as_chunks().0, [[0.0; WIDTH]; ROWS], 0);
        while index < WEIGHTS && index < words.len() {
            rows[index / WIDTH][index % WIDTH] = f32::from_le_bytes(words[index]);
            index += 1;
        }
        Self(rows)
    }

    #[inline]
    pub(super) fn pass(&self, inputs: Inputs<'_>) -> Pass {
        let (mut pokemon, mut groups) = ([[0.0; WIDTH]; 8], [[0.0; WIDTH]; 4]);
        for (index, group) in GROUPS.into_iter().enumerate() {
            gather(&mut pokemon[index], &self.0[FROM_POKEMON..], inputs.part(index));
            rectify(&mut pokemon[index]);
            add_scaled(&mut groups[group], &pokemon[index], 1.0);
        }
        let mut second = [0.0; WIDTH];
        gather(&mut second, &self.0[FROM_TABLE..], inputs.part(8));
        for (group, rows) in groups.iter().zip(self.0[FROM_GROUPS..].chunks(WIDTH)) {
            spread(&mut second, rows, group);
        }
        rectify(&mut second);
        // Each unit's own value passes straight on, so that the third layer has only corrections to learn.
        let mut third = second;
        spread(&mut third, &self.0[FROM_SECOND..], &second);
        rectify(&mut third);
        Pass { pokemon, groups, second, third, output: dot(&third, &self.0[OUTPUT]) }
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Network({WEIGHTS} weights)")
    }
}

/// A row in lanes. The sums are written with these because debug builds do not vectorise by themselves.
pub(super) type Lanes = [f32x16; WIDTH / 16];

#[inline(always)]
pub(super) fn lanes(row: &Row) -> Lanes {
    wide::bytemuck::cast(*row)
}

#[inline(always)]
pub(super) fn row(lanes: Lanes) -> Row {
    wide::bytemuck::cast(lanes)
}

#[inline(always)]
fn plus_scaled([a, b, c, d]: Lanes, [e, f, g, h]: Lanes, factor: f32) -> Lanes {
    let factor = f32x16::splat(factor);
    [a + e * factor, b + f * factor, c + g * factor, d + h * factor]
}

#[inline(always)]
pub(super) fn add_scaled(sum: &mut Row, other: &Row, factor: f32) {
    *sum = row(plus_scaled(lanes(sum), lanes(other), factor));
}

#[inline]
fn rectify(units: &mut Row) {
    *units = row(lanes(units).map(|lane| lane.fast_max(f32x16::ZERO)));
}

/// Adds the row of each input, times its value.
#[inline(never)]
fn gather(sum: &mut Row, rows: &[Row], inputs: &[Input]) {
    let mut total = lanes(sum);
    for &(number, value) in inputs {
        total = plus_scaled(total, lanes(&rows[usize::from(number)]), value);
    }
    *sum = row(total);
}

/// Adds the row of each unit that fires, times its value.
#[inline(never)]
fn spread(sum: &mut Row, rows: &[Row], units: &Row) {
    let mut total = lanes(sum);
    for unit in firing(units) {
        total = plus_scaled(total, lanes(&rows[unit]), units[unit]);
    }
    *sum = row(total);
}

/// The units that are above 0.
#[inline(always)]
pub(super) fn firing(units: &Row) -> impl Iterator<Item = usize> {
    let [a, b, c, d] = lanes(units).map(|lane| u64::from(lane.simd_gt(f32x16::ZERO).to_bitmask()));
    crate::bits::ones(a | b << 16 | c << 32 | d << 48).map(usize::from)
}

/// Adds up in a fixed order, so that the result is the same on every machine.
#[inline]
pub(super) fn dot(left: &Row, right: &Row) -> f32 {
    let ([a, b, c, d], [e, f, g, h]) = (lanes(left), lanes(right));
    let sums = (a * e + b * f + c * g + d * h).to_array();
    let quarter = |at: usize| (sums[at] + sums[at + 4]) + (sums[at + 8] + sums[at + 12]);
    (quarter(0) + quarter(1)) + (quarter(2) + quarter(3))
}

/// The chance that has these log-odds.
#[inline]
pub(super) fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}
