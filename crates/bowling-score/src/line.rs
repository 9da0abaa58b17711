//! A line of a text file, or a row of a spreadsheet.

use crate::lexer::{Lexer, Token};
use crate::{Form, Game, ParseError, Place, Rules};

const CELL_BREAKS: [char; 3] = [',', ';', '\t'];

/// These start with `#`, but taking one for a comment would drop balls in silence.
const SPREADSHEET_ERRORS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// A line in a file of games: `Name: sheet # comment`, of which the name and the comment are optional.
///
/// It may be a spreadsheet's row. The first cell of a finished game can then be the name, and an empty cell where a
/// ball belongs is refused.
///
/// ```
/// use bowling_score::{Line, Rules};
///
/// let read = |text| Line::parse(Rules::Traditional, None, text);
/// assert_eq!(read("Lane 3: X 7/ # so far")?, Some(Line { name: Some("Lane 3"), game: "X 7/".parse()? }));
/// assert_eq!(read("# league night")?, None);
/// assert!(read("10,,7,3").is_ok() && read("10,7,,3").is_err());
/// # Ok::<(), bowling_score::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// Whose game it is.
    pub name: Option<&'a str>,
    /// The game, finished or not.
    pub game: Game,
}

impl<'a> Line<'a> {
    /// Reads a line, with its sheet as [`Game::parse_as`] does; `None` if it holds nothing but separators and a
    /// comment.
    pub fn parse(
        rules: Rules,
        form: Option<Form>,
        text: &'a str,
    ) -> Result<Option<Self>, ParseError> {
        let text = without_comment(text);
        if is_blank(text) {
            return Ok(None);
        }
        let read = |name: &'a str, sheet: &str| {
            let game = Game::parse_as(rules, form, sheet)?;
            if let Some(place) = empty_cell(sheet, &game) {
                return Err(ParseError::MissingBall { place });
            }
            let name = name.trim_matches(|c: char| c == '"' || c.is_whitespace());
            Ok(Self { name: Some(name).filter(|name| !name.is_empty()), game })
        };
        let line = match text.split_once(':') {
            Some((name, sheet)) => read(name, sheet.trim_start_matches([',', ';', '\t', '"', ' '])),
            None => read("", text).or_else(|error| {
                let (name, sheet) = split_name_cell(text).ok_or(error)?;
                Some(read(name, sheet)?).filter(|row| row.game.is_over()).ok_or(error)
            }),
        };
        line.map(Some)
    }
}

fn without_comment(text: &str) -> &str {
    let is_error = |rest: &str| SPREADSHEET_ERRORS.iter().any(|error| rest.starts_with(error));
    text.find('#').filter(|&at| !is_error(&text[at..])).map_or(text, |at| &text[..at])
}

fn is_blank(text: &str) -> bool {
    Lexer::new(text, false).all(|token| matches!(token, Token::Gap | Token::Bar))
}

/// A row's first cell and the rest, if that cell is empty or a name. One stray letter is more likely a slip in a frame.
fn split_name_cell(row: &str) -> Option<(&str, &str)> {
    let quoted = row.strip_prefix('"').and_then(|rest| rest.find('"')).map_or(0, |at| at + 1);
    let end = quoted + row[quoted..].find(CELL_BREAKS)?;
    let (cell, rest) = (&row[..end], &row[end + 1..]);
    let letters = || cell.chars().filter(|c| c.is_alphabetic());
    let is_word = letters().nth(1).is_some() || letters().any(|c| !c.is_ascii());
    let is_marks = Lexer::new(cell, false).all(|token| !matches!(token, Token::Unknown(_)));
    (is_blank(cell) || (is_word && !is_marks)).then_some((cell, rest))
}

/// In a row with a ball in each cell, the first box that was left empty, so that later balls moved up into it.
fn empty_cell(sheet: &str, game: &Game) -> Option<Place> {
    let cell_break = CELL_BREAKS.into_iter().find(|&c| sheet.contains(c))?;
    let blanks = || sheet.split(cell_break).map(is_blank);
    if !blanks().any(|blank| blank) || blanks().filter(|blank| !blank).count() != game.balls().len()
    {
        return None;
    }
    let (rules, mut cells, mut has_unused_box) = (game.rules(), blanks(), false);
    let skipped = game.deliveries().find(|delivery| {
        let is_skipped = cells.by_ref().take_while(|&blank| blank).count() > 0 && !has_unused_box;
        has_unused_box = delivery.rack.is_cleared_by(rules, delivery.count)
            && delivery.rack.balls() + 1 < rules.balls_per_frame();
        is_skipped
    });
    skipped.map(|delivery| delivery.place)
}
