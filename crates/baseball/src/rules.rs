use game_core::Chance;

use crate::{ActionError, Code, Digits, MAX_LENGTH, MIN_LENGTH};

/// Which game is played. The default is three different digits from 1 to 9, with no limit on attempts.
///
/// Secrets and guesses obey the same rules.
///
/// ```
/// use baseball::{Digits, Rules};
///
/// assert_eq!(Rules::default().code_count(), 504);
///
/// let bulls_and_cows = Rules::builder().length(4).digits(Digits::ZERO_TO_NINE).build()?;
/// assert_eq!(bulls_and_cows.code_count(), 5040);
///
/// let mastermind = Rules::builder().length(4).digits(Digits::new(1, 6)?).repeats(true).build()?;
/// assert_eq!(mastermind.code_count(), 1296);
/// # Ok::<(), baseball::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "RulesBuilder")
)]
pub struct Rules(RulesBuilder);

/// [`Rules`] that are still being chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[must_use]
pub struct RulesBuilder {
    length: usize,
    digits: Digits,
    leading_zero: bool,
    repeats: bool,
    max_attempts: Option<u32>,
}

/// Why some choices do not make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// This length is out of range.
    #[error("the length is {MIN_LENGTH} to {MAX_LENGTH} digits, not {0}")]
    Length(usize),
    /// The digits are not a run of two or more.
    #[error("the digits are a range from a lower digit to a higher one, such as 1-9 or 0-9")]
    Digits,
    /// Without repeats there are too few digits to fill a code.
    #[error("{digits} does not hold {length} different digits; allow repeats or more digits")]
    TooFewDigits {
        /// The length that was asked for.
        length: usize,
        /// The digits that were asked for.
        digits: Digits,
    },
    /// The limit on attempts is 0.
    #[error("the limit on attempts is at least 1")]
    NoAttempts,
}

impl Default for RulesBuilder {
    fn default() -> Self {
        let digits = Digits::ONE_TO_NINE;
        Self { length: 3, digits, leading_zero: true, repeats: false, max_attempts: None }
    }
}

impl RulesBuilder {
    /// Sets how many digits a code has: 3 (the default), 4 or 5.
    pub const fn length(self, length: usize) -> Self {
        Self { length, ..self }
    }

    /// Sets the digits to draw on. The default is 1 to 9.
    pub const fn digits(self, digits: Digits) -> Self {
        Self { digits, ..self }
    }

    /// Sets whether a code may start with 0, if that is one of the digits. By default it may.
    pub const fn leading_zero(self, leading_zero: bool) -> Self {
        Self { leading_zero, ..self }
    }

    /// Sets whether a digit may stand twice in a code, as in Mastermind. By default it may not.
    pub const fn repeats(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }

    /// Sets after how many wrong guesses the game is lost. By default it never is.
    pub const fn max_attempts(self, max_attempts: Option<u32>) -> Self {
        Self { max_attempts, ..self }
    }

    /// Checks the choices.
    pub fn build(self) -> Result<Rules, RulesError> {
        let Self { length, digits, .. } = self;
        if !(MIN_LENGTH..=MAX_LENGTH).contains(&length) {
            Err(RulesError::Length(length))
        } else if !self.repeats && digits.count() < length {
            Err(RulesError::TooFewDigits { length, digits })
        } else if self.max_attempts == Some(0) {
            Err(RulesError::NoAttempts)
        } else {
            Ok(Rules(self))
        }
    }
}

impl TryFrom<RulesBuilder> for Rules {
    type Error = RulesError;

    fn try_from(builder: RulesBuilder) -> Result<Self, RulesError> {
        builder.build()
    }
}

impl Rules {
    /// Starts from the default rules.
    pub fn builder() -> RulesBuilder {
        RulesBuilder::default()
    }

    /// Starts from these rules.
    pub const fn to_builder(self) -> RulesBuilder {
        self.0
    }

    /// How many digits a code has.
    pub const fn length(&self) -> usize {
        self.0.length
    }

    /// The digits that a code draws on.
    pub const fn digits(&self) -> Digits {
        self.0.digits
    }

    /// Whether 0 is one of the digits and yet may not come first.
    pub const fn bans_leading_zero(&self) -> bool {
        !self.0.leading_zero && self.0.digits.contains(0)
    }

    /// Whether a digit may stand twice in a code.
    pub const fn repeats(&self) -> bool {
        self.0.repeats
    }

    /// After how many wrong guesses the game is lost.
    pub const fn max_attempts(&self) -> Option<u32> {
        self.0.max_attempts
    }

    /// How many codes these rules allow.
    pub fn code_count(&self) -> u32 {
        (0..self.length()).map(|place| self.choices(place)).product()
    }

    /// Every code that these rules allow, in ascending order.
    pub fn codes(&self) -> impl ExactSizeIterator<Item = Code> + Clone + use<> {
        let rules = *self;
        (0..self.code_count()).map(move |rank| rules.code(rank))
    }

    /// One of the codes, each equally likely.
    pub fn random_code(&self, chance: &mut impl Chance) -> Code {
        self.code(chance.below(self.code_count()))
    }

    /// Says why these rules do not allow `code`, if they do not.
    #[inline]
    pub fn check(&self, code: Code) -> Result<(), ActionError> {
        if code.length() != self.length() {
            return Err(ActionError::WrongLength { found: code.length(), expected: self.length() });
        }
        let mut seen = 0u16;
        for &digit in code.digits() {
            if !self.digits().contains(digit) {
                return Err(ActionError::OutOfRange { digit, digits: self.digits() });
            }
            if seen & (1 << digit) != 0 && !self.repeats() {
                return Err(ActionError::Repeated(digit));
            }
            seen |= 1 << digit;
        }
        if self.bans_leading_zero() && code.digits()[0] == 0 {
            return Err(ActionError::LeadingZero);
        }
        Ok(())
    }

    /// Reads a code and checks it.
    ///
    /// ```
    /// use baseball::{ActionError, Rules};
    ///
    /// assert_eq!(Rules::default().parse("121"), Err(ActionError::Repeated(1)));
    /// assert_eq!(Rules::default().parse("12x"), Err(ActionError::NotADigit('x')));
    /// ```
    pub fn parse(&self, text: &str) -> Result<Code, ActionError> {
        let code = Code::read(text, ActionError::NotADigit, |found| ActionError::WrongLength {
            found,
            expected: self.length(),
        })?;
        self.check(code).map(|()| code)
    }

    /// How many digits can stand in `place` once the places before it are filled.
    #[inline]
    fn choices(&self, place: usize) -> u32 {
        let barred = match place {
            0 => usize::from(self.bans_leading_zero()),
            _ if self.repeats() => 0,
            _ => place,
        };
        (self.digits().count() - barred) as u32
    }

    /// The code that `rank` others come before. Seeds name their secrets through this order, so it must not change.
    #[inline]
    pub(crate) fn code(&self, mut rank: u32) -> Code {
        let mut picks = [0; MAX_LENGTH];
        for place in (0..self.length()).rev() {
            picks[place] = rank % self.choices(place);
            rank /= self.choices(place);
        }
        picks[0] += u32::from(self.bans_leading_zero());
        // The digits still free, four bits each, lowest first.
        let mut free = 0x98_7654_3210_u64 >> (4 * self.digits().lowest());
        Code::from_fn(self.length(), |place| {
            let shift = 4 * picks[place];
            let digit = (free >> shift) & 0xf;
            if !self.repeats() {
                let below = (1 << shift) - 1;
                free = (free & below) | ((free >> 4) & !below);
            }
            digit as u8
        })
    }
}
