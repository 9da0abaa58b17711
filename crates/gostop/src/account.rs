use crate::keyword::keywords;
use crate::options::{AnimalDouble, GoBak, GoBonus};
use crate::{Claim, Combination, CupAs, Loser, Rules, Score, Win};

keywords! {
    /// Something that multiplies a loser's share.
    Factor {
        /// Each of the winner's goes from the third doubles it.
        Goes = "goes",
        /// Each of the winner's shakes doubles it.
        Shakes = "shakes",
        /// Each of the winner's bombs doubles it.
        Bombs = "bombs",
        /// The winner has seven animals (멍따).
        Meongtta = "meongtta",
        /// The winner has seven animals and this loser none (멍박).
        Meongbak = "meongbak",
        /// The winner scores with gwang and this loser has none (광박).
        GwangBak = "gwang_bak",
        /// The winner scores with pi and this loser has few (피박).
        PiBak = "pi_bak",
        /// Deals were drawn before this one (나가리).
        Replay = "replay",
    }
}

keywords! {
    /// Why a loser pays something other than their share.
    Liability {
        /// They called go (고박).
        GoBak = "go_bak",
        /// They refused a showdown.
        Showdown = "showdown",
        /// The other loser pays for both.
        Covered = "covered",
        /// They captured nothing, and so their share is nothing.
        EmptyPile = "empty_pile",
    }
}

/// One loser's part of an [`Account`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Debt {
    /// The winner's points times the [factors](Account::factors) that hit this loser.
    pub share: u64,
    /// What they pay in the end.
    pub payment: u64,
    /// Why that is not simply their share.
    pub liability: Option<Liability>,
    /// Where they count the cup, if they have it.
    pub cup: Option<CupAs>,
    /// For each [`Factor`] up to the replay, how often it doubles the share.
    doublings: [u8; Factor::Replay as usize],
}

/// The itemised settlement of a won deal: the scoring lines, each multiplier and whom it hits, and the payments.
///
/// It comes from [`Claim::settle`], or from [`Board::account`](crate::Board::account) for a deal played here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Account {
    win: Win,
    score: Score,
    base: u8,
    go_points: u8,
    replay_multiplier: u32,
    debts: [Debt; 2],
    losers: usize,
}

impl Account {
    /// Settles a claim that is known to be sound.
    #[inline]
    pub(crate) fn new(rules: &Rules, claim: &Claim<'_>) -> Self {
        let blank = Self {
            win: claim.win,
            score: Score::default(),
            base: 0,
            go_points: 0,
            replay_multiplier: rules.replay_multiplier(claim.replays),
            debts: [Debt::default(); 2],
            losers: claim.losers.len(),
        };
        match claim.win {
            Win::Stop => blank.best_stop(rules, claim),
            Win::Chongtong | Win::FloorFour => blank.fixed(rules.chongtong_points),
            Win::ThreePpeok => blank.fixed(rules.three_ppeok_points),
        }
    }

    /// How the deal was won.
    pub const fn win(&self) -> Win {
        self.win
    }

    /// The winner's scoring lines. There are none unless the deal ended with a stop.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// The winner's base score, or the fixed points of an instant win.
    pub const fn base(&self) -> u8 {
        self.base
    }

    /// What the winner's goes add to the base before it is multiplied.
    pub const fn go_points(&self) -> u8 {
        self.go_points
    }

    /// Each loser's part, in the order of the claim.
    #[inline]
    pub fn debts(&self) -> &[Debt] {
        &self.debts[..self.losers]
    }

    /// What each loser pays.
    #[inline]
    pub fn payments(&self) -> impl Iterator<Item = u64> {
        self.debts().iter().map(|debt| debt.payment)
    }

    /// What the winner gets.
    #[inline]
    pub fn total(&self) -> u64 {
        self.payments().sum()
    }

    /// What multiplies the share of the loser with this index, and by how much.
    pub fn factors(&self, loser: usize) -> impl Iterator<Item = (Factor, u32)> {
        let multipliers = self.debts().get(loser).into_iter().flat_map(|debt| {
            debt.doublings
                .into_iter()
                .map(|doublings| 1 << doublings)
                .chain([self.replay_multiplier])
        });
        Factor::ALL.iter().copied().zip(multipliers).filter(|&(_, times)| times > 1)
    }

    fn fixed(mut self, points: u8) -> Self {
        let share = u64::from(points) * u64::from(self.replay_multiplier);
        self.base = points;
        self.debts = [Debt { share, payment: share, ..Debt::default() }; 2];
        self
    }

    /// The winner's cup goes where it pays most, of the places that allow a stop.
    #[inline]
    fn best_stop(self, rules: &Rules, claim: &Claim<'_>) -> Self {
        let (winner, placed) = (claim.winner, claim.placed_cup(rules));
        let first = Score::new(winner.captured, placed.unwrap_or(CupAs::Animal));
        if placed.is_some() || first.cup().is_none() {
            return self.stop(rules, claim, first);
        }
        let (animal, pi) = (first, first.with_cup(CupAs::Pi));
        // Each go was called at a higher score than the one before.
        let least = rules.threshold.get().saturating_add(winner.goes);
        let needed = winner.score_at_go.map_or(least, |score| least.max(score.saturating_add(1)));
        let needed = needed.min(animal.total().max(pi.total()));
        let account =
            |score: Score| (score.total() >= needed).then(|| self.stop(rules, claim, score));
        match (account(animal), account(pi)) {
            (Some(animal), Some(pi)) if pi.total() > animal.total() => pi,
            (animal, pi) => animal.or(pi).unwrap_or(self),
        }
    }

    fn stop(mut self, rules: &Rules, claim: &Claim<'_>, score: Score) -> Self {
        let goes = claim.winner.goes;
        self.score = score;
        self.base = score.total();
        self.go_points = if rules.go_bonus == GoBonus::DoubleOnly && goes > 2 { 0 } else { goes };
        for (index, loser) in claim.losers.iter().enumerate() {
            self.debts[index] = self.cheapest_debt(rules, claim, loser);
        }
        self.assign_liability(rules, claim);
        self
    }

    /// A loser's cup goes where it costs least.
    #[inline]
    fn cheapest_debt(&self, rules: &Rules, claim: &Claim<'_>, loser: &Loser) -> Debt {
        if loser.captured.is_empty() && !rules.empty_pile_pays {
            return Debt { liability: Some(Liability::EmptyPile), ..Debt::default() };
        }
        let placed = claim.placed_cup(rules);
        let pile = Score::new(loser.captured, placed.unwrap_or(CupAs::Animal));
        let debt = self.debt(rules, claim, pile);
        if placed.is_some() || pile.cup().is_none() {
            return debt;
        }
        let as_pi = self.debt(rules, claim, pile.with_cup(CupAs::Pi));
        if as_pi.share < debt.share { as_pi } else { debt }
    }

    #[inline]
    fn debt(&self, rules: &Rules, claim: &Claim<'_>, pile: Score) -> Debt {
        use Combination::{Animals, Gwang, Pi};
        let (winner, score) = (claim.winner, self.score);
        let seven_animals = score.count(Animals) >= 7;
        let needs_no_animals = rules.animal_double == AnimalDouble::Meongbak;
        let few_pi = (pile.count(Pi) >= rules.pibak_zero_exempt.into())
            & (pile.count(Pi) <= rules.pibak_max);
        let doublings = [
            winner.goes.saturating_sub(2),
            winner.shakes,
            if rules.bomb_doubles { winner.bombs } else { 0 },
            (seven_animals & !needs_no_animals).into(),
            (seven_animals & needs_no_animals & (pile.count(Animals) == 0)).into(),
            ((score.count(Gwang) >= 3) & (pile.count(Gwang) == 0)).into(),
            ((score.count(Pi) >= 10) & few_pi).into(),
        ];
        let points = u64::from(self.base + self.go_points) * u64::from(self.replay_multiplier);
        let share = points << doublings.iter().sum::<u8>();
        Debt { share, payment: share, liability: None, cup: pile.cup(), doublings }
    }

    /// Go-bak, or else a refused showdown, moves the shares.
    #[inline]
    fn assign_liability(&mut self, rules: &Rules, claim: &Claim<'_>) {
        if claim.losers.iter().all(|loser| loser.goes == 0) {
            if let Some(refuser) = claim.refuser {
                self.charge_all(refuser, Liability::Showdown, 1);
            }
        } else if rules.gobak == GoBak::Double {
            for (debt, _) in
                self.debts.iter_mut().zip(claim.losers).filter(|(_, loser)| loser.goes > 0)
            {
                debt.payment *= 2;
                debt.liability = Some(Liability::GoBak);
            }
        } else if let Some(payer) = claim.go_bak_payer(rules) {
            self.charge_all(
                payer,
                Liability::GoBak,
                if rules.gobak == GoBak::PaysAll { 1 } else { 2 },
            );
        }
    }

    fn charge_all(&mut self, payer: usize, liability: Liability, times: u64) {
        let total = self.total();
        for (index, debt) in self.debts.iter_mut().enumerate() {
            (debt.payment, debt.liability) = if index == payer {
                (total * times, Some(liability))
            } else {
                (0, Some(Liability::Covered))
            };
        }
    }
}
