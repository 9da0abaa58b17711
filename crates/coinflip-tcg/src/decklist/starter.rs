use super::spelling::{folded, folds_to};
use super::{DeckList, ListError};
use crate::{Deck, Pool};

/// A built-in deck, named after its leading Pokémon.
///
/// ```
/// use coinflip_tcg::{Pool, Starter};
///
/// let deck = Starter::named("Pikachu").unwrap().deck(&Pool::builtin())?;
/// assert!(deck.to_string().contains("2 Pikachu ex A1 96"));
/// # Ok::<(), coinflip_tcg::ListError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Starter {
    name: &'static str,
    name_ko: &'static str,
    text: &'static str,
}

macro_rules! starters {
    ($($name:literal $name_ko:literal),+ $(,)?) => {
        [$(Starter {
            name: $name,
            name_ko: $name_ko,
            text: include_str!(concat!("../../decks/", $name, ".txt")),
        }),+]
    };
}

impl Starter {
    /// Every starter deck.
    pub const ALL: [Self; 8] = starters![
        "celebi" "세레비",
        "ninetales" "나인테일",
        "starmie" "아쿠스타",
        "pikachu" "피카츄",
        "mewtwo" "뮤츠",
        "marowak" "텅구리",
        "scolipede" "펜드라",
        "dragonite" "망나뇽",
    ];

    /// The starter deck with this English or Korean name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let is_word = name.trim().chars().all(char::is_alphabetic);
        let wanted = folded(name);
        let fits =
            |starter: &Self| folds_to(starter.name, &wanted) || folds_to(starter.name_ko, &wanted);
        Self::ALL.into_iter().find(fits).filter(|_| is_word)
    }

    /// The English name, in lower case.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The Korean name.
    pub const fn name_ko(self) -> &'static str {
        self.name_ko
    }

    /// The list; an error only if `pool` lacks the built-in cards.
    pub fn list(self, pool: &Pool) -> Result<DeckList, ListError> {
        DeckList::parse(self.text, pool)
    }

    /// The deck; an error only if `pool` lacks the built-in cards.
    pub fn deck(self, pool: &Pool) -> Result<Deck, ListError> {
        self.list(pool)?.deck()
    }
}
