//! Pokémon TCG Pocket: the battle, the card and deck commands, and the deck lab.

mod advice;
mod card_face;
mod cards;
mod choices;
mod deck;
mod draw;
mod games;
mod look;
mod news;
mod optimize;
mod play;
mod shelf;
mod sim;
mod start;
mod watch;
mod words;

use std::path::PathBuf;

use coinflip_tcg::Rules;

use self::shelf::Shelf;
use crate::console::Console;
use crate::demo::Demo;
use crate::lang::Text;
use crate::stop::{Result, Stop};

#[derive(clap::Args)]
pub struct Tcg {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    start: start::Start,
    /// Add the cards in this card file; may be repeated
    #[arg(long = "cards", global = true, value_name = "FILE")]
    card_files: Vec<PathBuf>,
    /// The last turn of a battle, counting both players' turns
    #[arg(long, global = true, value_name = "N", default_value_t = Rules::default().turn_limit().into())]
    turn_limit: u32,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Look cards up
    #[command(after_help = cards::EXAMPLES)]
    Cards(cards::Cards),
    /// Check a deck list, and write it as a Limitless list or a share code
    #[command(after_help = deck::EXAMPLES)]
    Deck(deck::ShowDeck),
    /// Measure win rates by letting bots play
    #[command(after_help = sim::EXAMPLES)]
    Sim(sim::Sim),
    /// Fill a list's empty slots, or try swaps, against a field of decks
    #[command(after_help = optimize::EXAMPLES)]
    Optimize(optimize::Optimize),
    /// Find the best lines in a position, with their win chances and reasons
    #[command(after_help = advice::EXAMPLES)]
    Analyze(advice::Analyze),
}

impl Demo for Tcg {
    const NAME: &'static str = "tcg";
    const TITLE: Text = Text { ko: "포켓몬 카드 배틀", en: "Pokémon TCG Pocket" };
    const HELP: Text = Text {
        ko: "상대 포켓몬을 기절시켜 먼저 3포인트를 얻으면 이깁니다 (ex는 2, 메가 ex는 3).
턴마다 에너지 1개, 서포트 1장, 후퇴 1번까지이고, 기술을 쓰면 턴이 끝납니다.
에너지: 풀, 불(불꽃), 물, 번(번개), 초, 격(격투), 악, 강(강철), 무(아무거나)
포켓몬 칸의 +는 도구, *는 지속 효과입니다.
  3                  3번 행동을 합니다
  ?3, 카드 이름      그 카드를 자세히 봅니다
  attack 2           표기법으로 행동합니다. 안 되면 이유를 알려 줍니다
  discard, 트래쉬    양쪽 트래쉬를 봅니다
  deck, 덱           내 덱에 남은 카드를 봅니다
  board, 필드        필드를 다시 봅니다
",
        en: "Knock Out Pokémon for 3 points to win: an ex gives 2, and a Mega ex 3.
A turn allows one Energy, one Supporter and one retreat. An attack ends it.
Energy: G Grass, R Fire, W Water, L Lightning, P Psychic, F Fighting,
D Darkness, M Metal, C any. On a Pokémon, + is a Tool and * a lasting effect.
  3                 take action 3
  ?3, or a name     read that card
  attack 2          act in notation, or learn why you cannot
  discard           see both discard piles
  deck              see what is left in your deck
  board             see the table again
",
    };
    const EXAMPLES: &'static str = "Examples:
  arcade tcg                                    battle with a starter deck
  arcade tcg --deck my-deck.txt --bot expert
  arcade tcg --position examples/position.ron
  arcade tcg sim my-deck.txt meta/";

    fn run(self, console: &mut Console) -> Result {
        let rules = Rules::new(self.turn_limit).map_err(|error| Stop::at("--turn-limit", error))?;
        let shelf = Shelf::open(console, &self.card_files)?;
        match self.command {
            Some(Command::Cards(cards)) => cards.run(&shelf, console),
            Some(Command::Deck(deck)) => deck.run(&shelf, console),
            Some(Command::Sim(sim)) => sim.run(&shelf, rules, console),
            Some(Command::Optimize(optimize)) => optimize.run(&shelf, rules, console),
            Some(Command::Analyze(analyze)) => analyze.run(&shelf, console),
            None => play::run(&self.start, &shelf, rules, console),
        }
    }
}
