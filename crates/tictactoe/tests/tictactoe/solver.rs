//! The solvers against published results and plain brute force.

use std::cmp::Reverse;
use std::collections::HashMap;

use tictactoe::game_core::Chance;
use tictactoe::{
    Analysis, Cell, CellSet, Mark, Outcome, Position, Rules, Seed, Solver, TicTacToe, Vanish,
};

use crate::{cell, children, infinite, played, position, reachable};

const X_WINS: Option<Outcome> = Some(Outcome::Win(Mark::X));
const DRAW: Option<Outcome> = Some(Outcome::Draw);

fn solved(game: impl Into<TicTacToe>) -> Analysis {
    let analysis = game.into().solve(u64::MAX);
    assert!(analysis.proven);
    analysis
}

fn cells(list: &str) -> CellSet {
    list.split(';').map(cell).collect()
}

/// What a position is worth to the side to move. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Value {
    Loss(u32),
    Draw,
    Win(Reverse<u32>),
}

impl Value {
    fn at_the_end(outcome: Outcome) -> Self {
        if outcome == Outcome::Draw { Self::Draw } else { Self::Loss(0) }
    }

    fn one_ply_earlier(self) -> Self {
        match self {
            Self::Loss(plies) => Self::Win(Reverse(plies + 1)),
            Self::Draw => Self::Draw,
            Self::Win(Reverse(plies)) => Self::Loss(plies + 1),
        }
    }
}

fn brute_force(position: Position, known: &mut HashMap<Position, Value>) -> Value {
    if let Some(value) = position.outcome().map(Value::at_the_end).or(known.get(&position).copied())
    {
        return value;
    }
    let values = children(position).map(|(_, child)| brute_force(child, known).one_ply_earlier());
    let value = values.max().unwrap();
    known.insert(position, value);
    value
}

/// Compares the solver with the value of each move, both at its end and on the way there.
fn assert_agrees(game: &TicTacToe, values: &[(Cell, Value)]) {
    let mover = game.turn().unwrap();
    let value = values.iter().map(|&(_, value)| value).max().unwrap();
    let best = values.iter().filter(|m| m.1 == value).map(|m| m.0).collect();
    let (outcome, plies) = match value {
        Value::Win(Reverse(plies)) => (Outcome::Win(mover), Some(plies)),
        Value::Draw => (Outcome::Draw, None),
        Value::Loss(plies) => (Outcome::Win(mover.opponent()), Some(plies)),
    };
    let mut solver = Solver::new(game);
    while !solver.is_finished() {
        let early = solver.run(7);
        assert!(early.outcome.is_none_or(|early| early == outcome), "{game:?}");
        assert!(early.plies.is_none() || early.plies == plies, "{game:?}");
        assert!(!early.best.is_empty());
    }
    let found = solver.analysis();
    assert_eq!((found.outcome, found.plies, found.best), (Some(outcome), plies, best), "{game:?}");
}

fn assert_agrees_with_brute_force(position: Position, known: &mut HashMap<Position, Value>) {
    let value = |(cell, child)| (cell, brute_force(child, known).one_ply_earlier());
    assert_agrees(&position.into(), &children(position).map(value).collect::<Vec<_>>());
}

#[test]
fn every_position_of_small_boards_matches_brute_force() {
    for rules in ["3x3", "2x4 line=2", "1x8", "2x2 line=1"] {
        let mut known = HashMap::new();
        for position in reachable(rules.parse().unwrap()).into_iter().filter(|p| !p.is_over()) {
            assert_agrees_with_brute_force(position, &mut known);
        }
    }
}

/// Plays at random without making a line until `empty` cells are left, if it can.
fn random_endgame(rules: Rules, empty: usize, seed: u64) -> Option<Position> {
    let mut chance = Seed::new(seed).bot_chance(0);
    let mut position = Position::new(rules);
    // Moves that leave a win on the board would make nearly every endgame trivial.
    let is_quiet = |next: &Position| !next.is_over() && next.winning_moves().is_empty();
    while position.legal_moves().len() > empty {
        let quiet: Vec<_> = children(position).map(|(_, next)| next).filter(is_quiet).collect();
        position = *tictactoe::game_core::Chance::pick(&mut chance, &quiet)?;
    }
    Some(position)
}

fn check_endgames(empty: usize, seeds: u64) {
    for rules in
        ["3x4", "2x7", "4x4 line=4", "4x5 line=4", "5x5 line=4", "6x6 line=5", "9x8 line=6"]
    {
        let endgames =
            (0..seeds).filter_map(|seed| random_endgame(rules.parse().unwrap(), empty, seed));
        let checked =
            endgames.map(|position| assert_agrees_with_brute_force(position, &mut HashMap::new()));
        assert!(checked.count() > 0, "{rules}");
    }
}

#[test]
fn endgames_of_larger_boards_match_brute_force() {
    check_endgames(9, 30);
    check_endgames(10, 20);
}

#[test]
#[ignore = "takes a minute"]
fn long_endgames_match_brute_force() {
    check_endgames(12, 60);
    check_endgames(13, 30);
}

#[test]
fn published_results_are_reproduced() {
    let results = [
        ("3x3", DRAW),
        ("4x3", X_WINS),
        ("4x4", X_WINS),
        ("4x4 line=4", DRAW),
        ("5x4 line=4", DRAW),
        ("5x5 line=4", DRAW),
        ("6x5 line=4", X_WINS),
    ];
    for (rules, outcome) in results {
        assert_eq!(solved(position(rules)).outcome, outcome, "{rules}");
    }
}

#[test]
fn a_finished_game_is_its_own_answer() {
    let won = solved(position("XXX/OO./..."));
    assert_eq!((won.outcome, won.plies, won.best.len()), (X_WINS, Some(0), 0));
}

#[test]
fn a_budget_is_kept_and_slices_add_up() {
    for rules in ["4x5 line=4", "3x3 vanish=oldest"] {
        let game = TicTacToe::from(position(rules));
        let mut solver = Solver::new(&game);
        let first = solver.run(100);
        assert_eq!((first.nodes, first.proven, first.outcome), (100, false, None));
        while !solver.run(1).proven {}
        assert_eq!(solver.analysis(), solved(game));
    }
}

#[test]
fn a_chain_of_threats_is_found_on_the_largest_board() {
    let game = played(Rules::new(15, 15, 5).unwrap(), "8 8; 1 1; 8 9; 1 15; 9 8; 15 1");
    assert_eq!(game.solve(game.quick_budget()).outcome, X_WINS);
    assert_eq!(TicTacToe::from(position("15x15 line=4")).solve(200_000).outcome, X_WINS);
}

#[test]
fn infinite_mode_is_solved_under_each_rule() {
    let [oldest, oldest_first, latest] =
        Vanish::ALL.map(|rule| solved(Position::new(infinite(rule))));
    assert_eq!((oldest.outcome, oldest.plies), (X_WINS, Some(13)));
    assert_eq!(oldest.best, cells("1 2; 2 1; 2 3; 3 2"));
    assert_eq!(oldest_first.outcome, DRAW);
    assert_eq!((latest.outcome, latest.best), (DRAW, cells("2 2")));
}

#[test]
fn a_quick_infinite_win_is_proven_without_the_whole_graph() {
    let analysis = solved(position("4x4 vanish=oldest"));
    assert_eq!((analysis.outcome, analysis.plies), (X_WINS, Some(5)));
    assert!(analysis.nodes < 1_000_000);
}

/// Values every position by sweeping until nothing changes. Those in `drawn` end the game.
fn sweep(positions: &[Position], drawn: &[Position]) -> HashMap<Position, Value> {
    let mut values: HashMap<_, _> = positions.iter().map(|&p| (p, Value::Draw)).collect();
    loop {
        let value = |&position: &Position| {
            let moves = children(position).map(|(_, child)| values[&child].one_ply_earlier());
            let best = moves.max().unwrap_or(Value::Loss(0));
            (position, if drawn.contains(&position) { Value::Draw } else { best })
        };
        let next = positions.iter().map(value).collect();
        if next == values {
            return values;
        }
        values = next;
    }
}

#[test]
fn infinite_games_match_brute_force_with_their_repetitions() {
    let mut chance = Seed::new(3).bot_chance(0);
    let mut with_repetitions = 0;
    for vanish in Vanish::ALL {
        for rules in [Rules::new(1, 6, 2), Rules::new(2, 3, 2), Rules::new(1, 5, 2)] {
            let rules = rules.unwrap().infinite(vanish).unwrap();
            let positions = reachable(rules);
            for _ in 0..2 {
                let (mut game, mut seen, mut drawn) =
                    (TicTacToe::new(rules), Vec::new(), Vec::new());
                while let Some(any) = game.random_move(&mut chance) {
                    let now = *game.position();
                    // Passing up wins makes games long enough to leave a repeated position behind.
                    let quiet: Vec<_> = children(now).filter(|(_, next)| !next.is_over()).collect();
                    let next = chance.pick(&quiet).map_or(any, |&(cell, _)| cell);
                    if seen.contains(&now) { &mut drawn } else { &mut seen }.push(now);
                    with_repetitions += drawn.len().min(1);
                    let values = sweep(&positions, &drawn);
                    let value = |(cell, child)| (cell, values[&child].one_ply_earlier());
                    assert_agrees(&game, &children(now).map(value).collect::<Vec<_>>());
                    game.play(next).unwrap();
                }
            }
        }
    }
    assert!(with_repetitions > 20, "{with_repetitions}");
}

#[test]
fn earlier_repetitions_can_change_the_value() {
    let mut chance = Seed::new(5).bot_chance(0);
    let spoiled = (0..3_000).any(|_| {
        let mut game = TicTacToe::new(infinite(Vanish::Latest));
        while let Some(next) = game.random_move(&mut chance) {
            if game.repetitions() == 2
                && solved(game.clone()).plies != solved(*game.position()).plies
            {
                return true;
            }
            game.play(next).unwrap();
        }
        false
    });
    assert!(spoiled);
}
