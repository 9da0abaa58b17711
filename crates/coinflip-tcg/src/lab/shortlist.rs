//! The cards still in the running for some places in a list.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use game_core::Chance;

use crate::Card;

/// Copies of cards, best first, of which `take` are to be chosen.
#[derive(Clone, Debug)]
pub(super) struct Shortlist {
    copies: Vec<Candidate>,
    take: usize,
    /// What is left of the latest shuffle. Dealing from it tries every copy equally often.
    undealt: Vec<usize>,
}

#[derive(Clone, Debug)]
struct Candidate {
    card: Arc<Card>,
    /// How many more games than average were won by the lists that chose the card.
    surplus: f64,
    games: u64,
}

impl Shortlist {
    /// `copies` holds at least `take`, with those of one card side by side.
    pub fn new(copies: Vec<Arc<Card>>, take: usize) -> Self {
        let untried = |card| Candidate { card, surplus: 0.0, games: 0 };
        Self { copies: copies.into_iter().map(untried).collect(), take, undealt: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.copies.len()
    }

    /// At most how many different choices there are.
    pub fn ways(&self) -> u64 {
        let spare = (self.copies.len() - self.take) as u64;
        let more = |ways: u64, i: u64| Some(ways.checked_mul(spare + i)? / i);
        (1..=self.take as u64).try_fold(1, more).unwrap_or(u64::MAX)
    }

    /// A random choice.
    pub fn deal(&mut self, chance: &mut impl Chance) -> Vec<Arc<Card>> {
        if self.undealt.len() < self.take {
            self.undealt = (0..self.copies.len()).collect();
            chance.shuffle(&mut self.undealt);
        }
        let dealt = self.undealt.drain(self.undealt.len() - self.take..);
        dealt.map(|index| self.copies[index].card.clone()).collect()
    }

    /// Every choice, those of the best cards first.
    pub fn choices(&self) -> Vec<Vec<Arc<Card>>> {
        fn choose(copies: &[Candidate], take: usize) -> Vec<Vec<Arc<Card>>> {
            match copies.split_first() {
                _ if take == 0 => vec![Vec::new()],
                Some((first, rest)) if copies.len() >= take => {
                    let mut choices = choose(rest, take - 1);
                    choices.iter_mut().for_each(|choice| choice.insert(0, first.card.clone()));
                    choices.extend(choose(rest, take));
                    choices
                }
                _ => Vec::new(),
            }
        }
        choose(&self.copies, self.take)
    }

    /// Notes that a list with the `chosen` cards won `surplus` more of its `games` than the average list.
    pub fn credit(&mut self, chosen: &[Arc<Card>], surplus: f64, games: u64) {
        for card in chosen {
            for copy in self.copies.iter_mut().filter(|copy| copy.card == *card) {
                copy.surplus += surplus;
                copy.games += games;
            }
        }
    }

    /// Drops the worse half of the spare copies.
    pub fn narrow(&mut self) {
        let merit = |copy: &Candidate| copy.surplus / copy.games.max(1) as f64;
        self.copies.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        let spare = self.copies.len() - self.take;
        self.copies.truncate(self.take + spare.div_ceil(2));
        self.undealt.clear();
    }
}
