use baseball::{Baseball, Rules, Seed, SolverBot};
use game_bots::{Bot, Match, Seating};
use game_core::Chance;
use game_testkit::Suite;

use crate::{code, rules};

fn variants() -> [Rules; 4] {
    let no_leading_zero = rules(3, "0-5", false).to_builder().leading_zero(false);
    [
        Rules::default(),
        rules(4, "1-3", true),
        no_leading_zero.build().unwrap(),
        rules(5, "1-5", false).to_builder().max_attempts(Some(4)).build().unwrap(),
    ]
}

/// The same guesses against any secret that answers them alike.
fn with_another_secret(game: &Baseball, chance: &mut impl Chance) -> Baseball {
    let secret = *chance.pick(&game.known().candidates()).unwrap();
    let mut other = Baseball::with_secret(game.rules(), secret).unwrap();
    for clue in game.known().clues() {
        other.play(clue.guess).unwrap();
    }
    other
}

#[test]
fn every_variant_conforms() {
    for rules in variants() {
        let never_legal = ["012", "112", "1239", "12344"].map(code);
        let suite = Suite::new(&rules).games(8).max_actions(12).also_try(never_legal);
        suite.rules().unwrap();
        suite.allocations().unwrap();
        suite.secrecy(&(), |game, _, chance| with_another_secret(game, chance)).unwrap();
    }
}

#[test]
fn the_bot_always_wins_within_the_least_worst_case() {
    let mut bots: [Box<dyn Bot<Baseball>>; 1] = [Box::new(SolverBot)];
    let rules = Rules::builder().max_attempts(Some(6)).build().unwrap();
    let tally =
        Match::new(&rules, &(), Seed::new(1), Seating::Fixed).play(&mut bots, 0..20).unwrap();
    assert_eq!(tally.bots[0].wins, 20);
}
