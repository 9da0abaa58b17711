//! Solves infinite mode, where play can cycle: lists the positions breadth-first, then works back from the wins.

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::{Analysis, Method, Solver};
use crate::position::Key;
use crate::symmetry::Symmetry;
use crate::{Cell, Cells, Outcome, Position, TicTacToe};

/// A graph that is still growing is first evaluated at this many moves, and then each time that they have doubled.
const FIRST_EVALUATION: usize = 100_000;

/// A position's place in the graph.
type Node = u32;
/// Stands for every position in which the last move made a line.
const LOST: Node = 0;
/// Stands for every position that would come up for the third time.
const DRAWN: Node = 1;
const ROOT: Node = 2;

/// The plies to the end with best play. The side to move wins if they are odd, and loses if they are even.
type Plies = u16;

pub(super) struct Graph {
    game: TicTacToe,
    symmetries: Vec<Symmetry>,
    /// The positions from [`ROOT`] on, the nearest first. The root itself is as the game has it.
    keys: Vec<Key>,
    nodes: HashMap<Key, Node>,
    /// Where the moves of each position lead, one position after another.
    targets: Vec<Node>,
    /// Where each expanded position's moves begin in `targets`, and where the last one's end.
    starts: Vec<usize>,
    /// The position being expanded, and its remaining moves.
    expanding: (Position, Cells),
    /// Every position nearer than this many plies is expanded.
    depth: Plies,
    /// How many positions are at most `depth` plies away.
    within_depth: usize,
    next_evaluation: usize,
    analysis: Analysis,
}

impl Graph {
    /// `game` is unfinished.
    pub fn new(game: &TicTacToe) -> Self {
        let root = *game.position();
        // A position that would repeat is not like its mirror image, which would not.
        let symmetries = if game.has_drawing_positions() { 1 } else { Symmetry::MAX };
        Self {
            game: game.clone(),
            symmetries: Symmetry::all(game.rules().size()).take(symmetries).collect(),
            keys: vec![root.key()],
            nodes: HashMap::new(),
            targets: Vec::new(),
            starts: vec![0],
            expanding: (root, root.legal_moves().iter()),
            depth: 0,
            within_depth: 1,
            next_evaluation: FIRST_EVALUATION,
            analysis: Analysis {
                outcome: None,
                plies: None,
                best: root.legal_moves(),
                proven: false,
                nodes: 0,
            },
        }
    }

    fn expanded(&self) -> usize {
        self.starts.len() - 1
    }

    fn is_complete(&self) -> bool {
        self.expanded() == self.keys.len()
    }

    fn is_full(&self) -> bool {
        self.keys.len() >= Solver::MAX_INFINITE_POSITIONS
    }

    fn node(&mut self, position: &Position) -> Node {
        let key = position.key();
        let returns_to_root = key == self.keys[0];
        if position.is_over() {
            return LOST;
        } else if self.game.would_repeat(position, returns_to_root.into()) {
            return DRAWN;
        }
        let image = |symmetry: &Symmetry| Key {
            ages: key.ages.map(|ages| ages.map(|cell| symmetry.apply(cell))),
            ..key
        };
        let least = self.symmetries.iter().map(image).fold(key, Key::min);
        *self.nodes.entry(least).or_insert_with(|| {
            self.keys.push(least);
            ROOT + self.keys.len() as Node - 1
        })
    }

    fn add_move(&mut self, cell: Cell) {
        let target = self.node(&self.expanding.0.after(cell));
        self.targets.push(target);
        if self.is_full() {
            self.evaluate();
        }
    }

    fn finish_position(&mut self) {
        self.starts.push(self.targets.len());
        let ends_layer = self.expanded() == self.within_depth;
        if ends_layer {
            self.depth += 1;
            self.within_depth = self.keys.len();
        }
        if let Some(&key) = self.keys.get(self.expanded()) {
            let position = Position::from_key(self.game.rules(), key);
            self.expanding = (position, position.legal_moves().iter());
        }
        if self.is_complete() || ends_layer && self.targets.len() >= self.next_evaluation {
            self.next_evaluation = 2 * self.targets.len();
            self.evaluate();
        }
    }

    fn targets(&self, index: usize) -> &[Node] {
        &self.targets[self.starts[index]..self.starts[index + 1]]
    }

    /// The plies of every position that is won or lost within the graph so far.
    fn plies(&self) -> Vec<Option<Plies>> {
        let mut plies = vec![None; ROOT as usize + self.keys.len()];
        plies[LOST as usize] = Some(0);
        let mut open: Vec<usize> = (0..self.expanded()).collect();
        for round in 1.. {
            let before = open.len();
            open.retain(|&index| {
                let mut after = self.targets(index).iter().map(|&target| plies[target as usize]);
                let decided = match round % 2 {
                    1 => after.any(|plies| plies == Some(round - 1)),
                    _ => after.all(|plies| plies.is_some_and(|plies| plies % 2 == 1)),
                };
                plies[ROOT as usize + index] = decided.then_some(round);
                !decided
            });
            if open.len() == before {
                break;
            }
        }
        plies
    }

    fn evaluate(&mut self) {
        let plies = self.plies();
        let (root, mover) = (plies[ROOT as usize], self.keys[0].turn);
        let is_best = |target: Node| match root {
            Some(root) => plies[target as usize] == Some(root - 1),
            None => plies[target as usize].is_none(),
        };
        let moves = self.game.legal_moves().into_iter().zip(self.targets(0));
        let best = moves.filter(|&(_, &target)| is_best(target)).map(|(cell, _)| cell).collect();
        // In part of the graph a win is real, but a quicker one may lie in the rest.
        let proven = self.is_complete() || root.is_some_and(|root| root <= self.depth);
        let winner = root.map(|root| if root % 2 == 1 { mover } else { mover.opponent() });
        let outcome = winner.map(Outcome::Win).or(proven.then_some(Outcome::Draw));
        let plies = root.filter(|_| proven).map(u32::from);
        self.analysis = Analysis { outcome, plies, best, proven, nodes: 0 };
    }
}

impl Method for Graph {
    fn run(&mut self, budget: u64) {
        let limit = (self.targets.len() as u64).saturating_add(budget);
        while !self.is_finished() && (self.targets.len() as u64) < limit {
            match self.expanding.1.next() {
                Some(cell) => self.add_move(cell),
                None => self.finish_position(),
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.analysis.proven || self.is_full()
    }

    fn analysis(&self) -> Analysis {
        Analysis { nodes: self.targets.len() as u64, ..self.analysis }
    }
}
