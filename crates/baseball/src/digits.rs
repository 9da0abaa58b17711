use core::fmt;
use core::str::FromStr;

use crate::RulesError;

/// The run of digits that a game uses, written `1-9`.
///
/// ```
/// use baseball::Digits;
///
/// assert_eq!("0-9".parse(), Ok(Digits::ZERO_TO_NINE));
/// assert_eq!(Digits::new(1, 6)?.count(), 6);
/// # Ok::<(), baseball::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digits {
    lowest: u8,
    highest: u8,
}

impl Digits {
    /// The digits of the usual game.
    pub const ONE_TO_NINE: Self = Self { lowest: 1, highest: 9 };
    /// All ten digits.
    pub const ZERO_TO_NINE: Self = Self { lowest: 0, highest: 9 };

    /// The digits from `lowest` to `highest`: at least two of them.
    pub const fn new(lowest: u8, highest: u8) -> Result<Self, RulesError> {
        if lowest < highest && highest <= 9 {
            Ok(Self { lowest, highest })
        } else {
            Err(RulesError::Digits)
        }
    }

    /// The lowest digit.
    pub const fn lowest(self) -> u8 {
        self.lowest
    }

    /// The highest digit.
    pub const fn highest(self) -> u8 {
        self.highest
    }

    /// How many digits there are.
    pub const fn count(self) -> usize {
        (self.highest - self.lowest + 1) as usize
    }

    /// Whether `digit` is one of them.
    #[inline]
    pub const fn contains(self, digit: u8) -> bool {
        self.lowest <= digit && digit <= self.highest
    }
}

impl FromStr for Digits {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (lowest, highest) = text.split_once(['-', '–', '~']).ok_or(RulesError::Digits)?;
        let digit = |text: &str| text.trim().parse().map_err(|_| RulesError::Digits);
        Self::new(digit(lowest)?, digit(highest)?)
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.lowest, self.highest)
    }
}
