//! The crate's behaviour, through its public interface.

mod conformance;
mod contests;
mod counting;
mod naive;
mod notation;
mod odds;
mod properties;
mod scoring;

use bowling_score::{Game, Pins, Place, Rules};
use proptest::test_runner::{Config, RngSeed};

fn game(sheet: &str) -> Game {
    under(Rules::Traditional, sheet)
}

fn under(rules: Rules, sheet: &str) -> Game {
    Game::parse(rules, sheet).unwrap_or_else(|error| panic!("{sheet}: {error}"))
}

fn pins(text: &str) -> Pins {
    text.parse().unwrap()
}

fn place(frame: u8, ball: u8) -> Place {
    Place { frame, ball }
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[track_caller]
fn assert_close(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}
