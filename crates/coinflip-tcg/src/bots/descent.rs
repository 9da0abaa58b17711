//! Gradient descent on a [`Network`], with Adam, against the cross-entropy of its chances.

use alloc::vec;
use alloc::vec::Vec;

use wide::f32x16;

use super::features::{Input, Inputs};
use super::network::{
    FROM_GROUPS, FROM_POKEMON, FROM_SECOND, FROM_TABLE, GROUPS, Lanes, Network, OUTPUT, ROWS, Row,
    WIDTH, add_scaled, chance_of, dot, firing, lanes, row,
};

pub(super) struct Descent {
    /// The sum over the positions since the last step.
    gradient: Vec<Row>,
    /// The running means of the gradient and of its square.
    moments: Vec<(Lanes, Lanes)>,
}

impl Descent {
    pub(super) fn new() -> Self {
        let start = (lanes(&[0.0; WIDTH]), lanes(&[1.0; WIDTH]));
        Self { gradient: vec![[0.0; WIDTH]; ROWS], moments: vec![start; ROWS] }
    }

    /// Notes how the network would have to change to give this position that chance.
    pub(super) fn add(&mut self, network: &Network, inputs: Inputs<'_>, target: f32) {
        let pass = network.pass(inputs);
        let error = chance_of(pass.output) - target;
        add_scaled(&mut self.gradient[OUTPUT], &pass.third, error);

        let third = where_firing(&pass.third, &network.0[OUTPUT].map(|weight| error * weight));
        let mut second = self.back_to_units(network, FROM_SECOND, &pass.second, &third);
        add_scaled(&mut second, &where_firing(&pass.second, &third), 1.0);
        self.back_to_inputs(FROM_TABLE, inputs.part(8), &second);
        let groups = [0, 1, 2, 3].map(|group| {
            self.back_to_units(network, FROM_GROUPS + group * WIDTH, &pass.groups[group], &second)
        });
        for (index, group) in GROUPS.into_iter().enumerate() {
            let slopes = where_firing(&pass.pokemon[index], &groups[group]);
            self.back_to_inputs(FROM_POKEMON, inputs.part(index), &slopes);
        }
    }

    /// Passes a layer's slopes back to its rows for some inputs.
    fn back_to_inputs(&mut self, first_row: usize, inputs: &[Input], slopes: &Row) {
        for &(number, value) in inputs {
            add_scaled(&mut self.gradient[first_row + usize::from(number)], slopes, value);
        }
    }

    /// Passes a layer's slopes back to its rows for the units of an earlier one, and returns the slopes of those.
    fn back_to_units(
        &mut self,
        network: &Network,
        first_row: usize,
        units: &Row,
        slopes: &Row,
    ) -> Row {
        let mut earlier = [0.0; WIDTH];
        for unit in firing(units) {
            add_scaled(&mut self.gradient[first_row + unit], slopes, units[unit]);
            earlier[unit] = dot(slopes, &network.0[first_row + unit]);
        }
        earlier
    }

    /// Changes the network by what has been noted.
    pub(super) fn step(&mut self, network: &mut Network, rate: f32) {
        let rows = network.0.iter_mut().zip(&mut self.gradient).zip(&mut self.moments);
        for ((weights, slopes), (means, squares)) in rows {
            let (before, slopes) =
                (lanes(weights), lanes(&core::mem::replace(slopes, [0.0; WIDTH])));
            *weights = row(core::array::from_fn(|at| {
                // The small constants keep unused weights away from subnormal numbers, which are slow.
                means[at] = 0.9 * means[at] + 0.1 * slopes[at] + 1e-12;
                squares[at] = 0.998 * squares[at] + 0.002 * slopes[at] * slopes[at] + 1e-7;
                before[at] - rate * (means[at] / squares[at].sqrt() + 0.01 * before[at])
            }));
        }
    }
}

fn where_firing(units: &Row, slopes: &Row) -> Row {
    let (units, slopes) = (lanes(units), lanes(slopes));
    row(core::array::from_fn(|at| units[at].simd_gt(f32x16::ZERO) & slopes[at]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let all = [(0, 1.0), (1, 0.8), (0, 1.0), (3, 0.5), (0, 1.0), (1, 1.2), (0, 1.0), (1, 0.4)];
        let inputs = Inputs { all: &all, ends: [2, 4, 4, 4, 6, 6, 6, 6, 8] };
        let (mut network, mut descent) = (Network::builtin().clone(), Descent::new());
        // Against a target of one half, the slope of the loss is this much of the output's.
        let error = chance_of(network.pass(inputs).output) - 0.5;
        descent.add(&network, inputs, 0.5);
        let layers = [FROM_POKEMON, FROM_GROUPS, FROM_TABLE, FROM_SECOND, OUTPUT, ROWS];
        for layer in layers.windows(2) {
            let weights = (layer[0]..layer[1]).flat_map(|row| (0..WIDTH).map(move |at| (row, at)));
            let steepness = |&(row, at): &(usize, usize)| descent.gradient[row][at].abs().to_bits();
            let (row, at) = weights.max_by_key(steepness).unwrap();
            let before = network.pass(inputs).output;
            network.0[row][at] += 1e-3;
            let slope = error * (network.pass(inputs).output - before) / 1e-3;
            network.0[row][at] -= 1e-3;
            assert!((slope / descent.gradient[row][at] - 1.0).abs() < 0.05, "row {row}: {slope}");
        }
    }
}
