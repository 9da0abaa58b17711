use hanoi::Peg::{A, B, C, H};
use hanoi::game_core::Record;
use hanoi::{Move, Movement, ParseError, Peg, Position, PositionError, Puzzle};

#[test]
fn a_move_is_read_as_people_type_it() {
    for text in ["AC", "A C", "a c", " a\tC\r\n", "A-C", "A -> C", "A→C", "a,c", "1 3", "13"] {
        assert_eq!(text.parse(), Ok(Move::new(A, C)), "{text:?}");
    }
}

#[test]
fn every_move_is_written_as_its_two_pegs() {
    for step in Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| Move::new(from, to))) {
        assert_eq!(step.to_string(), format!("{}{}", step.from, step.to));
        assert_eq!(step.name().parse(), Ok(step));
    }
}

#[test]
fn other_text_is_no_move() {
    for text in ["", "A", "A B C", "-1 3", "A -", "99999999999999999999", "move"] {
        assert_eq!(text.parse::<Move>(), Err(ParseError::NotTwoPegs), "{text:?}");
    }
    for (text, symbol) in [("A I", 'I'), ("0 1", '0'), ("1 9", '9'), ("가 나", '가')] {
        assert_eq!(text.parse::<Move>(), Err(ParseError::NotAPeg(symbol)));
    }
}

#[test]
fn positions_pegs_and_movements() {
    assert_eq!("a, b h".parse().ok(), Position::new(&[A, B, H]).ok());
    assert_eq!("AXB".parse::<Position>(), Err(ParseError::NotAPeg('X')));
    assert_eq!("".parse::<Position>(), Err(PositionError::Discs(0).into()));
    assert_eq!("A".repeat(65).parse::<Position>(), Err(PositionError::Discs(65).into()));
    assert_eq!((" h ".parse(), "AB".parse::<Peg>()), (Ok(H), Err(ParseError::NotOnePeg)));
    assert_eq!("Cyclic ".parse(), Ok(Movement::Cyclic));
    assert_eq!("round".parse::<Movement>(), Err(ParseError::Movement));
}

#[test]
fn a_stored_game_of_the_first_format_replays() {
    let record: Record<Puzzle> = serde_json::from_str(include_str!("saved-game.json")).unwrap();
    let table = record.replay(&mut ()).unwrap();
    assert_eq!((table.game().is_over(), table.game().move_count()), (true, 5));
    assert_eq!(table.record(), record);
}

#[test]
fn a_stored_puzzle_is_validated() {
    let refusal = |from, to| {
        let text = include_str!("saved-game.json").replace(from, to);
        serde_json::from_str::<Record<Puzzle>>(&text).unwrap_err().to_string()
    };
    assert!(refusal(r#""pegs": 3"#, r#""pegs": 9"#).starts_with("9 pegs, but a puzzle has 3 to 8"));
    assert!(refusal("BBA", "BBD").starts_with("disc 3 is on peg D"));
    assert!(refusal("BBA", "BB").starts_with("the start has 2 discs"));
}
