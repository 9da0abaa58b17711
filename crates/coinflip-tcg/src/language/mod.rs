//! The language in which cards are written.
//!
//! An attack, an Item or a Supporter is a list of [`Step`]s. An Ability, a Tool, a Stadium or a lasting effect is a
//! list of [`Rule`]s. Both pick Pokémon with a [`Target`], cards with a [`Zone`] and [`Filter`]s, and ask about the
//! battle with a [`Count`] or a [`Condition`]. "You" is the player whose effect it is. A list of filters means all
//! of them, so `[]` lets anything through.

mod measure;
mod rule;
mod select;
mod step;

pub use measure::{Condition, Count, Player};
pub use rule::{Duration, Rule, Trigger};
pub use select::{Filter, Pick, Target, Units, Zone};
pub use step::Step;
