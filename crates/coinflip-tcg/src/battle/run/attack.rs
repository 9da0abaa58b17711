//! Attacks: declaring one, landing its damage, and copying another.

use game_core::{Chance, Sink};

use super::effect::Then;
use super::{Flow, Run};
use crate::battle::offer::Options;
use crate::battle::passive::Query;
use crate::battle::state::Origin;
use crate::battle::stats::MAX_DAMAGE;
use crate::battle::{Battle, Flag, Scope, Strike};
use crate::language::{Target, Zone};
use crate::matchup::{Cards, Part};
use crate::place::Places;
use crate::program::{Address, Aspect};
use crate::{Action, Event, Face, Harm, Kind, Place, Status};

impl Battle<'_> {
    /// Makes an attack the one in hand, and returns where its operations begin.
    #[inline]
    fn load_attack(&mut self, attack: Part) -> Address {
        let damage = self.matchup.attack(attack).base_damage() as i16;
        self.strike = Strike { attack, damage, ..Strike::default() };
        self.matchup.program(attack.card()).attacks[usize::from(attack.index())].start
    }
}

impl<C: Chance, E: Sink<Event>> Run<'_, '_, C, E> {
    #[inline]
    pub(super) fn attack(&mut self, index: u8) {
        let side = self.battle.mover;
        let place = side.active();
        let Some(attack) = self.battle.attack_at(place, index) else { return };
        self.emit(|battle| Event::Attacked {
            who: battle.who(place),
            card: battle.facts(attack.card()).id,
            attack: attack.index(),
        });
        let is_confused = self.battle.players[side].statuses.has(Status::Confused);
        if is_confused && self.flip_plain(side) == Face::Tails
            || self.comes_up(Query::new(Aspect::CannotAttack, place).during(attack), side)
        {
            return self.emit(|_| Event::Failed { seat: side.seat() });
        }
        let battle = &mut *self.battle;
        battle.history[usize::from(battle.turn) - 1] = attack;
        battle.flags[Flag::Attacker] = Places::of(place);
        let start = battle.load_attack(attack);
        battle.start_effect(attack.card(), start, Origin::Attack, Scope::of_pokemon(place));
    }

    #[inline]
    pub(super) fn change_strike(
        &mut self,
        bonus: i32,
        ignores_weakness: bool,
        ignores_effects: bool,
    ) -> Then {
        let (strike, factor) = (&mut self.battle.strike, i32::from(self.battle.frame.factor));
        strike.damage =
            (i32::from(strike.damage) + bonus * factor).clamp(-MAX_DAMAGE, MAX_DAMAGE) as i16;
        strike.ignores_weakness |= ignores_weakness;
        strike.ignores_effects |= ignores_effects;
        Then::Next
    }

    /// Does the attack's own damage, unless that is done.
    #[inline]
    pub(super) fn land(&mut self) {
        let damage = core::mem::take(&mut self.battle.strike.damage);
        let defender = (!self.battle.frame.owner).active();
        if self.battle.flags[Flag::InPlay].has(defender) {
            self.hit(defender, damage.into());
        }
    }

    pub(super) fn hit_each(&mut self, target: &Target, amount: i32) -> u32 {
        let defenders = self.battle.select(target, &self.battle.frame.scope);
        defenders.iter().map(|defender| u32::from(self.hit(defender, amount))).sum()
    }

    pub(super) fn scatter(&mut self, target: &Target, draws: u32, amount: u16) -> u32 {
        let battle = &*self.battle;
        let among = battle.select(target, &battle.frame.scope);
        let extra = battle.total(
            Query::any_of(Aspect::ExtraHits, battle.frame.scope.this).during(battle.strike.attack),
        );
        let mut totals = [0; 8];
        for _ in 0..draws.saturating_add_signed(extra).min(u8::MAX.into()) {
            among
                .pick(self.chance)
                .into_iter()
                .for_each(|place| totals[place] += i32::from(amount));
        }
        among.iter().map(|defender| u32::from(self.hit(defender, totals[defender]))).sum()
    }

    /// Does attack damage to one Pokémon, and notes what may answer it. Says whether any got through.
    fn hit(&mut self, defender: Place, amount: i32) -> bool {
        let Some(attacker) = self.battle.frame.scope.this.first().filter(|_| amount > 0) else {
            return false;
        };
        self.battle.flags[Flag::Attacker] = Places::of(attacker);
        let blow = self.with_coins(|battle, mut flip| {
            battle.blow(&battle.strike, attacker, defender, amount, &mut flip)
        });
        if blow.spends_shield {
            self.battle.flags[Flag::ShieldSpent].insert(defender);
        }
        if blow.damage == 0 {
            self.emit(|battle| Event::Prevented { who: battle.who(defender) });
            return false;
        }
        self.harm(
            defender,
            blow.damage.into(),
            if blow.met_weakness { Harm::Weakness } else { Harm::Attack },
        );
        if defender.side() != attacker.side() {
            let battle = &mut *self.battle;
            if defender.is_active() {
                battle.strike.dealt = battle.strike.dealt.saturating_add(blow.damage);
                battle.flags[Flag::WasHit].insert(defender);
            }
            self.trigger(Aspect::OnDamaged, defender);
            if self.battle.flags[Flag::Critical].has(defender) && self.battle.hp(defender) == 0 {
                self.battle.flags[Flag::Felled].insert(defender);
                self.trigger(Aspect::OnKnockedOut, defender);
                self.trigger(Aspect::OnKnocksOut, attacker);
            }
        }
        true
    }

    pub(super) fn copy_attack(&mut self, must_pay: bool) -> Flow<Then> {
        let (Action::Copy(id, index), Options::Attacks(offered)) =
            (self.ask_you()?, self.battle.offer().options)
        else {
            return Ok(Then::Next);
        };
        let battle = &*self.battle;
        let card =
            (battle.tables().copies(id) & offered[usize::from(index)]).first().unwrap_or_default();
        let attack = Part::new(battle.facts(card).first, index);
        let can_pay = |place| battle.energy(place).pays(battle.attack_cost(place, attack));
        Ok(if must_pay && !battle.frame.scope.this.iter().any(can_pay) {
            Then::Fails
        } else {
            self.become_attack(attack)
        })
    }

    pub(super) fn copy_random_attack(&mut self, zones: &[Zone]) -> Then {
        let battle = &*self.battle;
        let cards = zones
            .iter()
            .fold(Cards::NONE, |cards, zone| cards | battle.zone(*zone, &battle.frame.scope));
        let attacks = battle.copyable_attacks(cards);
        let Some(card) = (attacks[0] | attacks[1]).pick(self.chance) else { return Then::Next };
        let index =
            u8::from(!attacks[0].has(card) || attacks[1].has(card) && self.chance.below(2) == 1);
        self.battle.met.insert(self.battle.facts(card).first);
        self.become_attack(Part::new(self.battle.facts(card).first, index))
    }

    fn become_attack(&mut self, attack: Part) -> Then {
        self.emit(|battle| {
            let (seat, card) = (battle.frame.owner.seat(), battle.facts(attack.card()).id);
            Event::Copied { seat, card, attack: Some(attack.index()) }
        });
        Then::Becomes(attack.card(), self.battle.load_attack(attack))
    }

    pub(super) fn copy_supporter(&mut self, zone: Zone) -> Then {
        let battle = &*self.battle;
        // Supporters that copied each other would never end.
        let is_supporter = battle.facts(battle.frame.program).kind == Kind::Supporter;
        let entry = |slot| {
            battle
                .matchup
                .program(slot)
                .usable
                .as_ref()
                .filter(|entry| !(entry.copies && is_supporter))
        };
        let supporters =
            battle.zone(zone, &battle.frame.scope) & battle.tables().kind(Kind::Supporter);
        let picked = supporters.filter(|slot| entry(slot).is_some()).pick(self.chance);
        let copied = picked.and_then(|slot| Some((slot, entry(slot)?.start)));
        self.show(picked.into_iter().collect(), zone, None);
        self.shuffle_if_searched(zone);
        let Some((card, start)) = copied else { return Then::Did(0) };
        self.emit(|battle| Event::Copied {
            seat: battle.frame.owner.seat(),
            card: battle.facts(card).id,
            attack: None,
        });
        Then::Becomes(card, start)
    }
}
