/// What may differ between battles.
///
/// ```
/// use coinflip_tcg::Rules;
///
/// assert_eq!(Rules::default().turn_limit(), 30);
/// assert_eq!(Rules::new(50), Ok(Rules::SOLO));
/// assert!(Rules::new(0).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "Stored")]
pub struct Rules {
    turn_limit: u8,
}

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    turn_limit: u32,
}

/// Why [`Rules`] are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// The turn limit is out of range.
    #[error("the turn limit is from 1 to {most}, not {0}", most = Rules::SOLO.turn_limit)]
    TurnLimit(u32),
}

impl Rules {
    /// Against a person: a tie after 30 turns.
    pub const VERSUS: Self = Self { turn_limit: 30 };
    /// Solo play: a tie after 50 turns.
    pub const SOLO: Self = Self { turn_limit: 50 };

    /// The points that win.
    pub const POINTS_TO_WIN: u8 = 3;
    /// The cards in an opening hand.
    pub const OPENING_HAND: usize = 5;
    /// The most cards in a hand.
    pub const HAND_LIMIT: usize = 10;
    /// The spots on a Bench.
    pub const BENCH_SIZE: usize = 3;
    /// The actions in one turn after which a player can only attack or end the turn. It stands in for the turn
    /// clock, since some cards can pass damage back and forth for ever.
    pub const ACTIONS_PER_TURN: u8 = 100;

    /// Rules with this turn limit, which counts both players' turns.
    pub fn new(turn_limit: u32) -> Result<Self, RulesError> {
        let fits = |limit: &u8| (1..=Self::SOLO.turn_limit).contains(limit);
        let limit = u8::try_from(turn_limit).ok().filter(fits);
        limit.map(|turn_limit| Self { turn_limit }).ok_or(RulesError::TurnLimit(turn_limit))
    }

    /// The last turn that is played.
    pub const fn turn_limit(self) -> u8 {
        self.turn_limit
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::VERSUS
    }
}

impl TryFrom<Stored> for Rules {
    type Error = RulesError;

    fn try_from(stored: Stored) -> Result<Self, RulesError> {
        Self::new(stored.turn_limit)
    }
}
