//! Cards as the screen names them.

use anstyle::{AnsiColor, Style};
use gostop::{Card, Cards, Kind, Month};

use crate::lang::{Lang, Text, Words, tr};
use crate::layout::paint;

impl Words for Month {
    fn words(&self, lang: Lang) -> String {
        match lang {
            Lang::Ko => format!("{self}월"),
            Lang::En => self.calendar_name()[..3].to_owned(),
        }
    }
}

/// `Aug gwang`.
impl Words for Card {
    fn words(&self, lang: Lang) -> String {
        match self.month() {
            Some(month) => format!("{} {}", month.words(lang), face(*self, lang)),
            None => face(*self, lang),
        }
    }
}

impl Words for Cards {
    fn words(&self, lang: Lang) -> String {
        self.iter().map(|card| card.words(lang)).collect::<Vec<_>>().join(", ")
    }
}

/// What a card is within its month, in the colour of its kind.
pub fn face(card: Card, lang: Lang) -> String {
    if card.is_bonus() {
        return tr!(lang, ko: "보너스 {}피", en: "bonus {} pi", card.pi_value());
    }
    let (ko, en) = match card.kind() {
        Kind::Gwang => ("광", "gwang"),
        Kind::Animal if card == Card::CUP => ("국진", "cup"),
        Kind::Animal if Cards::GODORI.contains(card) => ("고도리", "bird"),
        Kind::Animal => ("열끗", "animal"),
        Kind::Ribbon if Cards::RED_RIBBONS.contains(card) => ("홍단", "red"),
        Kind::Ribbon if Cards::GRASS_RIBBONS.contains(card) => ("초단", "grass"),
        Kind::Ribbon if Cards::BLUE_RIBBONS.contains(card) => ("청단", "blue"),
        Kind::Ribbon => ("띠", "ribbon"),
        Kind::Pi if card.pi_value() == 2 => ("쌍피", "double"),
        Kind::Pi => ("피", "pi"),
    };
    paint(kind_style(card.kind()), Text { ko, en }.get(lang))
}

pub fn faces(cards: Cards, between: &str, lang: Lang) -> String {
    cards.iter().map(|card| face(card, lang)).collect::<Vec<_>>().join(between)
}

pub fn kind_style(kind: Kind) -> Style {
    match kind {
        Kind::Gwang => AnsiColor::BrightYellow.on_default(),
        Kind::Animal => AnsiColor::Green.on_default(),
        Kind::Ribbon => AnsiColor::Magenta.on_default(),
        Kind::Pi => Style::new(),
    }
}
