use game_core::{Chance, Game, Payoff, Record, ReplayError, Seat, Seed, Setup, Sink, Table};

/// Two seats each throw a die with as many sides as they like.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct Dice(Vec<u32>);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("no such die")]
struct NoSuchDie;

impl Game for Dice {
    type Action = u32;
    type Event = u32;
    type Error = NoSuchDie;

    fn seats(&self) -> usize {
        2
    }

    fn to_act(&self) -> Option<Seat> {
        Seat::all(2).nth(self.0.len())
    }

    fn payoff(&self, seat: Seat) -> Payoff {
        Payoff(self.0[seat.index()].into())
    }

    fn legal_actions(&self, out: &mut Vec<u32>) {
        *out = (1..=1000).filter(|&sides| self.check(sides).is_ok()).collect();
    }

    fn check(&self, sides: u32) -> Result<(), NoSuchDie> {
        self.to_act().filter(|_| (1..=1000).contains(&sides)).map(drop).ok_or(NoSuchDie)
    }

    fn advance(&mut self, sides: u32, chance: &mut impl Chance, events: &mut impl Sink<u32>) {
        let throw = chance.below(sides);
        self.0.push(throw);
        events.emit(|| throw);
    }
}

impl Setup for Dice {
    const GAME: &'static str = "dice";
    type Action = u32;
    type Event = u32;
    type Error = NoSuchDie;
    type Game<'a> = Self;

    fn start(&self, _: &mut impl Chance, _: &mut impl Sink<u32>) -> Self {
        self.clone()
    }
}

const STORED: &str = r#"{"format":1,"game":"dice","setup":[],"seed":"42","actions":["1000","1000"],"result":[588,109]}"#;

fn replay_with(from: &str, to: &str) -> ReplayError {
    let record: Record<Dice> = serde_json::from_str(&STORED.replacen(from, to, 1)).unwrap();
    record.replay(&mut ()).unwrap_err()
}

#[test]
fn a_stored_record_replays_and_is_written_back_the_same() {
    let record: Record<Dice> = serde_json::from_str(STORED).unwrap();
    let mut events = Vec::new();
    let table = record.replay(&mut events).unwrap();
    assert_eq!(events, [588, 109]);
    assert_eq!(table.game().winning_seat(), Some(Seat::FIRST));
    assert_eq!(table.record(), record);
    assert_eq!(serde_json::to_string(&table).unwrap(), STORED);
}

#[test]
fn a_bad_record_names_its_first_fault() {
    assert_eq!(replay_with(":1,", ":2,"), ReplayError::Format(2));
    assert_eq!(
        replay_with("dice", "go"),
        ReplayError::OtherGame { found: "go".into(), expected: "dice" }
    );
    assert_eq!(replay_with("1000\"]", "0\"]").to_string(), "action 2 (\"0\"): no such die");
    assert!(matches!(replay_with("1000", "six"), ReplayError::Action { number: 1, .. }));
    assert_eq!(replay_with("588", "589"), ReplayError::Result);
    assert_eq!(replay_with("[588,109]", "null"), ReplayError::Result);
}

#[test]
fn undo_and_refusal_leave_chance_where_it_was() {
    let setup = Dice::default();
    let mut table = Table::new(&setup, Seed::new(42), &mut ());
    assert_eq!(table.undo(), None);
    table.play(1000, &mut ()).unwrap();
    table.play(6, &mut ()).unwrap();
    assert_eq!(table.undo(), Some(6));
    assert_eq!(table.play(0, &mut ()), Err(NoSuchDie));
    assert_eq!(table.result(), None);
    table.play(1000, &mut ()).unwrap();
    assert_eq!(table.result(), Some(vec![Payoff(588), Payoff(109)]));
}

#[test]
fn equal_payoffs_are_a_draw() {
    assert_eq!(Dice(vec![3, 3]).winning_seat(), None);
    assert_eq!(Dice(vec![3, 4]).winning_seat(), Some(Seat::SECOND));
}
