//! `baseball hint`.

use baseball::{Clue, ClueError, Rules, View};
use serde_json::json;

use super::{solve, words};
use crate::console::Console;
use crate::lang::Words;
use crate::stop::{Result, Stop};

pub const EXAMPLES: &str = "Examples:
  arcade baseball hint 123=2S0B 456=0S0B
  arcade baseball hint --length 4 --digits 0-9 0123=1B 4567=out --json";

/// People get the candidates if there are no more than this; `--json` lists them all.
const LISTED: usize = 120;

#[derive(clap::Args)]
pub struct Hint {
    /// A guess and its answer, such as 123=1S2B, 123=1B or 123=out
    #[arg(value_name = "CLUE")]
    clues: Vec<String>,
    /// Millions of steps to search for [default: a moment's worth]
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
}

impl Hint {
    pub fn run(&self, rules: Rules, console: &mut Console) -> Result {
        let lang = console.lang();
        let read =
            |text: &String| text.parse::<Clue>().map_err(|error| Stop::at(text, error.words(lang)));
        let clues = self.clues.iter().map(read).collect::<Result<Vec<_>>>()?;
        let known = View::from_clues(rules, &clues).map_err(|error| match error {
            ClueError::Guess { index, cause } => Stop::at(&self.clues[index], cause.words(lang)),
            _ => Stop::Failed(error.words(lang)),
        })?;
        let candidates = known.candidates();
        let hint = match self.budget {
            Some(millions) => known.hint_within(solve::budget(millions)),
            None => known.hint(),
        };
        let report = json!({
            "candidates": candidates,
            "guess": hint.map(|hint| hint.guess),
            "expected_guesses": hint.and_then(|hint| hint.expected_guesses),
            "proven": hint.map(|hint| hint.proven),
        });
        console.report(&report, || {
            format!("{}\n{}", words::candidates(&candidates, LISTED, lang), words::hint(hint, lang))
        })
    }
}
