//! Filters, as parts of a noun phrase ("Basic Pokémon with damage") or of a predicate ("is a Basic Pokémon").

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::words::{a, energy, list};

use crate::language::Filter;

/// A verb and its negation.
type Verb = (&'static str, &'static str);

const IS: Verb = ("is", "is not");
const DAMAGED: Verb = ("is damaged", "is undamaged");
const HAS: Verb = ("has", "does not have");

enum Quality {
    Adjective(String),
    Noun(String),
    Clause(Verb, String),
}

impl Quality {
    fn of(filter: &Filter) -> Self {
        use Quality::*;
        match filter {
            Filter::Pokemon => Noun("Pokémon".into()),
            Filter::Trainer => Noun("Trainer card".into()),
            Filter::Item => Noun("Item card".into()),
            Filter::Supporter => Noun("Supporter card".into()),
            Filter::Tool => Noun("Tool card".into()),
            Filter::Stadium => Noun("Stadium card".into()),
            Filter::Basic => Adjective("Basic".into()),
            Filter::Evolution => Adjective("Evolution".into()),
            Filter::Stage(stage) => Adjective(format!("Stage {stage}")),
            Filter::Ex => Noun("Pokémon ex".into()),
            Filter::Mega => Noun("Mega Evolution Pokémon ex".into()),
            Filter::Type(kind) => Adjective(kind.to_string()),

            Filter::Tag(tag) => Adjective(tag.to_string()),
            Filter::Named(names) => Noun(list(names, "or")),

            Filter::EvolvesFrom(name) => {
                Clause(("evolves", "does not evolve"), format!("from {name}"))
            }
            Filter::HasAbility => Clause(HAS, "an Ability".into()),
            Filter::Ability(name) => Clause(HAS, format!("the Ability {name}")),
            Filter::Attack(name) => Clause(HAS, format!("the attack {name}")),
            Filter::HpAtMost(hp) => Clause(HAS, format!("a maximum HP of at most {hp}")),
            Filter::RetreatAtLeast(cost) => {
                Clause(HAS, format!("a Retreat Cost of at least {cost}"))
            }
            Filter::Active => Clause(("is Active", "is Benched"), String::new()),
            Filter::Other => Adjective("other".into()),
            Filter::Chosen => Clause(IS, "the one just chosen".into()),
            Filter::Damaged => Clause(DAMAGED, String::new()),
            Filter::Fainted => Clause(IS, "Knocked Out by the damage".into()),
            Filter::HasEnergy => Clause(HAS, "any Energy".into()),
            Filter::Has(symbols) => Clause(HAS, format!("at least {}", energy(symbols))),
            Filter::HasTool(filters) => {
                Clause(HAS, format!("{} attached", a(&noun(filters, "Tool", false))))
            }
            Filter::Status(status) => Clause(IS, status.to_string()),
            Filter::HasStatus => Clause(HAS, "a Special Condition".into()),
            Filter::New => Clause(
                ("came into play or evolved", "neither came into play nor evolved"),
                "this turn".into(),
            ),
            Filter::JustEvolved(from) if from.is_empty() => {
                Clause(("evolved", "did not evolve"), "this turn".into())
            }
            Filter::JustEvolved(from) => Clause(
                ("evolved", "did not evolve"),
                format!("from {} this turn", a(&noun(from, "Pokémon", false))),
            ),
            Filter::MovedUp => {
                Clause(("came up", "did not come up"), "from the Bench this turn".into())
            }
            Filter::WasHit => Clause(
                ("took", "took no"),
                "attack damage while Active in your opponent's last turn".into(),
            ),
            Filter::HasAttacked => {
                Clause(("has", "has not"), "attacked since it came into play".into())
            }
            Filter::Stage2InHand => Clause(HAS, "its Stage 2 card in hand".into()),
            Filter::Not(inner) if **inner == Filter::Chosen => Adjective("remaining".into()),
            Filter::Not(inner) => {
                let ((yes, no), rest) = Self::of(inner).into_clause();
                Clause((no, yes), rest)
            }
            Filter::Either(filters) => {
                let ways: Vec<_> = filters.iter().map(Self::of).collect();
                match ways.iter().map(Self::adjective).collect::<Option<Vec<_>>>() {
                    Some(adjectives) => Adjective(list(adjectives, "or")),
                    None => Clause(
                        ("either", "fails the test that it"),
                        list(ways.into_iter().map(Self::predicate), "or"),
                    ),
                }
            }
        }
    }

    fn adjective(&self) -> Option<&str> {
        if let Self::Adjective(word) = self { Some(word) } else { None }
    }

    fn into_clause(self) -> (Verb, String) {
        match self {
            Self::Adjective(word) => (IS, a(&format!("{word} Pokémon"))),
            Self::Noun(word) => (IS, a(&word)),
            Self::Clause(verb, rest) => (verb, rest),
        }
    }

    fn predicate(self) -> String {
        let ((verb, _), rest) = self.into_clause();
        format!("{verb} {rest}").trim_end().into()
    }
}

/// What passes the filters, without an article. `head` is the noun if no filter supplies one.
pub(super) fn noun(filters: &[Filter], head: &str, is_plural: bool) -> String {
    placed_noun("", filters, head, is_plural)
}

/// As [`noun`], with `place` (such as `"Benched "`) among the adjectives.
pub(super) fn placed_noun(place: &str, filters: &[Filter], head: &str, is_plural: bool) -> String {
    let (mut before, mut named, mut after) = (String::from(place), None, Vec::new());
    // The stage comes before the type: "Basic Water Pokémon".
    let mut ordered: Vec<_> = filters.iter().collect();
    ordered.sort_by_key(|filter| matches!(filter, Filter::Type(_)));
    for quality in ordered.into_iter().map(Quality::of) {
        match quality {
            Quality::Adjective(word) if matches!(&*word, "other" | "remaining") => {
                before = format!("{word} {before}")
            }
            Quality::Clause(DAMAGED, _) => before = format!("damaged {before}"),
            Quality::Adjective(word) => before = format!("{before}{word} "),
            Quality::Noun(word) if named.is_none() => named = Some(word),
            Quality::Clause(HAS, rest) => after.push(format!(" with {rest}")),
            quality => after.push(format!(" that {}", quality.predicate())),
        }
    }
    let is_pokemon = before.len() > place.len() || filters.iter().any(is_of_pokemon);
    let head = named.unwrap_or_else(|| if is_pokemon { "Pokémon" } else { head }.into());
    let ending = if is_plural && head.ends_with("card") { "s" } else { "" };
    format!("{before}{head}{ending}{}", after.concat())
}

fn is_of_pokemon(filter: &Filter) -> bool {
    use Filter::*;
    matches!(
        filter,
        EvolvesFrom(_) | HasAbility | Ability(_) | Attack(_) | HpAtMost(_) | RetreatAtLeast(_)
    )
}

/// What is said of one Pokémon that passes the filters.
pub(super) fn predicate(filters: &[Filter]) -> String {
    if filters.is_empty() {
        return "is in play".into();
    }
    list(filters.iter().map(|filter| Quality::of(filter).predicate()), "and")
}
