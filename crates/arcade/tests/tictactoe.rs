//! The tic-tac-toe demo and its commands, through the real program.

mod support;

use std::path::Path;

use insta::assert_snapshot;
use serde_json::{Value, json};
use support::{arcade, arcade_in, transcript};

/// Three marks each, and no line.
const OPENING: &str = "1 1\n1 2\n2 3\n2 1\n3 2\n3 3\n";

fn result(args: &str) -> Value {
    let run = arcade(&format!("tictactoe {args} --json"), "");
    assert!(run.success, "{}", run.stderr);
    run.json().remove(0)
}

#[test]
fn two_players_with_every_kind_of_slip() {
    let input = "undo\n2 2\n\n2 2\nabc\n-1 2\n4 1\n99999999999999999999 1\n１　２\nhint\n3 3\nundo\nhelp\n1 1\n1 3\n3 3\n";
    assert_snapshot!("two_players_en", transcript("tictactoe --seed 1", input));
    assert_snapshot!("two_players_ko", transcript("tictactoe --seed 1 --lang ko", input));
}

#[test]
fn against_the_computer() {
    let input = "1 2\nundo\nhint\ncomputer extreme\nnew infinite\n1 2\nquit\n";
    assert_snapshot!(transcript("tictactoe --seed 7 --computer hard --computer-first", input));
}

#[test]
fn infinite_mode_shows_what_vanishes() {
    let args = "tictactoe --seed 1 --infinite --board X1O2./O4.X3/.X5.";
    assert_snapshot!(transcript(args, "3 3\n1 1\n1 3\nhint\n"));
}

#[test]
fn a_large_board_has_no_grid() {
    assert_snapshot!(transcript(
        "tictactoe --seed 1 --size 10x15 --line 5",
        "5 12\ncomputer easy\n"
    ));
}

#[test]
fn the_third_repetition_draws() {
    let screen = transcript("tictactoe --seed 1 --vanish oldest-first", &OPENING.repeat(3));
    assert!(screen.contains("once more is a draw"));
    assert!(screen.ends_with("It is a draw: the same position has come up three times.\n"));
}

#[test]
fn a_saved_game_goes_on_as_it_would_have() {
    let folder = tempfile::tempdir().unwrap();
    let cells: String = (1..=4).flat_map(|r| (1..=4).map(move |c| format!("{r} {c}\n"))).collect();
    let args = "tictactoe --seed 3 --size 4x4 --line 4 --computer easy --json";
    let whole = arcade_in(folder.path(), args, format!("2 2\nsave game.json\n{cells}"));
    let resumed = arcade_in(folder.path(), "--resume game.json --json", cells);
    assert_eq!(whole.json().len(), 1);
    assert_eq!(resumed.json(), whole.json());
}

#[test]
fn the_stored_game_still_loads() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let run = arcade_in(&fixtures, "--resume tictactoe.json", "");
    assert_snapshot!(run.stdout);
    assert!(arcade_in(&fixtures, "tictactoe solve --resume tictactoe.json", "").success);
}

#[test]
fn solve_gives_the_winner_the_distance_and_the_moves() {
    let cases = [
        ("--board X../.../...", json!([null, null, [[2, 2]]])),
        ("--board XX./OO./...", json!(["X", 1, [[1, 3]]])),
        ("--board XXX/OO./...", json!(["X", 0, []])),
        ("--infinite", json!(["X", 13, [[1, 2], [2, 1], [2, 3], [3, 2]]])),
        ("--vanish latest", json!([null, null, [[2, 2]]])),
        ("--size 6x5 --line 4", json!(["X", 11, [[3, 3], [4, 3]]])),
    ];
    for (args, expected) in cases {
        let found = result(&format!("solve {args}"));
        assert_eq!(json!([found["winner"], found["plies"], found["best"]]), expected, "{args}");
        assert_eq!(found["proven"], true);
    }
    assert_snapshot!(transcript("tictactoe solve --board XO./.../...", ""));
}

#[test]
fn a_search_that_is_cut_short_says_so() {
    let run = arcade("tictactoe solve --size 15x15 --line 5 --budget 1000 --json", "");
    let found = &run.json()[0];
    assert_eq!(
        json!([found["winner"], found["proven"], found["nodes"]]),
        json!([null, false, 1000])
    );
    assert!(run.stderr.contains("Unproven"));
}

#[test]
fn perft_counts() {
    assert_eq!(transcript("tictactoe perft 9", ""), "127872\n");
    assert_eq!(result("perft 8 --infinite"), json!({ "nodes": 396_576 }));
    assert_eq!(result("perft 2 --size 4x3 --board X.../..../...."), json!({ "nodes": 110 }));
}

#[test]
fn bad_requests_name_the_place_and_the_cause() {
    let cases = [
        ("solve --size 16x3", "--size: a board has 1 to 15"),
        ("solve --line 4", "--line: a line of 4"),
        ("solve --board OO./X../...", "--board: 1 X and 2 O"),
        ("solve --board OO./X../... --lang ko", "--board: X가 1개, O가 2개"),
        ("solve --infinite --board XO./.X./...", "numbered in the order of play"),
        ("solve --size 4x4 --board X../.../...", "the board is 3x3, but --size says 4x4"),
        ("perft 9 --size 15x15", "the limit is depth 4"),
    ];
    for (args, message) in cases {
        let run = arcade(&format!("tictactoe {args}"), "");
        assert!(!run.success && run.stdout.is_empty(), "{args}");
        assert!(run.stderr.contains(message), "{args}: {}", run.stderr);
    }
}
