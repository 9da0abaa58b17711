use crate::peg::ones;
use crate::{Disc, Move, Peg, Position, PositionError};

/// Between which pegs a disc may move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Movement {
    /// From any peg to any other.
    #[default]
    Free,
    /// Only to the next peg on the right, and from the last peg to the first.
    Cyclic,
    /// Only to a neighbouring peg, in either direction.
    Adjacent,
}

impl Movement {
    /// Every kind of movement.
    pub const ALL: [Self; 3] = [Self::Free, Self::Cyclic, Self::Adjacent];

    /// The name that it is written as.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Cyclic => "cyclic",
            Self::Adjacent => "adjacent",
        }
    }
}

/// How many pegs there are and how discs move between them. The default is three pegs with free movement.
///
/// ```
/// use hanoi::{Movement, Position, Rules};
///
/// let rules = Rules::new(4, Movement::Adjacent)?;
/// let mut position: Position = "AAA".parse()?;
/// assert!(rules.play(&mut position, "AC".parse()?).is_err());
/// rules.play(&mut position, "AB".parse()?)?;
/// assert_eq!(position.to_string(), "BAA");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "StoredRules", try_from = "StoredRules")
)]
pub struct Rules {
    last: Peg,
    movement: Movement,
    /// A bit for each move that the movement allows, at [`link`].
    links: u64,
}

/// Why [`Rules`] cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// There are too few pegs, or too many.
    #[error("{0} pegs, but a puzzle has {min} to {max}", min = Rules::MIN_PEGS, max = Rules::MAX_PEGS)]
    Pegs(usize),
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    /// The goal has been reached.
    #[error("the puzzle is already solved")]
    Solved,
    /// The move names a peg that the rules do not have.
    #[error("there is no peg {peg}: the pegs are A to {last}")]
    NoSuchPeg {
        /// The peg that was named.
        peg: Peg,
        /// The last peg that there is.
        last: Peg,
    },
    /// The move ends where it starts.
    #[error("a disc must move from peg {0} to another peg")]
    SamePeg(Peg),
    /// Under cyclic movement, the move does not go to the next peg.
    #[error("from peg {from} a disc moves only to peg {next}")]
    NotNext {
        /// The peg that the disc leaves.
        from: Peg,
        /// The one peg that it may go to.
        next: Peg,
    },
    /// Under adjacent movement, the move skips a peg.
    #[error("pegs {} and {} are not neighbours", .0.from, .0.to)]
    NotAdjacent(Move),
    /// There is no disc to take.
    #[error("peg {0} is empty")]
    EmptyPeg(Peg),
    /// The disc is larger than the one that it would land on.
    #[error("disc {disc} cannot go on the smaller disc {onto}")]
    OntoSmaller {
        /// The disc that would move.
        disc: Disc,
        /// The disc that it would land on.
        onto: Disc,
    },
}

impl Rules {
    /// The fewest pegs.
    pub const MIN_PEGS: usize = 3;
    /// The most pegs.
    pub const MAX_PEGS: usize = Peg::ALL.len();

    /// The rules for `pegs` pegs.
    pub fn new(pegs: usize, movement: Movement) -> Result<Self, RulesError> {
        if !(Self::MIN_PEGS..=Self::MAX_PEGS).contains(&pegs) {
            return Err(RulesError::Pegs(pegs));
        }
        let mut rules = Self { last: Peg::ALL[pegs - 1], movement, links: 0 };
        let allowed = rules.pairs().filter(|&step| rules.check_pegs(step).is_ok());
        rules.links = allowed.fold(0, |links, step| links | link(step));
        Ok(rules)
    }

    /// The pegs, from the left.
    pub fn pegs(self) -> &'static [Peg] {
        &Peg::ALL[..=self.last.index()]
    }

    /// The rightmost peg.
    pub const fn last_peg(self) -> Peg {
        self.last
    }

    /// Between which pegs a disc may move.
    pub const fn movement(self) -> Movement {
        self.movement
    }

    /// Whether the movement allows `step`, wherever the discs lie.
    #[inline]
    pub const fn allows(self, step: Move) -> bool {
        self.links & link(step) != 0
    }

    /// Checks that `position` uses only these rules' pegs.
    pub fn check_position(self, position: &Position) -> Result<(), PositionError> {
        let mut missing = Peg::ALL[self.pegs().len()..].iter();
        match missing.find_map(|&peg| position.top(peg).zip(Some(peg))) {
            Some((disc, peg)) => Err(PositionError::NoSuchPeg { disc, peg, last: self.last }),
            None => Ok(()),
        }
    }

    /// The legal moves in `position`, in alphabetical order.
    #[inline]
    pub fn legal_moves(self, position: &Position) -> impl Iterator<Item = Move> {
        self.allowed().filter(|&step| fits(position, step))
    }

    /// The disc that `step` would move in `position`, or why it cannot.
    #[inline]
    pub fn check(self, position: &Position, step: Move) -> Result<Disc, ActionError> {
        if !self.allows(step) {
            self.check_pegs(step)?;
        }
        let disc = position.top(step.from).ok_or(ActionError::EmptyPeg(step.from))?;
        if !fits(position, step)
            && let Some(onto) = position.top(step.to)
        {
            return Err(ActionError::OntoSmaller { disc, onto });
        }
        Ok(disc)
    }

    /// Makes a move in a bare position, with no goal and no history, and returns the disc that moved. A refused move
    /// changes nothing.
    #[inline]
    pub fn play(self, position: &mut Position, step: Move) -> Result<Disc, ActionError> {
        let disc = self.check(position, step)?;
        position.shift(step);
        Ok(disc)
    }

    /// The moves that the movement allows.
    #[inline]
    pub(crate) fn allowed(self) -> impl Iterator<Item = Move> {
        ones(self.links).map(|bit| Move::new(Peg::ALL[bit / 8], Peg::ALL[bit % 8]))
    }

    fn pairs(self) -> impl Iterator<Item = Move> {
        let pegs = self.pegs();
        pegs.iter().flat_map(move |&from| pegs.iter().map(move |&to| Move::new(from, to)))
    }

    #[cold]
    fn check_pegs(self, step: Move) -> Result<(), ActionError> {
        let Move { from, to } = step;
        if let Some(peg) = [from, to].into_iter().find(|&peg| peg > self.last) {
            return Err(ActionError::NoSuchPeg { peg, last: self.last });
        }
        let next = self.pegs().get(from.index() + 1).copied().unwrap_or(Peg::A);
        match self.movement {
            _ if from == to => Err(ActionError::SamePeg(from)),
            Movement::Cyclic if to != next => Err(ActionError::NotNext { from, next }),
            Movement::Adjacent if from.index().abs_diff(to.index()) > 1 => {
                Err(ActionError::NotAdjacent(step))
            }
            _ => Ok(()),
        }
    }
}

#[inline]
const fn link(step: Move) -> u64 {
    1 << (step.from.index() * 8 + step.to.index())
}

/// Whether there is a disc to take, with no smaller one where it lands.
#[inline]
fn fits(position: &Position, step: Move) -> bool {
    let stack = position.stack(step.from);
    let top_and_smaller = stack ^ stack.wrapping_sub(1);
    stack != 0 && position.stack(step.to) & top_and_smaller == 0
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Self::MIN_PEGS, Movement::Free).expect("the fewest pegs are enough")
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct StoredRules {
    pegs: usize,
    movement: Movement,
}

#[cfg(feature = "serde")]
impl From<Rules> for StoredRules {
    fn from(rules: Rules) -> Self {
        Self { pegs: rules.pegs().len(), movement: rules.movement }
    }
}

#[cfg(feature = "serde")]
impl TryFrom<StoredRules> for Rules {
    type Error = RulesError;

    fn try_from(stored: StoredRules) -> Result<Self, RulesError> {
        Self::new(stored.pegs, stored.movement)
    }
}
