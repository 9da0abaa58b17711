//! Refuses words that could never stand for anything on their card, and would make a step do nothing in silence.

use super::check::allow;
use super::needs::targets;
use super::{Anchor, Aspect, Op, Program};
use crate::language::{Condition, Count, Filter, Step, Target};
use crate::{CardError, Kind};

pub(super) fn check(program: &Program, kind: Kind) -> Result<(), CardError> {
    let Program { ops, passives, clauses, .. } = program;
    let mut passives = passives.iter().chain(clauses.iter().flat_map(|clause| &clause.passives));
    let has_this = matches!(kind, Kind::Pokemon | Kind::Tool)
        || clauses.iter().any(|clause| clause.anchor != Anchor::Player);
    let has_that = ops.iter().any(|op| matches!(op, Op::Choose(..)))
        || passives.any(|passive| passive.aspect == Aspect::OnAttached);
    let has_coins = ops.iter().any(|op| matches!(op, Op::Do(Step::Flip(_) | Step::FlipUntilTails)));
    let target = |mut target: &Target| {
        while let Target::Only(inner, _) = target {
            target = inner;
        }
        allow(has_this || *target != Target::This, "This", "needs a Pokémon, a Tool or a `Mark`")?;
        allow(has_that || *target != Target::That, "That", "needs an earlier `One` or `Choose`")
    };
    ops.iter().try_for_each(|op| match op {
        Op::Mark(on, _) | Op::Disable(on, _) => target(on),
        Op::Do(Step::Hit(..) | Step::Scatter(..)) if !has_this => {
            allow(false, "Hit", "needs a Pokémon to attack; use `Damage`")
        }
        Op::Do(
            Step::Move(_, filters, ..) | Step::Look(_, filters, _) | Step::Reveal(_, filters, _),
        ) => on_cards(filters),
        Op::Do(Step::Exchange(given, taken)) => on_cards(given).and(on_cards(taken)),
        Op::Do(step) => targets(&mut step.clone()).into_iter().try_for_each(|(on, _)| target(on)),
        Op::Scale(Count::Heads)
        | Op::SetLaps(Count::Heads)
        | Op::JumpUnless(
            Condition::Heads | Condition::Tails | Condition::AtLeast(Count::Heads, _),
            _,
        ) => allow(has_coins, "Heads", "and `Tails` need an earlier `Flip`"),
        _ => Ok(()),
    })
}

fn on_cards(filters: &[Filter]) -> Result<(), CardError> {
    use Filter::*;
    filters.iter().try_for_each(|filter| match filter {
        Not(inner) => on_cards(core::slice::from_ref(inner)),
        Either(ways) => on_cards(ways),
        Active | Other | Chosen | Damaged | Fainted | HasEnergy | Has(_) | HasTool(_)
        | Status(_) | HasStatus | New | JustEvolved(_) | MovedUp | WasHit | HasAttacked
        | Stage2InHand => allow(
            false,
            "Move",
            "and other steps on cards cannot use a filter that is about a Pokémon in play",
        ),
        _ => Ok(()),
    })
}
