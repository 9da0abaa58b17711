//! What a person may ask to see at any prompt of a battle.

use coinflip_tcg::{Card, Pool, Seat, describe};

use super::card_face;
use super::draw::Scene;
use super::news::Narrator;
use super::words::counted;
use crate::lang::{Words, tr};
use crate::layout::{flow, plain, wrap};

/// The most cards that one request shows.
const MAX_CARDS: usize = 4;

/// The answer to `board`, `discard`, `deck` or a card's name or id; `None` if `text` is none of them.
///
/// A name is looked for on the table first. The hidden cards play no part, so the answer cannot give them away.
pub fn answer(
    text: &str,
    scene: &Scene<'_>,
    pool: &Pool,
    narrator: &Narrator<'_>,
) -> Option<String> {
    let text = text.trim_start_matches('?').trim();
    match &*text.to_lowercase() {
        "" => None,
        "board" | "필드" => Some(scene.table(narrator)),
        "discard" | "트래쉬" => Some(discards(scene, narrator)),
        "deck" | "덱" => Some(decks(scene, narrator)),
        _ => {
            let mut seen: Vec<&Card> = scene.cards().filter(|card| card.answers_to(text)).collect();
            seen.sort_by_key(|card| card.id());
            seen.dedup();
            if seen.is_empty() {
                seen.extend(pool.find(text).ok().map(|card| &**card));
            }
            let faces: Vec<_> =
                seen.iter().take(MAX_CARDS).map(|card| details(card, scene, narrator)).collect();
            (!faces.is_empty()).then(|| faces.join("\n"))
        }
    }
}

/// A card in full, with what its lasting effects are doing now.
pub fn details(card: &Card, scene: &Scene<'_>, narrator: &Narrator<'_>) -> String {
    let effects = scene.boards.iter().flat_map(|board| &board.effects).filter(|it| it.card == card);
    let label = tr!(narrator.lang, ko: "  적용 중: ", en: "  In effect: ");
    let effects = effects.map(|effect| wrap(&label, &plain(&describe::rules(effect.rules))));
    [card_face::full(card, narrator.lang)].into_iter().chain(effects).collect::<Vec<_>>().join("\n")
}

fn discards(scene: &Scene<'_>, narrator: &Narrator<'_>) -> String {
    let pile = |seat: Seat| {
        let (board, lang) = (&scene.boards[seat.index()], narrator.lang);
        let energy = board.discarded_energy;
        let heaps = energy
            .types()
            .iter()
            .map(|kind| format!("{} ×{}", narrator.energy(kind), energy.count(kind)));
        let mut items = counted(board.discard.iter().copied(), lang);
        items.extend(heaps);
        listing(seat, items, narrator)
    };
    Seat::all(2).rev().map(pile).collect::<Vec<_>>().join("\n")
}

/// What is left in each deck that the viewer knows, and any known top cards.
fn decks(scene: &Scene<'_>, narrator: &Narrator<'_>) -> String {
    let (lang, mut lines) = (narrator.lang, Vec::new());
    for (seat, board) in Seat::all(2).zip(&scene.boards).rev() {
        if board.deck.len() == board.deck_size {
            lines.push(listing(seat, counted(board.deck.iter().copied(), lang), narrator));
        }
        if board.top.iter().any(Option::is_some) {
            let label =
                tr!(lang, ko: "{} 덱 위부터: ", en: "{}, from the top: ", narrator.name(seat));
            let names =
                board.top.iter().map(|card| card.map_or("?".into(), |card| card.words(lang)));
            lines.push(flow(&label, names, ", "));
        }
    }
    lines.join("\n")
}

fn listing(seat: Seat, mut items: Vec<String>, narrator: &Narrator<'_>) -> String {
    if items.is_empty() {
        items.push(tr!(narrator.lang, ko: "없음", en: "nothing"));
    }
    flow(&format!("{}: ", narrator.name(seat)), items, ", ")
}
