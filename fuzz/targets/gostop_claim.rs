#![no_main]

use gostop::{Action, Card, Cards, Month, Preset, SeriesAction, WrittenClaim};
use nori_fuzz::{accepted, round_trip};

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<Card>(text);
    round_trip::<Cards>(text);
    round_trip::<Month>(text);
    round_trip::<Preset>(text);
    round_trip::<Action>(text);
    round_trip::<SeriesAction>(text);
    if let Some(claim) = accepted(serde_json::from_str::<WrittenClaim>(text))
        && let Some(account) = accepted(claim.settle())
    {
        serde_json::to_string(&account).unwrap();
    }
});
