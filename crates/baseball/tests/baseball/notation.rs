use baseball::{Answer, Clue, Code, Digits, ParseError, Rules, RulesError, strategy};
use proptest::prelude::*;

use crate::{code, rules, seeded};

#[test]
fn answers_are_read_as_people_write_them() {
    for (texts, strikes, balls) in [
        (
            &["1S2B", "1s 2b", "2B1S", "1 2", "12", "1, 2", "1 strike, 2 balls", "2볼 1스트라이크"]
                [..],
            1,
            2,
        ),
        (&["2S", "2 strikes", "2스", "2S0B", "2 0"], 2, 0),
        (&["1b", " 1 Ball ", "1볼", "0S1B"], 0, 1),
        (&["out", "OUT", "o", "0", "아웃", "낫싱", "0S0B", "0 0"], 0, 0),
    ] {
        for text in texts {
            assert_eq!(text.parse().ok(), Answer::new(strikes, balls), "{text}");
        }
    }
}

#[test]
fn unclear_answers_are_refused() {
    for text in
        ["", "1", "S", "1S1S", "1B2B", "1S2", "1 2B", "1S1B1S", "3S3B", "10S", "-1S", "1x", "볼"]
    {
        assert_eq!(text.parse::<Answer>(), Err(ParseError::Answer), "{text}");
    }
}

#[test]
fn codes_clues_and_digits_say_what_is_wrong() {
    assert_eq!("1, 2, 3".parse(), Ok(code("123")));
    assert_eq!("123456".parse::<Code>(), Err(ParseError::Length(6)));
    assert_eq!("123".parse::<Clue>(), Err(ParseError::Clue));
    assert_eq!("1x3=out".parse::<Clue>(), Err(ParseError::NotADigit('x')));
    assert_eq!(Code::new(&[1, 2, 10]), None);
    for text in ["", "9", "9-1", "3-3", "1-10", "a-z", "-1-9"] {
        assert_eq!(text.parse::<Digits>(), Err(RulesError::Digits), "{text}");
    }
}

#[test]
fn stored_rules_keep_their_form_and_are_checked() {
    let text =
        r#"{"length":4,"digits":"1-6","leading_zero":true,"repeats":true,"max_attempts":null}"#;
    assert_eq!(serde_json::to_string(&rules(4, "1-6", true)).unwrap(), text);
    assert_eq!(serde_json::from_str::<Rules>(text).unwrap(), rules(4, "1-6", true));
    assert_eq!(serde_json::from_str::<Rules>("{}").unwrap(), Rules::default());
    for bad in [r#"{"length":9}"#, r#"{"digits":"1-2"}"#, r#"{"lenght":4}"#] {
        assert!(serde_json::from_str::<Rules>(bad).is_err(), "{bad}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn notation_round_trips((rules, secret, guess) in strategy::secret_and_guess()) {
        let clue = Clue { guess, answer: Answer::of(secret, guess) };
        prop_assert_eq!(clue.to_string().parse(), Ok(clue));
        prop_assert_eq!(rules.digits().to_string().parse(), Ok(rules.digits()));
    }

    #[test]
    fn whatever_is_read_can_be_written_and_read_again(text in "[0-3]{3}=[0-3SBsb ,볼스²]{0,6}") {
        if let Ok(clue) = text.parse::<Clue>() {
            prop_assert_eq!(clue.to_string().parse(), Ok(clue));
        }
    }
}
