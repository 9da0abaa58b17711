use alloc::boxed::Box;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Filter, Target, Zone};
use crate::{Name, Type};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    /// The player whose effect it is.
    You,
    /// The other player.
    Opponent,
}

/// A number read from the battle. Over several Pokémon, it is their sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u8)]
pub enum Count {
    /// This number.
    N(u16),
    /// The heads in the latest flip.
    Heads,
    /// How many cards, Energy or Pokémon the latest step moved or changed.
    Done,
    /// The damage that this attack did to the opponent's Active Pokémon.
    Dealt,
    /// The Pokémon.
    Pokemon(Target),
    /// The cards in a zone that pass the filters. On top of a deck, only cards that were looked at count.
    Cards(Zone, Vec<Filter>),
    /// The Energy attached.
    Energy(Target),
    /// The Energy of one type attached.
    EnergyOf(Type, Target),
    /// The different types of Energy attached.
    EnergyTypes(Target),
    /// The Energy of one type on this Pokémon that this attack's cost does not need.
    Spare(Type),
    /// The Tools attached.
    Tools(Target),
    /// The Special Conditions.
    Statuses(Target),
    /// The damage taken.
    Damage(Target),
    /// The remaining HP.
    Hp(Target),
    /// The Retreat Cost.
    Retreat(Target),
    /// A player's points.
    Points(Player),
    /// The points that a player got during their latest turn.
    RecentPoints(Player),
    /// Your Pokémon that have been Knocked Out in this game.
    Losses,
    /// The times that your Pokémon have used the attack of this name, before this turn.
    Uses(Name),
    /// The first less the second, but not below 0.
    Minus(Box<Count>, Box<Count>),
}

impl Count {
    /// Whether it is an amount of HP, and so a multiple of 10, rather than a number of things.
    pub(crate) fn is_hp(&self) -> bool {
        match self {
            Self::Dealt | Self::Damage(_) | Self::Hp(_) => true,
            Self::Minus(all, part) if let Self::N(part) = **part => {
                all.is_hp() && part.is_multiple_of(10)
            }
            Self::Minus(all, part) => all.is_hp() && part.is_hp(),
            _ => false,
        }
    }
}

/// A question about the battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u8)]
pub enum Condition {
    /// The latest flip had any heads.
    Heads,
    /// The latest flip had no heads.
    Tails,
    /// The latest step moved or changed something.
    Done,
    /// There is such a Pokémon that passes the filters.
    Is(Target, Vec<Filter>),
    /// The zone has a card that passes the filters.
    Holds(Zone, Vec<Filter>),
    /// The count is this or more.
    AtLeast(Count, u16),
    /// The count is this or less.
    AtMost(Count, u16),
    /// The count is one of these.
    Among(Count, Vec<u16>),
    /// The first count is greater than the second.
    More(Count, Count),
    /// The counts are equal.
    Same(Count, Count),
    /// The two have a type of Energy in common.
    SharedEnergy(Target, Target),
    /// Your discard pile has Energy of one of these types, or of any if none is listed.
    DiscardedEnergy(Vec<Type>),
    /// This turn's Energy is still in your Energy Zone.
    EnergyWaiting,
    /// You played a Supporter this turn.
    SupporterPlayed,
    /// It is your first turn.
    FirstTurn,
    /// One of your Pokémon used the attack of this name during your last turn.
    UsedLastTurn(Name),
    /// An attack's damage Knocked Out a Pokémon of yours during your opponent's last turn: one of these types, or of
    /// any if none is listed.
    LostLastTurn(Vec<Type>),
    /// The condition holds with your opponent as "you".
    Opponent(Box<Condition>),
    /// The condition fails.
    Not(Box<Condition>),
    /// All of the conditions hold.
    All(Vec<Condition>),
    /// At least one of the conditions holds.
    Either(Vec<Condition>),
}
