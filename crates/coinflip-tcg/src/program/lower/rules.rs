//! Lowering a card's rules to passives, and its lasting effects to clauses.

use alloc::vec::Vec;

use super::{Lowering, Owner, Site, asks, contains, copies, hits};
use crate::language::{Condition, Count, Duration, Rule, Step, Target, Trigger};
use crate::program::check::{self, allow};
use crate::program::{Anchor, Aspect, Clause, MAX_CLAUSES, Op, Passive, needs};
use crate::{CardError, Kind};

const MAX_PASSIVES: usize = 16;

/// What stands around a rule.
#[derive(Clone)]
struct Around {
    subject: Target,
    conditions: Vec<Condition>,
    against: Option<Target>,
    attack: Option<crate::Name>,
    per: Option<Count>,
    coin: Option<crate::Face>,
    lasts: bool,
}

impl Lowering {
    pub(super) fn clause(
        &mut self,
        duration: Duration,
        rules: &[Rule],
        on: Option<&Target>,
        site: Site,
    ) -> Result<u8, CardError> {
        allow(!site.in_loop, "Repeat", "cannot start a lasting effect")?;
        allow(
            self.kind != Kind::Supporter || duration != Duration::MyTurn,
            "MyTurn",
            "is too long for a Supporter",
        )?;
        let anchor = if on.is_some() { Anchor::Pokemon } else { Anchor::Player };
        // The steps of a trigger are laid out here, where the steps around them must not run into them.
        let over = self.emit(Op::Jump(0));
        let subject = if anchor == Anchor::Player { Target::Mine } else { Target::This };
        let before = self.program.clauses.len();
        let passives = self.passives(rules, subject, true)?;
        if self.program.clauses.len() > before {
            return Err(CardError::Endless("a lasting effect starts another"));
        }
        if over + 1 == self.program.ops.len() {
            self.program.ops.pop();
        } else {
            self.patch(over);
        }
        let aspects = passives.iter().map(|passive| passive.aspect).collect();
        let from_attack = site.owner == Owner::Attack;
        let clauses = &mut self.program.clauses;
        clauses.push(Clause {
            anchor,
            duration,
            rules: rules.to_vec(),
            passives,
            aspects,
            from_attack,
            is_on_itself: on == Some(&Target::This) && !site.is_swapped,
            is_on_either: !matches!(on, Some(Target::This | Target::Active | Target::Opposing)),
            is_anyones: site.is_swapped
                || self.kind == Kind::Stadium
                || matches!(site.owner, Owner::Trigger { in_either_turn: true, .. }),
            follows_knock_out: matches!(
                site.owner,
                Owner::Trigger { aspect: Aspect::OnKnocksOut, in_either_turn: false }
            ),
            disables: false,
        });
        CardError::check_limit("lasting effects on one card", clauses.len(), MAX_CLAUSES)?;
        Ok(clauses.len() as u8 - 1)
    }

    pub(super) fn passives(
        &mut self,
        rules: &[Rule],
        subject: Target,
        lasts: bool,
    ) -> Result<Vec<Passive>, CardError> {
        let around = Around {
            subject,
            conditions: Vec::new(),
            against: None,
            attack: None,
            per: None,
            coin: None,
            lasts,
        };
        let mut passives = Vec::new();
        rules.iter().try_for_each(|rule| self.rule(rule, around.clone(), &mut passives))?;
        let triggers = passives.iter().filter(|passive| passive.start.is_some()).count();
        CardError::check_limit("triggers in one list of rules", triggers, 1)?;
        Ok(passives)
    }

    fn rule(
        &mut self,
        rule: &Rule,
        mut around: Around,
        out: &mut Vec<Passive>,
    ) -> Result<(), CardError> {
        let inner: &[Rule] = match rule {
            Rule::For(subject, rules) => {
                around.subject = subject.clone();
                rules
            }
            Rule::While(condition, rules) => {
                around.conditions.push(condition.clone());
                rules
            }
            Rule::Against(other, rules) => {
                around.against = Some(other.clone());
                rules
            }
            Rule::WithAttack(name, rules) => {
                around.attack = Some(name.clone());
                rules
            }
            Rule::Per(count, rule) => {
                allow(
                    around.per.replace(count.clone()).is_none(),
                    "Per",
                    "cannot stand inside another",
                )?;
                core::slice::from_ref(rule)
            }
            Rule::Coin(face, rule) => {
                allow(around.coin.replace(*face).is_none(), "Coin", "cannot stand inside another")?;
                core::slice::from_ref(rule)
            }
            Rule::Use(steps) | Rule::UseOften(steps) => {
                self.program.is_repeatable = matches!(rule, Rule::UseOften(_));
                return self.usable(steps, around);
            }
            _ => {
                out.extend(self.passive(rule, around)?);
                return CardError::check_limit("rules in one list", out.len(), MAX_PASSIVES);
            }
        };
        inner.iter().try_for_each(|rule| self.rule(rule, around.clone(), out))
    }

    fn usable(&mut self, steps: &[Step], around: Around) -> Result<(), CardError> {
        let is_first = self.program.usable.is_none() && !around.lasts && self.kind != Kind::Tool;
        allow(is_first, "Use", "stands once in an Ability or a Stadium")?;
        around.conditions.iter().try_for_each(check::condition)?;
        let mut needs = around.conditions;
        needs.extend(needs::of_steps(steps));
        let copies_often = self.program.is_repeatable && contains(steps, &copies);
        allow(!copies_often, "CopySupporter", "cannot stand in `UseOften`")?;
        self.program.usable = Some(self.entry(steps, Owner::Use, needs)?);
        Ok(())
    }

    fn passive(&mut self, rule: &Rule, around: Around) -> Result<Option<Passive>, CardError> {
        let Some((aspect, value)) = Aspect::of(rule) else { return Ok(None) };
        let Around { mut subject, conditions, against, attack, per, coin, lasts } = around;
        let (mut rule, mut start) = (rule.clone(), None);
        match &mut rule {
            Rule::On(trigger, steps) => {
                let steps = core::mem::take(steps);
                if matches!(trigger, Trigger::Attached(_)) {
                    if contains(&steps, &|step| matches!(step, Step::Gain(..))) {
                        return Err(CardError::Endless("an `Attached` trigger attaches Energy"));
                    }
                    allow(
                        !contains(&steps, &asks),
                        "Attached",
                        "cannot ask a player anything, flip coins or move a Pokémon",
                    )?;
                }
                let is_reply =
                    matches!(trigger, Trigger::Damaged | Trigger::KnockedOut | Trigger::KnocksOut);
                if is_reply && contains(&steps, &hits) {
                    return Err(CardError::Endless(
                        "a reply to an attack does attack damage; use `Damage`",
                    ));
                }
                let is_own = matches!(
                    trigger,
                    Trigger::TurnStart
                        | Trigger::TurnEnd
                        | Trigger::Benched
                        | Trigger::Evolved
                        | Trigger::KnocksOut
                );
                let owner =
                    Owner::Trigger { aspect, in_either_turn: !is_own || subject != Target::This };
                start = Some(self.entry(&steps, owner, Vec::new())?.start);
            }
            // A rule about a player is filed under that player's Active Pokémon.
            Rule::Bans(_) => subject = Target::Opposing,
            Rule::ReflipTrainer => subject = Target::Active,
            Rule::NextHeads => {
                allow(lasts, "NextHeads", "needs a `During`")?;
                subject = Target::Active;
            }
            _ => {}
        }
        let passive =
            Passive { aspect, subject, conditions, against, attack, per, coin, value, rule, start };
        check::passive(&passive)?;
        Ok(Some(passive))
    }
}
