//! How general the language is. `--nocapture` shows the figures.

use std::collections::{BTreeMap, BTreeSet};

use coinflip_tcg::Card;

use super::constructs::{self, Construct};
use crate::POOL;

#[test]
fn few_constructs_serve_one_card_only() {
    let mut users: BTreeMap<Construct, Vec<&str>> =
        constructs::all().into_iter().map(|c| (c, vec![])).collect();
    for card in POOL.cards() {
        for construct in constructs::used_by(card.definition()) {
            users.get_mut(&construct).unwrap().push(card.name());
        }
    }
    let serving = |count| users.iter().filter(move |(_, cards)| cards.len() == count);
    println!("{} constructs", users.len());
    for count in [0, 1] {
        println!(
            "{} serve {count}: {:?}",
            serving(count).count(),
            serving(count).collect::<Vec<_>>()
        );
    }
    assert!(serving(1).count() * 3 < users.len());
}

#[test]
fn the_last_two_sets_need_almost_no_construct_of_their_own() {
    let is_late = |card: &&Card| ["B4", "B4a"].contains(&&*card.id().set());
    let is_promo = |card: &&Card| card.id().set() == "P-B";
    let (late, others): (Vec<&Card>, Vec<_>) =
        POOL.cards().iter().map(|card| &**card).partition(is_late);
    // The promos of series B are left out, since some of them came with these sets.
    let earlier = others.into_iter().filter(|card| !is_promo(card));
    let known: BTreeSet<_> =
        earlier.flat_map(|card| constructs::used_by(card.definition())).collect();
    let new = |card: &Card| &constructs::used_by(card.definition()) - &known;
    let novel: Vec<_> =
        late.iter().map(|card| (card, new(card))).filter(|(_, new)| !new.is_empty()).collect();
    println!(
        "{} of {} cards use a construct that no earlier card does: {novel:?}",
        novel.len(),
        late.len()
    );
    assert!(novel.len() * 20 <= late.len());
}
