//! The one sweep that Knocks Pokémon Out, gives points and ends the battle.

use core::cmp::Ordering;

use game_core::{Chance, Sink};

use super::{Flow, Run};
use crate::battle::passive::Query;
use crate::battle::{Battle, Flag, Stage};
use crate::place::{Places, Side};
use crate::program::Aspect;
use crate::{Event, Outcome, Pile, Place, Rules};

impl<C: Chance, E: Sink<Event>> Run<'_, '_, C, E> {
    /// Takes every Pokémon with no HP left out of play, and ends the battle if it is decided.
    pub(super) fn knock_out(&mut self) -> Flow {
        // A Pokémon that leaves may take an HP bonus with it.
        while let fainted = self.battle.fainted()
            && fainted.any()
        {
            let felled = fainted & self.battle.flags[Flag::Felled];
            let rescued = felled.filter(|place| self.battle.is(Aspect::Rescued, place));
            fainted.iter().for_each(|place| self.score(place, felled.has(place)));
            for place in fainted.iter() {
                self.leave_play(place, if rescued.has(place) { Pile::Hand } else { Pile::Discard });
            }
        }
        self.battle.flags[Flag::Felled] = Places::NONE;
        self.battle.verdict().map_or(Ok(()), |outcome| self.end(outcome))
    }

    fn score(&mut self, place: Place, is_felled: bool) {
        let (loser, battle) = (place.side(), &mut *self.battle);
        let mut points = battle.top(place).points;
        if is_felled {
            let attacker = Query::any_of(Aspect::ExtraPoints, battle.flags[Flag::Attacker]);
            let extra =
                battle.total(attacker.against(Places::of(place)).during(battle.strike.attack));
            points += extra.min(Rules::POINTS_TO_WIN.into()) as u8;
            if loser != battle.mover {
                battle.players[loser].lost = battle.players[loser].lost.or(battle.types(place));
            }
        }
        if self.comes_up(Query::new(Aspect::GivesNoPoints, place), loser) {
            points = 0;
        }
        let battle = &mut *self.battle;
        battle.players[loser].losses = battle.players[loser].losses.saturating_add(1);
        battle.players[!loser].points += points;
        if loser != battle.mover && battle.stage != Stage::NextTurn {
            battle.players[!loser].recent_points += points;
        }
        self.emit(|battle| Event::KnockedOut { who: battle.who(place), points });
    }
}

impl Battle<'_> {
    /// Three points and an opponent with no Pokémon each count one; the higher count wins, and equal counts tie.
    #[inline]
    pub(crate) fn verdict(&self) -> Option<Outcome> {
        let has_points = |side: Side| self.players[side].points >= Rules::POINTS_TO_WIN;
        let claim = |side: Side| {
            u8::from(has_points(side)) + u8::from(!self.in_play((!side).places()).any())
        };
        let winner = match claim(Side::First).cmp(&claim(Side::Second)) {
            Ordering::Equal => return (claim(Side::First) > 0).then_some(Outcome::Tie),
            Ordering::Greater => Side::First,
            Ordering::Less => Side::Second,
        };
        let by_points = has_points(winner) && !has_points(!winner);
        Some(if by_points { Outcome::Points } else { Outcome::LastStanding }(winner.seat()))
    }
}
