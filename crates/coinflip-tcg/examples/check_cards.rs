//! Compares the built-in cards with a reference list, which is not part of this project.
//!
//! `check_cards FILE` compares every name, number, cost, type and printing. `check_cards FILE --texts` lists each
//! distinct printed text beside our description, for reading. The file has a JSON object for each card, one a line.

use std::collections::{BTreeMap, BTreeSet};
use std::process::ExitCode;

use coinflip_tcg::{Card, Kind, Pool};
use serde_json::{Value, json};

/// Our descriptions of one printed text, each with the first card that has it.
type Readings = BTreeMap<String, String>;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let outcome = match &arguments[..] {
        [path] => read(path).and_then(|reference| compare(&reference)),
        [path, flag] if flag == "--texts" => read(path).map(|reference| list_texts(&reference)),
        _ => Err("usage: check_cards CARDS.jsonl [--texts]".into()),
    };
    outcome
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn read(path: &str) -> Result<Vec<Value>, String> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let cards = serde_json::Deserializer::from_str(text.trim_start_matches('\u{feff}')).into_iter();
    cards.collect::<Result<_, _>>().map_err(|error| format!("{path}: {error}"))
}

fn find<'a>(pool: &'a Pool, theirs: &Value) -> Option<&'a Card> {
    pool.get(theirs["ids"][0].as_str()?.parse().ok()?).map(|card| &**card)
}

fn compare(reference: &[Value]) -> Result<(), String> {
    let pool = Pool::builtin();
    let mut unseen: BTreeSet<_> = pool.cards().iter().map(|card| card.id()).collect();
    let mut differences = Vec::new();
    for theirs in reference {
        let Some(card) = find(&pool, theirs) else {
            differences.push(format!("{} {} is missing", theirs["ids"][0], theirs["name"]));
            continue;
        };
        unseen.remove(&card.id());
        let (ours, theirs) = (facts(card), without_wording(theirs));
        let fields: BTreeSet<_> = [&ours, &theirs]
            .into_iter()
            .flat_map(Value::as_object)
            .flat_map(|o| o.keys())
            .collect();
        for field in
            fields.into_iter().filter(|&field| field != "note" && ours[field] != theirs[field])
        {
            differences.push(format!(
                "{card}: {field} is {}, but the reference has {}",
                ours[field], theirs[field]
            ));
        }
        differences.extend(broken_line(&pool, card));
    }
    differences.extend(unseen.iter().map(|id| format!("{id} is not in the reference")));
    differences.iter().for_each(|difference| println!("{difference}"));
    let printings: usize = pool.cards().iter().map(|card| card.ids().len()).sum();
    let summary =
        format!("{} cards, {printings} printings, {} differences", pool.len(), differences.len());
    if !differences.is_empty() {
        return Err(summary);
    }
    println!("{summary}");
    Ok(())
}

/// The reference names only the stage before, so the Basic of a Stage 2 is checked against our Stage 1 cards.
fn broken_line(pool: &Pool, card: &Card) -> Option<String> {
    let (parent, earlier) = card.definition().evolves.split_last()?;
    let wrong = pool.named(parent).find(|parent| parent.definition().evolves != earlier)?;
    Some(format!("{card}: its line does not go on from that of {wrong}"))
}

/// The card in the reference's form, with only whether there is a text in place of each text.
fn facts(card: &Card) -> Value {
    let mut facts = json!({
        "ids": card.ids(), "name": card.name(), "name_ko": card.name_ko(), "game_id": card.game_id(),
        "kind": format!("{:?}", card.kind()).to_lowercase(),
    });
    if card.kind() != Kind::Pokemon {
        facts["text"] = json!(!card.describe().is_empty());
        return facts;
    }
    let attacks = card.attacks().iter().map(|attack| {
        json!({
            "name": attack.name, "cost": attack.cost.as_slice(), "damage": attack.damage,
            "text": !attack.describe().is_empty(),
        })
    });
    let pokemon = [
        ("hp", json!(card.hp())),
        ("type", json!(card.pokemon_type())),
        ("stage", json!(card.stage())),
        ("evolves_from", json!(card.evolves_from())),
        ("ex", json!(card.is_ex())),
        ("mega", json!(card.is_mega())),
        ("tags", card.tags().iter().map(ToString::to_string).collect()),
        ("weakness", json!(card.weakness())),
        ("retreat", json!(card.retreat())),
        (
            "ability",
            json!(card.ability().map(|ability| json!({ "name": ability.name, "text": true }))),
        ),
        ("attacks", attacks.collect()),
    ];
    pokemon.into_iter().for_each(|(field, value)| facts[field] = value);
    facts
}

fn without_wording(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(without_wording).collect(),
        Value::Object(fields) => {
            let keep = |name, value: &Value| {
                if name == "text" { json!(value.is_string()) } else { without_wording(value) }
            };
            fields.iter().map(|(name, value)| (name.as_str(), keep(name, value))).collect()
        }
        _ => value.clone(),
    }
}

fn list_texts(reference: &[Value]) {
    let pool = Pool::builtin();
    let mut texts: BTreeMap<&str, Readings> = BTreeMap::new();
    for (card, theirs) in reference.iter().filter_map(|theirs| Some((find(&pool, theirs)?, theirs)))
    {
        let own = [&theirs["text"], &theirs["ability"]["text"]].map(|text| (text, card.describe()));
        let attacks = card
            .attacks()
            .iter()
            .enumerate()
            .map(|(n, attack)| (&theirs["attacks"][n]["text"], attack.describe()));
        for (printed, ours) in own.into_iter().chain(attacks) {
            if let Some(printed) = printed.as_str() {
                texts.entry(printed).or_default().entry(ours).or_insert_with(|| card.to_string());
            }
        }
    }
    for (printed, readings) in &texts {
        println!("{printed}");
        readings.iter().for_each(|(ours, card)| println!("  {card}: {ours}"));
    }
    println!("{} texts", texts.len());
}
