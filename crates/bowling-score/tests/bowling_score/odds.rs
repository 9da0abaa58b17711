use bowling_score::{Chances, Distribution, Game, Pinfall, PinfallError, Rules, Seed, Stats};

use crate::{assert_close, game, under};

const TEN: Rules = Rules::Traditional;

#[test]
fn simulations_agree_with_the_exact_distribution() {
    const GAMES: u64 = 20_000;
    for rules in Rules::ALL {
        let bowler = Pinfall::from_rates(rules, 0.35, 0.6).unwrap();
        let exact = bowler.distribution(&Game::new(rules)).unwrap();
        assert_close(exact.at_least(0), 1.0, 1e-12);
        assert_close(exact.mean(), bowler.mean(), 1e-9);

        let stats: Stats =
            (0..GAMES).map(|index| bowler.simulate(Seed::new(5).game(index))).collect();
        assert_close(
            stats.average().unwrap(),
            exact.mean(),
            4.0 * exact.standard_deviation() / (GAMES as f64).sqrt(),
        );
        assert_close(stats.strikes.rate().unwrap(), 0.35, 0.005);
        assert_close(stats.spares.rate().unwrap(), 0.6, 0.007);
    }
}

#[test]
fn a_seed_means_the_same_game_for_ever() {
    let bowler = Pinfall::with_average(TEN, 170.0).unwrap();
    assert_eq!(bowler.simulate(Seed::new(1)).to_string(), "9- 81 8/ 7/ 81 X 8/ 81 54 9/X");
}

#[test]
fn any_average_can_be_met() {
    for rules in Rules::ALL {
        for average in [0.0, 123.0, rules.perfect_score().into()] {
            assert_close(Pinfall::with_average(rules, average).unwrap().mean(), average, 1e-6);
        }
    }
}

#[test]
fn a_bowler_is_learnt_from_games() {
    let bowler = Pinfall::from_rates(TEN, 0.5, 0.7).unwrap();
    let learnt =
        Pinfall::from_games(TEN, (0..5_000).map(|seed| bowler.simulate(Seed::new(seed)))).unwrap();
    assert_close(learnt.mean(), bowler.mean(), 1.5);

    // One ball of 5 was seen; the imagined one fells each pin half the time.
    let learnt = Pinfall::from_games(TEN, [game("5")]).unwrap();
    assert_close(
        learnt.probability(game("").rack().unwrap(), 5),
        (1.0 + 252.0 / 1024.0) / 2.0,
        1e-12,
    );
}

#[test]
fn every_five_pin_rack_has_probabilities() {
    for sheet in ["{3}", "{1-2}", "5", "2{3}", "{1}5", "55"] {
        let scores = Pinfall::uniform(Rules::FivePin).distribution(&under(Rules::FivePin, sheet));
        assert_close(scores.unwrap().at_least(0), 1.0, 1e-12);
    }
}

#[test]
fn bad_probabilities_are_refused() {
    assert_eq!(Pinfall::each_pin(TEN, 1.5), Err(PinfallError::Probability(1.5)));
    assert_eq!(Pinfall::from_rates(TEN, 0.5, -0.1), Err(PinfallError::Probability(-0.1)));
    assert_eq!(Pinfall::from_games(TEN, []), Err(PinfallError::NoBalls));
    assert!(
        Pinfall::with_average(TEN, f64::NAN).is_err() && Pinfall::with_average(TEN, 301.0).is_err()
    );
    for weight in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert!(matches!(Pinfall::from_fn(TEN, |_, _| weight), Err(PinfallError::Weights(_))));
    }
    assert!(Pinfall::from_fn(TEN, |_, count| f64::from(count) - 0.1).is_err());
    let other = PinfallError::OtherRules { expected: TEN, found: Rules::NoTap };
    assert_eq!(Pinfall::uniform(TEN).distribution(&Game::new(Rules::NoTap)), Err(other));
}

#[test]
fn one_fill_ball_has_plain_odds() {
    // 290 to 300, each one time in eleven.
    let scores = Pinfall::uniform(TEN).distribution(&game("XXXXXXXXXXX")).unwrap();
    let elevenths =
        |Chances { win, tie, loss }| [win, tie, loss].map(|chance| (chance * 11.0).round());
    assert_eq!(elevenths(scores.against(&Distribution::certain(293))), [7.0, 1.0, 3.0]);
    assert_eq!(elevenths(scores.against(&scores)), [5.0, 1.0, 5.0]);
    assert_eq!(elevenths(scores.against(&scores.plus(11))), [0.0, 0.0, 11.0]);
    assert_eq!(
        elevenths(scores.against_all(&[293, 298].map(Distribution::certain))),
        [2.0, 1.0, 8.0]
    );
    assert_eq!(scores.quantile(0.5), 295);
    assert_close(scores.standard_deviation(), 10_f64.sqrt(), 1e-9);
    assert_close(scores.at_least(299), 2.0 / 11.0, 1e-12);
    assert_close(scores.histogram(10)[29], 10.0 / 11.0, 1e-12);
    assert_close(scores.and(&scores).probability(590), 1.0 / 11.0, 1e-12);
}
