//! Colour and alignment. Widths are terminal columns: Korean counts double and colour codes count nothing.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use game_core::Seat;
use unicode_width::UnicodeWidthStr;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const ERROR: Style = AnsiColor::Red.on_default();

/// A seat's own colour. Red is kept for errors.
pub fn seat_style(seat: Seat) -> Style {
    use AnsiColor::{Blue, BrightBlue, BrightGreen, Cyan, Green, Magenta, Yellow};
    const COLOURS: [AnsiColor; 7] = [Cyan, Yellow, Green, Magenta, Blue, BrightGreen, BrightBlue];
    COLOURS[seat.index() % COLOURS.len()].on_default().bold()
}

/// `text` in `style`. The console drops the colour where it is not wanted.
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// A user's text with its control characters spelled out, so that it cannot drive the terminal.
pub fn plain(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if game_core::is_unprintable(character) {
            shown.extend(character.escape_default())
        } else {
            shown.push(character)
        }
    }
    shown
}

pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// `text` filled with spaces to `columns`.
pub fn pad(text: &str, columns: usize, align: Align) -> String {
    let spare = columns.saturating_sub(width(text));
    let before = match align {
        Align::Left => 0,
        Align::Centre => spare / 2,
        Align::Right => spare,
    };
    format!("{:before$}{text}{:after$}", "", "", after = spare - before)
}

/// Uncoloured `text` within `columns`. The cut is in the middle, since long names often differ only at one end.
pub fn clip(text: &str, columns: usize) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    let mut shown = text.to_owned();
    while width(&shown) > columns.max(1) {
        let middle = characters.len() / 2;
        characters.remove(middle);
        let (start, end) = characters.split_at(middle);
        shown = start.iter().chain(&['…']).chain(end).collect();
    }
    shown
}

/// The width that every screen fits.
pub const COLUMNS: usize = 80;

/// `items` with `separator` between them, broken between items into lines that fit the screen. The first line starts
/// with `label`, and the others line up under its end.
pub fn flow(label: &str, items: impl IntoIterator<Item: AsRef<str>>, separator: &str) -> String {
    let (indent, line_end) = (width(label), separator.trim_end());
    let (mut text, mut column) = (label.to_owned(), indent);
    for (index, item) in items.into_iter().enumerate() {
        let item = item.as_ref();
        if index > 0 && column + width(separator) + width(item) + width(line_end) > COLUMNS {
            text += &format!("{line_end}\n{:indent$}", "");
            column = indent;
        } else if index > 0 {
            text += separator;
            column += width(separator);
        }
        text += item;
        column += width(item);
    }
    text
}

/// `text` after `label`, broken at spaces to fit the screen.
pub fn wrap(label: &str, text: &str) -> String {
    flow(label, text.split(' '), " ")
}

/// `rows` as lines of aligned columns. Columns past the end of `aligns` take its last entry.
pub fn table(rows: &[Vec<String>], aligns: &[Align]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| width(cell)).max()
    };
    let widths: Vec<usize> = (0..columns).filter_map(widest).collect();
    let align = |column| *aligns.get(column).or(aligns.last()).unwrap_or(&Align::Left);
    let line = |row: &Vec<String>| {
        let cells =
            row.iter().enumerate().map(|(column, cell)| pad(cell, widths[column], align(column)));
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_with_korean_and_colour() {
        let rows = [vec![paint(BOLD, "가나"), "7".into()], vec!["abc".into(), "120".into()]];
        let text = table(&rows, &[Align::Left, Align::Right]);
        assert_eq!(anstream::adapter::strip_str(&text).to_string(), "가나    7\nabc   120");
    }

    #[test]
    fn long_text_breaks_under_its_label() {
        let half = "가".repeat(19);
        assert_eq!(wrap("-> ", &[&*half; 3].join(" ")), format!("-> {half} {half}\n   {half}"));
        assert_eq!(flow("-> ", [&half; 2], ", "), format!("-> {half},\n   {half}"));
    }

    #[test]
    fn a_long_name_keeps_both_ends() {
        assert_eq!(
            [clip("abcdefg", 7), clip("abcdefg", 5), clip("가나다라", 6)],
            ["abcdefg", "ab…fg", "가…라"]
        );
    }

    #[test]
    fn escapes_are_spelled_out() {
        assert_eq!(plain("a\x1b[2J\u{202e}가"), "a\\u{1b}[2J\\u{202e}가");
    }
}
