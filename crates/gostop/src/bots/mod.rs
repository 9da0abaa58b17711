//! Computer players, and advice for people. They are given a [`View`] and never the deal.
//!
//! ```
//! use gostop::bots::{Computer, Level, Search};
//! use gostop::{Deal, Rules, Seat, Seed};
//!
//! let seed = Seed::new(7);
//! let view = Deal::new(&Rules::MATGO, &mut seed.chance()).view(Seat::FIRST);
//! let action = Computer::new(Level::Normal).action(&view, &mut seed.bot_chance(0));
//! assert!(view.actions().iter().any(|legal| Some(legal) == action));
//!
//! for advice in Search::new(1000).advise(&view, &mut seed.bot_chance(0)) {
//!     println!("{}: {:+.1} points, {:?}", advice.action, advice.points, advice.reason);
//! }
//! ```

mod novice;
mod outlook;
mod policy;
mod reason;
mod search;

use game_bots::{Bot, BotError, Turn};
pub use game_bots::{Budget, Level};
use game_core::BotChance;

pub use self::novice::is_worth_playing;
pub use self::policy::Policy;
pub use self::reason::Reason;
pub use self::search::{Advice, Search};
use crate::{Action, Chance, Deal, View};

/// A built-in bot.
///
/// `novice` takes the most valuable capture and always stops. `normal` and `expert` are a short and a long [`Search`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Computer(Level);

impl Computer {
    /// The bot of this level.
    pub const fn new(level: Level) -> Self {
        Self(level)
    }

    /// What it does; `None` unless the view's seat must act.
    pub fn action(self, view: &View, chance: &mut impl Chance) -> Option<Action> {
        let action = match self.0 {
            Level::Random => return view.actions().pick(chance),
            Level::Novice => novice::action(view),
            Level::Normal => Search::NORMAL.action(view, chance),
            Level::Expert(budget) => {
                Search::new(budget.scale(Search::EXPERT.playouts)).action(view, chance)
            }
        };
        action.map(|action| either_twin(action, view, chance))
    }
}

/// Always playing `1P` before `1p` would tell the table that whoever plays `1p` has no `1P`.
fn either_twin(action: Action, view: &View, chance: &mut impl Chance) -> Action {
    let Action::Play { card, take } = action else { return action };
    let twins = view.hand() - view.hand().without_twins();
    match (twins & card.suit()).first() {
        Some(twin) if twin.index() == card.index() + 1 && chance.coin() => {
            Action::Play { card: twin, take }
        }
        _ => action,
    }
}

impl Bot<Deal> for Computer {
    fn choose(
        &mut self,
        turn: &Turn<'_, Deal>,
        chance: &mut BotChance,
    ) -> Result<Action, BotError> {
        Ok(self.action(&turn.view(), chance).unwrap_or(turn.legal()[0]))
    }

    fn is_random(&self) -> bool {
        self.0 == Level::Random
    }
}
