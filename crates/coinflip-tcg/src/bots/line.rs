//! Lines of actions within a turn: where they end, and in what order they are best played.

use alloc::vec::Vec;

use game_core::Game;

use super::book::source;
use super::judge::Judge;
use super::sketch::Sketch;
use crate::battle::{Battle, Waiting};
use crate::{Action, Kind};

/// Whether an action ends the turn or the set-up.
pub(super) fn is_final(action: Action) -> bool {
    matches!(action, Action::Attack(_) | Action::End)
}

/// Whether the viewer has more to decide in this turn.
pub(super) fn is_deciding(judge: &Judge<'_>, battle: &Battle<'_>) -> bool {
    battle.actor == judge.viewer && !matches!(battle.waiting, Waiting::NextTurn | Waiting::Over(_))
}

/// Lets the opponent answer questions in the viewer's turn, as well as it can. Says whether there were any.
pub(super) fn await_answers(judge: &mut Judge<'_>, sketch: &mut Sketch<'_>) -> bool {
    let mut was_asked = false;
    while sketch.battle.actor != judge.viewer
        && matches!(sketch.battle.waiting, Waiting::Answer | Waiting::Promotion)
    {
        let answer = judge.best_option(sketch, 0).0;
        judge.imagine(sketch, answer);
        was_asked = true;
    }
    was_asked
}

/// Whether an action brings cards to the hand and does nothing else.
fn only_brings_cards(judge: &Judge<'_>, battle: &Battle<'_>, action: Action) -> bool {
    let card = source(battle, action);
    let is_used_now = match action {
        Action::Play(_) => matches!(battle.facts(card).kind, Kind::Item | Kind::Supporter),
        _ => matches!(action, Action::Ability(_) | Action::Stadium),
    };
    is_used_now && judge.book.card(card).only_brings_cards() && {
        let mut after = Sketch::new(battle);
        judge.imagine(&mut after, action);
        (after.battle.hands[battle.actor] - battle.hands[battle.actor]).any()
    }
}

fn plays_supporter(battle: &Battle<'_>, action: Action) -> bool {
    battle.facts(source(battle, action)).kind == Kind::Supporter
}

/// An action that only brings cards and costs nothing that another could use. It needs no thought, and comes first.
pub(super) fn free_action(
    judge: &Judge<'_>,
    battle: &Battle<'_>,
    legal: &[Action],
) -> Option<Action> {
    let has_rival = |action| {
        plays_supporter(battle, action)
            && legal.iter().any(|&other| other != action && plays_supporter(battle, other))
    };
    legal
        .iter()
        .copied()
        .find(|&action| only_brings_cards(judge, battle, action) && !has_rival(action))
}

/// Turns a planned line into the actions to commit to. One that has no use for a Supporter begins with any that
/// brings cards; any other is cut at its first surprise.
pub(super) fn commit(judge: &mut Judge<'_>, battle: &Battle<'_>, line: &mut Vec<Action>) {
    let supporters = battle.hands[battle.actor] & battle.tables().kind(Kind::Supporter);
    let is_spare =
        |&action: &Action| battle.check(action).is_ok() && only_brings_cards(judge, battle, action);
    let spare = supporters.iter().map(|slot| Action::Play(battle.facts(slot).id)).find(is_spare);
    match spare.filter(|_| !line.iter().any(|&action| plays_supporter(battle, action))) {
        Some(action) => *line = Vec::from([action]),
        None => cut_at_surprise(judge, battle, line),
    }
}

/// How a line goes when each action's first coin is heads.
struct Rehearsal<'a> {
    end: Sketch<'a>,
    /// The index of the first action whose result is a surprise.
    surprise: Option<usize>,
}

fn rehearse<'a>(
    judge: &mut Judge<'_>,
    battle: &Battle<'a>,
    line: &[Action],
) -> Option<Rehearsal<'a>> {
    let (mut end, mut surprise) = (Sketch::new(battle), None);
    for (index, &action) in line.iter().enumerate() {
        if !is_deciding(judge, &end.battle)
            || end.battle.check(action).is_err()
            || !end.can_count_on(action)
        {
            return None;
        }
        if judge.imagine(&mut end, action) | await_answers(judge, &mut end) {
            surprise = surprise.or(Some(index));
        }
    }
    Some(Rehearsal { end, surprise })
}

/// Cuts a line after its first surprise, having put off whatever can wait until the surprise is known.
fn cut_at_surprise(judge: &mut Judge<'_>, battle: &Battle<'_>, line: &mut Vec<Action>) {
    let mut sketch = Sketch::new(battle);
    let is_surprise = |&action: &Action| {
        !is_final(action)
            && (judge.imagine(&mut sketch, action) || sketch.battle.actor != judge.viewer)
    };
    let Some(surprise) = line.iter().position(is_surprise) else { return };
    line.truncate(surprise + 1);
    let Some(planned) = rehearse(judge, battle, line) else { return };
    let is_answer = |action: Action| {
        use Action::*;
        matches!(action, Choose(_) | Pick(_) | Energy(_) | Copy(..) | Option(_) | Yes | No)
    };
    let outcome =
        |battle: &Battle<'_>| (battle.pokemon, battle.players, battle.hands.map(|hand| hand.len()));
    let start_before =
        |line: &[Action], end: usize| line[..end].iter().rposition(|&action| !is_answer(action));
    let (mut kept, mut trial) = (line.len(), Vec::new());
    let mut end = start_before(line, kept).unwrap_or(0);
    while let Some(start) = start_before(line, end) {
        trial.clone_from(line);
        trial[start..kept].rotate_left(end - start);
        let is_same = |tried: &Rehearsal<'_>| {
            outcome(&tried.end.battle) == outcome(&planned.end.battle)
                && tried.surprise == Some(kept - (end - start) - 1)
        };
        if rehearse(judge, battle, &trial).is_some_and(|tried| is_same(&tried)) {
            core::mem::swap(line, &mut trial);
            kept -= end - start;
        }
        end = start;
    }
    line.truncate(kept);
}
