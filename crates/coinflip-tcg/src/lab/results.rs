use core::iter::Sum;
use core::ops::{Add, AddAssign};

use game_bots::Interval;

/// A deck's wins, losses and draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// The games that it won.
    pub wins: u64,
    /// The games that it lost.
    pub losses: u64,
    /// The games that nobody won.
    pub draws: u64,
}

impl Score {
    /// All of its games.
    pub const fn games(self) -> u64 {
        self.wins + self.losses + self.draws
    }

    /// The share of its games that it won, with a draw as half a win.
    pub fn win_rate(self) -> Interval {
        Interval::share(self.wins as f64 + self.draws as f64 / 2.0, self.games())
    }

    /// How much higher its win rate is than `other`'s, with Newcombe's interval.
    pub fn lead_over(self, other: Self) -> Interval {
        let (ours, theirs) = (self.win_rate(), other.win_rate());
        let mean = ours.mean - theirs.mean;
        Interval {
            mean,
            low: mean - libm::hypot(ours.mean - ours.low, theirs.high - theirs.mean),
            high: mean + libm::hypot(ours.high - ours.mean, theirs.mean - theirs.low),
        }
    }

    const fn reversed(self) -> Self {
        Self { wins: self.losses, losses: self.wins, ..self }
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            losses: self.losses + other.losses,
            draws: self.draws + other.draws,
        }
    }
}

/// A deck's games against an opponent. All are whole numbers, so runs add up to the same in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// The games in which the deck went first.
    pub first: Score,
    /// The games in which it went second.
    pub second: Score,
    /// The turns of all games, counting both players'.
    pub turns: u64,
    /// The turns to act that had more than one legal action.
    pub decisions: u64,
    /// The lowest number of a game that the deck lost.
    pub earliest_loss: Option<u64>,
}

impl Results {
    /// All of the games.
    pub fn total(&self) -> Score {
        self.first + self.second
    }

    /// The turns in an average game; 0 if there was none.
    pub fn mean_turns(&self) -> f64 {
        self.turns as f64 / self.total().games().max(1) as f64
    }

    /// The same games, as the opponent's results, but for its earliest loss.
    #[must_use]
    pub const fn reversed(&self) -> Self {
        Self {
            first: self.second.reversed(),
            second: self.first.reversed(),
            earliest_loss: None,
            ..*self
        }
    }
}

impl AddAssign for Results {
    fn add_assign(&mut self, other: Self) {
        self.first = self.first + other.first;
        self.second = self.second + other.second;
        self.turns += other.turns;
        self.decisions += other.decisions;
        self.earliest_loss = self.earliest_loss.into_iter().chain(other.earliest_loss).min();
    }
}

impl Sum for Results {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut sum = Self::default();
        parts.for_each(|part| sum += part);
        sum
    }
}
