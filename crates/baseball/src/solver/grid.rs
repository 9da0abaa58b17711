//! Answers sixteen guesses at once, without a table of all pairs.
//!
//! An answer is a sum over the secret's places: each digit adds a hit if the guess has a copy of it to spare, and a
//! strike if the guess has it in that place. So a block of sixteen guesses keeps one vector for each digit in each
//! place, and a secret is the list of the rows to add up.

use alloc::vec::Vec;

use wide::{u8x16, u16x16};

use super::cost::{Cost, Depth, IMPOSSIBLE, capacities};
use crate::{Answer, Code, MAX_LENGTH, Rules};

/// The guesses in a block.
pub(super) const LANES: usize = 16;
/// The most answers, other than the win, that a guess can get.
pub(super) const MAX_BRANCHES: usize = 19;
/// What a strike adds to a label; a hit adds 1.
const STRIKE: u8 = MAX_LENGTH as u8 + 1;
/// No set is large enough to reach a later level of [`capacities`].
const LEVELS: usize = 7;

/// An answer as the grid adds it up. It is below 64.
pub(super) type Label = u8;

pub(super) fn label(answer: Answer) -> Label {
    answer.strikes() * (STRIKE + 1) + answer.balls()
}

/// The rows that a secret adds up, one for each place.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rows([u8; MAX_LENGTH]);

impl Rows {
    pub fn of(rules: Rules, code: Code) -> Self {
        let digits = code.digits();
        let mut rows = Self::default();
        for (place, &digit) in digits.iter().enumerate() {
            let earlier = digits[..place].iter().filter(|&&other| other == digit).count();
            rows.0[place] = row(rules, place, earlier, digit) as u8;
        }
        rows
    }
}

/// The row for `digit` in `place`, after `earlier` copies of it.
fn row(rules: Rules, place: usize, earlier: usize, digit: u8) -> usize {
    let slot = if rules.repeats() { place * (place + 1) / 2 + earlier } else { place };
    slot * 10 + usize::from(digit)
}

/// A block is read through a window that any byte can index, which spares the bounds checks.
type Window = [u8x16; 256];

/// Secrets that are counted together, and how many of them can be found within 0, 1, 2, ... further guesses.
struct Bucket {
    label: u8x16,
    capacity: [u16x16; LEVELS],
}

impl Bucket {
    /// A bucket that stands for `answers` answers, and for the win as well if `wins`.
    fn new(label: Label, answers: usize, wins: bool, branches: usize) -> Self {
        let mut found = capacities(branches).map(|found| found * answers + usize::from(wins));
        let capacity = [(); LEVELS].map(|()| {
            u16x16::splat(found.next().and_then(|found| found.try_into().ok()).unwrap_or(u16::MAX))
        });
        Self { label: u8x16::splat(label), capacity }
    }
}

/// For each bucket, how many secrets each guess of a block puts in it.
pub(super) type Tally = [u16x16; MAX_BRANCHES];

/// A list of guesses, in blocks.
pub(super) struct Grid {
    length: usize,
    stride: usize,
    rows: Vec<u8x16>,
    buckets: Vec<Bucket>,
}

impl Grid {
    /// A grid with a bucket for each of `answers`.
    pub fn by_answer(rules: Rules, guesses: &[Code], answers: &[Answer]) -> Self {
        let bucket = |&answer| Bucket::new(label(answer), 1, false, answers.len());
        Self::new(rules, guesses, STRIKE, answers.iter().map(bucket).collect())
    }

    /// A grid that counts hits alone, so that each guess stands for every order of its digits.
    pub fn by_hits(rules: Rules, guesses: &[Code], answers: &[Answer]) -> Self {
        let length = rules.length() as u8;
        let bucket = |hits| {
            let alike = answers.iter().filter(|answer| answer.strikes() + answer.balls() == hits);
            Bucket::new(hits, alike.count(), hits == length, answers.len())
        };
        Self::new(rules, guesses, 0, (0..=length).map(bucket).collect())
    }

    fn new(rules: Rules, guesses: &[Code], strike: u8, buckets: Vec<Bucket>) -> Self {
        let length = rules.length();
        let stride = row(rules, length, 0, 0);
        let mut rows = alloc::vec![u8x16::ZERO; guesses.len().div_ceil(LANES) * stride + 256];
        for (guesses, rows) in guesses.chunks(LANES).zip(rows.chunks_mut(stride)) {
            // Spare lanes repeat guesses of their block, so they lower no bound.
            let column = |place: usize| {
                u8x16::from_array(core::array::from_fn(|lane| {
                    guesses
                        .get(lane)
                        .unwrap_or(&guesses[0])
                        .digits()
                        .get(place)
                        .map_or(10, |&digit| digit)
                }))
            };
            let columns: [u8x16; MAX_LENGTH] = core::array::from_fn(column);
            for digit in 0..10 {
                let here = columns.map(|column| column.simd_eq(u8x16::splat(digit)));
                let copies = here.iter().fold(u8x16::ZERO, |copies, &mask| copies - mask);
                for (place, &here) in here[..length].iter().enumerate() {
                    for earlier in 0..=if rules.repeats() { place } else { 0 } {
                        let hit =
                            copies.saturating_sub(u8x16::splat(earlier as u8)).min(u8x16::ONE);
                        rows[row(rules, place, earlier, digit)] =
                            hit + (here & u8x16::splat(strike));
                    }
                }
            }
        }
        Self { length, stride, rows, buckets }
    }

    #[inline]
    fn window(&self, block: usize) -> &Window {
        self.rows[block * self.stride..].first_chunk().expect("the rows end with a spare window")
    }

    /// What each secret answers to the guess with this index.
    #[inline]
    pub fn labeller(&self, guess: usize) -> impl Fn(&Rows) -> Label {
        let (window, lane, length) = (self.window(guess / LANES), guess % LANES, self.length);
        move |rows| {
            let part = |place: usize| window[usize::from(rows.0[place])].as_array()[lane];
            let optional = |place| if place < length { part(place) } else { 0 };
            (part(0) + part(1) + part(2) + optional(3) + optional(4)) % 64
        }
    }

    /// Sorts `secrets` into the buckets, for every guess of `block`.
    #[inline]
    pub fn tally(&self, block: usize, secrets: &[Rows], tally: &mut Tally) {
        let count = match (self.length, self.buckets.len()) {
            (3, 4) => Self::count::<3, 4>,
            (3, _) => Self::count::<3, 8>,
            (4, 5) => Self::count::<4, 5>,
            (4, _) => Self::count::<4, 13>,
            (_, 6) => Self::count::<5, 6>,
            _ => Self::count::<5, 19>,
        };
        count(self, block, secrets, tally);
    }

    fn count<const LENGTH: usize, const BUCKETS: usize>(
        &self,
        block: usize,
        secrets: &[Rows],
        tally: &mut Tally,
    ) {
        let window = self.window(block);
        let buckets = &self.buckets[..BUCKETS];
        tally[..BUCKETS].fill(u16x16::ZERO);
        for secrets in secrets.chunks(usize::from(u8::MAX)) {
            let mut counts = [u8x16::ZERO; BUCKETS];
            for rows in secrets {
                let mut labels = window[usize::from(rows.0[0])];
                for place in 1..LENGTH {
                    labels += window[usize::from(rows.0[place])];
                }
                for bucket in 0..BUCKETS {
                    // A match is all ones, which is -1.
                    counts[bucket] -= labels.simd_eq(buckets[bucket].label);
                }
            }
            for bucket in 0..BUCKETS {
                tally[bucket] += u16x16::from(counts[bucket]);
            }
        }
    }

    /// For each guess of a tally of `size` secrets, the least that the set costs if that guess comes first.
    #[inline]
    pub fn bounds(&self, tally: &Tally, size: usize, depth: Depth) -> Bounds {
        let mut later = u16x16::ZERO;
        for level in 0..LEVELS {
            let mut unfound = u16x16::ZERO;
            for (bucket, count) in self.buckets.iter().zip(tally) {
                unfound = unfound.saturating_add(count.saturating_sub(bucket.capacity[level]));
            }
            later = later.saturating_add(unfound).min(u16x16::splat(u16::MAX - 1));
            if level + 1 >= depth.get() {
                later |= !unfound.simd_eq(u16x16::ZERO);
                break;
            }
            if unfound == u16x16::ZERO {
                break;
            }
        }
        Bounds { first: size as Cost, later }
    }
}

/// A lower bound for each guess of a block.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// The cost of the first guess, which every secret pays.
    first: Cost,
    /// The least cost of the later ones; all ones if the guesses left do not suffice.
    later: u16x16,
}

impl Bounds {
    #[inline]
    fn cost(&self, later: u16) -> Cost {
        if later == u16::MAX { IMPOSSIBLE } else { self.first + Cost::from(later) }
    }

    #[inline]
    pub fn get(&self, lane: usize) -> Cost {
        self.cost(self.later.as_array()[lane])
    }

    #[inline]
    pub fn least(&self) -> Cost {
        self.cost(self.later.reduce_min())
    }

    /// The lanes whose bound is below `limit`.
    #[inline]
    pub fn below(&self, limit: Cost) -> Lanes {
        let room = limit.saturating_sub(self.first).try_into().unwrap_or(u16::MAX);
        Lanes(self.later.simd_lt(u16x16::splat(room)).to_bitmask())
    }
}

/// A set of lanes, lowest first.
#[derive(Clone, Copy)]
pub(super) struct Lanes(pub u32);

impl Iterator for Lanes {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let lane = (self.0 != 0).then(|| self.0.trailing_zeros() as usize % LANES)?;
        self.0 &= self.0 - 1;
        Some(lane)
    }
}
