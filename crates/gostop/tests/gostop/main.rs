//! The crate's tests, as one binary.

mod bots;
mod cards;
mod conformance;
mod dealing;
mod invariants;
mod model;
mod positions;
mod scene;
mod series;
mod settlement;
mod stopping;
mod turns;
mod views;

use gostop::{Cards, Rules, Seat};

const SEATS: [Seat; 3] = [Seat::new(0), Seat::new(1), Seat::new(2)];

fn cards(codes: &str) -> Cards {
    codes.parse().unwrap()
}

/// `rules` with options written as `name=value name=value`.
fn with(mut rules: Rules, options: &str) -> Rules {
    for (name, value) in options.split_whitespace().map(|option| option.split_once('=').unwrap()) {
        rules.set(name, value).unwrap();
    }
    rules
}

/// The same options at random for the same seed.
fn random_rules(count: usize) -> Vec<Rules> {
    use proptest::strategy::{Strategy, ValueTree};
    let (mut runner, rules) =
        (proptest::test_runner::TestRunner::deterministic(), gostop::strategy::rules());
    (0..count).map(|_| rules.new_tree(&mut runner).unwrap().current()).collect()
}
