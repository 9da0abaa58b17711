//! The opening coin, the opening hands and the set-up.

use game_core::{Chance, Sink};

use super::{Flow, Pause, Run};
use crate::battle::Battle;
use crate::place::{Places, Side};
use crate::{Action, Coin, Event, Face, Matchup, Rules};

impl<'a> Battle<'a> {
    #[inline]
    pub(crate) fn deal(
        matchup: &'a Matchup,
        chance: &mut impl Chance,
        events: &mut impl Sink<Event>,
    ) -> Self {
        let starter =
            if Coin::new().flip(chance) == Face::Heads { Side::First } else { Side::Second };
        let mut battle = Self::empty(matchup, starter);
        events.emit(|| Event::Started { seat: starter.seat() });
        for side in Side::BOTH {
            battle.deal_hand(side, chance);
            for slot in battle.hands[side].iter() {
                events
                    .emit(|| Event::Drew { seat: side.seat(), card: Some(battle.facts(slot).id) });
            }
            battle.players[side].next = battle.roll_energy(side, chance);
        }
        battle
    }

    /// Deals five cards, and only if none is a Basic Pokémon, exchanges one of them for one.
    #[inline]
    pub(crate) fn deal_hand(&mut self, side: Side, chance: &mut impl Chance) {
        let (all, basics) =
            (self.tables().all.dealt_to(side), self.tables().stages[0].dealt_to(side));
        let mut deck = all;
        for _ in 0..Rules::OPENING_HAND {
            deck.remove(deck.pick(chance).unwrap_or_default());
        }
        if deck & basics == basics
            && let (Some(given), Some(basic)) = ((all - deck).pick(chance), basics.pick(chance))
        {
            deck.insert(given);
            deck.remove(basic);
        }
        self.hands[side] = all - deck;
        self.decks = (self.decks - all) | deck;
    }
}

impl<C: Chance, E: Sink<Event>> Run<'_, '_, C, E> {
    /// The starter places Pokémon first, but face down, so the other learns nothing.
    pub(super) fn set_up(&mut self, action: Action) -> Flow {
        let battle = &mut *self.battle;
        let side = battle.actor;
        if let Action::Play(id) = action
            && let (Ok(slot), Some(place)) = (battle.in_hand(id), battle.vacancy(side))
        {
            battle.hands[side].remove(slot);
            battle.enter(place, slot);
            self.emit(|battle| Event::Placed { who: battle.who(place) });
            return Err(Pause);
        }
        if side == battle.mover {
            battle.actor = !side;
            return Err(Pause);
        }
        for place in battle.in_play(Places::ALL).iter() {
            self.emit(|battle| Event::Entered { who: battle.who(place) });
        }
        self.begin_turn(!side);
        Ok(())
    }
}
