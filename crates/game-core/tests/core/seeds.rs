//! Golden vectors, computed by a separate implementation of the same algorithms. Every stored game rests on them, so
//! they may never change.

use game_core::{Chance, ParseSeedError, Seed};

fn draws<const N: usize>(mut chance: impl Chance, below: u32) -> [u32; N] {
    [(); N].map(|()| chance.below(below))
}

#[test]
fn the_table_draws_the_same_for_ever() {
    assert_eq!(draws(Seed::new(0).chance(), 1000), [75, 578, 827, 885, 10, 702]);
    assert_eq!(draws(Seed::new(42).chance(), 1000), [588, 109, 200, 607, 872, 561]);
    assert_eq!(draws(Seed::new(u64::MAX).chance(), 1000), [957, 829, 71, 194, 533, 908]);
}

#[test]
fn biased_words_are_rejected_the_same_for_ever() {
    let expected = [1764706893, 329648509, 1821616889, 2617119387, 1683847090, 890347184];
    assert_eq!(draws(Seed::new(42).chance(), 3_000_000_000), expected);
}

#[test]
fn a_shuffle_is_the_same_for_ever() {
    let mut cards = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    Seed::new(42).chance().shuffle(&mut cards);
    assert_eq!(cards, [5, 1, 3, 7, 9, 2, 0, 6, 4, 8]);
}

#[test]
fn batches_and_bots_are_the_same_for_ever() {
    let games = [0, 1, 1_000_000_000_000].map(|index| Seed::new(42).game(index).get());
    assert_eq!(games, [6938366530895179, 14641016262535425597, 14947676905380709401]);
    assert_eq!(draws(Seed::new(42).bot_chance(0), 1000), [56, 579, 686, 268]);
    assert_eq!(draws(Seed::new(42).bot_chance(1), 1000), [927, 491, 397, 394]);
}

#[test]
fn a_seed_is_stored_as_text() {
    let stored = serde_json::to_string(&Seed::new(u64::MAX)).unwrap();
    assert_eq!(stored, "\"18446744073709551615\"");
    assert_eq!(serde_json::from_str::<Seed>(&stored).unwrap(), Seed::from(u64::MAX));
    for text in ["", "-1", "1.5", "18446744073709551616"] {
        assert_eq!(text.parse::<Seed>(), Err(ParseSeedError));
    }
}
