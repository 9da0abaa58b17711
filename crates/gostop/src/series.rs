use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use game_core::{Game, Payoff, Setup, Sink};

use crate::options::Players;
use crate::selling::Selling;
use crate::{
    Action, ActionError, Cards, Chance, Deal, Event, ParseError, Party, Rules, RulesError, Seat,
    View,
};

/// Who sits down to a [`Series`], and under which rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "crate::wire::SeriesFields"))]
pub struct SeriesSetup {
    rules: Rules,
    people: u8,
    dealer: Seat,
    replays: u8,
}

impl SeriesSetup {
    /// Seats `people`: two under two-player rules, otherwise three to six. `dealer` deals first, and `replays` deals
    /// in a row count as drawn already.
    pub fn new(rules: Rules, people: usize, dealer: Seat, replays: u8) -> Result<Self, RulesError> {
        let most = if rules.players == Players::Two { 2 } else { Series::MAX_PEOPLE };
        if !(rules.seats()..=most).contains(&people) {
            return Err(RulesError::People { people, players: rules.players });
        }
        if dealer.index() >= people {
            return Err(RulesError::Dealer { dealer, seats: people });
        }
        Ok(Self { rules, people: people as u8, dealer, replays })
    }

    /// The rules of every deal.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many are at the table.
    pub const fn people(&self) -> usize {
        self.people as usize
    }
}

/// Deals in a row, which carry the dealer, the replay multiplier and the balances.
///
/// With four to six people, three play each deal: the others drop out, or are squeezed out and sell their gwang. A
/// seat of the series is a person at the table, and [`party`](Self::party) relates it to a seat of the deal.
///
/// ```
/// use gostop::{Rules, Seat, Seed, Series, SeriesSetup};
///
/// let mut chance = Seed::new(3).chance();
/// let mut series = Series::new(&SeriesSetup::new(Rules::GOSTOP3, 5, Seat::FIRST, 0)?, &mut chance);
/// while series.deals_played() < 10 {
///     series.play(series.actions()[0], &mut chance)?;
/// }
/// assert_eq!(series.balances().iter().sum::<i64>(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    /// With the dealer and the replays of the deal in progress or, once that is over, of the next.
    next: SeriesSetup,
    stage: Stage,
    party: Party,
    /// Those who dropped out when last asked.
    dropped: Party,
    balances: [i64; Self::MAX_PEOPLE],
    deals_played: u64,
    ended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Selling(Selling),
    Dealt(Deal),
}

/// A decision in a [`Series`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SeriesAction {
    /// `join`: play this deal.
    Join,
    /// `drop`: sit this deal out.
    Drop,
    /// A decision within the deal, in its own notation.
    Play(Action),
    /// `deal`: go on to the next deal.
    Deal,
    /// `end`: leave the table.
    End,
}

impl SeriesAction {
    const OWN: [Self; 4] = [Self::Join, Self::Drop, Self::Deal, Self::End];
}

impl fmt::Display for SeriesAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Join => "join",
            Self::Drop => "drop",
            Self::Play(action) => return action.fmt(f),
            Self::Deal => "deal",
            Self::End => "end",
        })
    }
}

impl FromStr for SeriesAction {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let own = Self::OWN
            .into_iter()
            .find(|action| text.trim().eq_ignore_ascii_case(&alloc::format!("{action}")));
        own.map_or_else(|| text.parse().map(Self::Play), Ok)
    }
}

#[cfg(feature = "serde")]
game_core::serde_as_text!(SeriesAction);

/// Why a [`SeriesAction`] is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SeriesError {
    /// The deal refuses it.
    #[error(transparent)]
    Deal(#[from] ActionError),
    /// The table is still settling who plays.
    #[error("not now: join the deal or drop out")]
    JoinOrDrop,
    /// The rules forbid dropping out twice running.
    #[error("a player who dropped out of the last deal must join this one")]
    DroppedTwice,
    /// A deal is in progress.
    #[error("not now: the deal is not over")]
    InDeal,
    /// The deal is over.
    #[error("not now: deal again, or end")]
    DealOrEnd,
    /// The series is over.
    #[error("the series is over")]
    Over,
}

/// Something that happened in a [`Series`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeriesEvent {
    /// A person joined the deal, by choice or because all who were left were needed.
    Joined(Seat),
    /// A person dropped out.
    Dropped(Seat),
    /// A person was squeezed out, and sold what they could.
    Sold {
        /// Who.
        seat: Seat,
        /// The gwang and bonus cards that they showed, if any.
        cards: Cards,
        /// What each of the two who play and did not deal paid for them.
        points: u16,
    },
    /// Something happened within a deal.
    Deal {
        /// Who plays it.
        party: Party,
        /// What happened, with the seats of the deal.
        event: Event,
    },
}

/// Passes a deal's events on as those of the series.
struct Relay<'a, S>(Party, &'a mut S);

impl<S: Sink<SeriesEvent>> Sink<Event> for Relay<'_, S> {
    fn emit(&mut self, event: impl FnOnce() -> Event) {
        self.1.emit(|| SeriesEvent::Deal { party: self.0, event: event() });
    }
}

impl Series {
    /// Six hands and a floor use up the 48 cards.
    pub const MAX_PEOPLE: usize = 6;

    /// Deals the first deal.
    pub fn new(setup: &SeriesSetup, chance: &mut impl Chance) -> Self {
        setup.start(chance, &mut ())
    }

    /// The legal actions of the person who must act. Between deals that is the next dealer.
    pub fn actions(&self) -> Vec<SeriesAction> {
        let mut actions = Vec::new();
        self.legal_actions(&mut actions);
        actions
    }

    /// Plays `action` if it is legal; otherwise nothing changes.
    pub fn play(
        &mut self,
        action: SeriesAction,
        chance: &mut impl Chance,
    ) -> Result<(), SeriesError> {
        self.apply(action, chance, &mut ())
    }

    /// Whether the table has broken up.
    pub const fn is_over(&self) -> bool {
        self.ended
    }

    /// The deal in progress or just finished; `None` while the table settles who plays.
    pub const fn deal(&self) -> Option<&Deal> {
        match &self.stage {
            Stage::Dealt(deal) => Some(deal),
            Stage::Selling(_) => None,
        }
    }

    /// Who plays the deal or, while that is being settled, who has joined so far.
    pub const fn party(&self) -> Party {
        self.party
    }

    /// What `person` knows of the deal. Those who sit it out see what an onlooker does.
    pub fn view(&self, person: Seat) -> Option<View> {
        let onlooker = Seat::new(self.next.rules.seats() as u8);
        Some(self.deal()?.view(self.party.seat_in_deal(person).unwrap_or(onlooker)))
    }

    /// The cards that `person` holds.
    pub fn hand(&self, person: Seat) -> Cards {
        match &self.stage {
            Stage::Selling(selling) => selling.hand(person),
            Stage::Dealt(_) => self.view(person).map_or(Cards::NONE, |view| view.hand()),
        }
    }

    /// Who deals: the deal in progress or, once that is over, the next.
    pub const fn dealer(&self) -> Seat {
        self.next.dealer
    }

    /// How many deals in a row have been drawn.
    pub const fn replays(&self) -> u8 {
        self.next.replays
    }

    /// What each person has won or lost, in sales and in finished deals.
    pub fn balances(&self) -> &[i64] {
        &self.balances[..self.next.people()]
    }

    /// How many deals are finished.
    pub const fn deals_played(&self) -> u64 {
        self.deals_played
    }

    /// A deal among the same people if they are all there are, or if they must play `again`.
    fn next_stage(
        setup: &SeriesSetup,
        again: Option<Party>,
        chance: &mut impl Chance,
        events: &mut impl Sink<SeriesEvent>,
    ) -> (Party, Stage) {
        let everybody =
            (setup.people() == setup.rules.seats()).then(|| Party::of(Seat::all(setup.people())));
        let Some(party) = again.or(everybody) else {
            let selling = Selling::deal(&setup.rules, setup.people(), setup.dealer, chance);
            return (Party::of([setup.dealer]), Stage::Selling(selling));
        };
        let dealer = party.seat_in_deal(setup.dealer).unwrap_or_default();
        (
            party,
            Stage::Dealt(Deal::shuffled(
                &setup.rules,
                dealer,
                setup.replays,
                chance,
                &mut Relay(party, events),
            )),
        )
    }

    fn answer(
        &mut self,
        mut selling: Selling,
        joins: bool,
        chance: &mut impl Chance,
        events: &mut impl Sink<SeriesEvent>,
    ) {
        let SeriesSetup { rules, replays, .. } = self.next;
        selling.answer(joins, &mut self.party, events);
        if self.party.len() < rules.seats() {
            self.stage = Stage::Selling(selling);
            return;
        }
        self.dropped = selling.dropped();
        let sold = selling.sell(rules.gwang_price, self.party, &mut self.balances, events);
        let mut deal = selling.into_deal(&rules, self.party, replays, sold);
        (self.party, self.stage) = if deal.open(chance, &mut Relay(self.party, events)) {
            (self.party, Stage::Dealt(deal))
        } else {
            Self::next_stage(&self.next, Some(self.party), chance, events)
        };
    }

    /// Books the deal if it has just ended.
    fn book(&mut self) {
        let Stage::Dealt(deal) = &self.stage else { return };
        if !deal.is_over() {
            return;
        }
        for (seat, person) in Seat::all(deal.seats()).zip(self.party.iter()) {
            let balance = &mut self.balances[person.index()];
            *balance = balance.saturating_add(deal.board().points(seat));
        }
        self.deals_played += 1;
        (self.next.dealer, self.next.replays) =
            match deal.winner().and_then(|seat| self.party.person(seat)) {
                Some(winner) => (winner, 0),
                None => (self.next.dealer, self.next.replays.saturating_add(1)),
            };
    }
}

impl Game for Series {
    type Action = SeriesAction;
    type Event = SeriesEvent;
    type Error = SeriesError;

    fn seats(&self) -> usize {
        self.next.people()
    }

    fn to_act(&self) -> Option<Seat> {
        match &self.stage {
            _ if self.ended => None,
            Stage::Selling(selling) => Some(selling.asked()),
            Stage::Dealt(deal) => {
                deal.to_act().map_or(Some(self.dealer()), |seat| self.party.person(seat))
            }
        }
    }

    fn payoff(&self, seat: Seat) -> Payoff {
        Payoff(self.balances().get(seat.index()).copied().unwrap_or(0))
    }

    fn legal_actions(&self, out: &mut Vec<SeriesAction>) {
        out.clear();
        out.extend(
            self.deal().into_iter().flat_map(|deal| deal.actions().iter()).map(SeriesAction::Play),
        );
        out.extend(SeriesAction::OWN.into_iter().filter(|&action| self.check(action).is_ok()));
    }

    fn check(&self, action: SeriesAction) -> Result<(), SeriesError> {
        use SeriesAction::*;
        match (&self.stage, action) {
            _ if self.ended => Err(SeriesError::Over),
            (Stage::Selling(selling), Drop)
                if !self.next.rules.drop_twice && self.dropped.contains(selling.asked()) =>
            {
                Err(SeriesError::DroppedTwice)
            }
            (Stage::Selling(_), Join | Drop) => Ok(()),
            (Stage::Selling(_), _) => Err(SeriesError::JoinOrDrop),
            (Stage::Dealt(deal), Deal | End) if deal.is_over() => Ok(()),
            (Stage::Dealt(deal), _) if deal.is_over() => Err(SeriesError::DealOrEnd),
            (Stage::Dealt(deal), Play(action)) => Ok(deal.check(action)?),
            (Stage::Dealt(_), _) => Err(SeriesError::InDeal),
        }
    }

    fn advance(
        &mut self,
        action: SeriesAction,
        chance: &mut impl Chance,
        events: &mut impl Sink<SeriesEvent>,
    ) {
        match (&mut self.stage, action) {
            (&mut Stage::Selling(selling), _) => {
                self.answer(selling, action == SeriesAction::Join, chance, events)
            }
            (Stage::Dealt(deal), SeriesAction::Play(action)) => {
                deal.advance(action, chance, &mut Relay(self.party, events))
            }
            (Stage::Dealt(deal), SeriesAction::Deal) => {
                let again = deal.winner().is_none().then_some(self.party);
                (self.party, self.stage) = Self::next_stage(&self.next, again, chance, events);
            }
            (Stage::Dealt(_), _) => {
                self.ended = true;
                return;
            }
        }
        self.book();
    }
}

impl Setup for SeriesSetup {
    const GAME: &'static str = "gostop";

    type Action = SeriesAction;
    type Event = SeriesEvent;
    type Error = SeriesError;
    type Game<'a> = Series;

    fn start(&self, chance: &mut impl Chance, events: &mut impl Sink<SeriesEvent>) -> Series {
        let (party, stage) = Series::next_stage(self, None, chance, events);
        let balances = [0; Series::MAX_PEOPLE];
        let mut series = Series {
            next: *self,
            stage,
            party,
            dropped: Party::default(),
            balances,
            deals_played: 0,
            ended: false,
        };
        series.book();
        series
    }
}
