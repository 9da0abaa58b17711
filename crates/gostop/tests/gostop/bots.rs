use game_bots::{Match, Seating};
use gostop::bots::{Budget, Computer, Level, Policy, Reason, Search, is_worth_playing};
use gostop::game_core::Game;
use gostop::{Action, Chance, Combination, Deal, Rules, Seat, Seed, View};

use crate::scene::{Scene, play};
use crate::views::exchange_hidden;
use crate::{cards, random_rules};

fn advice(deal: &Deal) -> Vec<gostop::bots::Advice> {
    Search::new(600).advise(&deal.view(Seat::FIRST), &mut Seed::new(1).bot_chance(0))
}

fn novice(deal: &Deal) -> String {
    let view = deal.view(Seat::FIRST);
    Computer::new(Level::Novice).action(&view, &mut Seed::new(1).chance()).unwrap().to_string()
}

#[test]
fn decisions_are_legal_and_exchanging_hidden_cards_never_changes_one() {
    let expert = Level::Expert(Budget::times(0.02).unwrap());
    let mut exchanged = 0;
    for (number, rules) in (0..).zip(random_rules(25)) {
        let seed = Seed::new(number);
        let mut chance = seed.chance();
        let mut deal = Deal::new(&rules, &mut chance);
        while let Some(seat) = deal.to_act() {
            let other = exchange_hidden(&deal, seat, &mut chance);
            exchanged += usize::from(other != deal);
            for level in [Level::Random, Level::Novice, Level::Normal, expert] {
                let decide =
                    |view: View| Computer::new(level).action(&view, &mut seed.bot_chance(0));
                let action = decide(deal.view(seat)).unwrap();
                assert_eq!(decide(other.view(seat)), Some(action));
                assert_eq!(deal.check(action), Ok(()));
                assert_eq!(decide(deal.view(seat.next(deal.seats()))), None);
            }
            deal.play(deal.actions().pick(&mut chance).unwrap(), &mut chance).unwrap();
        }
        let view = deal.view(Seat::FIRST);
        assert!(Search::NORMAL.advise(&view, &mut chance).is_empty());
        assert_eq!(Policy::fitted(&rules).action(&view), None);
    }
    assert!(exchanged > 300, "{exchanged}");
}

#[test]
fn each_of_the_first_levels_beats_the_one_below() {
    for rules in [Rules::MATGO, Rules::CLASSIC] {
        for (level, below) in [(Level::Novice, Level::Random), (Level::Normal, Level::Novice)] {
            let mut bots = vec![Computer::new(below); rules.seats()];
            bots[0] = Computer::new(level);
            let mut games = Match::new(&rules, &(), Seed::new(9), Seating::Duplicate);
            let points = games.play(&mut bots, 0..300).unwrap().bots[0].clipped_points.interval();
            assert!(points.low > 0.0, "{level}: {points:?}");
        }
    }
}

#[test]
fn a_novice_takes_the_most_valuable_capture_and_always_stops() {
    let scene = Scene::new(Rules::CLASSIC, "3R 5A 8P 6R 7A 10A", "5P 8G 6P", "12D");
    let mut deal = scene.captured(0, "1G 3G").deal();
    assert_eq!(novice(&deal), "8P");
    play(&mut deal, "8P");
    assert_eq!(novice(&deal), "stop");
    assert!(is_worth_playing(cards("1G 3G 8A 2R 5P 6P 7P")));
    assert!(!is_worth_playing(cards("1P 2P 3P 4P 5A 6P 7R")));
}

#[test]
fn of_two_plain_pi_either_is_played() {
    let deal = Scene::new(Rules::CLASSIC, "1P 1p 5A 6R 7A 10A", "1G", "").deal();
    let (view, mut chance) = (deal.view(Seat::FIRST), Seed::new(1).chance());
    let played = (0..20).map(|_| match Computer::new(Level::Novice).action(&view, &mut chance) {
        Some(Action::Play { card, .. }) => card,
        other => panic!("{other:?}"),
    });
    assert_eq!(played.collect::<gostop::Cards>(), cards("1P 1p"));
}

#[test]
fn advice_is_ranked_and_says_what_each_action_does() {
    let scene = Scene::new(Rules::CLASSIC, "8P 3P 5A 6P 7A", "8G 3R 6R 5P 5p 5R", "").round(3);
    let deal = scene.captured(0, "1G 11G 9R 7P 7p 7R").captured(1, "1R 2R").deal();
    let advice = advice(&deal);
    assert!(advice.is_sorted_by(|one, next| one.points >= next.points));
    assert!(
        advice.iter().all(|advice| advice.playouts > 0 && advice.wins + advice.losses <= 1.001)
    );
    let reason =
        |code: &str| advice.iter().find(|advice| advice.action.to_string() == code).unwrap().reason;
    let (gwang, red, blue) =
        (Combination::Gwang, Combination::RedRibbons, Combination::BlueRibbons);
    let (card, seat) = ("3R".parse().unwrap(), Seat::SECOND);
    assert_eq!(
        reason("8P"),
        Reason::Scores { cards: cards("8G 8P"), combination: gwang, score: 3 }
    );
    assert_eq!(reason("3P"), Reason::Blocks { card, seat, combination: red });
    assert_eq!(reason("5A"), Reason::Steals { cards: cards("5A 5R 5P 5p") });
    assert_eq!(reason("6P"), Reason::Builds { cards: cards("6R 6P"), combination: blue });
    assert_eq!(reason("7A"), Reason::Discards { unseen: cards("") });
}

/// The first seat may stop, and the second is about to score.
fn facing_go_bak() -> Deal {
    let scene = Scene::new(Rules::CLASSIC, "8P", "8G 3R 8A", "12D").captured(0, "1G 11G").round(6);
    let mut deal = scene.captured(1, "1R 2R 2A 4A 1P 1p 2P 2p 4P 4p 5P 5p 6P 6p 7P").deal();
    play(&mut deal, "8P take 8G");
    deal
}

#[test]
fn a_search_stops_in_the_face_of_go_bak_and_goes_when_it_is_safe() {
    let threatened = facing_go_bak();
    let [stop, go] = advice(&threatened).try_into().unwrap();
    assert_eq!((stop.action, stop.reason, stop.wins), (Action::Stop, Reason::Collects, 1.0));
    assert_eq!(stop.points, threatened.board().account().unwrap().total() as f32);
    assert!(go.points < 0.0 && go.losses > 0.5, "{go:?}");

    let scene = Scene::new(Rules::CLASSIC, "8P 11P 5A 6A 7A 10A", "8G 11G", "12D");
    let scene = scene.captured(1, "1P 1p 3P 3p").captured(2, "2P 2p 4P 4p");
    let mut safe = scene.captured(0, "1G 3G").deal();
    play(&mut safe, "8P");
    assert_eq!(advice(&safe)[0].action, Action::Go);
}

#[test]
fn a_search_for_a_move_ends_once_its_choice_is_clear() {
    let deal = facing_go_bak();
    // What the chance gives next tells how much of it was used.
    let decide = |playouts| {
        let mut chance = Seed::new(1).bot_chance(0);
        let action = Search::new(playouts).action(&deal.view(Seat::FIRST), &mut chance);
        (action, chance.below(u32::MAX))
    };
    assert_eq!(decide(1_000).0, Some(Action::Stop));
    assert_eq!(decide(1_000), decide(100_000));
    assert_ne!(decide(100), decide(1_000));
}
