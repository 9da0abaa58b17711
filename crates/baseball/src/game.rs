use alloc::vec::Vec;

use game_core::{Chance, Game, Observe, Payoff, Seat, Seed, Setup, Sink};

use crate::{Answer, Clue, Code, Digits, Rules, View};

/// A game of number baseball: a secret, and the guesses made at it.
///
/// ```
/// use baseball::{Baseball, Rules};
///
/// let mut game = Baseball::with_secret(Rules::default(), "713".parse()?)?;
/// assert_eq!(game.guess("123")?.to_string(), "1S1B");
/// assert!(game.guess("456")?.is_out());
/// assert!(game.guess("77").is_err());
/// game.guess("713")?;
/// assert!(game.is_won());
/// assert_eq!(game.attempts(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Baseball {
    secret: Code,
    known: View,
}

/// Why a guess is refused. A refused guess costs no attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    /// The guess holds something other than a digit.
    #[error("{0:?} is not a digit")]
    NotADigit(char),
    /// The guess has too few or too many digits.
    #[error("the number must have {expected} digits, not {found}")]
    WrongLength {
        /// How many digits the guess has.
        found: usize,
        /// How many it must have.
        expected: usize,
    },
    /// The guess holds a digit that the game does not use.
    #[error("{digit} is not one of the digits {digits}")]
    OutOfRange {
        /// The digit.
        digit: u8,
        /// The digits that the game uses.
        digits: Digits,
    },
    /// This digit stands twice.
    #[error("{0} is repeated, but the digits must all differ")]
    Repeated(u8),
    /// The guess starts with 0.
    #[error("the number must not start with 0")]
    LeadingZero,
    /// The game has been won or lost.
    #[error("the game is over")]
    GameOver,
}

/// Something that happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A guess was answered.
    Answered(Clue),
    /// The secret was found.
    Won {
        /// How many guesses it took.
        attempts: u32,
    },
    /// The attempts ran out.
    Lost,
}

impl Baseball {
    /// Starts a game whose secret is drawn from `seed`.
    pub fn new(rules: Rules, seed: Seed) -> Self {
        rules.start(&mut seed.chance(), &mut ())
    }

    /// Starts a game with a secret of your choice, if the rules allow it.
    pub fn with_secret(rules: Rules, secret: Code) -> Result<Self, ActionError> {
        rules.check(secret).map(|()| Self { secret, known: View::new(rules) })
    }

    /// Reads a guess as a person typed it, and answers it.
    pub fn guess(&mut self, text: &str) -> Result<Answer, ActionError> {
        self.play(self.rules().parse(text)?)
    }

    /// Answers a guess.
    #[inline]
    pub fn play(&mut self, guess: Code) -> Result<Answer, ActionError> {
        self.check(guess).map(|()| self.answer(guess, &mut ()))
    }

    /// The rules of this game.
    pub fn rules(&self) -> Rules {
        self.known.rules()
    }

    /// All that the guesser knows: the way to candidates and hints.
    pub fn known(&self) -> &View {
        &self.known
    }

    /// How many guesses have been answered.
    pub fn attempts(&self) -> u32 {
        self.known.attempts()
    }

    /// Whether the secret has been found.
    pub fn is_won(&self) -> bool {
        self.known.is_won()
    }

    /// Whether the secret has been found or the attempts have run out.
    pub fn is_over(&self) -> bool {
        self.known.is_over()
    }

    /// The secret, once the game is over.
    pub fn secret(&self) -> Option<Code> {
        self.is_over().then_some(self.secret)
    }

    /// Ends the game for good, and tells the secret.
    pub fn give_up(self) -> Code {
        self.secret
    }

    #[inline]
    fn answer(&mut self, guess: Code, events: &mut impl Sink<Event>) -> Answer {
        let clue = Clue { guess, answer: Answer::of(self.secret, guess) };
        self.known.push(clue);
        events.emit(|| Event::Answered(clue));
        if self.is_won() {
            events.emit(|| Event::Won { attempts: self.attempts() });
        } else if self.is_over() {
            events.emit(|| Event::Lost);
        }
        clue.answer
    }
}

impl Game for Baseball {
    type Action = Code;
    type Event = Event;
    type Error = ActionError;

    fn seats(&self) -> usize {
        1
    }

    fn to_act(&self) -> Option<Seat> {
        (!self.is_over()).then_some(Seat::FIRST)
    }

    /// Minus the attempts used, and one less for a game that was lost.
    fn payoff(&self, _: Seat) -> Payoff {
        Payoff(-i64::from(self.attempts()) - i64::from(!self.is_won()))
    }

    fn legal_actions(&self, out: &mut Vec<Code>) {
        out.clear();
        if !self.is_over() {
            out.extend(self.rules().codes());
        }
    }

    #[inline]
    fn check(&self, guess: Code) -> Result<(), ActionError> {
        self.known.check_guess(guess)
    }

    #[inline]
    fn advance(&mut self, guess: Code, _: &mut impl Chance, events: &mut impl Sink<Event>) {
        self.answer(guess, events);
    }

    #[inline]
    fn random_action(&self, _: &mut Vec<Code>, chance: &mut impl Chance) -> Option<Code> {
        (!self.is_over()).then(|| self.rules().random_code(chance))
    }

    fn winning_seat(&self) -> Option<Seat> {
        self.is_won().then_some(Seat::FIRST)
    }
}

impl Observe for Baseball {
    type View = View;
    type Prior = ();

    fn view(&self, _: Seat) -> View {
        self.known.clone()
    }

    fn sample(view: &View, (): &(), chance: &mut impl Chance) -> Self {
        let secret = *chance.pick(&view.candidates()).expect("a view always has a candidate");
        Self { secret, known: view.clone() }
    }

    fn visible(event: &Event, _: Seat) -> Option<Event> {
        Some(*event)
    }
}

impl Setup for Rules {
    const GAME: &'static str = "baseball";

    type Action = Code;
    type Event = Event;
    type Error = ActionError;
    type Game<'a> = Baseball;

    fn start(&self, chance: &mut impl Chance, _: &mut impl Sink<Event>) -> Baseball {
        Baseball { secret: self.random_code(chance), known: View::new(*self) }
    }
}
