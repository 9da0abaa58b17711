//! The exact odds of what an action leads to.

use alloc::vec::Vec;

use game_core::{Game, Seat};

use super::{Battle, Waiting};
use crate::{Action, ActionError, Event, Outcome, Place};

/// One way in which an action can turn out, up to the next decision or the end of Checkup.
#[derive(Clone, Debug, PartialEq)]
pub struct Possibility {
    /// How likely it is.
    pub probability: f64,
    /// The damage done to each place that took any, in the order of the places.
    pub damage: Vec<(Place, u16)>,
    /// The places at which a Pokémon was Knocked Out.
    pub knocked_out: Vec<Place>,
    /// Each seat's points afterwards.
    pub points: [u8; 2],
    /// How the battle ended, if it did.
    pub outcome: Option<Outcome>,
    /// The seat that must answer a question before the action is finished, if any must.
    pub asks: Option<Seat>,
}

/// Every possibility of an action, the likeliest first. See [`Battle::odds`].
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// The possibilities. Their probabilities add up to 1.
    pub possibilities: Vec<Possibility>,
    /// The chance of more than [`Odds::MAX_DRAWS`] random draws, as when flipping until tails. Those runs are cut
    /// short with tails, so no figure is off by more than this.
    pub cut_short: f64,
}

/// Why [`Battle::odds`] gives none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OddsError {
    /// The action is not legal.
    #[error(transparent)]
    Refused(#[from] ActionError),
    /// The action can go more than [`Odds::MAX_RUNS`] ways, as when both players draw new hands.
    #[error("the action can go more than {} ways", Odds::MAX_RUNS)]
    TooMany,
}

impl Odds {
    /// The most random draws that one run follows.
    pub const MAX_DRAWS: usize = 40;
    /// The most sequences of draws that are followed.
    pub const MAX_RUNS: usize = 1 << 18;

    /// The chance that the test holds of the possibility.
    pub fn chance(&self, test: impl Fn(&Possibility) -> bool) -> f64 {
        self.possibilities
            .iter()
            .filter(|possibility| test(possibility))
            .fold(0.0, |sum, possibility| sum + possibility.probability)
    }

    /// The chance that the Pokémon at a place is Knocked Out.
    pub fn knock_out(&self, place: Place) -> f64 {
        self.chance(|possibility| possibility.knocked_out.contains(&place))
    }

    /// The chance that a seat wins.
    pub fn win(&self, seat: Seat) -> f64 {
        self.chance(|possibility| possibility.outcome.and_then(Outcome::winner) == Some(seat))
    }

    /// The mean damage to a place.
    pub fn mean_damage(&self, place: Place) -> f64 {
        self.possibilities
            .iter()
            .map(|possibility| possibility.probability * f64::from(possibility.damage_to(place)))
            .sum()
    }
}

impl Possibility {
    /// The damage done to a place.
    pub fn damage_to(&self, place: Place) -> u16 {
        self.damage.iter().find(|(hit, _)| *hit == place).map_or(0, |(_, damage)| *damage)
    }

    fn new(after: &Battle<'_>, events: &[Event]) -> Self {
        let (mut damage, mut knocked_out) = ([0_u16; 8], Vec::new());
        for event in events {
            match *event {
                Event::Damaged { who, amount, .. } => {
                    damage[who.place] = damage[who.place].saturating_add(amount)
                }
                Event::KnockedOut { who, .. } => knocked_out.push(who.place),
                _ => {}
            }
        }
        Self {
            probability: 0.0,
            damage: (0..).map(Place).zip(damage).filter(|(_, damage)| *damage > 0).collect(),
            knocked_out,
            points: after.players.map(|player| player.points),
            outcome: after.outcome(),
            asks: after.to_act().filter(|_| {
                !matches!(after.waiting, Waiting::Turn | Waiting::NextTurn | Waiting::SetUp)
            }),
        }
    }
}

impl Battle<'_> {
    /// The exact odds of what an action leads to, by following every coin and every random pick.
    ///
    /// This knows the hidden cards; for a player, ask a battle sampled from the player's view.
    ///
    /// ```
    /// use coinflip_tcg::position::{Player, Pokemon, Position};
    /// use coinflip_tcg::{Action, Matchup, Pool, Seed};
    ///
    /// // Two coins, for 80 damage on each heads, against 150 HP.
    /// let you = Player::new(Pokemon::new("A1-153").energy("FF"));
    /// let position = Position::new(you, Player::new(Pokemon::new("A1-129")));
    /// let matchup = Matchup::from_position(&position, &Pool::builtin())?;
    /// let odds = matchup.start(&mut Seed::new(0).chance(), &mut ()).odds(Action::Attack(0))?;
    /// assert_eq!(odds.knock_out("2:active".parse()?), 0.25);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn odds(&self, action: Action) -> Result<Odds, OddsError> {
        self.check(action)?;
        let mut events = Vec::new();
        let runs = game_core::odds(Odds::MAX_DRAWS, |chance| {
            let mut after = *self;
            events.clear();
            after.advance_within_turn(action, chance, &mut events);
            Possibility::new(&after, &events)
        });
        let (mut merged, mut cut_short) = (Vec::<(Possibility, f64)>::new(), 0.0);
        for (index, run) in runs.enumerate() {
            if index == Odds::MAX_RUNS {
                return Err(OddsError::TooMany);
            }
            cut_short += if run.capped { run.probability } else { 0.0 };
            match merged.iter_mut().find(|(possibility, _)| *possibility == run.value) {
                Some((_, probability)) => *probability += run.probability,
                None => merged.push((run.value, run.probability)),
            }
        }
        merged.sort_by(|a, b| b.1.total_cmp(&a.1));
        let possibilities = merged
            .into_iter()
            .map(|(possibility, probability)| Possibility { probability, ..possibility });
        Ok(Odds { possibilities: possibilities.collect(), cut_short })
    }
}
