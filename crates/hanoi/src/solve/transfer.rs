//! Moving a whole tower from one peg to another: the unit that every solution is made of.

use tinyvec::ArrayVec;

use crate::peg::PegSet;
use crate::{Move, Movement, Peg, Position, Rules};

const HEIGHTS: usize = Position::MAX_DISCS + 1;

/// Moving the top `height` discs of one peg to another, while every other disc on `pegs` is larger.
///
/// Under cyclic or adjacent movement on more than three pegs it is always a single move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Transfer {
    pub height: u8,
    pub way: Move,
    pub pegs: PegSet,
}

impl Transfer {
    pub fn single(way: Move) -> Self {
        Self { height: 1, way, pegs: PegSet::of(&[way.from, way.to]) }
    }

    pub fn is_single(self, rules: Rules) -> bool {
        self.height == 1 && rules.allows(self.way)
    }

    /// How many moves it takes.
    pub fn length(self, rules: Rules) -> u128 {
        let height = usize::from(self.height);
        let lengths = match rules.movement() {
            Movement::Free => return FRAME_STEWART[self.pegs.len()][height].length.into(),
            Movement::Cyclic => CYCLIC[height],
            Movement::Adjacent => ADJACENT[height],
        };
        if rules.allows(self.way) { lengths.direct } else { lengths.detour }
    }

    /// The smaller transfers that make up one that is not a single move.
    pub fn parts(self, rules: Rules) -> ArrayVec<[Self; 5]> {
        let Self { height, way, pegs } = self;
        let (Move { from, to }, spare) = (way, pegs.spare(way));
        let tower = |height, from, to, pegs| Self { height, way: Move::new(from, to), pegs };
        let parts: &[Self] = if rules.allows(way) {
            let parked = discs_to_park(height, pegs);
            &[
                tower(parked, from, spare, pegs),
                tower(height - parked, from, to, pegs.without(spare)),
                tower(parked, spare, to, pegs),
            ]
        } else {
            &[
                tower(height - 1, from, to, pegs),
                Self::single(Move::new(from, spare)),
                tower(height - 1, to, from, pegs),
                Self::single(Move::new(spare, to)),
                tower(height - 1, from, to, pegs),
            ]
        };
        parts.iter().copied().filter(|part| part.height > 0).collect()
    }

    pub fn first_move(mut self, rules: Rules) -> Move {
        while !self.is_single(rules) {
            self = self.parts(rules)[0];
        }
        self.way
    }

    /// Puts the discs where they are when the transfer is done.
    pub fn finish(self, position: &mut Position) {
        (0..self.height).for_each(|_| position.shift(self.way));
    }
}

/// Only fills the unused places of an `ArrayVec`.
impl Default for Transfer {
    fn default() -> Self {
        Self::single(Move::new(Peg::A, Peg::B))
    }
}

/// How many of a tower's discs should wait on one spare peg while the others use the remaining pegs.
pub(super) fn discs_to_park(height: u8, pegs: PegSet) -> u8 {
    FRAME_STEWART[pegs.len()][usize::from(height)].parked
}

#[derive(Clone, Copy)]
struct Split {
    parked: u8,
    length: u64,
}

/// By number of pegs and height, the best split in the recurrence of Frame and Stewart. Two pegs move one disc only.
static FRAME_STEWART: [[Split; HEIGHTS]; Rules::MAX_PEGS + 1] = {
    let mut table = [[Split { parked: 0, length: 0 }; HEIGHTS]; Rules::MAX_PEGS + 1];
    table[2][1].length = 1;
    let mut pegs = Rules::MIN_PEGS;
    while pegs <= Rules::MAX_PEGS {
        let mut height = 1;
        while height < HEIGHTS {
            let mut best = Split { parked: 0, length: u64::MAX };
            let mut parked = if pegs == Rules::MIN_PEGS { height - 1 } else { 0 };
            while parked < height {
                let others = table[pegs - 1][height - parked].length;
                let length = others.saturating_add(2 * table[pegs][parked].length);
                if length <= best.length {
                    best = Split { parked: parked as u8, length };
                }
                parked += 1;
            }
            table[pegs][height] = best;
            height += 1;
        }
        pegs += 1;
    }
    table
};

/// The moves for a tower on three pegs, when its largest disc may go straight and when it must stop on the way.
#[derive(Clone, Copy)]
struct Lengths {
    direct: u128,
    detour: u128,
}

static CYCLIC: [Lengths; HEIGHTS] = restricted_lengths(Movement::Cyclic);
static ADJACENT: [Lengths; HEIGHTS] = restricted_lengths(Movement::Adjacent);

const fn restricted_lengths(movement: Movement) -> [Lengths; HEIGHTS] {
    let mut table = [Lengths { direct: 0, detour: 0 }; HEIGHTS];
    let mut height = 1;
    while height < HEIGHTS {
        let Lengths { direct, detour } = table[height - 1];
        table[height] = match movement {
            Movement::Cyclic => Lengths { direct: 2 * detour + 1, detour: 2 * detour + direct + 2 },
            _ => Lengths { direct: detour + direct + 1, detour: 3 * detour + 2 },
        };
        height += 1;
    }
    table
}
