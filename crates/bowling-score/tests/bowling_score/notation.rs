use bowling_score::{
    ActionError, Ball, Form, Game, Line, MissMark, ParseError, Rules, Separator, SplitMark, Style,
};

use crate::{game, place, under};

#[test]
fn every_spelling_gives_the_same_game() {
    for text in [
        "x 7/ (8)1 90 0/ F9",
        "X|7/|S81|9-|G/|f9|",
        "X,7/,⑧1,9G,-/,F9",
        "X7/s819--/F9",
        "| X | 7 / | (8) 1 | 9 - | - / | F 9 |",
        "10,7,3,(8),1,9,0,0,10,F,9",
        "[10, 7, 3, S8, 1, 9, 0, 0, 10, F, 9]",
        "\"X\";\"7/\";\"(8)1\";\"9-\";\"-/\";\"F9\";;",
        "X\t\t7\t/\t(8)\t1\t9\t-\t-\t/\tF\t9\r\n",
        "\u{feff}Ｘ　７／\u{a0}（８）１ 9– −/ Ｆ9",
        "１０，７，３，⑧，1，9，0，0，１0，F，9",
    ] {
        assert_eq!(game(text).to_string(), "X 7/ (8)1 9- -/ F9", "{text}");
    }
    assert_eq!(game("X|7/|9-|X|-8|8/|-6|X|X|X||81").total(), Some(167));
    assert_eq!(game("10 10 10 10 10 10 10 10 10 10 10 10").total(), Some(300));
    assert_eq!(game("10 72"), game("1- 72"));
}

#[test]
fn errors_name_the_frame_and_ball() {
    for (text, message) in [
        ("99", "frame 1, ball 2: 9 pins, but only 1 is standing"),
        ("X X X X X X X X X X 5 6", "frame 10, ball 3: 6 pins, but only 5 are standing"),
        ("10,7,3,11,0", "frame 3, ball 1: 11 pins, but only 10 are standing"),
        ("10,7,3,19,0", "frame 3, ball 1: 19 pins, but only 10 are standing"),
        ("10,7,3,250", "frame 3, ball 1: expected one ball, such as 7, 10, X or /"),
        ("XXXXXXXXXXXXX", "frame 10, ball 4: the game is over"),
        ("X /5", "frame 2, ball 1: / is only for a rack's second ball"),
        ("X -X", "frame 2, ball 2: X is for a rack's first ball; clearing it with the second is /"),
        (
            "X 7 X",
            "frame 2, ball 2: X is for a rack's first ball; clearing it with the second is /",
        ),
        ("X 7 81 9-", "frame 2, ball 2: the ball is missing; write - for a miss"),
        ("X|7|2", "frame 2, ball 2: the ball is missing; write - for a miss"),
        ("X (9)/", "frame 2, ball 1: a split is 2 to 8 pins with the first ball at a rack of ten"),
    ] {
        assert_eq!(text.parse::<Game>().unwrap_err().to_string(), message, "{text}");
    }
    for (text, found) in [
        ("X 7?", '?'),
        ("X 7(2", '('),
        ("X 7S", 'S'),
        ("X 7{11}", '{'),
        ("X 7{1", '{'),
        ("X 7핀", '핀'),
    ] {
        assert_eq!(
            text.parse::<Game>(),
            Err(ParseError::UnknownMark { place: place(2, 2), found })
        );
    }
}

#[test]
fn a_line_with_two_readings_says_so() {
    for (text, frame) in [("10", 1), ("10 10 10 10 10 10 10 10 10 10", 1), ("X,10,7", 2)] {
        assert_eq!(text.parse::<Game>(), Err(ParseError::Ambiguous { place: place(frame, 1) }));
    }
    assert_eq!(Game::parse_as(Rules::Traditional, Form::Counts, "10 10"), Ok(game("X X")));
    assert_eq!(Game::parse_as(Rules::Traditional, Form::Frames, "10 10"), Ok(game("1- 1-")));
    assert_eq!(game("X X").write(Style::COUNTS), "X,X");
    assert_eq!(game("1-").write(Style { miss: MissMark::Zero, ..Style::default() }), "1-");
}

#[test]
fn a_third_ball_ten_is_an_x_and_never_a_spare() {
    assert_eq!(under(Rules::Candlepin, "721 --X").to_string(), "72X --X");
    let cause = |rules, text| match Game::parse(rules, text) {
        Err(ParseError::Ball(error)) => error.cause,
        other => panic!("{other:?}"),
    };
    assert_eq!(cause(Rules::Candlepin, "72/"), ActionError::MisplacedSpare);
    assert_eq!(cause(Rules::FivePin, "55X"), ActionError::MisplacedStrike);
}

#[test]
fn styles_spell_as_they_say() {
    let (game, plain) = (game("X {1-2-3-4-5-6-8-9}- -- F/"), Style::default());
    let brief = Style { brief: true, ..plain };
    for (style, text) in [
        (plain, "X {1-2-3-4-5-6-8-9}- -- F/"),
        (Style { lower_case: true, miss: MissMark::Gutter, ..brief }, "x (8)- G- F/"),
        (Style { split: SplitMark::Letter, separator: Separator::Comma, ..brief }, "X,S8-,--,F/"),
        (Style { miss: MissMark::Zero, separator: Separator::Nothing, ..brief }, "X(8)000F/"),
        (Style { separator: Separator::Bar, ..Style::COUNTS }, "10|8 0|0 0|0 10"),
    ] {
        assert_eq!(game.write(style), text);
    }
    let no_tap = under(Rules::NoTap, "9 X");
    assert_eq!((no_tap.to_string(), no_tap.write(brief)), ("9 X".into(), "X X".into()));
}

#[test]
fn one_ball_is_read_in_its_context() {
    assert_eq!(game("").read_ball(" 10 "), Ok(Ball::Count(10)));
    assert_eq!(game("F").read_ball("/"), Ok(Ball::Count(10)));
    for text in ["", "-3", "72", "7 2", "99999999999999999999"] {
        assert_eq!(
            game("X").read_ball(text),
            Err(ParseError::NotOneBall { place: place(2, 1) }),
            "{text}"
        );
    }
    assert!("X".parse::<Ball>().is_err() && "7 2".parse::<Ball>().is_err());

    let mut game = game("X 7");
    assert!(game.roll_text("/ 99").is_err());
    game.roll_text(" / 81").unwrap();
    assert_eq!(game.to_string(), "X 7/ 81");
}

fn line(text: &str) -> Result<Option<Line<'_>>, ParseError> {
    Line::parse(Rules::Traditional, None, text)
}

#[test]
fn lines_have_names_and_comments() {
    assert_eq!(line("X 7/"), Ok(Some(Line { name: None, game: game("X 7/") })));
    assert_eq!(line(" 가나 :X#1: no"), Ok(Some(Line { name: Some("가나"), game: game("X") })));
    assert_eq!(line("\"Red:\",7,2"), Ok(Some(Line { name: Some("Red"), game: game("72") })));
    assert_eq!([",,,,", " ", "# X"].map(line), [Ok(None); 3]);
}

#[test]
fn the_first_cell_of_a_finished_game_may_be_a_name() {
    let (sheet, cells) =
        ("X 7/ 9- X -8 8/ -6 X X X81", "10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1");
    for (first, name) in [
        ("Lane 3", Some("Lane 3")),
        ("\"Fox, 여우\"", Some("Fox, 여우")),
        ("김", Some("김")),
        ("", None),
    ] {
        for cell_break in [",", ";", "\t"] {
            let row = first.to_owned() + &format!(",{cells},,").replace(',', cell_break);
            assert_eq!(line(&row), Ok(Some(Line { name, game: game(sheet) })), "{row}");
        }
    }
    assert_eq!(line("Red,10,9,9").unwrap_err().place(), place(2, 2));
    assert_eq!(line("XX,X,X,X,X,X,X,X,X,X,XXX").unwrap_err().place(), place(10, 4));
    for row in ["NaN,4,3,4", "7o,X,X,X,X,X,X,X,X,X72"] {
        assert!(matches!(line(row), Err(ParseError::UnknownMark { .. })), "{row}");
    }
}

#[test]
fn a_cell_without_its_ball_is_refused() {
    for (row, frame, ball) in [
        (",4,3,4", 1, 1),
        ("Red,,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1", 1, 1),
        ("3,,3,4", 1, 2),
        ("10,,9,1,,4", 3, 1),
        ("3;\"\";4", 1, 2),
    ] {
        assert_eq!(line(row), Err(ParseError::MissingBall { place: place(frame, ball) }), "{row}");
    }
    for row in ["#DIV/0!,4,3,4", "3,4,#N/A,4"] {
        assert!(matches!(line(row), Err(ParseError::UnknownMark { found: '#', .. })), "{row}");
    }
    let candlepin = Line::parse(Rules::Candlepin, None, "10,,,7,3,,1,2,3").unwrap().unwrap();
    assert_eq!(candlepin.game.to_string(), "X 7/ 123");
}
