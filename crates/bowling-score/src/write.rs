use alloc::string::String;
use core::fmt::{self, Write};

use crate::{Ball, Delivery, Form, Game, Mark, ParseError};

/// How [`Game::write`] spells a sheet. The default is what `Display` writes: `X 7/ (8)1 9-`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    /// Frames of marks, or a count for each ball.
    pub form: Form,
    /// What stands between frames, or between counts.
    pub separator: Separator,
    /// How frames show a miss.
    pub miss: MissMark,
    /// How a split is shown.
    pub split: SplitMark,
    /// Whether a strike is `x`.
    pub lower_case: bool,
    /// Whether to leave out what paper sheets do: which pins fell, and that a no-tap strike was a nine. Counts then
    /// show fouls and splits as bare numbers too. The scores stay the same.
    pub brief: bool,
}

impl Style {
    /// Plain pin counts: `10,7,3,9,0`.
    pub const COUNTS: Self = Self {
        form: Form::Counts,
        separator: Separator::Comma,
        miss: MissMark::Zero,
        split: SplitMark::Brackets,
        lower_case: false,
        brief: true,
    };
}

/// What stands between frames, or between counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Separator {
    /// `X 7/ 9-`
    #[default]
    Space,
    /// `X|7/|9-`; as counts, `10|7 3|9 0`.
    Bar,
    /// `X,7/,9-`
    Comma,
    /// `X7/9-`; counts need a break, and get a space.
    Nothing,
}

/// How a miss is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum MissMark {
    /// `-`
    #[default]
    Dash,
    /// `0`
    Zero,
    /// `G` for a rack's first ball, and `-` after it.
    Gutter,
}

/// How a split is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SplitMark {
    /// `(8)`
    #[default]
    Brackets,
    /// `S8`
    Letter,
    /// `⑧`
    Circled,
}

impl Game {
    /// The sheet as text that [`Game::parse`] reads back. Where a `10` could be read two ways, `X` or `1-` is
    /// written instead.
    ///
    /// ```
    /// use bowling_score::{Game, Separator, SplitMark, Style};
    ///
    /// let game: Game = "X (8)/ 9-".parse()?;
    /// let style = Style { separator: Separator::Bar, split: SplitMark::Circled, ..Style::default() };
    /// assert_eq!(game.write(style), "X|⑧/|9-");
    /// assert_eq!(game.write(Style::COUNTS), "10,8,2,9,0");
    /// # Ok::<(), bowling_score::ParseError>(())
    /// ```
    pub fn write(&self, style: Style) -> String {
        let mut text = self.spell(style);
        if text.contains("10")
            && matches!(Self::parse(self.rules(), &text), Err(ParseError::Ambiguous { .. }))
        {
            text = self.spell(Style { form: Form::Frames, miss: MissMark::Dash, ..style });
        }
        text
    }

    fn spell(&self, style: Style) -> String {
        let mut text = String::with_capacity(64);
        for delivery in self.deliveries() {
            if !text.is_empty() {
                text.extend(style.separator_before(delivery));
            }
            style.spell(&mut text, delivery).expect("a string takes any text");
        }
        text
    }
}

impl Style {
    fn separator_before(self, delivery: Delivery) -> Option<char> {
        match (self.form, self.separator, delivery.place.ball) {
            (Form::Frames, Separator::Nothing, _) | (Form::Frames, _, 2..) => None,
            (_, Separator::Bar, 1) => Some('|'),
            (_, Separator::Comma, _) => Some(','),
            _ => Some(' '),
        }
    }

    fn spell(self, out: &mut impl Write, delivery: Delivery) -> fmt::Result {
        let Delivery { ball, rack, count, mark, .. } = delivery;
        let as_counts = self.form == Form::Counts;
        match (mark, self.miss, self.split) {
            _ if as_counts && self.brief => Mark::Count(count).write_to(out),
            _ if ball.pins().is_some() && !self.brief => write!(out, "{ball}"),
            (Mark::Split(_), _, SplitMark::Letter) => write!(out, "S{count}"),
            (Mark::Split(_), _, SplitMark::Circled) => {
                out.write_char(('①'..='⑨').nth(usize::from(count) - 1).ok_or(fmt::Error)?)
            }
            _ if as_counts => write!(out, "{ball}"),
            (Mark::Strike, ..) if ball != Ball::Count(rack.standing) && !self.brief => {
                write!(out, "{ball}")
            }
            (Mark::Strike | Mark::Ten, ..) if self.lower_case => out.write_char('x'),
            (Mark::Miss, MissMark::Zero, _) => out.write_char('0'),
            (Mark::Miss, MissMark::Gutter, _) if rack.is_fresh() => out.write_char('G'),
            _ => mark.write_to(out),
        }
    }
}

/// The sheet in the default [`Style`], which loses nothing.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spell(Style::default()))
    }
}
