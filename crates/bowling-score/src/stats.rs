use core::borrow::Borrow;

use crate::{Ball, Delivery, Game, Mark};

/// Successes out of attempts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Ratio {
    /// How many succeeded.
    pub made: u64,
    /// How many were tried.
    pub tried: u64,
}

impl Ratio {
    /// The share that succeeded, if any were tried.
    pub fn rate(self) -> Option<f64> {
        mean(self.made, self.tried)
    }

    fn count(&mut self, tried: bool, made: bool) {
        self.tried += u64::from(tried);
        self.made += u64::from(tried & made);
    }
}

/// The statistics of a game or a series. They count racks, so a tenth frame of `X7/` has a strike and a spare.
///
/// ```
/// use bowling_score::{Game, Ratio, Stats};
///
/// let series: [Game; 2] = ["X X X 72 (8)/ F9 X 7/ 9- XX8".parse()?, "XXXXXXXXXXXX".parse()?];
/// let stats: Stats = series.iter().collect();
/// assert_eq!((stats.pinfall, stats.average(), stats.high), (480, Some(240.0), Some(300)));
/// assert_eq!(stats.strikes, Ratio { made: 18, tried: 24 });
/// # Ok::<(), bowling_score::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Stats {
    /// How many games were finished.
    pub games: u64,
    /// The sum of their scores: the series total.
    pub pinfall: u64,
    /// The best finished game.
    pub high: Option<u16>,
    /// The worst finished game.
    pub low: Option<u16>,
    /// Strikes, out of first balls at a rack.
    pub strikes: Ratio,
    /// Spares, out of second balls at a rack.
    pub spares: Ratio,
    /// Spares, out of second balls at one pin of ten.
    pub single_pin_spares: Ratio,
    /// How many first balls left a split.
    pub splits: u64,
    /// Spares, out of second balls at a split.
    pub splits_converted: Ratio,
    /// How many balls were fouls.
    pub fouls: u64,
    /// What first balls at a rack knocked down in all.
    pub first_ball_pins: u64,
}

impl Stats {
    /// Adds a game. An unfinished one adds its balls, but no score.
    pub fn add(&mut self, game: &Game) {
        self.add_frames(game, |_| true);
        if let Some(total) = game.total() {
            self.games += 1;
            self.pinfall += u64::from(total);
            self.high = self.high.max(Some(total));
            self.low = Some(self.low.map_or(total, |low| low.min(total)));
        }
    }

    /// The mean score of the finished games.
    pub fn average(&self) -> Option<f64> {
        mean(self.pinfall, self.games)
    }

    /// The average with its fraction dropped, as leagues take it for a handicap.
    pub fn league_average(&self) -> Option<u16> {
        self.pinfall.checked_div(self.games)?.try_into().ok()
    }

    /// The mean count of a rack's first ball.
    pub fn first_ball_average(&self) -> Option<f64> {
        mean(self.first_ball_pins, self.strikes.tried)
    }

    /// Adds the balls of the frames, numbered from 1, that are `wanted`.
    pub(crate) fn add_frames(&mut self, game: &Game, wanted: impl Fn(u8) -> bool) {
        let ten_pins = !game.rules().weighs_pins();
        let mut at_split = false;
        for delivery in game.deliveries().filter(|delivery| wanted(delivery.place.frame)) {
            let Delivery { ball, rack, count, mark, .. } = delivery;
            let (second, spare) = (rack.balls == 1, mark == Mark::Spare);
            self.strikes.count(rack.is_fresh(), mark == Mark::Strike);
            self.spares.count(second, spare);
            self.single_pin_spares.count(second & ten_pins & (rack.standing == 1), spare);
            self.splits_converted.count(at_split, spare);
            at_split = matches!(mark, Mark::Split(_));
            self.splits += u64::from(at_split);
            self.fouls += u64::from(ball == Ball::Foul);
            self.first_ball_pins += u64::from(count) * u64::from(rack.is_fresh());
        }
    }
}

impl<G: Borrow<Game>> FromIterator<G> for Stats {
    fn from_iter<I: IntoIterator<Item = G>>(games: I) -> Self {
        let mut stats = Self::default();
        games.into_iter().for_each(|game| stats.add(game.borrow()));
        stats
    }
}

impl Game {
    /// The statistics of this game alone.
    pub fn stats(&self) -> Stats {
        Stats::from_iter([self])
    }
}

fn mean(sum: u64, count: u64) -> Option<f64> {
    (count > 0).then(|| sum as f64 / count as f64)
}
