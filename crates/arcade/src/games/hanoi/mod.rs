//! The Tower of Hanoi: the game, and `solve`.

mod draw;
mod options;
mod play;
mod solve;
mod words;

use self::options::PuzzleOptions;
use crate::console::Console;
use crate::demo::Demo;
use crate::lang::Text;
use crate::stop::Result;

#[derive(clap::Args)]
pub struct Hanoi {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Find a shortest solution
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Solve),
}

impl Demo for Hanoi {
    const NAME: &'static str = "hanoi";
    const TITLE: Text = Text { ko: "하노이의 탑", en: "Tower of Hanoi" };
    const HELP: Text = Text {
        ko: "원반을 모두 목표 자리로 옮기세요. 맨 위 원반을 한 번에 하나씩 옮기며,
더 작은 원반 위에는 놓을 수 없습니다.
A C처럼 두 기둥을 입력하면 A의 맨 위 원반이 C로 갑니다.
auto(자동)는 남은 수를 끝까지, auto 5는 다섯 수만 대신 둡니다.",
        en: "Bring every disc to its goal. Move one top disc at a time, and never onto a
smaller one. Type two pegs: A C takes the top disc of A to C.
auto plays out the rest for you, and auto 5 only the next five moves.",
    };
    const EXAMPLES: &'static str = "Examples:
  arcade hanoi --discs 4
  arcade hanoi --discs 6 --pegs 4 --from random --seed 7
  arcade hanoi --discs 3 --movement cyclic --to B
  arcade hanoi solve --discs 64 --count";

    fn run(self, console: &mut Console) -> Result {
        match self.command {
            Some(Command::Solve(solve)) => solve.run(&self.puzzle, console),
            None => play::run(&self.puzzle, console),
        }
    }
}
