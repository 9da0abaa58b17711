//! Rules of thumb.

use crate::{Action, Card, Cards, CupAs, Kind, View};

/// The most valuable capture, or else the cheapest discard; and always a stop.
pub fn action(view: &View) -> Option<Action> {
    let board = view.board();
    let play = |card: Card, take| match board.taken_by(card, take) {
        Cards::NONE => -value(card),
        taken => value(card) + total(taken),
    };
    view.actions().without_twins().iter().max_by_key(|&action| match action {
        Action::Play { card, .. } if card.is_bonus() => i32::MAX,
        Action::Play { card, take } => play(card, take),
        Action::Shake(card) => play(card, None) + 1,
        Action::Bomb(month) => total(month.cards()),
        Action::Take(card) => value(card),
        Action::Stop | Action::Chongtong | Action::Accept | Action::Cup(CupAs::Pi) => 1,
        Action::Showdown => i32::MIN,
        Action::Flip | Action::Go | Action::Pass | Action::Refuse | Action::Cup(_) => 0,
    })
}

/// Whether to join a deal with `hand`, at a table of four or more: yes, if it is about as good as the usual hand.
pub fn is_worth_playing(hand: Cards) -> bool {
    const USUAL_HAND: i32 = 28;
    total(hand) >= USUAL_HAND || !hand.months_with_three_or_more().is_empty()
}

fn total(cards: Cards) -> i32 {
    cards.iter().map(value).sum()
}

fn value(card: Card) -> i32 {
    match card.kind() {
        Kind::Gwang => 10,
        Kind::Animal if (Cards::GODORI | Card::CUP).contains(card) => 7,
        Kind::Animal => 3,
        Kind::Ribbon => 5,
        Kind::Pi => 3 * i32::from(card.pi_value()) - 1,
    }
}
