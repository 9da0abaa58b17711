//! Solving without search: any puzzle as a few tower transfers for each disc.

use alloc::vec::Vec;

use super::transfer::{Transfer, discs_to_park};
use crate::peg::PegSet;
use crate::{Move, Movement, Position, Puzzle, Rules};

/// A solution, unless discs must move under restricted movement on more than three pegs.
///
/// On three pegs it is a shortest. There the largest disc that is out of place goes either straight or by way of the
/// third peg, and all else is forced.
pub(super) fn plan(puzzle: &Puzzle) -> Option<Vec<Transfer>> {
    let rules = puzzle.rules();
    let (three_pegs, free) = (rules.pegs().len() == 3, rules.movement() == Movement::Free);
    if !three_pegs && !free {
        return (puzzle.start_position() == puzzle.goal_position()).then(Vec::new);
    }
    let whole = Leg {
        discs: u64::MAX,
        from: puzzle.start_position(),
        to: puzzle.goal_position(),
        pegs: PegSet::of(rules.pegs()),
    };
    let new_planner = || Planner { rules, transfers: Vec::new() };
    let mut best = new_planner();
    best.route(whole);

    // A tower as the start or the goal never gains from a detour, so only the largest disc has this choice.
    if let Some((leg, way)) = whole.unsettled().filter(|_| three_pegs && free) {
        let mut other = new_planner();
        other.detour(leg, way);
        if other.length() < best.length() {
            best = other;
        }
    }
    Some(best.transfers)
}

/// Taking discs of consecutive sizes from where they lie in one position to where they lie in another.
#[derive(Clone, Copy)]
struct Leg<'a> {
    /// A bit for each disc. Smaller discs are off `pegs`, and larger ones are never in the way.
    discs: u64,
    from: &'a Position,
    to: &'a Position,
    pegs: PegSet,
}

impl Leg<'_> {
    /// The leg without its largest discs that are in place already, and the way that the next one must go.
    fn unsettled(self) -> Option<(Self, Move)> {
        let largest = (self.from.differences(self.to) & self.discs).checked_ilog2()? as usize;
        let way = Move::new(self.from.peg_at(largest), self.to.peg_at(largest));
        Some((Self { discs: self.discs & u64::MAX >> (63 - largest), ..self }, way))
    }

    fn height(self) -> u8 {
        self.discs.count_ones() as u8
    }

    /// The leg's `count` smallest discs, of which there are fewer than 64.
    fn smallest(self, count: u8) -> u64 {
        ((1 << count) - 1) << self.discs.trailing_zeros()
    }
}

struct Planner {
    rules: Rules,
    transfers: Vec<Transfer>,
}

impl Planner {
    fn length(&self) -> u128 {
        self.transfers.iter().map(|transfer| transfer.length(self.rules)).sum()
    }

    fn route(&mut self, leg: Leg<'_>) {
        let Some((leg, way)) = leg.unsettled() else { return };
        if leg.from.stack(way.from) & leg.to.stack(way.to) & leg.discs == leg.discs {
            self.transfers.push(Transfer { height: leg.height(), way, pegs: leg.pegs });
        } else if self.rules.allows(way) {
            self.direct(leg, way);
        } else {
            self.detour(leg, way);
        }
    }

    /// Parks the small discs on a spare peg while the large ones move. As many are parked as a tower would park, and
    /// more if larger discs start or end on that peg.
    fn direct(&mut self, leg: Leg<'_>, way: Move) {
        let usual = leg.smallest(discs_to_park(leg.height(), leg.pegs));
        let choices = leg.pegs.spares(way).map(|spare| {
            let at_home = (leg.from.stack(spare) | leg.to.stack(spare)) & leg.discs;
            let up_to_those = u64::MAX.unbounded_shr(at_home.leading_zeros()) & leg.discs;
            let parked = usual | up_to_those;
            (parked, parked & !at_home, spare)
        });
        let (parked, _, spare) = choices.min().expect("several discs have three pegs or more");
        let waiting = Position::all_on(spare);
        self.route(Leg { discs: parked, to: &waiting, ..leg });
        self.route(Leg { discs: leg.discs & !parked, pegs: leg.pegs.without(spare), ..leg });
        self.route(Leg { discs: parked, from: &waiting, ..leg });
    }

    /// Takes the largest disc by way of the third peg, with the others crossing over it in between.
    fn detour(&mut self, leg: Leg<'_>, way: Move) {
        let (discs, spare) = (leg.smallest(leg.height() - 1), leg.pegs.spare(way));
        let (ahead, behind) = (Position::all_on(way.to), Position::all_on(way.from));
        self.route(Leg { discs, to: &ahead, ..leg });
        self.transfers.push(Transfer::single(Move::new(way.from, spare)));
        self.route(Leg { discs, from: &ahead, to: &behind, ..leg });
        self.transfers.push(Transfer::single(Move::new(spare, way.to)));
        self.route(Leg { discs, from: &behind, ..leg });
    }
}
