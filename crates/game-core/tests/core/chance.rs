use std::collections::BTreeSet;

use game_core::{Chance, Script, odds};

#[test]
fn a_shuffle_reaches_every_order_equally() {
    let shuffled = odds(usize::MAX, |chance| {
        let mut cards = [1, 2, 3, 4];
        chance.shuffle(&mut cards);
        cards
    });
    let outcomes: Vec<_> = shuffled.collect();
    assert_eq!(outcomes.iter().map(|outcome| outcome.value).collect::<BTreeSet<_>>().len(), 24);
    assert!(outcomes.iter().all(|outcome| outcome.probability == 1.0 / 24.0 && !outcome.capped));
}

#[test]
fn flipping_until_tails_is_capped_and_still_adds_up() {
    let heads = odds(3, |chance| {
        std::iter::repeat_with(|| chance.coin()).take_while(|&heads| heads).count()
    });
    let outcomes: Vec<_> =
        heads.map(|outcome| (outcome.value, outcome.probability, outcome.capped)).collect();
    assert_eq!(outcomes, [(3, 0.125, true), (2, 0.125, false), (1, 0.25, false), (0, 0.5, false)]);
}

#[test]
fn a_certain_transition_has_one_outcome() {
    let outcomes: Vec<_> = odds(0, |chance| chance.below(1)).collect();
    assert_eq!((outcomes.len(), outcomes[0].probability, outcomes[0].capped), (1, 1.0, false));
}

#[test]
fn picking_from_nothing_or_one_takes_nothing_from_a_script() {
    let mut script = Script::new([2]);
    assert_eq!(script.pick::<u8>(&[]), None);
    assert_eq!(script.pick(&['a']), Some(&'a'));
    assert!(!script.is_spent());
    assert_eq!(script.pick(&['a', 'b', 'c']), Some(&'c'));
}

#[test]
#[should_panic(expected = "the script gives 6 for a draw below 6")]
fn a_script_refuses_an_outcome_out_of_range() {
    Script::new([6]).below(6);
}

#[test]
#[should_panic(expected = "no outcome left")]
fn a_spent_script_refuses_to_draw() {
    Script::default().coin();
}
