//! Looks one guess ahead: lower bounds for a set, and the guesses that are worth trying on it.

use alloc::vec::Vec;

use wide::u16x16;

use super::book::{Book, Id, Set};
use super::cost::{Cost, IMPOSSIBLE};
use super::grid::{Bounds, Grid, LANES, Lanes, MAX_BRANCHES, Rows, Tally};
use super::memo::Known;
use super::symmetry::Symmetry;

/// Below this size, looking for symmetry costs more than it saves.
const SYMMETRY_FROM: usize = 16;

/// A guess that might be the best. The more promising sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice {
    estimate: u32,
    pub bound: Cost,
    pub guess: Id,
}

pub(super) struct Scanner<'a> {
    book: &'a Book,
    /// The work done: one step is one secret against one guess or one block of guesses.
    pub steps: u64,
    rows: Vec<Rows>,
    blocks: Vec<(Cost, u32)>,
    tally: Tally,
}

impl<'a> Scanner<'a> {
    pub fn new(book: &'a Book) -> Self {
        Self {
            book,
            steps: 0,
            rows: Vec::new(),
            blocks: Vec::new(),
            tally: [u16x16::ZERO; MAX_BRANCHES],
        }
    }

    /// What the size of `set` says, or its cost if one of its own secrets all but tells the others apart.
    #[inline]
    pub fn obvious(&mut self, set: Set<'_>) -> Known {
        let (size, book) = (set.len(), self.book);
        let least = book.least_cost(size, set.depth);
        if size <= 2 || least == IMPOSSIBLE {
            return Known::exactly(least, set.ids[0]);
        }
        if size > book.answers.len() + 2 {
            return Known::at_least(least);
        }
        // Any other guess costs at least two for each secret, which is what a single pair left together costs.
        let mut known = Known::at_least(2 * size as Cost);
        let mut pairs_allowed = u32::from(set.depth.get() > 2);
        self.load(set);
        'guesses: for &guess in set.ids {
            let label_of = book.guesses.labeller(guess.index());
            let (mut seen, mut pairs) = (0u64, 0);
            self.steps += size as u64 / 2;
            for rows in &self.rows {
                let bit = 1 << label_of(rows);
                pairs += u32::from(seen & bit != 0);
                seen |= bit;
                if pairs > pairs_allowed {
                    continue 'guesses;
                }
            }
            known = Known::exactly(2 * size as Cost - 1 + pairs, guess);
            if pairs == 0 {
                break;
            }
            pairs_allowed = 0;
        }
        known
    }

    /// A lower bound from the hits alone, as if each family held a guess that spread them as evenly as can be.
    pub fn family_bound(&mut self, set: Set<'_>) -> Cost {
        let book = self.book;
        self.load(set);
        let blocks = 0..book.family_blocks.len().div_ceil(LANES);
        blocks
            .map(|block| self.bounds(&book.families, block, set).least())
            .fold(IMPOSSIBLE, Cost::min)
    }

    /// The guess with the lowest bound and that bound, if it is below `limit`. No bound is below `floor`.
    pub fn lowest_bound(
        &mut self,
        set: Set<'_>,
        floor: Cost,
        mut limit: Cost,
    ) -> Option<(Cost, Id)> {
        self.find_blocks(set, limit);
        self.blocks.sort_unstable();
        let mut lowest = None;
        for index in 0..self.blocks.len() {
            let (family_bound, block) = self.blocks[index];
            if family_bound.max(floor) >= limit {
                break;
            }
            let bounds = self.bounds(&self.book.guesses, block as usize, set);
            for lane in bounds.below(limit) {
                if bounds.get(lane) < limit {
                    limit = bounds.get(lane);
                    lowest = Some((limit, Id::new(block as usize * LANES + lane)));
                }
            }
        }
        lowest
    }

    /// Every guess that tells something and whose bound is below `limit`, up to symmetry and in no order.
    pub fn choices(&mut self, set: Set<'_>, limit: Cost) -> Vec<Choice> {
        self.choices_by(set, limit, &self.book.usual_costs)
    }

    /// The guess after which one more finds the most secrets: all but one of each part are missed.
    pub fn last_but_one(&mut self, set: Set<'_>) -> Option<Id> {
        let missed: Vec<_> = (0..=set.len() as u32).map(|size| size.saturating_sub(1)).collect();
        self.choices_by(set, IMPOSSIBLE, &missed).into_iter().min().map(|choice| choice.guess)
    }

    /// As [`choices`](Self::choices), with each part estimated by its size's entry in `costs`.
    fn choices_by(&mut self, set: Set<'_>, limit: Cost, costs: &[u32]) -> Vec<Choice> {
        let book = self.book;
        let mut choices = Vec::new();
        self.find_blocks(set, limit);
        let wanted = set.len() >= SYMMETRY_FROM && !self.blocks.is_empty();
        let symmetry = wanted.then(|| Symmetry::of(book, set)).flatten();
        for index in 0..self.blocks.len() {
            let block = self.blocks[index].1 as usize;
            let guesses = &book.codes[block * LANES..book.codes.len().min((block + 1) * LANES)];
            let mut lanes = (1 << guesses.len()) - 1;
            if let Some(symmetry) = &symmetry {
                self.steps += 4 * LANES as u64;
                lanes = Lanes(lanes)
                    .filter(|&lane| symmetry.is_lowest(guesses[lane]))
                    .map(|lane| 1 << lane)
                    .sum();
                if lanes == 0 {
                    continue;
                }
            }
            let bounds = self.bounds(&book.guesses, block, set);
            for lane in Lanes(lanes & bounds.below(limit).0) {
                let sizes =
                    self.tally[..book.answers.len()].iter().map(|sizes| sizes.as_array()[lane]);
                let estimate = sizes.map(|size| costs[usize::from(size)]).sum();
                self.steps += 4;
                if estimate < costs[set.len()] {
                    let guess = Id::new(block * LANES + lane);
                    choices.push(Choice { estimate, bound: bounds.get(lane), guess });
                }
            }
        }
        choices
    }

    /// Lists the blocks that hold a family whose bound is below `limit`, each with the lowest such bound.
    fn find_blocks(&mut self, set: Set<'_>, limit: Cost) {
        let book = self.book;
        self.load(set);
        self.blocks.clear();
        for (index, families) in book.family_blocks.chunks(LANES).enumerate() {
            let bounds = self.bounds(&book.families, index, set);
            for lane in bounds.below(limit).take_while(|&lane| lane < families.len()) {
                for block in families[lane].clone() {
                    match self.blocks.last_mut() {
                        Some(last) if last.1 == block as u32 => {
                            last.0 = last.0.min(bounds.get(lane))
                        }
                        _ => self.blocks.push((bounds.get(lane), block as u32)),
                    }
                }
            }
        }
    }

    #[inline]
    fn load(&mut self, set: Set<'_>) {
        self.rows.clear();
        self.rows.extend(set.ids.iter().map(|id| self.book.rows[id.index()]));
    }

    /// The bounds of one block on `set`, which must be loaded.
    #[inline]
    fn bounds(&mut self, grid: &Grid, block: usize, set: Set<'_>) -> Bounds {
        self.steps += set.len() as u64 + 8;
        grid.tally(block, &self.rows, &mut self.tally);
        grid.bounds(&self.tally, set.len(), set.depth)
    }
}
