//! Budgets, progress and limits.

use hanoi::Movement::{Adjacent, Cyclic, Free};
use hanoi::{Hanoi, Progress, Proof, Puzzle, Seed, SolveError, Solver};

use crate::{assert_solves, puzzle, rules};

fn random(pegs: usize, discs: usize, seed: u64) -> Puzzle {
    Puzzle::random(rules(pegs, Free), discs, &mut Seed::new(seed).chance()).unwrap()
}

#[test]
fn a_search_in_instalments_ends_as_one_in_a_single_run() {
    let puzzle = random(4, 9, 1);
    let whole = puzzle.solve().unwrap();
    let mut solver = Solver::new(&puzzle);
    let mut before = solver.progress();
    while !solver.run(50) {
        let now = solver.progress();
        assert!(now.spent > before.spent && now.positions > before.positions);
        assert!((before.lower_bound..=whole.length()).contains(&now.lower_bound));
        assert!(!solver.best().unwrap().is_proven());
        before = now;
    }
    assert!(before.spent > 200);
    assert_eq!(solver.progress().lower_bound, whole.length());
    assert!(solver.run(0));
    assert_eq!(solver.into_solution().unwrap(), whole);
}

#[test]
fn a_spent_budget_leaves_an_unproven_solution_under_free_movement() {
    let mut solver = Solver::new(&random(4, 20, 2));
    assert!(!solver.run(1000));
    assert!((1000..1010).contains(&solver.progress().spent));
    let solution = solver.into_solution().unwrap();
    assert_eq!(solution.proof(), None);
    assert_solves(&solution);
}

#[test]
fn a_spent_budget_leaves_a_lower_bound_under_restricted_movement() {
    let mut solver = Solver::new(&Puzzle::tower(rules(4, Cyclic), 12).unwrap());
    assert!(!solver.run(1000));
    let lower_bound = solver.progress().lower_bound;
    assert!(lower_bound > 20);
    assert_eq!(solver.into_solution(), Err(SolveError::OutOfBudget { budget: 1000, lower_bound }));
}

#[test]
fn too_many_discs_are_refused_without_a_search() {
    for (pegs, limit) in [(4, 24), (5, 23), (8, 23)] {
        let solver = |discs| Solver::new(&Puzzle::tower(rules(pegs, Adjacent), discs).unwrap());
        assert!(!solver(limit).run(1000));
        let mut refused = solver(limit + 1);
        assert!(refused.run(1000));
        assert_eq!(refused.progress(), Progress::default());
        let error = SolveError::TooManyDiscs { discs: limit + 1, limit };
        assert_eq!(refused.into_solution(), Err(error));
    }
}

#[test]
fn the_largest_searchable_disc_can_move() {
    for (pegs, smaller) in [(4, 23), (8, 22)] {
        let rest = "C".repeat(smaller);
        let near = puzzle(rules(pegs, Adjacent), &format!("{rest}A"), &format!("D{}B", &rest[1..]));
        let solution = near.solve().unwrap();
        assert_eq!(solution.length(), 2);
        assert_solves(&solution);
    }
}

#[test]
fn large_discs_in_place_cost_nothing() {
    let base = "ABCD".repeat(15);
    let small = puzzle(rules(4, Cyclic), "ABCD", "DCBA").solve().unwrap();
    let large = puzzle(rules(4, Cyclic), &format!("ABCD{base}"), &format!("DCBA{base}"));
    let large = large.solve().unwrap();
    assert_eq!(large.proof(), Some(Proof::Search));
    assert!(large.moves().eq(small.moves()));
}

#[test]
fn a_tower_beside_a_blocked_peg_is_not_taken_for_a_whole_tower() {
    // Leaving the smallest disc alone means three pegs and 31 moves for the rest.
    let solution = puzzle(rules(4, Free), "BAAAAA", "BDDDDD").solve().unwrap();
    assert_eq!(solution.proof(), Some(Proof::Search));
    assert!(solution.length() < 31);
}

#[test]
fn a_hint_is_never_a_guess() {
    let puzzle = random(6, 64, 3);
    let length = puzzle.solve().unwrap().length();
    assert_eq!(Hanoi::new(puzzle).hint(), Err(SolveError::Unproven { length }));
}

#[test]
fn twelve_discs_on_four_pegs_fit_in_200_megabytes() {
    let puzzle = puzzle(rules(4, Free), "BAAAAAAAAAAA", "DDDDDDDDDDDD");
    let memory = allocation_counter::measure(|| {
        let solution = puzzle.solve().unwrap();
        assert_eq!((solution.length(), solution.proof()), (80, Some(Proof::Search)));
        assert_solves(&solution);
    });
    assert!(memory.bytes_max < 200_000_000, "{memory:?}");
}
