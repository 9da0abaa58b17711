use baseball::{ActionError, Answer, Clue, ClueError, Conflict, MAX_CLUES, Rules, View, strategy};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{clues, seeded};

fn places(clues: &[(usize, Clue)]) -> Vec<usize> {
    clues.iter().map(|&(index, _)| index).collect()
}

#[test]
fn candidates_are_listed_in_order() {
    let view = View::from_clues(Rules::default(), &clues("123=2S0B 456=0S0B")).unwrap();
    let listed: Vec<_> = view.candidates().iter().map(ToString::to_string).collect();
    assert_eq!(listed, ["127", "128", "129", "173", "183", "193", "723", "823", "923"]);
}

#[test]
fn a_conflict_leaves_out_innocent_clues() {
    let conflict = Conflict::find(Rules::default(), &clues("123=out 456=1S 124=2S")).unwrap();
    assert_eq!(conflict.to_string(), "no number fits clue 1 (123=0S0B) and clue 3 (124=2S0B)");
    assert_eq!(places(conflict.suspects()), [0, 2]);
}

#[test]
fn an_impossible_answer_conflicts_with_itself() {
    for answer in ["2S1B", "4S", "2S2B"] {
        let conflict = Conflict::find(Rules::default(), &clues(&format!("456=1B 123={answer}")));
        assert_eq!(places(conflict.unwrap().clues()), [1]);
    }
}

#[test]
fn a_refused_clue_changes_nothing() {
    let mut view = View::from_clues(Rules::default(), &clues("123=out")).unwrap();
    let before = view.clone();
    assert!(matches!(view.learn(clues("321=1B")[0]), Err(ClueError::Conflict(_))));
    let cause = ActionError::Repeated(4);
    assert_eq!(view.learn(clues("445=1B")[0]), Err(ClueError::Guess { index: 1, cause }));
    assert_eq!(view, before);
    view.learn(clues("456=3S")[0]).unwrap();
    let cause = ActionError::GameOver;
    assert_eq!(view.learn(clues("789=out")[0]), Err(ClueError::Guess { index: 2, cause }));
    assert_eq!(view.undo(), Some(clues("456=3S")[0]));
    assert_eq!(view, before);
}

#[test]
fn too_many_clues_are_refused() {
    let repeated = |times| View::from_clues(Rules::default(), &clues("123=out").repeat(times));
    assert_eq!(repeated(MAX_CLUES).unwrap().candidates().len(), 120);
    assert_eq!(repeated(MAX_CLUES + 1), Err(ClueError::TooMany));
}

fn any_clues() -> impl Strategy<Value = Vec<Clue>> {
    let clue = (strategy::code(Rules::default()), 0..2u8, 0..3u8);
    vec(clue.prop_map(|(guess, s, b)| Clue { guess, answer: Answer::new(s, b).unwrap() }), 0..7)
}

fn satisfiable(clues: &[Clue]) -> bool {
    Rules::default().codes().any(|secret| clues.iter().all(|clue| clue.allows(secret)))
}

fn without(clues: &[Clue], index: usize) -> Vec<Clue> {
    [&clues[..index], &clues[index + 1..]].concat()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn conflicts_are_irreducible_and_name_every_suspect(clues in any_clues()) {
        let conflict = Conflict::find(Rules::default(), &clues);
        prop_assert_eq!(conflict.is_none(), satisfiable(&clues));
        if let Some(conflict) = conflict {
            let core: Vec<_> = places(conflict.clues()).iter().map(|&index| clues[index]).collect();
            prop_assert!(!satisfiable(&core));
            prop_assert!((0..core.len()).all(|index| satisfiable(&without(&core, index))));
            let suspects = (0..clues.len()).filter(|&index| satisfiable(&without(&clues, index)));
            prop_assert_eq!(places(conflict.suspects()), suspects.collect::<Vec<_>>());
        }
    }

    #[test]
    fn the_secret_stays_a_candidate((game, secret) in strategy::game(Rules::default())) {
        prop_assert!(game.known().candidates().contains(&secret));
        let rebuilt = View::from_clues(game.rules(), game.known().clues());
        prop_assert_eq!(rebuilt.as_ref(), Ok(game.known()));
    }
}
