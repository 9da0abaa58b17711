//! Branch and bound over sets of secrets.
//!
//! A set costs one guess for each secret, plus the costs of the parts into which that guess splits it. A guess is
//! dropped as soon as the bounds of its parts reach the best cost so far, and the bounds are sharpened in order of
//! their price: by size, by families, by single guesses, and last by searching.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::book::{Book, Id, Key, Set};
use super::cost::{Cost, IMPOSSIBLE};
use super::grid::MAX_BRANCHES;
use super::memo::{Known, Memo};
use super::scan::{Choice, Scanner};
use super::split::Split;
use crate::{Code, StrategyTree};

/// Up to this size, a set is quicker to judge again than to look up.
const TINY: usize = 4;
/// Up to this size, the guess with the lowest bound usually meets it.
const SMALL: usize = 24;
/// Above this size, the bound of the best single guess is too weak to pay for its scan.
const LARGE: usize = 200;

/// How many of the most promising guesses are tried on each set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Width(pub usize);

impl Width {
    pub const ALL: Self = Self(usize::MAX);
}

/// The budget ran out.
pub(super) struct Paused;

/// The guesses still to be tried on a set.
pub(super) struct Frame {
    key: Key,
    /// The cost that the list was made to beat.
    limit: Cost,
    /// The most promising comes last.
    untried: Vec<Choice>,
    listed: usize,
}

impl Frame {
    /// The share of the guesses that has been tried.
    pub fn share_tried(&self) -> f64 {
        1.0 - self.untried.len() as f64 / self.listed as f64
    }
}

/// All that a search keeps while it is paused.
#[derive(Default)]
pub(super) struct Notes {
    pub memo: Memo,
    /// The sets that were being searched, innermost first.
    pub frames: Vec<Frame>,
    /// The guesses that this pass is done with on the outermost set.
    pub tried: BTreeSet<Code>,
    /// Whether this pass has left out a guess that might have been better.
    pub narrowed: bool,
}

pub(super) struct Search<'a> {
    book: &'a Book,
    notes: &'a mut Notes,
    width: Width,
    budget: u64,
    /// Whether a guess has been listed or done with. No pause comes sooner, so that any budget makes progress.
    has_advanced: bool,
    /// The set that [`Self::resume`] is working on.
    outermost: Option<Key>,
    scanner: Scanner<'a>,
    /// The frames of the last pause that have not been reached again.
    resuming: Vec<Frame>,
    spare_splits: Vec<Split>,
}

impl<'a> Search<'a> {
    pub fn new(book: &'a Book, notes: &'a mut Notes, width: Width) -> Self {
        let (resuming, spare_splits) = (Vec::new(), Vec::new());
        Self {
            book,
            notes,
            width,
            budget: u64::MAX,
            has_advanced: false,
            outermost: None,
            scanner: Scanner::new(book),
            resuming,
            spare_splits,
        }
    }

    pub fn steps(&self) -> u64 {
        self.scanner.steps
    }

    /// Goes on from the last pause, for about `budget` steps, until the cost of `set` is settled or known to reach
    /// `limit`.
    pub fn resume(&mut self, set: Set<'_>, limit: Cost, budget: u64) -> Result<Known, Paused> {
        self.resuming = core::mem::take(&mut self.notes.frames);
        (self.budget, self.outermost) = (budget, Some(set.key));
        let result = self.solve(set, limit);
        self.resuming.clear();
        (self.budget, self.outermost) = (u64::MAX, None);
        result
    }

    /// What is known of `set` without looking at single guesses.
    #[inline]
    pub fn glance(&mut self, set: Set<'_>) -> Known {
        if set.len() <= TINY {
            let known = self.scanner.obvious(set);
            if known.is_settled() {
                return known;
            }
        }
        self.scanner.steps += 8;
        let earlier = match self.notes.memo.get(set) {
            Some((known, true)) => return known,
            earlier => earlier,
        };
        let mut known = self.scanner.obvious(set);
        if !known.is_settled() {
            known.lower = known.lower.max(self.scanner.family_bound(set));
            if let Some((Known { upper, guess, .. }, _)) = earlier {
                known = Known { upper, guess, ..known };
            }
        }
        self.notes.memo.put(set, known);
        known
    }

    /// Raises the lower bound to that of the best single guess, or at least to `limit`.
    #[inline]
    fn sharpen(&mut self, set: Set<'_>, known: &mut Known, limit: Cost) {
        let limit = set.round_up(limit).min(known.upper);
        if known.scanned || known.lower >= limit || set.len() > LARGE {
            return;
        }
        match self.scanner.lowest_bound(set, known.lower, limit) {
            Some((bound, guess)) => {
                known.lower = known.lower.max(bound);
                known.scanned = true;
                if known.upper == IMPOSSIBLE {
                    known.guess = guess;
                }
            }
            None => known.lower = limit,
        }
        self.notes.memo.put(set, *known);
    }

    /// Settles the cost of `set`, or raises its lower bound to `limit`.
    fn solve(&mut self, set: Set<'_>, limit: Cost) -> Result<Known, Paused> {
        let limit = set.round_up(limit);
        let mut known = self.glance(set);
        self.sharpen(set, &mut known, limit);
        let is_open = |known: &Known| known.lower < limit.min(known.upper);
        if is_open(&known) && set.len() <= SMALL && known.upper == IMPOSSIBLE {
            self.try_guess(set, known.guess, &mut known, limit)?;
        }
        if !is_open(&known) {
            return Ok(known);
        }

        let mut frame = self.frame(set, &mut known, limit);
        let is_outermost = self.outermost == Some(set.key);
        while let Some(&choice) = frame.untried.last().filter(|_| is_open(&known)) {
            let must_pause = self.has_advanced && self.steps() >= self.budget;
            let is_worth_trying = choice.bound < limit.min(known.upper)
                && !(is_outermost && self.notes.tried.contains(&self.book.code(choice.guess)));
            if must_pause
                || (is_worth_trying
                    && self.try_guess(set, choice.guess, &mut known, limit).is_err())
            {
                self.notes.frames.push(frame);
                return Err(Paused);
            }
            if is_outermost && is_worth_trying {
                self.notes.tried.insert(self.book.code(choice.guess));
            }
            frame.untried.pop();
            self.has_advanced = true;
        }
        known.lower = limit.min(known.upper);
        self.notes.memo.put(set, known);
        Ok(known)
    }

    /// The guesses to try on `set`: those left at the last pause, or a new list.
    fn frame(&mut self, set: Set<'_>, known: &mut Known, limit: Cost) -> Frame {
        let limit = limit.min(known.upper);
        if let Some(frame) =
            self.resuming.pop_if(|frame| frame.key == set.key && frame.limit >= limit)
        {
            return frame;
        }
        self.has_advanced = true;
        let mut untried = self.scanner.choices(set, limit);
        let least = untried.iter().map(|choice| choice.bound).fold(limit, Cost::min);
        known.lower = known.lower.max(least);
        if untried.len() > self.width.0 {
            untried.select_nth_unstable(self.width.0);
            untried.truncate(self.width.0);
            self.notes.narrowed = true;
        }
        untried.sort_unstable_by(|a, b| b.cmp(a));
        if let (IMPOSSIBLE, Some(first)) = (known.upper, untried.last()) {
            known.guess = first.guess;
        }
        self.notes.memo.put(set, *known);
        Frame { key: set.key, limit, listed: untried.len(), untried }
    }

    /// Makes `guess` the best for `set` if it costs less than both `limit` and the best so far.
    fn try_guess(
        &mut self,
        set: Set<'_>,
        guess: Id,
        known: &mut Known,
        limit: Cost,
    ) -> Result<(), Paused> {
        let mut split = self.spare_splits.pop().unwrap_or_default();
        split.divide(self.book, set, guess);
        self.scanner.steps += 2 * set.len() as u64 + 32;
        let cost = self.cost_below(set, &split, limit.min(known.upper));
        self.spare_splits.push(split);
        if let Some(cost) = cost? {
            *known = Known { upper: cost, guess, ..*known };
            self.notes.memo.put(set, *known);
        }
        Ok(())
    }

    /// The cost of `set` after `split`, if it is below `limit`.
    fn cost_below(
        &mut self,
        set: Set<'_>,
        split: &Split,
        limit: Cost,
    ) -> Result<Option<Cost>, Paused> {
        let depth = set.depth.after_guess();
        let parts = || split.parts(depth).map(|(_, part)| part).enumerate();
        let mut knowns = [Known::at_least(0); MAX_BRANCHES];
        let mut total = set.len() as Cost;
        for (index, part) in parts() {
            if part.len() == set.len() {
                return Ok(None);
            }
            knowns[index].lower = self.book.least_cost(part.len(), depth);
            total += knowns[index].lower;
        }
        for stage in [Stage::Glance, Stage::Sharpen, Stage::Solve] {
            for (index, part) in parts().take_while(|(_, part)| part.len() > 2) {
                if total >= limit {
                    return Ok(None);
                }
                let known = &mut knowns[index];
                let others = total - known.lower;
                match stage {
                    Stage::Glance => *known = self.glance(part),
                    _ if known.is_settled() => {}
                    Stage::Sharpen => self.sharpen(part, known, limit - others),
                    Stage::Solve => *known = self.solve(part, limit - others)?,
                }
                total = others + known.lower.min(known.upper);
                known.lower = total - others;
            }
        }
        Ok((total < limit).then_some(total))
    }

    /// The best strategy found for `set`, and its cost.
    pub fn tree(&mut self, set: Set<'_>) -> Option<(Cost, StrategyTree)> {
        let known = match self.notes.memo.get(set) {
            Some((known, _))
                if known.upper < IMPOSSIBLE && !self.notes.memo.may_have_dropped(set) =>
            {
                known
            }
            _ => self.solve(set, IMPOSSIBLE).ok().filter(|known| known.upper < IMPOSSIBLE)?,
        };
        let mut split = self.spare_splits.pop().unwrap_or_default();
        split.divide(self.book, set, known.guess);
        let (mut total, mut then) = (set.len() as Cost, Vec::new());
        for (answer, part) in split.parts(set.depth.after_guess()) {
            let (cost, tree) = self.tree(part)?;
            total += cost;
            then.push((answer, tree));
        }
        self.spare_splits.push(split);
        then.sort_unstable_by_key(|&(answer, _)| answer);
        Some((total, StrategyTree { guess: self.book.code(known.guess), then }))
    }
}

#[derive(Clone, Copy)]
enum Stage {
    Glance,
    Sharpen,
    Solve,
}
