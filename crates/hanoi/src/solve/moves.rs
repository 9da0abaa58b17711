use alloc::boxed::Box;
use alloc::vec::Vec;
use core::iter::FusedIterator;
use core::ops::Range;

use hashbrown::HashMap;
use tinyvec::ArrayVec;

use super::transfer::Transfer;
use crate::{Move, Rules};

/// The moves of a [`Solution`](crate::Solution), in memory that does not grow with their number.
///
/// ```
/// let solution = hanoi::Puzzle::classic(64)?.solve()?;
/// let first: Vec<_> = solution.moves().take(3).map(|step| step.to_string()).collect();
/// assert_eq!(first, ["AB", "AC", "BC"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Moves {
    /// What is left of the current phrase, as places in the source's `spelled`.
    phrase: Range<usize>,
    /// Boxed so that the call which refills `phrase` leaves it in registers.
    source: Box<Source>,
}

/// A solution repeats the same few small transfers over and over. Each is spelled out once, as a phrase, and most
/// moves are then a read from an array.
#[derive(Clone, Debug)]
struct Source {
    rules: Rules,
    /// The transfers still to come, the next one last.
    pending: Vec<Transfer>,
    pending_moves: u128,
    spelled: Vec<Move>,
    phrases: HashMap<Transfer, Range<usize>>,
}

/// The longest transfer that is spelled out.
const LONGEST_PHRASE: u128 = 512;

impl Moves {
    #[inline]
    pub(super) fn new(rules: Rules, pending: Vec<Transfer>, pending_moves: u128) -> Self {
        let (spelled, phrases) = (Vec::with_capacity(1024), HashMap::with_capacity(48));
        let source = Box::new(Source { rules, pending, pending_moves, spelled, phrases });
        Self { phrase: 0..0, source }
    }

    /// How many moves are still to come.
    pub fn remaining(&self) -> u128 {
        self.source.pending_moves + self.phrase.len() as u128
    }
}

impl Source {
    /// The next phrase, which is empty only at the end.
    #[cold]
    fn next_phrase(&mut self) -> Range<usize> {
        while let Some(transfer) = self.pending.pop() {
            let length = transfer.length(self.rules);
            if length <= LONGEST_PHRASE {
                self.pending_moves -= length;
                return self.spell(transfer);
            }
            self.pending.extend(transfer.parts(self.rules).iter().rev());
        }
        0..0
    }

    fn spell(&mut self, transfer: Transfer) -> Range<usize> {
        if let Some(phrase) = self.phrases.get(&transfer) {
            return phrase.clone();
        }
        let start;
        if transfer.is_single(self.rules) {
            start = self.spelled.len();
            self.spelled.push(transfer.way);
        } else {
            let parts: ArrayVec<[Range<usize>; 5]> =
                transfer.parts(self.rules).into_iter().map(|part| self.spell(part)).collect();
            start = self.spelled.len();
            parts.into_iter().for_each(|part| self.spelled.extend_from_within(part));
        }
        self.phrases.insert(transfer, start..self.spelled.len());
        start..self.spelled.len()
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.phrase.is_empty() {
            self.phrase = self.source.next_phrase();
        }
        self.phrase.next().map(|place| self.source.spelled[place])
    }

    #[inline]
    fn fold<B, F: FnMut(B, Move) -> B>(mut self, mut folded: B, mut fold: F) -> B {
        loop {
            folded = self.source.spelled[self.phrase].iter().copied().fold(folded, &mut fold);
            self.phrase = self.source.next_phrase();
            if self.phrase.is_empty() {
                return folded;
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let exact = usize::try_from(self.remaining()).ok();
        (exact.unwrap_or(usize::MAX), exact)
    }
}

impl FusedIterator for Moves {}
