//! Knock Outs, promotions and the result.

use coinflip_tcg::game_core::Payoff;
use coinflip_tcg::{Game, Outcome};

use super::tester;
use crate::scene::*;

#[test]
fn a_knock_out_gives_one_point_two_for_an_ex_and_three_for_a_mega() {
    for (card, points) in [("A1-211", 1), ("A1-129", 2), ("B1-002", 3)] {
        tester(300, "", "Tester", &format!("{card}, A1-189")).play("attack 1").points(points, 0);
    }
}

#[test]
fn simultaneous_knock_outs_all_count_whoever_caused_them() {
    tester(50, "Hit(Benches, 40)", "Tester, A1-189", "A1-053 -10, A1-189, A1-211")
        .play("attack 1")
        .points(2, 1);
}

#[test]
fn all_that_is_attached_is_discarded_and_an_effect_that_discards_gives_no_points() {
    let them = "A1-002 GW +Giant Cape /A1-001, A1-211";
    for (damage, effect, points) in [(200, "", 1), (0, "Remove(Opposing, Discard)", 0)] {
        tester(damage, effect, "Tester", them)
            .play("attack 1")
            .discard(THEM, "A1-001, A1-002, Giant Cape")
            .pile(THEM, "GW")
            .points(points, 0);
    }
}

#[test]
fn a_knock_out_in_mid_turn_is_settled_at_once_by_its_owner_and_the_turn_goes_on() {
    scene("A1-089", "A1-189 -20, A1-001, A1-053")
        .play("ability active; choose 2:active")
        .points(1, 0)
        .offers(THEM, "choose 2:bench1; choose 2:bench2")
        .play("choose 2:bench2")
        .stands("2:active", "A1-053")
        .turn_of(YOU);
}

#[test]
fn the_attacker_promotes_first_but_after_checkup_the_player_about_to_move() {
    tester(100, "Damage(This, 100)", "Tester, A1-001, A1-053", "A1-189, A1-001, A1-053")
        .play("attack 1")
        .offers(YOU, "choose 1:bench1; choose 1:bench2")
        .play("choose 1:bench1")
        .offers(THEM, "choose 2:bench1; choose 2:bench2");
    let side = "A1-189 -30 Poisoned, A1-001, A1-053";
    scene(side, side)
        .play("end")
        .offers(THEM, "choose 2:bench1; choose 2:bench2")
        .play("choose 2:bench1")
        .offers(YOU, "choose 1:bench1; choose 1:bench2");
}

#[test]
fn three_points_and_an_empty_board_decide_together() {
    // Each side's points, and whether it has a Benched Pokémon, before both Active Pokémon fall.
    let cases = [
        ((2, true), (0, true), Outcome::Points(YOU)),
        ((0, true), (0, false), Outcome::LastStanding(YOU)),
        ((2, true), (2, true), Outcome::Tie),
        ((2, true), (2, false), Outcome::LastStanding(YOU)),
        ((0, false), (0, false), Outcome::Tie),
        ((2, false), (2, false), Outcome::Tie),
        ((2, false), (0, true), Outcome::Tie),
        ((2, false), (0, false), Outcome::Points(YOU)),
        ((1, false), (0, true), Outcome::LastStanding(THEM)),
    ];
    let side = |(points, has_bench), rest| {
        format!("A1-189{}; points {points}{rest}", if has_bench { ", A1-211" } else { "" })
    };
    for (you, them, outcome) in cases {
        let mut scene = trick("Damage(Actives, 40)", &side(you, "; hand Trick"), &side(them, ""));
        scene.play("play Trick").ended(outcome);
        assert_eq!(scene.battle.payoff(YOU), Payoff::for_winner(outcome.winner(), YOU));
    }
}

#[test]
fn totals_past_three_do_not_break_a_tie() {
    trick(
        "Damage(Actives, 150)",
        "A1-189, A1-211; points 2; hand Trick",
        "A1-129, A1-211; points 2",
    )
    .play("play Trick")
    .points(4, 3)
    .ended(Outcome::Tie);
}

#[test]
fn damage_past_the_printed_hp_is_no_knock_out_while_a_tool_adds_more() {
    let hunter = r#"(ids: ["T-3"], name: "Hunter", hp: 100, type: Metal,
        ability: (name: "Trophy", rules: [On(KnocksOut, [Gain(These("M"), This)])]),
        attacks: [(name: "Hunt", cost: "", damage: "50")])"#;
    scene_with(hunter, "Hunter", "A1-189 +Giant Cape, A1-211")
        .play("attack 1")
        .energy("1:active", "");
    scene_with(hunter, "Hunter", "A1-189, A1-211").play("attack 1").energy("1:active", "M");
}
