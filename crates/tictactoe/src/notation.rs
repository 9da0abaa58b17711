//! Sizes, rules and positions as text.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use crate::{Cell, Mark, Position, PositionError, Rules, RulesError, Size, Vanish};

/// Why text is not a size, a rule or a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    /// The text is not a size.
    #[error("a size is rows by columns, such as 3x3")]
    Size,
    /// The text does not name a rule of infinite mode.
    #[error("the mark that vanishes is oldest, oldest-first or latest")]
    Vanish,
    /// A setting is unknown, given twice, or has no number where it needs one.
    #[error("{0:?} cannot be used: the settings are line=NUMBER and vanish=RULE, once each")]
    Setting(String),
    /// The board has a character that is not a cell.
    #[error("row {row} has {found:?}, but a cell is X, O or a dot")]
    Character {
        /// The row, from 1.
        row: u8,
        /// The character.
        found: char,
    },
    /// The rows differ in length.
    #[error("row {row} has {found} cells, but the first row has {expected}")]
    RowLength {
        /// The row, from 1.
        row: u8,
        /// How many cells it has.
        found: u8,
        /// How many the first row has.
        expected: u8,
    },
    /// In infinite mode, the text does not say which marks are older.
    #[error("infinite mode needs each mark numbered in the order of play, such as X1O2./.X3./...")]
    Ages,
    /// There is no game with these rules.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// No game reaches this position.
    #[error(transparent)]
    Position(#[from] PositionError),
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows(), self.columns())
    }
}

/// Reads `4x5`, and `4` for a square.
impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let side = |text: &str| match text.trim().parse::<u64>() {
            Ok(side) => Ok(u8::try_from(side).map_err(|_| RulesError::Size)?),
            Err(_) => Err(ParseError::Size),
        };
        let (rows, columns) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        Ok(Self::new(side(rows)?, side(columns)?)?)
    }
}

impl fmt::Display for Vanish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Vanish {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = |rule: &Self| rule.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(ParseError::Vanish)
    }
}

/// What may follow a size or a board. A setting that is left out is as in the classic game.
#[derive(Clone, Copy, Default)]
struct Settings {
    line: Option<u8>,
    vanish: Option<Vanish>,
}

impl Settings {
    fn of(rules: Rules) -> Self {
        let line = Some(rules.line()).filter(|&line| line != Rules::CLASSIC.line());
        Self { line, vanish: rules.vanish() }
    }

    /// Takes the settings off the end of `text`.
    fn split(text: &str) -> Result<(&str, Self), ParseError> {
        let up_to_first = &text[..text.find('=').unwrap_or(text.len())];
        let head = match up_to_first.len() == text.len() {
            true => text,
            false => up_to_first.trim_end_matches(|c: char| !c.is_whitespace()),
        };
        let mut settings = Self::default();
        for word in text[head.len()..].split_whitespace() {
            let refuse = || ParseError::Setting(word.chars().take(40).collect());
            let (name, value) = word.split_once('=').ok_or_else(refuse)?;
            if name.eq_ignore_ascii_case("line") && settings.line.is_none() {
                settings.line = Some(value.parse().map_err(|_| refuse())?);
            } else if name.eq_ignore_ascii_case("vanish") && settings.vanish.is_none() {
                settings.vanish = Some(value.parse()?);
            } else {
                return Err(refuse());
            }
        }
        Ok((head, settings))
    }

    fn rules(self, size: Size) -> Result<Rules, RulesError> {
        let line = self.line.unwrap_or(Rules::CLASSIC.line());
        let rules = Rules::new(size.rows(), size.columns(), line)?;
        self.vanish.map_or(Ok(rules), |vanish| rules.infinite(vanish))
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, " line={line}"))?;
        self.vanish.map_or(Ok(()), |vanish| write!(f, " vanish={vanish}"))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.size(), Settings::of(*self))
    }
}

/// Reads a size and any settings: `3x3`, `15x15 line=5`, `3x3 vanish=oldest`.
impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (size, settings) = Settings::split(text)?;
        Ok(settings.rules(size.parse()?)?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let by_age = self.rules().vanish().map(|_| self.marks()).unwrap_or_default();
        for cell in self.rules().size().cells() {
            if cell.column() == 1 && cell.row() > 1 {
                f.write_char('/')?;
            }
            match self.mark_at(cell) {
                Some(mark) => write!(f, "{mark}")?,
                None => f.write_char('.')?,
            }
            if let Some(older) = by_age.iter().position(|&(_, marked)| marked == cell) {
                write!(f, "{}", older + 1)?;
            }
        }
        Settings::of(self.rules()).fmt(f)
    }
}

/// Reads a board and any settings, such as `XO./.X./...` or `X1O2./.X3./... vanish=oldest`. Rules alone, such as
/// `15x15 line=5`, stand for the empty board.
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_with(text, None, None)
    }
}

impl Position {
    /// Reads a position as [`FromStr`] does, with `line` and `vanish`, where given, in place of the text's settings.
    ///
    /// ```
    /// use tictactoe::Position;
    ///
    /// let position = Position::parse_with("x.../.o../..../....", Some(4), None)?;
    /// assert_eq!(position.to_string(), "X.../.O../..../.... line=4");
    /// # Ok::<(), tictactoe::ParseError>(())
    /// ```
    pub fn parse_with(
        text: &str,
        line: Option<u8>,
        vanish: Option<Vanish>,
    ) -> Result<Self, ParseError> {
        let (head, written) = Settings::split(text)?;
        let settings = Settings { line: line.or(written.line), vanish: vanish.or(written.vanish) };
        let is_size = head.trim_start().starts_with(|c| matches!(c, '1'..='9'));
        let (size, mut marks) =
            if is_size { (head.parse()?, Vec::new()) } else { read_board(head)? };
        let rules = settings.rules(size)?;
        let ages_are_clear = rules.vanish().is_none() || sort_by_age(&mut marks);
        let marks: Vec<_> = marks.iter().map(|written| (written.mark, written.cell)).collect();
        match Self::with_marks(rules, &marks) {
            // Numbering the marks would not mend these.
            Err(error @ (PositionError::Counts { .. } | PositionError::TooManyMarks { .. })) => {
                Err(error.into())
            }
            _ if !ages_are_clear => Err(ParseError::Ages),
            position => Ok(position?),
        }
    }
}

struct WrittenMark {
    mark: Mark,
    cell: Cell,
    number: Option<u32>,
}

fn read_board(text: &str) -> Result<(Size, Vec<WrittenMark>), ParseError> {
    let mut marks = Vec::new();
    let (mut row, mut expected) = (0, 0);
    for cells in text.split(['/', '\n', '\r']).filter(|cells| !cells.trim().is_empty()) {
        row += 1;
        let found = read_row(cells, row, &mut marks)?;
        if row > 1 && found != expected {
            return Err(ParseError::RowLength { row, found, expected });
        }
        expected = found;
    }
    Ok((Size::new(row, expected)?, marks))
}

/// Adds the row's marks to `marks`, and returns its length.
fn read_row(cells: &str, row: u8, marks: &mut Vec<WrittenMark>) -> Result<u8, ParseError> {
    let mut column = 0;
    let mut rest = cells.trim_start();
    while let Some(found) = rest.chars().next() {
        rest = &rest[found.len_utf8()..];
        let mark = match found {
            'X' | 'x' => Some(Mark::X),
            'O' | 'o' => Some(Mark::O),
            '.' | '-' | '_' => None,
            _ => return Err(ParseError::Character { row, found }),
        };
        column += 1;
        let cell = Cell::new(row, column).map_err(|_| RulesError::Size)?;
        if let Some(mark) = mark {
            // No number starts with a zero, so one that is typed for an O is reported instead of swallowed.
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let number;
            (number, rest) = rest.split_at(if rest.starts_with('0') { 0 } else { digits });
            marks.push(WrittenMark { mark, cell, number: number.parse().ok() });
        }
        rest = rest.trim_start();
    }
    Ok(column)
}

/// Puts the oldest mark first, and says whether the text settles that order. Up to two marks need no numbers.
fn sort_by_age(marks: &mut [WrittenMark]) -> bool {
    marks.sort_by_key(|written| (written.number, written.mark));
    let numbered =
        marks.windows(2).all(|pair| pair[0].number.is_some() && pair[0].number < pair[1].number);
    numbered || marks.len() <= 2 && marks.iter().all(|written| written.number.is_none())
}

#[cfg(feature = "serde")]
game_core::serde_as_text!(Cell, Size, Vanish, Rules, Position);
