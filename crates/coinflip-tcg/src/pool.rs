use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use ron::error::SpannedError;
use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::de::DeserializeOwned;

use crate::decklist::spelling::nearest;
use crate::{Card, CardError, CardId, Definition};

macro_rules! sets {
    ($($code:literal)+) => { [$(include_str!(concat!("../cards/", $code, ".ron"))),+] };
}

const BUILTIN: [&str; 22] = sets!(
    "A1" "A1a" "A2" "A2a" "A2b" "A3" "A3a" "A3b" "A4" "A4a" "B1" "B1a" "B2" "B2a" "B2b" "B3" "B3a" "B3b" "B4" "B4a"
    "P-A" "P-B"
);

/// The cards that decks can be made of: the built-in ones, and any that you load.
///
/// ```
/// use coinflip_tcg::Pool;
///
/// let mut pool = Pool::builtin();
/// pool.load(r#"[(ids: ["X1-001"], name: "Big Potion", kind: Item, effect: [Heal(One(Mine), 60)])]"#)?;
/// assert_eq!(pool.len(), 2317);
/// assert_eq!(pool.named("Big Potion").count(), 1);
/// # Ok::<(), coinflip_tcg::LoadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Pool {
    cards: Vec<Arc<Card>>,
    printings: BTreeMap<CardId, usize>,
}

/// The mistakes in a card file; at least one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct LoadError {
    /// Each mistake, in the order of the file.
    pub mistakes: Vec<Mistake>,
}

/// One mistake in a card file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Mistake {
    /// The line, from 1: of the faulty text, or else where the faulty card starts.
    pub line: usize,
    /// What is wrong.
    pub cause: MistakeCause,
}

/// What is wrong in a card file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MistakeCause {
    /// The file is longer than [`Pool::MAX_FILE_LEN`].
    #[error("a card file has at most {} bytes", Pool::MAX_FILE_LEN)]
    TooLong,
    /// The file does not start a list.
    #[error("a card file is a list of cards between `[` and `]`")]
    NoList,
    /// The text is not in the card language.
    #[error("{0}")]
    Syntax(String),
    /// A card is well formed, but cannot be played.
    #[error("{name}: {error}")]
    Card {
        /// The card's name.
        name: String,
        /// Why it is refused.
        error: CardError,
    },
    /// An id belongs to another card already.
    #[error("{id} is already the id of {owner}")]
    TakenId {
        /// The id.
        id: CardId,
        /// The name of the card that has it.
        owner: String,
    },
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.mistakes.iter().map(ToString::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl Pool {
    /// The most bytes that a card file may have: eight times all of the built-in cards.
    pub const MAX_FILE_LEN: usize = 8 << 20;

    /// A pool with no cards.
    pub fn new() -> Self {
        Self::default()
    }

    /// Every card of sets A1 to B4a and the promos. This reads the definitions, so keep the result.
    pub fn builtin() -> Self {
        let mut pool = Self::new();
        for set in BUILTIN {
            // In one pass, since no mistake has to be placed.
            for definition in read_ron::<Vec<_>>(set).expect("the built-in sets are well formed") {
                pool.add(definition).expect("the built-in cards are valid");
            }
        }
        pool
    }

    /// Adds the cards of a card file, and returns their ids.
    ///
    /// A card that is refused does not keep the others out. If brackets, quotes or commas are amiss, none is added.
    pub fn load(&mut self, text: &str) -> Result<Vec<CardId>, LoadError> {
        let refuse = |line, cause| LoadError { mistakes: vec![Mistake { line, cause }] };
        if text.len() > Self::MAX_FILE_LEN {
            return Err(refuse(1, MistakeCause::TooLong));
        }
        let text = text.trim_start_matches('\u{feff}');
        let entries: Vec<&RawValue> = ron_options().from_str(text).map_err(|error| {
            let (line, cause) = explain(&error);
            let is_no_list = error.code == ron::Error::ExpectedArray;
            refuse(
                line,
                if is_no_list { MistakeCause::NoList } else { MistakeCause::Syntax(cause) },
            )
        })?;
        let (mut ids, mut mistakes) = (Vec::new(), Vec::new());
        let (mut line, mut counted) = (1, 0);
        for entry in entries.into_iter().map(|entry| entry.trim().get_ron()) {
            let start = entry.as_ptr().addr() - text.as_ptr().addr();
            (line, counted) = (line + text[counted..start].matches('\n').count(), start);
            let definition = read_ron(entry).map_err(|(within, cause)| Mistake {
                line: line + within - 1,
                cause: MistakeCause::Syntax(cause),
            });
            match definition.and_then(|definition| {
                self.add(definition).map_err(|cause| Mistake { line, cause })
            }) {
                Ok(id) => ids.push(id),
                Err(mistake) => mistakes.push(mistake),
            }
        }
        if mistakes.is_empty() { Ok(ids) } else { Err(LoadError { mistakes }) }
    }

    /// Validates a definition, adds the card and returns its id.
    pub fn add(&mut self, definition: Definition) -> Result<CardId, MistakeCause> {
        if let Some((&id, owner)) = definition.ids.iter().find_map(|id| Some((id, self.get(*id)?)))
        {
            return Err(MistakeCause::TakenId { id, owner: owner.name().into() });
        }
        let name = definition.name.clone();
        let card = Card::new(definition)
            .map_err(|error| MistakeCause::Card { name: name.into(), error })?;
        self.printings.extend(card.ids().iter().map(|&id| (id, self.cards.len())));
        let id = card.id();
        self.cards.push(Arc::new(card));
        Ok(id)
    }

    /// The card that has this printing.
    pub fn get(&self, id: CardId) -> Option<&Arc<Card>> {
        self.printings.get(&id).map(|&index| &self.cards[index])
    }

    /// The cards with exactly this English name.
    pub fn named<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a Arc<Card>> {
        self.cards.iter().filter(move |card| card.name() == name)
    }

    /// Every card, in the order in which they were added.
    pub fn cards(&self) -> &[Arc<Card>] {
        &self.cards
    }

    /// How many different cards there are.
    pub fn len(&self) -> usize {
        self.cards.len()
    }

    /// Whether there are no cards.
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }
}

pub(crate) fn ron_options() -> ron::Options {
    const DEEPEST_NESTING: usize = 64;
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(DEEPEST_NESTING)
}

/// Reads a card file or a position; a mistake comes with its line.
pub(crate) fn read_ron<T: DeserializeOwned>(text: &str) -> Result<T, (usize, String)> {
    ron_options().from_str(text.trim_start_matches('\u{feff}')).map_err(|error| explain(&error))
}

fn explain(error: &SpannedError) -> (usize, String) {
    let unknown = |found: &str, kind: &str, known: &[&str]| {
        let guess =
            nearest(found, known.iter().copied()).map(|name| format!("; did you mean `{name}`?"));
        format!("`{found}` is no {kind}{}", guess.unwrap_or_default())
    };
    let cause = match &error.code {
        ron::Error::NoSuchEnumVariant { expected, found, outer: Some(kind) } => {
            unknown(found, kind, expected)
        }
        ron::Error::NoSuchStructField { expected, found, .. } => unknown(found, "field", expected),
        ron::Error::ExpectedString => "expected text in straight quotes, like \"60\"".into(),
        ron::Error::ExceededRecursionLimit => "this is nested too deeply".into(),
        other => other.to_string(),
    };
    (error.span.end.line, cause.replace(game_core::is_unprintable, " "))
}
