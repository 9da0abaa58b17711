use gostop::{Card, CupAs, Position, PositionError, Rules, Seat};

use crate::cards;
use crate::scene::Scene;

fn refusal(spoil: impl FnOnce(&mut Position)) -> PositionError {
    let mut position =
        Scene::new(Rules::CLASSIC, "1G", "2A 2R 2p 6A", "1p").captured(0, "7A").position();
    assert!(position.deal().is_ok());
    spoil(&mut position);
    position.deal().unwrap_err()
}

fn card(code: &str) -> Card {
    code.parse().unwrap()
}

#[test]
fn positions_that_cannot_be_played_are_refused() {
    use PositionError::*;
    assert_eq!(refusal(|position| position.places.truncate(2)), Seats(3));
    assert_eq!(refusal(|position| position.dealer = Seat::new(3)), Seats(3));
    assert_eq!(refusal(|position| position.top.push(card("1G"))), SharedCard(card("1G")));
    assert_eq!(refusal(|position| position.top.push(card("B2"))), NotInDeck(card("B2")));
    assert_eq!(refusal(|position| position.places[1].hand = cards("")), Turns);
    assert_eq!(refusal(|position| position.places[0].tally.dummy_turns = 255), Turns);
    assert_eq!(refusal(|position| position.floor -= card("6A")), Stock { found: 19, needed: 18 });
    assert_eq!(refusal(|position| position.places[1].tally.goes = 1), Tally(Seat::SECOND));
    assert_eq!(refusal(|position| position.places[1].tally.shakes = 2), Tally(Seat::SECOND));
    assert_eq!(refusal(|position| position.places[1].tally.ppeoks = 2), Tally(Seat::SECOND));
    assert_eq!(refusal(|position| position.places[1].tally.draws = 1), Tally(Seat::SECOND));
    assert_eq!(refusal(|position| position.places[1].tally.side_points = 250), Tally(Seat::SECOND));
    assert_eq!(refusal(|position| position.cup = Some(CupAs::Pi)), Cup);
    let (february, june) = ("2".parse().unwrap(), "6".parse().unwrap());
    assert_eq!(refusal(|position| position.places[0].piles = vec![june]), NoPile(june));
    assert_eq!(refusal(|position| position.places[0].piles = vec![february; 2]), NoPile(february));
    let fourth = |position: &mut Position| {
        position.places.iter_mut().for_each(|place| place.hand -= card("2P"));
        position.floor |= card("2P");
    };
    assert_eq!(refusal(fourth), OnFloor(card("2p")));
}
