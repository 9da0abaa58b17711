use bowling_score::{Game, Match, Style, strategy};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{TestError, TestRunner};

use crate::{naive, seeded};

fn any_game() -> impl Strategy<Value = Game> {
    strategy::rules().prop_flat_map(strategy::detailed_game)
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn scores_match_the_naive_scorer(game in any_game()) {
        let totals = naive::running_totals(game.rules(), &game.pin_counts());
        prop_assert_eq!(Some(game.running_totals()), totals);
        prop_assert_eq!(game.total(), game.running_totals()[9]);
        prop_assert_eq!(game.rules().total(&game.pin_counts()), Ok(game.total()));
    }

    #[test]
    fn legal_balls_match_the_naive_scorer(game in strategy::rules().prop_flat_map(strategy::game)) {
        for count in 0..=17 {
            let counts = [game.pin_counts(), vec![count]].concat();
            prop_assert_eq!(game.check(count).is_ok(), naive::running_totals(game.rules(), &counts).is_some());
        }
    }

    #[test]
    fn illegal_counts_fail_on_their_last_ball(
        (rules, counts) in strategy::rules().prop_flat_map(|rules| (Just(rules), strategy::illegal_pin_counts(rules)))
    ) {
        prop_assert!(naive::running_totals(rules, &counts).is_none());
        prop_assert!(naive::running_totals(rules, &counts[..counts.len() - 1]).is_some());
    }

    #[test]
    fn every_style_reads_back(game in any_game(), style in strategy::style()) {
        let read = Game::parse(game.rules(), &game.write(style))?;
        prop_assert_eq!((read.running_totals(), read.max_possible()), (game.running_totals(), game.max_possible()));
        prop_assert_eq!(Game::parse(game.rules(), &game.write(Style { brief: false, ..style }))?, game);
        prop_assert_eq!(Game::parse(game.rules(), &game.to_string())?, game);
        prop_assert_eq!(serde_json::from_str::<Game>(&serde_json::to_string(&game)?)?, game);
    }

    #[test]
    fn undo_takes_back_one_ball(game in any_game()) {
        let mut earlier = game;
        if let Some(ball) = earlier.undo() {
            prop_assert!(earlier.max_possible() >= game.max_possible());
            earlier.roll(ball)?;
        }
        prop_assert_eq!(earlier, game);
    }

    #[test]
    fn any_text_is_read_or_refused(rules in strategy::rules(), text in "[-0-9XxFGS/(){}|, ⑧１가]{0,40}") {
        match Game::parse(rules, &text) {
            Ok(game) => prop_assert!(naive::running_totals(rules, &game.pin_counts()).is_some()),
            Err(error) => prop_assert!((1..=10).contains(&error.place().frame)),
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn sheets_come_with_their_games((text, game) in strategy::rules().prop_flat_map(strategy::sheet)) {
        prop_assert!(game.is_over() && !text.contains('{'), "{text}");
    }

    #[test]
    fn a_match_is_its_balls_in_order(
        mut contest in strategy::rules().prop_flat_map(strategy::contest),
        (card, frame, counts) in (0..3_usize, 1..=10_u8, prop::collection::vec(0..=10_u8, 0..=3)),
    ) {
        let before = contest.clone();
        if contest.correct_frame(card, frame, counts).is_err() {
            prop_assert_eq!(&contest, &before);
        }
        let mut replayed = Match::new(contest.lineup().clone());
        let mut earlier = replayed.clone();
        for ball in contest.balls() {
            earlier = replayed.clone();
            replayed.roll(ball)?;
        }
        prop_assert_eq!(&replayed, &contest);
        contest.undo();
        prop_assert_eq!(contest, earlier);
    }
}

#[test]
fn generated_games_reach_the_corners() {
    let mut runner = TestRunner::new(seeded(1));
    let games = strategy::finished_game(Default::default());
    let totals: Vec<_> =
        (0..256).filter_map(|_| games.new_tree(&mut runner).unwrap().current().total()).collect();
    assert_eq!((totals.len(), totals.iter().max()), (256, Some(&300)));
    assert!(totals.iter().any(|&total| total < 80));
}

#[test]
fn a_failure_shrinks_to_a_plain_game() {
    let forgets_bonuses = |game: Game| {
        prop_assert_eq!(game.score(), game.pin_counts().into_iter().map(u16::from).sum::<u16>());
        Ok(())
    };
    let outcome = TestRunner::new(seeded(256))
        .run(&strategy::finished_game(Default::default()), forgets_bonuses);
    let Err(TestError::Fail(_, game)) = outcome else { panic!("{outcome:?}") };
    assert!(game.is_over() && game.score() <= 30, "{game:?}");
}
