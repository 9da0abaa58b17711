//! Positions in the middle of a battle, from a builder or a short file.
//!
//! A [`Position`] is freely editable; [`Matchup::from_position`](crate::Matchup::from_position) validates it. `you`
//! are the first seat, and are to act. A card is written as its id, or as its name where only one card has it. Each
//! deck is the cards that the position names, so it may have fewer than twenty.
//!
//! ```
//! use coinflip_tcg::position::{Player, Pokemon, Position};
//!
//! let built = Position::new(
//!     Player::new(Pokemon::new("A1-096").energy("LL")).hand(["Giovanni"]),
//!     Player::new(Pokemon::new("A1-053").damage(20)).points(1),
//! );
//! let read: Position = r#"(
//!     you: (active: (card: "A1-096", energy: "LL"), hand: ["Giovanni"]),
//!     opponent: (active: (card: "A1-053", damage: 20), points: 1),
//! )"#.parse()?;
//! assert_eq!(built, read);
//! # Ok::<(), coinflip_tcg::position::PositionError>(())
//! ```

mod build;
mod builder;
mod error;
mod export;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

pub use error::{Flaw, PositionError};
use serde::{Deserialize, Serialize};

use crate::card::is_default;
use crate::{Energy, Place, Rules, Spot, Status, Type};

/// A battle at a moment when `you` have a free choice of actions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    /// The rules.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: Rules,
    /// The turn, counting both players' turns from 1. It is 3 unless given: your second.
    #[serde(default = "usual_turn")]
    pub turn: u8,
    /// The player to act.
    pub you: Player,
    /// The other player.
    pub opponent: Player,
    /// What you have done this turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub done: Vec<Done>,
    /// Earlier attacks: the turn, the card and the attack's index. Some cards ask about them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attacks: Vec<(u8, String, u8)>,
}

const fn usual_turn() -> u8 {
    3
}

/// Something that can be done once a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Done {
    /// Playing a Supporter.
    Supporter,
    /// Playing a Stadium.
    StadiumPlayed,
    /// Using the Stadium.
    StadiumUsed,
    /// Retreating.
    Retreat,
    /// Flipping a Trainer's coins again.
    TrainerReflip,
    /// Flipping an attack's coins again.
    AttackReflip,
}

/// One player's half of a [`Position`]. Only `active` must be given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Player {
    /// The Active Pokémon.
    pub active: Pokemon,
    /// The Benched Pokémon.
    #[serde(skip_serializing_if = "is_default")]
    pub bench: Vec<Pokemon>,
    /// The cards in the hand that the other player has not seen.
    #[serde(skip_serializing_if = "is_default")]
    pub hand: Vec<String>,
    /// The cards in the hand that the other player has seen.
    #[serde(skip_serializing_if = "is_default")]
    pub shown: Vec<String>,
    /// The top of the deck, from the top down, which its owner knows.
    #[serde(skip_serializing_if = "is_default")]
    pub top: Vec<String>,
    /// The rest of the deck, in no order.
    #[serde(skip_serializing_if = "is_default")]
    pub deck: Vec<String>,
    /// The bottom of the deck, from the top down, which its owner knows.
    #[serde(skip_serializing_if = "is_default")]
    pub bottom: Vec<String>,
    /// The discard pile.
    #[serde(skip_serializing_if = "is_default")]
    pub discard: Vec<String>,
    /// Those of the cards above that the player has taken from the other's deck.
    #[serde(skip_serializing_if = "is_default")]
    pub stolen: Vec<String>,
    /// The Stadium in play, if it is this player's card.
    #[serde(skip_serializing_if = "is_default")]
    pub stadium: Option<String>,
    /// The Energy in the discard pile.
    #[serde(skip_serializing_if = "is_default")]
    pub discarded_energy: Energy,
    /// The Energy that waits to be attached; only `you` can have one.
    #[serde(skip_serializing_if = "is_default")]
    pub energy: Option<Type>,
    /// The next Energy; unless given, the first declared type.
    #[serde(skip_serializing_if = "is_default")]
    pub next_energy: Option<Type>,
    /// The deck's declared types; unless given, those in the Energy Zone, or else the Active Pokémon's type.
    #[serde(skip_serializing_if = "is_default")]
    pub declared: Vec<Type>,
    /// The points.
    #[serde(skip_serializing_if = "is_default")]
    pub points: u8,
    /// The points got in the player's latest turn.
    #[serde(skip_serializing_if = "is_default")]
    pub recent_points: u8,
    /// How many of the player's Pokémon have been Knocked Out.
    #[serde(skip_serializing_if = "is_default")]
    pub losses: u8,
    /// The types of the Pokémon that attacks Knocked Out in the other player's last turn.
    #[serde(skip_serializing_if = "is_default")]
    pub lost_last_turn: Vec<Type>,
    /// The lasting effects that the player has made.
    #[serde(skip_serializing_if = "is_default")]
    pub effects: Vec<Effect>,
}

/// A Pokémon in a [`Position`]. Only `card` must be given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pokemon {
    /// Its top card.
    pub card: String,
    /// Its earlier stages, the latest first. They may be left out.
    #[serde(skip_serializing_if = "is_default")]
    pub under: Vec<String>,
    /// Its spot on the Bench; unless given, the first free one.
    #[serde(skip_serializing_if = "is_default")]
    pub spot: Option<Spot>,
    /// The damage that it has taken.
    #[serde(skip_serializing_if = "is_default")]
    pub damage: u16,
    /// Its Energy, a letter for each, like `RRW`.
    #[serde(skip_serializing_if = "is_default")]
    pub energy: String,
    /// Its Tools.
    #[serde(skip_serializing_if = "is_default")]
    pub tools: Vec<String>,
    /// Its Special Conditions.
    #[serde(skip_serializing_if = "is_default")]
    pub statuses: Vec<Status>,
    /// The damage of its Poison, if that is not 10.
    #[serde(skip_serializing_if = "is_default")]
    pub poison: Option<u16>,
    /// What has happened to it.
    #[serde(skip_serializing_if = "is_default")]
    pub past: Vec<Past>,
}

/// Something that has happened to a Pokémon, and that rules or cards ask about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Past {
    /// It came into play this turn.
    Entered,
    /// It evolved this turn.
    Evolved,
    /// It has used its Ability this turn.
    UsedAbility,
    /// It moved to the Active Spot this turn.
    MovedUp,
    /// An attack damaged it in the Active Spot during the opponent's last turn.
    WasHit,
    /// It has attacked since it came into play.
    Attacked,
    /// It has blocked its first attack.
    Blocked,
}

/// A lasting effect in a [`Position`]. Only `card` must be given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    /// The card that describes it, which the position must name elsewhere too.
    pub card: String,
    /// Which of the card's lasting effects it is, from 0.
    #[serde(skip_serializing_if = "is_default")]
    pub index: u8,
    /// The Pokémon or the spot that it is on, where seat 1 is `you`.
    #[serde(skip_serializing_if = "is_default")]
    pub on: Option<Place>,
    /// For how many turns after this one it lasts.
    #[serde(skip_serializing_if = "is_default")]
    pub turns_left: u8,
    /// How many times it holds, if not once; or the index of the attack that it disables.
    #[serde(skip_serializing_if = "is_default")]
    pub number: Option<u8>,
}

impl Position {
    /// The most bytes that a position file may have.
    pub const MAX_FILE_LEN: usize = 64 << 10;
}

/// Reads a position file.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        if text.len() > Self::MAX_FILE_LEN {
            return Err(PositionError::TooLong);
        }
        crate::pool::read_ron(text).map_err(|(line, cause)| PositionError::Syntax { line, cause })
    }
}

/// Writes a position file.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layout = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n").indentor("  ");
        f.write_str(
            &crate::pool::ron_options().to_string_pretty(self, layout).map_err(|_| fmt::Error)?,
        )
    }
}
