//! What a thinking bot works with, and its quick way to play.

use alloc::sync::Arc;
use alloc::vec::Vec;

use game_core::{BotChance, Chance, Game, Seed};

use super::book::{Book, Shelf};
use super::judge::{Desk, Judge};
use super::line::{commit, free_action};
use super::network::Network;
use super::planner::Tree;
use super::sketch::{Coins, Dice, Sketch};
use crate::battle::{Battle, Waiting};
use crate::place::Side;
use crate::{Action, Matchup};

/// A network, and the space to think in with it.
pub(super) struct Mind<'n, 'a> {
    network: &'n Network,
    shelf: Shelf<'a>,
    desk: Desk,
    tree: Tree<'a>,
    /// See [`Judge::blur`].
    pub(super) blur: f32,
}

impl<'n, 'a> Mind<'n, 'a> {
    pub(super) fn new(network: &'n Network) -> Self {
        Self { network, shelf: Shelf::default(), desk: Desk::new(), tree: Tree::new(), blur: 0.0 }
    }

    /// The positions judged so far.
    pub(super) fn work(&self) -> u64 {
        self.desk.work
    }

    pub(super) fn book(&mut self, matchup: &'a Matchup) -> Arc<Book> {
        self.shelf.book(matchup)
    }

    /// A judge of what may follow from a battle, and a tree for it to search.
    pub(super) fn convene(
        &mut self,
        battle: &Battle<'a>,
        viewer: Side,
        chance: &mut impl Chance,
    ) -> (Judge<'_>, &mut Tree<'a>) {
        let picks = Seed::new(chance.below(u32::MAX).into()).bot_chance(0);
        let book = self.shelf.book(battle.matchup);
        let mut judge = Judge::new(self.network, book, &mut self.desk, (battle, viewer), picks);
        judge.blur = self.blur;
        (judge, &mut self.tree)
    }

    /// Writes the actions to take up to the next surprise, for whoever must act. The battle is an imagined one.
    pub(super) fn plan(
        &mut self,
        battle: &Battle<'a>,
        patience: u32,
        chance: &mut impl Chance,
        line: &mut Vec<Action>,
    ) {
        battle.legal_actions(line);
        if line.len() < 2 {
            return;
        }
        let (mut judge, tree) = self.convene(battle, battle.actor, chance);
        if let Some(free) = free_action(&judge, battle, line) {
            return line.retain(|&action| action == free);
        }
        tree.search(&mut judge, battle, patience);
        tree.line(&mut judge, tree.best(), line);
        commit(&mut judge, battle, line);
    }

    /// Plays both sides until the turn or the battle is over; set-up counts as part of the first turn.
    pub(super) fn finish_turn(&mut self, battle: &mut Battle<'a>, patience: u32, luck: &mut Luck) {
        let mut line = Vec::new();
        while !matches!(battle.waiting, Waiting::NextTurn | Waiting::Over(_)) {
            self.plan(battle, patience, &mut luck.thought, &mut line);
            luck.follow(battle, &line);
        }
    }
}

/// The chance of an imagined battle. Thinking draws on a stream of its own, so that it leaves the cards alone.
pub(super) struct Luck {
    pub(super) table: BotChance,
    pub(super) thought: BotChance,
}

impl Luck {
    pub(super) fn new(seed: Seed) -> Self {
        Self { table: seed.bot_chance(0), thought: seed.bot_chance(1) }
    }

    /// Plays a line for as long as it is legal.
    pub(super) fn follow(&mut self, battle: &mut Battle<'_>, line: &[Action]) {
        let (mut sketch, actor) = (Sketch::new(battle), battle.actor);
        for &action in line {
            if sketch.battle.actor != actor || sketch.battle.check(action).is_err() {
                break;
            }
            sketch.play(action, Dice::new(&mut self.table, Coins::Random));
        }
        *battle = sketch.battle;
    }
}
