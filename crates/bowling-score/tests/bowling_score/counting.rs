use bowling_score::{Game, Need, Pinfall, Rules, strategy};
use proptest::prelude::*;

use crate::{assert_close, game, naive, seeded, under};

#[test]
fn whole_games_match_the_published_counts() {
    let three_ball = 286_u128.pow(9) * 461;
    for (rules, total, mean, mode) in [
        (Rules::Traditional, 5_726_805_883_325_784_576, 79.7439, 77),
        (Rules::CurrentFrame, 66_u128.pow(10), 76.5152, 72),
        (Rules::Candlepin, three_ball, 79.4440, 79),
        (Rules::Duckpin, three_ball, 79.4440, 79),
    ] {
        let counts = Game::new(rules).counts();
        assert_eq!(
            (counts.total(), counts.mode(), counts.by_score().len()),
            (total, mode, 301),
            "{rules}"
        );
        assert_close(counts.mean(), mean, 5e-5);
    }
    assert_eq!(Game::default().counts().games(77), 172_542_309_343_731_946);
    assert_eq!(
        Game::new(Rules::CurrentFrame).counts().by_score()[290..],
        [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]
    );
}

#[test]
fn the_number_of_games_is_the_product_over_frames() {
    for rules in Rules::ALL {
        let nine_frames = vec![0; 9 * usize::from(rules.balls_per_frame())];
        let tenths = naive::finishes(rules, &nine_frames);
        let mut frames: Vec<Vec<u8>> = (tenths.iter())
            .map(|(counts, _)| Game::from_balls(rules, &counts[nine_frames.len()..]).unwrap())
            .map(|game| game.before_frame(2).pin_counts())
            .collect();
        frames.dedup();
        assert_eq!(
            Game::new(rules).counts().total(),
            (frames.len() as u128).pow(9) * tenths.len() as u128
        );
    }
}

#[test]
fn named_pins_narrow_the_finishes() {
    let finishes = |tenth| under(Rules::FivePin, &format!("XXXXXXXXX{tenth}")).counts().total();
    // A 5, a 3 and a 2 go down in 23 ways with no spare, and a spare earns one of 14 fill balls.
    assert_eq!(finishes("{1-2}"), 37);
    assert!(finishes("5") > 37);
}

#[test]
fn a_settled_result_needs_nothing_or_is_out_of_reach() {
    let (leader, trailer) = (game("XXXXXXXXX"), game("------------------"));
    assert_eq!(leader.need_to_beat(&trailer), Need::Nothing);
    assert_eq!(trailer.need_to_beat(&leader), Need::OutOfReach);
    assert_eq!((leader.need(240), leader.need(301)), (Need::Nothing, Need::OutOfReach));
    let Need::AtLeast(finish) = Game::new(Rules::FivePin).need(2) else { panic!() };
    assert_eq!(
        (finish.game.total(), finish.game.balls().len(), finish.next_ball),
        (Some(2), 30, 0)
    );
}

fn near_the_end() -> impl Strategy<Value = Game> {
    (strategy::rules().prop_flat_map(strategy::finished_game), 0..=3_usize).prop_map(
        |(mut game, back)| {
            (0..back).for_each(|_| assert!(game.undo().is_some()));
            game
        },
    )
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn counts_odds_and_needs_match_brute_force(game in near_the_end(), beyond in 1..40_u16) {
        let (rules, bowled) = (game.rules(), game.balls().len());
        let finishes = naive::finishes(rules, &game.pin_counts());
        let bowler = Pinfall::from_rates(rules, 0.3, 0.6).unwrap();

        let mut counts = vec![0; usize::from(rules.perfect_score()) + 1];
        let mut odds = vec![0.0; counts.len()];
        for (balls, total) in &finishes {
            let finished = Game::from_balls(rules, balls).unwrap();
            let chances = finished.deliveries().skip(bowled).map(|ball| bowler.probability(ball.rack, ball.count));
            counts[usize::from(*total)] += 1;
            odds[usize::from(*total)] += chances.product::<f64>();
        }
        prop_assert_eq!(game.counts().by_score().to_vec(), counts);
        for (&found, expected) in bowler.distribution(&game).unwrap().by_score().iter().zip(odds) {
            assert_close(found, expected, 1e-12);
        }

        let target = game.score() + beyond;
        let enough = finishes.iter().filter(|(_, total)| *total >= target);
        let pins = |balls: &[u8]| balls.iter().map(|&count| u16::from(count)).sum::<u16>();
        let least = enough.clone().map(|(balls, total)| (Some(*total), pins(balls))).min();
        match game.need(target) {
            Need::AtLeast(finish) => {
                prop_assert_eq!(Some((finish.game.total(), pins(&finish.game.pin_counts()))), least);
                prop_assert_eq!(Some(finish.next_ball), enough.map(|(balls, _)| balls[bowled]).min());
            }
            need => prop_assert_eq!((need, least), (Need::OutOfReach, None)),
        }
    }

    #[test]
    fn the_finishes_run_from_the_score_to_the_maximum(game in strategy::rules().prop_flat_map(strategy::detailed_game)) {
        let scores = game.counts().distribution();
        prop_assert_eq!((scores.quantile(0.0), scores.quantile(1.0)), (game.score().into(), game.max_possible().into()));
    }
}
