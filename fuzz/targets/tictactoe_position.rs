#![no_main]

use nori_fuzz::{play_on, round_trip};
use tictactoe::{Cell, Position, Rules, Size, Vanish};

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<Cell>(text);
    round_trip::<Size>(text);
    round_trip::<Vanish>(text);
    round_trip::<Rules>(text);
    if let Some(position) = round_trip::<Position>(text) {
        play_on(position, 10);
    }
});
