//! The interpreter of a card's operations.

use game_core::{Chance, Sink};

use super::{Flow, Run};
use crate::battle::passive::Query;
use crate::battle::state::Origin;
use crate::battle::{Battle, Frame, Mark, Parked, Scope, Stage, Waiting};
use crate::language::Step;
use crate::matchup::{Part, Slot};
use crate::place::Places;
use crate::position::Done;
use crate::program::{Address, Aspect, Op};
use crate::{Action, Coin, Event, Place};

impl Battle<'_> {
    #[inline]
    pub(super) fn start_effect(&mut self, card: Slot, at: Address, origin: Origin, scope: Scope) {
        let program = self.facts(card).first;
        self.frame =
            Frame { program, at, origin, owner: scope.you, scope, factor: 1, ..Frame::default() };
    }

    /// Starts the effect of an Item, a Supporter, an Ability or a Stadium.
    #[inline]
    pub(super) fn use_card(&mut self, card: Slot, origin: Origin, scope: Scope) {
        if let Some(entry) = &self.matchup.program(card).usable {
            self.start_effect(card, entry.start, origin, scope);
        }
    }

    #[inline]
    fn end_effect(&mut self) {
        let frame = core::mem::take(&mut self.frame);
        if frame.origin == Origin::Played {
            self.discards |= frame.scope.card.get().into_iter().collect();
        }
    }
}

/// Where an effect goes after a step.
pub(super) enum Then {
    /// To the next operation. The step moved or changed so many things.
    Did(u32),
    /// To the next operation, with `Done` as it was.
    Next,
    /// Into another card's operations.
    Becomes(Slot, Address),
    Fails,
}

impl<C: Chance, E: Sink<Event>> Run<'_, '_, C, E> {
    /// Runs the effect in hand until it ends, waits or asks.
    pub(super) fn run_effect(&mut self) -> Flow {
        let mut ops = &self.battle.matchup.program(self.battle.frame.program).ops;
        loop {
            let at = self.battle.frame.at;
            let mut next = at.wrapping_add(1);
            let holds =
                |battle: &Battle<'_>, condition| battle.holds(condition, &battle.frame.scope);
            let count = |battle: &Battle<'_>, count| battle.count(count, &battle.frame.scope);
            match &ops[usize::from(at)] {
                Op::Do(step) => {
                    match self.step(step)? {
                        Then::Did(count) => {
                            self.battle.frame.done = count.try_into().unwrap_or(u8::MAX)
                        }
                        Then::Next => {}
                        Then::Becomes(card, start) => {
                            self.battle.frame.program = self.battle.facts(card).first;
                            (ops, next) = (&self.battle.matchup.program(card).ops, start);
                        }
                        Then::Fails => {
                            self.emit(|battle| Event::Failed { seat: battle.frame.owner.seat() });
                            break;
                        }
                    }
                    (self.battle.frame.factor, self.battle.frame.progress) = (1, 0);
                }
                Op::Scale(number) => {
                    self.battle.frame.factor =
                        count(self.battle, number).try_into().unwrap_or(u16::MAX)
                }
                Op::Jump(to) => next = *to,
                Op::JumpUnless(condition, to) if !holds(self.battle, condition) => next = *to,
                Op::SkipUnless(condition, to) if !holds(self.battle, condition) => {
                    (self.battle.frame.done, next) = (0, *to);
                }
                Op::JumpUnless(..) | Op::SkipUnless(..) => {}
                Op::Ask(_, to) => {
                    if self.ask_you()? == Action::No {
                        (self.battle.frame.done, next) = (0, *to);
                    }
                }
                Op::Branch(ways) => {
                    if let Action::Option(index) = self.ask_you()? {
                        next = ways[usize::from(index)].start;
                    }
                }
                Op::Choose(..) => {
                    let chosen = if let Action::Choose(place) = self.ask_you()? {
                        Places::of(place)
                    } else {
                        Places::NONE
                    };
                    let frame = &mut self.battle.frame;
                    (frame.scope.that, frame.done) = (chosen, chosen.any().into());
                }
                Op::SetLaps(number) => {
                    self.battle.frame.laps =
                        count(self.battle, number).try_into().unwrap_or(u8::MAX)
                }
                Op::Lap(to) if self.battle.frame.laps == 0 => next = *to,
                Op::Lap(_) => self.battle.frame.laps -= 1,
                Op::SwapPlayers => self.battle.frame.scope.you = !self.battle.frame.scope.you,
                Op::Land => self.land(),
                Op::AwaitReplies | Op::AwaitKnockOuts => {
                    let Frame { program, scope, heads, done, .. } =
                        core::mem::take(&mut self.battle.frame);
                    self.battle.parked = Parked { program, at: next, scope, heads, done };
                    return Ok(());
                }
                Op::Mark(target, clause) => {
                    self.reach(target).iter().for_each(|place| self.mark(*clause, Some(place), 1))
                }
                Op::MarkSpot(clause) => {
                    if let Action::Choose(place) = self.ask_you()? {
                        self.mark(*clause, Some(place), 1);
                    }
                }
                Op::During(clause) => self.mark(*clause, None, 1),
                Op::Disable(target, clause) => {
                    for place in self.reach(target).iter() {
                        let attacks = self.battle.top(place).attacks;
                        if attacks > 0 {
                            let index = self.chance.below(attacks.into()) as u8;
                            self.mark(*clause, Some(place), index);
                        }
                    }
                }
                Op::End => break,
            }
            self.battle.frame.at = next;
        }
        self.battle.end_effect();
        Ok(())
    }

    #[inline]
    fn step(&mut self, step: &Step) -> Flow<Then> {
        let you = self.battle.frame.scope.you;
        Ok(Then::Did(match step {
            Step::Flip(coins) => return self.flip(Some(self.battle.scaled(*coins))),
            Step::FlipUntilTails => return self.flip(None),
            Step::Fail => return Ok(Then::Fails),
            Step::EndTurn => {
                if self.battle.stage == Stage::Actions && you == self.battle.mover {
                    self.battle.stage = Stage::TurnEnd;
                }
                return Ok(Then::Next);
            }

            Step::Bonus(amount) => return Ok(self.change_strike(i32::from(*amount), false, false)),
            Step::IgnoreWeakness => return Ok(self.change_strike(0, true, false)),
            Step::IgnoreEffects => return Ok(self.change_strike(0, false, true)),
            Step::Hit(target, amount) => self.hit_each(target, self.amount(*amount)),
            Step::Scatter(target, draws, amount) => {
                self.scatter(target, self.battle.scaled(*draws), *amount)
            }
            Step::CopyAttack(_) => return self.copy_attack(false),
            Step::CopyPaidAttack(_) => return self.copy_attack(true),
            Step::CopyRandomAttack(zones) => return Ok(self.copy_random_attack(zones)),
            Step::CopySupporter(zone) => return Ok(self.copy_supporter(*zone)),

            Step::Damage(target, amount) => self.damage(target, self.amount(*amount)),
            Step::Heal(target, amount) => {
                self.on_each(target, |run, place| run.heal(place, run.amount(*amount)))
            }
            Step::MoveDamage(from, to, amount) => self.move_damage(from, to, self.amount(*amount)),

            Step::HalveHp(target) => {
                self.on_each(target, |run, place| run.lower_hp(place, |hp| hp / 20 * 10))
            }
            Step::KnockOut(target) => self.on_each(target, |run, place| run.lower_hp(place, |_| 0)),
            Step::Inflict(target, statuses) => {
                self.on_each(target, |run, place| run.inflict_all(place, statuses))
            }
            Step::InflictRandom(target, statuses) => {
                self.on_each(target, |run, place| run.inflict_any(place, statuses))
            }
            Step::Toxic(target, damage) => {
                self.on_each(target, |run, place| run.poison(place, *damage))
            }
            Step::Cure(target, statuses) => self.on_each(target, |run, place| {
                run.cure(place, crate::status::Statuses::listed(statuses))
            }),
            Step::CureRandom(target) => self.on_each(target, Self::cure_any),

            Step::Gain(units, to) => self.gain(units, to)?,
            Step::Recover(units, to) => self.recover(units, to)?,
            Step::Discard(units, from) => self.discard(units, from)?,
            Step::Transfer(units, from, to) => self.transfer(units, from, to)?,
            Step::Retype(target) => self.on_each(target, Self::retype),
            Step::RetypeNext => self.retype_next(you),
            Step::Regenerate => self.regenerate(you),

            Step::Draw(count) => self.draw(you, self.battle.scaled(*count)),
            Step::DrawTo(count) => {
                let wanted = self.battle.count(count, &self.battle.frame.scope);
                self.draw(you, wanted.saturating_sub(self.battle.hands[you].len()))
            }
            Step::Move(pick, filters, from, to) => self.move_cards(*pick, filters, *from, *to)?,
            Step::Look(pick, filters, zone) => self.look(*pick, filters, *zone, Some(you)),
            Step::Reveal(pick, filters, zone) => self.look(*pick, filters, *zone, None),
            Step::Arrange(zone) => self.arrange(*zone)?,
            Step::Shuffle => {
                self.shuffle(you);
                return Ok(Then::Next);
            }
            Step::Exchange(_, wanted) => self.exchange(wanted)?,

            Step::Switch(target) => self.switch(target),
            Step::Remove(target, zone) => self.on_each(target, |run, place| {
                run.remove(place, super::cards::pile_of(*zone));
                true
            }),
            Step::RemoveTools(pick, target, zone) => self.remove_tools(*pick, target, *zone)?,
            Step::Evolve(target, filters) => {
                self.on_each(target, |run, place| run.evolve_from_deck(place, filters))
            }
            Step::SkipStage(target) => self.skip_stage(target)?,
            Step::Devolve(target) => self.on_each(target, Self::devolve),

            // Lowering has turned the rest into other operations.
            _ => return Ok(Then::Next),
        }))
    }

    /// An amount of HP in the running step, multiplied out.
    #[inline]
    fn amount(&self, amount: u16) -> i32 {
        i32::from(amount) * i32::from(self.battle.frame.factor)
    }

    /// Flips so many coins, or until tails, and offers to flip them again where a rule allows it.
    fn flip(&mut self, coins: Option<u32>) -> Flow<Then> {
        let Frame { origin, scope, progress, .. } = self.battle.frame;
        let flip = |run: &mut Self| {
            let heads = run.toss(scope.you, |toss| match coins {
                Some(coins) => Coin::new().count_heads(coins.min(Coin::MAX_RUN), toss),
                None => Coin::new().flip_until_tails(toss),
            });
            run.battle.frame.heads = heads as u8;
        };
        if progress == 0 {
            flip(self);
            self.battle.frame.progress = 1;
        }
        let (query, reflip) = match origin {
            Origin::Attack if self.battle.stage == Stage::TurnEnd => {
                (Query::any_of(Aspect::ReflipAttack, scope.this), Done::AttackReflip)
            }
            Origin::Played | Origin::Other => {
                (Query::new(Aspect::ReflipTrainer, scope.you.active()), Done::TrainerReflip)
            }
            _ => return Ok(Then::Next),
        };
        let may_reflip = self.battle.total(query) > 0
            && coins != Some(0)
            && scope.you == self.battle.mover
            && !self.battle.spent.has(reflip);
        if may_reflip && self.ask(scope.you, Waiting::Reflip)? == Action::Yes {
            self.battle.spent.set(reflip, true);
            flip(self);
        }
        Ok(Then::Next)
    }

    fn mark(&mut self, index: u8, on: Option<Place>, number: u8) {
        let battle = &mut *self.battle;
        let (clause, you) = (Part::new(battle.frame.program, index), battle.frame.scope.you);
        let turns = battle.matchup.clause(clause).duration.turns(you == battle.mover);
        let mut mark = Mark::new(clause, you, on, turns);
        mark.number = number;
        if (turns.is_some() || on.is_some_and(Place::is_active)) && battle.add_mark(mark) {
            self.emit(|battle| Event::Lasts {
                seat: you.seat(),
                card: battle.facts(clause.card()).id,
                on,
            });
        } else {
            self.emit(|_| Event::Failed { seat: you.seat() });
        }
    }
}
