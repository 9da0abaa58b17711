use alloc::vec::Vec;

use crate::Chance;

/// Runs `transition` once for every sequence of outcomes that it can draw, and so gives exact odds.
///
/// Flipping until tails has no last outcome, so a run branches on its first `max_draws` draws only. Later draws give
/// their highest outcome (tails, for a coin), and the run is marked [`Possibility::capped`].
///
/// ```
/// use game_core::{Chance, odds};
///
/// let two_dice = odds(2, |chance| chance.below(6) + chance.below(6) + 2);
/// let seven: f64 = two_dice.filter(|outcome| outcome.value == 7).map(|outcome| outcome.probability).sum();
/// assert!((seven - 1.0 / 6.0).abs() < 1e-12);
/// ```
pub fn odds<T, F: FnMut(&mut Enumerator) -> T>(max_draws: usize, transition: F) -> Odds<F> {
    let chance = Enumerator { path: Vec::new(), drawn: 0, max_draws };
    Odds { transition, chance, finished: false }
}

/// One way in which a transition can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Possibility<T> {
    /// What the transition returned.
    pub value: T,
    /// How likely this run is. Over all runs these add up to 1.
    pub probability: f64,
    /// Whether the run drew past the cap, and so stands for all runs that begin as it does.
    pub capped: bool,
}

/// The iterator that [`odds`] returns.
#[derive(Clone, Debug)]
pub struct Odds<F> {
    transition: F,
    chance: Enumerator,
    finished: bool,
}

impl<T, F: FnMut(&mut Enumerator) -> T> Iterator for Odds<F> {
    type Item = Possibility<T>;

    fn next(&mut self) -> Option<Possibility<T>> {
        if self.finished {
            return None;
        }
        let value = (self.transition)(&mut self.chance);
        let ways: f64 = self.chance.path.iter().map(|draw| f64::from(draw.of)).product();
        let capped = self.chance.drawn > self.chance.max_draws;
        self.finished = !self.chance.next_path();
        Some(Possibility { value, probability: 1.0 / ways, capped })
    }
}

/// The chance that [`odds`] hands to a transition.
#[derive(Clone, Debug)]
pub struct Enumerator {
    path: Vec<Draw>,
    drawn: usize,
    max_draws: usize,
}

#[derive(Clone, Copy, Debug)]
struct Draw {
    outcome: u32,
    of: u32,
}

impl Enumerator {
    /// Counts the path up like an odometer; `false` once it has gone all the way round.
    fn next_path(&mut self) -> bool {
        self.drawn = 0;
        while let Some(last) = self.path.last_mut() {
            last.outcome += 1;
            if last.outcome < last.of {
                return true;
            }
            self.path.pop();
        }
        false
    }
}

impl Chance for Enumerator {
    fn below(&mut self, n: u32) -> u32 {
        if n <= 1 {
            return 0;
        }
        let index = self.drawn;
        self.drawn += 1;
        if index >= self.max_draws {
            return n - 1;
        }
        if index == self.path.len() {
            self.path.push(Draw { outcome: 0, of: n });
        }
        self.path[index].outcome
    }
}
