use alloc::vec::Vec;
use core::fmt;

use crate::machine::{Machine, State, Step, Symbol};
use crate::position::Position;
use crate::{ActionError, Ball, BallError, CorrectionError, Pins, Place, Rack, Rules};

/// How many frames a game has.
pub const FRAMES: usize = 10;

/// No frame holds more than three balls.
pub(crate) const MAX_BALLS: usize = 3 * FRAMES;

/// One bowler's game, at any stage. It is `Copy` and never allocates.
///
/// ```
/// use bowling_score::{Game, Rules};
///
/// let mut game = Game::new(Rules::Traditional);
/// game.roll(10)?;
/// game.roll(7)?;
/// assert_eq!(game.running_totals()[0], None); // the strike waits for one more ball
/// assert_eq!(game.roll(7).unwrap_err().to_string(), "7 pins, but only 3 are standing");
///
/// game.roll(2)?;
/// assert_eq!(game.running_totals()[..3], [Some(19), Some(28), None]);
/// assert_eq!(game.max_possible(), 268);
/// # Ok::<(), bowling_score::ActionError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "stored::Game", into = "stored::Game")
)]
// With the balls last, the optimiser can see that storing one leaves the other fields in their registers.
#[repr(C)]
pub struct Game {
    state: State,
    score: u16,
    bowled: u8,
    rules: Rules,
    /// Whether any ball names its pins. Until one does, counts alone decide what is legal.
    names_pins: bool,
    balls: [Ball; MAX_BALLS],
}

impl Game {
    /// A game with no ball bowled.
    #[inline]
    pub const fn new(rules: Rules) -> Self {
        let balls = [Ball::Count(0); MAX_BALLS];
        Self { balls, state: State::START, score: 0, bowled: 0, rules, names_pins: false }
    }

    /// The game that these balls make, finished or not.
    ///
    /// ```
    /// use bowling_score::{Game, Rules};
    ///
    /// assert_eq!(Game::from_balls(Rules::Traditional, [10; 12])?.total(), Some(300));
    /// let error = Game::from_balls(Rules::Traditional, [10, 9, 9]).unwrap_err();
    /// assert_eq!(error.to_string(), "frame 2, ball 2: 9 pins, but only 1 is standing");
    /// # Ok::<(), bowling_score::BallError>(())
    /// ```
    #[inline]
    pub fn from_balls(
        rules: Rules,
        balls: impl IntoIterator<Item: Into<Ball>>,
    ) -> Result<Self, BallError> {
        let mut game = Self::new(rules);
        for ball in balls {
            game.roll(ball).map_err(|cause| game.locate(cause))?;
        }
        Ok(game)
    }

    /// Bowls a ball: a count, a set of [`Pins`] or any [`Ball`]. A refused ball changes nothing.
    #[inline]
    pub fn roll(&mut self, ball: impl Into<Ball>) -> Result<(), ActionError> {
        let ball = ball.into();
        let step = self.step(ball)?;
        self.names_pins |= matches!(ball, Ball::Pins(_));
        self.record(ball, step);
        Ok(())
    }

    /// Says why `ball` cannot be bowled now, if it cannot.
    #[inline]
    pub fn check(&self, ball: impl Into<Ball>) -> Result<(), ActionError> {
        self.step(ball.into()).map(drop)
    }

    /// Takes back the latest ball and returns it.
    pub fn undo(&mut self) -> Option<Ball> {
        let (&latest, earlier) = self.balls().split_last()?;
        *self = Self::from_balls(self.rules, earlier).ok()?;
        Some(latest)
    }

    /// Changes an earlier ball. Every other frame keeps its balls; if this frame now ends sooner, it loses those
    /// that no longer fit. A refused correction changes nothing.
    ///
    /// ```
    /// use bowling_score::{Game, Place};
    ///
    /// let mut game: Game = "72 9- X".parse()?;
    /// game.correct(Place { frame: 1, ball: 2 }, 3)?;
    /// assert_eq!(game.to_string(), "7/ 9- X");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn correct(&mut self, place: Place, ball: impl Into<Ball>) -> Result<(), CorrectionError> {
        if !self.deliveries().any(|delivery| delivery.place == place) {
            return Err(CorrectionError::NotBowled);
        }
        let ball = ball.into();
        let mut corrected = self.before_frame(place.frame);
        for delivery in self.frame(place.frame) {
            if corrected.frames_bowled() < place.frame {
                let ball = if delivery.place == place { ball } else { delivery.ball };
                corrected.roll(ball).map_err(|cause| corrected.locate(cause))?;
            }
        }
        self.graft(corrected, place.frame)
    }

    /// Replaces all the balls of a frame, numbered from 1. Every other frame keeps its balls. A refused correction
    /// changes nothing.
    pub fn correct_frame(
        &mut self,
        frame: u8,
        balls: impl IntoIterator<Item: Into<Ball>>,
    ) -> Result<(), CorrectionError> {
        if self.frame(frame).next().is_none() {
            return Err(CorrectionError::NotBowled);
        }
        let mut corrected = self.before_frame(frame);
        for ball in balls {
            if corrected.frames_bowled() >= frame {
                return Err(CorrectionError::Overfull { frame });
            }
            corrected.roll(ball).map_err(|cause| corrected.locate(cause))?;
        }
        self.graft(corrected, frame)
    }

    /// The scoring system.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The balls bowled so far.
    #[inline]
    pub fn balls(&self) -> &[Ball] {
        &self.balls[..usize::from(self.bowled)]
    }

    /// What each ball knocked down.
    pub fn pin_counts(&self) -> Vec<u8> {
        self.balls().iter().map(|ball| ball.count(self.rules)).collect()
    }

    /// Whether the last ball has been bowled.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.position().is_over()
    }

    /// The final score, once the game is over.
    #[inline]
    pub fn total(&self) -> Option<u16> {
        self.is_over().then_some(self.score)
    }

    /// The points earned so far, which is the final score if every remaining ball misses.
    #[inline]
    pub const fn score(&self) -> u16 {
        self.score
    }

    /// The final score if every remaining ball clears its rack.
    pub fn max_possible(&self) -> u16 {
        let machine = Machine::of(self.rules);
        let clear =
            |state| machine.step(state, Symbol::of_count(machine.position(state).rack.standing)?);
        let steps = core::iter::successors(clear(self.state), |step| clear(step.next));
        self.score + steps.map(|step| u16::from(step.points)).sum::<u16>()
    }

    /// How many frames have all their balls, whether or not they still wait for a bonus.
    #[inline]
    pub fn frames_bowled(&self) -> u8 {
        self.position().frame
    }

    /// The box of the next ball, until the game is over.
    pub fn next_place(&self) -> Option<Place> {
        let position = self.position();
        (!position.is_over()).then(|| position.place())
    }

    /// What the next ball is bowled at, until the game is over.
    #[inline]
    pub fn rack(&self) -> Option<Rack> {
        (!self.is_over()).then(|| self.known_position().rack)
    }

    /// How many pins are standing; 0 once the game is over.
    pub fn standing(&self) -> u8 {
        self.rack().map_or(0, Rack::standing)
    }

    /// Which pins are standing, unless a bare count has left that open or the game is over.
    pub fn standing_pins(&self) -> Option<Pins> {
        let standing = self.rack()?.standing;
        Some(self.pins_not_named()).filter(|pins| pins.value(self.rules) == standing)
    }

    /// The ball that leaves exactly these pins, as bowlers call it.
    ///
    /// ```
    /// use bowling_score::Game;
    ///
    /// let mut game = Game::default();
    /// game.roll(game.ball_leaving("7-10".parse()?)?)?;
    /// assert_eq!((game.standing(), game.stats().splits), (2, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ball_leaving(&self, leave: Pins) -> Result<Ball, ActionError> {
        let standing = self.rack().ok_or(ActionError::GameOver)?.standing;
        self.check_standing(leave)?;
        let count = leave.value(self.rules);
        let fallen =
            standing.checked_sub(count).ok_or(ActionError::TooManyPins { count, standing })?;
        let ball =
            self.standing_pins().map_or(Ball::Count(fallen), |pins| Ball::Pins(pins - leave));
        self.check(ball).map(|()| ball)
    }

    /// The game as it stood before this frame, numbered from 1.
    #[must_use]
    pub fn before_frame(&self, frame: u8) -> Self {
        let mut game = Self::new(self.rules);
        for delivery in self.deliveries().take_while(|delivery| delivery.place.frame < frame) {
            game.roll_legal(delivery.ball);
        }
        game
    }

    /// Bowls a ball that is known to be legal.
    #[inline]
    pub(crate) fn roll_legal(&mut self, ball: impl Into<Ball>) {
        self.roll(ball).expect("the ball is legal");
    }

    /// Bowls a count, `X` or `/`.
    #[inline(always)]
    pub(crate) fn roll_symbol(&mut self, symbol: Symbol) -> Result<(), ActionError> {
        let step = self.symbol_step(symbol)?;
        if self.names_pins {
            self.check_details(Ball::Count(step.count))?;
        }
        self.record(Ball::Count(step.count), step);
        Ok(())
    }

    /// The position as far as counts tell.
    #[inline]
    pub(crate) fn position(&self) -> Position {
        *Machine::of(self.rules).position(self.state)
    }

    /// The position with all that named pins add to it.
    #[inline]
    pub(crate) fn known_position(&self) -> Position {
        let position = self.position();
        if !self.names_pins {
            return position;
        }
        let after = |rack, &ball| self.rack_after(rack, ball);
        let rack = self.balls_at_rack().iter().try_fold(Rack::full(self.rules), after);
        Position { rack: rack.unwrap_or(position.rack), ..position }
    }

    /// The box that a ball bowled now would be blamed on.
    #[cold]
    pub(crate) fn blamed_place(&self) -> Place {
        let frame = FRAMES as u8;
        self.next_place()
            .unwrap_or_else(|| Place { frame, ball: self.frame(frame).count() as u8 + 1 })
    }

    #[inline]
    pub(crate) fn locate(&self, cause: ActionError) -> BallError {
        BallError { place: self.blamed_place(), cause }
    }

    #[inline(always)]
    fn record(&mut self, ball: Ball, step: &Step) {
        self.balls[usize::from(self.bowled)] = ball;
        self.bowled += 1;
        self.state = step.next;
        self.score += u16::from(step.points);
    }

    #[inline(always)]
    fn step(&self, ball: Ball) -> Result<&'static Step, ActionError> {
        if self.names_pins || !matches!(ball, Ball::Count(_)) {
            self.check_details(ball)?;
        }
        let count = ball.count(self.rules);
        self.symbol_step(Symbol::of_count(count).ok_or_else(|| self.refuse_count(count))?)
    }

    #[inline(always)]
    fn symbol_step(&self, symbol: Symbol) -> Result<&'static Step, ActionError> {
        Machine::of(self.rules).step(self.state, symbol).ok_or_else(|| self.refuse_symbol(symbol))
    }

    #[cold]
    fn refuse_symbol(&self, symbol: Symbol) -> ActionError {
        match symbol.count() {
            Some(count) => self.refuse_count(count),
            None if self.is_over() => ActionError::GameOver,
            None if symbol == Symbol::STRIKE => ActionError::MisplacedStrike,
            None => ActionError::MisplacedSpare,
        }
    }

    #[cold]
    fn refuse_count(&self, count: u8) -> ActionError {
        match self.rack() {
            None => ActionError::GameOver,
            Some(Rack { standing, .. }) if count > standing => {
                ActionError::TooManyPins { count, standing }
            }
            Some(_) => ActionError::NoSuchValue { count },
        }
    }

    /// Checks what a count cannot say: splits, and which pins fell.
    fn check_details(&self, ball: Ball) -> Result<(), ActionError> {
        let rack = self.rack().ok_or(ActionError::GameOver)?;
        match ball {
            Ball::Pins(pins) => self.check_standing(pins)?,
            Ball::Split(2..=8) if rack.is_fresh() && !self.rules.weighs_pins() => {}
            Ball::Split(_) => return Err(ActionError::NotASplit),
            Ball::Count(_) | Ball::Foul => {}
        }
        self.rack_after(rack, ball)
            .map(drop)
            .ok_or_else(|| self.refuse_count(ball.count(self.rules)))
    }

    fn check_standing(&self, pins: Pins) -> Result<(), ActionError> {
        let absent = pins - self.pins_not_named();
        if absent.is_empty() { Ok(()) } else { Err(ActionError::NotStanding(absent)) }
    }

    fn rack_after(&self, rack: Rack, ball: Ball) -> Option<Rack> {
        let head_fell = ball.pins().map(|pins| pins.has_head_pin(self.rules));
        rack.after(self.rules, ball.count(self.rules), head_fell)
    }

    fn balls_at_rack(&self) -> &[Ball] {
        &self.balls()[usize::from(self.bowled - self.position().rack.balls)..]
    }

    /// The pins of this rack that no ball has named as fallen.
    fn pins_not_named(&self) -> Pins {
        let fallen = self.balls_at_rack().iter().filter_map(|ball| ball.pins());
        fallen.fold(Pins::all(self.rules), |rest, pins| rest - pins)
    }

    /// Becomes `start`, which reaches into `frame`, followed by this game's later frames.
    fn graft(&mut self, mut start: Self, frame: u8) -> Result<(), CorrectionError> {
        for delivery in self.deliveries().filter(|delivery| delivery.place.frame > frame) {
            if start.frames_bowled() < frame {
                return Err(CorrectionError::Unfinished { frame });
            }
            start.roll_legal(delivery.ball);
        }
        *self = start;
        Ok(())
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}

/// The rules and the sheet, so that a failing property test is easy to read.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({}: \"{self}\")", self.rules)
    }
}

#[cfg(feature = "serde")]
mod stored {
    use alloc::string::{String, ToString};

    use crate::{ParseError, Rules};

    #[derive(serde::Serialize, serde::Deserialize)]
    pub struct Game {
        rules: Rules,
        sheet: String,
    }

    impl From<super::Game> for Game {
        fn from(game: super::Game) -> Self {
            Self { rules: game.rules, sheet: game.to_string() }
        }
    }

    impl TryFrom<Game> for super::Game {
        type Error = ParseError;

        fn try_from(stored: Game) -> Result<Self, ParseError> {
            Self::parse(stored.rules, &stored.sheet)
        }
    }
}
