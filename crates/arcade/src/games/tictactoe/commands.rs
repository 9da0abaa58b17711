//! `solve` and `perft`.

use std::time::{Duration, Instant};

use serde_json::json;
use tictactoe::{Analysis, Outcome, Solver, TicTacToe};

use super::{board, play, words};
use crate::console::Console;
use crate::lang::{Lang, Words, tr};
use crate::progress::Progress;
use crate::stop::{Result, Stop};

const DEFAULT_SECONDS: u64 = 10;
/// Positions between looks at the clock.
const SLICE: u64 = 20_000;

#[derive(clap::Args)]
pub struct Limits {
    /// Stop after this long, with what is known by then [default: 10, without --budget]
    #[arg(long, value_name = "S")]
    seconds: Option<u64>,
    /// Stop after this many positions, so that an unfinished result can be repeated
    #[arg(long, value_name = "POSITIONS")]
    budget: Option<u64>,
}

pub fn solve(console: &mut Console, game: &TicTacToe, limits: &Limits) -> Result {
    let lang = console.lang();
    let solver = search(game, limits, lang);
    let analysis = solver.analysis();
    let best: Vec<_> = analysis.best.iter().map(|cell| [cell.row(), cell.column()]).collect();
    let fields = json!({
        "winner": analysis.outcome.and_then(Outcome::winner),
        "plies": analysis.plies,
        "best": best,
        "proven": analysis.proven,
        "nodes": analysis.nodes,
    });
    console.report(&fields, || {
        let mut lines = vec![game.rules().words(lang), board::draw(game, analysis.best)];
        if let Some(mover) = game.turn() {
            lines.extend([analysis.words(lang), moves(&analysis, &board::mark(mover), lang)]);
        }
        lines.extend(play::ending(game, lang));
        lines.join("\n")
    })?;
    match analysis.nodes {
        _ if analysis.proven => Ok(()),
        nodes if solver.is_finished() => console.aside(tr!(lang,
            ko: "미증명: 국면 {nodes}개를 보았고, 무한 모드는 서로 다른 국면을 {}개까지만 기억합니다.",
            en: "Unproven after {nodes} positions: infinite mode keeps at most {} different ones.",
            Solver::MAX_INFINITE_POSITIONS)),
        nodes => console.aside(tr!(lang,
            ko: "미증명: 국면 {nodes}개에서 멈췄습니다. --seconds나 --budget을 늘려 보세요.",
            en: "Unproven: stopped after {nodes} positions. Raise --seconds or --budget.")),
    }
}

fn search(game: &TicTacToe, limits: &Limits, lang: Lang) -> Solver {
    let seconds = limits.seconds.or(limits.budget.is_none().then_some(DEFAULT_SECONDS));
    let time = seconds.map_or(Duration::MAX, Duration::from_secs);
    let budget = limits.budget.unwrap_or(u64::MAX);
    let (started, progress) = (Instant::now(), Progress::open_ended());
    let mut solver = Solver::new(game);
    let mut nodes = 0;
    while !solver.is_finished()
        && nodes < budget
        && started.elapsed() < time
        && !progress.is_interrupted()
    {
        nodes = solver.run(SLICE.min(budget - nodes)).nodes;
        progress.describe(
            tr!(lang, ko: "국면 {nodes}개 (Ctrl-C: 중단)", en: "{nodes} positions (Ctrl-C stops)"),
        );
    }
    solver
}

fn moves(analysis: &Analysis, mover: &str, lang: Lang) -> String {
    let cells = words::list(analysis.best.iter(), lang);
    match analysis.proven {
        true => {
            tr!(lang, ko: "{mover}의 최선의 수(*): {cells}", en: "Best for {mover} (*): {cells}")
        }
        false => {
            tr!(lang, ko: "{mover}의 후보(*): {cells}", en: "Best so far for {mover} (*): {cells}")
        }
    }
}

pub fn perft(console: &mut Console, game: &TicTacToe, depth: u32) -> Result {
    let nodes =
        game.perft(depth).map_err(|error| Stop::at("perft", error.words(console.lang())))?;
    console.report(&json!({ "nodes": nodes }), || nodes)
}
