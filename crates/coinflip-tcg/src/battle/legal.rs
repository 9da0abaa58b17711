//! Which actions are legal. The list and the check ask the same questions, one function for each kind of action.

use alloc::vec::Vec;

use super::passive::Query;
use super::{Battle, Flag, Scope, Waiting};
use crate::language::{Condition, Rule};
use crate::matchup::{Cards, Part, Slot};
use crate::position::Done;
use crate::program::{Aspect, Entry};
use crate::{Action, CardId, Energy, Kind, Place, Refusal, Rules, Spot, Status, Type, Unmet};

type Verdict = Result<(), Refusal>;

#[inline]
fn require(holds: bool, refusal: Refusal) -> Verdict {
    if holds { Ok(()) } else { Err(refusal) }
}

impl Battle<'_> {
    #[inline]
    pub(crate) fn list_actions(&self, out: &mut Vec<Action>) {
        match self.waiting {
            Waiting::Turn => self.list_turn(out),
            Waiting::SetUp => {
                let basics =
                    self.tables().distinct(self.hands[self.actor] & self.tables().stages[0]);
                if self.vacancy(self.actor).is_some() {
                    out.extend(basics.iter().map(|slot| Action::Play(self.facts(slot).id)));
                }
                out.extend(self.check_set_up(Action::End).is_ok().then_some(Action::End));
            }
            Waiting::Over(_) => {}
            _ => self.offer().each(self, |action| out.push(action)),
        }
    }

    fn list_turn(&self, out: &mut Vec<Action>) {
        let (side, tables) = (self.mover, self.tables());
        if self.actions_taken < Rules::ACTIONS_PER_TURN {
            let hand = tables.distinct(self.hands[side]) - self.banned();
            let mine = self.in_play(side.places());
            for slot in (hand & self.playable_kinds()).iter() {
                if self.meets_terms(slot).is_ok() {
                    out.push(Action::Play(self.facts(slot).id));
                }
            }
            let tools = hand & tables.kind(Kind::Tool);
            for place in mine.iter() {
                let (spot, facts) = (place.spot(), self.top(place));
                let evolutions = hand & self.evolutions(place);
                if evolutions.any() && self.may_evolve(place).is_ok() {
                    out.extend(
                        evolutions.iter().map(|slot| Action::Evolve(self.facts(slot).id, spot)),
                    );
                }
                if tools.any() && self.may_equip(place).is_ok() {
                    out.extend(tools.iter().map(|slot| Action::Equip(self.facts(slot).id, spot)));
                }
                if self.may_attach(place).is_ok() {
                    out.push(Action::Attach(spot));
                }
                if facts.is_usable && self.may_use_ability(place).is_ok() {
                    out.push(Action::Ability(spot));
                }
                if facts.kind == Kind::Fossil {
                    out.push(Action::Discard(spot));
                }
            }
            if self.may_use_stadium().is_ok() {
                out.push(Action::Stadium);
            }
            if self.may_retreat().is_ok() {
                out.extend((mine & side.bench()).iter().map(|place| Action::Retreat(place.spot())));
            }
        }
        for (index, attack) in self.attacks(side.active()) {
            if self.can_use(attack) {
                out.push(Action::Attack(index));
            }
        }
        out.push(Action::End);
    }

    #[inline]
    pub(super) fn check_action(&self, action: Action) -> Verdict {
        match self.waiting {
            Waiting::Turn => self.check_turn(action),
            Waiting::SetUp => self.check_set_up(action),
            Waiting::Over(_) => Err(Refusal::Over),
            _ => {
                let mut is_offered = false;
                self.offer().each(self, |offered| is_offered |= offered == action);
                require(is_offered, Refusal::NotOffered)
            }
        }
    }

    fn check_set_up(&self, action: Action) -> Verdict {
        match action {
            Action::Play(id) => {
                require(self.tables().stages[0].has(self.in_hand(id)?), Refusal::SettingUp)?;
                require(self.vacancy(self.actor).is_some(), Refusal::BenchFull)
            }
            Action::End => require(self.in_play(self.actor.places()).any(), Refusal::NoActive),
            _ => Err(Refusal::SettingUp),
        }
    }

    fn check_turn(&self, action: Action) -> Verdict {
        let ends_turn = matches!(action, Action::End | Action::Attack(_));
        require(ends_turn | (self.actions_taken < Rules::ACTIONS_PER_TURN), Refusal::OutOfTime)?;
        let unbanned = |id| {
            let slot = self.in_hand(id)?;
            require(!self.banned().has(slot), Refusal::Banned).map(|()| slot)
        };
        match action {
            Action::Play(id) => {
                let slot = unbanned(id)?;
                if self.playable_kinds().has(slot) {
                    self.meets_terms(slot)
                } else {
                    Err(self.why_not_kind(slot))
                }
            }
            Action::Evolve(id, spot) => {
                let (slot, place) = (unbanned(id)?, self.own(spot)?);
                require(self.evolutions(place).has(slot), Refusal::WrongEvolution)?;
                self.may_evolve(place)
            }
            Action::Equip(id, spot) => {
                require(self.facts(unbanned(id)?).kind == Kind::Tool, Refusal::NotATool)?;
                self.may_equip(self.own(spot)?)
            }
            Action::Attach(spot) => self.may_attach(self.own(spot)?),
            Action::Ability(spot) => self.may_use_ability(self.own(spot)?),
            Action::Stadium => self.may_use_stadium(),
            Action::Retreat(spot) => {
                require(!self.own(spot)?.is_active(), Refusal::NotBenched)?;
                self.may_retreat()
            }
            Action::Discard(spot) => {
                require(self.top(self.own(spot)?).kind == Kind::Fossil, Refusal::NotAFossil)
            }
            Action::Attack(index) => {
                let active = self.mover.active();
                let attack = self.attack_at(active, index).ok_or(Refusal::NoSuchAttack)?;
                self.may_attack(attack)?;
                if self.can_pay(attack) {
                    Ok(())
                } else {
                    Err(Refusal::Needs(self.missing_energy(active, attack)))
                }
            }
            Action::End => Ok(()),
            _ => Err(Refusal::NoQuestion),
        }
    }

    /// The copy of a card that the acting player would play.
    #[inline]
    pub(super) fn in_hand(&self, id: CardId) -> Result<Slot, Refusal> {
        (self.tables().copies(id) & self.hands[self.actor]).first().ok_or(Refusal::NotInHand(id))
    }

    #[inline]
    fn own(&self, spot: Spot) -> Result<Place, Refusal> {
        let place = self.mover.at(spot);
        require(self.flags[Flag::InPlay].has(place), Refusal::Empty(spot)).map(|()| place)
    }

    #[inline]
    fn banned(&self) -> Cards {
        self.banned_among(self.hands[self.mover])
    }

    /// Those of the cards that the player whose turn it is may not play.
    #[inline]
    pub(crate) fn banned_among(&self, cards: Cards) -> Cards {
        let mut banned = Cards::NONE;
        self.each(Query::new(Aspect::Bans, self.mover.active()), |found| {
            if let Rule::Bans(filters) = &found.passive.rule {
                banned |= self.matching(cards, filters);
            }
        });
        banned
    }

    /// The cards of the kinds that `Play` can take now.
    #[inline]
    fn playable_kinds(&self) -> Cards {
        let tables = self.tables();
        tables.kind(Kind::Item)
            | tables.benchable().when(self.free_bench(self.mover).any())
            | tables.kind(Kind::Supporter).when(!self.spent.has(Done::Supporter))
            | tables.kind(Kind::Stadium).when(!self.spent.has(Done::StadiumPlayed))
    }

    fn why_not_kind(&self, slot: Slot) -> Refusal {
        match self.facts(slot).kind {
            Kind::Supporter => Refusal::SecondSupporter,
            Kind::Stadium => Refusal::SecondStadium,
            _ if self.tables().benchable().has(slot) => Refusal::BenchFull,
            _ => Refusal::NeedsSpot,
        }
    }

    #[inline]
    fn meets_terms(&self, slot: Slot) -> Verdict {
        let name = |slot| &self.card(slot).definition().name;
        match self.facts(slot).kind {
            Kind::Item | Kind::Supporter => self.may_start(slot, &Scope::of_card(self.mover, slot)),
            Kind::Stadium => require(
                self.stadium.get().is_none_or(|old| name(old) != name(slot)),
                Refusal::SameStadium,
            ),
            _ => Ok(()),
        }
    }

    /// Whether the steps of an Item, a Supporter, an Ability or a Stadium can be set off.
    #[inline]
    fn may_start(&self, card: Slot, scope: &Scope) -> Verdict {
        self.has_needs(
            self.matchup.program(card).usable.as_ref().ok_or(Refusal::NothingToUse)?,
            scope,
        )
    }

    #[inline]
    fn has_needs(&self, entry: &Entry, scope: &Scope) -> Verdict {
        let unmet: Option<&Condition> = entry.needs.iter().find(|need| !self.holds(need, scope));
        unmet.map_or(Ok(()), |need| Err(Refusal::Unmet(Unmet::of(need))))
    }

    /// The cards that can be played from the hand on a Pokémon, once it is ready.
    #[inline]
    fn evolutions(&self, place: Place) -> Cards {
        let facts = self.top(place);
        let mut cards = facts.evolutions;
        self.each(Query::new(Aspect::EvolvesAs, place), |found| {
            if let Rule::EvolvesAs(name) = &found.passive.rule {
                let next_stage = self.tables().stages.get(usize::from(facts.stage) + 1).copied();
                let held = self.hands[place.side()] & next_stage.unwrap_or_default();
                cards |= held.filter(|slot| self.card(slot).evolves_from() == Some(name));
            }
        });
        cards
    }

    #[inline]
    fn may_evolve(&self, place: Place) -> Verdict {
        let is_new = self.flags[Flag::New].has(place);
        if (self.is_first_turn() | is_new)
            && (!self.is(Aspect::EvolvesEarly, place) || self.flags[Flag::Evolved].has(place))
        {
            return Err(if self.is_first_turn() { Refusal::FirstTurn } else { Refusal::TooNew });
        }
        require(!self.is(Aspect::CannotEvolve, place), Refusal::CannotEvolve)
    }

    #[inline]
    fn may_equip(&self, place: Place) -> Verdict {
        let held = self.pokemon[place].held().count();
        require(held == 0 || held == 1 && self.is(Aspect::SecondTool, place), Refusal::ToolHeld)
    }

    #[inline]
    fn may_attach(&self, place: Place) -> Verdict {
        require(self.players[self.mover].current.is_some(), Refusal::NoEnergy)?;
        require(!self.is(Aspect::NoZoneEnergy, place), Refusal::CannotAttach)
    }

    #[inline]
    fn may_use_ability(&self, place: Place) -> Verdict {
        require(!self.flags[Flag::UsedAbility].has(place), Refusal::AlreadyUsed)?;
        require(!self.top(place).is_usable || !self.has_lost_ability(place), Refusal::AbilityLost)?;
        self.may_start(self.pokemon[place].card, &Scope::of_pokemon(place))
    }

    #[inline]
    fn may_use_stadium(&self) -> Verdict {
        require(self.facts(self.stadium).is_usable, Refusal::NothingToUse)?;
        require(!self.spent.has(Done::StadiumUsed), Refusal::AlreadyUsed)?;
        self.may_start(self.stadium, &Scope::of_card(self.mover, self.stadium))
    }

    #[inline]
    fn is_awake(&self) -> Verdict {
        let statuses = self.players[self.mover].statuses;
        require(!statuses.has(Status::Asleep), Refusal::Status(Status::Asleep))?;
        require(!statuses.has(Status::Paralyzed), Refusal::Status(Status::Paralyzed))
    }

    #[inline]
    fn may_retreat(&self) -> Verdict {
        let active = self.mover.active();
        require(!self.spent.has(Done::Retreat), Refusal::SecondRetreat)?;
        require(self.top(active).kind != Kind::Fossil, Refusal::FossilRetreat)?;
        self.is_awake()?;
        require(!self.is(Aspect::CannotRetreat, active), Refusal::CannotRetreat)?;
        let missing =
            u32::from(self.retreat_cost(active)).saturating_sub(self.energy(active).total());
        require(missing == 0, Refusal::Needs(Energy::of(Type::Colorless, missing)))
    }

    /// Whether the Active Pokémon can use one of its attacks now.
    #[inline]
    pub(crate) fn can_use(&self, attack: Part) -> bool {
        self.can_pay(attack) && self.may_attack(attack).is_ok()
    }

    #[inline]
    fn can_pay(&self, attack: Part) -> bool {
        let active = self.mover.active();
        self.energy(active).pays(self.attack_cost(active, attack))
    }

    /// Everything about an attack but its cost.
    #[inline]
    fn may_attack(&self, attack: Part) -> Verdict {
        let active = self.mover.active();
        self.is_awake()?;
        require(
            self.total(Query::new(Aspect::CannotAttack, active).during(attack)) == 0,
            Refusal::CannotAttack,
        )?;
        if !self.facts(attack.card()).has_attack_terms {
            return Ok(());
        }
        let entry = &self.matchup.program(attack.card()).attacks[usize::from(attack.index())];
        self.has_needs(entry, &Scope::of_pokemon(active))
    }
}
