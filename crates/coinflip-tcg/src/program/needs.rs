//! What must visibly hold for steps to do anything. This decides whether a card can be played, which branches are
//! offered, and which Pokémon can be chosen, so that no definition has to say it.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use crate::language::{Condition, Count, Filter, Step, Target, Units, Zone};
use crate::{Rules, Type};

/// Conditions that must all hold; `None` if the steps never do anything by themselves.
type Needs = Option<Vec<Condition>>;

/// The `Require`s at the top of the steps.
pub(super) fn required(steps: &[Step]) -> Vec<Condition> {
    let condition = |step: &Step| match step {
        Step::Require(condition) => Some(condition.clone()),
        _ => None,
    };
    steps.iter().filter_map(condition).collect()
}

/// The `Require`s, and that at least one of the steps could do something.
pub(super) fn of_steps(steps: &[Step]) -> Vec<Condition> {
    let mut needs = required(steps);
    needs.extend(any_of(steps, &Target::That).unwrap_or_default());
    needs
}

pub(super) fn all(mut needs: Vec<Condition>) -> Condition {
    if needs.len() == 1 { needs.remove(0) } else { Condition::All(needs) }
}

/// `that` is what `That` could come to mean.
fn any_of(steps: &[Step], that: &Target) -> Needs {
    let mut that = that.clone();
    let mut ways = Vec::new();
    for step in steps {
        let mut step = step.clone();
        if let Some(choice) = take_choice(&mut step) {
            that = choice;
        }
        match step {
            Step::Choose(target) => that = target,
            step => ways.push(of_step(step, &that)),
        }
    }
    either(ways)
}

fn either(ways: impl IntoIterator<Item = Needs>) -> Needs {
    let mut ways: Vec<_> = ways.into_iter().flatten().collect();
    ways.dedup();
    if ways.iter().any(Vec::is_empty) {
        Some(Vec::new())
    } else if ways.len() <= 1 {
        ways.pop()
    } else {
        Some(vec![Condition::Either(ways.into_iter().map(all).collect())])
    }
}

fn of_step(mut step: Step, that: &Target) -> Needs {
    let mut needs = Vec::new();
    if !matches!(step, Step::Per(..)) {
        for (target, filters) in targets(&mut step) {
            let target = if *target == Target::That { that } else { target };
            needs.push(Condition::Is(only(target.clone(), filters), Vec::new()));
        }
    }
    let filled = |zone| Condition::Holds(whole(zone), Vec::new());
    let hand_has_room =
        || Condition::AtMost(Count::Cards(Zone::Hand, Vec::new()), Rules::HAND_LIMIT as u16 - 1);
    match step {
        Step::Require(_) | Step::Flip(_) | Step::FlipUntilTails | Step::Fail | Step::EndTurn => {
            None?
        }
        Step::If(Condition::Done, _) | Step::Per(Count::Done, _) | Step::Shuffle => None?,
        Step::If(_, steps) | Step::May(steps) | Step::Before(steps) => return any_of(&steps, that),
        Step::Repeat(_, steps) | Step::RepeatUpTo(_, steps) => return any_of(&steps, that),
        Step::IfElse(_, yes, no) => return either([any_of(&yes, that), any_of(&no, that)]),
        Step::Choice(ways) => return either(ways.iter().map(|steps| any_of(steps, that))),
        Step::Opponent(steps) => {
            needs.extend(
                any_of(&steps, that)?.into_iter().map(|need| Condition::Opponent(need.into())),
            );
        }
        Step::Per(count, step) => {
            needs = of_step(*step, that)?;
            if matches!(count, Count::Pokemon(_) | Count::Minus(..)) {
                needs.push(Condition::AtLeast(count, 1));
            }
        }
        Step::Draw(_) => needs.extend([filled(Zone::Deck), hand_has_room()]),
        Step::DrawTo(count) => {
            let hand = Count::Cards(Zone::Hand, Vec::new());
            needs.extend([filled(Zone::Deck), Condition::More(count, hand)]);
        }
        Step::Move(_, filters, from, to) => {
            needs.push(visibly_holds(from, filters));
            let room =
                |bench| Condition::AtMost(Count::Pokemon(bench), Rules::BENCH_SIZE as u16 - 1);
            needs.extend(match to {
                Zone::Hand => Some(hand_has_room()),
                Zone::Bench => Some(room(Target::Bench)),
                Zone::TheirBench => Some(room(Target::TheirBench)),
                _ => None,
            });
        }
        Step::Look(_, filters, zone) | Step::Reveal(_, filters, zone) => {
            needs.push(visibly_holds(zone, filters));
        }
        Step::Arrange(zone) | Step::CopySupporter(zone) => needs.push(filled(zone)),
        Step::Exchange(given, _) => {
            needs.extend([Condition::Holds(Zone::Hand, given), filled(Zone::Deck)]);
        }
        Step::Evolve(..) => needs.push(filled(Zone::Deck)),
        Step::Recover(units, _) => needs.push(Condition::DiscardedEnergy(types(&units))),
        Step::Regenerate => needs.push(Condition::EnergyWaiting),
        _ => {}
    }
    Some(needs)
}

/// The contents of a hidden zone never block a card; only its being empty does.
fn visibly_holds(zone: Zone, filters: Vec<Filter>) -> Condition {
    let is_open = matches!(zone, Zone::Hand | Zone::Discard | Zone::TheirDiscard | Zone::Stadium);
    Condition::Holds(whole(zone), if is_open { filters } else { Vec::new() })
}

fn whole(zone: Zone) -> Zone {
    match zone {
        Zone::Top(_) => Zone::Deck,
        Zone::TheirTop(_) => Zone::TheirDeck,
        zone => zone,
    }
}

/// The types that are asked for; none if any will do.
fn types(units: &Units) -> Vec<Type> {
    match units {
        Units::These(symbols) | Units::AllOf(symbols) => symbols.energy().types().iter().collect(),
        _ => Vec::new(),
    }
}

fn holding(units: &Units) -> Vec<Filter> {
    let has = |kind: Type| Filter::Has(kind.into());
    match types(units)[..] {
        [] => vec![Filter::HasEnergy],
        ref kinds => vec![Filter::Either(kinds.iter().copied().map(has).collect())],
    }
}

fn only(target: Target, mut filters: Vec<Filter>) -> Target {
    match target {
        target if filters.is_empty() => target,
        Target::Only(target, mut first) => {
            filters.retain(|filter| !first.contains(filter));
            first.append(&mut filters);
            Target::Only(target, first)
        }
        target => Target::Only(Box::new(target), filters),
    }
}

/// Puts `That` in place of the step's first `One`, and returns the Pokémon that are worth choosing from.
pub(super) fn take_choice(step: &mut Step) -> Option<Target> {
    targets(step).into_iter().find_map(|(target, filters)| {
        let Target::One(among) = target else { return None };
        let among = only((**among).clone(), filters);
        *target = Target::That;
        Some(among)
    })
}

/// The Pokémon that a step works on, each with the filters that it must pass to be changed.
pub(super) fn targets(step: &mut Step) -> Vec<(&mut Target, Vec<Filter>)> {
    use Step::*;
    match step {
        Per(_, step) => targets(step),
        Heal(target, _) => vec![(target, vec![Filter::Damaged])],
        MoveDamage(from, to, _) => vec![(from, vec![Filter::Damaged]), (to, vec![])],
        Cure(target, list) => {
            let listed = Filter::Either(list.iter().copied().map(Filter::Status).collect());
            vec![(target, vec![if list.is_empty() { Filter::HasStatus } else { listed }])]
        }
        CureRandom(target) => vec![(target, vec![Filter::HasStatus])],
        Discard(units, target) => vec![(target, holding(units))],
        Transfer(units, from, to) => vec![(from, holding(units)), (to, vec![])],
        Retype(target) => vec![(target, vec![Filter::HasEnergy])],
        RemoveTools(_, target, _) => vec![(target, vec![Filter::HasTool(vec![])])],
        SkipStage(target) => vec![(target, vec![Filter::Stage2InHand])],
        Devolve(target) => vec![(target, vec![Filter::Evolution])],
        Hit(target, _) | Damage(target, _) | Toxic(target, _) => {
            vec![(target, vec![])]
        }
        HalveHp(target) | KnockOut(target) | Switch(target) => vec![(target, vec![])],
        Inflict(target, _) | InflictRandom(target, _) | Evolve(target, _) => vec![(target, vec![])],
        Gain(_, target) | Recover(_, target) | Remove(target, _) => vec![(target, vec![])],
        Mark(target, ..) | Disable(target, _) => vec![(target, vec![])],
        _ => Vec::new(),
    }
}
