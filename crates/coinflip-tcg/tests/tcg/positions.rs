//! Positions, records and odds.

use coinflip_tcg::game_core::{Record, Table};
use coinflip_tcg::position::Position;
use coinflip_tcg::{Action, ActionError, Matchup, OddsError, Seed};

use crate::POOL;
use crate::scene::*;

fn refusal(text: &str) -> String {
    text.parse::<Position>()
        .and_then(|position| Matchup::from_position(&position, &POOL))
        .unwrap_err()
        .to_string()
}

#[test]
fn an_impossible_position_is_refused_with_its_field_and_cause() {
    let cases = [
        (r#"bench: []"#, "you: a Pokémon needs its `card`"),
        (r#"active: (card: "Snorlx")"#, "did you mean Snorlax"),
        (r#"active: (card: "Potion")"#, "you.active: Potion (P-A-001) is not a Pokémon"),
        (r#"active: (card: "A1-189", damage: 40)"#, "you.active: damage is"),
        (r#"active: (card: "A1-189", damage: 15)"#, "you.active: damage is"),
        (r#"active: (card: "A1-189", energy: "X")"#, "you.active: Energy is written"),
        (r#"active: (card: "A1-189", statuses: [Asleep, Confused])"#, "you.active: only an Active"),
        (
            r#"active: (card: "A1-189"), bench: [(card: "A1-001", statuses: [Asleep])]"#,
            "you.bench1: only an Active",
        ),
        (r#"active: (card: "A1-190", under: ["A1-001"])"#, "not an earlier stage"),
        (r#"active: (card: "A1-189", tools: ["Potion"])"#, "not a Tool"),
        (r#"active: (card: "A1-189", tools: ["Giant Cape", "Giant Cape"])"#, "holds one Tool"),
        (
            r#"active: (card: "A1-189"), bench: [(card: "A1-001", spot: "active")]"#,
            "a Bench has 3 spots",
        ),
        (
            r#"active: (card: "A1-189"), hand: ["A1-189", "A1-189"]"#,
            "at most 2 cards named Rattata",
        ),
        (r#"active: (card: "A1-189"), points: 3"#, "has won already"),
        (r#"active: (card: "A1-189"), energy: Dragon"#, "neither Colorless nor Dragon"),
        (r#"active: (card: "A1-189"), stadium: "Potion""#, "not a Stadium"),
        (r#"active: (card: "A1-189"), stolen: ["Potion"]"#, "not among this player's cards"),
        (
            r#"active: (card: "A1-189"), effects: [(card: "Giovanni")]"#,
            "you.effects: A1-223 is not a card of this position",
        ),
        (
            r#"active: (card: "A1-189"), discard: ["Giovanni"], effects: [(card: "Giovanni", turns_left: 1)]"#,
            "cannot last so long",
        ),
        ("active: (card: \"A1-189\"),\nhands: []", "line 2: "),
    ];
    for (you, expected) in cases {
        let found = refusal(&format!(r#"(you: ({you}), opponent: (active: (card: "A1-211")))"#));
        assert!(found.contains(expected), "{you}: {found}");
    }
    assert!(
        refusal(
            r#"(turn: 31, you: (active: (card: "A1-189")), opponent: (active: (card: "A1-211")))"#
        )
        .starts_with("turn: ")
    );
    assert!(refusal(&" ".repeat(Position::MAX_FILE_LEN + 1)).contains("at most 65536 bytes"));
}

#[test]
fn a_position_keeps_lasting_effects_and_reads_with_any_line_ends() {
    let text = "\u{feff}// Giovanni has been played.\r\n(\r\n  you: (active: (card: \"A1-189\", energy: \"c\"), discard: [\"giovanni\"], \
        effects: [(card: \"Giovanni\")]),\r\n  opponent: (active: (card: \"A1 211\")),\r\n  done: [Supporter],\r\n)\r\n";
    Scene::new(&POOL, &text.parse().unwrap()).play("attack 1").damage("2:active", 30);
}

#[test]
fn a_record_pins_the_definitions_that_it_used() {
    let mut pool = POOL.clone();
    pool.load(r#"[(ids: ["T-1"], name: "Zap", kind: Item, effect: [Damage(Opposing, 150)])]"#)
        .unwrap();
    let matchup = Matchup::from_position(&position("A1-189; hand Zap", "A1-211"), &pool).unwrap();
    let mut table = Table::new(&matchup, Seed::new(1), &mut ());
    table.play("play T-1".parse().unwrap(), &mut ()).unwrap();
    let stored = serde_json::to_string(&table).unwrap();

    let replay = |text: &str| {
        serde_json::from_str::<Record<Matchup>>(text)
            .unwrap()
            .replay(&mut ())
            .map(|table| table.result())
    };
    assert_eq!(replay(&stored), Ok(table.result()));
    assert!(replay(&stored.replace(r#"["Opposing",150]"#, r#"["Opposing",140]"#)).is_err());
}

#[test]
fn odds_follow_every_coin_and_every_random_hit() {
    let target = "2:active".parse().unwrap();
    let odds = scene("A1-153 FF Confused", "A1-129").battle.odds(Action::Attack(0)).unwrap();
    assert_eq!(
        (odds.knock_out(target), odds.win(YOU), odds.mean_damage(target), odds.cut_short),
        (0.125, 0.125, 40.0, 0.0)
    );
    assert_eq!(
        odds.possibilities.iter().map(|way| way.probability).collect::<Vec<_>>(),
        [0.625, 0.25, 0.125]
    );

    // Four hits of 50 between two Pokémon; three must find the Active one.
    let odds = scene("A1-185 WLLL", "A1-129, A1-211").battle.odds(Action::Attack(0)).unwrap();
    assert_eq!(odds.knock_out(target), 5.0 / 16.0);
}

#[test]
fn odds_stop_at_a_question_and_cut_endless_flips_short() {
    let scene = scene("A1-053; hand Misty, Sabrina", "A1-211, A1-189, A1-001");
    assert_eq!(
        scene.battle.odds(scene.action("play Sabrina")).unwrap().possibilities[0].asks,
        Some(THEM)
    );
    assert_eq!(scene.battle.odds(scene.action("play Misty")).unwrap().cut_short, 0.5_f64.powi(40));
    assert_eq!(
        scene.battle.odds(Action::Stadium),
        Err(OddsError::Refused(ActionError::NothingToUse))
    );
}
