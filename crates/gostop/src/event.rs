use crate::keyword::keywords;
use crate::{Card, Cards, CupAs, Outcome, Seat};

keywords! {
    /// A notable turn of the cards.
    Feat {
        /// The flip matched a card that had just been played to no match (쪽).
        Jjok = "jjok",
        /// The flip matched the pair about to be captured, so all three stay as a pile (뻑).
        Ppeok = "ppeok",
        /// The played card and the flip took two floor cards of one month (따닥).
        Ttadak = "ttadak",
        /// A pile of three was taken.
        Pile = "pile",
        /// A player took their own ppeok pile (자뻑).
        OwnPile = "own_pile",
        /// The floor was emptied (쓸).
        Sweep = "sweep",
    }
}

/// Something that happened in a deal. Only `Dealt` and `Drew` hold secrets, which
/// [`Observe::visible`](game_core::Observe::visible) takes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "event", rename_all = "snake_case")
)]
pub enum Event {
    /// A hand was dealt.
    Dealt {
        /// To whom.
        seat: Seat,
        /// The cards.
        hand: Cards,
    },
    /// The floor was turned up, or a bonus card on it replaced.
    Laid {
        /// The new floor cards.
        cards: Cards,
    },
    /// Four of a month on the floor, or in two hands, voided the deal.
    Redealt,
    /// A card was played from the hand.
    Played {
        /// By whom.
        seat: Seat,
        /// The card.
        card: Card,
    },
    /// The stock replaced a bonus card in the hand.
    Drew {
        /// Whose hand.
        seat: Seat,
        /// The card; `None` as the others see it.
        card: Option<Card>,
    },
    /// A player shook.
    Shook {
        /// Who.
        seat: Seat,
        /// The cards shown.
        cards: Cards,
    },
    /// A player threw a bomb.
    Bombed {
        /// Who.
        seat: Seat,
        /// The cards from the hand.
        cards: Cards,
    },
    /// A player spent a dummy turn.
    Skipped {
        /// Who.
        seat: Seat,
    },
    /// The top card of the stock was turned up.
    Flipped {
        /// By whom.
        seat: Seat,
        /// The card.
        card: Card,
    },
    /// Cards were captured.
    Captured {
        /// By whom.
        seat: Seat,
        /// The cards.
        cards: Cards,
    },
    /// A jjok, a ppeok or the like.
    Feat {
        /// Whose.
        seat: Seat,
        /// Which.
        feat: Feat,
    },
    /// A pi card was handed over.
    Gave {
        /// The victim.
        from: Seat,
        /// The player whose turn it is.
        to: Seat,
        /// The card.
        card: Card,
    },
    /// Each opponent made a side payment.
    SidePayment {
        /// To whom.
        seat: Seat,
        /// What each paid.
        points: u8,
    },
    /// The cup was declared.
    Declared {
        /// By whom.
        seat: Seat,
        /// As what.
        cup: CupAs,
    },
    /// A player called go.
    Went {
        /// Who.
        seat: Seat,
        /// Their goes, this one included.
        goes: u8,
    },
    /// A player showed four of a month.
    Chongtong {
        /// Who.
        seat: Seat,
        /// The four cards.
        cards: Cards,
    },
    /// A player offered a draw.
    Showdown {
        /// Who.
        seat: Seat,
        /// The hand that they showed.
        hand: Cards,
    },
    /// A player answered a showdown.
    Answered {
        /// Who.
        seat: Seat,
        /// Whether they accept.
        accepts: bool,
    },
    /// The deal ended.
    Ended {
        /// How.
        outcome: Outcome,
    },
}

impl Event {
    /// What `viewer` sees of the event.
    pub fn visible_to(self, viewer: Seat) -> Option<Self> {
        match self {
            Self::Dealt { seat, .. } if seat != viewer => None,
            Self::Drew { seat, .. } if seat != viewer => Some(Self::Drew { seat, card: None }),
            _ => Some(self),
        }
    }
}
