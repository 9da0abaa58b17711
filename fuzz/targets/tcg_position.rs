#![no_main]

use std::sync::LazyLock;

use coinflip_tcg::position::Position;
use coinflip_tcg::{Action, Matchup, Pool};
use nori_fuzz::{accepted, battle_on, round_trip};

static POOL: LazyLock<Pool> = LazyLock::new(Pool::builtin);

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<Action>(text);
    if let Some(position) = round_trip::<Position>(text)
        && let Some(matchup) = accepted(Matchup::from_position(&position, &POOL))
    {
        battle_on(&matchup);
    }
});
