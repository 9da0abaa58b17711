use std::collections::BTreeSet;

use baseball::{
    Answer, Baseball, Budget, Checkpoint, Clue, Code, Report, Rules, Seed, Solver, View, check,
};

use crate::naive::BruteForce;
use crate::{clues, code, rules};

fn within(rules: Rules, limit: impl Into<Option<u32>>) -> Rules {
    rules.to_builder().max_attempts(limit.into()).build().unwrap()
}

fn without_leading_zero(rules: Rules) -> Rules {
    rules.to_builder().leading_zero(false).build().unwrap()
}

/// The checker's report on the solver's best strategy, which must agree with what the solver claims.
fn checked(solver: &Solver) -> Option<Report> {
    let report = solver.tree().map(|tree| check(solver.rules(), &tree).unwrap());
    assert_eq!(report.as_ref().map(Report::total), solver.progress().total.map(u64::from));
    report
}

fn solve(rules: Rules) -> Option<Report> {
    let mut solver = Solver::new(rules);
    solver.run(Budget::UNLIMITED);
    let progress = solver.progress();
    assert!(solver.is_finished() && solver.jobs(1).is_empty());
    assert_eq!((progress.lower_bound, progress.proof_share), (progress.total, 1.0));
    checked(&solver)
}

#[test]
fn three_digits_take_2337_guesses_and_six_at_worst() {
    let report = solve(Rules::default()).unwrap();
    assert_eq!((report.secrets(), report.total()), (504, 2337));
    assert_eq!(solve(within(Rules::default(), 6)).unwrap().worst(), 6);
    assert_eq!(solve(within(Rules::default(), 5)), None);
}

#[test]
fn mastermind_has_its_published_totals() {
    let mastermind = rules(4, "1-6", true);
    assert_eq!(solve(mastermind).unwrap().total(), 5625);
    let in_five = solve(within(mastermind, 5)).unwrap();
    assert_eq!((in_five.total(), in_five.worst()), (5626, 5));
    assert_eq!(solve(within(mastermind, 4)), None);
}

#[test]
fn four_of_nine_take_14914_guesses_and_six_at_worst() {
    let rules = rules(4, "1-9", false);
    assert_eq!(solve(rules).unwrap().total(), 14_914);
    assert_eq!(solve(within(rules, 6)).unwrap().worst(), 6);
    assert_eq!(solve(within(rules, 5)), None);
}

#[test]
#[ignore = "seconds in a release build"]
fn bulls_and_cows_has_its_published_total_and_worst_case() {
    let rules = rules(4, "0-9", false);
    assert_eq!(solve(rules).unwrap().total(), 26_274);
    assert_eq!(solve(within(rules, 7)).unwrap().total(), 26_274);
    assert_eq!(solve(within(rules, 6)), None);
}

#[test]
#[ignore = "seconds in a release build"]
fn five_digits_beat_the_greedy_strategies() {
    for (digits, greedy) in [("1-9", 82_495), ("0-9", 173_016)] {
        let mut solver = Solver::new(rules(5, digits, false));
        solver.run(Budget(500_000_000));
        assert!(!solver.is_finished());
        assert!(checked(&solver).unwrap().total() < greedy);
    }
}

fn compare_totals(rules: Rules) {
    let (mut brute_force, secrets) = (BruteForce::new(rules), rules.codes().collect::<Vec<_>>());
    for limit in [None, Some(1), Some(2), Some(3), Some(4), Some(1000)] {
        let total = solve(within(rules, limit)).map(|report| report.total());
        let limit = limit.filter(|&limit| limit < 1000);
        assert_eq!(total, brute_force.total(&secrets, limit), "{rules:?} within {limit:?}");
    }
}

#[test]
fn small_games_match_brute_force_under_every_limit() {
    compare_totals(rules(3, "1-3", false));
    compare_totals(rules(3, "1-4", false));
    compare_totals(rules(4, "1-4", false));
    compare_totals(rules(3, "1-2", true));
    compare_totals(rules(3, "1-3", true));
    compare_totals(rules(4, "1-2", true));
    compare_totals(rules(5, "8-9", true));
    compare_totals(without_leading_zero(rules(3, "0-4", false)));
    compare_totals(without_leading_zero(rules(3, "0-2", true)));
}

#[test]
#[ignore = "seconds in a release build"]
fn larger_games_match_brute_force_under_every_limit() {
    compare_totals(rules(3, "1-5", false));
    compare_totals(rules(3, "1-4", true));
    compare_totals(without_leading_zero(rules(3, "0-3", true)));
    compare_totals(without_leading_zero(rules(4, "0-2", true)));
}

fn answers(secrets: &[Code], guess: Code) -> BTreeSet<Answer> {
    secrets.iter().map(|&secret| Answer::of(secret, guess)).collect()
}

/// Plays random guesses until `most` candidates or fewer remain, and compares the hint there.
fn compare_hints(rules: Rules, most: usize, games: u64) {
    let mut brute_force = BruteForce::new(rules);
    for number in 0..games {
        let (mut game, mut chance) =
            (Baseball::new(rules, Seed::new(number)), Seed::new(number).bot_chance(0));
        while game.known().candidates().len() > most {
            game.play(rules.random_code(&mut chance)).unwrap();
        }
        let secrets = game.known().candidates();
        for left in [None, Some(2), Some(3)].into_iter().filter(|_| !game.is_over()) {
            let limited = within(rules, left.map(|left| left + game.attempts()));
            let view = View::from_clues(limited, game.known().clues()).unwrap();
            let hint = view.hint_within(Budget::UNLIMITED).unwrap();
            let is_sure = brute_force.total(&secrets, left).is_some();
            if !is_sure && left == Some(2) {
                assert_eq!(
                    Some(answers(&secrets, hint.guess).len()),
                    rules.codes().map(|guess| answers(&secrets, guess).len()).max()
                );
                continue;
            }
            let left = left.filter(|_| is_sure);
            let best = brute_force.total(&secrets, left);
            assert!(hint.proven == is_sure || view.attempts() == 0);
            assert_eq!(brute_force.total_after(hint.guess, &secrets, left), best, "{view:?}");
            assert_eq!(hint.expected_guesses, best.map(|best| best as f64 / secrets.len() as f64));
        }
    }
}

#[test]
fn hints_match_brute_force() {
    compare_hints(Rules::default(), 12, 8);
    compare_hints(without_leading_zero(rules(3, "0-5", true)), 18, 6);
    compare_hints(rules(4, "1-6", false), 12, 4);
    compare_hints(rules(5, "1-5", false), 18, 4);
    compare_hints(rules(5, "1-3", true), 10, 4);
}

#[test]
#[ignore = "seconds in a release build"]
fn hints_match_brute_force_in_larger_games() {
    compare_hints(Rules::default(), 24, 6);
    compare_hints(rules(4, "1-6", true), 13, 5);
    compare_hints(rules(4, "0-9", false), 8, 4);
    compare_hints(rules(5, "1-6", false), 14, 5);
}

#[test]
fn a_search_in_the_smallest_slices_ends_as_one_in_a_single_run() {
    for rules in [Rules::default(), within(rules(3, "1-6", true), 5)] {
        let mut solver = Solver::new(rules);
        let (mut slices, mut best) = (0, u32::MAX);
        while !solver.is_finished() {
            solver.run(Budget(0));
            slices += 1;
            let total = solver.progress().total.unwrap_or(u32::MAX);
            assert!(total <= best);
            best = total;
        }
        assert!(slices > 50);
        assert_eq!(checked(&solver).unwrap().total(), solve(rules).unwrap().total());
    }
}

#[test]
fn jobs_run_on_threads() {
    let mut solver = Solver::new(rules(4, "1-6", true));
    while !solver.is_finished() {
        std::thread::scope(|scope| {
            for job in solver.jobs(3) {
                scope.spawn(|| job.run(Budget(50_000)));
            }
        });
    }
    assert_eq!(checked(&solver).unwrap().total(), 5625);
}

#[test]
fn a_stopped_search_is_unproven_and_goes_on_from_its_checkpoint() {
    let mut solver = Solver::new(rules(4, "1-6", true));
    assert_eq!(Solver::resume(&solver.checkpoint()).unwrap().progress(), solver.progress());
    while solver.tree().is_none() {
        solver.run(Budget(10_000));
    }
    let stopped = solver.progress();
    assert!(
        !solver.is_finished() && stopped.lower_bound < Some(5625) && stopped.total > Some(5625)
    );

    let stored = serde_json::to_string(&solver.checkpoint()).unwrap();
    let mut resumed = Solver::resume(&serde_json::from_str(&stored).unwrap()).unwrap();
    assert_eq!((resumed.progress().total, resumed.tree()), (stopped.total, solver.tree()));
    resumed.run(Budget::UNLIMITED);
    assert_eq!(checked(&resumed).unwrap().total(), 5625);

    let other_rules: Checkpoint = serde_json::from_str(&stored.replace("1-6", "1-7")).unwrap();
    assert!(Solver::resume(&other_rules).is_err());
}

#[test]
fn a_search_that_is_stored_again_and_again_ends_in_the_same_proof() {
    let in_five = within(rules(3, "1-6", true), 5);
    for rules in [Rules::default(), within(Rules::default(), 5), in_five] {
        let (mut solver, mut stops) = (Solver::new(rules), 0);
        while !solver.is_finished() {
            solver.run(Budget(250_000));
            solver = Solver::resume(&solver.checkpoint()).unwrap();
            stops += 1;
            assert!(stops < 100, "{rules:?}");
        }
        assert_eq!(
            checked(&solver).map(|report| report.total()),
            solve(rules).map(|report| report.total())
        );
    }
}

#[test]
fn a_hint_without_budget_is_a_guess_marked_unproven() {
    let rules = rules(4, "0-9", false);
    let hint = View::from_clues(rules, &clues("0123=1B")).unwrap().hint_within(Budget(0)).unwrap();
    assert_eq!((hint.proven, hint.expected_guesses), (false, None));
    assert!(rules.check(hint.guess).is_ok() && hint.guess != code("0123"));
    assert!(View::new(rules).hint_within(Budget(0)).unwrap().proven);
}

#[test]
fn the_last_attempt_is_spent_on_a_candidate() {
    let view = View::from_clues(within(Rules::default(), 2), &clues("123=2S")).unwrap();
    assert!(view.candidates().contains(&view.hint().unwrap().guess));
}

#[test]
fn a_finished_game_has_no_hint() {
    assert_eq!(View::from_clues(Rules::default(), &clues("123=3S")).unwrap().hint(), None);
}

#[test]
fn following_the_hints_is_the_best_strategy() {
    fn total(view: &View) -> usize {
        let Some(hint) = view.hint() else { return 0 };
        let candidates = view.candidates();
        let later = answers(&candidates, hint.guess).into_iter().map(|answer| {
            let mut next = view.clone();
            next.learn(Clue { guess: hint.guess, answer }).unwrap();
            total(&next)
        });
        candidates.len() + later.sum::<usize>()
    }
    assert_eq!(total(&View::new(Rules::default())), 2337);
}
