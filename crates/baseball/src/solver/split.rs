//! A set, divided by what its secrets answer to one guess.

use alloc::vec::Vec;

use super::book::{Book, Id, Key, Set};
use super::cost::Depth;
use super::grid::{Label, label};
use crate::Answer;

#[derive(Clone, Copy)]
pub(super) struct Part {
    pub answer: Answer,
    start: usize,
    end: usize,
    key: Key,
}

/// Its buffers are used again and again.
#[derive(Default)]
pub(super) struct Split {
    labels: Vec<Label>,
    ids: Vec<Id>,
    parts: Vec<Part>,
}

impl Split {
    /// Divides `set`, leaving out the secret that `guess` finds.
    pub fn divide(&mut self, book: &Book, set: Set<'_>, guess: Id) {
        let label_of = book.guesses.labeller(guess.index());
        let mut places = [0u32; 64];
        self.labels.clear();
        self.labels.extend(set.ids.iter().map(|id| {
            let label = label_of(&book.rows[id.index()]);
            places[usize::from(label)] += 1;
            label
        }));

        // The secret that is found has a label of its own, whose place stays at 1: after every part.
        self.parts.clear();
        let mut start = 2;
        for &answer in &book.answers {
            let size = core::mem::replace(&mut places[usize::from(label(answer))], start as u32);
            if size > 0 {
                let end = start + size as usize;
                self.parts.push(Part { answer, start, end, key: Key::default() });
                start = end;
            }
        }
        self.ids.resize(set.len() + 2, guess);
        for (&id, &label) in set.ids.iter().zip(&self.labels) {
            let place = &mut places[usize::from(label % 64)];
            self.ids[*place as usize] = id;
            *place += 1;
        }
        for part in &mut self.parts {
            part.key = book.set(&self.ids[part.start..part.end], set.depth).key;
        }
        self.parts
            .sort_unstable_by_key(|part| (core::cmp::Reverse(part.end - part.start), part.start));
    }

    /// The parts, largest first, each with `depth` guesses left.
    #[inline]
    pub fn parts(
        &self,
        depth: Depth,
    ) -> impl DoubleEndedIterator<Item = (Answer, Set<'_>)> + ExactSizeIterator {
        self.parts.iter().map(move |part| {
            (part.answer, Set { ids: &self.ids[part.start..part.end], key: part.key, depth })
        })
    }
}
