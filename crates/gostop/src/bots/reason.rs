use crate::{Action, Card, Cards, Combination, Phase, Score, Seat, View};

/// The main thing that an action does, before the flip has its say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "snake_case")
)]
pub enum Reason {
    /// The capture raises the seat's base score.
    Scores {
        /// The cards captured.
        cards: Cards,
        /// The line that gains most.
        combination: Combination,
        /// The base score after it.
        score: u8,
    },
    /// The capture takes a card of a set of which an opponent has two.
    Blocks {
        /// That card.
        card: Card,
        /// The opponent.
        seat: Seat,
        /// The set.
        combination: Combination,
    },
    /// The capture takes a whole month, a pile or a bomb, and so steals pi.
    Steals {
        /// The cards captured.
        cards: Cards,
    },
    /// The capture leaves the seat one card short of a set.
    Builds {
        /// The cards captured.
        cards: Cards,
        /// The set.
        combination: Combination,
    },
    /// Any other capture.
    Captures {
        /// The cards captured.
        cards: Cards,
        /// Whether nobody else can match them, so that they would also keep.
        safe: bool,
    },
    /// The card matches nothing.
    Discards {
        /// The cards with which an opponent or a flip could take it.
        unseen: Cards,
    },
    /// A bonus card is captured and replaced.
    Draws,
    /// A shake doubles a win.
    Doubles,
    /// A dummy turn keeps the hand as it is.
    Waits,
    /// Going on can raise the payment, and risks go-bak.
    Gambles,
    /// A stop or chongtong ends the deal with a sure win.
    Collects,
    /// A declaration, or the answer to one, which moves no card.
    Declares,
}

const SETS: [Combination; 5] = {
    use Combination::*;
    [Godori, Gwang, RedRibbons, GrassRibbons, BlueRibbons]
};

impl Reason {
    pub(super) fn of(view: &View, action: Action) -> Self {
        match (action, view.board().phase()) {
            (Action::Play { card, .. }, _) if card.is_bonus() => Self::Draws,
            (Action::Play { card, take }, _) => match view.board().taken_by(card, take) {
                Cards::NONE => Self::Discards { unseen: out_of_reach(view) & card.suit() },
                taken => Self::of_capture(view, taken | card),
            },
            (Action::Bomb(month), _) => Self::of_capture(view, month.cards()),
            (Action::Take(card), Phase::Take(flipped)) => {
                Self::of_capture(view, Cards::of(card) | flipped)
            }
            (Action::Shake(_), _) => Self::Doubles,
            (Action::Flip, _) => Self::Waits,
            (Action::Go, _) => Self::Gambles,
            (Action::Stop | Action::Chongtong, _) => Self::Collects,
            _ => Self::Declares,
        }
    }

    fn of_capture(view: &View, cards: Cards) -> Self {
        let (board, seat) = (view.board(), view.seat());
        let (before, after) =
            (board.score(seat), Score::placed(board.captured(seat) | cards, board.cup()));
        let gain = |line: &&Combination| after.points(**line).saturating_sub(before.points(**line));
        if after.total() > before.total()
            && let Some(&combination) = Combination::ALL.iter().max_by_key(gain)
        {
            return Self::Scores { cards, combination, score: after.total() };
        }
        let mut touched = SETS.into_iter().filter(|set| !(set.cards() & cards).is_empty());
        let block = touched.clone().find_map(|combination| {
            let has_two = |&seat: &Seat| board.score(seat).count(combination) == 2;
            let seat = board.opponents(seat).find(has_two)?;
            Some(Self::Blocks { card: (cards & combination.cards()).first()?, seat, combination })
        });
        let open = board.face_down() | board.floor();
        let build = touched
            .find(|&set| after.count(set) == 2 && !(open & (set.cards() - cards)).is_empty())
            .map(|combination| Self::Builds { cards, combination });
        let safe = (out_of_reach(view) & cards.months()).is_empty();
        block
            .or((cards.len() == 4).then_some(Self::Steals { cards }))
            .or(build)
            .unwrap_or(Self::Captures { cards, safe })
    }
}

fn out_of_reach(view: &View) -> Cards {
    view.board().face_down() - view.hand()
}
