//! Comparing names however they are typed.

use alloc::string::String;
use alloc::vec::Vec;

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use crate::Name;

/// The letters and digits of `text`, without case, accents or width. Korean syllables come apart into their letters,
/// so that one slip of the finger is one edit.
pub(super) fn folded(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    text.chars().for_each(|c| fold(c, |letter| folded.push(letter)));
    folded
}

#[inline]
fn fold(c: char, mut emit: impl FnMut(char)) {
    decompose_compatible(c, |part| match part {
        '♀' => emit('f'),
        '♂' => emit('m'),
        '×' => emit('x'),
        // Korean letters have no case, and Unicode's tables are slow to say so.
        'a'..='z' | '\u{1100}'..='\u{11ff}' => emit(part),
        _ if part.is_alphanumeric() => part.to_lowercase().for_each(&mut emit),
        _ => {}
    });
}

/// Whether `text` folds to `wanted`. It stops at the first difference, since most names of a pool differ at once.
pub(super) fn folds_to(text: &str, wanted: &str) -> bool {
    let step = |rest, c| {
        let mut rest: Option<&str> = Some(rest);
        fold(c, |letter| rest = rest.and_then(|rest| rest.strip_prefix(letter)));
        rest
    };
    text.chars().try_fold(wanted, step) == Some("")
}

/// Whether `c` belongs to a word, and does not separate words.
pub(super) fn in_word(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c) || matches!(c, '♀' | '♂' | '×')
}

/// A user's text made fit for a message: short, and with nothing that drives a terminal.
pub(super) fn quoted(text: &str) -> String {
    text.chars()
        .take(Name::MAX_LEN)
        .map(|c| if game_core::is_unprintable(c) { ' ' } else { c })
        .collect()
}

/// The name that is fewest edits from `text`, if few are enough; or else the shortest that contains it.
pub(crate) fn nearest<'a>(text: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const SHORTEST_PART: usize = 3;
    let wanted: Vec<char> = folded(text).chars().take(3 * Name::MAX_LEN).collect();
    let allowed = wanted.len().div_ceil(4);
    let mut letters = Vec::new();
    let rank = |name: &'a str| {
        letters.clear();
        name.chars().for_each(|c| fold(c, |letter| letters.push(letter)));
        // Each letter that the name lacks altogether takes an edit.
        let lacking = || wanted.iter().filter(|letter| !letters.contains(letter)).count();
        let is_close = letters.len().abs_diff(wanted.len()) <= allowed && lacking() <= allowed;
        let edits = is_close.then(|| edits(&wanted, &letters)).filter(|&edits| edits <= allowed);
        let contains = wanted.len() >= SHORTEST_PART
            && letters.windows(wanted.len()).any(|part| *part == *wanted);
        Some((edits.or(contains.then_some(allowed + letters.len()))?, name))
    };
    names.filter_map(rank).min_by_key(|&(rank, _)| rank).map(|(_, name)| name)
}

/// The fewest insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
fn edits(a: &[char], b: &[char]) -> usize {
    let width = b.len() + 1;
    let mut table: Vec<usize> = (0..width).collect();
    for i in 0..a.len() {
        table.push(i + 1);
        for j in 0..b.len() {
            let here = table.len();
            let replace = table[here - width - 1] + usize::from(a[i] != b[j]);
            let mut best = replace.min(table[here - 1] + 1).min(table[here - width] + 1);
            if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] {
                best = best.min(table[here - 2 * width - 2] + 1);
            }
            table.push(best);
        }
    }
    table[table.len() - 1]
}
