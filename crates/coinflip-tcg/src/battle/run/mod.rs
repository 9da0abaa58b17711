//! Playing an action, and everything that follows from it until a player must decide again.

mod action;
mod attack;
mod cards;
mod deal;
mod effect;
mod energy;
mod flow;
mod health;
mod knock_out;
mod pokemon;
mod trigger;

use game_core::{Chance, Sink};

use super::damage::Flip;
use super::passive::{Query, Source};
use super::{Battle, Waiting};
use crate::place::Side;
use crate::program::Aspect;
use crate::{Action, Coin, Event, Face};

/// The battle stands still: it waits for a player, or it is over.
struct Pause;

type Flow<T = ()> = Result<T, Pause>;

/// A battle together with its chance and its events, for the length of one action.
pub(super) struct Run<'r, 'a, C, E> {
    battle: &'r mut Battle<'a>,
    chance: &'r mut C,
    events: &'r mut E,
    /// The action, if it answers a question that has yet to be asked again.
    answer: Option<Action>,
    stops_between_turns: bool,
}

impl<'r, 'a, C: Chance, E: Sink<Event>> Run<'r, 'a, C, E> {
    #[inline]
    pub(super) fn new(battle: &'r mut Battle<'a>, chance: &'r mut C, events: &'r mut E) -> Self {
        Self { battle, chance, events, answer: None, stops_between_turns: false }
    }

    #[inline]
    fn emit(&mut self, event: impl FnOnce(&Battle<'a>) -> Event) {
        self.events.emit(|| event(self.battle));
    }

    /// The answer to a question. Whatever asks must change nothing first, for it runs again once a player answers.
    #[inline]
    fn ask(&mut self, side: Side, waiting: Waiting) -> Flow<Action> {
        (self.battle.actor, self.battle.waiting) = (side, waiting);
        self.answer.take().or_else(|| self.battle.offer().forced(self.battle)).ok_or(Pause)
    }

    /// The answer to the running operation's question.
    #[inline]
    fn ask_you(&mut self) -> Flow<Action> {
        self.ask(self.battle.frame.scope.you, Waiting::Answer)
    }

    /// A coin that no card can bend: for Confusion and Checkup.
    fn flip_plain(&mut self, side: Side) -> Face {
        let mut toss = Toss { chance: self.chance, events: self.events, side, is_lucky: false };
        Coin::new().flip(&mut toss)
    }

    /// Flips the coins of an effect, of which the first may be sure to be heads.
    fn toss<T>(&mut self, side: Side, flips: impl FnOnce(&mut Toss<'_, C, E>) -> T) -> T {
        let luck = self.battle.luck(side);
        let mut toss =
            Toss { chance: self.chance, events: self.events, side, is_lucky: luck.is_some() };
        let result = flips(&mut toss);
        if let Some(index) = luck.filter(|_| !toss.is_lucky) {
            self.battle.marks.remove(index.into());
        }
        result
    }

    /// Lets a question to the passives flip the coins that they need.
    #[inline]
    fn with_coins<T>(&mut self, question: impl FnOnce(&Battle<'a>, &mut dyn Flip) -> T) -> T {
        let (battle, mut used_luck) = (&*self.battle, None);
        let result = question(battle, &mut |side| {
            let luck = battle.luck(side).filter(|_| used_luck.is_none());
            used_luck = used_luck.or(luck);
            let mut toss =
                Toss { chance: self.chance, events: self.events, side, is_lucky: luck.is_some() };
            Some(Coin::new().flip(&mut toss))
        });
        if let Some(index) = used_luck {
            self.battle.marks.remove(index.into());
        }
        result
    }

    /// Whether any passive that answers the query holds this time.
    #[inline]
    fn comes_up(&mut self, query: Query, flipper: Side) -> bool {
        self.with_coins(|battle, mut flip| {
            let mut holds = false;
            battle.each(query, |found| holds = holds || found.comes_up(flipper, &mut flip));
            holds
        })
    }
}

impl Battle<'_> {
    /// As [`Game::advance`](game_core::Game::advance), but stops after Checkup, short of the next turn's draw. The
    /// only action is then `End`, which goes on.
    #[inline]
    pub(crate) fn advance_within_turn(
        &mut self,
        action: Action,
        chance: &mut impl Chance,
        events: &mut impl Sink<Event>,
    ) {
        Run { stops_between_turns: true, ..Run::new(self, chance, events) }.act(action);
    }

    /// The index of the mark that makes a player's next coin heads.
    #[inline]
    fn luck(&self, side: Side) -> Option<u8> {
        let mut luck = None;
        self.each(Query::new(Aspect::NextHeads, side.active()), |found| {
            if let Source::Mark(index) = found.source {
                luck = Some(index);
            }
        });
        luck
    }
}

/// The chance that a player's [`Coin`] is flipped with. It reports each face.
struct Toss<'r, C, E> {
    chance: &'r mut C,
    events: &'r mut E,
    side: Side,
    is_lucky: bool,
}

impl<C: Chance, E: Sink<Event>> Chance for Toss<'_, C, E> {
    fn below(&mut self, n: u32) -> u32 {
        self.chance.below(n)
    }

    #[inline]
    fn coin(&mut self) -> bool {
        let is_heads = core::mem::take(&mut self.is_lucky) || self.chance.coin();
        let face = if is_heads { Face::Heads } else { Face::Tails };
        self.events.emit(|| Event::Flipped { seat: self.side.seat(), face });
        is_heads
    }
}
