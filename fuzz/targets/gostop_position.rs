#![no_main]

use gostop::game_core::Game;
use gostop::{Cards, CupAs, Deal, Month, Place, Position, Rules, Seat, Seed};
use nori_fuzz::{accepted, play_on};

// A line of options, and then bytes: a seed, a number of actions, and edits to the position that they lead to.
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut parts = input.splitn(2, |&byte| byte == b'\n');
    let (Some(options), Some([seed, actions, edits @ ..])) = (parts.next(), parts.next()) else {
        return;
    };
    let mut rules = Rules::GOSTOP3;
    for option in String::from_utf8_lossy(options).split(';') {
        option.split_once('=').and_then(|(name, value)| accepted(rules.set(name, value)));
    }
    let mut position = position_after(rules, Seed::new((*seed).into()), actions % 32);
    edits.as_chunks().0.iter().for_each(|&bytes| edit(&mut position, bytes));
    if let Some(deal) = accepted(position.deal()) {
        play_on(deal, 200);
    }
});

fn position_after(rules: Rules, seed: Seed, actions: u8) -> Position {
    let chance = &mut seed.bot_chance(0);
    let mut deal = Deal::new(&rules, chance);
    for _ in 0..actions {
        let Some(action) = deal.actions().pick(chance) else { break };
        deal.advance(action, chance, &mut ());
    }
    let board = deal.board();
    let place = |seat| Place {
        hand: deal.hand(seat),
        captured: board.captured(seat),
        tally: board.tally(seat),
        piles: Vec::new(),
    };
    let places = Seat::all(rules.seats()).map(place).collect();
    Position { dealer: board.dealer(), places, floor: board.floor(), ..Position::new(rules) }
}

fn edit(position: &mut Position, [what, seat, value]: [u8; 3]) {
    let card = Cards::ALL.iter().cycle().nth(value.into()).unwrap();
    if what % 16 < 4 {
        position.floor -= card;
        for place in &mut position.places {
            (place.hand, place.captured) = (place.hand - card, place.captured - card);
        }
    }
    let seats = position.places.len();
    let place = &mut position.places[usize::from(seat) % seats];
    match what % 16 {
        0 => place.hand |= card,
        1 => place.captured |= card,
        2 => position.floor |= card,
        3 => position.top.push(card),
        4 => place.tally.goes = value,
        5 => place.tally.score_at_go = value,
        6 => place.tally.shakes = value,
        7 => place.tally.bombs = value,
        8 => place.tally.dummy_turns = value,
        9 => place.tally.ppeoks = value,
        10 => place.tally.draws = value,
        11 => place.tally.side_points = value,
        12 => place.piles.extend(Month::new(value)),
        13 => position.dealer = Seat::new(value),
        14 => position.replays = value,
        _ => position.cup = [CupAs::Pi, CupAs::Animal].get(usize::from(value % 3)).copied(),
    }
}
