#![doc = include_str!("../README.md")]

mod batch;
mod cli;
mod console;
mod demo;
mod games;
mod input;
mod lang;
mod layout;
mod menu;
mod name;
mod program_bot;
mod progress;
mod save;
mod stop;

use std::ffi::OsString;
use std::process::ExitCode;

/// Runs `arcade` with these arguments, the program's name left out.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    cli::run(args)
}

/// Runs `arcade GAME` with this process's arguments.
pub fn run_game(game: &str) -> ExitCode {
    run([game.into()].into_iter().chain(std::env::args_os().skip(1)))
}
