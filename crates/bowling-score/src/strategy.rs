//! `proptest` strategies for legal games, their sheets, and sequences that no scorer may accept.
//!
//! A game is generated as a list of choices and then played out, so it stays legal while a failure shrinks, towards
//! misses and bare counts. Strikes, spares and misses come far more often than by chance, because that is where
//! scorers go wrong.
//!
//! ```
//! use bowling_score::{Rules, strategy};
//! use proptest::prelude::*;
//!
//! fn my_score(mut balls: &[u8]) -> u16 {
//!     let mut total = 0;
//!     for _ in 0..10 {
//!         let counted = if balls[0] == 10 || balls[0] + balls[1] == 10 { 3 } else { 2 };
//!         total += u16::from(balls[..counted].iter().sum::<u8>());
//!         balls = &balls[if balls[0] == 10 { 1 } else { 2 }..];
//!     }
//!     total
//! }
//!
//! proptest!(|(game in strategy::finished_game(Rules::Traditional))| {
//!     prop_assert_eq!(Some(my_score(&game.pin_counts())), game.total());
//! });
//! ```

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::sample::{Index, select};

use crate::game::MAX_BALLS;
use crate::{
    Ball, Bowler, Form, Format, Game, Lineup, Match, MissMark, Pins, Rules, Separator, SplitMark,
    Style, Team,
};

/// Any scoring system. Pass it on with `prop_flat_map(strategy::game)`.
pub fn rules() -> impl Strategy<Value = Rules> {
    select(&Rules::ALL[..])
}

/// A finished game of bare counts.
pub fn finished_game(rules: Rules) -> impl Strategy<Value = Game> {
    choices(MAX_BALLS).prop_map(move |choices| play(rules, &choices, Choice::count))
}

/// A game of bare counts at any stage, from no ball to the last.
pub fn game(rules: Rules) -> impl Strategy<Value = Game> {
    cut_short(finished_game(rules))
}

/// A finished game that also has fouls, splits and balls given as [`Pins`].
pub fn finished_detailed_game(rules: Rules) -> impl Strategy<Value = Game> {
    choices(MAX_BALLS).prop_map(move |choices| play(rules, &choices, Choice::detailed))
}

/// A game at any stage that also has fouls, splits and balls given as [`Pins`].
pub fn detailed_game(rules: Rules) -> impl Strategy<Value = Game> {
    cut_short(finished_detailed_game(rules))
}

/// The pin counts of a finished game.
pub fn pin_counts(rules: Rules) -> impl Strategy<Value = Vec<u8>> {
    finished_game(rules).prop_map(|game| game.pin_counts())
}

/// Pin counts that are legal up to the last, which is impossible or comes after the end of the game.
pub fn illegal_pin_counts(rules: Rules) -> impl Strategy<Value = Vec<u8>> {
    (game(rules), any::<Index>()).prop_map(move |(game, which)| {
        let refused = (0..=rules.full_rack() + 1).filter(|&count| game.check(count).is_err());
        let mut counts = game.pin_counts();
        counts.push(*which.get(&refused.collect::<Vec<_>>()));
        counts
    })
}

/// Any way to write a sheet.
pub fn style() -> impl Strategy<Value = Style> {
    (
        select(&[Form::Frames, Form::Counts]),
        select(&[Separator::Space, Separator::Bar, Separator::Comma, Separator::Nothing]),
        select(&[MissMark::Dash, MissMark::Zero, MissMark::Gutter]),
        select(&[SplitMark::Brackets, SplitMark::Letter, SplitMark::Circled]),
        any::<(bool, bool)>(),
    )
        .prop_map(|(form, separator, miss, split, (lower_case, brief))| Style {
            form,
            separator,
            miss,
            split,
            lower_case,
            brief,
        })
}

/// A finished game's sheet as people write it, in any style, with the game that it stands for.
pub fn sheet(rules: Rules) -> impl Strategy<Value = (String, Game)> {
    (finished_detailed_game(rules), style()).prop_map(move |(game, style)| {
        let text = game.write(Style { brief: true, ..style });
        let game = Game::parse(rules, &text).expect("a written sheet reads back");
        (text, game)
    })
}

/// Any set of a rack's pins.
pub fn pins(rules: Rules) -> impl Strategy<Value = Pins> {
    select(Pins::all(rules).subsets().collect::<Vec<_>>())
}

/// One to three teams of one to three bowlers with handicaps, in either format, for one or two games.
pub fn lineup(rules: Rules) -> impl Strategy<Value = Lineup> {
    let handicaps = vec(vec(0..=60_u16, 1..=3), 1..=3);
    (handicaps, select(&[Format::Regular, Format::Baker]), 1..=2_u8).prop_map(
        move |(teams, format, games)| {
            let teams = ('A'..).zip(teams).map(|(team, handicaps)| {
                let bowler =
                    |(number, pins)| Bowler::new(format!("{team}{number}")).with_handicap(pins);
                Team::new(team, (1..).zip(handicaps).map(bowler))
            });
            let lineup = Lineup::new(rules, teams).and_then(|lineup| lineup.with_games(games));
            lineup.expect("the line-up is within the limits").with_format(format)
        },
    )
}

/// A match of such a [`lineup`], at any stage.
pub fn contest(rules: Rules) -> impl Strategy<Value = Match> {
    (lineup(rules), (0..200_usize).prop_flat_map(choices)).prop_map(|(lineup, choices)| {
        let mut contest = Match::new(lineup);
        for choice in choices {
            let Some(turn) = contest.turn() else { break };
            contest.roll(choice.detailed(&turn.card.game)).expect("the ball is legal");
        }
        contest
    })
}

/// What to bowl, whatever the rack. Each part shrinks towards 0.
#[derive(Clone, Copy, Debug)]
struct Choice {
    aim: u8,
    which: Index,
    detail: u8,
}

impl Choice {
    fn count(self, game: &Game) -> Ball {
        let counts: Vec<u8> =
            game.rack().into_iter().flat_map(|rack| rack.counts(game.rules())).collect();
        Ball::Count(match self.aim {
            0 => 0,
            1..=5 => *self.which.get(&counts),
            _ => game.standing(),
        })
    }

    fn detailed(self, game: &Game) -> Ball {
        let bare = self.count(game);
        let count = bare.count(game.rules());
        let ball = match (self.detail, game.standing_pins()) {
            (5..=7, Some(standing)) => {
                let sets = standing.subsets().filter(|pins| pins.value(game.rules()) == count);
                Ball::Pins(*self.which.get(&sets.collect::<Vec<_>>()))
            }
            (8, _) => Ball::Split(count),
            (9, _) if count < game.standing() => Ball::Foul,
            _ => bare,
        };
        game.check(ball).map_or(bare, |()| ball)
    }
}

/// Each game has its own bent for clearing racks, so that long runs of strikes come up too.
fn choices(count: usize) -> impl Strategy<Value = Vec<Choice>> {
    let choice = (any::<u8>(), any::<Index>(), 0..10_u8);
    (select(&[8_u16, 12, 48]), vec(choice, count)).prop_map(|(aims, choices)| {
        let choice = |(aim, which, detail)| Choice {
            aim: (u16::from(aim) * aims / 256) as u8,
            which,
            detail,
        };
        choices.into_iter().map(choice).collect()
    })
}

fn play(rules: Rules, choices: &[Choice], ball: fn(Choice, &Game) -> Ball) -> Game {
    let mut game = Game::new(rules);
    for &choice in choices {
        if !game.is_over() {
            game.roll_legal(ball(choice, &game));
        }
    }
    game
}

/// Keeps one game in four whole, since the end is where most rules meet.
fn cut_short(games: impl Strategy<Value = Game>) -> impl Strategy<Value = Game> {
    (any::<Index>(), games).prop_map(|(cut, game)| {
        let balls = game.balls();
        let kept = cut.index(balls.len() * 4 / 3 + 1).min(balls.len());
        Game::from_balls(game.rules(), &balls[..kept]).expect("the start of a game is a game")
    })
}
