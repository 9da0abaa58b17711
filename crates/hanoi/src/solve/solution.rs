use alloc::vec::Vec;

use super::Moves;
use super::transfer::Transfer;
use crate::{Move, Position, Puzzle};

/// A way from a puzzle's start to its goal.
///
/// It is kept as tower transfers and not as moves, so it is small however long it is, and any move or position along
/// it is found without going through the earlier ones.
///
/// ```
/// use hanoi::Puzzle;
///
/// let solution = Puzzle::classic(64)?.solve()?;
/// assert_eq!(solution.length(), 18_446_744_073_709_551_615);
///
/// let half = solution.length() / 2;
/// assert_eq!(solution.position_after(half), Some(("B".repeat(63) + "A").parse()?));
/// assert_eq!(solution.nth_move(half), Some("AC".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    puzzle: Puzzle,
    transfers: Vec<Transfer>,
    length: u128,
    proof: Option<Proof>,
}

/// How a [`Solution`] is known to be a shortest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Proof {
    /// On three pegs the largest disc out of place has at most two routes, and the shorter was taken.
    ThreePegs,
    /// It is the Frame–Stewart solution for a tower on four pegs, which Bousch proved optimal in 2014.
    Bousch,
    /// It is the Frame–Stewart solution for a tower of at most `p(p − 1)/2` discs on `p` pegs.
    ///
    /// Before the largest disc first moves, all others must leave its peg, and only one for each spare peg can do so
    /// in a single move. The same holds backwards from its last move, and the solution needs no more than that.
    Counting,
    /// A search ruled out every shorter way.
    Search,
}

impl Solution {
    pub(super) fn new(puzzle: &Puzzle, transfers: Vec<Transfer>, proof: Option<Proof>) -> Self {
        let length = transfers.iter().map(|transfer| transfer.length(puzzle.rules())).sum();
        Self { puzzle: *puzzle, transfers, length, proof }
    }

    /// The puzzle that it solves.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// How many moves it has. With a [`proof`](Self::proof), this is the distance from the start to the goal.
    pub const fn length(&self) -> u128 {
        self.length
    }

    /// How it is known to be a shortest, or `None` if there may be a shorter one.
    pub const fn proof(&self) -> Option<Proof> {
        self.proof
    }

    /// Whether it is known to be a shortest.
    pub const fn is_proven(&self) -> bool {
        self.proof.is_some()
    }

    /// The moves, worked out as they are asked for.
    #[inline]
    pub fn moves(&self) -> Moves {
        self.moves_after(0)
    }

    /// The moves that follow the first `made`.
    #[inline]
    pub fn moves_after(&self, made: u128) -> Moves {
        let pending = self.pending_after(made, |_| ());
        Moves::new(self.puzzle.rules(), pending, self.length.saturating_sub(made))
    }

    /// The move that follows the first `made`, so that 0 gives the first; `None` past the last.
    pub fn nth_move(&self, made: u128) -> Option<Move> {
        self.pending_after(made, |_| ()).last().map(|next| next.first_move(self.puzzle.rules()))
    }

    /// The position after the first `made` moves; `None` if there are not that many.
    pub fn position_after(&self, made: u128) -> Option<Position> {
        let mut position = *self.puzzle.start_position();
        self.pending_after(made, |transfer| transfer.finish(&mut position));
        (made <= self.length).then_some(position)
    }

    /// The transfers that are left after `made` moves, the next one last. `passed` gets the others in order.
    fn pending_after(&self, mut made: u128, mut passed: impl FnMut(Transfer)) -> Vec<Transfer> {
        let rules = self.puzzle.rules();
        // Taking a transfer apart leaves at most four more waiting, once for each disc.
        let mut pending = Vec::with_capacity(self.transfers.len() + 4 * self.puzzle.discs());
        pending.extend(self.transfers.iter().rev());
        while made > 0
            && let Some(transfer) = pending.pop()
        {
            match made.checked_sub(Transfer::length(transfer, rules)) {
                Some(rest) => {
                    made = rest;
                    passed(transfer);
                }
                None => pending.extend(transfer.parts(rules).iter().rev()),
            }
        }
        pending
    }
}

impl IntoIterator for &Solution {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        self.moves()
    }
}
