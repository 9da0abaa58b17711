//! The search of one set, in passes that try more and more guesses.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::book::{Book, Id};
use super::checkpoint::{SavedJob, pack, unpack};
use super::cost::{Cost, Depth, IMPOSSIBLE};
use super::search::{Frame, Notes, Search, Width};
use crate::{Code, StrategyTree};

/// An amount of work. A step takes a few nanoseconds, and the same budget always gives the same result.
///
/// A search stops at its first chance after the budget is spent, and gets somewhere even on a budget of 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Budget(pub u64);

impl Budget {
    /// As many steps as it takes.
    pub const UNLIMITED: Self = Self(u64::MAX);
}

/// A share of a [`Solver`](crate::Solver)'s work that can run on a thread of its own: the secrets that give one
/// answer to one first guess.
pub struct Job {
    book: Arc<Book>,
    secrets: Vec<Id>,
    depth: Depth,
    notes: Notes,
    width: Width,
    /// A cost of this much or more is of no use.
    limit: Cost,
    /// No strategy at all costs less.
    lower: Cost,
    best: Option<(Cost, StrategyTree)>,
    /// The guess that looked best at first sight.
    promising: Option<Code>,
    steps: u64,
}

impl Job {
    pub(super) fn new(book: &Arc<Book>, secrets: Vec<Id>, depth: Depth) -> Self {
        let lower = book.least_cost(secrets.len(), depth);
        let (book, notes) = (Arc::clone(book), Notes::default());
        Self {
            book,
            secrets,
            depth,
            notes,
            width: Width(1),
            limit: IMPOSSIBLE,
            lower,
            best: None,
            promising: None,
            steps: 0,
        }
    }

    /// Works until the budget is spent or the current pass ends, and returns the steps taken.
    pub fn run(&mut self, budget: Budget) -> u64 {
        if self.is_finished() {
            return 0;
        }
        let (set, cost) = (self.book.set(&self.secrets, self.depth), self.cost());
        let limit = if self.width == Width::ALL { self.limit.min(cost) } else { cost };
        let mut search = Search::new(&self.book, &mut self.notes, self.width);
        let result = search.resume(set, limit, budget.0);
        let known = search.glance(set);
        self.promising.get_or_insert(self.book.code(known.guess));
        if known.upper < cost {
            self.best = search.tree(set).filter(|best| best.0 < cost).or(self.best.take());
        }
        let steps = search.steps();
        self.steps += steps;
        match result {
            Ok(known) if !self.notes.narrowed => {
                self.lower = known.lower.min(known.upper);
                self.notes = Notes::default();
            }
            Ok(_) => self.start_pass(self.width.0 + self.width.0.div_ceil(2)),
            Err(_) => {}
        }
        steps
    }

    /// Narrow passes find good strategies early. They go on for as long as they are cheap beside the proof.
    fn start_pass(&mut self, width: usize) {
        let pairs = self.secrets.len() as u64 * self.book.codes.len() as u64;
        self.width = if width as u64 <= pairs >> 20 { Width(width) } else { Width::ALL };
        self.notes.memo.start_pass();
        self.notes.tried.clear();
        self.notes.narrowed = false;
    }

    pub(super) fn saved(&self) -> SavedJob {
        SavedJob {
            lower_bound: self.lower,
            width: self.width.0.try_into().ok(),
            tried: self.notes.tried.iter().copied().collect(),
            strategy: self.tree().map(pack),
        }
    }

    /// Takes up an earlier search, unless its strategy fails or beats its own lower bound.
    pub(super) fn take_up(&mut self, saved: &SavedJob) -> Option<()> {
        if let Some(strategy) = &saved.strategy {
            let secrets: Vec<_> = self.secrets.iter().map(|&id| self.book.code(id)).collect();
            self.best = Some(unpack(strategy, self.book.rules, &secrets)?);
        }
        self.lower = Some(saved.lower_bound).filter(|&lower| lower <= self.cost())?;
        self.width = saved.width.map_or(Width::ALL, |width| Width(width.max(1).into()));
        self.notes.tried = saved.tried.iter().copied().collect();
        self.notes.narrowed = self.width != Width::ALL;
        Some(())
    }

    pub(super) fn is_finished(&self) -> bool {
        self.lower >= self.limit.min(self.cost())
    }

    /// The cost of the best strategy so far.
    pub(super) fn cost(&self) -> Cost {
        self.best.as_ref().map_or(IMPOSSIBLE, |best| best.0)
    }

    pub(super) fn tree(&self) -> Option<&StrategyTree> {
        self.best.as_ref().map(|best| &best.1)
    }

    /// The first guess of the best strategy so far, or else the one that looks best.
    pub(super) fn leading_guess(&self) -> Option<Code> {
        self.tree().map(|tree| tree.guess).or(self.promising)
    }

    pub(super) fn lower(&self) -> Cost {
        self.lower
    }

    pub(super) fn tighten(&mut self, limit: Cost) {
        self.limit = self.limit.min(limit);
        if self.is_finished() {
            self.notes = Notes::default();
        }
    }

    pub(super) fn size(&self) -> usize {
        self.secrets.len()
    }

    pub(super) fn width(&self) -> Width {
        self.width
    }

    pub(super) fn steps(&self) -> u64 {
        self.steps
    }

    /// A rough share of the proof that is done.
    pub(super) fn proof_share(&self) -> f64 {
        if self.is_finished() {
            return 1.0;
        }
        let outermost = self.notes.frames.last().filter(|_| self.width == Width::ALL);
        outermost.map_or(0.0, Frame::share_tried)
    }
}
