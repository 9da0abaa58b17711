use crate::scene::*;

#[test]
fn a_bonus_and_weakness_both_count() {
    scene(
        "A1-096 LL, A1-094; hand Giovanni",
        "A1-078 -30 Poisoned +Giant Cape /A1-077, A1-033; points 1",
    )
    .play("play Giovanni; attack 1")
    .damage("2:active", 100)
    .turn_of(THEM);
}
