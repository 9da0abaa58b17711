use bowling_score::{
    ActionError, Ball, BallError, CorrectionError, Game, Handicap, HandicapError, Mark,
};
use bowling_score::{ParsePinsError, Pins, Ratio, Rules, Stats};

use crate::{game, pins, place, under};

const SAMPLE: &str = "X X X 72 (8)/ F9 X 7/ 9- XX8";

#[test]
fn the_sample_sheet_runs_as_published() {
    assert_eq!(
        game(SAMPLE).running_totals(),
        [30, 57, 76, 85, 95, 104, 124, 143, 152, 180].map(Some)
    );
}

#[test]
fn known_games_have_their_totals() {
    for (rules, sheet, total) in [
        (Rules::Traditional, "-- -- -- -- -- -- -- -- X X72", 46),
        (Rules::Traditional, "9/ 5F 5- F/ X -/ 81 X F/ X-/", 152),
        (Rules::Traditional, "5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5", 150),
        (Rules::NoTap, "XXXXXXXXXXXX", 300),
        (Rules::NoTap, "999999999999", 300),
        (Rules::NoTap, "-9 -- -- -- -- -- -- -- -- 8/9", 29),
        (Rules::CurrentFrame, "X 7/ 9- X X X X X X 3/", 249),
        (Rules::Candlepin, "72X 7/ 511 --- --- --- --- --- --- X7/", 52),
        (Rules::Duckpin, "721 X 511 --- --- --- --- --- --- 721", 43),
        (Rules::FivePin, "X 13/ 582 --- --- --- --- --- --- 10-5", 80),
    ] {
        assert_eq!(under(rules, sheet).total(), Some(total), "{rules} {sheet}");
    }
}

#[test]
fn strikes_alone_make_the_perfect_score() {
    for rules in Rules::ALL {
        let balls = if rules == Rules::CurrentFrame { 10 } else { 12 };
        let perfect = if rules == Rules::FivePin { 450 } else { 300 };
        assert_eq!(under(rules, &"X".repeat(balls)).total(), Some(perfect));
        assert_eq!((Game::new(rules).max_possible(), rules.perfect_score()), (perfect, perfect));
    }
}

#[test]
fn a_frame_that_waits_has_no_total() {
    assert_eq!(game("X X").running_totals(), [None; 10]);
    assert_eq!(game("X X 7").running_totals()[..2], [Some(27), None]);
    assert_eq!(game("-- 7/").running_totals()[..2], [Some(0), None]);
    assert_eq!((game("X X 7").score(), game("X X 7").total()), (51, None));
}

#[test]
fn impossible_balls_are_refused_with_their_place() {
    let too_many = |count, standing| ActionError::TooManyPins { count, standing };
    let tenth = |balls: &[u8]| [&[0; 18], balls].concat();
    for (balls, frame, ball, cause) in [
        (vec![9, 9], 1, 2, too_many(9, 1)),
        (vec![255], 1, 1, too_many(255, 10)),
        (vec![16], 1, 1, too_many(16, 10)),
        (tenth(&[10, 5, 6]), 10, 3, too_many(6, 5)),
        (tenth(&[7, 3, 11]), 10, 3, too_many(11, 10)),
        (tenth(&[7, 3, 2, 1]), 10, 4, ActionError::GameOver),
        (tenth(&[7, 2, 0]), 10, 3, ActionError::GameOver),
        (vec![10; 13], 10, 4, ActionError::GameOver),
    ] {
        let expected = BallError { place: place(frame, ball), cause };
        assert_eq!(Game::from_balls(Rules::Traditional, &balls), Err(expected), "{balls:?}");
        assert_eq!(Rules::Traditional.total(&balls), Err(expected));
    }
}

#[test]
fn the_game_knows_what_is_standing() {
    let mut game = game("X");
    assert_eq!(
        (game.next_place(), game.standing_pins()),
        (Some(place(2, 1)), Some(Pins::all(Rules::Traditional)))
    );
    game.roll(pins("1-2-3-5-8-9")).unwrap();
    assert_eq!((game.standing(), game.standing_pins()), (4, Some(pins("4-6-7-10"))));
    assert_eq!(game.check(pins("1-4")), Err(ActionError::NotStanding(pins("1"))));
    assert_eq!(game.ball_leaving(pins("6-10")), Ok(Ball::Pins(pins("4-7"))));
    assert_eq!(game.ball_leaving(pins("5")), Err(ActionError::NotStanding(pins("5"))));
    assert_eq!(game.sheet()[1].marks[0], Some(Mark::Split(6)));

    let by_count = crate::game("7");
    assert_eq!((by_count.standing(), by_count.standing_pins()), (3, None));
    assert_eq!(by_count.ball_leaving(pins("10")), Ok(Ball::Count(2)));
    assert!(by_count.ball_leaving(pins("1-2-3-4")).is_err());
    assert_eq!(crate::game("F").standing_pins(), Some(Pins::all(Rules::Traditional)));
    assert_eq!((crate::game(SAMPLE).standing(), crate::game(SAMPLE).standing_pins()), (0, None));
}

#[test]
fn five_pin_counts_must_fit_the_pins() {
    let check = |sheet, count: u8| under(Rules::FivePin, sheet).check(count);
    for (sheet, count) in [("", 1), ("", 14), ("4", 2), ("{3}", 9), ("{1-2}", 4), ("2 {3}", 4)] {
        assert_eq!(check(sheet, count), Err(ActionError::NoSuchValue { count }), "{sheet}");
    }
    assert_eq!((check("5", 4), check("{3}", 4), check("5 5", 2)), (Ok(()), Ok(()), Ok(())));
    assert_eq!(
        Game::new(Rules::FivePin).check(pins("6")),
        Err(ActionError::NotStanding(pins("6")))
    );
}

#[test]
fn five_pin_racks_allow_just_what_real_pins_do() {
    let (rules, all) = (Rules::FivePin, Pins::all(Rules::FivePin));
    let spellings = |fallen: Pins| [Ball::Pins(fallen), Ball::Count(fallen.value(rules))];
    let mut real = std::collections::HashSet::new();
    for first in all.subsets().filter(|&first| first != all) {
        for second in (all - first).subsets().filter(|&second| second != all - first) {
            for third in (all - first - second).subsets() {
                for way in 0..8 {
                    real.insert([
                        spellings(first)[way & 1],
                        spellings(second)[way >> 1 & 1],
                        spellings(third)[way >> 2],
                    ]);
                }
            }
        }
    }
    let balls: Vec<Ball> = all.subsets().map(Ball::Pins).chain((0..=15).map(Ball::Count)).collect();
    for &first in &balls {
        for &second in &balls {
            for &third in balls.iter().filter(|_| first.count(rules) + second.count(rules) < 15) {
                let frame = [first, second, third];
                assert_eq!(
                    Game::from_balls(rules, frame).is_ok(),
                    real.contains(&frame),
                    "{frame:?}"
                );
            }
        }
    }
}

#[test]
fn there_are_387_splits() {
    let leaves =
        (Pins::all(Rules::Traditional) - pins("1")).subsets().filter(|leave| leave.len() >= 2);
    assert_eq!(
        (leaves.clone().count(), leaves.filter(|leave| leave.is_split()).count()),
        (502, 387)
    );
    assert!(["7-10", "5-6", "3-10"].map(pins).iter().all(|leave| leave.is_split()));
    assert!(!["", "7", "2-8", "1-7-10", "3-6-10"].map(pins).iter().any(|leave| leave.is_split()));
}

#[test]
fn only_a_first_ball_leaves_a_split() {
    for (game, count) in
        [(game(""), 1), (game(""), 9), (game("1"), 7), (Game::new(Rules::FivePin), 8)]
    {
        assert_eq!(game.check(Ball::Split(count)), Err(ActionError::NotASplit));
    }
}

#[test]
fn pins_are_named_once_each() {
    assert_eq!(" 10, ７ 4".parse(), Pins::new([4, 7, 10]));
    assert_eq!("4-4".parse::<Pins>(), Err(ParsePinsError::Repeated(4)));
    for text in ["0", "11", "263", "x"] {
        assert_eq!(text.parse::<Pins>(), Err(ParsePinsError::NotAPin));
    }
}

#[test]
fn corrections_leave_other_frames_alone() {
    let corrected = |sheet, frame, ball, count: u8| {
        let mut game = game(sheet);
        let outcome = game.correct(place(frame, ball), count);
        assert!(outcome.is_ok() || game == crate::game(sheet));
        outcome.map(|()| game.to_string())
    };
    assert_eq!(corrected("72 9- X", 1, 1, 10).unwrap(), "X 9- X");
    assert_eq!(corrected("72 9- X", 3, 1, 4).unwrap(), "72 9- 4");
    assert_eq!(corrected("XXXXXXXXX7/5", 10, 2, 2).unwrap(), "X X X X X X X X X 72");
    assert_eq!(corrected("X 9-", 1, 1, 7), Err(CorrectionError::Unfinished { frame: 1 }));
    assert_eq!(corrected("X 9-", 1, 2, 0), Err(CorrectionError::NotBowled));
    assert!(
        matches!(corrected("72 X", 1, 1, 9), Err(CorrectionError::Ball(error)) if error.place == place(1, 2))
    );

    let mut game = game("X 9-");
    assert_eq!(game.correct_frame(1, [7, 2, 1]), Err(CorrectionError::Overfull { frame: 1 }));
    assert_eq!(game.correct_frame(0, [7]), Err(CorrectionError::NotBowled));
    assert_eq!(game.correct_frame(3, [7]), Err(CorrectionError::NotBowled));
    game.correct_frame(1, [7, 3]).unwrap();
    assert_eq!(game, crate::game("7/ 9-"));
}

#[test]
fn statistics_count_racks() {
    let ratio = |made, tried| Ratio { made, tried };
    let expected = Stats {
        games: 1,
        pinfall: 180,
        high: Some(180),
        low: Some(180),
        strikes: ratio(6, 12),
        spares: ratio(2, 5),
        single_pin_spares: ratio(0, 1),
        splits: 1,
        splits_converted: ratio(1, 1),
        fouls: 1,
        first_ball_pins: 99,
    };
    assert_eq!(game(SAMPLE).stats(), expected);
    assert_eq!(expected.first_ball_average(), Some(8.25));

    let tenth = game("------------------X7/").stats();
    assert_eq!((tenth.strikes, tenth.spares), (ratio(1, 11), ratio(1, 10)));
    let fill = game("XXXXXXXXXXX(8)").stats();
    assert_eq!((fill.splits, fill.splits_converted.rate()), (1, None));

    let series: Stats =
        [game(SAMPLE), game("X 7"), game("------------------X7/"), game(SAMPLE)].iter().collect();
    assert_eq!(
        (series.games, series.pinfall, series.high, series.low),
        (3, 380, Some(180), Some(20))
    );
    assert_eq!((series.league_average(), Stats::default().league_average()), (Some(126), None));
}

#[test]
fn handicaps_drop_the_fraction() {
    let rule = Handicap::new(80, 220).unwrap();
    assert_eq!([170, 171, 220, 300].map(|average| rule.for_average(average)), [40, 39, 0, 0]);
    assert_eq!(Handicap::new(100, 450).unwrap().for_average(0), 450);
    assert_eq!(Handicap::new(101, 220), Err(HandicapError::Percent(101)));
    assert_eq!(Handicap::new(80, 451), Err(HandicapError::Basis(451)));
}
