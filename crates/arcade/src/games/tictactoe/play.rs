//! The game at the keyboard: two people, or one and the computer.

use game_core::{Record, Table};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tictactoe::{Cell, CellError, CellSet, Level, Mark, Outcome, Position, TicTacToe, Vanish};

use super::{board, named, words};
use crate::console::{Console, Prompt};
use crate::lang::{Lang, Words, tr};
use crate::layout::{DIM, paint};
use crate::stop::{Result, Stop};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Computer {
    pub mark: Mark,
    pub level: Level,
}

/// What `save` writes. The game is a [`Table`] in play and a [`Record`] when it is read back.
#[derive(Serialize, Deserialize)]
struct Sitting<G> {
    computer: Option<Computer>,
    record: G,
}

type Saved = Sitting<Record<Position>>;

#[derive(Clone, Copy)]
enum Answer {
    Play(Cell),
    Undo,
    Hint,
    Computer(Level),
    New(Position),
}

pub fn run(console: &mut Console, start: Position, computer: Option<Computer>) -> Result {
    let saved: Option<Saved> = console.resumed()?;
    let mut sitting = match &saved {
        Some(saved) => Sitting { computer: saved.computer, record: replay(console, saved)? },
        None => Sitting { computer, record: Table::new(&start, console.seed()?, &mut ()) },
    };
    let (mut next, mut computer) = (sitting.play(console)?, sitting.computer);
    while let Some(start) = next {
        let mut sitting =
            Sitting { computer, record: Table::new(&start, console.seed()?, &mut ()) };
        (next, computer) = (sitting.play(console)?, sitting.computer);
    }
    Ok(())
}

/// The game in the `--resume` file, if there is one.
pub fn saved_game(console: &Console) -> Result<Option<TicTacToe>> {
    let saved: Option<Saved> = console.resumed()?;
    saved.map(|saved| Ok(replay(console, &saved)?.game().clone())).transpose()
}

fn replay<'a>(console: &Console, saved: &'a Saved) -> Result<Table<'a, Position>> {
    saved.record.replay(&mut ()).map_err(|error| console.resume_failure(error))
}

/// How the game ended, once it has.
pub fn ending(game: &TicTacToe, lang: Lang) -> Option<String> {
    Some(match game.outcome()? {
        Outcome::Win(mark) => tr!(lang, ko: "{} 승리!", en: "{} wins!", board::mark(mark)),
        Outcome::Draw if game.position().is_over() => {
            tr!(lang, ko: "비겼습니다.", en: "It is a draw.")
        }
        Outcome::Draw => tr!(lang,
            ko: "같은 국면이 세 번 나와 비겼습니다.",
            en: "It is a draw: the same position has come up three times."),
    })
}

impl Sitting<Table<'_, Position>> {
    /// Plays to the end, or until `new` names the next game.
    fn play(&mut self, console: &mut Console) -> Result<Option<Position>> {
        let lang = console.lang();
        if self.computer.is_none() && !self.game().is_over() {
            console.countdown()?;
        }
        if !console.is_terminal() {
            console.say(self.heading(lang))?;
        }
        self.show(console)?;
        while let Some(mover) = self.game().turn() {
            let answer = match self.computer_for(mover) {
                Some(level) => {
                    console.flush()?;
                    Answer::Play(self.choice(level)?)
                }
                None => self.ask(console, mover)?,
            };
            match answer {
                Answer::Play(cell) => self.record.play(cell, &mut ()).map_err(Stop::failed)?,
                Answer::Undo => (0..self.moves_to_undo()).for_each(|_| _ = self.record.undo()),
                Answer::Hint => console.say(self.hint(lang)?)?,
                Answer::Computer(level) => self.computer = Some(Computer { mark: mover, level }),
                Answer::New(start) => return Ok(Some(start)),
            }
            if matches!(answer, Answer::Play(_) | Answer::Undo) {
                self.show(console)?;
            }
        }
        let moves: Vec<_> = self.game().moves().iter().map(|c| [c.row(), c.column()]).collect();
        console.emit(&json!({ "winner": self.game().winner(), "moves": moves }))?;
        Ok(None)
    }

    fn game(&self) -> &TicTacToe {
        self.record.game()
    }

    fn computer_for(&self, mark: Mark) -> Option<Level> {
        self.computer.filter(|computer| computer.mark == mark).map(|computer| computer.level)
    }

    /// Chance depends on the seed and the move's number alone, so a resumed game goes on as it would have.
    fn choice(&self, level: Level) -> Result<Cell> {
        let mut chance = self.record.seed().game(self.game().moves().len() as u64).bot_chance(0);
        level.choose(self.game(), &mut chance).ok_or(Stop::Quit)
    }

    /// Against the computer, undo goes back to the person's own last move.
    fn moves_to_undo(&self) -> usize {
        if self.computer.is_some() { 2 } else { 1 }
    }

    fn heading(&self, lang: Lang) -> String {
        let tip = tr!(lang,
            ko: "hint: 힌트 / undo: 무르기 / computer: 컴퓨터와 대결 / help: 도움말",
            en: "You can also type hint, undo, computer, new or help.");
        format!("{}\n{}", self.game().rules().words(lang), paint(DIM, tip))
    }

    fn show(&self, console: &mut Console) -> Result {
        let (game, lang) = (self.game(), console.lang());
        if console.is_terminal() {
            console.clear()?;
            console.say(self.heading(lang))?;
            if self.computer.is_some() {
                let seed = self.record.seed();
                console.say(paint(DIM, tr!(lang, ko: "시드: {seed}", en: "Seed: {seed}")))?;
            }
        }
        console.say(format_args!("\n{}", board::draw(game, CellSet::default())))?;
        if let Some(&cell) = game.moves().last()
            && let Some(mark) = game.position().mark_at(cell)
            && let Some(level) = self.computer_for(mark)
        {
            let (mark, level) = (board::mark(mark), level.words(lang));
            console.say(tr!(lang, ko: "컴퓨터({level})의 {mark}: {cell}", en: "The computer ({level}) put {mark} on {cell}."))?;
        }
        if game.repetitions() > 1 && !game.is_over() {
            console.say(tr!(lang,
                ko: "두 번째 나온 국면입니다. 한 번 더 나오면 비깁니다.",
                en: "This position has come up twice; once more is a draw."))?;
        }
        ending(game, lang).map_or(Ok(()), |ending| console.say(ending))
    }

    fn ask(&self, console: &mut Console, mover: Mark) -> Result<Answer> {
        let (mark, lang) = (board::mark(mover), console.lang());
        let question = match self.game().vanishing(mover) {
            Some(cell) => {
                tr!(lang, ko: "{mark} 차례, {cell} 칸이 사라짐 (행 열)", en: "{mark} to move, losing {cell} (row column)")
            }
            None => tr!(lang, ko: "{mark} 차례 (행 열)", en: "{mark} to move (row column)"),
        };
        let can_undo = self.game().moves().len() >= self.moves_to_undo();
        let prompt = Prompt::new(question).saving(self).on_hint(Answer::Hint);
        console.ask(prompt.on_undo(can_undo.then_some(Answer::Undo)), |text| {
            read(text, self.game(), lang)
        })
    }

    fn hint(&self, lang: Lang) -> Result<String> {
        let analysis = self.game().solve(self.game().quick_budget());
        let moves = match analysis.proven {
            true => {
                tr!(lang, ko: "최선의 수: {}", en: "Best: {}", words::list(analysis.best.iter(), lang))
            }
            false => tr!(lang, ko: "추천: {}", en: "Suggestion: {}", self.choice(Level::Hard)?),
        };
        Ok(format!("{}\n{moves}", analysis.words(lang)))
    }
}

fn read(text: &str, game: &TicTacToe, lang: Lang) -> std::result::Result<Answer, String> {
    let text = text.to_lowercase();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((&text, ""));
    let start = |text, vanish| Position::parse_with(text, None, vanish).map_err(|e| e.words(lang));
    match (word, rest.trim()) {
        ("computer" | "컴퓨터", "") => Ok(Answer::Computer(Level::Normal)),
        ("computer" | "컴퓨터", name) => named(&Level::ALL, Level::name, name)
            .or(Level::ALL.into_iter().find(|level| level.words(Lang::Ko) == name))
            .map(Answer::Computer)
            .ok_or_else(|| tr!(lang, ko: "수준은 easy, normal, hard 중 하나입니다", en: "the levels are easy, normal and hard")),
        ("new", "") => Ok(Answer::New(Position::new(game.rules()))),
        ("new", "infinite") => start("3x3", Some(Vanish::default())).map(Answer::New),
        ("new", position) => start(position, None).map(Answer::New),
        _ => read_move(&text, game, lang).map(Answer::Play),
    }
}

fn read_move(text: &str, game: &TicTacToe, lang: Lang) -> std::result::Result<Cell, String> {
    let (rows, columns) = (game.rules().size().rows(), game.rules().size().columns());
    let cell = text.parse().map_err(|error| match error {
        CellError::Form => error.words(lang),
        CellError::Range => tr!(lang,
            ko: "행은 1부터 {rows}까지, 열은 1부터 {columns}까지입니다",
            en: "rows run from 1 to {rows} and columns from 1 to {columns}"),
    })?;
    game_core::Game::check(game, cell).map(|()| cell).map_err(|error| error.words(lang))
}
