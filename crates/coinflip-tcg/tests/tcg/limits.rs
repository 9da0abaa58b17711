//! Definitions that could loop for ever or overflow a battle are refused, and the worst that pass can be played.

use coinflip_tcg::{Deck, DeckError, Kind, Pool, Type};

use crate::POOL;
use crate::scene::*;

fn refusal(card: &str) -> String {
    Pool::new()
        .load(&format!("[\n(ids: [\"T-1\"], name: \"Test\", {card})]"))
        .unwrap_err()
        .to_string()
}

fn item(effect: &str) -> String {
    format!("kind: Item, effect: [{effect}]")
}

fn tool(rules: &str) -> String {
    format!("kind: Tool, rules: [{rules}]")
}

#[test]
fn definitions_that_could_loop_for_ever_are_refused() {
    let cases = [
        tool(r#"On(Attached([]), [Gain(These("R"), This)])"#),
        tool("On(Damaged, [Hit(Attacker, 10)])"),
        tool("On(KnockedOut, [Heal(This, 90), Hit(Attacker, 900)])"),
        tool("On(Evolved, [SkipStage(One(Mine))])"),
        tool("While(AtMost(Hp(This), 50), [Hp(20)])"),
        tool("For(Only(All, [Not(Type(Fire))]), [AlsoType(Fire)])"),
        tool("For(Only(All, [HasAbility]), [NoAbility])"),
        tool("Per(Retreat(Opposing), RetreatCost(1))"),
        item("During(TheirTurn, [On(TheirTurnEnd, [During(TheirTurn, [Blocks])])])"),
        r#"hp: 10, type: Fire, attacks: [(name: "A", cost: "R", cost_if: (AtLeast(Spare(Fire), 1), "C"))]"#.into(),
    ];
    for card in cases {
        assert!(
            refusal(&card).starts_with("line 2: Test: this could loop for ever"),
            "{card}: {}",
            refusal(&card)
        );
    }
}

#[test]
fn definitions_that_a_battle_has_no_room_for_are_refused() {
    let twice = "During(ThisTurn, [Blocks]), During(TheirTurn, [Blocks])";
    let cases = [
        (item(&"Draw(1), ".repeat(300)), "too many steps"),
        (item("Repeat(N(9), [Repeat(N(9), [Draw(1)])])"), "cannot stand inside another"),
        (
            item("Repeat(N(9), [Mark(One(Mine), MyTurn, [Blocks])])"),
            "cannot start a lasting effect",
        ),
        (item("Mark(Mine, MyTurn, [Blocks])"), "`Mark` works on one Pokémon"),
        (item("Discard(Any(1), Mine)"), "`Any` works on one Pokémon"),
        (item(&"During(ThisTurn, [Blocks]), ".repeat(5)), "too many lasting effects"),
        (format!("kind: Supporter, effect: [{twice}]"), "too many lasting effects"),
        (item("Damage(Opposing, 1000)"), "up to 990"),
        (tool(&"Hp(10), ".repeat(17)), "too many rules"),
        (
            item(&format!("{}Draw(1){}", "May([".repeat(5000), "])".repeat(5000))),
            "nested too deeply",
        ),
    ];
    for (card, expected) in cases {
        assert!(refusal(&card).contains(expected), "{expected}: {}", refusal(&card));
    }
    let error = Pool::new().load(&" ".repeat(Pool::MAX_FILE_LEN + 1)).unwrap_err();
    assert!(error.to_string().contains("at most 8388608 bytes"));
}

#[test]
fn a_deck_with_too_many_lasting_effects_is_refused() {
    let mut pool = POOL.clone();
    pool.load(&format!(
        r#"[(ids: ["T-1"], name: "Test", {})]"#,
        item("Mark(One(All), MyTurn, [Blocks])")
    ))
    .unwrap();
    let cards = [
        "T-1", "A1-189", "Potion", "Erika", "Misty", "Koga", "Brock", "Blaine", "Sabrina",
        "Red Card",
    ];
    let cards = cards.repeat(2).into_iter().map(|card| pool.find(card).unwrap().clone());
    assert_eq!(Deck::new(cards, [Type::Fire]), Err(DeckError::LastingEffects { found: 16 }));
}

#[test]
fn all_the_built_in_lasting_effects_fit_in_one_deck() {
    let mut cards = Vec::new();
    for card in POOL.cards().iter().filter(|card| card.kind() != Kind::Supporter) {
        let (own, attacks) =
            (format!("{:?}", (card.rules(), card.effect())), format!("{:?}", card.attacks()));
        let is_per_copy = own.contains("Mark(") || own.contains("CopySupporter");
        let lasts = own.contains("During(") || attacks.contains("WhileActive");
        cards.extend(std::iter::repeat_n(card.clone(), if is_per_copy { 2 } else { lasts.into() }));
    }
    assert_eq!(cards.len(), 18);
    cards.resize(Deck::SIZE, POOL.find("A1-189").unwrap().clone());
    assert!(Deck::new(cards, [Type::Fire]).is_ok());
}

#[test]
fn the_largest_numbers_saturate() {
    let effect = r#"Per(N(65535), Gain(These("RRRRRRRR"), Active)), Per(N(65535), Draw(255)), Per(N(65535), Damage(Opposing, 990))"#;
    scene_with(
        &format!(r#"(ids: ["T-1"], name: "Test", {})"#, item(effect)),
        "A1-189; hand Test; deck Potion",
        "A1-211, A1-189",
    )
    .play("play Test")
    .energy("1:active", &"R".repeat(63))
    .points(1, 0);
}
