//! Questions, and the words that work at every one of them.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use serde::Serialize;

use super::Console;
use super::keyboard::LINE_LIMIT;
use crate::lang::{Lang, Text, tr};
use crate::layout::{self, Align, plain};
use crate::save;
use crate::stop::{Result, Stop};

/// A question whose answer is a `T`, asked while the game's state is `S`.
pub struct Prompt<'a, T, S = ()> {
    question: String,
    state: Option<&'a S>,
    on_empty: Option<T>,
    on_undo: Option<T>,
    on_hint: Option<T>,
}

impl<T> Prompt<'_, T> {
    /// Asks `question`, which gets `> ` after it.
    pub fn new(question: impl Display) -> Self {
        Self {
            question: format!("{question}> "),
            state: None,
            on_empty: None,
            on_undo: None,
            on_hint: None,
        }
    }
}

impl<T, S> Prompt<'_, T, S> {
    /// What `save` writes. Without it, the saved game starts again from the beginning.
    pub fn saving<U>(self, state: &U) -> Prompt<'_, T, U> {
        let Self { question, on_empty, on_undo, on_hint, .. } = self;
        Prompt { question, state: Some(state), on_empty, on_undo, on_hint }
    }

    /// The answer for an empty line. Without one, the question is asked again.
    pub fn on_empty(self, answer: T) -> Self {
        Self { on_empty: Some(answer), ..self }
    }

    /// The answer for `undo`. Leave it out where taking back would reveal something hidden.
    pub fn on_undo(self, answer: impl Into<Option<T>>) -> Self {
        Self { on_undo: answer.into(), ..self }
    }

    /// The answer for `hint`.
    pub fn on_hint(self, answer: impl Into<Option<T>>) -> Self {
        Self { on_hint: answer.into(), ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keyword {
    Help,
    Hint,
    Undo,
    Save,
    Quit,
}

impl Keyword {
    const ALL: [Self; 5] = [Self::Help, Self::Hint, Self::Undo, Self::Save, Self::Quit];

    /// Both words work in either language.
    const fn word(self) -> Text {
        match self {
            Self::Help => Text { ko: "도움말", en: "help" },
            Self::Hint => Text { ko: "힌트", en: "hint" },
            Self::Undo => Text { ko: "무르기", en: "undo" },
            Self::Save => Text { ko: "저장", en: "save" },
            Self::Quit => Text { ko: "종료", en: "quit" },
        }
    }

    fn usage(self, lang: Lang) -> Vec<String> {
        let Text { ko, en } = self.word();
        let words = match self {
            Self::Save => tr!(lang, ko: "{en} 파일, {ko} 파일", en: "{en} FILE"),
            _ => tr!(lang, ko: "{en}, {ko}", en: "{en}"),
        };
        let meaning = match self {
            Self::Help => Text { ko: "이 도움말을 봅니다", en: "show this help" },
            Self::Hint => Text { ko: "좋은 수를 알려 줍니다", en: "suggest what to do" },
            Self::Undo => Text { ko: "한 수 무릅니다", en: "take back the last move" },
            Self::Save => Text {
                ko: "저장합니다 (이어 하기: --resume 파일)",
                en: "save; go on with --resume FILE",
            },
            Self::Quit => Text { ko: "그만둡니다", en: "leave the game" },
        };
        vec![format!("  {words}"), meaning.get(lang).to_owned()]
    }

    /// The keyword that `line` is, with the file name after a `save`.
    fn find(line: &str) -> Option<(Self, &str)> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let first = narrow(first).to_lowercase();
        let keyword = Self::ALL
            .into_iter()
            .find(|keyword| [keyword.word().ko, keyword.word().en].contains(&&*first))?;
        (keyword == Self::Save || rest.is_empty()).then(|| (keyword, rest.trim()))
    }
}

impl Console {
    /// Asks until `parse` takes the answer; its error is shown in red. `parse` gets a trimmed line that is not empty,
    /// with full-width characters made ordinary.
    pub fn ask<T, S: Serialize>(
        &mut self,
        mut prompt: Prompt<'_, T, S>,
        mut parse: impl FnMut(&str) -> std::result::Result<T, String>,
    ) -> Result<T> {
        let lang = self.lang;
        loop {
            let line = self.read_answer(&prompt.question)?;
            let answer = match Keyword::find(&line) {
                Some((Keyword::Quit, _)) => return Err(Stop::Quit),
                Some((Keyword::Help, _)) => {
                    self.help(&prompt)?;
                    continue;
                }
                Some((Keyword::Save, file)) => {
                    self.save(file, prompt.state)?;
                    continue;
                }
                Some((Keyword::Undo, _)) => (prompt.on_undo.take())
                    .ok_or_else(|| tr!(lang, ko: "지금은 무를 수 없습니다", en: "nothing can be undone here")),
                Some((Keyword::Hint, _)) => (prompt.on_hint.take())
                    .ok_or_else(|| tr!(lang, ko: "지금은 힌트가 없습니다", en: "there is no hint here")),
                None if line.is_empty() => (prompt.on_empty.take())
                    .ok_or_else(|| tr!(lang, ko: "답을 입력하세요 (도움말: help)", en: "type an answer, or help")),
                None => parse(&narrow(&line)),
            };
            match answer {
                Ok(answer) => return Ok(answer),
                Err(cause) => self.refuse(cause)?,
            }
        }
    }

    fn read_answer(&mut self, question: &str) -> Result<String> {
        self.flush()?;
        if self.is_terminal() {
            // The editor writes the prompt itself, so the colour must be filtered here.
            let mut shown =
                anstream::AutoStream::new(Vec::new(), anstream::AutoStream::choice(&io::stdout()));
            shown.write_all(question.as_bytes())?;
            return Ok(self
                .keyboard
                .edit_line(&String::from_utf8_lossy(&shown.into_inner()))?
                .trim()
                .to_owned());
        }
        if self.json {
            write!(anstream::stderr(), "{question}")?;
        } else {
            write!(self.out, "{question}")?;
            self.flush()?;
        }
        let line = self.keyboard.read_line();
        let typed = line.as_ref().ok().and_then(Option::as_deref).unwrap_or("").trim().to_owned();
        // Nothing echoes a pipe, and a transcript should read like the screen.
        if !io::stdin().is_terminal() {
            self.say(plain(&typed))?;
        }
        line?.map(|_| typed).ok_or_else(|| {
            Stop::Failed(tr!(self.lang,
                ko: "입력한 줄이 한도 {LINE_LIMIT}바이트를 넘습니다",
                en: "a line of input is longer than the limit of {LINE_LIMIT} bytes"))
        })
    }

    fn help<T, S>(&mut self, prompt: &Prompt<'_, T, S>) -> Result {
        if let Some(demo) = self.demo {
            self.say(demo.help.get(self.lang))?;
        }
        let offered = |keyword: &Keyword| match keyword {
            Keyword::Hint => prompt.on_hint.is_some(),
            Keyword::Undo => prompt.on_undo.is_some(),
            _ => true,
        };
        let rows: Vec<_> = Keyword::ALL
            .into_iter()
            .filter(offered)
            .map(|keyword| keyword.usage(self.lang))
            .collect();
        self.say(layout::table(&rows, &[Align::Left]))
    }

    fn save(&mut self, file: &str, state: Option<&impl Serialize>) -> Result {
        let (lang, file) = (self.lang, file.trim_matches('"'));
        let Some(demo) = self.demo else {
            return self.refuse(tr!(lang, ko: "먼저 게임을 고르세요", en: "choose a game first"));
        };
        if file.is_empty() {
            return self.refuse(tr!(lang, ko: "파일 이름도 적으세요: save game.json", en: "name the file: save game.json"));
        }
        match save::write(Path::new(file), demo.name, self.seed()?, state, lang) {
            Ok(()) => self.say(tr!(lang, ko: "저장했습니다: {}", en: "Saved to {}", plain(file))),
            Err(error) => self.refuse(tr!(lang, ko: "{file}에 저장하지 못했습니다: {error}", en: "cannot save to {file}: {error}")),
        }
    }
}

/// Reads a whole number within `range`, for [`Console::ask`].
pub fn number<N>(text: &str, range: RangeInclusive<N>, lang: Lang) -> std::result::Result<N, String>
where
    N: FromStr + PartialOrd + Display,
{
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        tr!(lang, ko: "{}부터 {}까지의 수를 입력하세요", en: "type a number from {} to {}", range.start(), range.end())
    })
}

/// Turns the full-width forms that Korean input methods produce into ASCII. Unicode's own folding would also turn a
/// circled digit, which marks a split in bowling, into a plain one.
fn narrow(text: &str) -> String {
    const WIDE_OFFSET: u32 = '！' as u32 - '!' as u32;
    let fold = |character| match character {
        '！'..='～' => char::from_u32(character as u32 - WIDE_OFFSET).unwrap_or(character),
        '\u{3000}' => ' ',
        _ => character,
    };
    text.chars().map(fold).collect()
}
