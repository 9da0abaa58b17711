//! [`Game`] and [`Match`] as bots, records and the test kit see them.
//!
//! Only counts are listed as legal actions: a foul, a split or a set of pins scores as one of them does.

use alloc::vec::Vec;

use game_core::{Chance, Observe, Payoff, Record, Setup, Sink, Table};

use crate::{ActionError, Ball, Delivery, Game, Lineup, Match, Rules, Seat, Seed};

/// A ball was bowled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The side that bowled it.
    pub seat: Seat,
    /// The ball, with its box and its mark.
    pub delivery: Delivery,
}

impl Event {
    fn latest(seat: Seat, game: &Game) -> Self {
        Self { seat, delivery: game.deliveries().last().expect("a ball was just bowled") }
    }
}

impl game_core::Game for Game {
    type Action = Ball;
    type Event = Event;
    type Error = ActionError;

    fn seats(&self) -> usize {
        1
    }

    fn to_act(&self) -> Option<Seat> {
        (!self.is_over()).then_some(Seat::FIRST)
    }

    fn payoff(&self, _: Seat) -> Payoff {
        Payoff(self.score().into())
    }

    fn legal_actions(&self, out: &mut Vec<Ball>) {
        out.clear();
        if let Some(rack) = self.rack() {
            out.extend(rack.counts(self.rules()).map(Ball::Count));
        }
    }

    fn check(&self, ball: Ball) -> Result<(), ActionError> {
        self.check(ball)
    }

    fn advance(&mut self, ball: Ball, _: &mut impl Chance, events: &mut impl Sink<Event>) {
        self.roll_legal(ball);
        events.emit(|| Event::latest(Seat::FIRST, self));
    }
}

impl game_core::Game for Match {
    type Action = Ball;
    type Event = Event;
    type Error = ActionError;

    fn seats(&self) -> usize {
        self.seats().len()
    }

    fn to_act(&self) -> Option<Seat> {
        Some(self.turn()?.card.seat)
    }

    fn payoff(&self, seat: Seat) -> Payoff {
        Payoff(self.score(seat).into())
    }

    fn legal_actions(&self, out: &mut Vec<Ball>) {
        match self.turn() {
            Some(turn) => turn.card.game.legal_actions(out),
            None => out.clear(),
        }
    }

    fn check(&self, ball: Ball) -> Result<(), ActionError> {
        self.turn().ok_or(ActionError::GameOver)?.card.game.check(ball)
    }

    fn advance(&mut self, ball: Ball, _: &mut impl Chance, events: &mut impl Sink<Event>) {
        let index = self.turn().expect("the match is not over").index;
        self.roll(ball).expect("the ball is legal");
        events.emit(|| Event::latest(self.cards()[index].seat, &self.cards()[index].game));
    }
}

impl Match {
    /// The match so far, corrections included, in a form that can be stored and replayed.
    ///
    /// ```
    /// use bowling_score::{Lineup, Match, Rules};
    ///
    /// let mut contest = Match::new(Lineup::new(Rules::Duckpin, ["Red", "Blue"])?);
    /// contest.roll(7)?;
    /// assert_eq!(contest.record().replay(&mut ())?.game(), &contest);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn record(&self) -> Record<Lineup> {
        let mut table = Table::new(self.lineup(), Seed::default(), &mut ());
        self.balls().for_each(|ball| table.play(ball, &mut ()).expect("a match replays"));
        table.record()
    }
}

/// Nothing is hidden in bowling, and no set-up draws on chance.
macro_rules! open_game {
    ($game:ty, $setup:ty, $name:literal) => {
        impl Observe for $game {
            type View = Self;
            type Prior = ();

            fn view(&self, _: Seat) -> Self {
                Clone::clone(self)
            }

            fn sample(view: &Self, _: &(), _: &mut impl Chance) -> Self {
                Clone::clone(view)
            }

            fn visible(event: &Event, _: Seat) -> Option<Event> {
                Some(*event)
            }
        }

        impl Setup for $setup {
            const GAME: &'static str = $name;
            type Action = Ball;
            type Event = Event;
            type Error = ActionError;
            type Game<'a> = $game;

            fn start(&self, _: &mut impl Chance, _: &mut impl Sink<Event>) -> $game {
                <$game>::new(Clone::clone(self))
            }
        }
    };
}

open_game!(Game, Rules, "bowling-game");
open_game!(Match, Lineup, "bowling");
