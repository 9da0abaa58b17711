//! Steps, as commands.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Voice;
use super::filter::noun;
use super::select::is_single;
use super::words::{a, list, so_many, statuses};
use crate::language::{Count, Duration, Pick, Rule, Step, Target, Trigger, Units, Zone};

impl Voice<'_> {
    /// A clause for each step.
    pub(super) fn clauses(self, steps: &[Step]) -> Vec<String> {
        let mut voice: Voice = self;
        let mut clauses = Vec::new();
        for step in steps {
            clauses.push(voice.step(step));
            voice.latest = Some(if let Step::Per(_, inner) = step { inner } else { step });
        }
        clauses
    }

    /// The steps as one clause, so that it is plain where a condition or a choice ends.
    pub(super) fn run(self, steps: &[Step]) -> String {
        let joint = |step: &Step| if is_command(step) { ", then " } else { "; " };
        let mut clauses = steps.iter().zip(self.clauses(steps));
        let first = clauses.next().map_or("do nothing".into(), |(_, clause)| clause);
        clauses.fold(first, |text, (step, clause)| text + joint(step) + &clause)
    }

    /// The steps as something that the player is free to do.
    pub(super) fn may(self, steps: &[Step]) -> String {
        let link = if steps.first().is_none_or(is_command) { "" } else { "choose that " };
        format!("{} may {link}{}", self.you(), self.run(steps))
    }

    fn step(self, step: &Step) -> String {
        let (you, your, this) = (self.you(), self.your(), self.this);
        let each = |target| self.each(target);
        let owners = |zone| match zone {
            Zone::Hand => "to its owner's hand",
            Zone::Deck => "into its owner's deck",
            _ => "to its owner's discard pile",
        };
        match step {
            Step::Require(condition) => format!("usable only if {}", self.condition(condition)),
            Step::If(condition, steps) => {
                format!("{}, {}", self.provided(condition), self.run(steps))
            }
            Step::IfElse(condition, yes, no) => {
                format!(
                    "{}, {}; otherwise, {}",
                    self.provided(condition),
                    self.run(yes),
                    self.run(no)
                )
            }
            Step::May(steps) => self.may(steps),
            Step::Choice(ways) => {
                format!(
                    "choose one: {}",
                    ways.iter().map(|way| self.run(way)).collect::<Vec<_>>().join("; or ")
                )
            }
            Step::Per(count, step) => self.scaled(count, step),
            Step::Repeat(Count::N(times), steps) => {
                format!("do this {times} times: {}", self.run(steps))
            }
            Step::Repeat(count, steps) => format!("{}: {}", self.per(count), self.run(steps)),
            Step::RepeatUpTo(Count::N(most), steps) => {
                format!("up to {most} times: {}", self.run(steps))
            }
            Step::RepeatUpTo(count, steps) => {
                format!(
                    "as often as {you} like (at most once {}): {}",
                    self.per(count),
                    self.run(steps)
                )
            }
            Step::Opponent(steps) => {
                format!(
                    "have {} {}",
                    if self.swapped { "you" } else { "your opponent" },
                    self.swap().run(steps)
                )
            }
            Step::Choose(among) => format!("choose {}", each(&Target::One(among.clone().into()))),
            Step::Flip(count) => format!("flip {}", so_many(*count, "coin")),
            Step::FlipUntilTails => "keep flipping a coin until it shows tails".into(),
            Step::Fail => "nothing at all happens".into(),
            Step::EndTurn => format!("end {your} turn"),

            Step::Bonus(damage) => {
                format!("deal {} {}", damage.unsigned_abs(), self.bonus(*damage))
            }
            Step::Before(steps) => format!("ahead of the damage, {}", self.run(steps)),
            Step::IgnoreWeakness => "the damage ignores Weakness".into(),
            Step::IgnoreEffects => {
                "the damage ignores all effects on the opposing Active Pokémon".into()
            }
            Step::Hit(target, damage) => format!("hit {} for {damage}", each(target)),
            Step::Scatter(among, 1, damage) => {
                format!("hit a random one of {} for {damage}", self.group(among))
            }
            Step::Scatter(among, times, damage) => {
                format!(
                    "do this {times} times: hit a random one of {} for {damage}",
                    self.group(among)
                )
            }
            Step::Again(damage) => {
                format!("after any Knock Out is settled, attack once more for {damage}")
            }
            Step::CopyAttack(of) => format!("choose an attack of {} and perform it", self.any(of)),
            Step::CopyPaidAttack(of) => {
                format!(
                    "choose an attack of {}, and perform it if {this} can pay its cost",
                    self.any(of)
                )
            }
            Step::CopyRandomAttack(zones) => {
                format!(
                    "perform a random attack of the Pokémon in {}",
                    list(zones.iter().map(|z| self.zone(*z)), "and")
                )
            }
            Step::CopySupporter(zone) => format!(
                "look at a random Supporter card in {}{}, and carry out its effect",
                self.zone(*zone),
                if self.is_supporter { " that does not itself copy" } else { "" }
            ),

            Step::Damage(target, damage) => format!("put {damage} damage on {}", each(target)),
            Step::Heal(target, amount) => format!("heal {} by {amount}", each(target)),
            Step::MoveDamage(from, to, amount) => {
                format!("shift {amount} damage from {} to {}", each(from), each(to))
            }
            Step::HalveHp(target) => {
                format!("halve the remaining HP of {}, rounding down", each(target))
            }
            Step::KnockOut(target) => format!("Knock Out {}", each(target)),
            Step::Inflict(target, given) => format!("make {} {}", each(target), list(given, "and")),
            Step::InflictRandom(target, given) => {
                format!(
                    "make {} {}, at random among those that it is not yet",
                    each(target),
                    list(given, "or")
                )
            }
            Step::Toxic(target, damage) => {
                format!("make {} Poisoned, for {damage} at each Checkup", each(target))
            }
            Step::Cure(target, ended) => format!("cure {} of {}", each(target), statuses(ended)),
            Step::CureRandom(target) => {
                format!("cure {} of one random Special Condition", each(target))
            }

            Step::Gain(Units::Random(count), to) => {
                format!(
                    "attach {count} Energy of any of the eight types, at random, from {your} Energy Zone to {}",
                    each(to)
                )
            }
            Step::Gain(units, to) => {
                format!("attach {} from {your} Energy Zone to {}", self.units(units), each(to))
            }
            Step::Recover(units, to) => {
                format!("attach {} from {your} discard pile to {}", self.units(units), each(to))
            }
            Step::Discard(units, from) => {
                format!("discard {} from {}", self.units(units), self.among(from))
            }
            Step::Transfer(units, from, to) => {
                format!("move {} from {} to {}", self.units(units), self.among(from), each(to))
            }
            Step::Retype(target) => format!(
                "turn a random Energy on {} into a random one of the eight types",
                each(target)
            ),
            Step::RetypeNext => {
                format!("turn {your} next Energy into a random one of the eight types")
            }
            Step::Regenerate => format!(
                "discard the Energy waiting in {your} Energy Zone, so that the next takes its place"
            ),

            Step::Draw(count) => format!("draw {}", so_many(*count, "card")),
            Step::DrawTo(Count::N(size)) => {
                format!("draw until {you} hold {}", so_many(*size, "card"))
            }
            Step::DrawTo(size) => {
                format!("draw until {your} hand is as large as {}", self.number(size))
            }
            Step::Move(pick, filters, from, to) => {
                let cards = match (self.latest, from) {
                    (Some(Step::Look(Pick::All, seen, zone)), Zone::Top(2..))
                        if seen.is_empty() && zone == from && *pick == Pick::All =>
                    {
                        format!("every {} among them", noun(filters, "card", false))
                    }
                    _ => self.cards(*pick, filters, *from),
                };
                match to {
                    Zone::Discard | Zone::TheirDiscard => format!("discard {cards}"),
                    Zone::Deck | Zone::TheirDeck
                        if matches!(
                            (pick, from),
                            (Pick::Random(_), Zone::Hands | Zone::TheirHand)
                        ) =>
                    {
                        format!("show {cards} and shuffle it into its owner's deck")
                    }
                    Zone::Deck | Zone::TheirDeck => {
                        format!("shuffle {cards} into {}", self.zone(*to))
                    }
                    Zone::Hand => format!("take {cards} into {your} hand"),
                    _ => format!("move {cards} to {}", self.zone(*to)),
                }
            }
            Step::Look(pick, filters, zone) => {
                format!("look at {}", self.cards(*pick, filters, *zone))
            }
            Step::Reveal(pick, filters, zone) => {
                format!("show both players {}", self.cards(*pick, filters, *zone))
            }
            Step::Arrange(zone) => {
                format!("look at {} and put them back in any order", self.zone(*zone))
            }
            Step::Shuffle => format!("shuffle {your} deck"),
            Step::Exchange(given, taken) => format!(
                "trade {} for {}",
                self.cards(Pick::Choose(1), given, Zone::Hand),
                self.cards(Pick::Random(1), taken, Zone::Deck)
            ),

            Step::Switch(target) => format!("switch {} into the Active Spot", each(target)),
            Step::Remove(target, zone) => format!("send {} {}", each(target), owners(*zone)),
            Step::RemoveTools(Pick::All, from, zone) => {
                format!("send every Tool on {} {}", self.group(from), owners(*zone))
            }
            Step::RemoveTools(_, from, zone) => {
                format!("send a Tool of {your} choice on {} {}", each(from), owners(*zone))
            }
            Step::Evolve(target, filters) => {
                format!(
                    "evolve {} with {} that fits",
                    each(target),
                    a(&format!("random {} from {your} deck", noun(filters, "card", false)))
                )
            }
            Step::SkipStage(target) => {
                format!("evolve {} straight into its Stage 2 from {your} hand", each(target))
            }
            Step::Devolve(target) => {
                format!("return the top Evolution card of {} to its owner's hand", each(target))
            }

            Step::Mark(Target::Opposing, duration, rules) => {
                self.lasting("the defending Pokémon", *duration, rules)
            }
            Step::Mark(target, duration, rules) => self.lasting(&each(target), *duration, rules),
            Step::MarkSpot(duration, rules) => format!(
                "choose {} Active Spot or a spot on that Bench; {}",
                self.opponents(),
                self.lasting("the Pokémon in that spot", *duration, rules)
            ),
            Step::During(duration, rules) => {
                self.within(*duration, self.rules(rules, &Target::Mine), rules)
            }
            Step::Disable(target, duration) => {
                format!(
                    "{}, {} cannot use one random attack of its own",
                    self.duration(*duration),
                    each(target)
                )
            }
        }
    }

    fn bonus(self, damage: i16) -> &'static str {
        match damage {
            ..0 => "less damage",
            _ if self.has_damage => "extra damage",
            _ => "damage",
        }
    }

    /// The Pokémon whose Energy is one heap.
    fn among(self, target: &Target) -> String {
        if is_single(target) { self.each(target) } else { format!("among {}", self.group(target)) }
    }

    fn scaled(self, count: &Count, step: &Step) -> String {
        let all_of_it = |target: &Target| match count {
            Count::Damage(of) => {
                of == target || (*of == Target::That && matches!(target, Target::One(_)))
            }
            _ => false,
        };
        match step {
            Step::Damage(target, 1)
                if let Count::Minus(all, left) = count
                    && **all == Count::Hp(target.clone()) =>
            {
                format!("bring {} down to {} HP", self.each(target), self.number(left))
            }
            Step::Heal(target, 1) if all_of_it(target) => {
                format!("fully heal {}", self.each(target))
            }
            Step::MoveDamage(from, to, 1) if all_of_it(from) => {
                format!("shift all damage from {} to {}", self.each(from), self.each(to))
            }
            Step::Heal(target, 1) if count.is_hp() => {
                format!("heal {} by {}", self.each(target), self.number(count))
            }
            Step::Bonus(sign @ (1 | -1)) if count.is_hp() => {
                format!(
                    "deal {}{} {}",
                    self.bonus(*sign),
                    if *sign < 0 { ", by" } else { " equal to" },
                    self.number(count)
                )
            }
            Step::Arrange(zone @ (Zone::Top(1) | Zone::TheirTop(1))) => format!(
                "look at as many cards from the top of {} deck as {}, and put them back in any order",
                if *zone == Zone::Top(1) { self.your() } else { self.opponents() },
                self.number(count)
            ),
            Step::Hit(target, damage) => {
                format!("hit {} for {damage} times {}", self.each(target), self.number(count))
            }
            Step::Move(..) if self.swapped => format!("{} {}", self.step(step), self.per(count)),
            Step::Bonus(_) | Step::Flip(_) | Step::Draw(_) => {
                format!("{} {}", self.step(step), self.per(count))
            }
            _ => format!("{}, {}", self.per(count), self.step(step)),
        }
    }

    fn lasting(self, marked: &str, duration: Duration, rules: &[Rule]) -> String {
        let voice = Voice { this: marked, ..self };
        voice.within(duration, voice.rules(rules, &Target::This), rules)
    }

    fn within(self, duration: Duration, clauses: Vec<String>, rules: &[Rule]) -> String {
        if let ([Rule::On(Trigger::TheirTurnEnd, steps)], Duration::TheirTurn) = (rules, duration) {
            return format!("as {} next turn ends, {}", self.opponents(), self.run(steps));
        }
        let stacks = duration == Duration::WhileActive && rules.iter().any(super::rule::has_number);
        let note = if stacks { " (this adds up)" } else { "" };
        format!("{}, {}{note}", self.duration(duration), clauses.join(", and "))
    }

    fn duration(self, duration: Duration) -> String {
        match duration {
            Duration::ThisTurn => "for the rest of this turn".into(),
            Duration::TheirTurn => format!("in {} next turn", self.opponents()),
            Duration::MyTurn => format!("in {} next turn", self.your()),
            Duration::ThroughTheirTurn => {
                format!("from now through {} next turn", self.opponents())
            }
            Duration::WhileActive => "for as long as it stays Active".into(),
        }
    }
}

/// Whether the step's clause starts with a verb.
fn is_command(step: &Step) -> bool {
    use Step::*;
    !matches!(
        step,
        If(..) | IfElse(..) | Require(_) | Mark(..) | During(..) | Disable(..) | Fail | May(_)
    )
}
