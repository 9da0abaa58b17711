//! The Energy of a list that names none.

use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::{Attack, Card, Deck, Type, Types};

/// The types that pay for most of the list's attacking strength. Each further type makes the Energy Zone less
/// reliable, so it has to bring half as much again.
pub(super) fn energy(cards: &[Arc<Card>]) -> Types {
    let cards = &cards[..cards.len().min(Deck::SIZE)];
    let weights: Vec<_> = cards.iter().map(|card| weight(card, cards)).collect();
    let score = |types: Types| {
        let best = |card: &Card| {
            let paid =
                card.attacks().iter().filter(|attack| needs(attack).without(types).is_empty());
            paid.map(strength).max().unwrap_or(0)
        };
        let total: u32 = cards.iter().zip(&weights).map(|(card, w)| best(card) * w).sum();
        total * 12 / (types.len() as u32 + 1)
    };
    let mut best = (0, Types::of(Type::Grass));
    for first in Types::DECLARABLE.iter() {
        for second in Types::DECLARABLE.iter().filter(|&second| second >= first) {
            for third in Types::DECLARABLE.iter().filter(|&third| third >= second) {
                let types = [first, second, third].into_iter().collect();
                best = core::cmp::max_by_key((score(types), types), best, |&(score, _)| score);
            }
        }
    }
    best.1
}

fn needs(attack: &Attack) -> Types {
    attack.cost.energy().types().and(Types::DECLARABLE)
}

/// An attack's printed damage, or what one of its cost usually does. One that any Energy pays for says little.
fn strength(attack: &Attack) -> u32 {
    let usual = 30 * attack.cost.energy().total();
    if needs(attack).is_empty() { 1 } else { u32::from(attack.base_damage()).max(usual) }
}

/// How likely a Pokémon is in the list for its attacks, and not for its Ability or to evolve.
fn weight(card: &Card, cards: &[Arc<Card>]) -> u32 {
    let evolves_from_it =
        |other: &Arc<Card>| other.definition().evolves.contains(&card.definition().name);
    match (cards.iter().any(evolves_from_it), card.ability()) {
        (true, _) => 1,
        (false, Some(_)) if !card.is_ex() => 3,
        _ => 8,
    }
}
