use alloc::vec::Vec;

use game_core::Game;

use super::{Policy, Reason};
use crate::{Action, Chance, Deal, Seat, Seed, View};

/// How many worlds the policy's rating counts as, at the least. The noisier the playouts, the more it counts.
const TRUST: f64 = 20.0;
/// After each so many worlds, a search for a move drops the actions that are clearly behind.
const WORLDS_PER_LOOK: u32 = 160;
/// The standard errors by which an action is then clearly behind.
const CLEAR_LEAD: f64 = 1.75;

/// Successive halving over shared worlds.
///
/// Each action is played out by the fitted [`Policy`] in the same sampled worlds, with the same flips, so that luck
/// cancels between them. After each round the worse half is dropped. What counts is the points at the settlement,
/// baks included; the policy's own rating is mixed in, so that one freak payment cannot sway a short search. A
/// search for a move ends early once its choice is clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    /// How many deals are played out for a decision, at most.
    pub playouts: u32,
}

/// What a [`Search`] has found out about one action.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Advice {
    /// The action.
    pub action: Action,
    /// What the seat can expect from the deal after it, side payments included.
    pub points: f32,
    /// The share of its playouts that the seat won.
    pub wins: f32,
    /// The share that an opponent won. The rest were drawn.
    pub losses: f32,
    /// How many playouts began with it.
    pub playouts: u32,
    /// What it does.
    pub reason: Reason,
}

struct Candidate {
    action: Action,
    /// The policy's rating, in points.
    rating: f64,
    playouts: u32,
    wins: u32,
    losses: u32,
    total: f64,
    /// How far it was behind the leader after its last round.
    behind: f64,
}

impl Search {
    /// The search of the `normal` bot.
    pub const NORMAL: Self = Self::new(60);
    /// The search of the `expert` bot at its usual budget.
    pub const EXPERT: Self = Self::new(6_000);

    /// A search of about so many playouts; every action gets at least one.
    pub const fn new(playouts: u32) -> Self {
        Self { playouts }
    }

    /// The best action; `None` unless the view's seat must act.
    pub fn action(self, view: &View, chance: &mut impl Chance) -> Option<Action> {
        let actions = view.actions().without_twins();
        if actions.len() <= 1 {
            return actions.iter().next();
        }
        self.rank(view, Some(CLEAR_LEAD), chance).first().map(|best| best.action)
    }

    /// The legal actions, best first, and one of any two that are alike.
    pub fn advise(self, view: &View, chance: &mut impl Chance) -> Vec<Advice> {
        let ranked = self.rank(view, None, chance);
        let best = ranked.first().map_or(0.0, |best| best.total / f64::from(best.playouts));
        let advice = |candidate: &Candidate| Advice {
            action: candidate.action,
            // Measured against the leader in the worlds that both had, which is far steadier than its own mean.
            points: (best - candidate.behind) as f32,
            wins: candidate.wins as f32 / candidate.playouts as f32,
            losses: candidate.losses as f32 / candidate.playouts as f32,
            playouts: candidate.playouts,
            reason: Reason::of(view, candidate.action),
        };
        ranked.iter().map(advice).collect()
    }

    fn rank(
        self,
        view: &View,
        clear_lead: Option<f64>,
        chance: &mut impl Chance,
    ) -> Vec<Candidate> {
        let policy = Policy::fitted(view.board().rules());
        let stakes = policy.stakes(view);
        let mut candidates: Vec<_> = (policy.rate(view).into_iter())
            .map(|(action, rating)| Candidate::new(action, rating * stakes))
            .collect();
        let (mut alive, mut noise) = (candidates.len(), Noise::default());
        let rounds = alive.next_power_of_two().ilog2().max(1);
        let mut quota = alive as u32;
        for _ in 0..rounds {
            let Some(worlds) = (self.playouts / rounds).checked_div(quota) else { break };
            for left in (0..worlds.max(1)).rev() {
                let field = &mut candidates[..alive];
                let world = view.sample(chance);
                let flips = Seed::new(chance.below(u32::MAX).into()).bot_chance(0);
                noise.add(field.iter_mut().map(|candidate| {
                    let end = policy.play_out(world, candidate.action, &mut flips.clone());
                    candidate.add(&end, view.seat())
                }));
                let (worlds, variance) = (field[0].playouts, noise.variance());
                let look = clear_lead.filter(|_| worlds.is_multiple_of(WORLDS_PER_LOOK));
                if look.is_some() || left == 0 {
                    Candidate::rank(field, TRUST * (1.0 + variance / f64::from(stakes * stakes)));
                }
                if let Some(lead) = look {
                    let doubt = lead * lead * 2.0 * variance / f64::from(worlds);
                    alive =
                        1 + field[1..].partition_point(|rival| rival.behind * rival.behind < doubt);
                    if alive == 1 {
                        return candidates;
                    }
                }
            }
            quota = quota.div_ceil(2);
            alive = alive.min(quota as usize);
        }
        candidates.sort_by(|one, other| one.behind.total_cmp(&other.behind));
        candidates
    }
}

impl Policy {
    /// How `deal` ends if a legal action comes `first` and this policy then plays every seat.
    pub fn play_out(&self, mut deal: Deal, first: Action, chance: &mut impl Chance) -> Deal {
        let mut next = Some(first).filter(|&first| deal.check(first).is_ok());
        while let Some(action) = next {
            deal.advance(action, chance, &mut ());
            next = self.best(&deal.board, deal.hand(deal.board.actor));
        }
        deal
    }
}

impl Candidate {
    fn new(action: Action, rating: f32) -> Self {
        let rating = rating.into();
        Self { action, rating, playouts: 0, wins: 0, losses: 0, total: 0.0, behind: 0.0 }
    }

    fn add(&mut self, end: &Deal, seat: Seat) -> f64 {
        let points = end.board().points(seat) as f64;
        self.playouts += 1;
        self.wins += u32::from(end.winner() == Some(seat));
        self.losses += u32::from(end.winner().is_some_and(|winner| winner != seat));
        self.total += points;
        points
    }

    /// Sorts candidates that have been through the same worlds, the best first.
    fn rank(field: &mut [Self], trust: f64) {
        field.sort_by(|one, other| other.estimate(trust).total_cmp(&one.estimate(trust)));
        let leader = field[0].estimate(trust);
        field
            .iter_mut()
            .for_each(|candidate| candidate.behind = leader - candidate.estimate(trust));
    }

    fn estimate(&self, trust: f64) -> f64 {
        (self.total + trust * self.rating) / (f64::from(self.playouts) + trust)
    }
}

/// How much the playouts of one world differ between the actions.
#[derive(Default)]
struct Noise {
    squares: f64,
    degrees: f64,
}

impl Noise {
    fn add(&mut self, world: impl Iterator<Item = f64>) {
        let (count, sum, squares) = world.fold((0.0, 0.0, 0.0), |(count, sum, squares), points| {
            (count + 1.0, sum + points, squares + points * points)
        });
        self.squares += squares - sum * sum / count;
        self.degrees += count - 1.0;
    }

    fn variance(&self) -> f64 {
        self.squares / self.degrees.max(1.0)
    }
}
