#![no_main]

use baseball::{Checkpoint, Digits, Rules, Solver, StrategyTree, check};
use nori_fuzz::{accepted, round_trip};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(tree) = round_trip::<StrategyTree>(text) {
        let rules = Rules::builder().digits(Digits::new(1, 3).unwrap()).build().unwrap();
        accepted(check(rules, &tree));
    }
    if let Some(checkpoint) = accepted(serde_json::from_str::<Checkpoint>(text))
        && let Some(solver) = accepted(Solver::resume(&checkpoint))
        && let Some(tree) = solver.tree()
    {
        check(solver.rules(), &tree).unwrap();
    }
});
