use alloc::boxed::Box;
use alloc::string::String;

use game_core::{BotChance, Chance, Observe, Seat};

/// A player of `G`.
pub trait Bot<G: Observe> {
    /// Chooses one of `turn.legal()`. Drawing only from `chance` keeps a seeded match repeatable.
    fn choose(&mut self, turn: &Turn<'_, G>, chance: &mut BotChance)
    -> Result<G::Action, BotError>;

    /// Called before game `number` of a match. A bot that remembers anything should forget it here.
    fn start_game(&mut self, _number: u64) {}

    /// Whether the bot chooses exactly as [`RandomBot`] does. A match then draws its actions straight from the game,
    /// which need not list them.
    fn is_random(&self) -> bool {
        false
    }
}

impl<G: Observe, B: Bot<G> + ?Sized> Bot<G> for Box<B> {
    #[inline]
    fn choose(
        &mut self,
        turn: &Turn<'_, G>,
        chance: &mut BotChance,
    ) -> Result<G::Action, BotError> {
        (**self).choose(turn, chance)
    }

    #[inline]
    fn start_game(&mut self, number: u64) {
        (**self).start_game(number);
    }

    #[inline]
    fn is_random(&self) -> bool {
        (**self).is_random()
    }
}

/// Why a bot gave no action, such as a program that stopped answering.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BotError(pub String);

/// All that a bot is told when it must act. The true state stays private.
pub struct Turn<'a, G: Observe> {
    game: &'a G,
    seat: Seat,
    legal: &'a [G::Action],
    prior: &'a G::Prior,
}

impl<'a, G: Observe> Turn<'a, G> {
    /// The turn of whoever must act in `game`, given its `legal` actions; `None` once there are none.
    #[inline]
    pub fn new(game: &'a G, legal: &'a [G::Action], prior: &'a G::Prior) -> Option<Self> {
        let seat = game.to_act().filter(|_| !legal.is_empty())?;
        Some(Self { game, seat, legal, prior })
    }

    /// The bot's seat.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What the seat knows. It is built on request, so a bot that does not look pays nothing.
    #[inline]
    pub fn view(&self) -> G::View {
        self.game.view(self.seat)
    }

    /// The legal actions: at least one.
    pub fn legal(&self) -> &'a [G::Action] {
        self.legal
    }

    /// What the seat may assume beyond its view, for [`Observe::sample`].
    pub fn prior(&self) -> &'a G::Prior {
        self.prior
    }
}

/// Plays each legal action with the same probability.
#[derive(Clone, Copy, Debug, Default)]
pub struct RandomBot;

impl<G: Observe> Bot<G> for RandomBot {
    #[inline]
    fn choose(
        &mut self,
        turn: &Turn<'_, G>,
        chance: &mut BotChance,
    ) -> Result<G::Action, BotError> {
        Ok(turn.legal[chance.below(turn.legal.len() as u32) as usize])
    }

    fn is_random(&self) -> bool {
        true
    }
}
