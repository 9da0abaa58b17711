//! Tests of `game-core` through its public interface.

mod chance;
mod records;
mod seeds;
