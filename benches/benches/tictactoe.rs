//! Tic-tac-toe beside the crates `board-game` and `minimax`.

use std::hint::black_box;

use board_game::ai::mcts::mcts_build_tree;
use board_game::board::{Board, BoardMoves};
use board_game::games::ttt::TTTBoard;
use board_game::util::game_stats::perft_naive;
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use game_bots::{SearchSettings, TreeSearch};
use game_core::{Game, NoChance};
use internal_iterator::InternalIterator;
use minimax::Strategy;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use tictactoe::{Level, Position, Rules, Seed, TicTacToe, Vanish};

/// The positions in the classic game's tree, the empty board included.
const TREE_NODES: u64 = 549_946;
const SIMULATIONS: u32 = 1_000;

/// Both sides check every move, and both draw from xoshiro256++.
fn playouts(criterion: &mut Criterion) {
    fn play_out<G: Game>(
        mut game: G,
        chance: &mut impl game_core::Chance,
    ) -> Option<game_core::Seat> {
        let mut scratch = Vec::new();
        while let Some(cell) = game.random_action(&mut scratch, chance) {
            game.apply(cell, &mut NoChance, &mut ()).unwrap();
        }
        game.winning_seat()
    }
    let mut chance = Seed::new(1).bot_chance(0);
    let mut rng = SmallRng::seed_from_u64(1);
    let gomoku = Rules::new(15, 15, 5).unwrap();
    let infinite = Rules::CLASSIC.infinite(Vanish::Oldest).unwrap();

    let mut group = criterion.benchmark_group("tictactoe/playout");
    group.throughput(Throughput::Elements(1));
    for (name, rules) in
        [("nori", Rules::CLASSIC), ("nori-15x15", gomoku), ("nori-infinite", infinite)]
    {
        group.bench_function(name, |b| {
            b.iter(|| play_out(Position::new(black_box(rules)), &mut chance))
        });
    }
    group.bench_function("nori-with-history", |b| {
        b.iter(|| play_out(TicTacToe::new(black_box(Rules::CLASSIC)), &mut chance))
    });
    group.bench_function("board-game", |b| {
        b.iter(|| {
            let mut board = black_box(TTTBoard::default());
            while board.play_random_available_move(&mut rng).is_ok() {}
            board.outcome()
        })
    });
}

/// Every position of every game is made by a checked move, with no table and no counting in bulk.
fn whole_tree(criterion: &mut Criterion) {
    fn ours(position: &Position) -> u64 {
        let below = |cell| {
            let mut next = *position;
            next.play(cell).unwrap();
            ours(&next)
        };
        1 + position.legal_moves().into_iter().map(below).sum::<u64>()
    }
    fn theirs(board: &TTTBoard) -> u64 {
        let mut nodes = 1;
        if let Ok(moves) = board.available_moves() {
            moves.for_each(|cell| nodes += theirs(&board.clone_and_play(cell).unwrap()));
        }
        nodes
    }
    let mut group = criterion.benchmark_group("tictactoe/whole-tree");
    group.sample_size(20).throughput(Throughput::Elements(TREE_NODES));
    group.bench_function("nori", |b| {
        b.iter(|| assert_eq!(ours(&black_box(Position::default())), TREE_NODES))
    });
    group.bench_function("board-game", |b| {
        b.iter(|| assert_eq!(theirs(&black_box(TTTBoard::default())), TREE_NODES))
    });
}

/// Each side's own count to nine plies, with no table.
fn perft(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("tictactoe/perft");
    group.sample_size(20);
    group.bench_function("nori", |b| {
        b.iter(|| assert_eq!(black_box(TicTacToe::default()).perft(9), Ok(127_872)))
    });
    group.bench_function("board-game", |b| {
        b.iter(|| assert_eq!(perft_naive(&black_box(TTTBoard::default()), 9), 127_872))
    });
}

/// A new tree from the empty board each time.
fn tree_search(criterion: &mut Criterion) {
    let settings = SearchSettings::default();
    let mut group = criterion.benchmark_group("tictactoe/tree-search");
    group.throughput(Throughput::Elements(SIMULATIONS.into()));
    group.bench_function("nori", |b| {
        let mut search = TreeSearch::new(settings);
        let mut chance = Seed::new(1).bot_chance(0);
        b.iter(|| {
            search.clear();
            search.run::<Position>(&black_box(Position::default()), &(), SIMULATIONS, &mut chance);
            search.lines()[0].action
        })
    });
    group.bench_function("board-game", |b| {
        let mut rng = SmallRng::seed_from_u64(1);
        // Its payoffs run from 0 to 1 and ours from -1 to 1, so half the weight explores as much.
        let exploration = settings.exploration / 2.0;
        b.iter(|| {
            let board = black_box(TTTBoard::default());
            mcts_build_tree(&board, SIMULATIONS.into(), exploration, &mut rng).best_move()
        })
    });
}

/// Four in a row on four rows of five, for `minimax`: the mover's marks and the other side's, six bits to a row.
struct FourInARow;

impl FourInARow {
    const CELLS: u32 = 0b011111_011111_011111_011111;
    /// By the number of lines through each cell. In reading order, `minimax` is several times slower.
    const CENTRE_FIRST: [u8; 20] =
        [8, 14, 7, 9, 13, 15, 1, 3, 19, 21, 2, 20, 0, 4, 18, 22, 6, 10, 12, 16];
}

impl minimax::Game for FourInARow {
    type S = [u32; 2];
    type M = u8;

    fn generate_moves(state: &[u32; 2], moves: &mut Vec<u8>) -> Option<minimax::Winner> {
        let winner = Self::get_winner(state);
        if winner.is_none() {
            moves.extend(
                Self::CENTRE_FIRST.iter().filter(|&cell| (state[0] | state[1]) >> cell & 1 == 0),
            );
        }
        winner
    }

    fn apply(&mut [mover, other]: &mut [u32; 2], cell: u8) -> Option<[u32; 2]> {
        Some([other, mover | 1 << cell])
    }

    fn get_winner(&[mover, other]: &[u32; 2]) -> Option<minimax::Winner> {
        let has_line = |step: u32| {
            let pairs = other & other >> step;
            pairs & pairs >> (2 * step) != 0
        };
        if [1, 5, 6, 7].into_iter().any(has_line) {
            Some(minimax::Winner::PlayerJustMoved)
        } else {
            (mover | other == Self::CELLS).then_some(minimax::Winner::Draw)
        }
    }

    fn zobrist_hash(&[mover, other]: &[u32; 2]) -> u64 {
        let mixed = (u64::from(mover) << 32 | u64::from(other)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ mixed >> 32
    }
}

impl minimax::Evaluator for FourInARow {
    type G = Self;

    fn evaluate(&self, _: &[u32; 2]) -> minimax::Evaluation {
        0
    }
}

/// From nothing each time. We find every best move; `minimax` finds one, with the fastest options that we tried.
fn solve(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("tictactoe/solve");
    group.sample_size(10);
    let infinite = Vanish::ALL.map(|vanish| Rules::CLASSIC.infinite(vanish));
    for rules in
        [Rules::new(4, 5, 4), Rules::new(5, 5, 4), Rules::new(6, 5, 4)].into_iter().chain(infinite)
    {
        let game = TicTacToe::new(rules.unwrap());
        group.bench_function(format!("nori/{}", game.rules()), |b| {
            b.iter(|| assert!(black_box(&game).solve(u64::MAX).proven))
        });
    }
    group.bench_function("minimax/4x5 line=4", |b| {
        b.iter(|| {
            let options =
                minimax::IterativeOptions::new().with_table_byte_size(1 << 26).with_mtdf();
            let mut search =
                minimax::IterativeSearch::new(FourInARow, options.with_double_step_increment());
            search.set_max_depth(20);
            search.choose_move(&[0, 0]);
            assert_eq!(search.root_value(), 0);
        })
    });
}

/// A quiet position on the largest board, where the hard level spends its whole budget.
fn computer(criterion: &mut Criterion) {
    let mut chance = Seed::new(1).bot_chance(0);
    let mut game = TicTacToe::new(Rules::new(15, 15, 5).unwrap());
    for cell in ["8 8", "7 7", "7 9", "9 7", "8 7", "8 6"] {
        game.play(cell.parse().unwrap()).unwrap();
    }
    let mut group = criterion.benchmark_group("tictactoe/computer-15x15");
    group.sample_size(10);
    for level in Level::ALL {
        group.bench_function(format!("{level:?}"), |b| b.iter(|| level.choose(&game, &mut chance)));
    }
}

criterion_group!(benches, playouts, whole_tree, perft, tree_search, solve, computer);
criterion_main!(benches);
