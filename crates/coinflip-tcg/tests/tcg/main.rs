//! The crate's behaviour, through its public API.

mod decklist;
mod pool;

use std::sync::LazyLock;

use coinflip_tcg::Pool;

static POOL: LazyLock<Pool> = LazyLock::new(Pool::builtin);
