//! The Tower of Hanoi through the console.

mod support;

use insta::assert_snapshot;
use serde_json::{Value, json};
use support::{arcade, arcade_in, transcript};
use unicode_width::UnicodeWidthStr;

const FUMBLED_GAME: &str = "0\n-1\n99999999999999999999\n2\nundo\nB C\nA A\nA D\nleft\n가 나\n\nhelp\n\
                            a c\nA C\nhint\nundo\nＡ　Ｂ\nauto 0\nauto 1\n2 1\nAC\n";

fn solve(args: &str) -> Value {
    let run = arcade(&format!("hanoi solve --json {args}"), "");
    assert!(run.success, "{}", run.stderr);
    let [report] = run.json().try_into().unwrap();
    report
}

#[test]
fn a_game_in_english() {
    assert_snapshot!(transcript("hanoi --lang en", FUMBLED_GAME));
}

#[test]
fn a_game_in_korean() {
    assert_snapshot!(transcript("hanoi --lang ko", FUMBLED_GAME));
}

#[test]
fn a_seeded_puzzle_is_played_out() {
    let args = "hanoi --discs 3 --pegs 4 --movement adjacent --from random --to random --seed 3";
    assert_snapshot!(transcript(args, "A D\nhint\nauto\n"));
}

#[test]
fn sixty_four_discs_are_listed() {
    assert_snapshot!(transcript("hanoi --discs 64 --movement cyclic", "A C\nauto\nauto 2\nquit\n"));
}

#[test]
fn every_size_fits_80_columns() {
    for (pegs, discs) in [(3, 14), (3, 64), (5, 14), (8, 14), (8, 64)] {
        for lang in ["en", "ko"] {
            let size = format!("--pegs {pegs} --discs {discs} --lang {lang}");
            let args = format!("hanoi {size} --from random --to random --seed 1 --budget 100");
            let screen = transcript(&args, "help\nhint\nauto 1\n");
            assert!(screen.lines().all(|line| line.width() <= 80), "{screen}");
        }
    }
}

#[test]
fn unproven_hints_still_lead_to_the_goal() {
    let args = "hanoi --discs 16 --pegs 6 --from random --seed 1 --budget 0";
    let screen = transcript(args, "hint\nauto 3\nundo\nauto\n");
    assert!(screen.contains("Best known: ") && screen.contains("not proved shortest"), "{screen}");
    assert!(screen.lines().last().unwrap().starts_with("Solved in "), "{screen}");
}

#[test]
fn a_game_reports_its_result_as_json() {
    let run = arcade("hanoi --discs 1 --json", "A B\nB C\n");
    assert_eq!(run.json(), [json!({ "length": "2", "shortest": "1" })]);
}

#[test]
fn a_saved_game_goes_on_with_its_history() {
    let folder = tempfile::tempdir().unwrap();
    let args = "hanoi --discs 3 --pegs 4 --to B --seed 1";
    assert!(arcade_in(folder.path(), args, "A C\nA D\nsave game.json\n").success);
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/hanoi.json");
    for file in ["game.json", fixture] {
        let run = arcade_in(folder.path(), &format!("--resume '{file}'"), "undo\nauto\n");
        assert!(run.stdout.contains("Moves: 2 (A D)"), "{}", run.stdout);
        assert!(run.stdout.ends_with("Solved in 5 moves. There is no shorter way!\n"));
    }
}

#[test]
fn a_saved_game_with_an_illegal_move_is_refused() {
    let saved = include_str!("fixtures/hanoi.json").replace("\"AD\"", "\"AC\"");
    let run = arcade("hanoi --resume -", saved);
    assert!(!run.success && run.stderr.contains("action 2"), "{}", run.stderr);
}

#[test]
fn solve_lists_the_moves() {
    let expected = json!({
        "length": "3", "proven": true, "proof": "three-pegs", "from": "AA", "to": "CC", "moves": ["AB", "AC", "BC"],
    });
    assert_eq!(solve("--discs 2"), expected);
    assert_eq!(solve("--discs 3 --from bba --to AAB")["length"], "5");
    assert_eq!(solve("--from CC")["moves"], json!([]));
    assert_eq!(solve("--discs 6 --movement cyclic --to B")["length"], "327");
    assert_eq!(
        transcript("hanoi solve --from BA", ""),
        "From: BA\nTo:   CC\nAC\nBC\n2 moves, proved shortest.\n"
    );
}

#[test]
fn a_long_listing_is_the_same_as_text_and_as_json() {
    let text = transcript("hanoi solve --discs 14", "");
    let moves: Vec<_> = text.lines().filter(|line| line.len() == 2).collect();
    assert_eq!(moves.len(), 16_383);
    assert_eq!(solve("--discs 14")["moves"], json!(moves));
}

#[test]
fn solve_counts_and_reaches_into_64_discs() {
    let counted = solve("--discs 64 --count");
    assert_eq!((&counted["length"], counted.get("moves")), (&json!("18446744073709551615"), None));
    let middle = solve("--discs 64 --after 9223372036854775807 --take 2");
    assert_eq!(middle["position"], "B".repeat(63) + "A");
    assert_eq!(middle["moves"], json!(["AC", "BC"]));
}

#[test]
fn solve_says_what_is_proved() {
    assert_eq!(solve("--discs 15 --pegs 4 --count")["proof"], "bousch");
    assert_eq!(solve("--discs 11 --pegs 5 --count")["proven"], false);
    let puzzle = "--pegs 4 --from BAAAAAAAAAAA --count";
    let (searched, cut_short) = (solve(puzzle), solve(&format!("{puzzle} --budget 100")));
    assert_eq!((&searched["length"], &searched["proof"]), (&json!("80"), &json!("search")));
    assert!(cut_short["proven"] == false && cut_short["lower_bound"].is_string(), "{cut_short}");
}

#[test]
fn solve_names_the_place_and_the_cause_of_a_refusal() {
    let refusal = |args| {
        let run = arcade(&format!("hanoi solve {args}"), "");
        assert!(!run.success && run.stdout.is_empty(), "{args}");
        let korean = arcade(&format!("hanoi solve {args} --lang ko"), "");
        format!("$ hanoi solve {args}\n{}{}", run.stderr, korean.stderr)
    };
    let refusals = [
        "--count",
        "--discs 0",
        "--discs 65",
        "--discs 3 --pegs 9",
        "--discs 4 --from AAB",
        "--from AAB --to CC",
        "--from AXB",
        "--discs 3 --to D",
        "--discs 64",
        "--discs 3 --after 8",
        "--discs 30 --pegs 4 --movement cyclic",
        "--discs 9 --pegs 4 --movement cyclic --budget 100",
    ];
    assert_snapshot!(refusals.map(refusal).concat());
}
