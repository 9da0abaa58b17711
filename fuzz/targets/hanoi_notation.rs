#![no_main]

use hanoi::{Move, Movement, Peg, Position, Puzzle, Rules};
use nori_fuzz::{accepted, round_trip};

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<Peg>(text);
    round_trip::<Move>(text);
    round_trip::<Movement>(text);
    let (start, goal) = text.split_once(';').unwrap_or((text, text));
    if let Some((start, goal)) = round_trip::<Position>(start).zip(round_trip(goal))
        && let Some(puzzle) = accepted(Puzzle::new(Rules::default(), start, goal))
    {
        assert_eq!(puzzle.solve().unwrap().length() == 0, start == goal);
    }
});
