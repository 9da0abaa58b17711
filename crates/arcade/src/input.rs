//! Files that users hand to a command.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::console::Console;
use crate::lang::tr;
use crate::stop::{Result, Stop};

/// The most that is read from a file.
#[derive(Clone, Copy, Debug)]
pub enum Limit {
    /// For a file of one thing, such as a deck, a position or a saved game: 16 MiB.
    Document,
    /// For a file with one thing on each line: 256 MiB.
    Lines,
}

impl Limit {
    const fn mebibytes(self) -> u64 {
        match self {
            Self::Document => 16,
            Self::Lines => 256,
        }
    }
}

/// A file's text, whatever its byte-order mark, with `\n` ending each line.
#[derive(Debug)]
pub struct Input {
    pub name: String,
    pub text: String,
}

impl Input {
    /// Reads `path`; standard input if it is missing or `-`.
    pub fn read(console: &mut Console, path: Option<&Path>, limit: Limit) -> Result<Self> {
        let lang = console.lang();
        let path = path.filter(|path| *path != Path::new("-"));
        let name = path.map_or_else(
            || tr!(lang, ko: "표준 입력", en: "standard input"),
            |path| path.display().to_string(),
        );
        let most = limit.mebibytes();
        let bytes = read_bytes(path, limit).map_err(|error| Stop::at(&name, error))?;
        if bytes.len() as u64 > most << 20 {
            return Err(Stop::at(
                name,
                tr!(lang, ko: "한도 {most} MiB를 넘습니다", en: "larger than the limit of {most} MiB"),
            ));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        let text = if text.contains('\r') {
            text.replace("\r\n", "\n").replace('\r', "\n")
        } else {
            text.into_owned()
        };
        let input = Self { name, text };
        if malformed || input.text.contains('\0') {
            let line = input
                .text
                .lines()
                .position(|line| line.contains([char::REPLACEMENT_CHARACTER, '\0']));
            let advice = tr!(lang,
                ko: "UTF-8 텍스트가 아닙니다. 파일을 UTF-8로 저장하세요",
                en: "this is not UTF-8 text; save the file as UTF-8");
            console.complain(format_args!("{}: {advice}", input.place(line.unwrap_or(0) + 1)))?;
        }
        Ok(input)
    }

    /// `file:line`, to start a message with.
    pub fn place(&self, line: usize) -> String {
        format!("{}:{line}", self.name)
    }

    /// A failure of the whole file.
    pub fn failure(&self, cause: impl Display) -> Stop {
        Stop::at(&self.name, cause)
    }

    /// Hands each line that is not blank to `handle`, with its number. A line that `handle` rejects, by returning
    /// `Ok(Err(cause))`, is reported and the rest still run; the whole then fails.
    pub fn each_line(
        &self,
        console: &mut Console,
        mut handle: impl FnMut(&mut Console, usize, &str) -> Result<std::result::Result<(), String>>,
    ) -> Result {
        const MAX_REPORTS: usize = 1_000;
        let mut rejected = 0;
        for (number, line) in
            (1..).zip(self.text.lines()).filter(|(_, line)| !line.trim().is_empty())
        {
            if let Err(cause) = handle(console, number, line)? {
                rejected += 1;
                console.complain(format_args!("{}: {cause}", self.place(number)))?;
            }
            if rejected == MAX_REPORTS {
                return Err(self.failure(tr!(console.lang(),
                    ko: "잘못된 줄이 {MAX_REPORTS}개에 이르러 {number}번째 줄에서 멈췄습니다",
                    en: "stopped at line {number}, after {MAX_REPORTS} bad lines")));
            }
        }
        match rejected {
            0 => Ok(()),
            _ => Err(self.failure(
                tr!(console.lang(), ko: "잘못된 줄: {rejected}개", en: "bad lines: {rejected}"),
            )),
        }
    }
}

/// Reads at most one byte past the limit.
pub fn read_bytes(path: Option<&Path>, limit: Limit) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    let mut bytes = Vec::new();
    source.take((limit.mebibytes() << 20) + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
