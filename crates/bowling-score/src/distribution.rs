use alloc::vec;
use alloc::vec::Vec;

/// The probability of each final score, of one game or of several added up.
///
/// ```
/// use bowling_score::{Game, Pinfall, Rules};
///
/// let bowler = Pinfall::from_rates(Rules::Traditional, 0.5, 0.8)?;
/// let mine = bowler.distribution(&"X X X 9/ X X 81 X 9/".parse()?)?;
/// let theirs = bowler.distribution(&"9/ 9/ X 72 X X X 8/ X".parse()?)?;
/// assert!(mine.against(&theirs).win > 0.5);
/// assert!(mine.against(&theirs.plus(60)).win < 0.01); // they have a handicap of 60
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution(Vec<f64>);

/// How a contest can end for one side. The three add up to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Chances {
    /// The chance of finishing first alone.
    pub win: f64,
    /// The chance of sharing first place.
    pub tie: f64,
    /// The chance that someone finishes higher.
    pub loss: f64,
}

impl Distribution {
    pub(crate) fn new(by_score: Vec<f64>) -> Self {
        Self(by_score)
    }

    /// A score that is settled.
    pub fn certain(score: u16) -> Self {
        Self(vec![1.0]).plus(score)
    }

    /// The probability of each score, from 0 up.
    pub fn by_score(&self) -> &[f64] {
        &self.0
    }

    /// The probability of exactly `score`.
    pub fn probability(&self, score: u32) -> f64 {
        self.0.get(score as usize).copied().unwrap_or(0.0)
    }

    /// The probability of `score` or more.
    pub fn at_least(&self, score: u32) -> f64 {
        self.0.iter().skip(score as usize).fold(0.0, |sum, p| sum + p).min(1.0)
    }

    /// The expected score.
    pub fn mean(&self) -> f64 {
        self.possible().map(|(score, p)| f64::from(score) * p).sum()
    }

    /// The standard deviation of the score.
    pub fn standard_deviation(&self) -> f64 {
        let mean = self.mean();
        let gaps = self.possible().map(|(score, p)| (f64::from(score) - mean, p));
        libm::sqrt(gaps.map(|(gap, p)| gap * gap * p).sum())
    }

    /// The lowest possible score that at least `share` of the games do not pass; 0.5 gives the median.
    pub fn quantile(&self, share: f64) -> u32 {
        let (mut below, mut latest) = (0.0, 0);
        for (score, p) in self.possible() {
            (below, latest) = (below + p, score);
            if below >= share && share < 1.0 {
                break;
            }
        }
        latest
    }

    /// The probability of each run of `width` scores, from 0 up. A width of 0 is taken as 1.
    pub fn histogram(&self, width: u16) -> Vec<f64> {
        self.0.chunks(width.max(1).into()).map(|run| run.iter().sum()).collect()
    }

    /// This score with `pins` added, such as a handicap.
    #[must_use]
    pub fn plus(&self, pins: u16) -> Self {
        Self(core::iter::repeat_n(0.0, pins.into()).chain(self.0.iter().copied()).collect())
    }

    /// The sum of this score and an independent one, as in a series or a team.
    #[must_use]
    pub fn and(&self, other: &Self) -> Self {
        let mut sums = vec![0.0; self.0.len() + other.0.len() - 1];
        for (score, p) in other.possible() {
            sums[score as usize..].iter_mut().zip(&self.0).for_each(|(sum, q)| *sum += p * q);
        }
        Self(sums)
    }

    /// The chances against one independent opponent.
    pub fn against(&self, opponent: &Self) -> Chances {
        self.against_all([opponent])
    }

    /// The chances against several independent opponents.
    pub fn against_all<'a>(&self, opponents: impl IntoIterator<Item = &'a Self>) -> Chances {
        // Entry `s` is the chance that every opponent stays below `s`.
        let mut all_below = vec![1.0; self.0.len() + 1];
        for opponent in opponents {
            let mut below = 0.0;
            for (score, all) in (0..).zip(&mut all_below) {
                *all *= below;
                below += opponent.probability(score);
            }
        }
        let sum =
            |below: &[f64]| self.0.iter().zip(below).map(|(p, all)| p * all).sum::<f64>().min(1.0);
        let (win, not_lost) = (sum(&all_below), sum(&all_below[1..]));
        Chances { win, tie: not_lost - win, loss: 1.0 - not_lost }
    }

    fn possible(&self) -> impl Iterator<Item = (u32, f64)> + '_ {
        (0..).zip(self.0.iter().copied()).filter(|&(_, p)| p > 0.0)
    }
}
