//! The crate's behaviour, through its public API.

mod bots;
mod cards;
mod decklist;
mod limits;
mod mixed_cards;
mod optimize;
mod pool;
mod positions;
mod properties;
mod rules;
mod scene;
mod schedule;
mod views;

use std::sync::LazyLock;

use coinflip_tcg::Pool;

static POOL: LazyLock<Pool> = LazyLock::new(Pool::builtin);
