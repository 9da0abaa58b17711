//! The answers to an open question. They are worked out from the state, never stored, so they cannot leak.

use super::passive::Query;
use super::state::Origin;
use super::{Battle, Flag, Waiting};
use crate::language::{Filter, Pick, Step, Target, Units, Zone};
use crate::matchup::Cards;
use crate::place::{Places, Side};
use crate::program::{Aspect, Op};
use crate::{Action, Card, Energy, Kind, Place, Rules, Types};

#[derive(Clone, Copy)]
pub(super) enum Options {
    Places(Places),
    Cards(Cards),
    Energy(Types),
    /// The cards whose first attack is offered, and those whose second is.
    Attacks([Cards; Card::MAX_ATTACKS]),
    /// A bit for each branch.
    Branches(u8),
    Yes,
    /// The turn is over, and only has to be ended.
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub(super) options: Options,
    may_decline: bool,
}

impl From<Options> for Offer {
    #[inline]
    fn from(options: Options) -> Self {
        Self { options, may_decline: matches!(options, Options::Yes) }
    }
}

impl Offer {
    /// Visits each answer. With no options, the one answer is `No`.
    #[inline]
    pub(super) fn each(self, battle: &Battle<'_>, mut visit: impl FnMut(Action)) {
        let mut is_empty = true;
        let mut offer = |action| {
            is_empty = false;
            visit(action);
        };
        let ids = |cards| battle.tables().distinct(cards).iter().map(|slot| battle.facts(slot).id);
        match self.options {
            Options::Places(places) => places.iter().map(Action::Choose).for_each(offer),
            Options::Cards(cards) => ids(cards).map(Action::Pick).for_each(offer),
            Options::Energy(types) => types.iter().map(Action::Energy).for_each(offer),
            Options::Attacks(cards) => {
                for (index, cards) in (0..).zip(cards) {
                    ids(cards).for_each(|id| offer(Action::Copy(id, index)));
                }
            }
            Options::Branches(bits) => {
                crate::bits::ones(bits.into()).map(Action::Option).for_each(offer)
            }
            Options::Yes => offer(Action::Yes),
            Options::End => offer(Action::End),
        }
        if self.may_decline | is_empty {
            visit(Action::No);
        }
    }

    /// The answer, if there is only one.
    #[inline]
    pub(super) fn forced(self, battle: &Battle<'_>) -> Option<Action> {
        let (mut count, mut last) = (0, Action::No);
        self.each(battle, |action| (count, last) = (count + 1, action));
        (count == 1).then_some(last)
    }
}

impl<'a> Battle<'a> {
    /// The operation that the running effect has reached.
    #[inline]
    pub(super) fn op(&self) -> &'a Op {
        &self.matchup.program(self.frame.program).ops[usize::from(self.frame.at)]
    }

    /// What the running step's number is multiplied by.
    #[inline]
    pub(super) fn scaled(&self, number: u8) -> u32 {
        u32::from(number) * u32::from(self.frame.factor)
    }

    pub(super) fn offer(&self) -> Offer {
        match self.waiting {
            Waiting::Promotion => Options::Places(self.in_play(self.actor.bench())).into(),
            Waiting::RetreatEnergy { owed, .. } => {
                let active = self.actor.active();
                let takes_all = self.energy(active).total() <= owed.into();
                energy_offer(self.pokemon[active].energy.types(), takes_all)
            }
            Waiting::Answer => self.offer_of(self.op()),
            Waiting::Reflip => Options::Yes.into(),
            _ => Options::End.into(),
        }
    }

    fn offer_of(&self, op: &Op) -> Offer {
        let scope = &self.frame.scope;
        match op {
            Op::Do(step) => self.offer_of_step(step),
            Op::Choose(among, _) => Options::Places(self.select(among, scope)).into(),
            Op::Branch(ways) => {
                let open = (0..).zip(ways).filter(|(_, way)| self.holds(&way.needs, scope));
                Options::Branches(open.fold(0, |bits, (index, _)| bits | 1 << index)).into()
            }
            Op::MarkSpot(_) => Options::Places((!scope.you).places()).into(),
            _ => Options::Yes.into(),
        }
    }

    fn offer_of_step(&self, step: &Step) -> Offer {
        let (scope, progress) = (&self.frame.scope, u32::from(self.frame.progress));
        let cards = |cards| Options::Cards(cards).into();
        match step {
            Step::CopyAttack(among) | Step::CopyPaidAttack(among) => {
                let cards = self.select(among, scope).iter().map(|place| self.pokemon[place].card);
                Options::Attacks(self.copyable_attacks(cards.collect())).into()
            }
            Step::Gain(units, _) => self.offer_of_energy(units, None),
            Step::Recover(units, _) => {
                self.offer_of_energy(units, Some(self.discarded_energy[scope.you]))
            }
            Step::Discard(units, from) | Step::Transfer(units, from, _) => {
                let holder = self.select(from, scope).first();
                self.offer_of_energy(
                    units,
                    Some(holder.map_or(Energy::NONE, |place| self.pokemon[place].energy)),
                )
            }
            Step::Move(pick, filters, from, to) => {
                let fitting = self.movable(filters, *from, *to);
                match *pick {
                    Pick::Choose(count)
                        if fitting.len() + progress <= self.scaled(count)
                            && *to != Zone::Bottom =>
                    {
                        cards(fitting.first().into_iter().collect())
                    }
                    _ => Offer {
                        options: Options::Cards(fitting),
                        may_decline: matches!(pick, Pick::UpTo(_)),
                    },
                }
            }
            Step::Exchange(given, _) => cards(self.matching(self.zone(Zone::Hand, scope), given)),
            Step::Arrange(zone) => {
                let (side, count) = self.top_of(*zone).unwrap_or((scope.you, 0));
                let top = self.orders[side].top(self.scaled(count) as usize);
                cards(top.iter().skip(progress as usize).copied().collect())
            }
            Step::RemoveTools(_, target, _) => cards(
                self.reached(target).iter().flat_map(|place| self.pokemon[place].held()).collect(),
            ),
            Step::SkipStage(target) => cards(
                self.own_pokemon(target)
                    .map_or(Cards::NONE, |place| self.stage_twos_in_hand(place)),
            ),
            _ => Options::Yes.into(),
        }
    }

    /// The Energy to choose from a heap, or from the Energy Zone.
    fn offer_of_energy(&self, units: &Units, heap: Option<Energy>) -> Offer {
        let present = heap.map_or(Types::DECLARABLE, Energy::types);
        let left = |count| self.scaled(count).saturating_sub(self.frame.progress.into());
        match units {
            Units::Any(count) => {
                energy_offer(present, heap.is_some_and(|heap| heap.total() <= left(*count)))
            }
            _ => energy_offer(present.without(self.frame.taken), false),
        }
    }

    /// For each index, those of the cards whose attack can be copied.
    pub(super) fn copyable_attacks(&self, cards: Cards) -> [Cards; Card::MAX_ATTACKS] {
        core::array::from_fn(|index| {
            cards.filter(|slot| {
                self.matchup.program(slot).attacks.get(index).is_some_and(|entry| !entry.copies)
            })
        })
    }

    /// The cards that a `Move` could take next.
    #[inline]
    pub(super) fn movable(&self, filters: &[Filter], from: Zone, to: Zone) -> Cards {
        self.matching(self.zone(from, &self.frame.scope) & self.room_in(to), filters)
    }

    /// The cards that a zone could take.
    #[inline]
    pub(super) fn room_in(&self, zone: Zone) -> Cards {
        let (you, tables) = (self.frame.scope.you, self.tables());
        let has_room = |side: Side| self.hands[side].len() < Rules::HAND_LIMIT as u32;
        // An effect may put an Evolution straight onto a Bench.
        let pokemon = tables.kind(Kind::Pokemon) | tables.kind(Kind::Fossil);
        match zone {
            Zone::Hand => tables.all.when(has_room(you)),
            Zone::TheirHand => tables.all.when(has_room(!you)),
            Zone::Bench => pokemon.when(self.free_bench(you).any()),
            Zone::TheirBench => pokemon.when(self.free_bench(!you).any()),
            _ => tables.all,
        }
    }

    /// Whose deck a zone is the top of, and how many cards.
    #[inline]
    pub(super) fn top_of(&self, zone: Zone) -> Option<(Side, u8)> {
        match zone {
            Zone::Top(count) => Some((self.frame.scope.you, count)),
            Zone::TheirTop(count) => Some((!self.frame.scope.you, count)),
            _ => None,
        }
    }

    /// The first Pokémon of a target that is yours.
    pub(super) fn own_pokemon(&self, target: &Target) -> Option<Place> {
        (self.select(target, &self.frame.scope) & self.frame.scope.you.places()).first()
    }

    /// Those of the Pokémon that are safe from the running effect.
    #[inline]
    pub(super) fn shielded(&self, places: Places) -> Places {
        if self.frame.origin != Origin::Attack || !self.aspects.has(Aspect::BlocksEffects) {
            return Places::NONE;
        }
        let attacker = self.flags[Flag::Attacker];
        (places - self.frame.owner.places()).filter(|place| {
            self.total(Query::new(Aspect::BlocksEffects, place).against(attacker)) > 0
        })
    }

    /// The Pokémon of a target that the running effect can change.
    #[inline]
    pub(super) fn reached(&self, target: &Target) -> Places {
        let places = self.select(target, &self.frame.scope);
        places - self.shielded(places)
    }
}

/// Where all of it must go, the order is no choice.
#[inline]
fn energy_offer(types: Types, takes_all: bool) -> Offer {
    let first = || types.iter().take(1).collect::<Types>();
    Options::Energy(if takes_all { first() } else { types }).into()
}
