//! Threat reasoning. It sees a position as the lines that each side could still complete in time.

use alloc::vec::Vec;

use super::table::Attack;
use crate::Size;
use crate::bits::Bits;

/// A line without a mark of the other side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Goal<const WORDS: usize> {
    /// The cells still to take.
    pub cells: Bits<WORDS>,
    /// How many those are.
    pub need: u8,
}

/// The weight of a complete line. Each cell that a goal still needs halves it.
const WHOLE: u32 = 1 << Size::MAX_SIDE;

impl<const WORDS: usize> Goal<WORDS> {
    #[inline]
    fn weight(&self) -> u32 {
        WHOLE >> self.need
    }
}

/// The goals of both sides in a position, and what the attacker is allowed.
pub(super) struct Goals<'a, const WORDS: usize> {
    pub attacker: &'a [Goal<WORDS>],
    pub defender: &'a [Goal<WORDS>],
    pub attack: Attack,
    pub attacker_moves: u8,
    pub attacker_to_move: bool,
}

/// What a position's threats say.
pub(super) enum Verdict<const WORDS: usize> {
    /// Whether the attacker wins in time.
    Decided(bool),
    /// The side to move must block this cell.
    Forced(usize),
    /// If the side to move has a good move, it has one among these.
    Among(Bits<WORDS>),
}

/// A move to try, with a higher `rank` for a likelier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    pub rank: u32,
    pub cell: u8,
}

impl<const WORDS: usize> Goals<'_, WORDS> {
    #[inline]
    pub fn verdict(&self) -> Verdict<WORDS> {
        let to_move = self.attacker_to_move;
        // Erdős and Selfridge: a defender to move can spoil every goal if their weights add up to less than a whole.
        if self.weight() << u32::from(to_move) < WHOLE {
            return Verdict::Decided(false);
        }
        let (own, other) = self.mover_first();
        if !cells_needing(own, 1).is_empty() {
            return Verdict::Decided(to_move);
        }
        let mut blocks = cells_needing(other, 1);
        if let Some(cell) = blocks.pop_first() {
            return if blocks.is_empty() {
                Verdict::Forced(cell)
            } else {
                Verdict::Decided(!to_move)
            };
        }
        // Nobody can win at once, so the attacker has two moves at least, and with just two it needs a fork.
        match self.cells_against_forks() {
            Some(_) if to_move => Verdict::Decided(true),
            Some(cells) => Verdict::Among(cells | cells_needing(self.defender, 2)),
            None if self.attacker_moves <= 2 => Verdict::Decided(false),
            None if self.attack != Attack::Forcing => Verdict::Among(Bits([u64::MAX; WORDS])),
            None if to_move => Verdict::Among(cells_needing(self.attacker, 2) | self.fork_makers()),
            None => Verdict::Decided(false),
        }
    }

    /// Adds the moves among `cells` that are worth trying, the likeliest last.
    pub fn push_candidates(&self, cells: Bits<WORDS>, out: &mut Vec<Candidate>) {
        let mut cells = cells & self.undominated();
        let attack = weights(self.attacker, cells);
        let defence = weights(self.defender, cells);
        let (attack, defence) = (attack.as_flattened(), defence.as_flattened());
        // A move that leaves the attacker less than a whole fails by Erdős and Selfridge.
        let least = if self.attacker_to_move { WHOLE.saturating_sub(self.weight()) } else { 0 };
        let first = out.len();
        while let Some(cell) = cells.pop_first() {
            if attack[cell] >= least {
                out.push(Candidate { rank: 2 * attack[cell] + defence[cell], cell: cell as u8 });
            }
        }
        out[first..].sort_unstable();
    }

    #[inline]
    fn mover_first(&self) -> (&[Goal<WORDS>], &[Goal<WORDS>]) {
        match self.attacker_to_move {
            true => (self.attacker, self.defender),
            false => (self.defender, self.attacker),
        }
    }

    #[inline]
    fn weight(&self) -> u32 {
        self.attacker.iter().map(Goal::weight).sum()
    }

    /// If the attacker has a fork, which is a move that makes two threats, the cells that stop every fork.
    #[inline]
    fn cells_against_forks(&self) -> Option<Bits<WORDS>> {
        let pairs = || self.attacker.iter().filter(|goal| goal.need == 2);
        let stops = |cell| {
            let through = pairs().filter(|goal| goal.cells.contains(cell));
            let fork = through.fold(Bits::EMPTY, |fork, goal| fork | goal.cells);
            match fork.len() {
                // Two lines that need the same two cells make one threat.
                ..=2 => None,
                3 => Some(fork),
                _ => Some(Bits::only(cell)),
            }
        };
        shared_cells(pairs()).members().filter_map(stops).reduce(|a, b| a & b)
    }

    /// The cells from which the attacker might next have a fork.
    fn fork_makers(&self) -> Bits<WORDS> {
        let crossings = shared_cells(self.attacker.iter().filter(|goal| goal.need <= 3));
        let threes = self.attacker.iter().filter(|goal| goal.need == 3);
        let crossed = threes.filter(|goal| !(goal.cells & crossings).is_empty());
        crossed.fold(Bits::EMPTY, |cells, goal| cells | goal.cells)
    }

    /// Leaves out cells in no goal, and cells in one goal if another cell of that goal does as much.
    fn undominated(&self) -> Bits<WORDS> {
        let goals = || self.attacker.iter().chain(self.defender);
        let shared = shared_cells(goals());
        let isolated = goals().filter(|goal| (goal.cells & shared).is_empty());
        shared | isolated.filter_map(|goal| goal.cells.first()).collect()
    }
}

#[inline]
fn cells_needing<const WORDS: usize>(goals: &[Goal<WORDS>], need: u8) -> Bits<WORDS> {
    goals
        .iter()
        .filter(|goal| goal.need == need)
        .fold(Bits::EMPTY, |cells, goal| cells | goal.cells)
}

/// The cells in two goals or more.
#[inline]
fn shared_cells<'a, const WORDS: usize>(
    goals: impl Iterator<Item = &'a Goal<WORDS>>,
) -> Bits<WORDS> {
    let (mut once, mut twice) = (Bits::EMPTY, Bits::EMPTY);
    for goal in goals {
        twice |= once & goal.cells;
        once |= goal.cells;
    }
    twice
}

/// For each of `cells`, the weight of the goals through it.
#[inline]
fn weights<const WORDS: usize>(goals: &[Goal<WORDS>], cells: Bits<WORDS>) -> [[u32; 64]; WORDS] {
    let mut weights = [[0; 64]; WORDS];
    for goal in goals {
        for cell in (goal.cells & cells).members() {
            weights.as_flattened_mut()[cell] += goal.weight();
        }
    }
    weights
}
