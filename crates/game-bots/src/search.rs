use alloc::vec::Vec;
use core::cmp::Reverse;

use game_core::{BotChance, Chance, Observe, Seat};

use crate::{Bot, BotError, Turn};

/// How a [`TreeSearch`] spends its effort.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SearchSettings {
    /// The simulations for each decision.
    pub simulations: u32,
    /// How keenly little-tried actions are tried again. About the size of a usual payoff works well.
    pub exploration: f32,
    /// The length at which a simulation is cut off and counted as 0 for everyone, since a game may cycle.
    pub max_actions: u32,
}

impl Default for SearchSettings {
    fn default() -> Self {
        Self { simulations: 10_000, exploration: 1.4, max_actions: 1_000 }
    }
}

/// What a search has found out about one action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line<A> {
    /// The action.
    pub action: A,
    /// The simulations that began with it.
    pub simulations: u32,
    /// Their mean payoff for the searching seat.
    pub payoff: f32,
}

/// Monte Carlo tree search over information sets, for any number of seats.
///
/// Each simulation samples a world from the view, follows the tree while it can, and plays on at random. An action is
/// weighed against the visits in which it was legal. With nothing hidden this is plain UCT.
#[derive(Clone, Debug)]
pub struct TreeSearch<A> {
    settings: SearchSettings,
    edges: Vec<Edge<A>>,
    root: Children,
    /// The exploration term's numerator, by the number of times that an action was on offer.
    confidence: Vec<f32>,
    path: Vec<usize>,
    legal: Vec<A>,
}

#[derive(Clone, Copy, Debug)]
struct Edge<A> {
    action: A,
    seat: Seat,
    visits: u32,
    offers: u32,
    mean: f32,
    /// 1 / √visits, kept because it is read far more often than it changes.
    doubt: f32,
    children: Children,
}

/// A run of `edges`.
#[derive(Clone, Copy, Debug, Default)]
struct Children {
    start: u32,
    end: u32,
}

/// Stands in for the infinite doubt about an untried action.
const UNTRIED: f32 = 1e20;

impl<A: Copy + Eq> TreeSearch<A> {
    /// A search with an empty tree.
    pub fn new(settings: SearchSettings) -> Self {
        let (edges, confidence, path, legal) = Default::default();
        Self { settings, edges, root: Children::default(), confidence, path, legal }
    }

    /// Forgets the tree, to search another position.
    pub fn clear(&mut self) {
        self.edges.clear();
        self.root = Children::default();
    }

    /// Adds `simulations` to the tree of `view`. Call it again to search on.
    pub fn run<G: Observe<Action = A>>(
        &mut self,
        view: &G::View,
        prior: &G::Prior,
        simulations: u32,
        chance: &mut impl Chance,
    ) {
        let done: usize = self.root_edges().iter().map(|edge| edge.visits as usize).sum();
        let exploration = self.settings.exploration;
        let offers = self.confidence.len()..=done + simulations as usize;
        self.confidence.extend(
            offers.map(|offers| exploration * libm::sqrtf(libm::logf(offers as f32 + 1.0))),
        );
        for _ in 0..simulations {
            self.simulate(G::sample(view, prior, chance), chance);
        }
    }

    /// The searching seat's actions, best first.
    pub fn lines(&self) -> Vec<Line<A>> {
        let line = |edge: &Edge<A>| Line {
            action: edge.action,
            simulations: edge.visits,
            payoff: edge.mean,
        };
        let mut lines: Vec<_> = self.root_edges().iter().map(line).collect();
        lines.sort_by_key(|line| Reverse(line.simulations));
        lines
    }

    fn root_edges(&self) -> &[Edge<A>] {
        &self.edges[self.root.start as usize..self.root.end as usize]
    }

    fn simulate<G: Observe<Action = A>>(&mut self, mut world: G, chance: &mut impl Chance) {
        self.path.clear();
        let mut in_tree = true;
        for _ in 0..self.settings.max_actions {
            let Some(seat) = world.to_act() else { break };
            let action = if in_tree {
                world.legal_actions(&mut self.legal);
                let edge = self.select(seat);
                in_tree = edge.visits > 0;
                Some(edge.action)
            } else {
                world.random_action(&mut self.legal, chance)
            };
            let Some(action) = action else { break };
            world.advance(action, chance, &mut ());
        }
        let finished = world.to_act().is_none();
        for &index in &self.path {
            let edge = &mut self.edges[index];
            let payoff = if finished { world.payoff(edge.seat).0 as f32 } else { 0.0 };
            edge.visits += 1;
            let weight = 1.0 / edge.visits as f32;
            edge.mean += (payoff - edge.mean) * weight;
            edge.doubt = libm::sqrtf(weight);
        }
    }

    /// Extends the path by the most promising of the legal actions.
    fn select(&mut self, seat: Seat) -> &Edge<A> {
        let parent = self.path.last().copied();
        let mut children = parent.map_or(self.root, |index| self.edges[index].children);
        let (mut best, mut best_promise) = (0, f32::NEG_INFINITY);
        for rank in 0..self.legal.len() {
            let offset = self.child(&mut children, rank, seat);
            let edge = &mut self.edges[children.start as usize + offset];
            edge.offers += 1;
            let promise = edge.mean + self.confidence[edge.offers as usize] * edge.doubt;
            if promise > best_promise {
                (best, best_promise) = (offset, promise);
            }
        }
        *parent.map_or(&mut self.root, |index| &mut self.edges[index].children) = children;
        let index = children.start as usize + best;
        self.path.push(index);
        &self.edges[index]
    }

    /// The offset among `children` of the legal action at `rank`, which is added if it is new.
    #[inline]
    fn child(&mut self, children: &mut Children, rank: usize, seat: Seat) -> usize {
        let action = self.legal[rank];
        let known = children.start as usize..children.end as usize;
        let fits = |edge: &Edge<A>| edge.action == action && edge.seat == seat;
        let siblings = &self.edges[known.clone()];
        // Most nodes see the same list in every world.
        if siblings.get(rank).is_some_and(fits) {
            return rank;
        }
        if let Some(offset) = siblings.iter().position(fits) {
            return offset;
        }
        if known.end != self.edges.len() {
            children.start = self.edges.len() as u32;
            self.edges.extend_from_within(known.clone());
        }
        let leaf = Children::default();
        self.edges.push(Edge {
            action,
            seat,
            visits: 0,
            offers: 0,
            mean: 0.0,
            doubt: UNTRIED,
            children: leaf,
        });
        children.end = self.edges.len() as u32;
        known.len()
    }
}

impl<A: Copy + Eq> Default for TreeSearch<A> {
    fn default() -> Self {
        Self::new(SearchSettings::default())
    }
}

impl<G: Observe> Bot<G> for TreeSearch<G::Action> {
    fn choose(
        &mut self,
        turn: &Turn<'_, G>,
        chance: &mut BotChance,
    ) -> Result<G::Action, BotError> {
        self.clear();
        self.run::<G>(&turn.view(), turn.prior(), self.settings.simulations, chance);
        Ok(self.lines().first().map_or(turn.legal()[0], |line| line.action))
    }
}
