//! What must hold in every deal, under any options.

use gostop::game_core::Game;
use gostop::{Cards, Deal, Month, Phase, Rules, Seat, Seed, strategy};
use proptest::prelude::*;

use crate::random_rules;
use crate::scene::points;

fn assert_sound(deal: &Deal) {
    let board = deal.board();
    let seats = || Seat::all(board.seats());
    let flipped = if let Phase::Take(card) = board.phase() { card.into() } else { Cards::NONE };
    let places = || {
        seats().flat_map(|seat| [deal.hand(seat), board.captured(seat)]).chain([
            board.floor(),
            deal.stock(),
            flipped,
        ])
    };
    assert_eq!(places().collect::<Cards>(), board.rules().deck());
    assert_eq!(places().map(Cards::len).sum::<usize>(), board.rules().deck().len());
    assert!(seats().all(|seat| deal.hand(seat).len() == usize::from(board.hand_size(seat))));
    assert_eq!(deal.stock().len(), usize::from(board.stock_size()));
    assert_eq!(seats().map(|seat| board.points(seat)).sum::<i64>(), 0);
    assert_eq!(deal.actions().is_empty(), deal.is_over());
    if board.turns_played() == board.rules().players.turns() {
        assert!(
            (deal.stock() - Cards::BONUS).is_empty()
                && seats().all(|seat| deal.hand(seat).is_empty())
        );
    }
}

fn sweep(rules: &Rules, seed: Seed) {
    let mut chance = seed.chance();
    let mut deal = Deal::new(rules, &mut chance);
    for _ in 0..80 {
        assert_sound(&deal);
        let Some(action) = deal.actions().pick(&mut chance) else { return };
        deal.play(action, &mut chance).unwrap();
    }
    panic!("the deal of seed {seed} does not end");
}

#[test]
fn random_deals_break_no_invariant() {
    for (index, rules) in (0..).zip(random_rules(200)) {
        (0..50).for_each(|game| sweep(&rules, Seed::new(index).game(game)));
    }
}

#[test]
#[ignore = "takes about a minute"]
fn ten_million_random_deals_break_no_invariant() {
    for (index, rules) in (0..).zip(random_rules(10_000)) {
        (0..1000).for_each(|game| sweep(&rules, Seed::new(index).game(game)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_card_is_in_one_place_and_there_is_a_move(deal in strategy::deal(strategy::rules())) {
        assert_sound(&deal);
        let by_month: Cards = Month::all().map(|month| deal.board().floor_of(month)).collect();
        prop_assert_eq!(by_month, deal.board().floor());
    }

    #[test]
    fn every_deal_ends_and_pays_what_its_account_says(deal in strategy::finished_deal(strategy::rules())) {
        prop_assert!(deal.is_over());
        assert_sound(&deal);
        let board = deal.board();
        prop_assert_eq!(deal.winner().is_some(), board.account().is_some());
        if let Some((winner, account)) = deal.winner().zip(board.account()) {
            let side = |seat| i64::from(board.tally(seat).side_points);
            let sides: i64 = board.opponents(winner).map(|loser| side(winner) - side(loser)).sum();
            prop_assert_eq!(points(&deal)[winner.index()], account.total() as i64 + sides);
            prop_assert_eq!(deal.winning_seat(), Some(winner));
        }
    }
}
