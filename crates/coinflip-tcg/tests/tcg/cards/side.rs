//! One player's half of a scenario, before or after: `Ace +WW -30, Bud @Giant Cape ^220; hand Potion, Cub; points 1`.
//!
//! The Active Pokémon comes first. `+` is Energy, `-` damage, `@` a Tool, `!` a Special Condition, and `^` the maximum
//! HP where that is not the printed one; `+stack` puts the earlier stages beneath it, and `none` is an empty board.
//! After a `;` come `hand`, `deck`, `discard`, `stadium`, `energy` (discarded),
//! `points`, `zone` (Water unless given) and `turn`; and only to be checked, `holds` and `decks` (the sizes of the hand
//! and the deck) and `sees` (the hidden cards that the player knows).

use coinflip_tcg::position::{Player, Pokemon};
use coinflip_tcg::{Battle, Card, Energy, InPlay, Observe, Seat, Symbols, Type};

use super::scenario::Scenario;

#[derive(Clone, Default)]
pub struct Side<'a> {
    pokemon: Vec<&'a str>,
    notes: Vec<(&'a str, &'a str)>,
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}

/// The name, and each sign with what follows it.
fn marked(pokemon: &str) -> (&str, Vec<(char, &str)>) {
    let starts = pokemon.match_indices(' ').map(|(at, _)| at + 1);
    let mut bounds: Vec<_> =
        starts.filter(|&at| pokemon[at..].starts_with(['+', '-', '@', '!', '^'])).collect();
    bounds.push(pokemon.len());
    let mark = |pair: &[usize]| {
        (char::from(pokemon.as_bytes()[pair[0]]), pokemon[pair[0] + 1..pair[1]].trim())
    };
    (pokemon[..bounds[0]].trim(), bounds.windows(2).map(mark).collect())
}

fn sorted(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.sort();
    items.join(", ")
}

impl<'a> Side<'a> {
    pub fn parse(text: &'a str) -> Self {
        let mut parts = text.split(';').map(str::trim);
        let pokemon = items(parts.next().unwrap()).collect();
        Self {
            pokemon,
            notes: parts.map(|note| note.split_once(' ').unwrap_or((note, ""))).collect(),
        }
    }

    pub fn note(&self, key: &str) -> Option<&'a str> {
        self.notes.iter().find(|(other, _)| *other == key).map(|(_, value)| *value)
    }

    /// What is expected afterwards: the Pokémon and the points stay as they were unless they are given.
    pub fn after(mut self, before: &Self) -> Self {
        if self.pokemon.is_empty() {
            self.pokemon.clone_from(&before.pokemon);
        }
        self.pokemon.retain(|pokemon| *pokemon != "none");
        if self.note("points").is_none() {
            self.notes.push(("points", before.note("points").unwrap_or("0")));
        }
        self
    }

    /// Builds the player; `id` takes each card into the battle's pool.
    pub fn player(
        &self,
        scenario: &Scenario,
        is_to_act: bool,
        id: &mut impl FnMut(&Card) -> String,
    ) -> Player {
        let mut in_play = Vec::new();
        for (name, marks) in self.pokemon.iter().map(|text| marked(text)) {
            let card = scenario.card(name);
            let earlier = card.definition().evolves.iter().rev().map(|name| scenario.card(name));
            // Earlier stages are there only where the scenario depends on them, since a deck holds two of a name.
            let under: Vec<_> =
                earlier.filter(|_| marks.contains(&('+', "stack"))).map(&mut *id).collect();
            let mut pokemon = Pokemon::new(id(card)).under(under);
            for (sign, value) in marks {
                match sign {
                    '+' if value != "stack" => pokemon.energy = value.into(),
                    '-' => pokemon.damage = value.parse().unwrap(),
                    '@' => pokemon.tools.push(id(scenario.card(value))),
                    '!' => pokemon.statuses.push(ron::from_str(value).unwrap()),
                    _ => {}
                }
            }
            in_play.push(pokemon);
        }
        let mut ids = |key| {
            items(self.note(key).unwrap_or(""))
                .map(|name| id(scenario.card(name)))
                .collect::<Vec<_>>()
        };
        let zone = self
            .note("zone")
            .map_or(Type::Water, |letter| letter.parse::<Symbols>().unwrap().as_slice()[0]);
        Player {
            active: in_play.remove(0),
            bench: in_play,
            hand: ids("hand"),
            deck: ids("deck"),
            discard: ids("discard"),
            stadium: ids("stadium").pop(),
            discarded_energy: self.note("energy").unwrap_or("").parse().unwrap(),
            points: self.note("points").map_or(0, |points| points.parse().unwrap()),
            energy: is_to_act.then_some(zone),
            declared: vec![zone],
            ..Player::default()
        }
    }

    /// What is expected, in one spelling.
    pub fn expected(&self, scenario: &Scenario) -> String {
        let names = |list| sorted(items(list).map(|name| scenario.card(name).name()));
        let pokemon = self.pokemon.iter().map(|text| {
            let (name, marks) = marked(text);
            let marks =
                marks.into_iter().filter(|mark| *mark != ('+', "stack")).map(|(sign, value)| {
                    match sign {
                        '+' => format!("+{}", value.parse::<Energy>().unwrap()),
                        '@' => format!("@{}", names(value)),
                        _ => format!("{sign}{value}"),
                    }
                });
            format!("{} [{}]", names(name), sorted(marks))
        });
        self.spell(pokemon.collect(), |key, value| match key {
            "energy" => value.parse::<Energy>().unwrap().to_string(),
            "points" | "holds" | "decks" => value.into(),
            _ => names(value),
        })
    }

    /// The same facts of a battle, in the same spelling.
    pub fn found(&self, battle: &Battle, seat: Seat) -> String {
        let board = battle.board(seat);
        let names = |cards: &[&Card]| sorted(cards.iter().map(|card| card.name()));
        self.spell(board.pokemon.iter().map(standing).collect(), |key, _| match key {
            "hand" => names(&board.hand),
            "deck" => names(&board.deck),
            "discard" => names(&board.discard),
            "stadium" => names(battle.stadium().as_slice()),
            "sees" => names(&known(battle, seat)),
            "energy" => board.discarded_energy.to_string(),
            "points" => board.points.to_string(),
            "holds" => board.hand_size.to_string(),
            "decks" => board.deck_size.to_string(),
            _ => panic!("`{key}` cannot be checked"),
        })
    }

    fn spell(&self, pokemon: Vec<String>, value: impl Fn(&str, &'a str) -> String) -> String {
        let notes = self.notes.iter().map(|(key, text)| format!("; {key} {}", value(key, text)));
        format!(
            "{:?} / {}{}",
            pokemon.first(),
            sorted(pokemon.iter().skip(1)),
            notes.collect::<String>()
        )
    }
}

fn standing(pokemon: &InPlay) -> String {
    let damage = pokemon.max_hp - pokemon.hp;
    let numbers = [
        (!pokemon.energy.is_empty()).then(|| format!("+{}", pokemon.energy)),
        (damage > 0).then(|| format!("-{damage}")),
        (pokemon.max_hp != pokemon.card.hp()).then(|| format!("^{}", pokemon.max_hp)),
    ];
    let tools = pokemon.tools.iter().map(|tool| format!("@{}", tool.name()));
    let statuses = pokemon.statuses.iter().map(|status| format!("!{status}"));
    format!(
        "{} [{}]",
        pokemon.card.name(),
        sorted(numbers.into_iter().flatten().chain(tools).chain(statuses))
    )
}

/// The top of one's own deck, and the opponent's cards that have been seen and are not face up.
fn known<'a>(battle: &Battle<'a>, seat: Seat) -> Vec<&'a Card> {
    let view = battle.view(seat);
    let theirs = view.board(Seat::new(1 - seat.index() as u8));
    let in_play = theirs
        .pokemon
        .iter()
        .flat_map(|pokemon| [&[pokemon.card], &*pokemon.under, &*pokemon.tools].concat());
    let mut known = view.seen();
    for card in in_play.chain(theirs.discard) {
        known.iter().position(|other| *other == card).map(|index| known.remove(index));
    }
    known.extend(view.board(seat).top.into_iter().flatten());
    known
}
