use core::ops::AddAssign;

/// The normal quantile that leaves 2.5% on each side.
const Z: f64 = 1.959_963_984_540_054;

/// An estimate with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// The estimate.
    pub mean: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl Interval {
    /// The share of `trials` that were `successes`, with Wilson's interval, which stays sound near 0 and 1.
    ///
    /// ```
    /// let rate = game_bots::Interval::share(81.0, 263);
    /// assert_eq!(format!("{:.4} to {:.4}", rate.low, rate.high), "0.2553 to 0.3662");
    /// ```
    pub fn share(successes: f64, trials: u64) -> Self {
        if trials == 0 {
            return Self { mean: 0.0, low: 0.0, high: 1.0 };
        }
        let trials = trials as f64;
        let mean = successes / trials;
        let centre = (successes + Z * Z / 2.0) / (trials + Z * Z);
        let margin = Z * libm::sqrt(successes * (1.0 - mean) + Z * Z / 4.0) / (trials + Z * Z);
        Self { mean, low: (centre - margin).max(0.0), high: (centre + margin).min(1.0) }
    }

    /// Half the interval's width.
    pub fn margin(&self) -> f64 {
        (self.high - self.low) / 2.0
    }
}

/// A mean per game, gathered in groups of games that share a deal.
///
/// The interval comes from the spread between groups, so the luck of the deal cancels within each. The sums are whole
/// numbers: adding them up in any order gives the same result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mean {
    groups: u64,
    games: u64,
    total: i128,
    totals_squared: i128,
    totals_by_games: i128,
    games_squared: u64,
}

impl Mean {
    /// Adds a group of `games` whose values sum to `total`.
    #[inline]
    pub fn add_group(&mut self, total: i64, games: u32) {
        let (total, games) = (i128::from(total), u64::from(games));
        *self += Self {
            groups: 1,
            games,
            total,
            totals_squared: total * total,
            totals_by_games: total * i128::from(games),
            games_squared: games * games,
        };
    }

    /// The sum of all values.
    pub fn total(&self) -> i128 {
        self.total
    }

    /// The mean and its interval, which is unbounded until there are two groups.
    pub fn interval(&self) -> Interval {
        let (games, groups) = (self.games.max(1) as f64, self.groups as f64);
        let mean = self.total as f64 / games;
        let spread = self.totals_squared as f64 - 2.0 * mean * self.totals_by_games as f64
            + mean * mean * self.games_squared as f64;
        let margin = match self.groups {
            0 | 1 => f64::INFINITY,
            _ => Z * libm::sqrt(spread.max(0.0) * groups / (groups - 1.0)) / games,
        };
        Interval { mean, low: mean - margin, high: mean + margin }
    }
}

impl AddAssign for Mean {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.groups += other.groups;
        self.games += other.games;
        self.total += other.total;
        self.totals_squared = self.totals_squared.saturating_add(other.totals_squared);
        self.totals_by_games += other.totals_by_games;
        self.games_squared += other.games_squared;
    }
}
