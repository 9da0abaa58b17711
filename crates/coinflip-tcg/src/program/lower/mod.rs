//! Lowering a card's steps to operations.

mod rules;

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::check::{self, allow};
use super::{Address, Anchor, Aspect, Entry, Op, Program, Way, circular, needs};
use crate::language::{Condition, Duration, Pick, Rule, Step, Target, Units};
use crate::{CardError, Definition, Kind};

const MAX_OPS: usize = Address::MAX as usize;
const MAX_BRANCHES: usize = 8;

impl Program {
    /// Lowers a definition, and refuses it if a battle could not run it.
    pub(crate) fn new(card: &Definition) -> Result<Self, CardError> {
        let mut lowering = Lowering { program: Self::default(), kind: card.kind, landed: false };
        for attack in &card.attacks {
            if let Some((condition, _)) = &attack.cost_if {
                check::condition(condition).and(circular::cost(condition))?;
            }
            let entry =
                lowering.entry(&attack.effect, Owner::Attack, needs::required(&attack.effect))?;
            lowering.program.attacks.push(entry);
        }
        if !card.effect.is_empty() {
            let entry = lowering.entry(&card.effect, Owner::Use, needs::of_steps(&card.effect))?;
            lowering.program.usable = Some(entry);
        }
        let rules = card.ability.as_ref().map_or(&card.rules, |ability| &ability.rules);
        let subject = if card.kind == Kind::Stadium { Target::Mine } else { Target::This };
        lowering.program.passives = lowering.passives(rules, subject, false)?;
        CardError::check_limit("steps on one card", lowering.program.ops.len(), MAX_OPS)?;
        super::dangling::check(&lowering.program, card.kind)?;
        Ok(lowering.program)
    }
}

/// What sets steps off.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Attack,
    Use,
    /// A trigger, and whether it can be set off in the opponent's turn.
    Trigger {
        aspect: Aspect,
        in_either_turn: bool,
    },
}

/// Where a step stands.
#[derive(Clone, Copy)]
struct Site {
    owner: Owner,
    /// Whether the attack's damage must wait for a step that comes after these.
    holds_damage: bool,
    is_last: bool,
    is_top: bool,
    in_loop: bool,
    /// Whether the opponent is "you".
    is_swapped: bool,
}

struct Lowering {
    program: Program,
    kind: Kind,
    /// Whether the attack's damage has landed on every path to here.
    landed: bool,
}

impl Lowering {
    /// The next address. It wraps on a card that is too long, which is then refused.
    fn here(&self) -> Address {
        self.program.ops.len() as Address
    }

    fn emit(&mut self, op: Op) -> usize {
        self.program.ops.push(op);
        self.program.ops.len() - 1
    }

    /// Makes an earlier jump lead here.
    fn patch(&mut self, jump: usize) {
        let here = self.here();
        if let Op::Jump(to)
        | Op::JumpUnless(_, to)
        | Op::SkipUnless(_, to)
        | Op::Ask(_, to)
        | Op::Lap(to) = &mut self.program.ops[jump]
        {
            *to = here;
        }
    }

    fn entry(
        &mut self,
        steps: &[Step],
        owner: Owner,
        needs: Vec<Condition>,
    ) -> Result<Entry, CardError> {
        let start = self.here();
        let outer = core::mem::replace(&mut self.landed, owner != Owner::Attack);
        let site = Site {
            owner,
            holds_damage: false,
            is_last: true,
            is_top: true,
            in_loop: false,
            is_swapped: false,
        };
        let clauses = self.program.clauses.len();
        self.steps(steps, site)?;
        if owner == Owner::Attack || self.kind == Kind::Supporter {
            let made = self.program.clauses.len() - clauses;
            CardError::check_limit("lasting effects in an attack or a Supporter", made, 1)?;
        }
        self.emit(Op::End);
        self.landed = outer;
        Ok(Entry { start, needs, copies: contains(steps, &copies) })
    }

    fn land_unless(&mut self, is_held: bool) {
        if !is_held && !self.landed {
            self.emit(Op::Land);
            self.landed = true;
        }
    }

    fn steps(&mut self, steps: &[Step], site: Site) -> Result<(), CardError> {
        CardError::check_limit("steps on one card", steps.len(), MAX_OPS)?;
        let mut awaited = false;
        for (index, step) in steps.iter().enumerate() {
            let (this, later) = steps[index..].split_at(1);
            let holds_damage = site.holds_damage || contains(later, &changes_damage);
            self.land_unless(holds_damage || contains(this, &changes_damage));
            // An attacker that falls to a reply is replaced, and must not have switched as well.
            if site.owner == Owner::Attack
                && site.is_top
                && self.landed
                && !awaited
                && retires(step)
            {
                self.emit(Op::AwaitReplies);
                awaited = true;
            }
            let is_last = site.is_last && later.is_empty();
            self.step(step.clone(), Site { holds_damage, is_last, ..site })?;
        }
        self.land_unless(site.holds_damage);
        Ok(())
    }

    /// Lowers steps that may be skipped.
    fn branch(&mut self, steps: &[Step], site: Site) -> Result<(), CardError> {
        let landed = self.landed;
        self.steps(steps, Site { is_top: false, ..site })?;
        self.landed = landed;
        Ok(())
    }

    fn jump_unless(&mut self, condition: Condition) -> Result<usize, CardError> {
        check::condition(&condition)?;
        Ok(self.emit(Op::JumpUnless(condition, 0)))
    }

    /// Asks whether to do the steps, if they could do anything; returns the jumps that skip them.
    fn ask(&mut self, steps: &[Step]) -> [usize; 2] {
        [
            self.emit(Op::SkipUnless(needs::all(needs::of_steps(steps)), 0)),
            self.emit(Op::Ask(steps.to_vec(), 0)),
        ]
    }

    fn step(&mut self, step: Step, site: Site) -> Result<(), CardError> {
        let in_attack = site.owner == Owner::Attack;
        let mut skips = Vec::new();
        match step {
            Step::Require(condition) => {
                allow(site.is_top, "Require", "cannot stand inside another step")?;
                skips.push(self.jump_unless(Condition::Not(Box::new(condition)))?);
                self.emit(Op::Do(Step::Fail));
            }
            Step::If(condition, steps) => {
                skips.push(self.jump_unless(condition)?);
                self.branch(&steps, site)?;
            }
            Step::IfElse(condition, yes, no) => {
                let otherwise = self.jump_unless(condition)?;
                self.branch(&yes, site)?;
                skips.push(self.emit(Op::Jump(0)));
                self.patch(otherwise);
                self.branch(&no, site)?;
            }
            Step::May(steps) => {
                skips.extend(self.ask(&steps));
                self.branch(&steps, site)?;
            }
            Step::Choice(ways) => {
                CardError::check_limit("branches in a `Choice`", ways.len(), MAX_BRANCHES)?;
                let question = self.emit(Op::End);
                let mut branches = Vec::new();
                for steps in &ways {
                    skips.push(self.emit(Op::Jump(0)));
                    let needs = needs::all(needs::of_steps(steps));
                    branches.push(Way { needs, start: self.here(), steps: steps.clone() });
                    self.branch(steps, site)?;
                }
                self.program.ops[question] = Op::Branch(branches);
            }
            Step::Repeat(ref count, ref steps) | Step::RepeatUpTo(ref count, ref steps) => {
                allow(!site.in_loop, "Repeat", "cannot stand inside another")?;
                check::count(count)?;
                self.emit(Op::SetLaps(count.clone()));
                let top = self.here();
                skips.push(self.emit(Op::Lap(0)));
                if matches!(step, Step::RepeatUpTo(..)) {
                    skips.extend(self.ask(steps));
                }
                self.branch(
                    steps,
                    Site { holds_damage: true, is_last: false, in_loop: true, ..site },
                )?;
                self.emit(Op::Jump(top));
            }
            Step::Opponent(steps) => {
                self.emit(Op::SwapPlayers);
                self.branch(
                    &steps,
                    Site { holds_damage: true, is_last: false, is_swapped: true, ..site },
                )?;
                self.emit(Op::SwapPlayers);
            }
            Step::Before(steps) => {
                allow(in_attack, "Before", "works only in an attack")?;
                self.branch(&steps, Site { holds_damage: true, ..site })?;
            }
            Step::Again(damage) => {
                allow(in_attack && site.is_last, "Again", "must be the last step of an attack")?;
                CardError::check_amount(damage.into())?;
                self.emit(Op::AwaitKnockOuts);
                self.emit(Op::Do(Step::Hit(Target::Opposing, damage)));
            }
            Step::Choose(among) => self.choose(among, Vec::new())?,
            mut step => {
                let whole = vec![step.clone()];
                if let Some(among) = needs::take_choice(&mut step) {
                    skips.push(self.emit(Op::SkipUnless(needs::all(needs::of_steps(&whole)), 0)));
                    self.choose(among, whole)?;
                }
                self.simple_step(step, site)?;
            }
        }
        skips.into_iter().for_each(|jump| self.patch(jump));
        Ok(())
    }

    fn choose(&mut self, among: Target, purpose: Vec<Step>) -> Result<(), CardError> {
        check::target(&among)?;
        self.emit(Op::Choose(among, purpose));
        Ok(())
    }

    fn simple_step(&mut self, step: Step, site: Site) -> Result<(), CardError> {
        let (per, step) = match step {
            Step::Per(count, step) => (Some(count), *step),
            step => (None, step),
        };
        check::step(&step, per.as_ref(), site.owner == Owner::Attack)?;
        if copies(&step) && !site.is_last {
            return Err(CardError::Misplaced {
                construct: "Copy…", rule: "must be the last step"
            });
        }
        let is_used = site.owner == Owner::Use;
        allow(
            is_used || !matches!(step, Step::CopySupporter(_)),
            "CopySupporter",
            "needs a card or a `Use`",
        )?;
        if !is_used && matches!(step, Step::SkipStage(_)) {
            return Err(CardError::Endless("only a card or a `Use` may evolve from the hand"));
        }
        if let Some(count) = per {
            check::count(&count)?;
            self.emit(Op::Scale(count));
        }
        let op = match step {
            Step::Mark(target, duration, rules) => {
                let clause = self.clause(duration, &rules, Some(&target), site)?;
                Op::Mark(target, clause)
            }
            Step::Disable(target, duration) => {
                let clause = self.clause(duration, &[Rule::CannotAttack], Some(&target), site)?;
                self.program.clauses[usize::from(clause)].disables = true;
                Op::Disable(target, clause)
            }
            Step::MarkSpot(Duration::WhileActive, _) | Step::During(Duration::WhileActive, _) => {
                return allow(false, "WhileActive", "needs a `Mark` on a Pokémon");
            }
            Step::MarkSpot(duration, rules) => {
                let clause = self.clause(duration, &rules, Some(&Target::That), site)?;
                self.program.clauses[usize::from(clause)].anchor = Anchor::Spot;
                Op::MarkSpot(clause)
            }
            Step::During(duration, rules) => Op::During(self.clause(duration, &rules, None, site)?),
            step => Op::Do(step),
        };
        self.emit(op);
        Ok(())
    }
}

/// Whether any of the steps, or any step inside them, passes the test.
fn contains(steps: &[Step], test: &dyn Fn(&Step) -> bool) -> bool {
    steps.iter().any(|step| test(step) || step.inner().any(|inner| contains(inner, test)))
}

fn copies(step: &Step) -> bool {
    use Step::*;
    matches!(step, CopyAttack(_) | CopyPaidAttack(_) | CopyRandomAttack(_) | CopySupporter(_))
}

fn changes_damage(step: &Step) -> bool {
    use Step::*;
    copies(step)
        || matches!(step, Bonus(_) | Before(_) | Fail | Require(_) | IgnoreWeakness | IgnoreEffects)
}

fn hits(step: &Step) -> bool {
    matches!(step, Step::Hit(..) | Step::Scatter(..))
}

/// Whether the step may switch the attacker to the Bench.
fn retires(step: &Step) -> bool {
    fn is_own_bench(target: &Target) -> bool {
        match target {
            Target::One(inner) | Target::Only(inner, _) => is_own_bench(inner),
            target => *target == Target::Bench,
        }
    }
    match step {
        Step::Switch(target) => is_own_bench(target),
        Step::Opponent(_) => false,
        step => step.inner().flatten().any(retires),
    }
}

fn asks(step: &Step) -> bool {
    use Step::*;
    let is_chosen = |pick: &Pick| matches!(pick, Pick::Choose(_) | Pick::UpTo(_));
    match step {
        Switch(_) | Remove(..) | SkipStage(_) | Flip(_) | FlipUntilTails => true,
        May(_) | Choice(_) | RepeatUpTo(..) | Choose(_) | Arrange(_) | Exchange(..)
        | MarkSpot(..) => true,
        Move(pick, ..) | RemoveTools(pick, ..) if is_chosen(pick) => true,
        Recover(units, _) | Discard(units, _) | Transfer(units, ..)
            if matches!(units, Units::Any(_) | Units::NewType) =>
        {
            true
        }
        step => needs::take_choice(&mut step.clone()).is_some(),
    }
}
