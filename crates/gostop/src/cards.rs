use core::fmt;
use core::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};
use core::str::FromStr;

use crate::{Card, Chance, Kind, ParseError};

/// A set of cards, such as a hand or a captured pile. It is one machine word.
///
/// ```
/// use gostop::Cards;
///
/// let pile: Cards = "8A 2A 1G".parse()?;
/// assert_eq!(pile.to_string(), "1G 2A 8A");
/// assert_eq!((Cards::GODORI - pile).to_string(), "4A");
/// # Ok::<(), gostop::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards(u64);

/// The lowest of each month's four bits.
const MONTH_BITS: u64 = 0x1111_1111_1111;
const BYTE_BITS: u64 = 0x0101_0101_0101_0101;

/// For each byte, the places of its set bits.
static BIT_PLACES: [[u8; 8]; 256] = {
    let mut places = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut rest, mut rank) = (byte, 0);
        while rest != 0 {
            places[byte][rank] = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            rank += 1;
        }
        byte += 1;
    }
    places
};

impl Cards {
    /// No cards.
    pub const NONE: Self = Self(0);
    /// The 48 cards that have a month.
    pub const PLAIN_DECK: Self = Self((1 << 48) - 1);
    /// The three bonus cards.
    pub const BONUS: Self = Self::coded(&["B2", "b2", "B3"]);
    /// All 51 cards.
    pub const ALL: Self = Self(Self::PLAIN_DECK.0 | Self::BONUS.0);
    /// The five gwang.
    pub const GWANG: Self = Self::of_kind(Kind::Gwang);
    /// The nine animals.
    pub const ANIMALS: Self = Self::of_kind(Kind::Animal);
    /// The ten ribbons.
    pub const RIBBONS: Self = Self::of_kind(Kind::Ribbon);
    /// Every pi card: plain, double and bonus.
    pub const PI: Self = Self::of_kind(Kind::Pi);
    /// The three birds of godori (고도리).
    pub const GODORI: Self = Self::coded(&["2A", "4A", "8A"]);
    /// The red ribbons (홍단).
    pub const RED_RIBBONS: Self = Self::coded(&["1R", "2R", "3R"]);
    /// The grass ribbons (초단).
    pub const GRASS_RIBBONS: Self = Self::coded(&["4R", "5R", "7R"]);
    /// The blue ribbons (청단).
    pub const BLUE_RIBBONS: Self = Self::coded(&["6R", "9R", "10R"]);

    pub(crate) const DOUBLE_PI: Self = Self::coded(&["11D", "12D"]);
    pub(crate) const PLAIN_PI: Self = Self(Self::PI.0 & !Self::DOUBLE_PI.0 & !Self::BONUS.0);
    /// Each `p` card and `b2`: the same to the rules as the card one bit below.
    const SECOND_TWINS: u64 = Self::PLAIN_PI.0 & (MONTH_BITS << 3) | Self::coded(&["b2"]).0;

    /// The set of one card.
    #[inline]
    pub const fn of(card: Card) -> Self {
        Self(1 << card.index())
    }

    /// Every card of a kind.
    pub const fn of_kind(kind: Kind) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < Card::COUNT {
            bits |= ((Card::from_index(index).kind() as u8 == kind as u8) as u64) << index;
            index += 1;
        }
        Self(bits)
    }

    /// How many cards there are.
    #[inline]
    pub const fn len(self) -> usize {
        (self.running_counts() >> 56) as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `card` is in the set.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.index() & 1 != 0
    }

    /// The card of the lowest month.
    #[inline]
    pub const fn first(self) -> Option<Card> {
        if self.is_empty() {
            None
        } else {
            Some(Card::from_index(self.0.trailing_zeros() as usize))
        }
    }

    /// The cards by month, and within a month from gwang to pi. Bonus cards come last.
    #[inline]
    pub const fn iter(self) -> CardsIter {
        CardsIter(self)
    }

    /// One of the cards, each equally likely; `None`, and no draw, if there are none.
    #[inline(always)]
    pub fn pick(self, chance: &mut impl Chance) -> Option<Card> {
        (!self.is_empty()).then(|| self.nth(chance.below(self.len() as u32) as usize))
    }

    /// The card at `rank` in the set's order, found without a loop. `rank` is below [`len`](Self::len).
    #[inline]
    pub(crate) fn nth(self, rank: usize) -> Card {
        const HIGH_BITS: u64 = BYTE_BITS << 7;
        let counts = self.running_counts();
        let past_rank = ((counts | HIGH_BITS) - (rank as u64 + 1) * BYTE_BITS) & HIGH_BITS;
        let shift = past_rank.trailing_zeros() & 56;
        let rank_in_byte = rank.wrapping_sub((counts << 8 >> shift) as usize) & 7;
        let place = BIT_PLACES[(self.0 >> shift) as usize & 0xff][rank_in_byte];
        Card::from_index(shift as usize + usize::from(place))
    }

    /// The set without the second of any two cards that the rules cannot tell apart.
    #[inline]
    pub(crate) const fn without_twins(self) -> Self {
        Self(self.0 & !(self.0 << 1 & Self::SECOND_TWINS))
    }

    /// All four cards of each month of which the set has exactly two.
    #[inline]
    pub(crate) const fn months_with_two(self) -> Self {
        let counts = self.month_counts();
        Self::whole_months(counts >> 1 & !counts)
    }

    /// All four cards of each month of which the set has three or four.
    #[inline]
    pub(crate) const fn months_with_three_or_more(self) -> Self {
        Self::whole_months((self.month_counts() + MONTH_BITS) >> 2)
    }

    /// The months that the set holds whole.
    #[inline]
    pub(crate) const fn months_with_four(self) -> Self {
        let pairs = self.0 & self.0 >> 1;
        Self::whole_months(pairs & pairs >> 2)
    }

    /// All four cards of each month of which the set has any.
    #[inline]
    pub(crate) const fn months(self) -> Self {
        let pairs = self.0 | self.0 >> 1;
        Self::whole_months(pairs | pairs >> 2)
    }

    /// Which of the four cards of `card`'s month are in the set, as four bits.
    #[inline]
    pub(crate) const fn within_month_of(self, card: Card) -> usize {
        (self.0 >> card.suit_shift()) as usize % 16
    }

    /// The first card of each month.
    #[inline]
    pub(crate) const fn first_of_each_month(self) -> Self {
        Self(self.0 & !(self.0 - (self.months().0 & MONTH_BITS)))
    }

    #[inline]
    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    #[inline]
    const fn whole_months(marks: u64) -> Self {
        Self((marks & MONTH_BITS) * 0xf)
    }

    /// Each four bits hold how many of those four are set.
    #[inline]
    const fn month_counts(self) -> u64 {
        let pairs = self.0 - (self.0 >> 1 & 0x5555_5555_5555_5555);
        (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333)
    }

    /// Each byte holds how many cards are in it and the bytes below. Counting and picking share this work, which
    /// matters because a default build has no instruction for either.
    #[inline]
    const fn running_counts(self) -> u64 {
        let counts = self.month_counts();
        ((counts + (counts >> 4)) & 0x0f0f_0f0f_0f0f_0f0f).wrapping_mul(BYTE_BITS)
    }

    const fn coded(mut codes: &[&str]) -> Self {
        let mut bits = 0;
        while let [code, rest @ ..] = codes {
            bits |= Self::of(Card::coded(code)).0;
            codes = rest;
        }
        Self(bits)
    }

    /// All of `sets` together, or a card that two of them share.
    pub(crate) fn disjoint_union(sets: impl IntoIterator<Item = Self>) -> Result<Self, Card> {
        sets.into_iter()
            .try_fold(Self::NONE, |all, set| (all & set).first().map_or(Ok(all | set), Err))
    }

    /// Adds a card read from a list.
    fn with_listed(self, card: Card) -> Result<Self, ParseError> {
        if self.contains(card) { Err(ParseError::Repeated(card)) } else { Ok(self | card) }
    }
}

/// The iterator over [`Cards`].
#[derive(Clone, Debug)]
pub struct CardsIter(Cards);

impl Iterator for CardsIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(card)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for CardsIter {}

impl IntoIterator for Cards {
    type Item = Card;
    type IntoIter = CardsIter;

    #[inline]
    fn into_iter(self) -> CardsIter {
        self.iter()
    }
}

impl From<Card> for Cards {
    #[inline]
    fn from(card: Card) -> Self {
        Self::of(card)
    }
}

impl<T: Into<Self>> FromIterator<T> for Cards {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl<T: Into<Self>> BitOr<T> for Cards {
    type Output = Self;

    #[inline]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitAnd<T> for Cards {
    type Output = Self;

    #[inline]
    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for Cards {
    type Output = Self;

    #[inline]
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for Cards {
    #[inline]
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<Self>> SubAssign<T> for Cards {
    #[inline]
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, card) in self.iter().enumerate() {
            write!(f, "{}{card}", if place == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

/// Reads codes with spaces or commas between them. A card listed twice is refused.
impl FromStr for Cards {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.split(|letter: char| letter == ',' || letter.is_whitespace())
            .filter(|code| !code.is_empty())
            .try_fold(Self::NONE, |cards, code| cards.with_listed(code.parse()?))
    }
}

/// A list of codes.
#[cfg(feature = "serde")]
impl serde::Serialize for Cards {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Cards {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        alloc::vec::Vec::<Card>::deserialize(deserializer)?
            .into_iter()
            .try_fold(Self::NONE, Self::with_listed)
            .map_err(serde::de::Error::custom)
    }
}
