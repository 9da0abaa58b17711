//! Plays random battles and audits every state: between random legal decks, or each of some lists against every other.
//!
//! `soak GAMES [DECK_FILE…]`. With lists, `GAMES` is for each pair.

use std::error::Error;
use std::{env, fs};

use coinflip_tcg::strategy::random_deck;
use coinflip_tcg::{Deck, Game, Matchup, Pool, Rules, Seed};

const GAMES_PER_RANDOM_PAIR: u64 = 50;

/// Plays the games with these numbers, and counts their actions.
fn play(matchup: &Matchup, games: impl Iterator<Item = u64>) -> Result<u64, String> {
    let (mut actions, mut scratch) = (0, Vec::new());
    for number in games {
        let mut chance = Seed::new(number).bot_chance(0);
        let mut battle = matchup.start(&mut chance, &mut ());
        while let Some(action) = battle.random_action(&mut scratch, &mut chance) {
            battle.advance(action, &mut chance, &mut ());
            battle.audit().map_err(|broken| {
                format!("game {number}, after {action}: {broken}\n{matchup:?}")
            })?;
            actions += 1;
        }
    }
    Ok(actions)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let count: u64 = arguments.next().ok_or("usage: soak GAMES [DECK_FILE…]")?.parse()?;
    let pool = Pool::builtin();
    let read = |file| {
        Ok(Deck::parse(&fs::read_to_string(&file)?, &pool)
            .map_err(|error| format!("{file}: {error}"))?)
    };
    let lists = arguments.map(read).collect::<Result<Vec<_>, Box<dyn Error>>>()?;

    let (mut games, mut actions) = (0, 0);
    for (first, second) in
        lists.iter().flat_map(|first| lists.iter().map(move |second| (first, second)))
    {
        actions += play(
            &Matchup::new(first.clone(), second.clone(), Rules::default()),
            games..games + count,
        )?;
        games += count;
    }
    while games < count {
        let mut chance = Seed::new(games).bot_chance(1);
        let mut deck = || random_deck(&pool, &[], &mut chance).ok_or("the pool makes no deck");
        let end = count.min(games + GAMES_PER_RANDOM_PAIR);
        actions += play(&Matchup::new(deck()?, deck()?, Rules::default()), games..end)?;
        games = end;
    }
    println!("{games} games and {actions} actions broke no invariant");
    Ok(())
}
