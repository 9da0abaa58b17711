//! `tcg cards`: look cards up.

use coinflip_tcg::{Card, CardId, PrintedDamage, Type};
use serde::Serialize;

use super::card_face;
use super::shelf::Shelf;
use crate::console::Console;
use crate::lang::tr;
use crate::layout::{Align, DIM, paint, table};
use crate::stop::{Result, Stop};

pub const EXAMPLES: &str = "Examples:
  arcade tcg cards pikachu ex    by name, in English or Korean
  arcade tcg cards A1 96         by set and number
  arcade tcg cards A1a --json    a whole set
  arcade tcg cards paralyzed     by an attack, an Ability or what it does";

/// More matches than this are listed one to a line.
const MAX_IN_FULL: usize = 8;

#[derive(clap::Args)]
pub struct Cards {
    /// Part of a name, a set, a set and number, or words from a card [default: every card]
    query: Vec<String>,
    /// Show each card in full, however many there are
    #[arg(long)]
    full: bool,
}

impl Cards {
    pub fn run(self, shelf: &Shelf, console: &mut Console) -> Result {
        let (lang, query) = (console.lang(), self.query.join(" "));
        let cards = shelf.pool.search(&query);
        if cards.is_empty() {
            let maybe =
                |name| tr!(lang, ko: ". 혹시 이 카드인가요? {name}", en: "; did you mean {name}?");
            let advice = shelf.pool.nearest_name(&query).map(maybe).unwrap_or_default();
            let cause = tr!(lang, ko: "맞는 카드가 없습니다{advice}", en: "no card fits{advice}");
            return Err(Stop::at(query, cause));
        }
        if console.wants_json() {
            return cards.iter().try_for_each(|card| console.emit(&Fields::of(card)));
        }
        if self.full || cards.len() <= MAX_IN_FULL {
            let faces: Vec<_> = cards.iter().map(|card| card_face::full(card, lang)).collect();
            return console.say(faces.join("\n\n"));
        }
        let rows: Vec<_> = cards.iter().map(|card| card_face::row(card, lang)).collect();
        console.say(table(&rows, &[Align::Left]))?;
        let note = tr!(lang,
            ko: "카드 {}종. 자세히 보려면 번호를 적거나 --full을 붙이세요.",
            en: "{} cards. For the details, give an id or add --full.", cards.len());
        console.aside(paint(DIM, note))
    }
}

#[derive(Serialize)]
struct Fields<'a> {
    ids: &'a [CardId],
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    name_ko: Option<&'a str>,
    kind: String,
    #[serde(flatten)]
    pokemon: Option<PokemonFields<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game_id: Option<u32>,
}

#[derive(Serialize)]
struct PokemonFields<'a> {
    hp: u16,
    r#type: Type,
    stage: u8,
    evolves_from: Option<&'a str>,
    ex: bool,
    mega: bool,
    tags: Vec<String>,
    weakness: Option<Type>,
    retreat: u8,
    ability: Option<AbilityFields<'a>>,
    attacks: Vec<AttackFields<'a>>,
}

#[derive(Serialize)]
struct AbilityFields<'a> {
    name: &'a str,
    text: String,
}

#[derive(Serialize)]
struct AttackFields<'a> {
    name: &'a str,
    cost: &'a [Type],
    damage: Option<PrintedDamage>,
    text: Option<String>,
}

impl<'a> Fields<'a> {
    fn of(card: &'a Card) -> Self {
        let attacks = card.attacks().iter().map(|attack| AttackFields {
            name: &attack.name,
            cost: attack.cost.as_slice(),
            damage: attack.damage,
            text: Some(attack.describe()).filter(|text| !text.is_empty()),
        });
        let pokemon = card.pokemon_type().map(|kind| PokemonFields {
            hp: card.hp(),
            r#type: kind,
            stage: card.stage(),
            evolves_from: card.evolves_from(),
            ex: card.is_ex(),
            mega: card.is_mega(),
            tags: card.tags().iter().map(ToString::to_string).collect(),
            weakness: card.weakness(),
            retreat: card.retreat(),
            ability: card.ability().map(|it| AbilityFields { name: &it.name, text: it.describe() }),
            attacks: attacks.collect(),
        });
        Self {
            ids: card.ids(),
            name: card.name(),
            name_ko: card.name_ko(),
            kind: format!("{:?}", card.kind()).to_lowercase(),
            pokemon,
            text: (!card.is_pokemon()).then(|| card.describe()),
            game_id: card.game_id(),
        }
    }
}
