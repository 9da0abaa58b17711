//! The library's rules, errors and analyses in Korean and English.

use tictactoe::{
    ActionError, Analysis, Cell, CellError, Level, Outcome, ParseError, PerftError, PositionError,
    Rules, RulesError, Size, Vanish,
};

use super::board;
use crate::lang::{Lang, Words, tr};

/// The library words its errors in English already.
fn translated(error: &impl ToString, lang: Lang, korean: String) -> String {
    match lang {
        Lang::Ko => korean,
        Lang::En => error.to_string(),
    }
}

fn off_board(cell: Cell, size: Size) -> String {
    format!("{cell} 칸은 판 밖입니다. 판은 {}행 {}열입니다", size.rows(), size.columns())
}

impl Words for CellError {
    fn words(&self, lang: Lang) -> String {
        let korean = match self {
            Self::Form => "행과 열을 띄어 입력하세요 (예: 2 3)".to_owned(),
            Self::Range => format!("행과 열은 1부터 세고, 커야 {}입니다", Size::MAX_SIDE),
        };
        translated(self, lang, korean)
    }
}

impl Words for ActionError {
    fn words(&self, lang: Lang) -> String {
        let korean = match *self {
            Self::GameOver => "게임이 끝났습니다".to_owned(),
            Self::OffBoard { cell, size } => off_board(cell, size),
            Self::Taken { cell, by } => format!("{cell} 칸에는 이미 {by}가 있습니다"),
        };
        translated(self, lang, korean)
    }
}

impl Words for RulesError {
    fn words(&self, lang: Lang) -> String {
        let korean = match self {
            Self::Size => format!("판의 행과 열은 1개부터 {}개까지입니다", Size::MAX_SIDE),
            Self::Line { line, longest } => {
                format!("줄 길이가 {line}인데, 이 판에서는 1부터 {longest}까지만 됩니다")
            }
            Self::InfiniteLine { line, longest } => {
                format!("줄 길이가 {line}인데, 이 판의 무한 모드에서는 {longest}까지만 됩니다")
            }
        };
        translated(self, lang, korean)
    }
}

impl Words for PositionError {
    fn words(&self, lang: Lang) -> String {
        let korean = match *self {
            Self::OffBoard { cell, size } => off_board(cell, size),
            Self::MarkedTwice(cell) => format!("{cell} 칸에 표시가 둘 있습니다"),
            Self::Counts { x, o } => {
                format!(
                    "X가 {x}개, O가 {o}개입니다. X가 먼저 두므로 X는 O와 같거나 하나 많아야 합니다"
                )
            }
            Self::PlayedOn(mark) => format!("{mark}가 줄을 만든 뒤에도 계속 둔 판입니다"),
            Self::TooManyMarks { mark, count, kept } => {
                format!("{mark}가 {count}개인데, 무한 모드에서는 {kept}개만 남습니다")
            }
            Self::Order => "이 순서로는 표시를 놓을 수 없습니다".to_owned(),
        };
        translated(self, lang, korean)
    }
}

impl Words for ParseError {
    fn words(&self, lang: Lang) -> String {
        let korean = match self {
            Self::Rules(error) => return error.words(lang),
            Self::Position(error) => return error.words(lang),
            Self::Size => "크기는 3x3처럼 행x열로 적으세요".to_owned(),
            Self::Vanish => "사라지는 표시는 oldest, oldest-first, latest 중 하나입니다".to_owned(),
            Self::Setting(word) => {
                format!("{word:?}: 설정은 line=수, vanish=규칙을 한 번씩만 쓸 수 있습니다")
            }
            Self::Character { row, found } => {
                format!("{row}행의 {found:?}: 칸은 X, O, 점(.)으로 적으세요")
            }
            Self::RowLength { row, found, expected } => {
                format!("{row}행은 {found}칸인데 첫 행은 {expected}칸입니다")
            }
            Self::Ages => {
                "무한 모드에서는 X1O2./.X3./...처럼 표시마다 둔 순서를 적으세요".to_owned()
            }
        };
        translated(self, lang, korean)
    }
}

impl Words for PerftError {
    fn words(&self, lang: Lang) -> String {
        let Self { depth, deepest } = self;
        let korean =
            format!("깊이 {depth}에는 국면이 너무 많습니다. 여기서는 깊이 {deepest}까지 셉니다");
        translated(self, lang, korean)
    }
}

impl Words for Level {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Easy => tr!(lang, ko: "쉬움", en: "easy"),
            Self::Normal => tr!(lang, ko: "보통", en: "normal"),
            Self::Hard => tr!(lang, ko: "어려움", en: "hard"),
        }
    }
}

impl Words for Rules {
    fn words(&self, lang: Lang) -> String {
        let (size, line) = (self.size(), self.line());
        let game = tr!(lang, ko: "{size} 판에서 {line}개를 이으면 이깁니다.", en: "{size} board; {line} in a row wins.");
        let Some(vanish) = self.vanish() else { return game };
        let rule = match vanish {
            Vanish::Oldest => {
                tr!(lang, ko: "가장 오래된 표시가 사라집니다", en: "the oldest vanishes")
            }
            Vanish::OldestFirst => tr!(lang,
                ko: "가장 오래된 표시가 먼저 사라지며, 그 칸에 다시 둘 수 있습니다",
                en: "the oldest vanishes first, and may be played again"),
            Vanish::Latest => {
                tr!(lang, ko: "가장 최근 표시가 사라집니다", en: "the latest vanishes")
            }
        };
        tr!(lang, ko: "{game}\n각자 {line}개만 남고, {rule}.", en: "{game}\nEach side keeps {line} marks: {rule}.")
    }
}

/// The verdict, without the moves.
impl Words for Analysis {
    fn words(&self, lang: Lang) -> String {
        match (self.outcome, self.plies) {
            (Some(Outcome::Win(mark)), Some(..=2)) => tr!(lang,
                ko: "{}가 다음 수에 이깁니다.",
                en: "{} wins with its next move.",
                board::mark(mark)),
            (Some(Outcome::Win(mark)), Some(plies)) => tr!(lang,
                ko: "최선으로 두면 {}가 {}수 만에 이깁니다 (양쪽 합쳐 {plies}수).",
                en: "With best play {} wins in {} moves ({plies} counting both sides).",
                board::mark(mark), plies.div_ceil(2)),
            (Some(Outcome::Win(mark)), None) => tr!(lang,
                ko: "최선으로 두면 {}가 이깁니다. 몇 수인지는 증명하지 못했습니다.",
                en: "With best play {} wins; how soon is not proven.",
                board::mark(mark)),
            (Some(Outcome::Draw), _) => {
                tr!(lang, ko: "최선으로 두면 비깁니다.", en: "With best play it is a draw.")
            }
            (None, _) => {
                tr!(lang, ko: "결과를 증명하지 못했습니다.", en: "The result is not proven.")
            }
        }
    }
}

/// The first few of `cells`, so that the list fits one line.
pub fn list(cells: impl ExactSizeIterator<Item = Cell>, lang: Lang) -> String {
    const SHOWN: usize = 9;
    let more = cells.len().saturating_sub(SHOWN);
    let shown = cells.take(SHOWN).map(|cell| cell.to_string()).collect::<Vec<_>>().join(", ");
    if more == 0 {
        shown
    } else {
        tr!(lang, ko: "{shown} 외 {more}곳", en: "{shown} and {more} more")
    }
}
