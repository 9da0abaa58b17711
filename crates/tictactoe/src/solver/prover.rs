//! Answers one question at a time: after this first move, does that side win within so many moves?
//!
//! The search is depth-first on a stack of its own, so that it can stop after any position and go on later.

use alloc::vec::Vec;
use core::ops::Range;

use super::goals::{Candidate, Goal, Goals, Verdict};
use super::table::{Attack, Marks, Table};
use crate::bits::Bits;
use crate::symmetry::Symmetry;
use crate::{Cell, Mark, Position, Size};

#[derive(Clone, Copy, Debug)]
pub(super) struct Question {
    pub attacker: Mark,
    pub attack: Attack,
    /// The attacker's moves, the first move included if it is the attacker's.
    pub moves: u8,
}

/// A position whose moves are being tried.
#[derive(Clone)]
struct Frame<const WORDS: usize> {
    /// The marks under each symmetry. The least is the key in the table.
    images: [Marks<WORDS>; Symmetry::MAX],
    key: Marks<WORDS>,
    /// Where each side's goals are in the stack of goals.
    goals: [Range<usize>; 2],
    /// Where the untried moves begin in the stack of candidates.
    candidates: usize,
    mover: Mark,
    attack: Attack,
    attacker_moves: u8,
}

/// Cells are numbered without gaps here, so that a board of up to 64 takes one word.
pub(super) struct Prover<const WORDS: usize> {
    size: Size,
    /// Each cell's number under each symmetry.
    images: Vec<[u8; Symmetry::MAX]>,
    root: Frame<WORDS>,
    frames: Vec<Frame<WORDS>>,
    goals: Vec<Goal<WORDS>>,
    candidates: Vec<Candidate>,
    table: Table<WORDS>,
    pub nodes: u64,
}

fn number(size: Size, cell: Cell) -> u8 {
    (cell.row() - 1) * size.columns() + cell.column() - 1
}

impl<const WORDS: usize> Prover<WORDS> {
    pub fn new(position: &Position, mover: Mark) -> Self {
        let size = position.rules().size();
        let symmetries: Vec<_> = Symmetry::all(size).collect();
        let image = |n: usize, cell| number(size, symmetries[n % symmetries.len()].apply(cell));
        let marks = |n, mark| position.cells_of(mark).iter().map(|c| image(n, c).into()).collect();
        let mut goals = Vec::new();
        let ranges = Mark::ALL.map(|mark| {
            let first = goals.len();
            for line in position.rules().lines() {
                if line.cells().all(|cell| position.mark_at(cell) != Some(mark.opponent())) {
                    let empty = line.cells().filter(|&cell| position.mark_at(cell).is_none());
                    let cells: Bits<WORDS> = empty.map(|cell| number(size, cell).into()).collect();
                    goals.push(Goal { cells, need: cells.len() as u8 });
                }
            }
            first..goals.len()
        });
        Self {
            size,
            images: size.cells().iter().map(|c| core::array::from_fn(|n| image(n, c))).collect(),
            root: Frame {
                images: core::array::from_fn(|n| Mark::ALL.map(|mark| marks(n, mark))),
                key: Default::default(),
                goals: ranges,
                candidates: 0,
                mover,
                attack: Attack::Full,
                attacker_moves: 0,
            },
            frames: Vec::new(),
            goals,
            candidates: Vec::new(),
            table: Table::default(),
            nodes: 0,
        }
    }

    /// Searches until it has the answer or `nodes` reaches `limit`. If it stops early, the next call must ask the same.
    /// `first` must not end the game, and the board must have room for the attacker's moves.
    pub fn prove(&mut self, question: Question, first: Cell, limit: u64) -> Option<bool> {
        if self.frames.is_empty() {
            self.frames.push(Frame { attacker_moves: question.moves, ..self.root.clone() });
            self.candidates.push(Candidate { rank: 0, cell: number(self.size, first) });
        }
        while self.nodes < limit {
            self.nodes += 1;
            let cell = self.candidates.pop()?.cell.into();
            if let Some(wins) = self.enter(question, cell)
                && self.back_up(question, wins)
            {
                return Some(wins);
            }
        }
        None
    }

    /// Plays `cell` in the top frame. Says whether the attacker wins then, or else pushes a frame with moves to try.
    fn enter(&mut self, question: Question, cell: usize) -> Option<bool> {
        let attacker = question.attacker;
        let attack = match question.attack {
            Attack::Prepared if self.frames.len() > 1 => Attack::Forcing,
            attack => attack,
        };
        let parent = self.frames.last()?;
        let attacker_to_move = parent.mover != attacker;
        let attacker_moves = parent.attacker_moves - u8::from(!attacker_to_move);
        let defender_moves = attacker_moves.saturating_sub(attacker_to_move.into());

        self.goals.truncate(parent.goals[Mark::O as usize].end);
        let ranges = Mark::ALL.map(|side| {
            let moves = if side == attacker { attacker_moves } else { defender_moves };
            let earlier = parent.goals[side as usize].clone();
            push_goals(&mut self.goals, earlier, cell, side == parent.mover, moves)
        });
        let of = |side: Mark| &self.goals[ranges[side as usize].clone()];
        let goals = Goals {
            attacker: of(attacker),
            defender: of(attacker.opponent()),
            attack,
            attacker_moves,
            attacker_to_move,
        };
        let verdict = goals.verdict();
        if let Verdict::Decided(wins) = verdict {
            return Some(wins);
        }

        let mut images = parent.images;
        for (marks, &image) in images.iter_mut().zip(&self.images[cell]) {
            marks[parent.mover as usize].insert(image.into());
        }
        let key = *images.iter().min()?;
        if let Some(wins) =
            self.table.get(&key, attacker).and_then(|b| b.answer(attack, attacker_moves))
        {
            return Some(wins);
        }

        let candidates = self.candidates.len();
        match verdict {
            Verdict::Among(cells) => goals.push_candidates(cells, &mut self.candidates),
            Verdict::Forced(cell) => self.candidates.push(Candidate { rank: 0, cell: cell as u8 }),
            Verdict::Decided(_) => {}
        }
        if self.candidates.len() == candidates {
            return Some(!attacker_to_move);
        }
        let mover = parent.mover.opponent();
        self.frames.push(Frame {
            images,
            key,
            goals: ranges,
            candidates,
            mover,
            attack,
            attacker_moves,
        });
        None
    }

    /// Passes a move's result up through every frame that it decides, and says whether that answers the question.
    fn back_up(&mut self, question: Question, wins: bool) -> bool {
        while let [_, .., frame] = &self.frames[..] {
            let suits_mover = wins == (frame.mover == question.attacker);
            if !suits_mover && self.candidates.len() > frame.candidates {
                return false;
            }
            let bounds = self.table.entry(frame.key, question.attacker);
            bounds.learn(frame.attack, frame.attacker_moves, wins);
            self.candidates.truncate(frame.candidates);
            self.frames.pop();
        }
        self.frames.clear();
        true
    }
}

/// Pushes what is left of one side's `earlier` goals once `cell` is marked, if it can be done in `moves`.
#[inline]
fn push_goals<const WORDS: usize>(
    goals: &mut Vec<Goal<WORDS>>,
    earlier: Range<usize>,
    cell: usize,
    own_mark: bool,
    moves: u8,
) -> Range<usize> {
    let first = goals.len();
    goals.extend_from_within(earlier);
    let copies = &mut goals[first..];
    let mut kept = 0;
    // Whether a goal has the cell cannot be predicted, so this writes every goal and does not branch.
    for index in 0..copies.len() {
        let Goal { cells, need } = copies[index];
        let touched = cells.contains(cell);
        let goal = Goal { cells: cells - Bits::only(cell), need: need - u8::from(touched) };
        copies[kept] = goal;
        kept += usize::from((own_mark | !touched) & (goal.need <= moves));
    }
    goals.truncate(first + kept);
    first..first + kept
}
