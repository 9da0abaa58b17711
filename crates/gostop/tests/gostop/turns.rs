//! Each row of the turn tables, and the faults that other engines have shipped.

use gostop::game_core::{Game, Script};
use gostop::{ActionError, CupAs, Event, Month, Outcome, Phase, Rules, Seat, Tally, Win};

use crate::scene::{Scene, legal, play, points};
use crate::{cards, with};

const PI: &str = "7P 7p 10P";

/// The next seat has three plain pi to lose, and `6A` keeps the floor from being swept.
fn scene(rules: Rules, hand: &str, floor: &str, top: &str) -> Scene {
    Scene::new(rules, hand, &format!("{floor} 6A"), top).captured(1, PI).round(3)
}

fn classic(hand: &str, floor: &str, top: &str) -> Scene {
    scene(Rules::CLASSIC, hand, floor, top)
}

fn month(number: u8) -> Month {
    Month::new(number).unwrap()
}

#[test]
fn a_played_card_meets_none_one_two_or_three() {
    let mut deal = classic("1G", "", "2A").deal();
    assert_eq!(play(&mut deal, "1G"), "");
    assert_eq!(deal.board().floor(), cards("1G 2A 6A"));
    assert_eq!(classic("1G", "1P", "2A").story("1G"), "takes 1G 1P");
    let mut deal = classic("1G", "1R 1P", "2A").deal();
    assert_eq!(play(&mut deal, "1G take 1P"), "takes 1G 1P");
    assert_eq!(deal.board().floor(), cards("1R 2A 6A"));
    assert_eq!(classic("1G", "1R 1P 1p", "2A").story("1G"), "takes 1G 1R 1P 1p, pile, gets 7P");
}

#[test]
fn a_flip_of_the_played_month_is_jjok_ppeok_or_ttadak() {
    assert_eq!(classic("1G", "", "1P").story("1G"), "takes 1G 1P, jjok, gets 7P");
    let mut deal = classic("1G", "1R", "1P").deal();
    assert_eq!(play(&mut deal, "1G"), "ppeok");
    assert_eq!(deal.board().floor_of(month(1)), cards("1G 1R 1P"));
    assert_eq!(deal.board().pile_owner(month(1)), Some(Seat::FIRST));
    let ttadak = "takes 1G 1R 1P 1p, ttadak, gets 7P";
    assert_eq!(classic("1G", "1R 1P", "1p").story("1G take 1R"), ttadak);
    assert_eq!(classic("1G", "1R 1P", "1p").story("1G take 1P"), ttadak);
    assert_eq!(classic("1G", "1P 1p", "1R").story("1G"), ttadak);
}

#[test]
fn a_flip_of_another_month_meets_one_two_or_three() {
    assert_eq!(classic("1G", "2P", "2A").story("1G"), "takes 2A 2P");
    let mut deal = classic("1G", "2R 2P", "2A").deal();
    assert_eq!(play(&mut deal, "1G"), "");
    assert_eq!(legal(&deal), ["take 2R", "take 2P"]);
    assert_eq!(play(&mut deal, "take 2P"), "takes 2A 2P");
    assert_eq!((deal.board().floor(), deal.to_act()), (cards("1G 2R 6A"), Some(Seat::SECOND)));
    assert_eq!(classic("1G", "2R 2P 2p", "2A").story("1G"), "takes 2A 2R 2P 2p, pile, gets 7P");
}

#[test]
fn two_plain_pi_on_the_floor_are_no_choice_but_a_double_is() {
    assert_eq!(classic("1G", "1P 1p 2P 2p", "2A").story("1G"), "takes 1G 1P, takes 2A 2P");
    let deal = classic("11G", "11D 11p", "2A").deal();
    assert_eq!(deal.check("11G".parse().unwrap()), Err(ActionError::ChooseOneOf(cards("11D 11p"))));
}

#[test]
fn two_pairs_of_different_months_are_not_ttadak() {
    assert_eq!(classic("1G", "1P 2P", "2A").story("1G"), "takes 1G 1P, takes 2A 2P");
}

#[test]
fn a_sweep_steals_and_adds_to_ttadak() {
    let sweep = |floor, top, action| {
        Scene::new(Rules::CLASSIC, "1G", floor, top).captured(1, PI).story(action)
    };
    assert_eq!(sweep("1P 2P", "2A", "1G"), "takes 1G 1P, takes 2A 2P, sweep, gets 7P");
    assert_eq!(
        sweep("1R 1P", "1p", "1G take 1R"),
        "takes 1G 1R 1P 1p, ttadak, sweep, gets 7P, gets 7p"
    );
}

#[test]
fn ja_ppeok_takes_the_lowest_cards_until_their_value_is_two() {
    let gets = |pi| {
        let scene = scene(Rules::MATGO, "1G", "1R 1P 1p", "2A").own_pile("1").captured(1, pi);
        scene.story("1G").replace("takes 1G 1R 1P 1p, own_pile", "")
    };
    assert_eq!(gets(PI), ", gets 7P, gets 7p");
    assert_eq!(gets("11D 12D"), ", gets 11D");
    assert_eq!(gets("7P 12D"), ", gets 7P, gets 12D");
    assert_eq!(gets(""), "");
    let at_three = classic("1G", "1R 1P 1p", "2A").own_pile("1");
    assert_eq!(at_three.story("1G"), "takes 1G 1R 1P 1p, own_pile, gets 7P");
}

#[test]
fn the_victim_gives_the_cheapest_pi_whole() {
    let gets = |scene: Scene| scene.story("1G").replace("takes 1G 1P, jjok", "");
    let victim = |options, pi| scene(with(Rules::GOSTOP3, options), "1G", "", "1P").captured(1, pi);
    assert_eq!(gets(victim("", "11D 11p B2")), ", gets 11p");
    assert_eq!(gets(victim("", "12D B2")), ", gets 12D");
    assert_eq!(gets(victim("", "b2 B3")), ", gets b2");
    assert_eq!(gets(victim("", "B3 9A")), ", gets B3");
    assert_eq!(gets(victim("", "9A")), "");
    assert_eq!(gets(victim("cup=always_pi", "9A 11D")), ", gets 9A");
    assert_eq!(gets(victim("cup=declare", "9A 11D").cup(CupAs::Pi)), ", gets 9A");
    assert_eq!(gets(victim("cup=declare", "9A").cup(CupAs::Animal)), "");
}

#[test]
fn a_bonus_card_from_the_hand_draws_and_keeps_the_turn() {
    let mut deal = scene(Rules::MATGO, "B3", "", "1G").deal();
    assert_eq!(play(&mut deal, "B3"), "takes B3, gets 7P");
    assert!(deal.hand(Seat::FIRST).contains("1G".parse().unwrap()));
    assert_eq!((deal.to_act(), deal.board().phase()), (Some(Seat::FIRST), Phase::Play));
    assert_eq!(scene(Rules::GOSTOP3, "B3", "", "1G").story("B3"), "takes B3");
    assert_eq!(legal(&scene(Rules::MATGO, "B3", "", "1G").last_round().deal()), ["B3"]);
}

#[test]
fn flipped_bonus_cards_are_captured_unless_a_ppeok_buries_them() {
    assert_eq!(
        scene(Rules::MATGO, "1G", "", "B2 B3 2A").story("1G"),
        "takes B2 B3, gets 7P, gets 7p"
    );
    let unburied = scene(with(Rules::MATGO, "bonus_buried=false"), "1G", "1R", "B2 1P");
    assert_eq!(unburied.story("1G"), "takes B2, ppeok, gets 7P");

    let mut deal =
        scene(Rules::MATGO, "1G", "1R", "B2 1P 2A").hand(1, "1p").captured(0, "3p 4p 5p").deal();
    assert_eq!(play(&mut deal, "1G"), "ppeok");
    assert_eq!(deal.board().floor_of(month(1)), cards("1G 1R 1P B2"));
    assert_eq!(play(&mut deal, "1p"), "takes 1G 1R 1P 1p, takes B2, pile, gets 3p, gets 4p");
    assert_eq!(deal.board().pile_owner(month(1)), None);
}

#[test]
fn in_a_last_turn_jjok_ttadak_and_sweep_steal_nothing() {
    assert_eq!(classic("1G", "", "1P").last_round().story("1G"), "takes 1G 1P, jjok");
    let ttadak = Scene::new(Rules::CLASSIC, "1G", "1P 1p", "1R").captured(1, PI).last_round();
    assert_eq!(ttadak.story("1G"), "takes 1G 1R 1P 1p, ttadak, sweep");
}

#[test]
fn in_a_last_turn_the_ppeok_pattern_is_captured() {
    let mut deal = scene(Rules::GOSTOP3, "1G", "1R", "B2 1P").last_round().deal();
    assert_eq!(play(&mut deal, "1G"), "takes B2, takes 1G 1R 1P");
    assert_eq!(deal.board().tally(Seat::FIRST).ppeoks, 0);
    let rules = with(Rules::CLASSIC, "last_turn_ppeok=true");
    assert_eq!(scene(rules, "1G", "1R", "1P").last_round().story("1G"), "ppeok");
}

#[test]
fn in_a_last_turn_a_pile_steals_by_option() {
    let pile = |rules| scene(rules, "1G", "1R 1P 1p", "2A").last_round().story("1G");
    assert_eq!(pile(Rules::CLASSIC), "takes 1G 1R 1P 1p, pile, gets 7P");
    assert_eq!(pile(Rules::MATGO), "takes 1G 1R 1P 1p, pile");
}

#[test]
fn final_flip_spares_only_the_very_last_turn() {
    let rules = with(Rules::CLASSIC, "last_turn_scope=final_flip");
    let jjok = || scene(rules, "1G", "", "1P").last_round();
    assert_eq!(jjok().story("1G"), "takes 1G 1P, jjok, gets 7P");
    assert_eq!(jjok().playing_last().story("1G"), "takes 1G 1P, jjok");
}

#[test]
fn shaking_shows_three_and_declining_looks_like_any_play() {
    let holder = classic("1G 1R 1p", "", "2A").hand(2, "1P").deal();
    assert_eq!(legal(&holder).iter().filter(|action| action.starts_with("shake")).count(), 3);
    let (mut shaken, mut declined) = (holder, holder);
    play(&mut shaken, "shake 1p");
    assert_eq!(shaken.view(Seat::SECOND).known_in_hand(Seat::FIRST), cards("1G 1R"));
    assert_eq!(shaken.board().tally(Seat::FIRST).shakes, 1);

    let mut events = Vec::new();
    declined.apply("1p".parse().unwrap(), &mut Script::default(), &mut events).unwrap();
    assert!(matches!(events[..], [Event::Played { .. }, Event::Flipped { .. }]));
    assert!(declined.view(Seat::SECOND).known_in_hand(Seat::FIRST).is_empty());

    let card = "1G".parse().unwrap();
    let on_floor = classic("1G 1R 1p", "1P", "2A").deal();
    assert_eq!(on_floor.check(gostop::Action::Shake(card)), Err(ActionError::CannotShake(card)));
}

#[test]
fn a_bomb_with_the_last_three_cards_leaves_two_dummy_turns() {
    let mut deal = scene(Rules::MATGO, "1G 1R 1p", "1P", "2A 3G 4A")
        .hand(1, "5A")
        .captured(1, "2P")
        .round(8)
        .deal();
    assert_eq!(legal(&deal), ["1G", "1R", "1p", "bomb 1"]);
    assert_eq!(play(&mut deal, "bomb 1"), "takes 1G 1R 1P 1p, gets 2P");
    assert_eq!(
        deal.board().tally(Seat::FIRST),
        Tally { bombs: 1, dummy_turns: 2, ..Tally::default() }
    );
    play(&mut deal, "5A");
    if deal.board().phase() == Phase::GoOrStop {
        play(&mut deal, "go");
    }
    assert_eq!(legal(&deal), ["flip"]);
    play(&mut deal, "flip");
    assert_eq!(
        (deal.board().tally(Seat::FIRST).dummy_turns, deal.board().turns_left(Seat::FIRST)),
        (1, 1)
    );
}

#[test]
fn a_shaken_triple_doubles_once_even_if_it_is_bombed_later() {
    let mut deal =
        scene(Rules::MATGO, "1G 1R 1p B2", "", "2A 3G 1P 4A").hand(1, "5A").round(2).deal();
    play(&mut deal, "shake 1p, 5A, B2, bomb 1");
    let tally = deal.board().tally(Seat::FIRST);
    assert_eq!((tally.shakes, tally.bombs, tally.dummy_turns), (1, 0, 2));
}

#[test]
fn a_kept_chongtong_is_shaken_and_then_bombed() {
    let rules = with(Rules::MATGO, "chongtong_continue=true");
    let mut deal = scene(rules, "1G 1R 1P 1p", "", "2A 3G 4A").hand(1, "5A").round(2).deal();
    play(&mut deal, "shake 1p, 5A, bomb 1");
    let tally = deal.board().tally(Seat::FIRST);
    assert_eq!((tally.shakes, tally.bombs), (1, 1));
}

#[test]
fn a_two_card_bomb_is_an_option_and_gives_one_dummy_turn() {
    let deal = |options| scene(with(Rules::CLASSIC, options), "1G 1R", "1P 1p", "2A").deal();
    assert_eq!(deal("").check("bomb 1".parse().unwrap()), Err(ActionError::CannotBomb(month(1))));
    let mut deal = deal("two_card_bomb=true");
    assert_eq!(play(&mut deal, "bomb 1"), "takes 1G 1R 1P 1p, gets 7P");
    assert_eq!(deal.board().tally(Seat::FIRST), Tally { dummy_turns: 1, ..Tally::default() });
}

#[test]
fn opening_ppeoks_are_paid_while_they_run_and_the_third_wins() {
    let ppeok = |rules, round, ppeoks| {
        let tally = Tally { ppeoks, ..Tally::default() };
        let mut deal = Scene::new(rules, "1G", "1R 6A", "1P").round(round).tally(0, tally).deal();
        (play(&mut deal, "1G"), points(&deal), deal.board().outcome())
    };
    let won = Some(Outcome::Won { winner: Seat::FIRST, win: Win::ThreePpeok });
    assert_eq!(ppeok(Rules::CLASSIC, 1, 0), ("ppeok, paid 3".into(), vec![6, -3, -3], None));
    assert_eq!(ppeok(Rules::MATGO, 2, 1), ("ppeok, paid 14".into(), vec![14, -14], None));
    assert_eq!(ppeok(Rules::CLASSIC, 2, 0), ("ppeok".into(), vec![0, 0, 0], None));
    assert_eq!(ppeok(Rules::CLASSIC, 3, 2), ("ppeok, paid 9".into(), vec![24, -12, -12], won));
    assert_eq!(ppeok(Rules::MATGO, 5, 2), ("ppeok".into(), vec![7, -7], won));
    assert_eq!(ppeok(with(Rules::MATGO, "side_payments=false"), 1, 0).0, "ppeok");
}

#[test]
fn a_ttadak_on_the_first_turn_is_paid() {
    let first = Scene::new(Rules::MATGO, "1G", "1P 1p 6A", "1R").round(1);
    assert_eq!(first.story("1G"), "takes 1G 1R 1P 1p, ttadak, paid 7");
}

#[test]
fn a_declared_cup_is_asked_for_once_on_capture() {
    let mut deal = scene(with(Rules::CLASSIC, "cup=declare"), "9A", "9p", "2A").deal();
    play(&mut deal, "9A");
    assert_eq!(legal(&deal), ["cup animal", "cup pi"]);
    play(&mut deal, "cup pi");
    assert_eq!(deal.board().score(Seat::FIRST).count(gostop::Combination::Pi), 3);
    assert_eq!(deal.to_act(), Some(Seat::SECOND));
}

#[test]
fn of_two_twins_one_is_kept_with_its_shake() {
    let actions = Scene::new(Rules::CLASSIC, "1G 1P 1p", "6A", "2A").deal().actions();
    let kept: Vec<_> = actions.without_twins().iter().collect();
    let dropped = actions.iter().filter(|action| !kept.contains(action));
    assert_eq!(dropped.map(|action| action.to_string()).collect::<Vec<_>>(), ["1p", "shake 1p"]);
    assert_eq!(actions.without_twins().len(), kept.len());
}
