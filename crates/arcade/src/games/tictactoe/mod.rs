//! Tic-tac-toe: the game, `solve` and `perft`.

mod board;
mod commands;
mod play;
mod words;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tictactoe::{Level, Mark, Position, Rules, Size, Vanish};

use self::commands::Limits;
use self::play::Computer;
use crate::console::Console;
use crate::demo::Demo;
use crate::lang::{Lang, Text, Words, tr};
use crate::stop::{Result, Stop};

#[derive(clap::Args)]
pub struct TicTacToe {
    #[command(subcommand)]
    command: Option<Command>,
    /// Play against the computer
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = one_of(&Level::ALL, Level::name))]
    computer: Option<Level>,
    /// Let the computer play X, which moves first
    #[arg(long, requires = "computer")]
    computer_first: bool,
    #[command(flatten)]
    start: Start,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Find who wins with best play, how soon, and every best move
    #[command(after_help = "Examples:
  arcade tictactoe solve --board XO./.X./...
  arcade tictactoe solve --size 6x5 --line 4 --json
  arcade tictactoe solve --infinite --board X1O2./.X3./...")]
    Solve(Limits),
    /// Count the sequences of DEPTH moves
    #[command(after_help = "Example:\n  arcade tictactoe perft 8 --infinite")]
    Perft {
        /// How many moves, counting both sides'
        depth: u32,
    },
}

/// The rules and the position to start from.
#[derive(clap::Args)]
struct Start {
    /// Rows by columns, up to 15x15 [default: 3x3]
    #[arg(long, global = true, value_name = "RxC")]
    size: Option<String>,
    /// How many marks in a row win [default: 3]
    #[arg(long, global = true, value_name = "K")]
    line: Option<u8>,
    /// Each side keeps only as many marks as make a line
    #[arg(long, global = true)]
    infinite: bool,
    /// Infinite mode, with this rule for the mark that goes [default: oldest]
    #[arg(long, global = true, value_name = "RULE", ignore_case = true, value_parser = one_of(&Vanish::ALL, Vanish::name))]
    vanish: Option<Vanish>,
    /// The marks, row by row: XO./.X./...; in infinite mode, numbered in order: X1O2./.X3./...
    #[arg(long, global = true, value_name = "ROWS", allow_hyphen_values = true)]
    board: Option<String>,
}

impl Demo for TicTacToe {
    const NAME: &'static str = "tictactoe";
    const TITLE: Text = Text { ko: "틱택토", en: "Tic-tac-toe" };
    const HELP: Text = Text {
        ko: "번갈아 표시를 놓아 가로, 세로나 대각선으로 먼저 한 줄을 만들면 이깁니다.
행과 열을 띄어 입력하세요. 1 3은 첫째 행의 셋째 칸입니다.
무한 모드에서는 괄호 안의 표시가 그쪽이 다음 수를 둘 때 사라집니다.
  computer [easy|normal|hard]  지금 둘 쪽을 컴퓨터에게 맡깁니다
  new [infinite|15x15 line=5]  같은 규칙이나 다른 규칙으로 새로 시작합니다
",
        en: "Take turns to mark a cell. The first line across, down or diagonally wins.
Type a row and a column: 1 3 is the third cell of the top row.
In infinite mode, a mark in brackets vanishes with its side's next move.
  computer [easy|normal|hard]  hand the side to move to the computer
  new [infinite|15x15 line=5]  start again, with the same rules or others
",
    };
    const EXAMPLES: &'static str = "Examples:
  arcade tictactoe                                        two players
  arcade tictactoe --infinite --computer normal           three marks each
  arcade tictactoe --size 15x15 --line 5 --computer hard  five in a row
  arcade tictactoe solve --board XO./.X./...              the best moves";

    fn run(self, console: &mut Console) -> Result {
        let start = self.start.position(console.lang())?;
        let Some(command) = self.command else {
            let mark = if self.computer_first { Mark::X } else { Mark::O };
            return play::run(console, start, self.computer.map(|level| Computer { mark, level }));
        };
        let game = play::saved_game(console)?.unwrap_or_else(|| start.into());
        match command {
            Command::Solve(limits) => commands::solve(console, &game, &limits),
            Command::Perft { depth } => commands::perft(console, &game, depth),
        }
    }
}

impl Start {
    fn position(&self, lang: Lang) -> Result<Position> {
        let size = self.size.as_deref().map(str::parse::<Size>).transpose();
        let size = size.map_err(|error| Stop::at("--size", error.words(lang)))?;
        let empty_board = size.unwrap_or(Rules::CLASSIC.size()).to_string();
        let vanish = self.vanish.or(self.infinite.then(Vanish::default));
        let (place, text) =
            self.board.as_ref().map_or(("--line", &empty_board), |b| ("--board", b));
        let position = Position::parse_with(text, self.line, vanish)
            .map_err(|error| Stop::at(place, error.words(lang)))?;
        let found = position.rules().size();
        // People name a board's sides in either order, and the board itself shows which is meant.
        let fits =
            |size: Size| size == found || Size::new(size.columns(), size.rows()) == Ok(found);
        match size {
            Some(size) if !fits(size) => Err(Stop::at(
                place,
                tr!(lang, ko: "판은 {found}인데 --size는 {size}입니다", en: "the board is {found}, but --size says {size}"),
            )),
            _ => Ok(position),
        }
    }
}

fn named<T: Copy>(values: &[T], name: fn(T) -> &'static str, text: &str) -> Option<T> {
    values.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(text))
}

/// Lets `--help` list the names of a library's enum.
fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value)))
        .try_map(move |text| named(values, name, &text).ok_or("no such value"))
}
