//! The suite must pass a sound game, and name the right law for each way of breaking it.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;
use std::sync::atomic::{AtomicU8, Ordering};

use game_core::{Chance, Game, Observe, Payoff, Seat, Setup, Sink};
use game_testkit::{Law, Suite, Violation};
use serde::{Deserialize, Serialize};

const PILE: u8 = 12;
const PRIZES: u32 = 50;
const SEATS: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Fault {
    #[default]
    None,
    NoActionsBeforeTheEnd,
    AppendsToTheList,
    ListsTwice,
    AcceptsUnlisted,
    RefusesListed,
    AlwaysDrawsTheFirst,
    RefusalTakesStones,
    RefusalDraws,
    RefusalReports,
    ReadsAGlobal,
    LossyNotation,
    SampleForgetsThePile,
    ViewShowsThePrize,
    ActionsShowThePrize,
    EventShowsThePrize,
    Allocates,
}

/// Players take one to three stones in turn. Whoever takes the last wins a prize that nobody has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Nim {
    fault: Fault,
    #[serde(skip)]
    unsaved_stones: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pile {
    fault: Fault,
    stones: u8,
    mover: Seat,
    prize: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Take {
    stones: u8,
    unwritten: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Took {
    left: u8,
    prize: Option<u32>,
}

#[derive(Debug, thiserror::Error)]
#[error("take one to three stones")]
struct Refused;

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stones.fmt(f)
    }
}

impl FromStr for Take {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self { stones: text.parse()?, unwritten: false })
    }
}

impl Setup for Nim {
    const GAME: &'static str = "nim";
    type Action = Take;
    type Event = Took;
    type Error = Refused;
    type Game<'a> = Pile;

    fn start(&self, chance: &mut impl Chance, _: &mut impl Sink<Took>) -> Pile {
        static GAMES: AtomicU8 = AtomicU8::new(0);
        let drift = if self.fault == Fault::ReadsAGlobal {
            GAMES.fetch_add(1, Ordering::Relaxed)
        } else {
            0
        };
        let stones = PILE + self.unsaved_stones + drift;
        Pile { fault: self.fault, stones, mover: Seat::FIRST, prize: chance.below(PRIZES) }
    }
}

impl Pile {
    fn most(&self) -> u8 {
        let limit = if self.fault == Fault::ActionsShowThePrize && self.prize.is_multiple_of(2) {
            2
        } else {
            3
        };
        self.stones.min(limit)
    }
}

impl Game for Pile {
    type Action = Take;
    type Event = Took;
    type Error = Refused;

    fn seats(&self) -> usize {
        SEATS
    }

    fn to_act(&self) -> Option<Seat> {
        (self.stones > 0).then_some(self.mover)
    }

    fn payoff(&self, seat: Seat) -> Payoff {
        Payoff(if seat == self.mover { 0 } else { self.prize.into() })
    }

    fn legal_actions(&self, out: &mut Vec<Take>) {
        if self.fault != Fault::AppendsToTheList {
            out.clear();
        }
        out.extend(
            (1..=self.most())
                .map(|stones| Take { stones, unwritten: self.fault == Fault::LossyNotation }),
        );
        match self.fault {
            Fault::NoActionsBeforeTheEnd if self.stones == 1 => out.clear(),
            Fault::ListsTwice => out.extend_from_within(..),
            _ => {}
        }
    }

    fn check(&self, take: Take) -> Result<(), Refused> {
        let allowed = match self.fault {
            Fault::AcceptsUnlisted => 0..=self.most(),
            Fault::RefusesListed => 2..=self.most(),
            _ => 1..=self.most(),
        };
        if allowed.contains(&take.stones) { Ok(()) } else { Err(Refused) }
    }

    fn advance(&mut self, take: Take, _: &mut impl Chance, events: &mut impl Sink<Took>) {
        if self.fault == Fault::Allocates {
            std::hint::black_box(Box::new(take));
        }
        self.stones = self.stones.saturating_sub(take.stones);
        self.mover = self.mover.next(SEATS);
        events.emit(|| Took {
            left: self.stones,
            prize: (self.fault == Fault::EventShowsThePrize).then_some(self.prize),
        });
    }

    fn apply(
        &mut self,
        take: Take,
        chance: &mut impl Chance,
        events: &mut impl Sink<Took>,
    ) -> Result<(), Refused> {
        let verdict = self.check(take);
        match (&verdict, self.fault) {
            (Ok(()), _) => self.advance(take, chance, events),
            (Err(_), Fault::RefusalTakesStones) => self.stones /= 2,
            (Err(_), Fault::RefusalDraws) => _ = chance.coin(),
            (Err(_), Fault::RefusalReports) => {
                events.emit(|| Took { left: self.stones, prize: None })
            }
            (Err(_), _) => {}
        }
        verdict
    }

    fn random_action(&self, scratch: &mut Vec<Take>, chance: &mut impl Chance) -> Option<Take> {
        scratch.clear();
        self.legal_actions(scratch);
        if self.fault == Fault::AlwaysDrawsTheFirst {
            scratch.first()
        } else {
            chance.pick(scratch)
        }
        .copied()
    }
}

impl Observe for Pile {
    type View = Self;
    type Prior = ();

    fn view(&self, _: Seat) -> Self {
        Self { prize: if self.fault == Fault::ViewShowsThePrize { self.prize } else { 0 }, ..*self }
    }

    fn sample(view: &Self, (): &(), chance: &mut impl Chance) -> Self {
        match view.fault {
            Fault::ViewShowsThePrize => *view,
            Fault::SampleForgetsThePile => Self { stones: PILE, ..*view },
            _ => Self { prize: chance.below(PRIZES), ..*view },
        }
    }

    fn visible(event: &Took, _: Seat) -> Option<Took> {
        Some(*event)
    }
}

fn run(nim: &Nim) -> Result<(), Violation> {
    let suite = Suite::new(nim).also_try([0, 4].map(|stones| Take { stones, unwritten: false }));
    suite.rules()?;
    suite.secrecy(&(), |pile, _, chance| Pile { prize: chance.below(PRIZES), ..*pile })?;
    suite.allocations()
}

const SOUND: Nim = Nim { fault: Fault::None, unsaved_stones: 0 };

#[test]
fn a_sound_game_passes() -> Result<(), Violation> {
    run(&SOUND)
}

macro_rules! caught {
    ($($test:ident: $fault:ident => $law:pat,)+) => {$(
        #[test]
        fn $test() {
            let violation = run(&Nim { fault: Fault::$fault, ..SOUND }).unwrap_err();
            assert!(matches!(violation.law, $law), "{violation}");
        }
    )+};
}

caught! {
    a_stuck_game: NoActionsBeforeTheEnd => Law::ActionsUntilOver,
    a_list_that_is_not_cleared: AppendsToTheList => Law::ListReplaced,
    an_action_listed_twice: ListsTwice => Law::ListedOnce(_),
    a_lax_check: AcceptsUnlisted => Law::CheckAgrees(_),
    a_strict_check: RefusesListed => Law::CheckAgrees(_),
    a_biased_random_action: AlwaysDrawsTheFirst => Law::RandomActionAgrees,
    a_refusal_that_changes_the_state: RefusalTakesStones => Law::RefusalChangesNothing(_),
    a_refusal_that_draws: RefusalDraws => Law::RefusalChangesNothing(_),
    a_refusal_that_reports: RefusalReports => Law::RefusalChangesNothing(_),
    global_state: ReadsAGlobal => Law::SameSeedSameGame,
    lossy_notation: LossyNotation => Law::NotationRoundTrips(_),
    a_sample_that_ignores_the_view: SampleForgetsThePile => Law::SampleKeepsView(_),
    a_leak_in_the_view: ViewShowsThePrize => Law::ViewKeepsSecrets(_),
    a_leak_in_the_actions: ActionsShowThePrize => Law::ActionsKeepSecrets(_),
    a_leak_in_an_event: EventShowsThePrize => Law::EventsKeepSecrets(..),
    an_allocation: Allocates => Law::NoAllocation(_),
}

#[test]
fn a_set_up_that_is_not_stored_whole() {
    let violation = run(&Nim { unsaved_stones: 5, ..SOUND }).unwrap_err();
    assert!(matches!(violation.law, Law::RecordRoundTrips(_)), "{violation}");
}

#[test]
fn an_exchange_that_does_nothing() {
    let violation = Suite::new(&SOUND).secrecy(&(), |pile, _, _| *pile).unwrap_err();
    assert_eq!(violation.law, Law::ExchangeChangesSomething);
}
