//! Cards on the move between hands, decks and discard piles, and who sees them go.

use game_core::{Chance, Sink};

use super::{Flow, Run};
use crate::battle::offer::Options;
use crate::battle::{Battle, Flag};
use crate::language::{Filter, Pick, Zone};
use crate::matchup::{Cards, Slot};
use crate::place::Side;
use crate::{Action, Event, Pile, Rules};

/// Where a card goes. Decks and discard piles take their owner's cards; a hand or a Bench makes a card its player's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Destination {
    /// A full hand sends it on to the discard pile.
    Hand(Side),
    Bench(Side),
    Deck,
    Bottom,
    Discard,
}

impl Destination {
    pub(super) fn of_pile(pile: Pile, owner: Side) -> Self {
        match pile {
            Pile::Hand => Self::Hand(owner),
            Pile::Deck => Self::Deck,
            Pile::Discard | Pile::Play => Self::Discard,
        }
    }

    fn of_zone(zone: Zone, you: Side) -> Self {
        match zone {
            Zone::Hand => Self::Hand(you),
            Zone::TheirHand => Self::Hand(!you),
            Zone::Bench => Self::Bench(you),
            Zone::TheirBench => Self::Bench(!you),
            Zone::Bottom => Self::Bottom,
            Zone::Deck | Zone::TheirDeck => Self::Deck,
            _ => Self::Discard,
        }
    }
}

pub(crate) fn pile_of(zone: Zone) -> Pile {
    match zone {
        Zone::Hand | Zone::TheirHand | Zone::Hands => Pile::Hand,
        Zone::Deck | Zone::TheirDeck | Zone::Top(_) | Zone::TheirTop(_) | Zone::Bottom => {
            Pile::Deck
        }
        Zone::Discard | Zone::TheirDiscard => Pile::Discard,
        Zone::Bench | Zone::TheirBench | Zone::Stadium | Zone::ThisCard => Pile::Play,
    }
}

impl Battle<'_> {
    /// Fixes the order of the top of a deck, down to so many cards.
    fn fix_top(&mut self, side: Side, count: u32, chance: &mut impl Chance) {
        for _ in self.orders[side].top(usize::MAX).len() as u32..count.min(self.deck(side).len()) {
            let loose = self.deck(side) - self.orders[side].cards();
            let has_room = !self.orders[side].is_full();
            self.orders[side].extend_top(loose.when(has_room).pick(chance));
        }
    }

    /// Takes the top card out of the order of a deck that has some.
    #[cold]
    fn take_top(&mut self, side: Side, chance: &mut impl Chance) -> Slot {
        self.fix_top(side, 1, chance);
        let slot = self.orders[side].all()[0];
        self.orders[side].remove(slot);
        self.known[side].remove(slot);
        slot
    }

    /// Takes a card from wherever it is, but not from a Pokémon's stack. Says where it was, and who knew that.
    pub(super) fn lift(&mut self, slot: Slot, is_seen: bool) -> (Pile, [bool; 2]) {
        if let Some(holder) = Side::BOTH.into_iter().find(|&side| self.hands[side].has(slot)) {
            if !is_seen {
                self.confuse(!holder, self.hands[holder]);
            }
            self.take_openly(holder, slot);
            return (Pile::Hand, Side::BOTH.map(|side| is_seen || side == holder));
        }
        if self.decks.has(slot) {
            let knew = self.known.map(|known| is_seen || known.has(slot));
            self.known.iter_mut().for_each(|known| known.remove(slot));
            self.orders.iter_mut().for_each(|order| order.remove(slot));
            self.decks.remove(slot);
            return (Pile::Deck, knew);
        }
        if self.discards.has(slot) {
            self.discards.remove(slot);
            return (Pile::Discard, [true; 2]);
        }
        for place in self.flags[Flag::InPlay].iter() {
            if let Some(index) = self.pokemon[place].tools.iter().position(|&tool| tool == slot) {
                self.pokemon[place].tools[index] = Slot::NONE;
                self.flags[Flag::DUE[index + 1]].remove(place);
            }
        }
        for holder in [&mut self.stadium, &mut self.frame.scope.card] {
            *holder = if *holder == slot { Slot::NONE } else { *holder };
        }
        self.refresh_aspects();
        (Pile::Play, [true; 2])
    }
}

impl<C: Chance, E: Sink<Event>> Run<'_, '_, C, E> {
    /// Draws up to so many cards, and counts them.
    #[inline(always)]
    pub(super) fn draw(&mut self, side: Side, count: u32) -> u32 {
        let room = (Rules::HAND_LIMIT as u32).saturating_sub(self.battle.hands[side].len());
        for drawn in 0..count.min(room) {
            let battle = &mut *self.battle;
            let slot = if battle.orders[side].is_empty() {
                let Some(slot) = battle.deck(side).pick(self.chance) else { return drawn };
                slot
            } else {
                battle.take_top(side, self.chance)
            };
            battle.decks.remove(slot);
            battle.hands[side].insert(slot);
            self.emit(|battle| Event::Drew {
                seat: side.seat(),
                card: Some(battle.facts(slot).id),
            });
        }
        count.min(room)
    }

    /// Moves a card. Both players see which it is if `is_shown`, or if it is face up at either end.
    pub(super) fn relocate(&mut self, slot: Slot, to: Destination, is_shown: bool) {
        let ends_face_up = matches!(to, Destination::Discard | Destination::Bench(_));
        let (from, knew) = self.battle.lift(
            slot,
            is_shown || ends_face_up || to == Destination::Hand(!self.battle.owner(slot)),
        );
        self.put(slot, from, to, knew);
    }

    /// Puts down a card that is in no pile.
    pub(super) fn put(&mut self, slot: Slot, from: Pile, to: Destination, knew: [bool; 2]) {
        let (owner, battle) = (self.battle.owner(slot), &mut *self.battle);
        if let Destination::Hand(taker) | Destination::Bench(taker) = to
            && taker != owner
        {
            battle.remember(owner, Cards::NONE);
            battle.stolen.set(slot, taker != slot.side());
        }
        let (side, pile) = match to {
            Destination::Bench(side) => {
                self.bench(side, slot);
                return;
            }
            Destination::Hand(side) if battle.hands[side].len() < Rules::HAND_LIMIT as u32 => {
                battle.hands[side].insert(slot);
                battle.known[!side].set(slot, knew[!side]);
                (side, Pile::Hand)
            }
            Destination::Hand(_) | Destination::Discard => {
                battle.discards.insert(slot);
                (owner, Pile::Discard)
            }
            Destination::Bottom if !battle.orders[owner].is_full() => {
                battle.decks.insert(slot);
                battle.orders[owner].push_bottom(slot);
                Side::BOTH.into_iter().for_each(|side| battle.known[side].set(slot, knew[side]));
                (owner, Pile::Deck)
            }
            Destination::Deck | Destination::Bottom => {
                battle.decks.insert(slot);
                battle.remember(owner, Cards::of(slot).when(knew[!owner]));
                (owner, Pile::Deck)
            }
        };
        self.emit(|battle| {
            let secret = pile != Pile::Discard && !knew[!side];
            let is_seen = pile != Pile::Deck || knew[side];
            Event::Moved {
                seat: side.seat(),
                card: is_seen.then(|| battle.facts(slot).id),
                from,
                to: pile,
                secret,
            }
        });
        if to == Destination::Deck {
            self.shuffle(owner);
        }
    }

    #[inline]
    pub(super) fn shuffle(&mut self, side: Side) {
        if self.battle.shuffle(side) {
            self.emit(|_| Event::Shuffled { seat: side.seat() });
        }
    }

    #[inline]
    pub(super) fn shuffle_if_searched(&mut self, zone: Zone) {
        match zone {
            Zone::Deck => self.shuffle(self.battle.frame.scope.you),
            Zone::TheirDeck => self.shuffle(!self.battle.frame.scope.you),
            _ => {}
        }
    }

    /// Makes sure that a zone at the top of a deck has its cards.
    #[inline]
    fn prepare(&mut self, zone: Zone) {
        if let Some((side, count)) = self.battle.top_of(zone) {
            self.battle.fix_top(side, count.into(), self.chance);
        }
    }

    /// The cards of a zone, from the top if it is the top of a deck.
    fn first_of(&self, cards: Cards, zone: Zone) -> Option<Slot> {
        match self.battle.top_of(zone) {
            Some((side, _)) => {
                self.battle.orders[side].all().iter().copied().find(|&slot| cards.has(slot))
            }
            None => cards.first(),
        }
    }

    pub(super) fn move_cards(
        &mut self,
        pick: Pick,
        filters: &[Filter],
        from: Zone,
        to: Zone,
    ) -> Flow<u32> {
        let you = self.battle.frame.scope.you;
        let destination = Destination::of_zone(to, you);
        // A card that is taken from the opponent's hand is shown.
        let is_shown = matches!(from, Zone::TheirHand | Zone::Hands);
        if self.battle.frame.progress == 0 && self.answer.is_none() {
            self.shuffle_if_searched(from);
            self.prepare(from);
        }
        let mut moved = 0;
        match pick {
            Pick::All | Pick::Random(_) => {
                let most = if let Pick::Random(count) = pick {
                    self.battle.scaled(count)
                } else {
                    u32::MAX
                };
                let mut left = self.battle.movable(filters, from, to);
                while moved < most
                    && let Some(slot) = if pick == Pick::All {
                        self.first_of(left, from)
                    } else {
                        left.pick(self.chance)
                    }
                {
                    self.relocate(slot, destination, is_shown);
                    (left, moved) = ((left - Cards::of(slot)) & self.battle.room_in(to), moved + 1);
                }
            }
            Pick::Choose(count) | Pick::UpTo(count) => {
                let most = self.battle.scaled(count).min(Rules::HAND_LIMIT as u32 * 2);
                while u32::from(self.battle.frame.progress) < most {
                    self.battle
                        .learn(you, self.battle.movable(filters, from, to) - self.battle.face_up());
                    let Some(slot) = self.ask_for_card()? else { break };
                    self.relocate(slot, destination, is_shown);
                    self.battle.frame.progress += 1;
                }
                moved = self.battle.frame.progress.into();
            }
        }
        Ok(moved)
    }

    pub(super) fn ask_for_card(&mut self) -> Flow<Option<Slot>> {
        Ok(match (self.ask_you()?, self.battle.offer().options) {
            (Action::Pick(id), Options::Cards(cards)) => {
                (cards & self.battle.tables().copies(id)).first()
            }
            _ => None,
        })
    }

    pub(super) fn look(
        &mut self,
        pick: Pick,
        filters: &[Filter],
        zone: Zone,
        only_to: Option<Side>,
    ) -> u32 {
        self.prepare(zone);
        let mut cards =
            self.battle.matching(self.battle.zone(zone, &self.battle.frame.scope), filters);
        if let Pick::Random(count) = pick {
            let mut left = cards;
            (0..count).for_each(|_| left.remove(left.pick(self.chance).unwrap_or_default()));
            cards -= left;
        }
        self.show(cards, zone, only_to);
        cards.len()
    }

    /// Shows cards of a zone to one player, or to both.
    pub(super) fn show(&mut self, cards: Cards, zone: Zone, only_to: Option<Side>) {
        let mut left = cards - self.battle.face_up();
        for observer in
            Side::BOTH.into_iter().filter(|&side| only_to.is_none_or(|only| only == side))
        {
            if let Zone::Deck | Zone::TheirDeck = zone {
                // These may be copies that the observer knows to be elsewhere in the deck.
                let seen =
                    self.battle.tables().all - self.battle.hidden(!observer) - self.battle.decks;
                self.battle.met |= self.battle.tables().packed((seen | left).dealt_to(!observer));
            } else {
                self.battle.learn(observer, left);
            }
        }
        while let Some(slot) = self.first_of(left, zone) {
            left.remove(slot);
            self.emit(|battle| {
                let (card, only_to) = (Some(battle.facts(slot).id), only_to.map(Side::seat));
                Event::Shown { seat: battle.owner(slot).seat(), card, pile: pile_of(zone), only_to }
            });
        }
    }

    /// Asks for the top card, then for the one beneath it, and so on.
    pub(super) fn arrange(&mut self, zone: Zone) -> Flow<u32> {
        let Some((side, count)) = self.battle.top_of(zone) else { return Ok(0) };
        let (you, count) = (self.battle.frame.scope.you, self.battle.scaled(count));
        if self.battle.frame.progress == 0 && self.answer.is_none() {
            self.battle.fix_top(side, count, self.chance);
            let cards: Cards =
                self.battle.orders[side].top(count as usize).iter().copied().collect();
            self.show(cards, zone, Some(you));
            self.battle.confuse(!you, cards.when(cards.len() > 1));
        }
        while let Some(slot) = self.ask_for_card()? {
            let rest = &mut self.battle.orders[side].all_mut()[self.battle.frame.progress.into()..];
            let index = rest.iter().position(|&other| other == slot).unwrap_or_default();
            rest[..=index].rotate_right(1);
            self.battle.frame.progress += 1;
        }
        Ok(self.battle.frame.progress.into())
    }

    pub(super) fn exchange(&mut self, wanted: &[Filter]) -> Flow<u32> {
        let Some(given) = self.ask_for_card()? else { return Ok(0) };
        let you = self.battle.frame.scope.you;
        self.shuffle(you);
        let found = self.battle.matching(self.battle.deck(you), wanted).pick(self.chance);
        self.relocate(given, Destination::Deck, false);
        // The card comes back if nothing is found, so that the opponent cannot tell.
        self.relocate(found.unwrap_or(given), Destination::Hand(you), false);
        Ok(found.is_some().into())
    }
}
