use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::{CardId, ParseError, Place, Spot, Type};

/// A move in a battle. Cards are named by their first printing, and spots are the acting player's own.
///
/// Indexes count from 0 here and from 1 in the notation, which is given beside each variant.
///
/// ```
/// use coinflip_tcg::{Action, Spot};
///
/// assert_eq!("attach bench2".parse(), Ok(Action::Attach(Spot::Bench2)));
/// assert_eq!(Action::Attack(0).to_string(), "attack 1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// `play A1-094`: plays a Basic Pokémon, a Fossil, an Item, a Supporter or a Stadium. In set-up, the first
    /// Pokémon becomes the Active one.
    Play(CardId),
    /// `evolve A1-095 active`: evolves a Pokémon with a card from the hand.
    Evolve(CardId, Spot),
    /// `equip A2-147 bench1`: attaches a Tool.
    Equip(CardId, Spot),
    /// `attach active`: attaches the turn's Energy.
    Attach(Spot),
    /// `ability bench1`: uses a Pokémon's Ability.
    Ability(Spot),
    /// `stadium`: uses the Stadium in play.
    Stadium,
    /// `retreat bench1`: retreats, and sends that Pokémon in.
    Retreat(Spot),
    /// `discard bench1`: discards a Fossil from play.
    Discard(Spot),
    /// `attack 1`: attacks. 0 and 1 are the Active Pokémon's own attacks; where it may use those of its earlier
    /// stages, 2 and 3 are of the card beneath it, and 4 and 5 of the card beneath that.
    Attack(u8),
    /// `end`: ends the turn, or the set-up.
    End,

    /// `choose 2:bench1`: answers with a Pokémon or a spot.
    Choose(Place),
    /// `pick P-A-007`: answers with a card.
    Pick(CardId),
    /// `energy Fire`: answers with a type of Energy.
    Energy(Type),
    /// `copy A1-036 2`: answers with an attack of that card.
    Copy(CardId, u8),
    /// `option 1`: answers with one of an effect's alternatives.
    Option(u8),
    /// `yes`: accepts.
    Yes,
    /// `no`: declines, or stops choosing.
    No,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |index: u8| u16::from(index) + 1;
        match *self {
            Self::Play(card) => write!(f, "play {card}"),
            Self::Evolve(card, spot) => write!(f, "evolve {card} {spot}"),
            Self::Equip(card, spot) => write!(f, "equip {card} {spot}"),
            Self::Attach(spot) => write!(f, "attach {spot}"),
            Self::Ability(spot) => write!(f, "ability {spot}"),
            Self::Stadium => f.write_str("stadium"),
            Self::Retreat(spot) => write!(f, "retreat {spot}"),
            Self::Discard(spot) => write!(f, "discard {spot}"),
            Self::Attack(index) => write!(f, "attack {}", number(index)),
            Self::End => f.write_str("end"),
            Self::Choose(place) => write!(f, "choose {place}"),
            Self::Pick(card) => write!(f, "pick {card}"),
            Self::Energy(kind) => write!(f, "energy {kind}"),
            Self::Copy(card, index) => write!(f, "copy {card} {}", number(index)),
            Self::Option(index) => write!(f, "option {}", number(index)),
            Self::Yes => f.write_str("yes"),
            Self::No => f.write_str("no"),
        }
    }
}

/// Reads the notation, in any letter case.
impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let index = |number: &str| {
            let index = number.parse::<u16>().ok().and_then(|n| n.checked_sub(1)?.try_into().ok());
            index.ok_or(ParseError::Action)
        };
        let text = text.to_ascii_lowercase();
        Ok(match text.split_whitespace().take(4).collect::<Vec<_>>()[..] {
            ["play", card] => Self::Play(card.parse()?),
            ["evolve", card, spot] => Self::Evolve(card.parse()?, spot.parse()?),
            ["equip", card, spot] => Self::Equip(card.parse()?, spot.parse()?),
            ["attach", spot] => Self::Attach(spot.parse()?),
            ["ability", spot] => Self::Ability(spot.parse()?),
            ["stadium"] => Self::Stadium,
            ["retreat", spot] => Self::Retreat(spot.parse()?),
            ["discard", spot] => Self::Discard(spot.parse()?),
            ["attack", number] => Self::Attack(index(number)?),
            ["end"] => Self::End,
            ["choose", place] => Self::Choose(place.parse()?),
            ["pick", card] => Self::Pick(card.parse()?),
            ["energy", kind] => Self::Energy(kind.parse()?),
            ["copy", card, number] => Self::Copy(card.parse()?, index(number)?),
            ["option", number] => Self::Option(index(number)?),
            ["yes"] => Self::Yes,
            ["no"] => Self::No,
            _ => return Err(ParseError::Action),
        })
    }
}

game_core::serde_as_text!(Action);
