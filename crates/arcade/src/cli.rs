//! The command line: the options that every game shares, and the way from arguments to a demo.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};
use game_core::Seed;

use crate::console::Console;
use crate::games::GAMES;
use crate::input::{Input, Limit};
use crate::lang::{Lang, tr};
use crate::menu;
use crate::save::SavedGame;
use crate::stop::{Result, Stop};

const EXAMPLES: &str = "Examples:
  arcade                      choose a game from the menu
  arcade bowling --lang ko    bowl, in Korean
  arcade --resume game.json   go on with a saved game";

/// Play Nori's games, score them and solve them.
#[derive(Parser)]
#[command(name = "arcade", version, after_help = EXAMPLES, next_help_heading = "Options for every game")]
struct Options {
    /// Fix every random outcome [default: a fresh seed, which is shown]
    #[arg(long, global = true, value_name = "N")]
    seed: Option<Seed>,
    /// The language [default: the locale's]
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<Lang>,
    /// Print one JSON object per line, and nothing else, on standard output
    #[arg(long, global = true)]
    json: bool,
    /// Go on with a game that `save FILE` wrote
    #[arg(long, global = true, value_name = "FILE")]
    resume: Option<PathBuf>,
}

pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let command = Options::command().subcommands(GAMES.iter().map(|game| (game.command)()));
    let matches = command.get_matches_from(["arcade".into()].into_iter().chain(args));
    let options = Options::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let mut console =
        Console::new(options.lang.unwrap_or_else(Lang::from_locale), options.json, options.seed);
    let outcome = launch(&mut console, options.resume, matches.subcommand());
    match (outcome, console.flush()) {
        (Err(Stop::Failed(message)), _) | (_, Err(Stop::Failed(message))) => {
            // If standard error is gone too, the status is all that is left to tell.
            let _ = console.complain(message);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn launch(
    console: &mut Console,
    resume: Option<PathBuf>,
    asked: Option<(&str, &ArgMatches)>,
) -> Result {
    let lang = console.lang();
    let open =
        |path: PathBuf| SavedGame::open(Input::read(console, Some(&path), Limit::Document)?, lang);
    let saved = resume.map(open).transpose()?;
    let name = asked.map(|(name, _)| name).or(saved.as_ref().map(|saved| &*saved.game));
    let game = GAMES.iter().find(|game| Some(game.name) == name);
    if let Some(saved) =
        saved.as_ref().filter(|saved| game.is_none_or(|game| game.name != saved.game))
    {
        let cause = tr!(lang, ko: "다른 게임({})의 저장 파일입니다", en: "it is a saved game of {}", saved.game);
        return Err(saved.file.failure(cause));
    }
    let game = game.map_or_else(|| menu::choose(console), Ok)?;
    console.enter(game, saved);
    match asked {
        Some((_, matches)) => (game.run)(matches, console),
        None => (game.run)(&(game.command)().get_matches_from([game.name]), console),
    }
}
