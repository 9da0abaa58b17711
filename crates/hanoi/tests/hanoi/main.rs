//! The crate's tests, through its public interface.

mod allocation;
mod brute_force;
mod conformance;
mod notation;
mod play;
mod properties;
mod solver;
mod towers;

use hanoi::{Movement, Position, Puzzle, Rules, Solution};

fn rules(pegs: usize, movement: Movement) -> Rules {
    Rules::new(pegs, movement).unwrap()
}

fn puzzle(rules: Rules, start: &str, goal: &str) -> Puzzle {
    Puzzle::new(rules, start.parse().unwrap(), goal.parse().unwrap()).unwrap()
}

/// Plays every move under the rules, and expects the goal after exactly the stated length.
#[track_caller]
fn assert_solves(solution: &Solution) {
    let puzzle = solution.puzzle();
    let mut position: Position = *puzzle.start_position();
    let mut made = 0;
    for step in solution {
        puzzle.rules().play(&mut position, step).unwrap();
        made += 1;
    }
    assert_eq!((&position, made), (puzzle.goal_position(), solution.length()), "{puzzle:?}");
}
