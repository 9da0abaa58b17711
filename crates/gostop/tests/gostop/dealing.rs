use gostop::game_core::{Game, Script, Setup};
use gostop::{Card, Cards, Deal, Event, Month, Outcome, Phase, Rules, Seat, Seed, Win};

use crate::scene::{legal, play, points};
use crate::{SEATS, cards, with};

/// Chance that deals each of `orders` in turn from a fresh deck: the hands in seat order, the floor, then the stock.
fn stacked(rules: &Rules, orders: &[&str]) -> Script {
    let draws = |order: &&str| {
        let mut deck: Vec<Card> = rules.deck().iter().collect();
        let draw = |code: &str| {
            let place = deck.iter().position(|card| card.code() == code).unwrap();
            deck.swap_remove(place);
            place as u32
        };
        order.split_whitespace().map(draw).collect::<Vec<_>>()
    };
    Script::new(orders.iter().flat_map(draws))
}

fn deal(rules: Rules, orders: &[&str]) -> Deal {
    let mut chance = stacked(&rules, orders);
    let deal = Deal::new(&rules, &mut chance);
    assert!(chance.is_spent());
    deal
}

const HANDS: [&str; 3] =
    ["4A 5A 6A 7A 8A 9A 10A", "4P 5P 6P 7P 8P 9P 10P", "4p 5p 6p 7p 8p 9p 10p"];
const FLOOR: &str = "4R 5R 6R 7R 8G 9R";
const FOURS: [&str; 2] = ["1G 1R 1P 1p 11G 11P 11p", "2A 2R 2P 2p 12G 12A 12R"];

fn won(winner: Seat, win: Win) -> Option<Outcome> {
    Some(Outcome::Won { winner, win })
}

#[test]
fn the_dealer_takes_bonus_cards_off_the_floor_and_steals_nothing() {
    let order = format!("{} 4R 5R 6R 7R B2 B3 b2 8G 9R", HANDS.join(" "));
    let deal = deal(with(Rules::GOSTOP3, "bonus_steals=true"), &[&order]);
    assert_eq!(
        (deal.board().captured(Seat::FIRST), deal.board().floor()),
        (Cards::BONUS, cards(FLOOR))
    );
    assert_eq!((deal.stock().len(), deal.board().stock_size()), (21, 21));
}

#[test]
fn four_on_the_floor_are_dealt_again_or_win_for_the_dealer() {
    let (four, plain) =
        (format!("{} 1G 1R 1P 1p 4R 5R", HANDS.join(" ")), format!("{} {FLOOR}", HANDS.join(" ")));
    assert_eq!(deal(Rules::CLASSIC, &[&four, &plain]).board().floor(), cards(FLOOR));
    let redeals = |orders: &[&str]| {
        let mut events = Vec::new();
        Rules::CLASSIC.start(&mut stacked(&Rules::CLASSIC, orders), &mut events);
        events.iter().filter(|event| **event == Event::Redealt).count()
    };
    assert_eq!((redeals(&[&four, &four, &plain]), redeals(&[&plain])), (2, 0));
    let deal = deal(with(Rules::CLASSIC, "floor_four=dealer_wins"), &[&four]);
    assert_eq!(
        (deal.board().outcome(), points(&deal)),
        (won(Seat::FIRST, Win::FloorFour), vec![10, -5, -5])
    );
}

#[test]
fn three_on_the_floor_are_a_pile_without_an_owner() {
    let deal = deal(Rules::CLASSIC, &[&format!("{} 1G 1R 1P 4R 5R 6R", HANDS.join(" "))]);
    let january = Month::new(1).unwrap();
    assert_eq!((deal.board().floor_of(january).len(), deal.board().pile_owner(january)), (3, None));
}

#[test]
fn chongtong_is_paid_in_any_seat_though_the_losers_captured_nothing() {
    for seat in SEATS {
        let mut hands = HANDS;
        hands[seat.index()] = FOURS[0];
        let deal = deal(
            with(Rules::CLASSIC, "empty_pile_pays=false"),
            &[&format!("{} {FLOOR}", hands.join(" "))],
        );
        assert_eq!(deal.board().outcome(), won(seat, Win::Chongtong));
        assert_eq!(points(&deal), SEATS.map(|other| if other == seat { 10 } else { -5 }));
    }
}

#[test]
fn two_chongtongs_are_dealt_again_at_three_seats_and_go_to_the_dealer_at_two() {
    let both = format!("{} {} {FLOOR}", HANDS[0], FOURS.join(" "));
    assert!(!deal(Rules::CLASSIC, &[&both, &format!("{} {FLOOR}", HANDS.join(" "))]).is_over());
    let order = format!("{} 4A 5A 6A {} 4P 5P 6P {FLOOR} 3G 10R", FOURS[0], FOURS[1]);
    let deal = Deal::dealt_by(
        &Rules::MATGO,
        Seat::SECOND,
        1,
        &mut stacked(&Rules::MATGO, &[&order]),
        &mut (),
    )
    .unwrap();
    assert_eq!((deal.winner(), points(&deal)), (Some(Seat::SECOND), vec![-20, 20]));
    assert!(Deal::dealt_by(&Rules::MATGO, SEATS[2], 0, &mut Script::default(), &mut ()).is_err());
}

#[test]
fn where_chongtong_may_be_kept_every_seat_is_asked() {
    let order = format!("{} {} {} {FLOOR}", HANDS[0], FOURS[0], HANDS[2]);
    let mut deal = deal(with(Rules::CLASSIC, "chongtong_continue=true"), &[&order]);
    assert_eq!(legal(&deal), ["pass"]);
    play(&mut deal, "pass");
    assert_eq!(legal(&deal), ["chongtong", "pass"]);
    let mut kept = deal;
    play(&mut kept, "pass, pass");
    assert_eq!((kept.board().phase(), kept.to_act()), (Phase::Play, Some(Seat::FIRST)));
    play(&mut deal, "chongtong");
    assert_eq!(deal.board().outcome(), won(Seat::SECOND, Win::Chongtong));
}

/// The hands and the floor as first dealt, before any redeal.
fn raw_deals(rules: Rules, count: u64) -> Vec<Vec<Cards>> {
    let mut chance = Seed::new(11).chance();
    let raw = |_| {
        let mut events = Vec::new();
        rules.start(&mut chance, &mut events);
        let cards = |event| match event {
            Event::Dealt { hand: cards, .. } | Event::Laid { cards } => cards,
            _ => unreachable!(),
        };
        events.into_iter().take(rules.seats() + 1).map(cards).collect()
    };
    (0..count).map(raw).collect()
}

/// Within four standard deviations of `odds`.
#[track_caller]
fn assert_odds(deals: &[Vec<Cards>], place: usize, odds: f64, event: impl Fn(Cards) -> bool) {
    let (seen, count) =
        (deals.iter().filter(|deal| event(deal[place])).count() as f64, deals.len() as f64);
    assert!(
        (seen - count * odds).abs() < 4.0 * (count * odds * (1.0 - odds)).sqrt(),
        "{seen} for {}",
        count * odds
    );
}

#[test]
fn the_deal_has_the_exact_odds() {
    let has = |count| {
        move |cards: Cards| Month::all().any(|month| (cards & month.cards()).len() == count)
    };
    let deals = raw_deals(Rules::CLASSIC, 400_000);
    for seat in 0..3 {
        assert_odds(&deals, seat, 7.0 / 3243.0, has(4));
        assert_odds(&deals, seat, 374_699.0 / 856_152.0, |hand| (hand & Cards::GWANG).is_empty());
    }
    assert_odds(&deals, 3, 1.0 / 1081.0, has(4));
    assert_odds(&deals, 3, 2404.0 / 46483.0, has(3));
    let deals = raw_deals(with(Rules::MATGO, "bonus_cards=none"), 200_000);
    for seat in 0..2 {
        assert_odds(&deals, seat, 24667.0 / 1_905_803.0, has(4));
    }
}

#[test]
fn every_card_is_equally_likely_in_every_place() {
    let deals = raw_deals(Rules::GOSTOP3, 100_000);
    for card in Cards::ALL {
        for (place, size) in [7.0, 7.0, 7.0, 6.0].into_iter().enumerate() {
            assert_odds(&deals, place, size / 51.0, |cards| cards.contains(card));
        }
    }
}

#[test]
fn a_seed_means_the_same_deal_for_ever() {
    let mut chance = Seed::new(2024).chance();
    let mut deal = Deal::new(&Rules::GOSTOP3, &mut chance);
    let start = format!("{} | {}", deal.hand(Seat::FIRST), deal.board().floor());
    while let Some(action) = deal.actions().iter().last() {
        deal.play(action, &mut chance).unwrap();
    }
    assert_eq!(
        format!("{start} | {} | {:?}", deal.board().captured(Seat::FIRST), points(&deal)),
        "3P 6P 8p 10R 11D 12R B2 | 1P 2R 2p 4R 9A 12A | 1R 1P 4R 4P 9A 9R 9P 9p 10A 10R 11D 11P 12A 12R B2 | [9, -6, -3]"
    );
}
