//! The three levels.

use proptest::prelude::*;
use tictactoe::{CellSet, Level, Mark, Rules, Seed, TicTacToe, Vanish, strategy};

use crate::{cell, children, infinite, played, position, seeded};

fn duel(rules: Rules, levels: [Level; 2], seed: u64) -> TicTacToe {
    let mut chance = Seed::new(seed).bot_chance(0);
    let mut game = TicTacToe::new(rules);
    while let Some(mark) = game.turn() {
        game.play(levels[mark as usize].choose(&game, &mut chance).unwrap()).unwrap();
    }
    game
}

#[test]
fn every_level_wins_at_once_and_otherwise_blocks() {
    for level in Level::ALL {
        for seed in 0..10 {
            let choose =
                |text| level.choose(&position(text).into(), &mut Seed::new(seed).bot_chance(0));
            assert_eq!(choose("XX./OO./..."), Some(cell("1 3")));
            assert_eq!(choose("XX./.O./..."), Some(cell("1 3")));
            assert_eq!(choose("XXX/OO./..."), None);
        }
    }
}

#[test]
fn an_open_three_is_blocked_on_the_largest_board() {
    let gomoku = Rules::new(15, 15, 5).unwrap();
    for rules in [gomoku, gomoku.infinite(Vanish::Oldest).unwrap()] {
        let game = played(rules, "3 3; 8 8; 3 4; 10 9; 3 5");
        for level in [Level::Normal, Level::Hard] {
            let choice = level.choose(&game, &mut Seed::new(1).bot_chance(0)).unwrap();
            assert!([cell("3 2"), cell("3 6")].contains(&choice), "{level:?} plays {choice}");
        }
    }
}

#[test]
fn hard_never_loses_the_classic_game() {
    fn try_everything(game: &TicTacToe, computer: Mark) {
        assert_ne!(game.winner(), Some(computer.opponent()), "{game:?}");
        let moves = match game.turn() == Some(computer) {
            true => Level::Hard.choose(game, &mut Seed::new(1).bot_chance(0)).into_iter().collect(),
            false => game.legal_moves(),
        };
        for cell in moves {
            let mut next = game.clone();
            next.play(cell).unwrap();
            try_everything(&next, computer);
        }
    }
    Mark::ALL.into_iter().for_each(|computer| try_everything(&TicTacToe::default(), computer));
}

#[test]
fn hard_hurries_a_win_and_delays_a_loss() {
    let game = duel(infinite(Vanish::Oldest), [Level::Hard; 2], 1);
    assert_eq!((game.winner(), game.moves().len()), (Some(Mark::X), 13));
}

#[test]
fn each_level_beats_the_one_below() {
    let rules = Rules::new(4, 7, 4).unwrap();
    for [weak, strong] in [[Level::Easy, Level::Normal], [Level::Normal, Level::Hard]] {
        let wins = |levels, mark| {
            (0..3).filter(|&seed| duel(rules, levels, seed).winner() == Some(mark)).count()
        };
        let won = wins([strong, weak], Mark::X) + wins([weak, strong], Mark::O);
        let lost = wins([strong, weak], Mark::O) + wins([weak, strong], Mark::X);
        assert!(won > lost, "{strong:?}: {won} won, {lost} lost");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn winning_moves_are_those_that_win(game in strategy::game(strategy::rules())) {
        let mut game = game;
        game.undo();
        let wins = children(*game.position()).filter(|(_, next)| next.winner().is_some());
        prop_assert_eq!(game.position().winning_moves(), wins.map(|(cell, _)| cell).collect::<CellSet>());
    }
}
