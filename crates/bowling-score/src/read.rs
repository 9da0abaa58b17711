use core::str::FromStr;

use crate::lexer::{Lexer, Token};
use crate::{ActionError, Ball, Game, ParseError, Rules};

/// The two ways to write a game on a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Form {
    /// A character for each ball, with breaks between frames or none at all: `X 7/ 9-`. Here `10` is one pin and a
    /// miss.
    #[default]
    Frames,
    /// A break after every ball: `10,7,3,9,0`. Here `10` is ten pins.
    Counts,
}

/// An error, and how many bytes into the text it was found.
struct Stop(ParseError, usize);

impl Game {
    /// Reads a sheet, finished or not, in either [`Form`]. `str::parse` does the same under traditional rules.
    ///
    /// ```
    /// use bowling_score::{Game, ParseError, Rules};
    ///
    /// let read = |text| Game::parse(Rules::Traditional, text);
    /// assert_eq!(read("X X X 72 (8)/ F9 X 7/ 9- XX8")?.total(), Some(180));
    /// assert_eq!(read("10,7,3,9,0")?, read("x|7/|9G")?);
    /// assert!(matches!(read("10 10"), Err(ParseError::Ambiguous { .. })));
    /// # Ok::<(), ParseError>(())
    /// ```
    pub fn parse(rules: Rules, text: &str) -> Result<Self, ParseError> {
        Self::new(rules).continued(text)
    }

    /// This game followed by the balls in `text`, in whichever form they are written.
    #[inline]
    fn continued(self, text: &str) -> Result<Self, ParseError> {
        let (mut frames, mut counts) = (self, self);
        match (frames.read_frames(text), counts.read_counts(text)) {
            (Ok(()), Ok(())) => {
                let mut pairs = frames.deliveries().zip(counts.deliveries());
                let parting = pairs.find(|(frames, counts)| frames != counts);
                parting.map_or(Ok(frames), |(at, _)| Err(ParseError::Ambiguous { place: at.place }))
            }
            (Ok(()), Err(_)) => Ok(frames),
            (Err(_), Ok(())) => Ok(counts),
            // The writer meant the form that made sense for longer.
            (Err(Stop(as_frames, frames_reach)), Err(Stop(as_counts, counts_reach))) => {
                let is_bad_ball = matches!(as_counts, ParseError::Ball(_));
                let meant_counts = (counts_reach, is_bad_ball) > (frames_reach, false);
                Err(if meant_counts { as_counts } else { as_frames })
            }
        }
    }

    /// Reads a sheet whose form is known, and which therefore cannot be ambiguous. With `None`, this is
    /// [`Game::parse`].
    pub fn parse_as(
        rules: Rules,
        form: impl Into<Option<Form>>,
        text: &str,
    ) -> Result<Self, ParseError> {
        let mut game = Self::new(rules);
        let read = match form.into() {
            Some(Form::Frames) => game.read_frames(text),
            Some(Form::Counts) => game.read_counts(text),
            None => return Self::parse(rules, text),
        };
        read.map(|()| game).map_err(|Stop(error, _)| error)
    }

    /// Reads one ball that can be bowled now, without bowling it.
    ///
    /// ```
    /// use bowling_score::{Ball, Game};
    ///
    /// assert_eq!("X 7".parse::<Game>()?.read_ball("/")?, Ball::Count(3));
    /// # Ok::<(), bowling_score::ParseError>(())
    /// ```
    pub fn read_ball(&self, text: &str) -> Result<Ball, ParseError> {
        let mut after = *self;
        after.read_counts(text).map_err(|Stop(error, _)| error)?;
        match after.balls()[self.balls().len()..] {
            [ball] => Ok(ball),
            _ => Err(ParseError::NotOneBall { place: self.blamed_place() }),
        }
    }

    /// Bowls the balls in `text`, written as `7/` or as `7 3`. Nothing changes unless all of them can be bowled.
    pub fn roll_text(&mut self, text: &str) -> Result<(), ParseError> {
        *self = self.continued(text)?;
        Ok(())
    }

    #[inline(always)]
    fn read_frames(&mut self, text: &str) -> Result<(), Stop> {
        self.read(Form::Frames, text)
    }

    #[inline(always)]
    fn read_counts(&mut self, text: &str) -> Result<(), Stop> {
        self.read(Form::Counts, text)
    }

    #[inline(always)]
    fn read(&mut self, form: Form, text: &str) -> Result<(), Stop> {
        let by_counts = form == Form::Counts;
        // No five-pin ball is worth 1, so there a 1 always starts a number.
        let mut lexer = Lexer::new(text, by_counts || self.rules().weighs_pins());
        let mut broke_frame = false;
        let first = self.balls().len();
        loop {
            let offset = lexer.offset();
            let stop = |error| Err(Stop(error, offset));
            let Some(token) = lexer.next() else { return Ok(()) };
            let rolled: Result<(), ActionError> = match token {
                Token::Gap if by_counts => continue,
                Token::Gap | Token::Bar => {
                    broke_frame = !self.position().allows_break() && self.balls().len() > first;
                    continue;
                }
                Token::Unknown(found) => {
                    return stop(ParseError::UnknownMark { place: self.blamed_place(), found });
                }
                _ if broke_frame => {
                    return stop(ParseError::MissingBall { place: self.blamed_place() });
                }
                _ if by_counts && !lexer.at_break() => {
                    return stop(ParseError::NotOneBall { place: self.blamed_place() });
                }
                Token::Symbol(symbol) => self.roll_symbol(symbol),
                Token::Ball(ball) => self.roll(ball),
            };
            if let Err(cause) = rolled {
                return stop(self.locate(cause).into());
            }
        }
    }
}

impl FromStr for Game {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(Rules::Traditional, text)
    }
}
