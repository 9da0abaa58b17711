//! Finding cards by what people type.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use super::ListCause;
use super::line::{Line, Mention, set_code};
use super::spelling::{folded, folds_to, in_word, nearest, quoted};
use crate::{Card, CardId, Pool};

impl Card {
    /// Whether `text` is part of the card's English or Korean name, however it is typed.
    pub fn answers_to(&self, text: &str) -> bool {
        let part = folded(text);
        names(self).any(|name| folded(name).contains(&part))
    }
}

impl Pool {
    /// The one card that `text` stands for: an English or Korean name, a set and number, or both, typed in any way
    /// that a deck list allows.
    ///
    /// ```
    /// let pool = coinflip_tcg::Pool::builtin();
    /// assert_eq!(pool.find("poke ball")?, pool.find("promo-a 5")?);
    /// assert_eq!(pool.find("Sabrna").unwrap_err().to_string(), r#"no card is named "Sabrna"; did you mean Sabrina?"#);
    /// # Ok::<(), coinflip_tcg::ListCause>(())
    /// ```
    pub fn find(&self, text: &str) -> Result<&Arc<Card>, ListCause> {
        self.resolve(&Line::new(text).mention(self))
    }

    /// As [`Pool::find`], but a name that several cards have stands for the one of them that is `likely`.
    pub fn find_among<'a>(
        &'a self,
        text: &str,
        likely: &'a [Arc<Card>],
    ) -> Result<&'a Arc<Card>, ListCause> {
        let found = self.find(text);
        let Err(ListCause::Ambiguous { cards, .. }) = &found else { return found };
        let mut fitting = likely.iter().filter(|card| cards.contains(card));
        fitting.next().filter(|&first| fitting.all(|other| other == first)).map_or(found, Ok)
    }

    /// The cards that fit `query`: the card with that number, the cards printed in that set, or else those with the
    /// text in their name; failing that, in the name of an attack or Ability; failing that, in a description.
    pub fn search(&self, query: &str) -> Vec<&Arc<Card>> {
        if let Some(id) = Line::new(query).mention(self).id {
            return self.get(id).into_iter().collect();
        }
        let part = folded(query);
        let holds = |text: &str| folded(text).contains(&part);
        let set = CardId::new(&set_code(&part), 1).ok().map(CardId::set);
        let tests: [&dyn Fn(&Card) -> bool; 4] = [
            &|card| set.as_ref().is_some_and(|set| card.ids().iter().any(|id| id.set() == *set)),
            &|card| card.answers_to(query),
            &|card| {
                let attacks = card.attacks().iter().map(|attack| &attack.name);
                attacks.chain(card.ability().map(|ability| &ability.name)).any(|name| holds(name))
            },
            &|card| holds(&card.describe()) || card.attacks().iter().any(|a| holds(&a.describe())),
        ];
        let passing = tests.iter().map(|test| self.cards().iter().filter(|card| test(card)));
        passing.map(Vec::from_iter).find(|cards| !cards.is_empty()).unwrap_or_default()
    }

    /// The English or Korean card name that is most like `text`, if any is near.
    pub fn nearest_name(&self, text: &str) -> Option<&str> {
        nearest(text, self.cards().iter().flat_map(|card| names(card)))
    }

    pub(super) fn resolve(&self, mention: &Mention<'_>) -> Result<&Arc<Card>, ListCause> {
        let name = || quoted(mention.name);
        let Some(id) = mention.id else {
            return match self.called(mention.name)[..] {
                [card] => Ok(card),
                [] => {
                    let nearest = self.nearest_name(mention.name).map(String::from);
                    Err(ListCause::UnknownName { name: name(), nearest })
                }
                ref cards => Err(ListCause::Ambiguous { name: name(), cards: owned(cards) }),
            };
        };
        let Some(numbered) = self.get(id) else {
            let named = self.nearest_name(mention.name).map_or(vec![], |name| self.called(name));
            return Err(ListCause::UnknownId { id, named: owned(&named) });
        };
        if mention.name.is_empty() || readings(mention.name).any(|name| has_name(numbered, &name)) {
            return Ok(numbered);
        }
        let named = owned(&self.called(mention.name));
        let is_korean = mention.name.contains(|c| ('가'..='힣').contains(&c));
        // A Korean name that we lack cannot be checked, so the number decides.
        if is_korean && numbered.name_ko().is_none() && named.is_empty() {
            return Ok(numbered);
        }
        Err(ListCause::Contradiction { name: name(), id, numbered: numbered.clone(), named })
    }

    /// The cards with this name, however it is typed.
    pub(super) fn called(&self, name: &str) -> Vec<&Arc<Card>> {
        let with =
            |name: String| self.cards().iter().filter(|card| has_name(card, &name)).collect();
        readings(name).map(with).find(|cards: &Vec<_>| !cards.is_empty()).unwrap_or_default()
    }
}

/// The name, folded. The `x` in `2 x Potion` belongs to the count, and the one in `2 X Speed` to the name.
fn readings(name: &str) -> impl Iterator<Item = String> {
    let after_x = name.split_once(|c| !in_word(c)).filter(|(first, _)| folds_to(first, "x"));
    [name].into_iter().chain(after_x.map(|(_, rest)| rest)).map(folded)
}

fn names(card: &Card) -> impl Iterator<Item = &str> {
    [card.name()].into_iter().chain(card.name_ko())
}

fn has_name(card: &Card, folded: &str) -> bool {
    names(card).any(|own| folds_to(own, folded))
}

fn owned(cards: &[&Arc<Card>]) -> Vec<Arc<Card>> {
    cards.iter().copied().cloned().collect()
}
