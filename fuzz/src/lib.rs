//! What every target asks of input that was accepted: it survives being written, and it can be played.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use coinflip_tcg::Matchup;
use game_core::{Game, Record, Seed, Setup};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Reads `text`. An error must be printable, and a value must read back from its own notation.
pub fn round_trip<T>(text: &str) -> Option<T>
where
    T: FromStr<Err: Display> + Display + PartialEq + Debug,
{
    let value: T = accepted(text.parse())?;
    assert_eq!(accepted(value.to_string().parse::<T>()).as_ref(), Some(&value));
    Some(value)
}

/// The value, or else `None` after wording the error.
pub fn accepted<T>(outcome: Result<T, impl Display>) -> Option<T> {
    outcome.map_err(|error| assert!(!error.to_string().is_empty())).ok()
}

/// Plays up to `actions` random actions, each of which must be accepted.
pub fn play_on<G: Game>(mut game: G, actions: usize) {
    let (mut chance, mut scratch) = (Seed::new(1).bot_chance(0), Vec::new());
    for _ in 0..actions {
        let Some(action) = game.random_action(&mut scratch, &mut chance) else {
            assert_eq!(game.to_act(), None, "no legal action");
            game.winning_seat();
            return;
        };
        game.apply(action, &mut chance, &mut ()).unwrap();
    }
}

/// Loads `json` as a record of `S`. One that replays must do so again after being stored.
pub fn replay<S: Setup + Serialize + DeserializeOwned>(json: &str) -> Option<()> {
    let record: Record<S> = accepted(serde_json::from_str(json))?;
    let table = accepted(record.replay(&mut ()))?;
    let stored: Record<S> = serde_json::from_str(&serde_json::to_string(&table).unwrap()).unwrap();
    assert_eq!(stored.replay(&mut ()).unwrap().actions(), table.actions());
    play_on(table.game().clone(), 30);
    Some(())
}

/// Plays a TCG battle to its end at random, auditing every state.
pub fn battle_on(matchup: &Matchup) {
    let (mut chance, mut scratch) = (Seed::new(1).bot_chance(0), Vec::new());
    let mut battle = matchup.start(&mut chance, &mut ());
    battle.audit().unwrap();
    while let Some(action) = battle.random_action(&mut scratch, &mut chance) {
        battle.apply(action, &mut chance, &mut ()).unwrap();
        battle.audit().unwrap();
    }
}
