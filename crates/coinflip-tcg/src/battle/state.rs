//! The parts that a battle's state is made of.

use core::ops::{Index, IndexMut};

use crate::matchup::{Part, Slot};
use crate::place::{Places, Side};
use crate::position::Done;
use crate::program::Address;
use crate::status::Statuses;
use crate::{Energy, Outcome, Place, Spot, Type, Types};

/// A Pokémon in play, or an empty spot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pokemon {
    pub(crate) energy: Energy,
    pub(crate) damage: u16,
    pub(crate) card: Slot,
    /// The earlier stages, the latest first.
    pub(crate) under: [Slot; 2],
    pub(crate) tools: [Slot; 2],
}

impl Pokemon {
    /// The cards whose rules it carries, in the order of [`Flag::DUE`].
    #[inline]
    pub(crate) fn sources(&self) -> [Slot; 3] {
        [self.card, self.tools[0], self.tools[1]]
    }

    /// Its own card and those beneath.
    #[inline]
    pub(crate) fn stack(&self) -> [Slot; 3] {
        [self.card, self.under[0], self.under[1]]
    }

    pub(crate) fn held(&self) -> impl Iterator<Item = Slot> + use<> {
        self.tools.into_iter().filter_map(Slot::get)
    }
}

/// Something that is true of some Pokémon, and goes with them when they move.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Flag {
    InPlay,
    /// It or a Tool of its may have passives.
    Ruled,
    Damaged,
    /// Its damage may have reached its printed HP.
    Critical,
    /// It came into play or evolved this turn.
    New,
    Evolved,
    UsedAbility,
    MovedUp,
    WasHit,
    HasAttacked,
    /// Its `BlocksFirst` has been used up.
    ShieldSpent,
    Attacker,
    /// An opposing attack's damage took its last HP.
    Felled,
    AbilityDue,
    FirstToolDue,
    SecondToolDue,
}

impl Flag {
    /// The triggers that wait to be run.
    pub(crate) const DUE: [Self; 3] = [Self::AbilityDue, Self::FirstToolDue, Self::SecondToolDue];
}

/// The places at which each flag is set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Flags([Places; 16]);

impl Flags {
    #[cfg(feature = "bots")]
    #[inline]
    pub(crate) fn bits(self) -> u128 {
        u128::from_le_bytes(self.0.map(|places| places.0))
    }

    #[inline]
    pub(crate) fn swap(&mut self, a: Place, b: Place) {
        let (a, b) = (Places::of(a).0, Places::of(b).0);
        for Places(set) in &mut self.0 {
            *set ^= if (*set & a == 0) == (*set & b == 0) { 0 } else { a | b };
        }
    }

    #[inline]
    pub(crate) fn clear(&mut self, place: Place) {
        self.0.iter_mut().for_each(|set| set.remove(place));
    }
}

impl Index<Flag> for Flags {
    type Output = Places;

    #[inline]
    fn index(&self, flag: Flag) -> &Places {
        &self.0[flag as usize]
    }
}

impl IndexMut<Flag> for Flags {
    #[inline]
    fn index_mut(&mut self, flag: Flag) -> &mut Places {
        &mut self.0[flag as usize]
    }
}

/// What a player has besides cards and Pokémon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Player {
    /// The Active Pokémon's Special Conditions.
    pub(crate) statuses: Statuses,
    /// The damage of its Poison, in tens.
    pub(crate) poison: u8,
    pub(crate) paralyzed_on: u8,
    /// The Energy waiting in the Energy Zone.
    pub(crate) current: Option<Type>,
    pub(crate) next: Type,
    pub(crate) points: u8,
    /// The points got in the player's latest turn.
    pub(crate) recent_points: u8,
    pub(crate) losses: u8,
    /// The types of the Pokémon that attacks Knocked Out in the opponent's latest turn.
    pub(crate) lost: Types,
}

/// The things that can be done once a turn and have been.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spent(u8);

impl Spent {
    #[inline]
    pub(crate) fn has(self, done: Done) -> bool {
        self.0 & 1 << done as u8 != 0
    }

    #[inline]
    pub(crate) fn set(&mut self, done: Done, is_done: bool) {
        self.0 = self.0 & !(1 << done as u8) | u8::from(is_done) << done as u8;
    }
}

/// What a battle stands still for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Waiting {
    /// A free choice among the turn's actions.
    Turn,
    SetUp,
    /// The answer that the running effect needs.
    Answer,
    Reflip,
    Promotion,
    RetreatEnergy {
        to: Spot,
        owed: u8,
    },
    /// Nothing: a look ahead has stopped short of the next turn's draw.
    NextTurn,
    Over(Outcome),
}

/// What comes once effects, Knock Outs and promotions are settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    Actions,
    TurnEnd,
    Checkup,
    NextTurn,
}

/// What the words of the card language stand for in one effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Scope {
    pub(crate) you: Side,
    pub(crate) this: Places,
    pub(crate) that: Places,

    /// `ThisCard`, which does not count as being in a hand.
    pub(crate) card: Slot,
}

impl Scope {
    #[inline]
    pub(crate) fn of_pokemon(place: Place) -> Self {
        Self { you: place.side(), this: Places::of(place), ..Self::default() }
    }

    #[inline]
    pub(crate) fn of_card(you: Side, card: Slot) -> Self {
        Self { you, card, ..Self::default() }
    }

    #[inline]
    pub(crate) fn pokemon_mut(&mut self) -> [&mut Places; 2] {
        [&mut self.this, &mut self.that]
    }
}

/// What sort of thing an effect belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    Attack,
    Ability,
    /// An Item or a Supporter, which is in no pile until its effect ends.
    Played,
    /// A Tool, a Stadium, or a lasting effect that no attack made.
    #[default]
    Other,
}

/// An effect that is being carried out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Frame {
    /// The first copy of the card whose operations run, if any do.
    pub(crate) program: Slot,
    pub(crate) at: Address,
    pub(crate) origin: Origin,
    /// Whose effect it is, even while the opponent is "you".
    pub(crate) owner: Side,
    pub(crate) scope: Scope,
    pub(crate) heads: u8,
    pub(crate) done: u8,
    pub(crate) laps: u8,
    /// What the next step's number is multiplied by.
    pub(crate) factor: u16,
    /// How far the operation has got, if it asks more than once.
    pub(crate) progress: u8,
    /// The types of Energy that the effect has taken.
    pub(crate) taken: Types,
}

impl Frame {
    #[inline]
    pub(crate) fn is_running(&self) -> bool {
        self.program != Slot::NONE
    }
}

/// What is kept of an attack while it waits for replies or Knock Outs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Parked {
    /// As in a [`Frame`].
    pub(crate) program: Slot,
    pub(crate) at: Address,
    pub(crate) scope: Scope,
    pub(crate) heads: u8,
    pub(crate) done: u8,
}

impl Parked {
    #[inline]
    pub(crate) fn is_waiting(&self) -> bool {
        self.program != Slot::NONE
    }
}

/// The attack that is being resolved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Strike {
    pub(crate) attack: Part,
    pub(crate) ignores_weakness: bool,
    pub(crate) ignores_effects: bool,
    /// Its own damage, until that lands.
    pub(crate) damage: i16,
    /// What it has done to the opposing Active Pokémon.
    pub(crate) dealt: u16,
}
