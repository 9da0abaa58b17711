use gostop::{
    Action, Card, Cards, Kind, Month, ParseError, Preset, Rules, RulesError, SeriesAction,
};
use proptest::prelude::*;

use crate::{cards, random_rules};

#[test]
fn the_deck_has_its_totals() {
    let counts = Kind::ALL.iter().map(|&kind| (Cards::of_kind(kind) & Cards::PLAIN_DECK).len());
    assert_eq!(counts.collect::<Vec<_>>(), [5, 9, 10, 24]);
    assert_eq!(Cards::PLAIN_DECK.iter().map(Card::pi_value).sum::<u8>(), 26);
    assert_eq!(Cards::BONUS.iter().map(Card::pi_value).collect::<Vec<_>>(), [2, 2, 3]);
    assert_eq!(
        Preset::ALL.iter().map(|preset| preset.rules().deck().len()).collect::<Vec<_>>(),
        [48, 51, 50]
    );
    assert_eq!(Month::new(11).unwrap().cards(), cards("11G 11D 11P 11p"));
    assert_eq!(Month::new(12).unwrap().cards(), cards("12G 12A 12R 12D"));
}

#[test]
fn every_card_reads_back_and_is_named_after_its_month() {
    for card in Cards::ALL {
        assert_eq!(card.code().parse(), Ok(card));
        assert_eq!(card.month().is_none(), card.is_bonus());
        if let Some(month) = card.month() {
            assert!(month.cards().contains(card) && card.code().starts_with(&month.to_string()));
            assert!(card.name().starts_with(month.name()));
            assert!(card.name_ko().starts_with(month.name_ko()));
        }
    }
}

#[test]
fn months_and_cards_are_read_as_people_write_them() {
    for text in ["7", " 07 ", "7월", "JULY", "jul", "bush clover", "Bush-Clover", "홍싸리"] {
        assert_eq!(text.parse::<Month>().map(Month::number), Ok(7), "{text}");
    }
    for (text, code) in
        [("1g", "1G"), ("1p", "1p"), ("1P", "1P"), ("b3", "B3"), ("rain d", "12D"), ("May R", "5R")]
    {
        assert_eq!(text.parse::<Card>().map(Card::code), Ok(code));
    }
    for text in ["", "0", "13", "-1", "Smarch"] {
        assert!(matches!(text.parse::<Month>(), Err(ParseError::Month(_))), "{text}");
    }
    for text in ["", "G", "2G", "12P", "13G", "B4", "1광", "11"] {
        assert!(matches!(text.parse::<Card>(), Err(ParseError::Card(_))), "{text}");
    }
    assert_eq!("BOMB bush clover".parse::<Action>().unwrap().to_string(), "bomb 7");
}

#[test]
fn options_are_set_and_listed_by_name() {
    for rules in random_rules(50) {
        let mut copy = Rules::MATGO;
        rules.options().for_each(|(name, value)| copy.set(name, &value).unwrap());
        assert_eq!(copy, rules);
        assert_eq!(
            serde_json::from_str::<Rules>(&serde_json::to_string(&rules).unwrap()).unwrap(),
            rules
        );
    }
    let refusal = |name, value| Rules::default().set(name, value).unwrap_err();
    assert_eq!(refusal("missions", "true"), RulesError::UnknownOption("missions".into()));
    assert_eq!(
        refusal("gobak", "x").to_string(),
        "option gobak: \"x\" is not one of double, pays_all, pays_all_doubled"
    );
    assert!(refusal("bonus_cards", "1G").to_string().contains("not a bonus card"));
    assert!(refusal("Side-Payments", "2").to_string().contains("true, false"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn sets_count_and_read_back(set in gostop::strategy::cards()) {
        prop_assert_eq!(set.len(), Cards::ALL.iter().filter(|&card| set.contains(card)).count());
        prop_assert_eq!(set.to_string().parse(), Ok(set));
    }

    #[test]
    fn whatever_parses_reads_back(text in "(take |bomb |shake |cup )?[0-9B월bé]{0,2}[GARPpDgo23 광]{0,2}( take 1[GP])?") {
        if let Ok(action) = text.parse::<SeriesAction>() {
            prop_assert_eq!(action.to_string().parse(), Ok(action));
        }
    }
}
