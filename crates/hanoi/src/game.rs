use alloc::vec::Vec;

use game_core::{Chance, Game, NoChance, Observe, Payoff, Seat, Setup, Sink};

use crate::{Disc, Move, MoveError, Position, Puzzle, SolveError};

/// A puzzle being played.
///
/// ```
/// use hanoi::{Hanoi, MoveError, Peg, Puzzle};
///
/// let mut game = Hanoi::new(Puzzle::classic(2)?);
/// assert_eq!(game.play("BC".parse()?), Err(MoveError::EmptyPeg(Peg::B)));
/// game.play("AC".parse()?)?;
/// game.undo();
/// while let Some(step) = game.hint()? {
///     game.play(step)?;
/// }
/// assert!(game.is_over());
/// assert_eq!(game.move_count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// As a [`Game`] it has one seat, whose payoff is the number of moves negated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hanoi {
    puzzle: Puzzle,
    position: Position,
    moves: Vec<Move>,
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
        moves: usize,
    },
}

impl Hanoi {
    /// Starts `puzzle`.
    pub const fn new(puzzle: Puzzle) -> Self {
        Self { position: *puzzle.start_position(), puzzle, moves: Vec::new() }
    }

    /// The puzzle that is being played.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the discs lie now.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The moves made and not taken back.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many moves have been made and not taken back.
    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// Whether every disc is where the goal has it.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.position.differences(self.puzzle.goal_position()) == 0
    }

    /// The legal moves in alphabetical order: none once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let open = !self.is_over();
        self.puzzle.rules().legal_moves(&self.position).filter(move |_| open)
    }

    /// Makes a move. A refused move changes nothing.
    #[inline]
    pub fn play(&mut self, step: Move) -> Result<(), MoveError> {
        self.apply(step, &mut NoChance, &mut ())
    }

    /// Takes back the latest move and returns it, also where the movement has no way back.
    #[inline]
    pub fn undo(&mut self) -> Option<Move> {
        self.moves.pop().inspect(|step| self.position.shift(step.reversed()))
    }

    /// The puzzle of getting from here to the goal.
    pub const fn remaining(&self) -> Puzzle {
        self.puzzle.continued_from(self.position)
    }

    /// The first move of a shortest way from here to the goal, or `None` once the game is over.
    ///
    /// # Errors
    ///
    /// When no way is proved shortest, which happens only on four or more pegs with many discs. Solving
    /// [`remaining`](Self::remaining) then gives the best way known.
    pub fn hint(&self) -> Result<Option<Move>, SolveError> {
        let solution = self.remaining().solve()?;
        solution.proof().ok_or(SolveError::Unproven { length: solution.length() })?;
        Ok(solution.nth_move(0))
    }
}

impl Default for Hanoi {
    fn default() -> Self {
        Self::new(Puzzle::default())
    }
}

impl Game for Hanoi {
    type Action = Move;
    type Event = Event;
    type Error = MoveError;

    fn seats(&self) -> usize {
        1
    }

    #[inline]
    fn to_act(&self) -> Option<Seat> {
        (!self.is_over()).then_some(Seat::FIRST)
    }

    fn payoff(&self, _: Seat) -> Payoff {
        Payoff(-(self.move_count() as i64))
    }

    #[inline]
    fn legal_actions(&self, out: &mut Vec<Move>) {
        out.clear();
        out.extend(self.legal_moves());
    }

    #[inline]
    fn check(&self, step: Move) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::Solved);
        }
        self.puzzle.rules().check(&self.position, step).map(drop)
    }

    #[inline]
    fn advance(&mut self, step: Move, _: &mut impl Chance, events: &mut impl Sink<Event>) {
        if let Some(disc) = self.position.top(step.from) {
            events.emit(|| Event::Moved { disc, step });
        }
        self.position.shift(step);
        self.moves.push(step);
        if self.is_over() {
            events.emit(|| Event::Solved { moves: self.move_count() });
        }
    }
}

impl Observe for Hanoi {
    type View = Self;
    type Prior = ();

    fn view(&self, _: Seat) -> Self {
        self.clone()
    }

    fn sample(view: &Self, (): &(), _: &mut impl Chance) -> Self {
        view.clone()
    }

    fn visible(event: &Event, _: Seat) -> Option<Event> {
        Some(*event)
    }
}

impl Setup for Puzzle {
    const GAME: &'static str = "hanoi";

    type Action = Move;
    type Event = Event;
    type Error = MoveError;
    type Game<'a> = Hanoi;

    fn start(&self, _: &mut impl Chance, _: &mut impl Sink<Event>) -> Hanoi {
        Hanoi::new(*self)
    }
}
