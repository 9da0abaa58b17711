//! From the lines of a text to a list.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::line::{Line, Mention};
use super::spelling::quoted;
use super::{DeckList, ListCause, ListError, ListMistake, share};
use crate::{Card, Deck, DeckError, Pool, Types};

pub(super) fn list(text: &str, pool: &Pool) -> Result<DeckList, ListError> {
    let too_long = |line| Err(ListMistake { line, cause: ListCause::TooLong }.into());
    if text.len() > DeckList::MAX_LEN {
        return too_long(1);
    }
    let lines = written_lines(text);
    if let Some(&(line, _)) = lines.get(DeckList::MAX_LINES) {
        return too_long(line);
    }
    let has_counts = lines.iter().any(|(_, text)| Line::new(text).mention(pool).count.is_some());
    let mut reader = Reader { pool, has_counts, list: DeckList::default(), mistakes: Vec::new() };
    let mut lines = lines.into_iter().peekable();
    while let Some((line, text)) = lines.next() {
        let outcome = if share::starts_code(text) {
            // Mail and `base64` wrap a code over two lines.
            let rest = lines.next_if(|&(_, rest)| share::continues_code(text, rest));
            reader.share_code(line, &(String::from(text) + rest.map_or("", |(_, rest)| rest)))
        } else {
            reader.line(line, text)
        };
        reader.mistakes.extend(outcome.err().map(|cause| ListMistake { line, cause }));
    }
    reader.finish()
}

/// The lines that hold more than a comment, with their numbers.
fn written_lines(text: &str) -> Vec<(usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let uncommented = lines.map(|line| line.split_once('#').map_or(line, |(before, _)| before));
    (1..).zip(uncommented.map(str::trim)).filter(|(_, line)| !line.is_empty()).collect()
}

struct Reader<'a> {
    pool: &'a Pool,
    /// Whether any line gives a count.
    has_counts: bool,
    list: DeckList,
    mistakes: Vec<ListMistake>,
}

impl Reader<'_> {
    fn line(&mut self, number: usize, text: &str) -> Result<(), ListCause> {
        let line = Line::new(text);
        if line.is_heading() {
            return Ok(());
        }
        if let Some(types) = line.energy() {
            self.declare(number, types?);
            return Ok(());
        }
        let mention = line.mention(self.pool);
        if self.is_title(&mention) {
            self.list.title.get_or_insert_with(|| quoted(text));
        } else {
            self.add(number, self.pool.resolve(&mention)?, mention.count.unwrap_or(1));
        }
        Ok(())
    }

    /// Decks are named after their cards, so a bare card name on top is a title too, unless all lines are bare.
    fn is_title(&self, mention: &Mention<'_>) -> bool {
        let is_on_top = self.list.cards.is_empty() && self.mistakes.is_empty();
        let is_bare = mention.count.is_none() && mention.id.is_none();
        is_on_top && is_bare && (self.has_counts || self.pool.called(mention.name).is_empty())
    }

    fn share_code(&mut self, line: usize, code: &str) -> Result<(), ListCause> {
        let (cards, energy) = share::decode(code, self.pool).map_err(ListCause::ShareCode)?;
        cards.into_iter().for_each(|card| self.add(line, card, 1));
        self.declare(line, energy);
        Ok(())
    }

    fn add(&mut self, line: usize, card: &Arc<Card>, count: usize) {
        self.list.cards.extend(core::iter::repeat_n(card, count).cloned());
        self.list.lines.resize(self.list.cards.len(), line);
    }

    fn declare(&mut self, line: usize, energy: Types) {
        self.list.declared = self.list.declared.or(energy);
        self.list.energy_line = Some(line);
    }

    /// Adds the deck rules that a short list can break already.
    fn finish(self) -> Result<DeckList, ListError> {
        let Self { list, mut mistakes, .. } = self;
        if list.cards.is_empty() && mistakes.is_empty() {
            mistakes.push(ListMistake { line: 1, cause: ListCause::Empty });
        }
        let fitting = list.cards.iter().take(Deck::SIZE).cloned().collect();
        mistakes.extend(Deck::partial(fitting, list.energy()).err().map(|rule| list.locate(rule)));
        if let Some(&line) = list.lines.get(Deck::SIZE) {
            let cause = ListCause::Deck(DeckError::Size { found: list.cards.len() });
            mistakes.push(ListMistake { line, cause });
        }
        mistakes.sort_by_key(|mistake| mistake.line);
        if mistakes.is_empty() { Ok(list) } else { Err(ListError { mistakes }) }
    }
}
