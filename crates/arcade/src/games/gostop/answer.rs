//! What a person may type to choose an action.

use game_core::Game;
use gostop::{Action, Card, Cards, Month, Series, SeriesAction};

use crate::console::number;
use crate::lang::{Lang, Words, tr};

/// What is on offer, by number: first the `cards`, then the `others`.
pub struct Offer {
    pub cards: Cards,
    pub others: Vec<SeriesAction>,
}

impl Offer {
    /// The legal actions, with those that play a card of `hand` gathered under that card.
    pub fn new(series: &Series, hand: Cards) -> Self {
        let (plays, others): (Vec<_>, _) =
            series.actions().into_iter().partition(|&action| !played(action).is_empty());
        Self { cards: if plays.is_empty() { Cards::NONE } else { hand }, others }
    }

    pub fn len(&self) -> usize {
        self.cards.len() + self.others.len()
    }

    /// The legal actions that `text` can mean: at least one.
    pub fn read(
        &self,
        text: &str,
        series: &Series,
        lang: Lang,
    ) -> Result<Vec<SeriesAction>, String> {
        let playing = |cards: Cards| -> Vec<_> {
            let uses = |&action: &SeriesAction| !(played(action) & cards).is_empty();
            series.actions().into_iter().filter(uses).collect()
        };
        let is_named = |action: &&SeriesAction| {
            [Lang::Ko, Lang::En].iter().any(|&lang| action.words(lang).eq_ignore_ascii_case(text))
        };
        if let Some(&action) = self.others.iter().find(is_named) {
            return Ok(vec![action]);
        }
        let place = number(text.trim_matches(['[', ']']), 1..=self.len(), lang);
        let meant = match (&place, text.parse::<Card>(), text.parse::<Month>()) {
            (Ok(place), ..) => match self.cards.iter().nth(place - 1) {
                Some(card) => playing(card.into()),
                None => vec![self.others[place - 1 - self.cards.len()]],
            },
            (_, Ok(card), _) => playing(self.cards & card),
            // A bare number is a place in the hand, never a month.
            (_, _, Ok(month)) if text.parse::<u8>().is_err() && !self.cards.is_empty() => {
                return Some(playing(month.cards())).filter(|meant| !meant.is_empty()).ok_or_else(|| {
                    tr!(lang, ko: "손에 {} 패가 없습니다", en: "the hand has no card of {}", month.words(lang))
                });
            }
            _ => Vec::new(),
        };
        match text.parse::<SeriesAction>() {
            _ if !meant.is_empty() => Ok(meant),
            Ok(action) => {
                series.check(action).map(|()| vec![action]).map_err(|error| error.words(lang))
            }
            Err(_) => place.map(|_| meant),
        }
    }
}

/// The cards that `action` may be found under.
fn played(action: SeriesAction) -> Cards {
    match action {
        SeriesAction::Play(Action::Play { card, .. } | Action::Shake(card)) => card.into(),
        SeriesAction::Play(Action::Bomb(month)) => month.cards(),
        _ => Cards::NONE,
    }
}
