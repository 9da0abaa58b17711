#![no_main]

use coinflip_tcg::Deck;
use nori_fuzz::{POOL, accepted};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(deck) = accepted(Deck::parse(text, &POOL)) {
        for written in [Some(deck.to_string()), accepted(deck.share_code())].into_iter().flatten() {
            assert_eq!(Deck::parse(&written, &POOL).unwrap(), deck);
        }
    }
});
