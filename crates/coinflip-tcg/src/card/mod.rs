//! Cards: their definitions and their identities.

mod definition;
mod id;
mod name;

use core::fmt;

pub(crate) use definition::is_default;
pub use definition::{Ability, Attack, Definition, Kind, PrintedDamage};
pub use id::CardId;
pub use name::{Name, NameError};
use serde::{Deserialize, Serialize, Serializer};

use crate::Type;
use crate::language::{Rule, Step};
use crate::program::Program;

/// A validated card, ready to be played. Reprints are one card with several ids.
///
/// ```
/// use coinflip_tcg::{Pool, Type};
///
/// let pool = Pool::builtin();
/// let card = pool.get("A1-036".parse()?).unwrap();
/// assert_eq!((card.name(), card.hp(), card.stage()), ("Charizard ex", 180, 2));
/// assert_eq!(card.pokemon_type(), Some(Type::Fire));
/// assert_eq!(card.attacks()[1].cost.to_string(), "RRCC");
/// # Ok::<(), coinflip_tcg::ParseError>(())
/// ```
#[derive(Clone, Deserialize)]
#[serde(try_from = "Definition")]
pub struct Card {
    definition: Definition,
    points: u8,
    pub(crate) program: Program,
}

/// Why a [`Definition`] is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CardError {
    /// A field that this kind of card needs is missing or empty.
    #[error("this kind of card needs `{0}`")]
    Missing(&'static str),
    /// A field is given that this kind of card cannot have.
    #[error("this kind of card cannot have `{0}`")]
    Unexpected(&'static str),
    /// HP or damage is not a whole number of tens, or is out of range.
    #[error("HP and damage are multiples of 10, up to 990; found {0}")]
    Amount(i32),
    /// There is more of something than a battle has room for.
    #[error("too many {what}: at most {most}")]
    TooMany {
        /// What there is too much of.
        what: &'static str,
        /// The limit.
        most: usize,
    },
    /// A construct stands where it has no meaning.
    #[error("`{construct}` {rule}")]
    Misplaced {
        /// The construct.
        construct: &'static str,
        /// Where it may stand.
        rule: &'static str,
    },
    /// The effect could set itself off again without end.
    #[error("this could loop for ever: {0}")]
    Endless(&'static str),
}

impl Card {
    /// The most attacks that a Pokémon may have.
    pub const MAX_ATTACKS: usize = 2;

    /// Validates a definition.
    pub fn new(definition: Definition) -> Result<Self, CardError> {
        check_fields(&definition)?;
        let name = &definition.name;
        let is_ex = definition.kind == Kind::Pokemon && name.ends_with(" ex");
        let points = 1 + u8::from(is_ex) + u8::from(is_ex && name.starts_with("Mega "));
        Ok(Self { program: Program::new(&definition)?, points, definition })
    }

    /// The definition that the card was made from.
    pub fn definition(&self) -> &Definition {
        &self.definition
    }

    /// The first printing, which is the card's identity.
    pub fn id(&self) -> CardId {
        self.definition.ids[0]
    }

    /// Every printing, the first one first.
    pub fn ids(&self) -> &[CardId] {
        &self.definition.ids
    }

    /// The English name.
    pub fn name(&self) -> &str {
        &self.definition.name
    }

    /// The Korean name, where it is known.
    pub fn name_ko(&self) -> Option<&str> {
        self.definition.ko.as_deref()
    }

    /// The card's number in the game's share codes, where it is known.
    pub fn game_id(&self) -> Option<u32> {
        self.definition.game_id
    }

    /// What sort of card it is.
    pub fn kind(&self) -> Kind {
        self.definition.kind
    }

    /// Whether it is a Pokémon. A Fossil is not.
    pub fn is_pokemon(&self) -> bool {
        self.kind() == Kind::Pokemon
    }

    /// Whether it is a Basic Pokémon. A Fossil is not.
    pub fn is_basic(&self) -> bool {
        self.is_pokemon() && self.stage() == 0
    }

    /// The printed HP; 0 unless it is a Pokémon or a Fossil.
    pub fn hp(&self) -> u16 {
        self.definition.hp
    }

    /// A Pokémon's type.
    pub fn pokemon_type(&self) -> Option<Type> {
        self.definition.pokemon_type
    }

    /// A Pokémon's Weakness.
    pub fn weakness(&self) -> Option<Type> {
        self.definition.weakness
    }

    /// The printed Retreat Cost.
    pub fn retreat(&self) -> u8 {
        self.definition.retreat
    }

    /// 1 or 2 for an Evolution, otherwise 0.
    pub fn stage(&self) -> u8 {
        self.definition.evolves.len() as u8
    }

    /// The name of the Pokémon that it evolves from.
    pub fn evolves_from(&self) -> Option<&str> {
        self.definition.evolves.last().map(Name::as_str)
    }

    /// Whether it is a Pokémon ex, Mega or not.
    pub fn is_ex(&self) -> bool {
        self.points >= 2
    }

    /// Whether it is a Mega Evolution Pokémon ex.
    pub fn is_mega(&self) -> bool {
        self.points == 3
    }

    /// The points that the opponent gets when it is Knocked Out.
    pub fn points(&self) -> u8 {
        self.points
    }

    /// The families that it belongs to.
    pub fn tags(&self) -> &[Name] {
        &self.definition.tags
    }

    /// A Pokémon's Ability.
    pub fn ability(&self) -> Option<&Ability> {
        self.definition.ability.as_ref()
    }

    /// A Pokémon's attacks.
    pub fn attacks(&self) -> &[Attack] {
        &self.definition.attacks
    }

    /// What an Item or a Supporter does.
    pub fn effect(&self) -> &[Step] {
        &self.definition.effect
    }

    /// What holds while the card is in play: the rules of a Tool, of a Stadium or of a Pokémon's Ability.
    pub fn rules(&self) -> &[Rule] {
        self.ability().map_or(&self.definition.rules, |ability| &ability.rules)
    }
}

fn check_fields(card: &Definition) -> Result<(), CardError> {
    let pokemon = card.kind == Kind::Pokemon;
    let has_hp = pokemon || card.kind == Kind::Fossil;
    let is_played = matches!(card.kind, Kind::Item | Kind::Supporter);
    let stays = matches!(card.kind, Kind::Tool | Kind::Stadium);
    // The field, whether it is given, whether it may be, whether it must be.
    let fields = [
        ("ids", !card.ids.is_empty(), true, true),
        ("hp", card.hp != 0, has_hp, has_hp),
        ("type", card.pokemon_type.is_some(), pokemon, pokemon),
        ("weakness", card.weakness.is_some(), pokemon, false),
        ("retreat", card.retreat != 0, pokemon, false),
        ("evolves", !card.evolves.is_empty(), pokemon, false),
        ("tags", !card.tags.is_empty(), pokemon, false),
        ("ability", card.ability.is_some(), pokemon, false),
        ("attacks", !card.attacks.is_empty(), pokemon, false),
        ("effect", !card.effect.is_empty(), is_played, is_played),
        ("rules", !card.rules.is_empty(), stays, stays),
    ];
    for (field, given, allowed, needed) in fields {
        match given {
            true if !allowed => return Err(CardError::Unexpected(field)),
            false if needed => return Err(CardError::Missing(field)),
            _ => {}
        }
    }
    CardError::check_amount(card.hp.into())?;
    CardError::check_limit("attacks", card.attacks.len(), Card::MAX_ATTACKS)?;
    CardError::check_limit("earlier stages", card.evolves.len(), 2)?;
    CardError::check_limit("Energy in a Retreat Cost", card.retreat.into(), 8)
}

impl CardError {
    pub(crate) fn check_amount(amount: i32) -> Result<(), Self> {
        if amount % 10 == 0 && amount.abs() < 1000 { Ok(()) } else { Err(Self::Amount(amount)) }
    }

    pub(crate) fn check_limit(what: &'static str, found: usize, most: usize) -> Result<(), Self> {
        if found <= most { Ok(()) } else { Err(Self::TooMany { what, most }) }
    }
}

impl TryFrom<Definition> for Card {
    type Error = CardError;

    fn try_from(definition: Definition) -> Result<Self, CardError> {
        Self::new(definition)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.definition.serialize(serializer)
    }
}

impl PartialEq for Card {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other) || self.definition == other.definition
    }
}

impl Eq for Card {}

/// The name and the id, such as `Pikachu ex (A1-096)`.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.name(), self.id())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
