//! Scores and payments, worked out by hand from the rules.

use gostop::{
    Account, Card, Claim, ClaimError, Combination, CupAs, Factor, Liability, Loser, Rules, Score,
    Win, Winner, WrittenClaim,
};
use serde_json::json;

use crate::{cards, with};

const TEN_PI: &str = "6P 6p 7P 7p 8P 8p 9P 9p 10P 10p";
const GRASS: &str = "4R 5R 7R";

fn winner(captured: &str) -> Winner {
    Winner { captured: cards(captured), ..Winner::default() }
}

fn losers(piles: &[&str]) -> Vec<Loser> {
    piles.iter().map(|pile| Loser { captured: cards(pile), goes: 0 }).collect()
}

fn stop(options: &str, winner: Winner, piles: &[&str]) -> Account {
    let preset = if piles.len() == 1 { Rules::MATGO } else { Rules::GOSTOP3 };
    Claim::stop(winner, &losers(piles)).settle(&with(preset, options)).unwrap()
}

fn paid(account: Account) -> Vec<u64> {
    account.payments().collect()
}

#[test]
fn each_line_scores_as_the_table_says() {
    let cases = [
        ("1G 12G", 0),
        ("8G 11G 12G", 2),
        ("3G 8G 11G", 3),
        ("1G 8G 11G 12G", 4),
        ("1G 3G 8G 11G", 4),
        ("1G 3G 8G 11G 12G", 15),
        ("2A 4A 12A 10A", 0),
        ("2A 4A 12A 10A 7A", 1),
        ("2A 4A 8A", 5),
        ("2A 4A 5A 6A 7A 8A 9A 10A 12A", 10),
        ("1R 2R 4R 5R 12R", 1),
        ("1R 2R 3R", 3),
        (GRASS, 3),
        ("6R 9R 10R", 3),
        ("1R 2R 3R 4R 5R 6R 7R 9R 10R 12R", 15),
        ("1P 1p 11D 12D B3", 0),
        ("1P 11D 12D B2 B3", 1),
        ("1P 1p 11D 12D B2 b2 B3", 4),
    ];
    for (pile, points) in cases {
        let score = Score::best(cards(pile));
        assert_eq!(score.total(), points, "{pile}");
        assert_eq!(score.lines().map(|line| line.points).sum::<u8>(), points, "{pile}");
    }
    assert_eq!(Score::best(gostop::Cards::ALL).total(), 65);
}

#[test]
fn the_cup_is_an_animal_or_two_pi_and_never_both() {
    let pile = cards("5A 6A 7A 9A 10A 1P 1p 11D 12D B3");
    let counts = |score: Score| {
        (score.count(Combination::Animals), score.count(Combination::Pi), score.total())
    };
    assert_eq!(counts(Score::new(pile, CupAs::Animal)), (5, 9, 1));
    assert_eq!(counts(Score::new(pile, CupAs::Pi)), (4, 11, 2));
    assert_eq!(Score::best(pile).cup(), Some(CupAs::Pi));
    assert_eq!(Score::best(pile - cards("1P")).cup(), Some(CupAs::Animal));
    assert_eq!(Score::under(&with(Rules::MATGO, "cup=always_animal"), pile).total(), 1);
    assert_eq!(Score::best(pile - Card::CUP).cup(), None);
}

#[test]
fn pi_bak_goes_by_value() {
    let rich = winner(&format!("{TEN_PI} {GRASS}"));
    assert_eq!(paid(stop("", rich, &["11D 1P 1p 2P 2p", "12D B3"])), [4, 8]);
    assert_eq!(paid(stop("", rich, &["1G", "1P"])), [4, 8]);
    assert_eq!(paid(stop("pibak_zero_exempt=false", rich, &["1G", "1P"])), [8, 8]);
    assert_eq!(paid(stop("threshold=3", rich, &["11D 12D B3"])), [8]);
    assert_eq!(paid(stop("threshold=3", rich, &["11D 12D B3 1P"])), [4]);
    let nine_pi = Winner { captured: rich.captured - cards("6P"), ..rich };
    assert_eq!(paid(stop("", nine_pi, &["1P", "2P"])), [3, 3]);
}

#[test]
fn gwang_bak_spares_a_loser_with_one_gwang_and_counts_the_rain_trio() {
    assert_eq!(paid(stop("", winner(&format!("3G 8G 12G {GRASS}")), &["1G", "1P"])), [5, 10]);
    assert_eq!(paid(stop("", winner(&format!("3G 8G {GRASS}")), &["1G", "1P"])), [3, 3]);
}

#[test]
fn seven_animals_hit_everybody_or_only_those_with_none() {
    let herd = winner("4A 5A 6A 7A 8A 10A 12A");
    assert_eq!(paid(stop("", herd, &["2A", "1P"])), [6, 6]);
    let account = stop("animal_double=meongbak", herd, &["2A", "1P"]);
    assert_eq!(paid(account), [3, 6]);
    assert_eq!(account.factors(1).collect::<Vec<_>>(), [(Factor::Meongbak, 2)]);
    assert_eq!(paid(stop("", winner("2A 4A 5A 6A 7A 8A"), &["1P", "2P"])), [7, 7]);
}

#[test]
fn goes_add_and_from_the_third_double() {
    let pays = |options, goes| {
        stop(options, Winner { goes, ..winner("1G 3G 8G 11G 12G") }, &["1P"]).total() / 2
    };
    assert_eq!([0, 1, 2, 3, 4, 5].map(|goes| pays("", goes)), [15, 16, 17, 36, 76, 160]);
    assert_eq!([2, 3, 4].map(|goes| pays("go_bonus=double_only", goes)), [17, 30, 60]);
}

#[test]
fn the_account_names_each_multiplier_and_whom_it_hits() {
    let winner =
        Winner { goes: 3, shakes: 2, bombs: 1, ..winner(&format!("1G 3G 8G {GRASS} {TEN_PI}")) };
    let losers = losers(&["1P", "12G 11D 12D B2"]);
    let claim = Claim { replays: 2, ..Claim::stop(winner, &losers) };
    let account = claim.settle(&Rules::GOSTOP3).unwrap();
    let factors = |loser| account.factors(loser).collect::<Vec<_>>();
    let shared = [(Factor::Goes, 2), (Factor::Shakes, 4), (Factor::Bombs, 2)];
    assert_eq!(
        factors(0),
        [&shared[..], &[(Factor::GwangBak, 2), (Factor::PiBak, 2), (Factor::Replay, 4)]].concat()
    );
    assert_eq!(factors(1), [&shared[..], &[(Factor::Replay, 4)]].concat());
    assert_eq!(factors(2), []);
    assert_eq!((account.base(), account.go_points(), paid(account)), (7, 3, vec![2560, 640]));
    assert_eq!(
        paid(claim.settle(&with(Rules::GOSTOP3, "bomb_doubles=false")).unwrap()),
        [1280, 320]
    );
}

#[test]
fn the_replay_multiplier_doubles_up_to_its_cap() {
    let multipliers = |options| {
        [0, 1, 2, 3, 4, u32::MAX]
            .map(|replays| with(Rules::MATGO, options).replay_multiplier(replays))
    };
    assert_eq!(multipliers(""), [1, 2, 4, 8, 8, 8]);
    assert_eq!(multipliers("nagari_cap=3"), [1, 2, 3, 3, 3, 3]);
    assert_eq!(multipliers("nagari_cap=65535"), [1, 2, 4, 8, 16, 65535]);
}

#[test]
fn the_winners_cup_goes_where_it_pays_most_if_that_allows_a_stop() {
    // As the seventh animal the cup makes 9, which is doubled; as pi it makes 10.
    let pile = winner(&format!("4A 5A 6A 7A 9A 10A 12A {GRASS} {TEN_PI} 1P 1p"));
    let outcome = |options, winner| {
        let account = stop(options, winner, &["11D 12D B2 B3"]);
        (account.score().cup().unwrap(), account.base(), account.total())
    };
    assert_eq!(outcome("", pile), (CupAs::Animal, 9, 18));
    assert_eq!(outcome("threshold=10", pile), (CupAs::Pi, 10, 10));
    assert_eq!(outcome("", Winner { goes: 1, score_at_go: Some(9), ..pile }), (CupAs::Pi, 10, 11));
    assert_eq!(outcome("", Winner { goes: 2, ..pile }), (CupAs::Animal, 9, 22));
    assert_eq!(outcome("", Winner { goes: 3, ..pile }), (CupAs::Pi, 10, 26));
    assert_eq!(outcome("cup=always_pi", pile), (CupAs::Pi, 10, 10));
    assert_eq!(outcome("threshold=3", winner(&format!("9A {GRASS}"))), (CupAs::Animal, 3, 3));
}

#[test]
fn a_losers_cup_goes_where_it_costs_least() {
    let debt = |options, pile| {
        let debt = stop(options, winner(&format!("{TEN_PI} {GRASS}")), &[pile, "1G"]).debts()[0];
        (debt.cup.unwrap(), debt.payment)
    };
    assert_eq!(debt("", "9A 11D 12D"), (CupAs::Pi, 4));
    assert_eq!(debt("", "9A"), (CupAs::Animal, 4));
    assert_eq!(debt("", "9A 1P"), (CupAs::Animal, 8));
    assert_eq!(debt("cup=always_animal", "9A 11D 12D"), (CupAs::Animal, 8));
}

#[test]
fn go_bak_doubles_or_pays_both_shares() {
    let pays = |options, goes: [u8; 2], last_go_loser, first_go_loser| {
        let losers = [
            Loser { captured: cards("12G"), goes: goes[0] },
            Loser { captured: cards("1P"), goes: goes[1] },
        ];
        let claim =
            Claim { last_go_loser, first_go_loser, ..Claim::stop(winner("3G 8G 11G"), &losers) };
        claim.settle(&with(Rules::CLASSIC, options)).map(paid)
    };
    assert_eq!(pays("", [1, 0], None, None), Ok(vec![9, 0]));
    assert_eq!(pays("gobak=pays_all_doubled", [0, 2], None, None), Ok(vec![0, 18]));
    assert_eq!(pays("gobak=double", [1, 0], None, None), Ok(vec![6, 6]));
    assert_eq!(pays("gobak=double", [1, 1], None, None), Ok(vec![6, 12]));
    assert_eq!(pays("", [1, 1], Some(1), None), Ok(vec![0, 9]));
    assert_eq!(pays("gobak_payer=first", [1, 1], Some(1), None), Ok(vec![9, 0]));
    assert_eq!(pays("gobak_payer=first", [1, 2], Some(1), Some(1)), Ok(vec![0, 9]));
    assert_eq!(pays("", [1, 1], None, None), Err(ClaimError::GoOrderUnknown));
    assert_eq!(pays("", [1, 0], Some(1), None), Err(ClaimError::NeverWent(1)));
    assert_eq!(pays("", [1, 1], Some(2), None), Err(ClaimError::NoSuchLoser(2)));
}

#[test]
fn an_empty_pile_is_spared_by_option_but_not_from_an_instant_win() {
    let account = stop("empty_pile_pays=false", winner(GRASS), &["", "1P"]);
    assert_eq!(
        (paid(account), account.debts()[0].liability),
        (vec![0, 3], Some(Liability::EmptyPile))
    );
    let losers = [Loser::default(), Loser { goes: 1, ..Loser::default() }];
    for (win, each) in [(Win::Chongtong, 10), (Win::FloorFour, 10), (Win::ThreePpeok, 6)] {
        let claim = Claim {
            win,
            replays: 1,
            ..Claim::stop(Winner { shakes: 1, goes: 3, ..winner(GRASS) }, &losers)
        };
        let account = claim.settle(&with(Rules::CLASSIC, "empty_pile_pays=false")).unwrap();
        assert_eq!((paid(account), account.debts()[0].share), (vec![each, each], each));
    }
}

#[test]
fn impossible_claims_are_refused() {
    let refusal = |options, winner, piles: &[&str]| {
        Claim::stop(winner, &losers(piles))
            .settle(&with(Rules::CLASSIC, options))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(refusal("", winner(GRASS), &["4R", ""]), "4R is in two piles");
    assert_eq!(refusal("", winner(GRASS), &["1P", "1P"]), "1P is in two piles");
    assert_eq!(refusal("", winner(GRASS), &["B3", ""]), "B3 is not in the deck of these rules");
    assert_eq!(refusal("", winner(GRASS), &[""]), "1 losers, but these rules have 2");
    assert_eq!(
        refusal("", winner("1G 3G 12G"), &["", ""]),
        "the winner scores 2, but a stop needs 3"
    );
    assert!(
        refusal("", Winner { score_at_go: Some(3), ..winner(GRASS) }, &["", ""])
            .ends_with("needs 4")
    );
    assert!(refusal("", Winner { goes: 8, ..winner(GRASS) }, &["", ""]).starts_with("8 goes"));
    assert!(
        refusal("", Winner { shakes: 255, bombs: 255, ..winner(GRASS) }, &["", ""])
            .starts_with("510 goes")
    );
    assert!(refusal("cup=declare", winner(GRASS), &["9A", ""]).contains("declared"));
}

#[test]
fn a_written_claim_is_read_and_its_account_written() {
    let line = json!({
        "id": 1, "preset": "matgo", "options": {"bonus_cards": ["b2"], "threshold": 3, "cup": "declare"}, "cup": "pi",
        "winner": {"captured": ["4R", "5R", "7R", "9A", "b2"]}, "losers": [{"captured": ["1P"], "goes": 1, "shakes": 1}],
    });
    let account = serde_json::from_value::<WrittenClaim>(line).unwrap().settle().unwrap();
    let expected = json!({
        "base": 3, "payments": [6], "end": "stop", "winner_cup": "pi", "go_points": 0,
        "lines": [{"combination": "grass_ribbons", "count": 3, "points": 3}],
        "losers": [{"factors": [], "cup": null, "share": 3, "liability": "go_bak"}],
    });
    assert_eq!(serde_json::to_value(account).unwrap(), expected);

    let refusal = |line| serde_json::from_value::<WrittenClaim>(line).unwrap_err().to_string();
    assert!(
        refusal(json!({"winner": {}, "losers": [], "replay": 1}))
            .contains("unknown field `replay`")
    );
    assert!(
        refusal(json!({"winner": {"captured": ["1G", "1g"]}, "losers": []}))
            .contains("1G is listed twice")
    );
    assert!(
        refusal(json!({"winner": {}, "losers": [], "options": {"threshold": -1}}))
            .contains("from 1 to 255")
    );
}
