//! Guessing the opponent's list from the cards that have been seen.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use game_core::Chance;
use once_cell::race::OnceBox;

use super::View;
use crate::place::Side;
use crate::{Card, Deck, Matchup, Types};

/// Lists that an opponent might play.
///
/// It keeps every matchup that it has guessed, for the sampled battles to borrow, so make a new one for each opponent.
pub struct Candidates {
    lists: Vec<Deck>,
    guesses: OnceBox<Guess>,
}

/// A link in a list that only grows.
struct Guess {
    matchup: Matchup,
    next: OnceBox<Guess>,
}

impl Candidates {
    /// `None` if there are no lists.
    pub fn new(lists: impl IntoIterator<Item = Deck>) -> Option<Self> {
        let lists: Vec<_> = lists.into_iter().collect();
        (!lists.is_empty()).then(|| Self { lists, guesses: OnceBox::new() })
    }

    /// The lists.
    pub fn lists(&self) -> &[Deck] {
        &self.lists
    }

    /// A matchup that the view fits: a random one of the lists that explain the most of what has been seen, with
    /// room made for the cards that it lacks.
    pub fn guess(&self, view: &View<'_>, chance: &mut impl Chance) -> &Matchup {
        let (battle, opponent) = (&view.battle, !view.side);
        let seen: Vec<_> = battle.met.iter().map(|slot| battle.matchup.at(slot)).collect();
        let player = &battle.players[opponent];
        let zone: Types = player.current.into_iter().chain([player.next]).collect();
        let fit = |list: &Deck| {
            let copies = |(card, count): (&Arc<Card>, usize)| {
                seen.iter().filter(|other| other.id() == card.id()).count().min(count)
            };
            list.counts().map(copies).sum::<usize>() + list.energy().and(zone).len()
        };
        let fits: Vec<_> = self.lists.iter().map(fit).collect();
        let best = fits.iter().max();
        let leaders: Vec<_> =
            self.lists.iter().zip(&fits).filter(|(_, fit)| Some(*fit) == best).collect();
        let (list, _) = leaders[chance.below(leaders.len() as u32) as usize];

        let attached = battle
            .in_play(opponent.places())
            .iter()
            .map(|place| battle.pokemon[place].energy.types());
        let energy =
            if list.energy().meets(zone) { list.energy() } else { attached.fold(zone, Types::or) };
        let size = battle.tables().all.dealt_to(opponent).len() as usize;
        let guessed = list.around(&seen, size, energy.and(Types::DECLARABLE));
        self.keep(
            if view.side == Side::First {
                [view.deck(), &guessed]
            } else {
                [&guessed, view.deck()]
            },
            view,
        )
    }

    fn keep(&self, decks: [&Deck; 2], view: &View<'_>) -> &Matchup {
        let mut link = &self.guesses;
        loop {
            let guess = link.get_or_init(|| {
                let matchup = Matchup::new(decks[0].clone(), decks[1].clone(), view.rules());
                Box::new(Guess { matchup, next: OnceBox::new() })
            });
            let matchup = &guess.matchup;
            if Side::BOTH.map(|side| matchup.deck(side.seat())) == decks
                && matchup.rules() == view.rules()
            {
                return matchup;
            }
            link = &guess.next;
        }
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Candidates").field(&self.lists).finish()
    }
}
