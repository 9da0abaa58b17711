//! All that a thinking bot keeps between decisions, and its quick way to play.

use alloc::sync::Arc;
use alloc::vec::Vec;

use game_core::{BotChance, Chance, Game, Seed};

use super::book::{Book, Shelf};
use super::judge::{Desk, Judge};
use super::network::Network;
use super::planner::{Tree, cut_at_surprise, free_action};
use super::sketch::{Coins, Dice, Sketch};
use crate::battle::{Battle, Waiting};
use crate::place::Side;
use crate::{Action, Matchup};

pub(super) struct Mind<'a> {
    shelf: Shelf<'a>,
    desk: Desk,
    tree: Tree<'a>,
    legal: Vec<Action>,
    /// See [`Judge::blur`].
    pub(super) blur: f32,
    pub(super) knobs: [f32; 16],
}

impl<'a> Mind<'a> {
    pub(super) fn new() -> Self {
        Self {
            shelf: Shelf::default(),
            desk: Desk::new(),
            tree: Tree::new(),
            legal: Vec::new(),
            blur: 0.0,
            knobs: super::KNOBS,
        }
    }

    /// The positions judged so far.
    pub(super) fn work(&self) -> u64 {
        self.desk.work
    }

    pub(super) fn book(&mut self, matchup: &'a Matchup) -> Arc<Book> {
        self.shelf.book(matchup)
    }

    /// A judge for `viewer`, and a tree for it to search.
    pub(super) fn convene<'j>(
        &'j mut self,
        network: &'j Network,
        (battle, viewer): (&Battle<'a>, Side),
        chance: &mut impl Chance,
    ) -> (Judge<'j>, &'j mut Tree<'a>) {
        let picks = Seed::new(chance.below(u32::MAX).into()).bot_chance(0);
        let book = self.shelf.book(battle.matchup);
        let mut judge = Judge::new(network, book, &mut self.desk, (battle, viewer), picks);
        judge.blur = self.blur;
        judge.fresh = self.knobs[1];
        (judge, &mut self.tree)
    }

    /// Writes the actions to take up to the next surprise, for whoever must act. It reads neither the other hand nor
    /// the order of a deck, beyond imagining one way for each to be.
    pub(super) fn plan(
        &mut self,
        network: &Network,
        battle: &Battle<'a>,
        patience: u32,
        chance: &mut impl Chance,
        line: &mut Vec<Action>,
    ) {
        let mut legal = core::mem::take(&mut self.legal);
        battle.legal_actions(&mut legal);
        line.clone_from(&legal);
        if legal.len() > 1 {
            let (mut judge, tree) = self.convene(network, (battle, battle.actor), chance);
            if let Some(action) = free_action(&judge, battle, &legal) {
                line.clear();
                line.push(action);
            } else {
                tree.search(&mut judge, battle, patience);
                tree.line(&mut judge, tree.best(), line);
                cut_at_surprise(&mut judge, battle, line);
            }
        }
        self.legal = legal;
    }

    /// Plays both sides until the turn or the battle is over; set-up counts as part of the first turn.
    pub(super) fn finish_turn(
        &mut self,
        network: &Network,
        battle: &mut Battle<'a>,
        patience: u32,
        luck: &mut Luck,
    ) {
        let mut line = Vec::new();
        while !matches!(battle.waiting, Waiting::NextTurn | Waiting::Over(_)) {
            self.plan(network, battle, patience, &mut luck.thought, &mut line);
            luck.follow(battle, &line);
        }
    }
}

/// The chance of an imagined battle. Thinking draws on a stream of its own, so that it leaves the cards alone.
#[derive(Clone)]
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
