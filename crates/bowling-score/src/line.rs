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
                let cells = text.split_once(CELL_BREAKS).filter(|(first, _)| is_name(first));
                let row = cells.and_then(|(name, sheet)| read(name, sheet).ok());
                row.filter(|row| row.game.is_over()).ok_or(error)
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

/// One stray letter is more likely a slip in a frame, unless it is one that no slip would give.
fn is_name(cell: &str) -> bool {
    let letters = || cell.chars().filter(|c| c.is_alphabetic());
    letters().nth(1).is_some() || letters().any(|c| !c.is_ascii())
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
        let empty = cells.by_ref().take_while(|&blank| blank).count();
        let is_spacing = has_unused_box || (delivery.place.ball == 1 && game.is_over());
        has_unused_box = delivery.rack.is_cleared_by(rules, delivery.count)
            && delivery.rack.balls() + 1 < rules.balls_per_frame();
        empty > 0 && !is_spacing
    });
    skipped.map(|delivery| delivery.place)
}
