//! Damage that is not from attacks, healing, and Special Conditions.

use game_core::{Chance, Sink};

use super::Run;
use crate::battle::state::Origin;
use crate::battle::stats::MAX_DAMAGE;
use crate::language::Target;
use crate::place::Places;
use crate::program::Aspect;
use crate::status::Statuses;
use crate::{Event, Harm, Place, Status};

const POISON_DAMAGE: u16 = 10;

impl<C: Chance, E: Sink<Event>> Run<'_, '_, C, E> {
    /// The Pokémon of a target that the running effect can change; the others are reported.
    #[inline]
    pub(super) fn reach(&mut self, target: &Target) -> Places {
        let places = self.battle.select(target, &self.battle.frame.scope);
        self.spare(places, self.battle.shielded(places))
    }

    #[inline]
    pub(super) fn spare(&mut self, places: Places, safe: Places) -> Places {
        safe.iter()
            .for_each(|place| self.emit(|battle| Event::Prevented { who: battle.who(place) }));
        places - safe
    }

    /// Does something to each Pokémon of a target, and counts those that it changed.
    #[inline]
    pub(super) fn on_each(
        &mut self,
        target: &Target,
        mut change: impl FnMut(&mut Self, Place) -> bool,
    ) -> u32 {
        self.reach(target).iter().map(|place| u32::from(change(self, place))).sum()
    }

    /// The only way in which a Pokémon gets damage.
    #[inline]
    pub(super) fn harm(&mut self, place: Place, amount: i32, by: Harm) -> bool {
        let amount = amount.clamp(0, MAX_DAMAGE) as u16;
        if amount > 0 {
            self.battle.set_damage(
                place,
                (self.battle.pokemon[place].damage + amount).min(MAX_DAMAGE as u16),
            );
            self.emit(|battle| Event::Damaged {
                who: battle.who(place),
                amount,
                hp: battle.hp(place),
                by,
            });
        }
        amount > 0
    }

    /// The Pokémon of a target that the running effect can damage.
    fn exposed(&mut self, target: &Target) -> Places {
        let (places, battle) = (self.reach(target), &*self.battle);
        let opposing =
            (places - battle.frame.owner.places()).when(battle.frame.origin == Origin::Ability);
        self.spare(places, opposing.filter(|place| battle.is(Aspect::BlocksAbilities, place)))
    }

    pub(super) fn damage(&mut self, target: &Target, amount: i32) -> u32 {
        self.exposed(target)
            .iter()
            .map(|place| u32::from(self.harm(place, amount, Harm::Effect)))
            .sum()
    }

    pub(super) fn lower_hp(&mut self, place: Place, to: impl FnOnce(u16) -> u16) -> bool {
        let hp = self.battle.hp(place);
        self.harm(place, hp.saturating_sub(to(hp)).into(), Harm::Effect)
    }

    pub(super) fn heal(&mut self, place: Place, amount: i32) -> bool {
        !self.battle.is(Aspect::CannotHeal, place) && self.lift_damage(place, amount) > 0
    }

    fn lift_damage(&mut self, place: Place, most: i32) -> u16 {
        let damage = self.battle.pokemon[place].damage;
        let amount = most.min(damage.into()) as u16;
        if amount > 0 {
            self.battle.set_damage(place, damage - amount);
            self.emit(|battle| Event::Healed {
                who: battle.who(place),
                amount,
                hp: battle.hp(place),
            });
        }
        amount
    }

    pub(super) fn move_damage(&mut self, from: &Target, to: &Target, most: i32) -> u32 {
        let Some(to) = self.exposed(to).first() else { return 0 };
        self.on_each(from, |run, from| {
            let amount = if from == to { 0 } else { run.lift_damage(from, most) };
            run.harm(to, amount.into(), Harm::Effect)
        })
    }

    fn inflict(&mut self, place: Place, status: Status) -> bool {
        if !place.is_active() {
            return false;
        }
        if self.battle.immunities(place).has(status) {
            self.emit(|battle| Event::Prevented { who: battle.who(place) });
            return false;
        }
        if Statuses::EXCLUSIVE.has(status) {
            self.cure(place, Statuses::EXCLUSIVE.without(Statuses::NONE.with(status)));
        }
        let player = &mut self.battle.players[place.side()];
        player.statuses = player.statuses.with(status);
        if status == Status::Paralyzed {
            player.paralyzed_on = self.battle.turn;
        }
        self.emit(|battle| Event::Inflicted { who: battle.who(place), status });
        true
    }

    /// Poisons, in place of any earlier Poison.
    pub(super) fn poison(&mut self, place: Place, damage: u16) -> bool {
        let is_poisoned = self.inflict(place, Status::Poisoned);
        if is_poisoned {
            self.battle.players[place.side()].poison = (damage / 10) as u8;
        }
        is_poisoned
    }

    pub(super) fn inflict_all(&mut self, place: Place, statuses: &[Status]) -> bool {
        statuses.iter().fold(false, |any, &status| {
            any | if status == Status::Poisoned {
                self.poison(place, POISON_DAMAGE)
            } else {
                self.inflict(place, status)
            }
        })
    }

    pub(super) fn inflict_any(&mut self, place: Place, statuses: &[Status]) -> bool {
        let status =
            Statuses::listed(statuses).without(self.battle.statuses(place)).pick(self.chance);
        self.inflict_all(place, status.as_slice())
    }

    #[inline]
    pub(super) fn cure(&mut self, place: Place, statuses: Statuses) -> bool {
        let had = self.battle.statuses(place);
        let cured = had.and(statuses);
        if cured.any() {
            self.battle.players[place.side()].statuses = had.without(cured);
            cured.iter().for_each(|status| {
                self.emit(|battle| Event::Cured { who: battle.who(place), status })
            });
        }
        cured.any()
    }

    pub(super) fn cure_any(&mut self, place: Place) -> bool {
        let status = self.battle.statuses(place).pick(self.chance);
        status.is_some_and(|status| self.cure(place, Statuses::NONE.with(status)))
    }
}
