//! The tables of scenarios beside this file. The numbers in them come from what the cards say.
//!
//! A line is `card | first side | second side | script | first side after | second side after`, where `*` is the card.
//! [`Side`] and [`script`] explain the columns. Further pairs of columns are other outcomes, each of which must occur.
//! A name is that of a plain Pokémon in `props.ron`, or else of the first card that has it; an id may follow it.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use coinflip_tcg::position::Position;
use coinflip_tcg::{Card, Definition, Matchup, Pool, Seat, Seed};

use super::part::Part;
use super::side::Side;
use super::{constructs, script};
use crate::POOL;

const TABLES: [&str; 4] = [
    include_str!("trainers.txt"),
    include_str!("abilities.txt"),
    include_str!("attacks.txt"),
    include_str!("rulings.txt"),
];
const SEEDS: u64 = 20;

static PROPS: LazyLock<Pool> = LazyLock::new(|| {
    let mut props = Pool::new();
    props.load(include_str!("props.ron")).unwrap();
    props
});

pub struct Scenario {
    line: &'static str,
    subject: &'static Card,
}

fn find(text: &str) -> &'static Card {
    let numbered = text
        .rsplit_once(' ')
        .and_then(|(name, id)| POOL.get(id.parse().ok()?).filter(|card| card.name() == name));
    numbered
        .or_else(|| PROPS.named(text).chain(POOL.named(text)).next())
        .unwrap_or_else(|| panic!("no card {text}"))
}

fn scenarios() -> impl Iterator<Item = Scenario> {
    let lines = TABLES.into_iter().flat_map(str::lines).filter(|line| line.contains('|'));
    lines.map(|line| Scenario { line, subject: find(line.split(" |").next().unwrap()) })
}

impl Scenario {
    pub fn card(&self, text: &str) -> &'static Card {
        if text == "*" { self.subject } else { find(text) }
    }

    /// Plays the line with this definition for its card.
    fn run(&self, subject: &Definition) -> Result<(), String> {
        let columns: Vec<_> = self.line.split('|').map(str::trim).collect();
        let before = [1, 2].map(|column| Side::parse(columns[column]));
        let mut pool = Pool::new();
        pool.add(subject.clone()).unwrap();
        let mut id = |card: &Card| {
            _ = pool.add(card.definition().clone());
            card.id().to_string()
        };
        let position = Position::new(
            before[0].player(self, true, &mut id),
            before[1].player(self, false, &mut id),
        );
        let position =
            position.turn(before[0].note("turn").map_or(5, |turn| turn.parse().unwrap()));
        let matchup =
            Matchup::from_position(&position, &pool).map_err(|error| error.to_string())?;

        let after =
            |pair: &[&'static str]| [0, 1].map(|seat| Side::parse(pair[seat]).after(&before[seat]));
        let outcomes: Vec<_> = columns[4..].chunks(2).map(after).collect();
        let expected: Vec<_> =
            outcomes.iter().map(|sides| sides.each_ref().map(|side| side.expected(self))).collect();
        let mut unseen: BTreeSet<_> = expected.iter().collect();
        for seed in (0..SEEDS).map(Seed::new) {
            let mut battle = matchup.start(&mut seed.chance(), &mut ());
            script::play(columns[3], self, &mut battle, seed)?;
            let found = |sides: &[Side; 2]| {
                [0, 1].map(|seat| sides[usize::from(seat)].found(&battle, Seat::new(seat)))
            };
            let met =
                outcomes.iter().zip(&expected).find(|(sides, expected)| found(sides) == **expected);
            unseen.remove(
                met.ok_or_else(|| {
                    format!("found {:?}\n    wanted {expected:?}", found(&outcomes[0]))
                })?
                .1,
            );
        }
        unseen.first().map_or(Ok(()), |outcome| Err(format!("never came to {outcome:?}")))
    }
}

#[test]
fn every_scenario_ends_as_its_card_says() {
    let failure = |scenario: Scenario| {
        Some(format!(
            "{}\n    {}",
            scenario.line,
            scenario.run(scenario.subject.definition()).err()?
        ))
    };
    let failures: Vec<_> = scenarios().filter_map(failure).collect();
    assert!(failures.is_empty(), "{} scenarios fail:\n{}", failures.len(), failures.join("\n"));
}

/// A part counts as tested only if a scenario of its card fails without it.
#[test]
fn no_trainer_ability_or_construct_is_left_out() {
    let (mut texts, mut untested) = (BTreeSet::new(), constructs::all());
    for scenario in scenarios() {
        let card = scenario.subject;
        for part in Part::all_of(card).filter(|part| scenario.run(&part.blanked(card)).is_err()) {
            texts.insert(format!("{:?}", part.text(card)));
            untested = &untested - &constructs::used_by(&part.text(card));
        }
    }
    let with_text =
        POOL.cards().iter().filter(|card| Part::all_of(card).any(|part| part == Part::Text));
    let left_out: Vec<_> =
        with_text.filter(|card| texts.insert(format!("{:?}", Part::Text.text(card)))).collect();
    assert!(
        left_out.is_empty() && untested.is_empty(),
        "no scenario tests {left_out:?} {untested:?}"
    );
}
