//! The Pokémon and the cards that the language's selectors stand for.

use super::{Battle, Flag, Scope};
use crate::language::{Filter, Target, Zone};
use crate::matchup::{Cards, Slot};
use crate::place::{Places, Side};
use crate::{Card, Kind, Place};

impl Target {
    /// The places that it stands for, if they depend only on who "you" are.
    #[inline]
    pub(crate) fn places(&self, you: Side) -> Option<Places> {
        let for_first = match self {
            Self::Active => Places::of(Side::First.active()),
            Self::Opposing => Places::of(Side::Second.active()),
            Self::Bench => Side::First.bench(),
            Self::TheirBench => Side::Second.bench(),
            Self::Mine => Side::First.places(),
            Self::Theirs => Side::Second.places(),
            Self::Actives => Places::ACTIVES,
            Self::Benches => Places::BENCHES,
            Self::All => Places::ALL,
            Self::This | Self::That | Self::Attacker | Self::Only(..) | Self::One(_) => {
                Places::NONE
            }
        };
        for_first.any().then(|| for_first.seen_by(you))
    }
}

impl Battle<'_> {
    /// The Pokémon that a target stands for.
    #[inline]
    pub(crate) fn select(&self, target: &Target, scope: &Scope) -> Places {
        self.select_among(self.flags[Flag::InPlay], target, scope)
    }

    /// Those of `among` that a target stands for.
    #[inline]
    pub(crate) fn select_among(&self, among: Places, target: &Target, scope: &Scope) -> Places {
        among
            & match target {
                Target::This => scope.this,
                Target::That => scope.that,
                Target::Attacker => self.flags[Flag::Attacker],
                Target::Only(inner, filters) => self.select_only(among, inner, filters, scope),
                Target::One(inner) => self.select_only(among, inner, &[], scope),
                fixed => fixed.places(scope.you).unwrap_or_default(),
            }
    }

    fn select_only(
        &self,
        among: Places,
        target: &Target,
        filters: &[Filter],
        scope: &Scope,
    ) -> Places {
        // An empty spot has no card to ask about.
        self.passing(self.select_among(self.in_play(among), target, scope), filters, scope)
    }

    /// The Pokémon that pass all of the filters.
    #[inline]
    pub(crate) fn passing(&self, mut places: Places, filters: &[Filter], scope: &Scope) -> Places {
        for filter in filters {
            if !places.any() {
                break;
            }
            places = self.passing_one(places, filter, scope);
        }
        places
    }

    fn passing_one(&self, places: Places, filter: &Filter, scope: &Scope) -> Places {
        let flagged = |flag| places & self.flags[flag];
        let any_card = |cards: &[Slot], filters| {
            self.matching(cards.iter().copied().filter_map(Slot::get).collect(), filters).any()
        };
        match filter {
            Filter::Pokemon => places,
            Filter::Trainer | Filter::Item => Places::NONE,
            Filter::Basic => places.filter(|place| self.top(place).stage == 0),
            Filter::Stage(stage) => places.filter(|place| self.top(place).stage == *stage),
            Filter::Type(kind) => places.filter(|place| self.types(place).contains(*kind)),
            Filter::HasAbility | Filter::Ability(_) => {
                self.printed(places, filter).filter(|place| !self.has_lost_ability(place))
            }
            Filter::HpAtMost(hp) => places.filter(|place| self.max_hp(place) <= *hp),
            Filter::RetreatAtLeast(cost) => {
                places.filter(|place| self.retreat_cost(place) >= *cost)
            }
            Filter::Active => places & Places::ACTIVES,
            Filter::Other => places - scope.this,
            Filter::Chosen => places & scope.that,
            Filter::Damaged => flagged(Flag::Damaged),
            Filter::Fainted => places & self.fainted(),
            Filter::HasEnergy => places.filter(|place| !self.pokemon[place].energy.is_empty()),
            Filter::Has(symbols) => {
                places.filter(|place| self.energy(place).pays(symbols.energy()))
            }
            Filter::HasTool(filters) => {
                places.filter(|place| any_card(&self.pokemon[place].tools, filters))
            }
            Filter::Status(status) => places.filter(|place| self.statuses(place).has(*status)),
            Filter::HasStatus => places.filter(|place| self.statuses(place).any()),
            Filter::New => flagged(Flag::New),
            Filter::JustEvolved(filters) => flagged(Flag::Evolved).filter(|place| {
                filters.is_empty() || any_card(&self.pokemon[place].under[..1], filters)
            }),
            Filter::MovedUp => flagged(Flag::MovedUp),
            Filter::WasHit => flagged(Flag::WasHit),
            Filter::HasAttacked => flagged(Flag::HasAttacked),
            Filter::Stage2InHand => places.filter(|place| self.stage_twos_in_hand(place).any()),
            Filter::Not(inner) => places - self.passing_one(places, inner, scope),
            Filter::Either(ways) => ways
                .iter()
                .fold(Places::NONE, |found, way| found | self.passing_one(places, way, scope)),
            _ => self.printed(places, filter),
        }
    }

    /// The Pokémon whose top card passes a filter.
    fn printed(&self, places: Places, filter: &Filter) -> Places {
        let cards = self
            .matching_one(places.iter().map(|place| self.pokemon[place].card).collect(), filter);
        places.filter(|place| cards.has(self.pokemon[place].card))
    }

    pub(crate) fn stage_twos_in_hand(&self, place: Place) -> Cards {
        let held = self.top(place).stage_twos & self.hands[place.side()];
        if held.any() && self.is(crate::program::Aspect::CannotEvolve, place) {
            Cards::NONE
        } else {
            held
        }
    }

    /// The cards in a zone. Of the top of a deck, only those whose order is fixed.
    #[inline]
    pub(crate) fn zone(&self, zone: Zone, scope: &Scope) -> Cards {
        let you = scope.you;
        let hand = |side: Side| self.hands[side] - Cards::of(scope.card);
        let top =
            |side: Side, count: u8| self.orders[side].top(count.into()).iter().copied().collect();
        match zone {
            Zone::Hand => hand(you),
            Zone::TheirHand => hand(!you),
            Zone::Hands => hand(you) | hand(!you),
            Zone::Deck => self.deck(you),
            Zone::TheirDeck => self.deck(!you),
            Zone::Discard => self.discard(you),
            Zone::TheirDiscard => self.discard(!you),
            Zone::Top(count) => top(you, count),
            Zone::TheirTop(count) => top(!you, count),
            Zone::Stadium => self.stadium.get().into_iter().collect(),
            Zone::ThisCard => scope.card.get().into_iter().collect(),
            Zone::Bottom | Zone::Bench | Zone::TheirBench => Cards::NONE,
        }
    }

    /// The cards that pass all of the filters, as they are printed.
    #[inline]
    pub(crate) fn matching(&self, cards: Cards, filters: &[Filter]) -> Cards {
        filters.iter().fold(cards, |cards, filter| self.matching_one(cards, filter))
    }

    fn matching_one(&self, cards: Cards, filter: &Filter) -> Cards {
        let tables = self.tables();
        let pokemon = cards & tables.kind(Kind::Pokemon);
        let those = |test: &dyn Fn(&Card) -> bool| cards.filter(|slot| test(self.card(slot)));
        match filter {
            Filter::Pokemon => pokemon,
            Filter::Trainer => cards - pokemon,
            Filter::Item => cards & (tables.kind(Kind::Item) | tables.kind(Kind::Fossil)),
            Filter::Supporter => cards & tables.kind(Kind::Supporter),
            Filter::Tool => cards & tables.kind(Kind::Tool),
            Filter::Stadium => cards & tables.kind(Kind::Stadium),
            Filter::Basic => cards & tables.stages[0],
            Filter::Evolution => pokemon - tables.stages[0],
            Filter::Stage(stage) => {
                cards & tables.stages.get(usize::from(*stage)).copied().unwrap_or_default()
            }
            Filter::Type(kind) => cards & tables.typed(*kind),
            Filter::Ex => pokemon.filter(|slot| self.facts(slot).points >= 2),
            Filter::Mega => pokemon.filter(|slot| self.facts(slot).points == 3),
            Filter::HpAtMost(hp) => pokemon.filter(|slot| self.facts(slot).hp <= *hp),
            Filter::RetreatAtLeast(cost) => {
                pokemon.filter(|slot| self.facts(slot).retreat >= *cost)
            }
            Filter::Tag(tag) => those(&|card| card.tags().contains(tag)),
            Filter::Named(names) => those(&|card| names.contains(&card.definition().name)),
            Filter::EvolvesFrom(name) => {
                those(&|card| card.definition().evolves.last() == Some(name))
            }
            Filter::HasAbility => those(&|card| card.ability().is_some()),
            Filter::Ability(name) => {
                those(&|card| card.ability().is_some_and(|ability| ability.name == *name))
            }
            Filter::Attack(name) => {
                those(&|card| card.attacks().iter().any(|attack| attack.name == *name))
            }
            Filter::Not(inner) => cards - self.matching_one(cards, inner),
            Filter::Either(ways) => {
                ways.iter().fold(Cards::NONE, |found, way| found | self.matching_one(cards, way))
            }
            // The rest ask about a Pokémon in play.
            _ => Cards::NONE,
        }
    }
}
