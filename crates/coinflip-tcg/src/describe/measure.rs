//! Counts and conditions.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Voice;
use super::filter::{noun, predicate};
use super::select::{is_single, unwrapped};
use super::words::{a, energy_of, list};
use crate::language::{Condition, Count, Filter, Player, Step, Target, Zone};

/// Whether "there are so many" can be said of the count.
fn is_of_things(count: &Count) -> bool {
    use Count::*;
    matches!(
        count,
        Cards(..) | Energy(_) | EnergyOf(..) | EnergyTypes(_) | Spare(_) | Tools(_) | Statuses(_)
    )
}

impl Voice<'_> {
    /// What is counted, to follow "for each" or, in the plural, "the number of".
    pub(super) fn things(self, count: &Count, is_plural: bool) -> String {
        let s = if is_plural { "s" } else { "" };
        let (you, your) = (self.you(), self.your());
        let whose = |player: &Player| if *player == Player::You { your } else { self.opponents() };
        match count {
            Count::Heads => "heads".into(),
            Count::Done => match self.latest {
                Some(Step::Discard(..)) => "Energy discarded".into(),
                Some(Step::Move(..)) => format!("card{s} just moved"),
                Some(Step::Reveal(..)) => format!("card{s} shown"),
                _ => format!("thing{s} just moved or changed"),
            },
            Count::Pokemon(of) if is_plural => self.group(of),
            Count::Pokemon(of) => format!("of {}", self.group(of)),
            Count::Cards(zone, filters) => {
                format!("{} in {}", noun(filters, "card", is_plural), self.zone(*zone))
            }
            Count::Energy(of) => format!("Energy on {}", self.group(of)),
            Count::EnergyOf(kind, of) => format!("{kind} Energy on {}", self.group(of)),
            Count::EnergyTypes(of) => format!("type{s} of Energy on {}", self.group(of)),
            Count::Spare(kind) => {
                format!("{kind} Energy on {} beyond this attack's cost", self.this)
            }
            Count::Tools(of) => format!("Tool{s} on {}", self.group(of)),
            Count::Statuses(of) => format!("Special Condition{s} on {}", self.group(of)),
            Count::Retreat(of) => format!("Energy in the Retreat Cost of {}", self.group(of)),
            Count::Points(player) => format!("point{s} in {} score", whose(player)),
            Count::RecentPoints(player) => {
                format!("point{s} scored in {} latest turn", whose(player))
            }
            Count::Losses => format!("Knock Out{s} that {you} have suffered in this game"),
            Count::Uses(name) => format!("earlier use{s} of {name} by {your} Pokémon in this game"),
            Count::Minus(all, part) => match (&**all, &**part) {
                (Count::N(goal), part) => {
                    format!("{} short of {goal}", self.things(part, is_plural))
                }
                (all, Count::N(kept)) => format!("{} beyond {kept}", self.things(all, is_plural)),
                _ => {
                    format!("point{s} by which {} exceeds {}", self.number(all), self.number(part))
                }
            },
            Count::N(_) | Count::Dealt | Count::Damage(_) | Count::Hp(_) => {
                format!("point{s} of {}", self.number(count))
            }
        }
    }

    /// The count as a value.
    pub(super) fn number(self, count: &Count) -> String {
        match count {
            Count::N(number) => number.to_string(),
            Count::Dealt => "the damage just dealt".into(),
            Count::Damage(of) => format!("the damage on {}", self.group(of)),
            Count::Hp(of) => format!("the remaining HP of {}", self.group(of)),
            Count::Points(Player::You) => format!("{} score", self.your()),
            Count::Points(Player::Opponent) => format!("{} score", self.opponents()),
            Count::Energy(_) | Count::EnergyOf(..) | Count::Spare(_) => {
                format!("the amount of {}", self.things(count, true))
            }
            _ => format!("the number of {}", self.things(count, true)),
        }
    }

    /// "for each Energy on this Pokémon"
    pub(super) fn per(self, count: &Count) -> String {
        match count {
            Count::N(times) => format!("{times} times"),
            Count::Minus(goal, points)
                if let (Count::N(goal), Count::Points(Player::You)) = (&**goal, &**points) =>
            {
                format!("for each point that {} still need to reach {goal}", self.you())
            }
            _ => format!("for each {}", self.things(count, false)),
        }
    }

    /// The condition as the opening of a sentence: "on heads", "if it is your first turn".
    pub(super) fn provided(self, condition: &Condition) -> String {
        let is_one_coin = matches!(self.latest, Some(Step::Flip(1)));
        match condition {
            Condition::Heads if is_one_coin => "on heads".into(),
            Condition::Tails if is_one_coin => "on tails".into(),
            Condition::AtLeast(Count::Heads, all) if matches!(self.latest, Some(Step::Flip(n)) if u16::from(*n) == *all) => {
                "if every coin is heads".into()
            }
            Condition::AtLeast(Count::Heads, least) => format!("with at least {least} heads"),
            Condition::Among(Count::Heads, numbers) => {
                format!("with exactly {} heads", list(numbers, "or"))
            }
            _ => format!("if {}", self.condition(condition)),
        }
    }

    pub(super) fn condition(self, condition: &Condition) -> String {
        let (you, your) = (self.you(), self.your());
        let all = |conditions: &[Condition], conjunction| {
            list(conditions.iter().map(|condition| self.condition(condition)), conjunction)
        };
        match condition {
            Condition::Heads => "any coin was heads".into(),
            Condition::Tails => "no coin was heads".into(),
            Condition::Done => format!("{you} did"),

            Condition::Is(target, filters) => self.exists(target, filters),
            Condition::Holds(Zone::Stadium, filters) => {
                format!("{} is in play", a(&noun(filters, "Stadium", false)))
            }
            Condition::Holds(zone @ (Zone::Top(1) | Zone::TheirTop(1)), filters) => {
                format!("{} is {}", self.zone(*zone), a(&noun(filters, "card", false)))
            }
            Condition::Holds(zone, filters) => {
                format!("there is {} in {}", a(&noun(filters, "card", false)), self.zone(*zone))
            }
            Condition::AtLeast(count, least) if is_of_things(count) => {
                let (verb, is_plural) = if *least == 1 { ("is", false) } else { ("are", true) };
                format!("there {verb} at least {least} {}", self.things(count, is_plural))
            }
            Condition::AtLeast(count, least) => {
                format!("{} is at least {least}", self.number(count))
            }
            Condition::AtMost(count, 0) => format!("{} is 0", self.number(count)),
            Condition::AtMost(count, most) => format!("{} is at most {most}", self.number(count)),
            Condition::Among(count, numbers) => {
                format!("{} is {}", self.number(count), list(numbers, "or"))
            }
            Condition::More(first, second) => {
                format!("{} exceeds {}", self.number(first), self.number(second))
            }
            Condition::Same(first, second) => {
                format!("{} equals {}", self.number(first), self.number(second))
            }
            Condition::SharedEnergy(first, second) => {
                format!(
                    "{} and {} have a type of Energy in common",
                    self.group(first),
                    self.group(second)
                )
            }
            Condition::DiscardedEnergy(kinds) => {
                format!("{your} discard pile has {}", energy_of(kinds, "or"))
            }
            Condition::EnergyWaiting => {
                format!("this turn's Energy is still in {your} Energy Zone")
            }
            Condition::SupporterPlayed => format!("{you} played a Supporter this turn"),
            Condition::FirstTurn => format!("it is {your} first turn"),
            Condition::UsedLastTurn(name) => {
                format!("{you} attacked with {name} in {your} last turn")
            }
            Condition::LostLastTurn(kinds) => {
                let lost = noun(
                    &[Filter::Either(kinds.iter().copied().map(Filter::Type).collect())],
                    "",
                    false,
                );
                let lost = if kinds.is_empty() { "Pokémon" } else { &lost };
                format!("{you} lost {} to attack damage in {} last turn", a(lost), self.opponents())
            }
            Condition::Opponent(inner) => {
                format!("for the opponent, {}", self.swap().condition(inner))
            }
            Condition::Not(inner) => match &**inner {
                Condition::All(conditions) => format!(
                    "any of these is untrue ({})",
                    conditions.iter().map(|c| self.condition(c)).collect::<Vec<_>>().join("; ")
                ),
                Condition::FirstTurn => format!("it is not {your} first turn"),
                Condition::Holds(zone, filters) if *zone != Zone::Stadium => {
                    format!("there is no {} in {}", noun(filters, "card", false), self.zone(*zone))
                }
                Condition::More(first, second) => {
                    format!("{} is no more than {}", self.number(first), self.number(second))
                }
                inner => format!("it is not so that {}", self.condition(inner)),
            },
            Condition::All(conditions) => all(conditions, "and"),
            Condition::Either(conditions) => all(conditions, "or"),
        }
    }

    fn exists(self, target: &Target, more: &[Filter]) -> String {
        let (base, mut filters) = unwrapped(target);
        filters.extend_from_slice(more);
        let one = a(&noun(&filters, "Pokémon", false));
        match base {
            _ if is_single(base) => format!("{} {}", self.group(base), predicate(&filters)),
            Target::Bench => format!("{} have {one} on the Bench", self.you()),
            Target::Mine => format!("{} have {one} in play", self.you()),
            Target::TheirBench => format!("{} {one} on the Bench", self.opponent_has()),
            Target::Theirs => format!("{} {one} in play", self.opponent_has()),
            _ => format!("there is {one} among {}", self.group(base)),
        }
    }
}
