use alloc::boxed::Box;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{Name, Status, Symbols, Type};

/// Which Pokémon in play. A step does its work on each of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u8)]
pub enum Target {
    /// The Pokémon that has the attack, Ability, Tool or mark.
    This,
    /// The Pokémon last chosen, or the one that an Energy was attached to in an `Attached` trigger.
    That,
    /// The Pokémon whose attack is being resolved.
    Attacker,
    /// Your Active Pokémon.
    Active,
    /// Your opponent's Active Pokémon.
    Opposing,
    /// Your Benched Pokémon.
    Bench,
    /// Your opponent's Benched Pokémon.
    TheirBench,
    /// All of your Pokémon.
    Mine,
    /// All of your opponent's Pokémon.
    Theirs,
    /// Both Active Pokémon.
    Actives,
    /// Both players' Benched Pokémon.
    Benches,
    /// Every Pokémon in play.
    All,
    /// Those that pass the filters.
    Only(Box<Target>, Vec<Filter>),
    /// One of them, which you choose among those that the step would change. It becomes `That`.
    One(Box<Target>),
}

/// A test of a card, or of a Pokémon in play. In play, a Fossil is a Basic Colorless Pokémon; elsewhere, an Item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u8)]
pub enum Filter {
    /// A Pokémon.
    Pokemon,
    /// Any card that is not a Pokémon.
    Trainer,
    /// An Item or a Fossil.
    Item,
    /// A Supporter.
    Supporter,
    /// A Pokémon Tool.
    Tool,
    /// A Stadium.
    Stadium,
    /// A Basic Pokémon.
    Basic,
    /// A Pokémon of stage 1 or 2.
    Evolution,
    /// A Pokémon of this stage.
    Stage(u8),
    /// A Pokémon ex, Mega or not.
    Ex,
    /// A Mega Evolution Pokémon ex.
    Mega,
    /// A Pokémon of this type.
    Type(Type),
    /// A Pokémon of this family.
    Tag(Name),
    /// It has one of these names.
    Named(Vec<Name>),
    /// It evolves from the Pokémon of this name.
    EvolvesFrom(Name),
    /// It has an Ability.
    HasAbility,
    /// It has the Ability of this name.
    Ability(Name),
    /// It has the attack of this name.
    Attack(Name),
    /// A Pokémon whose maximum HP is this or less.
    HpAtMost(u16),
    /// A Pokémon whose Retreat Cost is this or more.
    RetreatAtLeast(u8),
    /// It is in the Active Spot.
    Active,
    /// It is not `This`.
    Other,
    /// It is `That`.
    Chosen,
    /// It has damage on it.
    Damaged,
    /// It has no HP left, and is about to be Knocked Out.
    Fainted,
    /// It has any Energy attached.
    HasEnergy,
    /// It has at least this Energy attached.
    Has(Symbols),
    /// It has a Tool that passes the filters.
    HasTool(Vec<Filter>),
    /// It has this Special Condition.
    Status(Status),
    /// It has any Special Condition.
    HasStatus,
    /// It came into play or evolved this turn.
    New,
    /// It evolved this turn, from a Pokémon that passes the filters.
    JustEvolved(Vec<Filter>),
    /// It moved from the Bench to the Active Spot this turn.
    MovedUp,
    /// An attack damaged it in the Active Spot during the opponent's last turn.
    WasHit,
    /// It has used an attack since it came into play.
    HasAttacked,
    /// Its owner holds a Stage 2 card of its line.
    Stage2InHand,
    /// It fails the filter.
    Not(Box<Filter>),
    /// It passes at least one of the filters.
    Either(Vec<Filter>),
}

/// Where cards are, or where they go. Cards always go to their owner's deck or discard pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Zone {
    /// Your hand.
    Hand,
    /// Your deck. Searching it or putting a card into it shuffles it.
    Deck,
    /// Your discard pile.
    Discard,
    /// So many cards from the top of your deck.
    Top(u8),
    /// The bottom of your deck, as a destination.
    Bottom,
    /// Your Bench, as a destination.
    Bench,
    /// Your opponent's hand.
    TheirHand,
    /// Your opponent's deck.
    TheirDeck,
    /// Your opponent's discard pile.
    TheirDiscard,
    /// So many cards from the top of your opponent's deck.
    TheirTop(u8),
    /// Your opponent's Bench, as a destination.
    TheirBench,
    /// Both players' hands.
    Hands,
    /// The Stadium in play.
    Stadium,
    /// The Trainer card whose effect this is.
    ThisCard,
}

/// Which of the cards that fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pick {
    /// All of them.
    All,
    /// So many, at random.
    Random(u8),
    /// So many, which you choose.
    Choose(u8),
    /// At most so many, which you choose.
    UpTo(u8),
}

/// Which Energy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Units {
    /// These, as far as they are there.
    These(Symbols),
    /// So many, which you choose.
    Any(u8),
    /// One which you choose, of a type that this effect has not taken yet.
    NewType,
    /// So many, at random. From the Energy Zone, each is any of the eight types.
    Random(u8),
    /// All of it.
    All,
    /// All of these types.
    AllOf(Symbols),
}
