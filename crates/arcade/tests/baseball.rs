//! Number baseball through the console.

mod support;

use std::fs;
use std::path::Path;

use baseball::{Baseball, Rules, Seed};
use insta::assert_snapshot;
use serde_json::{Value, json};
use support::{arcade, arcade_in, transcript};
use unicode_width::UnicodeWidthStr;

/// The secret of game `index` under `--seed 1`.
fn secret(rules: Rules, index: u64) -> String {
    Baseball::new(rules, Seed::new(1).game(index)).give_up().to_string()
}

/// A fumbled win, a loss on a harder level, a game given up and the records.
fn evening() -> String {
    let first = secret(Rules::default(), 0);
    format!(
        "2\n5\n-1\n\n1\n12\n112\n120\n12x\n99999999999999999999\nundo\n１２３\n4 5 6\nhelp\n789\nhint\n{first}\n\
         0\n9\n4\nmaybe\ny\n\n1-3\n0-9\nn\n2\n1\n0123\n1234\n5678\n1\nmenu\n2\n3\n"
    )
}

/// Answers that cannot be read, that conflict, and that are taken back or corrected.
const MISTAKEN_ANSWERS: &str =
    "4\nundo\n2S1B\nwhat\n아웃\n1S\n1 strike\nout\n789=1S\nundo\nout\n456=2S\n2S\n3S\n4\nmenu\n3\n";

fn report(args: &str, input: &str) -> Value {
    let run = arcade(&format!("baseball {args} --json"), input);
    assert!(run.success, "{}", run.stderr);
    let [report] = run.json().try_into().unwrap();
    report
}

fn refusal(args: &str, input: &str) -> String {
    let run = arcade(&format!("baseball {args}"), input);
    assert!(!run.success && run.stdout.is_empty(), "{args}");
    run.stderr
}

#[test]
fn games_in_both_languages() {
    for lang in ["en", "ko"] {
        let args = format!("baseball --seed 1 --lang {lang}");
        let screens = [transcript(&args, &evening()), transcript(&args, MISTAKEN_ANSWERS)];
        assert!(screens.iter().flat_map(|screen| screen.lines()).all(|line| line.width() <= 80));
        assert_snapshot!(format!("guessing_{lang}"), screens[0]);
        assert_snapshot!(format!("answering_{lang}"), screens[1]);
    }
}

#[test]
fn a_finished_game_is_a_line_of_json() {
    let secret = secret(Rules::default(), 0);
    let expected = json!({ "guesser": "player", "won": true, "attempts": 2, "secret": secret });
    assert_eq!(report("--seed 1", &format!("1\n11\n123\n{secret}\n3\n")), expected);
    let expected = json!({ "guesser": "computer", "won": false, "attempts": 1, "secret": null });
    assert_eq!(report("--max-guesses 1", "4\nout\n"), expected);
}

#[test]
fn a_game_goes_on_from_every_prompt() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args, input: &str| arcade_in(folder.path(), args, input).stdout;
    let [first, second] = [0, 1].map(|index| secret(Rules::default(), index));
    for (before, after) in [
        (format!("1\n{first}\n"), format!("1\n{second}\n2\n")),
        (format!("1\n{first}\n1\n123\n"), format!("{second}\n2\n")),
        ("4\nout\n".to_owned(), "1B\nundo\n3S\n".to_owned()),
    ] {
        let whole = run("baseball --seed 1", &format!("{before}save game.json\n{after}"));
        let resumed = run("--resume game.json", &after);
        assert!(
            resumed.ends_with(whole.split_once("Saved to game.json\n").unwrap().1),
            "{resumed}"
        );
    }
}

#[test]
fn the_stored_game_replays() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    assert_snapshot!(arcade_in(&fixtures, "--resume baseball.json", "hint\nmenu\n2\n").stdout);

    let stored = fs::read_to_string(fixtures.join("baseball.json")).unwrap();
    let altered = refusal("--resume -", &stored.replace("\"456\"", "\"455\""));
    assert!(altered.contains("game 1: action 2"), "{altered}");
    assert!(refusal("solve --resume -", &stored).contains("it is a saved game"));
}

#[test]
fn a_hint_lists_the_candidates() {
    let hint = report("hint 123=2S0B 456=0S0B", "");
    assert_eq!(
        hint["candidates"],
        json!(["127", "128", "129", "173", "183", "193", "723", "823", "923"])
    );
    assert_eq!((&hint["expected_guesses"], &hint["proven"]), (&json!(21.0 / 9.0), &json!(true)));
    assert_eq!(report("hint --length 4 --digits 0-9 0123=4S", "")["guess"], Value::Null);
    assert_eq!(report("hint --length 4 1234=2B --budget 0", "")["proven"], false);
}

#[test]
fn bad_arguments_name_their_place_and_cause() {
    let refusals = [
        "hint 123=out 456=1S 124=2S",
        "hint 123=2S1B",
        "hint 123=2S1B 456=2S1B",
        "hint 123",
        "hint 12x=1S",
        "hint 123=1S 112=1B",
        "hint 123=3S 456=out",
        "solve --length 6",
        "solve --length 4 --digits 1-3",
        "solve --max-guesses 0",
    ];
    let both = |args| {
        format!("$ {args}\n{}{}", refusal(args, ""), refusal(&format!("{args} --lang ko"), ""))
    };
    assert_snapshot!(refusals.map(both).concat());
}

#[test]
fn solve_proves_the_known_totals() {
    for (args, expected) in [
        ("", json!([504, 2337, true])),
        ("--max-guesses 5", json!([504, null, true])),
        (
            "--length 4 --digits 1-6 --repeats --max-guesses 5 --threads 3",
            json!([1296, 5626, true]),
        ),
        ("--length 5 --budget 0", json!([15120, null, false])),
    ] {
        let solved = report(&format!("solve {args}"), "");
        assert_eq!(
            json!([solved["secrets"], solved["total"], solved["proven"]]),
            expected,
            "{args}"
        );
    }
    assert_eq!(report("solve --max-guesses 6", "")["worst"], 6);
    assert_snapshot!(
        ["en", "ko"]
            .map(|lang| transcript(&format!("baseball solve --threads 1 --lang {lang}"), ""))
            .concat()
    );
}

#[test]
fn a_stopped_search_is_saved_and_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |args| arcade_in(folder.path(), &format!("baseball solve --json {args}"), "");
    let stopped = &solve("--length 4 --budget 15 --threads 1 --save search.json").json()[0];
    assert!(stopped["proven"] == false && stopped["total"].as_u64() > Some(14_914));
    assert_eq!(&solve("--resume search.json --seconds 0").json()[0], stopped);
    let resumed = &solve("--resume search.json").json()[0];
    assert_eq!((&resumed["total"], &resumed["proven"]), (&json!(14_914), &json!(true)));

    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    assert!(!solve("--save notes.txt").success);
    assert_eq!(fs::read_to_string(folder.path().join("notes.txt")).unwrap(), "mine");
}

#[test]
fn the_printed_strategy_passes_the_check() {
    let tree = transcript("baseball solve --tree", "");
    assert_eq!(report("check", &format!("\u{feff}{}", tree.replace('\n', "\r\n")))["total"], 2337);
    assert!(refusal("check --max-guesses 5", &tree).contains("the game is over"));
    assert!(refusal("check", tree.trim_end().rsplit_once('\n').unwrap().0).contains("gives up"));
    assert!(refusal("check", "123\n  1S").starts_with("standard input:2: "));
}
