//! The table of sets that the search has met.

use hashbrown::HashTable;

use super::book::{Id, Key, Set};
use super::cost::{Cost, Depth, IMPOSSIBLE};

/// The most sets that a table holds: what fits in 2^20 slots of 32 bytes.
const CAPACITY: usize = (1 << 20) / 8 * 7;

/// What is known of a set's cost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Known {
    /// No strategy that the current pass looks at costs less.
    pub lower: Cost,
    /// The cost of the best strategy found.
    pub upper: Cost,
    /// That strategy's first guess or, until there is one, the most promising guess.
    pub guess: Id,
    /// Whether `lower` is at least the bound of the best single guess.
    pub scanned: bool,
}

impl Known {
    #[inline]
    pub fn at_least(lower: Cost) -> Self {
        Self { lower, upper: IMPOSSIBLE, guess: Id::default(), scanned: false }
    }

    #[inline]
    pub fn exactly(cost: Cost, guess: Id) -> Self {
        Self { lower: cost, upper: cost, guess, scanned: true }
    }

    #[inline]
    pub fn is_settled(&self) -> bool {
        self.lower >= self.upper
    }
}

struct Entry {
    key: Key,
    lower: Cost,
    upper: Cost,
    guess: Id,
    depth: Depth,
    scanned: bool,
    /// Whether the lower bound comes from a narrower pass, and so no longer holds.
    stale: bool,
    size_class: u8,
}

#[derive(Default)]
pub(super) struct Memo {
    entries: HashTable<Entry>,
    /// Sets of a lower size class may have been dropped to make room.
    safe_class: u8,
}

fn size_class(set: Set<'_>) -> u8 {
    (set.len() * set.len()).ilog2() as u8
}

impl Memo {
    /// What is known of `set`, and whether its lower bound was set in this pass.
    #[inline]
    pub fn get(&self, set: Set<'_>) -> Option<(Known, bool)> {
        let entry = self.entries.find(set.key.0[0], |entry| entry.is(set))?;
        let Entry { lower, upper, guess, scanned, stale, .. } = *entry;
        Some((Known { lower, upper, guess, scanned }, !stale))
    }

    #[inline]
    pub fn put(&mut self, set: Set<'_>, Known { lower, upper, guess, scanned }: Known) {
        if self.entries.len() == CAPACITY {
            self.make_room();
        }
        let Set { key, depth, .. } = set;
        let size_class = size_class(set);
        self.entries.entry(key.0[0], |entry| entry.is(set), |entry| entry.key.0[0]).insert(Entry {
            key,
            lower,
            upper,
            guess,
            depth,
            scanned,
            stale: false,
            size_class,
        });
    }

    /// Keeps the strategies found and forgets the lower bounds, for a pass that looks at more guesses.
    pub fn start_pass(&mut self) {
        self.entries.retain(|entry| {
            entry.stale = true;
            entry.upper < IMPOSSIBLE
        });
    }

    /// Whether what was learned of `set` may have been dropped since.
    pub fn may_have_dropped(&self, set: Set<'_>) -> bool {
        size_class(set) < self.safe_class
    }

    /// Drops the smallest sets, which are the quickest to solve again. Half the slots come free, so the table can
    /// clear its gaps without growing.
    #[cold]
    fn make_room(&mut self) {
        let mut class = 0;
        while self.entries.len() > CAPACITY / 2 - 1 {
            class += 1;
            self.entries.retain(|entry| entry.size_class >= class);
        }
        self.entries.shrink_to_fit(|entry| entry.key.0[0]);
        self.safe_class = self.safe_class.max(class);
    }
}

impl Entry {
    #[inline]
    fn is(&self, set: Set<'_>) -> bool {
        self.key == set.key && self.depth == set.depth
    }
}
