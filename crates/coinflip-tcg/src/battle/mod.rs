//! A battle: its state, the questions that the rules ask of it, and (in `run`) the changes that they make.

mod audit;
mod board;
mod damage;
mod knowledge;
mod legal;
mod mark;
mod measure;
mod odds;
mod offer;
mod order;
mod passive;
mod question;
mod run;
mod select;
pub(crate) mod snapshot;
mod state;
mod stats;
mod terms;

use alloc::vec::Vec;

pub use audit::Broken;
use game_core::{Chance, Game, Payoff, Seat, Sink};
pub(crate) use mark::Mark;
pub use odds::{Odds, OddsError, Possibility};
use order::Order;
pub use question::{Question, Topic};
pub use snapshot::{AttackInPlay, Board, InPlay, Lasting};
pub(crate) use state::{
    Flag, Flags, Frame, Parked, Player, Pokemon, Scope, Spent, Stage, Strike, Waiting,
};
use tinyvec::ArrayVec;

use crate::matchup::{Cards, Facts, Part, Slot, Tables};
use crate::place::{Places, Side};
use crate::program::Aspects;
use crate::{Action, ActionError, Card, Energy, Event, Matchup, Outcome, Place, Rules, Who};

/// A battle in progress, with nothing hidden. Give a player a [`View`](crate::View) of it instead.
///
/// It is plain data that borrows its [`Matchup`]; copy it to look ahead. It is played through the [`Game`] trait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Battle<'a> {
    pub(crate) matchup: &'a Matchup,
    pub(crate) pokemon: [Pokemon; 8],
    pub(crate) flags: Flags,
    pub(crate) hands: [Cards; 2],
    /// Both decks.
    pub(crate) decks: Cards,
    /// Both discard piles.
    pub(crate) discards: Cards,
    /// The cards that now belong to the player who was not dealt them.
    pub(crate) stolen: Cards,
    pub(crate) discarded_energy: [Energy; 2],
    pub(crate) players: [Player; 2],
    pub(crate) stadium: Slot,
    pub(crate) marks: ArrayVec<[Mark; Mark::MAX]>,
    /// At least the aspects that any card in play or any mark has an answer to.
    pub(crate) aspects: Aspects,

    /// The cards in the other hand, and in fixed places of a deck, that each player knows.
    pub(crate) known: [Cards; 2],
    /// Cards that their owner's opponent has seen, and may have lost sight of; first copies first.
    pub(crate) met: Cards,
    pub(crate) orders: [Order; 2],
    /// The attack used in each turn.
    pub(crate) history: [Part; Rules::SOLO.turn_limit() as usize],

    /// From 1; 0 in set-up.
    pub(crate) turn: u8,
    /// Whose turn it is; in set-up, who starts.
    pub(crate) mover: Side,
    pub(crate) actor: Side,
    pub(crate) waiting: Waiting,
    pub(crate) stage: Stage,
    pub(crate) spent: Spent,
    /// The actions taken this turn.
    pub(crate) actions_taken: u8,
    pub(crate) frame: Frame,
    pub(crate) parked: Parked,
    pub(crate) strike: Strike,
    /// Whether any trigger may be due.
    pub(crate) has_due: bool,
    /// The Active Spots of the players for whom the Stadium's trigger is due.
    pub(crate) stadium_due: Places,
}

const _: () = assert!(size_of::<Battle>() <= 512);

impl<'a> Battle<'a> {
    /// An empty table, with every card in its deck.
    pub(crate) fn empty(matchup: &'a Matchup, mover: Side) -> Self {
        Self {
            matchup,
            pokemon: Default::default(),
            flags: Flags::default(),
            hands: Default::default(),
            decks: matchup.tables.all,
            discards: Cards::NONE,
            stolen: Cards::NONE,
            discarded_energy: Default::default(),
            players: Default::default(),
            stadium: Slot::NONE,
            marks: ArrayVec::new(),
            aspects: Aspects::NONE,
            known: Default::default(),
            met: Cards::NONE,
            orders: Default::default(),
            history: [Part::NONE; _],
            turn: 0,
            mover,
            actor: mover,
            waiting: Waiting::SetUp,
            stage: Stage::NextTurn,
            spent: Spent::default(),
            actions_taken: 0,
            frame: Frame::default(),
            parked: Parked::default(),
            strike: Strike::default(),
            has_due: false,
            stadium_due: Places::NONE,
        }
    }

    /// The decks and rules.
    pub fn matchup(&self) -> &'a Matchup {
        self.matchup
    }

    /// The number of the turn, counting both players' turns from 1; 0 in set-up.
    pub fn turn(&self) -> u8 {
        self.turn
    }

    /// Whose turn it is, or in set-up, who starts. An effect may ask the other seat; see [`Game::to_act`].
    pub fn turn_of(&self) -> Seat {
        self.mover.seat()
    }

    /// The seat that has the first turn.
    pub fn starter(&self) -> Seat {
        if self.turn % 2 == 1 || self.turn == 0 { self.mover } else { !self.mover }.seat()
    }

    /// A seat's points.
    pub fn points(&self, seat: Seat) -> u8 {
        self.players[Side::of(seat)].points
    }

    /// The Stadium in play.
    pub fn stadium(&self) -> Option<&'a Card> {
        self.stadium.get().map(|slot| self.card(slot))
    }

    /// How the battle ended, once it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if let Waiting::Over(outcome) = self.waiting { Some(outcome) } else { None }
    }

    /// Whether the battle has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The seat that won, if one has.
    #[inline]
    pub fn winner(&self) -> Option<Seat> {
        self.outcome()?.winner()
    }

    /// The legal actions, in a new list.
    pub fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.legal_actions(&mut actions);
        actions
    }

    #[inline]
    pub(crate) fn tables(&self) -> &'a Tables {
        &self.matchup.tables
    }

    #[inline]
    pub(crate) fn card(&self, slot: Slot) -> &'a Card {
        self.matchup.at(slot)
    }

    #[inline]
    pub(crate) fn facts(&self, slot: Slot) -> &'a Facts {
        &self.tables().facts[slot]
    }

    /// The facts of a Pokémon's top card.
    #[inline]
    pub(crate) fn top(&self, place: Place) -> &'a Facts {
        self.facts(self.pokemon[place].card)
    }

    #[inline]
    pub(crate) fn in_play(&self, among: Places) -> Places {
        self.flags[Flag::InPlay] & among
    }

    #[inline]
    pub(crate) fn deck(&self, side: Side) -> Cards {
        self.decks & self.owned(side)
    }

    #[inline]
    pub(crate) fn discard(&self, side: Side) -> Cards {
        self.discards & self.owned(side)
    }

    /// A mask of the cards that belong to a player.
    #[inline]
    pub(crate) fn owned(&self, side: Side) -> Cards {
        Cards(Cards(u64::MAX).dealt_to(side).0 ^ self.stolen.0)
    }

    #[inline]
    pub(crate) fn owner(&self, slot: Slot) -> Side {
        if self.stolen.has(slot) { !slot.side() } else { slot.side() }
    }

    #[inline]
    pub(crate) fn who(&self, place: Place) -> Who {
        Who { place, card: self.top(place).id }
    }
}

impl Game for Battle<'_> {
    type Action = Action;
    type Event = Event;
    type Error = ActionError;

    #[inline]
    fn seats(&self) -> usize {
        2
    }

    #[inline]
    fn to_act(&self) -> Option<Seat> {
        (!self.is_over()).then(|| self.actor.seat())
    }

    #[inline]
    fn payoff(&self, seat: Seat) -> Payoff {
        Payoff::for_winner(self.winning_seat(), seat)
    }

    #[inline]
    fn winning_seat(&self) -> Option<Seat> {
        self.winner()
    }

    #[inline]
    fn legal_actions(&self, out: &mut Vec<Action>) {
        out.clear();
        self.list_actions(out);
    }

    #[inline]
    fn check(&self, action: Action) -> Result<(), ActionError> {
        self.check_action(action)
    }

    #[inline]
    fn advance(&mut self, action: Action, chance: &mut impl Chance, events: &mut impl Sink<Event>) {
        run::Run::new(self, chance, events).act(action);
    }
}
