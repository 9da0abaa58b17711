//! `proptest` strategies for rules, codes and legal games.
//!
//! ```
//! use baseball::{Answer, strategy};
//! use proptest::prelude::*;
//!
//! proptest!(|((_, secret, guess) in strategy::secret_and_guess())| {
//!     prop_assert_eq!(Answer::of(secret, guess), Answer::of(guess, secret));
//! });
//! ```

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::{Just, Strategy, any};

use crate::{Baseball, Code, Digits, MAX_LENGTH, MIN_LENGTH, Rules};

/// Any rules.
pub fn rules() -> impl Strategy<Value = Rules> {
    let choices =
        (MIN_LENGTH..=MAX_LENGTH, 0..2u8, 2..10u8, any::<[bool; 2]>(), option::of(1..12u32));
    choices.prop_filter_map(
        "too few digits",
        |(length, lowest, highest, [zero, repeats], limit)| {
            let rules = Rules::builder().length(length).digits(Digits::new(lowest, highest).ok()?);
            rules.leading_zero(zero).repeats(repeats).max_attempts(limit).build().ok()
        },
    )
}

/// Any code that `rules` allow. It shrinks towards the lowest.
pub fn code(rules: Rules) -> impl Strategy<Value = Code> {
    (0..rules.code_count()).prop_map(move |rank| rules.code(rank))
}

/// Any rules, and two codes that they allow.
pub fn secret_and_guess() -> impl Strategy<Value = (Rules, Code, Code)> {
    rules().prop_flat_map(|rules| (Just(rules), code(rules), code(rules)))
}

/// A game under `rules` after up to eight guesses, and its secret.
pub fn game(rules: Rules) -> impl Strategy<Value = (Baseball, Code)> {
    (code(rules), vec(code(rules), 0..=8)).prop_map(move |(secret, guesses)| {
        let mut game =
            Baseball::with_secret(rules, secret).expect("the rules allow their own codes");
        for guess in guesses {
            if game.play(guess).is_err() {
                break;
            }
        }
        (game, secret)
    })
}
