use alloc::vec::Vec;
use core::cmp::Reverse;

use game_core::Chance;

use crate::{Cell, CellSet, Position, TicTacToe};

/// How well the computer plays. Every level takes a win, blocks a win, and answers within a second on any board.
///
/// ```
/// use tictactoe::{Level, Outcome, Seed, TicTacToe};
///
/// let mut chance = Seed::new(1).bot_chance(0);
/// let mut game = TicTacToe::default();
/// while let Some(cell) = Level::Hard.choose(&game, &mut chance) {
///     game.play(cell)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Draw));
/// # Ok::<(), tictactoe::ActionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Level {
    /// Sees one move ahead for each side, and otherwise plays at random.
    Easy,
    /// Sees two moves ahead for each side, so it makes and stops forks and open lines. It prefers promising cells.
    Normal,
    /// Asks the [`Solver`](crate::Solver): perfect wherever that finishes in time, with the quickest win and the
    /// slowest loss. Elsewhere it follows long chains of threats for both sides.
    Hard,
}

impl Level {
    /// The levels, weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The level's name, as `serde` writes it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// The computer's move, or `None` once the game is over. `chance` picks among moves that it likes equally.
    pub fn choose(self, game: &TicTacToe, chance: &mut impl Chance) -> Option<Cell> {
        let position = game.position();
        let allowed = match self {
            Self::Easy | Self::Normal => game.legal_moves(),
            Self::Hard => game.solve(game.quick_budget()).best,
        };
        let moves = self.in_order_of_taste(position, allowed, chance);
        let first = |test: &dyn Fn(Cell) -> bool| moves.iter().copied().find(|&cell| test(cell));
        let wins = position.winning_moves();
        let is_safe = |cell| position.after(cell).winning_moves().is_empty();
        let allows_fork = |cell| {
            let next = position.after(cell);
            next.legal_moves().into_iter().any(|reply| next.is_fork(reply))
        };
        let sees_forks = self != Self::Easy;
        first(&|cell| wins.contains(cell))
            .or_else(|| first(&|cell| sees_forks && position.is_fork(cell)))
            .or_else(|| first(&|cell| sees_forks && is_safe(cell) && !allows_fork(cell)))
            .or_else(|| first(&is_safe))
            .or_else(|| first(&|_| true))
    }

    fn in_order_of_taste(
        self,
        position: &Position,
        allowed: CellSet,
        chance: &mut impl Chance,
    ) -> Vec<Cell> {
        let mut moves = position.moves_by_promise();
        moves.retain(|&(cell, _)| allowed.contains(cell));
        chance.shuffle(&mut moves);
        match self {
            Self::Easy => {}
            Self::Normal => {
                moves
                    .iter_mut()
                    .for_each(|(_, promise)| *promise *= u64::from(2 + chance.below(4)));
                moves.sort_by_key(|&(_, promise)| Reverse(promise));
            }
            Self::Hard => moves.sort_by_key(|&(_, promise)| Reverse(promise)),
        }
        moves.into_iter().map(|(cell, _)| cell).collect()
    }
}
