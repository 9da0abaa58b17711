//! Saved games: JSON that wraps a demo's own state, which holds its games as records.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use game_core::Seed;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::input::{Input, Limit, read_bytes};
use crate::lang::{Lang, tr};
use crate::stop::Result;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    /// The format's version, under a name that also tells our files from others.
    nori_save: u32,
    game: String,
    seed: Seed,
    /// Missing for a game that was saved before it began.
    state: Option<T>,
}

/// A saved game that has been opened but not yet handed to its demo.
#[derive(Debug)]
pub struct SavedGame {
    pub game: String,
    pub seed: Seed,
    pub file: Input,
}

impl SavedGame {
    pub fn open(file: Input, lang: Lang) -> Result<Self> {
        let envelope: Envelope<IgnoredAny> = parse(&file, lang)?;
        if envelope.nori_save != FORMAT {
            return Err(file.failure(tr!(lang,
                ko: "저장 형식이 {}입니다. 이 버전은 형식 {FORMAT}만 읽습니다",
                en: "saved in format {}, but this release reads format {FORMAT}",
                envelope.nori_save)));
        }
        Ok(Self { game: envelope.game, seed: envelope.seed, file })
    }

    pub fn state<T: DeserializeOwned>(&self, lang: Lang) -> Result<Option<T>> {
        Ok(parse(&self.file, lang)?.state)
    }
}

fn parse<T: DeserializeOwned>(file: &Input, lang: Lang) -> Result<Envelope<T>> {
    serde_json::from_str(&file.text).map_err(|error| {
        file.failure(tr!(lang, ko: "저장된 게임으로 읽을 수 없습니다: {error}", en: "not a valid saved game: {error}"))
    })
}

/// Writes beside `path` and then renames, so that the file is whole or untouched. Only a saved game is replaced.
pub fn write(
    path: &Path,
    game: &str,
    seed: Seed,
    state: Option<&impl Serialize>,
    lang: Lang,
) -> io::Result<()> {
    if !may_replace(path) {
        return Err(io::Error::other(tr!(lang,
            ko: "저장된 게임이 아닌 파일이라 덮어쓰지 않았습니다",
            en: "it exists and is not a saved game, so it was left alone")));
    }
    let envelope = Envelope { nori_save: FORMAT, game: game.to_owned(), seed, state };
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    writeln!(file, "{}", serde_json::to_string_pretty(&envelope)?)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

fn may_replace(path: &Path) -> bool {
    let is_save = |bytes: Vec<u8>| {
        serde_json::from_str::<Envelope<IgnoredAny>>(&encoding_rs::UTF_8.decode(&bytes).0).is_ok()
    };
    let content = || read_bytes(Some(path), Limit::Document);
    match fs::metadata(path) {
        Ok(found) => found.is_file() && (found.len() == 0 || content().is_ok_and(is_save)),
        Err(_) => true,
    }
}
