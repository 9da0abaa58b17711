//! `proptest` strategies for legal decks, matchups and battles.
//!
//! ```
//! use coinflip_tcg::{Pool, strategy};
//! use proptest::test_runner::{Config, TestRunner};
//!
//! let mut runner = TestRunner::new(Config::with_cases(8));
//! let outcome = runner.run(&strategy::playthrough(&Pool::builtin(), 0..200), |playthrough| {
//!     assert_eq!(playthrough.battle().audit(), Ok(()));
//!     Ok(())
//! });
//! assert!(outcome.is_ok());
//! ```

use alloc::sync::Arc;
use alloc::vec::Vec;

use game_core::strategy::{Choices, choices, seed};
use game_core::{Chance, Seat, Seed};
use proptest::collection::SizeRange;
use proptest::prelude::Strategy;

use crate::matchup::Cards;
use crate::place::Side;
use crate::position::Position;
use crate::{Action, Battle, Card, Deck, Matchup, Pool, Rules, Type, Types};

/// A legal deck that holds the `wanted` cards, with whole evolution lines, about eight Trainers, and Energy that
/// suits its attacks. `None` if a hundred tries give no legal deck, as from a pool of a few cards.
pub fn random_deck(pool: &Pool, wanted: &[Arc<Card>], chance: &mut impl Chance) -> Option<Deck> {
    (0..100).find_map(|_| {
        let mut cards = wanted.to_vec();
        let pokemon = 6 + chance.below(9) as usize;
        let mut done = 0;
        for _ in 0..10 * pool.len().max(100) {
            let Some(card) = cards.get(done).cloned() else {
                if cards.len() >= Deck::SIZE {
                    break;
                }
                let card = chance.pick(pool.cards())?;
                if card.is_pokemon() == (cards.len() < pokemon)
                    && !cards.iter().any(|other| other.name() == card.name())
                {
                    cards.extend(core::iter::repeat_n(card.clone(), 1 + chance.below(2) as usize));
                }
                continue;
            };
            done += 1;
            if let Some(name) =
                card.evolves_from().filter(|name| cards.iter().all(|other| other.name() != *name))
            {
                let earlier: Vec<_> = pool.named(name).collect();
                cards.extend(
                    chance
                        .pick(&earlier)
                        .into_iter()
                        .flat_map(|&card| [card.clone(), card.clone()]),
                );
            }
        }
        cards.truncate(Deck::SIZE);
        let costs = cards
            .iter()
            .flat_map(|card| card.attacks())
            .flat_map(|attack| attack.cost.energy().types().iter());
        let mut energy = Types::NONE;
        for kind in costs.filter(|kind| kind.is_declarable()) {
            if energy.len() < Deck::MAX_ENERGY_TYPES && (energy.is_empty() || chance.below(8) == 0)
            {
                energy = energy.or(Types::of(kind));
            }
        }
        Deck::new(cards, if energy.is_empty() { Types::of(Type::Water) } else { energy }.iter())
            .ok()
    })
}

/// Any legal deck from a pool; see [`random_deck`].
pub fn deck(pool: &Pool) -> impl Strategy<Value = Deck> + use<> {
    let pool = pool.clone();
    seed().prop_filter_map("the pool makes no deck", move |seed| {
        random_deck(&pool, &[], &mut seed.bot_chance(0))
    })
}

/// Two legal decks, under the usual rules.
pub fn matchup(pool: &Pool) -> impl Strategy<Value = Matchup> + use<> {
    (deck(pool), deck(pool))
        .prop_map(|(first, second)| Matchup::new(first, second, Rules::default()))
}

/// A battle of up to `actions` legal actions. It shrinks towards fewer and earlier ones.
pub fn playthrough<R: Into<SizeRange>>(
    pool: &Pool,
    actions: R,
) -> impl Strategy<Value = Playthrough> + use<R> {
    (matchup(pool), seed(), choices(actions)).prop_map(|(matchup, seed, choices)| Playthrough {
        matchup,
        seed,
        choices,
    })
}

/// A position that a legal battle has reached.
pub fn position(pool: &Pool) -> impl Strategy<Value = Position> + use<> {
    playthrough(pool, 8..100)
        .prop_filter_map("no free choice", |playthrough| playthrough.battle().position())
}

/// A matchup, a seed and what the players chose.
#[derive(Clone, Debug)]
pub struct Playthrough {
    /// The decks and rules.
    pub matchup: Matchup,
    /// The seed of the table's chance.
    pub seed: Seed,
    choices: Choices,
}

impl Playthrough {
    /// The battle after the last action.
    pub fn battle(&self) -> Battle<'_> {
        self.play().0
    }

    /// The actions.
    pub fn actions(&self) -> Vec<Action> {
        self.play().1
    }

    fn play(&self) -> (Battle<'_>, Vec<Action>) {
        let mut chance = self.seed.chance();
        let mut battle = self.matchup.start(&mut chance, &mut ());
        let actions = self.choices.play(&mut battle, &mut chance);
        (battle, actions)
    }
}

/// The battle with cards that `seat` has not seen exchanged between the opponent's hand and deck, to test that a bot
/// does not peek. It works on the state itself, and not through a view.
pub fn exchange_hidden<'a>(
    battle: &Battle<'a>,
    seat: Seat,
    chance: &mut impl Chance,
) -> Battle<'a> {
    let (mut other, owner) = (*battle, !Side::of(seat));
    // An opening hand must keep its Basic Pokémon.
    let kept = battle.tables().stages[0].when(battle.turn == 0);
    for _ in 0..Rules::OPENING_HAND {
        let held = other.hands[owner] - other.known[!owner] - kept;
        let loose = other.deck(owner) - other.orders[owner].cards();
        if let (Some(a), Some(b)) = (held.pick(chance), loose.pick(chance)) {
            other.hands[owner] = (other.hands[owner] - Cards::of(a)) | Cards::of(b);
            other.decks = (other.decks - Cards::of(b)) | Cards::of(a);
        }
    }
    other
}
