use alloc::vec::Vec;

use super::Address;
use crate::language::{Condition, Count, Rule, Target, Trigger};
use crate::{Face, Name};

/// A rule with everything around it gathered in.
#[derive(Clone, Debug)]
pub(crate) struct Passive {
    pub(crate) aspect: Aspect,
    pub(crate) subject: Target,
    pub(crate) conditions: Vec<Condition>,
    pub(crate) against: Option<Target>,
    pub(crate) attack: Option<Name>,
    pub(crate) per: Option<Count>,
    pub(crate) coin: Option<Face>,
    /// The rule's number, or 1 if it has none.
    pub(crate) value: i16,
    /// The innermost rule, without its steps.
    pub(crate) rule: Rule,
    /// Where the steps of a trigger begin.
    pub(crate) start: Option<Address>,
}

/// The one question that a passive has an answer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aspect {
    Deals,
    Takes,
    Blocks,
    BlocksEffects,
    BlocksAbilities,
    Endures,
    NoWeakness,
    DoublesWeakness,
    ExtraHits,
    AttackCost,
    CannotAttack,
    EarlierAttacks,
    Hp,
    CannotHeal,
    PoisonDamage,
    Immune,
    RetreatCost,
    CannotRetreat,
    NoAbility,
    AlsoType,
    DoublesEnergy,
    NoZoneEnergy,
    SecondTool,
    CannotEvolve,
    EvolvesEarly,
    EvolvesAs,
    GivesNoPoints,
    ExtraPoints,
    Rescued,
    Bans,
    ReflipAttack,
    ReflipTrainer,
    NextHeads,
    OnTurnStart,
    OnTurnEnd,
    OnCheckup,
    OnBenched,
    OnEvolved,
    OnAttached,
    OnRetreated,
    OnDamaged,
    OnKnockedOut,
    OnKnocksOut,
}

/// A set of aspects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Aspects(u64);

impl Aspects {
    pub(crate) const NONE: Self = Self(0);

    #[inline]
    pub(crate) const fn has(self, aspect: Aspect) -> bool {
        self.0 & 1 << aspect as u8 != 0
    }
}

impl FromIterator<Aspect> for Aspects {
    fn from_iter<I: IntoIterator<Item = Aspect>>(aspects: I) -> Self {
        Self(aspects.into_iter().fold(0, |bits, aspect| bits | 1 << aspect as u8))
    }
}

impl core::ops::BitOrAssign for Aspects {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// Takes more off a Retreat Cost than any number of other rules can add.
const WHOLE_COST: i16 = i16::MIN;

impl Aspect {
    /// The aspect and the number of an innermost rule; `None` for a rule that holds others, and for a `Use`.
    pub(super) fn of(rule: &Rule) -> Option<(Self, i16)> {
        let number = |n: u16| n.try_into().unwrap_or(i16::MAX);
        Some(match *rule {
            Rule::For(..) | Rule::While(..) | Rule::Against(..) | Rule::WithAttack(..) => None?,
            Rule::Per(..) | Rule::Coin(..) | Rule::Use(_) | Rule::UseOften(_) => None?,
            Rule::On(ref trigger, _) => (Self::of_trigger(trigger), 1),
            Rule::Deals(n) => (Self::Deals, n),
            Rule::Takes(n) => (Self::Takes, n),
            Rule::Blocks | Rule::BlocksFirst => (Self::Blocks, 1),
            Rule::BlocksUpTo(n) => (Self::Blocks, number(n)),
            Rule::BlocksEffects => (Self::BlocksEffects, 1),
            Rule::BlocksAbilities => (Self::BlocksAbilities, 1),
            Rule::Endures => (Self::Endures, 1),
            Rule::NoWeakness => (Self::NoWeakness, 1),
            Rule::DoublesWeakness => (Self::DoublesWeakness, 1),
            Rule::ExtraHits(n) => (Self::ExtraHits, n.into()),
            Rule::AttackCost(_, n) => (Self::AttackCost, n.into()),
            Rule::CannotAttack => (Self::CannotAttack, 1),
            Rule::EarlierAttacks => (Self::EarlierAttacks, 1),
            Rule::Hp(n) => (Self::Hp, number(n)),
            Rule::CannotHeal => (Self::CannotHeal, 1),
            Rule::PoisonDamage(n) => (Self::PoisonDamage, number(n)),
            Rule::Immune(_) => (Self::Immune, 1),
            Rule::RetreatCost(n) => (Self::RetreatCost, n.into()),
            Rule::FreeRetreat => (Self::RetreatCost, WHOLE_COST),
            Rule::CannotRetreat => (Self::CannotRetreat, 1),
            Rule::NoAbility => (Self::NoAbility, 1),
            Rule::AlsoType(_) => (Self::AlsoType, 1),
            Rule::DoublesEnergy(_) => (Self::DoublesEnergy, 1),
            Rule::NoZoneEnergy => (Self::NoZoneEnergy, 1),
            Rule::SecondTool => (Self::SecondTool, 1),
            Rule::CannotEvolve => (Self::CannotEvolve, 1),
            Rule::EvolvesEarly => (Self::EvolvesEarly, 1),
            Rule::EvolvesAs(_) => (Self::EvolvesAs, 1),
            Rule::GivesNoPoints => (Self::GivesNoPoints, 1),
            Rule::ExtraPoints(n) => (Self::ExtraPoints, n.into()),
            Rule::Rescued => (Self::Rescued, 1),
            Rule::Bans(_) => (Self::Bans, 1),
            Rule::ReflipAttack => (Self::ReflipAttack, 1),
            Rule::ReflipTrainer => (Self::ReflipTrainer, 1),
            Rule::NextHeads => (Self::NextHeads, 1),
        })
    }

    fn of_trigger(trigger: &Trigger) -> Self {
        match trigger {
            Trigger::TurnStart => Self::OnTurnStart,
            Trigger::TurnEnd | Trigger::TheirTurnEnd | Trigger::EachTurnEnd => Self::OnTurnEnd,
            Trigger::Checkup => Self::OnCheckup,
            Trigger::Benched => Self::OnBenched,
            Trigger::Evolved => Self::OnEvolved,
            Trigger::Attached(_) => Self::OnAttached,
            Trigger::Retreated => Self::OnRetreated,
            Trigger::Damaged => Self::OnDamaged,
            Trigger::KnockedOut => Self::OnKnockedOut,
            Trigger::KnocksOut => Self::OnKnocksOut,
        }
    }

    /// Whether the battle asks about it at a moment when a coin can be flipped.
    pub(super) fn allows_coin(self) -> bool {
        use Aspect::*;
        matches!(self, Deals | Takes | Blocks | Endures | CannotAttack | GivesNoPoints)
    }

    /// Whether the battle asks about it with another Pokémon in view.
    pub(super) fn has_other_party(self) -> bool {
        use Aspect::*;
        matches!(
            self,
            Deals
                | Takes
                | Blocks
                | BlocksEffects
                | Endures
                | NoWeakness
                | DoublesWeakness
                | ExtraPoints
        )
    }
}
