//! A card's definition, lowered once into the flat form that a battle runs.
//!
//! Steps become one list of operations whose only backward jump is a counted loop, so every effect ends, and a place
//! in it is one byte of the battle's state. Nested rules become a list of passives, each filed under the one aspect
//! of the battle that it changes.

mod check;
mod circular;
mod dangling;
mod lower;
mod needs;
mod passive;
mod room;

use alloc::vec::Vec;

pub(crate) use passive::{Aspect, Aspects, Passive};

use crate::language::{Condition, Count, Duration, Rule, Step, Target};

/// A place in a card's operations.
pub(crate) type Address = u8;

/// The most lasting effects that one card may describe; a battle keeps the index in two bits.
pub(crate) const MAX_CLAUSES: usize = 4;

#[derive(Clone, Debug)]
#[repr(u8)]
pub(crate) enum Op {
    /// A step with no steps inside it, and with `That` in place of any `One`.
    Do(Step),
    /// Sets the factor of the next `Do`.
    Scale(Count),
    Jump(Address),
    JumpUnless(Condition, Address),
    /// Skips a step that could do nothing, and so must not ask anything.
    SkipUnless(Condition, Address),
    /// Asks yes or no, and jumps on no.
    Ask(Vec<Step>, Address),
    /// Asks for one of the branches whose condition holds.
    Branch(Vec<Way>),
    /// Asks for one of the Pokémon, which the steps are then done to.
    Choose(Target, Vec<Step>),
    SetLaps(Count),
    /// Uses up a lap, or jumps if none is left.
    Lap(Address),
    SwapPlayers,
    /// Does the attack's own damage, unless that is done.
    Land,
    /// Lets the damaged Pokémon answer before the attack goes on.
    AwaitReplies,
    /// Lets Knock Outs be settled before the attack goes on.
    AwaitKnockOuts,
    /// These four start the lasting effect with this index.
    Mark(Target, u8),
    MarkSpot(u8),
    During(u8),
    Disable(Target, u8),
    End,
}

/// One branch of a `Choice`.
#[derive(Clone, Debug)]
pub(crate) struct Way {
    pub(crate) needs: Condition,
    pub(crate) start: Address,
    pub(crate) steps: Vec<Step>,
}

/// What a lasting effect is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Pokemon,
    Spot,
    Player,
}

/// Steps that a player can set off.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) start: Address,
    /// What must visibly hold, all of it.
    pub(crate) needs: Vec<Condition>,
    /// Whether it copies another effect, and so cannot be copied.
    pub(crate) copies: bool,
}

/// The rules of one lasting effect.
#[derive(Clone, Debug)]
pub(crate) struct Clause {
    pub(crate) anchor: Anchor,
    pub(crate) duration: Duration,
    pub(crate) rules: Vec<Rule>,
    pub(crate) passives: Vec<Passive>,
    pub(crate) aspects: Aspects,
    pub(crate) from_attack: bool,
    /// Whether it marks `This`.
    pub(crate) is_on_itself: bool,
    /// Whether it follows an attack's Knock Out, and so comes from one Pokémon a turn.
    pub(crate) follows_knock_out: bool,
    /// Whether the Pokémon that it marks may be either player's.
    pub(crate) is_on_either: bool,
    /// Whether it may be made for either player, or in either player's turn.
    pub(crate) is_anyones: bool,
    /// Whether it is about one attack only, which the battle names beside it.
    pub(crate) disables: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Program {
    pub(crate) ops: Vec<Op>,
    pub(crate) attacks: Vec<Entry>,
    /// The effect of an Item or a Supporter, or the `Use` of an Ability or a Stadium.
    pub(crate) usable: Option<Entry>,
    pub(crate) is_repeatable: bool,
    pub(crate) passives: Vec<Passive>,
    pub(crate) clauses: Vec<Clause>,
}
