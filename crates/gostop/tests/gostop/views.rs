use gostop::game_core::Game;
use gostop::{Cards, Chance, Deal, Event, Rules, Seat, Seed};
use serde_json::json;

use crate::scene::{Scene, play};
use crate::{SEATS, cards};

/// The deal with the cards that `seat` cannot see swapped about, on the state itself.
pub fn exchange_hidden(deal: &Deal, seat: Seat, chance: &mut impl Chance) -> Deal {
    let others = Seat::all(deal.board().seats()).filter(|&other| other != seat);
    let hidden: Vec<_> =
        others.map(|other| deal.hand(other)).chain([deal.stock()]).flatten().collect();
    let mut other = *deal;
    for _ in 0..hidden.len() {
        // A shown card refuses to move, and stays.
        other.exchange(*chance.pick(&hidden).unwrap(), *chance.pick(&hidden).unwrap());
    }
    other
}

#[test]
fn samples_keep_shaken_cards_and_never_add_the_fourth() {
    let mut deal = Scene::new(Rules::CLASSIC, "1G 1R 1p", "6A", "2A").hand(2, "1P").deal();
    play(&mut deal, "shake 1p");
    let (view, mut chance) = (deal.view(Seat::SECOND), Seed::new(1).chance());
    let hands: Vec<_> = (0..500).map(|_| view.sample(&mut chance).hand(Seat::FIRST)).collect();
    assert!(hands.iter().all(|&hand| hand & cards("1G 1R 1P") == cards("1G 1R")));
    assert_eq!(
        hands.into_iter().collect::<Cards>(),
        (view.unseen() - cards("1P")) | cards("1G 1R")
    );
}

#[test]
fn a_shaker_lacks_the_fourth_card_even_after_playing_the_three() {
    let mut chance = Seed::new(3).chance();
    let mut cases = 0;
    for _ in 0..3000 {
        let (mut deal, mut events) = (Deal::new(&Rules::CLASSIC, &mut chance), Vec::new());
        while let Some(action) = deal.random_action(&mut Vec::new(), &mut chance) {
            deal.advance(action, &mut chance, &mut events);
            for event in &events {
                let &Event::Shook { seat, cards } = event else { continue };
                let fourth = cards.into_iter().next().unwrap().month().unwrap().cards() - cards;
                let view = deal.view(Seat::new((seat.index() as u8 + 1) % 3));
                assert!((view.sample(&mut chance).hand(seat) & fourth).is_empty());
                let played_out = (deal.hand(seat) & cards).is_empty();
                cases += usize::from(played_out && !(view.unseen() & fourth).is_empty());
            }
        }
    }
    assert!(cases > 50, "{cases}");
}

#[test]
fn samples_hold_no_undeclared_chongtong_and_spread_the_unseen_evenly() {
    let mut chance = Seed::new(2).chance();
    let view = Deal::new(&Rules::MATGO, &mut chance).view(Seat::FIRST);
    let hands: Vec<_> = (0..20_000).map(|_| view.sample(&mut chance).hand(Seat::SECOND)).collect();
    assert!(
        hands
            .iter()
            .all(|&hand| gostop::Month::all().all(|month| (hand & month.cards()).len() < 4))
    );
    for card in view.unseen() {
        let share = hands.iter().filter(|hand| hand.contains(card)).count() as f64 / 20_000.0;
        assert!((share - 10.0 / view.unseen().len() as f64).abs() < 0.02, "{card}: {share}");
    }
}

#[test]
fn only_the_seat_to_act_has_actions_and_an_onlooker_sees_no_hand() {
    let deal = Deal::new(&Rules::MATGO, &mut Seed::new(2).chance());
    assert_eq!(deal.view(Seat::FIRST).actions(), deal.actions());
    assert!(deal.view(Seat::SECOND).actions().is_empty());
    for seat in [SEATS[2], Seat::new(255)] {
        let view = deal.view(seat);
        assert_eq!(view.unseen(), deal.hand(Seat::FIRST) | deal.hand(Seat::SECOND) | deal.stock());
        assert_eq!((view.board().hand_size(seat), view.board().points(seat)), (0, 0));
    }
}

#[test]
fn a_view_is_written_for_outside_bots() {
    let mut deal = Scene::new(Rules::MATGO, "1G", "1R 2A 2R", "B3 1P 2p")
        .hand(1, "5A")
        .captured(1, "7A")
        .round(1)
        .deal();
    play(&mut deal, "1G, 5A");
    let written = serde_json::to_value(deal.view(Seat::SECOND)).unwrap();
    assert_eq!(
        (&written["phase"], &written["flipped"], &written["to_act"]),
        (&json!("take"), &json!("2p"), &json!(1))
    );
    assert_eq!(
        written["piles"],
        json!([{"month": 1, "cards": ["1G", "1R", "1P", "B3"], "owner": 0}])
    );
    let opponent = json!({
        "captured": [], "score": 0, "hand_size": 9, "known_in_hand": [], "turns_left": 9, "goes": 0, "score_at_go": 0,
        "shakes": 0, "bombs": 0, "dummy_turns": 0, "ppeoks": 1, "draws": 0, "side_points": 7,
    });
    assert_eq!(written["players"][0], opponent);
    assert_eq!(written["stock_size"], deal.stock().len());
    assert_eq!(written["rules"]["bonus_cards"], json!(["B2", "B3"]));
}
