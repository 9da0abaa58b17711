//! Solves an m,n,k position by putting ever harder questions about each move to the prover.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::prover::{Prover, Question};
use super::table::{Attack, Bounds};
use super::{Analysis, Method};
use crate::{Cell, Mark, Outcome, Position};

/// Up to this many moves, a full search is quick on any board.
const SHORT: u8 = 3;
/// The longest chain of threats that is tried before a full search.
const LONGEST_CHAIN: u8 = 9;

/// A legal move, and how soon each side can win if it is played.
struct Choice {
    cell: Cell,
    bounds: [Bounds; 2],
}

pub(super) struct Questions<const WORDS: usize> {
    prover: Prover<WORDS>,
    mover: Mark,
    /// The most promising first.
    moves: Vec<Choice>,
    /// The questions still to ask of every move, the next one last.
    rounds: Vec<Question>,
    /// The move that the present round has come to.
    next: usize,
}

impl<const WORDS: usize> Questions<WORDS> {
    /// `position` is unfinished.
    pub fn new(position: Position) -> Self {
        let mover = position.key().turn;
        let wins = position.winning_moves();
        let moves = position.moves_by_promise().into_iter().map(|(cell, _)| {
            let mut bounds = [Bounds::default(); 2];
            bounds[mover as usize].learn(Attack::Full, 1, wins.contains(cell));
            Choice { cell, bounds }
        });
        let prover = Prover::new(&position, mover);
        let mut questions =
            Self { prover, mover, moves: moves.collect(), rounds: Vec::new(), next: 0 };
        questions.plan(position.rules().line());
        questions.run(0);
        questions
    }

    /// Short wins, then chains of threats, then wins of the usual length. The whole game comes next, because a draw
    /// needs no length; only a win that took the whole game to find has to be measured afterwards.
    fn plan(&mut self, line: u8) {
        let empty = self.moves.len() as u8;
        let sides = [(self.mover, empty.div_ceil(2)), (self.mover.opponent(), empty / 2)];
        let mut add = |attack, lengths: RangeInclusive<u8>| {
            for moves in lengths {
                let asked = sides.map(|(attacker, most)| Question {
                    attacker,
                    attack,
                    moves: moves.min(most),
                });
                self.rounds.extend(asked);
            }
        };
        let whole_game = empty.div_ceil(2);
        add(Attack::Full, 1..=SHORT);
        add(Attack::Forcing, SHORT + 1..=LONGEST_CHAIN);
        add(Attack::Prepared, SHORT + 1..=line + 2);
        add(Attack::Full, SHORT + 1..=line + 2);
        add(Attack::Full, whole_game..=whole_game);
        add(Attack::Full, 1..=whole_game);
        self.rounds.reverse();
    }

    fn bounds(&self, side: Mark) -> impl Iterator<Item = Bounds> {
        self.moves.iter().map(move |choice| choice.bounds[side as usize])
    }

    /// The fewest moves in which the mover is known to win.
    fn quickest_win(&self) -> Option<u8> {
        self.bounds(self.mover).filter_map(|bounds| bounds.wins_within).min()
    }

    /// The most moves that the opponent needs, if every move is known to lose.
    fn slowest_loss(&self) -> Option<u8> {
        self.bounds(self.mover.opponent()).try_fold(0, |most, b| Some(b.wins_within?.max(most)))
    }

    /// Whether the answer could change the analysis.
    fn matters(&self, question: Question, choice: &Choice) -> bool {
        let Question { attacker, attack, moves } = question;
        if choice.bounds[attacker as usize].answer(attack, moves).is_some() {
            return false;
        }
        let loses = choice.bounds[self.mover.opponent() as usize].wins_within.is_some();
        match (attacker == self.mover, self.quickest_win()) {
            (true, Some(quickest)) => !loses && attack == Attack::Full && moves <= quickest,
            (true, None) => !loses,
            (false, Some(_)) => false,
            (false, None) if attack == Attack::Prepared => false,
            (false, None) => !loses || self.slowest_loss().is_some(),
        }
    }
}

impl<const WORDS: usize> Method for Questions<WORDS> {
    fn run(&mut self, budget: u64) {
        let limit = self.prover.nodes.saturating_add(budget);
        while let Some(&question) = self.rounds.last() {
            while let Some(choice) = self.moves.get(self.next) {
                if self.matters(question, choice) {
                    let Some(wins) = self.prover.prove(question, choice.cell, limit) else {
                        return;
                    };
                    let bounds = &mut self.moves[self.next].bounds[question.attacker as usize];
                    bounds.learn(question.attack, question.moves, wins);
                }
                self.next += 1;
            }
            self.rounds.pop();
            self.next = 0;
        }
    }

    fn is_finished(&self) -> bool {
        self.rounds.is_empty()
    }

    fn analysis(&self) -> Analysis {
        let (mover, opponent, proven) = (self.mover, self.mover.opponent(), self.is_finished());
        let within = |choice: &Choice, side: Mark| choice.bounds[side as usize].wins_within;
        let moves_with = |side, length| {
            self.moves
                .iter()
                .filter(|&choice| within(choice, side) == length)
                .map(|o| o.cell)
                .collect()
        };
        let (outcome, plies, best) = if let Some(quickest) = self.quickest_win() {
            let mut rivals = self.moves.iter().filter(|&choice| within(choice, opponent).is_none());
            let exact = rivals.all(|choice| choice.bounds[mover as usize].at_least() >= quickest);
            let plies = exact.then_some(2 * u32::from(quickest) - 1);
            (Some(Outcome::Win(mover)), plies, moves_with(mover, Some(quickest)))
        } else if let Some(slowest) = self.slowest_loss() {
            let exact = self.bounds(opponent).any(|bounds| bounds.at_least() == slowest);
            let plies = exact.then_some(2 * u32::from(slowest));
            (Some(Outcome::Win(opponent)), plies, moves_with(opponent, Some(slowest)))
        } else {
            (proven.then_some(Outcome::Draw), None, moves_with(opponent, None))
        };
        Analysis { outcome, plies, best, proven, nodes: self.prover.nodes }
    }
}
