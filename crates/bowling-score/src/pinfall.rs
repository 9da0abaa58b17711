use alloc::vec;
use alloc::vec::Vec;

use game_core::Chance;

use crate::finishes::{self, Tally};
use crate::rack::MAX_PER_BALL;
use crate::{Delivery, Distribution, Game, Rack, Rules, Seed};

/// A number for each count.
type Row = [f64; MAX_PER_BALL as usize + 1];

/// The chance of each pin falling that shapes the balls which [`Pinfall::from_rates`] lets fail.
const FAILED_BALL_PIN_CHANCE: f64 = 0.8;

/// How finely a simulated ball is drawn.
const DRAWS: u32 = 1 << 28;

/// A bowler's pinfall probabilities: for every rack, the chance of each count. Balls are independent.
///
/// ```
/// use bowling_score::{Game, Pinfall, Rules, Seed};
///
/// let bowler = Pinfall::with_average(Rules::Traditional, 180.0)?;
/// let scores = bowler.distribution(&Game::default())?;
/// assert!((scores.mean() - 180.0).abs() < 1e-6);
/// assert_eq!(bowler.simulate(Seed::new(1)), bowler.simulate(Seed::new(1)));
/// # Ok::<(), bowling_score::PinfallError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Pinfall {
    rules: Rules,
    by_rack: Vec<Row>,
}

/// Why a [`Pinfall`] cannot be made or used.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum PinfallError {
    /// A probability is not from 0 to 1.
    #[error("a probability is from 0 to 1, not {0}")]
    Probability(f64),
    /// A rack's weights include a negative one or one that is not finite, or are all 0.
    #[error("the weights for ball {} at {} standing must be finite, not negative and not all 0", .0.balls + 1, .0.standing)]
    Weights(Rack),
    /// An average is not a possible score.
    #[error("an average is from 0 to {most}, not {average}")]
    Average {
        /// The average asked for.
        average: f64,
        /// The perfect score.
        most: u16,
    },
    /// There are no balls to learn from.
    #[error("there are no balls to learn from")]
    NoBalls,
    /// A game is under other rules than the probabilities.
    #[error("the probabilities are for {expected} games, not {found}")]
    OtherRules {
        /// The rules of the probabilities.
        expected: Rules,
        /// The rules of the game.
        found: Rules,
    },
}

impl Pinfall {
    /// Any probabilities at all. `weight` is asked about each possible count at each rack, and each rack's weights
    /// are scaled to add up to 1.
    ///
    /// ```
    /// use bowling_score::{Game, Pinfall, Rules};
    ///
    /// // Nine or a strike, and every spare made.
    /// let bowler = Pinfall::from_fn(Rules::Traditional, |rack, count| {
    ///     f64::from(count == rack.standing() || (rack.is_fresh() && count == 9))
    /// })?;
    /// assert_eq!(bowler.distribution(&Game::default())?.probability(300), 0.5_f64.powi(12));
    /// # Ok::<(), bowling_score::PinfallError>(())
    /// ```
    pub fn from_fn(
        rules: Rules,
        mut weight: impl FnMut(Rack, u8) -> f64,
    ) -> Result<Self, PinfallError> {
        let mut by_rack = vec![Row::default(); Rack::KEYS];
        for rack in racks(rules) {
            let row = &mut by_rack[rack.key()];
            rack.counts(rules).for_each(|count| row[usize::from(count)] = weight(rack, count));
            let sum: f64 = row.iter().sum();
            if !(sum.is_finite() && sum > 0.0) || row.iter().any(|&weight| weight < 0.0) {
                return Err(PinfallError::Weights(rack));
            }
            *row = row.map(|weight| weight / sum);
        }
        Ok(Self { rules, by_rack })
    }

    /// Every possible count is equally likely.
    pub fn uniform(rules: Rules) -> Self {
        Self::from_fn(rules, |_, _| 1.0).expect("a miss is always possible")
    }

    /// Each standing pin falls with probability `chance`. In five-pin each point does, as far as the pins allow.
    pub fn each_pin(rules: Rules, chance: f64) -> Result<Self, PinfallError> {
        let chance = probability(chance)?;
        Self::from_fn(rules, |rack, count| binomial(rack.standing, count, chance))
    }

    /// The [`each_pin`](Self::each_pin) bowler whose mean score is `average`.
    pub fn with_average(rules: Rules, average: f64) -> Result<Self, PinfallError> {
        let most = rules.perfect_score();
        if !(0.0..=f64::from(most)).contains(&average) {
            return Err(PinfallError::Average { average, most });
        }
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..40 {
            let middle = f64::midpoint(low, high);
            let too_weak = Self::each_pin(rules, middle)?.mean() < average;
            *(if too_weak { &mut low } else { &mut high }) = middle;
        }
        Self::each_pin(rules, if average == 0.0 { low } else { high })
    }

    /// A bowler who clears a rack with the first ball with probability `strike`, and with each later ball with
    /// probability `spare`. A ball that fails is spread as if each pin fell four times in five.
    pub fn from_rates(rules: Rules, strike: f64, spare: f64) -> Result<Self, PinfallError> {
        let (strike, spare) = (probability(strike)?, probability(spare)?);
        Self::from_fn(rules, |rack, count| {
            let clears = |count| rack.is_cleared_by(rules, count);
            let shape = |count| binomial(rack.standing, count, FAILED_BALL_PIN_CHANCE);
            let alike = rack.counts(rules).filter(|&other| clears(other) == clears(count));
            let rate = if rack.is_fresh() { strike } else { spare };
            (if clears(count) { rate } else { 1.0 - rate }) * shape(count)
                / alike.map(shape).sum::<f64>()
        })
    }

    /// The frequencies in a bowler's games, as [`Observations::pinfall`] gives them.
    pub fn from_games(
        rules: Rules,
        games: impl IntoIterator<Item = Game>,
    ) -> Result<Self, PinfallError> {
        let mut seen = Observations::new(rules);
        games.into_iter().try_for_each(|game| seen.add(&game))?;
        seen.pinfall()
    }

    /// The rules that the probabilities are for.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The chance that a ball at `rack` has this count.
    pub fn probability(&self, rack: Rack, count: u8) -> f64 {
        self.by_rack[rack.key()].get(usize::from(count)).copied().unwrap_or(0.0)
    }

    /// The bowler's mean score.
    pub fn mean(&self) -> f64 {
        finishes::mean_points(self.rules, |rack, count| self.probability(rack, count))
    }

    /// The exact distribution of the final score when this bowler finishes `game`.
    pub fn distribution(&self, game: &Game) -> Result<Distribution, PinfallError> {
        same_rules(self.rules, game)?;
        Ok(Distribution::new(finishes::by_score(game, self)))
    }

    /// Draws the count of a ball at `rack`.
    #[inline]
    pub fn draw(&self, rack: Rack, chance: &mut impl Chance) -> u8 {
        let mut rest = (f64::from(chance.below(DRAWS)) + 0.5) / f64::from(DRAWS);
        // From the top, where good bowlers' balls are. What is left over is a miss, which is always possible.
        let reached = |&count: &u8| {
            rest -= self.probability(rack, count);
            rest < 0.0
        };
        (1..rack.standing + 1).rev().find(reached).unwrap_or(0)
    }

    /// Bowls the rest of `game`.
    pub fn finish(&self, mut game: Game, chance: &mut impl Chance) -> Result<Game, PinfallError> {
        same_rules(self.rules, &game)?;
        while let Some(rack) = game.rack() {
            game.roll_legal(self.draw(rack, chance));
        }
        Ok(game)
    }

    /// Bowls a whole game. Use `seed.game(i)` for game `i` of a batch.
    pub fn simulate(&self, seed: Seed) -> Game {
        self.finish(Game::new(self.rules), &mut seed.chance()).expect("the rules are the same")
    }
}

/// How often a bowler has had each count at each rack, gathered a game at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Observations {
    rules: Rules,
    by_rack: Vec<Row>,
    fell: u64,
    stood: u64,
}

impl Observations {
    /// No balls yet.
    pub fn new(rules: Rules) -> Self {
        Self { rules, by_rack: vec![Row::default(); Rack::KEYS], fell: 0, stood: 0 }
    }

    /// Adds the balls of a game, finished or not.
    pub fn add(&mut self, game: &Game) -> Result<(), PinfallError> {
        same_rules(self.rules, game)?;
        for Delivery { rack, count, .. } in game.deliveries() {
            self.by_rack[rack.key()][usize::from(count)] += 1.0;
            self.fell += u64::from(count);
            self.stood += u64::from(rack.standing);
        }
        Ok(())
    }

    /// The frequencies as probabilities. So that racks seldom or never met get fair odds, each rack also counts one
    /// imagined ball, at which pins fall as often as they did over all the games.
    pub fn pinfall(&self) -> Result<Pinfall, PinfallError> {
        if self.stood == 0 {
            return Err(PinfallError::NoBalls);
        }
        let pin_chance = self.fell as f64 / self.stood as f64;
        Pinfall::from_fn(self.rules, |rack, count| {
            self.by_rack[rack.key()][usize::from(count)]
                + binomial(rack.standing, count, pin_chance)
        })
    }
}

impl Tally for Pinfall {
    type Value = f64;
    const NONE: f64 = 0.0;
    const START: f64 = 1.0;

    fn ball(&self, rack: Rack, count: u8) -> impl Fn(&mut f64, f64) {
        let probability = self.probability(rack, count);
        move |sum, before| *sum += before * probability
    }
}

/// Every rack at which a ball can be bowled.
fn racks(rules: Rules) -> Vec<Rack> {
    let mut racks = vec![Rack::full(rules)];
    let mut seen = [false; Rack::KEYS];
    let mut done = 0;
    while let Some(&rack) = racks.get(done).filter(|rack| rack.balls + 1 < rules.balls_per_frame())
    {
        for head_fell in [None, Some(false), Some(true)] {
            let after = (0..rack.standing).filter_map(|count| rack.after(rules, count, head_fell));
            racks.extend(after.filter(|rack| {
                rack.standing > 0 && !core::mem::replace(&mut seen[rack.key()], true)
            }));
        }
        done += 1;
    }
    racks
}

/// Uses no `powf`, whose last digit differs between platforms, so a seed gives the same game on all of them.
fn binomial(standing: u8, count: u8, chance: f64) -> f64 {
    let fallen = (0..count).map(|pin| chance * f64::from(standing - pin) / f64::from(pin + 1));
    fallen.chain((count..standing).map(|_| 1.0 - chance)).product()
}

fn probability(value: f64) -> Result<f64, PinfallError> {
    if (0.0..=1.0).contains(&value) { Ok(value) } else { Err(PinfallError::Probability(value)) }
}

fn same_rules(expected: Rules, game: &Game) -> Result<(), PinfallError> {
    let found = game.rules();
    if found == expected { Ok(()) } else { Err(PinfallError::OtherRules { expected, found }) }
}
