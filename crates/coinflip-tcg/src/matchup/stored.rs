//! A matchup in a record: decks, or a position with the cards that it names.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Matchup;
use crate::position::Position;
use crate::{Deck, Definition, Pool, Rules};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Stored<D, P, C> {
    Deal { rules: Rules, decks: D },
    Position { position: P, cards: Vec<C> },
}

impl Serialize for Matchup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cards = self.tables.distinct(self.tables.all).iter().map(|slot| &**self.at(slot));
        let stored = match self.position() {
            Some(position) => Stored::Position { position, cards: cards.collect() },
            None => Stored::Deal { rules: self.rules, decks: &self.decks },
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Matchup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Stored::<[Deck; 2], Position, Definition>::deserialize(deserializer)? {
            Stored::Deal { rules, decks: [first, second] } => Ok(Self::new(first, second, rules)),
            Stored::Position { position, cards } => {
                let mut pool = Pool::new();
                for card in cards {
                    pool.add(card).map_err(de::Error::custom)?;
                }
                Self::from_position(&position, &pool).map_err(de::Error::custom)
            }
        }
    }
}
