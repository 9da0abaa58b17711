//! A position between two turns, as the numbers that the network reads.

use super::book::Book;
use super::camp::{Camp, blow_as, is_fatal, retreat_shortfall};
use super::prospect::{Prospect, Swing};
use super::traits::{Trait, Traits};
use crate::battle::Battle;
use crate::matchup::{Cards, Part, Slot};
use crate::place::Side;
use crate::program::Aspect;
use crate::{Kind, Place, Status};

/// The inputs for one Pokémon.
pub(super) const POKEMON_INPUTS: usize = 68 + 4 * Traits::COUNT;
/// The inputs for the rest of the table.
pub(super) const TABLE_INPUTS: usize = 6 + 2 * (37 + 3 * Traits::COUNT);

/// The number of an input that is not 0, and its value.
pub(super) type Input = (u16, f32);

/// The inputs of one position. Pokémon come first: those of the side about to move, Active first, then the other's.
#[derive(Clone)]
pub(super) struct Features {
    inputs: [Input; Self::ROOM],
    ends: [u16; 9],
    len: usize,
    next: u16,
}

/// Features that are kept elsewhere.
#[derive(Clone, Copy)]
pub(super) struct Inputs<'f> {
    pub(super) all: &'f [Input],
    pub(super) ends: [u16; 9],
}

impl<'f> Inputs<'f> {
    /// The inputs of Pokémon 0 to 7, or of the table for 8.
    #[inline]
    pub(super) fn part(self, index: usize) -> &'f [Input] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.all[start.into()..self.ends[index].into()]
    }
}

/// The battle as the next turn begins, before its draw. In set-up, the viewer sees no opposing Pokémon.
fn next_turn<'a>(battle: &Battle<'a>, viewer: Side) -> Battle<'a> {
    let mut next = *battle;
    if battle.turn == 0 {
        for place in battle.in_play((!viewer).places()).iter() {
            let card = next.vacate(place).card;
            next.hands[!viewer].insert(card);
        }
    } else {
        next.mover = !battle.mover;
    }
    next.age_marks();
    next.turn += 1;
    next
}

const HP: f32 = 0.01;

impl Features {
    /// A Pokémon's sums of traits have three more parts than inputs.
    const ROOM: usize =
        (8 * (POKEMON_INPUTS + 3 * Traits::COUNT) + TABLE_INPUTS + 1).next_power_of_two();

    pub(super) fn new() -> Self {
        Self { inputs: [(0, 0.0); Self::ROOM], ends: [0; 9], len: 0, next: 0 }
    }

    #[inline]
    pub(super) fn inputs(&self) -> Inputs<'_> {
        Inputs { all: &self.inputs[..self.len], ends: self.ends }
    }

    /// Reads a battle that is between turns or in set-up, as `viewer` knows it: without the `unseen` cards of either
    /// hand. Returns the side that moves next.
    pub(super) fn read(
        &mut self,
        battle: &Battle<'_>,
        book: &Book,
        viewer: Side,
        unseen: Cards,
    ) -> Side {
        let battle = &mut next_turn(battle, viewer);
        let unseen = unseen | battle.hands[!viewer].when(battle.turn == 1);
        let mover = battle.mover;
        let camps =
            [Camp::new(battle, book, mover, unseen), Camp::new(battle, book, !mover, unseen)];
        let pairs = [(&camps[0], &camps[1]), (&camps[1], &camps[0])];
        self.len = 0;
        for (first, (camp, enemy)) in [0, 4].into_iter().zip(pairs) {
            for (index, place) in camp.side.places().iter().enumerate() {
                if battle.in_play(camp.side.places()).has(place) {
                    self.next = 0;
                    self.pokemon(battle, book, place, camp, enemy);
                    debug_assert_eq!(usize::from(self.next), POKEMON_INPUTS);
                }
                self.ends[first + index] = self.len as u16;
            }
        }
        self.next = 0;
        let turns_left = battle.matchup.rules().turn_limit().saturating_sub(battle.turn);
        self.put([
            1.0,
            f32::from(battle.turn.min(20)) / 10.0,
            f32::from(6_u8.saturating_sub(turns_left)) / 3.0,
        ]);
        self.flags([viewer == mover, battle.turn == 1, battle.turn == 2]);
        pairs.into_iter().for_each(|(camp, enemy)| self.side(battle, book, camp, enemy));
        debug_assert_eq!(usize::from(self.next), TABLE_INPUTS);
        self.ends[8] = self.len as u16;
        mover
    }

    fn pokemon(
        &mut self,
        battle: &mut Battle<'_>,
        book: &Book,
        place: Place,
        camp: &Camp,
        enemy: &Camp,
    ) {
        let (pokemon, facts, side) = (battle.pokemon[place], battle.top(place), camp.side);
        let prospect = &camp.prospects[place.spot() as usize];
        let Prospect { hp, now, grown, grows, goals, middle } = *prospect;
        let (goal, hand) = (battle.facts(grown.card), &camp.means.hand);
        let energy = pokemon.energy.total();

        self.put([1.0, hp * HP, f32::from(pokemon.damage) * HP, energy.min(6) as f32 / 2.0]);
        self.flags([place.is_active(), side == battle.mover, pokemon.damage > 0, hp <= 30.0]);
        self.flags([facts.points == 2, facts.points == 3, is_fatal(battle, side, facts.points)]);
        self.flags([pokemon.held().next().is_some(), facts.kind == Kind::Fossil]);
        let shortfall = if place.is_active() {
            retreat_shortfall(battle, place)
        } else {
            u32::from(facts.retreat).saturating_sub(energy)
        };
        self.put([f32::from(facts.retreat) / 2.0, shortfall.min(4) as f32 / 2.0]);

        // What it does to the opponent.
        let target = enemy.prospects[0].hp;
        let fells =
            |swing: Swing, hits: f32| target > 0.0 && hits * (swing.dealt + camp.chip) >= target;
        let missing = grown.best.missing;
        self.put([now.next.dealt * HP, now.best.punch * HP, now.best.missing as f32 / 2.0]);
        self.flags([now.next.punch > 0.0, now.next.punch > 0.0 && now.next.missing == 0]);
        self.flags([fells(now.next, 1.0), fells(now.next, 2.0), fells(grown.best, 1.0)]);
        self.flags([missing == 1, missing == 2, missing > 2, grown.best.punch == 0.0]);
        let nearness = prospect.nearness();
        let spare = energy.saturating_sub(
            battle.facts(grown.card).costs.iter().map(|cost| cost.total()).max().unwrap_or(0),
        );
        self.put([
            grown.best.punch * HP,
            grown.best.punch * HP * nearness,
            spare.min(4) as f32 / 2.0,
        ]);
        let others = battle.in_play(enemy.side.places());
        let share = |places: crate::place::Places| places.len() as f32 / others.len().max(1) as f32;
        let weak = others.filter(|other| battle.top(other).weakness.meets(goal.types));
        let in_reach = others.filter(|other| {
            let hp = enemy.prospects[other.spot() as usize].hp;
            grown.best.own + 20.0 * f32::from(weak.has(other)) + camp.means.in_play.hit() >= hp
        });
        let may_be_walled = battle.aspects.has(Aspect::Blocks) && grown.best.own > 0.0;
        let walls = others
            .when(may_be_walled)
            .filter(|other| blow_as(battle, place, grown, grown.best, other) == 0.0);
        self.put([share(weak), share(in_reach - walls), f32::from(walls.any())]);

        // What it may become.
        let can_grow = f32::from(prospect.can_grow());
        let rivals = camp.prospects.iter().filter(|other| (other.goals & goals).any()).count();
        self.put([
            can_grow,
            grows,
            middle.1,
            hand.count(goals),
            (goals & hand.pool).len() as f32 / 2.0,
        ]);
        let is_far = f32::from(goal.stage > facts.stage + 1);
        self.put([rivals.saturating_sub(1) as f32, is_far, is_far * camp.means.may_skip]);
        let must_skip = is_far * f32::from(middle.0 == Slot::NONE);
        self.put([must_skip, must_skip * enemy.lock]);
        self.flags([(goals & hand.sure).any(), is_fatal(battle, side, goal.points)]);
        self.put([
            (f32::from(goal.hp) - f32::from(facts.hp)) * HP,
            f32::from(goal.points) - f32::from(facts.points),
        ]);
        self.put([grows * grown.next.dealt * HP, grows * f32::from(fells(grown.next, 1.0))]);
        self.put([grows.max(middle.1 * hand.chance(goals)) * grown.best.punch * HP]);

        // What the opponent does to it.
        let blows = enemy.blows(battle, place);
        let felled = enemy.fells(blows, hp);
        let prospect_of = |other: Place| &enemy.prospects[other.spot() as usize];
        let stopped = others.when(battle.aspects.has(Aspect::Blocks)).filter(|other| {
            let form = prospect_of(other).grown;
            form.best.own > 0.0 && blow_as(battle, other, form, form.best, place) == 0.0
        });
        let strongest = (others - stopped)
            .iter()
            .map(|other| prospect_of(other).grown.best.own)
            .fold(0.0, f32::max);
        self.put([share(stopped), f32::from(stopped.any()) / (1.0 + strongest / 30.0)]);
        let pulled = if place.is_active() { 0.0 } else { felled * enemy.pulls(battle, place) };
        let (worth, fatal) = (f32::from(facts.points) / 2.0, is_fatal(battle, side, facts.points));
        self.put([
            pulled * worth,
            pulled * f32::from(fatal),
            (enemy.reach / hp.max(10.0)).min(1.0),
        ]);
        self.flags([enemy.reach >= hp, enemy.reach >= hp && fatal]);
        self.put([f32::from(battle.players[!side].points) / 2.0]);
        self.put([felled, felled * worth]);
        self.put([hp - 20.0, hp + 20.0, hp / 2.0].map(|hp| enemy.fells(blows, hp.max(10.0))));
        self.put([(blows[0] / hp.max(10.0)).min(1.0), (strongest / hp.max(10.0)).min(1.5)]);
        self.flags([strongest + enemy.chip >= hp, 2.0 * enemy.means.in_play[Trait::Snipe] >= hp]);
        self.flags([enemy
            .prospects
            .iter()
            .any(|other| facts.weakness.meets(battle.facts(other.grown.card).types))]);

        self.traits(pokemon.sources().map(|card| (book.card(card), 1.0)));
        let attack = if now.next.attack == Part::NONE { now.best.attack } else { now.next.attack };
        self.traits([(&book.attack(attack).0, 1.0)]);
        self.traits([(&book.attack(grown.best.attack).0, can_grow * nearness)]);
        self.traits([
            (book.card(grown.card), can_grow * (0.4 + 0.6 * grows)),
            (book.card(middle.0), middle.1),
        ]);
    }

    fn side(&mut self, battle: &mut Battle<'_>, book: &Book, camp: &Camp, enemy: &Camp) {
        let (side, tables, hand) = (camp.side, battle.tables(), &camp.means.hand);
        let (player, team) = (battle.players[side], battle.in_play(side.places()));
        self.flags([player.points == 1, player.points == 2, team.len() == 1, team.len() == 4]);
        self.flags(Status::ALL.map(|status| player.statuses.has(status)));
        self.flags([battle.is(Aspect::CannotAttack, side.active())]);
        self.put([battle.hands[side].len() as f32 / 4.0, battle.deck(side).len() as f32 / 10.0]);

        let wanted = team.iter().fold(Cards::NONE, |cards, place| {
            cards | battle.top(place).evolutions | battle.top(place).stage_twos
        });
        let (basics, pokemon) = (tables.benchable(), tables.kind(Kind::Pokemon));
        let kinds = [Kind::Supporter, Kind::Tool, Kind::Stadium].map(|kind| tables.kind(kind));
        self.put([basics, wanted, pokemon - basics - wanted].map(|cards| hand.count(cards) / 2.0));
        self.put(kinds.map(|cards| hand.count(cards) / 2.0));
        self.put([hand.chance(basics), hand.chance(book.stage_skips)]);
        let items = hand.count(tables.kind(Kind::Item)) / 2.0;
        self.put([items, items * enemy.lock, hand.count(hand.banned) / 2.0]);
        self.put([hand.sure & basics, hand.sure | hand.pool].map(|cards| book.punch(cards) * HP));

        // The race: what this side may Knock Out next, and whether that wins.
        let (mut felled, mut wins, mut pulled, mut wins_by_pulling) = (0.0, 0.0, 0.0_f32, 0.0_f32);
        for victim in battle.in_play(enemy.side.places()).iter() {
            let (hp, points) =
                (enemy.prospects[victim.spot() as usize].hp, battle.top(victim).points);
            let chance = camp.fells(camp.blows(battle, victim), hp);
            let fatal = f32::from(is_fatal(battle, enemy.side, points));
            if victim.is_active() {
                (felled, wins) = (chance * f32::from(points), chance * fatal);
            } else {
                let chance =
                    if camp.reach >= hp { 1.0 } else { chance * camp.pulls(battle, victim) };
                (pulled, wins_by_pulling) =
                    (pulled.max(chance * f32::from(points)), wins_by_pulling.max(chance * fatal));
            }
        }
        self.put([
            felled / 2.0,
            wins,
            pulled / 2.0,
            wins_by_pulling,
            camp.mobility,
            camp.chip * 2.0 * HP,
        ]);
        self.put(camp.threats.map(|threat| threat.form.next.dealt * threat.chance * HP));

        let ([least, through_active], pace) = (enemy.lifeline(battle), camp.pace());
        let haste = (pace / least.max(10.0)).min(1.5);
        self.put([least * HP / 2.0, through_active * HP / 2.0, pace * HP, haste]);

        self.traits([(&hand.traits, 1.0)]);
        self.traits([(&hand.ahead, 0.3)]);
        let mut lasting = Traits::default();
        lasting.add_all(book.card(battle.stadium), f32::from(battle.stadium.side() == side));
        for mark in battle.marks.iter().filter(|mark| mark.owner() == side) {
            let is_on_theirs = (mark.places() & enemy.side.places()).any();
            lasting.add_all(
                &Traits::of_lasting(&battle.matchup.clause(mark.clause).rules, is_on_theirs),
                1.0,
            );
        }
        self.traits([(&lasting, 1.0)]);
    }

    #[inline]
    fn set(&mut self, number: u16, value: f32) {
        self.inputs[self.len % Self::ROOM] = (number, value);
        self.len += usize::from(value != 0.0);
    }

    #[inline]
    fn put<const N: usize>(&mut self, values: [f32; N]) {
        (self.next..).zip(values).for_each(|(number, value)| self.set(number, value));
        self.next += N as u16;
    }

    #[inline]
    fn flags<const N: usize>(&mut self, flags: [bool; N]) {
        self.put(flags.map(f32::from));
    }

    /// Puts the weighted sum of some traits.
    #[inline]
    fn traits<const N: usize>(&mut self, parts: [(&Traits, f32); N]) {
        for (traits, weight) in parts {
            traits
                .scaled()
                .for_each(|(index, amount)| self.set(self.next + index as u16, amount * weight));
        }
        self.next += Traits::COUNT as u16;
    }
}
