//! Finding the passives that have something to say.

use super::{Battle, Flag, Scope};
use crate::Place;
use crate::matchup::{Part, Slot};
use crate::place::{Places, Side};
use crate::program::{Anchor, Aspect, Passive};

/// A question to every passive in force.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub(crate) struct Query {
    aspect: Aspect,
    /// A passive answers once if it is about any of these.
    about: Places,
    /// The other Pokémon in the attack.
    other: Places,
    attack: Part,
}

impl Query {
    #[inline]
    pub(crate) fn new(aspect: Aspect, about: Place) -> Self {
        Self::any_of(aspect, Places::of(about))
    }

    #[inline]
    pub(crate) fn any_of(aspect: Aspect, about: Places) -> Self {
        Self { aspect, about, other: Places::NONE, attack: Part::NONE }
    }

    #[inline]
    pub(crate) fn against(self, other: Places) -> Self {
        Self { other, ..self }
    }

    #[inline]
    pub(crate) fn during(self, attack: Part) -> Self {
        Self { attack, ..self }
    }
}

/// What carries a passive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// One of a Pokémon's [`sources`](super::Pokemon::sources).
    Pokemon(Place, u8),
    Stadium,
    Mark(u8),
}

/// A passive that answers a query.
#[derive(Clone, Copy)]
pub(crate) struct Found<'a> {
    pub(crate) passive: &'a Passive,
    /// Its number, multiplied out.
    pub(crate) value: i32,
    pub(crate) source: Source,
    pub(crate) scope: Scope,
}

impl<'a> Battle<'a> {
    /// Visits each passive that answers. It costs one test while nothing in play has the aspect.
    #[inline(always)]
    pub(crate) fn each(&self, query: Query, mut visit: impl FnMut(Found<'a>)) {
        if self.aspects.has(query.aspect) {
            self.search(query, true, &mut visit);
        }
    }

    /// The sum of the answers that need no coin.
    #[inline(always)]
    pub(crate) fn total(&self, query: Query) -> i32 {
        if self.aspects.has(query.aspect) { self.add_up(query) } else { 0 }
    }

    #[cold]
    #[inline(never)]
    fn add_up(&self, query: Query) -> i32 {
        let mut total = 0_i32;
        self.search(query, true, &mut |found| {
            total =
                total.saturating_add(if found.passive.coin.is_none() { found.value } else { 0 });
        });
        total
    }

    /// Whether a passive says that a Pokémon is so.
    #[inline(always)]
    pub(crate) fn is(&self, aspect: Aspect, place: Place) -> bool {
        self.total(Query::new(aspect, place)) > 0
    }

    #[inline]
    pub(crate) fn has_lost_ability(&self, place: Place) -> bool {
        self.is(Aspect::NoAbility, place)
    }

    /// Whether a Pokémon's Ability answers. Abilities that take Abilities away cannot take each other away.
    #[inline]
    fn ability_answers(&self, place: Place, aspect: Aspect) -> bool {
        if aspect != Aspect::NoAbility {
            return !self.has_lost_ability(place);
        }
        let mut is_lost = false;
        self.search(Query::new(aspect, place), false, &mut |_| is_lost = true);
        !is_lost
    }

    #[inline(never)]
    fn search(&self, query: Query, asks_abilities: bool, visit: &mut dyn FnMut(Found<'a>)) {
        let (aspect, matchup) = (query.aspect, self.matchup);
        let passives =
            |slot: Slot| matchup.program(slot).passives.iter().filter(|p| p.aspect == aspect);
        for place in (self.flags[Flag::Ruled] & self.tables().reach(aspect, query.about)).iter() {
            for (index, card) in (0..).zip(self.pokemon[place].sources()) {
                if !self.facts(card).aspects.has(aspect) || index == 0 && !asks_abilities {
                    continue;
                }
                let scope = Scope {
                    card: if index == 0 { Slot::NONE } else { card },
                    ..Scope::of_pokemon(place)
                };
                for passive in passives(card) {
                    if let Some(value) = self.answer(passive, query, &scope)
                        && (index > 0 || self.ability_answers(place, aspect))
                    {
                        visit(Found {
                            passive,
                            value,
                            source: Source::Pokemon(place, index),
                            scope,
                        });
                    }
                }
            }
        }
        if self.facts(self.stadium).aspects.has(aspect) {
            let first = query.about.first().map_or(Side::First, Place::side);
            for passive in passives(self.stadium) {
                // A trigger is each player's own, but a number must not count twice.
                let answers = [first, !first].into_iter().filter_map(|you| {
                    let scope = Scope::of_card(you, self.stadium);
                    let value = self.answer(passive, query, &scope)?;
                    Some(Found { passive, value, source: Source::Stadium, scope })
                });
                answers.take(if passive.start.is_some() { 2 } else { 1 }).for_each(&mut *visit);
            }
        }
        for (index, mark) in (0..).zip(&self.marks) {
            let clause = matchup.clause(mark.clause);
            // Only an attack of the top card is disabled, not an earlier stage's with the same index.
            let is_disabled = |place| query.attack == Part::new(self.top(place).first, mark.number);
            let is_spared = clause.disables && !mark.places().iter().any(is_disabled);
            if !clause.aspects.has(aspect) || !mark.holds(clause) || is_spared {
                continue;
            }
            let scope = Scope { you: mark.owner(), this: mark.places(), ..Scope::default() };
            if clause.anchor == Anchor::Spot && !self.in_play(mark.places()).any() {
                continue;
            }
            let times = if clause.disables { 1 } else { i32::from(mark.number) };
            for passive in clause.passives.iter().filter(|passive| passive.aspect == aspect) {
                if let Some(value) = self.answer(passive, query, &scope) {
                    let adds_up = passive.coin.is_none() && aspect != Aspect::Blocks;
                    let value = if adds_up { value.saturating_mul(times) } else { value };
                    visit(Found { passive, value, source: Source::Mark(index), scope });
                }
            }
        }
    }

    #[inline]
    fn answer(&self, passive: &Passive, query: Query, scope: &Scope) -> Option<i32> {
        let applies = self.select_among(query.about, &passive.subject, scope).any()
            && passive
                .against
                .as_ref()
                .is_none_or(|other| self.select_among(query.other, other, scope).any())
            && passive.attack.as_ref().is_none_or(|name| self.is_named(query.attack, name))
            && passive.conditions.iter().all(|condition| self.holds(condition, scope));
        let times = || {
            passive.per.as_ref().map_or(1, |count| self.count(count, scope).min(u16::MAX.into()))
        };
        applies.then(|| i32::from(passive.value) * times() as i32)
    }
}
