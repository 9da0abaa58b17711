use alloc::vec::Vec;
use core::ops::AddAssign;

use game_core::Game;

use crate::{Interval, Mean, Played};

/// The results of a match. Tallies of separate runs add up with `+=`, in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The games played.
    pub games: u64,
    /// The games that nobody won.
    pub draws: u64,
    /// The turns to act that had more than one legal action.
    pub decisions: u64,
    /// Each bot's results, in the order in which the bots were given.
    pub bots: Vec<BotTally>,
}

/// One bot's part of a [`Tally`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BotTally {
    /// The games that it won.
    pub wins: u64,
    /// Its payoffs.
    pub points: Mean,
    /// Its payoffs, each held within [`Tally::CLIP`], so that one huge game does not decide the mean.
    pub clipped_points: Mean,
}

impl Tally {
    /// The largest payoff, either way, that [`BotTally::clipped_points`] counts.
    pub const CLIP: i64 = 100;

    /// Adds the games of one deal.
    #[inline]
    pub fn add_deal<G: Game>(&mut self, deal: &[Played<G>]) {
        let Some(first) = deal.first() else { return };
        self.bots.resize(first.game.seats(), BotTally::default());
        for played in deal {
            self.games += 1;
            self.decisions += played.decisions;
            match played.winning_bot() {
                Some(bot) => self.bots[bot].wins += 1,
                None => self.draws += 1,
            }
        }
        for (bot, tally) in self.bots.iter_mut().enumerate() {
            let (mut points, mut clipped) = (0_i64, 0);
            for played in deal {
                let payoff = played.game.payoff(played.seat_of(bot)).0;
                points = points.saturating_add(payoff);
                clipped += payoff.clamp(-Self::CLIP, Self::CLIP);
            }
            tally.points.add_group(points, deal.len() as u32);
            tally.clipped_points.add_group(clipped, deal.len() as u32);
        }
    }

    /// The share of the games that `bot` won, with each draw split evenly among the bots.
    pub fn score(&self, bot: usize) -> Interval {
        let won = |tally: &BotTally| tally.wins as f64 + self.draws as f64 / self.bots.len() as f64;
        Interval::share(self.bots.get(bot).map_or(0.0, won), self.games)
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.draws += other.draws;
        self.decisions += other.decisions;
        self.bots.resize(self.bots.len().max(other.bots.len()), BotTally::default());
        for (ours, theirs) in self.bots.iter_mut().zip(other.bots) {
            ours.wins += theirs.wins;
            ours.points += theirs.points;
            ours.clipped_points += theirs.clipped_points;
        }
    }
}
