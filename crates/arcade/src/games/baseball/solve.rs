//! `baseball solve`: the solver in slices, over threads.

use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use baseball::{Budget, Checkpoint, Rules, Seed, Solver, StrategyTree, check};
use serde::Serialize;

use super::check::Figures;
use super::{Baseball, Saving, words};
use crate::batch::Threads;
use crate::console::Console;
use crate::demo::Demo;
use crate::lang::{Lang, Words, tr};
use crate::progress::Progress;
use crate::save;
use crate::stop::{Result, Stop};

pub const EXAMPLES: &str = "Examples:
  arcade baseball solve --length 4 --digits 0-9
  arcade baseball solve --length 4 --digits 1-6 --repeats --max-guesses 5 --tree
  arcade baseball solve --length 5 --seconds 60 --save search.json
  arcade baseball solve --resume search.json --save search.json";

/// In millions of steps.
const USUAL_BUDGET: u64 = 10_000;
/// The steps that a thread takes between two looks at the clock, the progress line and Ctrl-C.
const SLICE: u64 = 10_000_000;
const SAVE_EVERY: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Solve {
    /// Stop after N million steps [default: 10000, unless --seconds is given]
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
    /// Stop after S seconds
    #[arg(long, value_name = "S")]
    seconds: Option<u64>,
    /// Keep the search in FILE, for --resume
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print the strategy, and the figures on standard error
    #[arg(long)]
    tree: bool,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Outcome<'a> {
    #[serde(flatten)]
    figures: Figures<'a>,
    proven: bool,
    lower_bound: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<&'a StrategyTree>,
}

pub fn budget(millions: u64) -> Budget {
    Budget(millions.saturating_mul(1_000_000))
}

impl Solve {
    pub fn start(&self, rules: Rules, console: &mut Console) -> Result {
        self.run(Solver::new(rules), console)
    }

    pub fn resume(&self, checkpoint: &Checkpoint, console: &mut Console) -> Result {
        let solver = Solver::resume(checkpoint);
        self.run(
            solver.map_err(|error| console.resume_failure(error.words(console.lang())))?,
            console,
        )
    }

    fn run(&self, mut solver: Solver, console: &mut Console) -> Result {
        let (lang, rules) = (console.lang(), solver.rules());
        // A file that cannot be written should stop the search before it starts, and not hide its result.
        self.store(&solver, lang)?;
        self.search(&mut solver, lang);
        let stored = self.store(&solver, lang);

        let tree = solver.tree();
        let report =
            tree.as_ref().map(|tree| check(rules, tree)).transpose().map_err(Stop::failed)?;
        let outcome = Outcome {
            figures: Figures::new(rules, report.as_ref()),
            proven: solver.is_finished(),
            lower_bound: solver.progress().lower_bound,
            tree: tree.as_ref().filter(|_| self.tree),
        };
        let mut lines = vec![words::level(rules, lang)];
        lines.extend(report.as_ref().map(|report| report.words(lang)));
        lines.push(verdict(&solver, lang));
        if self.tree && !console.wants_json() {
            tree.iter().try_for_each(|tree| console.say(tree))?;
            console.aside(lines.join("\n"))?;
        } else {
            console.report(&outcome, || lines.join("\n"))?;
        }
        stored
    }

    fn search(&self, solver: &mut Solver, lang: Lang) {
        let usual = if self.seconds.is_some() { u64::MAX } else { USUAL_BUDGET };
        let Budget(steps) = budget(self.budget.unwrap_or(usual));
        let time = self.seconds.map_or(Duration::MAX, Duration::from_secs);
        let (progress, started, threads) =
            (Progress::open_ended(), Instant::now(), self.threads.count());
        let mut last_save = started;
        while !solver.is_finished() && !progress.is_interrupted() && started.elapsed() < time {
            let Some(left @ 1..) = steps.checked_sub(solver.progress().steps) else { break };
            let jobs = solver.jobs(threads);
            let slice = Budget(SLICE.min(left / jobs.len().max(1) as u64));
            thread::scope(|scope| {
                for job in jobs {
                    scope.spawn(move || job.run(slice));
                }
            });
            progress.describe(solver.progress().words(lang));
            if last_save.elapsed() >= SAVE_EVERY {
                // If it still fails at the end, it is reported then.
                _ = self.store(solver, lang);
                last_save = Instant::now();
            }
        }
    }

    fn store(&self, solver: &Solver, lang: Lang) -> Result {
        let Some(path) = &self.save else { return Ok(()) };
        let search = Saving::Search(solver.checkpoint());
        save::write(path, Baseball::NAME, Seed::default(), Some(&search), lang)
            .map_err(|error| Stop::at(path.display(), error))
    }
}

fn verdict(solver: &Solver, lang: Lang) -> String {
    let progress = solver.progress();
    match (progress.total, progress.lower_bound) {
        (_, None) => tr!(lang,
            ko: "증명됨: 이 횟수 안에 모든 수를 맞히는 전략은 없습니다.",
            en: "Proven: no strategy finds every secret within the limit."),
        _ if solver.is_finished() => tr!(lang,
            ko: "증명됨: 합계가 더 작은 전략은 없습니다.",
            en: "Proven: no strategy has a lower total."),
        (Some(_), Some(bound)) => tr!(lang,
            ko: "증명되지 않음: 합계는 적어도 {bound}입니다.\n--budget이나 --seconds를 늘리면 더 탐색합니다.",
            en: "Not proven: the least total is {bound} or more.\nA larger --budget or --seconds searches further."),
        (None, Some(_)) => tr!(lang,
            ko: "아직 전략을 찾지 못했습니다. --budget이나 --seconds를 늘리면 더 탐색합니다.",
            en: "No strategy was found yet. A larger --budget or --seconds searches further."),
    }
}
