//! The commands that count games, weigh them and simulate them.

use std::path::PathBuf;

use bowling_score::{Game, Handicap, Need, Observations, Pinfall, Rules, Style};
use clap::value_parser;
use serde_json::{Value, json};

use super::files::Notation;
use super::{draw, words};
use crate::console::Console;
use crate::lang::{Words, tr};
use crate::stop::{Result, Stop};

/// How many scores share a bar of a histogram, unless the user says otherwise.
pub const BAR_SCORES: u16 = 10;

/// The average of a bowler of whom nothing is known.
pub fn middling_average(rules: Rules) -> u16 {
    rules.perfect_score() / 2
}

/// A game to go on from, and how to chart its finishes.
#[derive(clap::Args)]
struct Start {
    /// The game so far, such as 'X 7/ 9' [default: a new game]
    #[arg(allow_hyphen_values = true)]
    sheet: Option<String>,
    /// Scores to each bar of the histogram; 1 lists every score
    #[arg(long, value_name = "N", default_value_t = BAR_SCORES, value_parser = value_parser!(u16).range(1..))]
    width: u16,
    #[command(flatten)]
    notation: Notation,
}

impl Start {
    fn game(&self, console: &Console, rules: Rules) -> Result<Game> {
        self.read(console, rules, self.sheet.as_deref().unwrap_or(""))
    }

    fn read(&self, console: &Console, rules: Rules, sheet: &str) -> Result<Game> {
        self.notation
            .read(rules, sheet, console.lang())
            .map_err(|cause| Stop::at(format_args!("{sheet:?}"), cause))
    }
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  arcade bowling count --rules candlepin
  arcade bowling count 'X X X 72 8/ F9 X 7/' --width 1")]
pub struct Count {
    #[command(flatten)]
    start: Start,
}

impl Count {
    pub fn run(self, console: &mut Console, rules: Rules) -> Result {
        let (lang, width) = (console.lang(), self.start.width);
        let counts = self.start.game(console, rules)?.counts();
        let (total, mean, mode) = (counts.total(), counts.mean(), counts.mode());
        let games: Vec<_> = counts.by_score().iter().map(u128::to_string).collect();
        console.report(
            &json!({ "games": games, "total": total.to_string(), "mean": mean, "mode": mode }),
            || {
                let runs = counts.histogram(width);
                let label = |run: usize| (runs[run] > 0).then(|| draw::grouped(runs[run]));
                let bars = draw::histogram(
                    &counts.distribution().histogram(width),
                    width,
                    games.len() - 1,
                    label,
                );
                let [total, most] = [total, counts.games(mode)].map(draw::grouped);
                tr!(lang,
                ko: "{bars}\n게임 수 {total}, 평균 {mean:.4}\n최빈값 {mode} ({most}게임)",
                en: "{bars}\nGames: {total}; mean score {mean:.4}\nMost end on {mode}: {most}")
            },
        )
    }
}

/// A bowler's pinfall probabilities, in one of three ways.
#[derive(clap::Args)]
struct Skill {
    /// The bowler's average [default: half the perfect score]
    #[arg(long, conflicts_with_all = ["strike", "like"])]
    average: Option<f64>,
    /// The chance of a strike, from 0 to 1
    #[arg(long, value_name = "P", requires = "spare", conflicts_with = "like")]
    strike: Option<f64>,
    /// The chance of making a spare, from 0 to 1
    #[arg(long, value_name = "P", requires = "strike")]
    spare: Option<f64>,
    /// Take the probabilities from a file of the bowler's games
    #[arg(long, value_name = "FILE")]
    like: Option<PathBuf>,
}

impl Skill {
    fn pinfall(&self, console: &mut Console, rules: Rules, notation: Notation) -> Result<Pinfall> {
        let pinfall = if let Some(file) = &self.like {
            let mut seen = Observations::new(rules);
            notation.each_game(console, rules, Some(file), |_, _, _, game| {
                seen.add(game).map_err(Stop::failed)
            })?;
            seen.pinfall()
        } else if let Some((strike, spare)) = self.strike.zip(self.spare) {
            Pinfall::from_rates(rules, strike, spare)
        } else {
            Pinfall::with_average(rules, self.average.unwrap_or(middling_average(rules).into()))
        };
        pinfall.map_err(|error| Stop::Failed(error.words(console.lang())))
    }
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  arcade bowling odds --strike 0.45 --spare 0.8 --target 200
  arcade bowling odds 'X X 9/' --against '9- X X' --like my-games.txt")]
pub struct Odds {
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    skill: Skill,
    /// Give the chance of this score or more, and the least that reaches it
    #[arg(long, value_name = "SCORE", conflicts_with = "against")]
    target: Option<u16>,
    /// An opponent's game so far: give the chance of beating it, and the least that is sure to
    #[arg(long, value_name = "SHEET", allow_hyphen_values = true)]
    against: Option<String>,
    /// The opponent's average [default: the opponent bowls as you do]
    #[arg(long, value_name = "AVERAGE", requires = "against")]
    against_average: Option<f64>,
    /// Your handicap less the opponent's
    #[arg(
        long,
        value_name = "PINS",
        requires = "against",
        default_value_t = 0,
        allow_negative_numbers = true
    )]
    #[arg(value_parser = value_parser!(i16).range(-i64::from(Handicap::MAX)..=i64::from(Handicap::MAX)))]
    lead: i16,
}

impl Odds {
    pub fn run(self, console: &mut Console, rules: Rules) -> Result {
        let lang = console.lang();
        let failed = |error: bowling_score::PinfallError| Stop::Failed(error.words(lang));
        let game = self.start.game(console, rules)?;
        let bowler = self.skill.pinfall(console, rules, self.start.notation)?;
        let scores = bowler.distribution(&game).map_err(failed)?;

        let mut lines = vec![
            tr!(lang, ko: "에버리지가 {:.1}인 볼러의 최종 점수", en: "The final score of a bowler who averages {:.1}", bowler.mean()),
            draw::distribution(&scores, self.start.width, lang),
        ];
        let mut report = json!({
            "probabilities": scores.by_score(),
            "mean": scores.mean(),
            "standard_deviation": scores.standard_deviation(),
            "median": scores.quantile(0.5),
            "max_possible": game.max_possible(),
        });
        if let Some(target) = self.target {
            let (chance, need) = (scores.at_least(target.into()), game.need(target));
            (report["at_least_target"], report["need"]) = (json!(chance), need_json(need, &game));
            lines.push(tr!(lang, ko: "{target}점 이상: {}\n필요한 것: {}", en: "{target} or more: {}\nTo get there: {}",
                draw::percent(chance), words::need(need, &game, lang)));
        }
        if let Some(sheet) = &self.against {
            let other = self.start.read(console, rules, sheet)?;
            let opponent = self
                .against_average
                .map_or(Ok(bowler), |average| Pinfall::with_average(rules, average));
            let theirs =
                opponent.and_then(|opponent| opponent.distribution(&other)).map_err(failed)?;
            let [given, taken] = [self.lead, -self.lead].map(|pins| pins.max(0).unsigned_abs());
            let chances = scores.plus(given).against(&theirs.plus(taken));
            let need = game.need((other.max_possible() + 1 + taken).saturating_sub(given));
            (report["chances"], report["need"]) = (json!(chances), need_json(need, &game));
            lines.push(tr!(lang, ko: "상대와 겨루면: {}\n승리를 확정하려면: {}", en: "Against the opponent: {}\nTo be sure of winning: {}",
                draw::chances(chances, lang), words::need(need, &game, lang)));
        }
        console.report(&report, || lines.join("\n"))
    }
}

/// `null` if the score is out of reach.
fn need_json(need: Need, game: &Game) -> Value {
    let (finish, next_ball) = match need {
        Need::OutOfReach => return Value::Null,
        Need::Nothing => (*game, 0),
        Need::AtLeast(finish) => (finish.game, finish.next_ball),
    };
    json!({ "total": finish.score(), "next_ball": next_ball, "sheet": finish.to_string() })
}

#[derive(clap::Args)]
#[command(after_help = "Example:
  arcade bowling sim --games 1000 --average 190 --seed 1 | arcade bowling stats")]
pub struct Sim {
    /// Games to bowl
    #[arg(long, value_name = "N", default_value_t = 1)]
    games: u32,
    /// The first game's number; a game depends on the seed and its number alone
    #[arg(long, value_name = "K", default_value_t = 0)]
    first_game: u32,
    #[command(flatten)]
    skill: Skill,
    #[command(flatten)]
    notation: Notation,
}

#[derive(serde::Serialize)]
struct Simulated {
    game: u64,
    sheet: String,
    total: u16,
}

impl Sim {
    pub fn run(self, console: &mut Console, rules: Rules) -> Result {
        let bowler = self.skill.pinfall(console, rules, self.notation)?;
        let (seed, first) = (console.seed()?, u64::from(self.first_game));
        (first..first + u64::from(self.games)).try_for_each(|number| {
            let game = bowler.simulate(seed.game(number));
            let simulated = Simulated {
                game: number,
                sheet: game.write(Style::default()),
                total: game.score(),
            };
            console.report(&simulated, || &simulated.sheet)
        })
    }
}
