//! The rules, the deductions and the solver, each against known values or a naive model.

mod clues;
mod conformance;
mod game;
mod naive;
mod notation;
mod solver;
mod trees;

use baseball::{Clue, Code, Rules};
use proptest::test_runner::{Config, RngSeed};

fn rules(length: usize, digits: &str, repeats: bool) -> Rules {
    Rules::builder()
        .length(length)
        .digits(digits.parse().unwrap())
        .repeats(repeats)
        .build()
        .unwrap()
}

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn clues(text: &str) -> Vec<Clue> {
    text.split_whitespace().map(|clue| clue.parse().unwrap()).collect()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
