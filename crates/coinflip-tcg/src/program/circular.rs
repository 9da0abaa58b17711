//! Refuses rules that would ask, however indirectly, about the very thing that they change.

use super::{Aspect, Passive};
use crate::CardError;
use crate::language::{Condition, Count, Filter, Target};

/// The aspects that filters and counts read. A rule about one may read only those before it.
const LAYERS: [Aspect; 7] = {
    use Aspect::*;
    [NoAbility, AlsoType, DoublesEnergy, Hp, RetreatCost, CannotEvolve, AttackCost]
};

/// How many layers must be settled before a question can be answered.
type Depth = usize;

pub(super) fn passive(passive: &Passive) -> Result<(), CardError> {
    let read = passive.conditions.iter().map(condition).chain(passive.per.iter().map(count));
    refuse_beyond(passive.aspect, deepest(read).max(target(&passive.subject)))
}

/// Checks the condition of another cost.
pub(super) fn cost(test: &Condition) -> Result<(), CardError> {
    refuse_beyond(Aspect::AttackCost, condition(test))
}

fn refuse_beyond(changed: Aspect, read: Depth) -> Result<(), CardError> {
    match depth(changed) {
        own if own > 0 && read >= own => Err(CardError::Endless(
            "of Abilities, types, Energy, HP, Retreat Cost, evolving and attack costs, a rule about one can ask only \
             about those before it",
        )),
        _ => Ok(()),
    }
}

fn depth(aspect: Aspect) -> Depth {
    LAYERS.iter().position(|&layer| layer == aspect).map_or(0, |index| index + 1)
}

fn deepest(depths: impl Iterator<Item = Depth>) -> Depth {
    depths.max().unwrap_or(0)
}

fn target(pokemon: &Target) -> Depth {
    match pokemon {
        Target::Only(inner, tests) => target(inner).max(filters(tests)),
        _ => 0,
    }
}

fn filters(tests: &[Filter]) -> Depth {
    deepest(tests.iter().map(|test| match test {
        Filter::HasAbility | Filter::Ability(_) => depth(Aspect::NoAbility),
        Filter::Type(_) => depth(Aspect::AlsoType),
        Filter::Has(_) => depth(Aspect::DoublesEnergy),
        Filter::HpAtMost(_) | Filter::Fainted => depth(Aspect::Hp),
        Filter::RetreatAtLeast(_) => depth(Aspect::RetreatCost),
        Filter::Stage2InHand => depth(Aspect::CannotEvolve),
        Filter::Not(inner) => filters(core::slice::from_ref(inner)),
        Filter::Either(ways) => filters(ways),
        _ => 0,
    }))
}

fn count(number: &Count) -> Depth {
    use Count::*;
    match number {
        Pokemon(of) | EnergyTypes(of) | Tools(of) | Statuses(of) | Damage(of) => target(of),
        Energy(of) | EnergyOf(_, of) => target(of).max(depth(Aspect::DoublesEnergy)),
        Hp(of) => target(of).max(depth(Aspect::Hp)),
        Retreat(of) => target(of).max(depth(Aspect::RetreatCost)),
        Spare(_) => depth(Aspect::AttackCost),
        Minus(a, b) => count(a).max(count(b)),
        _ => 0,
    }
}

fn condition(test: &Condition) -> Depth {
    use Condition::*;
    match test {
        Is(of, tests) => target(of).max(filters(tests)),
        SharedEnergy(a, b) => target(a).max(target(b)),
        AtLeast(number, _) | AtMost(number, _) | Among(number, _) => count(number),
        More(a, b) | Same(a, b) => count(a).max(count(b)),
        Not(inner) | Opponent(inner) => condition(inner),
        All(inner) | Either(inner) => deepest(inner.iter().map(condition)),
        _ => 0,
    }
}
