use core::fmt;
use core::str::FromStr;

use crate::{Code, MAX_LENGTH, ParseError};

/// What a guess is told: a strike for each right digit in the right place, a ball for each right digit elsewhere.
///
/// It is written `1S2B`. It is also read in any letter case and order, with zeros left out, in English or Korean words
/// (`1 strike 2 balls`, `2볼 1스트라이크`, `out`, `아웃`) and as two bare numbers, strikes first.
///
/// ```
/// use baseball::Answer;
///
/// let answer = Answer::of("123".parse()?, "132".parse()?);
/// assert_eq!((answer.strikes(), answer.balls()), (1, 2));
/// assert_eq!(answer, "2b 1s".parse()?);
/// # Ok::<(), baseball::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Answer {
    strikes: u8,
    balls: u8,
}

impl Answer {
    /// No strike and no ball.
    pub const OUT: Self = Self { strikes: 0, balls: 0 };

    /// The answer with these counts; `None` if they add up to more than a code has digits.
    pub fn new(strikes: u8, balls: u8) -> Option<Self> {
        (usize::from(strikes.saturating_add(balls)) <= MAX_LENGTH)
            .then_some(Self { strikes, balls })
    }

    /// What `secret` answers to `guess`. Each digit of the secret counts at most once, and as a strike if it can.
    #[inline]
    pub fn of(secret: Code, guess: Code) -> Self {
        // Four bits for each digit count its copies in the secret that are not matched yet.
        let mut unmatched: u64 = secret.digits().iter().map(|digit| 1 << (4 * digit)).sum();
        let (mut strikes, mut hits) = (0, 0);
        for (guessed, hidden) in guess.digits().iter().zip(secret.digits()) {
            let hit = (unmatched >> (4 * guessed)) & 0xf != 0;
            unmatched -= u64::from(hit) << (4 * guessed);
            hits += u8::from(hit);
            strikes += u8::from(guessed == hidden);
        }
        Self { strikes, balls: hits - strikes }
    }

    /// How many digits are in the right place.
    #[inline]
    pub const fn strikes(self) -> u8 {
        self.strikes
    }

    /// How many right digits are in a wrong place.
    #[inline]
    pub const fn balls(self) -> u8 {
        self.balls
    }

    /// Whether no digit is right.
    #[inline]
    pub fn is_out(self) -> bool {
        self == Self::OUT
    }
}

const OUT_WORDS: [&str; 7] = ["out", "o", "0", "nothing", "아웃", "낫싱", "낫씽"];
const STRIKE_WORDS: [&str; 5] = ["s", "strike", "strikes", "스", "스트라이크"];
const BALL_WORDS: [&str; 4] = ["b", "ball", "balls", "볼"];

fn is_one_of(words: &[&str], text: &str) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Splits off a one-digit count and the word after it, which may be empty.
fn take_count(text: &str) -> Option<((u8, &str), &str)> {
    let count = text.chars().next()?.to_digit(10)? as u8;
    let text = &text[1..];
    let (word, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len()));
    Some(((count, word.trim_matches(|c: char| c.is_whitespace() || c == ',')), rest))
}

fn read_answer(text: &str) -> Option<Answer> {
    if is_one_of(&OUT_WORDS, text) {
        return Some(Answer::OUT);
    }
    let strikes = |word| is_one_of(&STRIKE_WORDS, word);
    let balls = |word| is_one_of(&BALL_WORDS, word);
    let ((first, first_word), rest) = take_count(text)?;
    let (second, second_word) = match take_count(rest) {
        Some((count, "")) => count,
        Some(_) => return None,
        None => (0, if strikes(first_word) { "b" } else { "s" }),
    };
    if (strikes(first_word) && balls(second_word)) || (first_word, second_word) == ("", "") {
        Answer::new(first, second)
    } else if balls(first_word) && strikes(second_word) {
        Answer::new(second, first)
    } else {
        None
    }
}

impl FromStr for Answer {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_answer(text.trim()).ok_or(ParseError::Answer)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}S{}B", self.strikes, self.balls)
    }
}

/// A guess and its answer, written `123=1S2B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    /// What was guessed.
    pub guess: Code,
    /// What it was told.
    pub answer: Answer,
}

impl Clue {
    /// Whether `secret` would have given this answer.
    #[inline]
    pub fn allows(self, secret: Code) -> bool {
        Answer::of(secret, self.guess) == self.answer
    }

    /// Whether every digit of the guess was a strike.
    #[inline]
    pub fn is_win(self) -> bool {
        usize::from(self.answer.strikes) == self.guess.length()
    }
}

impl FromStr for Clue {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (guess, answer) = text.split_once('=').ok_or(ParseError::Clue)?;
        Ok(Self { guess: guess.parse()?, answer: answer.parse()? })
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.guess, self.answer)
    }
}
