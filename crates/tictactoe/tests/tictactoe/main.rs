//! The crate through its public interface.

mod computer;
mod conformance;
mod counts;
mod model;
mod notation;
mod rules;
mod solver;

use std::collections::HashSet;

use proptest::test_runner::{Config, RngSeed};
use tictactoe::{Cell, Position, Rules, TicTacToe, Vanish};

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn infinite(vanish: Vanish) -> Rules {
    Rules::CLASSIC.infinite(vanish).unwrap()
}

/// The game after moves written as `"1 1; 2 2"`.
fn played(rules: Rules, moves: &str) -> TicTacToe {
    let mut game = TicTacToe::new(rules);
    moves.split(';').for_each(|text| game.play(cell(text)).unwrap());
    game
}

fn children(parent: Position) -> impl Iterator<Item = (Cell, Position)> {
    parent.legal_moves().into_iter().map(move |cell| {
        let mut child = parent;
        child.play(cell).unwrap();
        (cell, child)
    })
}

/// Every position that play can reach, the nearest first.
fn reachable(rules: Rules) -> Vec<Position> {
    let mut found = vec![Position::new(rules)];
    let mut seen = HashSet::from([found[0]]);
    let mut next = 0;
    while let Some(&parent) = found.get(next) {
        found.extend(children(parent).map(|(_, child)| child).filter(|&child| seen.insert(child)));
        next += 1;
    }
    found
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
