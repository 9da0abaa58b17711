use core::fmt;
use core::str::FromStr;

use crate::machine::Machine;
use crate::{BallError, Game};

/// A scoring system.
///
/// ```
/// use bowling_score::Rules;
///
/// let rules: Rules = "five-pin".parse()?;
/// assert_eq!((rules.full_rack(), rules.balls_per_frame(), rules.perfect_score()), (15, 3, 450));
/// # Ok::<(), bowling_score::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    /// Ten pins and two balls a frame. A strike adds the next two balls, and a spare the next one.
    #[default]
    Traditional,
    /// A strike is 30, and a spare 10 plus its own first ball. The tenth frame has no extra ball.
    CurrentFrame,
    /// Traditional, but nine pins with a rack's first ball count as a strike.
    NoTap,
    /// Three balls a frame. Clearing the rack with the third earns no bonus.
    Candlepin,
    /// Scored as candlepin is.
    Duckpin,
    /// Three balls a frame at five pins worth 2, 3, 5, 3 and 2.
    FivePin,
}

impl Rules {
    /// Every scoring system.
    pub const ALL: [Self; 6] = [
        Self::Traditional,
        Self::CurrentFrame,
        Self::NoTap,
        Self::Candlepin,
        Self::Duckpin,
        Self::FivePin,
    ];

    /// The name that `Display` writes and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Traditional => "traditional",
            Self::CurrentFrame => "current-frame",
            Self::NoTap => "no-tap",
            Self::Candlepin => "candlepin",
            Self::Duckpin => "duckpin",
            Self::FivePin => "five-pin",
        }
    }

    /// How many pins a rack has.
    pub const fn pins(self) -> u8 {
        if self.weighs_pins() { 5 } else { 10 }
    }

    /// What a full rack is worth.
    pub const fn full_rack(self) -> u8 {
        if self.weighs_pins() { 15 } else { 10 }
    }

    /// How many balls a bowler gets to clear a rack.
    pub const fn balls_per_frame(self) -> u8 {
        match self {
            Self::Traditional | Self::CurrentFrame | Self::NoTap => 2,
            Self::Candlepin | Self::Duckpin | Self::FivePin => 3,
        }
    }

    /// How many balls the tenth frame can hold.
    pub const fn balls_in_last_frame(self) -> u8 {
        if self.bonus_waits() { 3 } else { self.balls_per_frame() }
    }

    /// The score of a game of nothing but strikes.
    pub const fn perfect_score(self) -> u16 {
        30 * self.full_rack() as u16
    }

    /// Checks pin counts and gives their final score, or `None` if the game is unfinished. It keeps no sheet, which
    /// makes it the quickest way to a total.
    ///
    /// ```
    /// use bowling_score::Rules;
    ///
    /// assert_eq!(Rules::Traditional.total(&[5; 21]), Ok(Some(150)));
    /// assert_eq!(Rules::Traditional.total(&[5; 20]), Ok(None));
    /// assert!(Rules::Traditional.total(&[5, 6]).is_err());
    /// ```
    #[inline]
    pub fn total(self, counts: &[u8]) -> Result<Option<u16>, BallError> {
        match Machine::of(self).run(counts) {
            Some((position, score)) => Ok(position.is_over().then_some(score)),
            // A game can say where and why.
            None => Game::from_balls(self, counts).map(|game| game.total()),
        }
    }

    /// Whether pins differ in value.
    pub(crate) const fn weighs_pins(self) -> bool {
        matches!(self, Self::FivePin)
    }

    /// Whether a bonus comes from the balls that follow, rather than from the frame itself.
    pub(crate) const fn bonus_waits(self) -> bool {
        !matches!(self, Self::CurrentFrame)
    }

    /// The least that a rack's first ball must knock down to count as a strike.
    pub(crate) const fn least_strike(self) -> u8 {
        if matches!(self, Self::NoTap) { 9 } else { self.full_rack() }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rules are traditional, current-frame, no-tap, candlepin, duckpin or five-pin")]
pub struct RulesError;

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let named = |rules: &Self| rules.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(RulesError)
    }
}
