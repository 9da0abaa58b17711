//! Decks and set-up.

use coinflip_tcg::game_core::Script;
use coinflip_tcg::{
    Action, ActionError, Battle, Deck, DeckError, Event, Game, Matchup, Observe, Rules, Seed, Type,
};

use crate::POOL;
use crate::scene::{THEM, YOU};

const TRAINERS: [&str; 9] = [
    "Potion",
    "X Speed",
    "Hand Scope",
    "Poké Ball",
    "Red Card",
    "Erika",
    "Misty",
    "Koga",
    "Helix Fossil",
];

/// Eighteen Trainers and these cards.
fn deck(cards: &[&str], energy: &[Type]) -> Result<Deck, DeckError> {
    let trainers = TRAINERS.repeat(2).into_iter().take(20 - cards.len().max(2));
    Deck::new(
        trainers.chain(cards.iter().copied()).map(|card| POOL.find(card).unwrap().clone()),
        energy.iter().copied(),
    )
}

fn matchup(cards: &[&str]) -> Matchup {
    let deck = deck(cards, &[Type::Lightning]).unwrap();
    Matchup::new(deck.clone(), deck, Rules::default())
}

fn basics_in_hand(battle: &Battle<'_>) -> usize {
    battle.board(YOU).hand.iter().filter(|card| card.is_basic()).count()
}

#[test]
fn a_deck_is_twenty_cards_with_a_basic_that_is_no_fossil() {
    assert!(deck(&["A1-094", "A1-094"], &[Type::Lightning]).is_ok());
    assert_eq!(deck(&["A1-094"], &[Type::Lightning]), Err(DeckError::Size { found: 19 }));
    assert_eq!(deck(&["Dome Fossil", "A1-095"], &[Type::Lightning]), Err(DeckError::NoBasic));
}

#[test]
fn a_name_has_two_copies_over_all_its_cards_and_an_ex_is_another_name() {
    let third = deck(&["A1-094", "A1-094", "A1a-025"], &[Type::Lightning]);
    assert_eq!(third, Err(DeckError::Copies { name: "Pikachu".into(), index: 19 }));
    assert!(deck(&["A1-094", "A1-094", "A1-096", "A1-096"], &[Type::Lightning]).is_ok());
}

#[test]
fn a_deck_declares_one_to_three_types_that_pay_for_an_attack() {
    use Type::*;
    let declare = |energy: &[Type]| deck(&["A1-094", "A1-094"], energy).err();
    assert_eq!(declare(&[Lightning, Fire, Water]), None);
    assert_eq!(declare(&[]), Some(DeckError::EnergyCount { found: 0 }));
    assert_eq!(
        declare(&[Lightning, Fire, Water, Grass]),
        Some(DeckError::EnergyCount { found: 4 })
    );
    assert_eq!(declare(&[Lightning, Colorless]), Some(DeckError::EnergyType(Colorless)));
    assert_eq!(declare(&[Dragon]), Some(DeckError::EnergyType(Dragon)));
    assert_eq!(declare(&[Fire]), Some(DeckError::NoUsableAttack));
}

#[test]
fn a_coin_decides_who_starts_before_anything_is_placed() {
    let matchup = matchup(&["A1-094", "A1-094"]);
    for (heads, starter) in [(true, YOU), (false, THEM)] {
        let mut events = Vec::new();
        let battle = matchup.start(&mut Script::coins([heads]).then([0; 14]), &mut events);
        assert_eq!(events[0], Event::Started { seat: starter });
        assert_eq!([YOU, THEM].map(|seat| battle.view(seat).starter()), [starter; 2]);
    }
}

#[test]
fn a_hand_without_a_basic_exchanges_one_card_so_two_basics_come_together_one_time_in_nineteen() {
    let matchup = matchup(&["A1-094", "A1-094"]);
    let deals = (0..40_000).map(|seed| matchup.start(&mut Seed::new(seed).chance(), &mut ()));
    let mut hands = [0; 3];
    for battle in deals {
        assert_eq!(battle.board(YOU).hand_size, 5);
        hands[basics_in_hand(&battle)] += 1;
    }
    // 2,105 are expected, give or take 45; picking a Basic first would give 8,421.
    assert!(hands[0] == 0 && (1950..2250).contains(&hands[2]), "{hands:?}");
}

#[test]
fn set_up_takes_only_basics_and_stays_hidden_until_both_are_ready() {
    let matchup = matchup(&["A1-094", "A1-094"]);
    let id = |card| POOL.find(card).unwrap().id();
    let holds_fossil = |battle: &Battle<'_>| {
        battle.board(YOU).hand.iter().any(|card| card.name() == "Helix Fossil")
    };
    let mut deals = (0..).map(|seed| matchup.start(&mut Seed::new(seed).chance(), &mut ()));
    let mut battle = deals.find(|battle| battle.starter() == YOU && holds_fossil(battle)).unwrap();
    assert_eq!(battle.actions(), [Action::Play(id("A1-094"))]);
    assert_eq!(battle.check(Action::Play(id("Helix Fossil"))), Err(ActionError::SettingUp));
    assert_eq!(battle.check(Action::End), Err(ActionError::NoActive));

    let (mut chance, mut events) = (Seed::new(0).chance(), Vec::new());
    for action in [Action::Play(id("A1-094")), Action::End] {
        battle.apply(action, &mut chance, &mut events).unwrap();
    }
    let seen = battle.view(THEM).board(YOU);
    assert_eq!((seen.pokemon.len(), seen.hand_size), (0, 5));
    assert!(events.iter().all(|event| event.visible_to(THEM).is_none()));

    for action in [Action::Play(id("A1-094")), Action::End] {
        battle.apply(action, &mut chance, &mut events).unwrap();
    }
    assert_eq!(battle.view(THEM).board(YOU).pokemon[0].card.name(), "Pikachu");
    // The first player draws, but gets no Energy; the second gets both.
    assert_eq!(
        (battle.turn(), battle.board(YOU).hand_size, battle.board(YOU).energy),
        (1, 5, None)
    );
    battle.apply(Action::End, &mut chance, &mut ()).unwrap();
    assert_eq!(
        (battle.board(THEM).hand_size, battle.board(THEM).energy),
        (5, Some(Type::Lightning))
    );
}
