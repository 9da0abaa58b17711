use alloc::string::{String, ToString};
use core::fmt;
use core::str::FromStr;

/// How well a built-in bot plays. Written `random`, `novice`, `normal`, `expert`, or `expert:10` for ten times the
/// usual budget.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// Any legal action.
    Random,
    /// Rules of thumb.
    Novice,
    /// A short search.
    #[default]
    Normal,
    /// A long search.
    Expert(Budget),
}

impl Level {
    /// The four levels, weakest first.
    pub const ALL: [Self; 4] =
        [Self::Random, Self::Novice, Self::Normal, Self::Expert(Budget::USUAL)];
}

/// How much a search may do, as a multiple of its usual work. It counts work and not time, so results repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Budget {
    percent: u32,
}

impl Budget {
    /// The usual amount.
    pub const USUAL: Self = Self { percent: 100 };

    /// `multiple` times the usual amount; `None` outside 0.01 to 1,000.
    pub fn times(multiple: f64) -> Option<Self> {
        (0.01..=1000.0)
            .contains(&multiple)
            .then(|| Self { percent: libm::round(multiple * 100.0) as u32 })
    }

    /// This budget's share of `usual` units of work: at least one.
    pub fn scale(self, usual: u32) -> u32 {
        (u64::from(usual) * u64::from(self.percent) / 100).clamp(1, u32::MAX.into()) as u32
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::USUAL
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Random => f.write_str("random"),
            Self::Novice => f.write_str("novice"),
            Self::Normal => f.write_str("normal"),
            Self::Expert(Budget::USUAL) => f.write_str("expert"),
            Self::Expert(budget) => write!(f, "expert:{}", f64::from(budget.percent) / 100.0),
        }
    }
}

/// Text that is not a [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is no bot: use random, novice, normal, expert, or expert:N for 0.01 to 1000 times the budget"
)]
pub struct ParseLevelError(pub String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.trim().to_ascii_lowercase();
        let level = match name.strip_prefix("expert:") {
            Some(multiple) => multiple.parse().ok().and_then(Budget::times).map(Self::Expert),
            None => Self::ALL.into_iter().find(|level| level.to_string() == name),
        };
        level.ok_or_else(|| ParseLevelError(text.into()))
    }
}

#[cfg(feature = "serde")]
game_core::serde_as_text!(Level);
