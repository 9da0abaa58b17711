use alloc::vec::Vec;

use game_core::{Chance, Game, Observe, Payoff, Seat, Setup, Sink};

use crate::{ActionError, Disc, Move, Position, Puzzle};

/// A game without its history: what bots, replays and the test kit play. It is `Copy` and never allocates.
///
/// As a [`Game`] it has one seat, whose payoff is the number of moves negated. [`Hanoi`](crate::Hanoi) adds undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    remaining: Puzzle,
    move_count: u64,
}

/// What happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
pub enum Event {
    /// A disc moved.
    Moved {
        /// The disc.
        disc: Disc,
        /// From where to where.
        step: Move,
    },
    /// The goal was reached.
    Solved {
        /// How many moves it took.
        moves: u64,
    },
}

impl State {
    /// The start of `puzzle`.
    pub const fn new(puzzle: Puzzle) -> Self {
        Self { remaining: puzzle, move_count: 0 }
    }

    /// Where the discs lie now.
    #[inline]
    pub const fn position(&self) -> &Position {
        self.remaining.start_position()
    }

    /// The puzzle of getting from here to the goal.
    pub const fn remaining(&self) -> Puzzle {
        self.remaining
    }

    /// How many moves have been made.
    pub const fn move_count(&self) -> u64 {
        self.move_count
    }

    /// Whether every disc is where the goal has it.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.position().differences(self.remaining.goal_position()) == 0
    }

    /// The legal moves in alphabetical order: none once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let open = !self.is_over();
        self.remaining.rules().legal_moves(self.position()).filter(move |_| open)
    }

    /// Takes back `latest`, the move that led here.
    #[inline]
    pub(crate) fn retreat(&mut self, latest: Move) {
        self.remaining.shift_start(latest.reversed());
        self.move_count -= 1;
    }
}

impl Game for State {
    type Action = Move;
    type Event = Event;
    type Error = ActionError;

    fn seats(&self) -> usize {
        1
    }

    #[inline]
    fn to_act(&self) -> Option<Seat> {
        (!self.is_over()).then_some(Seat::FIRST)
    }

    fn payoff(&self, _: Seat) -> Payoff {
        Payoff(-(self.move_count as i64))
    }

    #[inline]
    fn legal_actions(&self, out: &mut Vec<Move>) {
        out.clear();
        out.extend(self.legal_moves());
    }

    #[inline]
    fn check(&self, step: Move) -> Result<(), ActionError> {
        if self.is_over() {
            return Err(ActionError::Solved);
        }
        self.remaining.rules().check(self.position(), step).map(drop)
    }

    #[inline]
    fn advance(&mut self, step: Move, _: &mut impl Chance, events: &mut impl Sink<Event>) {
        if let Some(disc) = self.position().top(step.from) {
            events.emit(|| Event::Moved { disc, step });
        }
        self.remaining.shift_start(step);
        self.move_count += 1;
        if self.is_over() {
            events.emit(|| Event::Solved { moves: self.move_count });
        }
    }
}

impl Observe for State {
    type View = Self;
    type Prior = ();

    fn view(&self, _: Seat) -> Self {
        *self
    }

    fn sample(view: &Self, (): &(), _: &mut impl Chance) -> Self {
        *view
    }

    fn visible(event: &Event, _: Seat) -> Option<Event> {
        Some(*event)
    }
}

impl Setup for Puzzle {
    const GAME: &'static str = "hanoi";

    type Action = Move;
    type Event = Event;
    type Error = ActionError;
    type Game<'a> = State;

    fn start(&self, _: &mut impl Chance, _: &mut impl Sink<Event>) -> State {
        State::new(*self)
    }
}
