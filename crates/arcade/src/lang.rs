//! Korean and English. Every text is written in both at once, so a missing translation does not compile.

/// The language of the console.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    /// Korean
    Ko,
    /// English
    En,
}

impl Lang {
    /// Korean in a Korean locale, English in any other.
    pub fn from_locale() -> Self {
        if sys_locale::get_locale().is_some_and(|locale| locale.starts_with("ko")) {
            Self::Ko
        } else {
            Self::En
        }
    }
}

/// A fixed text in both languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    pub ko: &'static str,
    pub en: &'static str,
}

impl Text {
    pub const fn get(self, lang: Lang) -> &'static str {
        match lang {
            Lang::Ko => self.ko,
            Lang::En => self.en,
        }
    }
}

/// A value from a game, such as an error or an event, that the console can put into words.
pub trait Words {
    fn words(&self, lang: Lang) -> String;
}

/// `format!` in both languages: `tr!(lang, ko: "{pins}핀", en: "{pins} pins")`.
///
/// Arguments after the two texts go to both, so each text must use them all.
macro_rules! tr {
    ($lang:expr, ko: $ko:literal, en: $en:literal $(, $($argument:tt)*)?) => {
        match $lang {
            $crate::lang::Lang::Ko => format!($ko $(, $($argument)*)?),
            $crate::lang::Lang::En => format!($en $(, $($argument)*)?),
        }
    };
}
pub(crate) use tr;
