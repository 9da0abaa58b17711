//! The crate's behaviour, through its public API.

mod pool;
