//! Adds cards from a file and plays them: `cargo run --example own_card [FILE]`.
//!
//! The file is `examples/own_card.ron` unless one is given. It is read at run time, so a change needs no new build.

use std::error::Error;
use std::process::ExitCode;

use coinflip_tcg::{Deck, Event, Game, Matchup, Pool, Rules, Seed, Starter};
use game_core::Chance;

const GAMES: u64 = 1000;

fn main() -> ExitCode {
    let usual = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/own_card.ron");
    let path = std::env::args().nth(1).unwrap_or(usual.into());
    run(&path)
        .inspect_err(|error| eprintln!("{path}: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(path: &str) -> Result<(), Box<dyn Error>> {
    let mut pool = Pool::builtin();
    let ids = pool.load(&std::fs::read_to_string(path)?)?;
    for card in ids.iter().filter_map(|&id| pool.get(id)) {
        println!("{card}: {}", card.describe());
        for attack in card.attacks() {
            println!("  {} [{}]: {}", attack.name, attack.cost, attack.describe());
        }
    }

    // Two of each new card, filled up from a starter deck, against that starter deck.
    let starter = Starter::named("pikachu").ok_or("no such starter")?.deck(&pool)?;
    let cards = ids.repeat(2).into_iter().chain(starter.cards().iter().map(|card| card.id()));
    let own = Deck::from_ids(&pool, cards.take(Deck::SIZE), starter.energy().iter())?;
    let matchup = Matchup::new(own, starter, Rules::default());

    let mut events = Vec::new();
    for game in 0..GAMES {
        let mut chance = Seed::new(1).game(game).chance();
        let mut battle = matchup.start(&mut chance, &mut ());
        while let Some(&action) = chance.pick(&battle.actions()) {
            battle.apply(action, &mut chance, &mut events)?;
        }
    }
    let is_own = |event: &&Event| matches!(event, Event::Attacked { card, .. } | Event::Played { card, .. } if ids.contains(card));
    let uses = events.iter().filter(is_own).count();
    println!("In {GAMES} random games they attacked or were played {uses} times.");

    Ok(())
}
