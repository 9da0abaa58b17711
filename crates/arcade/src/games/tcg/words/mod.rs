//! The game's values in Korean and English.

mod list;
mod position;
mod refusal;

use std::sync::Arc;

use anstyle::{AnsiColor, Style};
use coinflip_tcg::lab::Score;
use coinflip_tcg::{Card, Kind, Spot, Status, Type, Types};

use crate::lang::{Lang, Text, Words, tr};
use crate::layout::{paint, plain};

/// The name alone: the Korean one where it is wanted and known.
impl Words for Card {
    fn words(&self, lang: Lang) -> String {
        plain(self.name_ko().filter(|_| lang == Lang::Ko).unwrap_or(self.name()))
    }
}

/// The cards' names, with copies side by side counted: `Potion ×2`.
pub fn counted<'a>(cards: impl IntoIterator<Item = &'a Card>, lang: Lang) -> Vec<String> {
    let mut cards: Vec<_> = cards.into_iter().collect();
    cards.sort_by_key(|card| (card.kind(), card.id()));
    let entry = |copies: &[&Card]| match copies.len() {
        1 => copies[0].words(lang),
        count => format!("{} ×{count}", copies[0].words(lang)),
    };
    cards.chunk_by(|a, b| a.id() == b.id()).map(entry).collect()
}

/// The cards' names with their ids, for telling apart cards of one name.
pub fn identified(cards: &[Arc<Card>], lang: Lang) -> Vec<String> {
    cards.iter().map(|card| format!("{} ({})", card.words(lang), card.id())).collect()
}

impl Words for Type {
    fn words(&self, lang: Lang) -> String {
        Text { ko: self.name_ko(), en: self.name() }.get(lang).to_owned()
    }
}

impl Words for Types {
    fn words(&self, lang: Lang) -> String {
        self.iter().map(|kind| kind.words(lang)).collect::<Vec<_>>().join(", ")
    }
}

pub fn type_style(kind: Type) -> Style {
    let colour = match kind {
        Type::Grass => AnsiColor::Green,
        Type::Fire => AnsiColor::BrightRed,
        Type::Water => AnsiColor::BrightBlue,
        Type::Lightning => AnsiColor::BrightYellow,
        Type::Psychic => AnsiColor::BrightMagenta,
        Type::Fighting | Type::Dragon => AnsiColor::Yellow,
        Type::Darkness => AnsiColor::Cyan,
        Type::Metal | Type::Colorless => return Style::new(),
    };
    colour.on_default()
}

/// A coloured letter for each Energy; in Korean, the first syllable of its type.
pub fn symbols(energy: impl IntoIterator<Item = Type>, lang: Lang) -> String {
    let symbol = |kind: Type| match lang {
        Lang::Ko => kind.name_ko().chars().next().unwrap_or(kind.letter()),
        Lang::En => kind.letter(),
    };
    energy.into_iter().map(|kind| paint(type_style(kind), symbol(kind))).collect()
}

impl Words for Kind {
    fn words(&self, lang: Lang) -> String {
        let text = match self {
            Self::Pokemon => Text { ko: "포켓몬", en: "Pokémon" },
            Self::Item => Text { ko: "아이템", en: "Item" },
            Self::Fossil => Text { ko: "화석", en: "Fossil" },
            Self::Tool => Text { ko: "포켓몬의 도구", en: "Tool" },
            Self::Supporter => Text { ko: "서포트", en: "Supporter" },
            Self::Stadium => Text { ko: "스타디움", en: "Stadium" },
        };
        text.get(lang).to_owned()
    }
}

impl Words for Status {
    fn words(&self, lang: Lang) -> String {
        match (lang, self) {
            (Lang::En, _) => self.to_string(),
            (_, Self::Poisoned) => "독".into(),
            (_, Self::Burned) => "화상".into(),
            (_, Self::Asleep) => "잠듦".into(),
            (_, Self::Paralyzed) => "마비".into(),
            (_, Self::Confused) => "혼란".into(),
        }
    }
}

/// A win rate, such as `54.2%`.
pub fn percent(score: Score) -> String {
    match score.games() {
        0 => "-".into(),
        _ => format!("{:.1}%", score.win_rate().mean * 100.0),
    }
}

/// The 95% interval of a win rate, such as `51.1-57.3`.
pub fn percent_range(score: Score) -> String {
    let rate = score.win_rate();
    format!("{:.1}-{:.1}", rate.low * 100.0, rate.high * 100.0)
}

impl Words for Spot {
    fn words(&self, lang: Lang) -> String {
        match *self as u8 {
            0 => tr!(lang, ko: "배틀필드", en: "Active"),
            number => tr!(lang, ko: "벤치 {number}", en: "Bench {number}"),
        }
    }
}
