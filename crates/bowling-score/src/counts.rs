use alloc::vec::Vec;

use crate::finishes::{self, Tally};
use crate::{Distribution, Game, Rack};

/// How many games end on each score. Two games differ if their sequences of pin counts do.
///
/// ```
/// use bowling_score::Game;
///
/// let counts = Game::default().counts();
/// assert_eq!(counts.total(), 5_726_805_883_325_784_576);
/// assert_eq!((counts.mode(), counts.games(299)), (77, 1));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts(Vec<u128>);

struct Ways;

impl Tally for Ways {
    // Thirty balls of at most sixteen counts each make fewer than 2^120 games.
    type Value = u128;
    const NONE: u128 = 0;
    const START: u128 = 1;

    fn ball(&self, _: Rack, _: u8) -> impl Fn(&mut u128, u128) {
        |sum, ways| *sum += ways
    }
}

impl Game {
    /// Counts every way to finish this game, exactly.
    pub fn counts(&self) -> Counts {
        Counts(finishes::by_score(self, &Ways))
    }
}

impl Counts {
    /// The number of games for each score, from 0 to the perfect score.
    pub fn by_score(&self) -> &[u128] {
        &self.0
    }

    /// How many games end on `score`.
    pub fn games(&self, score: u16) -> u128 {
        self.0.get(usize::from(score)).copied().unwrap_or(0)
    }

    /// How many games there are.
    pub fn total(&self) -> u128 {
        self.0.iter().sum()
    }

    /// The score on which most games end; the lowest, if several tie.
    pub fn mode(&self) -> u16 {
        let scores = (0..self.0.len() as u16).rev();
        scores.max_by_key(|&score| self.games(score)).unwrap_or(0)
    }

    /// The number of games in each run of `width` scores, from 0 up. A width of 0 is taken as 1.
    pub fn histogram(&self, width: u16) -> Vec<u128> {
        self.0.chunks(width.max(1).into()).map(|run| run.iter().sum()).collect()
    }

    /// The mean score over all the games.
    pub fn mean(&self) -> f64 {
        self.distribution().mean()
    }

    /// The score of a game that is drawn from these, each equally likely.
    pub fn distribution(&self) -> Distribution {
        let total = self.total() as f64;
        Distribution::new(self.0.iter().map(|&games| games as f64 / total).collect())
    }
}
