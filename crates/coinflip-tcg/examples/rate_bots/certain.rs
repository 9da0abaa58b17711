//! Positions with a certain win in this turn, found by a plain exhaustive search that shares nothing with the bots.

use std::collections::HashMap;

use coinflip_tcg::bots::{Budget, Computer, Level};
use coinflip_tcg::game_core::{Chance, odds};
use coinflip_tcg::{Action, Battle, Deck, Game, Matchup, Observe, Prior, Rules, Seat, Seed};
use game_bots::{Match, Seating};

use crate::Result;

/// The random draws of one action that are followed every way.
const MAX_DRAWS: usize = 12;
/// A search that meets more positions than this is given up.
const MAX_POSITIONS: usize = 100_000;

struct Search<'a> {
    seat: Seat,
    turn: u8,
    known: HashMap<Battle<'a>, bool>,
}

impl<'a> Search<'a> {
    fn new(battle: &Battle<'a>) -> Self {
        Self { seat: battle.turn_of(), turn: battle.turn(), known: HashMap::new() }
    }

    fn wins(&mut self, battle: &Battle<'a>) -> bool {
        let Some(seat) = battle.to_act() else { return battle.winning_seat() == Some(self.seat) };
        if battle.turn() != self.turn || self.known.len() > MAX_POSITIONS {
            return false;
        }
        if let Some(&wins) = self.known.get(battle) {
            return wins;
        }
        let (is_own, mut actions) = (seat == self.seat, battle.actions().into_iter().rev());
        let always_wins = |action| self.always_wins(battle, action);
        let wins = if is_own { actions.any(always_wins) } else { actions.all(always_wins) };
        self.known.insert(*battle, wins);
        wins
    }

    fn always_wins(&mut self, battle: &Battle<'a>, action: Action) -> bool {
        let mut results = odds(MAX_DRAWS, |chance| {
            let mut after = *battle;
            after.advance(action, chance, &mut ());
            after
        });
        results.all(|result| self.wins(&result.value))
    }
}

/// Whether `expert` wins in this turn without ever leaving it to luck.
fn takes<'a>(mut battle: Battle<'a>, prior: &Prior<'a>, seed: Seed) -> bool {
    let (mut search, chance) = (Search::new(&battle), &mut seed.bot_chance(0));
    let mut bots = [Level::Expert(Budget::USUAL); 2].map(Computer::new);
    while let Some(seat) = battle.to_act() {
        let action = bots[seat.index()].action(&battle.view(seat), prior, chance);
        let Some(action) = action.filter(|&action| search.always_wins(&battle, action)) else {
            return false;
        };
        battle.advance(action, chance, &mut ());
    }
    true
}

/// Takes the first such position from each of many games between `normal` and `novice`, as its turn begins. Those
/// in which an attack wins at once are too easy, and are left out.
pub fn report(decks: &[Deck], wanted: u32) -> Result {
    let seed = Seed::new(500);
    let (chance, mut found, mut taken) = (&mut seed.bot_chance(0), 0, 0);
    for game in 0.. {
        if found == wanted {
            break;
        }
        let [first, second] =
            [(); 2].map(|()| decks[chance.below(decks.len() as u32) as usize].clone());
        let matchup = Matchup::new(first, second, Rules::VERSUS);
        let (prior, mut starts) = (Prior::Known(&matchup), Vec::<Battle<'_>>::new());
        let mut bots = [Level::Normal, Level::Novice].map(Computer::new);
        Match::new(&matchup, &prior, seed, Seating::Fixed).play_game(
            &mut bots,
            game,
            &mut (),
            |battle, _, ()| {
                if battle.turn() > starts.last().map_or(2, Battle::turn) {
                    starts.push(*battle);
                }
            },
        )?;
        let Some(battle) = starts.into_iter().find(|battle| Search::new(battle).wins(battle))
        else {
            continue;
        };
        let mut attacks =
            battle.actions().into_iter().filter(|action| matches!(action, Action::Attack(_)));
        if !attacks.any(|attack| Search::new(&battle).always_wins(&battle, attack)) {
            found += 1;
            if takes(battle, &prior, seed.game(game)) {
                taken += 1;
            } else {
                println!("missed: game {game}, turn {}", battle.turn());
            }
        }
    }
    println!("expert took {taken} of {found} certain wins");
    Ok(())
}
