//! Own cards that nobody would write: pieces of the built-in ones, mixed at random. Whatever the loader accepts must
//! play without a panic, a hang or a broken invariant.

use std::sync::Arc;

use coinflip_tcg::game_core::{BotChance, Chance};
use coinflip_tcg::language::{Count, Duration, Pick, Rule, Step, Trigger, Zone};
use coinflip_tcg::{
    Battle, Card, CardId, Deck, Game, Matchup, Observe, Prior, Rules, Seat, Seed, Type,
};

use crate::POOL;

struct Mixer {
    steps: Vec<Step>,
    rules: Vec<Rule>,
    chance: BotChance,
}

impl Mixer {
    fn new() -> Self {
        let (mut steps, mut rules) = (Vec::new(), Vec::new());
        for card in POOL.cards() {
            steps.extend(
                card.attacks()
                    .iter()
                    .flat_map(|attack| &attack.effect)
                    .chain(card.effect())
                    .cloned(),
            );
            rules.extend(card.rules().iter().cloned());
        }
        Self { steps, rules, chance: Seed::new(0).bot_chance(0) }
    }

    fn any<T: Clone>(&mut self, items: &[T]) -> T {
        self.chance.pick(items).unwrap().clone()
    }

    fn zone(&mut self) -> Zone {
        use Zone::*;
        self.any(&[
            Hand,
            Deck,
            Discard,
            Top(3),
            Bottom,
            Bench,
            TheirHand,
            TheirDeck,
            TheirDiscard,
            TheirTop(2),
            TheirBench,
            Hands,
            Stadium,
            ThisCard,
        ])
    }

    fn steps(&mut self) -> Vec<Step> {
        (0..=self.chance.below(2)).map(|_| self.step()).collect()
    }

    fn step(&mut self) -> Step {
        use Duration::*;
        match self.chance.below(16) {
            0 => Step::Opponent(self.steps()),
            1 => Step::May(self.steps()),
            2 => Step::Repeat(Count::N(3), self.steps()),
            3 => Step::During(self.any(&[ThisTurn, TheirTurn, MyTurn]), vec![self.rule()]),
            4 | 5 => Step::Move(
                self.any(&[Pick::All, Pick::Random(2), Pick::Choose(2), Pick::UpTo(2)]),
                vec![],
                self.zone(),
                self.zone(),
            ),
            _ => self.chance.pick(&self.steps).unwrap().clone(),
        }
    }

    fn rule(&mut self) -> Rule {
        use Trigger::*;
        let triggers = [
            TurnStart,
            EachTurnEnd,
            Checkup,
            Benched,
            Attached(vec![]),
            Retreated,
            Damaged,
            KnockedOut,
            KnocksOut,
        ];
        match self.chance.below(4) {
            0 | 1 => Rule::On(self.any(&triggers), self.steps()),
            2 => Rule::Use(self.steps()),
            _ => self.chance.pick(&self.rules).unwrap().clone(),
        }
    }

    fn card(&mut self, number: u16) -> Option<Arc<Card>> {
        // A Pokémon with an Ability, an Item, a Supporter, a Tool or a Stadium.
        let model =
            self.any(&["A1-177", "A1-177", "A1-177", "P-A-001", "A1-223", "A2-147", "B2-153"]);
        let mut card = POOL.get(model.parse().unwrap()).unwrap().definition().clone();
        (card.ids, card.name) =
            (vec![CardId::new("T", number).unwrap()], format!("Card {number}").try_into().unwrap());
        if let Some(ability) = &mut card.ability {
            (ability.rules, card.attacks[0].effect, card.evolves) =
                (vec![self.rule()], self.steps(), Vec::new());
        } else if card.effect.is_empty() {
            card.rules = vec![self.rule()];
        } else {
            card.effect = self.steps();
        }
        Card::new(card).ok().map(Arc::new)
    }

    fn deck(&mut self) -> Deck {
        loop {
            let cards: Vec<_> = (1..999).filter_map(|number| self.card(number)).take(10).collect();
            if let Ok(deck) =
                Deck::new(cards.iter().chain(&cards).cloned(), [Type::Darkness, Type::Fire])
            {
                return deck;
            }
        }
    }
}

fn play(matchups: u64) {
    let (mut mixer, mut scratch) = (Mixer::new(), Vec::new());
    for number in 0..matchups {
        let (matchup, mut chance) = (
            Matchup::new(mixer.deck(), mixer.deck(), Rules::default()),
            Seed::new(number).chance(),
        );
        let mut battle = matchup.start(&mut chance, &mut ());
        while let Some(action) = battle.random_action(&mut scratch, &mut chance) {
            let before = battle;
            battle.advance(action, &mut chance, &mut ());
            let blame = || {
                format!(
                    "matchup {number}, {action}, {:?}",
                    (
                        before.question().and_then(|asked| asked.card).map(Card::definition),
                        battle.position()
                    )
                )
            };
            assert_eq!(battle.audit(), Ok(()), "{}", blame());
            let view = battle.view(Seat::FIRST);
            let world = Battle::sample(&view, &Prior::Known(&matchup), &mut mixer.chance);
            assert_eq!(world.audit(), Ok(()), "a sample of {}", blame());
        }
    }
}

#[test]
fn mixed_cards_play_soundly() {
    play(400);
}

#[test]
#[ignore = "takes a minute"]
fn many_mixed_cards_play_soundly() {
    play(50_000);
}
