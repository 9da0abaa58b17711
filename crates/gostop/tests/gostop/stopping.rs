//! Go or stop, draws and showdowns.

use gostop::game_core::Game;
use gostop::{ActionError, Deal, Liability, Outcome, Phase, Rules, Seat, Tally, Win};

use crate::scene::{Scene, legal, play, points};
use crate::{SEATS, with};

/// Playing `3R` completes the red ribbons.
fn about_to_score(rules: Rules) -> Scene {
    Scene::new(rules, "3R", "3p 6A", "5A").captured(0, "1R 2R").round(4)
}

fn went(goes: u8, score_at_go: u8) -> Tally {
    Tally { goes, score_at_go, ..Tally::default() }
}

#[test]
fn reaching_the_threshold_asks_and_says_what_stopping_pays() {
    let mut deal = about_to_score(Rules::CLASSIC).deal();
    play(&mut deal, "3R");
    assert_eq!(legal(&deal), ["go", "stop"]);
    assert_eq!(deal.board().account().unwrap().total(), 6);
    let mut going = deal;
    play(&mut going, "go");
    assert_eq!(
        (going.board().tally(Seat::FIRST), going.to_act()),
        (went(1, 3), Some(Seat::SECOND))
    );
    play(&mut deal, "stop");
    assert_eq!((deal.winner(), points(&deal)), (Some(Seat::FIRST), vec![6, -3, -3]));
    assert_eq!(SEATS.map(|seat| deal.payoff(seat).0), [6, -3, -3]);
    assert_eq!(deal.board().turns_played(), 10);
}

#[test]
fn only_the_base_score_counts_and_it_must_rise_after_a_go() {
    let asked = |rules, tally| {
        let mut deal = about_to_score(rules).tally(0, tally).deal();
        play(&mut deal, "3R");
        deal.board().phase() == Phase::GoOrStop
    };
    let doubled = Tally { shakes: 1, bombs: 1, ..went(2, 2) };
    assert!(!asked(with(Rules::CLASSIC, "threshold=4"), doubled));
    assert!(asked(Rules::CLASSIC, doubled));
    assert!(!asked(Rules::CLASSIC, went(1, 3)));
}

#[test]
fn the_cup_reaches_the_threshold_as_a_fifth_animal() {
    let scene = about_to_score(with(Rules::CLASSIC, "threshold=4"));
    let mut deal = scene.captured(0, "1R 2R 4A 7A 9A 10A 12A").deal();
    play(&mut deal, "3R");
    assert_eq!(legal(&deal), ["go", "stop"]);
}

#[test]
fn qualifying_with_the_last_card_is_a_stop_under_either_scope() {
    for options in ["", "last_turn_scope=final_flip"] {
        let mut deal = about_to_score(with(Rules::CLASSIC, options)).last_round().deal();
        play(&mut deal, "3R");
        assert_eq!(
            deal.board().outcome(),
            Some(Outcome::Won { winner: Seat::FIRST, win: Win::Stop })
        );
    }
}

#[test]
fn a_go_that_is_not_improved_on_is_a_draw_in_which_side_payments_stand() {
    let tally = Tally { side_points: 3, ..went(1, 3) };
    let mut deal =
        about_to_score(Rules::CLASSIC).tally(0, tally).last_round().playing_last().deal();
    play(&mut deal, "3R");
    assert_eq!((deal.board().outcome(), deal.winning_seat()), (Some(Outcome::Drawn), None));
    assert_eq!(points(&deal), [6, -3, -3]);
}

#[test]
fn go_bak_falls_on_the_first_or_the_last_caller() {
    let pays = |options| {
        let mut deal = about_to_score(with(Rules::CLASSIC, options))
            .tally(1, went(1, 3))
            .tally(2, went(1, 3))
            .deal();
        play(&mut deal, "3R, stop");
        points(&deal)
    };
    assert_eq!(pays(""), [6, 0, -6]);
    assert_eq!(pays("gobak_payer=first"), [6, -6, 0]);
}

/// The first seat holds the last red ribbon for the second seat and the last blue one for the third.
fn cornered(options: &str) -> Scene {
    Scene::new(with(Rules::CLASSIC, options), "3R 10R 8G", "8p 12A", "5A 5R 7A")
        .captured(0, "1G 3G")
        .captured(1, "1R 2R")
        .captured(2, "6R 9R")
        .hand(1, "3p")
        .round(3)
}

#[test]
fn a_showdown_needs_the_rule_and_a_card_for_each_opponent() {
    let refused =
        |deal: Deal| deal.check("showdown".parse().unwrap()) == Err(ActionError::NoShowdown);
    assert!(refused(cornered("").deal()));
    assert!(refused(cornered("showdown=true").captured(1, "1R").deal()));
    assert!(refused(cornered("showdown=true").captured(1, "2A 4A").deal()));
    assert!(!refused(cornered("showdown=true").deal()));
}

#[test]
fn a_showdown_that_both_accept_is_a_draw() {
    let mut deal = cornered("showdown=true").deal();
    play(&mut deal, "showdown");
    assert_eq!(deal.view(SEATS[2]).known_in_hand(Seat::FIRST), deal.hand(Seat::FIRST));
    assert_eq!(deal.to_act(), Some(Seat::SECOND));
    play(&mut deal, "accept, accept");
    assert_eq!(deal.board().outcome(), Some(Outcome::Drawn));
}

#[test]
fn whoever_refuses_a_showdown_pays_for_both_unless_go_bak_falls() {
    let mut deal = cornered("showdown=true").deal();
    play(&mut deal, "showdown, refuse");
    assert_eq!(deal.check("showdown".parse().unwrap()), Err(ActionError::NoShowdown));
    play(&mut deal, "8G, stop");
    let account = deal.board().account().unwrap();
    assert_eq!(account.debts()[0].liability, Some(Liability::Showdown));
    assert_eq!(points(&deal), [account.total() as i64, -(account.total() as i64), 0]);

    let mut deal = cornered("showdown=true").tally(2, went(1, 3)).deal();
    play(&mut deal, "showdown, refuse, 8G, stop");
    assert_eq!(deal.board().account().unwrap().debts()[1].liability, Some(Liability::GoBak));

    let mut deal = cornered("showdown=true").deal();
    play(&mut deal, "showdown, accept, refuse, 3R, 3p, stop");
    assert_eq!(points(&deal), [0, 6, -6]);
}
