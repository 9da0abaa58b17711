use std::error::Error;

use game_core::{Chance, Game, Record, Seed, Setup, Table};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Law, Suite, Violation, legal_actions, require};

impl<'a, S> Suite<'a, S>
where
    S: Setup<Game<'a>: PartialEq, Event: PartialEq> + Serialize + DeserializeOwned,
{
    /// Checks the laws of actions, seeds, notation and records.
    pub fn rules(&self) -> Result<(), Violation> {
        let mut candidates = self.extra_actions.clone();
        for seed in self.seeds() {
            let table = self.play(seed, |_| Ok(()))?;
            repeats(&table).map_err(|law| Violation::at(&table, law))?;
            for action in table.actions() {
                if !candidates.contains(action) {
                    candidates.push(*action);
                }
            }
        }
        self.each_position(|table| {
            let legal = legal_actions(table.game());
            list_is_sound::<S>(table.game(), &legal, &candidates)?;
            draws_alike(table.game(), &legal, table.seed().game(table.actions().len() as u64))?;
            let mut illegal = candidates.iter().filter(|action| !legal.contains(action));
            illegal.try_for_each(|&action| is_refused::<S>(table.game(), action))
        })
    }
}

fn list_is_sound<S: Setup>(
    game: &S::Game<'_>,
    legal: &[S::Action],
    stale: &[S::Action],
) -> Result<(), Law> {
    require(legal.is_empty() == game.to_act().is_none(), || Law::ActionsUntilOver)?;
    let mut reused = stale.to_vec();
    game.legal_actions(&mut reused);
    require(reused == legal, || Law::ListReplaced)?;
    legal.iter().enumerate().try_for_each(|(index, action)| {
        let text = action.to_string();
        require(!legal[..index].contains(action), || Law::ListedOnce(text.clone()))?;
        require(game.check(*action).is_ok(), || Law::CheckAgrees(text.clone()))?;
        require(text.parse().ok() == Some(*action), || Law::NotationRoundTrips(text))
    })
}

fn draws_alike<G: Game>(game: &G, legal: &[G::Action], seed: Seed) -> Result<(), Law> {
    let drawn = game.random_action(&mut Vec::new(), &mut seed.bot_chance(0));
    require(drawn.as_ref() == seed.bot_chance(0).pick(legal), || Law::RandomActionAgrees)
}

fn is_refused<'a, S: Setup<Game<'a>: PartialEq> + 'a>(
    game: &S::Game<'a>,
    action: S::Action,
) -> Result<(), Law> {
    let (mut tried, mut draws, mut events) = (game.clone(), DrawCounter(0), Vec::new());
    let refused =
        game.check(action).is_err() && tried.apply(action, &mut draws, &mut events).is_err();
    require(refused, || Law::CheckAgrees(action.to_string()))?;
    require(tried == *game && draws.0 == 0 && events.is_empty(), || {
        Law::RefusalChangesNothing(action.to_string())
    })
}

struct DrawCounter(u32);

impl Chance for DrawCounter {
    fn below(&mut self, _: u32) -> u32 {
        self.0 += 1;
        0
    }
}

/// Plays a game again with its events kept, then once more from its stored record.
fn repeats<'a, S>(table: &Table<'a, S>) -> Result<(), Law>
where
    S: Setup<Game<'a>: PartialEq, Event: PartialEq> + Serialize + DeserializeOwned,
{
    let mut events = Vec::new();
    let mut again = Table::new(table.setup(), table.seed(), &mut events);
    for &action in table.actions() {
        let text = action.to_string();
        require(text.parse().ok() == Some(action), || Law::NotationRoundTrips(text))?;
        again.play(action, &mut events).map_err(|_| Law::SameSeedSameGame)?;
    }
    require(again.game() == table.game(), || Law::SameSeedSameGame)?;
    record_round_trips(table, &events).map_err(|error| Law::RecordRoundTrips(error.to_string()))
}

fn record_round_trips<S>(table: &Table<'_, S>, events: &[S::Event]) -> Result<(), Box<dyn Error>>
where
    S: Setup<Event: PartialEq> + Serialize + DeserializeOwned,
{
    let stored = serde_json::to_string(table)?;
    let record: Record<S> = serde_json::from_str(&stored)?;
    let mut replayed_events = Vec::new();
    let replayed = record.replay(&mut replayed_events)?;
    if replayed_events != events {
        return Err("it replays with other events".into());
    }
    if serde_json::to_string(&replayed)? != stored {
        return Err("it is written differently the second time".into());
    }
    Ok(())
}
