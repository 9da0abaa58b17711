//! Trainers and Abilities.

use coinflip_tcg::game_core::odds;
use coinflip_tcg::{Game, Outcome};

use super::tester;
use crate::scene::*;

#[test]
fn a_pokemon_holds_one_tool_which_is_discarded_when_it_leaves_play() {
    scene("A1-177 D, A1-189; hand Giant Cape, Rocky Helmet, Koga", "A1-211")
        .play("equip Giant Cape active")
        .refuses("equip Rocky Helmet active", "no more Tools")
        .play("play Koga")
        .hand(YOU, "A1-177, Rocky Helmet")
        .discard(YOU, "Giant Cape, Koga")
        .pile(YOU, "D");
}

#[test]
fn one_stadium_is_in_play_for_both_and_the_old_one_goes_to_its_owner() {
    scene(
        "A1-189; hand Starting Plains, Mesagoza, Training Area, Giovanni",
        "A1-211; stadium Starting Plains",
    )
    .hp("1:active", 60)
    .hp("2:active", 170)
    .refuses("play Starting Plains", "of that name")
    .play("play Giovanni; play Mesagoza")
    .discard(THEM, "Starting Plains")
    .hp("1:active", 40)
    .refuses("play Training Area", "played a Stadium");
}

#[test]
fn a_fossil_is_an_item_until_it_is_played_as_a_basic() {
    scene("A1-189; hand Poké Ball, Helix Fossil; deck Dome Fossil", "A1-211")
        .play("play Poké Ball")
        .deck(YOU, "Dome Fossil")
        .play("play Helix Fossil")
        .hp("1:bench1", 40)
        .refuses("discard active", "only a Fossil")
        .play("discard bench1")
        .points(0, 0)
        .discard(YOU, "Helix Fossil, Poké Ball");
    scene("A1-143 F", "Helix Fossil, A1-211")
        .play("attack 1")
        .hp("2:active", 20)
        .play("end; attack 1")
        .points(1, 0);
    scene("Helix Fossil", "A1-211").play("discard active").ended(Outcome::LastStanding(THEM));
}

#[test]
fn only_what_is_visible_keeps_a_card_from_being_played() {
    scene("A1-189; hand Potion, Sabrina, Poké Ball, Professor's Research", "A1-211")
        .refuses("play Potion", "no Pokémon that it would work on")
        .refuses("play Sabrina", "no Pokémon that it would work on")
        .refuses("play Poké Ball", "deck is empty")
        .refuses("play Professor's Research", "deck is empty");
    scene("A1-189; hand Gladion; deck Potion", "A1-211").play("play Gladion").hand(YOU, "");
}

#[test]
fn an_effect_does_as_much_as_it_can() {
    scene("A1-189 -10; hand Potion, Professor's Research; deck Erika", "A1-211")
        .play("play Potion; play Professor's Research")
        .damage("1:active", 0)
        .hand(YOU, "Erika");
}

#[test]
fn each_pokemon_uses_its_ability_once_from_anywhere_and_in_any_condition() {
    scene("A1-089 Asleep, A1-089", "A1-211")
        .play("ability active; ability bench1")
        .damage("2:active", 40)
        .refuses("ability bench1", "used this turn");
}

#[test]
fn two_lucario_add_forty() {
    scene("A1-143 F, A2-092, A2-092", "A1-129").play("attack 1").damage("2:active", 60);
}

#[test]
fn a_random_search_is_uniform_over_cards_and_not_names() {
    let scene = scene("A1-189; hand Poké Ball; deck A1-001, A1-001, A1-053, Potion", "A1-211");
    let finds = odds(4, |chance| {
        let mut after = scene.battle;
        after.advance(scene.action("play Poké Ball"), chance, &mut ());
        after.board(YOU).hand[0].name()
    });
    assert_eq!(
        finds.map(|find| find.value).collect::<Vec<_>>(),
        ["Bulbasaur", "Bulbasaur", "Squirtle"]
    );
}

#[test]
fn an_effect_on_a_player_outlasts_its_pokemon() {
    tester(0, "During(MyTurn, [Deals(20)])", "Tester -90, A1-189 C", "A1-211 CCCC")
        .play("attack 1; attack 1; attack 1")
        .damage("2:active", 40);
}

#[test]
fn a_copied_attack_ignores_its_cost_hurts_the_copier_and_is_never_a_copying_one() {
    scene("A1a-032 CCC", "A1-041").play("attack 2").damage("2:active", 120).damage("1:active", 20);
    scene("A1a-032 CCC", "A1a-032").play("attack 2").damage("2:active", 20);
    scene("A1-205 C", "A1-129")
        .play("attack 1")
        .offers(YOU, "copy A1-129 1; copy A1-129 2")
        .play("copy A1-129 1")
        .damage("2:active", 0);
}

#[test]
fn cyrus_lets_its_player_choose_and_sabrina_the_opponent() {
    let them = "A1-211, A1-189 -10, A1-001 -10, A1-053";
    scene("A1-189; hand Cyrus", them)
        .play("play Cyrus")
        .offers(YOU, "choose 2:bench1; choose 2:bench2");
    scene("A1-189; hand Sabrina", them)
        .play("play Sabrina")
        .offers(THEM, "choose 2:bench1; choose 2:bench2; choose 2:bench3")
        .refuses("end", "not one of the answers")
        .play("choose 2:bench3")
        .stands("2:active", "A1-053")
        .turn_of(YOU);
}

#[test]
fn an_effect_for_the_opponents_next_turn_holds_in_exactly_that_turn() {
    scene("A1-211; hand Blue", "A1-198 C")
        .play("play Blue; end; attack 1")
        .damage("1:active", 30)
        .play("end; attack 1")
        .damage("1:active", 70);
    trick(
        "During(TheirTurn, [Bans([Item])])",
        "A1-211; hand Trick, X Speed",
        "A1-198; hand X Speed",
    )
    .play("play Trick; play X Speed; end")
    .refuses("play X Speed", "an effect keeps you")
    .play("end; end; play X Speed");
}

#[test]
fn a_reprint_behaves_as_the_original() {
    scene("A1-227 GG", "A1-211")
        .stands("1:active", "A1-001")
        .play("attack 1")
        .damage("2:active", 40);
    scene("A1-189 C; hand A1-270", "A1-211").play("play A1-223; attack 1").damage("2:active", 30);
}

#[test]
fn a_card_taken_from_the_opponent_becomes_the_takers() {
    scene("A1-189; hand Team Rocket's Thieving Machine", "A1-211; discard X Speed")
        .play("play Team Rocket's Thieving Machine; play X Speed")
        .discard(YOU, "X Speed, Team Rocket's Thieving Machine")
        .discard(THEM, "");
}

#[test]
fn a_search_stops_when_the_hand_is_full() {
    let hand = "Trick, Erika, Erika, Misty, Misty, Koga, Koga, Brock, Brock, Blaine";
    let mut scene = trick(
        "Move(Random(2), [], Deck, Hand)",
        &format!("A1-189; hand {hand}; deck Leaf, Leaf"),
        "A1-211",
    );
    scene.play("play Trick").discard(YOU, "Trick");
    assert_eq!(scene.board(YOU).hand.len(), 10);
}

#[test]
fn a_lasting_effect_is_about_the_pokemon_of_whoever_made_it() {
    trick("During(ThisTurn, [For(Mine, [Deals(30)])])", "A1-211", "A1-189 C; hand Trick")
        .play("end; play Trick; attack 1")
        .damage("1:active", 50);
}

#[test]
fn every_pokemon_in_play_passes_the_filter_for_pokemon() {
    trick("Damage(Only(Theirs, [Pokemon]), 10)", "A1-189; hand Trick", "A1-211")
        .play("play Trick")
        .damage("2:active", 10);
}

#[test]
fn a_cure_can_be_played_when_only_one_side_has_a_special_condition() {
    trick("Cure(One(Mine), [Poisoned])", "A1-189 Poisoned; hand Trick", "A1-211")
        .offers(YOU, "play Trick; end")
        .play("play Trick")
        .statuses("1:active", &[]);
}

#[test]
fn a_step_is_done_if_it_changed_anything() {
    let after = |step: &str, you: &str| {
        let effect = format!("{step}, If(Done, [Damage(Opposing, 10)])");
        trick(&effect, &format!("{you}; hand Trick"), "A1-211").play("play Trick").at("2:active").hp
    };
    assert_eq!(after("Heal(Active, 10)", "A1-189 -10"), 140);
    assert_eq!(after("Inflict(Opposing, [Poisoned, Confused])", "A1-189"), 140);
    assert_eq!(after("Damage(Opposing, 20), Heal(Active, 10)", "A1-189"), 130);
}
