//! The exact search for a win in this turn that no coin, draw or answer can stop.

use alloc::vec::Vec;

use game_core::{Game, Possibility, Seed, odds};

use super::sketch::{Coins, Dice, Memo, Sketch};
use crate::battle::{Battle, Waiting};
use crate::place::Side;
use crate::{Action, Rules};

/// The random draws of one action that are followed every way.
const MAX_DRAWS: usize = 12;
/// The most actions in a winning line.
const LONGEST: u8 = 24;

pub(super) struct Prover {
    side: Side,
    /// For each position, the most actions that were found too few, or 0 if it wins.
    known: Memo<u8>,
    actions: Vec<Action>,
    may_draw: bool,
    steps_left: u32,
}

impl Prover {
    pub(super) fn new() -> Self {
        Self {
            side: Side::First,
            known: Memo::new(14),
            actions: Vec::new(),
            may_draw: false,
            steps_left: 0,
        }
    }

    /// A shortest certain win for whoever must act, up to its first surprise, if `steps` actions tried find one.
    pub(super) fn line(&mut self, battle: &Battle<'_>, steps: u32) -> Option<Vec<Action>> {
        let side = battle.actor;
        let victims = battle.in_play((!side).places());
        let prize = victims.iter().map(|place| battle.top(place).points).max()?;
        let takes_one =
            victims.len() == 1 || battle.players[side].points + prize >= Rules::POINTS_TO_WIN;
        let mut sketch = Sketch::new(battle);
        // Drawing cards multiplies the positions and seldom makes a win certain, so it is tried last and least.
        let passes = [(false, steps), (true, if takes_one { steps / 4 } else { 0 })];
        let first = passes.into_iter().filter(|_| battle.turn > 0).find_map(|(may_draw, steps)| {
            (self.side, self.may_draw, self.steps_left) = (side, may_draw, steps);
            self.start(&sketch, LONGEST)
        });
        let mut line = Vec::from([first?]);
        self.steps_left = steps;
        let Some((mut length, first)) =
            (1..LONGEST).find_map(|length| Some((length, self.start(&sketch, length)?)))
        else {
            return Some(line);
        };
        line[0] = first;
        let random = &mut Seed::default().bot_chance(0);
        while !sketch.play(line[line.len() - 1], Dice::new(random, Coins::Random))
            && sketch.battle.to_act() == Some(side.seat())
            && let Some(action) = self.start(&sketch, length - 1)
        {
            line.push(action);
            length -= 1;
        }
        Some(line)
    }

    fn start(&mut self, sketch: &Sketch<'_>, length: u8) -> Option<Action> {
        self.known.clear();
        self.find(sketch, length, true)
    }

    /// The first action that is sure to win within `length` actions, or that is not.
    fn find(&mut self, sketch: &Sketch<'_>, length: u8, is_sure: bool) -> Option<Action> {
        let start = self.actions.len();
        if length > 0 {
            sketch.battle.list_actions(&mut self.actions);
        }
        let found = (start..self.actions.len()).rev().find_map(|index| {
            let action = self.actions[index];
            (self.always_wins(sketch, action, length - 1) == is_sure).then_some(action)
        });
        self.actions.truncate(start);
        found
    }

    fn always_wins(&mut self, sketch: &Sketch<'_>, action: Action, length: u8) -> bool {
        let random = &mut Seed::default().bot_chance(0);
        let mut results = odds(MAX_DRAWS, |ways| {
            let mut after = *sketch;
            after.play(action, Dice::new(random, Coins::AllEnumerated(ways)));
            after
        });
        results.all(|Possibility { value: after, .. }| {
            let is_allowed = self.may_draw || after.battle.is_over() || !after.drawn.any();
            is_allowed && self.wins(&Sketch::new(&after.battle), length)
        })
    }

    fn wins(&mut self, sketch: &Sketch<'_>, length: u8) -> bool {
        let battle = &sketch.battle;
        self.steps_left = self.steps_left.saturating_sub(1);
        if let Some(outcome) = battle.outcome() {
            return outcome.winner() == Some(self.side.seat());
        }
        let is_handed_over = battle.waiting == Waiting::NextTurn || battle.mover != self.side;
        if is_handed_over || length == 0 || self.steps_left == 0 {
            return false;
        }
        let key = sketch.key();
        match self.known.get(key) {
            Some(0) => return true,
            Some(too_few) if too_few >= length => return false,
            _ => {}
        }
        // Until it is settled, coming back to this position gains nothing.
        self.known.set(key, length);
        let is_own = battle.actor == self.side;
        let wins = self.find(sketch, length, is_own).is_some() == is_own;
        self.known.set(key, if wins { 0 } else { length });
        wins
    }
}
