//! English descriptions, composed from the same definitions that a battle plays.
//!
//! To *hit* or *deal* is attack damage, which Weakness and other effects change; to *put* damage is not. "One of" is
//! the acting player's choice, and anything left to chance says "random".
//!
//! ```
//! let pool = coinflip_tcg::Pool::builtin();
//! let zapdos = pool.named("Zapdos ex").next().unwrap();
//! assert_eq!(zapdos.attacks()[1].describe(), "Flip 4 coins. Deal 50 damage for each heads.");
//! let potion = pool.named("Potion").next().unwrap();
//! assert_eq!(potion.describe(), "Heal one of your Pokémon by 20.");
//! ```

mod filter;
mod measure;
mod rule;
mod select;
mod step;
mod words;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::language::{Rule, Step, Target};
use crate::{Ability, Attack, Card, Kind};
use words::sentences;

/// What the words that depend on their place stand for.
#[derive(Clone, Copy)]
struct Voice<'a> {
    /// The words for [`Target::This`].
    this: &'a str,
    /// Whether the opponent is doing the steps, and so is "they".
    swapped: bool,
    /// Whether the attack has damage of its own, to which a bonus is "extra".
    has_damage: bool,
    /// Whether the steps are those of a Supporter.
    is_supporter: bool,
    /// The step that [`Count::Done`](crate::language::Count::Done) refers to.
    latest: Option<&'a Step>,
}

impl Voice<'_> {
    const PLAIN: Self = Self {
        this: "this Pokémon",
        swapped: false,
        has_damage: true,
        is_supporter: false,
        latest: None,
    };

    fn swap(self) -> Self {
        Self { swapped: !self.swapped, ..self }
    }

    /// The acting player as a subject.
    fn you(self) -> &'static str {
        if self.swapped { "they" } else { "you" }
    }

    fn your(self) -> &'static str {
        if self.swapped { "their" } else { "your" }
    }

    fn opponents(self) -> &'static str {
        if self.swapped { "your" } else { "your opponent's" }
    }

    fn opponent_has(self) -> &'static str {
        if self.swapped { "you have" } else { "your opponent has" }
    }
}

/// Describes what the steps do.
pub fn steps(steps: &[Step]) -> String {
    sentences(Voice::PLAIN.clauses(steps))
}

/// Describes rules that are about "this Pokémon".
pub fn rules(rules: &[Rule]) -> String {
    sentences(Voice::PLAIN.rules(rules, &Target::This))
}

impl Attack {
    /// Describes all that the attack does besides its printed damage; empty if that is nothing.
    pub fn describe(&self) -> String {
        let voice = Voice { has_damage: self.base_damage() > 0, ..Voice::PLAIN };
        let other_cost = self.cost_if.iter().map(|(condition, cost)| {
            format!(
                "while {}, this attack costs just {}",
                voice.condition(condition),
                words::energy(cost)
            )
        });
        sentences(other_cost.chain(voice.clauses(&self.effect)))
    }
}

impl Ability {
    /// Describes what the Ability does.
    pub fn describe(&self) -> String {
        rules(&self.rules)
    }
}

impl Card {
    /// Describes what a Trainer card or a Pokémon's Ability does; empty for a Pokémon without one.
    pub fn describe(&self) -> String {
        match self.kind() {
            Kind::Pokemon => rules(self.rules()),
            Kind::Item => steps(self.effect()),
            Kind::Supporter => {
                sentences(Voice { is_supporter: true, ..Voice::PLAIN }.clauses(self.effect()))
            }
            Kind::Tool => sentences(
                Voice { this: "the holder", ..Voice::PLAIN }.rules(self.rules(), &Target::This),
            ),
            Kind::Stadium => {
                let clauses: Vec<_> = Voice::PLAIN.rules(self.rules(), &Target::Mine);
                let text = sentences(clauses);
                let is_personal = text.to_lowercase().contains("you");
                if is_personal { format!("Each player is \"you\". {text}") } else { text }
            }
            Kind::Fossil => format!(
                "Goes onto your Bench as a Basic Colorless Pokémon with {} HP that cannot retreat. \
                 In your turn you may discard it from play.",
                self.hp()
            ),
        }
    }
}
