//! `hanoi solve`, and the search with a progress bar that the game also uses.

use std::fmt;

use hanoi::{Move, Position, Proof, Puzzle, Solution, Solver};
use serde::{Serialize, Serializer};

use super::options::PuzzleOptions;
use super::words;
use crate::console::Console;
use crate::lang::{Lang, Words, tr};
use crate::progress::Progress;
use crate::stop::{Result, Stop};

pub const EXAMPLES: &str = "Examples:
  arcade hanoi solve --discs 3
  arcade hanoi solve --from BBA --to AAB --json
  arcade hanoi solve --discs 64 --pegs 4 --count
  arcade hanoi solve --discs 64 --after 1000000000000 --take 5";

/// The most moves that are listed at once: 500 MB of JSON.
const LISTING_LIMIT: usize = 100_000_000;
/// The budget between two looks at the progress bar and Ctrl-C.
pub const INSTALMENT: u64 = 50_000;

#[derive(clap::Args)]
pub struct Solve {
    /// Give the number of moves without listing them
    #[arg(long)]
    count: bool,
    /// Show the position after K moves, and list the moves from there
    #[arg(long, value_name = "K")]
    after: Option<u128>,
    /// List at most N moves
    #[arg(long, value_name = "N", conflicts_with = "count")]
    take: Option<u128>,
}

#[derive(Serialize)]
struct Report<'a> {
    length: String,
    proven: bool,
    proof: Option<Proof>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<String>,
    from: &'a Position,
    to: &'a Position,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Listing<'a>>,
}

/// A stretch of a solution, written as it is worked out.
#[derive(Clone, Copy)]
struct Listing<'a> {
    solution: &'a Solution,
    after: u128,
    count: usize,
}

impl Listing<'_> {
    fn names(self) -> impl Iterator<Item = &'static str> {
        self.solution.moves_after(self.after).take(self.count).map(Move::name)
    }
}

impl Serialize for Listing<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.names())
    }
}

/// A move on each line.
impl fmt::Display for Listing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut names, mut page) = (self.names(), String::new());
        for _ in (0..self.count).step_by(4096) {
            page.clear();
            names.by_ref().take(4096).for_each(|name| page.extend([name, "\n"]));
            f.write_str(&page)?;
        }
        Ok(())
    }
}

impl Solve {
    pub fn run(&self, options: &PuzzleOptions, console: &mut Console) -> Result {
        let lang = console.lang();
        let puzzle = options.puzzle(console, |_| {
            Err(Stop::Failed(tr!(lang,
                ko: "원반 수를 --discs N으로, 또는 배치를 --from AAB처럼 지정하세요",
                en: "give the number of discs as --discs N, or a position as --from AAB")))
        })?;
        let solver = search(&puzzle, options.budget, lang);
        let lower_bound = solver.progress().lower_bound;
        let solution = solver.into_solution().map_err(|error| Stop::failed(error.words(lang)))?;
        let (length, proven) = (solution.length(), solution.is_proven());

        let past_the_end = || {
            Stop::at(
                "--after",
                tr!(lang, ko: "풀이는 {length}수뿐입니다", en: "the solution ends at move {length}"),
            )
        };
        let position =
            self.after.map(|made| solution.position_after(made).ok_or_else(past_the_end));
        let report = Report {
            length: length.to_string(),
            proven,
            proof: solution.proof(),
            lower_bound: (!proven && lower_bound > 0).then(|| lower_bound.to_string()),
            from: puzzle.start_position(),
            to: puzzle.goal_position(),
            position: position.transpose()?,
            moves: (!self.count).then(|| self.listing(&solution, lang)).transpose()?,
        };
        if console.wants_json() {
            return console.emit(&report);
        }

        console.say(
            tr!(lang, ko: "시작: {}\n목표: {}", en: "From: {}\nTo:   {}", report.from, report.to),
        )?;
        if let Some((made, position)) = self.after.zip(report.position) {
            console.say(tr!(lang, ko: "{made}수 뒤:\n      {position}", en: "After move {made}:\n      {position}"))?;
        }
        let verdict = words::verdict(&solution, lang);
        match report.moves {
            Some(listing) => console.say(format_args!("{listing}{verdict}"))?,
            None => console.say(verdict)?,
        }
        report.lower_bound.map_or(Ok(()), |bound| {
            console.say(tr!(lang,
                ko: "적어도 {bound}수는 필요합니다. --budget을 늘리면 더 탐색합니다.",
                en: "It takes at least {bound} moves. A larger --budget searches further."))
        })
    }

    fn listing<'a>(&self, solution: &'a Solution, lang: Lang) -> Result<Listing<'a>> {
        let after = self.after.unwrap_or(0);
        let count = solution.length().saturating_sub(after).min(self.take.unwrap_or(u128::MAX));
        match usize::try_from(count) {
            Ok(count @ ..=LISTING_LIMIT) => Ok(Listing { solution, after, count }),
            _ => Err(Stop::Failed(tr!(lang,
                ko: "{count}수는 너무 많습니다 (나열 한도 {LISTING_LIMIT}수).\n--count로 개수만 보거나 --after K --take N으로 일부만 보세요",
                en: "{count} moves are too many to list: the limit is {LISTING_LIMIT}.\nUse --count for their number, or --after K --take N for some of them"))),
        }
    }
}

/// Runs a solver until it is finished, `budget` is spent or Ctrl-C is pressed.
pub fn search(puzzle: &Puzzle, budget: u64, lang: Lang) -> Solver {
    let mut solver = Solver::new(puzzle);
    let mut given = INSTALMENT.min(budget);
    let mut finished = solver.run(given);
    if !finished {
        let progress = Progress::of(budget);
        progress.advance(given);
        while !finished && given < budget && !progress.is_interrupted() {
            let more = INSTALMENT.min(budget - given);
            finished = solver.run(more);
            given += more;
            let bound = solver.progress().lower_bound;
            progress.describe(tr!(lang, ko: "적어도 {bound}수", en: "at least {bound} moves"));
            progress.advance(more);
        }
    }
    solver
}
