//! Rules, as statements.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Voice;
use super::filter::noun;
use super::words::{energy_of, list, more_or_less, so_many, statuses};
use crate::language::{Condition, Count, Rule, Step, Target, Trigger};
use crate::{Face, Name};

/// What stands around a rule.
#[derive(Clone, Copy)]
struct Around<'a> {
    subject: &'a Target,
    against: Option<&'a Target>,
    attack: Option<&'a Name>,
    per: Option<&'a Count>,
}

/// Whether the rule, or one inside it, has a number that grows when the rule holds twice.
pub(super) fn has_number(rule: &Rule) -> bool {
    use Rule::*;
    match rule {
        For(_, rules) | While(_, rules) | Against(_, rules) | WithAttack(_, rules) => {
            rules.iter().any(has_number)
        }
        Per(..) | Deals(_) | Takes(_) | ExtraHits(_) | AttackCost(..) | Hp(_) | PoisonDamage(_) => {
            true
        }
        RetreatCost(_) | ExtraPoints(_) => true,
        _ => false,
    }
}

impl Voice<'_> {
    /// A clause for each rule.
    pub(super) fn rules(self, rules: &[Rule], subject: &Target) -> Vec<String> {
        let around = Around { subject, against: None, attack: None, per: None };
        self.statements(rules, around, false)
    }

    /// Once "this Pokémon" is named, a plain statement about it says "it".
    fn statements(self, rules: &[Rule], around: Around, mut is_named: bool) -> Vec<String> {
        let mut clauses = Vec::new();
        for rule in rules {
            let is_plain = !matches!(
                rule,
                Rule::For(..) | Rule::While(..) | Rule::Use(_) | Rule::UseOften(_) | Rule::On(..)
            );
            let voice = if is_named && is_plain { Voice { this: "it", ..self } } else { self };
            clauses.push(voice.rule(rule, around));
            is_named = is_plain && *around.subject == Target::This;
        }
        clauses
    }

    fn rule(self, rule: &Rule, around: Around) -> String {
        let all =
            |rules: &[Rule], around: Around| self.statements(rules, around, false).join(", and ");
        let (you, your, opponents) = (self.you(), self.your(), self.opponents());
        let it = self.each(around.subject);
        let other = around.against.map(|other| self.any(other));
        let is_any_opponent = around.against == Some(&Target::Theirs);
        let attacks = if is_any_opponent { "opposing attacks" } else { "attacks" };
        let by = other
            .as_ref()
            .filter(|_| !is_any_opponent)
            .map_or(String::new(), |other| format!(" by {other}"));
        let per = around.per.map_or(String::new(), |count| format!(" {}", self.per(count)));
        let with = around.attack.map_or(String::new(), |name| format!(" with {name}"));
        match rule {
            Rule::For(subject, rules) => all(rules, Around { subject, ..around }),
            Rule::While(condition, rules) => {
                let is_named = matches!(condition, Condition::Is(Target::This, _));
                format!(
                    "while {}, {}",
                    self.condition(condition),
                    self.statements(rules, around, is_named).join(", and ")
                )
            }
            Rule::Against(other, rules) => all(rules, Around { against: Some(other), ..around }),
            Rule::WithAttack(name, rules) => all(rules, Around { attack: Some(name), ..around }),
            Rule::Per(count, rule) => self.rule(rule, Around { per: Some(count), ..around }),
            Rule::Coin(face, rule) => {
                let moment = match **rule {
                    Rule::CannotAttack | Rule::Deals(_) => "tries to attack",
                    Rule::Endures => "would fall to an attack",
                    Rule::GivesNoPoints => "falls",
                    _ => "is about to take attack damage",
                };
                let face = if *face == Face::Heads { "heads" } else { "tails" };
                let outcome = Voice { this: "it", ..self }
                    .rule(rule, Around { subject: &Target::This, ..around });
                format!("whenever {it} {moment}, a coin is flipped; on {face}, {outcome}")
            }

            Rule::Use(steps) => self.usable(format!("once in {your} turn"), steps),
            Rule::UseOften(steps) => {
                self.usable(format!("any number of times in {your} turn"), steps)
            }
            Rule::On(trigger, steps) => {
                format!("{}, {}", self.trigger(trigger, around.subject), self.run(steps))
            }

            Rule::Deals(change) => {
                let victim = other.unwrap_or_else(|| "the opposing Active Pokémon".into());
                format!("{it} deals {} damage{with} to {victim}{per}", more_or_less(*change))
            }
            Rule::Takes(change) => {
                format!("{it} takes {} damage from {attacks}{by}{per}", more_or_less(*change))
            }
            Rule::Blocks => format!("{it} takes no damage from {attacks}{by}"),
            Rule::BlocksUpTo(most) => {
                format!("{it} takes no damage from {attacks}{by} that would do {most} or less")
            }
            Rule::BlocksFirst => {
                format!(
                    "{it} takes no damage from the first attack{by} that would damage it after it comes into play"
                )
            }
            Rule::BlocksEffects => format!("{it} is safe from the effects of opposing attacks{by}"),
            Rule::BlocksAbilities => format!("{it} takes no damage from opposing Abilities"),
            Rule::Endures => {
                format!("{it} is left with 10 HP instead of being Knocked Out by attack damage{by}")
            }
            Rule::NoWeakness => format!("{it} has no Weakness{}", by.replacen(" by ", " to ", 1)),
            Rule::DoublesWeakness => {
                format!("Weakness doubles the damage of {it}, instead of adding 20")
            }
            Rule::ExtraHits(hits) => {
                format!("{it} gets {}{with}{per}", so_many(*hits, "extra random hit"))
            }
            Rule::AttackCost(kind, change) => {
                format!("{it} needs {} {kind} Energy to attack{with}{per}", more_or_less(*change))
            }
            Rule::CannotAttack => format!("{it} cannot attack{with}"),
            Rule::EarlierAttacks => {
                format!("{it} can also use the attacks of its earlier stages, at their cost")
            }

            Rule::Hp(more) => format!("{it} has {more} more HP{per}"),
            Rule::CannotHeal => format!("{it} cannot be healed"),
            Rule::PoisonDamage(more) => format!("{it} takes {more} more damage from Poison{per}"),
            Rule::Immune(from) => format!("{it} is cured of, and safe from, {}", statuses(from)),
            Rule::RetreatCost(change) => {
                format!("{it} needs {} Energy to retreat{per}", more_or_less(*change))
            }
            Rule::FreeRetreat => format!("{it} retreats for free"),
            Rule::CannotRetreat => format!("{it} cannot retreat"),
            Rule::NoAbility => format!("{it} has no Ability"),
            Rule::AlsoType(kind) => format!("{it} counts as {kind} too"),
            Rule::DoublesEnergy(kind) => {
                format!("{it} counts each of its {kind} Energy as two (this does not add up)")
            }
            Rule::NoZoneEnergy => format!("{it} cannot be given Energy from the Energy Zone"),
            Rule::SecondTool => format!("{it} can hold two Tools"),
            Rule::CannotEvolve => format!("{it} cannot be evolved from the hand"),
            Rule::EvolvesEarly => {
                format!("{it} can evolve even in {your} first turn or the turn it is played")
            }
            Rule::EvolvesAs(name) => {
                format!("{it} can be evolved from the hand as if it were {name}")
            }

            Rule::GivesNoPoints => format!("{it} gives no points when it is Knocked Out"),
            Rule::ExtraPoints(points) => format!(
                "when {it} Knocks Out {} with attack damage{with}, {you} score {}{per}",
                other.unwrap_or_else(|| "a Pokémon".into()),
                so_many(*points, "extra point")
            ),
            Rule::Rescued => format!(
                "when an opposing attack's damage Knocks Out {it}, it goes to its owner's hand and not the discard pile"
            ),

            Rule::Bans(filters) => {
                format!("no {} can be played from {opponents} hand", noun(filters, "card", false))
            }
            Rule::ReflipAttack => {
                format!(
                    "once a turn, after seeing the coins of an attack by {}, {you} may flip them all again (this does not add up)",
                    self.any(around.subject)
                )
            }
            Rule::ReflipTrainer => {
                format!(
                    "once a turn, after seeing the coins of {your} Trainer card, {you} may flip them all again (this does not add up)"
                )
            }
            Rule::NextHeads => format!(
                "the next coin that {you} flip for an attack, an Ability or a Trainer card is heads"
            ),
        }
    }

    /// The `Require`s at the start come before "you may".
    fn usable(self, opening: String, steps: &[Step]) -> String {
        let required: Vec<_> = steps
            .iter()
            .map_while(|step| {
                if let Step::Require(need) = step { Some(self.condition(need)) } else { None }
            })
            .collect();
        let may = self.may(&steps[required.len()..]);
        if required.is_empty() {
            format!("{opening}, {may}")
        } else {
            format!("{opening}, if {}, {may}", list(required, "and"))
        }
    }

    fn trigger(self, trigger: &Trigger, subject: &Target) -> String {
        let (you, your, it) = (self.you(), self.your(), self.any(subject));
        match trigger {
            Trigger::TurnStart => format!("as {your} turn starts"),
            Trigger::TurnEnd => format!("as {your} turn ends"),
            Trigger::TheirTurnEnd => format!("as {} turn ends", self.opponents()),
            Trigger::EachTurnEnd => "as each turn ends".into(),
            Trigger::Checkup => "at each Checkup".into(),
            Trigger::Benched => format!("when {you} bench {it} from {your} hand"),
            Trigger::Evolved => format!("when {you} evolve into {it} from {your} hand"),
            Trigger::Attached(kinds) => {
                format!("whenever {it} gets {} from the Energy Zone", energy_of(kinds, "or"))
            }
            Trigger::Retreated => format!("after {it} retreats"),
            Trigger::Damaged => format!("whenever an opposing attack damages {it}"),
            Trigger::KnockedOut => format!("when an opposing attack's damage Knocks Out {it}"),
            Trigger::KnocksOut => {
                format!("whenever {it} Knocks Out an opposing Pokémon with attack damage")
            }
        }
    }
}
