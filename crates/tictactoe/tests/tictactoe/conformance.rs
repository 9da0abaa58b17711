//! The game under the shared test kit and the generic tree search.

use game_bots::{SearchSettings, TreeSearch};
use game_testkit::Suite;
use tictactoe::{Mark, Position, Rules, Seed};

use crate::{cell, children, position};

#[test]
fn every_kind_of_game_passes_the_suite() {
    let infinite = ["3x3 vanish=oldest", "3x3 vanish=oldest-first", "2x5 line=4 vanish=latest"];
    for text in ["3x3", "1x1 line=1", "4x15 line=4", "15x15 line=5"].into_iter().chain(infinite) {
        let rules: Rules = text.parse().unwrap();
        let games = if rules.size().area() > 10 { 3 } else { 30 };
        let suite = Suite::new(&rules).games(games).also_try(vec![cell("15 15"), cell("1 4")]);
        suite.rules().unwrap();
        suite.views(&()).unwrap();
    }
    Suite::new(&Rules::CLASSIC).allocations().unwrap();
    Suite::new(&position("XO./.X./...")).games(30).rules().unwrap();
}

#[test]
fn tree_search_never_loses_whatever_the_opponent_plays() {
    fn try_everything(position: Position, searcher: Mark, seed: Seed) {
        assert_ne!(position.winner(), Some(searcher.opponent()), "{position} with seed {seed}");
        let choice = (position.turn() == Some(searcher)).then(|| {
            let settings = SearchSettings::default();
            let mut search = TreeSearch::new(settings);
            search.run::<Position>(&position, &(), settings.simulations, &mut seed.bot_chance(0));
            search.lines()[0].action
        });
        children(position)
            .filter(|&(cell, _)| choice.is_none_or(|choice| choice == cell))
            .for_each(|(_, next)| try_everything(next, searcher, seed));
    }
    for searcher in Mark::ALL {
        (0..2).for_each(|seed| try_everything(Position::default(), searcher, Seed::new(seed)));
    }
}
