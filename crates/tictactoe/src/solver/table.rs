//! The transposition table. Its keys are whole positions, so no collision can spoil a proof.

use hashbrown::HashMap;

use crate::Mark;
use crate::bits::Bits;

/// What the table may take before it forgets, in bytes.
const MEMORY: usize = 100 << 20;

/// Which of its moves the attacker tries, from the fewest to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attack {
    /// Only those that threaten to win or to fork. A win found so is real, but a failure proves nothing.
    Forcing,
    /// One quiet move, against every reply, and forcing moves from then on.
    Prepared,
    /// All that can matter.
    Full,
}

/// What is known of how many of its own moves a side needs to win.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bounds {
    pub wins_within: Option<u8>,
    /// By [`Attack`], the most moves that are too few.
    fails_within: [u8; 3],
}

impl Bounds {
    /// The fewest moves that might be enough.
    pub fn at_least(self) -> u8 {
        self.fails_within[Attack::Full as usize] + 1
    }

    #[inline]
    pub fn answer(self, attack: Attack, moves: u8) -> Option<bool> {
        if self.wins_within.is_some_and(|enough| enough <= moves) {
            Some(true)
        } else {
            (self.fails_within[attack as usize] >= moves).then_some(false)
        }
    }

    /// Records the answer to a question that was open.
    #[inline]
    pub fn learn(&mut self, attack: Attack, moves: u8, wins: bool) {
        if wins {
            self.wins_within = Some(moves);
        } else {
            let weaker_too = &mut self.fails_within[..=attack as usize];
            weaker_too.iter_mut().for_each(|too_few| *too_few = moves.max(*too_few));
        }
    }
}

/// The cells of X and of O.
pub(super) type Marks<const WORDS: usize> = [Bits<WORDS>; 2];

#[derive(Default)]
pub(super) struct Table<const WORDS: usize>(HashMap<Marks<WORDS>, [Bounds; 2]>);

impl<const WORDS: usize> Table<WORDS> {
    /// The map doubles once it is seven eighths full.
    const CAPACITY: usize =
        (1 << (MEMORY / size_of::<(Marks<WORDS>, [Bounds; 2])>()).ilog2()) / 8 * 7;

    #[inline]
    pub fn get(&self, marks: &Marks<WORDS>, attacker: Mark) -> Option<Bounds> {
        self.0.get(marks).map(|bounds| bounds[attacker as usize])
    }

    #[inline]
    pub fn entry(&mut self, marks: Marks<WORDS>, attacker: Mark) -> &mut Bounds {
        if self.0.len() >= Self::CAPACITY {
            self.forget_deepest();
        }
        &mut self.0.entry(marks).or_default()[attacker as usize]
    }

    /// Keeps at most half of the positions: those with the fewest marks, which took the most work.
    #[cold]
    fn forget_deepest(&mut self) {
        let depth = |marks: &Marks<WORDS>| (marks[0] | marks[1]).len();
        let mut by_depth = [0; 256];
        self.0.keys().for_each(|marks| by_depth[depth(marks)] += 1);
        let running = by_depth.iter().scan(0, |sum, count| {
            *sum += count;
            Some(*sum)
        });
        let kept_depths = running.take_while(|&sum| sum <= Self::CAPACITY / 2).count();
        self.0.retain(|marks, _| depth(marks) < kept_depths);
    }
}
