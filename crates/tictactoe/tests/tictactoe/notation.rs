//! Text in and out, and the refusal of positions that no game reaches.

use std::collections::HashSet;

use proptest::prelude::*;
use tictactoe::game_core::{Record, Table};
use tictactoe::{
    Cell, CellError, Mark, ParseError, Position, PositionError, Rules, RulesError, Seed, Vanish,
    strategy,
};

use crate::{cell, infinite, position, reachable, seeded};

#[test]
fn cells_are_read_as_people_type_them() {
    for text in ["2 3", " 2\t 3 ", "2,3", "(2, 3)", "[2,3]", "02 +3"] {
        assert_eq!(text.parse(), Cell::new(2, 3), "{text}");
    }
    for text in ["", "2", "23", "1 2 3", "a b", "1.5 2", "- 1"] {
        assert_eq!(text.parse::<Cell>(), Err(CellError::Form), "{text}");
    }
    for text in ["0 1", "1 16", "-1 2", "1 99999999999999999999999"] {
        assert_eq!(text.parse::<Cell>(), Err(CellError::Range), "{text}");
    }
}

#[test]
fn boards_are_read_as_people_type_them() {
    for text in ["xo./.x./...", "XO-/_X_/---/", "X O .\r\n. X .\r\n. . .\r\n", "XO./.X./... LINE=3"]
    {
        assert_eq!(position(text), position("XO./.X./..."), "{text}");
    }
    assert_eq!(position("4×5 line=4"), Position::new(Rules::new(4, 5, 4).unwrap()));
    assert_eq!(position("OX./.../... vanish=oldest").to_string(), "O2X1./.../... vanish=oldest");
}

#[test]
fn bad_text_gets_its_cause() {
    let cases: [(&str, ParseError); 15] = [
        ("", RulesError::Size.into()),
        ("300x3", RulesError::Size.into()),
        ("................", RulesError::Size.into()),
        ("3by3", ParseError::Size),
        ("X0./.../...", ParseError::Character { row: 1, found: '0' }),
        (".../..", ParseError::RowLength { row: 2, found: 2, expected: 3 }),
        ("3x3 line=3 line=3", ParseError::Setting("line=3".into())),
        ("3x3 vanish=all", ParseError::Vanish),
        ("OO./X../...", PositionError::Counts { x: 1, o: 2 }.into()),
        ("XXX/OO./O..", PositionError::PlayedOn(Mark::X).into()),
        ("XXX.XXX/OO.OO.O", PositionError::PlayedOn(Mark::X).into()),
        ("XO./.X./... vanish=oldest", ParseError::Ages),
        ("X1O1./.../... vanish=oldest", ParseError::Ages),
        ("X1X2./O3../... vanish=oldest", PositionError::Order.into()),
        (
            "XOX/OXO/X.. vanish=oldest",
            PositionError::TooManyMarks { mark: Mark::X, count: 4, kept: 3 }.into(),
        ),
    ];
    for (text, cause) in cases {
        assert_eq!(text.parse::<Position>(), Err(cause), "{text}");
    }
}

#[test]
fn marks_must_be_on_separate_cells_of_the_board() {
    let with =
        |second| Position::with_marks(Rules::CLASSIC, &[(Mark::X, cell("1 1")), (Mark::O, second)]);
    assert_eq!(with(cell("1 1")), Err(PositionError::MarkedTwice(cell("1 1"))));
    assert!(matches!(with(cell("4 1")), Err(PositionError::OffBoard { .. })));
}

#[test]
fn exactly_the_reachable_boards_are_accepted() {
    for rules in [Rules::CLASSIC, Rules::new(2, 5, 2).unwrap(), Rules::new(1, 9, 3).unwrap()] {
        let cells = rules.size().cells();
        let boards = (0..3_usize.pow(cells.len() as u32)).map(|code| {
            let mark = |(n, cell)| Some((*Mark::ALL.get(code / 3_usize.pow(n) % 3)?, cell));
            (0..).zip(cells).filter_map(mark).collect::<Vec<_>>()
        });
        let accepted = boards.filter_map(|marks| Position::with_marks(rules, &marks).ok());
        assert!(
            accepted.collect::<HashSet<_>>() == reachable(rules).into_iter().collect(),
            "{rules}"
        );
    }
}

#[test]
fn exactly_the_reachable_infinite_boards_are_accepted() {
    fn extend(rules: Rules, marks: &mut Vec<(Mark, Cell)>, accepted: &mut HashSet<Position>) {
        accepted.extend(Position::with_marks(rules, marks));
        for cell in rules.size().cells() {
            for mark in Mark::ALL {
                let has_room = marks.iter().filter(|m| m.0 == mark).count() < rules.line().into();
                if has_room && marks.iter().all(|m| m.1 != cell) {
                    marks.push((mark, cell));
                    extend(rules, marks, accepted);
                    marks.pop();
                }
            }
        }
    }
    for vanish in Vanish::ALL {
        for rules in [Rules::new(1, 7, 3), Rules::new(2, 4, 2)] {
            let rules = rules.unwrap().infinite(vanish).unwrap();
            let mut accepted = HashSet::new();
            extend(rules, &mut Vec::new(), &mut accepted);
            assert!(accepted == reachable(rules).into_iter().collect(), "{rules}");
        }
    }
}

#[test]
fn a_record_of_rules_is_also_one_of_a_position() {
    let rules = infinite(Vanish::Latest);
    let mut table = Table::new(&rules, Seed::new(1), &mut ());
    table.play(cell("2 2"), &mut ()).unwrap();
    let json = serde_json::to_string(&table).unwrap();
    assert!(json.contains(r#""setup":"3x3 vanish=latest""#), "{json}");
    let record: Record<Position> = serde_json::from_str(&json).unwrap();
    assert_eq!(record.replay(&mut ()).unwrap().game(), table.game());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn notation_round_trips(position in strategy::position(strategy::rules())) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        prop_assert_eq!(position.rules().to_string().parse(), Ok(position.rules()));
    }

    #[test]
    fn whatever_is_accepted_can_be_written(text in "[XO.1-4/ ×é]{0,14}( line=[0-4])?( vanish=latest)?") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
