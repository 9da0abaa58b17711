//! What a battle is worth to one side if the turn is finished in the plainest way.

use alloc::sync::Arc;
use alloc::vec::Vec;

use game_core::{BotChance, Game, odds};

use super::book::Book;
use super::features::Features;
use super::network::{Network, chance_of};
use super::sketch::{Coins, Dice, Memo, Sketch};
use crate::battle::{Battle, Waiting};
use crate::matchup::Cards;
use crate::place::Side;
use crate::{Action, Kind, Spot};

/// How far the network's word stays from a real win or loss.
const DOUBT: f32 = 0.002;
/// What being able to play it this turn adds to the log-odds, for each card that a plan draws.
const FRESH_CARD: f32 = 0.06;
/// What each Trainer card that a plan uses up takes from the log-odds, lest the network's noise waste it.
const THRIFT: f32 = 0.04;
/// How often an attack that hits at random is tried.
const SCATTER_SAMPLES: u8 = 6;
/// The most answers in a row that are weighed against each other; after those, the first on offer is taken.
const DEEPEST_CHOICE: u8 = 4;

/// The space that a [`Judge`] works in.
pub(super) struct Desk {
    features: Features,
    values: Memo<f32>,
    options: Vec<Action>,
    /// The positions judged so far, which is how work is measured.
    pub(super) work: u64,
}

impl Desk {
    pub(super) fn new() -> Self {
        Self { features: Features::new(), values: Memo::new(11), options: Vec::new(), work: 0 }
    }
}

/// The worth of an action, and its best result.
pub(super) struct Results<'a> {
    pub(super) mean: f32,
    pub(super) best: Sketch<'a>,
    pub(super) best_value: f32,
    pub(super) best_chance: f32,
}

/// Judges the battles that can follow from one decision, as chances of winning.
pub(super) struct Judge<'j> {
    network: &'j Network,
    pub(super) book: Arc<Book>,
    desk: &'j mut Desk,
    pub(super) viewer: Side,
    /// The opponent's cards that the viewer could not place at the decision.
    secret: Cards,
    /// Every action draws the same numbers from a copy of this, so that their order changes little.
    picks: BotChance,
    /// The most by which log-odds are blurred, to vary the play that a network learns from.
    pub(super) blur: f32,
    /// The Trainer cards that the viewer held at the decision.
    trainers: Cards,
}

impl<'j> Judge<'j> {
    pub(super) fn new(
        network: &'j Network,
        book: Arc<Book>,
        desk: &'j mut Desk,
        (battle, viewer): (&Battle<'_>, Side),
        picks: BotChance,
    ) -> Self {
        desk.values.clear();
        Self {
            network,
            book,
            desk,
            viewer,
            secret: battle.hidden(!viewer),
            picks,
            blur: 0.0,
            trainers: battle.hands[viewer] - battle.tables().kind(Kind::Pokemon),
        }
    }

    #[inline]
    pub(super) fn value(&mut self, sketch: &Sketch<'_>) -> f32 {
        self.value_at(sketch, 0)
    }

    fn value_at(&mut self, sketch: &Sketch<'_>, choices: u8) -> f32 {
        let battle = &sketch.battle;
        if let Some(outcome) = battle.outcome() {
            return outcome.winner().map_or(0.5, |seat| f32::from(seat == self.viewer.seat()));
        }
        if battle.waiting == Waiting::Turn {
            return self.best_option(sketch, choices).1;
        }
        let key = sketch.key();
        if let Some(value) = self.desk.values.get(key) {
            return value;
        }
        let value = match battle.waiting {
            Waiting::NextTurn | Waiting::SetUp => self.estimate(sketch, key),
            _ => self.best_option(sketch, choices).1,
        };
        self.desk.values.set(key, value);
        value
    }

    fn estimate(&mut self, sketch: &Sketch<'_>, key: u64) -> f32 {
        self.desk.work += 1;
        let features = &mut self.desk.features;
        let mover =
            features.read(&sketch.battle, &self.book, self.viewer, self.secret | sketch.drawn);
        let log_odds = self.network.pass(features.inputs()).output;
        let blur = self.blur * (f32::from((key >> 48) as u16) / 32768.0 - 1.0);
        let log_odds = if mover == self.viewer { log_odds } else { -log_odds };
        let hand = sketch.battle.hands[self.viewer];
        let (fresh, spent) = (hand & sketch.drawn, self.trainers - (hand - sketch.drawn));
        let cards = FRESH_CARD * fresh.len() as f32 - THRIFT * spent.len() as f32;
        DOUBT + (1.0 - 2.0 * DOUBT) * chance_of(log_odds + blur + cards)
    }

    /// The best answer to a question for whoever is asked, or the next step of the plain way to finish a turn: the
    /// Energy goes to the Active Pokémon, which attacks if it can.
    pub(super) fn best_option(&mut self, sketch: &Sketch<'_>, choices: u8) -> (Action, f32) {
        let battle = &sketch.battle;
        let start = self.desk.options.len();
        let options = &mut self.desk.options;
        let attach = Action::Attach(Spot::Active);
        match battle.waiting {
            Waiting::Turn if battle.check(attach).is_ok() => options.push(attach),
            Waiting::Turn => {
                let attacks = battle.attacks(battle.mover.active());
                let usable = attacks.filter(|&(_, attack)| battle.can_use(attack));
                options.extend(usable.map(|(index, _)| Action::Attack(index)));
            }
            _ => battle.list_actions(options),
        }
        if options.len() == start {
            options.push(Action::End);
        }
        options.truncate(if choices < DEEPEST_CHOICE { usize::MAX } else { start + 1 });
        let end = options.len();
        let choices = choices + u8::from(end > start + 1);
        let sign = if battle.actor == self.viewer { 1.0 } else { -1.0 };
        let mut best = (Action::End, -sign);
        for index in start..end {
            let action = self.desk.options[index];
            let mut mean = 0.0;
            self.each_result(sketch, action, |judge, after, chance| {
                mean += chance * judge.value_at(after, choices)
            });
            if index == start || sign * mean > sign * best.1 {
                best = (action, mean);
            }
        }
        self.desk.options.truncate(start);
        best
    }

    /// Weighs an action by the odds of its coins.
    pub(super) fn results<'a>(&mut self, sketch: &Sketch<'a>, action: Action) -> Results<'a> {
        let mut found = Results { mean: 0.0, best: *sketch, best_value: -1.0, best_chance: 0.0 };
        self.each_result(sketch, action, |judge, after, chance| {
            let value = judge.value(after);
            found.mean += chance * value;
            // A long run of heads is no result to plan for.
            if (chance.min(0.25), value) > (found.best_chance.min(0.25), found.best_value) {
                (found.best, found.best_value, found.best_chance) = (*after, value, chance);
            }
        });
        found
    }

    #[inline]
    fn each_result<'a>(
        &mut self,
        sketch: &Sketch<'a>,
        action: Action,
        mut visit: impl FnMut(&mut Self, &Sketch<'a>, f32),
    ) {
        let attacker = sketch.battle.pokemon[sketch.battle.mover.active()].card;
        let scatters = matches!(action, Action::Attack(_)) && self.book.scatterers.has(attacker);
        let (rounds, mut picks) = (if scatters { SCATTER_SAMPLES } else { 1 }, self.picks.clone());
        for _ in 0..rounds {
            let first = picks.clone();
            let results = odds(Dice::MAX_COINS.into(), |ways| {
                let mut after = *sketch;
                picks.clone_from(&first);
                after.play(action, Dice::new(&mut picks, Coins::Enumerated(ways)));
                after
            });
            for result in results {
                visit(self, &result.value, result.probability as f32 / f32::from(rounds));
            }
        }
    }

    /// Plays an action with one heads and the usual picks. Says whether its result is a surprise.
    #[inline]
    pub(super) fn imagine(&self, sketch: &mut Sketch<'_>, action: Action) -> bool {
        sketch.play(action, Dice::new(&mut self.picks.clone(), Coins::OneHeads))
    }
}
