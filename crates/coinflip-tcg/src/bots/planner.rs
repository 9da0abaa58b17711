//! The search through the ways to play one turn.
//!
//! Every position in the turn is worth what the [`Judge`] makes of finishing the turn plainly from there. The search
//! always goes on from the best position that it has not tried, and stops when that has long brought nothing better.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use game_core::Game;

use super::judge::Judge;
use super::line::{await_answers, is_deciding, is_final};
use super::sketch::{Memo, Sketch};
use crate::battle::{Battle, Waiting};
use crate::{Action, Spot};

/// No search looks at more positions than this for each step of its patience.
const NODES_PER_PATIENCE: usize = 150;
/// The value of a position that no line may end in.
const UNFINISHED: f32 = -1.0;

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
            value: UNFINISHED,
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
        self.try_actions(judge, &from, parent, start);
    }

    /// Tries the listed actions from `start` on, and takes them off the list.
    fn try_actions(&mut self, judge: &mut Judge<'_>, from: &Node<'a>, parent: usize, start: usize) {
        // Endings come last in the list and first here, so that an action that adds nothing is not preferred.
        for index in (start..self.actions.len()).rev() {
            let action = self.actions[index];
            if from.sketch.can_count_on(action) {
                self.try_action(judge, from, parent, action);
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
            let results = judge.results(&from.sketch, action);
            after = results.best;
            if !node.is_last && !self.is_new(&after) {
                return;
            }
            node.elsewhere +=
                from.reach * (results.mean - results.best_chance * results.best_value);
            node.reach *= results.best_chance;
            results.best_value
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
            self.nodes[index].value = UNFINISHED;
            return self.expand(judge, index);
        }
        if node.value > self.value(self.best) {
            self.best = index;
        }
        if !node.is_last {
            self.open.push((node.value.max(0.0).to_bits(), Reverse(index)));
            self.follow_up(judge, index);
        }
    }

    /// Tries at once what the latest action has made possible, since that may be its whole point.
    fn follow_up(&mut self, judge: &mut Judge<'_>, index: usize) {
        let from = self.nodes[index];
        let is_turn = |&at: &usize| self.nodes[at].sketch.battle.waiting == Waiting::Turn;
        let before = self.path(from.parent).find(is_turn).map(|at| &self.nodes[at].sketch.battle);
        let battle = &from.sketch.battle;
        let Some(before) = before.filter(|_| battle.waiting == Waiting::Turn && index < self.room)
        else {
            return;
        };
        let active = battle.mover.active();
        let has_switched = before.pokemon[active].card != battle.pokemon[active].card;
        let is_stuck =
            !Spot::ALL.into_iter().any(|spot| before.check(Action::Retreat(spot)).is_ok());
        let is_news = |action: &Action| match action {
            Action::Retreat(_) => is_stuck,
            Action::Ability(_) => has_switched || before.check(*action).is_err(),
            Action::Play(_) => before.check(*action).is_err(),
            _ => false,
        };
        let start = self.actions.len();
        battle.list_actions(&mut self.actions);
        self.actions.extract_if(start.., |action| !is_news(action)).for_each(drop);
        self.try_actions(judge, &from, index, start);
    }

    /// A position, and those before it back to the first.
    fn path(&self, index: usize) -> impl Iterator<Item = usize> {
        core::iter::successors(Some(index), |&at| (at != 0).then(|| self.nodes[at].parent))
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
        let mut ranking: Vec<_> = (0..self.nodes.len())
            .filter(|&index| self.value(index) > UNFINISHED || index == self.best)
            .collect();
        ranking.sort_by(|&a, &b| self.value(b).total_cmp(&self.value(a)));
        ranking
    }

    /// Writes the actions that lead to a position and then finish the turn plainly.
    pub(super) fn line(&self, judge: &mut Judge<'_>, index: usize, line: &mut Vec<Action>) {
        line.clear();
        line.extend(self.path(index).take_while(|&at| at != 0).map(|at| self.nodes[at].action));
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
