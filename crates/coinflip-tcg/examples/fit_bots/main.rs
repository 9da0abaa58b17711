//! Fits the bots' network by self-play; see `docs/tcg-bots.md`.
//!
//! ```text
//! cargo run --release -p coinflip-tcg --example fit_bots -- OUT ROUNDS SEED [START]
//! ```

mod league;

use std::collections::{HashMap, HashSet};
use std::error::Error;
use std::{env, fs};

use coinflip_tcg::bots::{Learner, Network};
use coinflip_tcg::game_core::Chance;
use coinflip_tcg::{Deck, Matchup, Pool, Rules, Seed};

const DECKS: usize = 500;
/// In a round, each deck meets so many opponents, for so many battles each.
const OPPONENTS: u32 = 10;
const BATTLES: u32 = 4;
/// The decks that are replaced after each round.
const RELEGATED: usize = DECKS / 5;
/// The most decks with any one Pokémon that stay, lest the network learn only the few best archetypes.
const MAX_ALIKE: usize = 16;
/// The best decks, from which new ones borrow.
const ADMIRED: usize = DECKS / 2;
/// The step size falls from the first to the second.
const RATES: (f32, f32) = (1.5e-3, 5e-5);
/// The share of that fall with which a fitted network starts, so that it keeps what it has learnt.
const POLISH: f32 = 0.15;

struct Entrant {
    deck: Deck,
    /// Its recent share of wins.
    form: f32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [out, rounds, seed, start @ ..] = &arguments[..] else {
        return Err("usage: fit_bots OUT ROUNDS SEED [START]".into());
    };
    let (rounds, seed): (u32, Seed) = (rounds.parse()?, seed.parse()?);
    let start = match start.first() {
        Some(path) => Some(Network::from_bytes(&fs::read(path)?).ok_or("START is not a network")?),
        None => None,
    };

    let fall = (RATES.0 - RATES.1) * if start.is_some() { POLISH } else { 1.0 };
    let pool = Pool::builtin();
    let (builder, chance) = (league::Builder::new(&pool), &mut seed.bot_chance(1));
    let mut learner = Learner::new(start.as_deref(), seed);
    let mut league: Vec<Entrant> = Vec::new();
    for round in 0..rounds {
        let admired: Vec<_> = league.iter().take(ADMIRED).map(|entrant| &entrant.deck).collect();
        let newcomers: Vec<_> =
            (league.len()..DECKS).map(|_| builder.deck(&admired, chance)).collect();
        league.extend(newcomers.into_iter().map(|deck| Entrant { deck, form: 0.45 }));
        for meeting in 0..OPPONENTS {
            let left = 1.0 - (round * OPPONENTS + meeting) as f32 / (rounds * OPPONENTS) as f32;
            let rate = RATES.1 + fall * left * left;
            chance.shuffle(&mut league);
            for [first, second] in league.as_chunks_mut().0 {
                let matchup = Matchup::new(first.deck.clone(), second.deck.clone(), Rules::VERSUS);
                let share = learner.play(&matchup, BATTLES, rate) / BATTLES as f32;
                first.form += 0.06 * (share - first.form);
                second.form += 0.06 * (1.0 - share - second.form);
            }
        }
        league.sort_by(|a, b| b.form.total_cmp(&a.form));
        keep_varied(&mut league);
        league.truncate(DECKS - RELEGATED);
        fs::write(out, learner.network().to_bytes())?;
        eprintln!("round {}: loss {:.4}", round + 1, learner.loss());
    }
    Ok(())
}

/// Drops each deck with a Pokémon that too many better decks play.
fn keep_varied(league: &mut Vec<Entrant>) {
    let mut played = HashMap::new();
    league.retain(|entrant| {
        let pokemon = entrant.deck.cards().iter().filter(|card| card.is_pokemon());
        let ids: HashSet<_> = pokemon.map(|card| card.id()).collect();
        let stays = ids.iter().all(|id| played.get(id) != Some(&MAX_ALIKE));
        ids.into_iter().filter(|_| stays).for_each(|id| *played.entry(id).or_default() += 1);
        stays
    });
}
