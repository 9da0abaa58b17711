#![no_main]

use baseball::{Answer, Clue, Code, Digits, Rules, View};
use nori_fuzz::{accepted, round_trip};

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<Answer>(text);
    round_trip::<Code>(text);
    round_trip::<Digits>(text);
    accepted(Rules::default().parse(text));
    let clues: Vec<Clue> = text.split(';').take(6).filter_map(round_trip).collect();
    if let Some(view) = accepted(View::from_clues(Rules::default(), &clues)) {
        assert!(clues.is_empty() || !view.candidates().is_empty());
    }
});
