//! Number baseball beside `mmstrat` of widmaN/mastermind-strategy, whose executable `NORI_PEER_MMSTRAT` names.

use std::env;
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use baseball::{Baseball, Budget, Clue, Conflict, Rules, Seed, Solver, StrategyTree, View, check};
use criterion::{Criterion, criterion_group, criterion_main};

fn rules(length: usize, digits: &str) -> Rules {
    Rules::builder().length(length).digits(digits.parse().unwrap()).build().unwrap()
}

fn clues(text: &str) -> Vec<Clue> {
    text.split_whitespace().map(|clue| clue.parse().unwrap()).collect()
}

fn solve(rules: Rules, budget: Budget) -> StrategyTree {
    let mut solver = Solver::new(rules);
    solver.run(budget);
    solver.tree().unwrap()
}

/// Whether the command line asks for a measurement that is too long for criterion's ten samples, and so runs once.
fn is_wanted(name: &str) -> bool {
    let mut filters = env::args().skip(1).filter(|argument| !argument.starts_with('-')).peekable();
    filters.peek().is_none() || filters.any(|filter| name.contains(&filter))
}

fn seconds(job: impl FnOnce()) -> f64 {
    let start = Instant::now();
    job();
    start.elapsed().as_secs_f64()
}

/// Both sides prove the least total on one thread, from nothing. Ours also checks its strategy.
fn proofs(_: &mut Criterion) {
    for (name, digits, peer_rules, total) in [
        ("baseball/proof/4 of 9", "1-9", "p4c9n", 14_914),
        ("baseball/proof/4 of 10", "0-9", "p4c10n", 26_274),
    ] {
        if !is_wanted(name) {
            continue;
        }
        let rules = rules(4, digits);
        let ours = seconds(|| {
            assert_eq!(check(rules, &solve(rules, Budget::UNLIMITED)).unwrap().total(), total)
        });
        println!("{name}: nori {ours:.3} s");
        let Some(peer) = env::var_os("NORI_PEER_MMSTRAT") else {
            eprintln!("NORI_PEER_MMSTRAT is not set, so mmstrat is left out");
            continue;
        };
        let theirs = seconds(|| {
            let summary =
                Command::new(peer).args(["-r", peer_rules, "-s", "optimal", "-S"]).output();
            assert!(
                String::from_utf8(summary.unwrap().stdout).unwrap().contains(&total.to_string())
            );
        });
        println!("{name}: mmstrat {theirs:.3} s, {:.1} times as long", theirs / ours);
    }
}

/// Checked totals for five digits, beside those of the peer's best heuristic.
fn five_digits(_: &mut Criterion) {
    for (name, digits, to_beat) in
        [("baseball/strategy/5 of 9", "1-9", 82_495), ("baseball/strategy/5 of 10", "0-9", 173_016)]
    {
        if is_wanted(name) {
            let (rules, start) = (rules(5, digits), Instant::now());
            let total = check(rules, &solve(rules, Budget(1_000_000_000))).unwrap().total();
            println!("{name}: a total of {total} in {:.2?}, against {to_beat}", start.elapsed());
            assert!(total < to_beat);
        }
    }
}

/// The largest sets of each game, which use up a hint's whole budget, and one that is proven early.
fn hints(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("baseball/hint");
    group.sample_size(10);
    let with_repeats = |rules: Rules| rules.to_builder().repeats(true).build().unwrap();
    for (name, rules, known) in [
        ("3 of 9, first", rules(3, "1-9"), ""),
        ("4 of 10, first", rules(4, "0-9"), ""),
        ("4 of 10, second", rules(4, "0-9"), "0123=1B"),
        ("4 of 10, fourth", rules(4, "0-9"), "0123=1B 1456=1B 2478=1S1B"),
        ("4 of 10 with repeats, first", with_repeats(rules(4, "0-9")), ""),
        ("5 of 10, first", rules(5, "0-9"), ""),
        ("5 of 10, second", rules(5, "0-9"), "01234=2B"),
        ("5 of 10 with repeats, first", with_repeats(rules(5, "0-9")), ""),
    ] {
        let view = View::from_clues(rules, &clues(known)).unwrap();
        group.bench_function(name, |bencher| bencher.iter(|| view.hint()));
    }
}

fn deductions(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("baseball/play");
    let (usual, large) = (Rules::default(), rules(5, "0-9"));
    group.bench_function("a game of five typed guesses", |bencher| {
        bencher.iter(|| {
            let mut game = Baseball::new(usual, black_box(Seed::new(1)));
            black_box(["123", "456", "789", "147", "258"]).map(|guess| game.guess(guess))
        });
    });
    let view = View::from_clues(large, &clues("01234=2B 56712=1S2B")).unwrap();
    group.bench_function("candidates, 5 of 10", |bencher| bencher.iter(|| view.candidates()));
    let wrong = clues("01234=2B 56712=1S2B 89012=1B 56789=5B");
    group.bench_function("conflict, 5 of 10", |bencher| {
        bencher.iter(|| Conflict::find(large, &wrong).unwrap())
    });
    let tree = solve(usual, Budget::UNLIMITED);
    group.bench_function("check, 3 of 9", |bencher| bencher.iter(|| check(usual, &tree).unwrap()));
}

criterion_group!(benches, hints, deductions, five_digits, proofs);
criterion_main!(benches);
