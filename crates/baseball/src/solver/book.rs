//! Everything about the codes of one game that the search only reads.

use alloc::vec::Vec;
use core::ops::Range;

use game_core::Seed;

use super::cost::{Cost, Depth, IMPOSSIBLE, least_cost, usual_cost};
use super::grid::{Grid, LANES, Rows};
use crate::{Answer, Code, Rules};

/// A code's place in the [`Book`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Id(u32);

impl Id {
    #[inline]
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The name of a set of codes: the sum of 128 scrambled bits for each member.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Key(pub [u64; 2]);

impl Key {
    #[inline]
    pub fn of(code: Code) -> Self {
        Self([0, 1].map(|half| Seed::new(half).game(code.value() as u64).get()))
    }

    #[inline]
    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        Self([0, 1].map(|half| self.0[half].wrapping_add(other.0[half])))
    }
}

/// Some secrets that are still possible.
#[derive(Clone, Copy)]
pub(super) struct Set<'a> {
    pub ids: &'a [Id],
    pub key: Key,
    pub depth: Depth,
}

impl Set<'_> {
    #[inline]
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    /// A set that costs more than every guess left for every secret cannot be solved at all. Saying so spares proving
    /// it again for each higher limit.
    #[inline]
    pub fn round_up(&self, limit: Cost) -> Cost {
        if limit as usize > self.len() * self.depth.get() { IMPOSSIBLE } else { limit }
    }
}

/// The codes in families: each family is every order of the same digits, and its members stand together.
pub(super) struct Book {
    pub rules: Rules,
    pub codes: Vec<Code>,
    pub rows: Vec<Rows>,
    pub keys: Vec<Key>,
    /// Every answer but the win, in the order of the buckets of `guesses`.
    pub answers: Vec<Answer>,
    pub guesses: Grid,
    pub families: Grid,
    /// The blocks of `guesses` that hold each family.
    pub family_blocks: Vec<Range<usize>>,
    /// [`usual_cost`] by size.
    pub usual_costs: Vec<u32>,
}

impl Book {
    pub fn new(rules: Rules) -> Self {
        let mut by_family: Vec<_> =
            rules.codes().map(|code| (code.sorted().value(), code)).collect();
        by_family.sort_by_key(|&(family, _)| family);
        let codes: Vec<_> = by_family.iter().map(|&(_, code)| code).collect();

        let (mut heads, mut family_blocks, mut start) = (Vec::new(), Vec::new(), 0);
        for family in by_family.chunk_by(|a, b| a.0 == b.0) {
            heads.push(family[0].1);
            family_blocks.push(start / LANES..(start + family.len()).div_ceil(LANES));
            start += family.len();
        }

        // With all strikes but one, the last digit has no other place to be a ball in.
        let length = rules.length() as u8;
        let answers: Vec<_> = (0..length)
            .flat_map(|strikes| (0..=length - strikes).map(move |balls| (strikes, balls)))
            .filter(|&counts| counts != (length - 1, 1))
            .filter_map(|(strikes, balls)| Answer::new(strikes, balls))
            .collect();

        Self {
            rules,
            rows: codes.iter().map(|&code| Rows::of(rules, code)).collect(),
            keys: codes.iter().map(|&code| Key::of(code)).collect(),
            guesses: Grid::by_answer(rules, &codes, &answers),
            families: Grid::by_hits(rules, &heads, &answers),
            usual_costs: (0..=codes.len()).map(|size| usual_cost(size, answers.len())).collect(),
            family_blocks,
            answers,
            codes,
        }
    }

    #[inline]
    pub fn code(&self, id: Id) -> Code {
        self.codes[id.index()]
    }

    /// The codes that `keep` accepts.
    pub fn select(&self, keep: impl Fn(Code) -> bool) -> Vec<Id> {
        (0..self.codes.len()).map(Id::new).filter(|&id| keep(self.code(id))).collect()
    }

    pub fn set<'a>(&self, ids: &'a [Id], depth: Depth) -> Set<'a> {
        let key = ids.iter().fold(Key::default(), |key, id| key.plus(self.keys[id.index()]));
        Set { ids, key, depth }
    }

    #[inline]
    pub fn least_cost(&self, size: usize, depth: Depth) -> Cost {
        least_cost(size, self.answers.len(), depth)
    }
}
