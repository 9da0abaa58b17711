use alloc::vec::Vec;
use core::error::Error;
use core::fmt::{Debug, Display};
use core::str::FromStr;

use crate::{Chance, Payoff, Seat, Sink};

/// A game in progress, as bots, replays and the test kit see it.
///
/// Nothing here assumes that seats alternate, that there are two of them, or that a game ends.
pub trait Game: Clone {
    /// A move. Two moves with the same effect are listed as one.
    type Action: Copy + Eq + Debug;
    /// Something that happened. The rules never read events.
    type Event;
    /// Why an action is refused.
    type Error: Error;

    /// How many seats the game has.
    fn seats(&self) -> usize;

    /// The seat that must act, or `None` once the game is over.
    fn to_act(&self) -> Option<Seat>;

    /// What the game is worth to `seat`, once it is over.
    fn payoff(&self, seat: Seat) -> Payoff;

    /// Replaces the contents of `out` with the legal actions: at least one, until the game is over.
    fn legal_actions(&self, out: &mut Vec<Self::Action>);

    /// Says why `action` is not legal, if it is not.
    fn check(&self, action: Self::Action) -> Result<(), Self::Error>;

    /// Plays an action that is known to be legal, and every forced step after it. Search calls this; for any other
    /// action it may panic or leave a meaningless state.
    fn advance(
        &mut self,
        action: Self::Action,
        chance: &mut impl Chance,
        events: &mut impl Sink<Self::Event>,
    );

    /// Plays `action` if it is legal. A refused action changes nothing: no state, no random draw, no event.
    #[inline]
    fn apply(
        &mut self,
        action: Self::Action,
        chance: &mut impl Chance,
        events: &mut impl Sink<Self::Event>,
    ) -> Result<(), Self::Error> {
        self.check(action)?;
        self.advance(action, chance, events);
        Ok(())
    }

    /// One of the legal actions, each equally likely, or `None` once the game is over.
    ///
    /// `scratch` is working space. A game that keeps its moves as a bit set can override this to skip the list; it
    /// must pick the same action for the same draw.
    #[inline]
    fn random_action(
        &self,
        scratch: &mut Vec<Self::Action>,
        chance: &mut impl Chance,
    ) -> Option<Self::Action> {
        self.legal_actions(scratch);
        chance.pick(scratch).copied()
    }

    /// The seat that won a finished game; `None` for a draw. Unless a game says otherwise, that is the one seat with
    /// the highest payoff.
    fn winning_seat(&self) -> Option<Seat> {
        let best = Seat::all(self.seats()).map(|seat| self.payoff(seat)).max()?;
        let mut leaders = Seat::all(self.seats()).filter(|&seat| self.payoff(seat) == best);
        leaders.next().filter(|_| leaders.next().is_none())
    }
}

/// All that is settled before a game starts: its rules, and any decks or starting position.
///
/// A set-up, a [`Seed`](crate::Seed) and the actions make up a [`Record`](crate::Record).
pub trait Setup {
    /// The game's name in records.
    const GAME: &'static str;

    /// The game's action, with a notation that round-trips.
    type Action: Copy + Eq + Debug + Display + FromStr<Err: Error>;
    /// The game's event.
    type Event;
    /// The game's reason to refuse an action.
    type Error: Error;
    /// The game in progress. It may borrow tables from the set-up.
    type Game<'a>: Game<Action = Self::Action, Event = Self::Event, Error = Self::Error>
    where
        Self: 'a;

    /// Deals a new game.
    fn start(
        &self,
        chance: &mut impl Chance,
        events: &mut impl Sink<Self::Event>,
    ) -> Self::Game<'_>;
}
