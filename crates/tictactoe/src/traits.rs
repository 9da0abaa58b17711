//! The game as bots, replays and the test kit see it.

use alloc::vec::Vec;

use game_core::{Chance, Game, Observe, Payoff, Seat, Setup, Sink};

use crate::{ActionError, Cell, Event, Mark, Position, Rules, TicTacToe};

/// A position and a game have the same inherent methods, and the traits only pass them on.
macro_rules! impl_game {
    ($type:ty) => {
        impl Game for $type {
            type Action = Cell;
            type Event = Event;
            type Error = ActionError;

            #[inline]
            fn seats(&self) -> usize {
                Mark::ALL.len()
            }

            #[inline]
            fn to_act(&self) -> Option<Seat> {
                self.turn().map(Mark::seat)
            }

            #[inline]
            fn payoff(&self, seat: Seat) -> Payoff {
                Payoff::for_winner(self.winning_seat(), seat)
            }

            #[inline]
            fn winning_seat(&self) -> Option<Seat> {
                self.winner().map(Mark::seat)
            }

            #[inline]
            fn legal_actions(&self, out: &mut Vec<Cell>) {
                out.clear();
                self.legal_moves().into_iter().for_each(|cell| out.push(cell));
            }

            #[inline]
            fn check(&self, cell: Cell) -> Result<(), ActionError> {
                self.check_move(cell)
            }

            #[inline]
            fn advance(&mut self, cell: Cell, _: &mut impl Chance, events: &mut impl Sink<Event>) {
                self.place(cell, events);
            }

            #[inline]
            fn random_action(&self, _: &mut Vec<Cell>, chance: &mut impl Chance) -> Option<Cell> {
                self.random_move(chance)
            }
        }

        /// Nothing is hidden.
        impl Observe for $type {
            type View = Self;
            type Prior = ();

            #[inline]
            fn view(&self, _: Seat) -> Self {
                self.clone()
            }

            #[inline]
            fn sample(view: &Self, (): &(), _: &mut impl Chance) -> Self {
                view.clone()
            }

            fn visible(event: &Event, _: Seat) -> Option<Event> {
                Some(*event)
            }
        }
    };
}

impl_game!(Position);
impl_game!(TicTacToe);

/// A game on the empty board. Its record can also be read as that of a [`Position`].
impl Setup for Rules {
    const GAME: &'static str = "tictactoe";

    type Action = Cell;
    type Event = Event;
    type Error = ActionError;
    type Game<'a> = TicTacToe;

    #[inline]
    fn start(&self, _: &mut impl Chance, _: &mut impl Sink<Event>) -> TicTacToe {
        TicTacToe::new(*self)
    }
}

/// A game that goes on from this position.
impl Setup for Position {
    const GAME: &'static str = Rules::GAME;

    type Action = Cell;
    type Event = Event;
    type Error = ActionError;
    type Game<'a> = TicTacToe;

    #[inline]
    fn start(&self, _: &mut impl Chance, _: &mut impl Sink<Event>) -> TicTacToe {
        TicTacToe::from(*self)
    }
}
