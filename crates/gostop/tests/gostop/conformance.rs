use game_testkit::Suite;
use gostop::game_core::BotChance;
use gostop::{Action, Cards, CupAs, Month, Preset, Rules, Seat, SeriesAction, SeriesSetup};

use crate::views::exchange_hidden;
use crate::{random_rules, with};

fn rare_actions() -> impl Iterator<Item = Action> {
    use Action::*;
    let words = [
        Flip,
        Go,
        Stop,
        Chongtong,
        Pass,
        Showdown,
        Accept,
        Refuse,
        Cup(CupAs::Pi),
        Cup(CupAs::Animal),
    ];
    let with_card = Cards::ALL
        .iter()
        .flat_map(|card| [Shake(card), Take(card), Play { card, take: Some(card) }]);
    with_card.chain(Month::all().map(Bomb)).chain(words)
}

#[test]
fn deals_keep_the_laws_of_every_game() {
    let presets = Preset::ALL.iter().map(|preset| preset.rules());
    for rules in presets.chain(random_rules(12)) {
        let suite = Suite::new(&rules).games(25).also_try(rare_actions());
        suite.rules().unwrap();
        suite.allocations().unwrap();
        suite
            .secrecy(&(), |deal, seat, chance: &mut BotChance| exchange_hidden(deal, seat, chance))
            .unwrap();
    }
}

#[test]
fn series_keep_the_laws_of_every_game() {
    for (rules, people) in [
        (Rules::MATGO, 2),
        (Rules::CLASSIC, 3),
        (Rules::CLASSIC, 6),
        (with(Rules::GOSTOP3, "drop_twice=false"), 5),
    ] {
        let setup = SeriesSetup::new(rules, people, Seat::SECOND, 1).unwrap();
        Suite::new(&setup).also_try([SeriesAction::Join, SeriesAction::Drop]).rules().unwrap();
    }
}
