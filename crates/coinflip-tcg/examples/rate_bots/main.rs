//! Measures the bots; see `docs/tcg-bots.md`.
//!
//! ```text
//! rate_bots mirror LOG GAMES BOT BOT DECK…    one bot against another, with each deck on both sides
//! rate_bots predict LOG GAMES BOT TABLE DIR   simulated win rates against those of real tournaments
//! rate_bots wins POSITIONS DECK…              how many certain wins `expert` takes
//! ```
//!
//! `GAMES` is for each deck or row. Results are added to `LOG` as they come, and a run goes on from what is there.

mod certain;
mod log;

use std::error::Error;
use std::path::Path;
use std::time::Instant;
use std::{env, fs};

use coinflip_tcg::bots::{Computer, Level};
use coinflip_tcg::{Deck, Matchup, Pool, Prior, Rules, Seed};
use game_bots::{Interval, Match, Seating};
use log::{Log, Score};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// The games in one line of a log.
const CHUNK: u64 = 10;

struct Pairing {
    name: String,
    matchup: Matchup,
    bots: [Level; 2],
    seating: Seating,
}

fn main() -> Result {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let pool = Pool::builtin();
    let read = |path: &Path| -> Result<Deck> {
        let failure = |why: &dyn Error| format!("{}: {why}", path.display());
        let text = fs::read_to_string(path).map_err(|why| failure(&why))?;
        Ok(Deck::parse(&text, &pool).map_err(|why| failure(&why))?)
    };
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["mirror", log, games, first, second, ref decks @ ..] => {
            let bots = [first.parse()?, second.parse()?];
            let pairing = |path: &&str| {
                let deck = read(path.as_ref())?;
                let name = format!(
                    "{first} {second} {}",
                    Path::new(path).file_name().unwrap_or_default().display()
                );
                let matchup = Matchup::new(deck.clone(), deck, Rules::VERSUS);
                Ok(Pairing { name, matchup, bots, seating: Seating::Duplicate })
            };
            let pairings = decks.iter().map(pairing).collect::<Result<Vec<_>>>()?;
            report_mirror(&pairings, &play(&pairings, log, games.parse()?)?);
        }
        ["predict", log, games, bot, table, folder] => {
            let (mut pairings, mut real) = (Vec::new(), Vec::new());
            for row in fs::read_to_string(table)?.lines().skip(1) {
                let [first, second, rate, ..] = row.split(',').collect::<Vec<_>>()[..] else {
                    return Err(format!("{row:?} is not DECK,DECK,WIN_RATE").into());
                };
                let deck = |name| read(&Path::new(folder).join(name));
                let matchup = Matchup::new(deck(first)?, deck(second)?, Rules::VERSUS);
                let name = format!("{bot} {first} {second}");
                pairings.push(Pairing {
                    name,
                    matchup,
                    bots: [bot.parse()?; 2],
                    seating: Seating::Fixed,
                });
                real.push(rate.parse()?);
            }
            report_prediction(&pairings, &play(&pairings, log, games.parse()?)?, &real);
        }
        ["wins", positions, ref decks @ ..] if !decks.is_empty() => {
            let decks = decks.iter().map(|path| read(path.as_ref())).collect::<Result<Vec<_>>>()?;
            certain::report(&decks, positions.parse()?)?;
        }
        _ => {
            return Err("usage: rate_bots mirror|predict|wins …; see the top of its main.rs".into());
        }
    }
    Ok(())
}

/// Plays what the log lacks, a chunk of each pairing in turn, so that a run that is stopped is still even.
fn play(pairings: &[Pairing], log: &str, games: u64) -> Result<Vec<Score>> {
    let mut log = Log::open(log)?;
    let mut scores = vec![Score::default(); pairings.len()];
    let (start, mut played, mut decisions) = (Instant::now(), 0, 0);
    for first in (0..games).step_by(CHUNK as usize) {
        for (Pairing { name, matchup, bots, seating }, score) in pairings.iter().zip(&mut scores) {
            let seed = name.bytes().fold(Seed::default(), |seed, byte| seed.game(byte.into()));
            *score += log.get_or_add(format!("{name} {first}"), || {
                let (prior, mut bots) = (Prior::Known(matchup), bots.map(Computer::new));
                let tally = Match::new(matchup, &prior, seed, *seating)
                    .play(&mut bots, first..first + CHUNK)?;
                (played, decisions) = (played + tally.games, decisions + tally.decisions);
                Ok(Score {
                    wins: tally.bots[0].wins,
                    losses: tally.bots[1].wins,
                    ties: tally.draws,
                })
            })?;
        }
    }
    if played > 0 {
        let time = start.elapsed();
        let (rate, each) = (played as f64 / time.as_secs_f64(), time.div_f64(decisions as f64));
        println!("{played} new games, {rate:.1} a second, {each:.1?} a decision");
    }
    Ok(scores)
}

fn report_mirror(pairings: &[Pairing], scores: &[Score]) {
    let line = |name: &str, score: Score| {
        let games = score.wins + score.losses + score.ties;
        let Interval { mean, low, high } =
            Interval::share(score.wins as f64 + score.ties as f64 / 2.0, games);
        println!(
            "{:5.1}% ({:.1} to {:.1}) in {games} games: {name}",
            100.0 * mean,
            100.0 * low,
            100.0 * high
        );
    };
    let mut total = Score::default();
    for (pairing, &score) in pairings.iter().zip(scores) {
        line(&pairing.name, score);
        total += score;
    }
    line("in all", total);
}

/// Ties are left out, as they are from the real rates.
fn report_prediction(pairings: &[Pairing], scores: &[Score], real: &[f64]) {
    let rate = |score: &Score| Interval::share(score.wins as f64, score.wins + score.losses).mean;
    let simulated: Vec<_> = scores.iter().map(rate).collect();
    for ((pairing, simulated), real) in pairings.iter().zip(&simulated).zip(real) {
        println!("{:5.1}% for {:5.1}%: {}", 100.0 * simulated, 100.0 * real, pairing.name);
    }
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        simulated.iter().zip(real).map(|(&simulated, &real)| of(simulated, real)).sum::<f64>()
            / real.len() as f64
    };
    let centre = (mean(&|simulated, _| simulated), mean(&|_, real| real));
    let spreads = mean(&|x, _| (x - centre.0).powi(2)) * mean(&|_, y| (y - centre.1).powi(2));
    let correlation = mean(&|x, y| (x - centre.0) * (y - centre.1)) / spreads.sqrt();
    let (error, even) =
        (100.0 * mean(&|x, y| (x - y).abs()), 100.0 * mean(&|_, y| (y - 0.5).abs()));
    println!(
        "correlation {correlation:.2}, mean error {error:.1} points (always guessing 50%: {even:.1})"
    );
}
