//! `tcg sim`: decks against each other, played by bots.

mod export;
mod tables;

use std::path::{Path, PathBuf};

use coinflip_tcg::lab::{Results, Schedule};
use coinflip_tcg::{Matchup, Rules};
use game_core::Record;

use super::shelf::{Named, STARTERS, Shelf, fail_if_skipped};
use super::{games, watch};
use crate::batch::Batch;
use crate::console::Console;
use crate::lang::{Lang, tr};
use crate::layout::{DIM, paint, wrap};
use crate::program_bot::Lineup;
use crate::progress::Progress;
use crate::stop::{Result, Stop};

pub const EXAMPLES: &str =
    "A deck is a file, a starter deck's name or a share code. A field is a folder of
.txt lists, or the word starters. --games counts for each pair of decks.

Examples:
  arcade tcg sim pikachu mewtwo
  arcade tcg sim my-deck.txt meta/ --games 2000 --csv > results.csv
  arcade tcg sim meta/                              the whole match-up table
  arcade tcg sim pikachu mewtwo --seed 7 --watch 12";

#[derive(clap::Args)]
pub struct Sim {
    /// The deck of the first bot, or a field
    deck: PathBuf,
    /// The deck of the second bot, or a field [default: for a deck the starters, for a field itself]
    #[arg(value_name = "DECK_OR_FOLDER")]
    opponents: Option<PathBuf>,
    #[command(flatten)]
    lineup: Lineup,
    #[command(flatten)]
    batch: Batch,
    /// Print a row of CSV for each pair of decks
    #[arg(long, conflicts_with_all = ["json", "watch"])]
    csv: bool,
    /// Show the game with this number, of the run that has the same decks, bots and --seed
    #[arg(long, value_name = "NUMBER")]
    watch: Option<u64>,
}

/// Who meets whom.
struct Draw {
    decks: Vec<Named>,
    opponents: Vec<Named>,
    /// Places in `decks` and in `opponents`.
    pairs: Vec<(usize, usize)>,
    /// Whether each pair stands for its reverse too.
    is_folded: bool,
    skipped: usize,
}

/// A deck's results against one opponent.
struct Row<'a> {
    deck: &'a str,
    opponent: &'a str,
    results: Results,
}

impl Sim {
    pub fn run(self, shelf: &Shelf, rules: Rules, console: &mut Console) -> Result {
        let (lang, draw) = (console.lang(), self.draw(shelf, console)?);
        let bots: Vec<_> = self.lineup.choices(2)?.iter().map(ToString::to_string).collect();
        let seed = console.seed()?;
        let decks = draw.pairs.iter().map(|&(a, b)| [&draw.decks[a].deck, &draw.opponents[b].deck]);
        let schedule = Schedule::new(decks, rules, seed);
        if let Some(number) = self.watch {
            let record = self.record(&draw, &schedule, number, lang)?;
            return watch::run(&record, draw.names(0), &shelf.pool, console);
        }

        let Batch { games, first_game, threads } = self.batch;
        let progress = Progress::of(games.saturating_mul(draw.pairs.len() as u64));
        let name = |pairing| draw.names(pairing).join(" - ");
        let numbers = first_game..first_game + games;
        let sheet = games::play(&schedule, numbers, &self.lineup, threads, &progress, name)?;
        let was_interrupted = progress.is_interrupted();
        drop(progress);

        let row = |pairing| {
            let [deck, opponent] = draw.names(pairing);
            Row { deck, opponent, results: sheet.results(pairing) }
        };
        let rows: Vec<_> = (0..draw.pairs.len()).map(row).collect();
        if self.csv && !console.wants_json() {
            console.say(export::csv(&rows)?.trim_end())?;
        } else if console.wants_json() {
            rows.iter().try_for_each(|row| console.emit(&export::json(row, &bots, seed)))?;
        } else {
            console.say(tables::report(&draw, &rows, &bots, lang))?;
            if let [Row { results: Results { earliest_loss: Some(number), .. }, .. }] = rows[..] {
                let advice = tr!(lang,
                    ko: "처음 진 게임을 보려면: --seed {seed} --watch {number}",
                    en: "To watch its first loss, add --seed {seed} --watch {number}");
                console.say(paint(DIM, wrap("", &advice)))?;
            }
        }
        if was_interrupted {
            console.aside(tr!(lang,
                ko: "중단했습니다. 여기까지의 결과입니다.",
                en: "Stopped early; these are the results so far."))?;
        }
        fail_if_skipped(draw.skipped, lang)
    }

    fn draw(&self, shelf: &Shelf, console: &mut Console) -> Result<Draw> {
        let (decks, skipped) = shelf.field(console, &self.deck)?;
        let among_themselves = self.opponents.is_none() && decks.len() > 1;
        let (opponents, more_skipped) = if among_themselves {
            (decks.clone(), 0)
        } else {
            shelf.field(console, self.opponents.as_deref().unwrap_or(Path::new(STARTERS)))?
        };
        let bots = self.lineup.choices(2)?;
        let is_folded = among_themselves && bots[0] == bots[1];
        let all = (0..decks.len()).flat_map(|a| (0..opponents.len()).map(move |b| (a, b)));
        let pairs = all.filter(|(a, b)| !is_folded || a < b).collect();
        Ok(Draw { decks, opponents, pairs, is_folded, skipped: skipped + more_skipped })
    }

    fn record(
        &self,
        draw: &Draw,
        schedule: &Schedule,
        number: u64,
        lang: Lang,
    ) -> Result<Record<Matchup>> {
        if draw.pairs.len() > 1 {
            return Err(Stop::at(
                "--watch",
                tr!(lang,
                    ko: "덱 두 개를 적으세요. 폴더로 돌렸을 때와 같은 게임이 나옵니다",
                    en: "name two decks; their games are the same as in a run with a folder"),
            ));
        }
        let record = schedule.record(0, &mut games::bots(&self.lineup)?, number);
        record.expect("there is one pairing").map_err(Stop::failed)
    }
}

impl Draw {
    fn names(&self, pairing: usize) -> [&str; 2] {
        let (deck, opponent) = self.pairs[pairing];
        [&self.decks[deck].name, &self.opponents[opponent].name]
    }
}
