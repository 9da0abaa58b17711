//! Triggers. One becomes due when its moment comes, and runs once the effect in hand has ended.

use game_core::{Chance, Sink};
use tinyvec::ArrayVec;

use super::Run;
use crate::battle::passive::{Query, Source};
use crate::battle::state::Origin;
use crate::battle::{Battle, Flag, Scope};
use crate::language::{Rule, Trigger};
use crate::matchup::Slot;
use crate::place::{Places, Side};
use crate::program::{Aspect, Passive};
use crate::{Event, Place, Type, Types};

/// The triggers that can answer at once: on three cards of each Pokémon, the Stadium for each player, and the marks.
const MAX_TRIGGERS: usize = 8 * 3 + 2 + crate::battle::Mark::MAX;

/// A trigger and its carrier.
#[derive(Clone, Copy)]
struct Due<'a> {
    passive: &'a Passive,
    source: Source,
    scope: Scope,
}

impl<'a> Battle<'a> {
    fn set_due(&mut self, source: Source, you: Side, is_due: bool) {
        match source {
            Source::Pokemon(place, index) => {
                self.flags[Flag::DUE[usize::from(index)]].set(place, is_due)
            }
            Source::Stadium => self.stadium_due.set(you.active(), is_due),
            Source::Mark(index) => self.marks[usize::from(index)].set_due(is_due),
        }
        self.has_due |= is_due;
    }

    #[inline(never)]
    fn make_due(&mut self, query: Query) {
        let mut due =
            ArrayVec::<[Option<(Source, Side)>; MAX_TRIGGERS]>::from_array_empty([None; _]);
        self.each(query, |found| {
            let is_own_turn = found.scope.you == self.mover;
            let is_its_moment = match found.passive.rule {
                Rule::On(Trigger::TurnStart | Trigger::TurnEnd, _) => is_own_turn,
                Rule::On(Trigger::TheirTurnEnd, _) => !is_own_turn,
                _ => true,
            };
            due.extend(is_its_moment.then_some(Some((found.source, found.scope.you))));
        });
        due.into_iter().flatten().for_each(|(source, you)| self.set_due(source, you, true));
    }

    /// The trigger to run first: replies before answers to a Knock Out, then the turn's player's, then in board order.
    fn next_due(&self) -> Option<Due<'a>> {
        let matchup = self.matchup;
        let due = |passives: &'a [Passive], source, scope| {
            passives.iter().find(|passive| passive.start.is_some()).map(|passive| Due {
                passive,
                source,
                scope,
            })
        };
        let flagged =
            Flag::DUE.iter().fold(Places::NONE, |places, &flag| places | self.flags[flag]);
        let on_pokemon = flagged.iter().flat_map(|place| {
            let indexes =
                (0..3).filter(move |&index| self.flags[Flag::DUE[usize::from(index)]].has(place));
            indexes.filter_map(move |index| {
                let card = self.pokemon[place].sources()[usize::from(index)].get()?;
                let scope = Scope {
                    card: if index == 0 { Slot::NONE } else { card },
                    ..Scope::of_pokemon(place)
                };
                due(&matchup.program(card).passives, Source::Pokemon(place, index), scope)
            })
        });
        let on_stadium = Side::BOTH
            .into_iter()
            .filter(|&you| self.stadium_due.has(you.active()))
            .filter_map(|you| {
                due(
                    &matchup.program(self.stadium.get()?).passives,
                    Source::Stadium,
                    Scope::of_card(you, self.stadium),
                )
            });
        let on_marks =
            (0..).zip(&self.marks).filter(|(_, mark)| mark.is_due()).filter_map(|(index, mark)| {
                let scope = Scope { you: mark.owner(), this: mark.places(), ..Scope::default() };
                due(&matchup.clause(mark.clause).passives, Source::Mark(index), scope)
            });
        on_pokemon.chain(on_stadium).chain(on_marks).min_by_key(|due| {
            (
                matches!(due.passive.aspect, Aspect::OnKnockedOut | Aspect::OnKnocksOut),
                due.scope.you != self.mover,
            )
        })
    }

    /// An attack's effects come before what answers it. They may take the Ability away, or send the Pokémon to the
    /// Bench, where it is then Knocked Out.
    fn still_answers(&self, Due { passive, source, scope }: Due<'a>) -> bool {
        let is_lost = matches!(source, Source::Pokemon(place, 0) if self.has_lost_ability(place));
        let holds = || passive.conditions.iter().all(|condition| self.holds(condition, &scope));
        !is_lost && (passive.aspect != Aspect::OnKnockedOut || holds())
    }

    /// The card whose operations a trigger runs, and what sort of effect that is.
    fn author(&self, source: Source) -> (Slot, Origin) {
        match source {
            Source::Pokemon(place, 0) => (self.pokemon[place].card, Origin::Ability),
            Source::Pokemon(place, index) => {
                (self.pokemon[place].sources()[usize::from(index)], Origin::Other)
            }
            Source::Stadium => (self.stadium, Origin::Other),
            Source::Mark(index) => {
                let clause = self.marks[usize::from(index)].clause;
                (
                    clause.card(),
                    if self.matchup.clause(clause).from_attack {
                        Origin::Attack
                    } else {
                        Origin::Other
                    },
                )
            }
        }
    }
}

impl<C: Chance, E: Sink<Event>> Run<'_, '_, C, E> {
    /// Something has happened to a Pokémon.
    #[inline]
    pub(super) fn trigger(&mut self, aspect: Aspect, place: Place) {
        if self.battle.aspects.has(aspect) {
            self.battle.make_due(Query::new(aspect, place).during(self.battle.strike.attack));
        }
    }

    /// A moment of the turn has come.
    #[inline]
    pub(super) fn trigger_all(&mut self, aspect: Aspect) {
        if self.battle.aspects.has(aspect) {
            self.battle.make_due(Query::any_of(aspect, self.battle.in_play(Places::ALL)));
        }
    }

    /// Starts the next trigger that is due, if there is one.
    pub(super) fn start_trigger(&mut self) -> bool {
        while let Some(due @ Due { passive, source, scope }) = self.battle.next_due() {
            self.battle.set_due(source, scope.you, false);
            if self.battle.still_answers(due) {
                let (card, origin) = self.battle.author(source);
                self.set_off(card, origin, passive, scope);
                return true;
            }
        }
        (self.battle.has_due, self.battle.stadium_due) = (false, Places::NONE);
        false
    }

    /// Runs the triggers of an Energy from the Energy Zone at once. The loader has seen to it that they ask nothing,
    /// attach nothing and move no Pokémon.
    #[inline(never)]
    pub(super) fn answer_attachment(&mut self, place: Place, kind: Type) {
        let mut triggers = ArrayVec::<[_; MAX_TRIGGERS]>::from_array_empty([None; _]);
        self.battle.each(Query::new(Aspect::OnAttached, place), |found| {
            if matches!(&found.passive.rule, Rule::On(Trigger::Attached(kinds), _) if Types::listed(kinds).contains(kind)) {
                triggers.push(Some((self.battle.author(found.source), found.passive, found.scope)));
            }
        });
        let outer = self.battle.frame;
        for ((card, origin), passive, scope) in triggers.into_iter().flatten() {
            self.set_off(card, origin, passive, Scope { that: Places::of(place), ..scope });
            _ = self.run_effect();
        }
        self.battle.frame = outer;
    }

    fn set_off(&mut self, card: Slot, origin: Origin, passive: &Passive, scope: Scope) {
        self.emit(|battle| match scope.this.first() {
            Some(place) if origin == Origin::Ability => {
                Event::UsedAbility { who: battle.who(place) }
            }
            _ => Event::TookEffect { seat: scope.you.seat(), card: battle.facts(card).id },
        });
        self.battle.start_effect(card, passive.start.unwrap_or_default(), origin, scope);
    }
}
