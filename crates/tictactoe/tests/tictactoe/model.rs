//! The engine against a naive model that keeps lists and walks the grid.

use proptest::prelude::*;
use tictactoe::{Cell, Mark, Outcome, Rules, TicTacToe, Vanish, strategy};

use crate::seeded;

type Point = (i32, i32);

struct Model {
    rules: Rules,
    /// Each side's marks, oldest first, after every move.
    history: Vec<[Vec<Point>; 2]>,
}

impl Model {
    fn marks(&self) -> &[Vec<Point>; 2] {
        self.history.last().unwrap()
    }

    fn mover(&self) -> usize {
        (self.history.len() - 1) % 2
    }

    fn vanishing(&self) -> Option<Point> {
        let own = &self.marks()[self.mover()];
        match self.rules.vanish()? {
            _ if own.len() < self.rules.line().into() => None,
            Vanish::Latest => own.last().copied(),
            _ => own.first().copied(),
        }
    }

    fn open(&self) -> Vec<Point> {
        let size = self.rules.size();
        let reused = self.vanishing().filter(|_| self.rules.vanish() == Some(Vanish::OldestFirst));
        (1..=size.rows().into())
            .flat_map(|row| (1..=size.columns().into()).map(move |column| (row, column)))
            .filter(|p| Some(*p) == reused || !self.marks().iter().any(|side| side.contains(p)))
            .collect()
    }

    fn play(&mut self, point: Point) {
        let mut marks = self.marks().clone();
        marks[self.mover()].retain(|&mark| Some(mark) != self.vanishing());
        marks[self.mover()].push(point);
        self.history.push(marks);
    }

    fn outcome(&self) -> Option<Outcome> {
        let last = 1 - self.mover();
        let own = &self.marks()[last];
        let starts_line = |&(row, column): &Point| {
            [(0, 1), (1, 0), (1, 1), (1, -1)].iter().any(|(down, right)| {
                (0..self.rules.line().into())
                    .all(|n| own.contains(&(row + n * down, column + n * right)))
            })
        };
        let visits = self.history.iter().rev().step_by(2).filter(|&marks| marks == self.marks());
        if own.iter().any(starts_line) {
            Some(Outcome::Win(Mark::ALL[last]))
        } else {
            (self.open().is_empty() || visits.count() == 3).then_some(Outcome::Draw)
        }
    }
}

fn point(cell: Cell) -> Point {
    (cell.row().into(), cell.column().into())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_step_agrees(whole in strategy::game(prop_oneof![strategy::rules(), strategy::rules_up_to(4)])) {
        let rules = whole.rules();
        let mut model = Model { rules, history: vec![Default::default()] };
        let mut game = TicTacToe::new(rules);
        for &cell in whole.moves() {
            prop_assert_eq!(game.legal_moves().iter().map(point).collect::<Vec<_>>(), model.open());
            prop_assert_eq!(game.vanishing(game.turn().unwrap()).map(point), model.vanishing());
            game.play(cell).unwrap();
            model.play(point(cell));
            prop_assert_eq!(game.outcome(), model.outcome());
        }
        prop_assert_eq!(game.winning_line().is_some(), game.winner().is_some());
        for line in game.position().winning_lines() {
            prop_assert_eq!(line.cells().len(), usize::from(rules.line()));
            prop_assert!(line.cells().all(|cell| game.position().mark_at(cell) == game.winner()));
        }
    }

    #[test]
    fn a_move_is_undone_or_refused_without_a_trace(
        before in strategy::game(strategy::rules()),
        cell in strategy::cell(),
    ) {
        let mut game = before.clone();
        let accepted = game.play(cell).is_ok();
        prop_assert_eq!(accepted, before.legal_moves().contains(cell));
        if accepted {
            prop_assert_eq!(game.undo(), Some(cell));
        }
        prop_assert_eq!(game, before);
    }
}
