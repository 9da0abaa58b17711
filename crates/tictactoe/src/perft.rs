//! Counts move sequences: the usual check that two engines play the same game.

use alloc::vec::Vec;

use crate::position::Key;
use crate::{Position, TicTacToe};

/// The most positions that a count may have to visit: some seconds of work.
const MAX_POSITIONS: u64 = 1_000_000_000;
/// The most plies, for a game that hardly branches and so stays under [`MAX_POSITIONS`].
const MAX_DEPTH: u32 = 255;

/// A count that would take too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("depth {depth} has too many positions to count; from here the limit is depth {deepest}")]
pub struct PerftError {
    /// The depth asked for.
    pub depth: u32,
    /// The greatest depth that can be counted.
    pub deepest: u32,
}

impl TicTacToe {
    /// How many sequences of exactly `depth` moves can be played from here. It walks the whole tree, and refuses at
    /// once if that could mean more than a billion positions.
    ///
    /// ```
    /// use tictactoe::TicTacToe;
    ///
    /// assert_eq!(TicTacToe::default().perft(9), Ok(127_872));
    /// ```
    pub fn perft(&self, depth: u32) -> Result<u64, PerftError> {
        if depth == 0 || self.is_over() {
            return Ok(u64::from(depth == 0));
        }
        match deepest(self.position()) {
            Some(deepest) if depth > deepest => Err(PerftError { depth, deepest }),
            _ => Ok(Walk { game: self, path: Vec::new() }.count(self.position(), depth)),
        }
    }
}

/// The greatest depth within the limits, or `None` if the whole game is.
fn deepest(position: &Position) -> Option<u32> {
    let rules = position.rules();
    let once_marks_vanish = |_| rules.size().area() - 2 * usize::from(rules.line());
    let reused = usize::from(rules.vanish() == Some(crate::Vanish::OldestFirst));
    let fewest = rules.vanish().map(once_marks_vanish).map_or(0, |empty| empty + reused);
    let (mut moves, mut positions) = (position.move_count(), 1);
    for depth in 1..MAX_DEPTH {
        positions *= moves as u64;
        if positions > MAX_POSITIONS {
            return Some(depth);
        }
        moves = (moves - 1).max(fewest);
        if moves == 0 {
            return None;
        }
    }
    Some(MAX_DEPTH)
}

struct Walk<'a> {
    game: &'a TicTacToe,
    /// The positions above the present one, in infinite mode.
    path: Vec<Key>,
}

impl Walk<'_> {
    /// Counts from an unfinished position, to a depth of at least 1.
    fn count(&mut self, position: &Position, depth: u32) -> u64 {
        if position.rules().vanish().is_none() {
            return self.count_moves(position, depth);
        }
        let key = position.key();
        let visits = self.path.iter().filter(|&&earlier| earlier == key).count();
        if self.game.would_repeat(position, visits as u8) {
            return 0;
        }
        self.path.push(key);
        let count = self.count_moves(position, depth);
        self.path.pop();
        count
    }

    #[inline(always)]
    fn count_moves(&mut self, position: &Position, depth: u32) -> u64 {
        if depth == 1 {
            return position.move_count() as u64;
        }
        let mut count = 0;
        for cell in position.legal_moves() {
            let next = position.after(cell);
            if !next.is_over() {
                count += self.count(&next, depth - 1);
            }
        }
        count
    }
}
