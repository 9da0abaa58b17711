use bowling_score::{
    Bowler, CorrectionError, Format, Lineup, LineupError, Match, Need, Pinfall, Rules, Seat, Team,
};

use crate::{assert_close, place};

const TEN: Rules = Rules::Traditional;

fn pairs() -> Lineup {
    let north = Team::new(
        "North",
        [Bowler::new("A").with_handicap(10), Bowler::new("B").with_handicap(21)],
    );
    Lineup::new(TEN, [north, Team::new("South", ["C", "D"])]).unwrap()
}

fn duel(balls: &[u8]) -> Match {
    let mut contest = Match::new(Lineup::new(TEN, ["A", "B"]).unwrap());
    balls.iter().for_each(|ball| contest.roll(ball).unwrap());
    contest
}

/// Bowls strikes to the end and returns who bowled each.
fn strike_out(contest: &mut Match) -> String {
    let mut order = String::new();
    while let Some(turn) = contest.turn() {
        order += &turn.bowler.name;
        contest.roll(10).unwrap();
    }
    order
}

#[test]
fn teams_take_frames_in_turn_through_a_series() {
    let mut contest = Match::new(pairs().with_games(2).unwrap());
    assert_eq!(
        (contest.score(Seat::FIRST), contest.max_possible(Seat::FIRST), contest.winner()),
        (31, 1262, None)
    );
    assert_eq!(strike_out(&mut contest), ("ABCD".repeat(9) + "AAABBBCCCDDD").repeat(2));
    assert_eq!((contest.score(Seat::FIRST), contest.score(Seat::SECOND)), (1262, 1200));
    assert_eq!(
        (contest.winner(), contest.stats(Seat::SECOND, 1).pinfall),
        (Some(Seat::FIRST), 600)
    );
    assert!(contest.is_over() && contest.roll(0).is_err());
}

#[test]
fn a_baker_team_shares_one_game() {
    let mut contest = Match::new(pairs().with_format(Format::Baker));
    assert_eq!(strike_out(&mut contest), "ACBD".repeat(4) + "ACBBBDDD");
    assert_eq!((contest.cards().len(), contest.score(Seat::FIRST)), (2, 315));
    assert_eq!([0, 1, 2].map(|bowler| contest.stats(Seat::FIRST, bowler).strikes.made), [5, 7, 0]);
}

#[test]
fn a_tie_has_no_winner() {
    assert_eq!(duel(&[0; 40]).winner(), None);
}

#[test]
fn corrections_keep_the_order_of_play() {
    let mut contest = duel(&[10, 7]);
    assert_eq!(contest.correct(0, place(1, 1), 7), Err(CorrectionError::Unfinished { frame: 1 }));
    assert_eq!(contest.correct(2, place(1, 1), 7), Err(CorrectionError::NotBowled));
    contest.correct_frame(0, 1, [7, 2]).unwrap();
    assert_eq!(contest, duel(&[7, 2, 7]));
    contest.correct(1, place(1, 1), 10).unwrap();
    assert_eq!(contest, duel(&[7, 2, 10]));
    contest.correct(1, place(1, 1), 3).unwrap();
    assert_eq!(contest, duel(&[7, 2, 3]));

    let mut finished = duel(&[0; 40]);
    assert_eq!(
        finished.correct(0, place(10, 2), 10),
        Err(CorrectionError::Unfinished { frame: 10 })
    );
    finished.correct(1, place(10, 2), 10).unwrap();
    assert_eq!(finished.turn().unwrap().place, place(10, 3));
}

#[test]
fn the_anchor_knows_what_is_needed() {
    let contest = duel(&[&[0; 36][..], &[4, 3, 5]].concat());
    let Some(Need::AtLeast(finish)) = contest.need_to_win() else { panic!() };
    assert_eq!((finish.game.total(), finish.next_ball), (Some(8), 3));

    let bowler = Pinfall::uniform(TEN);
    let chances = contest.chances(|_| &bowler).unwrap();
    assert_close(chances[1].win, 3.0 / 6.0, 1e-12);
    assert_close(chances[0].win, 2.0 / 6.0, 1e-12);
    assert_eq!(duel(&[]).need_to_win(), Some(Need::OutOfReach));
    assert_eq!(Match::new(Lineup::new(TEN, ["A"]).unwrap()).need_to_win(), None);
}

#[test]
fn handicaps_count_in_the_odds() {
    let bowler = Pinfall::with_average(TEN, 150.0).unwrap();
    assert_close(
        Match::new(pairs()).distribution(Seat::FIRST, |_| &bowler).unwrap().mean(),
        331.0,
        1e-6,
    );
}

#[test]
fn lineups_keep_to_their_limits() {
    let alone = |bowler| Lineup::new(TEN, [bowler]);
    assert_eq!(Lineup::new(TEN, [""; 0]), Err(LineupError::Teams(0)));
    assert_eq!(Lineup::new(TEN, ["A"; 17]), Err(LineupError::Teams(17)));
    assert_eq!(Lineup::new(TEN, [Team::new("A", ["B"; 11])]), Err(LineupError::Bowlers(11)));
    assert_eq!(pairs().with_games(0), Err(LineupError::Games(0)));
    assert_eq!(alone(Bowler::new("A").with_handicap(451)), Err(LineupError::Handicap(451)));
    assert!(alone(Bowler { simulated_average: Some(301), ..Bowler::new("A") }).is_err());
    for name in [" ", "a\x1b[2J", &"가".repeat(65)] {
        assert_eq!(alone(Bowler::new(name)), Err(LineupError::Name));
    }
    let no_games = serde_json::to_string(&pairs()).unwrap().replace("\"games\":1", "\"games\":0");
    assert!(
        serde_json::from_str::<Lineup>(&no_games)
            .unwrap_err()
            .to_string()
            .contains("1 to 12 games")
    );
}
