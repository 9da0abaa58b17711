//! The values of the language's counts and conditions.

use super::{Battle, Scope};
use crate::language::{Condition, Count, Player, Target};
use crate::matchup::Part;
use crate::place::Side;
use crate::position::Done;
use crate::{Name, Place, Type, Types};

impl Battle<'_> {
    pub(crate) fn count(&self, count: &Count, scope: &Scope) -> u32 {
        let sum =
            |target, each: &dyn Fn(Place) -> u32| self.select(target, scope).iter().map(each).sum();
        let player =
            |who: &Player| &self.players[if *who == Player::You { scope.you } else { !scope.you }];
        match count {
            Count::N(number) => (*number).into(),
            Count::Heads => self.frame.heads.into(),
            Count::Done => self.frame.done.into(),
            Count::Dealt => self.strike.dealt.into(),
            Count::Pokemon(target) => self.select(target, scope).len(),
            Count::Cards(zone, filters) => self.matching(self.zone(*zone, scope), filters).len(),
            Count::Energy(target) => sum(target, &|place| self.energy(place).total()),
            Count::EnergyOf(kind, target) => sum(target, &|place| self.energy(place).count(*kind)),
            Count::EnergyTypes(target) => self.energy_types(target, scope).len() as u32,
            Count::Spare(kind) => sum(&Target::This, &|place| self.spare(place, *kind)),
            Count::Tools(target) => sum(target, &|place| self.pokemon[place].held().count() as u32),
            Count::Statuses(target) => {
                sum(target, &|place| self.statuses(place).iter().count() as u32)
            }
            Count::Damage(target) => sum(target, &|place| self.pokemon[place].damage.into()),
            Count::Hp(target) => sum(target, &|place| self.hp(place).into()),
            Count::Retreat(target) => sum(target, &|place| self.retreat_cost(place).into()),
            Count::Points(who) => player(who).points.into(),
            Count::RecentPoints(who) => player(who).recent_points.into(),
            Count::Losses => self.players[scope.you].losses.into(),
            Count::Uses(name) => {
                self.past_attacks(scope.you).filter(|&used| self.is_named(used, name)).count()
                    as u32
            }
            Count::Minus(a, b) => self.count(a, scope).saturating_sub(self.count(b, scope)),
        }
    }

    pub(crate) fn holds(&self, condition: &Condition, scope: &Scope) -> bool {
        let count = |count| self.count(count, scope);
        let player = &self.players[scope.you];
        match condition {
            Condition::Heads => self.frame.heads > 0,
            Condition::Tails => self.frame.heads == 0,
            Condition::Done => self.frame.done > 0,
            Condition::Is(target, filters) => {
                self.passing(self.select(target, scope), filters, scope).any()
            }
            Condition::Holds(zone, filters) => {
                self.matching(self.zone(*zone, scope), filters).any()
            }
            Condition::AtLeast(number, least) => count(number) >= (*least).into(),
            Condition::AtMost(number, most) => count(number) <= (*most).into(),
            Condition::Among(number, values) => {
                count(number).try_into().is_ok_and(|n| values.contains(&n))
            }
            Condition::More(a, b) => count(a) > count(b),
            Condition::Same(a, b) => count(a) == count(b),
            Condition::SharedEnergy(a, b) => {
                !self.energy_types(a, scope).and(self.energy_types(b, scope)).is_empty()
            }
            Condition::DiscardedEnergy(kinds) => {
                Types::listed(kinds).meets(self.discarded_energy[scope.you].types())
            }
            Condition::EnergyWaiting => player.current.is_some(),
            Condition::SupporterPlayed => {
                self.spent.has(Done::Supporter) && scope.you == self.mover
            }
            Condition::FirstTurn => self.is_first_turn() && scope.you == self.mover,
            Condition::UsedLastTurn(name) => {
                self.past_attacks(scope.you).next().is_some_and(|used| self.is_named(used, name))
            }
            Condition::LostLastTurn(kinds) => Types::listed(kinds).meets(player.lost),
            Condition::Opponent(inner) => self.holds(inner, &Scope { you: !scope.you, ..*scope }),
            Condition::Not(inner) => !self.holds(inner, scope),
            Condition::All(parts) => parts.iter().all(|part| self.holds(part, scope)),
            Condition::Either(ways) => ways.iter().any(|way| self.holds(way, scope)),
        }
    }

    /// Whether the player whose turn it is has had no turn before.
    #[inline]
    pub(crate) fn is_first_turn(&self) -> bool {
        self.turn <= 2
    }

    pub(crate) fn is_named(&self, attack: Part, name: &Name) -> bool {
        self.matchup.attack_if_any(attack).is_some_and(|attack| attack.name == *name)
    }

    /// What a player attacked with in each earlier turn, the latest first.
    fn past_attacks(&self, side: Side) -> impl Iterator<Item = Part> {
        let earlier = &self.history[..usize::from(self.turn.saturating_sub(1))];
        earlier.iter().rev().skip(usize::from(side == self.mover)).step_by(2).copied()
    }

    fn energy_types(&self, target: &Target, scope: &Scope) -> Types {
        self.select(target, scope)
            .iter()
            .map(|place| self.pokemon[place].energy.types())
            .fold(Types::NONE, Types::or)
    }

    /// The Energy of a type that is left when other types pay as much of the running attack's cost as they can.
    fn spare(&self, place: Place, kind: Type) -> u32 {
        let energy = self.energy(place);
        if self.strike.attack == Part::NONE {
            return energy.count(kind);
        }
        let cost = self.attack_cost(place, self.strike.attack);
        energy
            .count(kind)
            .saturating_sub(cost.count(kind))
            .min(energy.total().saturating_sub(cost.total()))
    }
}
