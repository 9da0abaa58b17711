//! A card for people to read: in full, or as a row of a table.

use coinflip_tcg::{Attack, Card, Type};

use super::words::{symbols, type_style};
use crate::lang::{Lang, Words, tr};
use crate::layout::{Align, BOLD, DIM, flow, pad, paint, plain, wrap};

const TEXT_INDENT: &str = "      ";

/// Everything on the card. What it does is described from its definition, in English.
pub fn full(card: &Card, lang: Lang) -> String {
    let mut lines = vec![format!("{}  {}", painted_name(card, lang), paint(DIM, card.id()))];
    lines.push(flow("  ", facts(card, lang), " · "));
    if let Some(ability) = card.ability() {
        let label = tr!(lang, ko: "특성", en: "Ability");
        lines.push(format!(
            "  {} {}",
            pad(&label, 8, Align::Left),
            paint(BOLD, plain(&ability.name))
        ));
    }
    lines.extend(text(if card.is_pokemon() { TEXT_INDENT } else { "  " }, &card.describe()));
    for attack in card.attacks() {
        let cost = pad(&cost(attack, lang), 8, Align::Left);
        lines.push(format!("  {cost} {}", attack_title(attack)));
        lines.extend(text(TEXT_INDENT, &attack.describe()));
    }
    lines.join("\n")
}

/// The id, the name and the sort of card; for a Pokémon, its type and HP too.
pub fn row(card: &Card, lang: Lang) -> Vec<String> {
    let mut cells = vec![card.id().to_string(), painted_name(card, lang), sort(card, lang)];
    if let Some(kind) = card.pokemon_type() {
        cells.extend([kind.words(lang), format!("HP {}", card.hp())]);
    }
    cells
}

pub fn painted_name(card: &Card, lang: Lang) -> String {
    paint(type_style(card.pokemon_type().unwrap_or(Type::Colorless)).bold(), card.words(lang))
}

/// The attack's name and printed damage.
pub fn attack_title(attack: &Attack) -> String {
    let damage = attack.damage.map(|damage| format!(" {damage}")).unwrap_or_default();
    paint(BOLD, plain(&attack.name)) + &damage
}

fn cost(attack: &Attack, lang: Lang) -> String {
    match attack.cost.as_slice() {
        [] => "-".into(),
        cost => symbols(cost.iter().copied(), lang),
    }
}

fn text(indent: &str, description: &str) -> Option<String> {
    (!description.is_empty()).then(|| wrap(indent, &plain(description)))
}

fn sort(card: &Card, lang: Lang) -> String {
    match card.stage() {
        _ if !card.is_pokemon() => card.kind().words(lang),
        0 => tr!(lang, ko: "기본", en: "Basic"),
        stage => tr!(lang, ko: "{stage}진화", en: "Stage {stage}"),
    }
}

fn facts(card: &Card, lang: Lang) -> Vec<String> {
    let mut facts = vec![sort(card, lang)];
    let Some(kind) = card.pokemon_type() else { return facts };
    if let Some(earlier) = card.evolves_from().map(plain) {
        facts[0] += &tr!(lang, ko: " ({earlier}에서 진화)", en: " from {earlier}");
    }
    facts.extend([kind.words(lang), format!("HP {}", card.hp())]);
    facts.extend(
        card.weakness().map(|to| tr!(lang, ko: "약점 {}", en: "Weakness {}", to.words(lang))),
    );
    facts.push(tr!(lang, ko: "후퇴 {}", en: "Retreat {}", card.retreat()));
    facts.extend(card.is_ex().then(|| tr!(lang, ko: "{}포인트", en: "{} points", card.points())));
    facts.extend(card.tags().iter().map(ToString::to_string));
    facts
}
