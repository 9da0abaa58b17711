//! Scheduled games between bots, spread over threads.

use std::ops::Range;

use coinflip_tcg::Battle;
use coinflip_tcg::bots::Computer;
use coinflip_tcg::lab::{Schedule, ScheduleError, Sheet};
use game_bots::Bot;

use super::Tcg;
use crate::batch::{Batch, Threads};
use crate::demo::Demo;
use crate::program_bot::Lineup;
use crate::progress::Progress;
use crate::stop::{Result, Stop};

pub fn bots<'a>(lineup: &Lineup) -> Result<Vec<Box<dyn Bot<Battle<'a>> + 'a>>> {
    lineup.start(Tcg::NAME, 2, |level| Box::new(Computer::new(level)))
}

/// Plays the games with these `numbers` for every pairing; `name` names a pairing in a failure.
pub fn play(
    schedule: &Schedule,
    numbers: Range<u64>,
    lineup: &Lineup,
    threads: Threads,
    progress: &Progress,
    name: impl Fn(usize) -> String + Sync,
) -> Result<Sheet> {
    let fail = |failure: ScheduleError| Stop::at(name(failure.pairing), failure.error);
    let worker = || {
        let mut bots = bots(lineup)?;
        Ok(move |slots| schedule.play(&mut bots, slots).map_err(fail))
    };
    let slots = schedule.slots(numbers);
    let batch = Batch { games: slots.end - slots.start, first_game: slots.start, threads };
    batch.run(progress, 1, worker)
}
