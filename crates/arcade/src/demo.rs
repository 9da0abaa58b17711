//! What a game gives the arcade in order to be listed and launched.

use clap::{ArgMatches, Command};

use crate::console::Console;
use crate::lang::Text;
use crate::stop::{Result, Stop};

/// A game's command line, and what it does. With no arguments it must play the game.
pub trait Demo: clap::Args {
    /// The word after `arcade`.
    const NAME: &'static str;
    /// The game's line in the menu.
    const TITLE: Text;
    /// What `help` says at a prompt: how to play.
    const HELP: Text;
    /// The examples at the end of `--help`.
    const EXAMPLES: &'static str;

    fn run(self, console: &mut Console) -> Result;
}

/// A [`Demo`] as a value, so that the games fit in one list.
pub struct Entry {
    pub name: &'static str,
    pub title: Text,
    pub help: Text,
    pub command: fn() -> Command,
    pub run: fn(&ArgMatches, &mut Console) -> Result,
}

impl Entry {
    pub const fn of<D: Demo>() -> Self {
        Self {
            name: D::NAME,
            title: D::TITLE,
            help: D::HELP,
            command: || {
                D::augment_args(Command::new(D::NAME)).about(D::TITLE.en).after_help(D::EXAMPLES)
            },
            run: |matches, console| {
                D::from_arg_matches(matches).map_err(Stop::failed)?.run(console)
            },
        }
    }
}
