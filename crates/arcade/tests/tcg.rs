//! The TCG demo and the deck lab through the console.

mod support;

use std::fs;
use std::path::Path;

use insta::assert_snapshot;
use serde_json::{Value, json};
use support::{arcade, arcade_in, transcript};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

const POSITION: &str = r#"(
  you: (
    points: 1, energy: Lightning,
    active: (card: "A1-096", damage: 50, energy: "L", tools: ["Giant Cape"]),
    bench: [(card: "A1-105"), (card: "A1a-030")],
    hand: ["A1-104", "Giovanni", "Potion"], deck: ["X Speed"],
  ),
  opponent: (
    points: 2,
    active: (card: "A1-129", damage: 50, energy: "PPP", statuses: [Poisoned]),
    hand: ["Misty"], deck: ["Leaf"],
  ),
)"#;
const OWN_CARD: &str =
    r#"[(ids: ["X1-001"], name: "Big Potion", kind: Item, effect: [Heal(One(Mine), 60)])]"#;
#[cfg(unix)]
const FIRST_ACTION_BOT: &str = r#"while read -r line; do legal=${line##*\"legal\":[}; echo "{\"action\": ${legal%%,*}}"; done"#;

/// A folder with these files in it.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn list(starter: &str) -> String {
    transcript(&format!("tcg deck {starter} --as limitless"), "")
}

fn lines(folder: &Path, args: &str) -> Vec<Value> {
    let run = arcade_in(folder, &format!("tcg {args} --json"), "");
    assert!(run.success, "{}", run.stderr);
    run.json()
}

fn report(args: &str) -> Value {
    let [report] = lines(Path::new("."), args).try_into().unwrap();
    report
}

fn refusal(folder: &Path, args: &str) -> String {
    let run = arcade_in(folder, &format!("tcg {args}"), "");
    assert!(!run.success && run.stdout.is_empty(), "{}", run.stdout);
    run.stderr
}

fn assert_fits(screen: &str) {
    let wide = screen.lines().find(|line| line.width() > 80);
    assert_eq!(wide, None);
}

fn position_played(lang: &str) -> String {
    let typed = "help\n99\nfly\n?1\nmewtwo\nattack 1\nretreat bench3\nattach bench1\nundo\nundo\ndeck\ndiscard\n\
                 attach active\nplay A1-104\nattack 1\n";
    let args = format!("tcg --position p.ron --bot random --seed 1 --lang {lang}");
    arcade_in(folder(&[("p.ron", POSITION)]).path(), &args, typed).stdout
}

#[test]
fn a_position_in_english() {
    assert_snapshot!(position_played("en"));
}

#[test]
fn a_position_in_korean() {
    assert_snapshot!(position_played("ko"));
}

#[test]
fn a_battle_starts_with_no_files() {
    assert_snapshot!(transcript("tcg --bot random --seed 3", "9\n4\n1\nend\n"));
}

#[test]
fn whole_battles_fit_80_columns_and_show_their_coins() {
    for (deck, lang, coin) in [("celebi", "en", "flipped "), ("marowak", "ko", "동전: ")] {
        let args = format!("tcg --deck {deck} --bot random --seed 2 --lang {lang} --json");
        let run = arcade(&args, "hint\n".to_owned() + &"attack 1\n1\n".repeat(500));
        assert_fits(&run.stderr);
        assert!(run.stderr.contains(coin), "{}", run.stderr);
        assert!(run.json()[0]["turns"].as_u64() > Some(1));
    }
}

#[test]
fn nothing_on_screen_depends_on_the_bots_hidden_cards() {
    let screen = |position: &str| {
        let typed = "misty\nleaf\ngardevoir\ndeck\npick A1-220\nplay A1-220\n";
        arcade_in(folder(&[("p.ron", position)]).path(), "tcg --position p.ron --seed 1", typed)
            .stdout
    };
    assert_eq!(
        screen(POSITION),
        screen(&POSITION.replace("Misty", "A1-132").replace("Leaf", "Blue"))
    );
}

#[test]
fn a_draw_cannot_be_undone() {
    let position = POSITION.replace("\"Potion\"", "\"P-A-007\"");
    let typed = "attach active\nplay P-A-007\nundo\n";
    let run =
        arcade_in(folder(&[("p.ron", &position)]).path(), "tcg --position p.ron --seed 1", typed);
    assert!(run.stdout.contains("nothing can be undone here"), "{}", run.stdout);
}

#[test]
fn a_resumed_battle_goes_on_as_it_would_have() {
    let (folder, moves) = (folder(&[]), "attack 1\n1\n".repeat(300));
    let typed = format!("{}save s.json\n{moves}", "1\n".repeat(12));
    let whole = arcade_in(folder.path(), "tcg --deck mewtwo --seed 4", typed).stdout;
    let resumed = arcade_in(folder.path(), "--resume s.json", moves).stdout;
    let (_, rest) = whole.split_once("Saved to s.json\n").unwrap();
    assert!(rest.contains("── Turn") && resumed.ends_with(rest), "{resumed}");
}

#[test]
fn the_stored_game_still_loads() {
    assert_snapshot!(transcript("--resume tests/fixtures/tcg.json", ""));
}

#[test]
fn analysis_finds_the_win_and_says_why() {
    let folder = folder(&[("p.ron", &POSITION.replace(", statuses: [Poisoned]", ""))]);
    let best = &lines(folder.path(), "analyze p.ron --seed 1")[0];
    let actions = best["actions"].as_array().unwrap();
    assert!(
        ["play A1-104", "play A1-223", "attach active", "attack 1"]
            .iter()
            .all(|it| actions.contains(&json!(it)))
    );
    assert_eq!(
        (&best["win_chance"], &best["reasons"][0]),
        (&json!(1.0), &json!("Wins this turn."))
    );
    let korean = arcade_in(folder.path(), "tcg analyze p.ron --seed 1 --lang ko", "").stdout;
    assert!(korean.contains("승률 100%") && korean.contains("이번 턴에 이깁니다."), "{korean}");
    assert_fits(&korean);
}

#[test]
fn cards_are_shown_and_exported() {
    let card = report("cards A1 286");
    assert_eq!(
        (&card["ids"][0], &card["kind"], &card["ex"]),
        (&json!("A1-129"), &json!("pokemon"), &json!(true))
    );
    assert_eq!(
        card["attacks"][0],
        json!({"name": "Psychic Sphere", "cost": ["Psychic", "Colorless"], "damage": "50", "text": null})
    );
    for lang in ["en", "ko"] {
        assert_fits(&transcript(&format!("tcg cards --full --lang {lang}"), ""));
        assert_fits(&transcript(&format!("tcg cards --lang {lang}"), ""));
    }
    assert_eq!(
        refusal(Path::new("."), "cards pikchu"),
        "pikchu: no card fits; did you mean Pikachu?\n"
    );
}

#[test]
fn a_deck_is_the_same_by_name_file_code_and_standard_input() {
    let deck = report("deck pikachu");
    assert_eq!(
        (deck["cards"].as_array().unwrap().len(), &deck["energy"]),
        (20, &json!(["Lightning"]))
    );
    assert_eq!(report(&format!("deck {}", deck["share_code"])), deck);
    let bare = list("pikachu").replace("Energy: Lightning", "").replace('\n', "\r\n");
    let run = arcade("tcg deck --json", &bare);
    assert_eq!(run.json(), [deck]);
    assert_eq!(
        run.stderr,
        "standard input: no Energy line; inferred from the attack costs: Lightning\n"
    );
}

#[test]
fn own_cards_can_be_listed_and_played() {
    let own = list("pikachu").replace("Potion P-A 1", "X1-001");
    let folder = folder(&[("own.ron", OWN_CARD), ("own.txt", &own)]);
    let sim = lines(
        folder.path(),
        "sim own.txt mewtwo --cards own.ron --bots novice --games 20 --seed 1",
    );
    assert_eq!(sim[0]["games"], 20);
    assert!(refusal(folder.path(), "deck own.txt").contains("there is no card X1-001"));
}

#[test]
fn refusals_name_the_place_and_the_cause() {
    let typos =
        list("pikachu").replace("Sabrina A1 225", "Sabrna").replace("Potion P-A 1", "Potion P-A 2");
    let files = [
        ("typos.txt", &*typos),
        ("own.ron", &OWN_CARD.replace("60", "65")),
        ("p.ron", &POSITION.replace("points: 2", "points: 3")),
        ("empty/notes.md", ""),
    ];
    let commands = [
        "deck typos.txt",
        "deck typos.txt --lang ko",
        "deck pikchu",
        "cards --cards own.ron",
        "analyze p.ron",
        "sim pikachu empty",
        "sim pikachu --seed 1 --watch 3",
        "sim pikachu mewtwo --turn-limit 0",
        "optimize pikachu --cut Misty",
        "optimize pikachu --try Sabrna",
        "optimize pikachu --try Potion --seed 1",
    ];
    let folder = folder(&files);
    assert_snapshot!(
        commands.map(|args| format!("$ {args}\n{}", refusal(folder.path(), args))).concat()
    );
}

#[test]
fn totals_do_not_depend_on_threads_or_on_how_a_run_is_split() {
    let sim = |args| report(&format!("sim pikachu marowak --bots normal,random --seed 7 {args}"));
    let whole = sim("--games 60 --threads 1");
    assert_eq!(sim("--games 60 --threads 3"), whole);
    let parts = [sim("--games 25"), sim("--games 35 --first-game 25")];
    for field in ["/games", "/wins/0", "/wins/1", "/draws", "/turns", "/decisions", "/first/wins/0"]
    {
        let count = |report: &Value| report.pointer(field).unwrap().as_u64().unwrap();
        assert_eq!(count(&parts[0]) + count(&parts[1]), count(&whole), "{field}");
    }
}

#[test]
fn a_game_of_a_batch_is_watched_by_its_number() {
    let args = "sim pikachu marowak --bots novice --seed 7";
    let number = &report(&format!("{args} --games 50"))["earliest_loss"];
    assert_eq!(report(&format!("{args} --watch {number}"))["result"], json!([-1, 1]));
    let screen = transcript(&format!("tcg {args} --watch {number}"), "");
    assert!(screen.lines().last().unwrap().starts_with("marowak won"), "{screen}");
    assert_fits(&screen);
}

#[test]
fn a_folder_gives_a_match_up_table() {
    let decks = ["celebi", "starmie", "dragonite"].map(list);
    let long = "meta/a-name-that-is-far-too-long-for-its-column.txt";
    let folder =
        folder(&[("meta/풀.txt", &decks[0]), ("meta/b.TXT", &decks[1]), (long, &decks[2])]);
    let commands =
        ["meta", "meta --lang ko", "meta starters", "pikachu meta", "pikachu meta --csv"];
    let screen = |args| {
        arcade_in(folder.path(), &format!("tcg sim {args} --bots random --games 200 --seed 1"), "")
    };
    assert_snapshot!(commands.map(|args| format!("$ {args}\n{}", screen(args).stdout)).join("\n"));
}

#[test]
fn a_bad_list_in_a_folder_is_reported_and_the_others_are_played() {
    let folder = folder(&[("bad.txt", "2 Potion"), ("good.txt", &list("celebi"))]);
    let run =
        arcade_in(folder.path(), "tcg sim pikachu . --bots random --games 5 --seed 1 --json", "");
    assert_eq!((run.success, &run.json()[0]["opponent"]), (false, &json!("good")));
    assert!(run.stderr.contains("bad.txt:1: a deck has 20 cards"), "{}", run.stderr);
}

#[cfg(unix)]
#[test]
fn deck_names_stay_text() {
    let deck = list("celebi");
    let folder = folder(&[("=1+1.txt", &deck), ("a;@b.txt", &deck), ("x\x1b[2J.txt", &deck)]);
    let csv =
        arcade_in(folder.path(), "tcg sim pikachu . --bots random --games 1 --seed 1 --csv", "")
            .stdout;
    let names: Vec<_> = csv.lines().skip(1).map(|row| row.split(',').nth(1).unwrap()).collect();
    assert_eq!(names, [r#""'=1+1""#, r#""a;'@b""#, r#""x\u{1b}[2J""#]);
}

#[cfg(unix)]
#[test]
fn another_program_can_play() {
    let folder = folder(&[("first.sh", FIRST_ACTION_BOT)]);
    let sim = lines(
        folder.path(),
        "sim pikachu mewtwo --bots 'random,cmd:sh first.sh' --games 2 --seed 1",
    );
    assert_eq!(sim[0]["games"], 2);
    let failure = refusal(
        folder.path(),
        "sim pikachu mewtwo --bots 'random,cmd:sh -c exit' --first-game 8 --seed 1",
    );
    assert!(failure.starts_with("pikachu - mewtwo: game 8, bot 2: "), "{failure}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_results_so_far() {
    // The bot itself presses Ctrl-C, once its first game is under way.
    let bot = FIRST_ACTION_BOT.replace("do ", "do [ $sent ] || kill -INT $PPID; sent=1; ");
    let args = "tcg sim pikachu mewtwo --bots 'random,cmd:sh bot.sh' --games 1000000 --threads 1 --seed 1 --json";
    let run = arcade_in(folder(&[("bot.sh", &bot)]).path(), args, "");
    assert!((1..1_000_000).contains(&run.json()[0]["games"].as_u64().unwrap()));
    assert_eq!(run.stderr, "Stopped early; these are the results so far.\n");
}

#[test]
fn optimize_fills_a_list_with_the_card_that_helps() {
    let short = list("pikachu").replace("2 Pikachu ex A1 96\n", "");
    let folder = folder(&[("short.txt", &short)]);
    let args = "optimize short.txt --try 'A1-096,Misty,A1-077' --bots novice --games 2000 --seed 1";
    let [found] = lines(folder.path(), &format!("{args} --threads 1")).try_into().unwrap();
    assert_eq!(found["best"]["added"], json!(["A1-096", "A1-096"]));
    assert_eq!(lines(folder.path(), &format!("{args} --threads 2")), [found]);
}

#[test]
fn optimize_says_when_there_is_no_clear_winner() {
    let args = "tcg optimize pikachu mewtwo --try Blaine,Koga --cut potion --bots random --games 300 --seed 1";
    assert_snapshot!(
        ["en", "ko"].map(|lang| transcript(&format!("{args} --lang {lang}"), "")).join("\n")
    );
}
