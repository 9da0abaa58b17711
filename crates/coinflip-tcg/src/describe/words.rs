//! Grammar that knows nothing of the game's state.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use crate::{Status, Symbols};

/// Makes each clause a sentence.
pub(super) fn sentences(clauses: impl IntoIterator<Item = String>) -> String {
    let sentence = |clause: String| {
        let mut letters = clause.chars();
        letters
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .chain(letters)
            .chain(['.'])
            .collect()
    };
    clauses.into_iter().map(sentence).collect::<Vec<String>>().join(" ")
}

/// `A`, `A or B`, `A, B or C`.
pub(super) fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => "nothing".into(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} {conjunction} {last}", others.join(", ")),
    }
}

/// The noun with its indefinite article.
pub(super) fn a(noun: &str) -> String {
    if noun.starts_with("other ") {
        format!("an{noun}")
    } else if noun.starts_with(|letter| "AEIOUaeiou".contains(letter)) {
        format!("an {noun}")
    } else {
        format!("a {noun}")
    }
}

/// `a coin`, `2 coins`.
pub(super) fn so_many(count: impl Into<u16>, noun: &str) -> String {
    match count.into() {
        1 => a(noun),
        count => format!("{count} {noun}s"),
    }
}

/// `20 more`, `20 less`.
pub(super) fn more_or_less(change: impl Into<i16>) -> String {
    let change = change.into();
    format!("{} {}", change.unsigned_abs(), if change < 0 { "less" } else { "more" })
}

/// `2 Fire and 1 Water Energy`.
pub(super) fn energy(symbols: &Symbols) -> String {
    let energy = symbols.energy();
    if energy.is_empty() {
        return "no Energy".into();
    }
    let kinds = energy.types().iter().map(|kind| format!("{} {kind}", energy.count(kind)));
    format!("{} Energy", list(kinds, "and"))
}

/// `Fire or Water Energy`; plain `Energy` for no types.
pub(super) fn energy_of(kinds: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let mut kinds = kinds.into_iter().peekable();
    if kinds.peek().is_none() {
        "Energy".into()
    } else {
        format!("{} Energy", list(kinds, conjunction))
    }
}

/// The Special Conditions, where none listed means all.
pub(super) fn statuses(listed: &[Status]) -> String {
    if listed.is_empty() {
        "all Special Conditions".into()
    } else {
        format!("being {}", list(listed, "or"))
    }
}
