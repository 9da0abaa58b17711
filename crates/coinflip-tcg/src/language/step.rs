use alloc::boxed::Box;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Condition, Count, Duration, Filter, Pick, Rule, Target, Units, Zone};
use crate::Status;

/// One thing that an effect does. Each does as much as it can.
///
/// An attack's own damage lands as soon as no step is left that could change it: after the last `Bonus`, `Before`,
/// `Fail`, `Require` or `Ignore…`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u8)]
pub enum Step {
    /// The card, Ability or attack can be used only if this holds.
    Require(Condition),
    /// Does the steps if the condition holds.
    If(Condition, Vec<Step>),
    /// Does the first steps if the condition holds, and the second if not.
    IfElse(Condition, Vec<Step>, Vec<Step>),
    /// You may do the steps.
    May(Vec<Step>),
    /// You choose one of the lists of steps.
    Choice(Vec<Vec<Step>>),
    /// Multiplies the step's number by the count.
    Per(Count, Box<Step>),
    /// Does the steps so many times.
    Repeat(Count, Vec<Step>),
    /// Does the steps as often as you like, up to so many times.
    RepeatUpTo(Count, Vec<Step>),
    /// Your opponent does the steps, as "you".
    Opponent(Vec<Step>),
    /// You choose a Pokémon, which becomes `That`.
    Choose(Target),
    /// Flips so many coins.
    Flip(u8),
    /// Flips a coin until it shows tails.
    FlipUntilTails,
    /// Nothing more happens; an attack does no damage.
    Fail,
    /// Your turn ends after this effect.
    EndTurn,

    /// Adds to this attack's damage to the opponent's Active Pokémon.
    Bonus(i16),
    /// Does the steps before this attack's damage.
    Before(Vec<Step>),
    /// This attack's damage ignores Weakness.
    IgnoreWeakness,
    /// This attack's damage ignores effects on the opponent's Active Pokémon.
    IgnoreEffects,
    /// Does attack damage, with Weakness and modifiers.
    Hit(Target, u16),
    /// Draws one of the Pokémon so many times, and does this attack damage for each draw.
    Scatter(Target, u8, u16),
    /// Once Knock Outs are settled, attacks again for this damage if this Pokémon is still Active.
    Again(u16),
    /// You choose an attack of one of the Pokémon and use it as this attack.
    CopyAttack(Target),
    /// As `CopyAttack`, but it does nothing unless this Pokémon could pay for the chosen attack.
    CopyPaidAttack(Target),
    /// Uses a random attack of the Pokémon in the zones as this attack.
    CopyRandomAttack(Vec<Zone>),
    /// Looks at a random Supporter in the zone and uses its effect. A Supporter passes over those that copy.
    CopySupporter(Zone),

    /// Does damage that is not attack damage: nothing modifies it or answers it.
    Damage(Target, u16),
    /// Heals damage.
    Heal(Target, u16),
    /// Moves damage from the first Pokémon to the second.
    MoveDamage(Target, Target, u16),
    /// Halves the remaining HP, rounding down to tens.
    HalveHp(Target),
    /// Knocks Out.
    KnockOut(Target),
    /// Gives these Special Conditions.
    Inflict(Target, Vec<Status>),
    /// Gives a random one of these Special Conditions that the Pokémon does not have yet.
    InflictRandom(Target, Vec<Status>),
    /// Poisons, for this damage at each Checkup.
    Toxic(Target, u16),
    /// Ends these Special Conditions, or all if none is listed.
    Cure(Target, Vec<Status>),
    /// Ends a random Special Condition.
    CureRandom(Target),

    /// Attaches Energy from your Energy Zone.
    Gain(Units, Target),
    /// Attaches Energy from your discard pile.
    Recover(Units, Target),
    /// Discards Energy. Over several Pokémon, their Energy is one heap.
    Discard(Units, Target),
    /// Moves Energy from the first Pokémon to the second.
    Transfer(Units, Target, Target),
    /// Turns a random attached Energy into a random one of the eight types.
    Retype(Target),
    /// Turns your next Energy into a random one of the eight types.
    RetypeNext,
    /// Discards the Energy waiting in your Energy Zone; the next takes its place.
    Regenerate,

    /// Draws so many cards.
    Draw(u8),
    /// Draws until you hold so many cards.
    DrawTo(Count),
    /// Moves cards that pass the filters from the first zone to the second.
    Move(Pick, Vec<Filter>, Zone, Zone),
    /// You look at cards that pass the filters.
    Look(Pick, Vec<Filter>, Zone),
    /// Shows both players cards that pass the filters.
    Reveal(Pick, Vec<Filter>, Zone),
    /// You look at the top cards of a deck and put them back in any order.
    Arrange(Zone),
    /// Shuffles your deck.
    Shuffle,
    /// You choose a card in your hand that passes the first filters, and exchange it for a random card in your deck
    /// that passes the second.
    Exchange(Vec<Filter>, Vec<Filter>),

    /// The Benched Pokémon changes places with its owner's Active Pokémon.
    Switch(Target),
    /// Takes the Pokémon out of play, for no points, to its owner's `Hand`, `Deck` or `Discard`.
    Remove(Target, Zone),
    /// Takes `All` Tools, or one that you `Choose`, to their owner's `Hand`, `Deck` or `Discard`.
    RemoveTools(Pick, Target, Zone),
    /// Evolves the Pokémon with a random card from your deck that passes the filters.
    Evolve(Target, Vec<Filter>),
    /// Evolves the Basic Pokémon with a Stage 2 card of its line from your hand.
    SkipStage(Target),
    /// Returns the top Evolution card to its owner's hand.
    Devolve(Target),

    /// Puts rules on a Pokémon, which is their `This`. An attack's marks end when it leaves the Active Spot or
    /// evolves.
    Mark(Target, Duration, Vec<Rule>),
    /// You choose one of your opponent's spots; whichever Pokémon is there is `This` for the rules.
    MarkSpot(Duration, Vec<Rule>),
    /// Puts rules in force for a time, whatever happens to the card.
    During(Duration, Vec<Rule>),
    /// Marks the Pokémon so that it cannot use one of its attacks, chosen at random.
    Disable(Target, Duration),
}

impl Step {
    /// The lists of steps directly inside this one.
    pub fn inner(&self) -> impl Iterator<Item = &[Step]> {
        let (first, second, more): (&[Step], &[Step], &[Vec<Step>]) = match self {
            Self::If(_, steps) | Self::Repeat(_, steps) | Self::RepeatUpTo(_, steps) => {
                (steps, &[], &[])
            }
            Self::May(steps) | Self::Opponent(steps) | Self::Before(steps) => (steps, &[], &[]),
            Self::IfElse(_, yes, no) => (yes, no, &[]),
            Self::Per(_, step) => (core::slice::from_ref(step), &[], &[]),
            Self::Choice(ways) => (&[], &[], ways),
            _ => (&[], &[], &[]),
        };
        [first, second]
            .into_iter()
            .chain(more.iter().map(Vec::as_slice))
            .filter(|steps| !steps.is_empty())
    }
}
