//! The values that the options of [`Rules`](crate::Rules) take.

use core::fmt;
use core::num::{NonZeroU8, NonZeroU16};
use core::str::FromStr;

use crate::keyword::{keywords, spells};
use crate::parse::excerpt;
use crate::{Cards, ParseError};

keywords! {
    /// How many play each deal.
    Players {
        /// Ten cards each and eight on the floor.
        Two = "2",
        /// Seven cards each and six on the floor.
        Three = "3",
    }
}

impl Players {
    /// 2 or 3.
    #[inline]
    pub const fn count(self) -> usize {
        self as usize + 2
    }

    /// How many cards each player is dealt, which is also how many turns each has.
    #[inline]
    pub const fn hand_size(self) -> u8 {
        match self {
            Self::Two => 10,
            Self::Three => 7,
        }
    }

    /// How many cards are dealt to the floor.
    #[inline]
    pub const fn floor_size(self) -> u8 {
        match self {
            Self::Two => 8,
            Self::Three => 6,
        }
    }

    /// How many turns a deal has if nobody stops.
    #[inline]
    pub const fn turns(self) -> u8 {
        match self {
            Self::Two => 20,
            Self::Three => 21,
        }
    }

    /// What each opponent pays for a ppeok or a ttadak on a first turn.
    pub const fn side_payment(self) -> u8 {
        match self {
            Self::Two => 7,
            Self::Three => 3,
        }
    }
}

keywords! {
    /// How the September cup counts.
    CupRule {
        /// Whichever way is best for its owner at the time. It is never handed over as pi.
        Auto = "auto",
        /// As its owner declares on capturing it.
        Declare = "declare",
        /// As two pi.
        AlwaysPi = "always_pi",
        /// As an animal.
        AlwaysAnimal = "always_animal",
    }
}

keywords! {
    /// What follows when four of a month are dealt to the floor.
    FloorFour {
        /// The dealer wins as by chongtong.
        DealerWins = "dealer_wins",
        /// The same dealer deals again.
        Redeal = "redeal",
    }
}

keywords! {
    /// Which turns count as a last turn, in which jjok, ttadak and a sweep steal nothing.
    LastTurnScope {
        /// Each player's own last turn.
        EachPlayer = "each_player",
        /// Only the very last turn of the deal.
        FinalFlip = "final_flip",
    }
}

keywords! {
    /// When goes add a point each. From the third, each go doubles the payment either way.
    GoBonus {
        /// Always.
        AddAll = "add_all",
        /// Only for one or two goes.
        DoubleOnly = "double_only",
    }
}

keywords! {
    /// Whom a winner's seven animals hit.
    AnimalDouble {
        /// Every loser (멍따).
        Meongtta = "meongtta",
        /// A loser without animals (멍박).
        Meongbak = "meongbak",
    }
}

keywords! {
    /// What a loser pays for having called go (고박).
    GoBak {
        /// Twice their own share.
        Double = "double",
        /// Every loser's share.
        PaysAll = "pays_all",
        /// Twice every loser's share.
        PaysAllDoubled = "pays_all_doubled",
    }
}

keywords! {
    /// Who pays for both when both losers called go.
    GoBakPayer {
        /// The one whose go was the latest.
        Last = "last",
        /// The one who called go first.
        First = "first",
    }
}

/// Which of the three bonus cards are in the deck.
///
/// ```
/// use gostop::options::BonusCards;
///
/// assert_eq!("B2 B3".parse::<BonusCards>()?.cards().len(), 2);
/// assert_eq!("none".parse(), Ok(BonusCards::NONE));
/// # Ok::<(), gostop::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Cards", into = "Cards"))]
pub struct BonusCards(u8);

impl BonusCards {
    /// The plain deck of 48.
    pub const NONE: Self = Self(0);
    /// `B2` and `B3`.
    pub const TWO: Self = Self(0b101);
    /// `B2`, `b2` and `B3`.
    pub const ALL: Self = Self(0b111);

    /// The cards.
    #[inline]
    pub const fn cards(self) -> Cards {
        Cards::from_bits((self.0 as u64) << 48)
    }
}

impl TryFrom<Cards> for BonusCards {
    type Error = ParseError;

    fn try_from(cards: Cards) -> Result<Self, ParseError> {
        match (cards - Cards::BONUS).first() {
            Some(card) => Err(ParseError::NotBonus(card)),
            None => Ok(Self((cards.bits() >> 48) as u8)),
        }
    }
}

impl From<BonusCards> for Cards {
    fn from(bonus: BonusCards) -> Self {
        bonus.cards()
    }
}

impl fmt::Display for BonusCards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::NONE { f.write_str("none") } else { self.cards().fmt(f) }
    }
}

impl FromStr for BonusCards {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if spells(text, "none") { Ok(Self::NONE) } else { text.parse::<Cards>()?.try_into() }
    }
}

/// The value of an option, read with an error that says what fits.
pub(crate) trait OptionValue: Sized {
    fn read(text: &str) -> Result<Self, ParseError>;
}

macro_rules! worded {
    ($($type:ty),+) => {$(
        impl OptionValue for $type {
            fn read(text: &str) -> Result<Self, ParseError> {
                text.parse()
            }
        }
    )+};
}

worded!(
    Players,
    CupRule,
    FloorFour,
    LastTurnScope,
    GoBonus,
    AnimalDouble,
    GoBak,
    GoBakPayer,
    BonusCards
);

impl OptionValue for bool {
    fn read(text: &str) -> Result<Self, ParseError> {
        let refuse = |_| ParseError::Word { found: excerpt(text), allowed: &["true", "false"] };
        text.trim().to_ascii_lowercase().parse().map_err(refuse)
    }
}

macro_rules! numbers {
    ($($type:ty: $min:expr, $max:expr;)+) => {$(
        impl OptionValue for $type {
            fn read(text: &str) -> Result<Self, ParseError> {
                let refuse = |_| ParseError::Number { found: excerpt(text), min: $min, max: $max };
                text.trim().parse().map_err(refuse)
            }
        }
    )+};
}

numbers! {
    u8: 0, 255;
    NonZeroU8: 1, 255;
    NonZeroU16: 1, u16::MAX;
}
