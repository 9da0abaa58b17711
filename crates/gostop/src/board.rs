use core::fmt;

use crate::matching::Landing;
use crate::owners::Owners;
use crate::selling::Sold;
use crate::{Account, Card, Cards, Claim, CupAs, Loser, Month, Rules, Score, Seat, Win, Winner};

/// What a deal waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Phase {
    /// Chongtong or a pass. Under `chongtong_continue` every seat is asked, so that the question gives nothing away.
    Chongtong,
    /// A card, a shake, a bomb or a dummy turn.
    Play,
    /// Which of two floor cards this flipped card captures.
    Take(Card),
    /// How the cup is to count.
    Cup,
    /// Go or stop.
    GoOrStop,
    /// An answer to the showdown that this seat called.
    Showdown(Seat),
    /// Nothing more.
    Over(Outcome),
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Chongtong => f.write_str("declare chongtong or pass"),
            Self::Play => f.write_str("play a card"),
            Self::Take(card) => write!(f, "choose what the flipped {card} takes"),
            Self::Cup => f.write_str("declare the cup as an animal or as pi"),
            Self::GoOrStop => f.write_str("call go or stop"),
            Self::Showdown(_) => f.write_str("accept or refuse the showdown"),
            Self::Over(_) => f.write_str("the deal is over"),
        }
    }
}

/// How a deal ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
pub enum Outcome {
    /// Somebody won.
    Won {
        /// Who.
        winner: Seat,
        /// How.
        win: Win,
    },
    /// Nobody stopped, or a showdown was accepted (나가리).
    Drawn,
}

/// What a player has done in this deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Tally {
    /// How often they called go.
    pub goes: u8,
    /// Their base score at their latest go; 0 before the first.
    pub score_at_go: u8,
    /// How often they shook.
    pub shakes: u8,
    /// Their bombs of three cards, not counting a triple that was already shaken.
    pub bombs: u8,
    /// The turns that they may still spend on just flipping.
    pub dummy_turns: u8,
    /// How many ppeok they made.
    pub ppeoks: u8,
    /// How many cards they drew for bonus cards.
    pub draws: u8,
    /// The side payments that each opponent has made to them.
    pub side_points: u8,
}

/// All of a deal that every seat can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) captured: [Cards; 3],
    /// With the bonus cards that are buried in piles.
    pub(crate) floor: Cards,
    /// The months of which two unlike cards lie on the floor. Only a deal lays such a pair, so turns seldom touch it.
    pub(crate) choices: Cards,
    /// Shown from a hand, by a shake or a showdown.
    pub(crate) shown: Cards,
    /// Shown by a seller and then shuffled into the stock.
    pub(crate) sold: Sold,
    pub(crate) tallies: [Tally; 3],
    /// What the losers pay before the replay multiplier: below 2^29 even with ten goes and ten shakes.
    pub(crate) payments: [u32; 2],
    /// Who made each pile on the floor.
    pub(crate) pile_owners: Owners,
    /// Who shook exactly three of each month.
    pub(crate) shakers: Owners,
    /// For each bonus card on the floor, the index of the month whose pile it lies in.
    pub(crate) buried_in: [u8; 3],
    /// For each seat, the turn of the go that decides who pays go-bak.
    pub(crate) go_turns: [u8; 3],
    pub(crate) rules: Rules,
    pub(crate) phase: Phase,
    pub(crate) actor: Seat,
    pub(crate) dealer: Seat,
    pub(crate) turns_played: u8,
    pub(crate) replays: u8,
    pub(crate) cup: Option<CupAs>,
    pub(crate) showdown_called: bool,
    pub(crate) refuser: Option<Seat>,
}

impl Board {
    #[inline]
    pub(crate) fn new(rules: &Rules, dealer: Seat, replays: u8, floor: Cards) -> Self {
        Self {
            captured: [Cards::NONE; 3],
            floor,
            choices: Cards::NONE,
            shown: Cards::NONE,
            sold: Sold::default(),
            tallies: [Tally::default(); 3],
            payments: [0; 2],
            pile_owners: Owners::default(),
            shakers: Owners::default(),
            buried_in: [0; 3],
            go_turns: [0; 3],
            rules: *rules,
            phase: Phase::Play,
            actor: dealer,
            dealer,
            turns_played: 0,
            replays,
            cup: rules.fixed_cup(),
            showdown_called: false,
            refuser: None,
        }
    }

    /// The rules of the deal.
    #[inline]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many play: 2 or 3.
    #[inline]
    pub const fn seats(&self) -> usize {
        self.rules.seats()
    }

    /// The seat that dealt, and so played first.
    pub const fn dealer(&self) -> Seat {
        self.dealer
    }

    /// How many deals in a row were drawn before this one.
    pub const fn replays(&self) -> u8 {
        self.replays
    }

    /// What the deal waits for.
    #[inline]
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// The seat that must act, until the deal is over.
    #[inline]
    pub const fn to_act(&self) -> Option<Seat> {
        if matches!(self.phase, Phase::Over(_)) { None } else { Some(self.actor) }
    }

    /// The cards on the floor, with any bonus cards that are buried in piles.
    #[inline]
    pub const fn floor(&self) -> Cards {
        self.floor
    }

    /// The floor cards of `month`, with any bonus cards that are buried in its pile.
    pub fn floor_of(&self, month: Month) -> Cards {
        let buried = (self.floor & Cards::BONUS).iter();
        let in_pile = |card: &Card| usize::from(self.buried_in[card.index() % 4]) == month.index();
        self.floor & month.cards() | buried.filter(in_pile).collect::<Cards>()
    }

    /// The floor cards of its month that playing `card` captures, unless the flip makes a ppeok. `take` is as in
    /// [`Action::Play`](crate::Action::Play).
    #[inline]
    pub fn taken_by(&self, card: Card, take: Option<Card>) -> Cards {
        take.map_or(Landing::of(card, self.floor).captures(card) - card, Cards::of)
    }

    /// The seat whose ppeok made the pile of `month`, while it lies on the floor.
    pub fn pile_owner(&self, month: Month) -> Option<Seat> {
        self.pile_owners.get(month)
    }

    /// What `seat` has captured.
    #[inline]
    pub fn captured(&self, seat: Seat) -> Cards {
        self.captured.get(seat.index()).copied().unwrap_or_default()
    }

    /// The base score of `seat`.
    #[inline]
    pub fn score(&self, seat: Seat) -> Score {
        Score::placed(self.captured(seat), self.cup)
    }

    /// The base score that lets `seat` stop: the threshold, and more than at its latest go.
    #[inline]
    pub fn score_to_stop(&self, seat: Seat) -> u8 {
        self.rules.threshold.get().max(self.tally(seat).score_at_go + 1)
    }

    /// The goes, shakes and so on of `seat`.
    #[inline]
    pub fn tally(&self, seat: Seat) -> Tally {
        self.tallies.get(seat.index()).copied().unwrap_or_default()
    }

    /// How the cup counts, once the rules or a declaration have fixed it.
    pub const fn cup(&self) -> Option<CupAs> {
        self.cup
    }

    /// The seat that refused a showdown.
    pub const fn refuser(&self) -> Option<Seat> {
        self.refuser
    }

    /// How many turns have been taken, by all seats together.
    #[inline]
    pub const fn turns_played(&self) -> u8 {
        self.turns_played
    }

    /// How many more times `seat` will flip, if nobody stops.
    pub fn turns_left(&self, seat: Seat) -> u8 {
        let seats = self.seats();
        if seat.index() >= seats {
            return 0;
        }
        let after_dealer = (seat.index() + seats - self.dealer.index()) % seats;
        let taken = (usize::from(self.turns_played) + seats - 1 - after_dealer) / seats;
        self.rules.players.hand_size() - taken as u8
    }

    /// How many cards `seat` holds.
    pub fn hand_size(&self, seat: Seat) -> u8 {
        self.turns_left(seat) - self.tally(seat).dummy_turns
    }

    /// How many cards the stock has.
    pub fn stock_size(&self) -> u8 {
        let in_hands: u8 = Seat::all(self.seats()).map(|seat| self.hand_size(seat)).sum();
        self.face_down().len() as u8 - in_hands
    }

    /// The other seats, in playing order from `seat`. It is the order of the losers in an [`Account`].
    #[inline]
    pub fn opponents(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        let seats = self.seats();
        let next = seat.next(seats);
        [next, next.next(seats)].into_iter().take(seats - 1)
    }

    /// How the deal ended, once it has.
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    /// The itemised settlement of a won deal or, while a player decides to go or stop, of stopping.
    pub fn account(&self) -> Option<Account> {
        match self.phase {
            Phase::Over(Outcome::Won { winner, win }) => {
                Some(self.settle(winner, win, self.replays))
            }
            Phase::GoOrStop => Some(self.settle(self.actor, Win::Stop, self.replays)),
            _ => None,
        }
    }

    /// What `seat` has gained or lost so far: side payments, and the settlement once the deal is won.
    #[inline]
    pub fn points(&self, seat: Seat) -> i64 {
        if seat.index() >= self.seats() {
            return 0;
        }
        let side = |tally: &Tally| i64::from(tally.side_points);
        let all_sides: i64 = self.tallies.iter().map(side).sum();
        let [next, other] = self.payments.map(i64::from);
        let settled = match self.phase {
            Phase::Over(Outcome::Won { winner, .. }) if winner == seat => next + other,
            Phase::Over(Outcome::Won { winner, .. }) if winner.next(self.seats()) == seat => -next,
            _ => -other,
        };
        let multiplier = i64::from(self.rules.replay_multiplier(self.replays.into()));
        side(&self.tally(seat)) * self.seats() as i64 - all_sides + settled * multiplier
    }

    #[inline(always)]
    pub(crate) fn base_score(&self, seat: Seat) -> u8 {
        match self.cup {
            None => Score::best_total(self.captured(seat)),
            Some(cup) => Score::new(self.captured(seat), cup).total(),
        }
    }

    /// Notes the choices on a floor that has just been laid.
    #[inline]
    pub(crate) fn find_choices(&mut self) {
        self.choices =
            self.floor.months_with_two() - (self.floor - self.floor.without_twins()).months();
    }

    /// The cards in the hands and the stock.
    pub(crate) fn face_down(&self) -> Cards {
        let flipped = if let Phase::Take(card) = self.phase { card.into() } else { Cards::NONE };
        self.rules.deck() - self.floor - flipped - self.captured.into_iter().collect::<Cards>()
    }

    pub(crate) fn settle(&self, winner: Seat, win: Win, replays: u8) -> Account {
        let next = winner.next(self.seats());
        let seats = [next, next.next(self.seats())];
        let losers =
            seats.map(|seat| Loser { captured: self.captured(seat), goes: self.tally(seat).goes });
        let later = usize::from(self.go_turns[seats[0].index()] < self.go_turns[seats[1].index()]);
        let Tally { goes, shakes, bombs, score_at_go, .. } = self.tally(winner);
        let claim = Claim {
            win,
            replays: replays.into(),
            winner: Winner {
                captured: self.captured(winner),
                goes,
                shakes,
                bombs,
                score_at_go: Some(score_at_go),
            },
            losers: &losers[..self.seats() - 1],
            cup: self.cup,
            last_go_loser: Some(later),
            first_go_loser: Some(1 - later),
            refuser: self.opponents(winner).position(|seat| Some(seat) == self.refuser),
        };
        Account::new(&self.rules, &claim)
    }
}
