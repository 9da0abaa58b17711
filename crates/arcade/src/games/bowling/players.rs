//! Who bowls: from the command line, or else by asking.

use std::str::FromStr;

use bowling_score::{Bowler, Format, Handicap, Lineup, Rules, Seat, Team};

use crate::console::{Console, Prompt, number};
use crate::lang::{Words, tr};
use crate::name::Name;
use crate::stop::{Result, Stop};

const MAX_ASKED: usize = 4;

#[derive(Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Options for a match")]
pub struct Players {
    /// Who bowls; NAME+20 has a handicap of 20, and NAME@170 an average of 170 [default: ask]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    players: Vec<Entrant>,
    /// A team and its bowlers, written as for --players; repeat it for each team
    #[arg(long, value_name = "NAME=A,B")]
    team: Vec<Side>,
    /// Add a computer opponent with this average
    #[arg(long, value_name = "AVERAGE")]
    computer: Vec<u16>,
    /// Each team bowls one game, its bowlers taking the frames in rotation
    #[arg(long, requires = "team")]
    baker: bool,
    /// Bowl a series of N games
    #[arg(long, value_name = "N")]
    series: Option<u8>,
    /// Turn averages into handicaps; 80/220 is 80% of the gap to 220
    #[arg(long, value_name = "PERCENT/BASIS", value_parser = handicap_rule)]
    handicap: Option<Handicap>,
}

#[derive(Clone, PartialEq)]
struct Entrant {
    name: Name,
    allowance: Allowance,
}

#[derive(Clone, Copy, PartialEq)]
enum Allowance {
    Handicap(u16),
    Average(u16),
}

#[derive(Clone, PartialEq)]
struct Side {
    name: Name,
    entrants: Vec<Entrant>,
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let figure =
            |digits: &str| digits.trim().parse().map_err(|_| "write NAME, NAME+20 or NAME@170");
        let (name, allowance) = match (text.rsplit_once('+'), text.rsplit_once('@')) {
            (Some((name, pins)), _) => (name, Allowance::Handicap(figure(pins)?)),
            (_, Some((name, average))) => (name, Allowance::Average(figure(average)?)),
            _ => (text, Allowance::Handicap(0)),
        };
        Ok(Self { name: name.parse::<Name>().map_err(|error| error.to_string())?, allowance })
    }
}

impl FromStr for Side {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let (name, entrants) = text.split_once('=').ok_or("write NAME=A,B")?;
        let entrants =
            entrants.split(',').map(str::parse).collect::<std::result::Result<_, _>>()?;
        Ok(Self { name: name.parse::<Name>().map_err(|error| error.to_string())?, entrants })
    }
}

pub fn handicap_rule(text: &str) -> std::result::Result<Handicap, String> {
    let figures = text.split_once('/').and_then(|(percent, basis)| {
        Some((percent.trim_end_matches('%').parse().ok()?, basis.parse().ok()?))
    });
    let (percent, basis) = figures.ok_or("write a percentage and a basis, as in 80/220")?;
    Handicap::new(percent, basis).map_err(|error| error.to_string())
}

impl Players {
    pub fn lineup(&self, console: &mut Console, rules: Rules) -> Result<Lineup> {
        let lang = console.lang();
        let bowler = |Entrant { name, allowance }: &Entrant| {
            let handicap = match (*allowance, self.handicap) {
                (Allowance::Handicap(pins), _) => pins,
                (Allowance::Average(average), Some(rule)) => rule.for_average(average),
                (Allowance::Average(_), None) => {
                    return Err(Stop::at(
                        name,
                        tr!(lang,
                        ko: "에버리지에는 --handicap 80/220 같은 규칙이 필요합니다",
                        en: "an average needs a rule, such as --handicap 80/220"),
                    ));
                }
            };
            Ok(Bowler::new(name.as_str()).with_handicap(handicap))
        };

        let mut teams = Vec::new();
        for entrant in &self.players {
            teams.push(Team::from(bowler(entrant)?));
        }
        for Side { name, entrants } in &self.team {
            teams.push(Team::new(
                name.as_str(),
                entrants.iter().map(bowler).collect::<Result<Vec<_>>>()?,
            ));
        }
        if teams.is_empty() {
            teams.extend(ask_names(console)?.iter().map(|name| Team::from(name.as_str())));
        }
        teams.extend(self.computer.iter().map(|&average| {
            let name = tr!(lang, ko: "컴퓨터 {average}", en: "Computer {average}");
            let handicap = self.handicap.map_or(0, |rule| rule.for_average(average));
            Team::from(Bowler { name, handicap, simulated_average: Some(average) })
        }));

        let format = if self.baker { Format::Baker } else { Format::Regular };
        (Lineup::new(rules, teams))
            .and_then(|lineup| lineup.with_format(format).with_games(self.series.unwrap_or(1)))
            .map_err(|error| Stop::Failed(error.words(lang)))
    }
}

fn ask_names(console: &mut Console) -> Result<Vec<Name>> {
    let lang = console.lang();
    let question = tr!(lang, ko: "몇 명인가요? (1-{MAX_ASKED}) [1]", en: "How many players? (1-{MAX_ASKED}) [1]");
    let count =
        console.ask(Prompt::new(question).on_empty(1), |text| number(text, 1..=MAX_ASKED, lang))?;
    let mut names = Vec::new();
    for seat in Seat::all(count) {
        let unnamed = Name::of_seat(seat, lang);
        let question = tr!(lang, ko: "이름 [{}]", en: "Name [{}]", unnamed.painted(seat));
        let name = console.ask(Prompt::new(question).on_empty(unnamed), |text| {
            match text.parse::<Name>() {
                Ok(name) if names.contains(&name) => {
                    Err(tr!(lang, ko: "이미 있는 이름입니다", en: "that name is taken"))
                }
                name => name.map_err(|error| error.words(lang)),
            }
        })?;
        names.push(name);
    }
    Ok(names)
}
