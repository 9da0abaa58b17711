use game_bots::{
    Bot, BotError, Interval, Match, MatchError, Mean, RandomBot, Seating, Tally, Turn,
};
use game_core::{BotChance, Game, Seat, Seed};

use crate::high_card::{HighCard, Rules};

/// Is in with this card or a higher one.
struct Threshold(u8);

impl Bot<HighCard> for Threshold {
    fn choose(&mut self, turn: &Turn<'_, HighCard>, _: &mut BotChance) -> Result<bool, BotError> {
        Ok(turn.view().card >= self.0)
    }
}

fn series(seating: Seating) -> Match<'static, 'static, Rules> {
    Match::new(&Rules, &(), Seed::new(5), seating)
}

#[test]
fn a_match_split_at_a_deal_adds_up_to_the_whole() {
    let play = |games| series(Seating::Duplicate).play(&mut [RandomBot; 3], games).unwrap();
    let mut parts = play(120..300);
    parts += play(0..120);
    assert_eq!(parts, play(0..300));
    assert_eq!((parts.games, parts.decisions), (300, 900));
    assert_eq!(parts.bots.iter().map(|bot| bot.wins).sum::<u64>() + parts.draws, 300);
    assert_eq!(parts.bots.iter().map(|bot| bot.points.total()).sum::<i128>(), 0);
    assert!(((0..3).map(|bot| parts.score(bot).mean).sum::<f64>() - 1.0).abs() < 1e-12);
}

#[test]
fn duplicate_deals_give_every_bot_every_hand() {
    let play = |seating, number| {
        series(seating).play_game(&mut [RandomBot; 3], number, &mut (), |_, _, ()| {}).unwrap()
    };
    let deal = [3, 4, 5].map(|number| play(Seating::Duplicate, number));
    assert!(deal.iter().all(|played| played.game.cards == deal[0].game.cards));
    assert_eq!(deal.each_ref().map(|played| played.seat_of(1).index()), [1, 2, 0]);
    assert_eq!(deal.each_ref().map(|played| played.bot_at(Seat::FIRST)), [0, 2, 1]);
    assert_ne!(play(Seating::Fixed, 3).game.cards, play(Seating::Fixed, 4).game.cards);
    assert_eq!(play(Seating::Fixed, 4).seat_of(1), Seat::SECOND);
}

#[test]
fn luck_cancels_exactly_between_equal_bots() {
    let tally = series(Seating::Duplicate).play(&mut [2, 2, 2].map(Threshold), 0..300).unwrap();
    assert_eq!(tally.bots[0].points.interval(), Interval { mean: 0.0, low: 0.0, high: 0.0 });
}

#[test]
fn a_better_bot_has_its_interval_above_zero() {
    let tally = series(Seating::Duplicate).play(&mut [4, 0, 0].map(Threshold), 0..3000).unwrap();
    // The 5 always wins 4; the 4 wins 4 three times in five and otherwise loses 2.
    let exact = (4.0 + 0.6 * 4.0 - 0.4 * 2.0) / 6.0;
    let points = tally.bots[0].points.interval();
    assert!(0.0 < points.low && points.low < exact && exact < points.high, "{points:?}");
    assert_eq!(tally.bots[0].clipped_points, tally.bots[0].points);
}

#[test]
fn a_watcher_sees_each_action_before_it_is_played() {
    let mut seen = Vec::new();
    let watch = |game: &HighCard, _, events: &mut Vec<bool>| {
        seen.push((game.to_act().unwrap().index(), events.len()))
    };
    series(Seating::Fixed).play_game(&mut [RandomBot; 3], 0, &mut Vec::new(), watch).unwrap();
    assert_eq!(seen, [(0, 0), (1, 1), (2, 2)]);
}

#[test]
fn a_failure_names_the_game_and_the_bot() {
    struct Broken;
    impl Bot<HighCard> for Broken {
        fn choose(&mut self, _: &Turn<'_, HighCard>, _: &mut BotChance) -> Result<bool, BotError> {
            Err(BotError("no idea".into()))
        }
    }
    let mut bots: [Box<dyn Bot<HighCard>>; 3] =
        [Box::new(RandomBot), Box::new(Broken), Box::new(RandomBot)];
    assert_eq!(
        series(Seating::Fixed).play(&mut bots, 7..9).unwrap_err().to_string(),
        "game 7, bot 2: no idea"
    );
    assert_eq!(
        series(Seating::Fixed).play(&mut bots[..2], 0..1),
        Err(MatchError::Lineup { bots: 2, seats: 3 })
    );
    assert_eq!(series(Seating::Fixed).play(&mut bots, 0..0), Ok(Tally::default()));
}

#[test]
fn the_interval_of_single_games_is_the_textbook_one() {
    let mut mean = Mean::default();
    mean.add_group(2, 1);
    assert_eq!(mean.interval().high, f64::INFINITY);
    [4, 4, 4, 5, 5, 7, 9].into_iter().for_each(|value| mean.add_group(value, 1));
    assert_eq!(mean.interval().mean, 5.0);
    assert!((mean.interval().margin() - 1.959_964 * (32.0_f64 / 7.0 / 8.0).sqrt()).abs() < 1e-6);
}
