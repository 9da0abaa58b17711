use baseball::{ActionError, Answer, CheckError, MAX_TREE_DEPTH, ParseError, Rules, StrategyTree};
use baseball::{TreeError, TreeFault, check};

use crate::{code, rules};

/// Finds each order of 1, 2 and 3.
const ORDERS: &str = "123\n  0S3B 231\n    0S3B 312\n  1S2B 132\n    0S3B 213\n      0S3B 321";

fn orders() -> Rules {
    rules(3, "1-3", false)
}

#[test]
fn the_checker_counts_every_secret() {
    let report = check(orders(), &ORDERS.parse().unwrap()).unwrap();
    assert_eq!(report.found_by_attempt(), [1, 2, 2, 1]);
    assert_eq!((report.secrets(), report.total(), report.worst(), report.mean()), (6, 15, 4, 2.5));
}

#[test]
fn the_checker_names_a_secret_that_is_missed() {
    let fault = |rules, text: &str| check(rules, &text.parse().unwrap()).unwrap_err();
    let refused = |secret, guess, cause| CheckError::Refused {
        secret: code(secret),
        guess: code(guess),
        cause,
    };
    assert_eq!(fault(orders(), &ORDERS.replace("321", "231")), CheckError::GivesUp(code("321")));
    assert_eq!(
        fault(orders(), &ORDERS.replace("312", "311")),
        refused("312", "311", ActionError::Repeated(1))
    );
    let in_three = orders().to_builder().max_attempts(Some(3)).build().unwrap();
    assert_eq!(fault(in_three, ORDERS), refused("321", "321", ActionError::GameOver));
}

#[test]
fn a_tree_reads_the_same_however_it_is_spaced() {
    let tree: StrategyTree = ORDERS.parse().unwrap();
    assert_eq!(tree.to_string(), ORDERS);
    for text in
        [ORDERS.replace("  ", "\t"), ORDERS.replace('\n', " \r\n\r\n"), ORDERS.to_lowercase()]
    {
        assert_eq!(text.parse().as_ref(), Ok(&tree));
    }
}

#[test]
fn a_bad_tree_is_refused_with_its_line() {
    let endless: String =
        (1..10_000).map(|depth| format!("\n{:depth$}out 123", "")).take(200).collect();
    for (text, line, fault) in [
        ("", 1, TreeFault::FirstGuess),
        ("\nMy strategy\n123", 2, TreeFault::FirstGuess),
        ("123\n\n 456", 3, TreeFault::Incomplete),
        ("123\n 9S 456", 2, TreeFault::Parse(ParseError::Answer)),
        ("123\n out 456\n out 789", 3, TreeFault::Twice(Answer::OUT)),
        (&format!("123{endless}"), MAX_TREE_DEPTH + 1, TreeFault::TooDeep),
    ] {
        assert_eq!(text.parse::<StrategyTree>(), Err(TreeError { line, fault }));
    }
}
