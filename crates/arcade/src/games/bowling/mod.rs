//! Bowling: a scorer for a live match, and commands for files of games, counting and odds.

mod answer;
mod draw;
mod files;
mod odds;
mod play;
mod players;
mod words;

use bowling_score::Rules;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use self::players::Players;
use crate::console::Console;
use crate::demo::Demo;
use crate::lang::{Text, tr};
use crate::stop::{Result, Stop};

#[derive(clap::Args)]
pub struct Bowling {
    /// The scoring system
    #[arg(long, global = true, value_name = "R", default_value_t, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Rules::ALL.map(Rules::name)).try_map(|name| name.parse::<Rules>()))]
    rules: Rules,
    #[command(flatten)]
    players: Players,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Score a file with a game on each line
    Score(files::Score),
    /// Sum up a file of games for each bowler: series, average, strikes, spares, splits
    Stats(files::Statistics),
    /// Count the games that end on each score
    Count(odds::Count),
    /// Give the exact odds of a game's final score, and of beating another game
    Odds(odds::Odds),
    /// Simulate games and print their sheets
    Sim(odds::Sim),
}

impl Demo for Bowling {
    const NAME: &'static str = "bowling";
    const TITLE: Text = Text { ko: "볼링", en: "Bowling" };
    const HELP: Text = Text {
        ko: "공마다 쓰러뜨린 핀 수나 기호를 입력하세요.
  7  X  /  -  F      핀 수, 스트라이크, 스페어, 미스, 파울
  (8)  S8            스플릿이 남은 초구
  {1 2 4}            쓰러진 핀의 번호
  left 7 10, 남은    남은 핀의 번호
  fix 3 8/, 수정     3프레임을 고칩니다 (여럿이면: fix 이름 3 8/)
  odds 170, 확률     에버리지가 170일 때 최종 점수의 분포
  stats, 통계        스트라이크, 스페어, 스플릿
  auto, 자동         이 공을 컴퓨터가 굴립니다",
        en: "For each ball, type how many pins fell, or its mark.
  7  X  /  -  F  a count, a strike, a spare, a miss, a foul
  (8)  S8        a first ball that left a split
  {1 2 4}        the pins that fell, by number
  left 7 10      the pins that still stand
  fix 3 8/       correct frame 3; with several players, fix NAME 3 8/
  odds 170       a histogram of the final score, for an average of 170
  stats          strikes, spares and splits so far
  auto           let the computer roll this ball",
    };
    const EXAMPLES: &'static str = "Examples:
  arcade bowling                                   score a game, ball by ball
  arcade bowling --players Red+20 --computer 170   with a handicap, against the computer
  arcade bowling --team N=A,B --team S=C,D --baker --series 3
  echo 'X 7/ 9- X -8 8/ -6 X X X81' | arcade bowling score
  arcade bowling odds 'X X 9/' --against '9- X X' --average 180";

    fn run(self, console: &mut Console) -> Result {
        let Self { rules, players, command } = self;
        match command {
            None => play::run(console, rules, players),
            Some(_) if players != Players::default() => Err(Stop::Failed(tr!(console.lang(),
                ko: "선수와 경기 방식 옵션은 명령 없이 경기할 때만 씁니다",
                en: "the options for a match do not go with a command"))),
            Some(Command::Score(score)) => score.run(console, rules),
            Some(Command::Stats(stats)) => stats.run(console, rules),
            Some(Command::Count(count)) => count.run(console, rules),
            Some(Command::Odds(odds)) => odds.run(console, rules),
            Some(Command::Sim(sim)) => sim.run(console, rules),
        }
    }
}
