//! The generated descriptions.

use std::collections::BTreeMap;

use coinflip_tcg::Card;

use super::part::Part;
use crate::POOL;

fn describe(card: &Card, part: Part) -> String {
    match part {
        Part::Text => card.describe(),
        Part::Attack(index) => card.attacks()[index].describe(),
    }
}

#[test]
fn effects_that_differ_are_described_differently_and_tidily() {
    let mut described = BTreeMap::new();
    for card in POOL.cards() {
        for part in Part::all_of(card) {
            let (words, text) = (describe(card, part), format!("{:?}", part.text(card)));
            let is_tidy = words.starts_with(char::is_uppercase) && words.ends_with('.');
            assert!(
                words.is_empty() || is_tidy && !words.contains("  ") && !words.contains(" ."),
                "{card}: {words}"
            );
            let first = described.entry((card.kind(), words)).or_insert((card, text.clone()));
            assert_eq!(first.1, text, "{} reads like {card}", first.0);
        }
    }
}

#[test]
fn descriptions_say_who_chooses_and_when() {
    for (card, part, expected) in [
        (
            "Sabrina",
            Part::Text,
            "Have your opponent switch one of their Benched Pokémon into the Active Spot.",
        ),
        (
            "Cyrus",
            Part::Text,
            "Switch one of your opponent's damaged Benched Pokémon into the Active Spot.",
        ),
        (
            "Fishing Net",
            Part::Text,
            "Take a random Basic Water Pokémon from your discard pile into your hand.",
        ),
        (
            "Rocky Helmet",
            Part::Text,
            "While the holder is Active, whenever an opposing attack damages the holder, put 20 damage on the attacker.",
        ),
        (
            "Hiking Trail",
            Part::Text,
            "Each player is \"you\". As your turn ends, draw until you hold 3 cards.",
        ),
        ("A2-020", Part::Attack(0), "In your next turn, this Pokémon cannot attack."),
        (
            "A4-082",
            Part::Attack(0),
            "Flip a coin. On heads, bring the opposing Active Pokémon down to 10 HP.",
        ),
        ("A1-001", Part::Attack(0), ""),
    ] {
        assert_eq!(describe(POOL.find(card).unwrap(), part), expected);
    }
}
