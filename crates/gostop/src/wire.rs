//! The written forms of views, accounts and claims.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize, Serializer};

use crate::{
    Account, Card, Cards, Claim, ClaimError, CupAs, Factor, Liability, Line, Loser, Month, Outcome,
    Phase, Preset, Rules, RulesError, Seat, SeriesSetup, Tally, View, Win, Winner,
};

/// A [`Claim`] with its rules, as a score keeper writes it down. Only `winner` and `losers` must be there; `id`,
/// `about` and `expect` are free for notes, and any other field is refused as a slip.
///
/// ```
/// let line = r#"{"preset": "matgo", "options": {"threshold": 3}, "replays": 1,
///                "winner": {"captured": ["2A", "4A", "8A"]}, "losers": [{"captured": ["1P"]}]}"#;
/// let claim: gostop::WrittenClaim = serde_json::from_str(line)?;
/// assert_eq!(claim.settle()?.total(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "ClaimFields")]
pub struct WrittenClaim {
    rules: Rules,
    claim: Claim<'static>,
    losers: Vec<Loser>,
}

impl WrittenClaim {
    /// The preset with the options applied.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The claim.
    pub fn claim(&self) -> Claim<'_> {
        Claim { losers: &self.losers, ..self.claim }
    }

    /// Settles the claim under its rules.
    pub fn settle(&self) -> Result<Account, ClaimError> {
        self.claim().settle(&self.rules)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a winner and losers")]
struct ClaimFields {
    preset: Option<Preset>,
    #[serde(default)]
    options: BTreeMap<String, OptionValue>,
    end: Option<Win>,
    #[serde(default)]
    replays: u32,
    winner: Winner,
    /// A loser's shakes and bombs may be noted, though they do not count.
    losers: Vec<Winner>,
    cup: Option<CupAs>,
    last_go_loser: Option<usize>,
    first_go_loser: Option<usize>,
    refuser: Option<usize>,
    #[serde(default, rename = "id")]
    _id: IgnoredAny,
    #[serde(default, rename = "about")]
    _about: IgnoredAny,
    #[serde(default, rename = "expect")]
    _expect: IgnoredAny,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "an option's value is true, false, a whole number, a word or a list of cards"
)]
enum OptionValue {
    Switch(bool),
    Number(i64),
    Word(String),
    Cards(Vec<String>),
}

impl TryFrom<ClaimFields> for WrittenClaim {
    type Error = RulesError;

    fn try_from(fields: ClaimFields) -> Result<Self, RulesError> {
        let mut rules = fields.preset.map(Preset::rules).unwrap_or_default();
        for (name, value) in fields.options {
            let text = match value {
                OptionValue::Switch(switch) => switch.to_string(),
                OptionValue::Number(number) => number.to_string(),
                OptionValue::Word(word) => word,
                OptionValue::Cards(codes) => codes.join(" "),
            };
            rules.set(&name, &text)?;
        }
        let ClaimFields { replays, winner, cup, last_go_loser, first_go_loser, refuser, .. } =
            fields;
        let win = fields.end.unwrap_or(Win::Stop);
        let claim = Claim {
            win,
            replays,
            winner,
            losers: &[],
            cup,
            last_go_loser,
            first_go_loser,
            refuser,
        };
        let losers =
            fields.losers.iter().map(|&Winner { captured, goes, .. }| Loser { captured, goes });
        Ok(Self { rules, claim, losers: losers.collect() })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SeriesFields {
    rules: Rules,
    people: usize,
    dealer: Seat,
    replays: u8,
}

impl TryFrom<SeriesFields> for SeriesSetup {
    type Error = RulesError;

    fn try_from(fields: SeriesFields) -> Result<Self, RulesError> {
        Self::new(fields.rules, fields.people, fields.dealer, fields.replays)
    }
}

#[derive(Serialize)]
struct AccountFields {
    base: u8,
    payments: Vec<u64>,
    end: Win,
    lines: Vec<Line>,
    winner_cup: Option<CupAs>,
    go_points: u8,
    losers: Vec<DebtFields>,
}

#[derive(Serialize)]
struct DebtFields {
    factors: Vec<FactorFields>,
    cup: Option<CupAs>,
    share: u64,
    liability: Option<Liability>,
}

#[derive(Serialize)]
struct FactorFields {
    factor: Factor,
    times: u32,
}

impl Serialize for Account {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let losers = self.debts().iter().enumerate().map(|(loser, debt)| DebtFields {
            factors: self
                .factors(loser)
                .map(|(factor, times)| FactorFields { factor, times })
                .collect(),
            cup: debt.cup,
            share: debt.share,
            liability: debt.liability,
        });
        AccountFields {
            base: self.base(),
            payments: self.payments().collect(),
            end: self.win(),
            lines: self.score().lines().collect(),
            winner_cup: self.score().cup(),
            go_points: self.go_points(),
            losers: losers.collect(),
        }
        .serialize(serializer)
    }
}

#[derive(Serialize)]
struct ViewFields<'a> {
    seat: Seat,
    to_act: Option<Seat>,
    phase: &'static str,
    hand: Cards,
    floor: Cards,
    piles: Vec<PileFields>,
    flipped: Option<Card>,
    players: Vec<PlayerFields>,
    stock_size: u8,
    unseen: Cards,
    sold: Cards,
    cup: Option<CupAs>,
    refuser: Option<Seat>,
    dealer: Seat,
    replay_multiplier: u32,
    account: Option<Account>,
    outcome: Option<Outcome>,
    rules: &'a Rules,
}

#[derive(Serialize)]
struct PileFields {
    month: Month,
    cards: Cards,
    owner: Option<Seat>,
}

#[derive(Serialize)]
struct PlayerFields {
    captured: Cards,
    score: u8,
    hand_size: u8,
    known_in_hand: Cards,
    turns_left: u8,
    #[serde(flatten)]
    tally: Tally,
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let board = self.board();
        let (phase, flipped) = match board.phase() {
            Phase::Chongtong => ("chongtong", None),
            Phase::Play => ("play", None),
            Phase::Take(card) => ("take", Some(card)),
            Phase::Cup => ("cup", None),
            Phase::GoOrStop => ("go_or_stop", None),
            Phase::Showdown(_) => ("showdown", None),
            Phase::Over(_) => ("over", None),
        };
        let piles = Month::all().map(|month| PileFields {
            month,
            cards: board.floor_of(month),
            owner: board.pile_owner(month),
        });
        let players = Seat::all(board.seats()).map(|seat| PlayerFields {
            captured: board.captured(seat),
            score: board.score(seat).total(),
            hand_size: board.hand_size(seat),
            known_in_hand: self.known_in_hand(seat),
            turns_left: board.turns_left(seat),
            tally: board.tally(seat),
        });
        ViewFields {
            seat: self.seat(),
            to_act: board.to_act(),
            phase,
            hand: self.hand(),
            floor: board.floor(),
            piles: piles.filter(|pile| pile.cards.len() >= 3).collect(),
            flipped,
            players: players.collect(),
            stock_size: board.stock_size(),
            unseen: self.unseen(),
            sold: self.sold(),
            cup: board.cup(),
            refuser: board.refuser(),
            dealer: board.dealer(),
            replay_multiplier: board.rules().replay_multiplier(board.replays().into()),
            account: board.account(),
            outcome: board.outcome(),
            rules: board.rules(),
        }
        .serialize(serializer)
    }
}
