use game_bots::{Bot, Match, RandomBot, SearchSettings, Seating, TreeSearch};
use game_core::{Seat, Seed};

use crate::high_card::{HighCard, Rules, View};

#[test]
fn the_search_finds_the_expected_payoff_over_hidden_cards() {
    // Last to speak against one seat: each card below ours wins 2 and each above loses 2.
    for (card, bet, payoff) in [(4, true, 1.2), (3, true, 0.4), (2, false, 0.0), (0, false, 0.0)] {
        let view = View { seat: Seat::new(2), card, bets: vec![true, false] };
        let mut search = TreeSearch::default();
        search.run::<HighCard>(&view, &(), 5000, &mut Seed::new(1).bot_chance(0));
        let best = search.lines()[0];
        assert_eq!(best.action, bet, "card {card}");
        assert!((best.payoff - payoff).abs() < 0.1, "card {card}: {best:?}");
    }
}

#[test]
fn a_search_in_two_runs_equals_one() {
    let view = View { seat: Seat::FIRST, card: 3, bets: vec![] };
    let lines = |runs: &[u32]| {
        let (mut search, mut chance) = (TreeSearch::default(), Seed::new(2).bot_chance(0));
        runs.iter()
            .for_each(|&simulations| search.run::<HighCard>(&view, &(), simulations, &mut chance));
        search.lines()
    };
    assert_eq!(lines(&[100, 200]), lines(&[300]));
}

#[test]
fn the_search_beats_random_players_at_three_seats() {
    let search = TreeSearch::new(SearchSettings { simulations: 200, ..SearchSettings::default() });
    let mut bots: [Box<dyn Bot<HighCard>>; 3] =
        [Box::new(search), Box::new(RandomBot), Box::new(RandomBot)];
    let tally =
        Match::new(&Rules, &(), Seed::new(3), Seating::Duplicate).play(&mut bots, 0..600).unwrap();
    assert!(tally.bots[0].points.interval().low > 0.0);
}
