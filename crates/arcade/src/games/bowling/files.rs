//! The commands that read a file with a game on each line.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bowling_score::{FRAMES, Form, Game, Handicap, Line, ParseError, Rules, Stats};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::draw;
use super::players::handicap_rule;
use crate::console::Console;
use crate::input::{Input, Limit};
use crate::lang::{Lang, Words, tr};
use crate::layout::{BOLD, plain};
use crate::stop::{Result, Stop};

/// How to read sheets.
#[derive(Clone, Copy, clap::Args)]
pub struct Notation {
    /// Settle what 10 means: one pin and a miss (frames), or a strike (counts) [default: whichever fits]
    #[arg(long, value_parser = PossibleValuesParser::new(["frames", "counts"])
        .map(|form| if form == "counts" { Form::Counts } else { Form::Frames }))]
    form: Option<Form>,
}

impl Notation {
    pub fn read(self, rules: Rules, sheet: &str, lang: Lang) -> std::result::Result<Game, String> {
        Game::parse_as(rules, self.form, sheet).map_err(|error| error.words(lang))
    }

    /// Hands `handle` each game of a file, with its line's number and its bowler's name.
    pub fn each_game(
        self,
        console: &mut Console,
        rules: Rules,
        file: Option<&Path>,
        mut handle: impl FnMut(&mut Console, usize, Option<&str>, &Game) -> Result,
    ) -> Result {
        let (lang, input) = (console.lang(), Input::read(console, file, Limit::Lines)?);
        let mut is_empty = true;
        input.each_line(console, |console, number, text| {
            match Line::parse(rules, self.form, text) {
                Ok(Some(Line { name, game })) => {
                    is_empty = false;
                    handle(console, number, name, &game).map(Ok)
                }
                Ok(None) => Ok(Ok(())),
                Err(error) => Ok(Err(line_refusal(error, lang))),
            }
        })?;
        if is_empty {
            console.complain(
                tr!(lang, ko: "{}: 게임이 없습니다", en: "{}: there are no games", input.name),
            )?;
        }
        Ok(())
    }
}

/// A word at the start of a line is seldom meant as a ball.
fn line_refusal(error: ParseError, lang: Lang) -> String {
    match error {
        ParseError::UnknownMark { place, found } if place.frame == 1 && found.is_alphabetic() => {
            tr!(lang,
            ko: "{}. 이름 뒤에는 :를, 제목 앞에는 #을 붙이세요",
            en: "{}. A name needs : after it, and a title # before it", error.words(lang))
        }
        _ => error.words(lang),
    }
}

#[derive(clap::Args)]
#[command(after_help = "A line is a sheet, finished or not, with an optional name and comment:
  X X X 72 (8)/ F9 X 7/ 9- XX8
  Red: 10,7,3,9,0   # plain pin counts

Example:
  arcade bowling score league.txt --json")]
pub struct Score {
    /// The games; - or none for standard input
    file: Option<PathBuf>,
    /// Draw each game's score sheet
    #[arg(long)]
    sheets: bool,
    #[command(flatten)]
    notation: Notation,
}

#[derive(Serialize)]
struct Scored<'a> {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    total: Option<u16>,
    frames: [Option<u16>; FRAMES],
    max_possible: u16,
}

impl Score {
    pub fn run(self, console: &mut Console, rules: Rules) -> Result {
        self.notation.each_game(console, rules, self.file.as_deref(), |console, line, name, game| {
            let (total, max_possible) = (game.total(), game.max_possible());
            if console.wants_json() {
                return console.emit(&Scored { line, name, total, frames: game.running_totals(), max_possible });
            }
            let name = name.map(|name| plain(name) + ": ").unwrap_or_default();
            let result = total.map_or_else(
                || tr!(console.lang(), ko: "지금까지 {}, 최대 {max_possible}", en: "{} so far, at most {max_possible}", game.score()),
                |total| total.to_string(),
            );
            match self.sheets {
                true => console.say(format_args!("{name}{result}\n{}", draw::sheet(game, BOLD))),
                false => console.say(format_args!("{name}{game} = {result}")),
            }
        })
    }
}

#[derive(clap::Args)]
#[command(after_help = "Lines are as for `score`; those with the same name make a series.

Example:
  arcade bowling stats league.txt --handicap 80/220")]
pub struct Statistics {
    /// The games; - or none for standard input
    file: Option<PathBuf>,
    /// Also give each bowler's handicap; 80/220 is 80% of the gap to 220
    #[arg(long, value_name = "PERCENT/BASIS", value_parser = handicap_rule)]
    handicap: Option<Handicap>,
    #[command(flatten)]
    notation: Notation,
}

#[derive(Serialize)]
struct Summary<'a> {
    name: Option<&'a str>,
    #[serde(flatten)]
    stats: Stats,
    average: Option<f64>,
    first_ball_average: Option<f64>,
    handicap: Option<u16>,
}

impl Statistics {
    /// Keeps the table within memory, whatever the file.
    const MAX_NAMES: usize = 100_000;

    pub fn run(self, console: &mut Console, rules: Rules) -> Result {
        let lang = console.lang();
        let (mut bowlers, mut indexes) = (Vec::<(String, Stats)>::new(), HashMap::new());
        let read =
            self.notation.each_game(console, rules, self.file.as_deref(), |_, line, name, game| {
                let name = name.unwrap_or_default();
                let index = indexes.get(name).copied().unwrap_or(bowlers.len());
                if index == Self::MAX_NAMES {
                    return Err(Stop::Failed(tr!(lang,
                    ko: "이름이 한도 {index}개를 넘어 {line}번째 줄에서 멈췄습니다",
                    en: "stopped at line {line}, past the limit of {index} names")));
                }
                if index == bowlers.len() {
                    indexes.insert(name.to_owned(), index);
                    bowlers.push((name.to_owned(), Stats::default()));
                }
                bowlers[index].1.add(game);
                Ok(())
            });

        let handicap = |stats: &Stats| Some(self.handicap?.for_average(stats.league_average()?));
        for (name, stats) in &mut bowlers {
            console.emit(&Summary {
                name: Some(name.as_str()).filter(|name| !name.is_empty()),
                stats: *stats,
                average: stats.average(),
                first_ball_average: stats.first_ball_average(),
                handicap: handicap(stats),
            })?;
            *name =
                plain(name) + &handicap(stats).map(|pins| format!(" +{pins}")).unwrap_or_default();
        }
        if !console.wants_json() && !bowlers.is_empty() {
            console.say(draw::stats(&bowlers, lang))?;
        }
        read
    }
}
