//! The game at the prompt.

use std::time::Duration;

use game_core::{Record, Seed, Table};
use hanoi::{Move, Moves, Position, Puzzle, Solution, SolveError, Solver, State};
use serde_json::json;

use super::options::PuzzleOptions;
use super::{draw, solve, words};
use crate::console::{Console, Prompt, number};
use crate::lang::{Lang, Words, tr};
use crate::layout::{BOLD, DIM, paint};
use crate::progress::Progress;
use crate::stop::Result;

const USUAL_DISCS: usize = 3;
/// The most moves that one `auto` plays.
const AUTO_LIMIT: u32 = 10_000;
const AUTO_PAUSE: Duration = Duration::from_millis(500);
/// A long `auto` speeds up to fit in this time.
const AUTO_DURATION: Duration = Duration::from_secs(20);

enum Answer {
    Move(Move),
    Undo,
    Hint,
    /// Play this many moves of the solution, or all of them.
    Auto(Option<u32>),
}

pub fn run(options: &PuzzleOptions, console: &mut Console) -> Result {
    let record: Option<Record<Puzzle>> = console.resumed()?;
    let puzzle;
    let table = match &record {
        Some(record) => record.replay(&mut ()).map_err(|error| console.resume_failure(error))?,
        None => {
            puzzle = options.puzzle(console, ask_discs)?;
            // The record holds the puzzle itself, so nothing in it depends on a seed.
            Table::new(&puzzle, Seed::default(), &mut ())
        }
    };
    let best = solve::search(table.setup(), options.budget, console.lang()).into_solution().ok();
    let route = best.clone().map(|solution| Route { solution, from_move: 0 });
    Round { console, table, budget: options.budget, best, route }.play()
}

fn ask_discs(console: &mut Console) -> Result<usize> {
    let (lang, most) = (console.lang(), Position::MAX_DISCS);
    let question = tr!(lang,
        ko: "원반 수 (1-{most}, Enter는 {USUAL_DISCS})",
        en: "How many discs (1-{most}, Enter for {USUAL_DISCS})");
    console.ask(Prompt::new(question).on_empty(USUAL_DISCS), |text| number(text, 1..=most, lang))
}

fn read_answer(text: &str, lang: Lang) -> std::result::Result<Answer, String> {
    let lower = text.to_lowercase();
    match ["auto", "자동"].iter().find_map(|word| lower.strip_prefix(word)).map(str::trim) {
        Some("") => Ok(Answer::Auto(None)),
        Some(count) => Ok(Answer::Auto(Some(number(count, 1..=AUTO_LIMIT, lang)?))),
        None => text.parse().map(Answer::Move).map_err(|error| error.words(lang)),
    }
}

/// A solution that is kept while the player stays on it. Hints then need no new search, and unproven ones cannot
/// lead in a circle.
struct Route {
    solution: Solution,
    from_move: u64,
}

impl Route {
    /// The moves that are left, if `state` is on the route.
    fn moves_from(&self, state: &State) -> Option<Moves> {
        let made = state.move_count().checked_sub(self.from_move)?.into();
        (self.solution.position_after(made)? == *state.position())
            .then(|| self.solution.moves_after(made))
    }
}

struct Round<'a> {
    console: &'a mut Console,
    table: Table<'a, Puzzle>,
    budget: u64,
    /// The best solution known from the start.
    best: Option<Solution>,
    route: Option<Route>,
}

impl Round<'_> {
    fn play(mut self) -> Result {
        let lang = self.console.lang();
        self.show()?;
        self.console.say(paint(
            DIM,
            tr!(lang,
            ko: "A C처럼 두 기둥을 입력하세요. 그 밖에: hint, undo, auto, help",
            en: "Type two pegs, such as A C; or hint, undo, auto, help."),
        ))?;
        while !self.table.game().is_over() {
            let prompt = Prompt::new(tr!(lang, ko: "이동", en: "Move"))
                .saving(&self.table)
                .on_undo((self.table.game().move_count() > 0).then_some(Answer::Undo))
                .on_hint(Answer::Hint);
            match self.console.ask(prompt, |text| read_answer(text, lang))? {
                Answer::Move(step) => self.make(step)?,
                Answer::Undo => {
                    self.table.undo();
                    self.show()?;
                }
                Answer::Hint => self.hint()?,
                Answer::Auto(count) => self.auto(count)?,
            }
        }
        let (moves, best) = (self.table.game().move_count(), self.best.as_ref());
        self.console.say(paint(BOLD, words::ending(moves.into(), best, lang)))?;
        let shortest = best.filter(|best| best.is_proven()).map(|best| best.length().to_string());
        self.console.emit(&json!({ "length": moves.to_string(), "shortest": shortest }))
    }

    fn make(&mut self, step: Move) -> Result {
        match self.table.play(step, &mut ()) {
            Ok(()) => self.show(),
            Err(error) => self.console.refuse(error.words(self.console.lang())),
        }
    }

    fn show(&mut self) -> Result {
        let lang = self.console.lang();
        let to_go = self.fewest_left();
        let (puzzle, state) = (self.table.setup(), self.table.game());
        self.console.clear()?;
        self.console.say("")?;
        self.console.say(draw::towers(puzzle.rules(), state.position()))?;
        self.console.say(words::task(puzzle, lang))?;
        let latest = self.table.actions().last().copied();
        self.console.say(words::standing(state, latest, to_go, self.best.as_ref(), lang))
    }

    /// The fewest moves that are left, if that is known without a wait.
    fn fewest_left(&self) -> Option<u128> {
        let state = self.table.game();
        let on_route = self.route.as_ref().filter(|route| route.solution.is_proven());
        on_route.and_then(|route| route.moves_from(state)).map(|moves| moves.remaining()).or_else(
            || {
                let mut solver = Solver::new(&state.remaining());
                solver.run(self.budget.min(solve::INSTALMENT));
                solver.best().filter(|best| best.is_proven()).map(Solution::length)
            },
        )
    }

    /// The moves from here to the goal, and whether they are proved fewest.
    fn way_on(&mut self) -> std::result::Result<(Moves, bool), SolveError> {
        let state = self.table.game();
        if let Some(route) = &self.route
            && let Some(moves) = route.moves_from(state)
        {
            return Ok((moves, route.solution.is_proven()));
        }
        let solver = solve::search(&state.remaining(), self.budget, self.console.lang());
        let route = Route { solution: solver.into_solution()?, from_move: state.move_count() };
        let solution = &self.route.insert(route).solution;
        Ok((solution.moves(), solution.is_proven()))
    }

    fn hint(&mut self) -> Result {
        let lang = self.console.lang();
        match self.way_on() {
            Ok((moves, proven)) => self.console.say(words::hint(moves, proven, lang)),
            Err(error) => self.console.refuse(error.words(lang)),
        }
    }

    fn auto(&mut self, count: Option<u32>) -> Result {
        let lang = self.console.lang();
        let moves = match self.way_on() {
            Ok((moves, _)) => moves,
            Err(error) => return self.console.refuse(error.words(lang)),
        };
        let count = moves.remaining().min(count.map_or(u128::MAX, u128::from));
        let Ok(count @ 1..=AUTO_LIMIT) = u32::try_from(count) else {
            return self.console.refuse(tr!(lang,
                ko: "남은 {count}수는 한도 {AUTO_LIMIT}수를 넘습니다. auto 20처럼 입력하세요",
                en: "{count} moves are left, and auto plays {AUTO_LIMIT} at most: try auto 20"));
        };
        // It draws no bar, but lets Ctrl-C return to the prompt.
        let listening = Progress::open_ended();
        for step in moves.take(count as usize).take_while(|_| !listening.is_interrupted()) {
            self.console.pause(AUTO_PAUSE.min(AUTO_DURATION / count))?;
            self.make(step)?;
        }
        Ok(())
    }
}
