//! Bots that are other programs, played here by `sh`.
#![cfg(unix)]

mod support;

use std::fs;

use support::{Run, arcade_in};

const FIRST_LEGAL: &str = r#"
while read -r question; do
    printf '%s\n' "$question" >> questions
    action=${question##*'"legal":["'}
    printf '{"action":"%s"}\n' "${action%%\"*}"
done"#;

/// Runs `sim` against `script`, and returns the questions that the script noted too.
fn against(sim: &str, script: &str) -> (Run, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bot.sh"), script).unwrap();
    let options = "--seed 1 --first-game 40 --games 4 --threads 1 --bot-timeout 2 --json";
    let run =
        arcade_in(folder.path(), &format!("{sim} {options} --bots 'random,cmd:sh bot.sh'"), "");
    (run, fs::read_to_string(folder.path().join("questions")).unwrap_or_default())
}

const MATGO: &str = "gostop sim --rules matgo";

#[test]
fn a_program_is_sent_its_view_and_plays_whole_games() {
    let (run, questions) = against(MATGO, FIRST_LEGAL);
    assert!(run.success, "{}", run.stderr);
    assert_eq!(run.json()[0]["games"], 4);
    let first: serde_json::Value = serde_json::from_str(questions.lines().next().unwrap()).unwrap();
    assert_eq!((&first["game"], &first["number"]), (&"gostop".into(), &40.into()));
    assert!(first["view"].is_object() && first["seat"].is_u64() && first["random"].is_u64());
    assert_eq!(against(MATGO, FIRST_LEGAL).1, questions, "a seeded run repeats");
}

#[test]
fn a_failing_program_is_reported_with_the_game() {
    for (script, cause) in [
        ("exit 3", "the program stopped answering"),
        ("exec sleep 60", "no answer within 2 s"),
        ("read -r question; echo hello", "the answer hello is not"),
        (
            r#"read -r question; echo '{"action":"resign"}'"#,
            "resign is not one of the legal actions",
        ),
    ] {
        let (run, _) = against(MATGO, script);
        assert!(!run.success, "{script}");
        assert!(run.stderr.contains("game 40") && run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn a_program_starts_without_a_shell() {
    let folder = tempfile::tempdir().unwrap();
    let run =
        arcade_in(folder.path(), &format!("{MATGO} --bots 'random,cmd:true; touch made'"), "");
    assert!(!run.success && run.stderr.contains("true;"), "{}", run.stderr);
    assert!(!folder.path().join("made").exists());
}
