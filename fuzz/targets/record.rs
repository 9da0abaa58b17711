#![no_main]

use nori_fuzz::{replay, round_trip};

libfuzzer_sys::fuzz_target!(|json: &str| {
    round_trip::<game_core::Seed>(json);
    round_trip::<game_bots::Level>(json);
    replay::<bowling_score::Rules>(json);
    replay::<bowling_score::Lineup>(json);
    replay::<baseball::Rules>(json);
    replay::<tictactoe::Rules>(json);
    replay::<tictactoe::Position>(json);
    replay::<hanoi::Puzzle>(json);
    replay::<gostop::Rules>(json);
    replay::<gostop::SeriesSetup>(json);
    replay::<coinflip_tcg::Matchup>(json);
});
