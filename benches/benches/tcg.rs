//! Random battles beside bcollazo/deckgym-core, and the engine's other jobs on their own.
//!
//! `NORI_PEER_DECKGYM` names the peer's executable. `NORI_TCG_PAIRS` names deck files, as `A.txt,B.txt;C.txt,D.txt`;
//! without it, two starter decks play and the peer is left out.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use coinflip_tcg::game_core::{Chance, Table};
use coinflip_tcg::{
    Battle, Candidates, Deck, DeckList, Game, Matchup, Observe, Pool, Prior, Rules, Seat, Seed,
    Starter,
};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use game_bots::{Match, RandomBot, Seating};

/// Enough games that starting the peer's process is about a hundredth of its time.
const GAMES: u64 = 200;

fn starters(pool: &Pool) -> Matchup {
    let deck = |name| Starter::named(name).unwrap().deck(pool).unwrap();
    Matchup::new(deck("mewtwo"), deck("ninetales"), Rules::default())
}

/// Plays as `arcade tcg sim` does: every action is listed, chosen by a bot, checked and played. Counts the decisions.
fn play(matchup: &Matchup, first_game: u64) -> u64 {
    let prior = Prior::Known(matchup);
    let mut games = Match::new(matchup, &prior, Seed::new(1), Seating::Fixed);
    let play = |number| {
        games.play_game(&mut [RandomBot; 2], number, &mut (), |_, _, ()| {}).unwrap().decisions
    };
    (first_game..first_game + GAMES).map(play).sum()
}

/// The peer's own count of plies. It includes forced steps, so the time of a decision is understated in its favour.
fn play_peer(peer: &mut Command) -> u64 {
    let output = peer.output().unwrap();
    assert!(output.status.success(), "deckgym failed");
    let report =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap()).concat();
    let plies =
        report.lines().find_map(|line| line.strip_prefix("Average number of plys per game: "));
    (plies.unwrap().parse::<f64>().unwrap() * GAMES as f64) as u64
}

/// Each iteration is `GAMES` games, and each element a decision.
fn compare(criterion: &mut Criterion, name: &str, matchup: &Matchup, peer: Option<Command>) {
    let mut group = criterion.benchmark_group(format!("tcg/random games/{name}"));
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    let mut batches = (0..).step_by(GAMES as usize);
    group.throughput(Throughput::Elements(
        batches.by_ref().take(20).map(|first| play(matchup, first)).sum::<u64>() / 20,
    ));
    group.bench_function("nori", |bencher| bencher.iter(|| play(matchup, batches.next().unwrap())));
    if let Some(mut peer) = peer {
        group.throughput(Throughput::Elements(play_peer(&mut peer)));
        group.bench_function("deckgym", |bencher| bencher.iter(|| play_peer(&mut peer)));
    }
    group.finish();
}

fn random_games(criterion: &mut Criterion) {
    let pool = Pool::builtin();
    let (pairs, peer) = (env::var("NORI_TCG_PAIRS").ok(), env::var_os("NORI_PEER_DECKGYM"));
    if pairs.is_none() || peer.is_none() {
        eprintln!("NORI_PEER_DECKGYM and NORI_TCG_PAIRS are not both set, so deckgym is left out");
    }
    let Some(pairs) = pairs else { return compare(criterion, "starters", &starters(&pool), None) };
    for pair in pairs.split(';') {
        let files =
            <[&str; 2]>::from(pair.split_once(',').expect("a pair is two files and a comma"));
        let [first, second] =
            files.map(|file| Deck::parse(&fs::read_to_string(file).unwrap(), &pool).unwrap());
        let name =
            files.map(|file| Path::new(file).file_stem().unwrap().to_string_lossy()).join(" v ");
        let peer = peer.as_ref().map(|peer| {
            let mut peer = Command::new(peer);
            peer.arg("simulate").args(files).args([
                "--players",
                "r,r",
                "--num",
                &GAMES.to_string(),
            ]);
            peer
        });
        compare(criterion, &name, &Matchup::new(first, second, Rules::default()), peer);
    }
}

fn other_jobs(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("tcg");
    group.sample_size(20).bench_function("load the pool", |bencher| bencher.iter(Pool::builtin));
    let pool = Pool::builtin();
    let matchup = starters(&pool);
    group.bench_function("prepare a matchup", |bencher| {
        let deck = |seat| matchup.deck(seat).clone();
        bencher.iter(|| Matchup::new(deck(Seat::FIRST), deck(Seat::SECOND), Rules::default()));
    });

    let (mut chance, mut scratch) = (Seed::new(1).bot_chance(0), Vec::new());
    let mut battle = matchup.start(&mut chance, &mut ());
    while battle.turn() < 8 {
        battle.advance(
            battle.random_action(&mut scratch, &mut chance).unwrap(),
            &mut chance,
            &mut (),
        );
    }
    group.bench_function("view", |bencher| bencher.iter(|| black_box(&battle).view(Seat::FIRST)));
    let view = battle.view(Seat::FIRST);
    let candidates =
        Candidates::new(Starter::ALL.map(|starter| starter.deck(&pool).unwrap())).unwrap();
    for (name, prior) in
        [("known", Prior::Known(&matchup)), ("guessed", Prior::Guessed(&candidates))]
    {
        let name = format!("sample, list {name}");
        group.bench_function(name, |bencher| {
            bencher.iter(|| Battle::sample(&view, &prior, &mut chance))
        });
    }
    group.finish();
}

fn texts(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("tcg/read");
    group.sample_size(10);
    let pool = Pool::builtin();
    let matchup = starters(&pool);
    let deck = matchup.deck(Seat::FIRST);
    let names = "2 Chingling\n2 Sabrina\n2 Giovanni\n2 Potion\n2 X Speed\n2 Poke Ball\n2 Red Card\n2 Leaf\n2 Cyrus\n2 Mars";
    let lists = [
        ("a list", deck.to_string()),
        ("a share code", deck.share_code().unwrap()),
        ("a list of names alone", format!("{names}\nEnergy: Psychic")),
    ];
    for (name, text) in lists {
        group.bench_function(name, |bencher| bencher.iter(|| Deck::parse(&text, &pool).unwrap()));
    }
    let mistakes = "2 Profesor's Reserch\n".repeat(DeckList::MAX_LINES);
    group.bench_function("the longest list, all misspelt", |bencher| {
        bencher.iter(|| Deck::parse(&mistakes, &pool).unwrap_err())
    });

    let (mut table, mut chance) =
        (Table::new(&matchup, Seed::new(2), &mut ()), Seed::new(3).chance());
    let mut position = String::new();
    while let Some(&action) = chance.pick(&table.game().actions()) {
        if let Some(now) = table.game().position() {
            position = now.to_string();
        }
        table.play(action, &mut ()).unwrap();
    }
    group.bench_function("a position", |bencher| {
        bencher.iter(|| Matchup::from_position(&position.parse().unwrap(), &pool).unwrap())
    });
    let record = table.record();
    group.bench_function("replay a record", |bencher| {
        bencher.iter(|| record.replay(&mut ()).unwrap().actions().len())
    });
    group.finish();
}

criterion_group!(benches, random_games, other_jobs, texts);
criterion_main!(benches);
