//! Every solver against a plain breadth-first search that shares no code with the crate.

use std::collections::VecDeque;

use hanoi::game_core::Chance;
use hanoi::{Move, Movement, Peg, Position, Puzzle, Seed, Solver};

use crate::{assert_solves, rules};

/// Positions are numbers, with each disc's peg as a digit.
#[derive(Clone, Copy)]
struct Model {
    pegs: usize,
    discs: u32,
    movement: Movement,
}

impl Model {
    fn size(self) -> usize {
        self.pegs.pow(self.discs)
    }

    fn peg(self, state: usize, disc: u32) -> usize {
        state / self.pegs.pow(disc) % self.pegs
    }

    fn position(self, state: usize) -> Position {
        let pegs: Vec<_> = (0..self.discs).map(|disc| Peg::ALL[self.peg(state, disc)]).collect();
        Position::new(&pegs).unwrap()
    }

    fn moves(self, state: usize) -> Vec<(Move, usize)> {
        let mut moves = Vec::new();
        let mut covered = [false; 8];
        for disc in 0..self.discs {
            let (from, unit) = (self.peg(state, disc), self.pegs.pow(disc));
            for to in (0..self.pegs).filter(|&to| to != from && !covered[from] && !covered[to]) {
                let allowed = match self.movement {
                    Movement::Free => true,
                    Movement::Cyclic => to == (from + 1) % self.pegs,
                    Movement::Adjacent => to == from + 1 || from == to + 1,
                };
                if allowed {
                    let step = Move::new(Peg::ALL[from], Peg::ALL[to]);
                    moves.push((step, state + to * unit - from * unit));
                }
            }
            covered[from] = true;
        }
        moves
    }

    fn distances(self, start: usize) -> Vec<u32> {
        let mut distances = vec![u32::MAX; self.size()];
        distances[start] = 0;
        let mut queue = VecDeque::from([start]);
        while let Some(state) = queue.pop_front() {
            for (_, next) in self.moves(state) {
                if distances[next] == u32::MAX {
                    distances[next] = distances[state] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// Checks the solutions from `start` to each of `goals`, and returns their total length.
    fn check(self, start: usize, goals: impl IntoIterator<Item = usize>) -> u128 {
        let (rules, distances) = (rules(self.pegs, self.movement), self.distances(start));
        let check = |goal: usize| {
            let puzzle = Puzzle::new(rules, self.position(start), self.position(goal)).unwrap();
            let solution = puzzle.solve().unwrap();
            assert_eq!(solution.length(), distances[goal].into(), "{puzzle:?}");
            assert!(solution.is_proven(), "{puzzle:?}");
            assert_solves(&solution);
            Solver::new(&puzzle).best().inspect(|planned| assert_solves(planned));
            solution.length()
        };
        goals.into_iter().map(check).sum()
    }

    fn check_all_pairs(self) -> u128 {
        (0..self.size()).map(|start| self.check(start, 0..self.size())).sum()
    }

    /// Checks random pairs, and the tower from the first peg to the last.
    fn check_sample(self, starts: usize, goals: usize) {
        let mut chance = Seed::new(self.size() as u64).chance();
        let mut draw = || chance.below(self.size() as u32) as usize;
        for _ in 0..starts {
            self.check(draw(), (0..goals).map(|_| draw()));
        }
        self.check(0, [self.size() - 1]);
    }
}

#[test]
fn the_legal_moves_are_the_models() {
    for movement in Movement::ALL {
        for pegs in 3..=8 {
            let model = Model { pegs, discs: 4, movement };
            for state in 0..model.size() {
                let mut expected: Vec<_> = model.moves(state).iter().map(|next| next.0).collect();
                expected.sort();
                let position = model.position(state);
                assert!(rules(pegs, movement).legal_moves(&position).eq(expected), "{position}");
            }
        }
    }
}

#[test]
fn three_pegs_between_all_positions() {
    let totals = [1, 2, 3, 4, 5]
        .map(|discs| Model { pegs: 3, discs, movement: Movement::Free }.check_all_pairs());
    assert_eq!(totals, [6, 144, 2_838, 53_160, 975_678]);
}

#[test]
fn three_pegs_with_restricted_movement_between_all_positions() {
    for movement in [Movement::Cyclic, Movement::Adjacent] {
        for discs in 1..=4 {
            Model { pegs: 3, discs, movement }.check_all_pairs();
        }
    }
}

#[test]
fn more_pegs_between_all_small_positions() {
    for movement in Movement::ALL {
        for (pegs, discs) in [(4, 1), (4, 3), (5, 2), (6, 2), (8, 1)] {
            Model { pegs, discs, movement }.check_all_pairs();
        }
    }
}

#[test]
fn random_pairs_under_all_rules() {
    for movement in Movement::ALL {
        for (pegs, discs) in [(3, 8), (4, 4), (4, 7), (5, 6), (6, 5), (7, 4), (8, 4)] {
            Model { pegs, discs, movement }.check_sample(3, 40);
        }
    }
}

#[test]
fn frame_stewart_is_shortest_where_it_says_so() {
    for (pegs, most) in [(4, 8), (5, 7), (6, 6), (7, 5), (8, 5)] {
        for discs in 1..=most {
            Model { pegs, discs, movement: Movement::Free }.check_sample(0, 0);
        }
    }
}

#[test]
#[ignore = "walks 16 million positions three times"]
fn twelve_discs_on_four_pegs() {
    Model { pegs: 4, discs: 12, movement: Movement::Free }.check_sample(2, 100);
}
