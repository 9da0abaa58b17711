//! Stores a game, loads it and shows what a damaged record gives: `cargo run --example replay`.

use std::error::Error;

use game_core::{Game, Record, Seed, Table};
use gostop::Rules;

fn main() -> Result<(), Box<dyn Error>> {
    let (rules, seed) = (Rules::default(), Seed::new(7));
    let mut table = Table::new(&rules, seed, &mut ());
    let (mut player, mut scratch) = (seed.bot_chance(0), Vec::new());
    while let Some(action) = table.game().random_action(&mut scratch, &mut player) {
        table.play(action, &mut ())?;
    }
    let json = serde_json::to_string(&table)?;
    println!("{json}");

    // A record holds no cards, only the seed and the actions. Replaying checks each one and gives the events again.
    let mut record: Record<Rules> = serde_json::from_str(&json)?;
    let mut events = Vec::new();
    let result = record.replay(&mut events)?.result();
    println!("{} events, ending in {result:?}", events.len());

    record.actions.swap(0, 1);
    if let Err(error) = record.replay(&mut ()) {
        println!("With two actions swapped: {error}");
    }
    Ok(())
}
