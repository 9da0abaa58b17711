//! The rules of `docs/tcg.md`, section by section.
//!
//! The Pokémon that come up most:
//!
//! | Id | Card | HP | Weak to | Retreat | Attacks |
//! |---|---|---|---|---|---|
//! | A1-001 | Bulbasaur | 70 | Fire | 1 | GC 40 |
//! | A1-048 | Heatmor | 80 | Water | 1 | R 30 |
//! | A1-053 | Squirtle | 60 | Lightning | 1 | W 20 |
//! | A1-129 | Mewtwo ex | 150 | Darkness | 2 | PC 50; PPCC 150 |
//! | A1-143 | Machop | 70 | Psychic | 2 | F 20 |
//! | A1-189 | Rattata | 40 | Fighting | 1 | C 20 |
//! | A1-198 | Farfetch'd | 60 | Lightning | 1 | C 40 |
//! | A1-211 | Snorlax | 150 | Fighting | 4 | CCCC 70 |

mod conditions;
mod damage;
mod knock_outs;
mod pokemon;
mod start;
mod trainers;
mod turn;

use crate::scene::{Scene, scene_with};

/// A scene with a 100-HP Fighting Basic called Tester, whose free attack has this damage and effect.
#[track_caller]
fn tester(damage: u16, effect: &str, you: &str, them: &str) -> Scene {
    let attack = format!(r#"(name: "Try", cost: "", damage: "{damage}", effect: [{effect}])"#);
    let card =
        format!(r#"(ids: ["T-1"], name: "Tester", hp: 100, type: Fighting, attacks: [{attack}])"#);
    scene_with(&card, you, them)
}
