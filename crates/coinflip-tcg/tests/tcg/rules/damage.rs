//! The order of damage, and of what follows it.

use coinflip_tcg::Status;

use super::tester;
use crate::scene::*;

#[test]
fn the_attackers_effects_come_before_weakness_and_the_defenders_after() {
    // Cloyster takes 10 less, and Bounded Field doubles Weakness: (20 + 10) × 2 − 10.
    scene("A1-094 L; hand Giovanni; stadium Bounded Field", "A1-067")
        .play("play Giovanni; attack 1")
        .damage("2:active", 50);
    scene("A1-094 L; hand Giovanni", "A1-067")
        .play("play Giovanni; attack 1")
        .damage("2:active", 40);
    // The official example: 50, doubled, less 20.
    tester(50, "", "Tester; stadium Bounded Field", "A1-211 +Heavy Helmet")
        .play("attack 1")
        .damage("2:active", 80);
}

#[test]
fn weakness_is_twenty_and_never_on_the_bench() {
    tester(10, "Hit(TheirBench, 10)", "Tester", "A1-211, A1-189")
        .play("attack 1")
        .damage("2:active", 30)
        .damage("2:bench1", 10);
}

#[test]
fn no_damage_gets_neither_weakness_nor_a_bonus() {
    tester(0, "", "Tester; hand Giovanni", "A1-211")
        .play("play Giovanni; attack 1")
        .damage("2:active", 0);
    trick("During(ThisTurn, [Deals(-20)])", "A1-143 F; hand Trick", "A1-211")
        .play("play Trick; attack 1")
        .damage("2:active", 0);
}

#[test]
fn modifiers_add_up_and_damage_is_never_below_zero() {
    scene("A1-067 -10 +Heavy Helmet; hand Blue", "A1-211 CCCC")
        .play("play Blue; end; attack 1")
        .damage("1:active", 40);
    scene("A1-067 -10 +Heavy Helmet", "A1-189 C").play("end; attack 1").damage("1:active", 10);
}

#[test]
fn a_bonus_against_the_active_pokemon_does_not_reach_the_bench() {
    scene("A1-154 F; hand Giovanni", "A1-211, A1-129")
        .play("play Giovanni; attack 1")
        .damage("2:bench1", 30);
}

#[test]
fn random_hits_on_one_pokemon_are_summed_and_modified_once() {
    tester(0, "Scatter(Theirs, 4, 20)", "Tester; hand Giovanni", "A1-211, A1-067")
        .draws([0, 1, 0, 1])
        .play("play Giovanni; attack 1")
        .damage("2:active", 70)
        .damage("2:bench1", 30);
}

#[test]
fn poison_and_abilities_meet_no_weakness_no_reduction_and_no_reply() {
    scene("A1-189", "A1-067 Poisoned +Heavy Helmet").play("end").damage("2:active", 10);
    scene("A1-089; hand Giovanni", "A1-048 +Rocky Helmet")
        .play("play Giovanni; ability active")
        .damage("2:active", 20)
        .damage("1:active", 0);
}

#[test]
fn preventing_damage_does_not_prevent_effects_nor_the_reverse() {
    // Togekiss takes no damage on heads.
    tester(30, "Inflict(Opposing, [Confused])", "Tester", "A4-080")
        .coins("H")
        .play("attack 1")
        .damage("2:active", 0)
        .statuses("2:active", &[Status::Confused]);
    tester(30, "Inflict(Opposing, [Confused])", "Tester", "A1-129 +Clear Veil")
        .play("attack 1")
        .damage("2:active", 30)
        .statuses("2:active", &[]);
}

#[test]
fn a_reduction_comes_before_a_block_of_small_damage() {
    let shield = "Mark(This, TheirTurn, [BlocksUpTo(40)])";
    tester(0, shield, "Tester; hand Blue", "A1-129 PP")
        .play("play Blue; attack 1; attack 1")
        .damage("1:active", 0);
    tester(0, shield, "Tester", "A1-129 PP").play("attack 1; attack 1").damage("1:active", 50);
}

#[test]
fn an_hp_bonus_raises_the_maximum_and_losing_it_can_knock_out() {
    scene("A1-189; hand Guzma", "A1-211, A1-189 -50 +Giant Cape")
        .hp("2:bench1", 10)
        .play("play Guzma")
        .points(1, 0)
        .turn_of(YOU);
    scene("A1-077 +Leaf Cape; hand Wallace; deck A1-078", "A1-211").play("play Wallace");
    scene("A1-077 +Giant Cape; hand Wallace; deck A1-078", "A1-211; stadium Starting Plains")
        .refuses("play Wallace", "no Pokémon");
    // Lilligant gives Grass Pokémon 20 HP, which go when it does.
    scene("A1-198 C", "B1-018 -60, A1-001 -70, A1-211").play("attack 1").points(2, 0);
}

#[test]
fn an_attack_heals_what_it_dealt_after_modifiers() {
    scene("A1-159 F -100; hand Giovanni", "A1-211 +Heavy Helmet")
        .play("play Giovanni; attack 1")
        .damage("2:active", 60)
        .damage("1:active", 40);
}

#[test]
fn the_main_damage_lands_when_a_hit_on_the_bench_has_no_target() {
    tester(30, "Hit(One(TheirBench), 20)", "Tester", "A1-129")
        .play("attack 1")
        .damage("2:active", 30)
        .turn_of(THEM);
}

#[test]
fn recoil_and_a_reply_are_settled_on_a_lethal_hit_before_anything_leaves_play() {
    scene("A1-041 RRR, A1-189", "A1-189 +Rocky Helmet, A1-211")
        .play("attack 1")
        .damage("1:active", 40)
        .points(1, 0);
    scene("A1-041 RRR -110, A1-189", "A1-189 +Rocky Helmet, A1-211").play("attack 1").points(1, 2);
}

#[test]
fn an_attacks_effects_come_before_the_reply() {
    tester(10, "Heal(This, 30)", "Tester -10", "A1-129 +Rocky Helmet")
        .play("attack 1")
        .damage("1:active", 20);
    tester(10, "Before([RemoveTools(All, Opposing, Discard)])", "Tester", "A1-129 +Rocky Helmet")
        .play("attack 1")
        .damage("1:active", 0);
    tester(10, "Opponent([Switch(One(Bench))])", "Tester", "A1-129 +Rocky Helmet, A1-189")
        .play("attack 1")
        .damage("1:active", 20);
}

#[test]
fn an_attacker_that_falls_to_a_reply_is_replaced_and_does_not_switch_as_well() {
    tester(10, "Switch(One(Bench))", "Tester -80, A1-189, A1-001", "A1-129 +Rocky Helmet")
        .play("attack 1")
        .points(0, 1)
        .play("choose 1:bench2")
        .stands("1:active", "A1-001")
        .stands("1:bench1", "A1-189")
        .turn_of(THEM);
    tester(10, "Switch(One(Bench))", "Tester, A1-189", "A1-129 +Rocky Helmet")
        .play("attack 1")
        .damage("1:bench1", 20);
}

#[test]
fn a_shield_is_not_tried_on_damage_that_has_come_to_nothing() {
    let wall = r#"(ids: ["T-3"], name: "Wall", hp: 100, type: Metal,
        ability: (name: "Hide", rules: [Takes(-20), Coin(Heads, Blocks)]))"#;
    scene_with(wall, "A1-189 C", "Wall").play("attack 1").damage("2:active", 0);
    scene_with(wall, "A1-198 C", "Wall").coins("T").play("attack 1").damage("2:active", 20);
}

#[test]
fn a_bonus_for_the_next_turn_waits_for_it() {
    trick("During(MyTurn, [For(Mine, [Deals(30)])])", "A1-189 C; hand Trick", "A1-211")
        .play("play Trick; attack 1")
        .damage("2:active", 20)
        .play("end; attack 1")
        .damage("2:active", 70);
}

#[test]
fn a_trainers_mark_follows_its_pokemon_to_the_active_spot() {
    trick(
        "Mark(One(Bench), ThisTurn, [Deals(30)])",
        "A1-189 C, A1-053, A1-198 C; hand Trick",
        "A1-211",
    )
    .play("play Trick; choose 1:bench2; retreat bench2; attack 1")
    .damage("2:active", 70);
}

#[test]
fn a_bonus_for_one_attack_shows_in_its_listed_damage() {
    let mut scene = trick(
        r#"Mark(Active, ThisTurn, [WithAttack("Psydrive", [Deals(30)])])"#,
        "A1-129; hand Trick",
        "A1-211",
    );
    let attacks = scene.play("play Trick").at("1:active").attacks;
    assert_eq!(attacks.iter().map(|attack| attack.damage).collect::<Vec<_>>(), [50, 180]);
}
