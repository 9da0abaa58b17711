use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;
use core::ops::Deref;

use serde::{Deserialize, Serialize};

/// The name of a card, an attack or an Ability: one line of printable text that compares quickly.
///
/// ```
/// use coinflip_tcg::Name;
///
/// assert!(Name::try_from(String::from("Poké Ball")).is_ok());
/// assert!(Name::try_from(String::from("Poké\u{202e}Ball")).is_err());
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name {
    // First, so that unequal names differ in the first word compared.
    hash: u32,
    text: Box<str>,
}

/// Text that cannot be a [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name is 1 to {} printable characters with no space at either end", Name::MAX_LEN)]
pub struct NameError;

impl Name {
    /// The most characters that a name may have.
    pub const MAX_LEN: usize = 60;

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.text
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        if !(1..=Self::MAX_LEN).contains(&text.chars().count())
            || text.trim() != text
            || text.contains(game_core::is_unprintable)
        {
            return Err(NameError);
        }
        let hash = text.bytes().fold(0, |hash: u32, byte| hash.wrapping_mul(31) ^ u32::from(byte));
        Ok(Self { hash, text: text.into() })
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.text.into()
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.text, f)
    }
}
