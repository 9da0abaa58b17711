//! Cuts a written sheet into balls and the breaks between them.

use crate::Ball;
use crate::machine::Symbol;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Symbol(Symbol),
    /// A ball that says more than its count.
    Ball(Ball),
    /// A space, comma or the like, which parts frames or balls.
    Gap,
    /// `|`, which parts frames only.
    Bar,
    Unknown(char),
}

/// What a character means by itself.
#[derive(Clone, Copy)]
enum Class {
    Symbol(Symbol),
    Gap,
    Other,
}

const TEN: Symbol = Symbol::of_count(10).unwrap();

static CLASSES: [Class; 256] = {
    let mut classes = [Class::Other; 256];
    let mut byte = 0;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'0'..=b'9' => Class::Symbol(Symbol::of_count(byte - b'0').unwrap()),
            b'-' | b'G' | b'g' => Class::Symbol(Symbol::of_count(0).unwrap()),
            b'X' | b'x' => Class::Symbol(Symbol::STRIKE),
            b'/' => Class::Symbol(Symbol::SPARE),
            // Quotes and brackets come with spreadsheet rows and lists.
            b' ' | b'\t'..=b'\r' | b',' | b';' | b'"' | b'\'' | b'[' | b']' => Class::Gap,
            _ => Class::Other,
        };
        byte += 1;
    }
    classes
};

/// The ASCII character that keyboards and word processors give `c` for, or else `c`.
pub(crate) fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '‐'..='―' | '−' => '-',
        '×' | '✕' => 'X',
        '‘' | '’' | '“' | '”' => '"',
        '、' => ',',
        '\u{200b}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Lexer<'a> {
    text: &'a str,
    offset: usize,
    /// Whether `10` to `19` are one ball each, and not two.
    reads_teens: bool,
}

impl<'a> Lexer<'a> {
    #[inline]
    pub fn new(text: &'a str, reads_teens: bool) -> Self {
        Self { text, offset: 0, reads_teens }
    }

    /// The token of a text that has just one, gaps aside.
    pub fn only_token(text: &str) -> Option<Token> {
        let mut tokens = Lexer::new(text, true).filter(|&token| token != Token::Gap);
        tokens.next().filter(|_| tokens.next().is_none())
    }

    /// How many bytes are read.
    #[inline]
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// Whether the text ends or has a break here.
    #[inline(always)]
    pub fn at_break(mut self) -> bool {
        matches!(self.next(), None | Some(Token::Gap | Token::Bar))
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline(always)]
    fn next(&mut self) -> Option<Token> {
        let byte = *self.text.as_bytes().get(self.offset)?;
        let (token, length) = match CLASSES[usize::from(byte)] {
            Class::Symbol(symbol) if !(self.reads_teens && byte == b'1') => {
                (Token::Symbol(symbol), 1)
            }
            Class::Gap => (Token::Gap, 1),
            Class::Symbol(_) if self.text.as_bytes().get(self.offset + 1) == Some(&b'0') => {
                (Token::Symbol(TEN), 2)
            }
            _ if byte == b'|' => (Token::Bar, 1),
            _ => long_token(&self.text[self.offset..], self.reads_teens)?,
        };
        self.offset += length;
        Some(token)
    }
}

/// The first token of `text` and its length, for what one byte cannot settle.
fn long_token(text: &str, reads_teens: bool) -> Option<(Token, usize)> {
    let mut chars = text.chars();
    let found = chars.next()?;
    let digit = |c: Option<char>| Some(plain(c?).to_digit(10)? as u8);
    let split = |count| Token::Ball(Ball::Split(count));
    let token = match plain(found) {
        '1' if reads_teens && digit(chars.clone().next()).is_some() => {
            let count = 10 + digit(chars.next())?;
            Some(Symbol::of_count(count).map_or(Token::Ball(Ball::Count(count)), Token::Symbol))
        }
        '|' => Some(Token::Bar),
        'F' | 'f' => Some(Token::Ball(Ball::Foul)),
        'S' | 's' => digit(chars.next()).map(split),
        '(' => digit(chars.next()).filter(|_| chars.next().map(plain) == Some(')')).map(split),
        '①'..='⑨' => Some(split((found as u32 - '①' as u32) as u8 + 1)),
        '{' => chars.as_str().split_once(['}', '｝']).and_then(|(pins, rest)| {
            chars = rest.chars();
            Some(Token::Ball(Ball::Pins(pins.parse().ok()?)))
        }),
        other => match CLASSES.get(other as usize) {
            Some(&Class::Symbol(symbol)) => Some(Token::Symbol(symbol)),
            Some(Class::Gap) => Some(Token::Gap),
            _ => None,
        },
    };
    Some((token.unwrap_or(Token::Unknown(found)), text.len() - chars.as_str().len()))
}
