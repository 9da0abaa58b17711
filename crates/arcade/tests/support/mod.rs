//! Runs the real program, as a user's shell would.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;

pub struct Run {
    pub success: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Standard output as JSON lines.
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

/// `arcade` with `args`, split as a shell would, in an English locale with no colour forced.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    command.args(shell_words::split(args).unwrap()).env("LC_ALL", "en_US.UTF-8");
    command.env_remove("LANGUAGE").env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs `command` with `input` typed into it.
pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may rightly end before it has read everything.
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let run = Run {
        success: output.status.success(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    };
    assert!(!run.stderr.contains("panicked"), "{}", run.stderr);
    run
}

/// Runs `arcade` with `args` and `input`.
pub fn arcade(args: &str, input: impl AsRef<[u8]>) -> Run {
    finish(&mut command(args), input)
}

/// The same, in `folder`.
pub fn arcade_in(folder: &Path, args: &str, input: impl AsRef<[u8]>) -> Run {
    finish(command(args).current_dir(folder), input)
}

/// The screen of a run that must succeed.
pub fn transcript(args: &str, input: &str) -> String {
    let run = arcade(args, input);
    assert!(run.success, "{}", run.stderr);
    run.stdout
}
