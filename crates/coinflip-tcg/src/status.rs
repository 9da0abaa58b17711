use core::fmt;

use serde::{Deserialize, Serialize};

/// A Special Condition. Only an Active Pokémon can have one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Status {
    /// Takes 10 damage at each Checkup.
    Poisoned,
    /// Takes 20 damage at each Checkup, then recovers on heads.
    Burned,
    /// Cannot attack or retreat; recovers on heads at each Checkup.
    Asleep,
    /// Cannot attack or retreat until the Checkup after its owner's next turn.
    Paralyzed,
    /// Its attacks fail on tails.
    Confused,
}

impl Status {
    /// Every Special Condition, in the order of Checkup.
    pub const ALL: [Self; 5] =
        [Self::Poisoned, Self::Burned, Self::Asleep, Self::Paralyzed, Self::Confused];
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["Poisoned", "Burned", "Asleep", "Paralyzed", "Confused"][*self as usize])
    }
}

/// A set of Special Conditions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Statuses(u8);

impl Statuses {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(0b11111);
    /// Asleep, Paralyzed and Confused, which replace one another.
    pub(crate) const EXCLUSIVE: Self = Self(0b11100);

    /// The listed conditions, where an empty list means all of them.
    pub(crate) fn listed(list: &[Status]) -> Self {
        if list.is_empty() {
            Self::ALL
        } else {
            list.iter().fold(Self::NONE, |set, &s| set.with(s))
        }
    }

    pub(crate) const fn has(self, status: Status) -> bool {
        self.0 & 1 << status as u8 != 0
    }

    pub(crate) const fn any(self) -> bool {
        self.0 != 0
    }

    pub(crate) const fn with(self, status: Status) -> Self {
        Self(self.0 | 1 << status as u8)
    }

    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn pick(self, chance: &mut impl game_core::Chance) -> Option<Status> {
        crate::bits::pick(self.0.into(), chance).map(|index| Status::ALL[usize::from(index)])
    }

    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Status> + Clone {
        crate::bits::ones(self.0.into()).map(|index| Status::ALL[usize::from(index)])
    }
}
