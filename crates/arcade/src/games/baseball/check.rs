//! `baseball check`, and the figures of a strategy that `solve` also gives.

use std::path::PathBuf;

use baseball::{Report, Rules, StrategyTree, check};
use serde::Serialize;

use super::words;
use crate::console::Console;
use crate::input::{Input, Limit};
use crate::lang::Words;
use crate::stop::{Result, Stop};

pub const EXAMPLES: &str = "Examples:
  arcade baseball solve --length 4 --tree > strategy.txt
  arcade baseball check --length 4 strategy.txt";

#[derive(clap::Args)]
pub struct Check {
    /// A strategy as `solve --tree` prints it [default: standard input]
    file: Option<PathBuf>,
}

/// What the checker counted; all but `secrets` are null without a strategy.
#[derive(Serialize)]
pub struct Figures<'a> {
    secrets: u32,
    total: Option<u64>,
    worst: Option<u32>,
    found_by_attempt: Option<&'a [u32]>,
}

impl<'a> Figures<'a> {
    pub fn new(rules: Rules, report: Option<&'a Report>) -> Self {
        Self {
            secrets: rules.code_count(),
            total: report.map(Report::total),
            worst: report.map(Report::worst),
            found_by_attempt: report.map(Report::found_by_attempt),
        }
    }
}

impl Check {
    pub fn run(&self, rules: Rules, console: &mut Console) -> Result {
        let lang = console.lang();
        let input = Input::read(console, self.file.as_deref(), Limit::Document)?;
        let tree = input.text.parse::<StrategyTree>();
        let tree =
            tree.map_err(|error| Stop::at(input.place(error.line), error.fault.words(lang)))?;
        let report = check(rules, &tree).map_err(|error| input.failure(error.words(lang)))?;
        console.report(&Figures::new(rules, Some(&report)), || {
            format!("{}\n{}", words::level(rules, lang), report.words(lang))
        })
    }
}
