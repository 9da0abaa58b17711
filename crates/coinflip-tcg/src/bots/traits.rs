//! What an effect is good for, read from its definition as a few numbers.

use core::ops::Index;

use crate::battle::{Battle, Scope};
use crate::language::{Condition, Count, Filter, Pick, Rule, Step, Target, Trigger, Units, Zone};
use crate::{Attack, Card, Status};

/// One thing that effects do. Those before `Charge` are measured in HP.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trait {
    /// Damage to the opposing Active Pokémon.
    Damage,
    /// Damage to any one opposing Pokémon.
    Snipe,
    /// Damage to the opposing Bench.
    Spread,
    Recoil,
    Heal,
    Guard,
    Boost,
    /// Damage to an attacker.
    Thorns,
    /// Energy for the Pokémon itself.
    Charge,
    /// Energy for others.
    Supply,
    /// Energy or a turn that the effect costs.
    Spend,
    /// Energy that the opponent loses.
    Drain,
    Draw,
    Search,
    /// Cards given up from the hand.
    Shed,
    /// Cards that the opponent loses.
    Disrupt,
    /// Keeping the opponent from playing cards.
    Lock,
    /// Poison and Burns.
    Wound,
    /// The chance that the opponent cannot attack.
    Stall,
    /// Sending the opposing Active Pokémon away.
    Gust,
    /// Bringing in an opposing Pokémon of one's choice.
    Pull,
    /// Moving one's own Active Pokémon.
    Mobility,
    Growth,
    Other,
}

/// How much of each [`Trait`] an effect has, on average.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Traits {
    amounts: [f32; Self::COUNT],
    present: u32,
}

impl Traits {
    pub(super) const COUNT: usize = Trait::Other as usize + 1;

    /// Of a Trainer card, or of a Pokémon's Ability.
    pub(super) fn of_card(card: &Card) -> Self {
        let mut reader = Reader::new(None);
        reader.steps(card.effect(), 1.0);
        reader.rules(card.rules(), Aim::THIS, 1.0);
        reader.traits
    }

    /// Of an attack, and whether that depends on the table. Without a table, typical numbers stand in.
    pub(super) fn of_attack(attack: &Attack, table: Option<(&Battle<'_>, Scope)>) -> (Self, bool) {
        let mut reader = Reader::new(table);
        reader.traits.add(Trait::Damage, attack.base_damage().into());
        reader.steps(&attack.effect, 1.0);
        (reader.traits, reader.varies)
    }

    /// Of a lasting effect's rules, which may be on an opposing Pokémon.
    pub(super) fn of_lasting(rules: &[Rule], is_on_theirs: bool) -> Self {
        let mut reader = Reader::new(None);
        reader.rules(rules, if is_on_theirs { Aim::OPPOSING } else { Aim::THIS }, 1.0);
        reader.traits
    }

    fn add(&mut self, kind: Trait, amount: f32) {
        self.amounts[kind as usize] += amount;
        self.present |= u32::from(amount != 0.0) << kind as u32;
    }

    #[inline]
    pub(super) fn add_all(&mut self, other: &Self, weight: f32) {
        self.present |= other.present;
        for index in crate::bits::ones(other.present.into()).map(usize::from) {
            self.amounts[index] += other.amounts[index] * weight;
        }
    }

    /// The index of each trait that is present, and its amount in a unit that keeps it near 1.
    #[inline]
    pub(super) fn scaled(&self) -> impl Iterator<Item = (usize, f32)> {
        crate::bits::ones(self.present.into()).map(usize::from).map(|index| {
            let unit = if index < Trait::Charge as usize { 0.015 } else { 0.6 };
            (index, (self.amounts[index] * unit).clamp(-4.0, 4.0))
        })
    }

    /// Whether the effect brings cards to the hand and does nothing else.
    pub(super) fn only_brings_cards(&self) -> bool {
        let wanted = 1 << Trait::Draw as u32 | 1 << Trait::Search as u32;
        self.present != 0 && self.present & !wanted == 0
    }

    /// The damage that it can do to the opposing Active Pokémon.
    #[inline]
    pub(super) fn hit(&self) -> f32 {
        self[Trait::Damage] + self[Trait::Snipe]
    }

    /// The most damage that it can do to a Benched Pokémon.
    #[inline]
    pub(super) fn reach(&self) -> f32 {
        self[Trait::Snipe] + self[Trait::Spread]
    }

    /// A rough worth in HP, to tell the better of two attacks.
    #[inline]
    pub(super) fn punch(&self) -> f32 {
        let hindrance = self[Trait::Wound] + self[Trait::Stall] + self[Trait::Lock];
        let extras = hindrance + self[Trait::Charge] + self[Trait::Supply];
        self.hit() + self[Trait::Spread] + 20.0 * extras
    }
}

impl Index<Trait> for Traits {
    type Output = f32;

    #[inline]
    fn index(&self, kind: Trait) -> &f32 {
        &self.amounts[kind as usize]
    }
}

/// Which Pokémon a target typically stands for.
#[derive(Clone, Copy)]
struct Aim {
    is_theirs: bool,
    is_this: bool,
    has_active: bool,
    benched: f32,
    is_chosen: bool,
}

impl Aim {
    const ACTIVE: Self =
        Self { is_theirs: false, is_this: false, has_active: true, benched: 0.0, is_chosen: false };
    const THIS: Self = Self { is_this: true, ..Self::ACTIVE };
    const OPPOSING: Self = Self { is_theirs: true, ..Self::ACTIVE };
    const MINE: Self = Self { benched: 2.0, ..Self::ACTIVE };
    const THEIRS: Self = Self { is_theirs: true, ..Self::MINE };
}

/// Goes through steps and rules, weighing each by how likely it is to happen.
struct Reader<'r, 'a> {
    table: Option<(&'r Battle<'a>, Scope)>,
    traits: Traits,
    varies: bool,
    /// The coins in the latest flip; two stand for flipping until tails, which gives as many heads.
    coins: f32,
    that: Aim,
    is_swapped: bool,
}

impl<'r, 'a> Reader<'r, 'a> {
    fn new(table: Option<(&'r Battle<'a>, Scope)>) -> Self {
        let (traits, that) = (Traits::default(), Aim { is_chosen: true, ..Aim::THEIRS });
        Self { table, traits, varies: false, coins: 1.0, that, is_swapped: false }
    }

    fn aim(&self, target: &Target) -> Aim {
        let aim = match target {
            Target::That => return self.that,
            Target::Only(inner, _) => return self.aim(inner),
            Target::One(inner) => {
                let aim = self.aim(inner);
                return Aim { is_chosen: true, benched: aim.benched.min(1.0), ..aim };
            }
            Target::This => Aim::THIS,
            Target::Active => Aim::ACTIVE,
            Target::Opposing | Target::Attacker | Target::Actives => Aim::OPPOSING,
            Target::Bench => Aim { has_active: false, ..Aim::MINE },
            Target::TheirBench | Target::Benches => Aim { has_active: false, ..Aim::THEIRS },
            Target::Mine | Target::All => Aim::MINE,
            Target::Theirs => Aim::THEIRS,
        };
        Aim { is_theirs: aim.is_theirs != self.is_swapped, ..aim }
    }

    fn chance(&mut self, condition: &Condition) -> f32 {
        let is_fleeting = |filter: &Filter| {
            matches!(
                filter,
                Filter::MovedUp | Filter::JustEvolved(_) | Filter::Fainted | Filter::New
            )
        };
        match condition {
            Condition::Heads => 1.0 - self.chance(&Condition::Tails),
            Condition::Tails => libm::exp2f(-self.coins),
            Condition::AtLeast(Count::Heads, least) if f32::from(*least) < self.coins => 0.5,
            Condition::AtLeast(Count::Heads, _) | Condition::AtMost(Count::Heads, _) => {
                self.chance(&Condition::Tails)
            }
            Condition::Done => 1.0,
            Condition::FirstTurn => 0.1,
            Condition::SupporterPlayed => 0.7,
            Condition::Is(_, filters) if filters.iter().any(is_fleeting) => 0.4,
            Condition::Not(inner) => 1.0 - self.chance(inner),
            _ => {
                self.varies = true;
                self.table.map_or(0.8, |(battle, scope)| battle.holds(condition, &scope).into())
            }
        }
    }

    fn count(&mut self, count: &Count) -> f32 {
        match count {
            Count::N(number) => (*number).into(),
            Count::Heads => self.coins / 2.0,
            Count::Done | Count::Energy(Target::That) => 2.0,
            Count::Dealt => self.traits[Trait::Damage],
            _ => {
                self.varies = true;
                let typical = match count {
                    Count::Damage(_) | Count::Hp(_) => 50.0,
                    Count::Cards(..) => 3.5,
                    _ => 2.0,
                };
                self.table.map_or(typical, |(battle, scope)| battle.count(count, &scope) as f32)
            }
        }
    }

    /// Adds to one trait if the Pokémon are one's own, and to another if they are the opponent's.
    fn either(&mut self, aim: Aim, own: Trait, theirs: Trait, amount: f32) {
        self.traits.add(if aim.is_theirs { theirs } else { own }, amount);
    }

    fn harm(&mut self, target: &Target, mut amount: f32) {
        let aim = self.aim(target);
        if matches!(target, Target::One(inner) if matches!(**inner, Target::Only(..))) {
            self.varies = true;
            amount *= self
                .table
                .map_or(0.8, |(battle, scope)| battle.select(target, &scope).any().into());
        }
        if !aim.is_theirs {
            self.traits.add(Trait::Recoil, amount);
        } else if aim.is_chosen && aim.has_active {
            self.traits.add(Trait::Snipe, amount);
        } else {
            self.traits.add(Trait::Damage, amount * f32::from(aim.has_active));
            self.traits.add(Trait::Spread, amount * aim.benched);
        }
    }

    fn steps(&mut self, steps: &[Step], mut weight: f32) {
        for step in steps {
            weight *= 1.0 - self.step(step, weight);
        }
    }

    /// Reads one step, and returns the chance that the effect stops there.
    fn step(&mut self, step: &Step, weight: f32) -> f32 {
        let times = |number: u16| weight * f32::from(number);
        match step {
            Step::If(condition, steps) => {
                let chance = self.chance(condition);
                if matches!(steps[..], [Step::Fail]) {
                    self.traits.amounts[Trait::Damage as usize] *= 1.0 - chance;
                    return chance;
                }
                self.steps(steps, weight * chance);
            }
            Step::IfElse(condition, yes, no) => {
                let chance = self.chance(condition);
                self.steps(yes, weight * chance);
                self.steps(no, weight * (1.0 - chance));
            }
            Step::May(steps) | Step::Before(steps) => self.steps(steps, weight),
            Step::Choice(ways) => ways.iter().for_each(|way| self.steps(way, weight * 0.7)),
            Step::Per(count, inner) => match (self.count(count), &**inner) {
                (count, Step::Flip(coins)) => self.coins = count * f32::from(*coins),
                (count, inner) => _ = self.step(inner, weight * count),
            },
            Step::Repeat(count, steps) | Step::RepeatUpTo(count, steps) => {
                let count = self.count(count);
                self.steps(steps, weight * count);
            }
            Step::Opponent(steps) => {
                self.is_swapped ^= true;
                self.steps(steps, weight);
                self.is_swapped ^= true;
            }
            Step::Choose(target) => self.that = Aim { is_chosen: true, ..self.aim(target) },
            Step::Flip(coins) => self.coins = (*coins).into(),
            Step::FlipUntilTails => self.coins = 2.0,
            Step::Require(_) | Step::Look(..) | Step::Reveal(..) | Step::Shuffle => {}

            Step::Bonus(amount) => self.traits.add(Trait::Damage, weight * f32::from(*amount)),
            Step::Again(amount) => self.traits.add(Trait::Damage, times(*amount)),
            Step::Hit(target, amount)
            | Step::Damage(target, amount)
            | Step::MoveDamage(_, target, amount) => self.harm(target, times(*amount)),
            Step::Scatter(target, draws, amount) => {
                self.harm(target, times(*amount) * f32::from(*draws) / 3.0);
            }
            Step::KnockOut(target) => self.harm(target, times(150)),
            Step::HalveHp(target) => self.harm(target, times(60)),
            Step::CopyAttack(_) | Step::CopyPaidAttack(_) | Step::CopyRandomAttack(_) => {
                self.traits.add(Trait::Damage, times(70));
            }
            Step::Heal(target, amount) => {
                self.either(self.aim(target), Trait::Heal, Trait::Other, times(*amount).min(150.0))
            }
            Step::Inflict(target, statuses) | Step::InflictRandom(target, statuses) => {
                for status in statuses {
                    let (kind, amount) = match status {
                        Status::Poisoned => (Trait::Wound, 0.7),
                        Status::Burned => (Trait::Wound, 1.0),
                        Status::Paralyzed => (Trait::Stall, 1.0),
                        Status::Asleep | Status::Confused => (Trait::Stall, 0.5),
                    };
                    self.either(self.aim(target), Trait::Spend, kind, weight * amount);
                }
            }
            Step::Toxic(_, amount) => self.traits.add(Trait::Wound, times(*amount) / 15.0),

            Step::Gain(units, target) | Step::Recover(units, target) => {
                let kind = if self.aim(target).is_this { Trait::Charge } else { Trait::Supply };
                self.traits.add(kind, weight * typical_energy(units));
            }
            Step::Discard(units, target) => {
                self.either(
                    self.aim(target),
                    Trait::Spend,
                    Trait::Drain,
                    weight * typical_energy(units),
                );
            }
            Step::Transfer(..) => self.traits.add(Trait::Supply, weight / 2.0),

            Step::Draw(_) | Step::DrawTo(_) if self.is_swapped => {}
            Step::Draw(cards) => self.traits.add(Trait::Draw, times((*cards).into())),
            Step::DrawTo(_) => self.traits.add(Trait::Draw, weight),
            Step::Move(pick, _, from, to) => self.move_cards(*pick, *from, *to, weight),
            Step::Exchange(..) => {
                self.traits.add(Trait::Search, weight);
                self.traits.add(Trait::Shed, weight / 2.0);
            }
            Step::Switch(target) => {
                let theirs = if self.is_swapped { Trait::Gust } else { Trait::Pull };
                self.either(self.aim(target), Trait::Mobility, theirs, weight)
            }
            Step::Remove(target, _) => {
                self.either(self.aim(target), Trait::Mobility, Trait::Gust, weight / 2.0)
            }
            Step::Evolve(..) | Step::SkipStage(_) => self.traits.add(Trait::Growth, weight),
            Step::Mark(target, _, rules) => self.rules(rules, self.aim(target), weight),
            Step::MarkSpot(_, rules) => self.rules(rules, Aim::OPPOSING, weight),
            Step::During(_, rules) => self.rules(rules, Aim::MINE, weight),
            Step::Disable(..) => self.traits.add(Trait::Stall, weight * 0.7),
            Step::EndTurn => self.traits.add(Trait::Spend, weight),
            _ => self.traits.add(Trait::Other, weight.min(1.0)),
        }
        0.0
    }

    fn move_cards(&mut self, pick: Pick, from: Zone, to: Zone, weight: f32) {
        let cards = match pick {
            Pick::Random(cards) | Pick::Choose(cards) | Pick::UpTo(cards) => cards.into(),
            Pick::All => 1.0,
        };
        let kind = match (from, to) {
            _ if self.is_swapped => Trait::Disrupt,
            (Zone::TheirHand, _) => Trait::Disrupt,
            (Zone::Hand, _) => Trait::Shed,
            (Zone::Deck | Zone::Discard | Zone::Top(_), Zone::Hand) => Trait::Search,
            (Zone::Deck, Zone::Bench) => Trait::Growth,
            _ => Trait::Other,
        };
        self.traits.add(kind, weight * cards);
    }

    /// Reads rules that are about the Pokémon of `subject`.
    fn rules(&mut self, rules: &[Rule], subject: Aim, weight: f32) {
        for rule in rules {
            let times = |number: f32| weight * number;
            match rule {
                Rule::For(Target::This, inner) => self.rules(inner, subject, weight),
                Rule::For(target, inner) => self.rules(inner, self.aim(target), weight),
                Rule::While(condition, inner) => {
                    let chance = if *condition == Condition::FirstTurn { 0.1 } else { 0.8 };
                    self.rules(inner, subject, times(chance));
                }
                Rule::Against(_, inner) | Rule::WithAttack(_, inner) => {
                    self.rules(inner, subject, weight)
                }
                Rule::Per(_, inner) => {
                    self.rules(core::slice::from_ref(inner), subject, times(2.0))
                }
                Rule::Coin(_, inner) => {
                    self.rules(core::slice::from_ref(inner), subject, times(0.5))
                }
                Rule::Use(steps) | Rule::UseOften(steps) => self.steps(steps, weight),
                Rule::On(Trigger::Benched | Trigger::Evolved, steps) => {
                    self.steps(steps, times(0.3))
                }
                Rule::On(Trigger::Damaged | Trigger::KnockedOut, steps) => {
                    let before = self.traits[Trait::Damage];
                    self.steps(steps, times(0.7));
                    let answer = self.traits[Trait::Damage] - before;
                    self.traits.add(Trait::Damage, -answer);
                    self.traits.add(Trait::Thorns, answer);
                }
                Rule::On(_, steps) => self.steps(steps, weight),
                Rule::Deals(amount) if subject.is_theirs => {
                    self.traits.add(Trait::Guard, times((-amount).into()))
                }
                Rule::Takes(amount) if !subject.is_theirs => {
                    self.traits.add(Trait::Guard, times((-amount).into()))
                }
                Rule::Deals(amount) | Rule::Takes(amount) => {
                    self.traits.add(Trait::Boost, times((*amount).into()))
                }
                Rule::PoisonDamage(amount) => {
                    self.traits.add(Trait::Boost, times((*amount).into()))
                }
                Rule::Hp(amount) => self.traits.add(Trait::Guard, times((*amount).into()) / 2.0),
                Rule::Blocks | Rule::BlocksFirst | Rule::BlocksUpTo(_) | Rule::Endures => {
                    self.traits.add(Trait::Guard, times(60.0));
                }
                Rule::CannotAttack => self.either(subject, Trait::Spend, Trait::Stall, weight),
                Rule::AttackCost(_, change) if subject.is_theirs => {
                    self.traits.add(Trait::Stall, times((*change).into()) / 2.0);
                }
                Rule::RetreatCost(change) if !subject.is_theirs => {
                    self.traits.add(Trait::Mobility, times(-f32::from(*change)) / 2.0);
                }
                Rule::FreeRetreat => self.traits.add(Trait::Mobility, weight),
                Rule::DoublesEnergy(_) => self.traits.add(Trait::Supply, times(0.7)),
                Rule::Bans(_) | Rule::CannotEvolve => self.traits.add(Trait::Lock, weight),
                _ => self.traits.add(Trait::Other, weight),
            }
        }
    }
}

fn typical_energy(units: &Units) -> f32 {
    match units {
        Units::These(symbols) => symbols.energy().total() as f32,
        Units::Any(count) | Units::Random(count) => (*count).into(),
        Units::All | Units::AllOf(_) => 3.0,
        _ => 1.0,
    }
}
