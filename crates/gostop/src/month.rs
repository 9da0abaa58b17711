use core::fmt;
use core::str::FromStr;

use crate::keyword::spells;
use crate::parse::excerpt;
use crate::{Cards, ParseError};

/// One of the twelve suits. Cards match by month alone.
///
/// ```
/// use gostop::Month;
///
/// let month: Month = "August".parse()?;
/// assert_eq!((month.number(), month.name(), month.name_ko()), (8, "pampas", "공산"));
/// assert_eq!("pampas".parse(), Ok(month));
/// assert_eq!("8".parse(), Ok(month));
/// # Ok::<(), gostop::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "u8", into = "u8"))]
pub struct Month(u8);

/// The calendar month, the plant, and the plant in Korean.
const NAMES: [[&str; 3]; 12] = [
    ["January", "pine", "송학"],
    ["February", "plum", "매조"],
    ["March", "cherry", "벚꽃"],
    ["April", "wisteria", "흑싸리"],
    ["May", "iris", "난초"],
    ["June", "peony", "모란"],
    ["July", "bush clover", "홍싸리"],
    ["August", "pampas", "공산"],
    ["September", "chrysanthemum", "국화"],
    ["October", "maple", "단풍"],
    ["November", "paulownia", "오동"],
    ["December", "rain", "비"],
];

impl Month {
    /// The month with this number, from 1 to 12. As in Korean decks, 11 is paulownia and 12 is rain.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=12) { Some(Self(number - 1)) } else { None }
    }

    /// January to December.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..12).map(Self)
    }

    /// From 1 to 12.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The month's four cards.
    #[inline]
    pub const fn cards(self) -> Cards {
        Cards::from_bits(0xf << (4 * self.0))
    }

    /// The name in the calendar: `January`.
    pub const fn calendar_name(self) -> &'static str {
        NAMES[self.index()][0]
    }

    /// What the cards show: `pine`.
    pub const fn name(self) -> &'static str {
        NAMES[self.index()][1]
    }

    /// What the cards show: `송학`.
    pub const fn name_ko(self) -> &'static str {
        NAMES[self.index()][2]
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Reads `8`, `8월`, `August`, `Aug`, `pampas` or `공산`, in any letter case.
impl FromStr for Month {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = |month: &Self| {
            NAMES[month.index()].iter().any(|name| spells(text, name))
                || spells(text, &month.calendar_name()[..3])
        };
        match text.trim().trim_end_matches('월').parse() {
            Ok(number) => Self::new(number),
            Err(_) => Self::all().find(named),
        }
        .ok_or_else(|| ParseError::Month(excerpt(text)))
    }
}

impl TryFrom<u8> for Month {
    type Error = ParseError;

    fn try_from(number: u8) -> Result<Self, ParseError> {
        Self::new(number).ok_or_else(|| ParseError::Month(alloc::format!("{number}")))
    }
}

impl From<Month> for u8 {
    fn from(month: Month) -> Self {
        month.number()
    }
}
