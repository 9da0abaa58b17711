//! What happened, in sentences that everybody at the table may read.

use gostop::{Event, Feat, Outcome, Seat, SeriesEvent};

use super::players::Names;
use super::words::points;
use crate::lang::{Lang, Text, Words, tr};
use crate::layout::{BOLD, paint, wrap};

/// A paragraph for each run of events that are one player's doing.
pub fn paragraphs(events: &[SeriesEvent], names: &Names, lang: Lang) -> Vec<String> {
    let mut events = events.to_vec();
    events.dedup_by(|later, earlier| join_captures(earlier, later));
    let sentences: Vec<_> =
        events.iter().filter_map(|event| sentence(*event, names, lang)).collect();
    let paragraph = |run: &[(Option<Seat>, String)]| {
        let who = run[0].0.map(|person| format!("{}: ", names.of(person)));
        let told: Vec<_> = run.iter().map(|(_, sentence)| sentence.as_str()).collect();
        wrap("", &(who.unwrap_or_default() + &told.join(" ")))
    };
    sentences.chunk_by(|one, next| one.0 == next.0).map(paragraph).collect()
}

/// Adds a capture to the one just before it, so that they are told as one.
fn join_captures(earlier: &mut SeriesEvent, later: &SeriesEvent) -> bool {
    use {Event::Captured, SeriesEvent::Deal};
    let (
        Deal { event: Captured { cards, .. }, .. },
        Deal { event: Captured { cards: more, .. }, .. },
    ) = (earlier, later)
    else {
        return false;
    };
    *cards |= *more;
    true
}

fn sentence(event: SeriesEvent, names: &Names, lang: Lang) -> Option<(Option<Seat>, String)> {
    let (person, sentence) = match event {
        SeriesEvent::Joined(person) => (person, tr!(lang, ko: "칩니다.", en: "Joins the deal.")),
        SeriesEvent::Dropped(person) => (person, tr!(lang, ko: "죽습니다.", en: "Drops out.")),
        SeriesEvent::Sold { seat, cards, .. } if cards.is_empty() => (
            seat,
            tr!(lang, ko: "밀려났지만 팔 광이 없습니다.", en: "Is squeezed out, with no gwang to sell."),
        ),
        SeriesEvent::Sold { seat, cards, points } => (
            seat,
            tr!(lang,
                ko: "광을 팝니다: {}. 선을 뺀 두 사람이 {points}점씩 냅니다.",
                en: "Is squeezed out, and sells {} for {points} from each player but the dealer.",
                cards.words(lang)),
        ),
        SeriesEvent::Deal { party, event } => {
            let (seat, sentence) = in_deal(event, &names.of_party(party), lang)?;
            return Some((seat.and_then(|seat| party.person(seat)), sentence));
        }
    };
    Some((Some(person), sentence))
}

fn in_deal(event: Event, names: &Names, lang: Lang) -> Option<(Option<Seat>, String)> {
    let loud = |text: String| paint(BOLD, text);
    let (seat, sentence) = match event {
        Event::Dealt { .. }
        | Event::Laid { .. }
        | Event::Ended { outcome: Outcome::Won { .. } } => {
            return None;
        }
        Event::Redealt => {
            return Some((
                None,
                tr!(lang, ko: "같은 달 넉 장이 나와 다시 돌립니다.", en: "Four of a month: the cards are dealt again."),
            ));
        }
        Event::Ended { outcome: Outcome::Drawn } => {
            return Some((
                None,
                loud(
                    tr!(lang, ko: "나가리! 아무도 이기지 못했습니다.", en: "Nagari! The deal is drawn."),
                ),
            ));
        }
        Event::Played { seat, card } => {
            (seat, tr!(lang, ko: "{} 냄.", en: "Plays {}.", card.words(lang)))
        }
        Event::Drew { seat, .. } => (seat, tr!(lang, ko: "한 장 받음.", en: "Draws a card.")),
        Event::Shook { seat, cards } => (
            seat,
            loud(tr!(lang, ko: "흔들기!", en: "Shake!"))
                + &tr!(lang, ko: " {} 보임.", en: " Shows {}.", cards.words(lang)),
        ),
        Event::Bombed { seat, .. } => (seat, loud(tr!(lang, ko: "폭탄!", en: "Bomb!"))),
        Event::Skipped { seat } => (seat, tr!(lang, ko: "내지 않음.", en: "Plays no card.")),
        Event::Flipped { seat, card } => {
            (seat, tr!(lang, ko: "{} 뒤집음.", en: "Flips {}.", card.words(lang)))
        }
        Event::Captured { seat, cards } => {
            (seat, tr!(lang, ko: "{} 먹음.", en: "Takes {}.", cards.words(lang)))
        }
        Event::Feat { seat, feat } => (seat, loud(announcement(feat).get(lang).to_owned())),
        Event::Gave { from, to, card } => (
            to,
            tr!(lang, ko: "{1}에게서 {0} 받음.", en: "Gets {0} from {1}.", card.words(lang), names.of(from)),
        ),
        Event::SidePayment { seat, points: paid } => (
            seat,
            tr!(lang, ko: "상대마다 {}을 바로 냅니다.", en: "Each opponent pays {} at once.", points(paid, lang)),
        ),
        Event::Declared { seat, cup } => {
            (seat, tr!(lang, ko: "{}.", en: "Counts {}.", cup.words(lang)))
        }
        Event::Went { seat, goes: 1 } => (seat, loud(tr!(lang, ko: "고!", en: "Go!"))),
        Event::Went { seat, goes } => (seat, loud(tr!(lang, ko: "{goes}고!", en: "Go {goes}!"))),
        Event::Chongtong { seat, cards } => (
            seat,
            format!("{} {}.", loud(tr!(lang, ko: "총통!", en: "Chongtong!")), cards.words(lang)),
        ),
        Event::Showdown { seat, hand } => (
            seat,
            loud(tr!(lang, ko: "쇼당!", en: "Showdown!"))
                + &tr!(lang, ko: " {} 보임.", en: " Offers a draw, and shows {}.", hand.words(lang)),
        ),
        Event::Answered { seat, accepts: true } => {
            (seat, tr!(lang, ko: "받아들입니다.", en: "Accepts."))
        }
        Event::Answered { seat, accepts: false } => {
            (seat, tr!(lang, ko: "거절합니다.", en: "Refuses."))
        }
    };
    Some((Some(seat), sentence))
}

fn announcement(feat: Feat) -> Text {
    let (ko, en) = match feat {
        Feat::Jjok => ("쪽!", "Jjok!"),
        Feat::Ppeok => ("뻑! 석 장이 바닥에 쌓입니다.", "Ppeok! All three stay as a pile."),
        Feat::Ttadak => ("따닥!", "Ttadak!"),
        Feat::Pile => ("뻑 먹기!", "A pile!"),
        Feat::OwnPile => ("자뻑!", "Ja-ppeok, their own pile!"),
        Feat::Sweep => ("쓸!", "Sweep!"),
    };
    Text { ko, en }
}
