use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::language::{Condition, Rule, Step};
use crate::{CardId, Name, ParseError, Symbols, Type};

/// What sort of card it is.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Kind {
    /// A Pokémon.
    #[default]
    Pokemon,
    /// An Item: any number a turn.
    Item,
    /// An Item that is played as a Colorless Basic Pokémon, cannot retreat, and may be discarded from play.
    Fossil,
    /// A Pokémon Tool.
    Tool,
    /// A Supporter: one a turn.
    Supporter,
    /// A Stadium: one in play, for both players.
    Stadium,
}

/// A card as it is written in a card file. It becomes a [`Card`](crate::Card) by validation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Card")]
pub struct Definition {
    /// Every printing, the first one first.
    pub ids: Vec<CardId>,
    /// The English name. One that ends in ` ex` makes a Pokémon ex, and a Mega ex if it also starts with `Mega `.
    pub name: Name,
    /// The Korean name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ko: Option<Name>,
    /// The card's number in the game's share codes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub game_id: Option<u32>,
    /// What sort of card it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Kind,
    /// The HP of a Pokémon or a Fossil.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hp: u16,
    /// A Pokémon's type.
    #[serde(default, skip_serializing_if = "is_default", rename = "type")]
    pub pokemon_type: Option<Type>,
    /// A Pokémon's Weakness.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weakness: Option<Type>,
    /// A Pokémon's Retreat Cost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub retreat: u8,
    /// The earlier stages, the Basic first. Their number is the Pokémon's stage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub evolves: Vec<Name>,
    /// The families that a Pokémon belongs to, such as "Ultra Beast".
    #[serde(default, skip_serializing_if = "is_default")]
    pub tags: Vec<Name>,
    /// A Pokémon's Ability.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ability: Option<Ability>,
    /// A Pokémon's attacks, at most two.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attacks: Vec<Attack>,
    /// What an Item or a Supporter does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub effect: Vec<Step>,
    /// What holds while a Tool or a Stadium is in play.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: Vec<Rule>,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A Pokémon's Ability.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    /// The Ability's name.
    pub name: Name,
    /// What holds while the Pokémon is in play.
    pub rules: Vec<Rule>,
}

/// A Pokémon's attack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// The attack's name.
    pub name: Name,
    /// The Energy that it needs.
    pub cost: Symbols,
    /// Another cost, which applies instead while the condition holds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cost_if: Option<(Condition, Symbols)>,
    /// The damage to the opponent's Active Pokémon, as printed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: Option<PrintedDamage>,
    /// What else it does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub effect: Vec<Step>,
}

impl Attack {
    /// The damage before the attack's effect changes it.
    pub fn base_damage(&self) -> u16 {
        match self.damage {
            Some(PrintedDamage::Exactly(n) | PrintedDamage::Plus(n) | PrintedDamage::Minus(n)) => n,
            Some(PrintedDamage::Times(_)) | None => 0,
        }
    }
}

/// The figure printed beside an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PrintedDamage {
    /// `60`
    Exactly(u16),
    /// `40+`: the effect may add to it.
    Plus(u16),
    /// `140-`: the effect may take from it.
    Minus(u16),
    /// `30x`: all of the damage comes from the effect.
    Times(u16),
}

impl fmt::Display for PrintedDamage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, sign) = match *self {
            Self::Exactly(n) => (n, ""),
            Self::Plus(n) => (n, "+"),
            Self::Minus(n) => (n, "-"),
            Self::Times(n) => (n, "x"),
        };
        f.pad(&alloc::format!("{number}{sign}"))
    }
}

impl FromStr for PrintedDamage {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (digits, sign) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let number = digits.parse().ok().filter(|n: &u16| *n < 1000 && n.is_multiple_of(10));
        let form = match sign {
            "" => Self::Exactly,
            "+" => Self::Plus,
            "-" => Self::Minus,
            "x" => Self::Times,
            _ => return Err(ParseError::Damage),
        };
        number.map(form).ok_or(ParseError::Damage)
    }
}

game_core::serde_as_text!(PrintedDamage);
