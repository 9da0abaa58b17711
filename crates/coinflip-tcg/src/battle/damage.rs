//! The one pipeline that all attack damage goes through.

use super::passive::{Found, Query};
use super::stats::MAX_DAMAGE;
use super::{Battle, Flag, Strike};
use crate::language::Rule;
use crate::place::{Places, Side};
use crate::program::Aspect;
use crate::{Face, Place};

const WEAKNESS: i32 = 20;
const ENDURING_HP: i32 = 10;

/// What an attack does to one Pokémon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Blow {
    pub(crate) damage: u16,
    pub(crate) met_weakness: bool,
    pub(crate) spends_shield: bool,
}

/// Flips a coin for a player. With no face, no rule that needs a coin holds.
pub(crate) trait Flip: FnMut(Side) -> Option<Face> {}

impl<F: FnMut(Side) -> Option<Face>> Flip for F {}

impl Found<'_> {
    /// Whether the rule holds this time, after any coin that it needs.
    #[inline]
    pub(crate) fn comes_up(&self, flipper: Side, flip: &mut impl Flip) -> bool {
        self.passive.coin.is_none_or(|face| flip(flipper) == Some(face))
    }
}

impl Battle<'_> {
    /// Takes an attack's own damage through the attacker's effects, Weakness and the defender's effects.
    #[inline]
    pub(crate) fn blow(
        &self,
        strike: &Strike,
        attacker: Place,
        defender: Place,
        own: i32,
        flip: &mut impl Flip,
    ) -> Blow {
        let mut blow = Blow::default();
        if own <= 0 {
            return blow;
        }
        let is_opposing_active = defender == (!attacker.side()).active();
        let heeds_defender = !(is_opposing_active && strike.ignores_effects);
        let attacking = |aspect| {
            Query::new(aspect, attacker).against(Places::of(defender)).during(strike.attack)
        };
        let defending = |aspect| {
            Query::new(aspect, defender).against(Places::of(attacker)).during(strike.attack)
        };
        let add = |damage: &mut i32, change: i32| *damage += change.clamp(-MAX_DAMAGE, MAX_DAMAGE);

        let mut damage = own.min(MAX_DAMAGE);
        self.each(attacking(Aspect::Deals), |found| {
            if (is_opposing_active || found.passive.against.is_some())
                && found.comes_up(attacker.side(), flip)
            {
                add(&mut damage, found.value);
            }
        });
        if damage <= 0 {
            return blow;
        }

        blow.met_weakness = is_opposing_active
            && !strike.ignores_weakness
            && self.top(defender).weakness.meets(self.types(attacker))
            && !(heeds_defender && self.total(defending(Aspect::NoWeakness)) > 0);
        if blow.met_weakness {
            damage +=
                if self.total(attacking(Aspect::DoublesWeakness)) > 0 { damage } else { WEAKNESS };
        }

        if heeds_defender {
            self.each(defending(Aspect::Takes), |found| {
                if found.comes_up(defender.side(), flip) {
                    add(&mut damage, found.value);
                }
            });
            let mut has_shield = false;
            self.each(defending(Aspect::Blocks), |found| match found.passive.rule {
                _ if damage <= 0 => {}
                Rule::BlocksUpTo(_) if damage > found.value => {}
                Rule::BlocksFirst if self.flags[Flag::ShieldSpent].has(defender) => {}
                _ if !found.comes_up(defender.side(), flip) => {}
                Rule::BlocksFirst => has_shield = true,
                _ => damage = 0,
            });
            blow.spends_shield = has_shield && damage > 0;
            damage = if blow.spends_shield { 0 } else { damage };
        }

        self.each(defending(Aspect::Endures), |found| {
            let hp = i32::from(self.hp(defender));
            if hp > 0 && damage >= hp && found.comes_up(defender.side(), flip) {
                damage = hp - ENDURING_HP;
            }
        });
        blow.damage = damage.clamp(0, MAX_DAMAGE) as u16;
        blow
    }

    /// What an attack's printed damage would do, if no coin changed it.
    #[inline]
    pub(crate) fn printed_blow(
        &self,
        attacker: Place,
        attack: crate::matchup::Part,
        defender: Place,
    ) -> u16 {
        let own = self.matchup.attack(attack).base_damage().into();
        self.blow(&Strike { attack, ..Strike::default() }, attacker, defender, own, &mut |_| None)
            .damage
    }
}
