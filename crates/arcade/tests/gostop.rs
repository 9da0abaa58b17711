//! Go-Stop through the console.

mod support;

use insta::assert_snapshot;
use serde_json::{Value, json};
use support::{arcade, arcade_in, transcript};
use unicode_width::UnicodeWidthStr;

const FUMBLES: &str = "Red\nRed Red\nRed, novice\n-1\n1\n0\n99\nleft\n\nundo\nstop\nbomb 3\nhelp\n";
const GWANG_TRIO: &str = r#"{"winner": {"captured": ["1G", "3G", "8G"], "goes": 0},
    "losers": [{"captured": ["11G"]}, {"captured": ["5P"]}]}"#;

/// The first choice is always legal, and after a deal it is the next deal.
fn firsts(count: usize) -> String {
    "1\n".repeat(count)
}

fn sim(args: &str) -> Value {
    let run = arcade(&format!("gostop sim --json --seed 1 {args}"), "");
    assert!(run.success, "{}", run.stderr);
    let [report] = run.json().try_into().unwrap();
    report
}

#[test]
fn a_game_in_english() {
    let typed = format!("{FUMBLES}{}", firsts(14));
    assert_snapshot!(transcript("gostop --seed 4 --lang en", &typed));
}

#[test]
fn a_game_in_korean() {
    let typed = format!("{FUMBLES}{}", firsts(14));
    assert_snapshot!(transcript("gostop --seed 4 --lang ko", &typed));
}

#[test]
fn a_hint_gives_lines_points_and_reasons() {
    assert_snapshot!(transcript("gostop --seed 1 --players Red,novice,novice", "hint\n"));
}

#[test]
fn go_or_stop_is_asked_with_what_stopping_pays() {
    let typed = firsts(7) + "hint\n스톱\nend\n";
    let screen = transcript("gostop --seed 16 --players Red,random,random", &typed);
    assert_snapshot!(screen[screen.find("Stopping now").unwrap()..]);
}

#[test]
fn a_shared_screen_shows_a_hand_only_after_enter() {
    let args = "gostop --seed 1 --players Red,Blue";
    let waiting = transcript(args, "");
    assert!(waiting.contains("Red, press Enter") && !waiting.contains("[1]"), "{waiting}");
    let passed_on = transcript(args, "\n1\n");
    let (_, after) = passed_on.split_once("Red: Plays").unwrap();
    assert!(after.contains("Blue, press Enter") && !after.contains("[1]"), "{after}");
}

#[test]
fn a_card_can_be_named_by_its_month_or_its_code() {
    let play = |answer: &str| {
        let screen =
            transcript("gostop --seed 1 --players Red,novice,novice", &format!("{answer}\n"));
        screen.split_once("Red: Plays").expect(&screen).1.to_owned()
    };
    for answer in ["4R", "4r", "April", "apr", "4월", "[1]"] {
        assert_eq!(play(answer), play("1"));
    }
}

#[test]
fn every_table_fits_80_columns_and_its_balances_sum_to_zero() {
    let house = "--option showdown=true --option cup=declare --option two_card_bomb=true";
    let tables = [
        "--players 가나다라마바사아,random --replays 2".to_owned(),
        format!("--rules gostop3 --players random,WWWWWWWWWWWWWWWW,novice {house}"),
        "--players 가나다라마바사아,A,random,B,novice,C --option chongtong_continue=true"
            .to_owned(),
    ];
    for (table, lang) in tables.iter().flat_map(|table| [(table, "en"), (table, "ko")]) {
        let args = format!("gostop --seed 2 --lang {lang} {table}");
        let typed = format!("help\n{}", firsts(400));
        let screen = transcript(&args, &typed);
        assert_eq!(screen.lines().find(|line| line.width() > 80), None);
        let deals = arcade(&format!("{args} --json"), &typed).json();
        let balances = deals.last().unwrap()["balances"].as_array().unwrap();
        assert!(deals.len() > 5);
        assert_eq!(balances.iter().map(|balance| balance.as_i64().unwrap()).sum::<i64>(), 0);
    }
}

#[test]
fn a_saved_game_goes_on_as_it_would_have() {
    let folder = tempfile::tempdir().unwrap();
    let args = "gostop --seed 5 --rules gostop3 --players Red,novice,novice,novice --json";
    let whole =
        arcade_in(folder.path(), args, format!("{}save game.json\n{}", firsts(3), firsts(30)));
    assert!(!whole.json().is_empty());
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/gostop.json");
    for file in ["game.json", fixture] {
        let resumed = arcade_in(folder.path(), &format!("--json --resume '{file}'"), firsts(30));
        assert_eq!(resumed.json(), whole.json(), "{}", resumed.stderr);
    }
}

#[test]
fn a_tampered_save_is_refused() {
    let saved = include_str!("fixtures/gostop.json");
    for (from, to, cause) in
        [("\"join\"", "\"stop\"", "action"), ("\"Red\",", "", "3 players for 4")]
    {
        let run = arcade("gostop --resume -", saved.replace(from, to));
        assert!(!run.success && run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn settle_reports_bad_lines_and_goes_on() {
    let good = GWANG_TRIO.replace('\n', "");
    let lines =
        ["Friday's deals", &good, "", &good.replace("11G", "1G"), &good.replace("5P", "5X"), &good];
    let run = arcade("gostop settle --json", format!("\u{feff}{}", lines.join("\r\n")));
    let settled: Vec<_> = run
        .json()
        .iter()
        .map(|line| json!([line["line"], line["base"], line["payments"]]))
        .collect();
    assert_eq!(settled, [json!([2, 3, [3, 6]]), json!([6, 3, [3, 6]])]);
    assert!(!run.success);
    assert_snapshot!(run.stderr);
}

#[test]
fn settle_says_why_each_loser_pays() {
    let good = GWANG_TRIO.replace('\n', "");
    let lines = [
        good.replace(r#""goes": 0}"#, r#""goes": 3, "shakes": 1}, "replays": 1"#),
        good.replace(r#"["11G"]"#, r#"["11G"], "goes": 1"#),
        good.replace(r#""losers""#, r#""refuser": 1, "losers""#),
        good.replace(r#""losers""#, r#""options": {"gobak": "double"}, "losers""#)
            .replace(r#"["5P"]"#, r#"["5P"], "goes": 1"#),
        good.replace(r#""losers""#, r#""options": {"empty_pile_pays": false}, "losers""#)
            .replace(r#""5P""#, ""),
        good.replace(r#""losers""#, r#""end": "chongtong", "losers""#),
    ];
    let accounts = ["en", "ko"]
        .map(|lang| transcript(&format!("gostop settle --lang {lang}"), &lines.join("\n")));
    assert_snapshot!(accounts.concat());
}

#[test]
fn sim_gives_the_same_totals_however_it_is_split() {
    let bots = "--bots novice,random,random";
    let whole = sim(&format!("{bots} --games 600 --threads 1"));
    assert_eq!(whole, sim(&format!("{bots} --games 600 --threads 3")));
    let parts = [0, 300].map(|first| sim(&format!("{bots} --games 300 --first-game {first}")));
    for field in ["/games", "/draws", "/decisions", "/wins/0", "/wins/2"] {
        let count = |report: &Value| report.pointer(field).unwrap().as_u64().unwrap();
        assert_eq!(count(&whole), parts.iter().map(count).sum::<u64>(), "{field}");
    }
    assert!(whole["mean_points"][0].as_f64().unwrap() > 0.0);
    assert_snapshot!(transcript(&format!("gostop sim --seed 1 {bots} --games 600"), ""));
}

#[test]
fn wrong_options_name_their_cause() {
    for (args, cause) in [
        ("sim --bots novice,random", "2 bots for 3 seats"),
        ("sim --option threshold=0", "from 1 to 255"),
        ("--option treshold=5", "no option called"),
        ("--rules matgo --players A,B,C", "for two players"),
        ("--players A,B,C,D,E,F,G", "two to six"),
        ("--players 'A,B\u{1b}[2J'", "control characters"),
        ("settle --rules matgo", "of each line"),
        ("--players A,B sim", "do not go with a command"),
    ] {
        let run = arcade(&format!("gostop {args}"), "");
        assert!(!run.success && run.stderr.contains(cause), "{args}: {}", run.stderr);
    }
    let rules = arcade("gostop rules --rules matgo --option cup=declare --json", "").json();
    assert_eq!((&rules[0]["threshold"], &rules[0]["cup"]), (&json!(7), &json!("declare")));
}
