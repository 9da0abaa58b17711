use game_core::Seat;
use serde::Serialize;

use crate::{CardId, Face, Place, Status, Type};

/// A Pokémon in play, as it stood when an [`Event`] happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Who {
    /// Where it stood.
    pub place: Place,
    /// Its top card.
    pub card: CardId,
}

/// Where a card is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Pile {
    /// In a hand.
    Hand,
    /// In a deck.
    Deck,
    /// In a discard pile.
    Discard,
    /// In play, or being played.
    Play,
}

/// What did damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Harm {
    /// An attack.
    Attack,
    /// An attack that met a Weakness.
    Weakness,
    /// Poison or a Burn.
    Status(Status),
    /// Any other effect.
    Effect,
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Outcome {
    /// The seat got three points.
    Points(Seat),
    /// The seat's opponent has no Pokémon in play.
    LastStanding(Seat),
    /// Both seats won at once.
    Tie,
    /// The last turn passed, which is a tie.
    TurnLimit,
}

impl Outcome {
    /// The seat that won; `None` for a tie.
    pub const fn winner(self) -> Option<Seat> {
        match self {
            Self::Points(seat) | Self::LastStanding(seat) => Some(seat),
            Self::Tie | Self::TurnLimit => None,
        }
    }
}

/// Something that happened in a battle. Pass it through [`visible_to`](Self::visible_to) before showing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant's documentation covers its fields")]
pub enum Event {
    /// The opening coin made `seat` the first player.
    Started { seat: Seat },
    /// A Pokémon was placed face down in set-up. Only its owner sees this; `Entered` follows for both.
    Placed { who: Who },
    /// A turn began; `turn` counts both players' turns from 1.
    TurnBegan { seat: Seat, turn: u8 },
    /// Pokémon Checkup began, with something to do.
    Checkup,
    /// The battle ended.
    Ended { outcome: Outcome },

    /// A card was drawn. The other seat sees no `card`.
    Drew { seat: Seat, card: Option<CardId> },
    /// An effect moved a card to one of `seat`'s piles. If it is `secret`, the other seat sees no `card`.
    Moved { seat: Seat, card: Option<CardId>, from: Pile, to: Pile, secret: bool },
    /// A card in `seat`'s hand or deck was shown: to both seats, or `only_to` one. The other sees no `card`.
    Shown { seat: Seat, card: Option<CardId>, pile: Pile, only_to: Option<Seat> },
    /// A deck was shuffled, and what was known of its order is lost.
    Shuffled { seat: Seat },

    /// An Item, a Supporter or a Stadium was played.
    Played { seat: Seat, card: CardId },
    /// A Pokémon or a Fossil came into play.
    Entered { who: Who },
    /// A Pokémon evolved.
    Evolved { who: Who, into: CardId },
    /// A Pokémon lost its top card.
    Devolved { who: Who, into: CardId },
    /// A Tool was attached.
    Equipped { who: Who, tool: CardId },
    /// An Ability was used, or set off.
    UsedAbility { who: Who },
    /// A Stadium was used, or a Tool, a Stadium or a lasting effect was set off.
    TookEffect { seat: Seat, card: CardId },
    /// A Pokémon used the attack of `card` with this index.
    Attacked { who: Who, card: CardId, attack: u8 },
    /// The effect goes on as an attack of `card`, or as that Supporter.
    Copied { seat: Seat, card: CardId, attack: Option<u8> },
    /// A coin was flipped.
    Flipped { seat: Seat, face: Face },
    /// The attack or effect does nothing more.
    Failed { seat: Seat },
    /// A lasting effect of `card` began, on a place or else for `seat`.
    Lasts { seat: Seat, card: CardId, on: Option<Place> },

    /// An Energy Zone changed.
    Generated { seat: Seat, current: Option<Type>, next: Type },
    /// An Energy was attached from the Energy Zone.
    Attached { who: Who, energy: Type },
    /// An Energy was attached from the discard pile.
    Recovered { who: Who, energy: Type },
    /// An Energy was discarded.
    Discarded { who: Who, energy: Type },
    /// An Energy moved between Pokémon.
    Transferred { who: Who, to: Who, energy: Type },
    /// An attached Energy changed its type.
    Retyped { who: Who, energy: Type, into: Type },

    /// A Pokémon took damage, and has `hp` left.
    Damaged { who: Who, amount: u16, hp: u16, by: Harm },
    /// Damage or an effect did nothing to a Pokémon.
    Prevented { who: Who },
    /// A Pokémon was healed, and has `hp` left.
    Healed { who: Who, amount: u16, hp: u16 },
    /// A Pokémon got a Special Condition.
    Inflicted { who: Who, status: Status },
    /// A Pokémon lost a Special Condition.
    Cured { who: Who, status: Status },

    /// The Active Pokémon retreated for a Benched one.
    Retreated { who: Who, with: Who },
    /// An effect exchanged the Active Pokémon with a Benched one.
    Switched { who: Who, with: Who },
    /// A Benched Pokémon took the empty Active Spot.
    Promoted { who: Who },
    /// A Pokémon was Knocked Out, and its opponent got `points`.
    KnockedOut { who: Who, points: u8 },
    /// A Pokémon left play without being Knocked Out.
    Removed { who: Who, to: Pile },
}

impl Event {
    /// What `viewer` sees of the event: all of it, all but a card, or nothing.
    #[must_use]
    pub fn visible_to(mut self, viewer: Seat) -> Option<Self> {
        match &mut self {
            Self::Placed { who } if who.place.seat() != viewer => return None,
            Self::Drew { seat, card }
            | Self::Moved { seat, card, secret: true, .. }
            | Self::Shown { only_to: Some(seat), card, .. }
                if *seat != viewer =>
            {
                *card = None;
            }
            _ => {}
        }
        Some(self)
    }
}
