//! Random Go-Stop games beside bipark/gostop-ts, and the crate's other jobs on their own.
//!
//! `NORI_PEER_GOSTOP` names a program that, for each line `SEATS GAMES` on its input, plays that many random games
//! with gostop-ts and prints a line that begins with the nanoseconds they took. It stays running, so it is timed warm.

use std::env;
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use game_bots::{Match, Seating};
use gostop::bots::{Computer, Level};
use gostop::game_core::{Game, Table};
use gostop::{
    Chance, Claim, Deal, Loser, Preset, Rules, Seat, Seed, SeriesAction, SeriesSetup, View, Winner,
};

/// Deals, plays to the end and settles.
fn random_game(rules: &Rules, chance: &mut impl Chance) -> i64 {
    let mut deal = Deal::new(rules, chance);
    while let Some(action) = deal.actions().pick(chance) {
        deal.advance(action, chance, &mut ());
    }
    deal.board().points(Seat::FIRST)
}

fn checked_game(rules: &Rules, chance: &mut impl Chance) -> i64 {
    let mut deal = Deal::new(rules, chance);
    while let Some(action) = deal.actions().pick(chance) {
        deal.play(action, chance).unwrap();
    }
    deal.board().points(Seat::FIRST)
}

fn peer() -> Option<impl FnMut(usize, u64) -> Duration> {
    let Some(program) = env::var_os("NORI_PEER_GOSTOP") else {
        eprintln!("NORI_PEER_GOSTOP is not set, so gostop-ts is left out");
        return None;
    };
    #[expect(clippy::zombie_processes, reason = "it ends with its input, when the benchmark does")]
    let peer = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut lines) = (peer.stdin?, BufReader::new(peer.stdout?).lines());
    Some(move |seats, games| {
        writeln!(input, "{seats} {games}").unwrap();
        let line = lines.next().unwrap().unwrap();
        Duration::from_nanos(line.split(' ').next().unwrap().parse().unwrap())
    })
}

fn random_games(criterion: &mut Criterion) {
    let mut peer = peer();
    for preset in [Preset::Classic, Preset::Matgo] {
        let rules = black_box(preset.rules());
        let mut group = criterion.benchmark_group(format!("gostop/random games/{preset}"));
        group.throughput(Throughput::Elements(1));
        let (mut xoshiro, mut chacha) = (Seed::new(1).bot_chance(0), Seed::new(1).chance());
        group.bench_function("nori", |bencher| bencher.iter(|| random_game(&rules, &mut xoshiro)));
        group.bench_function("nori, checked, ChaCha8", |bencher| {
            bencher.iter(|| checked_game(&rules, &mut chacha));
        });
        // What `gostop sim` runs: each game has its own seeds, and the results are tallied.
        group.bench_function("nori, a match", |bencher| {
            let mut bots = vec![Computer::new(Level::Random); rules.seats()];
            let mut games = Match::new(&rules, &(), Seed::new(1), Seating::Duplicate);
            bencher.iter_custom(|count| {
                let start = std::time::Instant::now();
                black_box(games.play(&mut bots, 0..count).unwrap());
                start.elapsed()
            });
        });
        if let Some(peer) = &mut peer {
            peer(rules.seats(), 10_000);
            group.bench_function("gostop-ts", |bencher| {
                bencher.iter_custom(|games| peer(rules.seats(), games));
            });
        }
        group.finish();
    }
}

/// The decisions of some deals between novices, round and round.
fn decisions(rules: &Rules) -> impl FnMut() -> (Deal, View) + use<> {
    let (mut chance, mut all) = (Seed::new(2).chance(), Vec::new());
    for _ in 0..40 {
        let mut deal = Deal::new(rules, &mut chance);
        while let Some(seat) = deal.to_act() {
            let view = deal.view(seat);
            all.extend((view.actions().len() > 1).then_some((deal, view)));
            let action = Computer::new(Level::Novice).action(&view, &mut chance).unwrap();
            deal.play(action, &mut chance).unwrap();
        }
    }
    chance.shuffle(&mut all);
    let mut all = all.into_iter().cycle();
    move || all.next().unwrap()
}

fn bots(criterion: &mut Criterion) {
    let mut chance = Seed::new(3).bot_chance(0);
    for preset in [Preset::Classic, Preset::Matgo] {
        let mut group = criterion.benchmark_group(format!("gostop/decision/{preset}"));
        let mut next = decisions(&preset.rules());
        group.sample_size(10);
        for level in &Level::ALL[1..] {
            group.bench_function(level.to_string(), |bencher| {
                bencher.iter(|| Computer::new(*level).action(&next().1, &mut chance));
            });
        }
        group.finish();
    }
}

fn parts(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("gostop/parts");
    let (mut next, mut chance) = (decisions(&Rules::GOSTOP3), Seed::new(4).bot_chance(0));
    group.bench_function("view", |bencher| bencher.iter(|| next().0.view(Seat::FIRST)));
    group.bench_function("sample", |bencher| bencher.iter(|| next().1.sample(&mut chance)));
    let captured = "1G 3G 8G 9A 2A 4A 8A 1P 1p 2P 2p 3P 3p 11D".parse().unwrap();
    let losers = ["5P 5R", "6P 11G"].map(|pile| Loser { captured: pile.parse().unwrap(), goes: 0 });
    let claim = Claim::stop(Winner { captured, goes: 3, ..Winner::default() }, &losers);
    group.bench_function("settle", |bencher| {
        bencher.iter(|| black_box(&claim).settle(&Rules::CLASSIC).unwrap());
    });
    group.finish();
}

/// An evening has some fifty deals.
fn records(criterion: &mut Criterion) {
    let setup = SeriesSetup::new(Rules::GOSTOP3, 4, Seat::FIRST, 0).unwrap();
    let (mut table, mut chance) =
        (Table::new(&setup, Seed::new(5), &mut ()), Seed::new(6).chance());
    for deals in [50, 5_000] {
        while table.game().deals_played() < deals {
            let action = *chance.pick(&table.game().actions()).unwrap();
            if action != SeriesAction::End {
                table.play(action, &mut ()).unwrap();
            }
        }
        let record = table.record();
        criterion.bench_function(&format!("gostop/replay/{deals} deals"), |bencher| {
            bencher.iter(|| record.replay(&mut ()).unwrap().actions().len());
        });
    }
}

criterion_group!(benches, random_games, bots, parts, records);
criterion_main!(benches);
