use crate::finishes::{self, Tally};
use crate::{Game, Rack};

/// What it takes to reach a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Nothing: it is reached even if every remaining ball misses.
    Nothing,
    /// At least this.
    AtLeast(Finish),
    /// It is not reached even if every remaining ball clears its rack.
    OutOfReach,
}

/// The least that reaches a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// The game played out to the lowest final score that is enough, with as few pins as can make that score.
    pub game: Game,
    /// The least that the next ball must knock down to keep the target within reach.
    pub next_ball: u8,
}

/// A way to finish. The least has the fewest pins; `balls` holds four bits for each ball, after a leading 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    pins: u16,
    balls: u128,
}

impl Route {
    fn counts(self) -> impl Iterator<Item = u8> {
        (0..self.balls.ilog2() / 4).rev().map(move |index| (self.balls >> (4 * index)) as u8 & 0xf)
    }
}

struct FewestPins;

impl Tally for FewestPins {
    type Value = Option<Route>;
    const NONE: Option<Route> = None;
    const START: Option<Route> = Some(Route { pins: 0, balls: 1 });

    fn ball(&self, _: Rack, count: u8) -> impl Fn(&mut Option<Route>, Option<Route>) {
        move |best, before| {
            let Some(Route { pins, balls }) = before else { return };
            let route =
                Route { pins: pins + u16::from(count), balls: balls << 4 | u128::from(count) };
            if best.is_none_or(|best| route < best) {
                *best = Some(route);
            }
        }
    }
}

impl Game {
    /// The least that is needed to finish on `target` or more.
    ///
    /// ```
    /// use bowling_score::{Game, Need};
    ///
    /// let game: Game = "X X X X X X X X X".parse()?;
    /// let Need::AtLeast(finish) = game.need(280) else { unreachable!() };
    /// assert_eq!(finish.next_ball, 10);
    /// assert_eq!(finish.game.to_string(), "X X X X X X X X X X5-");
    /// # Ok::<(), bowling_score::ParseError>(())
    /// ```
    pub fn need(&self, target: u16) -> Need {
        if self.score() >= target {
            return Need::Nothing;
        }
        self.least_finish(target).map_or(Need::OutOfReach, Need::AtLeast)
    }

    /// The least that is needed to win whatever `opponent` still bowls.
    pub fn need_to_beat(&self, opponent: &Self) -> Need {
        self.need(opponent.max_possible() + 1)
    }

    fn least_finish(&self, target: u16) -> Option<Finish> {
        let next_ball = self.rack()?.counts(self.rules()).find(|&count| {
            let mut game = *self;
            game.roll_legal(count);
            game.max_possible() >= target
        })?;
        let routes = finishes::by_score(self, &FewestPins);
        let route = routes.into_iter().skip(target.into()).flatten().next()?;
        let mut game = *self;
        route.counts().for_each(|count| game.roll_legal(count));
        Some(Finish { game, next_ball })
    }
}
