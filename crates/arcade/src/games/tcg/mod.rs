//! Pokémon TCG Pocket: the battle, the card and deck commands, and the deck lab.

mod card_face;
mod cards;
mod deck;
mod shelf;
mod words;

use std::path::PathBuf;

use self::shelf::Shelf;
use crate::console::Console;
use crate::demo::Demo;
use crate::lang::Text;
use crate::stop::{Result, Stop};

#[derive(clap::Args)]
pub struct Tcg {
    #[command(subcommand)]
    command: Option<Command>,
    /// Add the cards in this card file; may be repeated
    #[arg(long = "cards", global = true, value_name = "FILE")]
    card_files: Vec<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Look cards up
    #[command(after_help = cards::EXAMPLES)]
    Cards(cards::Cards),
    /// Check a deck list, and write it as a Limitless list or a share code
    #[command(after_help = deck::EXAMPLES)]
    Deck(deck::ShowDeck),
}

impl Demo for Tcg {
    const NAME: &'static str = "tcg";
    const TITLE: Text = Text { ko: "포켓몬 카드 배틀", en: "Pokémon TCG Pocket" };
    const HELP: Text = Self::TITLE;
    const EXAMPLES: &'static str = "";

    fn run(self, console: &mut Console) -> Result {
        let shelf = Shelf::open(console, &self.card_files)?;
        match self.command {
            Some(Command::Cards(cards)) => cards.run(&shelf, console),
            Some(Command::Deck(deck)) => deck.run(&shelf, console),
            None => Err(Stop::failed("this demo is not written yet")),
        }
    }
}
