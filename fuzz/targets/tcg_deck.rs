#![no_main]

use std::sync::LazyLock;

use coinflip_tcg::{Deck, Pool};
use nori_fuzz::accepted;

/// Few cards, because nearly every input has an unknown name, and the nearest one is looked for among them all.
static POOL: LazyLock<Pool> = LazyLock::new(|| {
    let (all, mut pool) = (Pool::builtin(), Pool::new());
    for line in include_str!("../seeds/tcg_deck.txt").lines() {
        let cards = Deck::parse(&line.replace("\\n", "\n"), &all).into_iter();
        for card in cards.flat_map(|deck| deck.cards().to_vec()) {
            // A second copy is refused, which is as good.
            let _ = pool.add(card.definition().clone());
        }
    }
    pool
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(deck) = accepted(Deck::parse(text, &POOL)) {
        for written in [Some(deck.to_string()), accepted(deck.share_code())].into_iter().flatten() {
            assert_eq!(Deck::parse(&written, &POOL).unwrap(), deck);
        }
    }
});
