//! Deck lists as people write them, share codes, and the starter decks.

mod error;
mod infer;
mod line;
mod lookup;
mod read;
mod share;
pub(crate) mod spelling;
mod starter;

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

pub use error::{ListCause, ListError, ListMistake};
pub use share::ShareCodeError;
pub use starter::Starter;

use crate::{Card, Deck, DeckError, Pool, Type, Types};

/// A deck list as it was written: up to twenty cards, in their order. [`DeckList::deck`] makes a full one a [`Deck`].
///
/// It reads the Limitless and DeckGym forms, the game's share code and lists typed from memory, and `Display` writes
/// the Limitless form.
///
/// ```
/// use coinflip_tcg::{DeckList, Pool, Type, Types};
///
/// let list = DeckList::parse("My deck\n2x pikachu EX a1-96\npoke ball x2", &Pool::builtin())?;
/// assert_eq!((list.title(), list.empty_slots()), (Some("My deck"), 16));
/// assert_eq!(list.energy(), Types::of(Type::Lightning));
/// assert_eq!(list.to_string(), "2 Pikachu ex A1 96\n\n2 Poké Ball P-A 5\n\nEnergy: Lightning");
/// # Ok::<(), coinflip_tcg::ListError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct DeckList {
    title: Option<String>,
    cards: Vec<Arc<Card>>,
    /// The line of each card.
    lines: Vec<usize>,
    declared: Types,
    energy_line: Option<usize>,
}

impl DeckList {
    /// The most bytes in a list.
    pub const MAX_LEN: usize = 64 << 10;
    /// The most lines in a list, not counting blank ones and comments.
    pub const MAX_LINES: usize = 200;

    /// Reads a list in any form, and reports every line that is wrong. It may have fewer than twenty cards.
    pub fn parse(text: &str, pool: &Pool) -> Result<Self, ListError> {
        read::list(text, pool)
    }

    /// Whether `text` looks like a share code, whole or not.
    pub fn is_share_code(text: &str) -> bool {
        share::starts_code(text)
    }

    /// The first line above the cards that is not a comment.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Each copy of each card, as listed.
    pub fn cards(&self) -> &[Arc<Card>] {
        &self.cards
    }

    /// Each different card with its number of copies, as listed.
    pub fn counts(&self) -> Vec<(&Arc<Card>, usize)> {
        let mut counts: Vec<(&Arc<Card>, usize)> = Vec::new();
        for card in &self.cards {
            match counts.iter_mut().find(|(other, _)| *other == card) {
                Some((_, count)) => *count += 1,
                None => counts.push((card, 1)),
            }
        }
        counts
    }

    /// How many cards the list is short of a deck.
    pub fn empty_slots(&self) -> usize {
        Deck::SIZE - self.cards.len()
    }

    /// The Energy that the list declares, or else the Energy that best pays for its attacks.
    pub fn energy(&self) -> Types {
        if self.declares_energy() { self.declared } else { infer::energy(&self.cards) }
    }

    /// Whether the list names its Energy; if not, [`DeckList::energy`] is inferred.
    pub fn declares_energy(&self) -> bool {
        !self.declared.is_empty()
    }

    /// The deck that the list stands for, if it is a legal one.
    pub fn deck(&self) -> Result<Deck, ListError> {
        Deck::new(self.cards.iter().cloned(), self.energy().iter())
            .map_err(|error| self.locate(error).into())
    }

    /// The text of the game's QR code for this list.
    pub fn share_code(&self) -> Result<String, ShareCodeError> {
        share::encode(&self.cards, self.energy())
    }

    /// Finds the line to blame for a broken deck rule.
    fn locate(&self, error: DeckError) -> ListMistake {
        let line = match error {
            DeckError::Copies { index, .. } => self.lines.get(index).copied(),
            DeckError::Size { .. } => self.lines.last().copied(),
            DeckError::EnergyCount { .. }
            | DeckError::EnergyType(_)
            | DeckError::NoUsableAttack => self.energy_line,
            _ => None,
        };
        let line = line.or(self.lines.first().copied()).unwrap_or(1);
        ListMistake { line, cause: ListCause::Deck(error) }
    }
}

/// Lists the cards kind by kind, with each evolution line together.
impl From<&Deck> for DeckList {
    fn from(deck: &Deck) -> Self {
        let mut cards = deck.cards().to_vec();
        let family = |card: &Card| {
            let basic = card.definition().evolves.first().map_or(card.name(), |name| name);
            deck.cards().iter().position(|other| other.name() == basic)
        };
        cards.sort_by_key(|card| (card.kind(), family(card), card.stage()));
        Self { cards, declared: deck.energy(), ..Self::default() }
    }
}

impl fmt::Display for DeckList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (pokemon, trainers): (Vec<_>, _) =
            self.counts().into_iter().partition(|(card, _)| card.is_pokemon());
        for section in [pokemon, trainers].iter().filter(|section| !section.is_empty()) {
            for (card, count) in section {
                writeln!(f, "{count} {} {} {}", card.name(), card.id().set(), card.id().number())?;
            }
            writeln!(f)?;
        }
        let types: Vec<_> = self.energy().iter().map(Type::name).collect();
        write!(f, "Energy: {}", types.join(", "))
    }
}

impl Deck {
    /// Reads a whole deck from a list in any form that [`DeckList`] reads.
    pub fn parse(text: &str, pool: &Pool) -> Result<Self, ListError> {
        DeckList::parse(text, pool)?.deck()
    }

    /// The text of the game's QR code for this deck.
    pub fn share_code(&self) -> Result<String, ShareCodeError> {
        DeckList::from(self).share_code()
    }
}

/// The deck as a list in the Limitless form.
impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        DeckList::from(self).fmt(f)
    }
}
