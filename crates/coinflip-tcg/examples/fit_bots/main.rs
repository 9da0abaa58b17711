//! Fits the bots' network by self-play; see `docs/tcg-bots.md`.
//!
//! ```text
//! cargo run --release -p coinflip-tcg --example fit_bots -- OUT ROUNDS SEED [START]
//! ```

mod league;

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
/// The step size falls from the first to the second.
const RATES: (f32, f32) = (1.5e-3, 5e-5);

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

    let pool = Pool::builtin();
    let (builder, chance) = (league::Builder::new(&pool), &mut seed.bot_chance(1));
    let mut learner = Learner::new(start.as_deref(), seed);
    let mut league = Vec::new();
    for round in 0..rounds {
        league.resize_with(DECKS, || Entrant { deck: builder.deck(chance), form: 0.45 });
        for meeting in 0..OPPONENTS {
            let left = 1.0 - (round * OPPONENTS + meeting) as f32 / (rounds * OPPONENTS) as f32;
            let rate = RATES.1 + (RATES.0 - RATES.1) * left * left;
            chance.shuffle(&mut league);
            for [first, second] in league.as_chunks_mut().0 {
                let matchup = Matchup::new(first.deck.clone(), second.deck.clone(), Rules::VERSUS);
                let share = learner.play(&matchup, BATTLES, rate) / BATTLES as f32;
                first.form += 0.06 * (share - first.form);
                second.form += 0.06 * (1.0 - share - second.form);
            }
        }
        league.sort_by(|a, b| b.form.total_cmp(&a.form));
        league.truncate(DECKS - RELEGATED);
        fs::write(out, learner.network().to_bytes())?;
        eprintln!("round {}: loss {:.4}", round + 1, learner.loss());
    }
    Ok(())
}
