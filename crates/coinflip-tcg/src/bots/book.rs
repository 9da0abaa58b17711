//! The traits of a matchup's cards, read once.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::traits::{Trait, Traits};
use crate::language::Step;
use crate::matchup::{Cards, Part, Slot};
use crate::{Action, Battle, Card, Matchup};

/// The traits of one card.
#[derive(Clone, Copy, Default)]
struct Page {
    card: Traits,
    attacks: [(Traits, bool); Card::MAX_ATTACKS],
    punch: f32,
}

pub(super) struct Book {
    pages: [Page; 64],
    /// The cards that evolve a Basic Pokémon into a Stage 2 from the hand.
    pub(super) stage_skips: Cards,
    /// The cards that evolve a Pokémon from the deck.
    pub(super) deck_evolvers: Cards,
    /// The Pokémon that have an attack with random targets.
    pub(super) scatterers: Cards,
}

impl Book {
    fn new(matchup: &Matchup) -> Self {
        let mut pages = [Page::default(); 64];
        let all = matchup.tables.all;
        for slot in all.iter() {
            let (card, page) = (matchup.at(slot), &mut pages[slot]);
            page.card = Traits::of_card(card);
            for (entry, attack) in page.attacks.iter_mut().zip(card.attacks()) {
                *entry = Traits::of_attack(attack, None);
                page.punch = page.punch.max(entry.0.punch());
            }
        }
        let growers = all.filter(|slot| pages[slot].card[Trait::Growth] > 0.0);
        let with = |test: fn(&Step) -> bool| {
            growers.filter(|slot| matchup.at(slot).effect().iter().any(test))
        };
        Self {
            stage_skips: with(|step| matches!(step, Step::SkipStage(_))),
            deck_evolvers: with(|step| matches!(step, Step::Evolve(..))),
            scatterers: all.filter(|slot| {
                matchup.at(slot).attacks().iter().any(|attack| scatters(&attack.effect))
            }),
            pages,
        }
    }

    /// The traits of a Trainer card or of a Pokémon's Ability.
    #[inline]
    pub(super) fn card(&self, slot: Slot) -> &Traits {
        &self.pages[slot].card
    }

    /// The typical punch of the best attack on any of the cards.
    #[inline]
    pub(super) fn punch(&self, cards: Cards) -> f32 {
        cards.iter().map(|slot| self.pages[slot].punch).fold(0.0, f32::max)
    }

    /// The typical traits of an attack, and whether they depend on the table.
    #[inline]
    pub(super) fn attack(&self, attack: Part) -> &(Traits, bool) {
        &self.pages[attack.card()].attacks[usize::from(attack.index()) % Card::MAX_ATTACKS]
    }
}

fn scatters(steps: &[Step]) -> bool {
    steps.iter().any(|step| matches!(step, Step::Scatter(..)) || step.inner().any(scatters))
}

/// The card that an action plays or uses, or none.
pub(super) fn source(battle: &Battle<'_>, action: Action) -> Slot {
    let held = |id| (battle.tables().copies(id) & battle.hands[battle.actor]).first();
    match action {
        Action::Play(id) | Action::Evolve(id, _) | Action::Equip(id, _) => {
            held(id).unwrap_or_default()
        }
        Action::Ability(spot) => battle.pokemon[battle.actor.at(spot)].card,
        Action::Stadium => battle.stadium,
        _ => Slot::NONE,
    }
}

/// The books of the latest matchups. Guessing the opponent's list makes several.
#[derive(Default)]
pub(super) struct Shelf<'a>(Vec<(&'a Matchup, Arc<Book>)>);

impl<'a> Shelf<'a> {
    const ROOM: usize = 16;

    pub(super) fn book(&mut self, matchup: &'a Matchup) -> Arc<Book> {
        if let Some((_, book)) = self.0.iter().find(|(known, _)| core::ptr::eq(*known, matchup)) {
            return book.clone();
        }
        let book = Arc::new(Book::new(matchup));
        self.0.truncate(Self::ROOM - 1);
        self.0.insert(0, (matchup, book.clone()));
        book
    }
}
