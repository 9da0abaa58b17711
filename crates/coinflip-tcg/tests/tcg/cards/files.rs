//! What the author of a card file is told about mistakes.

use coinflip_tcg::Pool;

fn item(effect: &str) -> String {
    format!(r#"(ids: ["Z1-001"], name: "Gadget", kind: Item, effect: [{effect}])"#)
}

#[test]
fn each_faulty_card_gets_its_own_line_and_the_rest_load() {
    let file = r#"[ // ids: none
        (ids: ["Z1-001"], name: "ids: A", kind: Item, effect: [Draw(1)]), /* (ids: []),
        */ (name: "B",
            ids : ["Z1-002"], hp: 50),
        (ids: ["Z1-003"], name: "C", kind: Item,
            effect: [Hael(Mine, 20)]),
        (ids: ["Z1-004"], name: "D", hp: 50, type: fire),
        (ids: ["Z1-005"], name: "E", hp: 50, type: Fire, weaknes: Water),
        (ids: ["Z1-006"], name: "F", kind: Item, effect: [Teleport]),
        (ids: ["Z1-007"], name: "G", kind: Item, effect: [Draw(2)]),
    ]"#;
    let mut pool = Pool::new();
    let message = pool.load(file).unwrap_err().to_string();
    let expected = [
        "line 3: B: this kind of card needs `type`",
        "line 6: `Hael` is no Step; did you mean `Heal`?",
        "line 7: `fire` is no Type; did you mean `Fire`?",
        "line 8: `weaknes` is no field; did you mean `weakness`?",
        "line 9: `Teleport` is no Step",
    ];
    assert_eq!(message.lines().collect::<Vec<_>>(), expected);
    assert_eq!(pool.cards().iter().map(|card| card.name()).collect::<Vec<_>>(), ["ids: A", "G"]);
}

#[test]
fn a_file_that_is_no_list_is_told_so() {
    for file in ["", "// nothing yet", &item("Draw(1)")] {
        let message = Pool::new().load(file).unwrap_err().to_string();
        assert_eq!(message, "line 1: a card file is a list of cards between `[` and `]`");
    }
}

#[test]
fn a_card_that_could_not_work_is_refused() {
    for (effect, cause) in [
        ("Heal(That, 20)", "`That` needs an earlier"),
        ("Heal(Only(This, [Basic]), 20)", "`This` needs a Pokémon"),
        ("Mark(This, ThisTurn, [Blocks]), Heal(That, 10)", "`That` needs an earlier"),
        (&("May([".repeat(99) + &"])".repeat(99)), "nested too deeply"),
        ("Hit(Opposing, 20)", "use `Damage`"),
        ("If(Heads, [Draw(1)])", "need an earlier `Flip`"),
        ("Move(All, [Not(Damaged)], Deck, Hand)", "a Pokémon in play"),
    ] {
        let message = Pool::new().load(&format!("[{}]", item(effect))).unwrap_err().to_string();
        assert!(message.contains(cause), "{effect}: {message}");
    }
}
