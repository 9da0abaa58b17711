use crate::{Chance, Game, Seat};

/// A game as each seat knows it. Bots get a view, never the state.
///
/// Where nothing is hidden, the view is the game itself.
pub trait Observe: Game {
    /// All that one seat knows, and no more.
    type View: Clone + Eq;
    /// What a seat assumes beyond its view, such as the decks that an opponent might play.
    type Prior;

    /// What `seat` knows now.
    fn view(&self, seat: Seat) -> Self::View;

    /// A game that could be the true one: it gives `view` back. It is made without the true state, so it cannot leak.
    fn sample(view: &Self::View, prior: &Self::Prior, chance: &mut impl Chance) -> Self;

    /// What `seat` sees of `event`: all of it, a part, or nothing.
    fn visible(event: &Self::Event, seat: Seat) -> Option<Self::Event>;
}
