//! Number baseball: the menu with its two games, and `hint`, `solve` and `check`.

mod answering;
mod check;
mod guessing;
mod hint;
mod level;
mod session;
mod solve;
mod words;

use baseball::{Checkpoint, Clue, Rules};
use game_core::{Record, Table};
use serde::{Deserialize, Serialize};

use self::level::LevelOptions;
use self::session::Session;
use crate::console::Console;
use crate::demo::Demo;
use crate::lang::{Text, tr};
use crate::stop::Result;

#[derive(clap::Args)]
pub struct Baseball {
    #[command(flatten)]
    level: LevelOptions,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the numbers that fit some answers, and the best next guess
    #[command(after_help = hint::EXAMPLES)]
    Hint(hint::Hint),
    /// Find the strategy that takes the fewest guesses over all secrets
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Solve),
    /// Play every secret through a strategy
    #[command(after_help = check::EXAMPLES)]
    Check(check::Check),
}

/// What a saved file holds.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Saved<S = Session, G = Record<Rules>> {
    Menu(S),
    Guessing { session: S, game: G },
    Answering { session: S, clues: Vec<Clue> },
    Search(Checkpoint),
}

/// A [`Saved`] that borrows, for writing.
type Saving<'a, 'rules> = Saved<&'a Session, &'a Table<'rules, Rules>>;

impl Demo for Baseball {
    const NAME: &'static str = "baseball";
    const TITLE: Text = Text { ko: "숫자야구", en: "Number baseball" };
    const HELP: Text = Text {
        ko: "숨긴 수를 맞히세요. 숫자와 자리가 모두 맞으면 스트라이크, 숫자만 맞으면 볼,
하나도 맞지 않으면 아웃입니다. menu(메뉴)는 게임을 포기하고 메뉴로 돌아갑니다.
컴퓨터가 맞힐 때는 1S2B, 1볼, 아웃처럼 답하고, 앞의 답은 123=1S처럼 고칩니다.",
        en: "Find the secret number. A right digit is a strike in the right place and a ball
elsewhere; no right digit is an out. menu gives a game up.
When the computer guesses, answer 1S2B, 1B or out; 123=1S corrects an answer.",
    };
    const EXAMPLES: &'static str = "Examples:
  arcade baseball
  arcade baseball --length 4 --digits 0-9 --max-guesses 9
  arcade baseball hint 123=2S0B 456=0S0B
  arcade baseball solve --length 4";

    fn run(self, console: &mut Console) -> Result {
        let lang = console.lang();
        let rules = self.level.rules(lang)?;
        match (self.command, console.resumed::<Saved>()?) {
            (None, None) => Session::new(rules).menu(console),
            (Some(Command::Hint(hint)), None) => hint.run(rules, console),
            (Some(Command::Check(check)), None) => check.run(rules, console),
            (Some(Command::Solve(solve)), None) => solve.start(rules, console),
            (Some(Command::Solve(solve)), Some(Saved::Search(search))) => {
                solve.resume(&search, console)
            }
            (_, Some(Saved::Search(_))) => Err(console.resume_failure(tr!(lang,
                ko: "저장된 탐색입니다. baseball solve --resume으로 이어 가세요",
                en: "it is a saved search; go on with baseball solve --resume"))),
            (Some(_), Some(_)) => Err(console.resume_failure(tr!(lang,
                ko: "저장된 게임입니다. 명령 없이 baseball --resume으로 이어 가세요",
                en: "it is a saved game; go on with baseball --resume and no command"))),
            (None, Some(Saved::Menu(session))) => session.checked(console)?.menu(console),
            (None, Some(Saved::Guessing { session, game })) => {
                let mut session = session.checked(console)?;
                guessing::resume(&mut session, &game, console)?;
                session.menu(console)
            }
            (None, Some(Saved::Answering { session, clues })) => {
                let session = session.checked(console)?;
                answering::play(&session, &clues, console)?;
                session.menu(console)
            }
        }
    }
}

/// Whether a player asks to leave the game for the menu.
fn is_giving_up(text: &str) -> bool {
    ["menu", "메뉴", "give up", "포기"].iter().any(|word| word.eq_ignore_ascii_case(text))
}
