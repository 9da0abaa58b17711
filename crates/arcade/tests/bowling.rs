//! Bowling through the console.

mod support;

use insta::assert_snapshot;
use serde_json::{Value, json};
use support::{arcade, arcade_in, transcript};
use unicode_width::UnicodeWidthStr;

const SAMPLE: &str = "X X X 72 (8)/ F9 X 7/ 9- XX8";
const SAMPLE_TOTALS: [u16; 10] = [30, 57, 76, 85, 95, 104, 124, 143, 152, 180];

const FUMBLED_START: &str = "0\n5\n２\n가나\n가나\nBlue\nundo\n11\n-1\n99999999999999999999\nten\n\n/\nＸ\n\
                             7\n7\nX\n3\nundo\n2\nleft 7 10\n{1}\nfix blue 1 8/\nhelp\nhint\nquit\n";

fn report(args: &str) -> Value {
    let run = arcade(&format!("bowling {args} --json"), "");
    assert!(run.success, "{}", run.stderr);
    let [report] = run.json().try_into().unwrap();
    report
}

fn totals(run: &support::Run) -> Vec<Value> {
    run.json().iter().map(|game| game["total"].clone()).collect()
}

#[test]
fn two_players_in_english() {
    assert_snapshot!(transcript("bowling --lang en", FUMBLED_START));
}

#[test]
fn two_players_in_korean() {
    assert_snapshot!(transcript("bowling --lang ko", FUMBLED_START));
}

#[test]
fn a_seeded_match_against_the_computer_ends_with_its_sheets() {
    let balls = "X X X 7 2 (8) / F 9 X 7 / 9 - X X 8\n\n".replace(' ', "\n");
    let screen = transcript("bowling --players Red+20 --computer 170 --seed 1", &balls);
    assert_snapshot!(screen[screen.rfind("Bowling ·").unwrap()..]);
}

#[test]
fn a_baker_series_reports_its_result_as_json() {
    let args = "bowling --team N=A,B --team S=C+10,D+30 --baker --series 2 --json";
    let run = arcade(args, "X\n".repeat(48));
    assert_eq!(run.json(), [json!({ "names": ["N", "S"], "totals": [600, 640], "winner": "S" })]);
}

#[test]
fn every_system_fits_80_columns() {
    for rules in ["traditional", "current-frame", "no-tap", "candlepin", "duckpin", "five-pin"] {
        for lang in ["en", "ko"] {
            let args = format!(
                "bowling --players 가나다라마바,Blue --rules {rules} --lang {lang} --seed 1"
            );
            let typed =
                format!("help\nhint\n{}stats\n{}", "auto\n".repeat(20), "auto\n".repeat(40));
            let screen = transcript(&args, &typed);
            assert!(screen.lines().all(|line| line.width() <= 80), "{screen}");
        }
    }
}

#[test]
fn a_saved_match_goes_on_with_its_history() {
    let folder = tempfile::tempdir().unwrap();
    let args = "bowling --players Red+20,가나 --seed 1";
    assert!(arcade_in(folder.path(), args, "X\n(8)\n/\nF\n9\nleft 7 10\nsave game.json\n").success);
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/bowling.json");
    for file in ["game.json", fixture] {
        let typed = format!("undo\n{}", "X\n".repeat(21));
        let run = arcade_in(folder.path(), &format!("--resume '{file}' --json"), typed);
        assert!(run.stderr.contains("가나, frame 2, ball 2 (leave: 7-10)"), "{}", run.stderr);
        assert_eq!(run.json()[0]["totals"], json!([19 + 9 + 240 + 20, 290]));
    }
}

#[test]
fn a_saved_match_with_an_impossible_ball_is_refused() {
    let saved = include_str!("fixtures/bowling.json").replace("\"2\"", "\"3\"");
    let run = arcade("bowling --resume -", saved);
    assert!(!run.success && run.stderr.contains("action 3"), "{}", run.stderr);
}

#[test]
fn score_gives_totals_frames_and_the_most_still_possible() {
    let run = arcade("bowling score --json", format!("Red: {SAMPLE}\n\n# so far\n10,7,3,9\n"));
    let unfinished = [Some(20), Some(39), None, None, None, None, None, None, None, None];
    let expected = [
        json!({ "line": 1, "name": "Red", "total": 180, "frames": SAMPLE_TOTALS, "max_possible": 180 }),
        json!({ "line": 4, "total": null, "frames": unfinished, "max_possible": 269 }),
    ];
    assert_eq!(run.json(), expected);
    assert_eq!(totals(&arcade("bowling score --rules five-pin --json", "X".repeat(12))), [450]);
    assert_eq!(totals(&arcade("bowling score --form counts --json", "10 ".repeat(12))), [300]);
}

#[test]
fn a_file_scores_the_same_however_it_was_saved() {
    let clean = format!("{SAMPLE}\n9/ 5F 5- F/ X -/ 81 X F/ X-/\n");
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let row = |line: &str| format!("\"Lane 1\";\"{}\";;\r\n;;;\r\n", line.replace(' ', "\";\""));
    let texts = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r"),
        clean.to_lowercase().replace(' ', "\t"),
        clean.lines().map(row).collect(),
    ];
    for file in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let run = arcade("bowling score --json", file);
        assert!(run.success, "{}", run.stderr);
        assert_eq!(totals(&run), [180, 152]);
    }
}

#[test]
fn bad_lines_are_named_and_the_others_scored() {
    let file =
        format!("League night\nX 99\n\u{1b}[2J: {SAMPLE}\n10 10\n3,,3,4\nXXXXXXXXXXXXX\nX 7\n");
    let screens = ["en", "ko"].map(|lang| {
        let run = arcade(&format!("bowling score --lang {lang}"), &file);
        assert!(!run.success && !run.stdout.contains('\u{1b}'));
        run.stdout + &run.stderr
    });
    assert_snapshot!(screens.concat());
    assert!(arcade("bowling score", "# nothing\n").stderr.contains("there are no games"));
}

#[test]
fn stats_sums_each_bowlers_series() {
    let file = format!("Red: {SAMPLE}\n가나: 9/ 5F 5- F/ X -/ 81 X F/ X-/\nRed: XXXXXXXXXXXX\n");
    assert_snapshot!(transcript("bowling stats --handicap 80/220", &file));
}

#[test]
fn count_lists_the_games_for_every_score() {
    let games = report("count")["games"].clone();
    assert_eq!(games.as_array().unwrap().len(), 301);
    assert_eq!([&games[0], &games[77], &games[300]], ["1", "172542309343731946", "1"]);
    assert_eq!(report("count --rules current-frame")["total"], 66_u64.pow(10).to_string());
    assert_snapshot!(transcript("bowling count 'X X X X X X X X X X9' --width 1", ""));
}

#[test]
fn odds_weigh_a_finish_against_an_opponent() {
    let args =
        "odds 'X X X X X X X X X XX' --against 'X X X X X X X X X XX9' --strike 0.25 --spare 0.5";
    let odds = report(args);
    assert!((odds["chances"]["win"].as_f64().unwrap() - 0.25).abs() < 1e-12, "{odds}");
    assert_eq!((&odds["need"]["total"], &odds["need"]["next_ball"]), (&json!(300), &json!(10)));
    assert_snapshot!(transcript(&format!("bowling {args} --width 1"), ""));
}

#[test]
fn simulated_games_depend_on_the_seed_and_their_number() {
    let sim = |range| transcript(&format!("bowling sim --average 190 --seed 1 {range}"), "");
    let all = sim("--games 5");
    assert_eq!(all, sim("--games 2") + &sim("--games 3 --first-game 2"));
    assert_snapshot!(transcript("bowling score", &all));
}
