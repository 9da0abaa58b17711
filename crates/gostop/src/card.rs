use core::fmt;
use core::str::FromStr;

use crate::keyword::keywords;
use crate::parse::excerpt;
use crate::{Cards, Month, ParseError};

/// One of the 48 flower cards (hwatu), or a bonus card.
///
/// Its code is the month and a letter: `G` gwang, `A` animal, `R` ribbon, `P` and `p` the two plain pi, `D` double
/// pi. The bonus cards are `B2`, `b2` and `B3`.
///
/// ```
/// use gostop::{Card, Kind};
///
/// let moon: Card = "8G".parse()?;
/// assert_eq!(moon.kind(), Kind::Gwang);
/// assert_eq!((moon.name(), moon.name_ko()), ("pampas gwang", "공산 광"));
/// assert_eq!("August G".parse(), Ok(moon));
/// # Ok::<(), gostop::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

keywords! {
    /// The row in which a captured card is laid.
    Kind {
        /// A bright (광).
        Gwang = "gwang",
        /// An animal (열끗). The September cup is one, though it may count as two pi.
        Animal = "animal",
        /// A ribbon (띠).
        Ribbon = "ribbon",
        /// Junk (피): plain, double or bonus.
        Pi = "pi",
    }
}

/// Code, English name and Korean name. A card's place here is its bit in [`Cards`]: four bits to a month.
const DECK: [[&str; 3]; Card::COUNT] = [
    ["1G", "pine gwang", "송학 광"],
    ["1R", "pine red ribbon", "송학 홍단"],
    ["1P", "pine pi", "송학 피"],
    ["1p", "pine pi", "송학 피"],
    ["2A", "plum godori bird", "매조 고도리"],
    ["2R", "plum red ribbon", "매조 홍단"],
    ["2P", "plum pi", "매조 피"],
    ["2p", "plum pi", "매조 피"],
    ["3G", "cherry gwang", "벚꽃 광"],
    ["3R", "cherry red ribbon", "벚꽃 홍단"],
    ["3P", "cherry pi", "벚꽃 피"],
    ["3p", "cherry pi", "벚꽃 피"],
    ["4A", "wisteria godori bird", "흑싸리 고도리"],
    ["4R", "wisteria grass ribbon", "흑싸리 초단"],
    ["4P", "wisteria pi", "흑싸리 피"],
    ["4p", "wisteria pi", "흑싸리 피"],
    ["5A", "iris animal", "난초 열끗"],
    ["5R", "iris grass ribbon", "난초 초단"],
    ["5P", "iris pi", "난초 피"],
    ["5p", "iris pi", "난초 피"],
    ["6A", "peony animal", "모란 열끗"],
    ["6R", "peony blue ribbon", "모란 청단"],
    ["6P", "peony pi", "모란 피"],
    ["6p", "peony pi", "모란 피"],
    ["7A", "bush clover animal", "홍싸리 열끗"],
    ["7R", "bush clover grass ribbon", "홍싸리 초단"],
    ["7P", "bush clover pi", "홍싸리 피"],
    ["7p", "bush clover pi", "홍싸리 피"],
    ["8G", "pampas gwang", "공산 광"],
    ["8A", "pampas godori bird", "공산 고도리"],
    ["8P", "pampas pi", "공산 피"],
    ["8p", "pampas pi", "공산 피"],
    ["9A", "chrysanthemum cup", "국화 국진"],
    ["9R", "chrysanthemum blue ribbon", "국화 청단"],
    ["9P", "chrysanthemum pi", "국화 피"],
    ["9p", "chrysanthemum pi", "국화 피"],
    ["10A", "maple animal", "단풍 열끗"],
    ["10R", "maple blue ribbon", "단풍 청단"],
    ["10P", "maple pi", "단풍 피"],
    ["10p", "maple pi", "단풍 피"],
    ["11G", "paulownia gwang", "오동 광"],
    ["11D", "paulownia double pi", "오동 쌍피"],
    ["11P", "paulownia pi", "오동 피"],
    ["11p", "paulownia pi", "오동 피"],
    ["12G", "rain gwang", "비 광"],
    ["12A", "rain animal", "비 열끗"],
    ["12R", "rain ribbon", "비 띠"],
    ["12D", "rain double pi", "비 쌍피"],
    ["B2", "bonus double pi", "보너스 쌍피"],
    ["b2", "bonus double pi", "보너스 쌍피"],
    ["B3", "bonus triple pi", "보너스 쓰리피"],
];

impl Card {
    pub(crate) const COUNT: usize = 51;

    /// The September cup (국진), which is one animal or two pi.
    pub const CUP: Self = Self::coded("9A");
    /// The rain gwang (비광), which makes a trio of gwang worth 2 instead of 3.
    pub const RAIN_GWANG: Self = Self::coded("12G");

    /// The card's month; a bonus card has none.
    #[inline]
    pub const fn month(self) -> Option<Month> {
        Month::new(self.0 / 4 + 1)
    }

    /// Whether this is `B2`, `b2` or `B3`.
    #[inline]
    pub const fn is_bonus(self) -> bool {
        self.0 >= 48
    }

    /// The row in which the card is laid.
    pub const fn kind(self) -> Kind {
        let code = self.code().as_bytes();
        match code[code.len() - 1] {
            b'G' => Kind::Gwang,
            b'A' => Kind::Animal,
            b'R' => Kind::Ribbon,
            _ => Kind::Pi,
        }
    }

    /// How many pi the card is worth: 0 for the other kinds, the cup among them.
    pub const fn pi_value(self) -> u8 {
        let code = self.code().as_bytes();
        match code[code.len() - 1] {
            b'P' | b'p' => 1,
            b'D' | b'2' => 2,
            b'3' => 3,
            _ => 0,
        }
    }

    /// The card in notation: `8G`.
    pub const fn code(self) -> &'static str {
        DECK[self.index()][0]
    }

    /// The card's name in English: `pampas gwang`.
    pub const fn name(self) -> &'static str {
        DECK[self.index()][1]
    }

    /// The card's name in Korean: `공산 광`.
    pub const fn name_ko(self) -> &'static str {
        DECK[self.index()][2]
    }

    /// The cards that this one matches, itself included; for a bonus card, the bonus cards.
    #[inline]
    pub(crate) const fn suit(self) -> Cards {
        Cards::from_bits(0xf << self.suit_shift())
    }

    /// Where the four bits of the card's month begin.
    #[inline]
    pub(crate) const fn suit_shift(self) -> u32 {
        self.0 as u32 & 60
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// For constants: a wrong code stops the build.
    pub(crate) const fn coded(code: &str) -> Self {
        let mut index = 0;
        loop {
            if let ([a, b], [c, d]) | ([b'1', a, b], [b'1', c, d]) =
                (code.as_bytes(), DECK[index][0].as_bytes())
                && *a == *c
                && *b == *d
            {
                return Self::from_index(index);
            }
            index += 1;
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// Letter case matters only where it tells two cards apart, and the month may be given by name.
impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        let by_month = || {
            let (month, letter) = text.split_at_checked(text.len().checked_sub(1)?)?;
            let mut cards = month.parse::<Month>().ok()?.cards().iter();
            let exact = cards.clone().find(|card| card.code().ends_with(letter));
            exact.or_else(|| cards.find(|card| card.code().ends_with(&letter.to_uppercase())))
        };
        match text {
            "B2" | "b2" | "B3" => Ok(Self::coded(text)),
            "b3" => Ok(Self::coded("B3")),
            _ => by_month().ok_or_else(|| ParseError::Card(excerpt(text))),
        }
    }
}

#[cfg(feature = "serde")]
game_core::serde_as_text!(Card);
