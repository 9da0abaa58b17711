//! The list of games that `arcade` alone shows.

use crate::console::{Console, Prompt, number};
use crate::demo::Entry;
use crate::games::GAMES;
use crate::lang::tr;
use crate::layout::{self, Align, BOLD, DIM, paint};
use crate::stop::Result;

/// Asks for a game, by its number or its name.
pub fn choose(console: &mut Console) -> Result<&'static Entry> {
    let lang = console.lang();
    let row = |(number, game): (usize, &Entry)| {
        vec![format!("  {number}"), game.title.get(lang).to_owned(), paint(DIM, game.name)]
    };
    console.say(paint(BOLD, tr!(lang, ko: "놀이 오락실", en: "Nori arcade")))?;
    console.say(layout::table(&(1..).zip(GAMES).map(row).collect::<Vec<_>>(), &[Align::Left]))?;
    console.ask(Prompt::new(tr!(lang, ko: "게임", en: "Game")), |answer| {
        let names = |game: &Entry| [game.name, game.title.ko, game.title.en];
        match GAMES
            .iter()
            .find(|game| names(game).iter().any(|name| name.eq_ignore_ascii_case(answer)))
        {
            Some(game) => Ok(game),
            None => number(answer, 1..=GAMES.len(), lang).map(|number| &GAMES[number - 1]),
        }
    })
}
