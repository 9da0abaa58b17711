//! Putting Pokémon on the board, moving them and taking them off. Nothing here is random or reported.

use super::{Battle, Flag, Pokemon};
use crate::Place;
use crate::matchup::Slot;
use crate::place::{Places, Side};
use crate::program::Aspects;
use crate::status::Statuses;

impl Battle<'_> {
    #[inline]
    pub(crate) fn free_bench(&self, side: Side) -> Places {
        side.bench() - self.flags[Flag::InPlay]
    }

    /// Where a player's next Pokémon goes: to the first free spot, avoiding one that an attack has marked.
    #[inline]
    pub(crate) fn vacancy(&self, side: Side) -> Option<Place> {
        let free = if self.turn == 0 {
            side.places() - self.flags[Flag::InPlay]
        } else {
            self.free_bench(side)
        };
        self.marks.iter().fold(free, |safe, mark| safe - mark.places()).first().or(free.first())
    }

    #[inline]
    pub(crate) fn enter(&mut self, place: Place, card: Slot) {
        self.pokemon[place].card = card;
        self.flags[Flag::InPlay].insert(place);
        self.flags[Flag::New].insert(place);
        self.note_rules(place, card);
    }

    #[inline]
    pub(crate) fn equip(&mut self, place: Place, tool: Slot) {
        let tools = &mut self.pokemon[place].tools;
        tools[usize::from(tools[0] != Slot::NONE)] = tool;
        self.note_rules(place, tool);
    }

    /// Gives a Pokémon another top card, as evolving and devolving do.
    #[inline]
    pub(crate) fn restack(&mut self, place: Place, [card, under @ ..]: [Slot; 3]) {
        let old = self.top(place).aspects;
        (self.pokemon[place].card, self.pokemon[place].under) = (card, under);
        for flag in [
            Flag::UsedAbility,
            Flag::HasAttacked,
            Flag::ShieldSpent,
            Flag::MovedUp,
            Flag::AbilityDue,
        ] {
            self.flags[flag].remove(place);
        }
        self.flags[Flag::New].insert(place);
        self.set_damage(place, self.pokemon[place].damage);
        self.end_attack_effects(place);
        self.note_rules(place, card);
        if old != Aspects::NONE {
            self.refresh_aspects();
        }
    }

    /// Empties a place, and returns what was there.
    #[inline]
    pub(crate) fn vacate(&mut self, place: Place) -> Pokemon {
        let was_ruled = self.flags[Flag::Ruled].has(place);
        let pokemon = core::mem::take(&mut self.pokemon[place]);
        self.flags.clear(place);
        for scope in [&mut self.frame.scope, &mut self.parked.scope] {
            scope.pokemon_mut().into_iter().for_each(|places| places.remove(place));
        }
        if place.is_active() {
            self.players[place.side()].statuses = Statuses::NONE;
        }
        self.end_effects(place, |_| true);
        if was_ruled {
            self.refresh_aspects();
        }
        pokemon
    }

    /// Exchanges a Benched Pokémon with whatever is in its owner's Active Spot.
    #[inline]
    pub(crate) fn move_up(&mut self, benched: Place) {
        let side = benched.side();
        let active = side.active();
        self.end_attack_effects(active);
        self.players[side].statuses = Statuses::NONE;
        (self.pokemon[active], self.pokemon[benched]) =
            (self.pokemon[benched], self.pokemon[active]);
        self.flags.swap(active, benched);
        self.flags[Flag::MovedUp].insert(active);
        for scope in [&mut self.frame.scope, &mut self.parked.scope] {
            scope.pokemon_mut().into_iter().for_each(|places| places.swap(active, benched));
        }
        self.swap_marks(active, benched);
    }

    #[inline]
    pub(crate) fn set_damage(&mut self, place: Place, damage: u16) {
        self.pokemon[place].damage = damage;
        self.flags[Flag::Damaged].set(place, damage > 0);
        let is_critical = damage >= self.top(place).hp;
        self.flags[Flag::Critical].set(place, is_critical);
    }

    #[inline]
    fn note_rules(&mut self, place: Place, card: Slot) {
        let aspects = self.facts(card).aspects;
        self.aspects |= aspects;
        self.flags[Flag::Ruled] |=
            if aspects == Aspects::NONE { Places::NONE } else { Places::of(place) };
    }

    /// Forgets the aspects of cards and marks that are gone, so that asking about them is free again.
    pub(crate) fn refresh_aspects(&mut self) {
        self.aspects = self.facts(self.stadium).aspects;
        for place in core::mem::take(&mut self.flags[Flag::Ruled]).iter() {
            self.pokemon[place].sources().into_iter().for_each(|card| self.note_rules(place, card));
        }
        for mark in &self.marks {
            self.aspects |= self.matchup.clause(mark.clause).aspects;
        }
    }
}
