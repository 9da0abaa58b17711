//! Hanoi's moves beside ajmwagar/hanoi, whose executable `NORI_PEER_HANOI` names, and the solvers on their own.

use std::env;
use std::hint::black_box;
use std::process::{Command, Stdio};

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use hanoi::game_core::{Game, NoChance};
use hanoi::{Movement, Puzzle, Rules, Seed, Solution, State};

/// Enough discs that starting the peer's process is about a hundredth of its time.
const DISCS: usize = 25;

fn rules(pegs: usize, movement: Movement) -> Rules {
    Rules::new(pegs, movement).unwrap()
}

fn solve(puzzle: &Puzzle) -> Solution {
    black_box(puzzle).solve().unwrap()
}

/// Takes the moves one at a time, and hides each from the optimiser.
fn walk(puzzle: &Puzzle) {
    for step in &solve(puzzle) {
        black_box(step);
    }
}

fn random_puzzles(rules: Rules, discs: usize) -> impl FnMut() -> Puzzle {
    let mut chance = Seed::new(1).chance();
    let puzzles: Vec<_> =
        (0..64).map(|_| Puzzle::random(rules, discs, &mut chance).unwrap()).collect();
    let mut puzzles = puzzles.into_iter().cycle();
    move || puzzles.next().unwrap()
}

fn moves(criterion: &mut Criterion) {
    let puzzle = Puzzle::classic(DISCS).unwrap();
    let mut group = criterion.benchmark_group("hanoi/moves");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(solve(&puzzle).length() as u64));
    group.bench_function("nori", |bencher| bencher.iter(|| walk(&puzzle)));
    group.bench_function("nori, each checked and played", |bencher| {
        bencher.iter(|| {
            let (rules, mut position) = black_box((puzzle.rules(), *puzzle.start_position()));
            solve(&puzzle).moves().for_each(|step| _ = rules.play(&mut position, step).unwrap());
            assert_eq!(&position, puzzle.goal_position());
        });
    });
    match env::var_os("NORI_PEER_HANOI") {
        Some(peer) => {
            let mut peer = Command::new(peer);
            peer.arg(DISCS.to_string()).stdout(Stdio::null());
            group.bench_function("ajmwagar", |bencher| {
                bencher.iter(|| assert!(peer.status().unwrap().success()));
            });
        }
        None => eprintln!("NORI_PEER_HANOI is not set, so ajmwagar/hanoi is left out"),
    }
    group.finish();
}

fn other_moves(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("hanoi/other moves");
    for (pegs, movement, discs) in [
        (3, Movement::Free, 8),
        (3, Movement::Cyclic, 14),
        (3, Movement::Adjacent, 13),
        (4, Movement::Free, 64),
        (8, Movement::Free, 64),
    ] {
        let puzzle = Puzzle::tower(rules(pegs, movement), discs).unwrap();
        group.throughput(Throughput::Elements(solve(&puzzle).length() as u64));
        let name = format!("{discs} discs, {pegs} pegs, {movement}");
        group.bench_function(name, |bencher| bencher.iter(|| walk(&puzzle)));
    }
    group.finish();
}

fn three_pegs(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("hanoi/three pegs");
    for discs in [16, 64] {
        let mut next = random_puzzles(Rules::default(), discs);
        let name = format!("distance, {discs} discs");
        group.bench_function(name, |bencher| bencher.iter(|| solve(&next()).length()));
    }
    let solution = solve(&Puzzle::classic(64).unwrap());
    let mut places = (0..).map(|index| u128::from(Seed::new(1).game(index).get()));
    let mut place = || places.next().unwrap();
    group.bench_function("k-th move", |bencher| bencher.iter(|| solution.nth_move(place())));
    group.bench_function("position after k", |bencher| {
        bencher.iter(|| solution.position_after(place()));
    });
    group.finish();
}

fn search(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("hanoi/search");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (pegs, discs) in [(4, 12), (4, 14), (5, 10)] {
        let mut next = random_puzzles(rules(pegs, Movement::Free), discs);
        let name = format!("{discs} discs, {pegs} pegs");
        group.bench_function(name, |bencher| bencher.iter(|| assert!(solve(&next()).is_proven())));
    }
    group.finish();
}

fn random_play(criterion: &mut Criterion) {
    let mut state = State::new(Puzzle::classic(64).unwrap());
    let (mut chance, mut scratch) = (Seed::new(1).bot_chance(0), Vec::new());
    criterion.bench_function("hanoi/random move", |bencher| {
        bencher.iter(|| {
            let step = state.random_action(&mut scratch, &mut chance).unwrap();
            state.advance(step, &mut NoChance, &mut ());
        });
    });
}

criterion_group!(benches, moves, other_moves, three_pegs, search, random_play);
criterion_main!(benches);
