//! A Pokémon's numbers as they stand, with every effect counted in.

use super::passive::Query;
use super::{Battle, Flag, Scope};
use crate::language::Rule;
use crate::matchup::Part;
use crate::place::Places;
use crate::program::Aspect;
use crate::status::Statuses;
use crate::{Card, Energy, Place, Types};

/// Far above any HP, and low enough that two such numbers add up in a `u16`.
pub(crate) const MAX_DAMAGE: i32 = 30_000;

/// The index of each attack that a stack of three cards could have.
pub(crate) const ATTACK_INDEXES: u8 = 3 * Card::MAX_ATTACKS as u8;

impl Battle<'_> {
    #[inline]
    pub(crate) fn max_hp(&self, place: Place) -> u16 {
        self.top(place).hp + self.total(Query::new(Aspect::Hp, place)).min(MAX_DAMAGE - 1000) as u16
    }

    /// The HP that is left.
    #[inline]
    pub(crate) fn hp(&self, place: Place) -> u16 {
        self.max_hp(place).saturating_sub(self.pokemon[place].damage)
    }

    /// The Pokémon that have no HP left.
    #[inline]
    pub(crate) fn fainted(&self) -> Places {
        self.flags[Flag::Critical].filter(|place| self.hp(place) == 0)
    }

    #[inline]
    pub(crate) fn statuses(&self, place: Place) -> Statuses {
        if place.is_active() { self.players[place.side()].statuses } else { Statuses::NONE }
    }

    /// The Special Conditions that a Pokémon cannot have.
    #[inline]
    pub(crate) fn immunities(&self, place: Place) -> Statuses {
        let mut immunities = Statuses::NONE;
        self.each(Query::new(Aspect::Immune, place), |found| {
            if let Rule::Immune(list) = &found.passive.rule {
                immunities = Statuses::listed(list).iter().fold(immunities, Statuses::with);
            }
        });
        immunities
    }

    #[inline]
    pub(crate) fn types(&self, place: Place) -> Types {
        self.top(place).types.or(self.types_named_by(Aspect::AlsoType, place))
    }

    /// The types of which each Energy on a Pokémon provides two.
    #[inline]
    pub(crate) fn doubled_types(&self, place: Place) -> Types {
        self.types_named_by(Aspect::DoublesEnergy, place)
    }

    #[inline(always)]
    fn types_named_by(&self, aspect: Aspect, place: Place) -> Types {
        if self.aspects.has(aspect) { self.find_types(aspect, place) } else { Types::NONE }
    }

    #[cold]
    #[inline(never)]
    fn find_types(&self, aspect: Aspect, place: Place) -> Types {
        let mut types = Types::NONE;
        self.each(Query::new(aspect, place), |found| {
            if let Rule::AlsoType(kind) | Rule::DoublesEnergy(kind) = found.passive.rule {
                types = types.or(Types::of(kind));
            }
        });
        types
    }

    /// The Energy that the attached Energy provides.
    #[inline(always)]
    pub(crate) fn energy(&self, place: Place) -> Energy {
        if self.aspects.has(Aspect::DoublesEnergy) {
            self.doubled_energy(place)
        } else {
            self.pokemon[place].energy
        }
    }

    #[cold]
    #[inline(never)]
    fn doubled_energy(&self, place: Place) -> Energy {
        let mut energy = self.pokemon[place].energy;
        self.doubled_types(place).iter().for_each(|kind| energy.add(kind, energy.count(kind)));
        energy
    }

    #[inline(always)]
    pub(crate) fn retreat_cost(&self, place: Place) -> u8 {
        let change = self.total(Query::new(Aspect::RetreatCost, place));
        change.saturating_add(self.top(place).retreat.into()).clamp(0, u8::MAX.into()) as u8
    }

    /// The attack that [`Action::Attack`](crate::Action::Attack) means by `index`.
    #[inline(always)]
    pub(crate) fn attack_at(&self, place: Place, index: u8) -> Option<Part> {
        let (depth, index) =
            (usize::from(index) / Card::MAX_ATTACKS, index % Card::MAX_ATTACKS as u8);
        let facts = self.facts(*self.pokemon[place].stack().get(depth)?);
        let is_known =
            index < facts.attacks && (depth == 0 || self.is(Aspect::EarlierAttacks, place));
        is_known.then(|| Part::new(facts.first, index))
    }

    /// A Pokémon's attacks, each with its index.
    #[inline]
    pub(crate) fn attacks(&self, place: Place) -> impl Iterator<Item = (u8, Part)> {
        let has_more = self.aspects.has(Aspect::EarlierAttacks);
        let end = if has_more { ATTACK_INDEXES } else { self.top(place).attacks };
        (0..end).filter_map(move |index| Some((index, self.attack_at(place, index)?)))
    }

    #[inline(always)]
    pub(crate) fn attack_cost(&self, place: Place, attack: Part) -> Energy {
        let facts = self.facts(attack.card());
        let printed = facts.costs[usize::from(attack.index()) % Card::MAX_ATTACKS];
        if facts.has_attack_terms | self.aspects.has(Aspect::AttackCost) {
            self.changed_cost(place, attack, printed)
        } else {
            printed
        }
    }

    #[cold]
    #[inline(never)]
    fn changed_cost(&self, place: Place, attack: Part, printed: Energy) -> Energy {
        let mut cost =
            match self.matchup.attack_if_any(attack).and_then(|attack| attack.cost_if.as_ref()) {
                Some((condition, other)) if self.holds(condition, &Scope::of_pokemon(place)) => {
                    other.energy()
                }
                _ => printed,
            };
        let mut relief = Energy::NONE;
        self.each(Query::new(Aspect::AttackCost, place).during(attack), |found| {
            if let Rule::AttackCost(kind, _) = found.passive.rule {
                let heap = if found.value < 0 { &mut relief } else { &mut cost };
                heap.add(kind, found.value.unsigned_abs());
            }
        });
        relief.iter().for_each(|kind| _ = cost.remove(kind, 1));
        cost
    }

    /// The Energy that a Pokémon still needs for an attack.
    #[inline]
    pub(crate) fn missing_energy(&self, place: Place, attack: Part) -> Energy {
        self.energy(place).missing(self.attack_cost(place, attack))
    }
}
