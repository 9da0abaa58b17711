use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::{AddAssign, Range};

use game_bots::{Bot, Match, MatchError, Played, Seating};
use game_core::{Game, Record, Seat, Seed, Table};

use super::Results;
use crate::{Battle, Deck, Matchup, Prior, Rules};

/// Numbered games for each of some pairings of decks, with open lists.
///
/// A game depends on the seed, its two decks, the bots and its number alone. The games are laid out in *slots*, game
/// by game and within a game pairing by pairing, so that a run that stops early has played all pairings alike.
#[derive(Clone, Debug)]
pub struct Schedule {
    pairings: Vec<Pairing>,
}

#[derive(Clone, Debug)]
struct Pairing {
    matchup: Matchup,
    seed: Seed,
}

/// A game of a [`Schedule`] that could not be finished.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
pub struct ScheduleError {
    /// The pairing's index.
    pub pairing: usize,
    /// What went wrong, and in which game.
    pub error: MatchError,
}

/// The [`Results`] of each pairing. Sheets add up with `+=`, in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet(Vec<Results>);

impl Schedule {
    /// Each pairing is the deck of the first bot and the deck of the second.
    pub fn new<'a>(
        pairs: impl IntoIterator<Item = [&'a Deck; 2]>,
        rules: Rules,
        seed: Seed,
    ) -> Self {
        let pairing = |[deck, opponent]: [&Deck; 2]| Pairing {
            matchup: Matchup::new(deck.clone(), opponent.clone(), rules),
            seed: seed_against(opponent, seed),
        };
        Self { pairings: pairs.into_iter().map(pairing).collect() }
    }

    /// The slots that hold the games with these numbers, for every pairing.
    pub fn slots(&self, games: Range<u64>) -> Range<u64> {
        let width = self.pairings.len() as u64;
        games.start.saturating_mul(width)..games.end.saturating_mul(width)
    }

    /// Plays the games in `slots` with two bots.
    pub fn play<'a, B: Bot<Battle<'a>>>(
        &'a self,
        bots: &mut [B],
        slots: Range<u64>,
    ) -> Result<Sheet, ScheduleError> {
        let mut sheet = vec![Results::default(); self.pairings.len()];
        for (index, (pairing, results)) in self.pairings.iter().zip(&mut sheet).enumerate() {
            let games_before =
                |slot: u64| slot.saturating_sub(index as u64).div_ceil(self.pairings.len() as u64);
            let prior = Prior::Known(&pairing.matchup);
            let mut games = Match::new(&pairing.matchup, &prior, pairing.seed, Seating::Fixed);
            for number in games_before(slots.start)..games_before(slots.end) {
                let played = games.play_game(bots, number, &mut (), |_, _, ()| {});
                results.count(
                    number,
                    &played.map_err(|error| ScheduleError { pairing: index, error })?,
                );
            }
        }
        Ok(Sheet(sheet))
    }

    /// Plays game `number` of a pairing again, and records it; `None` if there is no such pairing.
    pub fn record<'a, B: Bot<Battle<'a>>>(
        &'a self,
        pairing: usize,
        bots: &mut [B],
        number: u64,
    ) -> Option<Result<Record<Matchup>, MatchError>> {
        let Pairing { matchup, seed } = self.pairings.get(pairing)?;
        let prior = Prior::Known(matchup);
        let mut games = Match::new(matchup, &prior, *seed, Seating::Fixed);
        let mut table = Table::new(matchup, games.table_seed(number, bots.len()), &mut ());
        let played = games.play_game(bots, number, &mut (), |_, action, ()| {
            table.play(action, &mut ()).expect("the table follows the same game");
        });
        Some(played.map(|_| table.record()))
    }
}

/// Each opponent gets its own luck, so that results against a field are independent. Lists that are compared against
/// one opponent share theirs.
fn seed_against(opponent: &Deck, seed: Seed) -> Seed {
    let ids = opponent.cards().iter().flat_map(|card| card.id().to_string().into_bytes());
    ids.fold(seed, |seed, byte| seed.game(byte.into()))
}

impl Results {
    #[inline]
    fn count(&mut self, number: u64, played: &Played<Battle<'_>>) {
        let battle = &played.game;
        let score =
            if battle.starter() == Seat::FIRST { &mut self.first } else { &mut self.second };
        match battle.winning_seat() {
            Some(Seat::FIRST) => score.wins += 1,
            Some(_) => {
                score.losses += 1;
                self.earliest_loss.get_or_insert(number);
            }
            None => score.draws += 1,
        }
        self.turns += u64::from(battle.turn());
        self.decisions += played.decisions;
    }
}

impl Sheet {
    /// The results of a pairing, for its first deck.
    pub fn results(&self, pairing: usize) -> Results {
        self.0.get(pairing).copied().unwrap_or_default()
    }
}

impl AddAssign for Sheet {
    fn add_assign(&mut self, other: Self) {
        self.0.resize(self.0.len().max(other.0.len()), Results::default());
        self.0.iter_mut().zip(other.0).for_each(|(ours, theirs)| *ours += theirs);
    }
}
