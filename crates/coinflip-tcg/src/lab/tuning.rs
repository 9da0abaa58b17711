//! What a search for a better list may change.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::iter::repeat_n;

use super::shortlist::Shortlist;
use crate::{Card, Deck, DeckList, Kind, Type, Types};

/// A list, and the changes to try on it. [`Tuning::optimize`] searches them.
#[derive(Clone, Debug)]
pub struct Tuning {
    /// The list. Its empty slots are filled, and its Energy stays.
    pub list: DeckList,
    /// The cards that may come in.
    pub candidates: Vec<Arc<Card>>,
    /// The cards that may go out.
    pub expendable: Vec<Arc<Card>>,
    /// How many cards go out for others.
    pub swaps: usize,
    /// About how many games to play in all. Each list that is tried meets each opponent at least once.
    pub games: u64,
}

/// Why there is nothing to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TuningError {
    /// The candidates cannot fill the slots.
    #[error("too few cards to try: the list needs {slots}, and can hold {copies} more of these")]
    FewCandidates {
        /// The slots to fill.
        slots: usize,
        /// The copies of candidates that the list has room for.
        copies: usize,
    },
    /// More cards are to go out than may.
    #[error("too few cards may go out: {copies}, where the swap needs {swaps}")]
    FewExpendable {
        /// The cards to swap.
        swaps: usize,
        /// The copies that may go out.
        copies: usize,
    },
    /// No change gives a new, legal deck.
    #[error("no change with these cards gives a new, legal deck")]
    NoDeck,
}

/// A deck, and how it differs from the list that was given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant {
    /// The deck.
    pub deck: Deck,
    /// The cards that went out.
    pub removed: Vec<Arc<Card>>,
    /// The cards that came in.
    pub added: Vec<Arc<Card>>,
}

impl Tuning {
    /// The games of a search unless told otherwise.
    pub const USUAL_GAMES: u64 = 100_000;

    /// Fills a short list, or swaps any one card of a full one. The candidates are the cards of the list and of the
    /// `field` that the list could use.
    pub fn new<'a>(list: DeckList, field: impl IntoIterator<Item = &'a Deck>) -> Self {
        let mut seen = list.cards().to_vec();
        seen.extend(field.into_iter().flat_map(Deck::cards).cloned());
        let (all, energy) = (copies(&seen, |_| 1), list.energy());
        let suits = |card: &&Arc<Card>| {
            is_usable(card, list.cards(), energy) && !serves_others(card, &list, &all)
        };
        let candidates = all.iter().filter(suits).cloned().collect();
        let (expendable, swaps) = (list.cards().to_vec(), usize::from(list.empty_slots() == 0));
        Self { list, candidates, expendable, swaps, games: Self::USUAL_GAMES }
    }

    /// The copies that may go out, and those that may come in.
    pub(super) fn shortlists(&self) -> Result<[Shortlist; 2], TuningError> {
        let (swaps, slots) = (self.swaps, self.swaps.saturating_add(self.list.empty_slots()));
        let listed = self.list.cards();
        let held = |card: &Arc<Card>| listed.iter().filter(|own| *own == card).count();
        let out = copies(&self.expendable, |card| held(card).min(swaps));
        if out.len() < swaps {
            return Err(TuningError::FewExpendable { swaps, copies: out.len() });
        }
        let room = |card: &Arc<Card>| {
            // Another card of the same name can make room by going out.
            let stays = |own: &Arc<Card>| own == card || !out.contains(own);
            let named = listed.iter().filter(|own| own.name() == card.name() && stays(own));
            Deck::MAX_COPIES.saturating_sub(named.count()).min(slots)
        };
        let into = copies(&self.candidates, room);
        if into.len() < slots {
            return Err(TuningError::FewCandidates { slots, copies: into.len() });
        }
        Ok([Shortlist::new(out, swaps), Shortlist::new(into, slots)])
    }

    /// The list with these changes, if it is a legal deck and no card both goes and comes.
    pub(super) fn variant(&self, removed: &[Arc<Card>], added: &[Arc<Card>]) -> Option<Variant> {
        let mut cards = self.list.cards().to_vec();
        for card in removed {
            cards.remove(cards.iter().position(|own| own == card && !added.contains(card))?);
        }
        cards.extend_from_slice(added);
        let deck = Deck::new(cards, self.list.energy().iter()).ok()?;
        Some(Variant { deck, removed: removed.to_vec(), added: added.to_vec() })
    }
}

/// Each different card, as many times as `count` says.
fn copies(cards: &[Arc<Card>], count: impl Fn(&Arc<Card>) -> usize) -> Vec<Arc<Card>> {
    let mut cards = cards.to_vec();
    cards.sort_by_key(|card| card.id());
    cards.dedup();
    cards.iter().flat_map(|card| repeat_n(card, count(card))).cloned().collect()
}

/// Whether `card` can come into play beside `listed`, and do something there.
fn is_usable(card: &Card, listed: &[Arc<Card>], energy: Types) -> bool {
    let supplied = energy.or(Types::of(Type::Colorless));
    let evolves = |from: &Card, to: &Card| to.evolves_from() == Some(from.name());
    let has_evolution = listed.iter().any(|own| evolves(card, own));
    match card.kind() {
        Kind::Fossil => has_evolution,
        Kind::Pokemon => {
            let mut needs = card.attacks().iter().map(|attack| attack.cost.energy().types());
            let can_attack = needs.any(|types| types.without(supplied).is_empty());
            let can_enter = card.is_basic() || listed.iter().any(|own| evolves(own, card));
            can_enter && (can_attack || has_evolution || card.ability().is_some())
        }
        _ => true,
    }
}

/// Whether `card` is a Trainer that speaks of some Pokémon among `all`, or of some types, and of none of the list's.
fn serves_others(card: &Card, list: &DeckList, all: &[Arc<Card>]) -> bool {
    let text = card.describe();
    let speaks_of = |other: &Arc<Card>| {
        other
            .pokemon_type()
            .is_some_and(|kind| text.contains(other.name()) || text.contains(kind.name()))
    };
    let speaks_of_ours = list.cards().iter().any(speaks_of)
        || list.energy().iter().any(|kind| text.contains(kind.name()));
    !matches!(card.kind(), Kind::Pokemon | Kind::Fossil)
        && all.iter().any(speaks_of)
        && !speaks_of_ours
}
