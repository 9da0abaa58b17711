//! A settlement, item by item.

use gostop::{Account, Factor, Liability, Line, Win};

use super::words::points;
use crate::lang::{Lang, Text, Words, tr};
use crate::layout::wrap;

/// The winner's scoring lines, and then what each of `losers` pays and why.
pub fn items(account: &Account, losers: &[String], lang: Lang) -> String {
    let payments =
        losers.iter().enumerate().map(|(index, name)| payment(account, index, name, lang));
    let lines: Vec<_> =
        [score(account, lang)].into_iter().chain(payments).map(|line| wrap("  ", &line)).collect();
    lines.join("\n")
}

fn score(account: &Account, lang: Lang) -> String {
    let line = |Line { combination, count, points }| {
        let name = combination.words(lang);
        match combination.cards().len() {
            3 => tr!(lang, ko: "{name} {points}", en: "{points} for {name}"),
            _ => tr!(lang, ko: "{name}({count}장) {points}", en: "{points} for {count} {name}"),
        }
    };
    let mut parts: Vec<_> = match account.win() {
        Win::Stop => account.score().lines().map(line).collect(),
        Win::Chongtong => vec![tr!(lang, ko: "총통", en: "chongtong, four of a month in the hand")],
        Win::FloorFour => vec![tr!(lang, ko: "바닥 총통", en: "four of a month on the floor")],
        Win::ThreePpeok => vec![tr!(lang, ko: "쓰리뻑", en: "three ppeok")],
    };
    if let goes @ 1.. = account.go_points() {
        parts.push(tr!(lang, ko: "고 {goes}", en: "{goes} for going on"));
    }
    let cup = account.score().cup().map(|cup| format!(" ({})", cup.words(lang)));
    let total = points(account.base() + account.go_points(), lang);
    format!("{total}: {}{}", parts.join(" + "), cup.unwrap_or_default())
}

fn payment(account: &Account, loser: usize, name: &str, lang: Lang) -> String {
    let debt = account.debts()[loser];
    let factors: String = (account.factors(loser))
        .map(|(factor, times)| format!(" × {times} {}", factor_name(factor).get(lang)))
        .collect();
    let share = format!("{}{factors}", account.base() + account.go_points());
    let why = match debt.liability {
        None if factors.is_empty() => String::new(),
        None => format!(" = {share}"),
        Some(Liability::GoBak) if account.debts().iter().any(is_covered) => {
            tr!(lang, ko: ": 고박으로 두 사람 몫 (자기 몫은 {share})", en: " for both losers, by go-bak (own share: {share})")
        }
        Some(Liability::GoBak) => {
            tr!(lang, ko: " = {share} × {} 고박", en: " = {share} × {} go-bak", debt.payment / debt.share.max(1))
        }
        Some(Liability::Showdown) => {
            tr!(lang, ko: ": 쇼당을 거절해 두 사람 몫 (자기 몫은 {share})", en: " for both losers, having refused the showdown (own share: {share})")
        }
        Some(Liability::Covered) if debt.share > 0 => {
            tr!(lang, ko: ": 자기 몫({share})은 다른 패자가 냅니다", en: ": the other loser covers the share of {share}")
        }
        Some(Liability::Covered | Liability::EmptyPile) => {
            tr!(lang, ko: ": 먹은 패가 없습니다", en: ", having captured nothing")
        }
    };
    tr!(lang, ko: "{name} 지불 {}{why}", en: "{name} pays {}{why}", debt.payment)
}

fn is_covered(debt: &gostop::Debt) -> bool {
    debt.liability == Some(Liability::Covered)
}

fn factor_name(factor: Factor) -> Text {
    let (ko, en) = match factor {
        Factor::Goes => ("고", "goes"),
        Factor::Shakes => ("흔들기", "shake"),
        Factor::Bombs => ("폭탄", "bomb"),
        Factor::Meongtta => ("멍따", "seven animals"),
        Factor::Meongbak => ("멍박", "meong-bak"),
        Factor::GwangBak => ("광박", "gwang-bak"),
        Factor::PiBak => ("피박", "pi-bak"),
        Factor::Replay => ("나가리", "replay"),
    };
    Text { ko, en }
}
