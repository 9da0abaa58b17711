//! What each seat is shown, what it remembers, and what it can guess.

use coinflip_tcg::{
    Battle, Candidates, Card, Event, Game, Matchup, Observe, Prior, Rules, Seat, Seed, Starter,
    Type,
};
use serde_json::json;

use crate::POOL;
use crate::scene::*;

fn names<'a>(cards: &[&'a Card]) -> Vec<&'a str> {
    cards.iter().map(|card| card.name()).collect()
}

fn known_hand(scene: &Scene) -> Vec<&'static str> {
    names(&scene.battle.view(YOU).board(THEM).hand)
}

fn top(scene: &Scene, viewer: Seat, owner: Seat) -> Vec<Option<&'static str>> {
    scene.battle.view(viewer).board(owner).top.iter().map(|card| card.map(Card::name)).collect()
}

#[test]
fn the_table_is_public_and_hands_and_decks_are_not() {
    let scene = scene(
        "A1-189",
        "A1-211 W -20; hand Misty; deck Erika, Koga; discard Potion; next Fire; points 1",
    );
    let view = scene.battle.view(YOU);
    let board = view.board(THEM);
    assert_eq!(
        (board.hand_size, board.deck_size, board.points, board.next_energy),
        (1, 2, 1, Type::Fire)
    );
    assert_eq!(
        (board.pokemon, board.discard),
        (scene.board(THEM).pokemon, scene.board(THEM).discard)
    );
    for text in [serde_json::to_string(&view).unwrap(), format!("{view:?}")] {
        assert!(["Misty", "Erika", "Koga"].iter().all(|name| !text.contains(name)), "{text}");
    }
    assert_eq!(view.card(POOL.find("Misty").unwrap().id()), None);
}

#[test]
fn what_a_poke_ball_finds_is_hidden() {
    let mut scene = scene("A1-189; hand Poké Ball; deck A1-001, A1-053", "A1-211");
    scene.play("play Poké Ball");
    let seen: Vec<_> = scene.events.iter().filter_map(|event| event.visible_to(THEM)).collect();
    assert!(
        matches!(seen[..], [Event::Played { .. }, Event::Moved { card: None, .. }]),
        "{seen:?}"
    );
    assert!(matches!(scene.events[1].visible_to(YOU), Some(Event::Moved { card: Some(_), .. })));
    assert_eq!(names(&scene.battle.view(THEM).seen()), ["Rattata", "Poké Ball"]);
}

#[test]
fn a_revealed_hand_is_remembered_until_it_is_shuffled_away() {
    let mut scene = scene(
        "A1-189; hand Hand Scope, Red Card",
        "A1-211; hand Misty, X Speed; deck Erika, Koga, Brock",
    );
    scene.play("play Hand Scope; end");
    assert_eq!(known_hand(&scene), ["Misty", "X Speed"]);
    scene.play("play X Speed; end");
    assert_eq!(known_hand(&scene), ["Misty"]);
    scene.play("play Red Card");
    assert_eq!(known_hand(&scene), [""; 0]);
    assert_eq!(names(&scene.battle.view(YOU).seen()), ["Snorlax", "Misty", "X Speed"]);
}

#[test]
fn playing_one_of_two_copies_does_not_tell_that_there_are_two() {
    let mut scene = scene("A1-189", "A1-211; hand X Speed; shown X Speed");
    scene.play("end; play X Speed");
    assert_eq!(known_hand(&scene), [""; 0]);
    assert_eq!(names(&scene.battle.view(YOU).seen()), ["Snorlax", "X Speed"]);
}

#[test]
fn the_top_of_a_deck_is_known_to_whoever_looked_until_a_shuffle() {
    let mut scene =
        scene("A1-189; hand Pokédex, Poké Ball; deck Erika, Misty, Koga, Brock", "A1-211");
    scene.draws([2]).play("play Pokédex");
    assert_eq!(top(&scene, YOU, YOU), [Some("Koga"), Some("Erika"), Some("Misty")]);
    assert_eq!(top(&scene, THEM, YOU), [None; 3]);
    scene.play("end; end").hand(YOU, "Koga, Poké Ball").play("play Poké Ball");
    assert_eq!(top(&scene, YOU, YOU), []);
}

#[test]
fn a_card_seen_on_top_of_the_opponents_deck_is_followed_into_the_hand() {
    let mut scene = scene("A1-129; hand Morty", "A1-211; deck Erika, Misty");
    scene.draws([1]).play("play Morty");
    assert_eq!(
        (top(&scene, YOU, THEM), top(&scene, THEM, THEM)),
        (vec![Some("Misty")], vec![None])
    );
    scene.play("end");
    assert_eq!(known_hand(&scene), ["Misty"]);
}

#[test]
fn sampling_keeps_what_is_known_and_deals_the_rest_evenly() {
    let scene = scene("A1-189", "A1-211; shown Misty; hand Erika; deck Koga, Brock, Blaine");
    let (view, prior) = (scene.battle.view(YOU), Prior::Known(scene.battle.matchup()));
    let mut chance = Seed::new(1).bot_chance(0);
    let hands: Vec<_> = (0..2000)
        .map(|_| names(&Battle::sample(&view, &prior, &mut chance).board(THEM).hand))
        .collect();
    assert!(hands.iter().all(|hand| hand.len() == 2 && hand.contains(&"Misty")));
    for name in ["Erika", "Koga", "Brock", "Blaine"] {
        assert!(
            (430..570).contains(&hands.iter().filter(|hand| hand.contains(&name)).count()),
            "{name}"
        );
    }
}

#[test]
fn views_are_equal_whatever_the_unseen_part_of_the_list_is() {
    let view = |them| scene("A1-189", them).battle.view(YOU);
    assert_eq!(view("A1-211; hand A1-001; deck Koga"), view("A1-211; hand Potion; deck A1-053"));
    assert_ne!(view("A1-211; shown A1-001; deck Koga"), view("A1-211; shown Potion; deck Koga"));
}

#[test]
fn a_guess_settles_on_the_list_that_explains_what_was_seen() {
    let deck = |name| Starter::named(name).unwrap().deck(&POOL).unwrap();
    let matchup = Matchup::new(deck("mewtwo"), deck("marowak"), Rules::default());
    let candidates =
        Candidates::new(Starter::ALL.map(|starter| starter.deck(&POOL).unwrap())).unwrap();
    let (mut chance, mut scratch) = (Seed::new(3).chance(), Vec::new());
    let mut battle = matchup.start(&mut chance, &mut ());
    while battle.turn() < 10 {
        battle.advance(
            battle.random_action(&mut scratch, &mut chance).unwrap(),
            &mut chance,
            &mut (),
        );
    }
    assert_eq!(candidates.guess(&battle.view(YOU), &mut chance), &matchup);
    assert!(!battle.view(YOU).fits(&Matchup::new(
        deck("mewtwo"),
        deck("celebi"),
        Rules::default()
    )));
}

#[test]
fn a_view_is_written_as_plain_json() {
    let view =
        serde_json::to_value(scene("A1-001 G; hand Potion", "A1-211").battle.view(YOU)).unwrap();
    assert_eq!(view["you"]["hand"], json!([{"id": "P-A-001", "name": "Potion"}]));
    let attack =
        json!([{"index": 0, "name": "Vine Whip", "cost": "GC", "missing": "C", "damage": 40}]);
    assert_eq!(view["you"]["pokemon"][0]["attacks"], attack);
}

#[test]
fn a_card_that_leaves_the_hand_unseen_may_be_any_of_those_known() {
    let effect = "Opponent([Move(Random(1), [], Hand, Deck)])";
    let mut scene = trick(effect, "A1-189; hand Trick", "A1-211; shown Misty, Erika");
    assert_eq!(known_hand(&scene).len(), 2);
    scene.play("play Trick");
    assert_eq!(known_hand(&scene), [""; 0]);
}

#[test]
fn a_card_seen_in_a_deck_stays_known_when_an_effect_takes_it_to_the_hand() {
    let effect = "Look(All, [], TheirTop(1)), Opponent([Move(All, [], Top(2), Hand)])";
    let mut scene = trick(effect, "A1-189; hand Trick", "A1-211; top Misty, Erika");
    assert_eq!(known_hand(scene.play("play Trick")), ["Misty"]);
    assert_eq!(scene.board(THEM).hand.len(), 2);
}

#[test]
fn a_card_taken_from_the_opponents_hand_is_shown() {
    let effect = "Move(Random(1), [], TheirHand, TheirDeck)";
    let mut scene = trick(effect, "A1-189; hand Trick", "A1-211; hand Misty");
    assert_eq!(names(&scene.play("play Trick").battle.view(YOU).seen()), ["Snorlax", "Misty"]);
}

#[test]
fn a_card_that_comes_from_the_opponents_deck_is_seen_by_its_owner() {
    let effect = "Move(Random(1), [], TheirDeck, Hand)";
    let mut scene = trick(effect, "A1-189; hand Trick", "A1-211; deck Misty");
    let view = scene.play("play Trick").battle.view(THEM);
    assert_eq!(view.board(YOU).hand.len(), 1);
}

#[test]
fn arranging_a_deck_hides_its_order_from_the_other_seat() {
    let effect = "Reveal(All, [], Top(2)), Arrange(Top(2))";
    let mut scene = trick(effect, "A1-189; hand Trick; top Misty, Erika", "A1-211");
    scene.play("play Trick; pick Erika");
    assert_eq!(top(&scene, YOU, YOU), [Some("Erika"), Some("Misty")]);
    assert_eq!(top(&scene, THEM, YOU), [None; 2]);
}
