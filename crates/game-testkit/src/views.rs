use game_core::{BotChance, Game, Observe, Seat, Seed, Setup};

use crate::{Law, Suite, Violation, legal_actions, require};

type Prior<'a, S> = <<S as Setup>::Game<'a> as Observe>::Prior;

impl<'a, S> Suite<'a, S>
where
    S: Setup<Game<'a>: Observe + PartialEq, Event: PartialEq>,
{
    /// Checks that a world sampled from any seat's view looks the same to that seat.
    pub fn views(&self, prior: &Prior<'a, S>) -> Result<(), Violation> {
        self.each_seat(|game, seat, seed| {
            let view = game.view(seat);
            let world = S::Game::sample(&view, prior, &mut seed.bot_chance(0));
            require(world.view(seat) == view, || Law::SampleKeepsView(seat))?;
            offers_the_same(game, &world, seat)
        })
    }

    /// Checks [`views`](Self::views), and that a seat cannot tell when what is hidden from it is exchanged.
    ///
    /// `exchange` returns the game with things that `seat` has no right to know swapped about. It must work on the
    /// state and not go through the view, for a view that leaks would then keep its leak in place.
    pub fn secrecy(
        &self,
        prior: &Prior<'a, S>,
        mut exchange: impl FnMut(&S::Game<'a>, Seat, &mut BotChance) -> S::Game<'a>,
    ) -> Result<(), Violation> {
        self.views(prior)?;
        let mut ever_changed = false;
        self.each_seat(|game, seat, seed| {
            let other = exchange(game, seat, &mut seed.bot_chance(0));
            ever_changed |= other != *game;
            require(other.view(seat) == game.view(seat), || Law::ViewKeepsSecrets(seat))?;
            offers_the_same(game, &other, seat)?;
            let mut shared =
                legal_actions(game).into_iter().filter(|&action| other.check(action).is_ok());
            shared.try_for_each(|action| {
                let (view, events) = seen_after(game, action, seat, seed);
                let (other_view, other_events) = seen_after(&other, action, seat, seed);
                // An action may rightly reveal something, but then the view shows it too.
                let reveals = view != other_view;
                require(reveals || events == other_events, || {
                    Law::EventsKeepSecrets(seat, action.to_string())
                })
            })
        })?;
        require(ever_changed, || Law::ExchangeChangesSomething).map_err(|law| Violation {
            law,
            seed: Seed::default(),
            actions: Vec::new(),
        })
    }

    /// Shows `inspect` each seat of each position, with a seed of the position's own.
    fn each_seat(
        &self,
        mut inspect: impl FnMut(&S::Game<'a>, Seat, Seed) -> Result<(), Law>,
    ) -> Result<(), Violation> {
        self.each_position(|table| {
            let seed = table.seed().game(table.actions().len() as u64);
            Seat::all(table.game().seats()).try_for_each(|seat| inspect(table.game(), seat, seed))
        })
    }
}

/// The order of the list counts too: a bot could read it.
fn offers_the_same<G: Game>(game: &G, other: &G, seat: Seat) -> Result<(), Law> {
    let offer = |game: &G| (game.to_act() == Some(seat)).then(|| legal_actions(game));
    require(offer(game) == offer(other), || Law::ActionsKeepSecrets(seat))
}

fn seen_after<G: Observe>(
    game: &G,
    action: G::Action,
    seat: Seat,
    seed: Seed,
) -> (G::View, Vec<G::Event>) {
    let (mut game, mut events) = (game.clone(), Vec::new());
    game.advance(action, &mut seed.bot_chance(1), &mut events);
    (game.view(seat), events.iter().filter_map(|event| G::visible(event, seat)).collect())
}
