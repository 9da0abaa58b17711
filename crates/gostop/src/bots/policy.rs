use alloc::vec::Vec;

use game_core::NoChance;

use super::outlook::{Outlook, SITUATIONS};
use crate::options::Players;
use crate::{Action, Board, Cards, Rules, View};

/// A row's weights go by how many of it are captured, up to one less than this.
pub(super) const COUNTS: usize = 12;
pub(super) const CONTEXTS: usize = 4;
pub(super) const TERMS: usize = 8;
pub(super) const GO_TERMS: usize = 24;

// Where each table of weights begins.
const ROWS: usize = 0;
const SETS: usize = ROWS + 4 * 3 * COUNTS;
const ODD_CARDS: usize = SETS + 2 * 4 * 4;
const BONUS: usize = ODD_CARDS + 4;
const PLAYS: usize = BONUS + 4;
const GO: usize = PLAYS + SITUATIONS * CONTEXTS * TERMS;

/// A player that rates each action at a glance, by weights fitted in self-play. It plays every seat in the playouts of
/// a [`Search`](super::Search), each from that seat's own cards. The crate's example `fit` makes the weights.
#[derive(Clone, Debug, PartialEq)]
pub struct Policy {
    /// The weights.
    pub weights: [f32; Self::WEIGHTS],
}

static TWO_SEATS: Policy = Policy { weights: include!("weights/two_seats.in") };
static THREE_SEATS: Policy = Policy { weights: include!("weights/three_seats.in") };

impl Policy {
    /// How many weights there are.
    pub const WEIGHTS: usize = GO + 2 * GO_TERMS;

    /// The built-in weights for the number of players in `rules`.
    pub fn fitted(rules: &Rules) -> &'static Self {
        match rules.players {
            Players::Two => &TWO_SEATS,
            Players::Three => &THREE_SEATS,
        }
    }

    /// Where fitting starts: every card is worth a little, and no play is better than another.
    pub fn untrained() -> Self {
        let mut weights = [0.0; Self::WEIGHTS];
        weights[..ODD_CARDS].fill(0.25);
        weights[ODD_CARDS..BONUS].copy_from_slice(&[0.7, 0.5, 1.5, 2.0]);
        Self { weights }
    }

    /// About how many points a good or a bad play moves in this position.
    pub fn stakes(&self, view: &View) -> f32 {
        Outlook::new(self, view.board(), view.hand()).stakes()
    }

    /// The legal actions, one of any two that are alike, each with a rating. The difference between two ratings
    /// estimates the points between the actions, as a multiple of the [`stakes`](Self::stakes).
    pub fn rate(&self, view: &View) -> Vec<(Action, f32)> {
        let outlook = Outlook::new(self, view.board(), view.hand());
        view.actions().without_twins().iter().map(|action| (action, outlook.rate(action))).collect()
    }

    /// The action with the best rating; `None` unless the view's seat must act.
    pub fn action(&self, view: &View) -> Option<Action> {
        self.best(view.board(), view.hand()).filter(|_| view.board().actor == view.seat())
    }

    #[inline]
    pub(super) fn best(&self, board: &Board, hand: Cards) -> Option<Action> {
        let actions = board.actions(hand).without_twins();
        if actions.len() <= 1 {
            return actions.pick(&mut NoChance);
        }
        let outlook = Outlook::new(self, board, hand);
        Some(actions.best_by(|action| outlook.rate(action)))
    }

    /// What one more of a row gains, denies an opponent, and denies one who could hit the seat with a bak.
    #[inline]
    pub(super) fn row(&self, row: usize) -> &[[f32; COUNTS]; 3] {
        self.table(ROWS, row)
    }

    /// What a card of godori, or of a set of ribbons, gains with none, one or more of the set in hand; and denies.
    #[inline]
    pub(super) fn set(&self, set: usize) -> &[[f32; 4]; 4] {
        self.table(SETS, set)
    }

    #[inline]
    pub(super) fn odd_cards(&self) -> &[f32; 4] {
        &self.table::<4, 1>(ODD_CARDS, 0)[0]
    }

    pub(super) fn bonus(&self) -> &[f32; 2] {
        &self.table::<2, 1>(BONUS, 0)[0]
    }

    #[inline]
    pub(super) fn situation(&self, situation: usize) -> &[[f32; TERMS]; CONTEXTS] {
        self.table(PLAYS, situation % SITUATIONS)
    }

    pub(super) fn go(&self) -> &[[f32; GO_TERMS]; 2] {
        self.table(GO, 0)
    }

    /// One of the tables of `HEIGHT` lines of `WIDTH` weights that follow each other from `start`.
    #[inline(always)]
    fn table<const WIDTH: usize, const HEIGHT: usize>(
        &self,
        start: usize,
        index: usize,
    ) -> &[[f32; WIDTH]; HEIGHT] {
        let (lines, _) = self.weights[start..].as_chunks();
        &lines.as_chunks().0[index]
    }
}
