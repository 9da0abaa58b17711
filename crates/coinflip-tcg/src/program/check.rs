//! Refuses constructs that have no meaning where they stand.

use super::Passive;
use super::needs::targets;
use crate::CardError;
use crate::language::{Condition, Count, Pick, Rule, Step, Target, Units, Zone};

pub(super) fn allow(
    is_allowed: bool,
    construct: &'static str,
    rule: &'static str,
) -> Result<(), CardError> {
    if is_allowed { Ok(()) } else { Err(CardError::Misplaced { construct, rule }) }
}

/// Checks a step that has no steps inside it, after its `One` has been taken out.
pub(super) fn step(step: &Step, per: Option<&Count>, in_attack: bool) -> Result<(), CardError> {
    use Step::*;
    targets(&mut step.clone()).into_iter().try_for_each(|(inner, _)| target(inner))?;
    let in_attack = |name| allow(in_attack, name, "works only in an attack");
    let amount = match *step {
        Bonus(n) => Some(i32::from(n)),
        Hit(_, n) | Damage(_, n) | Heal(_, n) | MoveDamage(_, _, n) => Some(n.into()),
        _ => None,
    };
    amount.map_or(Ok(()), |amount| scaled_amount(amount, per))?;
    let has_number = amount.is_some()
        || matches!(step, Flip(_) | Scatter(..) | Draw(_) | Arrange(_))
        || matches!(step, Move(pick, ..) if *pick != Pick::All)
        || matches!(step, Gain(units, _) | Recover(units, _) | Discard(units, _) | Transfer(units, ..)
            if matches!(units, Units::These(_) | Units::Any(_) | Units::Random(_)));
    allow(per.is_none() || has_number, "Per", "needs a step with a number to multiply")?;
    let is_chosen = |units: &Units| matches!(units, Units::Any(_) | Units::NewType);
    match step {
        Gain(units, a) | Recover(units, a) | Discard(units, a) if is_chosen(units) => {
            single(a, "Any")
        }
        Transfer(units, a, b) if is_chosen(units) => single(a, "Any").and(single(b, "Any")),
        Mark(on, ..) => single(on, "Mark"),
        Disable(on, _) => single(on, "Disable"),
        Bonus(_) => in_attack("Bonus"),
        IgnoreWeakness => in_attack("IgnoreWeakness"),
        IgnoreEffects => in_attack("IgnoreEffects"),
        CopyAttack(among) | CopyPaidAttack(among) => in_attack("CopyAttack").and(target(among)),
        CopyRandomAttack(zones) => {
            in_attack("CopyRandomAttack").and(zones.iter().copied().try_for_each(source))
        }
        CopySupporter(zone) => source(*zone),
        DrawTo(number) => count(number),
        Scatter(among, _, n) => target(among).and(CardError::check_amount((*n).into())),
        Toxic(_, n) => CardError::check_amount((*n).into()),
        Inflict(_, list) | InflictRandom(_, list) => {
            allow(!list.is_empty(), "Inflict", "needs at least one Special Condition")
        }
        Gain(units, _) => allow(
            !matches!(units, Units::All | Units::AllOf(_)),
            "All",
            "cannot be taken from the Energy Zone",
        ),
        Move(pick, _, from, to) => {
            let is_chosen = matches!(pick, Pick::Choose(_) | Pick::UpTo(_));
            let is_unordered_deck = matches!(from, Zone::Deck | Zone::TheirDeck | Zone::Hands);
            allow(
                !(is_chosen && is_unordered_deck),
                "Choose",
                "cannot pick from a deck or both hands",
            )?;
            use Zone::*;
            let is_pile = !matches!(to, Top(_) | TheirTop(_) | Hands | Stadium | ThisCard);
            source(*from).and(allow(
                is_pile,
                "Move",
                "ends in a hand, a deck, a discard pile or a Bench",
            ))
        }
        Look(pick, _, zone) | Reveal(pick, _, zone) => {
            let is_drawn = matches!(pick, Pick::All | Pick::Random(_));
            source(*zone).and(allow(is_drawn, "Look", "and `Reveal` take `All` or `Random`"))
        }
        Arrange(zone) => allow(
            matches!(zone, Zone::Top(_) | Zone::TheirTop(_)),
            "Arrange",
            "takes `Top` or `TheirTop`",
        ),
        Remove(_, zone) => owners_pile(*zone),
        RemoveTools(pick, _, zone) => {
            let is_known = matches!(pick, Pick::All | Pick::Choose(1));
            owners_pile(*zone).and(allow(is_known, "RemoveTools", "takes `All` or `Choose(1)`"))
        }
        _ => Ok(()),
    }
}

/// Checks the number of a step or rule that is about HP. Only a count of HP may multiply a number that is not tens.
fn scaled_amount(amount: i32, per: Option<&Count>) -> Result<(), CardError> {
    let is_hp = per.is_some_and(Count::is_hp);
    CardError::check_amount(if is_hp { amount * 10 } else { amount })
}

pub(super) fn passive(passive: &Passive) -> Result<(), CardError> {
    let Passive { aspect, rule, per, .. } = passive;
    let is_amount = matches!(
        rule,
        Rule::Deals(_) | Rule::Takes(_) | Rule::BlocksUpTo(_) | Rule::Hp(_) | Rule::PoisonDamage(_)
    );
    if is_amount {
        scaled_amount(passive.value.into(), per.as_ref())?;
    }
    let is_number = matches!(
        rule,
        Rule::ExtraHits(_) | Rule::AttackCost(..) | Rule::RetreatCost(_) | Rule::ExtraPoints(_)
    );
    allow(
        per.is_none() || is_amount || is_number,
        "Per",
        "needs a rule with a number to multiply",
    )?;
    allow(
        passive.coin.is_none() || aspect.allows_coin(),
        "Coin",
        "goes with Deals, Takes, Blocks, Endures, CannotAttack or GivesNoPoints",
    )?;
    allow(
        passive.against.is_none() || aspect.has_other_party(),
        "Against",
        "goes with a rule about an attack between two Pokémon",
    )?;
    passive.against.iter().chain([&passive.subject]).try_for_each(target)?;
    passive.conditions.iter().try_for_each(condition)?;
    super::circular::passive(passive)?;
    per.iter().try_for_each(count)
}

fn source(zone: Zone) -> Result<(), CardError> {
    let is_source = !matches!(zone, Zone::Bottom | Zone::Bench | Zone::TheirBench);
    allow(is_source, "Bench", "and `Bottom` are only destinations")
}

fn owners_pile(zone: Zone) -> Result<(), CardError> {
    allow(
        matches!(zone, Zone::Hand | Zone::Deck | Zone::Discard),
        "Remove",
        "ends in `Hand`, `Deck` or `Discard`",
    )
}

fn single(target: &Target, construct: &'static str) -> Result<(), CardError> {
    use Target::*;
    match target {
        Only(inner, _) => single(inner, construct),
        target => allow(
            matches!(target, This | That | Attacker | Active | Opposing),
            construct,
            "works on one Pokémon",
        ),
    }
}

/// Checks a target at a place where nobody can be asked.
pub(super) fn target(target: &Target) -> Result<(), CardError> {
    match target {
        Target::Only(inner, _) => self::target(inner),
        Target::One(_) => {
            allow(false, "One", "must be the whole target of a step, once in that step")
        }
        _ => Ok(()),
    }
}

pub(super) fn count(number: &Count) -> Result<(), CardError> {
    use Count::*;
    match number {
        Pokemon(of) | Energy(of) | EnergyOf(_, of) | EnergyTypes(of) | Tools(of) => target(of),
        Statuses(of) | Damage(of) | Hp(of) | Retreat(of) => target(of),
        Cards(zone, _) => source(*zone),
        Minus(a, b) => count(a).and(count(b)),
        _ => Ok(()),
    }
}

pub(super) fn condition(test: &Condition) -> Result<(), CardError> {
    use Condition::*;
    match test {
        Is(of, _) => target(of),
        SharedEnergy(a, b) => target(a).and(target(b)),
        Holds(zone, _) => source(*zone),
        AtLeast(number, _) | AtMost(number, _) | Among(number, _) => count(number),
        More(a, b) | Same(a, b) => count(a).and(count(b)),
        Not(inner) | Opponent(inner) => condition(inner),
        All(inner) | Either(inner) => inner.iter().try_for_each(condition),
        _ => Ok(()),
    }
}
