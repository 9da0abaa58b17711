/// A league's handicap rule: a percentage of the gap between a bowler's average and a basis.
///
/// ```
/// use bowling_score::Handicap;
///
/// let league = Handicap::new(80, 220)?;
/// assert_eq!((league.for_average(170), league.for_average(230)), (40, 0));
/// # Ok::<(), bowling_score::HandicapError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handicap {
    percent: u8,
    basis: u16,
}

/// Why a [`Handicap`] is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HandicapError {
    /// The percentage is above 100.
    #[error("a handicap's percentage is at most 100, not {0}")]
    Percent(u8),
    /// The basis is above [`Handicap::MAX`].
    #[error("a handicap's basis is at most {max}, not {0}", max = Handicap::MAX)]
    Basis(u16),
}

impl Handicap {
    /// The highest basis, and so the highest handicap: the best score under any rules.
    pub const MAX: u16 = crate::Rules::FivePin.perfect_score();

    /// The rule "`percent` per cent of `basis`".
    pub const fn new(percent: u8, basis: u16) -> Result<Self, HandicapError> {
        if percent > 100 {
            Err(HandicapError::Percent(percent))
        } else if basis > Self::MAX {
            Err(HandicapError::Basis(basis))
        } else {
            Ok(Self { percent, basis })
        }
    }

    /// The pins added to each game of a bowler with this average. The fraction is dropped.
    pub const fn for_average(self, average: u16) -> u16 {
        self.basis.saturating_sub(average) * self.percent as u16 / 100
    }
}
