//! One side of a battle, weighed up: what it threatens, and what it has to lose.

use super::book::Book;
use super::prospect::{Form, Means, Prospect, Swing, damage};
use super::traits::Trait;
use crate::battle::Battle;
use crate::matchup::Cards;
use crate::place::Side;
use crate::program::Aspect;
use crate::{Place, Rules, Status};

/// The hardest blow that a side may strike on its next turn.
#[derive(Clone, Copy)]
pub(super) struct Threat {
    attacker: Place,
    pub(super) form: Form,
    pub(super) chance: f32,
}

pub(super) struct Camp {
    pub(super) side: Side,
    pub(super) means: Means,
    pub(super) prospects: [Prospect; 4],
    /// The chance that a Benched Pokémon could take the Active Spot.
    pub(super) mobility: f32,
    /// The damage that reaches the opposing Active Pokémon without an attack.
    pub(super) chip: f32,
    /// With its Pokémon as they are, and if one evolves.
    pub(super) threats: [Threat; 2],
    /// The most damage that it can do to one Benched Pokémon on its next turn.
    pub(super) reach: f32,
    /// How much its Active Pokémon, or an Ability, keeps the opponent from playing cards.
    pub(super) lock: f32,
}

impl Camp {
    pub(super) fn new(battle: &mut Battle<'_>, book: &Book, side: Side, unseen: Cards) -> Self {
        let means = Means::new(battle, book, side, unseen);
        let (active, statuses) = (side.active(), battle.players[side].statuses);
        let is_held = statuses.has(Status::Asleep) | statuses.has(Status::Paralyzed);
        let mobility = match retreat_shortfall(battle, active) {
            _ if is_held || battle.is(Aspect::CannotRetreat, active) => 0.0,
            0 => 1.0,
            1 => 0.5 + means.hand.traits[Trait::Mobility].min(0.5),
            _ => means.hand.traits[Trait::Mobility].min(0.5),
        };
        let victim = &battle.players[!side];
        let poison =
            f32::from(victim.statuses.has(Status::Poisoned)) * f32::from(victim.poison) * 10.0;
        let chip =
            means.in_play.hit() + poison + f32::from(victim.statuses.has(Status::Burned)) * 20.0;
        let can_strike = f32::from(!is_held && !battle.is(Aspect::CannotAttack, active));

        let mut prospects = [Prospect::default(); 4];
        let mut threats = [Threat { attacker: active, form: Form::default(), chance: 0.0 }; 2];
        let mut reach = 0.0_f32;
        for attacker in battle.in_play(side.places()).iter() {
            let prospect = means.prospect(battle, book, attacker);
            let [now, grown] = if attacker == active { [can_strike, 1.0] } else { [mobility; 2] };
            let ways = [(prospect.now, now), (prospect.grown, grown * prospect.grows)];
            for (threat, (form, chance)) in threats.iter_mut().zip(ways) {
                if form.next.dealt * chance > threat.form.next.dealt * threat.chance {
                    *threat = Threat { attacker, form, chance };
                }
                reach =
                    reach.max(book.attack(form.next.attack).0.reach() * f32::from(chance >= 0.5));
            }
            prospects[attacker.spot() as usize] = prospect;
        }
        let reach = reach + means.in_play[Trait::Snipe];
        let lock =
            book.attack(prospects[0].now.next.attack).0[Trait::Lock] + means.in_play[Trait::Lock];
        Self { side, means, prospects, mobility, chip, threats, reach, lock }
    }

    /// The chance that it can get at a Benched Pokémon of the other side with its attack.
    pub(super) fn pulls(&self, battle: &Battle<'_>, victim: Place) -> f32 {
        let (hand, in_play) = (&self.means.hand.traits, &self.means.in_play);
        let is_exposed = battle.pokemon[victim].damage > 0 || in_play[Trait::Snipe] > 0.0;
        let chosen =
            (hand[Trait::Pull] + in_play[Trait::Pull]) * if is_exposed { 1.0 } else { 0.1 };
        let others = battle.in_play(victim.side().places()).len() - 1;
        (chosen + (hand[Trait::Gust] + in_play[Trait::Gust]) / (others * others) as f32).min(1.0)
    }

    /// The least HP that the other side must take from these Pokémon to win: from any of them, and starting with the
    /// Active one. It takes all of them if they are not worth enough points.
    pub(super) fn lifeline(&self, battle: &Battle<'_>) -> [f32; 2] {
        let needed = Rules::POINTS_TO_WIN.saturating_sub(battle.players[!self.side].points);
        // Each set of spots, as a bit mask, with its HP and points.
        let mut sets = [(0.0, 0); 16];
        let mut count = 1;
        for place in battle.in_play(self.side.places()).iter() {
            let (hp, points) = (self.prospects[place.spot() as usize].hp, battle.top(place).points);
            for set in 0..count {
                sets[count + set] = (sets[set].0 + hp, sets[set].1 + points);
            }
            count *= 2;
        }
        let mut least = [sets[count - 1].0; 2];
        for (set, &(hp, points)) in sets[..count].iter().enumerate() {
            if points >= needed {
                least = [least[0].min(hp), if set & 1 == 1 { least[1].min(hp) } else { least[1] }];
            }
        }
        least
    }

    /// The damage that it may keep up, turn after turn.
    pub(super) fn pace(&self) -> f32 {
        let steady = |prospect: &Prospect| {
            let growth = if prospect.can_grow() { 0.4 + 0.6 * prospect.grows } else { 1.0 };
            prospect.now.next.own.max(prospect.grown.best.own * prospect.nearness() * growth)
        };
        self.prospects.iter().map(steady).fold(0.0, f32::max) + self.means.in_play.hit()
    }

    /// For each threat, the damage to a Pokémon of the other side if it were Active.
    pub(super) fn blows(&self, battle: &mut Battle<'_>, victim: Place) -> [f32; 2] {
        self.threats.map(|Threat { attacker, form, chance }| {
            if victim.is_active() || chance == 0.0 {
                return form.next.dealt + self.chip;
            }
            let is_weak = battle.top(victim).weakness.meets(battle.facts(form.card).types);
            let swing = Swing { own: form.next.own + 20.0 * f32::from(is_weak), ..form.next };
            blow_as(battle, attacker, form, swing, victim) + self.means.in_play.hit()
        })
    }

    /// The chance that blows of these sizes take so much HP.
    pub(super) fn fells(&self, blows: [f32; 2], hp: f32) -> f32 {
        let chance = |index: usize| f32::from(blows[index] >= hp) * self.threats[index].chance;
        chance(0).max(chance(1))
    }
}

/// The damage of a swing if the attacker had that form.
#[inline]
pub(super) fn blow_as(
    battle: &mut Battle<'_>,
    attacker: Place,
    form: Form,
    swing: Swing,
    victim: Place,
) -> f32 {
    let card = core::mem::replace(&mut battle.pokemon[attacker].card, form.card);
    let dealt = damage(battle, attacker, swing.attack, swing.own, victim);
    battle.pokemon[attacker].card = card;
    dealt
}

#[inline]
pub(super) fn retreat_shortfall(battle: &Battle<'_>, place: Place) -> u32 {
    u32::from(battle.retreat_cost(place)).saturating_sub(battle.pokemon[place].energy.total())
}

/// Whether the Knock Out of a Pokémon that is worth so many points would lose its owner the battle.
#[inline]
pub(super) fn is_fatal(battle: &Battle<'_>, owner: Side, points: u8) -> bool {
    battle.players[!owner].points + points >= Rules::POINTS_TO_WIN
        || battle.in_play(owner.places()).len() == 1
}
