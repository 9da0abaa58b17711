//! The Bench, evolution, retreat and switching.

use coinflip_tcg::Status;

use super::tester;
use crate::POOL;
use crate::scene::*;

#[test]
fn a_bench_has_three_spots() {
    scene("A1-189, A1-001, A1-053; hand A1-143, A1-211", "A1-211")
        .play("play Machop")
        .stands("1:bench3", "A1-143")
        .refuses("play Snorlax", "Bench is full");
}

#[test]
fn any_number_of_pokemon_evolve_by_name() {
    scene("A1-001, A1-189; hand A1-002, A1-190, A1-003", "A1-211")
        .refuses("evolve Venusaur active", "does not evolve from")
        .refuses("evolve Ivysaur bench1", "does not evolve from")
        .refuses("play Ivysaur", "played on a Pokémon")
        .play("evolve Ivysaur active; evolve Raticate bench1")
        .stands("1:active", "A1-002")
        .stands("1:bench1", "A1-190");
}

#[test]
fn a_pokemon_that_is_new_or_has_just_evolved_waits_a_turn() {
    scene("A1-001; hand A1-002, A1-003, A1-189, A1-190", "A1-211")
        .play("evolve Ivysaur active; play Rattata")
        .refuses("evolve Venusaur active", "this turn")
        .refuses("evolve Raticate bench1", "this turn")
        .play("end; end; evolve Venusaur active; evolve Raticate bench1");
}

#[test]
fn evolving_keeps_damage_energy_and_the_tool_and_ends_conditions_and_effects() {
    let effect =
        "Inflict(Opposing, [Poisoned, Confused]), Mark(Opposing, TheirTurn, [CannotAttack])";
    tester(10, effect, "Tester", "A1-001 GGG +Giant Cape; hand A1-002")
        .play("attack 1")
        .refuses("attack 1", "an effect keeps")
        .play("evolve Ivysaur active")
        .damage("2:active", 20)
        .energy("2:active", "GGG")
        .tools("2:active", "Giant Cape")
        .statuses("2:active", &[])
        .play("attack 1")
        .damage("1:active", 60);
}

#[test]
fn a_mega_evolves_like_any_other_card_and_some_are_basics() {
    let swablu = POOL.named("Swablu").next().unwrap().id();
    scene(&format!("{swablu}; hand B1-102, B1-002"), "A1-211")
        .play("evolve B1-102 active; play B1-002")
        .turn_of(YOU);
}

#[test]
fn rare_candy_keeps_the_limits_and_wallace_does_not() {
    scene("A1-001 Entered; hand Rare Candy, A1-003", "A1-211")
        .refuses("play Rare Candy", "no Pokémon");
    Scene::new(&POOL, &position("A1-001; hand Rare Candy, A1-003", "A1-211").turn(2))
        .refuses("play Rare Candy", "first turn");
    scene("A1-001; hand Rare Candy, A1-003", "A1-211")
        .play("play Rare Candy")
        .stands("1:active", "A1-003");
    Scene::new(&POOL, &position("A1-077 Entered; hand Wallace; deck A1-078", "A1-211").turn(1))
        .play("play Wallace")
        .stands("1:active", "A1-078");
}

#[test]
fn a_baby_is_an_ordinary_basic_that_nothing_evolves_from() {
    scene("A4-066; hand A1-094, A4-066", "A1-211")
        .refuses("evolve Pikachu active", "does not evolve")
        .play("play Pichu");
}

#[test]
fn one_retreat_a_turn_is_paid_with_energy_of_the_players_choice_and_the_new_active_may_attack() {
    scene("A1-129 RWW, A1-198 CC", "A1-211")
        .play("retreat bench1")
        .offers(YOU, "energy Fire; energy Water")
        .play("energy Water; energy Water")
        .energy("1:bench1", "R")
        .pile(YOU, "WW")
        .refuses("retreat bench1", "retreated this turn")
        .play("attack 1")
        .damage("2:active", 40);
    scene("A1-129 RW, A1-198", "A1-211").play("retreat bench1").turn_of(YOU).pile(YOU, "RW");
    scene("A1-129 R, A1-198", "A1-211").refuses("retreat bench1", "needs one more Energy");
}

#[test]
fn sleep_paralysis_an_empty_bench_and_being_a_fossil_stop_a_retreat_but_confusion_does_not() {
    scene("A1-189 C Asleep, A1-198", "A1-211").refuses("retreat bench1", "Asleep");
    scene("A1-189 C Paralyzed, A1-198", "A1-211").refuses("retreat bench1", "Paralyzed");
    scene("A1-189 C", "A1-211").refuses("retreat bench1", "no Pokémon at bench1");
    scene("Helix Fossil C, A1-198", "A1-211").refuses("retreat bench1", "Fossil");
    scene("A1-189 C Confused, A1-198", "A1-211")
        .play("retreat bench1")
        .stands("1:active", "A1-198");
}

#[test]
fn going_to_the_bench_ends_conditions_and_the_effects_of_attacks() {
    let effect = "Inflict(Opposing, [Poisoned]), Mark(Opposing, TheirTurn, [CannotAttack])";
    tester(0, effect, "Tester", "A1-198 CC -10, A1-189 -10; hand Lyra")
        .play("attack 1; retreat bench1; play Lyra")
        .statuses("2:active", &[])
        .play("attack 1")
        .damage("1:active", 40);
}

#[test]
fn a_switch_by_a_card_is_free_works_in_sleep_and_is_not_the_turns_retreat() {
    trick("Switch(One(Bench))", "A1-211 Asleep, A1-189 C; hand Trick", "A1-211")
        .play("play Trick; retreat bench1")
        .stands("1:active", "A1-211")
        .statuses("1:active", &[]);
    scene("A1-189; hand Sabrina", "A1-211, A1-198 C")
        .play("play Sabrina; end; retreat bench1")
        .stands("2:active", "A1-211");
    scene("A1-189 Paralyzed -10, A1-198; hand Lyra", "A1-211 Poisoned")
        .play("play Lyra")
        .statuses("2:active", &[Status::Poisoned]);
}

#[test]
fn a_promotion_counts_as_moving_up_only_in_the_same_turn() {
    let effect = "If(Is(This, [MovedUp]), [Bonus(60)])";
    tester(10, effect, "A1-198 C", "A1-189, Tester")
        .play("attack 1; attack 1")
        .damage("1:active", 10);
    tester(10, effect, "Helix Fossil, Tester", "A1-129")
        .play("discard active; attack 1")
        .damage("2:active", 70);
}
