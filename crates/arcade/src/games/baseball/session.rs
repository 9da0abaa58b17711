//! The menu, and what lasts from one game to the next.

use baseball::{Baseball, Rules, Seed};
use game_core::Record;
use serde::{Deserialize, Serialize};

use super::{Saving, answering, guessing, level, words};
use crate::console::{Console, Prompt, number};
use crate::lang::{Lang, Text, tr};
use crate::layout::{Align, BOLD, paint, table};
use crate::stop::Result;

#[derive(Clone, Copy)]
enum Item {
    Level,
    Play,
    Records,
    Quit,
    Computer,
}

const MENU: [(Item, Text); 5] = [
    (Item::Level, Text { ko: "난이도 설정", en: "Set the level" }),
    (Item::Play, Text { ko: "게임 시작", en: "Play" }),
    (Item::Records, Text { ko: "기록 보기", en: "Records" }),
    (Item::Quit, Text { ko: "종료", en: "Quit" }),
    (Item::Computer, Text { ko: "컴퓨터가 맞히기", en: "The computer guesses" }),
];

#[derive(Serialize, Deserialize)]
pub struct Session {
    pub level: Rules,
    /// How many secrets have been drawn, those that were given up included.
    drawn: u64,
    pub finished: Vec<Record<Rules>>,
}

impl Session {
    pub fn new(level: Rules) -> Self {
        Self { level, drawn: 0, finished: Vec::new() }
    }

    /// A session from a file, if all its games replay to an end.
    pub fn checked(self, console: &Console) -> Result<Self> {
        self.games(console).map(|_| self)
    }

    /// The seed of the next game.
    pub fn draw(&mut self, console: &mut Console) -> Result<Seed> {
        let seed = console.seed()?.game(self.drawn);
        self.drawn = self.drawn.wrapping_add(1);
        Ok(seed)
    }

    pub fn menu(mut self, console: &mut Console) -> Result {
        let lang = console.lang();
        loop {
            let items = MENU.iter().enumerate();
            let items =
                items.map(|(key, (_, name))| format!("{} {}", paint(BOLD, key), name.get(lang)));
            let level = words::level(self.level, lang);
            console.say(tr!(lang, ko: "\n난이도: {level}", en: "\nLevel: {level}"))?;
            console.say(items.collect::<Vec<_>>().join("   "))?;
            let saving = Saving::Menu(&self);
            let prompt = Prompt::new(tr!(lang, ko: "메뉴", en: "Menu")).saving(&saving);
            match MENU[console.ask(prompt, |text| number(text, 0..=MENU.len() - 1, lang))?].0 {
                Item::Level => self.level = level::ask(self.level, &saving, console)?,
                Item::Play => guessing::start(&mut self, console)?,
                Item::Records => console.say(records(&self.games(console)?, lang))?,
                Item::Quit => return Ok(()),
                Item::Computer => answering::play(&self, &[], console)?,
            }
        }
    }

    fn games(&self, console: &Console) -> Result<Vec<Baseball>> {
        let lang = console.lang();
        let replay = |(number, record): (usize, &Record<Rules>)| {
            let fail = |cause: String| {
                console.resume_failure(
                    tr!(lang, ko: "{number}번째 게임: {cause}", en: "game {number}: {cause}"),
                )
            };
            let table = record.replay(&mut ()).map_err(|error| fail(error.to_string()))?;
            let game = Some(table.game().clone()).filter(Baseball::is_over);
            game.ok_or_else(|| fail(tr!(lang, ko: "끝나지 않았습니다", en: "it is not finished")))
        };
        (1..).zip(&self.finished).map(replay).collect()
    }
}

fn records(games: &[Baseball], lang: Lang) -> String {
    if games.is_empty() {
        return tr!(lang, ko: "아직 끝낸 게임이 없습니다.", en: "No game has been finished yet.");
    }
    let heads = tr!(lang, ko: "게임 시도 정답 결과", en: "Game Attempts Secret Result");
    let mut rows = vec![heads.split(' ').map(|head| paint(BOLD, head)).collect()];
    rows.extend((1..).zip(games).map(|(number, game): (usize, _)| {
        let result = if game.is_won() {
            Text { ko: "성공", en: "won" }
        } else {
            Text { ko: "실패", en: "lost" }
        };
        let secret = game.secret().map(|secret| secret.to_string()).unwrap_or_default();
        vec![number.to_string(), game.attempts().to_string(), secret, result.get(lang).to_owned()]
    }));
    table(&rows, &[Align::Right, Align::Right, Align::Right, Align::Left])
}
