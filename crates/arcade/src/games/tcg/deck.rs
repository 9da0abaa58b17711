//! `tcg deck`: check a list, and write it in another form.

use std::path::PathBuf;

use coinflip_tcg::{CardId, Deck, DeckList, Type};
use serde::Serialize;

use super::card_face;
use super::shelf::Shelf;
use crate::console::Console;
use crate::lang::{Lang, Words, tr};
use crate::layout::{Align, table};
use crate::stop::{Result, Stop};

pub const EXAMPLES: &str = "Examples:
  arcade tcg deck my-deck.txt
  arcade tcg deck pikachu --as limitless > my-deck.txt
  arcade tcg deck my-deck.txt --as code";

#[derive(clap::Args)]
pub struct ShowDeck {
    /// A deck list, a starter deck's name or a share code [default: standard input]
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    source: PathBuf,
    /// Print only the deck, in this form
    #[arg(long = "as", value_name = "FORM", ignore_case = true)]
    form: Option<Form>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// A list as Limitless writes it
    Limitless,
    /// The text of the game's QR code
    Code,
}

#[derive(Serialize)]
pub struct DeckFields {
    cards: Vec<CardId>,
    energy: Vec<Type>,
    list: String,
    share_code: Option<String>,
}

impl DeckFields {
    pub fn new(deck: &Deck, list: &DeckList) -> Self {
        Self {
            cards: deck.cards().iter().map(|card| card.id()).collect(),
            energy: deck.energy().iter().collect(),
            list: list.to_string(),
            share_code: list.share_code().ok(),
        }
    }
}

impl ShowDeck {
    pub fn run(self, shelf: &Shelf, console: &mut Console) -> Result {
        let (lang, listed) = (console.lang(), shelf.list(console, &self.source)?);
        let list = listed.list.clone();
        let named = listed.into_deck(console)?;
        let code = list.share_code().map_err(|error| error.words(lang));
        let text = match self.form {
            Some(Form::Limitless) => list.to_string(),
            Some(Form::Code) => code.map_err(|cause| Stop::at(&named.name, cause))?,
            None => {
                let code = code.unwrap_or_else(|cause| format!("({cause})"));
                tr!(lang, ko: "{}\n공유 코드:\n{code}", en: "{}\nShare code:\n{code}", overview(&list, lang))
            }
        };
        console.report(&DeckFields::new(&named.deck, &list), || text)
    }
}

/// A row for each card, and the Energy.
fn overview(list: &DeckList, lang: Lang) -> String {
    let row = |(card, count): (&std::sync::Arc<_>, usize)| {
        [vec![count.to_string()], card_face::row(card, lang)].concat()
    };
    let rows: Vec<_> = list.counts().into_iter().map(row).collect();
    let (cards, energy) = (table(&rows, &[Align::Left]), list.energy().words(lang));
    tr!(lang, ko: "{cards}\n에너지: {energy}", en: "{cards}\nEnergy: {energy}")
}
