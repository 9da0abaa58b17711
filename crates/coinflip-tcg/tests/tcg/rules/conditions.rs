//! The five Special Conditions.

use coinflip_tcg::Status::*;

use super::tester;
use crate::scene::*;

#[test]
fn poison_does_ten_at_every_checkup_and_never_ends() {
    scene("A1-211 Poisoned", "A1-129")
        .play("end; end; end")
        .damage("1:active", 30)
        .statuses("1:active", &[Poisoned]);
}

#[test]
fn a_burn_does_twenty_and_then_ends_on_heads() {
    scene("A1-211 Burned", "A1-129")
        .coins("TH")
        .play("end; end; end")
        .damage("1:active", 40)
        .statuses("1:active", &[]);
}

#[test]
fn no_coin_is_flipped_for_a_pokemon_that_a_burn_knocks_out() {
    scene("A1-211", "A1-189 -20 Burned, A1-129").play("end").points(1, 0).statuses("2:active", &[]);
}

#[test]
fn sleep_stops_attacks_until_heads_at_a_checkup() {
    scene("A1-189 C Asleep", "A1-129")
        .coins("TT")
        .play("end; end")
        .refuses("attack 1", "Asleep")
        .coins("H")
        .play("end; end; attack 1");
}

#[test]
fn paralysis_lasts_through_its_owners_next_turn() {
    tester(0, "Inflict(Opposing, [Paralyzed])", "Tester", "A1-189 C, A1-211")
        .play("attack 1")
        .refuses("attack 1", "Paralyzed")
        .refuses("retreat bench1", "Paralyzed")
        .play("end")
        .statuses("2:active", &[]);
    tester(0, "Inflict(This, [Paralyzed])", "Tester", "A1-211")
        .play("attack 1; end")
        .refuses("attack 1", "Paralyzed")
        .play("end")
        .statuses("1:active", &[]);
}

#[test]
fn confusion_fails_an_attack_on_tails_with_no_damage_to_itself() {
    scene("A1-189 C Confused", "A1-129")
        .coins("T")
        .play("attack 1")
        .turn_of(THEM)
        .damage("1:active", 0)
        .damage("2:active", 0)
        .coins("H")
        .play("end; attack 1")
        .damage("2:active", 20)
        .statuses("1:active", &[Confused]);
}

#[test]
fn only_the_active_pokemon_has_conditions_and_healing_does_not_cure_them() {
    trick("Inflict(Theirs, [Poisoned])", "A1-211; hand Trick", "A1-129, A1-189")
        .play("play Trick; end")
        .damage("2:bench1", 0);
    scene("A1-211 -20 Poisoned; hand Potion", "A1-129")
        .play("play Potion")
        .statuses("1:active", &[Poisoned]);
}

#[test]
fn sleep_paralysis_and_confusion_replace_one_another_and_the_rest_combine() {
    for (first, second) in [(Asleep, Paralyzed), (Paralyzed, Confused), (Confused, Asleep)] {
        trick(
            &format!("Inflict(Opposing, [{second}])"),
            "A1-211; hand Trick",
            &format!("A1-129 Poisoned Burned {first}"),
        )
        .play("play Trick")
        .statuses("2:active", &[Poisoned, Burned, second]);
    }
}

#[test]
fn a_new_poison_replaces_the_old_one_and_its_amount() {
    trick("Toxic(Opposing, 30)", "A1-177; hand Trick", "A1-211 Poisoned")
        .play("play Trick; end")
        .damage("2:active", 30)
        .play("end; ability active; end")
        .damage("2:active", 70);
}
