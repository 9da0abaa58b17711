//! Carrying a view over to another list for the opponent.

use super::View;
use crate::matchup::{Cards, Part, Slot};
use crate::{Battle, Matchup};

impl View<'_> {
    /// The view's battle in the card numbers of `matchup`, if that has the seat's own list and all that it has seen.
    pub(super) fn relabel<'m>(&self, matchup: &'m Matchup) -> Option<Battle<'m>> {
        let (old, opponent) = (&self.battle, !self.side);
        let (from, to) = (old.tables(), &*matchup.tables);
        let mut free = to.all.dealt_to(opponent);
        let is_alike = matchup.rules() == self.rules()
            && matchup.deck(self.seat()) == self.deck()
            && free.len() == from.all.dealt_to(opponent).len();
        if !is_alike {
            return None;
        }
        let copies = |slot: Slot| {
            let is_same = |other| matchup.at(other) == old.matchup.at(slot);
            to.copies(from.facts[slot].id).dealt_to(slot.side()).filter(is_same)
        };
        let mut met = Cards::NONE;
        for slot in old.met.iter() {
            met.insert((copies(slot) - met).first()?);
        }

        let mut numbers: [Slot; 64] = core::array::from_fn(|number| Slot(number as u8));
        let hidden = old.hidden(opponent).dealt_to(opponent);
        for slot in (from.all.dealt_to(opponent) - hidden).iter().chain(hidden.iter()) {
            numbers[slot] = if hidden.has(slot) { free } else { copies(slot) & free }.first()?;
            free.remove(numbers[slot]);
        }
        let renumber =
            |cards: &mut Cards| *cards = cards.iter().map(|slot| numbers[slot]).collect();
        let identity = |slot: Slot| copies(slot).first().unwrap_or_default();
        let rename = |part: &mut Part| *part = Part::new(identity(part.card()), part.index());

        let mut new = Battle { matchup, met, ..*old };
        new.hands
            .iter_mut()
            .chain(&mut new.known)
            .chain([&mut new.decks, &mut new.discards, &mut new.stolen])
            .for_each(renumber);
        for pokemon in &mut new.pokemon {
            let slots =
                pokemon.under.iter_mut().chain(&mut pokemon.tools).chain([&mut pokemon.card]);
            slots.for_each(|slot| *slot = numbers[*slot]);
        }
        new.parked.program = identity(new.parked.program);
        (new.frame.program, new.frame.scope.card) =
            (identity(new.frame.program), numbers[new.frame.scope.card]);
        let ordered = new.orders.iter_mut().flat_map(|order| order.all_mut());
        ordered.chain([&mut new.stadium]).for_each(|slot| *slot = numbers[*slot]);
        let clauses = new.marks.iter_mut().map(|mark| &mut mark.clause);
        clauses.chain(&mut new.history).chain([&mut new.strike.attack]).for_each(rename);
        new.redeal(self.side, Cards::first);
        new.refresh_aspects();
        Some(new)
    }
}
