//! Deck lists in every form, share codes and the starter decks.

use coinflip_tcg::game_core::Chance;
use coinflip_tcg::{Deck, DeckList, ListCause, Seed, ShareCodeError, Starter, Type, Types};

use crate::POOL;

const LIST: &str = "\
2 Ralts A1 130
2 Kirlia A1 131
2 Gardevoir A1 132
2 Mewtwo ex A1 129

2 Professor's Research P-A 7
2 Sabrina A1 225
1 Giovanni A1 223
2 Potion P-A 1
2 Poké Ball P-A 5
2 X Speed P-A 2
1 Red Card P-A 6

Energy: Psychic";

const CODE: &str =
    "DJiWqJiWqJiXKpiXKpiXFpiWipiWipiWnpiWnpiWlJiWlJiWxggABRQABRQABR4ABR4ABSgABSgABQoABQoBBQ==";

fn list(text: &str) -> DeckList {
    DeckList::parse(text, &POOL).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn deck(text: &str) -> Deck {
    list(text).deck().unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn refusal(text: &str) -> String {
    Deck::parse(text, &POOL).unwrap_err().to_string()
}

#[test]
fn the_limitless_form_is_written_as_it_is_read() {
    assert_eq!(list(LIST).to_string(), LIST);
}

#[test]
fn the_share_code_is_the_games() {
    assert_eq!(list(LIST).share_code().unwrap(), CODE);
    assert_eq!(list(CODE).to_string(), LIST);
}

#[test]
fn every_form_gives_the_same_deck() {
    let deckgym = "Energy: Psychic\nPokémon: 8\n2 Ralts A1 130\n2 A1 131\n2 A1 132\n2 Mewtwo ex A1 286\n\n\
                   Trainer: 12\n2 P-A 007\n2 Sabrina A1 225\n1 A1 223\n2 P-A 001\n2 P-A 005\n2 P-A 002\n1 P-A 006";
    let typed = "\u{feff}Mewtwo ex\n# from memory\n2x RALTS a1-130\n- 2 x kirlia (A1 131)\nx2 gardevoir A1-132 # bench\n\
                 mewtwo EX a1 129 x2\nTrainers (12)\n2 professor’s research PROMO-A 7\nSabrina x 2\ngiovanni\n\
                 2 potion pa 1\n2 Poke Ball\n2 x speed\n1 redcard promoa-6\npsychic energy";
    let korean = "뮤츠 덱\n포켓몬: 8\n２ 랄토스 A1 130\n2 킬리아 A1 131\n2 가디안 A1 132\n뮤츠ex A1 129 2장\n2 박사의 연구\n\
                  2 초련\n1 비주기\n2 상처약\n2 몬스터볼\n2 스피드업\n1 레드카드\n에너지: 초";
    let sheet = LIST.lines().map(|line| line.replacen(' ', ",\"", 1) + "\",,\n");
    let forms = [
        deckgym.into(),
        typed.into(),
        korean.into(),
        sheet.fold(String::from("Count,Name\n"), |all, row| all + &row),
        LIST.replace('\n', "\r\n"),
        LIST.replace('\n', "\r"),
        LIST.replace(' ', "\t"),
        LIST.replace(' ', "\u{a0}"),
        LIST.replace('é', "e\u{301}"),
        LIST.replace("Energy: Psychic", ""),
        format!("2027 spring cup\nby me\n\n{LIST}\nTotal cards: 20"),
        format!("My deck\n{CODE}\n"),
        format!("{}\n{}", &CODE[..76], &CODE[76..]),
        CODE.replace('=', ""),
        deck(LIST).cards().iter().map(|card| format!("{}\n", card.id())).collect(),
    ];
    for text in forms {
        assert_eq!(deck(&text), deck(LIST), "{text}");
    }
}

#[test]
fn every_card_is_found_by_its_number_with_either_name() {
    for card in POOL.cards() {
        let id = card.ids()[card.ids().len() - 1];
        for name in [card.name(), card.name_ko().unwrap_or("")] {
            let line = format!("2 {name} {} {}", id.set(), id.number());
            assert_eq!(list(&line).cards(), [card.clone(), card.clone()], "{line}");
        }
    }
}

#[test]
fn own_sets_are_read_even_where_they_look_like_a_count_or_a_word() {
    let mut pool = POOL.clone();
    pool.load(r#"[(ids: ["X1-001", "MY-002", "A-BC-003"], name: "Tonic", kind: Item, effect: [Draw(1)])]"#).unwrap();
    for text in ["X1-001\nx1 1", "2 X1-001", "2 Tonic X1 1", "Tonic my 2 x2", "2 Tonic A-BC 3"] {
        assert_eq!(
            DeckList::parse(text, &pool).unwrap().counts(),
            [(pool.find("tonic").unwrap(), 2)],
            "{text}"
        );
    }
}

#[test]
fn a_likely_card_settles_an_ambiguous_name() {
    let eevees = list("2 Potion\n1 Eevee A1a 61\n1 Eevee A1 206");
    assert_eq!(POOL.find_among("eevee", &eevees.cards()[..3]), Ok(&eevees.cards()[2]));
    assert!(POOL.find_among("eevee", eevees.cards()).is_err());
}

#[test]
fn energy_lines_are_read_in_any_spelling() {
    let energy = |line: &str| list(&format!("2 Dratini A1 183\n{line}")).energy();
    let types = |types: &[Type]| types.iter().copied().collect::<Types>();
    assert_eq!(energy("Energy: Water, Lightning"), types(&[Type::Water, Type::Lightning]));
    assert_eq!(energy("ENERGY dark electric"), types(&[Type::Darkness, Type::Lightning]));
    assert_eq!(energy("Energy types: fire/steel"), types(&[Type::Fire, Type::Metal]));
}

#[test]
fn missing_energy_is_inferred_from_the_attackers() {
    for starter in Starter::ALL {
        let deck = starter.deck(&POOL).unwrap();
        let text = deck.to_string();
        let bare = list(text.split("Energy").next().unwrap());
        assert!(!bare.declares_energy());
        assert_eq!(bare.energy(), deck.energy(), "{}", starter.name());
    }
    let with_helper = "2 Mewtwo ex A1 129\n2 Froakie A1 87\n2 Frogadier A1 88\n2 Greninja A1 89";
    assert_eq!(list(with_helper).energy(), Types::of(Type::Psychic));
    assert_eq!(list("2 Arcanine ex A1 41\n2 Starmie ex A1 76").energy().len(), 2);
    assert_eq!(list("2 Kangaskhan A1 203").energy().len(), 1);
}

#[test]
fn each_mistake_gets_its_line_and_cause() {
    let cases = [
        ("1 Red Card P-A 6", "", "line 11: a deck has 20 cards, but this one has 19"),
        ("1 Giovanni", "2 Giovanni", "line 12: a deck has 20 cards, but this one has 21"),
        ("1 Giovanni A1 223", "1 Ralts A1 130", "line 8: a deck holds at most 2 cards named Ralts"),
        (
            "Sabrina A1 225",
            "Sabirna",
            "line 7: no card is named \"Sabirna\"; did you mean Sabrina?",
        ),
        (
            "Professor's Research P-A 7",
            "research",
            "line 6: no card is named \"research\"; did you mean Professor's Research?",
        ),
        ("Sabrina A1 225", "Qqq\x1bqqqq", "line 7: no card is named \"Qqq qqqq\""),
        (
            "Sabrina A1 225",
            "Sabrina A1 925",
            "line 7: there is no card A1-925; did you mean Sabrina (A1-225)?",
        ),
        (
            "Sabrina A1 225",
            "Sabrina A1 224",
            "line 7: A1-224 is Brock, not \"Sabrina\"; did you mean Sabrina (A1-225)?",
        ),
        ("Psychic", "Dragon", "line 14: a deck cannot declare Dragon Energy"),
        (
            "Psychic",
            "Fire Water Grass Metal",
            "line 14: a deck declares one to three types of Energy, but this one declares 4",
        ),
        (
            LIST,
            "Just a title",
            "line 1: no cards are listed; a line looks like \"2 Pikachu ex A1 96\"",
        ),
    ];
    for (right, wrong, message) in cases {
        assert_eq!(refusal(&LIST.replace(right, wrong)), message);
    }
    let no_basic = LIST.replace("Ralts A1 130", "Old Amber").replace("Mewtwo ex A1 129", "Misty");
    assert_eq!(refusal(&no_basic), "line 1: a deck needs a Basic Pokémon, and a Fossil is not one");
    assert!(
        refusal(&LIST.replace("Psychic", "Fairy")).starts_with("line 14: \"Fairy\" is not a type")
    );
}

#[test]
fn a_name_counts_across_different_cards() {
    let text = "2 Eevee A1 206\n1 Eevee A1a 61";
    assert_eq!(refusal(text), "line 2: a deck holds at most 2 cards named Eevee");
}

#[test]
fn an_ambiguous_name_lists_its_cards_and_later_lines_are_still_checked() {
    let error = DeckList::parse("2 Ralts\n2 Potion\n2 Potoin", &POOL).unwrap_err();
    let [first, second] = &error.mistakes[..] else { panic!("{error}") };
    let ListCause::Ambiguous { cards, .. } = &first.cause else { panic!("{error}") };
    assert!(cards.iter().eq(POOL.named("Ralts")));
    assert!(first.to_string().contains("A1-130, "), "{first}");
    assert_eq!(second.line, 3);
}

#[test]
fn damaged_share_codes_are_refused() {
    let cause = |text: &str| Deck::parse(text, &POOL).unwrap_err().mistakes.remove(0).cause;
    for length in 32..CODE.len() - 2 {
        assert_eq!(cause(&CODE[..length]), ListCause::ShareCode(ShareCodeError::Damaged));
    }
    let unknown = ListCause::ShareCode(ShareCodeError::UnknownCard(10_000_041));
    assert_eq!(cause(&CODE.replacen("qJ", "qZ", 1)), unknown);
}

#[test]
fn long_texts_are_refused() {
    for text in ["2 Potion\n".repeat(DeckList::MAX_LINES + 1), "x".repeat(DeckList::MAX_LEN + 1)] {
        assert_eq!(Deck::parse(&text, &POOL).unwrap_err().mistakes[0].cause, ListCause::TooLong);
    }
}

#[test]
fn random_decks_survive_both_written_forms() {
    let mut chance = Seed::new(1).chance();
    let mut checked = 0;
    while checked < 200 {
        let cards = (0..Deck::SIZE).map(|_| chance.pick(POOL.cards()).unwrap().clone());
        let Ok(original) = Deck::new(Vec::from_iter(cards), [Type::Water, Type::Metal]) else {
            continue;
        };
        assert_eq!(deck(&original.to_string()), original);
        match original.share_code() {
            Ok(code) => assert_eq!(deck(&code), original),
            Err(ShareCodeError::NoNumber(card)) => assert_eq!(card.game_id(), None),
            Err(error) => panic!("{error}"),
        }
        checked += 1;
    }
}

#[test]
fn starters_are_legal_and_named_after_a_card_of_theirs() {
    for starter in Starter::ALL {
        let deck = starter.deck(&POOL).unwrap();
        let leads =
            |name: Option<&str>| name.is_some_and(|name| name.starts_with(starter.name_ko()));
        assert!(deck.cards().iter().any(|card| leads(card.name_ko())), "{}", starter.name());
        assert_eq!(Starter::named(&starter.name().to_uppercase()), Some(starter));
        assert_eq!(Starter::named(starter.name_ko()), Some(starter));
        assert_eq!(Starter::named(&format!("./{}", starter.name())), None);
    }
}

#[test]
fn a_search_goes_by_number_set_name_attack_and_then_description() {
    let found = |query| POOL.search(query).iter().map(|card| card.name()).collect::<Vec<_>>();
    assert_eq!(found("a1 286"), ["Mewtwo ex"]);
    assert!(found("promo-a").contains(&"Potion"));
    assert!(found("NIDORAN f").iter().all(|&name| name == "Nidoran♀"));
    assert!(found("피카츄").contains(&"Pikachu ex"));
    assert_eq!(found("crimson storm"), ["Charizard ex"]);
    assert!(found("paralyzed").contains(&"Articuno"));
    assert_eq!(found("").len(), POOL.len());
    assert!(found("qqq").is_empty());
}
