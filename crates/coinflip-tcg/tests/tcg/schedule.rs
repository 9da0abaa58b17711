//! Numbered games between decks.

use coinflip_tcg::lab::{Results, Schedule, Score, Sheet};
use coinflip_tcg::{Deck, Game, Rules, Seat, Seed, Starter};
use game_bots::RandomBot;

use crate::POOL;

fn decks() -> [Deck; 8] {
    Starter::ALL.map(|starter| starter.deck(&POOL).unwrap())
}

fn schedule(deck: &Deck, opponents: &[Deck]) -> Schedule {
    Schedule::new(opponents.iter().map(|other| [deck, other]), Rules::default(), Seed::new(7))
}

fn play(schedule: &Schedule, slots: std::ops::Range<u64>) -> Sheet {
    schedule.play(&mut [RandomBot; 2], slots).unwrap()
}

#[test]
fn pieces_add_up_to_the_whole_in_any_order() {
    let decks = decks();
    let schedule = schedule(&decks[0], &decks[1..]);
    assert_eq!(schedule.slots(3..40), 21..280);
    let mut sum = Sheet::default();
    for piece in [100..280, 21..22, 22..22, 22..100] {
        sum += play(&schedule, piece);
    }
    assert_eq!(sum, play(&schedule, 21..280));
    assert!((0..7).all(|pairing| sum.results(pairing).total().games() == 37));
}

#[test]
fn a_pairing_plays_the_same_games_alone_as_in_a_field() {
    let decks = decks();
    let (field, alone) = (schedule(&decks[0], &decks[1..]), schedule(&decks[0], &decks[3..4]));
    assert_eq!(play(&field, field.slots(0..50)).results(2), play(&alone, 0..50).results(0));
}

#[test]
fn opponents_do_not_share_their_luck() {
    let decks = decks();
    let schedule = schedule(&decks[0], &decks[1..]);
    let sheet = play(&schedule, schedule.slots(0..200));
    let went_first = |pairing| sheet.results(pairing).first.games();
    assert!((1..7).any(|pairing| went_first(pairing) != went_first(0)));
}

#[test]
fn recorded_games_are_those_that_were_counted() {
    let decks = decks();
    let schedule = schedule(&decks[3], &decks[4..5]);
    let mut counted = Results::default();
    for number in 5..65 {
        let record = schedule.record(0, &mut [RandomBot; 2], number).unwrap().unwrap();
        let table = record.replay(&mut ()).unwrap();
        let (battle, winner) = (table.game(), table.game().winning_seat());
        let score = Score {
            wins: (winner == Some(Seat::FIRST)).into(),
            losses: (winner == Some(Seat::SECOND)).into(),
            draws: winner.is_none().into(),
        };
        let mut results = Results { turns: battle.turn().into(), ..Results::default() };
        *(if battle.starter() == Seat::FIRST { &mut results.first } else { &mut results.second }) =
            score;
        counted += Results { earliest_loss: (score.losses == 1).then_some(number), ..results };
    }
    assert_eq!(Results { decisions: 0, ..play(&schedule, 5..65).results(0) }, counted);
    assert!(schedule.record(1, &mut [RandomBot; 2], 0).is_none());
}

#[test]
fn a_draw_is_half_a_win_and_reversing_swaps_the_turn_order() {
    let first = Score { wins: 6, losses: 2, draws: 2 };
    assert_eq!(first.win_rate().mean, 0.7);
    let reversed = Results { first, ..Results::default() }.reversed();
    assert_eq!(
        (reversed.first, reversed.second),
        (Score::default(), Score { wins: 2, losses: 6, draws: 2 })
    );
}

/// Newcombe's (1998) first example: 56 of 70 against 48 of 80.
#[test]
fn a_lead_has_newcombes_interval() {
    let score = |wins, games: u64| Score { wins, losses: games - wins, draws: 0 };
    let lead = score(56, 70).lead_over(score(48, 80));
    assert_eq!(
        format!("{:.4} {:.4} {:.4}", lead.low, lead.mean, lead.high),
        "0.0524 0.2000 0.3339"
    );
}
