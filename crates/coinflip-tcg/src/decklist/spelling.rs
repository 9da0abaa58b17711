//! Comparing names however they are typed.

use alloc::string::String;
use alloc::vec::Vec;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::Name;

/// The letters and digits of `text`, without case, accents or width. Korean syllables come apart into their letters,
/// so that one slip of the finger is one edit.
pub(super) fn folded(text: &str) -> impl Iterator<Item = char> {
    let letter = |c| match c {
        '♀' => 'f',
        '♂' => 'm',
        '×' => 'x',
        _ => c,
    };
    text.nfkd().map(letter).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}

/// Whether `text` is `other`, however either is typed.
pub(super) fn same(text: &str, other: &str) -> bool {
    folded(text).eq(folded(other))
}

/// Whether `part` is in `text`, however either is typed.
pub(super) fn contains(text: &str, part: &str) -> bool {
    folded(text).collect::<String>().contains(&folded(part).collect::<String>())
}

/// Whether `c` belongs to a word, and does not separate words.
pub(super) fn in_word(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c) || matches!(c, '♀' | '♂' | '×')
}

/// A user's text made fit for a message: short, and with nothing that drives a terminal.
pub(super) fn quoted(text: &str) -> String {
    text.chars().take(Name::LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// The name that is fewest edits from `text`, if few are enough; or else the shortest that contains it.
pub(crate) fn nearest<'a>(text: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const SHORTEST_PART: usize = 3;
    let wanted: Vec<char> = folded(text).take(3 * Name::LONGEST).collect();
    let allowed = wanted.len().div_ceil(4);
    let mut letters = Vec::new();
    let rank = |name: &'a str| {
        letters.clear();
        letters.extend(folded(name));
        let is_close = letters.len().abs_diff(wanted.len()) <= allowed;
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
