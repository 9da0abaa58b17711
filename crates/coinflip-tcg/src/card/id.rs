use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use crate::ParseError;

/// One printing of a card: a set code and a number, such as `A1-094` or `P-A-005`.
///
/// A card's first printing is its identity in decks, actions and events. Ids sort as their text does.
///
/// ```
/// use coinflip_tcg::CardId;
///
/// let id: CardId = "a1A-18".parse()?;
/// assert_eq!(id.to_string(), "A1a-018");
/// assert_eq!((id.set().as_str(), id.number()), ("A1a", 18));
/// # Ok::<(), coinflip_tcg::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardId(u32);

/// The digits of a set code; the first pads short codes.
const ALPHABET: &[u8; 38] = b" -0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BASE: u32 = ALPHABET.len() as u32;
const CODE_LENGTH: u32 = 4;
const NUMBERS: u32 = 1000;

impl CardId {
    /// The id of no card.
    pub(crate) const BLANK: Self = Self(0);

    #[inline]
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    /// The id with this set code, in any letter case, and number.
    pub fn new(set: &str, number: u16) -> Result<Self, ParseError> {
        let well_formed = set.len() <= CODE_LENGTH as usize
            && set.starts_with(|c: char| c.is_ascii_alphabetic())
            && set.ends_with(|c: char| c.is_ascii_alphanumeric())
            && (1..NUMBERS).contains(&number.into());
        let code = set.bytes().try_fold(0, |code: u32, byte| {
            let digit = ALPHABET[1..].iter().position(|&c| c == byte.to_ascii_uppercase())?;
            code.checked_mul(BASE)?.checked_add(digit as u32 + 1)
        });
        let code = code.filter(|_| well_formed).ok_or(ParseError::CardId)?;
        Ok(Self(code * BASE.pow(CODE_LENGTH - set.len() as u32) * NUMBERS + u32::from(number)))
    }

    /// The set code. A letter that follows a digit is lower case, as in `A1a`.
    pub fn set(self) -> String {
        let mut set = String::new();
        for place in (0..CODE_LENGTH).rev() {
            let c = char::from(ALPHABET[(self.0 / NUMBERS / BASE.pow(place) % BASE) as usize]);
            let follows_digit = set.ends_with(|c: char| c.is_ascii_digit());
            set.extend((c != ' ').then(|| if follows_digit { c.to_ascii_lowercase() } else { c }));
        }
        set
    }

    /// The number within the set.
    pub const fn number(self) -> u16 {
        (self.0 % NUMBERS) as u16
    }
}

impl fmt::Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{}-{:03}", self.set(), self.number()))
    }
}

impl fmt::Debug for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for CardId {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (set, number) = text.trim().rsplit_once('-').ok_or(ParseError::CardId)?;
        Self::new(set, number.parse().map_err(|_| ParseError::CardId)?)
    }
}

game_core::serde_as_text!(CardId);
