use core::fmt::{self, Write};
use core::str::FromStr;

/// The fewest digits in a code.
pub const MIN_LENGTH: usize = 3;
/// The most digits in a code.
pub const MAX_LENGTH: usize = 5;

/// A row of three to five digits: a secret or a guess. [`Rules`](crate::Rules) say which rows a game allows.
///
/// It is written as its digits. Spaces and commas between them are ignored.
///
/// ```
/// use baseball::Code;
///
/// let code: Code = "0 4 2".parse()?;
/// assert_eq!(code.digits(), [0, 4, 2]);
/// assert_eq!(code.to_string(), "042");
/// # Ok::<(), baseball::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    length: u8,
    /// Zero past `length`.
    digits: [u8; MAX_LENGTH],
}

/// Text that is not a [`Code`], an [`Answer`](crate::Answer) or a [`Clue`](crate::Clue).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    /// A code holds something other than a digit.
    #[error("{0:?} is not a digit")]
    NotADigit(char),
    /// A code has this many digits, too few or too many for any game.
    #[error("a number has {MIN_LENGTH} to {MAX_LENGTH} digits, not {0}")]
    Length(usize),
    /// An answer cannot be read.
    #[error("an answer is at most {MAX_LENGTH} strikes and balls, such as 1S2B, or \"out\"")]
    Answer,
    /// A clue has no `=`.
    #[error("a clue is a guess and its answer, such as 123=1S2B")]
    Clue,
}

impl Code {
    /// The code with these digits; `None` unless there are three to five, each from 0 to 9.
    pub fn new(digits: &[u8]) -> Option<Self> {
        let fits = (MIN_LENGTH..=MAX_LENGTH).contains(&digits.len());
        (fits && digits.iter().all(|&digit| digit < 10))
            .then(|| Self::from_fn(digits.len(), |place| digits[place]))
    }

    /// Asks `digit` for each place, from the left.
    #[inline]
    pub(crate) fn from_fn(length: usize, mut digit: impl FnMut(usize) -> u8) -> Self {
        let digits = core::array::from_fn(|place| if place < length { digit(place) } else { 0 });
        Self { length: length as u8, digits }
    }

    /// Reads `text`, and leaves the wording of its two faults to the caller.
    pub(crate) fn read<E>(
        text: &str,
        not_a_digit: impl Fn(char) -> E,
        wrong_length: impl Fn(usize) -> E,
    ) -> Result<Self, E> {
        let mut digits = [0; MAX_LENGTH];
        let mut length = 0;
        for character in text.chars().filter(|&c| !c.is_whitespace() && c != ',') {
            let digit = character.to_digit(10).ok_or_else(|| not_a_digit(character))?;
            if let Some(place) = digits.get_mut(length) {
                *place = digit as u8;
            }
            length += 1;
        }
        digits.get(..length).and_then(Self::new).ok_or_else(|| wrong_length(length))
    }

    /// The digits, from the left.
    #[inline]
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.length()]
    }

    /// How many digits there are.
    #[inline]
    pub fn length(&self) -> usize {
        usize::from(self.length).min(MAX_LENGTH)
    }

    /// The digits read as a decimal number.
    #[inline]
    pub(crate) fn value(&self) -> usize {
        self.digits().iter().fold(0, |value, &digit| value * 10 + usize::from(digit))
    }

    /// The same digits in ascending order.
    pub(crate) fn sorted(mut self) -> Self {
        self.digits[..usize::from(self.length)].sort_unstable();
        self
    }
}

impl FromStr for Code {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text, ParseError::NotADigit, ParseError::Length)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits().iter().try_for_each(|&digit| f.write_char(char::from(b'0' + digit)))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
