use std::collections::HashSet;

use baseball::game_core::{Game, Observe, Payoff, Table, odds};
use baseball::{ActionError, Answer, Baseball, Code, Digits, Event, Rules, RulesError};
use baseball::{Seat, Seed, strategy};
use proptest::prelude::*;

use crate::{code, naive, rules, seeded};

#[test]
fn the_variants_have_their_known_numbers_of_secrets() {
    let no_leading_zero = |rules: Rules| rules.to_builder().leading_zero(false).build().unwrap();
    for (rules, count) in [
        (Rules::default(), 504),
        (no_leading_zero(Rules::default()), 504),
        (rules(4, "1-9", false), 3024),
        (rules(4, "0-9", false), 5040),
        (no_leading_zero(rules(4, "0-9", false)), 4536),
        (no_leading_zero(rules(3, "0-9", true)), 900),
        (rules(5, "1-9", false), 15_120),
        (rules(5, "0-9", false), 30_240),
        (rules(4, "1-6", true), 1296),
    ] {
        assert_eq!(rules.code_count(), count, "{rules:?}");
    }
}

#[test]
fn impossible_rules_are_refused() {
    let digits = Digits::new(1, 4).unwrap();
    let builder = Rules::builder();
    assert_eq!(builder.length(2).build(), Err(RulesError::Length(2)));
    assert_eq!(builder.length(6).build(), Err(RulesError::Length(6)));
    assert_eq!(builder.max_attempts(Some(0)).build(), Err(RulesError::NoAttempts));
    assert_eq!(
        builder.length(5).digits(digits).build(),
        Err(RulesError::TooFewDigits { length: 5, digits })
    );
    assert!(builder.length(4).digits(digits).build().is_ok());
    assert!(builder.length(5).digits(digits).repeats(true).build().is_ok());
}

#[test]
fn each_bad_guess_has_its_own_error_and_costs_nothing() {
    let mut game = Baseball::new(Rules::default(), Seed::new(1));
    let before = game.clone();
    let length = |found| ActionError::WrongLength { found, expected: 3 };
    for (text, error) in [
        ("", length(0)),
        ("12", length(2)),
        ("1234", length(4)),
        ("99999999999999999999999", length(23)),
        ("121", ActionError::Repeated(1)),
        ("120", ActionError::OutOfRange { digit: 0, digits: Digits::ONE_TO_NINE }),
        ("12a", ActionError::NotADigit('a')),
        ("-12", ActionError::NotADigit('-')),
        ("일이삼", ActionError::NotADigit('일')),
    ] {
        assert_eq!(game.guess(text), Err(error));
        assert_eq!(game, before);
    }
}

#[test]
fn a_leading_zero_can_be_banned() {
    let free = rules(3, "0-9", false);
    let banned = free.to_builder().leading_zero(false).build().unwrap();
    assert_eq!(free.parse("012"), Ok(code("012")));
    assert_eq!(banned.parse("012"), Err(ActionError::LeadingZero));
    assert_eq!(banned.parse("102"), Ok(code("102")));
    assert_eq!(Baseball::with_secret(banned, code("012")), Err(ActionError::LeadingZero));
}

#[test]
fn a_repeated_digit_counts_once_for_each_copy_in_the_secret() {
    for (secret, guess, answer) in
        [("1234", "1111", "1S0B"), ("1122", "2211", "0S4B"), ("1213", "3111", "1S2B")]
    {
        assert_eq!(Answer::of(code(secret), code(guess)).to_string(), answer);
    }
}

#[test]
fn the_last_attempt_wins_or_loses() {
    let rules = Rules::builder().max_attempts(Some(2)).build().unwrap();
    let secret = code("713");
    for (last, end, payoff, winner) in
        [("713", Event::Won { attempts: 2 }, -2, Some(Seat::FIRST)), ("731", Event::Lost, -3, None)]
    {
        let mut game = Baseball::with_secret(rules, secret).unwrap();
        game.guess("123").unwrap();
        assert_eq!((game.secret(), game.known().attempts_left()), (None, Some(1)));
        let mut events = Vec::new();
        game.apply(code(last), &mut Seed::new(0).chance(), &mut events).unwrap();
        assert_eq!(events, [Event::Answered(game.known().clues()[1]), end]);
        assert_eq!((game.payoff(Seat::FIRST), game.winning_seat()), (Payoff(payoff), winner));
        assert_eq!(game.secret(), Some(secret));
        assert_eq!(game.guess("713"), Err(ActionError::GameOver));
    }
}

#[test]
fn every_secret_is_equally_likely() {
    let rules = rules(3, "0-9", false).to_builder().leading_zero(false).build().unwrap();
    let drawn: Vec<_> =
        odds(1, |chance| rules.random_code(chance)).map(|draw| draw.value).collect();
    assert_eq!(drawn.len(), 648);
    assert_eq!(drawn.iter().collect::<HashSet<_>>().len(), 648);
}

#[test]
fn a_seed_keeps_its_secret_for_ever() {
    let secret = |rules: Rules, seed| rules.random_code(&mut Seed::new(seed).chance()).to_string();
    let secrets = [
        secret(Rules::default(), 1),
        secret(Rules::default(), 2),
        secret(rules(5, "0-9", true), 1),
    ];
    assert_eq!(secrets, ["417", "974", "34169"]);
    let rules = Rules::default();
    assert_eq!(
        Table::new(&rules, Seed::new(1), &mut ()).game(),
        &Baseball::new(rules, Seed::new(1))
    );
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn answers_match_the_naive_model((_, secret, guess) in strategy::secret_and_guess()) {
        let answer = Answer::of(secret, guess);
        prop_assert_eq!((answer.strikes(), answer.balls()), naive::answer(secret, guess));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_codes_are_those_that_pass_the_check(rules in strategy::rules()) {
        let length = rules.length();
        let rows = (0..10u32.pow(length as u32)).map(|number| code(&format!("{number:0length$}")));
        let allowed: Vec<Code> = rows.filter(|&row| rules.check(row).is_ok()).collect();
        prop_assert_eq!(rules.codes().collect::<Vec<_>>(), allowed);
    }
}

#[test]
fn giving_up_tells_the_secret() {
    let game = Baseball::with_secret(Rules::default(), code("713")).unwrap();
    assert_eq!((game.secret(), game.give_up()), (None, code("713")));
}

#[test]
fn only_an_answer_without_a_hit_is_an_out() {
    let is_out = |guess| Answer::of(code("713"), code(guess)).is_out();
    assert_eq!(["456", "451", "756"].map(is_out), [true, false, false]);
}

#[test]
fn the_guesser_sees_every_event() {
    for event in [Event::Won { attempts: 1 }, Event::Lost] {
        assert_eq!(Baseball::visible(&event, Seat::FIRST), Some(event));
    }
}
