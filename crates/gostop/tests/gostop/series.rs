use gostop::game_core::{Game, Setup};
use gostop::{
    Cards, Rules, Seat, Seed, Series, SeriesAction, SeriesError, SeriesEvent, SeriesSetup,
};

use crate::with;

fn table(
    rules: Rules,
    people: usize,
    seed: u64,
    answers: &str,
) -> (Series, Series, Vec<SeriesEvent>) {
    let (mut chance, mut events) = (Seed::new(seed).chance(), Vec::new());
    let dealt =
        SeriesSetup::new(rules, people, Seat::SECOND, 0).unwrap().start(&mut chance, &mut events);
    let mut series = dealt;
    for answer in answers.split_whitespace() {
        series.apply(answer.parse().unwrap(), &mut chance, &mut events).unwrap();
    }
    (dealt, series, events)
}

fn party(series: &Series) -> Vec<usize> {
    series.party().iter().map(Seat::index).collect()
}

#[test]
fn tables_of_the_wrong_size_are_refused() {
    for (rules, people, dealer) in [
        (Rules::MATGO, 3, 0),
        (Rules::CLASSIC, 2, 0),
        (Rules::CLASSIC, 7, 0),
        (Rules::CLASSIC, 4, 4),
    ] {
        assert!(SeriesSetup::new(rules, people, Seat::new(dealer), 0).is_err());
        let written =
            serde_json::json!({"rules": rules, "people": people, "dealer": dealer, "replays": 0});
        assert!(serde_json::from_value::<SeriesSetup>(written).is_err());
    }
}

#[test]
fn asking_ends_when_three_are_in_or_the_rest_are_needed() {
    for (people, answers, players, sellers) in [
        (4, "join join", [1, 2, 3], 1),
        (4, "drop", [0, 1, 3], 0),
        (4, "join drop", [0, 1, 2], 0),
        (6, "drop join join", [1, 3, 4], 2),
        (6, "drop drop drop", [0, 1, 5], 0),
    ] {
        let (_, series, events) = table(Rules::CLASSIC, people, 1, answers);
        assert_eq!((party(&series), series.seats()), (players.into(), people), "{answers}");
        for person in Seat::all(people) {
            assert_eq!(series.party().contains(person), players.contains(&person.index()));
        }
        assert_eq!(
            events.iter().filter(|event| matches!(event, SeriesEvent::Sold { .. })).count(),
            sellers
        );
        assert_eq!(series.to_act(), Some(Seat::SECOND));
    }
}

#[test]
fn people_are_asked_in_turn_after_the_dealer() {
    let asked = |answers| table(Rules::CLASSIC, 6, 1, answers).1.to_act().map(Seat::index);
    assert_eq!(["", "drop", "drop join"].map(asked), [Some(2), Some(3), Some(4)]);
}

#[test]
fn the_two_non_dealers_pay_for_each_gwang_and_bonus_card_which_go_to_the_stock() {
    let mut sales = 0;
    for seed in 0..40 {
        let (dealt, series, _) = table(with(Rules::GOSTOP3, "gwang_price=2"), 4, seed, "join join");
        let deal = series.deal().unwrap();
        if deal.is_over() || series.hand(Seat::SECOND) != dealt.hand(Seat::SECOND) {
            continue;
        }
        let sold = dealt.hand(Seat::FIRST) & (Cards::GWANG | Cards::BONUS);
        let price = 2 * sold.len() as i64;
        assert_eq!(series.balances(), [2 * price, 0, -price, -price]);
        let view = series.view(Seat::SECOND).unwrap();
        assert_eq!(view.sold(), sold & deal.stock());
        let mut chance = Seed::new(seed).bot_chance(0);
        assert!((0..20).all(|_| (view.sold() - view.sample(&mut chance).stock()).is_empty()));
        assert!(series.hand(Seat::FIRST).is_empty());
        sales += sold.len();
    }
    assert!(sales > 20);
}

#[test]
fn a_dropped_hand_is_shuffled_into_the_stock() {
    let first_flip_was_dropped = |&seed: &u64| {
        let (dealt, series, _) = table(Rules::CLASSIC, 4, seed, "drop");
        let (mut deal, dropped) = (*series.deal().unwrap(), dealt.hand(Seat::new(2)));
        let stock = deal.stock();
        if let Some(action) = deal.actions().iter().next() {
            deal.play(action, &mut Seed::new(seed).bot_chance(0)).unwrap();
        }
        !((stock - deal.stock()) & dropped).is_empty()
    };
    // Seven of the 21 cards in the stock.
    assert!((900..1100).contains(&(0..3000).filter(first_flip_was_dropped).count()));
}

#[test]
fn the_dealer_the_multiplier_and_the_balances_carry_over() {
    let (mut chance, mut draws) = (Seed::new(5).chance(), 0);
    let mut series =
        Series::new(&SeriesSetup::new(Rules::CLASSIC, 5, Seat::FIRST, 0).unwrap(), &mut chance);
    while series.deals_played() < 300 {
        let (before, mut actions) = (series, series.actions());
        actions.retain(|&action| action != SeriesAction::End);
        series.play(*gostop::Chance::pick(&mut chance, &actions).unwrap(), &mut chance).unwrap();
        assert_eq!(series.balances().iter().sum::<i64>(), 0);
        if before.deal().is_some_and(|deal| deal.is_over() && deal.winner().is_none()) {
            assert_eq!(series.party(), before.party());
            assert_eq!(series.deal().unwrap().board().replays(), before.replays());
            draws += 1;
        }
        let Some(deal) = series
            .deal()
            .filter(|deal| deal.is_over() && before.deal().is_some_and(|deal| !deal.is_over()))
        else {
            continue;
        };
        let next = deal.winner().map_or((before.dealer(), before.replays() + 1), |seat| {
            (series.party().person(seat).unwrap(), 0)
        });
        assert_eq!((series.dealer(), series.replays()), next);
        for (seat, person) in Seat::all(3).zip(series.party().iter()) {
            assert_eq!(
                series.payoff(person).0 - before.payoff(person).0,
                deal.board().points(seat)
            );
        }
    }
    assert!(draws > 10);
    series.play(SeriesAction::End, &mut chance).unwrap();
    assert!(series.is_over());
    assert_eq!(series.play(SeriesAction::Deal, &mut chance), Err(SeriesError::Over));
}

#[test]
fn some_houses_forbid_dropping_out_twice_running() {
    let refusals = |options| {
        let (_, mut series, _) = table(with(Rules::CLASSIC, options), 5, 3, "");
        let (mut chance, mut refusals) = (Seed::new(3).chance(), 0);
        while series.deals_played() < 30 {
            match series.play(SeriesAction::Drop, &mut chance) {
                Ok(()) => continue,
                Err(refusal) => refusals += usize::from(refusal == SeriesError::DroppedTwice),
            }
            series.play(series.actions()[0], &mut chance).unwrap();
        }
        refusals
    };
    assert_eq!(refusals(""), 0);
    assert!(refusals("drop_twice=false") > 0);
}
