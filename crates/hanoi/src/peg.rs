/// A peg. Pegs are lettered from the left, and a puzzle uses the first three to eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Peg {
    /// The first peg, where a tower starts.
    A,
    /// The second peg.
    B,
    /// The third peg.
    C,
    /// The fourth peg.
    D,
    /// The fifth peg.
    E,
    /// The sixth peg.
    F,
    /// The seventh peg.
    G,
    /// The eighth peg.
    H,
}

impl Peg {
    /// Every peg, from the left.
    pub const ALL: [Self; 8] =
        [Self::A, Self::B, Self::C, Self::D, Self::E, Self::F, Self::G, Self::H];

    /// The peg's place from the left, counting from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The peg's capital letter.
    #[inline]
    pub const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }
}

/// Taking the top disc of one peg to another.
///
/// It is written `AC`, and also read as `a c`, `A-C`, `A->C`, `A,C` or `1 3`.
///
/// ```
/// use hanoi::{Move, Peg};
///
/// let step: Move = "a c".parse()?;
/// assert_eq!(step, Move::new(Peg::A, Peg::C));
/// assert_eq!(step.to_string(), "AC");
/// # Ok::<(), hanoi::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The peg that the disc leaves.
    pub from: Peg,
    /// The peg that the disc lands on.
    pub to: Peg,
}

impl Move {
    /// The move from one peg to another.
    #[inline]
    pub const fn new(from: Peg, to: Peg) -> Self {
        Self { from, to }
    }

    /// The move that takes this one back.
    #[inline]
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self::new(self.to, self.from)
    }
}

/// The pegs that a part of a solution may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PegSet(u8);

impl PegSet {
    pub(crate) fn of(pegs: &[Peg]) -> Self {
        Self(pegs.iter().fold(0, |set, peg| set | 1 << peg.index()))
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) const fn without(self, peg: Peg) -> Self {
        Self(self.0 & !(1 << peg.index()))
    }

    /// The pegs that `step` does not touch.
    pub(crate) fn spares(self, step: Move) -> impl Iterator<Item = Peg> {
        let spare = self.without(step.from).without(step.to);
        ones(spare.0.into()).map(|index| Peg::ALL[index])
    }

    /// The leftmost peg that `step` does not touch, of three or more.
    pub(crate) fn spare(self, step: Move) -> Peg {
        self.spares(step).next().expect("a move touches only two pegs")
    }
}

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
