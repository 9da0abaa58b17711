/// Declares an enum whose notation is one word for each value.
macro_rules! keywords {
    (
        $(#[$meta:meta])*
        $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $name {
            /// Every value.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];
            const WORDS: &'static [&'static str] = &[$($word),+];

            /// The value's word in notation.
            pub const fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.word())
            }
        }

        impl core::str::FromStr for $name {
            type Err = $crate::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|value| $crate::keyword::spells(text, value.word()));
                found.copied().ok_or_else(|| $crate::ParseError::Word {
                    found: $crate::parse::excerpt(text),
                    allowed: Self::WORDS,
                })
            }
        }

        #[cfg(feature = "serde")]
        game_core::serde_as_text!($name);
    };
}

pub(crate) use keywords;

/// Whether `text` is `word`, whatever its letter case and with `-` or a space for `_`.
pub(crate) fn spells(text: &str, word: &str) -> bool {
    let plain =
        |byte: u8| if matches!(byte, b'-' | b' ') { b'_' } else { byte.to_ascii_lowercase() };
    text.trim().bytes().map(plain).eq(word.bytes().map(plain))
}
