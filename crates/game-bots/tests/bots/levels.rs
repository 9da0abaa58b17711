use game_bots::{Budget, Level};

#[test]
fn levels_read_back_as_written() {
    for text in ["random", "novice", "normal", "expert", "expert:10", "expert:0.25"] {
        assert_eq!(text.parse::<Level>().unwrap().to_string(), text);
    }
    assert_eq!(" Expert:1 ".parse(), Ok(Level::Expert(Budget::USUAL)));
    for text in ["", "master", "expert:0", "expert:1001", "expert:nan", "normal:2"] {
        assert!(text.parse::<Level>().is_err(), "{text}");
    }
}

#[test]
fn a_budget_scales_work_but_never_to_nothing() {
    assert_eq!(Budget::times(2.5).unwrap().scale(100), 250);
    assert_eq!(Budget::times(0.01).unwrap().scale(10), 1);
}
