use hanoi::{Hanoi, Movement, Puzzle, Solver, strategy};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{assert_solves, rules};

fn on_three_pegs() -> impl Strategy<Value = Puzzle> {
    strategy::puzzle(select(&Movement::ALL).prop_map(|movement| rules(3, movement)), 1..=64)
}

fn distance(puzzle: Puzzle) -> u128 {
    puzzle.solve().unwrap().length()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Only the true distance is 1 more than the least of its neighbours' everywhere.
    #[test]
    fn the_distance_falls_by_one_with_the_hint_and_with_no_move_by_more(puzzle in on_three_pegs()) {
        let game = Hanoi::new(puzzle);
        let after = |step| {
            let mut game = game.clone();
            game.play(step).unwrap();
            distance(game.remaining())
        };
        let one_less = distance(puzzle).checked_sub(1);
        prop_assert_eq!(game.legal_moves().map(after).min(), one_less);
        prop_assert_eq!(game.hint()?.map(after), one_less);
    }

    #[test]
    fn a_solution_can_be_entered_anywhere(puzzle in on_three_pegs(), place: u128) {
        let solution = puzzle.solve()?;
        let place = place % (solution.length() + 1);
        let mut position = solution.position_after(place).unwrap();
        let rest = Puzzle::new(puzzle.rules(), position, *puzzle.goal_position())?;
        prop_assert_eq!(distance(rest), solution.length() - place);
        for (made, step) in (place..).zip(solution.moves_after(place).take(20)) {
            prop_assert_eq!(solution.nth_move(made), Some(step));
            puzzle.rules().play(&mut position, step)?;
            prop_assert_eq!(solution.position_after(made + 1), Some(position));
        }
    }

    #[test]
    fn a_plan_on_more_pegs_is_legal(
        puzzle in strategy::puzzle((4..=8_usize).prop_map(|pegs| rules(pegs, Movement::Free)), 1..=64),
    ) {
        let solution = Solver::new(&puzzle).into_solution()?;
        assert_solves(&solution);
        let half = solution.length() / 2;
        prop_assert_eq!(solution.nth_move(half), solution.moves().nth(half as usize));
        prop_assert_eq!(solution.position_after(solution.length()), Some(*puzzle.goal_position()));
    }

    #[test]
    fn exactly_the_listed_moves_are_accepted(
        game in strategy::game(strategy::puzzle(strategy::rules(), 0..=99), 0..30),
        step in strategy::any_move(),
    ) {
        let mut after = game.clone();
        let accepted = after.play(step).is_ok();
        prop_assert_eq!(accepted, game.legal_moves().any(|legal| legal == step));
        if accepted {
            prop_assert_eq!(after.undo(), Some(step));
        }
        prop_assert_eq!(after, game);
    }

    #[test]
    fn a_position_round_trips(position in strategy::position(rules(8, Movement::Free), 1..=64)) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn a_puzzle_round_trips(puzzle in strategy::puzzle(strategy::rules(), 1..=64)) {
        prop_assert_eq!(serde_json::from_str::<Puzzle>(&serde_json::to_string(&puzzle)?)?, puzzle);
    }
}
