use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::parse::excerpt;
use crate::{Card, Cards, CupAs, Month, ParseError, Phase};

/// A decision in a deal.
///
/// ```
/// use gostop::Action;
///
/// let action: Action = "8G take 8A".parse()?;
/// assert_eq!(action, Action::Play { card: "8G".parse()?, take: Some("8A".parse()?) });
/// assert_eq!("bomb August".parse::<Action>()?.to_string(), "bomb 8");
/// # Ok::<(), gostop::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// `8G`, or `8G take 8A`: play a card and flip. A bonus card draws instead, and the turn goes on.
    Play {
        /// The card from the hand.
        card: Card,
        /// The floor card to capture: named if, and only if, two unlike cards of the month lie there.
        take: Option<Card>,
    },
    /// `shake 8G`: show three of a month and play this one of them.
    Shake(Card),
    /// `bomb 8`: play all the cards of a month at once.
    Bomb(Month),
    /// `flip`: spend a dummy turn.
    Flip,
    /// `take 8A`: choose which of two floor cards the flipped card captures.
    Take(Card),
    /// `cup pi` or `cup animal`: declare the cup.
    Cup(CupAs),
    /// `go`: play on for more.
    Go,
    /// `stop`: end the deal and collect.
    Stop,
    /// `chongtong`: show four of a month and win.
    Chongtong,
    /// `pass`: declare no chongtong.
    Pass,
    /// `showdown`: show the hand and offer a draw.
    Showdown,
    /// `accept`: agree to a showdown.
    Accept,
    /// `refuse`: turn a showdown down.
    Refuse,
}

impl Action {
    const ONE_WORD: [(Self, &'static str); 8] = [
        (Self::Flip, "flip"),
        (Self::Go, "go"),
        (Self::Stop, "stop"),
        (Self::Chongtong, "chongtong"),
        (Self::Pass, "pass"),
        (Self::Showdown, "showdown"),
        (Self::Accept, "accept"),
        (Self::Refuse, "refuse"),
    ];

    /// Plays `card` where there is no choice of what to capture.
    pub const fn play(card: Card) -> Self {
        Self::Play { card, take: None }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play { card, take: None } => write!(f, "{card}"),
            Self::Play { card, take: Some(target) } => write!(f, "{card} take {target}"),
            Self::Shake(card) => write!(f, "shake {card}"),
            Self::Bomb(month) => write!(f, "bomb {month}"),
            Self::Take(card) => write!(f, "take {card}"),
            Self::Cup(cup) => write!(f, "cup {cup}"),
            _ => Self::ONE_WORD
                .iter()
                .filter(|(action, _)| action == self)
                .try_for_each(|(_, word)| f.write_str(word)),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let words: Vec<_> = text.split_whitespace().take(4).collect();
        let is = str::eq_ignore_ascii_case;
        let unknown = || ParseError::Action(excerpt(text));
        Ok(match words[..] {
            [word] => match Self::ONE_WORD.iter().find(|(_, name)| is(word, name)) {
                Some(&(action, _)) => action,
                None => Self::play(word.parse().map_err(|_| unknown())?),
            },
            [card, verb, target] if is(verb, "take") => {
                Self::Play { card: card.parse()?, take: Some(target.parse()?) }
            }
            [verb, card] if is(verb, "shake") => Self::Shake(card.parse()?),
            [verb, card] if is(verb, "take") => Self::Take(card.parse()?),
            [verb, cup] if is(verb, "cup") => Self::Cup(cup.parse()?),
            [verb, ref month @ ..] if is(verb, "bomb") => Self::Bomb(month.join(" ").parse()?),
            _ => return Err(unknown()),
        })
    }
}

#[cfg(feature = "serde")]
game_core::serde_as_text!(Action);

/// Why an [`Action`] is refused. None of these tells of a card that the player cannot see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    /// The deal waits for another kind of decision, or is over.
    #[error("not now: {0}")]
    NotNow(Phase),
    /// The card is not in the hand.
    #[error("{0} is not in the hand")]
    NotInHand(Card),
    /// There are two cards to choose from, and the action names neither.
    #[error("name the card to take, one of {0}")]
    ChooseOneOf(Cards),
    /// The action names a card to take, but there is no choice.
    #[error("{0} has no choice of what to take, so name no target")]
    NoChoice(Card),
    /// The card is not one of three of a month, or the month is on the floor.
    #[error("shaking with {0} needs three of its month in the hand and none on the floor")]
    CannotShake(Card),
    /// The hand and the floor do not make a bomb of this month.
    #[error("a bomb needs three of month {0} in the hand and the fourth on the floor")]
    CannotBomb(Month),
    /// The player has no dummy turn.
    #[error("only a bomb earns turns in which one just flips")]
    NoDummyTurn,
    /// The hand has no four of a month.
    #[error("chongtong needs four of a month in the hand")]
    NoChongtong,
    /// A showdown cannot be called.
    #[error(
        "a showdown needs the rule, a card that completes a set for each of two opponents, and no earlier call"
    )]
    NoShowdown,
}
