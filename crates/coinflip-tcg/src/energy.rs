use core::fmt;
use core::str::FromStr;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use crate::ParseError;

/// The type of a Pokémon or of an Energy.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Type {
    /// `G`
    Grass,
    /// `R`
    Fire,
    /// `W`
    Water,
    /// `L`
    Lightning,
    /// `P`
    Psychic,
    /// `F`
    Fighting,
    /// `D`
    Darkness,
    /// `M`
    Metal,
    /// `C`. In a cost, any Energy pays for it.
    #[default]
    Colorless,
    /// `N`. There is no Dragon Energy.
    Dragon,
}

impl Type {
    /// Every type.
    pub const ALL: [Self; 10] = {
        use Type::*;
        [Grass, Fire, Water, Lightning, Psychic, Fighting, Darkness, Metal, Colorless, Dragon]
    };

    /// The type's English name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Grass => "Grass",
            Self::Fire => "Fire",
            Self::Water => "Water",
            Self::Lightning => "Lightning",
            Self::Psychic => "Psychic",
            Self::Fighting => "Fighting",
            Self::Darkness => "Darkness",
            Self::Metal => "Metal",
            Self::Colorless => "Colorless",
            Self::Dragon => "Dragon",
        }
    }

    /// The letter that stands for the type in a cost.
    pub const fn letter(self) -> char {
        b"GRWLPFDMCN"[self as usize] as char
    }

    /// Whether a deck may declare the type: all but Colorless and Dragon.
    pub const fn is_declarable(self) -> bool {
        (self as u8) < Self::Colorless as u8
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a type's English name, in any letter case.
impl FromStr for Type {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = |kind: &Self| kind.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(ParseError::Type)
    }
}

/// A set of types.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Types(u16);

impl Types {
    /// No type.
    pub const NONE: Self = Self(0);
    /// The eight types that a deck may declare.
    pub const DECLARABLE: Self = Self(0xff);
    /// Every type.
    pub const ALL: Self = Self(0x3ff);

    /// The set of one type.
    pub const fn of(kind: Type) -> Self {
        Self(1 << kind as u8)
    }

    /// Whether `kind` is in the set.
    pub const fn contains(self, kind: Type) -> bool {
        self.0 & Self::of(kind).0 != 0
    }

    /// The types in either set.
    #[must_use]
    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The types in both sets.
    #[must_use]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The types that are not in `other`.
    #[must_use]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether the sets share a type.
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The listed types, where an empty list means all of them.
    pub(crate) fn listed(list: &[Type]) -> Self {
        if list.is_empty() { Self::ALL } else { list.iter().copied().collect() }
    }

    #[inline]
    pub(crate) fn pick(self, chance: &mut impl game_core::Chance) -> Option<Type> {
        crate::bits::pick(self.0.into(), chance).map(|index| Type::ALL[usize::from(index)])
    }

    /// How many types there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The types, in the game's order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Type> + Clone {
        crate::bits::ones(self.0.into()).map(|index| Type::ALL[usize::from(index)])
    }
}

impl FromIterator<Type> for Types {
    fn from_iter<I: IntoIterator<Item = Type>>(types: I) -> Self {
        types.into_iter().map(Self::of).fold(Self::NONE, Self::or)
    }
}

/// A heap of Energy: so many of each type.
///
/// It holds 63 of a type and 127 in all, and ignores more. No cost comes near that, and a battle gets there only
/// through some fifty heads in a row.
///
/// ```
/// use coinflip_tcg::{Energy, Type};
///
/// let attached: Energy = [Type::Fire, Type::Water].into_iter().collect();
/// let cost: Energy = [Type::Fire, Type::Fire, Type::Colorless].into_iter().collect();
/// assert!(!attached.pays(cost));
/// assert_eq!(attached.missing(cost).to_string(), "R");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Energy(u64);

// Nine lanes of seven bits, so that sums and comparisons of all types take a few instructions.
const LANE: u32 = 7;
const LANE_ONES: u64 = 0x0102_0408_1020_4081;
const LANE_GUARDS: u64 = LANE_ONES << (LANE - 1);
const TYPED_LANES: u64 = (1 << (8 * LANE)) - 1;
const MAX_OF_A_TYPE: u32 = 63;
const MAX_IN_ALL: u32 = 127;

impl Energy {
    /// No Energy.
    pub const NONE: Self = Self(0);

    /// So many of one type.
    #[inline]
    pub fn of(kind: Type, count: u32) -> Self {
        let mut energy = Self::NONE;
        energy.add(kind, count);
        energy
    }

    /// The type of all of it, if it is all of one type.
    #[inline]
    pub(crate) fn sole_type(self) -> Option<Type> {
        let lane = self.0.trailing_zeros() / LANE;
        (self.0 != 0 && self.0 >> (lane * LANE) <= MAX_OF_A_TYPE.into())
            .then(|| Type::ALL[lane as usize])
    }

    /// Adds another heap.
    #[inline]
    pub(crate) fn add_all(&mut self, other: Self) {
        other.types().iter().for_each(|kind| self.add(kind, other.count(kind)));
    }

    /// How many are of this type.
    #[inline]
    pub const fn count(self, kind: Type) -> u32 {
        (self.0 >> (kind as u32 * LANE)) as u32 & MAX_OF_A_TYPE
    }

    /// How many there are in all.
    #[inline]
    pub const fn total(self) -> u32 {
        (self.0.wrapping_mul(LANE_ONES) >> (8 * LANE)) as u32 & MAX_IN_ALL
    }

    /// Whether there is none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The types of which there is any.
    #[inline]
    pub fn types(self) -> Types {
        let present = ((self.0 | LANE_GUARDS) - LANE_ONES) & LANE_GUARDS;
        crate::bits::ones(present).map(|bit| Type::ALL[usize::from(bit) / LANE as usize]).collect()
    }

    /// Each single Energy, in the order of the types.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Type> + Clone {
        self.types().iter().flat_map(move |kind| core::iter::repeat_n(kind, self.count(kind) as _))
    }

    /// Adds `count` of a type. Dragon adds nothing.
    #[inline]
    pub fn add(&mut self, kind: Type, count: u32) {
        if kind != Type::Dragon {
            let room = (MAX_OF_A_TYPE - self.count(kind)).min(MAX_IN_ALL - self.total());
            self.0 += u64::from(count.min(room)) << (kind as u32 * LANE);
        }
    }

    /// Removes up to `count` of a type, and says how many that was.
    #[inline]
    pub fn remove(&mut self, kind: Type, count: u32) -> u32 {
        let removed = count.min(self.count(kind));
        self.0 -= u64::from(removed) << (kind as u32 * LANE);
        removed
    }

    /// Whether this is enough for `cost`, in which Colorless stands for any type.
    #[inline]
    pub const fn pays(self, cost: Self) -> bool {
        let enough = ((self.0 | LANE_GUARDS) - (cost.0 & TYPED_LANES)) & LANE_GUARDS;
        (enough == LANE_GUARDS) & (self.total() >= cost.total())
    }

    /// What must be added to pay `cost`; Colorless stands for any type.
    #[must_use]
    pub fn missing(self, cost: Self) -> Self {
        let mut missing = Self(cost.0 & TYPED_LANES);
        for kind in missing.types().iter() {
            missing.remove(kind, self.count(kind));
        }
        missing.add(Type::Colorless, cost.total().saturating_sub(self.total() + missing.total()));
        missing
    }
}

impl FromIterator<Type> for Energy {
    fn from_iter<I: IntoIterator<Item = Type>>(types: I) -> Self {
        let mut energy = Self::NONE;
        types.into_iter().for_each(|kind| energy.add(kind, 1));
        energy
    }
}

/// A letter for each Energy, such as `RRW`.
impl fmt::Display for Energy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|kind| write!(f, "{}", kind.letter()))
    }
}

impl fmt::Debug for Energy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Energy({self})")
    }
}

impl FromStr for Energy {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let energy: Self = text.chars().map(energy_type).collect::<Result<_, _>>()?;
        if energy.total() as usize == text.len() { Ok(energy) } else { Err(ParseError::Energy) }
    }
}

fn energy_type(letter: char) -> Result<Type, ParseError> {
    let fits = |kind: &Type| *kind != Type::Dragon && kind.letter() == letter.to_ascii_uppercase();
    Type::ALL.into_iter().find(fits).ok_or(ParseError::Energy)
}

/// Up to eight Energy symbols in their printed order, such as the cost `GCC`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symbols {
    order: ArrayVec<[Type; 8]>,
    energy: Energy,
}

impl Symbols {
    /// The symbols, in order.
    pub fn as_slice(&self) -> &[Type] {
        &self.order
    }

    /// The symbols, counted by type.
    #[inline]
    pub const fn energy(&self) -> Energy {
        self.energy
    }
}

impl From<Type> for Symbols {
    fn from(kind: Type) -> Self {
        Self { order: [kind].into_iter().collect(), energy: [kind].into_iter().collect() }
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.order.iter().try_for_each(|kind| write!(f, "{}", kind.letter()))
    }
}

impl FromStr for Symbols {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut order = ArrayVec::new();
        for letter in text.chars() {
            if order.try_push(energy_type(letter)?).is_some() {
                return Err(ParseError::Energy);
            }
        }
        Ok(Self { order, energy: order.into_iter().collect() })
    }
}

game_core::serde_as_text!(Energy, Symbols);
