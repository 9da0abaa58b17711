//! Short ways to set the usual fields. The rest are public.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Past, Player, Pokemon, Position, usual_turn};
use crate::{Rules, Status, Type};

impl Position {
    /// Your second turn, under the usual rules.
    pub fn new(you: Player, opponent: Player) -> Self {
        Self {
            rules: Rules::default(),
            turn: usual_turn(),
            you,
            opponent,
            done: Vec::new(),
            attacks: Vec::new(),
        }
    }

    /// Sets the turn.
    #[must_use]
    pub fn turn(self, turn: u8) -> Self {
        Self { turn, ..self }
    }
}

/// Defines methods that set a list of cards.
macro_rules! card_lists {
    ($($field:ident: $doc:literal,)+) => {$(
        #[doc = $doc]
        #[must_use]
        pub fn $field(self, cards: impl IntoIterator<Item = impl Into<String>>) -> Self {
            Self { $field: cards.into_iter().map(Into::into).collect(), ..self }
        }
    )+};
}

impl Player {
    /// A player with an Active Pokémon and nothing else.
    pub fn new(active: impl Into<Pokemon>) -> Self {
        Self { active: active.into(), ..Self::default() }
    }

    /// Adds a Benched Pokémon.
    #[must_use]
    pub fn bench(mut self, pokemon: impl Into<Pokemon>) -> Self {
        self.bench.push(pokemon.into());
        self
    }

    card_lists! {
        hand: "Sets the hand.",
        top: "Sets the top of the deck, from the top down.",
        deck: "Sets the rest of the deck.",
        discard: "Sets the discard pile.",
    }

    /// Puts the player's Stadium in play.
    #[must_use]
    pub fn stadium(self, card: impl Into<String>) -> Self {
        Self { stadium: Some(card.into()), ..self }
    }

    /// Sets the Energy that waits to be attached.
    #[must_use]
    pub fn energy(self, energy: Type) -> Self {
        Self { energy: Some(energy), ..self }
    }

    /// Sets the points.
    #[must_use]
    pub fn points(self, points: u8) -> Self {
        Self { points, ..self }
    }
}

impl Pokemon {
    /// An undamaged Pokémon that has been in play for some turns.
    pub fn new(card: impl Into<String>) -> Self {
        Self { card: card.into(), ..Self::default() }
    }

    card_lists! {
        under: "Sets the earlier stages, the latest first.",
    }

    /// Sets the damage.
    #[must_use]
    pub fn damage(self, damage: u16) -> Self {
        Self { damage, ..self }
    }

    /// Sets the Energy, a letter for each.
    #[must_use]
    pub fn energy(self, letters: impl Into<String>) -> Self {
        Self { energy: letters.into(), ..self }
    }

    /// Adds a Tool.
    #[must_use]
    pub fn tool(mut self, card: impl Into<String>) -> Self {
        self.tools.push(card.into());
        self
    }

    /// Adds a Special Condition.
    #[must_use]
    pub fn status(mut self, status: Status) -> Self {
        self.statuses.push(status);
        self
    }

    /// Adds something that has happened to it.
    #[must_use]
    pub fn past(mut self, past: Past) -> Self {
        self.past.push(past);
        self
    }
}

impl From<&str> for Pokemon {
    fn from(card: &str) -> Self {
        Self::new(card)
    }
}
