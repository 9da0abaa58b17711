use alloc::format;
use alloc::vec::Vec;
use core::fmt::Display;
use core::ops::Range;

use game_core::{BotChance, Chance, Game, Observe, Seat, Seed, Setup, Sink};

use crate::{Bot, BotError, Tally, Turn};

/// Who sits where.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seating {
    /// Each deal is played once for each seat, with the bots moving one seat on, so that its luck cancels out.
    #[default]
    Duplicate,
    /// Each bot keeps its seat, and each game has its own deal. For seats that differ, such as two decks.
    Fixed,
}

/// A finished game of a [`Match`].
#[derive(Clone, Debug)]
pub struct Played<G> {
    /// The last position.
    pub game: G,
    /// The turns to act that had more than one legal action.
    pub decisions: u64,
    /// The seat of the first bot; the others follow it in order.
    shift: usize,
}

impl<G: Game> Played<G> {
    /// Where `bot` sat.
    #[inline]
    pub fn seat_of(&self, bot: usize) -> Seat {
        Seat::new(wrap(bot + self.shift, self.game.seats()) as u8)
    }

    /// The bot that sat at `seat`.
    #[inline]
    pub fn bot_at(&self, seat: Seat) -> usize {
        let seats = self.game.seats();
        wrap(seat.index() + seats - self.shift, seats)
    }

    /// The bot that won, if any did.
    #[inline]
    pub fn winning_bot(&self) -> Option<usize> {
        self.game.winning_seat().map(|seat| self.bot_at(seat))
    }
}

/// `place % seats` for a place less than two rounds on, without the division.
#[inline]
fn wrap(place: usize, seats: usize) -> usize {
    if place >= seats { place - seats } else { place }
}

/// Why a [`Match`] stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MatchError {
    /// There is not one bot for each seat.
    #[error("{bots} bots for {seats} seats")]
    Lineup {
        /// The bots given.
        bots: usize,
        /// The game's seats.
        seats: usize,
    },
    /// A bot failed, or chose an illegal action.
    #[error("game {game}, bot {}: {cause}", bot + 1)]
    Bot {
        /// The game's number.
        game: u64,
        /// The bot's index.
        bot: usize,
        /// What went wrong.
        cause: BotError,
    },
    /// A game went on past [`MatchError::MAX_ACTIONS`].
    #[error("game {game} is not over after {} actions", Self::MAX_ACTIONS)]
    Endless {
        /// The game's number.
        game: u64,
    },
}

impl MatchError {
    /// The length at which a game counts as endless.
    pub const MAX_ACTIONS: u32 = 1_000_000;
}

type Prior<'a, S> = <<S as Setup>::Game<'a> as Observe>::Prior;

/// Numbered games between bots. A game depends on the seed and its number alone, so any part of a match can be played
/// on its own, in any order.
pub struct Match<'a, 'p, S: Setup<Game<'a>: Observe> + 'a> {
    setup: &'a S,
    prior: &'p Prior<'a, S>,
    seed: Seed,
    seating: Seating,
    legal: Vec<S::Action>,
    players: Vec<Player>,
}

/// What a match keeps for a bot during one game.
struct Player {
    chance: BotChance,
    is_random: bool,
}

/// A random bot's chance, which counts its decisions. A forced action takes no draw, as with any other bot.
struct Chooser<'a> {
    chance: &'a mut BotChance,
    decisions: &'a mut u64,
}

impl Chance for Chooser<'_> {
    #[inline]
    fn below(&mut self, n: u32) -> u32 {
        if n == 1 {
            return 0;
        }
        *self.decisions += 1;
        self.chance.below(n)
    }
}

/// The bot's checked choice, unless the action is forced.
fn ask<G: Observe<Action: Display>>(
    bot: &mut impl Bot<G>,
    turn: &Turn<'_, G>,
    game: &G,
    chance: &mut BotChance,
) -> Result<G::Action, BotError> {
    let action = match *turn.legal() {
        [forced] => forced,
        _ => bot.choose(turn, chance)?,
    };
    game.check(action).map_err(|why| BotError(format!("{action} is not legal: {why}")))?;
    Ok(action)
}

impl<'a, 'p, S: Setup<Game<'a>: Observe>> Match<'a, 'p, S> {
    /// A match on `setup`, in which every bot may assume `prior`.
    pub fn new(setup: &'a S, prior: &'p Prior<'a, S>, seed: Seed, seating: Seating) -> Self {
        Self { setup, prior, seed, seating, legal: Vec::new(), players: Vec::new() }
    }

    /// Plays the games with these numbers, one bot to a seat.
    pub fn play<B: Bot<S::Game<'a>>>(
        &mut self,
        bots: &mut [B],
        games: Range<u64>,
    ) -> Result<Tally, MatchError> {
        let (mut tally, mut deal) = (Tally::default(), Vec::new());
        for number in games {
            let played = self.play_game(bots, number, &mut (), |_, _, ()| {})?;
            if played.shift == 0 {
                tally.add_deal(&deal);
                deal.clear();
            }
            deal.push(played);
        }
        tally.add_deal(&deal);
        Ok(tally)
    }

    /// The seed of the table in game `number`, for a [`Record`](game_core::Record) of it.
    pub fn table_seed(&self, number: u64, seats: usize) -> Seed {
        self.seed.game(number / self.games_per_deal(seats))
    }

    /// Plays game `number`. `watch` sees each action before it is played, with the position and the events so far.
    #[inline]
    pub fn play_game<B: Bot<S::Game<'a>>, E: Sink<S::Event>>(
        &mut self,
        bots: &mut [B],
        number: u64,
        events: &mut E,
        mut watch: impl FnMut(&S::Game<'a>, S::Action, &mut E),
    ) -> Result<Played<S::Game<'a>>, MatchError> {
        let mut chance = self.table_seed(number, bots.len()).chance();
        let shift = (number % self.games_per_deal(bots.len())) as usize;
        let mut played =
            Played { game: self.setup.start(&mut chance, events), decisions: 0, shift };
        if played.game.seats() != bots.len() {
            return Err(MatchError::Lineup { bots: bots.len(), seats: played.game.seats() });
        }
        let seed = self.seed.game(number);
        self.players.clear();
        for (index, bot) in bots.iter_mut().enumerate() {
            bot.start_game(number);
            self.players
                .push(Player { chance: seed.bot_chance(index), is_random: bot.is_random() });
        }

        for _ in 0..MatchError::MAX_ACTIONS {
            let Some(seat) = played.game.to_act() else { return Ok(played) };
            let bot = played.bot_at(seat);
            let Player { chance: bot_chance, is_random } = &mut self.players[bot];
            let action = if *is_random {
                let mut chooser = Chooser { chance: bot_chance, decisions: &mut played.decisions };
                played.game.random_action(&mut self.legal, &mut chooser)
            } else {
                played.game.legal_actions(&mut self.legal);
                played.decisions += u64::from(self.legal.len() > 1);
                let turn = Turn::new(&played.game, &self.legal, self.prior);
                turn.map(|turn| ask(&mut bots[bot], &turn, &played.game, bot_chance))
                    .transpose()
                    .map_err(|cause| MatchError::Bot { game: number, bot, cause })?
            };
            let Some(action) = action else { return Ok(played) };
            watch(&played.game, action, events);
            played.game.advance(action, &mut chance, events);
        }
        Err(MatchError::Endless { game: number })
    }

    fn games_per_deal(&self, seats: usize) -> u64 {
        match self.seating {
            Seating::Duplicate => seats.max(1) as u64,
            Seating::Fixed => 1,
        }
    }
}
