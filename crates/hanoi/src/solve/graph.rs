//! The graph of positions, walked up to 64 positions at a time.
//!
//! Positions that differ only in their two or three smallest discs form a block, and a set of them is one word. A move
//! of a larger disc takes the whole set to another block at once: the small discs only decide which of them may go.

use alloc::vec::Vec;

use crate::peg::ones;
use crate::{Move, Peg, Position, Rules};

const BITS_PER_DISC: usize = 3;
const MAX_LARGE_DISCS: usize = u64::BITS as usize / BITS_PER_DISC;

/// Some positions of one block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Group {
    /// The pegs of the large discs, the smallest of them lowest.
    pub block: u64,
    /// A bit for each arrangement of the small discs, numbered with their pegs as digits.
    pub members: u64,
}

/// Whether moves are made or taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Backward,
}

#[derive(Clone, Debug)]
pub(super) struct Graph {
    pegs: usize,
    small_discs: usize,
    large_discs: usize,
    /// For each arrangement, those that one move of a small disc leads to.
    small_moves: [u64; 64],
    /// Each allowed move, and the arrangements that leave both of its pegs to the large discs.
    large_moves: Vec<(Move, u64)>,
}

/// The most discs whose positions fit a [`Group`].
pub(super) fn max_discs(rules: Rules) -> usize {
    most_small_discs(rules) + MAX_LARGE_DISCS
}

fn most_small_discs(rules: Rules) -> usize {
    64_usize.ilog(rules.pegs().len()) as usize
}

impl Graph {
    /// The graph of the `discs` smallest discs, of which there are 1 to [`max_discs`].
    pub fn new(rules: Rules, discs: usize, direction: Direction) -> Self {
        let small_discs = most_small_discs(rules).min(discs);
        let directed = |step: Move| match direction {
            Direction::Forward => step,
            Direction::Backward => step.reversed(),
        };
        let mut graph = Self {
            pegs: rules.pegs().len(),
            small_discs,
            large_discs: discs - small_discs,
            small_moves: [0; 64],
            large_moves: rules.allowed().map(|step| (directed(step), 0)).collect(),
        };
        for arrangement in 0..graph.pegs.pow(small_discs as u32) {
            let tops = tops(graph.small_pegs(arrangement));
            for (step, clear) in &mut graph.large_moves {
                let (from, to) = (step.from.index(), step.to.index());
                if tops[from] < tops[to] {
                    let unit = graph.pegs.pow(tops[from].into());
                    graph.small_moves[arrangement] |= 1 << (arrangement + to * unit - from * unit);
                } else if tops[from] == tops[to] {
                    *clear |= 1 << arrangement;
                }
            }
        }
        graph
    }

    /// The group of just `position`.
    pub fn group(&self, position: &Position) -> Group {
        let digits = |skip, count| position.pegs().skip(skip).take(count).rev().map(Peg::index);
        let arrangement = digits(0, self.small_discs).fold(0, |all, peg| all * self.pegs + peg);
        let block = digits(self.small_discs, self.large_discs)
            .fold(0, |all, peg| all << BITS_PER_DISC | peg as u64);
        Group { block, members: 1 << arrangement }
    }

    /// The move between two groups of one position each, if they differ.
    pub fn step(&self, from: Group, to: Group) -> Option<Move> {
        let pegs = |group: Group| {
            let small = self.small_pegs(group.members.trailing_zeros() as usize);
            small.chain(self.large_pegs(group.block)).map(|peg| Peg::ALL[peg])
        };
        let mut ways = pegs(from).zip(pegs(to)).map(|(from, to)| Move::new(from, to));
        ways.find(|way| way.from != way.to)
    }

    /// Visits the positions that are one move from those of `group`.
    #[inline]
    pub fn neighbours(&self, group: Group, mut visit: impl FnMut(Group)) {
        let Group { block, members } = group;
        let near = ones(members).fold(0, |near, member| near | self.small_moves[member]);
        visit(Group { block, members: near });

        let tops = tops(self.large_pegs(block));
        for &(step, clear) in &self.large_moves {
            let (from, to) = (step.from.index(), step.to.index());
            if (members & clear != 0) & (tops[from] < tops[to]) {
                let change = ((from ^ to) as u64) << (usize::from(tops[from]) * BITS_PER_DISC);
                visit(Group { block: block ^ change, members: members & clear });
            }
        }
    }

    fn small_pegs(&self, arrangement: usize) -> impl PegIndexes + use<> {
        let pegs = self.pegs;
        (0..self.small_discs).map(move |disc| arrangement / pegs.pow(disc as u32) % pegs)
    }

    #[inline]
    fn large_pegs(&self, block: u64) -> impl PegIndexes + use<> {
        (0..self.large_discs)
            .map(move |disc| (block >> (disc * BITS_PER_DISC)) as usize % (1 << BITS_PER_DISC))
    }
}

/// The index of each disc's peg, smallest disc first.
trait PegIndexes: DoubleEndedIterator<Item = usize> + ExactSizeIterator {}
impl<I: DoubleEndedIterator<Item = usize> + ExactSizeIterator> PegIndexes for I {}

/// For each peg the place of its top disc among `pegs`. An empty peg has a number above them all.
#[inline]
fn tops(pegs: impl PegIndexes) -> [u8; Peg::ALL.len()] {
    let mut tops = [u8::MAX; Peg::ALL.len()];
    for (disc, peg) in pegs.enumerate().rev() {
        tops[peg] = disc as u8;
    }
    tops
}
