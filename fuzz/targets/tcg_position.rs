#![no_main]

use coinflip_tcg::position::Position;
use coinflip_tcg::{Action, Matchup};
use nori_fuzz::{POOL, accepted, battle_on, round_trip};

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<Action>(text);
    if let Some(position) = round_trip::<Position>(text)
        && let Some(matchup) = accepted(Matchup::from_position(&position, &POOL))
    {
        battle_on(&matchup);
    }
});
