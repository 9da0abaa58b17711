use crate::keyword::keywords;
use crate::options::{CupRule, GoBak, GoBakPayer};
use crate::{Account, Card, Cards, CupAs, Rules, Score};

keywords! {
    /// How a deal was won.
    Win {
        /// The winner stopped, or qualified on their last turn.
        Stop = "stop",
        /// The winner was dealt four of a month (총통).
        Chongtong = "chongtong",
        /// The dealer turned up four of a month on the floor.
        FloorFour = "floor_four",
        /// The winner made a third ppeok (쓰리뻑).
        ThreePpeok = "three_ppeok",
    }
}

/// What the winner has when a deal ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Winner {
    /// The captured cards.
    pub captured: Cards,
    /// How often they called go.
    pub goes: u8,
    /// How often they shook.
    pub shakes: u8,
    /// How many bombs of three cards they threw.
    pub bombs: u8,
    /// Their base score at their latest go, if it is known. It can rule out one way to count the cup.
    pub score_at_go: Option<u8>,
}

/// What a loser has when a deal ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Loser {
    /// The captured cards.
    pub captured: Cards,
    /// How often they called go.
    pub goes: u8,
}

/// The end of a deal as it lies on a real table, ready to be settled. Losers are named by their index in `losers`.
///
/// ```
/// use gostop::{Claim, Factor, Loser, Rules, Winner};
///
/// let winner = Winner { captured: "1G 3G 8G 11G".parse()?, goes: 1, ..Winner::default() };
/// let losers = [Loser { captured: "12G".parse()?, goes: 0 }, Loser { captured: "5P".parse()?, goes: 0 }];
/// let account = Claim::stop(winner, &losers).settle(&Rules::CLASSIC)?;
///
/// assert_eq!((account.base(), account.go_points()), (4, 1));
/// assert_eq!(account.payments().collect::<Vec<_>>(), [5, 10]);
/// assert_eq!(account.factors(1).collect::<Vec<_>>(), [(Factor::GwangBak, 2)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim<'a> {
    /// How the deal was won.
    pub win: Win,
    /// How many deals in a row were drawn before this one.
    pub replays: u32,
    /// The winner.
    pub winner: Winner,
    /// The one loser, or the two.
    pub losers: &'a [Loser],
    /// How the cup was declared. Only [`CupRule::Declare`] asks.
    pub cup: Option<CupAs>,
    /// If both losers called go, the one whose go was the latest.
    pub last_go_loser: Option<usize>,
    /// If both losers called go, the one who did so first. Where only one of the two is given, they differ.
    pub first_go_loser: Option<usize>,
    /// The loser who refused a showdown.
    pub refuser: Option<usize>,
}

/// Why a [`Claim`] cannot be the end of a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClaimError {
    /// The number of losers does not fit the rules.
    #[error("{found} losers, but these rules have {expected}")]
    Losers {
        /// How many the claim has.
        found: usize,
        /// How many the rules have.
        expected: usize,
    },
    /// Two piles share a card.
    #[error("{0} is in two piles")]
    SharedCard(Card),
    /// A pile holds a bonus card that the rules leave out.
    #[error("{0} is not in the deck of these rules")]
    NotInDeck(Card),
    /// A player has more goes, or more shakes and bombs, than turns.
    #[error("{found} goes, or shakes and bombs, but a player has only {turns} turns")]
    TooManyCalls {
        /// How many the claim has.
        found: u16,
        /// How many turns a player has.
        turns: u8,
    },
    /// The winner's score does not allow a stop.
    #[error("the winner scores {score}, but a stop needs {needed}")]
    CannotStop {
        /// The winner's base score.
        score: u8,
        /// The least that allows a stop.
        needed: u16,
    },
    /// A pile holds the cup, which these rules have declared, and the claim does not say how.
    #[error("these rules have the cup declared: say whether it is an animal or pi")]
    CupUndeclared,
    /// Both losers called go, and the claim does not say in which order.
    #[error("both losers called go: say whose go was the last")]
    GoOrderUnknown,
    /// An index names no loser.
    #[error("there is no loser {0}: losers count from 0")]
    NoSuchLoser(usize),
    /// The order of goes names a loser who called none.
    #[error("loser {0} is named in the order of goes, but called none")]
    NeverWent(usize),
}

impl<'a> Claim<'a> {
    /// An ordinary stop, with no drawn deal before it.
    #[inline]
    pub const fn stop(winner: Winner, losers: &'a [Loser]) -> Self {
        Self {
            win: Win::Stop,
            replays: 0,
            winner,
            losers,
            cup: None,
            last_go_loser: None,
            first_go_loser: None,
            refuser: None,
        }
    }

    /// Checks the claim and works out what each loser pays, and why.
    pub fn settle(&self, rules: &Rules) -> Result<Account, ClaimError> {
        self.check_cards(rules)?;
        self.check_calls(rules)?;
        if self.win == Win::Stop {
            self.check_stop(rules)?;
        }
        Ok(Account::new(rules, self))
    }

    /// Where the cup lies, unless its owner may still move it.
    #[inline]
    pub(crate) fn placed_cup(&self, rules: &Rules) -> Option<CupAs> {
        if rules.cup == CupRule::Declare { self.cup } else { rules.fixed_cup() }
    }

    /// The loser whom go-bak makes pay for both, if the claim tells.
    #[inline]
    pub(crate) fn go_bak_payer(&self, rules: &Rules) -> Option<usize> {
        let (named, other) = match rules.gobak_payer {
            GoBakPayer::Last => (self.last_go_loser, self.first_go_loser),
            GoBakPayer::First => (self.first_go_loser, self.last_go_loser),
        };
        if self.both_losers_went() {
            named.or(other.map(|loser| 1 - loser))
        } else {
            self.losers.iter().position(|loser| loser.goes > 0)
        }
    }

    #[inline]
    fn both_losers_went(&self) -> bool {
        matches!(self.losers, [first, second] if first.goes > 0 && second.goes > 0)
    }

    fn piles(&self) -> impl Iterator<Item = Cards> {
        self.losers.iter().map(|loser| loser.captured).chain([self.winner.captured])
    }

    fn check_cards(&self, rules: &Rules) -> Result<(), ClaimError> {
        let (found, expected) = (self.losers.len(), rules.seats() - 1);
        if found != expected {
            return Err(ClaimError::Losers { found, expected });
        }
        let all = Cards::disjoint_union(self.piles()).map_err(ClaimError::SharedCard)?;
        (all - rules.deck()).first().map_or(Ok(()), |card| Err(ClaimError::NotInDeck(card)))
    }

    fn check_calls(&self, rules: &Rules) -> Result<(), ClaimError> {
        let turns = rules.players.hand_size();
        let Winner { goes, shakes, bombs, .. } = self.winner;
        let mut calls = (self.losers.iter().map(|loser| loser.goes.into()))
            .chain([goes.into(), u16::from(shakes) + u16::from(bombs)]);
        if let Some(found) = calls.find(|&count| count > turns.into()) {
            return Err(ClaimError::TooManyCalls { found, turns });
        }
        let loser = |index| self.losers.get(index).ok_or(ClaimError::NoSuchLoser(index));
        self.refuser.map(loser).transpose()?;
        for index in self.last_go_loser.into_iter().chain(self.first_go_loser) {
            if loser(index)?.goes == 0 {
                return Err(ClaimError::NeverWent(index));
            }
        }
        Ok(())
    }

    fn check_stop(&self, rules: &Rules) -> Result<(), ClaimError> {
        let cup_captured = self.piles().any(|pile| pile.contains(Card::CUP));
        if rules.cup == CupRule::Declare && cup_captured && self.cup.is_none() {
            return Err(ClaimError::CupUndeclared);
        }
        if rules.gobak != GoBak::Double
            && self.both_losers_went()
            && self.go_bak_payer(rules).is_none()
        {
            return Err(ClaimError::GoOrderUnknown);
        }
        let score = Score::placed(self.winner.captured, self.placed_cup(rules)).total();
        let above_go = self.winner.score_at_go.map_or(0, |score| u16::from(score) + 1);
        let needed = above_go.max(rules.threshold.get().into());
        if u16::from(score) < needed {
            Err(ClaimError::CannotStop { score, needed })
        } else {
            Ok(())
        }
    }
}
