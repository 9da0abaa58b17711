use game_bots::{Bot, BotError, Turn};
use game_core::BotChance;

use crate::{Baseball, Code};

/// A bot that always plays the [hint](crate::View::hint).
#[derive(Clone, Copy, Debug, Default)]
pub struct SolverBot;

impl Bot<Baseball> for SolverBot {
    fn choose(&mut self, turn: &Turn<'_, Baseball>, _: &mut BotChance) -> Result<Code, BotError> {
        Ok(turn.view().hint().expect("a game with a turn to play has a hint").guess)
    }
}
