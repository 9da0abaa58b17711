use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::{Card, CardId, Pool, Type, Types};

/// Twenty cards that may be played together, and the types of Energy that the deck declares.
///
/// ```
/// use coinflip_tcg::{Deck, DeckError, Pool, Type};
///
/// let pool = Pool::builtin();
/// let ten = ["A1-033", "A1-034", "A1-036", "A1-047", "A1-223", "A1-225", "P-A-001", "P-A-002", "P-A-005", "P-A-007"];
/// let ids = ten.repeat(2).into_iter().map(|id| id.parse().unwrap());
/// assert!(Deck::from_ids(&pool, ids.clone(), [Type::Fire]).is_ok());
/// assert_eq!(Deck::from_ids(&pool, ids.skip(1), [Type::Fire]), Err(DeckError::Size { found: 19 }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    cards: Vec<Arc<Card>>,
    energy: Types,
}

/// Why cards do not make a [`Deck`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DeckError {
    /// The pool has no card with this id.
    #[error("there is no card {0}")]
    Unknown(CardId),
    /// There are not exactly twenty cards.
    #[error("a deck has {} cards, but this one has {found}", Deck::SIZE)]
    Size {
        /// How many there are.
        found: usize,
    },
    /// More than two cards share a name.
    #[error("a deck holds at most {} cards named {name}", Deck::MAX_COPIES)]
    Copies {
        /// The name.
        name: String,
        /// The place of the first card too many, from 0, in the order given.
        index: usize,
    },
    /// Two different definitions have one id.
    #[error("two different cards have the id {0}")]
    Ambiguous(CardId),
    /// No card is a Basic Pokémon.
    #[error("a deck needs a Basic Pokémon, and a Fossil is not one")]
    NoBasic,
    /// No type of Energy is declared, or more than three are.
    #[error("a deck declares one to three types of Energy, but this one declares {found}")]
    EnergyCount {
        /// How many different types are declared.
        found: usize,
    },
    /// Colorless or Dragon is declared.
    #[error("a deck cannot declare {0} Energy")]
    EnergyType(Type),
    /// The declared Energy pays for no attack in the deck.
    #[error("the declared Energy pays for none of the deck's attacks")]
    NoUsableAttack,
    /// The cards could keep more lasting effects going than a battle has room for. No built-in cards can.
    #[error(
        "the deck's cards have {found} lasting effects; a battle has room for {} a deck",
        Deck::MAX_LASTING
    )]
    LastingEffects {
        /// How many there are.
        found: usize,
    },
}

impl Deck {
    /// The number of cards in a deck.
    pub const SIZE: usize = 20;
    /// The most cards that may share a name.
    pub const MAX_COPIES: usize = 2;
    /// The most types of Energy that a deck may declare.
    pub const MAX_ENERGY_TYPES: usize = 3;
    /// The most lasting effects that a deck's cards may be able to keep going at once, besides those that an attack
    /// leaves for a turn.
    pub const MAX_LASTING: usize = 14;

    /// Validates a deck.
    pub fn new(
        cards: impl IntoIterator<Item = Arc<Card>>,
        energy: impl IntoIterator<Item = Type>,
    ) -> Result<Self, DeckError> {
        let cards: Vec<_> = cards.into_iter().collect();
        if cards.len() < Self::SIZE {
            return Err(DeckError::Size { found: cards.len() });
        }
        let deck = Self::partial(cards, energy.into_iter().collect())?;
        if !deck.cards.iter().any(|card| card.is_basic()) {
            return Err(DeckError::NoBasic);
        }
        let supplied = deck.energy.or(Types::of(Type::Colorless));
        let mut costs =
            deck.cards.iter().flat_map(|card| card.attacks()).map(|attack| attack.cost.energy());
        if !costs.any(|cost| cost.types().without(supplied).is_empty()) {
            return Err(DeckError::NoUsableAttack);
        }
        Ok(deck)
    }

    /// Validates a deck whose cards are given by any of their printings.
    pub fn from_ids(
        pool: &Pool,
        ids: impl IntoIterator<Item = CardId>,
        energy: impl IntoIterator<Item = Type>,
    ) -> Result<Self, DeckError> {
        let cards = ids.into_iter().map(|id| pool.get(id).cloned().ok_or(DeckError::Unknown(id)));
        Self::new(cards.collect::<Result<Vec<_>, _>>()?, energy)
    }

    /// As much of a deck as a position names: what a battle relies on is checked, but it may be short.
    pub(crate) fn partial(mut cards: Vec<Arc<Card>>, energy: Types) -> Result<Self, DeckError> {
        if cards.len() > Self::SIZE {
            return Err(DeckError::Size { found: cards.len() });
        }
        for (index, card) in cards.iter().enumerate() {
            let earlier = || cards[..index].iter();
            let name = &card.definition().name;
            if earlier().filter(|other| other.definition().name == *name).count()
                >= Self::MAX_COPIES
            {
                return Err(DeckError::Copies { name: card.name().into(), index });
            }
            if earlier().any(|other| other.id() == card.id() && other != card) {
                return Err(DeckError::Ambiguous(card.id()));
            }
        }
        if let Some(kind) = energy.without(Types::DECLARABLE).iter().next() {
            return Err(DeckError::EnergyType(kind));
        }
        if !(1..=Self::MAX_ENERGY_TYPES).contains(&energy.len()) {
            return Err(DeckError::EnergyCount { found: energy.len() });
        }
        cards.sort_by_key(|card| card.id());
        let deck = Self { cards, energy };
        match deck.lasting_effects() {
            found if found > Self::MAX_LASTING => Err(DeckError::LastingEffects { found }),
            _ => Ok(deck),
        }
    }

    /// `size` cards: those that are `given`, and as many of this deck's as fit beside them, Pokémon first.
    pub(crate) fn around(&self, given: &[&Arc<Card>], size: usize, energy: Types) -> Self {
        let mut cards: Vec<_> = given.iter().copied().cloned().collect();
        let mut spares: Vec<_> = self.counts().collect();
        spares.sort_by_key(|(card, _)| !card.is_pokemon());
        // Second copies are the first to be left out.
        for copy in 1..=Self::MAX_COPIES {
            for &(card, count) in &spares {
                let namesakes = cards.iter().filter(|other| other.name() == card.name()).count();
                let copies = cards.iter().filter(|other| other.id() == card.id()).count();
                let is_other = cards.iter().any(|other| other.id() == card.id() && other != card);
                if cards.len() < size
                    && namesakes < Self::MAX_COPIES
                    && copies < copy.min(count)
                    && !is_other
                {
                    cards.push(card.clone());
                }
            }
        }
        cards.sort_by_key(|card| card.id());
        Self { cards, energy }
    }

    fn lasting_effects(&self) -> usize {
        let halves = self.counts().map(|(card, copies)| card.program.room(card.kind(), copies));
        halves.sum::<usize>().div_ceil(2)
    }

    /// The cards, sorted by id.
    pub fn cards(&self) -> &[Arc<Card>] {
        &self.cards
    }

    /// Each different card with its number of copies, sorted by id.
    pub fn counts(&self) -> impl Iterator<Item = (&Arc<Card>, usize)> {
        self.cards.chunk_by(|a, b| a.id() == b.id()).map(|copies| (&copies[0], copies.len()))
    }

    /// The declared types of Energy.
    pub fn energy(&self) -> Types {
        self.energy
    }
}

/// A stored deck holds its cards' whole definitions, so that it plays the same in every later version.
#[cfg(feature = "serde")]
mod stored {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use super::{Arc, Card, Deck, Type, Vec};

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Stored<C> {
        energy: Vec<Type>,
        cards: Vec<(u8, C)>,
    }

    impl Serialize for Deck {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let cards = self.counts().map(|(card, count)| (count as u8, &**card)).collect();
            Stored { energy: self.energy.iter().collect(), cards }.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Deck {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Stored::<Card> { energy, cards } = Stored::deserialize(deserializer)?;
            let copies = |(count, card)| core::iter::repeat_n(Arc::new(card), usize::from(count));
            Self::new(cards.into_iter().flat_map(copies), energy).map_err(de::Error::custom)
        }
    }
}
