//! Tests of `game-bots` through its public interface.

mod high_card;
mod levels;
mod matches;
mod search;
