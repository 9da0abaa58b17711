//! What must be true of every battle.

use alloc::vec::Vec;

use game_core::Game;

use super::{Battle, Flag, Waiting};
use crate::matchup::{Cards, Slot};
use crate::place::{Places, Side};
use crate::status::Statuses;
use crate::{Kind, Rules};

/// An invariant that a [`Battle`] breaks. It is a fault of the engine, never of its user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message is the variant's documentation")]
pub enum Broken {
    #[error("a card is lost, or is in two places")]
    Cards,
    #[error("a hand holds more than {} cards", Rules::HAND_LIMIT)]
    HandLimit,
    #[error("a spot holds what is not a Pokémon, or its parts disagree")]
    Board,
    #[error("a Pokémon with no HP left stays in play")]
    Fainted,
    #[error("a player has no Active Pokémon, or has won, and the battle goes on")]
    Unsettled,
    #[error("a Pokémon has two of Asleep, Paralyzed and Confused")]
    Statuses,
    #[error("a player knows of a card that is not where such knowledge is kept")]
    Knowledge,
    #[error("there is no legal action, or `check` refuses a listed one")]
    Actions,
    #[error("the battle goes on past the turn limit")]
    TurnLimit,
}

impl Battle<'_> {
    /// Checks the invariants, for property tests and fuzzing: every card is in exactly one place, no Pokémon without
    /// HP stays in play, there is a legal action until the battle is over, and so on.
    pub fn audit(&self) -> Result<(), Broken> {
        let ordered = self.orders[0].cards() | self.orders[1].cards();
        let is_at_rest = self.waiting == Waiting::Turn;
        let mut actions = Vec::with_capacity(64);
        self.legal_actions(&mut actions);
        let laws = [
            (self.has_every_card_once(), Broken::Cards),
            (
                self.hands.iter().all(|hand| hand.len() as usize <= Rules::HAND_LIMIT),
                Broken::HandLimit,
            ),
            (self.has_sound_board(), Broken::Board),
            (
                !is_at_rest || self.in_play(Places::ALL).iter().all(|place| self.hp(place) > 0),
                Broken::Fainted,
            ),
            (
                !is_at_rest
                    || self.in_play(Places::ACTIVES) == Places::ACTIVES && self.verdict().is_none(),
                Broken::Unsettled,
            ),
            (
                self.players
                    .iter()
                    .all(|player| player.statuses.and(Statuses::EXCLUSIVE).iter().count() <= 1),
                Broken::Statuses,
            ),
            (
                !(ordered - self.decks).any()
                    && Side::BOTH
                        .iter()
                        .all(|&side| !(self.known[side] - self.hands[!side] - ordered).any()),
                Broken::Knowledge,
            ),
            (
                actions.is_empty() == self.is_over()
                    && actions.iter().all(|&action| self.check(action).is_ok()),
                Broken::Actions,
            ),
            (!is_at_rest || self.has_true_gates(), Broken::Actions),
            (self.turn <= self.matchup.rules().turn_limit(), Broken::TurnLimit),
        ];
        laws.into_iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, broken)| Err(broken))
    }

    fn has_every_card_once(&self) -> bool {
        let being_played = self
            .frame
            .scope
            .card
            .get()
            .filter(|_| self.frame.origin == super::state::Origin::Played);
        let on_board = self
            .pokemon
            .iter()
            .flat_map(|pokemon| pokemon.stack().into_iter().chain(pokemon.tools));
        let singles =
            on_board.chain([self.stadium]).filter_map(Slot::get).chain(being_played).map(Cards::of);
        let mut piles = singles.chain(self.hands).chain([self.decks, self.discards]);
        piles.try_fold(Cards::NONE, |seen, pile| (!(seen & pile).any()).then(|| seen | pile))
            == Some(self.tables().all)
    }

    /// The tables that say which Trainers can be played agree with the Trainers' needs.
    fn has_true_gates(&self) -> bool {
        let trainers = self.hands[self.mover]
            & (self.tables().kind(Kind::Item) | self.tables().kind(Kind::Supporter));
        self.meeting_terms(trainers) == trainers.filter(|slot| self.unmet_by_card(slot).is_none())
    }

    fn has_sound_board(&self) -> bool {
        Places::ALL.iter().all(|place| {
            let pokemon = &self.pokemon[place];
            if !self.flags[Flag::InPlay].has(place) {
                return *pokemon == Default::default() && !self.statuses(place).any();
            }
            matches!(self.top(place).kind, Kind::Pokemon | Kind::Fossil)
                && pokemon.held().all(|tool| self.facts(tool).kind == Kind::Tool)
                && pokemon.damage.is_multiple_of(10)
                && self.flags[Flag::Damaged].has(place) == (pokemon.damage > 0)
        })
    }
}
