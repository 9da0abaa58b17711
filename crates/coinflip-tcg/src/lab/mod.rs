//! The deck lab: numbered games between decks, their statistics, and the search for a better list.
//!
//! Nothing here starts a thread. A [`Schedule`] can be played in any pieces, and their [`Sheet`]s add up.
//!
//! ```
//! use coinflip_tcg::lab::Schedule;
//! use coinflip_tcg::{Pool, Rules, Seed, Starter};
//! use game_bots::RandomBot;
//!
//! let pool = Pool::builtin();
//! let [ours, theirs] = ["pikachu", "mewtwo"].map(|name| Starter::named(name).unwrap().deck(&pool).unwrap());
//! let schedule = Schedule::new([[&ours, &theirs]], Rules::default(), Seed::new(7));
//! let sheet = schedule.play(&mut [RandomBot, RandomBot], schedule.slots(0..500))?;
//! let rate = sheet.results(0).total().win_rate();
//! assert!(rate.low < rate.mean && rate.margin() < 0.05);
//! # Ok::<(), coinflip_tcg::lab::ScheduleError>(())
//! ```

mod optimize;
mod results;
mod schedule;
mod shortlist;
mod tuning;

pub use optimize::{Finalist, Findings, Round, Stage};
pub use results::{Results, Score};
pub use schedule::{Schedule, ScheduleError, Sheet};
pub use tuning::{Tuning, TuningError, Variant};
