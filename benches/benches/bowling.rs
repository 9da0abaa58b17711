//! Bowling beside `bscore`, on random legal games. Each element is one game.

use std::collections::VecDeque;
use std::hint::black_box;

use bowling_score::{Game, Pinfall, Rules, Seed, Stats, Style};
use bscore::bgame::{BGame, getscore};
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput, criterion_group, criterion_main};

const RULES: Rules = Rules::Traditional;

/// Too many for a branch predictor to learn.
const GAMES: u64 = 20_000;

/// Games in which every count is equally likely, and games of a good league bowler.
fn samples() -> [(&'static str, Vec<Game>); 2] {
    let league = Pinfall::with_average(RULES, 190.0).unwrap();
    [("uniform", Pinfall::uniform(RULES)), ("league", league)].map(|(name, bowler)| {
        (name, (0..GAMES).map(|index| bowler.simulate(Seed::new(1).game(index))).collect())
    })
}

/// Times `score` over all the inputs, after checking that it gives the games' totals.
fn time<T>(
    group: &mut BenchmarkGroup<WallTime>,
    name: &str,
    games: &[Game],
    inputs: &[T],
    score: impl Fn(&T) -> u16,
) {
    assert!(games.iter().zip(inputs).all(|(game, input)| game.total() == Some(score(input))));
    group.throughput(Throughput::Elements(GAMES));
    group.bench_function(name, |bencher| {
        bencher.iter(|| black_box(inputs).iter().map(|input| u64::from(score(input))).sum::<u64>());
    });
}

/// The least work that gets a total from `bscore`: no sheet is drawn, and nothing is validated.
fn bscore_total(mut game: BGame, pins: &[u8]) -> u16 {
    let mut second_ball = false;
    pins.iter().for_each(|&count| game.frm(&mut second_ball, count.into()));
    (0..10).map(|frame| game.q[frame].calc(&game.q, frame).unwrap() as u16).sum()
}

fn from_pins(criterion: &mut Criterion) {
    for (sample, games) in samples() {
        let pins: Vec<Vec<u8>> = games.iter().map(Game::pin_counts).collect();
        let mut group = criterion.benchmark_group(format!("bowling/pins/{sample}"));
        time(&mut group, "nori", &games, &pins, |pins| RULES.total(pins).unwrap().unwrap());
        time(&mut group, "nori-with-sheet", &games, &pins, |pins| {
            Game::from_balls(RULES, pins).unwrap().total().unwrap()
        });
        time(&mut group, "bscore", &games, &pins, |pins| bscore_total(BGame::new(), pins));
        time(&mut group, "bscore-presized", &games, &pins, |pins| {
            bscore_total(BGame { q: VecDeque::with_capacity(12) }, pins)
        });
    }
}

fn from_text(criterion: &mut Criterion) {
    for (sample, games) in samples() {
        let sheets: Vec<String> = games.iter().map(Game::to_string).collect();
        let mut group = criterion.benchmark_group(format!("bowling/text/{sample}"));
        time(&mut group, "nori", &games, &sheets, |sheet| {
            Game::parse(RULES, sheet).unwrap().total().unwrap()
        });
        time(&mut group, "bscore", &games, &sheets, |sheet| {
            getscore(sheet, false).unwrap().v[0].p as u16
        });
    }
}

fn other_work(criterion: &mut Criterion) {
    let [_, (_, games)] = samples();
    let counts: Vec<String> = games.iter().map(|game| game.write(Style::COUNTS)).collect();
    let mut group = criterion.benchmark_group("bowling/other");
    time(&mut group, "read-counts", &games, &counts, |text| {
        Game::parse(RULES, text).unwrap().score()
    });
    time(&mut group, "running-totals", &games, &games, |game| {
        black_box(game.running_totals())[9].unwrap()
    });
    group.bench_function("write", |bencher| {
        bencher.iter(|| games.iter().map(|game| game.write(Style::default()).len()).sum::<usize>());
    });
    group.bench_function("stats", |bencher| {
        bencher.iter(|| black_box(&games).iter().collect::<Stats>())
    });
    let bowler = Pinfall::with_average(RULES, 190.0).unwrap();
    group.bench_function("simulate", |bencher| {
        bencher.iter(|| (0..GAMES).map(|seed| bowler.simulate(Seed::new(seed)).score()).max());
    });
}

fn solvers(criterion: &mut Criterion) {
    for rules in [Rules::Traditional, Rules::Candlepin, Rules::FivePin] {
        let (game, bowler) = (Game::new(rules), Pinfall::uniform(rules));
        let mut group = criterion.benchmark_group(format!("bowling/solve/{rules}"));
        group.bench_function("counts", |bencher| bencher.iter(|| black_box(&game).counts()));
        group.bench_function("distribution", |bencher| {
            bencher.iter(|| bowler.distribution(black_box(&game)))
        });
        group.bench_function("need", |bencher| bencher.iter(|| game.need(black_box(200))));
        group.bench_function("fit-average", |bencher| {
            bencher.iter(|| Pinfall::with_average(rules, black_box(170.0)))
        });
    }
}

criterion_group!(benches, from_pins, from_text, other_work, solvers);
criterion_main!(benches);
