#![no_main]

use bowling_score::{Ball, Form, Game, Line, Pins, Rules};
use nori_fuzz::{accepted, play_on, round_trip};

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<Ball>(text);
    round_trip::<Pins>(text);
    round_trip::<Rules>(text);
    for rules in Rules::ALL {
        accepted(Line::parse(rules, None, text));
        let Some(game) = accepted(Game::parse(rules, text)) else { continue };
        let again = Game::parse_as(rules, Form::Frames, &game.to_string()).unwrap();
        assert_eq!(again.running_totals(), game.running_totals());
        assert!(game.score() <= game.max_possible());
        game.stats();
        play_on(game, 3);
    }
});
