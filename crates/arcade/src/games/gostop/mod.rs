//! Go-Stop and Matgo: the game, `settle`, `sim` and `rules`.

mod account;
mod answer;
mod cards;
mod draw;
mod hint;
mod news;
mod play;
mod players;
mod settle;
mod sim;
mod words;

use gostop::{Preset, Rules};

use self::players::Players;
use crate::console::Console;
use crate::demo::Demo;
use crate::lang::{Text, tr};
use crate::layout::{Align, table};
use crate::stop::{Result, Stop};

#[derive(clap::Args)]
pub struct GoStop {
    #[command(flatten)]
    house: House,
    #[command(flatten)]
    players: Players,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Default, PartialEq, clap::Args)]
#[command(next_help_heading = "House rules")]
struct House {
    /// classic (three players, 48 cards), gostop3 (with bonus cards) or matgo (two players)
    /// [default: classic; matgo when two sit down]
    #[arg(long, global = true, value_name = "PRESET")]
    rules: Option<Preset>,
    /// Change one rule of the preset; the command `rules` lists them
    #[arg(long = "option", global = true, value_name = "NAME=VALUE")]
    options: Vec<String>,
}

impl House {
    /// The rules, starting from `usual` unless a preset was named.
    fn rules(&self, usual: Preset) -> Result<Rules> {
        let mut rules = self.rules.unwrap_or(usual).rules();
        for option in &self.options {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            rules.set(name, value).map_err(|error| Stop::at("--option", error))?;
        }
        Ok(rules)
    }
}

#[derive(clap::Subcommand)]
enum Command {
    /// Work out what each loser pays, for a file with a finished deal on each line
    Settle(settle::Settle),
    /// Play bots against each other, on duplicate deals
    Sim(sim::Sim),
    /// List the options and their values
    #[command(after_help = "Example:\n  arcade gostop rules --rules matgo --option cup=declare")]
    Rules,
}

impl Demo for GoStop {
    const NAME: &'static str = "gostop";
    const TITLE: Text = Text { ko: "고스톱", en: "Go-Stop" };
    const HELP: Text = words::HELP;
    const EXAMPLES: &'static str = "Examples:
  arcade gostop                               asks who plays
  arcade gostop --players Red,expert          matgo against a bot
  arcade gostop --rules gostop3 --players Red,Blue,normal,novice --replays 1
  arcade gostop settle deals.jsonl
  arcade gostop sim --rules matgo --bots normal,novice --games 2000";

    fn run(self, console: &mut Console) -> Result {
        let (Self { house, players, command }, lang) = (self, console.lang());
        match command {
            None => play::run(console, &house, &players),
            Some(_) if players != Players::default() => Err(Stop::Failed(tr!(lang,
                ko: "--players와 --replays는 명령 없이 게임할 때만 씁니다",
                en: "--players and --replays do not go with a command"))),
            Some(Command::Settle(_)) if house != House::default() => Err(Stop::Failed(tr!(lang,
                ko: "settle의 규칙은 각 줄의 preset과 options에 적습니다",
                en: "settle takes its rules from the preset and options of each line"))),
            Some(Command::Settle(settle)) => settle.run(console),
            Some(Command::Sim(sim)) => sim.run(console, &house.rules(Preset::Classic)?),
            Some(Command::Rules) => {
                let rules = house.rules(Preset::Classic)?;
                let rows: Vec<_> =
                    rules.options().map(|(name, value)| vec![name.to_owned(), value]).collect();
                console.report(&rules, || table(&rows, &[Align::Left]))
            }
        }
    }
}
