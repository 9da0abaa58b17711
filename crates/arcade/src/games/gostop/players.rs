//! Who sits down: from the command line, or else by asking.

use std::fmt;
use std::str::FromStr;

use game_bots::Level;
use gostop::{Party, Preset, Seat, SeriesSetup};

use super::House;
use crate::console::{Console, Prompt, number};
use crate::lang::{Lang, Words, tr};
use crate::layout::{paint, seat_style};
use crate::name::Name;
use crate::stop::{Result, Stop};

#[derive(Default, PartialEq, clap::Args)]
#[command(next_help_heading = "The table")]
pub struct Players {
    /// Two to six names in playing order; random, novice, normal and expert are bots [default: ask]
    #[arg(long, value_name = "A,B")]
    players: Option<String>,
    /// How many deals in a row were drawn before the first [default: 0, or ask along with the names]
    #[arg(long, value_name = "N")]
    replays: Option<u8>,
}

#[derive(Clone, PartialEq)]
pub enum Player {
    Person(Name),
    Bot(Level),
}

impl Player {
    fn read(text: &str, lang: Lang) -> std::result::Result<Self, String> {
        match text.parse() {
            Ok(level) => Ok(Self::Bot(level)),
            Err(error) if text.to_lowercase().starts_with("expert:") => Err(error.to_string()),
            Err(_) => text.parse::<Name>().map(Self::Person).map_err(|error| error.words(lang)),
        }
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        Self::read(text, Lang::En)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(name) => name.fmt(f),
            Self::Bot(level) => level.fmt(f),
        }
    }
}

game_core::serde_as_text!(Player);

impl Players {
    pub fn seat(&self, console: &mut Console, house: &House) -> Result<(Vec<Player>, SeriesSetup)> {
        let (lang, seats) = (console.lang(), house.rules(Preset::Classic)?.seats());
        let setup = |players: &[Player], replays| {
            let rules =
                house.rules(if players.len() == 2 { Preset::Matgo } else { Preset::Classic });
            let (rules, people) = (rules.map_err(|_| String::new())?, players.len());
            SeriesSetup::new(rules, people, Seat::FIRST, replays).map_err(|_| match house.rules {
                None => tr!(lang, ko: "2명부터 6명까지 칠 수 있습니다", en: "name two to six players"),
                _ if seats == 2 => tr!(lang, ko: "이 규칙은 2명이 칩니다", en: "these rules are for two players"),
                _ => tr!(lang, ko: "이 규칙은 3명부터 6명까지 칩니다", en: "these rules are for three to six players"),
            })
        };
        let read = |text: &str| {
            read_list(text, lang).and_then(|players| setup(&players, 0).map(|_| players))
        };
        let players = match &self.players {
            Some(text) => read(text).map_err(|cause| Stop::at("--players", cause))?,
            None => ask_players(console, seats, read)?,
        };
        let replays = match (self.replays, &self.players) {
            (None, None) => {
                let question = tr!(lang,
                    ko: "앞서 나가리가 몇 판 있었나요? [0]",
                    en: "How many replays (drawn deals) came just before? [0]");
                console
                    .ask(Prompt::new(question).on_empty(0), |text| number(text, 0..=255, lang))?
            }
            (replays, _) => replays.unwrap_or(0),
        };
        let setup = setup(&players, replays).map_err(Stop::Failed)?;
        Ok((players, setup))
    }
}

fn ask_players(
    console: &mut Console,
    seats: usize,
    read: impl Fn(&str) -> std::result::Result<Vec<Player>, String>,
) -> Result<Vec<Player>> {
    let lang = console.lang();
    let mut usual = vec![Player::Bot(Level::Normal); seats];
    usual[0] = Player::Person(Name::of_seat(Seat::FIRST, lang));
    console.say(tr!(lang,
        ko: "치는 순서대로 이름을 쉼표로 나눠 입력하세요. 둘이면 맞고, 넷 이상이면 광을\n팝니다. novice, normal, expert라고 쓴 자리는 봇이 칩니다.",
        en: "Name the players in playing order, with commas between them. Two play matgo;\nfour to six sell gwang. The names novice, normal and expert are bots."))?;
    let shown = usual.iter().map(Player::to_string).collect::<Vec<_>>().join(", ");
    let question = tr!(lang, ko: "이름 [{shown}]", en: "Players [{shown}]");
    console.ask(Prompt::new(question).on_empty(usual), read)
}

/// Without a comma, spaces separate the names.
fn read_list(text: &str, lang: Lang) -> std::result::Result<Vec<Player>, String> {
    let between = if text.contains(',') { ',' } else { ' ' };
    let mut players = Vec::new();
    let names = text.split(between).map(str::trim).filter(|name| !name.is_empty());
    for name in names.take(gostop::Series::MAX_PEOPLE + 1) {
        let player = Player::read(name, lang)?;
        if matches!(player, Player::Person(_)) && players.contains(&player) {
            return Err(
                tr!(lang, ko: "같은 이름이 두 번 나옵니다: {name}", en: "{name} is named twice"),
            );
        }
        players.push(player);
    }
    Ok(players)
}

/// The players' names in their colours. A bot's has its seat, to tell two of a level apart.
pub struct Names(Vec<String>);

impl Names {
    pub fn new(players: &[Player]) -> Self {
        let name = |(seat, player): (Seat, &Player)| match player {
            Player::Person(name) => name.painted(seat),
            Player::Bot(level) => {
                paint(seat_style(seat), format_args!("{level}#{}", seat.index() + 1))
            }
        };
        Self(Seat::all(players.len()).zip(players).map(name).collect())
    }

    /// The names by the seats of the deal that `party` plays.
    pub fn of_party(&self, party: Party) -> Self {
        Self(party.iter().map(|person| self.of(person).to_owned()).collect())
    }

    pub fn of(&self, seat: Seat) -> &str {
        &self.0[seat.index()]
    }
}
