//! One scenario for each rule.

use tictactoe::game_core::{Game, NoChance};
use tictactoe::{
    ActionError, Event, Mark, Outcome, Position, Rules, RulesError, Seed, TicTacToe, Vanish,
};

use crate::{cell, infinite, played, position};

/// Three marks each, and no line.
const OPENING: &str = "1 1; 1 2; 2 3; 2 1; 3 2; 3 3";

#[test]
fn a_line_on_the_last_cell_wins() {
    let mut last = position("XOO/XOX/.XO");
    last.play(cell("3 1")).unwrap();
    assert_eq!(last.outcome(), Some(Outcome::Win(Mark::X)));
}

#[test]
fn each_refusal_has_its_reason() {
    let size = Rules::CLASSIC.size();
    let mut open = position("X../.../...");
    assert_eq!(open.play(cell("1 1")), Err(ActionError::Taken { cell: cell("1 1"), by: Mark::X }));
    assert_eq!(open.play(cell("1 4")), Err(ActionError::OffBoard { cell: cell("1 4"), size }));
    assert_eq!(position("XXX/OO./...").play(cell("3 3")), Err(ActionError::GameOver));
}

#[test]
fn rules_are_checked() {
    assert_eq!(Rules::new(16, 3, 3), Err(RulesError::Size));
    assert_eq!(Rules::new(3, 0, 3), Err(RulesError::Size));
    assert_eq!(Rules::new(3, 4, 5), Err(RulesError::Line { line: 5, longest: 4 }));
    assert_eq!(Rules::new(3, 4, 0), Err(RulesError::Line { line: 0, longest: 4 }));
    let endless = |rows, columns, line| Rules::new(rows, columns, line)?.infinite(Vanish::Oldest);
    assert_eq!(endless(2, 3, 3), Err(RulesError::InfiniteLine { line: 3, longest: 2 }));
    assert_eq!(endless(15, 15, 9), Err(RulesError::InfiniteLine { line: 9, longest: 8 }));
    assert!(endless(15, 15, 8).is_ok());
}

#[test]
fn lines_do_not_wrap_round_the_widest_board() {
    let rules = Rules::new(15, 15, 3).unwrap();
    assert_eq!(played(rules, "4 14; 9 1; 4 15; 9 3; 5 1").winner(), None);
    assert_eq!(played(rules, "4 15; 9 1; 5 14; 9 3; 6 13").winner(), Some(Mark::X));
    assert_eq!(Rules::new(15, 15, 5).unwrap().lines().count(), 572);
    assert_eq!(Rules::new(2, 2, 1).unwrap().lines().count(), 4);
}

#[test]
fn a_longer_line_wins_too() {
    let game = played(Rules::new(2, 5, 3).unwrap(), "1 1; 2 1; 1 2; 2 2; 1 4; 2 4; 1 5; 2 5; 1 3");
    assert_eq!(game.position().winning_lines().count(), 3);
}

#[test]
fn the_vanishing_mark_is_no_part_of_a_line() {
    let game = played(infinite(Vanish::Oldest), "1 1; 2 1; 1 2; 2 2; 3 3; 3 1; 1 3");
    assert_eq!((game.winner(), game.position().mark_at(cell("1 1"))), (None, None));
}

#[test]
fn each_infinite_rule_takes_its_own_mark() {
    for (vanish, gone, reusable) in [
        (Vanish::Oldest, "1 1", false),
        (Vanish::OldestFirst, "1 1", true),
        (Vanish::Latest, "3 2", false),
    ] {
        let mut game = played(infinite(vanish), OPENING);
        assert_eq!(game.vanishing(Mark::X), Some(cell(gone)));
        assert_eq!(game.check(cell(gone)).is_ok(), reusable);
        let mut events = Vec::new();
        game.apply(cell("1 3"), &mut NoChance, &mut events).unwrap();
        assert_eq!(
            events,
            [Event::Vanished(Mark::X, cell(gone)), Event::Placed(Mark::X, cell("1 3"))]
        );
    }
}

#[test]
fn the_third_visit_draws_and_undo_takes_it_back() {
    let mut game = played(infinite(Vanish::OldestFirst), &[OPENING; 2].join(";"));
    assert_eq!((game.repetitions(), game.outcome()), (2, None));
    let mut events = Vec::new();
    for text in OPENING.split(';') {
        game.apply(cell(text), &mut NoChance, &mut events).unwrap();
    }
    assert_eq!((game.repetitions(), game.outcome()), (3, Some(Outcome::Draw)));
    assert_eq!(events.last(), Some(&Event::Ended(Outcome::Draw)));
    assert_eq!(game.play(cell("2 2")), Err(ActionError::GameOver));
    assert!(game.legal_moves().is_empty() && game.vanishing(Mark::X).is_none());
    game.undo();
    assert_eq!(game.turn(), Some(Mark::O));
}

#[test]
fn undo_stops_at_the_starting_position() {
    let mut game = TicTacToe::from(position("XO./.../..."));
    assert_eq!(game.undo(), None);
    assert_eq!(*game.position(), position("XO./.../..."));
}

#[test]
fn a_move_allocates_nothing() {
    let mut chance = Seed::new(1).chance();
    let used = allocation_counter::measure(|| {
        for rules in [Rules::CLASSIC, Rules::new(15, 15, 5).unwrap(), infinite(Vanish::Oldest)] {
            let mut position = Position::new(rules);
            while let Some(cell) = position.random_move(&mut chance) {
                position.play(cell).unwrap();
            }
        }
        let mut game = TicTacToe::default();
        while let Some(cell) = game.random_move(&mut chance) {
            game.play(cell).unwrap();
        }
    });
    assert_eq!(used.count_total, 0);
}
