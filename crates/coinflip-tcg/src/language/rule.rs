use alloc::boxed::Box;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Condition, Count, Filter, Step, Target};
use crate::{Face, Name, Status, Type};

/// Something that holds for as long as a card is in play or an effect lasts.
///
/// A rule is about `This` Pokémon unless a `For` names others. A Stadium's rules hold for each player as "you".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// The rules are about these Pokémon.
    For(Target, Vec<Rule>),
    /// The rules hold only while the condition does.
    While(Condition, Vec<Rule>),
    /// The rules hold only when the other Pokémon in the attack is one of these.
    Against(Target, Vec<Rule>),
    /// The rules hold only for the attack of this name.
    WithAttack(Name, Vec<Rule>),
    /// Multiplies the rule's number by the count.
    Per(Count, Box<Rule>),
    /// Each time the rule would matter, flips a coin; it holds on this face.
    Coin(Face, Box<Rule>),

    /// Once during your turn, you may do the steps.
    Use(Vec<Step>),
    /// As often as you like during your turn, you may do the steps.
    UseOften(Vec<Step>),
    /// Does the steps when the trigger happens.
    On(Trigger, Vec<Step>),

    /// Its attacks do this much more damage: to the opposing Active Pokémon, unless an `Against` says otherwise.
    Deals(i16),
    /// It takes this much more damage from attacks.
    Takes(i16),
    /// It takes no damage from attacks.
    Blocks,
    /// It takes no damage from an attack that would do this much or less.
    BlocksUpTo(u16),
    /// It takes no damage from the first attack that would damage it after it comes into play.
    BlocksFirst,
    /// The effects of opposing attacks do nothing to it.
    BlocksEffects,
    /// It takes no damage from opposing Abilities.
    BlocksAbilities,
    /// When an attack's damage would Knock it Out, it is left with 10 HP.
    Endures,
    /// It has no Weakness.
    NoWeakness,
    /// Weakness doubles the damage of its attacks instead of adding 20.
    DoublesWeakness,
    /// Its attacks draw this many more times in a `Scatter`.
    ExtraHits(u8),
    /// Its attacks cost this many more Energy of the type.
    AttackCost(Type, i8),
    /// It cannot attack.
    CannotAttack,
    /// It can use the attacks of its earlier stages.
    EarlierAttacks,

    /// It has this much more HP.
    Hp(u16),
    /// It cannot be healed.
    CannotHeal,
    /// It takes this much more damage from Poison.
    PoisonDamage(u16),
    /// It recovers from, and cannot get, these Special Conditions, or any if none is listed.
    Immune(Vec<Status>),
    /// Its Retreat Cost is this much more.
    RetreatCost(i8),
    /// It has no Retreat Cost.
    FreeRetreat,
    /// It cannot retreat.
    CannotRetreat,
    /// It has no Ability.
    NoAbility,
    /// It is of this type too.
    AlsoType(Type),
    /// Each Energy of this type on it provides two. This does not add up.
    DoublesEnergy(Type),
    /// No Energy can be attached to it from the Energy Zone.
    NoZoneEnergy,
    /// It can hold two Tools.
    SecondTool,
    /// No card can be played from the hand to evolve it.
    CannotEvolve,
    /// It can evolve during your first turn and the turn it is played.
    EvolvesEarly,
    /// It can be evolved from the hand as if it had this name.
    EvolvesAs(Name),

    /// When it is Knocked Out, the opponent gets no points.
    GivesNoPoints,
    /// When its attack's damage Knocks Out a Pokémon, you get this many more points.
    ExtraPoints(u8),
    /// When an opposing attack's damage Knocks it Out, it goes to its owner's hand.
    Rescued,

    /// Your opponent cannot play cards that pass the filters.
    Bans(Vec<Filter>),
    /// Once a turn, you may flip the coins of its attack again.
    ReflipAttack,
    /// Once a turn, you may flip the coins of your Trainer card again.
    ReflipTrainer,
    /// The next coin that you flip for an attack, an Ability or a Trainer card is heads. That ends the effect.
    NextHeads,
}

/// When an [`On`](Rule::On) rule does its steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trigger {
    /// At the start of your turn, after the draw.
    TurnStart,
    /// At the end of your turn.
    TurnEnd,
    /// At the end of your opponent's turn.
    TheirTurnEnd,
    /// At the end of every turn.
    EachTurnEnd,
    /// During Pokémon Checkup.
    Checkup,
    /// When you put it from your hand onto your Bench.
    Benched,
    /// When you play it from your hand to evolve a Pokémon.
    Evolved,
    /// When an Energy is attached to it from the Energy Zone: of one of these types, or of any if none is listed.
    /// The steps cannot ask anything.
    Attached(Vec<Type>),
    /// When it has retreated.
    Retreated,
    /// When an opposing attack damages it.
    Damaged,
    /// When an opposing attack's damage Knocks it Out.
    KnockedOut,
    /// When its attack's damage Knocks Out any opposing Pokémon.
    KnocksOut,
}

/// How long a lasting effect holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duration {
    /// For the rest of this turn.
    ThisTurn,
    /// During your opponent's next turn.
    TheirTurn,
    /// During your next turn.
    MyTurn,
    /// From now to the end of your opponent's next turn.
    ThroughTheirTurn,
    /// Until the Pokémon leaves the Active Spot. Numbers add up when it is marked again; a coin does not.
    WhileActive,
}
