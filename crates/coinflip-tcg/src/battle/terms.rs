//! What each kind of action demands. The list of legal actions and the check of one both ask here.

use super::passive::Query;
use super::{Battle, Flag, Scope};
use crate::language::{Condition, Rule};
use crate::matchup::{Cards, Part, Slot};
use crate::place::Places;
use crate::position::Done;
use crate::program::{Aspect, Entry};
use crate::{ActionError, Kind, Place, Spot, Status};

/// The places at which an action is still allowed, and why not once there are none.
///
/// Every term is tested, with no early way out: in a playout, a branch on any of them is a guess that often fails.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub(super) places: Places,
    why: ActionError,
}

impl Terms {
    #[inline(always)]
    fn on(places: Places) -> Self {
        Self { places, why: ActionError::NothingToUse }
    }

    #[inline(always)]
    fn except(self, barred: Places, refusal: ActionError) -> Self {
        Self {
            places: self.places - barred,
            why: if self.places.any() { refusal } else { self.why },
        }
    }

    #[inline(always)]
    fn unless(self, is_barred: bool, refusal: ActionError) -> Self {
        self.except(Places::ALL.when(is_barred), refusal)
    }

    #[inline(always)]
    pub(super) fn verdict(self) -> Result<(), ActionError> {
        if self.places.any() { Ok(()) } else { Err(self.why) }
    }
}

impl<'a> Battle<'a> {
    /// Those of the Pokémon of which a passive says so.
    #[inline(always)]
    fn those(&self, aspect: Aspect, places: Places) -> Places {
        if self.aspects.has(aspect) { self.find_those(aspect, places) } else { Places::NONE }
    }

    #[cold]
    #[inline(never)]
    fn find_those(&self, aspect: Aspect, places: Places) -> Places {
        places.filter(|place| self.is(aspect, place))
    }

    /// Those of the cards that the player whose turn it is may not play.
    #[inline(always)]
    pub(crate) fn banned_among(&self, cards: Cards) -> Cards {
        if self.aspects.has(Aspect::Bans) { self.find_banned(cards) } else { Cards::NONE }
    }

    #[cold]
    #[inline(never)]
    fn find_banned(&self, cards: Cards) -> Cards {
        let mut banned = Cards::NONE;
        self.each(Query::new(Aspect::Bans, self.mover.active()), |found| {
            if let Rule::Bans(filters) = &found.passive.rule {
                banned |= self.matching(cards, filters);
            }
        });
        banned
    }

    /// The cards of the kinds that `Play` can take now.
    #[inline(always)]
    pub(super) fn playable_kinds(&self) -> Cards {
        let tables = self.tables();
        tables.kind(Kind::Item)
            | tables.benchable().when(self.free_bench(self.mover).any())
            | tables.kind(Kind::Supporter).when(!self.spent.has(Done::Supporter))
            | tables.kind(Kind::Stadium).when(!self.spent.has(Done::StadiumPlayed))
    }

    /// Those of the cards, of playable kinds, whose own terms are met.
    #[inline(always)]
    pub(super) fn meeting_terms(&self, cards: Cards) -> Cards {
        let (tables, flags) = (self.tables(), &self.flags);
        let has_status = self.players[0].statuses.any() | self.players[1].statuses.any();
        let mut shut = tables.gates.shut(
            self.mover,
            flags[Flag::InPlay],
            flags[Flag::Damaged],
            self.deck(self.mover).any(),
            has_status,
        );
        if tables.gates.on_stage_two.any() {
            let lines = Spot::ALL
                .iter()
                .fold(Cards::NONE, |lines, &spot| lines | self.top(self.mover.at(spot)).stage_twos);
            shut |= tables.gates.on_stage_two.when(!(lines & self.hands[self.mover]).any());
        }
        let (trainers, stadiums) =
            (tables.kind(Kind::Item) | tables.kind(Kind::Supporter), tables.kind(Kind::Stadium));
        let open = cards - (shut & trainers) - (stadiums & self.facts(self.stadium).namesakes);
        open - (open & trainers & tables.gates.unsettled)
            .filter(|slot| self.unmet_by_card(slot).is_some())
    }

    #[inline(never)]
    pub(super) fn unmet_by_card(&self, slot: Slot) -> Option<&'a Condition> {
        self.unmet(self.matchup.program(slot).usable.as_ref(), &Scope::of_card(self.mover, slot))
    }

    #[inline(never)]
    pub(super) fn unmet_by_ability(&self, place: Place) -> Option<&'a Condition> {
        self.unmet(
            self.matchup.program(self.pokemon[place].card).usable.as_ref(),
            &Scope::of_pokemon(place),
        )
    }

    #[inline(never)]
    pub(super) fn unmet_by_attack(&self, attack: Part) -> Option<&'a Condition> {
        let entry = self.matchup.program(attack.card()).attacks.get(usize::from(attack.index()));
        self.unmet(entry, &Scope::of_pokemon(self.mover.active()))
    }

    #[inline]
    fn unmet(&self, entry: Option<&'a Entry>, scope: &Scope) -> Option<&'a Condition> {
        entry?.needs.iter().find(|need| !self.holds(need, scope))
    }

    /// The cards that can be played from the hand on a Pokémon, once it is ready.
    #[inline(always)]
    pub(crate) fn evolutions(&self, place: Place) -> Cards {
        if self.aspects.has(Aspect::EvolvesAs) {
            self.wider_evolutions(place)
        } else {
            self.top(place).evolutions
        }
    }

    #[cold]
    #[inline(never)]
    fn wider_evolutions(&self, place: Place) -> Cards {
        let facts = self.top(place);
        let mut cards = facts.evolutions;
        self.each(Query::any_of(Aspect::EvolvesAs, self.in_play(Places::of(place))), |found| {
            if let Rule::EvolvesAs(name) = &found.passive.rule {
                let next_stage = self.tables().stages.get(usize::from(facts.stage) + 1).copied();
                let held = self.hands[place.side()] & next_stage.unwrap_or_default();
                cards |= held.filter(|slot| self.card(slot).evolves_from() == Some(name));
            }
        });
        cards
    }

    #[inline(always)]
    pub(super) fn may_evolve(&self, places: Places) -> Terms {
        let waiting =
            places - (self.those(Aspect::EvolvesEarly, places) - self.flags[Flag::Evolved]);
        Terms::on(places)
            .except(waiting.when(self.is_first_turn()), ActionError::FirstTurn)
            .except(waiting & self.flags[Flag::New], ActionError::TooNew)
            .except(self.those(Aspect::CannotEvolve, places), ActionError::CannotEvolve)
    }

    #[inline(always)]
    pub(super) fn may_equip(&self, places: Places) -> Terms {
        let roomy = self.those(Aspect::SecondTool, places);
        let mut full = Places::NONE;
        for place in Spot::ALL.map(|spot| self.mover.at(spot)) {
            let [first, second] = self.pokemon[place].tools.map(|tool| tool != Slot::NONE);
            full.set(place, (first & second) | ((first | second) & !roomy.has(place)));
        }
        Terms::on(places).except(full, ActionError::ToolHeld)
    }

    #[inline(always)]
    pub(super) fn may_attach(&self, places: Places) -> Terms {
        Terms::on(places)
            .unless(self.players[self.mover].current.is_none(), ActionError::NoEnergy)
            .except(self.those(Aspect::NoZoneEnergy, places), ActionError::CannotAttach)
    }

    /// For Pokémon that have an Ability to use.
    #[inline(always)]
    pub(super) fn may_use_ability(&self, places: Places) -> Terms {
        let terms = Terms::on(places)
            .except(self.flags[Flag::UsedAbility], ActionError::AlreadyUsed)
            .except(self.those(Aspect::NoAbility, places), ActionError::AbilityLost);
        terms.except(
            terms.places.filter(|place| self.unmet_by_ability(place).is_some()),
            ActionError::UNMET,
        )
    }

    #[inline(always)]
    pub(super) fn may_use_stadium(&self) -> Terms {
        let terms = Terms::on(Places::ALL.when(self.facts(self.stadium).is_usable))
            .unless(self.spent.has(Done::StadiumUsed), ActionError::AlreadyUsed);
        terms.unless(
            terms.places.any() && self.unmet_by_card(self.stadium).is_some(),
            ActionError::UNMET,
        )
    }

    #[inline(always)]
    fn awake(&self, places: Places) -> Terms {
        let statuses = self.players[self.mover].statuses;
        Terms::on(places)
            .unless(statuses.has(Status::Asleep), ActionError::Status(Status::Asleep))
            .unless(statuses.has(Status::Paralyzed), ActionError::Status(Status::Paralyzed))
    }

    /// For Benched Pokémon to retreat for.
    #[inline(always)]
    pub(super) fn may_retreat(&self, places: Places) -> Terms {
        let active = self.mover.active();
        let terms = self
            .awake(places)
            .unless(self.spent.has(Done::Retreat), ActionError::SecondRetreat)
            .unless(self.top(active).kind == Kind::Fossil, ActionError::FossilRetreat)
            .unless(self.is(Aspect::CannotRetreat, active), ActionError::CannotRetreat);
        if self.aspects.has(Aspect::RetreatCost) && !terms.places.any() {
            return terms;
        }
        terms.unless(
            u32::from(self.retreat_cost(active)) > self.energy(active).total(),
            ActionError::SHORT,
        )
    }

    #[inline(always)]
    pub(super) fn may_attack(&self, attack: Part) -> Terms {
        let active = self.mover.active();
        self.awake(Places::ALL)
            .unless(
                self.total(Query::new(Aspect::CannotAttack, active).during(attack)) > 0,
                ActionError::CannotAttack,
            )
            .unless(
                self.facts(attack.card()).has_attack_terms
                    && self.unmet_by_attack(attack).is_some(),
                ActionError::UNMET,
            )
            .unless(!self.energy(active).pays(self.attack_cost(active, attack)), ActionError::SHORT)
    }

    /// Whether the Active Pokémon of the player whose turn it is can use an attack.
    #[inline(always)]
    pub(crate) fn can_use(&self, attack: Part) -> bool {
        self.may_attack(attack).places.any()
    }
}
