//! The screen and the keyboard, as every demo uses them.

mod keyboard;
mod prompt;

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::thread;
use std::time::Duration;

use anstream::AutoStream;
use game_core::Seed;
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::keyboard::Keyboard;
pub use self::prompt::{Prompt, number};
use crate::demo::Entry;
use crate::lang::{Lang, tr};
use crate::layout::{BOLD, DIM, ERROR, paint, plain};
use crate::save::SavedGame;
use crate::stop::{Result, Stop};

pub struct Console {
    lang: Lang,
    json: bool,
    seed: Option<Seed>,
    keyboard: Keyboard,
    out: BufWriter<AutoStream<Stdout>>,
    demo: Option<&'static Entry>,
    saved: Option<SavedGame>,
}

impl Console {
    pub fn new(lang: Lang, json: bool, seed: Option<Seed>) -> Self {
        // JSON holds no colour to strip, and stripping would slow a long listing down.
        let out = if json {
            AutoStream::always_ansi(io::stdout())
        } else {
            AutoStream::auto(io::stdout())
        };
        let out = BufWriter::with_capacity(1 << 16, out);
        Self { lang, json, seed, keyboard: Keyboard::default(), out, demo: None, saved: None }
    }

    /// Makes `demo` the one that `help` describes and `save` names, and `saved` the game that it resumes.
    pub fn enter(&mut self, demo: &'static Entry, saved: Option<SavedGame>) {
        self.seed = saved.as_ref().map(|saved| saved.seed).or(self.seed);
        self.demo = Some(demo);
        self.saved = saved;
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// Whether `--json` was given.
    pub fn wants_json(&self) -> bool {
        self.json
    }

    /// Whether a person is both typing and watching.
    pub fn is_terminal(&self) -> bool {
        !self.json && io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// The seed that was given or saved; otherwise a fresh one, which is shown so that the run can be repeated.
    pub fn seed(&mut self) -> Result<Seed> {
        if let Some(seed) = self.seed {
            return Ok(seed);
        }
        let seed = Seed::new(getrandom::u64().map_err(Stop::failed)?);
        self.seed = Some(seed);
        self.aside(paint(DIM, tr!(self.lang, ko: "시드: {seed}", en: "Seed: {seed}")))?;
        Ok(seed)
    }

    /// The state in the `--resume` file, if there is one and its game had begun.
    pub fn resumed<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        self.saved.as_ref().map_or(Ok(None), |saved| saved.state(self.lang))
    }

    /// The failure for a `--resume` file that reads but does not replay.
    pub fn resume_failure(&self, cause: impl Display) -> Stop {
        match &self.saved {
            Some(saved) => saved.file.failure(cause),
            None => Stop::failed(cause),
        }
    }

    /// Prints a line for people. Under `--json` it goes to standard error.
    pub fn say(&mut self, text: impl Display) -> Result {
        if self.json { self.aside(text) } else { Ok(writeln!(self.out, "{text}")?) }
    }

    /// Prints `value` as a line of JSON under `--json`, and nothing otherwise.
    pub fn emit(&mut self, value: &impl Serialize) -> Result {
        if self.json {
            serde_json::to_writer(&mut self.out, value).map_err(io::Error::from)?;
            self.out.write_all(b"\n")?;
        }
        Ok(())
    }

    /// Prints a result: `value` under `--json`, `text` otherwise.
    pub fn report<T: Display>(
        &mut self,
        value: &impl Serialize,
        text: impl FnOnce() -> T,
    ) -> Result {
        if self.json { self.emit(value) } else { self.say(text()) }
    }

    /// Tells a player in red why an answer was not taken.
    pub fn refuse(&mut self, cause: impl Display) -> Result {
        self.say(in_red(cause))
    }

    /// Reports bad input in red on standard error.
    pub fn complain(&mut self, cause: impl Display) -> Result {
        self.aside(in_red(cause))
    }

    /// Prints a line on standard error, in its place among the lines of output.
    pub fn aside(&mut self, text: impl Display) -> Result {
        let flushed = self.flush();
        writeln!(anstream::stderr(), "{text}")?;
        flushed
    }

    pub fn flush(&mut self) -> Result {
        Ok(self.out.flush()?)
    }

    /// On a terminal, wipes the screen.
    pub fn clear(&mut self) -> Result {
        self.control("\x1b[H\x1b[2J")
    }

    /// On a terminal, wipes the screen and what has scrolled off it, so that the next player cannot see a hand.
    pub fn clear_history(&mut self) -> Result {
        self.control("\x1b[H\x1b[2J\x1b[3J")
    }

    /// Writes past the colour filter, which would drop these codes under `NO_COLOR`.
    fn control(&mut self, codes: &str) -> Result {
        if self.is_terminal() {
            self.flush()?;
            write!(io::stdout(), "{codes}")?;
        }
        Ok(())
    }

    /// On a terminal, waits so that a person can follow.
    pub fn pause(&mut self, duration: Duration) -> Result {
        if self.is_terminal() {
            self.flush()?;
            thread::sleep(duration);
        }
        Ok(())
    }

    /// On a terminal, counts 3, 2, 1 before a two-player game.
    pub fn countdown(&mut self) -> Result {
        if self.is_terminal() {
            for count in ["3", "2", "1"] {
                write!(self.out, "{}… ", paint(BOLD, count))?;
                self.pause(Duration::from_millis(600))?;
            }
            self.say(paint(BOLD, tr!(self.lang, ko: "시작!", en: "Go!")))?;
        }
        Ok(())
    }
}

/// Messages quote what users typed, so they are made plain here, once.
fn in_red(message: impl Display) -> String {
    paint(ERROR, message.to_string().lines().map(plain).collect::<Vec<_>>().join("\n"))
}
