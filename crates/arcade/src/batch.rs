//! Many numbered games, spread over threads.

use std::num::NonZero;
use std::ops::{AddAssign, Range};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use clap::value_parser;

use crate::progress::Progress;
use crate::stop::{Result, Stop};

const MAX_GAME: u64 = 1 << 53;

/// Long enough to hide the cost of taking work, short enough for Ctrl-C and for threads to finish together.
const SHARE_TIME: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Threads {
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(self) -> usize {
        self.threads
            .map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from)
    }
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Batch {
    /// Games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=MAX_GAME))]
    pub games: u64,
    /// The first game's number; runs with one seed that cover different numbers add up
    #[arg(long, value_name = "K", default_value_t = 0, value_parser = value_parser!(u64).range(0..=MAX_GAME))]
    pub first_game: u64,
    #[command(flatten)]
    pub threads: Threads,
}

impl Batch {
    /// Plays the batch and adds up the results; after Ctrl-C, those of its first games.
    ///
    /// Each thread calls `worker` once, for a function that plays a range of games. No range splits a deal of
    /// `games_per_deal` games.
    pub fn run<T, W>(
        &self,
        progress: &Progress,
        games_per_deal: u64,
        worker: impl Fn() -> Result<W> + Sync,
    ) -> Result<T>
    where
        T: Default + AddAssign + Send,
        W: FnMut(Range<u64>) -> Result<T>,
    {
        let queue = Queue {
            games: Mutex::new(self.first_game..self.first_game + self.games),
            games_per_deal,
        };
        let work = || {
            let outcome =
                worker().map_err(|stop| (0, stop)).and_then(|play| queue.drain(progress, play));
            if outcome.is_err() {
                queue.take(self.games);
            }
            outcome
        };
        let mut outcomes: Vec<_> = thread::scope(|scope| {
            let threads: Vec<_> = (0..self.threads.count()).map(|_| scope.spawn(work)).collect();
            let joined = threads.into_iter().map(thread::ScopedJoinHandle::join);
            joined
                .map(|outcome| outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        // The earliest failure is the one that a single thread would have met.
        outcomes.sort_by_key(|outcome| outcome.as_ref().err().map(|(first_game, _)| *first_game));
        outcomes.into_iter().try_fold(T::default(), |mut sum, outcome| {
            sum += outcome.map_err(|(_, stop)| stop)?;
            Ok(sum)
        })
    }
}

struct Queue {
    games: Mutex<Range<u64>>,
    games_per_deal: u64,
}

impl Queue {
    fn take(&self, count: u64) -> Option<Range<u64>> {
        let mut games = self.games.lock().ok()?;
        let share =
            games.start..(games.start + count).next_multiple_of(self.games_per_deal).min(games.end);
        games.start = share.end;
        Some(share).filter(|share| !share.is_empty())
    }

    /// Plays shares until none is left. A failure comes with the first game of its share.
    fn drain<T: Default + AddAssign>(
        &self,
        progress: &Progress,
        mut play: impl FnMut(Range<u64>) -> Result<T>,
    ) -> std::result::Result<T, (u64, Stop)> {
        let (mut sum, mut count) = (T::default(), 1);
        while !progress.is_interrupted()
            && let Some(share) = self.take(count)
        {
            let started = Instant::now();
            sum += play(share.clone()).map_err(|stop| (share.start, stop))?;
            progress.advance(share.end - share.start);
            if started.elapsed() < SHARE_TIME {
                count *= 2;
            }
        }
        Ok(sum)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn batch(threads: u16) -> Batch {
        Batch { games: 1000, first_game: 7, threads: Threads { threads: Some(threads) } }
    }

    #[test]
    fn every_game_is_played_once_in_whole_deals() {
        for threads in 1..=3 {
            let sum = |games: Range<u64>| {
                assert!(games.start == 7 || games.start.is_multiple_of(3), "{games:?}");
                Ok(games.sum::<u64>())
            };
            assert_eq!(
                batch(threads).run(&Progress::of(1000), 3, || Ok(sum)).unwrap(),
                (7..1007).sum::<u64>()
            );
        }
    }

    #[test]
    fn the_earliest_failure_is_reported() {
        let play = |mut games: Range<u64>| {
            games.find(|&game| game >= 40).map_or(Ok(0), |game| Err(Stop::failed(game)))
        };
        let outcome: Result<u64> = batch(3).run(&Progress::of(1000), 1, || Ok(play));
        assert!(matches!(outcome, Err(Stop::Failed(game)) if game == "40"));
    }
}
