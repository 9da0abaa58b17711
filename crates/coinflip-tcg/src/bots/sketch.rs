//! Battles as a plan imagines them, and the chance that they are imagined with.

use alloc::boxed::Box;
use alloc::vec;
use core::hash::{Hash, Hasher};

use game_core::{BotChance, Chance, Enumerator, Seat, Sink};

use crate::battle::Battle;
use crate::matchup::Cards;
use crate::{Action, Event};

/// The one kind of chance that bots imagine with, so that the rules are compiled for them once.
pub(super) struct Dice<'d> {
    /// Decides whatever is not enumerated or dictated.
    random: &'d mut BotChance,
    coins: Coins<'d>,
    flipped: u8,
    pub(super) is_used: bool,
}

pub(super) enum Coins<'d> {
    Random,
    /// The first coin is heads, and the rest are tails.
    OneHeads,
    /// The first few coins go every way in turn.
    Enumerated(&'d mut Enumerator),
    /// Every coin and every pick goes every way in turn.
    AllEnumerated(&'d mut Enumerator),
}

impl<'d> Dice<'d> {
    /// The most coins of one action that are enumerated.
    pub(super) const MAX_COINS: u8 = 4;

    #[inline]
    pub(super) fn new(random: &'d mut BotChance, coins: Coins<'d>) -> Self {
        Self { random, coins, flipped: 0, is_used: false }
    }
}

impl Chance for Dice<'_> {
    fn below(&mut self, n: u32) -> u32 {
        self.is_used |= n > 1;
        match &mut self.coins {
            Coins::AllEnumerated(ways) => ways.below(n),
            _ => self.random.below(n),
        }
    }

    fn coin(&mut self) -> bool {
        (self.is_used, self.flipped) = (true, self.flipped.saturating_add(1));
        match &mut self.coins {
            Coins::OneHeads => self.flipped == 1,
            Coins::Enumerated(ways) if self.flipped <= Self::MAX_COINS => ways.coin(),
            _ => self.below(2) == 0,
        }
    }
}

/// Counts the cards that each seat draws.
struct Draws([u32; 2]);

impl Sink<Event> for Draws {
    #[inline]
    fn emit(&mut self, event: impl FnOnce() -> Event) {
        if let Event::Drew { seat, .. } = event() {
            self.0[usize::from(seat != Seat::FIRST)] += 1;
        }
    }
}

/// A battle in a plan. A plan cannot know what it will draw, so it counts those cards and does not play them.
#[derive(Clone, Copy)]
pub(super) struct Sketch<'a> {
    pub(super) battle: Battle<'a>,
    /// The cards in either hand that the plan has drawn.
    pub(super) drawn: Cards,
}

impl<'a> Sketch<'a> {
    #[inline]
    pub(super) fn new(battle: &Battle<'a>) -> Self {
        Self { battle: *battle, drawn: Cards::NONE }
    }

    /// Plays an action, up to the end of the turn at most. Says whether its result is a surprise.
    #[inline(never)]
    pub(super) fn play(&mut self, action: Action, mut dice: Dice<'_>) -> bool {
        let (before, mut draws) = (self.battle.hands, Draws([0; 2]));
        self.battle.advance_within_turn(action, &mut dice, &mut draws);
        let mut drawn = Cards::NONE;
        for ((hand, before), count) in self.battle.hands.into_iter().zip(before).zip(draws.0) {
            // Drawing more than is new means that the hand was shuffled away first.
            let new = if count > 0 && count > (hand - before).len() { hand } else { hand - before };
            drawn |= (self.drawn & hand) | new.when(count > 0);
        }
        self.drawn = drawn;
        dice.is_used | (draws.0 != [0; 2])
    }

    /// Whether the plan can count on holding the card that the action needs.
    #[inline]
    pub(super) fn can_count_on(&self, action: Action) -> bool {
        match action {
            Action::Play(id) | Action::Evolve(id, _) | Action::Equip(id, _) if self.drawn.any() => {
                (self.battle.tables().copies(id)
                    & (self.battle.hands[self.battle.actor] - self.drawn))
                    .any()
            }
            _ => true,
        }
    }

    /// A hash of all that can differ, and matter, between two battles in the same turn.
    pub(super) fn key(&self) -> u64 {
        let (battle, mut hasher) = (&self.battle, Mixer { sum: 0, factor: Mixer::STEP });
        for pokemon in &battle.pokemon {
            let cards = [pokemon.card, pokemon.under[0], pokemon.tools[0], pokemon.tools[1]];
            let cards = u32::from_le_bytes(cards.map(|slot| slot.0));
            (pokemon.energy, u64::from(cards) << 16 | u64::from(pokemon.damage)).hash(&mut hasher);
        }
        let hands = battle.hands[0] | battle.hands[1];
        (hands, self.drawn, battle.discards, battle.stadium, battle.flags.bits()).hash(&mut hasher);
        for (player, energy) in battle.players.iter().zip(battle.discarded_energy) {
            (player.statuses, player.poison, player.current, player.points, energy)
                .hash(&mut hasher);
        }
        (battle.spent, battle.waiting, battle.actor).hash(&mut hasher);
        battle.marks.iter().for_each(|mark| mark.hash(&mut hasher));
        battle.orders.iter().flat_map(|order| order.all()).for_each(|slot| slot.hash(&mut hasher));
        if battle.frame.is_running() {
            (battle.frame, battle.strike).hash(&mut hasher);
        }
        hasher.finish()
    }
}

/// Sums each word times a factor of its own. The factors are constants once this is inlined.
struct Mixer {
    sum: u64,
    factor: u64,
}

impl Mixer {
    const STEP: u64 = 0x9e37_79b9_7f4a_7c15;

    #[inline]
    fn fold(a: u64, b: u64) -> u64 {
        let product = u128::from(a) * u128::from(b);
        product as u64 ^ (product >> 64) as u64
    }
}

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.factor = Self::fold(self.factor, Self::STEP) | 1;
            self.sum = self.sum.wrapping_add(Self::fold(u64::from_le_bytes(word), self.factor));
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        Self::fold(self.sum, Self::STEP)
    }
}

/// Remembers a value for each of the latest keys. What it holds depends on nothing from before it was cleared.
pub(super) struct Memo<T> {
    entries: Box<[(u64, u32, T)]>,
    age: u32,
}

impl<T: Copy + Default> Memo<T> {
    /// With room for `1 << bits` values.
    pub(super) fn new(bits: u32) -> Self {
        Self { entries: vec![(0, 0, T::default()); 1 << bits].into(), age: 1 }
    }

    pub(super) fn clear(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<T> {
        let (known, age, value) = self.entries[key as usize & (self.entries.len() - 1)];
        (known == key && age == self.age).then_some(value)
    }

    #[inline]
    pub(super) fn set(&mut self, key: u64, value: T) {
        self.entries[key as usize & (self.entries.len() - 1)] = (key, self.age, value);
    }
}
