//! A turn, the hand and the deck, Energy, the end of a turn, and the limits.

use coinflip_tcg::game_core::odds;
use coinflip_tcg::{Action, Game, Outcome, Rules, Status, Type};

use super::tester;
use crate::POOL;
use crate::scene::*;

const NINE: &str = "Potion, Potion, Erika, Erika, Misty, Misty, Koga, Koga, Brock";

fn on_turn(turn: u8, you: &str, them: &str) -> Scene {
    Scene::new(&POOL, &position(you, them).turn(turn))
}

#[test]
fn a_turn_begins_with_a_card_and_the_next_energy() {
    scene("A1-189", "A1-053; deck Potion; next Fire; declared Water")
        .play("end")
        .turn_of(THEM)
        .hand(THEM, "Potion")
        .zone(THEM, Some(Type::Fire), Type::Water);
}

#[test]
fn one_energy_and_one_supporter_a_turn_but_any_number_of_items() {
    scene("A1-189; energy Fire; hand Giovanni, Blue, X Speed, X Speed", "A1-211")
        .play("attach active; play Giovanni; play X Speed; play X Speed")
        .refuses("attach active", "no Energy to attach")
        .refuses("play Blue", "played a Supporter");
}

#[test]
fn an_attack_ends_the_turn_even_when_it_does_nothing() {
    scene("A1-046 RRR", "A1-211").coins("T").play("attack 1").damage("2:active", 0).turn_of(THEM);
}

#[test]
fn a_first_turn_allows_all_but_evolving() {
    for turn in [1, 2] {
        on_turn(turn, "A1-189 C, A1-198 C; hand A1-190, Giovanni", "A1-211")
            .refuses("evolve Raticate active", "first turn")
            .play("play Giovanni; retreat bench1; attack 1")
            .damage("2:active", 50);
    }
}

#[test]
fn draws_past_ten_cards_stay_in_the_deck() {
    let you = format!("A1-189; hand {NINE}, Professor's Research; deck Blaine, Sabrina");
    scene(&you, "A1-211")
        .play("play Professor's Research")
        .deck(YOU, "Sabrina")
        .play("end; end")
        .deck(YOU, "Sabrina");
}

#[test]
fn a_card_that_returns_to_a_full_hand_is_discarded() {
    trick(
        "Remove(One(Bench), Hand)",
        &format!("A1-189, A1-002 /A1-001; hand {NINE}, Trick"),
        "A1-211",
    )
    .play("play Trick")
    .hand(YOU, &format!("{NINE}, A1-002"))
    .discard(YOU, "A1-001, Trick");
}

#[test]
fn an_empty_deck_only_skips_the_draw() {
    scene("A1-189", "A1-211").play("end; end").turn_of(YOU).hand(YOU, "");
}

#[test]
fn each_energy_is_any_declared_type_and_repeats_are_possible() {
    let battle = scene("A1-189", "A1-211; next Fire; declared Fire, Water, Metal").battle;
    let rolls = odds(4, |chance| {
        let mut after = battle;
        after.advance(Action::End, chance, &mut ());
        after.board(THEM).next_energy
    });
    let rolls: Vec<_> = rolls.map(|roll| (roll.value, roll.probability)).collect();
    assert_eq!(rolls, [Type::Fire, Type::Water, Type::Metal].map(|kind| (kind, 1.0 / 3.0)));
}

#[test]
fn any_type_goes_on_any_pokemon_and_pays_for_colorless_without_being_spent() {
    scene("A1-001 G; energy Metal", "A1-211")
        .refuses("attack 1", "needs one more Energy of any type")
        .play("attach active; attack 1")
        .damage("2:active", 40)
        .energy("1:active", "GM");
    scene("A1-041 RW", "A1-211").refuses("attack 1", "needs one more Fire Energy");
}

#[test]
fn energy_that_is_not_attached_is_lost() {
    scene("A1-189; energy Fire", "A1-211").play("end").zone(YOU, None, Type::Fire).pile(YOU, "");
}

#[test]
fn energy_from_an_effect_is_extra_and_only_the_zone_sets_off_triggers() {
    scene("A1-098; energy Lightning", "A1-211")
        .play("ability active; attach active")
        .energy("1:active", "LL");
    // Darkrai ex does 20 for each Darkness Energy that comes from the Energy Zone.
    let you = "A2-110, A1-189 D; hand Trick; pile D";
    trick(r#"Gain(These("D"), Active)"#, you, "A1-211").play("play Trick").damage("2:active", 20);
    trick(r#"Recover(These("D"), Active), Transfer(All, Bench, Active)"#, you, "A1-211")
        .play("play Trick")
        .energy("1:active", "DD")
        .damage("2:active", 0);
}

#[test]
fn paid_discarded_and_knocked_out_energy_reaches_the_discard_pile() {
    scene("A1-189 W, A1-033 R", "A1-077 WW, A1-211")
        .play("retreat bench1; attack 1")
        .pile(YOU, "RW")
        .pile(THEM, "WW");
}

#[test]
fn the_player_chooses_the_energy_to_discard() {
    tester(10, "Discard(Any(1), This)", "Tester RW", "A1-211")
        .play("attack 1")
        .offers(YOU, "energy Fire; energy Water")
        .play("energy Water")
        .energy("1:active", "R");
}

#[test]
fn knock_outs_and_promotions_come_before_the_end_of_the_turn() {
    // Snorlax ex heals 20 at the end of its turn, which is still to come while the opponent chooses.
    scene("A3b-057 CCCC -30", "A1-189, A1-053, A1-001")
        .play("attack 1")
        .offers(THEM, "choose 2:bench1; choose 2:bench2")
        .damage("1:active", 30)
        .coins("H")
        .play("choose 2:bench2")
        .damage("1:active", 10);
}

#[test]
fn end_of_turn_effects_run_for_the_ending_player_first_and_share_one_knock_out_check() {
    // The Needle takes Caterpie's last HP, and then Caterpie evolves.
    scene("A1-177 +Deceptive Needle", "B3b-001 -30; deck A1-006")
        .play("end")
        .stands("2:active", "A1-006")
        .damage("2:active", 40);
    // The Pokémon that they Knock Out is gone before Checkup, so no coin is flipped for its sleep.
    scene("A1-177 +Deceptive Needle", "A1-189 -30 Asleep, A1-211").play("end").points(1, 0);
}

#[test]
fn checkup_follows_every_turn_and_begins_with_the_ending_player() {
    scene("A1-211 Burned Asleep", "A1-129 Asleep")
        .coins("HTH")
        .play("end")
        .statuses("1:active", &[Status::Asleep])
        .statuses("2:active", &[]);
    scene("A1-211 Poisoned", "A1-129").play("end; end").damage("1:active", 20);
}

#[test]
fn checkup_abilities_follow_the_conditions_and_knock_outs_come_last() {
    // Garganacl heals 10 at Checkup.
    scene("A1-189 Poisoned, B3a-033", "A1-211").play("end").damage("1:active", 0);
    scene("A1-189 -30 Poisoned, B3a-033", "A1-211").play("end").hp("1:active", 10).points(0, 0);
}

#[test]
fn the_turn_limit_is_a_tie_whatever_the_score_but_its_checkup_still_counts() {
    on_turn(29, "A1-189; points 2", "A1-211")
        .play("end")
        .turn_of(THEM)
        .play("end")
        .ended(Outcome::TurnLimit);
    on_turn(30, "A1-189; points 2", "A1-189 -30 Poisoned, A1-211")
        .play("end")
        .ended(Outcome::Points(YOU));
    let mut solo = position("A1-189", "A1-211").turn(49);
    solo.rules = Rules::SOLO;
    Scene::new(&POOL, &solo)
        .play("end")
        .turn_of(THEM)
        .play("end")
        .ended(Outcome::TurnLimit)
        .refuses("end", "over");
}

#[test]
fn a_turn_that_goes_round_in_circles_must_end() {
    let mut scene = trick("Move(All, [], ThisCard, Hand)", "A1-189 C; hand Trick", "A1-211");
    for _ in 0..Rules::ACTIONS_PER_TURN {
        scene.play("play Trick");
    }
    scene.refuses("play Trick", "after 100 actions").offers(YOU, "attack 1; end");
}

#[test]
fn the_ending_players_effects_come_first() {
    let cards = r#"
        (ids: ["T-3"], name: "Stinger", hp: 100, type: Metal,
            ability: (name: "Sting", rules: [On(EachTurnEnd, [Damage(Opposing, 20)])])),
        (ids: ["T-4"], name: "Healer", hp: 100, type: Metal,
            ability: (name: "Mend", rules: [On(EachTurnEnd, [Heal(This, 20)])]))"#;
    scene_with(cards, "Stinger", "Healer")
        .play("end")
        .damage("2:active", 0)
        .play("end")
        .damage("2:active", 20);
}

#[test]
fn a_lasting_trigger_serves_whoever_made_it() {
    trick(
        "During(ThisTurn, [On(TurnEnd, [Damage(Opposing, 20)])])",
        "A1-211",
        "A1-211; hand Trick",
    )
    .play("end; play Trick; end")
    .damage("1:active", 20)
    .damage("2:active", 0);
}
