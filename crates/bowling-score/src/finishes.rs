use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use crate::position::Position;
use crate::{Game, Rack, Rules};

/// What is summed over the ways to finish a game: their number, their probability, or the best of them.
pub(crate) trait Tally {
    type Value: Copy;
    /// The value of no way at all.
    const NONE: Self::Value;
    /// The value of the one way to bowl no more balls.
    const START: Self::Value;

    /// How to add to a sum the ways that go on with a ball of `count` at `rack`.
    fn ball(&self, rack: Rack, count: u8) -> impl Fn(&mut Self::Value, Self::Value);
}

/// Tallies every way to finish `game` by its final score, from 0 to the perfect score.
pub(crate) fn by_score<T: Tally>(game: &Game, tally: &T) -> Vec<T::Value> {
    let carry = |by_points: &Vec<T::Value>, sums: &mut Vec<T::Value>, ball: Move| {
        let points = usize::from(ball.points);
        sums.resize(sums.len().max(points + by_points.len()), T::NONE);
        let add = tally.ball(ball.rack, ball.count);
        sums[points..].iter_mut().zip(by_points).for_each(|(sum, &ways)| add(sum, ways));
    };
    let mut finals = vec![T::NONE; game.score().into()];
    finals.extend(walk(game.rules(), game.known_position(), vec![T::START], carry));
    finals.resize(usize::from(game.rules().perfect_score()) + 1, T::NONE);
    finals
}

/// The mean score of a whole game. It needs no sums by score, so it is quick enough to search with.
pub(crate) fn mean_points(rules: Rules, probability: impl Fn(Rack, u8) -> f64) -> f64 {
    let mut mean = 0.0;
    walk(
        rules,
        Position::start(rules),
        1.0,
        |&reached: &f64, next, Move { rack, count, points }| {
            let chance = reached * probability(rack, count);
            *next += chance;
            mean += chance * f64::from(points);
        },
    );
    mean
}

struct Move {
    rack: Rack,
    count: u8,
    points: u8,
}

/// Carries a value from `start` along every ball to the end of the game, and returns what arrives there.
///
/// Games that have reached the same position go on alike, so each position is visited once.
fn walk<V: Default>(
    rules: Rules,
    start: Position,
    value: V,
    mut carry: impl FnMut(&V, &mut V, Move),
) -> V {
    let mut ahead = BTreeMap::new();
    let (mut position, mut value) = (start, value);
    loop {
        let rack = position.rack;
        for count in 0..=rack.standing {
            if let Some((next, points)) = position.after(rules, count) {
                carry(&value, ahead.entry(next).or_default(), Move { rack, count, points });
            }
        }
        let Some(next) = ahead.pop_first() else { return value };
        (position, value) = next;
    }
}
