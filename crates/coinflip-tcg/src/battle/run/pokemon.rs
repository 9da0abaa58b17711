//! Pokémon that come into play, evolve, switch and leave.

use game_core::{Chance, Sink};

use super::cards::{Destination, pile_of};
use super::{Flow, Run};
use crate::battle::Flag;
use crate::language::{Filter, Pick, Target, Zone};
use crate::matchup::Slot;
use crate::place::{Places, Side};
use crate::program::Aspect;
use crate::status::Statuses;
use crate::{Event, Pile, Place};

impl<C: Chance, E: Sink<Event>> Run<'_, '_, C, E> {
    /// Puts a card that is in no pile on a Bench that has room.
    #[inline]
    pub(super) fn bench(&mut self, side: Side, card: Slot) -> Option<Place> {
        let place = self.battle.vacancy(side)?;
        self.battle.enter(place, card);
        self.emit(|battle| Event::Entered { who: battle.who(place) });
        Some(place)
    }

    /// Evolves a Pokémon with a card that is in no pile.
    #[inline]
    pub(super) fn evolve(&mut self, place: Place, card: Slot) {
        self.emit(|battle| Event::Evolved { who: battle.who(place), into: battle.facts(card).id });
        let [old, older, _] = self.battle.pokemon[place].stack();
        self.battle.restack(place, [card, old, older]);
        self.battle.flags[Flag::Evolved].insert(place);
        self.cure(place, Statuses::ALL);
    }

    pub(super) fn evolve_from_deck(&mut self, place: Place, filters: &[Filter]) -> bool {
        self.shuffle(place.side());
        let battle = &mut *self.battle;
        let found =
            battle.matching(battle.deck(place.side()) & battle.top(place).evolutions, filters);
        let Some(card) = found.pick(self.chance) else { return false };
        battle.decks.remove(card);
        self.evolve(place, card);
        true
    }

    pub(super) fn skip_stage(&mut self, target: &Target) -> Flow<u32> {
        let place = self.battle.own_pokemon(target);
        let (Some(card), Some(place)) = (self.ask_for_card()?, place) else { return Ok(0) };
        self.battle.take_openly(place.side(), card);
        self.evolve(place, card);
        self.trigger(Aspect::OnEvolved, place);
        Ok(1)
    }

    pub(super) fn devolve(&mut self, place: Place) -> bool {
        let [card, old, older] = self.battle.pokemon[place].stack();
        if old == Slot::NONE {
            return false;
        }
        self.emit(|battle| Event::Devolved { who: battle.who(place), into: battle.facts(old).id });
        self.battle.restack(place, [old, older, Slot::NONE]);
        self.cure(place, Statuses::ALL);
        self.put(card, Pile::Play, Destination::Hand(place.side()), [true; 2]);
        true
    }

    /// An effect that the owner chooses for works on the Active Pokémon; one that the opponent chooses for, on the
    /// Benched one.
    pub(super) fn switch(&mut self, target: &Target) -> u32 {
        let (battle, scope) = (&*self.battle, &self.battle.frame.scope);
        let Some(benched) = (battle.select(target, scope) & Places::BENCHES).first() else {
            return 0;
        };
        let active = benched.side().active();
        let affected = Places::of(if benched.side() == scope.you { active } else { benched });
        if !battle.flags[Flag::InPlay].has(active)
            || !self.spare(affected, self.battle.shielded(affected)).any()
        {
            return 0;
        }
        self.emit(|battle| Event::Switched { who: battle.who(active), with: battle.who(benched) });
        self.battle.move_up(benched);
        1
    }

    pub(super) fn remove(&mut self, place: Place, to: Pile) {
        self.emit(|battle| Event::Removed { who: battle.who(place), to });
        self.leave_play(place, to);
    }

    /// The only way out of play. The Pokémon's cards go to a pile; its Energy and Tools are discarded.
    pub(super) fn leave_play(&mut self, place: Place, to: Pile) {
        let battle = &mut *self.battle;
        let pokemon = battle.vacate(place);
        battle.discarded_energy[place.side()].add_all(pokemon.energy);
        battle.discards |= pokemon.held().collect();
        if pokemon.tools.contains(&battle.frame.scope.card) {
            battle.frame.scope.card = Slot::NONE;
        }
        let stack = pokemon.stack().into_iter().filter_map(Slot::get);
        if to == Pile::Discard {
            battle.discards |= stack.collect();
        } else {
            stack.for_each(|card| {
                self.put(card, Pile::Play, Destination::of_pile(to, place.side()), [true; 2])
            });
        }
    }

    pub(super) fn remove_tools(&mut self, pick: Pick, target: &Target, to: Zone) -> Flow<u32> {
        let tools: crate::matchup::Cards = if pick == Pick::All {
            self.reach(target).iter().flat_map(|place| self.battle.pokemon[place].held()).collect()
        } else {
            self.ask_for_card()?.into_iter().collect()
        };
        tools.iter().for_each(|tool| {
            self.relocate(tool, Destination::of_pile(pile_of(to), self.battle.owner(tool)), true)
        });
        Ok(tools.len())
    }
}
