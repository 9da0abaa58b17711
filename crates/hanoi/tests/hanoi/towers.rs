//! Published lengths, and reaching into solutions that are too long to walk.

use hanoi::Movement::{Adjacent, Cyclic, Free};
use hanoi::{Move, Movement, Peg, Position, Proof, Puzzle, Solution};

use crate::{assert_solves, puzzle, rules};

fn tower(pegs: usize, movement: Movement, discs: usize, goal: &str) -> Solution {
    puzzle(rules(pegs, movement), &"A".repeat(discs), &goal.repeat(discs)).solve().unwrap()
}

#[track_caller]
fn assert_lengths(pegs: usize, movement: Movement, goal: &str, lengths: &[u128]) {
    for (discs, &length) in (1..).zip(lengths) {
        let solution = tower(pegs, movement, discs, goal);
        assert_eq!(solution.length(), length);
        assert_solves(&solution);
    }
}

#[test]
fn published_lengths() {
    assert_lengths(4, Free, "D", &[1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129]);
    assert_lengths(5, Free, "E", &[1, 3, 5, 7, 11, 15, 19, 23, 27, 31]);
    assert_lengths(3, Cyclic, "B", &[1, 5, 15, 43, 119, 327]);
    assert_lengths(3, Cyclic, "C", &[2, 7, 21, 59, 163, 447]);
}

#[test]
fn closed_forms_up_to_64_discs() {
    for discs in 1..=64 {
        assert_eq!(tower(3, Free, discs, "C").length(), (1 << discs) - 1);
        assert_eq!(tower(3, Adjacent, discs, "C").length(), 3_u128.pow(discs as u32) - 1);
        assert_eq!(tower(3, Adjacent, discs, "B").length(), 3_u128.pow(discs as u32) / 2);
    }
}

#[test]
fn the_largest_disc_may_move_twice() {
    let solution = puzzle(rules(3, Free), "BBA", "AAB").solve().unwrap();
    let moves: Vec<_> = solution.moves().map(|step| step.to_string()).collect();
    assert_eq!(moves, ["AC", "BC", "BA", "CA", "CB"]);
}

#[test]
fn frame_stewart_says_where_it_is_proved() {
    assert_eq!(tower(3, Free, 64, "C").proof(), Some(Proof::ThreePegs));
    assert_eq!(tower(4, Free, 64, "C").proof(), Some(Proof::Bousch));
    for (pegs, most) in [(5, 10), (6, 15), (7, 21), (8, 28)] {
        let proved = tower(pegs, Free, most, "C");
        assert_eq!(proved.proof(), Some(Proof::Counting));
        // The largest disc moves once, one disc for each spare peg twice, and the others four times.
        assert_eq!(proved.length() as usize, 1 + 2 * (pegs - 2) + 4 * (most - pegs + 1));
        assert_eq!(tower(pegs, Free, most + 1, "C").proof(), None);
    }
}

#[test]
fn sixty_four_discs_on_more_pegs() {
    assert_eq!(tower(4, Free, 64, "D").length(), 18_433);
    (4..=8).for_each(|pegs| assert_solves(&tower(pegs, Free, 64, "B")));
}

#[test]
fn long_solutions_are_legal_throughout() {
    assert_solves(&tower(3, Free, 18, "C"));
    assert_solves(&tower(3, Cyclic, 12, "C"));
    assert_solves(&tower(3, Adjacent, 11, "C"));
}

#[test]
fn any_move_of_64_discs_is_the_binary_formulas() {
    let solution = Puzzle::classic(64).unwrap().solve().unwrap();
    // With an even number of discs, the formula's second and third pegs change places.
    let peg = |number: u128| [Peg::A, Peg::C, Peg::B][(number % 3) as usize];
    let numbers = (0..40).map(|power| 3_u128.pow(power)).chain([1 << 63, solution.length()]);
    for number in numbers {
        let expected = Move::new(peg(number & (number - 1)), peg((number | (number - 1)) + 1));
        assert_eq!(solution.nth_move(number - 1), Some(expected), "move {number}");
    }
}

#[test]
fn there_is_nothing_past_the_end() {
    let solution = Puzzle::classic(64).unwrap().solve().unwrap();
    let end = solution.length();
    assert_eq!(solution.position_after(end), Position::tower(64, Peg::C).ok());
    assert_eq!(solution.nth_move(end), None);
    assert_eq!(solution.position_after(end + 1), None);
    assert_eq!(solution.moves_after(u128::MAX).next(), None);
    assert_eq!(solution.moves_after(end - 1000).count(), 1000);
}

#[test]
fn the_iterator_counts_down_and_folds_from_where_it_is() {
    let solution = tower(3, Cyclic, 8, "B");
    let mut all = Vec::new();
    let mut moves = solution.moves();
    for left in (0..solution.length()).rev() {
        all.extend(moves.next());
        assert_eq!(moves.remaining(), left);
        assert_eq!(moves.size_hint(), (left as usize, Some(left as usize)));
    }
    assert_eq!((moves.next(), moves.next()), (None, None));

    let mut moves = solution.moves();
    let mut folded: Vec<_> = moves.by_ref().take(5).collect();
    moves.for_each(|step| folded.push(step));
    assert_eq!(folded, all);
    assert_eq!(tower(3, Adjacent, 64, "C").moves().size_hint(), (usize::MAX, None));
}
