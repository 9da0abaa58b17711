//! The search through the ways to play one turn.
//!
//! Every position in the turn is worth what the [`Judge`] makes of finishing the turn plainly from there. The search
//! always goes on from the best position that it has not tried, and stops when that has long brought nothing better.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use game_core::Game;

use super::book::source;
use super::judge::Judge;
use super::sketch::{Memo, Sketch};
use crate::battle::{Battle, Waiting};
use crate::{Action, Kind};

/// No search looks at more positions than this for each step of its patience.
const NODES_PER_PATIENCE: usize = 150;

#[derive(Clone, Copy)]
struct Node<'a> {
    sketch: Sketch<'a>,
    parent: usize,
    action: Action,
    value: f32,
    /// The chance that the coins fall as the path to here assumes, and what the other results are worth together.
    reach: f32,
    elsewhere: f32,
    /// Whether the planner has nothing more to decide.
    is_last: bool,
}

/// The positions that one search has reached.
pub(super) struct Tree<'a> {
    nodes: Vec<Node<'a>>,
    open: BinaryHeap<(u32, Reverse<usize>)>,
    seen: Memo<()>,
    actions: Vec<Action>,
    best: usize,
    room: usize,
}

/// Whether an action ends the turn or the set-up.
pub(super) fn is_final(action: Action) -> bool {
    matches!(action, Action::Attack(_) | Action::End)
}

impl<'a> Tree<'a> {
    pub(super) fn new() -> Self {
        Self {
            nodes: Vec::new(),
            open: BinaryHeap::new(),
            seen: Memo::new(11),
            actions: Vec::new(),
            best: 0,
            room: 0,
        }
    }

    /// Searches until `patience` positions in a row have led to nothing better.
    pub(super) fn search(&mut self, judge: &mut Judge<'_>, battle: &Battle<'a>, patience: u32) {
        let sketch = Sketch::new(battle);
        self.nodes.clear();
        self.open.clear();
        self.seen.clear();
        self.seen.set(sketch.key(), ());
        let root = Node {
            sketch,
            parent: 0,
            action: Action::End,
            value: -1.0,
            reach: 1.0,
            elsewhere: 0.0,
            is_last: false,
        };
        self.nodes.push(root);
        (self.best, self.room) = (0, NODES_PER_PATIENCE * patience as usize);
        let (mut next, mut failures) = (Some(0), 0);
        while let Some(index) = next {
            let before = self.best;
            self.expand(judge, index);
            failures = if self.best == before { failures + 1 } else { 0 };
            let goes_on =
                failures < patience && self.nodes.len() < self.room && self.value(self.best) < 1.0;
            next = self.open.pop().filter(|_| goes_on).map(|(_, Reverse(index))| index);
        }
    }

    fn expand(&mut self, judge: &mut Judge<'_>, parent: usize) {
        let from = self.nodes[parent];
        let start = self.actions.len();
        from.sketch.battle.list_actions(&mut self.actions);
        // Endings come last in the list and first here, so that an action that adds nothing is not preferred.
        for index in (start..self.actions.len()).rev() {
            let action = self.actions[index];
            if from.sketch.can_count_on(action) {
                self.try_action(judge, &from, parent, action);
            }
        }
        self.actions.truncate(start);
    }

    fn try_action(
        &mut self,
        judge: &mut Judge<'_>,
        from: &Node<'a>,
        parent: usize,
        action: Action,
    ) {
        let mut node = Node { parent, action, is_last: is_final(action), ..*from };
        let mut after = from.sketch;
        let is_set_up = node.is_last && after.battle.waiting == Waiting::SetUp;
        let is_plain = is_set_up || !node.is_last && !judge.imagine(&mut after, action);
        let value = if is_plain {
            if !is_set_up && !self.is_new(&after) {
                return;
            }
            judge.value(&after)
        } else {
            let prospects = judge.prospects(&from.sketch, action);
            after = prospects.best;
            if !node.is_last && !self.is_new(&after) {
                return;
            }
            node.elsewhere +=
                from.reach * (prospects.mean - prospects.best_chance * prospects.best_value);
            node.reach *= prospects.best_chance;
            prospects.best_value
        };
        node.value = node.elsewhere + node.reach * value;
        if !node.is_last {
            await_answers(judge, &mut after);
            node.is_last = !is_deciding(judge, &after.battle);
        }
        node.sketch = after;

        let index = self.nodes.len();
        self.nodes.push(node);
        let is_asked =
            !node.is_last && !matches!(after.battle.waiting, Waiting::Turn | Waiting::SetUp);
        if is_asked && index < self.room {
            self.nodes[index].value = -1.0;
            return self.expand(judge, index);
        }
        if node.value > self.value(self.best) {
            self.best = index;
        }
        if !node.is_last {
            self.open.push((node.value.max(0.0).to_bits(), Reverse(index)));
        }
    }

    fn is_new(&mut self, sketch: &Sketch<'_>) -> bool {
        let key = sketch.key();
        let is_new = self.seen.get(key).is_none();
        self.seen.set(key, ());
        is_new
    }

    pub(super) fn best(&self) -> usize {
        self.best
    }

    pub(super) fn value(&self, index: usize) -> f32 {
        self.nodes[index].value
    }

    /// The positions that a line can end in, the best first.
    pub(super) fn ranking(&self) -> Vec<usize> {
        let mut ranking: Vec<_> =
            (0..self.nodes.len()).filter(|&index| self.value(index) > -1.0).collect();
        ranking.sort_by(|&a, &b| self.value(b).total_cmp(&self.value(a)));
        ranking
    }

    /// Writes the actions that lead to a position and then finish the turn plainly.
    pub(super) fn line(&self, judge: &mut Judge<'_>, index: usize, line: &mut Vec<Action>) {
        line.clear();
        let path = core::iter::successors(Some(index), |&at| Some(self.nodes[at].parent));
        line.extend(path.take_while(|&at| at != 0).map(|at| self.nodes[at].action));
        line.reverse();
        let Node { mut sketch, mut is_last, .. } = self.nodes[index];
        while !is_last {
            let is_set_up = sketch.battle.waiting == Waiting::SetUp;
            let action = if is_set_up { Action::End } else { judge.best_option(&sketch, 0).0 };
            line.push(action);
            is_last = is_final(action)
                || judge.imagine(&mut sketch, action)
                || !is_deciding(judge, &sketch.battle);
        }
    }
}

/// Whether the viewer has more to decide in this turn.
fn is_deciding(judge: &Judge<'_>, battle: &Battle<'_>) -> bool {
    battle.actor == judge.viewer && !matches!(battle.waiting, Waiting::NextTurn | Waiting::Over(_))
}

/// Lets the opponent answer questions in the viewer's turn, as well as it can. Says whether there were any.
fn await_answers(judge: &mut Judge<'_>, sketch: &mut Sketch<'_>) -> bool {
    let mut was_asked = false;
    while sketch.battle.actor != judge.viewer
        && matches!(sketch.battle.waiting, Waiting::Answer | Waiting::Promotion)
    {
        let answer = judge.best_option(sketch, 0).0;
        judge.imagine(sketch, answer);
        was_asked = true;
    }
    was_asked
}

/// An action that only brings cards and costs nothing that another could use. It needs no thought, and comes first.
pub(super) fn free_action(
    judge: &Judge<'_>,
    battle: &Battle<'_>,
    legal: &[Action],
) -> Option<Action> {
    let is_supporter = |action| battle.facts(source(battle, action)).kind == Kind::Supporter;
    let is_free = |&action: &Action| {
        let card = source(battle, action);
        let is_used_now = match action {
            Action::Play(_) => matches!(battle.facts(card).kind, Kind::Item | Kind::Supporter),
            _ => matches!(action, Action::Ability(_) | Action::Stadium),
        };
        if !is_used_now || !judge.book.card(card).only_brings_cards() {
            return false;
        }
        let mut after = Sketch::new(battle);
        judge.imagine(&mut after, action);
        let gains = (after.battle.hands[battle.actor] - battle.hands[battle.actor]).any();
        gains
            && !(is_supporter(action)
                && legal.iter().any(|&other| other != action && is_supporter(other)))
    };
    legal.iter().copied().find(is_free)
}

/// How a line goes when each action's first coin is heads.
struct Rehearsal<'a> {
    end: Sketch<'a>,
    /// The index of the first action whose result is a surprise.
    surprise: Option<usize>,
}

fn rehearse<'a>(
    judge: &mut Judge<'_>,
    battle: &Battle<'a>,
    line: &[Action],
) -> Option<Rehearsal<'a>> {
    let (mut end, mut surprise) = (Sketch::new(battle), None);
    for (index, &action) in line.iter().enumerate() {
        if !is_deciding(judge, &end.battle)
            || end.battle.check(action).is_err()
            || !end.can_count_on(action)
        {
            return None;
        }
        if judge.imagine(&mut end, action) | await_answers(judge, &mut end) {
            surprise = surprise.or(Some(index));
        }
    }
    Some(Rehearsal { end, surprise })
}

/// Cuts a line after its first surprise, having put off whatever can wait until the surprise is known.
pub(super) fn cut_at_surprise(judge: &mut Judge<'_>, battle: &Battle<'_>, line: &mut Vec<Action>) {
    let mut sketch = Sketch::new(battle);
    let is_surprise = |&action: &Action| {
        !is_final(action)
            && (judge.imagine(&mut sketch, action) || sketch.battle.actor != judge.viewer)
    };
    let Some(surprise) = line.iter().position(is_surprise) else { return };
    line.truncate(surprise + 1);
    let Some(planned) = rehearse(judge, battle, line) else { return };
    let is_answer = |action: Action| {
        use Action::*;
        matches!(action, Choose(_) | Pick(_) | Energy(_) | Copy(..) | Option(_) | Yes | No)
    };
    let outcome =
        |battle: &Battle<'_>| (battle.pokemon, battle.players, battle.hands.map(|hand| hand.len()));
    let start_before =
        |line: &[Action], end: usize| line[..end].iter().rposition(|&action| !is_answer(action));
    let (mut kept, mut trial) = (line.len(), Vec::new());
    let mut end = start_before(line, kept).unwrap_or(0);
    while let Some(start) = start_before(line, end) {
        trial.clone_from(line);
        trial[start..kept].rotate_left(end - start);
        let is_same = |tried: &Rehearsal<'_>| {
            outcome(&tried.end.battle) == outcome(&planned.end.battle)
                && tried.surprise == Some(kept - (end - start) - 1)
        };
        if rehearse(judge, battle, &trial).is_some_and(|tried| is_same(&tried)) {
            core::mem::swap(line, &mut trial);
            kept -= end - start;
        }
        end = start;
    }
    line.truncate(kept);
}
