//! What the console does for every game.

mod support;

use std::fs;
use std::io::{Read, Write};

use support::{arcade, arcade_in, command, finish, transcript};

const GAMES: [&str; 6] = ["bowling", "baseball", "tictactoe", "hanoi", "gostop", "tcg"];
const ESCAPE: char = '\x1b';

#[test]
fn the_menu_takes_a_number_or_a_name() {
    insta::assert_snapshot!("menu_en", transcript("--seed 1", "7\n\nsave x\nquit\n"));
    insta::assert_snapshot!("menu_ko", transcript("--seed 1 --lang ko", "종료\n"));
    for (number, game) in (1..).zip(GAMES) {
        let opening = transcript(&format!("{game} --seed 1"), "");
        for answer in [number.to_string(), game.to_uppercase()] {
            assert!(transcript("--seed 1", &format!("{answer}\n")).ends_with(&opening), "{answer}");
        }
    }
}

#[test]
fn the_locale_chooses_the_language_unless_one_is_given() {
    let menu = |args| finish(command(args).env("LC_ALL", "ko_KR.UTF-8"), "").stdout;
    assert_eq!(menu(""), transcript("--lang ko", ""));
    assert_eq!(menu("--lang en"), transcript("", ""));
}

#[test]
fn every_game_has_help_with_an_example() {
    for game in GAMES {
        let help = transcript(&format!("{game} --help"), "");
        assert!(help.contains("Examples:") && help.contains("--seed"), "{help}");
    }
}

#[test]
fn nonsense_never_ends_a_game_or_reaches_the_screen_as_an_escape() {
    let nonsense =
        b"what\n-1\n99999999999999999999999999\n\n\xff\xfe\n\x1b[2J\n\0\nundo\nhelp\n".repeat(4);
    for (game, lang) in GAMES.into_iter().flat_map(|game| [(game, "en"), (game, "ko")]) {
        let run = arcade(&format!("{game} --seed 1 --lang {lang}"), &nonsense);
        assert!(run.success, "{game}: {}", run.stderr);
        assert!(run.stdout.ends_with("> \n"), "{game} should still be asking: {}", run.stdout);
        assert!(!run.stdout.contains(ESCAPE), "{game}");
    }
}

#[test]
fn a_fresh_seed_is_shown_and_repeats_the_run() {
    let first = arcade("gostop sim --bots random --games 20 --json", "");
    let seed = first.stderr.trim().strip_prefix("Seed: ").expect(&first.stderr);
    let again = arcade(&format!("gostop sim --bots random --games 20 --json --seed {seed}"), "");
    assert_eq!(first.stdout, again.stdout);
}

#[test]
fn errors_are_red_only_where_colour_is_wanted() {
    let menu = |vars: &[&str]| finish(command("").envs(vars.iter().map(|var| (var, "1"))), "9\n");
    assert!(!menu(&[]).stdout.contains(ESCAPE));
    assert!(menu(&["CLICOLOR_FORCE"]).stdout.contains("\x1b[31mtype a number"));
    assert!(!menu(&["CLICOLOR_FORCE", "NO_COLOR"]).stdout.contains(ESCAPE));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in
        ["hanoi solve --discs 26", "hanoi solve --discs 26 --json", "tictactoe", "tcg cards"]
    {
        let mut child = command(args).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        // The program may have ended already.
        let _ = child.stdin.as_ref().unwrap().write_all(b"help\n");
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{args}: {output:?}");
    }
}

#[test]
fn a_line_past_the_limit_is_refused() {
    let run = arcade("", "1".repeat(2 << 20));
    assert!(!run.success && run.stderr.contains("limit of 1048576 bytes"), "{}", run.stderr);
}

#[test]
fn every_game_can_be_saved_at_its_first_prompt() {
    let folder = tempfile::tempdir().unwrap();
    for game in GAMES {
        assert!(arcade_in(folder.path(), &format!("{game} --seed 3"), "save game.json\n").success);
        let resumed = arcade_in(folder.path(), "--resume game.json", "save again.json\n");
        assert!(resumed.success, "{game}: {}", resumed.stderr);
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(read("game.json"), read("again.json"));
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "no temporary file stays");
}

#[test]
fn saving_replaces_only_saved_games() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    let run = arcade_in(folder.path(), "hanoi", "save notes.txt\nsave missing/game.json\nsave\n");
    assert!(run.success);
    for message in ["is not a saved game", "cannot save to missing/game.json", "name the file"] {
        assert!(run.stdout.contains(message), "{}", run.stdout);
    }
    assert_eq!(fs::read_to_string(folder.path().join("notes.txt")).unwrap(), "mine");
}

#[test]
fn a_saved_game_opens_as_windows_would_store_it() {
    let folder = tempfile::tempdir().unwrap();
    for game in GAMES {
        let path = format!("tests/fixtures/{game}.json");
        let text = format!("\u{feff}{}", fs::read_to_string(&path).unwrap().replace('\n', "\r\n"));
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        fs::write(folder.path().join("game.json"), utf16).unwrap();
        let run = arcade_in(folder.path(), "--resume game.json", "save game.json\n");
        let opened = transcript(&format!("--resume {path}"), "");
        assert!(run.stdout.starts_with(opened.trim_end()), "{game}: {}", run.stderr);
        assert!(run.stdout.contains("Saved to game.json"), "{game}: {}", run.stdout);
    }
}

#[test]
fn a_file_that_cannot_be_resumed_names_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let saved = fs::read_to_string("tests/fixtures/hanoi.json").unwrap();
    let nested =
        format!(r#"{{"nori_save":1,"game":"hanoi","seed":"1","state":{}"#, "[".repeat(1 << 20));
    for (args, text, cause) in [
        ("", &saved[..saved.len() / 2], "not a valid saved game: EOF"),
        ("", &saved.replace("\"nori_save\": 1", "\"nori_save\": 2"), "saved in format 2"),
        ("bowling", &saved, "it is a saved game of hanoi"),
        ("", &nested, "not a valid saved game"),
        ("", &" ".repeat(17 << 20), "larger than the limit of 16 MiB"),
    ] {
        fs::write(folder.path().join("game.json"), text).unwrap();
        let run = arcade_in(folder.path(), &format!("{args} --resume game.json"), "");
        assert!(!run.success && run.stderr.starts_with("game.json: "), "{}", run.stderr);
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}
