//! What a player sees at a glance, in every mode: wins, forks and promising cells.

use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::{Cell, CellSet, Mark, Position};

impl Position {
    /// The moves that win at once.
    ///
    /// ```
    /// use tictactoe::{Cell, Position};
    ///
    /// let position: Position = "XX./OO./...".parse()?;
    /// assert_eq!(position.winning_moves().iter().collect::<Vec<_>>(), [Cell::new(1, 3)?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_moves(&self) -> CellSet {
        let Some(mover) = self.turn() else { return CellSet::default() };
        CellSet(self.rules().completions(self.lasting_marks(mover)).0 & self.legal_moves().0)
    }

    /// Whether the side to move wins with its next move, whatever the reply to `cell`.
    pub(crate) fn is_fork(&self, cell: Cell) -> bool {
        let next = self.after(cell);
        let loses = |reply| !next.after(reply).winning_moves().is_empty();
        !next.is_over() && next.legal_moves().into_iter().all(loses)
    }

    /// The legal moves with how much each adds to the mover's open lines and takes from the opponent's, the most first.
    pub(crate) fn moves_by_promise(&self) -> Vec<(Cell, u64)> {
        let Some(mover) = self.turn() else { return Vec::new() };
        let [own, other] = [mover, mover.opponent()].map(|mark| self.lasting_marks(mark));
        let mut promise = [0; 256];
        for line in self.rules().lines() {
            let count = |marks: CellSet| line.cells().filter(|&cell| marks.contains(cell)).count();
            // Each mark in a line makes it worth five times as much, and building is a little better than blocking.
            let worth = |marks, weight| weight * 5_u64.pow(marks as u32);
            let gain = match (count(own), count(other)) {
                (own, 0) => worth(own, 5),
                (0, other) => worth(other, 4),
                _ => 0,
            };
            line.cells().for_each(|cell| promise[cell.bit()] += gain);
        }
        let mut moves: Vec<_> = self.legal_moves().iter().map(|c| (c, promise[c.bit()])).collect();
        moves.sort_by_key(|&(_, promise)| Reverse(promise));
        moves
    }

    /// The marks that a side will still have after its next move.
    fn lasting_marks(&self, mark: Mark) -> CellSet {
        CellSet(self.cells_of(mark).0 - self.vanishing(mark).into_iter().collect::<CellSet>().0)
    }
}
