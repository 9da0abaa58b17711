//! The order of things: effects, triggers, Knock Outs and promotions; the end of a turn, Checkup and the next turn.

use game_core::{Chance, Sink};

use super::{Flow, Pause, Run};
use crate::battle::passive::Query;
use crate::battle::state::Origin;
use crate::battle::{Battle, Flag, Spent, Stage, Strike, Waiting};
use crate::place::{Places, Side};
use crate::program::{Aspect, Op};
use crate::status::Statuses;
use crate::{Action, Event, Face, Harm, Outcome, Status, Types};

const BURN_DAMAGE: i32 = 20;

impl Battle<'_> {
    /// Whether anything may have to happen before the stage goes on.
    #[inline]
    fn is_unsettled(&self) -> bool {
        self.has_due
            | self.parked.is_waiting()
            | self.flags[Flag::Critical].any()
            | (self.in_play(Places::ACTIVES) != Places::ACTIVES)
            | self.aspects.has(Aspect::Immune)
    }
}

impl<C: Chance, E: Sink<Event>> Run<'_, '_, C, E> {
    /// Goes on until a player must decide.
    #[inline]
    pub(super) fn proceed(&mut self) -> Flow {
        loop {
            if self.battle.frame.is_running() {
                self.run_effect()?;
            }
            if self.battle.is_unsettled() {
                self.settle()?;
                if self.battle.frame.is_running() {
                    continue;
                }
            }
            match self.battle.stage {
                Stage::Actions => {
                    (self.battle.actor, self.battle.waiting) = (self.battle.mover, Waiting::Turn);
                    return Ok(());
                }
                Stage::TurnEnd => {
                    self.battle.stage = Stage::Checkup;
                    let attacker = self.battle.flags[Flag::Attacker] & self.battle.mover.places();
                    self.battle.flags[Flag::HasAttacked] |= attacker;
                    self.trigger_all(Aspect::OnTurnEnd);
                }
                Stage::Checkup => self.checkup(),
                Stage::NextTurn if self.battle.turn >= self.battle.matchup.rules().turn_limit() => {
                    return self.end(Outcome::TurnLimit);
                }
                Stage::NextTurn if self.stops_between_turns => {
                    (self.battle.actor, self.battle.waiting) =
                        (!self.battle.mover, Waiting::NextTurn);
                    return Ok(());
                }
                Stage::NextTurn => self.begin_turn(!self.battle.mover),
            }
        }
    }

    /// Does what is outstanding, up to the first effect that this starts.
    fn settle(&mut self) -> Flow {
        self.shed_statuses();
        if self.battle.has_due && self.start_trigger() {
            return Ok(());
        }
        if self.battle.parked.is_waiting() && self.resume_if(|op| matches!(op, Op::AwaitReplies)) {
            return Ok(());
        }
        self.knock_out()?;
        // After Checkup, the player about to move goes first.
        let first = if self.battle.stage == Stage::NextTurn {
            !self.battle.mover
        } else {
            self.battle.mover
        };
        for side in [first, !first] {
            if !self.battle.flags[Flag::InPlay].has(side.active())
                && let Action::Choose(place) = self.ask(side, Waiting::Promotion)?
            {
                self.emit(|battle| Event::Promoted { who: battle.who(place) });
                self.battle.move_up(place);
                // An HP bonus may have held only on the Bench.
                return self.settle();
            }
        }
        if self.battle.parked.is_waiting() {
            self.resume_if(|_| true);
        }
        Ok(())
    }

    /// Ends the wait of a parked attack. It goes on only if its Pokémon is still Active and has HP left.
    fn resume_if(&mut self, is_awaited: impl Fn(&Op) -> bool) -> bool {
        let battle = &mut *self.battle;
        let ops = &battle.matchup.program(battle.parked.program).ops;
        if !is_awaited(&ops[usize::from(battle.parked.at) - 1]) {
            return false;
        }
        let parked = core::mem::take(&mut battle.parked);
        let goes_on = ((parked.scope.this & Places::ACTIVES) - battle.fainted()).any();
        if goes_on {
            battle.start_effect(parked.program, parked.at, Origin::Attack, parked.scope);
            (battle.frame.heads, battle.frame.done) = (parked.heads, parked.done);
        }
        goes_on
    }

    fn shed_statuses(&mut self) {
        for side in Side::BOTH {
            if self.battle.players[side].statuses.any() {
                self.cure(side.active(), self.battle.immunities(side.active()));
            }
        }
    }

    #[inline]
    fn checkup(&mut self) {
        let battle = &mut *self.battle;
        let mover = battle.mover;
        battle.stage = Stage::NextTurn;
        if battle.players.iter().any(|player| player.statuses.any())
            | battle.aspects.has(Aspect::OnCheckup)
        {
            self.emit(|_| Event::Checkup);
            self.check_up_on(mover);
            self.check_up_on(!mover);
            self.trigger_all(Aspect::OnCheckup);
        }
    }

    fn check_up_on(&mut self, side: Side) {
        let (place, player) = (side.active(), self.battle.players[side]);
        if player.statuses.has(Status::Poisoned) {
            let extra = self.battle.total(Query::new(Aspect::PoisonDamage, place));
            self.harm(
                place,
                extra.saturating_add(i32::from(player.poison) * 10),
                Harm::Status(Status::Poisoned),
            );
        }
        if player.statuses.has(Status::Burned) {
            self.harm(place, BURN_DAMAGE, Harm::Status(Status::Burned));
        }
        // No coin is flipped for a Pokémon that nothing can save.
        if self.battle.hp(place) == 0 && !self.battle.aspects.has(Aspect::OnCheckup) {
            return;
        }
        for status in player.statuses.iter() {
            let recovers = match status {
                Status::Burned | Status::Asleep => self.flip_plain(side) == Face::Heads,
                Status::Paralyzed => {
                    side == self.battle.mover && player.paralyzed_on < self.battle.turn
                }
                Status::Poisoned | Status::Confused => false,
            };
            if recovers {
                self.cure(place, Statuses::NONE.with(status));
            }
        }
    }

    #[inline]
    pub(super) fn begin_turn(&mut self, side: Side) {
        let battle = &mut *self.battle;
        let ended = battle.turn;
        battle.age_marks();
        battle.players[!side].current = None;
        battle.players[!side].lost = Types::NONE;
        battle.players[side].recent_points = 0;
        battle.flags[Flag::WasHit] -= (!side).places();
        for flag in [Flag::New, Flag::Evolved, Flag::UsedAbility, Flag::MovedUp, Flag::Attacker] {
            battle.flags[flag] = Places::NONE;
        }
        (battle.spent, battle.actions_taken, battle.strike) =
            (Spent::default(), 0, Strike::default());
        (battle.turn, battle.mover, battle.stage) = (ended + 1, side, Stage::Actions);

        self.emit(|battle| Event::TurnBegan { seat: side.seat(), turn: battle.turn });
        self.draw(side, 1);
        if ended > 0 {
            self.generate(side);
        }
        self.trigger_all(Aspect::OnTurnStart);
    }

    pub(super) fn end(&mut self, outcome: Outcome) -> Flow {
        self.battle.waiting = Waiting::Over(outcome);
        self.emit(|_| Event::Ended { outcome });
        Err(Pause)
    }
}
