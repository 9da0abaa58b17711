use alloc::string::{String, ToString};
use core::num::{NonZeroU8, NonZeroU16};

use crate::keyword::{keywords, spells};
use crate::options::{
    AnimalDouble, BonusCards, CupRule, FloorFour, GoBak, GoBakPayer, GoBonus, LastTurnScope,
    OptionValue, Players,
};
use crate::parse::excerpt;
use crate::{Cards, CupAs, ParseError};

/// Declares the options once, for the struct and for setting and listing them by name.
macro_rules! rules {
    ($(#[$meta:meta])* pub struct Rules { $($(#[$doc:meta])+ pub $name:ident: $type:ty,)+ }) => {
        $(#[$meta])*
        pub struct Rules {
            $($(#[$doc])+ pub $name: $type,)+
        }

        impl Rules {
            /// Sets the option called `name` from text. A refusal changes nothing.
            pub fn set(&mut self, name: &str, value: &str) -> Result<(), RulesError> {
                $(if spells(name, stringify!($name)) {
                    let refuse = |cause| RulesError::Value { option: stringify!($name), cause };
                    self.$name = OptionValue::read(value).map_err(refuse)?;
                    return Ok(());
                })+
                Err(RulesError::UnknownOption(excerpt(name)))
            }

            /// Each option's name and value, as [`set`](Self::set) takes them.
            pub fn options(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
                [$((stringify!($name), self.$name.to_string())),+].into_iter()
            }
        }
    };
}

rules! {
    /// The house rules. Start from a preset and change what your table plays differently; the types of the fields
    /// admit only values that can be played.
    ///
    /// ```
    /// use gostop::{Rules, options::CupRule};
    ///
    /// let mut rules = Rules { cup: CupRule::Declare, ..Rules::MATGO };
    /// rules.set("pibak_max", "5")?;
    /// assert_eq!(rules.pibak_max, 5);
    /// assert!(rules.set("threshold", "0").is_err());
    /// # Ok::<(), gostop::RulesError>(())
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
    pub struct Rules {
        /// How many play each deal.
        pub players: Players,
        /// The base score at which a player may stop.
        pub threshold: NonZeroU8,
        /// The bonus cards in the deck.
        pub bonus_cards: BonusCards,
        /// Whether each bonus card gained from the hand, the stock or a pile steals a pi.
        pub bonus_steals: bool,
        /// Whether bonus cards flipped on the way to a ppeok join its pile.
        pub bonus_buried: bool,
        /// How the September cup counts.
        pub cup: CupRule,
        /// What each opponent pays a player who is dealt four of a month.
        pub chongtong_points: u8,
        /// Whether that player may keep it secret and play on.
        pub chongtong_continue: bool,
        /// What follows when four of a month are dealt to the floor.
        pub floor_four: FloorFour,
        /// The pi value that taking one's own ppeok pile steals.
        pub own_pile_steal: u8,
        /// What each opponent pays for a player's third ppeok.
        pub three_ppeok_points: u8,
        /// Whether an opening ppeok or ttadak is paid at once.
        pub side_payments: bool,
        /// Which turns count as a last turn.
        pub last_turn_scope: LastTurnScope,
        /// Whether a ppeok can happen in a last turn. If not, the player takes the three cards.
        pub last_turn_ppeok: bool,
        /// Whether taking a pile steals in a last turn.
        pub last_turn_pile_steals: bool,
        /// Whether a bomb of three cards doubles the winnings.
        pub bomb_doubles: bool,
        /// Whether two in hand may bomb two on the floor. That bomb never doubles.
        pub two_card_bomb: bool,
        /// When goes add a point each.
        pub go_bonus: GoBonus,
        /// The highest pi value at which a loser is pi-bak.
        pub pibak_max: u8,
        /// Whether a loser with no pi at all escapes pi-bak.
        pub pibak_zero_exempt: bool,
        /// Whom a winner's seven animals hit.
        pub animal_double: AnimalDouble,
        /// What a loser pays for having called go.
        pub gobak: GoBak,
        /// Who pays for both when both losers called go.
        pub gobak_payer: GoBakPayer,
        /// The highest multiplier that drawn deals can build up.
        pub nagari_cap: NonZeroU16,
        /// Whether a loser who captured nothing pays after a stop.
        pub empty_pile_pays: bool,
        /// Whether one of three players may offer a draw by showing their hand.
        pub showdown: bool,
        /// What a player who is squeezed out of a deal gets for each gwang or bonus card, from each non-dealer.
        pub gwang_price: u8,
        /// Whether a player may drop out of two deals running (연사).
        pub drop_twice: bool,
    }
}

impl Rules {
    /// Three players and the plain 48 cards: the default.
    pub const CLASSIC: Self = Self { bonus_cards: BonusCards::NONE, ..Self::GOSTOP3 };

    /// Three players and three bonus cards.
    pub const GOSTOP3: Self = Self {
        players: Players::Three,
        threshold: NonZeroU8::new(3).unwrap(),
        bonus_cards: BonusCards::ALL,
        bonus_steals: false,
        bonus_buried: true,
        cup: CupRule::Auto,
        chongtong_points: 5,
        chongtong_continue: false,
        floor_four: FloorFour::Redeal,
        own_pile_steal: 1,
        three_ppeok_points: 3,
        side_payments: true,
        last_turn_scope: LastTurnScope::EachPlayer,
        last_turn_ppeok: false,
        last_turn_pile_steals: true,
        bomb_doubles: true,
        two_card_bomb: false,
        go_bonus: GoBonus::AddAll,
        pibak_max: 5,
        pibak_zero_exempt: true,
        animal_double: AnimalDouble::Meongtta,
        gobak: GoBak::PaysAll,
        gobak_payer: GoBakPayer::Last,
        nagari_cap: NonZeroU16::new(8).unwrap(),
        empty_pile_pays: true,
        showdown: false,
        gwang_price: 1,
        drop_twice: true,
    };

    /// Two players and two bonus cards.
    pub const MATGO: Self = Self {
        players: Players::Two,
        threshold: NonZeroU8::new(7).unwrap(),
        bonus_cards: BonusCards::TWO,
        bonus_steals: true,
        chongtong_points: 10,
        floor_four: FloorFour::DealerWins,
        own_pile_steal: 2,
        three_ppeok_points: 7,
        last_turn_pile_steals: false,
        pibak_max: 7,
        gobak: GoBak::Double,
        ..Self::GOSTOP3
    };

    /// How many play each deal: 2 or 3.
    #[inline]
    pub const fn seats(&self) -> usize {
        self.players.count()
    }

    /// Every card in play.
    #[inline]
    pub fn deck(&self) -> Cards {
        Cards::PLAIN_DECK | self.bonus_cards
    }

    /// What payments are multiplied by after `replays` drawn deals in a row.
    #[inline]
    pub fn replay_multiplier(&self, replays: u32) -> u32 {
        (1 << replays.min(16)).min(self.nagari_cap.get().into())
    }

    /// How the cup counts, if the rules leave no say in it.
    #[inline]
    pub(crate) const fn fixed_cup(&self) -> Option<CupAs> {
        match self.cup {
            CupRule::Auto | CupRule::Declare => None,
            CupRule::AlwaysPi => Some(CupAs::Pi),
            CupRule::AlwaysAnimal => Some(CupAs::Animal),
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

keywords! {
    /// A preset by its name.
    Preset {
        /// [`Rules::CLASSIC`].
        Classic = "classic",
        /// [`Rules::GOSTOP3`].
        Gostop3 = "gostop3",
        /// [`Rules::MATGO`].
        Matgo = "matgo",
    }
}

impl Preset {
    /// The preset's rules.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Classic => Rules::CLASSIC,
            Self::Gostop3 => Rules::GOSTOP3,
            Self::Matgo => Rules::MATGO,
        }
    }
}

/// Why rules or a set-up are refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// No option has this name.
    #[error("there is no option called {0:?}")]
    UnknownOption(String),
    /// The option does not take this value.
    #[error("option {option}: {cause}")]
    Value {
        /// The option's name.
        option: &'static str,
        /// What is wrong with the value.
        cause: ParseError,
    },
    /// The rules cannot seat so many people, or so few.
    #[error("{people} people, but these rules are for {}", if *players == Players::Two { "2" } else { "3 to 6" })]
    People {
        /// How many are at the table.
        people: usize,
        /// How many play each deal.
        players: Players,
    },
    /// The dealer is not at the table.
    #[error("the dealer is in {dealer}, but there are {seats} seats")]
    Dealer {
        /// The seat named as the dealer's.
        dealer: crate::Seat,
        /// How many seats there are.
        seats: usize,
    },
}
