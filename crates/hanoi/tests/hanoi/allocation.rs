use allocation_counter::measure;
use hanoi::{Hanoi, Puzzle};

#[test]
fn the_iterator_stops_allocating_once_it_is_under_way() {
    let mut moves = Puzzle::classic(64).unwrap().solve().unwrap().moves();
    let warming = measure(|| assert!(moves.nth(10_000).is_some()));
    let running = measure(|| assert!(moves.nth(2_000_000).is_some()));
    assert!(warming.bytes_max < 32 * 1024, "{warming:?}");
    assert_eq!(running.count_total, 0);
}

#[test]
fn a_move_allocates_only_when_the_history_doubles() {
    let puzzle = Puzzle::classic(16).unwrap();
    let moves: Vec<_> = puzzle.solve().unwrap().moves().collect();
    let mut game = Hanoi::new(puzzle);
    let play_all = |game: &mut Hanoi| moves.iter().for_each(|&step| game.play(step).unwrap());
    assert!(measure(|| play_all(&mut game)).count_total <= 16);

    let again = measure(|| {
        while game.undo().is_some() {}
        assert_eq!(game.legal_moves().count(), 2);
        play_all(&mut game);
    });
    assert_eq!(again.count_total, 0);
}
