use core::fmt;

use game_core::Chance;

use crate::peg::ones;
use crate::{Move, Peg, Rules};

/// A disc, known by its size: 1 is the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Disc(u8);

impl Disc {
    /// The disc's size, from 1 to 64.
    #[inline]
    pub const fn size(self) -> usize {
        self.0 as usize
    }

    #[inline]
    const fn at_bit(bit: usize) -> Self {
        Self(bit as u8 + 1)
    }
}

impl fmt::Display for Disc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Where every disc lies.
///
/// It is written as each disc's peg, smallest disc first. The discs on a peg are always in order of size, so no
/// position is illegal, and every one can be reached from every other.
///
/// ```
/// use hanoi::{Peg, Position};
///
/// let position: Position = "BAA".parse()?;
/// let sizes: Vec<_> = position.discs_on(Peg::A).map(|disc| disc.size()).collect();
/// assert_eq!(sizes, [2, 3]);
/// assert_eq!(position.top(Peg::C), None);
/// # Ok::<(), hanoi::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// For each peg a bit per disc, the smallest disc lowest.
    stacks: [u64; Peg::ALL.len()],
}

/// Why a [`Position`] or a [`Puzzle`](crate::Puzzle) cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// There are no discs, or too many.
    #[error("{0} discs, but a puzzle has 1 to {max}", max = Position::MAX_DISCS)]
    Discs(usize),
    /// The start and the goal have different numbers of discs.
    #[error("the start has {start} discs, but the goal has {goal}")]
    Mismatch {
        /// The discs of the start.
        start: usize,
        /// The discs of the goal.
        goal: usize,
    },
    /// A disc lies on a peg that the rules do not have.
    #[error("disc {disc} is on peg {peg}, but the pegs are A to {last}")]
    NoSuchPeg {
        /// The disc.
        disc: Disc,
        /// Where it lies.
        peg: Peg,
        /// The last peg that there is.
        last: Peg,
    },
}

impl Position {
    /// The most discs that a position can have.
    pub const MAX_DISCS: usize = 64;

    /// The position with the discs on these pegs, smallest disc first.
    pub fn new(pegs: &[Peg]) -> Result<Self, PositionError> {
        Self::from_fn(pegs.len(), |index| pegs[index])
    }

    /// All of `discs` discs on one peg.
    pub fn tower(discs: usize, peg: Peg) -> Result<Self, PositionError> {
        Self::from_fn(discs, |_| peg)
    }

    /// One of the positions of `discs` discs on the pegs of `rules`, each equally likely.
    pub fn random(
        rules: Rules,
        discs: usize,
        chance: &mut impl Chance,
    ) -> Result<Self, PositionError> {
        let pegs = rules.pegs();
        Self::from_fn(discs, |_| pegs[chance.below(pegs.len() as u32) as usize])
    }

    fn from_fn(discs: usize, mut peg_of: impl FnMut(usize) -> Peg) -> Result<Self, PositionError> {
        if !(1..=Self::MAX_DISCS).contains(&discs) {
            return Err(PositionError::Discs(discs));
        }
        let mut stacks = [0; Peg::ALL.len()];
        for index in 0..discs {
            stacks[peg_of(index).index()] |= 1 << index;
        }
        Ok(Self { stacks })
    }

    /// How many discs there are.
    pub fn discs(&self) -> usize {
        self.stacks.iter().fold(0, |all, stack| all | stack).count_ones() as usize
    }

    /// Each disc's peg, smallest disc first.
    pub fn pegs(&self) -> impl ExactSizeIterator<Item = Peg> + DoubleEndedIterator + use<> {
        let position = *self;
        (0..self.discs()).map(move |index| position.peg_at(index))
    }

    /// The discs on `peg`, from the top down.
    #[inline]
    pub fn discs_on(&self, peg: Peg) -> impl Iterator<Item = Disc> + Clone + use<> {
        ones(self.stack(peg)).map(Disc::at_bit)
    }

    /// The top disc of `peg`, unless it is empty.
    #[inline]
    pub fn top(&self, peg: Peg) -> Option<Disc> {
        self.discs_on(peg).next()
    }

    /// The peg that holds every disc, if one does.
    pub fn tower_peg(&self) -> Option<Peg> {
        let peg = self.peg_at(0);
        self.pegs().all(|other| other == peg).then_some(peg)
    }

    /// Every possible disc on `peg`, to stand for a tower of whichever discs are in question.
    pub(crate) fn all_on(peg: Peg) -> Self {
        Self { stacks: Peg::ALL.map(|other| if other == peg { u64::MAX } else { 0 }) }
    }

    #[inline]
    pub(crate) fn stack(&self, peg: Peg) -> u64 {
        self.stacks[peg.index()]
    }

    /// The peg of the disc that has `index` smaller ones.
    pub(crate) fn peg_at(&self, index: usize) -> Peg {
        let holder = Peg::ALL.into_iter().find(|&peg| self.stack(peg) >> index & 1 == 1);
        holder.expect("every disc is on a peg")
    }

    /// A bit for each disc that lies elsewhere in `other`.
    #[inline]
    pub(crate) fn differences(&self, other: &Self) -> u64 {
        Peg::ALL.iter().fold(0, |all, &peg| all | self.stack(peg) ^ other.stack(peg))
    }

    /// Makes a move without asking the rules.
    #[inline]
    pub(crate) fn shift(&mut self, step: Move) {
        let stack = self.stack(step.from);
        let top = stack & stack.wrapping_neg();
        self.stacks[step.from.index()] = stack ^ top;
        self.stacks[step.to.index()] |= top;
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
