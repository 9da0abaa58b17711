//! Where cards and decks come from: the built-in ones, and the user's files.

use std::fs;
use std::path::{Path, PathBuf};

use coinflip_tcg::{Deck, DeckList, ListError, Pool, Starter};

use crate::console::Console;
use crate::input::{Input, Limit};
use crate::lang::{Lang, Words, tr};
use crate::layout::plain;
use crate::stop::{Result, Stop};

/// The field of all the starter decks.
pub const STARTERS: &str = "starters";
const MAX_DECKS: usize = 100;

pub struct Shelf {
    pub pool: Pool,
}

/// A list with the name of its file or starter deck.
pub struct Listed {
    pub name: String,
    pub list: DeckList,
    place: String,
}

#[derive(Clone)]
pub struct Named {
    pub name: String,
    pub deck: Deck,
}

impl Shelf {
    /// The built-in cards, and those in `card_files`.
    pub fn open(console: &mut Console, card_files: &[PathBuf]) -> Result<Self> {
        let mut pool = Pool::builtin();
        for path in card_files {
            let file = Input::read(console, Some(path), Limit::Document)?;
            pool.load(&file.text).map_err(|error| {
                mistakes(&file.name, error.mistakes.iter().map(|m| (m.line, m.cause.to_string())))
            })?;
        }
        Ok(Self { pool })
    }

    /// The list in a file or on standard input, or else the starter deck or share code that `source` is.
    pub fn list(&self, console: &mut Console, source: &Path) -> Result<Listed> {
        let (lang, text) = (console.lang(), source.to_string_lossy());
        if source != Path::new("-") && !source.is_file() {
            if let Some(starter) = Starter::named(&text) {
                return self.starter(starter, lang);
            }
            if DeckList::is_share_code(&text) {
                let name = tr!(lang, ko: "공유 코드", en: "share code");
                return Listed::new(name.clone(), name, DeckList::parse(&text, &self.pool), lang);
            }
            if source.try_exists().is_ok_and(|exists| !exists) {
                let starters = Starter::ALL.map(Starter::name).join(", ");
                return Err(Stop::at(
                    text,
                    tr!(lang,
                        ko: "그런 파일도 스타터 덱도 없습니다. 스타터 덱:\n{starters}",
                        en: "no such file or starter deck; the starter decks are\n{starters}"),
                ));
            }
        }
        let file = Input::read(console, Some(source), Limit::Document)?;
        let stem = Path::new(&file.name).file_stem().unwrap_or_default();
        let name = plain(&stem.to_string_lossy());
        Listed::new(name, file.name.clone(), DeckList::parse(&file.text, &self.pool), lang)
    }

    pub fn starters(&self, console: &mut Console) -> Result<Vec<Named>> {
        let lang = console.lang();
        Starter::ALL
            .into_iter()
            .map(|starter| self.starter(starter, lang)?.into_deck(console))
            .collect()
    }

    fn starter(&self, starter: Starter, lang: Lang) -> Result<Listed> {
        let name = starter.name();
        Listed::new(name.into(), name.into(), starter.list(&self.pool), lang)
    }

    pub fn deck(&self, console: &mut Console, source: &Path) -> Result<Named> {
        self.list(console, source)?.into_deck(console)
    }

    /// One deck, every starter deck, or the `.txt` files of a folder. Of a folder, each bad list is reported and left
    /// out, and their number is returned too.
    pub fn field(&self, console: &mut Console, source: &Path) -> Result<(Vec<Named>, usize)> {
        let lang = console.lang();
        if !source.is_dir() {
            let decks = if source == Path::new(STARTERS) && !source.exists() {
                self.starters(console)?
            } else {
                vec![self.deck(console, source)?]
            };
            return Ok((decks, 0));
        }
        let fail = |cause| Stop::at(source.display(), cause);
        let paths = deck_files(source).map_err(|error| fail(error.to_string()))?;
        if paths.len() > MAX_DECKS {
            return Err(fail(tr!(lang,
                ko: "덱 파일이 {}개입니다. 한 폴더에 {MAX_DECKS}개까지 됩니다",
                en: "{} deck files, but a folder may hold {MAX_DECKS} at most", paths.len())));
        }
        let mut decks = Vec::new();
        for path in &paths {
            match self.deck(console, path) {
                Ok(deck) => decks.push(deck),
                Err(Stop::Failed(message)) => console.complain(message)?,
                Err(stop) => return Err(stop),
            }
        }
        match decks.len() {
            0 => Err(fail(tr!(lang,
                ko: "이 폴더에는 쓸 수 있는 덱 파일(.txt)이 없습니다",
                en: "this folder holds no usable deck file (.txt)"))),
            good => Ok((decks, paths.len() - good)),
        }
    }
}

/// Fails a run that had to leave out `skipped` decks, once its results are out.
pub fn fail_if_skipped(skipped: usize, lang: Lang) -> Result {
    match skipped {
        0 => Ok(()),
        _ => Err(Stop::Failed(
            tr!(lang, ko: "오류가 있어 뺀 덱: {skipped}개", en: "bad decks left out: {skipped}"),
        )),
    }
}

impl Listed {
    fn new(
        name: String,
        place: String,
        list: std::result::Result<DeckList, ListError>,
        lang: Lang,
    ) -> Result<Self> {
        let list = list.map_err(|error| list_failure(&place, &error, lang))?;
        Ok(Self { name, list, place })
    }

    /// Validates the list, and says which Energy was inferred for it.
    pub fn into_deck(self, console: &mut Console) -> Result<Named> {
        let lang = console.lang();
        let deck = self.list.deck().map_err(|error| list_failure(&self.place, &error, lang))?;
        self.note_energy(console)?;
        Ok(Named { name: self.name, deck })
    }

    pub fn note_energy(&self, console: &mut Console) -> Result {
        if self.list.declares_energy() {
            return Ok(());
        }
        let (place, energy) = (plain(&self.place), self.list.energy().words(console.lang()));
        console.aside(tr!(console.lang(),
            ko: "{place}: 에너지 줄이 없어 기술 비용으로 정했습니다: {energy}",
            en: "{place}: no Energy line; inferred from the attack costs: {energy}"))
    }
}

fn deck_files(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<PathBuf> = entries.collect::<std::io::Result<_>>()?;
    paths.retain(|path| {
        let is_hidden =
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case("txt")) && !is_hidden
    });
    paths.sort();
    Ok(paths)
}

fn list_failure(place: &str, error: &ListError, lang: Lang) -> Stop {
    mistakes(place, error.mistakes.iter().map(|mistake| (mistake.line, mistake.cause.words(lang))))
}

fn mistakes(place: &str, causes: impl Iterator<Item = (usize, String)>) -> Stop {
    let lines: Vec<_> = causes.map(|(line, cause)| format!("{place}:{line}: {cause}")).collect();
    Stop::Failed(lines.join("\n"))
}
