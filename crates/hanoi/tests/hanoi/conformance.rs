use game_testkit::{Suite, Violation};
use hanoi::{Move, Movement, Peg, Puzzle, Seed};

use crate::rules;

#[test]
fn every_kind_of_puzzle_passes_the_suite() -> Result<(), Violation> {
    let every_move = Peg::ALL.map(|from| Peg::ALL.map(|to| Move::new(from, to))).concat();
    for movement in Movement::ALL {
        for (pegs, discs) in [(3, 2), (4, 3), (8, 64)] {
            let chance = &mut Seed::new(1).chance();
            let puzzle = Puzzle::random(rules(pegs, movement), discs, chance).unwrap();
            let suite = Suite::new(&puzzle).games(5).also_try(every_move.clone());
            suite.rules()?;
            suite.views(&())?;
            suite.allocations()?;
        }
    }
    Ok(())
}
