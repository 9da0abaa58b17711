//! The crate's behaviour, through its public API.

mod cards;
mod decklist;
mod optimize;
mod pool;
mod properties;
mod rules;
mod scene;
mod schedule;

use std::sync::LazyLock;

use coinflip_tcg::Pool;

static POOL: LazyLock<Pool> = LazyLock::new(Pool::builtin);
