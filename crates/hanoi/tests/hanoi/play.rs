use hanoi::Movement::{Adjacent, Cyclic, Free};
use hanoi::Peg::{A, B, C, D};
use hanoi::game_core::{Game, NoChance, Payoff};
use hanoi::{
    ActionError, Event, Hanoi, Move, Position, PositionError, Puzzle, Rules, RulesError, Seat, Seed,
};

use crate::{puzzle, rules};

fn played(puzzle: Puzzle, moves: &str) -> Hanoi {
    let mut game = Hanoi::new(puzzle);
    moves.split_whitespace().for_each(|step| game.play(step.parse().unwrap()).unwrap());
    game
}

#[track_caller]
fn refusal(game: &Hanoi, step: &str) -> ActionError {
    let mut after = game.clone();
    let error = after.play(step.parse().unwrap()).unwrap_err();
    assert_eq!(&after, game);
    error
}

#[test]
fn each_wrong_move_has_its_own_reason() {
    let game = played(Puzzle::default(), "AC");
    assert_eq!(refusal(&game, "BC"), ActionError::EmptyPeg(B));
    assert_eq!(refusal(&game, "AC").to_string(), "disc 2 cannot go on the smaller disc 1");
    assert_eq!(refusal(&game, "AA"), ActionError::SamePeg(A));
    assert_eq!(refusal(&game, "AD"), ActionError::NoSuchPeg { peg: D, last: C });
    assert_eq!(refusal(&game, "DA"), ActionError::NoSuchPeg { peg: D, last: C });

    let cyclic = Hanoi::new(puzzle(rules(4, Cyclic), "DA", "CC"));
    assert_eq!(refusal(&cyclic, "AC"), ActionError::NotNext { from: A, next: B });
    assert_eq!(refusal(&cyclic, "DC"), ActionError::NotNext { from: D, next: A });
    let adjacent = Hanoi::new(puzzle(rules(4, Adjacent), "DA", "CC"));
    assert_eq!(refusal(&adjacent, "DA"), ActionError::NotAdjacent(Move::new(D, A)));
}

#[test]
fn any_legal_solution_wins_and_ends_the_game() {
    let game = played(Puzzle::classic(2).unwrap(), "AC AB CA BC AB BC");
    assert!(game.is_over());
    assert_eq!((game.move_count(), game.state().payoff(Seat::FIRST)), (6, Payoff(-6)));
    assert_eq!(refusal(&game, "CA"), ActionError::Solved);
    assert_eq!((game.legal_moves().count(), game.hint()), (0, Ok(None)));
}

#[test]
fn a_tower_on_another_peg_is_no_win() {
    let game = played(Puzzle::classic(2).unwrap(), "AC AB CB");
    assert_eq!((game.position().tower_peg(), game.is_over()), (Some(B), false));
    assert_eq!(played(Puzzle::default(), "AB").position().tower_peg(), None);
}

#[test]
fn undo_goes_against_the_cycle_and_reopens_a_finished_game() {
    let start = Hanoi::new(puzzle(rules(3, Cyclic), "A", "B"));
    let mut game = played(*start.puzzle(), "AB");
    assert_eq!((game.moves(), game.is_over()), (&[Move::new(A, B)][..], true));
    assert_eq!(game.undo(), Some(Move::new(A, B)));
    assert_eq!((game.undo(), game), (None, start));
}

#[test]
fn the_largest_of_64_discs_moves_like_any_other() {
    let start = "B".repeat(63) + "A";
    let game = played(puzzle(Rules::default(), &start, &"C".repeat(64)), "AC");
    assert_eq!(game.position().top(C).unwrap().size(), 64);
    assert_eq!(refusal(&game, "CB").to_string(), "disc 64 cannot go on the smaller disc 1");
}

#[test]
fn events_tell_the_disc_and_the_end() {
    let mut game = played(Puzzle::classic(2).unwrap(), "AB").state();
    let (small, large) = (game.position().top(B).unwrap(), game.position().top(A).unwrap());
    let (first, second) = (Move::new(A, C), Move::new(B, C));
    let mut events = Vec::new();
    game.apply(first, &mut NoChance, &mut events).unwrap();
    game.apply(second, &mut NoChance, &mut events).unwrap();
    let expected = [
        Event::Moved { disc: large, step: first },
        Event::Moved { disc: small, step: second },
        Event::Solved { moves: 3 },
    ];
    assert_eq!(events, expected);
}

#[test]
fn impossible_set_ups_are_refused() {
    for pegs in [0, 2, 9, usize::MAX] {
        assert_eq!(Rules::new(pegs, Free), Err(RulesError::Pegs(pegs)));
    }
    for discs in [0, 65, usize::MAX] {
        assert_eq!(Puzzle::classic(discs), Err(PositionError::Discs(discs)));
    }
    let refusal = |start: &str, goal: &str| {
        let puzzle = Puzzle::new(Rules::default(), start.parse().unwrap(), goal.parse().unwrap());
        puzzle.unwrap_err().to_string()
    };
    assert_eq!(refusal("AA", "CCC"), "the start has 2 discs, but the goal has 3");
    assert_eq!(refusal("AD", "CC"), "disc 2 is on peg D, but the pegs are A to C");
    assert_eq!(refusal("AA", "HC"), "disc 1 is on peg H, but the pegs are A to C");
}

#[test]
fn a_seed_always_means_the_same_puzzle() {
    let random = Puzzle::random(rules(5, Free), 10, &mut Seed::new(7).chance()).unwrap();
    assert_eq!(random, puzzle(rules(5, Free), "CADDECEAAC", "CCABCAEAEB"));
}

#[test]
fn a_random_puzzle_is_never_solved_from_the_start() {
    let random = Puzzle::random(Rules::default(), 2, &mut NoChance).unwrap();
    assert_eq!(random, puzzle(Rules::default(), "BA", "AA"));
    let goal = *Puzzle::default().with_random_goal(&mut NoChance).goal_position();
    assert_eq!(Ok(goal), Position::new(&[B, A, A]));
}
