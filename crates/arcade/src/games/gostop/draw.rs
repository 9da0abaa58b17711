//! The table and a hand.

use gostop::{Action, Board, Card, Cards, Combination, CupAs, Kind, Month, Seat, View};

use super::cards::{faces, kind_style};
use super::players::Names;
use super::words::points;
use crate::lang::{Lang, Words, tr};
use crate::layout::{self, Align, BOLD, DIM, flow, paint};

/// Every player's captures, and the floor. It shows nothing that `view`'s seat alone knows.
pub fn table(view: &View, names: &Names, lang: Lang) -> String {
    let board = view.board();
    let mut lines = Vec::new();
    for seat in Seat::all(board.seats()) {
        lines.push(standing(board, seat, names, lang));
        let mut rows = captures(board, seat, lang);
        let shown = view.known_in_hand(seat);
        if seat != view.seat() && !shown.is_empty() {
            rows.push(tr!(lang, ko: "보인 패:", en: "Holds:"));
            rows.extend(shown.iter().map(|card| card.words(lang)));
        }
        lines.extend((!rows.is_empty()).then(|| flow("  ", rows, "  ")));
    }
    lines.push(floor(board, names, lang));
    lines.join("\n")
}

fn standing(board: &Board, seat: Seat, names: &Names, lang: Lang) -> String {
    let tally = board.tally(seat);
    let counts = [
        (tally.goes, tr!(lang, ko: "고", en: "go")),
        (tally.shakes, tr!(lang, ko: "흔들기", en: "shake")),
        (tally.bombs, tr!(lang, ko: "폭탄", en: "bomb")),
        (tally.ppeoks, tr!(lang, ko: "뻑", en: "ppeok")),
    ];
    let mut parts = vec![names.of(seat).to_owned(), points(board.score(seat).total(), lang)];
    parts.extend(
        (counts.into_iter().filter(|(count, _)| *count > 0))
            .map(|(count, what)| paint(BOLD, format_args!("{what} ×{count}"))),
    );
    if board.to_act().is_some() {
        let (hand, needed) = (board.hand_size(seat), board.score_to_stop(seat));
        parts.push(paint(DIM, tr!(lang, ko: "({needed}점에 스톱, 손에 {hand}장)", en: "(may stop at {needed}; holds {hand})")));
    }
    flow("", parts, "  ")
}

/// Each kind with its months, and how far each set that is begun has come.
fn captures(board: &Board, seat: Seat, lang: Lang) -> Vec<String> {
    let score = board.score(seat);
    let cup_is_pi = score.cup() == Some(CupAs::Pi);
    let row = |&combination: &Combination| {
        let (name, count) = (combination.words(lang), score.count(combination));
        let mut cards = board.captured(seat) & combination.cards();
        if cup_is_pi {
            cards -= Card::CUP;
        }
        let kind = combination.cards().first().filter(|_| count > 0)?.kind();
        let months: Vec<_> =
            cards.iter().filter_map(Card::month).map(|month| month.words(lang)).collect();
        let name = paint(kind_style(kind), name);
        Some(match kind {
            Kind::Pi if cup_is_pi => {
                tr!(lang, ko: "{name} {count} (국진 포함)", en: "{name} {count} (with the cup)")
            }
            Kind::Pi => format!("{name} {count}"),
            _ if combination.cards().len() == 3 => {
                let others = board.opponents(seat).map(|other| board.captured(other));
                let broken = !(others.collect::<Cards>() & combination.cards()).is_empty();
                (!broken).then(|| format!("{name} {count}/3"))?
            }
            _ => format!("{name} {count} ({})", months.join(" ")),
        })
    };
    Combination::ALL.iter().filter_map(row).collect()
}

fn floor(board: &Board, names: &Names, lang: Lang) -> String {
    let lying = |month: Month| {
        let cards = Some(board.floor_of(month)).filter(|cards| !cards.is_empty())?;
        let owner = board
            .pile_owner(month)
            .map(|seat| tr!(lang, ko: " ({} 뻑)", en: " (ppeok of {})", names.of(seat)));
        Some(format!(
            "{} {}{}",
            month.words(lang),
            faces(cards, "+", lang),
            owner.unwrap_or_default()
        ))
    };
    let mut heading = tr!(lang, ko: "바닥 (더미 {}장", en: "Floor (stock {}", board.stock_size());
    if let times @ 2.. = board.rules().replay_multiplier(board.replays().into()) {
        heading += &tr!(lang, ko: ", 나가리 {times}배", en: "; this replay pays ×{times}");
    }
    let months: Vec<_> = Month::all().filter_map(lying).collect();
    let months =
        if months.is_empty() { vec![tr!(lang, ko: "없음", en: "empty")] } else { months };
    format!("{}\n{}", paint(BOLD, heading + ")"), flow("  ", months, "   "))
}

/// The hand, numbered, with what each card would capture.
pub fn hand(view: &View, lang: Lang) -> String {
    let entry = |(number, card): (usize, Card)| {
        let lying = card.month().map_or(Cards::NONE, |month| view.board().floor_of(month));
        let offers = |wanted| view.actions().iter().any(|action| Some(action) == wanted);
        let effect = match lying.len() {
            0 if offers(Some(Action::Shake(card))) => {
                tr!(lang, ko: " (흔들기)", en: " (may shake)")
            }
            0 => String::new(),
            _ if offers(card.month().map(Action::Bomb)) => tr!(lang, ko: " → 폭탄", en: " → bomb"),
            1 | 2 => format!(" → {}", faces(lying, "/", lang)),
            _ => tr!(lang, ko: " → 뻑 더미", en: " → the pile"),
        };
        format!("  [{number}] {}{effect}", card.words(lang))
    };
    let entries: Vec<_> = (1..).zip(view.hand()).map(entry).collect();
    let height = entries.len().div_ceil(2);
    let row = |row| entries.iter().skip(row).step_by(height).cloned().collect();
    layout::table(&(0..height).map(row).collect::<Vec<_>>(), &[Align::Left])
}

/// A hand that no card is chosen from.
pub fn plain_hand(hand: Cards, lang: Lang) -> String {
    flow("  ", hand.iter().map(|card| card.words(lang)), "   ")
}

/// Choices, numbered from `first`.
pub fn menu(choices: &[impl Words], first: usize, lang: Lang) -> String {
    let entry =
        |(number, choice): (usize, &_)| format!("[{number}] {}", Words::words(choice, lang));
    flow("  ", (first..).zip(choices).map(entry), "   ")
}
