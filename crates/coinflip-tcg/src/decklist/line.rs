//! What one line of a list says, before any card is looked up by name.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::ListCause;
use super::spelling::{folded, folds_to, in_word, quoted};
use crate::{CardId, Pool, Type, Types};

const HEADINGS: [&str; 24] = [
    "pokemon",
    "pokemons",
    "trainer",
    "trainers",
    "item",
    "items",
    "supporter",
    "supporters",
    "tool",
    "tools",
    "stadium",
    "stadiums",
    "fossil",
    "fossils",
    "total",
    "card",
    "cards",
    "포켓몬",
    "트레이너",
    "트레이너스",
    "아이템",
    "서포트",
    "도구",
    "스타디움",
];
const ENERGY_WORDS: [&str; 3] = ["energy", "energies", "에너지"];
const FILLERS: [&str; 6] = ["and", "type", "types", "zone", "none", "타입"];
const TYPE_NICKNAMES: [(&str, Type); 6] = [
    ("electric", Type::Lightning),
    ("dark", Type::Darkness),
    ("steel", Type::Metal),
    ("불", Type::Fire),
    ("전기", Type::Lightning),
    ("에스퍼", Type::Psychic),
];

impl Type {
    /// The type's Korean name.
    pub const fn name_ko(self) -> &'static str {
        ["풀", "불꽃", "물", "번개", "초", "격투", "악", "강철", "무색", "드래곤"][self as usize]
    }
}

/// A line cut into words. Spaces, commas, hyphens, quotes and the like all separate words, so that a row of a
/// spreadsheet or a bulleted list reads as a plain line does.
pub(super) struct Line<'a> {
    text: &'a str,
    words: Vec<Word>,
}

struct Word {
    place: Range<usize>,
    folded: String,
}

/// The parts of a line that may name a card.
pub(super) struct Mention<'a> {
    pub count: Option<usize>,
    /// Empty if only a number is given.
    pub name: &'a str,
    pub id: Option<CardId>,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut start = 0;
        let word = |piece: &str| {
            let word = piece.trim_end_matches(|c| !in_word(c));
            let place = start..start + word.len();
            start += piece.len();
            Some(Word { place, folded: folded(word) }).filter(|w| !w.folded.is_empty())
        };
        Self { text, words: text.split_inclusive(|c| !in_word(c)).filter_map(word).collect() }
    }

    /// Whether the line holds no more than a heading such as `Trainer: 12`.
    pub fn is_heading(&self) -> bool {
        let mut worded = self.words.iter().filter(|word| word.number().is_none());
        self.words.first().is_none_or(|first| first.number().is_none() || self.words.len() > 1)
            && worded.all(|word| word.is_any(&HEADINGS))
    }

    /// The types on an Energy line: `Energy: Water, Lightning`, or `Fire Energy`.
    pub fn energy(&self) -> Option<Result<Types, ListCause>> {
        let is_marker = |word: &Word| word.is_any(&ENERGY_WORDS);
        let says_nothing =
            |word: &Word| is_marker(word) || word.is_any(&FILLERS) || word.number().is_some();
        let read = |word: &Word| {
            word.energy_type()
                .ok_or_else(|| ListCause::UnknownType(quoted(&self.text[word.place.clone()])))
        };
        let marker = self.words.iter().position(is_marker)?;
        let types: Result<Types, _> =
            self.words.iter().filter(|word| !says_nothing(word)).map(read).collect();
        (marker == 0 || types.is_ok()).then_some(types)
    }

    /// Reads the count from either end, and the set and number from the right, since names hold spaces and single
    /// capitals.
    pub fn mention(&self, pool: &Pool) -> Mention<'a> {
        // In `X1-001` alone, `X1` is a set and not a count.
        if let ([], id @ Some(_)) = split_id(&self.words, pool) {
            return Mention { count: None, name: "", id };
        }
        let (count, words) = split_count(&self.words);
        let (words, id) = split_id(words, pool);
        let name = match (words.first(), words.last()) {
            (Some(first), Some(last)) => &self.text[first.place.start..last.place.end],
            _ => "",
        };
        Mention { count, name, id }
    }
}

impl Word {
    fn is_any(&self, words: &[&str]) -> bool {
        words.iter().any(|word| folds_to(word, &self.folded))
    }

    fn number(&self) -> Option<u16> {
        self.folded.parse().ok()
    }

    /// `2x`, `x2` or `2장`.
    fn marked_count(&self) -> Option<u16> {
        let mark = self.folded.trim_matches(|c: char| c.is_ascii_digit());
        let digits = self.folded.strip_prefix(mark).or(self.folded.strip_suffix(mark))?;
        digits.parse().ok().filter(|_| mark == "x" || folds_to("장", mark))
    }

    fn energy_type(&self) -> Option<Type> {
        let names = Type::ALL.into_iter().flat_map(|t| [(t.name(), t), (t.name_ko(), t)]);
        names.chain(TYPE_NICKNAMES).find(|(name, _)| self.is_any(&[name])).map(|(_, kind)| kind)
    }
}

fn split_count(words: &[Word]) -> (Option<usize>, &[Word]) {
    // A larger number starts a title, such as a year.
    const LARGEST: u16 = 99;
    let leading = |word: &Word| word.marked_count().or(word.number()).filter(|&n| n <= LARGEST);
    let (count, rest) = match words {
        [first, rest @ ..] if leading(first).is_some() => (leading(first), rest),
        [rest @ .., last] if last.marked_count().is_some() => (last.marked_count(), rest),
        [rest @ .., x, last] if x.folded == "x" && last.number().is_some() => (last.number(), rest),
        _ => (None, words),
    };
    (count.map(usize::from), rest)
}

fn split_id<'w>(words: &'w [Word], pool: &Pool) -> (&'w [Word], Option<CardId>) {
    let Some(number) = words.last().and_then(Word::number) else { return (words, None) };
    // A set code is one word, or two where it has a hyphen.
    let readings = [3, 2].map(|length| {
        let (name, code) = words.split_at(words.len().checked_sub(length)?);
        let parts: Vec<_> = code[..length - 1].iter().map(|word| &*word.folded).collect();
        Some((name, CardId::new(&set_code(&parts.join("-")), number).ok()?))
    });
    let mut readings = readings.into_iter().flatten();
    let known = readings.clone().find(|(_, id)| pool.get(*id).is_some());
    let reading = known.or_else(|| readings.find(|(_, id)| looks_like_set(&id.set())));
    reading.map_or((words, None), |(name, id)| (name, Some(id)))
}

/// Spells `promo-a`, `promoa` and `pa` as `p-a`, and leaves other codes alone.
pub(super) fn set_code(code: &str) -> String {
    let series = ["promo-", "promo", "p"].iter().find_map(|prefix| code.strip_prefix(prefix));
    match series.map(str::as_bytes) {
        Some(&[letter @ b'a'..=b'z']) => format!("p-{}", char::from(letter)),
        _ => code.into(),
    }
}

fn looks_like_set(code: &str) -> bool {
    matches!(code.as_bytes(), [_, b'0'..=b'9', ..] | [b'P', b'-', _])
}
