//! Published and independently computed counts.

use tictactoe::{Mark, Outcome, PerftError, Position, Rules, TicTacToe, Vanish};

use crate::{children, infinite, played, reachable};

#[test]
fn the_classic_game_has_255168_endings() {
    fn tally(position: Position, endings: &mut [u32; 3]) {
        match position.outcome() {
            Some(Outcome::Win(Mark::X)) => endings[0] += 1,
            Some(Outcome::Win(Mark::O)) => endings[1] += 1,
            Some(Outcome::Draw) => endings[2] += 1,
            None => children(position).for_each(|(_, child)| tally(child, endings)),
        }
    }
    let mut endings = [0; 3];
    tally(Position::default(), &mut endings);
    assert_eq!(endings, [131_184, 77_904, 46_080]);
}

#[test]
fn positions_are_counted() {
    assert_eq!(reachable(Rules::CLASSIC).len(), 5_478);
    assert_eq!(reachable(infinite(Vanish::Oldest)).len(), 128_170);
}

#[test]
fn classic_perft() {
    let counts = [1, 9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872, 0];
    for (depth, count) in (0..).zip(counts) {
        assert_eq!(TicTacToe::default().perft(depth), Ok(count));
    }
    assert_eq!(TicTacToe::default().perft(u32::MAX), Ok(0));
}

#[test]
fn infinite_perft() {
    let game = TicTacToe::new(infinite(Vanish::Oldest));
    assert_eq!((game.perft(7), game.perft(8)), (Ok(148_176), Ok(396_576)));
}

#[test]
fn perft_stops_at_a_threefold_repetition() {
    fn by_playing(game: &TicTacToe, depth: u32) -> u64 {
        let below = |cell| {
            let mut next = game.clone();
            next.play(cell).unwrap();
            by_playing(&next, depth - 1)
        };
        if depth == 0 { 1 } else { game.legal_moves().into_iter().map(below).sum() }
    }
    let opening = "1 1; 1 2; 2 3; 2 1; 3 2; 3 3";
    for moves in [opening.to_owned(), format!("{opening}; 1 3; 3 1; 3 2; 3 3")] {
        let game = played(infinite(Vanish::Latest), &moves);
        assert_eq!(game.perft(10), Ok(by_playing(&game, 10)));
    }
}

#[test]
fn a_count_that_would_not_end_is_refused() {
    let gomoku = TicTacToe::new(Rules::new(15, 15, 5).unwrap());
    assert_eq!(gomoku.perft(3), Ok(225 * 224 * 223));
    assert_eq!(gomoku.perft(5), Err(PerftError { depth: 5, deepest: 4 }));
    assert_eq!(TicTacToe::new(infinite(Vanish::Oldest)).perft(99).unwrap_err().deepest, 15);
}
