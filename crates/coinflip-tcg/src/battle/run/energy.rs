//! The Energy Zone, and Energy on the move.

use game_core::{Chance, Sink};

use super::{Flow, Run};
use crate::battle::Battle;
use crate::language::{Target, Units};
use crate::place::{Places, Side};
use crate::program::Aspect;
use crate::{Action, Energy, Event, Place, Type, Types};

/// Where Energy is taken from.
#[derive(Clone, Copy)]
enum Heap {
    Zone,
    Discarded(Side),
    /// The Energy of all of these together.
    Attached(Places),
}

impl Battle<'_> {
    /// One of a deck's declared types.
    #[inline]
    pub(crate) fn roll_energy(&self, side: Side, chance: &mut impl Chance) -> Type {
        self.matchup.deck(side.seat()).energy().pick(chance).unwrap_or_default()
    }

    /// Each holder in a heap, with its Energy.
    #[inline]
    fn holders(&self, heap: Heap) -> impl Iterator<Item = (Option<Place>, Energy)> + Clone {
        let (pile, places) = match heap {
            Heap::Zone => (None, Places::NONE),
            Heap::Discarded(side) => (Some((None, self.discarded_energy[side])), Places::NONE),
            Heap::Attached(places) => (None, places),
        };
        pile.into_iter().chain(places.iter().map(|place| (Some(place), self.pokemon[place].energy)))
    }

    /// One Energy of a heap, each equally likely. If all are alike, nothing is drawn.
    fn random_energy(&self, heap: Heap, chance: &mut impl Chance) -> Option<(Heap, Type)> {
        if let Heap::Zone = heap {
            return Types::DECLARABLE.pick(chance).map(|kind| (heap, kind));
        }
        let mut units = self
            .holders(heap)
            .flat_map(|(holder, energy)| energy.iter().map(move |kind| (holder, kind)));
        let first = units.clone().next()?;
        let has_choice = units.clone().any(|unit| unit != first);
        let index = if has_choice { chance.below(units.clone().count() as u32) } else { 0 };
        let (holder, kind) = units.nth(index as usize)?;
        Some((holder.map_or(heap, |place| Heap::Attached(Places::of(place))), kind))
    }
}

impl<C: Chance, E: Sink<Event>> Run<'_, '_, C, E> {
    /// The next Energy becomes the current one.
    #[inline]
    pub(super) fn generate(&mut self, side: Side) {
        let next = self.battle.roll_energy(side, self.chance);
        let player = &mut self.battle.players[side];
        (player.current, player.next) = (Some(player.next), next);
        self.report_zone(side);
    }

    #[inline]
    fn report_zone(&mut self, side: Side) {
        self.emit(|battle| {
            let player = &battle.players[side];
            Event::Generated { seat: side.seat(), current: player.current, next: player.next }
        });
    }

    pub(super) fn regenerate(&mut self, side: Side) -> u32 {
        let Some(waiting) = self.battle.players[side].current else { return 0 };
        self.battle.discarded_energy[side].add(waiting, 1);
        self.generate(side);
        1
    }

    pub(super) fn retype_next(&mut self, side: Side) -> u32 {
        self.battle.players[side].next = Types::DECLARABLE.pick(self.chance).unwrap_or_default();
        self.report_zone(side);
        1
    }

    pub(super) fn retype(&mut self, place: Place) -> bool {
        let Some((_, old)) =
            self.battle.random_energy(Heap::Attached(Places::of(place)), self.chance)
        else {
            return false;
        };
        let into = Types::DECLARABLE.pick(self.chance).unwrap_or_default();
        self.battle.pokemon[place].energy.remove(old, 1);
        self.battle.pokemon[place].energy.add(into, 1);
        self.emit(|battle| Event::Retyped { who: battle.who(place), energy: old, into });
        true
    }

    #[inline(always)]
    pub(super) fn attach_from_zone(&mut self, place: Place, kind: Type) {
        self.battle.pokemon[place].energy.add(kind, 1);
        self.emit(|battle| Event::Attached { who: battle.who(place), energy: kind });
        if self.battle.aspects.has(Aspect::OnAttached) {
            self.answer_attachment(place, kind);
        }
    }

    #[inline]
    pub(super) fn discard_energy(&mut self, place: Place, kind: Type) {
        self.battle.pokemon[place].energy.remove(kind, 1);
        self.battle.discarded_energy[place.side()].add(kind, 1);
        self.emit(|battle| Event::Discarded { who: battle.who(place), energy: kind });
    }

    pub(super) fn gain(&mut self, units: &Units, to: &Target) -> Flow<u32> {
        let open = self.reach(to).filter(|place| !self.battle.is(Aspect::NoZoneEnergy, place));
        open.iter().map(|place| self.shift_units(units, Heap::Zone, Some(place))).sum()
    }

    pub(super) fn recover(&mut self, units: &Units, to: &Target) -> Flow<u32> {
        let pile = Heap::Discarded(self.battle.frame.scope.you);
        self.reach(to).iter().map(|place| self.shift_units(units, pile, Some(place))).sum()
    }

    pub(super) fn discard(&mut self, units: &Units, from: &Target) -> Flow<u32> {
        let from = self.reach(from);
        if from.any() { self.shift_units(units, Heap::Attached(from), None) } else { Ok(0) }
    }

    pub(super) fn transfer(&mut self, units: &Units, from: &Target, to: &Target) -> Flow<u32> {
        let to = self.reach(to);
        let from = self.reach(from) - to;
        to.when(from.any())
            .iter()
            .map(|place| self.shift_units(units, Heap::Attached(from), Some(place)))
            .sum()
    }

    /// Moves Energy to a Pokémon, or else to the discard pile, and counts it.
    fn shift_units(&mut self, units: &Units, from: Heap, to: Option<Place>) -> Flow<u32> {
        let limit = |count| self.battle.scaled(count).min(u8::MAX.into());
        let mut moved = 0;
        match units {
            Units::These(symbols) => {
                for _ in 0..limit(1) {
                    moved += symbols
                        .as_slice()
                        .iter()
                        .map(|&kind| u32::from(self.shift(kind, from, to)))
                        .sum::<u32>();
                }
            }
            Units::Random(count) => {
                for _ in 0..limit(*count) {
                    let Some((holder, kind)) = self.battle.random_energy(from, self.chance) else {
                        break;
                    };
                    moved += u32::from(self.shift(kind, holder, to));
                }
            }
            Units::All | Units::AllOf(_) => {
                let kinds = if let Units::AllOf(symbols) = units {
                    symbols.energy().types()
                } else {
                    Types::ALL
                };
                let present = self
                    .battle
                    .holders(from)
                    .fold(Types::NONE, |all, (_, energy)| all.or(energy.types()));
                for kind in kinds.and(present).iter() {
                    moved += core::iter::repeat_with(|| self.shift(kind, from, to))
                        .take_while(|&went| went)
                        .count() as u32;
                }
            }
            Units::Any(_) | Units::NewType => {
                let wanted = if let Units::Any(count) = units { limit(*count) } else { 1 };
                while u32::from(self.battle.frame.progress) < wanted
                    && let Action::Energy(kind) = self.ask_you()?
                {
                    self.shift(kind, from, to);
                    self.battle.frame.progress += 1;
                }
                moved = self.battle.frame.progress.into();
            }
        }
        Ok(moved)
    }

    /// Moves one Energy, if the heap has any of the type.
    #[inline]
    fn shift(&mut self, kind: Type, from: Heap, to: Option<Place>) -> bool {
        let holder = self.battle.holders(from).find(|(_, energy)| energy.count(kind) > 0);
        match (from, holder, to) {
            (Heap::Zone, _, Some(to)) => self.attach_from_zone(to, kind),
            (Heap::Discarded(side), Some(_), Some(to)) => {
                self.battle.discarded_energy[side].remove(kind, 1);
                self.battle.pokemon[to].energy.add(kind, 1);
                self.emit(|battle| Event::Recovered { who: battle.who(to), energy: kind });
            }
            (_, Some((Some(from), _)), Some(to)) => {
                self.battle.pokemon[from].energy.remove(kind, 1);
                self.battle.pokemon[to].energy.add(kind, 1);
                self.emit(|battle| Event::Transferred {
                    who: battle.who(from),
                    to: battle.who(to),
                    energy: kind,
                });
            }
            (_, Some((Some(from), _)), None) => self.discard_energy(from, kind),
            _ => return false,
        }
        self.battle.frame.taken = self.battle.frame.taken.or(Types::of(kind));
        true
    }
}
