//! The help, and the game's terms and refusals in both languages.

use gostop::{Action, ActionError, ClaimError, Combination, CupAs, SeriesAction, SeriesError};

use crate::lang::{Lang, Text, Words, tr};

pub const HELP: Text = Text {
    ko: "화투는 열두 달에 넉 장씩이고, 같은 달끼리 짝이 맞습니다. 차례마다 한 장을 내고
더미에서 한 장을 뒤집어, 각각 바닥의 같은 달 패를 먹습니다. 짝이 없으면 바닥에
남습니다. 보너스패는 내는 즉시 피로 먹고 한 장을 새로 받습니다.
  광 3장 3점 (12월 광이 끼면 2점), 4장 4점, 5장 15점
  열끗 5장, 띠 5장, 피 10장부터 1점, 한 장 늘 때마다 1점 (쌍피는 두 장)
  고도리 3장 5점; 홍단, 초단, 청단 3장은 각각 3점; 국진은 열끗이나 쌍피
3점(맞고는 7점)이 나면 스톱해서 이기거나 고를 부릅니다. 고마다 1점을 더하고
3고부터는 두 배씩이지만, 점수를 더 내야 다시 스톱할 수 있습니다. 그 사이 남이
이기면 고박으로 혼자 다 냅니다(맞고는 두 배). 아무도 못 나면 다음 판이 두 배.
  뻑      짝을 맞춘 달이 또 뒤집히면 석 장이 바닥에 쌓입니다. 세 번이면 승리
  피 뺏기 쪽(낸 패를 뒤집은 패로 먹기), 따닥(한 차례에 한 달 넉 장),
          쓸(바닥 비우기), 뻑 먹기, 폭탄은 상대마다 피를 한 장 받습니다
  두 배   흔들기(같은 달 석 장 보이기), 폭탄(석 장으로 넷째 장 먹기), 열끗 7장
  박      광으로 졌는데 광이 없거나, 피로 졌는데 피가 5장(맞고는 7장) 이하면
          두 배를 냅니다
패의 번호를 입력하세요. 8월처럼 달을, 8G처럼 패의 기호를 입력해도 됩니다.",
    en: "The deck has twelve months of four cards, and cards match by month. In a turn
you play a card and flip one from the stock; each captures a floor card of its
month, or stays there. A bonus card is captured as pi and replaced at once.
  gwang (brights)  three score 3 (2 with December's), four 4, five 15
  animals, ribbons five score 1, and each further one 1
  pi (junk)        ten score 1, and each further one 1; a double counts as two
  sets             three birds (godori) 5; three red, grass or blue ribbons 3
  the cup          counts as an animal or as a double pi
At 3 points (7 for two players) you stop and win, or call go. Each go adds a
point, and from the third doubles; but you must score more to stop again. If
another wins meanwhile you pay for both losers, or double for two (go-bak).
If nobody stops, the next deal counts double.
  ppeok     you flip the month you just matched: all three stay as a pile.
            A third ppeok wins the deal.
  stealing  each opponent gives you a pi for a jjok (the flip takes your
            discard), a ttadak (a whole month), a sweep, a pile or a bomb
  doubling  a shake (show three of a month), a bomb (three take the fourth)
            and seven animals each double a win
  bak       a loser pays double to three gwang if they have none, and to ten
            pi if they have five or fewer (seven for two players)
Type a card's number; or its month (Aug), or its code (8G).",
};

impl Words for Combination {
    fn words(&self, lang: Lang) -> String {
        let (ko, en) = match self {
            Self::Gwang => ("광", "gwang"),
            Self::Animals => ("열끗", "animals"),
            Self::Godori => ("고도리", "godori"),
            Self::Ribbons => ("띠", "ribbons"),
            Self::RedRibbons => ("홍단", "red ribbons"),
            Self::GrassRibbons => ("초단", "grass ribbons"),
            Self::BlueRibbons => ("청단", "blue ribbons"),
            Self::Pi => ("피", "pi"),
        };
        Text { ko, en }.get(lang).to_owned()
    }
}

impl Words for CupAs {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Animal => tr!(lang, ko: "국진은 열끗", en: "the cup as an animal"),
            Self::Pi => tr!(lang, ko: "국진은 쌍피", en: "the cup as two pi"),
        }
    }
}

impl Words for Action {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Play { card, take: None } => card.words(lang),
            Self::Play { card, take: Some(target) } => {
                tr!(lang, ko: "{} 내고 {} 먹기", en: "{}, taking {}", card.words(lang), target.words(lang))
            }
            Self::Shake(card) => tr!(lang, ko: "흔들고 {}", en: "shake with {}", card.words(lang)),
            Self::Bomb(month) => tr!(lang, ko: "{} 폭탄", en: "bomb {}", month.words(lang)),
            Self::Take(card) => tr!(lang, ko: "{} 먹기", en: "take {}", card.words(lang)),
            Self::Cup(cup) => cup.words(lang),
            Self::Flip => tr!(lang, ko: "뒤집기", en: "flip"),
            Self::Go => tr!(lang, ko: "고", en: "go"),
            Self::Stop => tr!(lang, ko: "스톱", en: "stop"),
            Self::Chongtong => tr!(lang, ko: "총통", en: "chongtong"),
            Self::Pass => tr!(lang, ko: "계속", en: "pass"),
            Self::Showdown => tr!(lang, ko: "쇼당", en: "showdown"),
            Self::Accept => tr!(lang, ko: "수락", en: "accept"),
            Self::Refuse => tr!(lang, ko: "거절", en: "refuse"),
        }
    }
}

impl Words for SeriesAction {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Play(action) => action.words(lang),
            Self::Join => tr!(lang, ko: "치기", en: "join"),
            Self::Drop => tr!(lang, ko: "죽기", en: "drop"),
            Self::Deal => tr!(lang, ko: "다음 판", en: "deal"),
            Self::End => tr!(lang, ko: "끝", en: "end"),
        }
    }
}

impl Words for SeriesError {
    fn words(&self, lang: Lang) -> String {
        use ActionError::*;
        match (lang, self) {
            (Lang::En, _) => self.to_string(),
            (_, Self::Deal(NotInHand(card))) => format!("손에 없는 패입니다: {card}"),
            (_, Self::Deal(ChooseOneOf(cards))) => format!("먹을 패를 고르세요: {cards}"),
            (_, Self::Deal(NoChoice(card))) => format!("먹을 패를 고를 수 없는 패입니다: {card}"),
            (_, Self::Deal(CannotShake(_))) => {
                "흔들려면 같은 달이 손에 석 장 있고 바닥에는 없어야 합니다".into()
            }
            (_, Self::Deal(CannotBomb(month))) => {
                format!("폭탄을 하려면 {month}월이 손에 석 장, 바닥에 한 장 있어야 합니다")
            }
            (_, Self::Deal(NoDummyTurn)) => "폭탄을 한 뒤에만 뒤집기만 할 수 있습니다".into(),
            (_, Self::Deal(NoChongtong)) => "총통은 같은 달 넉 장이 있어야 합니다".into(),
            (_, Self::Deal(NoShowdown)) => "지금은 쇼당을 걸 수 없습니다".into(),
            (_, Self::DroppedTwice) => "두 판 잇달아 죽을 수 없습니다".into(),
            _ => "지금은 할 수 없습니다. 위의 번호 중에서 고르세요".into(),
        }
    }
}

impl Words for ClaimError {
    fn words(&self, lang: Lang) -> String {
        match (lang, *self) {
            (Lang::En, _) => self.to_string(),
            (_, Self::Losers { found, expected }) => {
                format!("패자가 {found}명이지만 이 규칙에서는 {expected}명입니다")
            }
            (_, Self::SharedCard(card)) => format!("두 사람이 같은 패를 가졌습니다: {card}"),
            (_, Self::NotInDeck(card)) => format!("이 규칙에서 쓰지 않는 패입니다: {card}"),
            (_, Self::TooManyCalls { found, turns }) => {
                format!("고 또는 흔들기와 폭탄이 {found}번이지만 차례는 {turns}번뿐입니다")
            }
            (_, Self::CannotStop { score, needed }) => {
                format!("승자가 {score}점이지만 스톱하려면 {needed}점이 필요합니다")
            }
            (_, Self::CupUndeclared) => "국진을 열끗과 피 중 무엇으로 썼는지 적으세요 (cup)".into(),
            (_, Self::GoOrderUnknown) => {
                "두 패자가 모두 고를 했습니다. 나중에 한 쪽을 적으세요 (last_go_loser)".into()
            }
            (_, Self::NoSuchLoser(loser)) => format!("{loser}번 패자는 없습니다 (0부터 셉니다)"),
            (_, Self::NeverWent(loser)) => format!("{loser}번 패자는 고를 하지 않았습니다"),
        }
    }
}

/// `3 points`.
pub fn points(count: impl Into<u64>, lang: Lang) -> String {
    match count.into() {
        1 => tr!(lang, ko: "1점", en: "1 point"),
        count => tr!(lang, ko: "{count}점", en: "{count} points"),
    }
}
