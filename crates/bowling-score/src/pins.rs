use core::fmt;
use core::ops::{BitAnd, BitOr, Sub};
use core::str::FromStr;

use crate::Rules;
use crate::lexer::plain;

/// A set of pins, by number.
///
/// ```text
/// 7  8  9  10       1           5
///  4  5   6            2     4
///    2  3                 3
///     1                five-pin
/// ```
///
/// ```
/// use bowling_score::Pins;
///
/// let leave: Pins = "7-10".parse()?;
/// assert!(leave.is_split());
/// assert_eq!(leave, Pins::new([10, 7])?);
/// # Ok::<(), bowling_score::ParsePinsError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Pins(u16);

/// The pins that hold a leave together: diagonal neighbours, then pins one directly behind the other.
#[rustfmt::skip]
const NEIGHBOURS: [(u8, u8); 15] = [
    (1, 2), (1, 3), (2, 4), (2, 5), (3, 5), (3, 6), (4, 7), (4, 8), (5, 8), (5, 9), (6, 9), (6, 10),
    (1, 5), (2, 8), (3, 9),
];

const FIVE_PIN_VALUES: [u8; 5] = [2, 3, 5, 3, 2];

impl Pins {
    /// No pins.
    pub const NONE: Self = Self(0);

    /// The pins with these numbers, each from 1 to 10 and named once.
    pub fn new(numbers: impl IntoIterator<Item = u8>) -> Result<Self, ParsePinsError> {
        numbers.into_iter().try_fold(Self::NONE, Self::with)
    }

    /// Every pin of a rack.
    pub const fn all(rules: Rules) -> Self {
        Self((1 << rules.pins()) - 1)
    }

    /// Whether the pin with this number is in the set.
    pub const fn contains(self, number: u8) -> bool {
        matches!(number, 1..=10) && self.0 & Self::only(number).0 != 0
    }

    /// How many pins the set has.
    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether the set has no pins.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The pins' numbers, from the lowest.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        (1..=10).filter(move |&number| self.contains(number))
    }

    /// Every subset, from the empty one.
    pub fn subsets(self) -> impl Iterator<Item = Self> + Clone {
        (0..=self.0).filter(move |bits| bits & !self.0 == 0).map(Self)
    }

    /// What the pins score. Pins that the rules' rack does not have score nothing.
    pub fn value(self, rules: Rules) -> u8 {
        if !rules.weighs_pins() {
            return self.len();
        }
        self.iter().filter_map(|number| FIVE_PIN_VALUES.get(usize::from(number) - 1)).sum()
    }

    /// Whether these pins, left by a first ball at ten, are a split: the head pin is down and they do not form one
    /// group. Diagonal neighbours join a group, and so do pins one directly behind the other.
    pub fn is_split(self) -> bool {
        let Some(first) = self.iter().next().filter(|&first| first != 1) else { return false };
        let mut group = Self::only(first);
        loop {
            let pairs = NEIGHBOURS.iter().map(|&(a, b)| Self::only(a) | Self::only(b));
            let touching = pairs.filter(|&pair| !(pair & group).is_empty());
            let grown = touching.fold(group, BitOr::bitor) & self;
            if grown == group {
                return group != self;
            }
            group = grown;
        }
    }

    pub(crate) const fn has_head_pin(self, rules: Rules) -> bool {
        self.contains(if rules.weighs_pins() { 3 } else { 1 })
    }

    const fn only(number: u8) -> Self {
        Self(1 << (number - 1))
    }

    fn with(self, number: u8) -> Result<Self, ParsePinsError> {
        match number {
            1..=10 if self.contains(number) => Err(ParsePinsError::Repeated(number)),
            1..=10 => Ok(self | Self::only(number)),
            _ => Err(ParsePinsError::NotAPin),
        }
    }
}

impl BitOr for Pins {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Pins {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Pins {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Display for Pins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, number) in self.iter().enumerate() {
            write!(f, "{}{number}", if index == 0 { "" } else { "-" })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Pins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// Why numbers or text are not a set of [`Pins`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePinsError {
    /// Something other than a number from 1 to 10.
    #[error("pins are numbers from 1 to 10, as in 4-7-10")]
    NotAPin,
    /// A pin is named twice.
    #[error("pin {0} is named twice")]
    Repeated(u8),
}

/// Reads numbers with dashes, commas or spaces between them.
impl FromStr for Pins {
    type Err = ParsePinsError;

    fn from_str(text: &str) -> Result<Self, ParsePinsError> {
        let words = text.split(|c| matches!(plain(c), '-' | ',' | ' '));
        words.filter(|word| !word.is_empty()).try_fold(Self::NONE, |pins, word| {
            let append =
                |number: u8, c| number.checked_mul(10)?.checked_add(plain(c).to_digit(10)? as u8);
            pins.with(word.chars().try_fold(0, append).ok_or(ParsePinsError::NotAPin)?)
        })
    }
}
