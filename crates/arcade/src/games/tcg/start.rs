//! Settling a battle before it starts: the decks or the position, and the bot.

use std::path::{Path, PathBuf};

use coinflip_tcg::position::Position;
use coinflip_tcg::{Deck, Matchup, Rules, Starter};
use game_bots::Level;
use game_core::Chance;

use super::shelf::Shelf;
use crate::console::{Console, Prompt};
use crate::input::{Input, Limit};
use crate::lang::{Lang, Text, Words, tr};
use crate::layout::{Align, BOLD, DIM, paint, table};
use crate::stop::{Result, Stop};

#[derive(clap::Args)]
pub struct Start {
    /// Your deck: a file, a starter deck's name or a share code [default: ask]
    #[arg(long)]
    deck: Option<PathBuf>,
    /// The bot's deck [default: another starter deck, at random]
    #[arg(long, value_name = "DECK")]
    opponent: Option<PathBuf>,
    /// The bot: random, novice, normal, expert or expert:N (N times the budget)
    #[arg(long, value_name = "LEVEL", default_value_t)]
    pub bot: Level,
    /// Play on from this position file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["deck", "opponent"])]
    position: Option<PathBuf>,
}

impl Start {
    /// Whether the person knows the bot's list, from having named it.
    pub fn is_list_open(&self) -> bool {
        self.opponent.is_some() || self.position.is_some()
    }

    pub fn matchup(&self, shelf: &Shelf, rules: Rules, console: &mut Console) -> Result<Matchup> {
        if let Some(path) = &self.position {
            return position(
                &Input::read(console, Some(path), Limit::Document)?,
                shelf,
                console.lang(),
            );
        }
        let named = self.opponent.as_ref().map(|source| shelf.deck(console, source)).transpose()?;
        let mut starters =
            shelf.starters(console)?.into_iter().map(|it| it.deck).collect::<Vec<_>>();
        let deck = match &self.deck {
            Some(source) => shelf.deck(console, source)?.deck,
            None => ask_for_deck(&starters, shelf, console)?,
        };
        let opponent = match named {
            Some(named) => named.deck,
            None => {
                starters.retain(|starter| *starter != deck);
                let place = console.seed()?.bot_chance(0).below(starters.len() as u32);
                starters.swap_remove(place as usize)
            }
        };
        Ok(Matchup::new(deck, opponent, rules))
    }
}

pub fn position(file: &Input, shelf: &Shelf, lang: Lang) -> Result<Matchup> {
    let read = |position: Position| Matchup::from_position(&position, &shelf.pool);
    file.text.parse().and_then(read).map_err(|error| file.failure(error.words(lang)))
}

fn ask_for_deck(starters: &[Deck], shelf: &Shelf, console: &mut Console) -> Result<Deck> {
    let lang = console.lang();
    let row = |(number, (starter, deck)): (usize, (Starter, &Deck))| {
        let name = Text { ko: starter.name_ko(), en: starter.name() }.get(lang);
        vec![
            format!("{number:>2}"),
            paint(BOLD, name),
            deck.energy().words(lang),
            paint(DIM, stars(deck, lang)),
        ]
    };
    let rows: Vec<_> = (1..).zip(Starter::ALL.into_iter().zip(starters)).map(row).collect();
    console.say(table(&rows, &[Align::Left]))?;
    let question = tr!(lang,
        ko: "내 덱 (번호, 파일 또는 공유 코드. Enter는 1)",
        en: "Your deck (a number, a file or a share code; Enter for 1)");
    loop {
        let prompt = Prompt::new(&question).on_empty("1".to_owned());
        let answer = console.ask(prompt, |text| Ok(text.trim_matches(['"', '\'']).to_owned()))?;
        if let Some(deck) = answer.parse().ok().and_then(|n: usize| starters.get(n.checked_sub(1)?))
        {
            return Ok(deck.clone());
        }
        match shelf.deck(console, Path::new(&answer)) {
            Ok(named) => return Ok(named.deck),
            Err(Stop::Failed(cause)) => console.refuse(cause)?,
            Err(stop) => return Err(stop),
        }
    }
}

/// The deck's three sturdiest Pokémon that do not evolve further.
fn stars(deck: &Deck, lang: Lang) -> String {
    let evolves = |name| deck.cards().iter().any(|card| card.evolves_from() == Some(name));
    let cards = deck.counts().map(|(card, _)| card);
    let mut stars: Vec<_> =
        cards.filter(|card| card.is_pokemon() && !evolves(card.name())).collect();
    stars.sort_by_key(|card| std::cmp::Reverse(card.hp()));
    stars.iter().take(3).map(|card| card.words(lang)).collect::<Vec<_>>().join(", ")
}
