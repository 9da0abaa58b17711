//! Pokémon, cards and Energy as noun phrases.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Voice;
use super::filter::{noun, placed_noun, predicate};
use super::words::{a, energy, energy_of};
use crate::language::{Filter, Pick, Target, Units, Zone};

/// The target under any `Only` and `One`, and the filters on it.
pub(super) fn unwrapped(target: &Target) -> (&Target, Vec<Filter>) {
    match target {
        Target::One(inner) => unwrapped(inner),
        Target::Only(inner, more) => {
            let (base, mut filters) = unwrapped(inner);
            filters.extend_from_slice(more);
            (base, filters)
        }
        base => (base, Vec::new()),
    }
}

/// Whether the target is at most one Pokémon.
pub(super) fn is_single(target: &Target) -> bool {
    use Target::*;
    matches!(target, One(_))
        || matches!(unwrapped(target).0, This | That | Attacker | Active | Opposing)
}

impl Voice<'_> {
    /// The Pokémon without a quantifier: "your Benched Water Pokémon".
    pub(super) fn group(self, target: &Target) -> String {
        let (base, filters) = unwrapped(target);
        let owned = |owner: &str, place| {
            format!("{owner} {}", placed_noun(place, &filters, "Pokémon", false))
        };
        let known = |name: &str| match filters[..] {
            [] => name.into(),
            _ => format!("{name} (if it {})", predicate(&filters)),
        };
        match base {
            Target::This => known(self.this),
            Target::That => known("that Pokémon"),

            Target::Attacker => known("the attacker"),
            Target::Active => owned(self.your(), "Active "),
            Target::Opposing if self.swapped => owned("your", "Active "),
            Target::Opposing => owned("the", "opposing Active "),
            Target::Bench => owned(self.your(), "Benched "),
            Target::TheirBench => owned(self.opponents(), "Benched "),
            Target::Mine => owned(self.your(), ""),
            Target::Theirs => owned(self.opponents(), ""),
            Target::Actives => owned("both players'", "Active "),
            Target::Benches => owned("both players'", "Benched "),
            Target::All | Target::Only(..) | Target::One(_) => owned("both players'", ""),
        }
    }

    /// The Pokémon as the object of a step or the subject of a rule, in the singular.
    pub(super) fn each(self, target: &Target) -> String {
        match target {
            Target::One(among) if !is_single(among) => format!("one of {}", self.group(among)),
            _ if is_single(target) => self.group(target),
            _ if let (Target::All, filters) = unwrapped(target) => {
                format!("each {} on either side", noun(&filters, "Pokémon", false))
            }
            Target::Actives => "each Active Pokémon".into(),
            _ => format!("each of {}", self.group(target)),
        }
    }

    /// Some one of the Pokémon, whichever it is.
    pub(super) fn any(self, target: &Target) -> String {
        match unwrapped(target) {
            _ if is_single(target) => self.each(target),
            (Target::All, filters) if filters.is_empty() => "any Pokémon".into(),
            (Target::All, filters) => a(&noun(&filters, "Pokémon", false)),
            _ => format!("any of {}", self.group(target)),
        }
    }

    pub(super) fn zone(self, zone: Zone) -> String {
        let (your, opponents) = (self.your(), self.opponents());
        let top = |count, owner| match count {
            1 => format!("the top card of {owner} deck"),
            _ => format!("the top {count} cards of {owner} deck"),
        };
        match zone {
            Zone::Hand => format!("{your} hand"),
            Zone::Deck => format!("{your} deck"),
            Zone::Discard => format!("{your} discard pile"),
            Zone::Top(count) => top(count, your),
            Zone::Bottom => format!("the bottom of {your} deck"),
            Zone::Bench => format!("{your} Bench"),
            Zone::TheirHand => format!("{opponents} hand"),
            Zone::TheirDeck => format!("{opponents} deck"),
            Zone::TheirDiscard => format!("{opponents} discard pile"),
            Zone::TheirTop(count) => top(count, opponents),
            Zone::TheirBench => format!("{opponents} Bench"),
            Zone::Hands => "both players' hands taken together".into(),
            Zone::Stadium => "the Stadium in play".into(),
            Zone::ThisCard => "this card".into(),
        }
    }

    /// "2 random Item cards from your deck"
    pub(super) fn cards(self, pick: Pick, filters: &[Filter], zone: Zone) -> String {
        let (one, many, zone) =
            (noun(filters, "card", false), noun(filters, "card", true), self.zone(zone));
        let your = self.your();
        match pick {
            Pick::All if filters.is_empty() => zone,
            Pick::All => format!("every {one} from {zone}"),
            Pick::Random(1) => format!("a random {one} from {zone}"),
            Pick::Random(count) => format!("{count} random {many} from {zone}"),
            Pick::Choose(1) => format!("{} of {your} choice from {zone}", a(&one)),
            Pick::Choose(count) => format!("{count} {many} of {your} choice from {zone}"),
            Pick::UpTo(count) => format!("up to {count} {many} of {your} choice from {zone}"),
        }
    }

    pub(super) fn units(self, units: &Units) -> String {
        let your = self.your();
        match units {
            Units::These(symbols) => energy(symbols),
            Units::Any(count) => format!("{count} Energy of {your} choice"),

            Units::NewType => "1 Energy of a type not yet taken".into(),
            Units::Random(count) => format!("{count} random Energy"),
            Units::All => "all Energy".into(),
            Units::AllOf(symbols) => format!("all {}", energy_of(symbols.as_slice(), "and")),
        }
    }
}
