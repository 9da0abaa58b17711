//! The search for a better list: screen the cards, race the best lists, and confirm on games not yet played.

use alloc::vec::Vec;
use core::ops::Range;

use game_bots::Interval;
use game_core::Seed;

use super::shortlist::Shortlist;
use super::{Results, Score, Tuning, TuningError, Variant};
use crate::Deck;

/// The most lists that enter the race.
const RACERS: u64 = 16;
/// The most lists that one round of screening samples.
const SAMPLES: u64 = 128;

/// Games that a search asks for: each deck plays the games with these numbers against each opponent.
#[derive(Clone, Debug)]
pub struct Round<'a> {
    /// What the games are for.
    pub stage: Stage,
    /// The decks to try.
    pub decks: Vec<&'a Deck>,
    /// The numbers of the games. No two rounds share one.
    pub games: Range<u64>,
}

/// A part of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Random changes are played, and the cards of the worse ones drop out.
    Screening,
    /// Every list that is left is played, and the worse half drops out.
    Racing,
    /// The best lists are measured afresh, free of the luck that made them the best.
    Confirming,
}

/// A list at the end of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finalist {
    /// The list.
    pub variant: Variant,
    /// Its games in the confirmation alone.
    pub score: Score,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    /// The best list.
    pub best: Finalist,
    /// The second best, unless there was only one.
    pub runner_up: Option<Finalist>,
    /// The list as it was given, if that is a deck.
    pub original: Option<Finalist>,
    /// How many games were played in all.
    pub games: u64,
}

impl Findings {
    /// How much more often the best list wins than the original, or for a short list than the runner-up.
    pub fn lead(&self) -> Option<Interval> {
        let rival = self.original.as_ref().or(self.runner_up.as_ref())?;
        Some(self.best.score.lead_over(rival.score))
    }

    /// Whether the interval of [`Findings::lead`] lies above zero.
    pub fn is_clear(&self) -> bool {
        self.lead().is_some_and(|lead| lead.low > 0.0)
    }
}

impl Tuning {
    /// Searches for the list that does best against a field of so many `opponents`.
    ///
    /// `play` plays a round, on as many threads as it likes, and returns each deck's results against the whole field.
    /// If it stops playing and returns no games, the search ends with the best list so far.
    pub fn optimize(
        &self,
        opponents: usize,
        seed: Seed,
        play: impl FnMut(&Round<'_>) -> Vec<Results>,
    ) -> Result<Findings, TuningError> {
        let mut lists = self.shortlists()?;
        let opponents = opponents.max(1) as u64;
        let mut search = Search { tuning: self, play, opponents, next_game: 0, played: 0 };
        let sampled = search.screen(&mut lists, seed);
        let mut racers = self.variants(&lists);
        // Cards that do well apart may not be legal together, such as three of one name.
        if racers.is_empty() {
            racers = sampled;
        }
        let best = search.race(racers);
        search.confirm(best).ok_or(TuningError::NoDeck)
    }

    fn variants(&self, [out, into]: &[Shortlist; 2]) -> Vec<Variant> {
        let mut variants = Vec::new();
        for removed in out.choices() {
            variants
                .extend(into.choices().iter().filter_map(|added| self.variant(&removed, added)));
        }
        distinct(variants)
    }
}

struct Search<'a, P> {
    tuning: &'a Tuning,
    play: P,
    opponents: u64,
    next_game: u64,
    played: u64,
}

impl<P: FnMut(&Round<'_>) -> Vec<Results>> Search<'_, P> {
    /// Narrows the shortlists until few lists are left, and returns the best lists that it sampled last.
    ///
    /// A game is evidence on every card that its list changed, so this takes far fewer games than trying each list.
    fn screen(&mut self, lists: &mut [Shortlist; 2], seed: Seed) -> Vec<Variant> {
        let rounds = screening_rounds(lists.clone());
        let (mut chance, mut best) = (seed.chance(), Vec::new());
        for _ in 0..rounds {
            // Screening gets half of the games; racing and confirming share the rest.
            let games = self.tuning.games / 2 / rounds;
            let samples = (games / self.opponents).clamp(RACERS, SAMPLES);
            let dealt = (0..samples).map(|_| lists.each_mut().map(|list| list.deal(&mut chance)));
            let variants: Vec<_> = dealt
                .filter_map(|[removed, added]| self.tuning.variant(&removed, &added))
                .collect();
            let mut tried = unplayed(variants);
            self.play(Stage::Screening, &mut tried, games);
            let all = tried.iter().fold(Score::default(), |all, list| all + list.score);
            for Finalist { variant, score } in &tried {
                let surplus = (score.win_rate().mean - all.win_rate().mean) * score.games() as f64;
                lists[0].credit(&variant.removed, surplus, score.games());
                lists[1].credit(&variant.added, surplus, score.games());
            }
            lists.iter_mut().for_each(Shortlist::narrow);
            rank(&mut tried);
            best.splice(..0, tried.into_iter().map(|list| list.variant));
        }
        best.truncate(RACERS as usize);
        distinct(best)
    }

    /// Halves the lists until two are left, so that each round gives the survivors twice as many games.
    fn race(&mut self, variants: Vec<Variant>) -> Vec<Variant> {
        let mut racers = unplayed(variants);
        let rounds = racers.len().next_power_of_two().ilog2();
        let games = self.games_left() / 2 / u64::from(rounds.max(1));
        for _ in 0..rounds {
            self.play(Stage::Racing, &mut racers, games);
            rank(&mut racers);
            racers.truncate(racers.len().div_ceil(2).max(2));
        }
        racers.into_iter().map(|list| list.variant).collect()
    }

    fn confirm(&mut self, best: Vec<Variant>) -> Option<Findings> {
        let original = self.tuning.variant(&[], &[]);
        let mut finalists = unplayed(best);
        finalists.retain(|list| Some(&list.variant) != original.as_ref());
        let changed = finalists.len();
        if changed == 0 {
            return None;
        }
        finalists.extend(unplayed(original));
        self.play(Stage::Confirming, &mut finalists, self.games_left());
        let original = finalists.split_off(changed).pop();
        // Taking the luckier of two equal lists would bring back the bias that this stage removes.
        if let [first, second] = &finalists[..]
            && second.score.lead_over(first.score).low > 0.0
        {
            finalists.reverse();
        }
        let best = finalists.remove(0);
        Some(Findings { best, runner_up: finalists.pop(), original, games: self.played })
    }

    /// Shares about so many `games` among `lists`, and adds them to their scores.
    fn play(&mut self, stage: Stage, lists: &mut [Finalist], games: u64) {
        if lists.is_empty() {
            return;
        }
        let each = (games / (lists.len() as u64 * self.opponents)).max(1);
        let games = self.next_game..self.next_game + each;
        self.next_game = games.end;
        let decks = lists.iter().map(|list| &list.variant.deck).collect();
        let results = (self.play)(&Round { stage, decks, games });
        for (list, results) in lists.iter_mut().zip(results) {
            list.score = list.score + results.total();
            self.played += results.total().games();
        }
    }

    fn games_left(&self) -> u64 {
        self.tuning.games.saturating_sub(self.played)
    }
}

fn screening_rounds(mut lists: [Shortlist; 2]) -> u64 {
    let ways = |[out, into]: &[Shortlist; 2]| out.ways().saturating_mul(into.ways());
    let mut rounds = 0;
    while ways(&lists) > RACERS {
        let before = lists.each_ref().map(Shortlist::len);
        lists.iter_mut().for_each(Shortlist::narrow);
        // One spare copy on each side cannot be halved, and then the race is merely a little larger.
        if lists.each_ref().map(Shortlist::len) == before {
            break;
        }
        rounds += 1;
    }
    rounds
}

fn unplayed(variants: impl IntoIterator<Item = Variant>) -> Vec<Finalist> {
    variants.into_iter().map(|variant| Finalist { variant, score: Score::default() }).collect()
}

fn rank(lists: &mut [Finalist]) {
    lists.sort_by(|a, b| b.score.win_rate().mean.total_cmp(&a.score.win_rate().mean));
}

fn distinct(variants: Vec<Variant>) -> Vec<Variant> {
    let mut kept: Vec<Variant> = Vec::new();
    for variant in variants {
        if kept.iter().all(|other| other.deck != variant.deck) {
            kept.push(variant);
        }
    }
    kept
}
