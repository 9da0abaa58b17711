//! Writes a bot and measures it against the built-in tree search: `cargo run --example own_bot`.

use game_bots::{Bot, BotError, Match, MatchError, SearchSettings, Seating, TreeSearch, Turn};
use game_core::{BotChance, Chance, Observe, Seed};
use tictactoe::{Rules, TicTacToe};

/// Wins at once if it can, and otherwise plays at random. It works for any game.
struct Opportunist;

impl<G: Observe> Bot<G> for Opportunist {
    fn choose(
        &mut self,
        turn: &Turn<'_, G>,
        chance: &mut BotChance,
    ) -> Result<G::Action, BotError> {
        // A bot never gets the true state, so it thinks in a world that fits what it sees.
        let world = G::sample(&turn.view(), turn.prior(), chance);
        let winning = turn.legal().iter().find(|&&action| {
            let mut next = world.clone();
            next.advance(action, chance, &mut ());
            next.to_act().is_none() && next.winning_seat() == Some(turn.seat())
        });
        Ok(*winning.or_else(|| chance.pick(turn.legal())).expect("a turn has a legal action"))
    }
}

fn main() -> Result<(), MatchError> {
    let search = TreeSearch::new(SearchSettings { simulations: 30, ..SearchSettings::default() });
    let mut bots: [Box<dyn Bot<TicTacToe>>; 2] = [Box::new(Opportunist), Box::new(search)];
    let tally = Match::new(&Rules::default(), &(), Seed::new(1), Seating::Duplicate)
        .play(&mut bots, 0..2000)?;
    let score = tally.score(0);
    println!(
        "Opportunist scores {:.1}% ± {:.1} over {} games",
        100.0 * score.mean,
        100.0 * score.margin(),
        tally.games
    );
    Ok(())
}
