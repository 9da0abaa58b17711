//! Rules of thumb, with no look ahead.

use super::book::{Book, source};
use super::traits::Trait;
use crate::battle::{Battle, Waiting};
use crate::matchup::{Part, Slot};
use crate::{Action, Kind, Place, Spot};

/// The action that the rules of thumb like best: bring cards, fill the Bench, evolve, give Energy to whoever lacks
/// it, play whatever helps, and attack as hard as possible.
pub(super) fn choose(battle: &Battle<'_>, book: &Book, legal: &[Action]) -> Option<Action> {
    legal.iter().rev().copied().max_by_key(|&action| liking(battle, book, action))
}

fn liking(battle: &Battle<'_>, book: &Book, action: Action) -> i32 {
    let side = battle.actor;
    let card = source(battle, action);
    let if_active = |spot| i32::from(spot == Spot::Active);
    match action {
        Action::Play(_) if battle.tables().benchable().has(card) => {
            8000 + i32::from(battle.facts(card).hp)
        }
        Action::Play(_) if battle.facts(card).kind == Kind::Stadium => 5000,
        Action::Play(_) | Action::Ability(_) | Action::Stadium => effect_liking(battle, book, card),
        Action::Evolve(_, spot) => 7000 + if_active(spot),
        Action::Equip(_, spot) => 4000 + if_active(spot),
        Action::Attach(spot) => match lack(battle, side.at(spot)) {
            0 => 3000 + if_active(spot),
            _ => 3100 + 500 * if_active(spot) + i32::from(battle.hp(side.at(spot))),
        },
        Action::Attack(index) => {
            battle.attack_at(side.active(), index).map_or(0, |attack| 1 + punch(book, attack))
        }
        Action::Choose(place) if place.side() != side => -i32::from(battle.hp(place)),
        Action::Choose(place) if battle.waiting == Waiting::Promotion => {
            100 * battle.pokemon[place].energy.total() as i32 + i32::from(battle.hp(place))
        }
        Action::Choose(place) => i32::from(battle.pokemon[place].damage) + if_active(place.spot()),
        Action::Retreat(_) | Action::Discard(_) | Action::No => -1000,
        _ => 0,
    }
}

fn effect_liking(battle: &Battle<'_>, book: &Book, card: Slot) -> i32 {
    let (traits, side) = (book.card(card), battle.actor);
    let is_wasteful = traits[Trait::Shed] > 0.0 && battle.hands[side].len() > 3;
    let is_endless = battle.matchup.program(card).is_repeatable;
    if is_wasteful || is_endless || traits[Trait::Mobility] > 0.0 || traits[Trait::Spend] > 0.0 {
        -1
    } else if traits.only_brings_cards() {
        9000
    } else if traits[Trait::Growth] > 0.0 {
        7500
    } else {
        2000
    }
}

/// The Energy that a Pokémon lacks for its dearest attack.
fn lack(battle: &Battle<'_>, place: Place) -> u32 {
    battle
        .attacks(place)
        .map(|(_, attack)| battle.missing_energy(place, attack).total())
        .max()
        .unwrap_or(0)
}

fn punch(book: &Book, attack: Part) -> i32 {
    (book.attack(attack).0.punch() as i32).clamp(0, 999)
}
