//! What each action does first.

use game_core::{Chance, Sink};

use super::cards::Destination;
use super::{Flow, Run};
use crate::battle::state::Origin;
use crate::battle::{Flag, Scope, Stage, Waiting};
use crate::matchup::Slot;
use crate::position::Done;
use crate::program::Aspect;
use crate::{Action, CardId, Event, Kind, Pile, Spot};

impl<C: Chance, E: Sink<Event>> Run<'_, '_, C, E> {
    /// Plays a legal action, and every forced step after it.
    #[inline]
    pub(in crate::battle) fn act(mut self, action: Action) {
        let begun = match self.battle.waiting {
            Waiting::Turn => self.take(action),
            Waiting::SetUp => self.set_up(action),
            Waiting::RetreatEnergy { to, owed } => {
                self.answer = Some(action);
                self.retreat(to, owed)
            }
            Waiting::Answer | Waiting::Reflip | Waiting::Promotion => {
                self.answer = Some(action);
                Ok(())
            }
            Waiting::NextTurn => {
                self.begin_turn(!self.battle.mover);
                Ok(())
            }
            Waiting::Over(_) => return,
        };
        _ = begun.and_then(|()| self.proceed());
    }

    #[inline]
    fn take(&mut self, action: Action) -> Flow {
        let side = self.battle.mover;
        self.battle.actions_taken += 1;
        match action {
            Action::Play(id) => {
                let slot = self.take_from_hand(id);
                self.play(slot);
            }
            Action::Evolve(id, spot) => {
                let slot = self.take_from_hand(id);
                self.evolve(side.at(spot), slot);
                self.trigger(Aspect::OnEvolved, side.at(spot));
            }
            Action::Equip(id, spot) => {
                let slot = self.take_from_hand(id);
                self.battle.equip(side.at(spot), slot);
                self.emit(|battle| Event::Equipped { who: battle.who(side.at(spot)), tool: id });
            }
            Action::Attach(spot) => {
                let energy = self.battle.players[side].current.take().unwrap_or_default();
                self.attach_from_zone(side.at(spot), energy);
            }
            Action::Ability(spot) => {
                let place = side.at(spot);
                let card = self.battle.pokemon[place].card;
                let is_spent = !self.battle.matchup.program(card).is_repeatable;
                self.battle.flags[Flag::UsedAbility].set(place, is_spent);
                self.emit(|battle| Event::UsedAbility { who: battle.who(place) });
                self.battle.use_card(card, Origin::Ability, Scope::of_pokemon(place));
            }
            Action::Stadium => {
                let card = self.battle.stadium;
                let is_spent = !self.battle.matchup.program(card).is_repeatable;
                self.battle.spent.set(Done::StadiumUsed, is_spent);
                self.emit(|battle| Event::TookEffect {
                    seat: side.seat(),
                    card: battle.facts(card).id,
                });
                self.battle.use_card(card, Origin::Other, Scope::of_card(side, card));
            }
            Action::Retreat(spot) => {
                self.battle.spent.set(Done::Retreat, true);
                return self.retreat(spot, self.battle.retreat_cost(side.active()));
            }
            Action::Discard(spot) => self.remove(side.at(spot), Pile::Discard),
            Action::Attack(index) => {
                self.battle.stage = Stage::TurnEnd;
                self.attack(index);
            }
            _ => self.battle.stage = Stage::TurnEnd,
        }
        Ok(())
    }

    #[inline]
    fn take_from_hand(&mut self, id: CardId) -> Slot {
        let slot = self.battle.in_hand(id).unwrap_or_default();
        self.battle.take_openly(self.battle.mover, slot);
        slot
    }

    #[inline]
    fn play(&mut self, slot: Slot) {
        let (side, facts) = (self.battle.mover, self.battle.facts(slot));
        if let Kind::Pokemon | Kind::Fossil = facts.kind {
            if let Some(place) = self.bench(side, slot) {
                self.trigger(Aspect::OnBenched, place);
            }
            return;
        }
        self.emit(|_| Event::Played { seat: side.seat(), card: facts.id });
        if facts.kind == Kind::Stadium {
            if let Some(old) = self.battle.stadium.get() {
                self.relocate(old, Destination::Discard, true);
            }
            let battle = &mut *self.battle;
            battle.stadium = slot;
            battle.spent.set(Done::StadiumPlayed, true);
            battle.spent.set(Done::StadiumUsed, false);
            battle.aspects |= facts.aspects;
        } else {
            if facts.kind == Kind::Supporter {
                self.battle.spent.set(Done::Supporter, true);
            }
            self.battle.use_card(slot, Origin::Played, Scope::of_card(side, slot));
        }
    }

    /// Pays what is still owed of the Retreat Cost, one Energy at a time, and retreats.
    fn retreat(&mut self, to: Spot, mut owed: u8) -> Flow {
        let side = self.battle.mover;
        let (active, benched) = (side.active(), side.at(to));
        while owed > 0 {
            let kind = match self.battle.pokemon[active].energy.sole_type() {
                Some(kind) if self.answer.is_none() => kind,
                _ => match self.ask(side, Waiting::RetreatEnergy { to, owed })? {
                    Action::Energy(kind) => kind,
                    _ => break,
                },
            };
            owed =
                owed.saturating_sub(1 + u8::from(self.battle.doubled_types(active).contains(kind)));
            self.discard_energy(active, kind);
        }
        self.emit(|battle| Event::Retreated { who: battle.who(active), with: battle.who(benched) });
        self.battle.move_up(benched);
        self.trigger(Aspect::OnRetreated, benched);
        Ok(())
    }
}
