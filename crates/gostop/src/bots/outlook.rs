//! What one seat makes of a position: what each card is worth there, and so what each action is.

use super::policy::{CONTEXTS, COUNTS, GO_TERMS, Policy, TERMS};
use crate::{Action, Board, Card, Cards, Combination, CupAs, Kind, Score, Seat};

const ROWS: [Combination; 4] =
    [Combination::Gwang, Combination::Animals, Combination::Ribbons, Combination::Pi];
const SETS: [Combination; 4] = [
    Combination::Godori,
    Combination::RedRibbons,
    Combination::GrassRibbons,
    Combination::BlueRibbons,
];

/// Cards that are worth the same in every position.
#[derive(Clone, Copy)]
enum Sort {
    Gwang,
    RainGwang,
    Animal,
    Cup,
    Bird,
    Red,
    Grass,
    Blue,
    Ribbon,
    Pi,
    DoublePi,
}

static SORTS: [Sort; 64] = {
    let mut sorts = [Sort::DoublePi; 64];
    let mut index = 0;
    while index < Card::COUNT {
        let card = Card::from_index(index);
        sorts[index] = match card.kind() {
            Kind::Gwang if index == Card::RAIN_GWANG.index() => Sort::RainGwang,
            Kind::Gwang => Sort::Gwang,
            Kind::Animal if index == Card::CUP.index() => Sort::Cup,
            Kind::Animal if Cards::GODORI.contains(card) => Sort::Bird,
            Kind::Animal => Sort::Animal,
            Kind::Ribbon if Cards::RED_RIBBONS.contains(card) => Sort::Red,
            Kind::Ribbon if Cards::GRASS_RIBBONS.contains(card) => Sort::Grass,
            Kind::Ribbon if Cards::BLUE_RIBBONS.contains(card) => Sort::Blue,
            Kind::Ribbon => Sort::Ribbon,
            Kind::Pi if card.pi_value() == 1 => Sort::Pi,
            Kind::Pi => Sort::DoublePi,
        };
        index += 1;
    }
    sorts
};

/// For some of a month's four cards, a 1 for each of them.
static MEMBERS: [[f32; 4]; 16] = {
    let mut members = [[0.0; 4]; 16];
    let mut index = 0;
    while index < 64 {
        members[index / 4][index % 4] = ((index / 4) >> (index % 4) & 1) as f32;
        index += 1;
    }
    members
};

/// For some of a month's four cards, how many they are.
const SIZES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/// The kinds of play that have weights of their own. The first twelve go by how a card's month lies.
pub const SITUATIONS: usize = 16;
const SHAKE: usize = 12;
const BOMB: usize = 13;
const FLIP: usize = 14;
const TAKE: usize = 15;

/// By the month's cards on the floor, those in the hand, and whether a pair is already captured.
#[inline]
fn situation(lying: usize, held: usize, half_gone: bool) -> usize {
    const OPEN: [[u8; 4]; 4] = [[2, 0, 1, 2], [5, 3, 4, 5], [7, 6, 7, 7], [8; 4]];
    const HALF_GONE: [[u8; 4]; 4] = [[10, 9, 10, 10], [11; 4], [11; 4], [11; 4]];
    const BOTH: [[[u8; 4]; 4]; 2] = [OPEN, HALF_GONE];
    BOTH[usize::from(half_gone)][lying % 4][held % 4].into()
}

/// One seat's captures, sized up.
#[derive(Clone, Copy, Default)]
struct Standing {
    score: Score,
    /// The sets that lack one card, which nobody else has captured.
    threats: u8,
    /// How near a stop is, from 0 to about 1.
    progress: f32,
}

impl Standing {
    #[inline]
    fn new(captured: Cards, all: Score, threshold: f32) -> Self {
        let score = Score::new(captured, CupAs::Pi);
        let threat = |set| u8::from((score.count(set) == 2) & (all.count(set) == 2));
        let threats = SETS.into_iter().map(threat).sum::<u8>()
            + u8::from(
                (score.count(Combination::Gwang) == 2) & (all.count(Combination::Gwang) < 5),
            );
        let fifths =
            5 * u16::from(score.total() + threats) + u16::from(score.count(Combination::Pi).min(9));
        Self { score, threats, progress: (f32::from(fifths) * (0.2 / (threshold + 2.0))).min(1.2) }
    }
}

pub struct Outlook<'a> {
    policy: &'a Policy,
    board: &'a Board,
    hand: Cards,
    captured: Cards,
    score_to_stop: u8,
    own: Standing,
    opponents: [Standing; 2],
    worths: [f32; 11],
    /// 1; how much of the deal is left; how near the opponents are to a stop; how near the seat itself is.
    context: [f32; CONTEXTS],
}

impl<'a> Outlook<'a> {
    /// That of the seat that must act, if it holds `hand`.
    #[inline]
    pub fn new(policy: &'a Policy, board: &'a Board, hand: Cards) -> Self {
        let captured: Cards = board.captured.into_iter().collect();
        let (all, threshold) = (Score::new(captured, CupAs::Pi), board.rules.threshold.get());
        let standing = |seat| Standing::new(board.captured(seat), all, threshold.into());
        let (own, mut opponents) = (standing(board.actor), [Standing::default(); 2]);
        for (opponent, seat) in opponents.iter_mut().zip(board.opponents(board.actor)) {
            *opponent = standing(seat);
        }
        let left = f32::from(board.rules.players.turns() - board.turns_played) * 0.05;
        let context = [1.0, left, opponents[0].progress.max(opponents[1].progress), own.progress];
        let (score_to_stop, worths) = (board.score_to_stop(board.actor), [0.0; 11]);
        let mut outlook =
            Self { policy, board, hand, captured, score_to_stop, own, opponents, worths, context };
        outlook.worths = outlook.worths(all);
        outlook
    }

    #[inline]
    fn opponents(&self) -> &[Standing] {
        &self.opponents[..self.board.seats() - 1]
    }

    /// A card is worth what it adds to the seat's own captures, and what it keeps from each opponent's.
    #[inline]
    fn worths(&self, all: Score) -> [f32; 11] {
        let (own, held) = (self.own.score, Score::new(self.hand, CupAs::Pi));
        let few_pi = own.count(Combination::Pi) <= self.board.rules.pibak_max;
        let open_to_bak = [own.count(Combination::Gwang) == 0, false, false, few_pi];
        let (mut rows, mut sets) = ([0.0; 4], [0.0; 4]);
        for (index, row) in ROWS.into_iter().enumerate() {
            let [gain, denial, denial_under_bak] = self.policy.row(index);
            let denial = if open_to_bak[index] { denial_under_bak } else { denial };
            let count = |score: Score| usize::from(score.count(row)).min(COUNTS - 1);
            let denied = self.opponents().iter().map(|opponent| denial[count(opponent.score)]);
            rows[index] = gain[count(own)] + denied.sum::<f32>();
        }
        for (index, set) in SETS.into_iter().enumerate() {
            let [by_held @ .., denial] = self.policy.set(index.min(1));
            let unbroken = |weights: &[f32; 4], score: Score| {
                weights[usize::from(score.count(set))] * flag(score.count(set) == all.count(set))
            };
            let denied = self.opponents().iter().map(|opponent| unbroken(denial, opponent.score));
            sets[index] =
                unbroken(&by_held[usize::from(held.count(set).min(2))], own) + denied.sum::<f32>();
        }
        let ([gwang, animal, ribbon, pi], [godori, red, grass, blue]) = (rows, sets);
        let [rain_share, cup_animals, cup_pi, double_pi] = *self.policy.odd_cards();
        [
            gwang,
            gwang * rain_share,
            animal,
            animal * cup_animals + pi * cup_pi,
            animal + godori,
            ribbon + red,
            ribbon + grass,
            ribbon + blue,
            ribbon,
            pi,
            pi * double_pi,
        ]
    }

    /// About how many points a good or a bad play moves here. Ratings are multiples of it.
    pub fn stakes(&self) -> f32 {
        let board = self.board;
        let stake = |seat: Seat| {
            let tally = board.tally(seat);
            let points = f32::from(board.rules.threshold.get()) * 0.5
                + f32::from(board.base_score(seat) + tally.goes);
            points * (1 << (tally.shakes + tally.bombs + tally.goes.saturating_sub(1))) as f32
        };
        let replay = board.rules.replay_multiplier(board.replays.into()) as f32;
        Seat::all(board.seats()).map(stake).sum::<f32>() * replay
    }

    /// How good a legal `action` is beside the others, in [`stakes`](Self::stakes).
    #[inline(always)]
    pub fn rate(&self, action: Action) -> f32 {
        let board = self.board;
        match action {
            Action::Play { card, take } if !card.is_bonus() => {
                let count = |cards: Cards| SIZES[cards.within_month_of(card)].into();
                let half_gone = self.captured.within_month_of(card) != 0;
                let situation = situation(count(board.floor), count(self.hand), half_gone);
                self.rate_play(situation, card, card.into(), board.taken_by(card, take))
            }
            _ => self.rate_otherwise(action),
        }
    }

    #[inline(never)]
    fn rate_otherwise(&self, action: Action) -> f32 {
        // Too rare to fit: a small nudge settles these in a playout, and a search can overrule it.
        const NUDGE: f32 = 0.05;
        let (board, none) = (self.board, Cards::NONE);
        match (action, board.phase) {
            (Action::Play { .. }, _) => self.rate_bonus(),
            (Action::Shake(card), _) => self.rate_play(SHAKE, card, card.into(), none),
            (Action::Bomb(month), _) => {
                let (played, taken) = (self.hand & month.cards(), board.floor & month.cards());
                played.first().map_or(0.0, |card| self.rate_play(BOMB, card, played, taken))
            }
            (Action::Flip, _) => self.terms(FLIP)[0],
            (Action::Take(card), crate::Phase::Take(flipped)) => {
                self.rate_play(TAKE, card, flipped.into(), card.into())
            }
            (Action::Go, _) => self.rate_go(),
            (Action::Cup(CupAs::Pi), _) if self.own.score.count(Combination::Animals) < 4 => NUDGE,
            (Action::Chongtong | Action::Accept, _) => NUDGE,
            (Action::Showdown, _) => -1.0,
            _ => 0.0,
        }
    }

    #[inline(always)]
    fn terms(&self, situation: usize) -> [f32; TERMS] {
        blend(self.policy.situation(situation), &self.context)
    }

    /// Weighs each card of `card`'s month by where it is after the play.
    #[inline(always)]
    fn rate_play(&self, situation: usize, card: Card, played: Cards, taken: Cards) -> f32 {
        let board = self.board;
        let unseen = card.suit() - board.floor - self.hand - self.captured - played;
        let of = |cards: Cards| MEMBERS[cards.within_month_of(card)];
        let places =
            [of(played), of(taken), of(board.floor - taken), of(self.hand - played), of(unseen)];
        let [constant, near_sweep, stop, by_place @ ..] = self.terms(situation);
        let worth =
            |member: usize| self.worths[SORTS[card.suit_shift() as usize + member] as usize];
        let worths = [worth(0), worth(1), worth(2), worth(3)];
        let after = self.own.score.with_more_of_month(card, played | taken);
        let can_stop = after.total() >= self.score_to_stop;
        let left = (board.floor - taken).bits();
        constant
            + near_sweep * flag(left & left.wrapping_sub(1) == 0)
            + stop * flag(can_stop)
            + dot(&blend(&places, &by_place), &worths)
    }

    /// A bonus card costs no turn, so it goes first, unless it could steal later and cannot now.
    fn rate_bonus(&self) -> f32 {
        let others = self.board.actions(self.hand - Cards::BONUS).iter();
        let best = others.map(|action| self.rate(action)).reduce(f32::max).unwrap_or(0.0);
        let has_pi = |opponent: &Standing| opponent.score.count(Combination::Pi) > 0;
        let waits = self.board.rules.bonus_steals && !self.opponents().iter().any(has_pi);
        best + self.policy.bonus()[usize::from(waits)]
    }

    /// What going on adds to stopping: one part grows with what a stop pays, and one, for go-bak, with the stakes.
    fn rate_go(&self) -> f32 {
        use Combination::{Gwang, Pi};
        let (board, own) = (self.board, self.own);
        let [_, left, pressure, _] = self.context;
        let goes = board.tally(board.actor).goes;
        let any = |holds: &dyn Fn(Score) -> bool| {
            flag(self.opponents().iter().any(|opponent| holds(opponent.score)))
        };
        let (pibak_max, threshold) = (board.rules.pibak_max, board.rules.threshold.get());
        let matches = (self.hand.months() & board.floor.months()).len() / 4;
        let piles = board.floor.months_with_three_or_more();
        let terms: [f32; GO_TERMS] = [
            1.0,
            left,
            flag(board.turns_left(board.actor) == 1),
            flag(board.turns_left(board.actor) == 2),
            flag(goes == 1),
            flag(goes >= 2),
            pressure,
            pressure * pressure,
            pressure * left,
            self.opponents().iter().map(|opponent| f32::from(opponent.threats)).sum(),
            any(&|score| score.total() + 1 >= threshold),
            any(&|score| score.count(Pi) >= 8),
            any(&|score| score.count(Pi) <= pibak_max && score.count(Pi) + 3 > pibak_max),
            any(&|score| score.count(Pi) + 3 <= pibak_max),
            any(&|score| score.count(Gwang) == 0) * flag(own.score.count(Gwang) >= 3),
            flag(own.score.count(Pi) >= 10),
            flag(own.score.count(Pi) >= 8),
            own.threats.into(),
            flag(matches == 0),
            matches as f32,
            flag(!(piles & self.hand).is_empty()),
            flag(!(piles - self.hand.months()).is_empty()),
            flag(!(self.hand & Cards::BONUS).is_empty()),
            board.floor.len() as f32 * 0.2,
        ];
        let [of_stop, of_stakes] = self.policy.go();
        let stop = board.account().map_or(0.0, |account| account.total() as f32);
        stop / self.stakes() * dot(of_stop, &terms) + dot(of_stakes, &terms)
    }
}

/// Looked up, because a conversion compiles to a branch that no processor can predict.
#[inline(always)]
fn flag(holds: bool) -> f32 {
    static FLAGS: [f32; 2] = [0.0, 1.0];
    FLAGS[usize::from(holds)]
}

/// The sum of `lines`, each times its share. Written this way round, it compiles to vector instructions.
#[inline(always)]
fn blend<const N: usize, const M: usize>(lines: &[[f32; N]; M], shares: &[f32; M]) -> [f32; N] {
    let mut sums = [-0.0; N];
    for (line, share) in lines.iter().zip(shares) {
        sums.iter_mut().zip(line).for_each(|(sum, value)| *sum += value * share);
    }
    sums
}

#[inline(always)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
