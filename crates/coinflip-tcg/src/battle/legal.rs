//! The list of legal actions, and the check of one.

use alloc::vec::Vec;

use super::{Battle, Flag, Waiting};
use crate::language::Condition;
use crate::matchup::{Cards, Part, Slot};
use crate::place::Places;
use crate::program::Aspect;
use crate::{Action, ActionError, CardId, Energy, Kind, Place, Rules, Spot, Type, Unmet};

type Verdict = Result<(), ActionError>;

#[inline]
fn require(holds: bool, refusal: ActionError) -> Verdict {
    if holds { Ok(()) } else { Err(refusal) }
}

/// Up to four actions of one kind.
#[derive(Clone, Copy)]
struct Group {
    actions: [Action; 4],
    len: usize,
}

/// For each set of four bits, the actions that `$action` makes of the bits' positions.
macro_rules! groups {
    (|$bit:ident| $action:expr) => {{
        let mut groups = [Group { actions: [Action::End; 4], len: 0 }; 16];
        let mut index = 0;
        while index < 16 * 4 {
            let (set, $bit) = (index / 4, index % 4);
            groups[set].actions[groups[set].len] = $action;
            groups[set].len += set >> $bit & 1;
            index += 1;
        }
        groups
    }};
}

static ATTACHMENTS: [Group; 16] = groups!(|bit| Action::Attach(Spot::ALL[bit]));
static RETREATS: [Group; 16] = groups!(|bit| Action::Retreat(Spot::ALL[bit]));
static ATTACKS: [Group; 16] = groups!(|bit| Action::Attack(bit as u8));

/// Lists a group by copying all of it and cutting off the rest: a loop's end would be mispredicted.
#[inline(always)]
fn list_group(groups: &[Group; 16], bits: u8, out: &mut Vec<Action>) {
    let (group, len) = (&groups[usize::from((bits | bits >> 4) & 0x0f)], out.len());
    out.extend_from_slice(&group.actions);
    out.truncate(len + group.len.min(group.actions.len()));
}

impl ActionError {
    /// Stands for an unmet need, until a check finds out which.
    pub(super) const UNMET: Self = Self::Unmet(Unmet::Condition);
    /// Stands for a lack of Energy, until a check finds out how much.
    pub(super) const SHORT: Self = Self::Needs(Energy::NONE);

    #[cold]
    fn naming<'a>(self, need: impl FnOnce() -> Option<&'a Condition>) -> Self {
        if self == Self::UNMET {
            need().map_or(self, |need| Self::Unmet(Unmet::of(need)))
        } else {
            self
        }
    }

    #[cold]
    fn counting(self, missing: impl FnOnce() -> Energy) -> Self {
        if self == Self::SHORT { Self::Needs(missing()) } else { self }
    }
}

impl Battle<'_> {
    #[inline]
    pub(crate) fn list_actions(&self, out: &mut Vec<Action>) {
        match self.waiting {
            Waiting::Turn => self.list_turn(out),
            Waiting::SetUp => {
                let basics = self.hands[self.actor] & self.tables().stages[0];
                self.list_cards(
                    self.tables().without_seconds(basics).when(self.vacancy(self.actor).is_some()),
                    Action::Play,
                    out,
                );
                out.extend(self.check_set_up(Action::End).is_ok().then_some(Action::End));
            }
            Waiting::Over(_) => {}
            _ => self.offer().each(self, |action| out.push(action)),
        }
    }

    #[inline(always)]
    fn list_cards(&self, cards: Cards, action: impl Fn(CardId) -> Action, out: &mut Vec<Action>) {
        cards.iter().for_each(|slot| out.push(action(self.facts(slot).id)));
    }

    #[inline(never)]
    fn list_turn(&self, out: &mut Vec<Action>) {
        let (side, tables) = (self.mover, self.tables());
        if self.actions_taken < Rules::ACTIONS_PER_TURN {
            let hand = self.offered_hand() - self.banned_among(self.hands[side]);
            self.list_cards(self.meeting_terms(hand & self.playable_kinds()), Action::Play, out);

            let mut tops = Cards::of(self.stadium);
            let mut evolutions = tables.all.when(self.aspects.has(Aspect::EvolvesAs));
            for place in Spot::ALL.map(|spot| side.at(spot)) {
                tops.insert(self.pokemon[place].card);
                evolutions |= self.top(place).evolutions;
            }
            if (hand & (evolutions | tables.kind(Kind::Tool))).any() {
                self.list_cards_for_pokemon(hand, out);
            }
            if (tops & (tables.usable | tables.kind(Kind::Fossil))).any() {
                self.list_uses(out);
            }
            let mine = self.in_play(side.places());
            list_group(&ATTACHMENTS, self.may_attach(mine).places.0, out);
            list_group(&RETREATS, self.may_retreat(mine & Places::BENCHES).places.0, out);
        }
        if self.aspects.has(Aspect::EarlierAttacks) {
            self.list_all_attacks(out);
        } else {
            let facts = self.top(side.active());
            let [first, second] = [Part::new(facts.first, 0), Part::new(facts.first, 1)];
            let usable = u8::from(self.can_use(first)) | u8::from(self.can_use(second)) << 1;
            list_group(&ATTACKS, usable & !(u8::MAX << facts.attacks), out);
        }
        out.push(Action::End);
    }

    #[cold]
    #[inline(never)]
    fn list_all_attacks(&self, out: &mut Vec<Action>) {
        let usable = self.attacks(self.mover.active()).filter(|&(_, attack)| self.can_use(attack));
        out.extend(usable.map(|(index, _)| Action::Attack(index)));
    }

    #[inline(never)]
    fn list_uses(&self, out: &mut Vec<Action>) {
        let (mut usable, mut fossils) = (Places::NONE, Places::NONE);
        for place in Spot::ALL.map(|spot| self.mover.at(spot)) {
            usable.set(place, self.top(place).is_usable);
            fossils.set(place, self.top(place).kind == Kind::Fossil);
        }
        self.may_use_ability(usable)
            .places
            .iter()
            .for_each(|place| out.push(Action::Ability(place.spot())));
        fossils.iter().for_each(|place| out.push(Action::Discard(place.spot())));
        if self.may_use_stadium().places.any() {
            out.push(Action::Stadium);
        }
    }

    #[inline(never)]
    fn list_cards_for_pokemon(&self, hand: Cards, out: &mut Vec<Action>) {
        let (mine, tools) =
            (self.in_play(self.mover.places()), hand & self.tables().kind(Kind::Tool));
        let mut evolving = Places::NONE;
        for place in Spot::ALL.map(|spot| self.mover.at(spot)) {
            evolving.set(place, (hand & self.evolutions(place)).any());
        }
        for place in self.may_evolve(evolving).places.iter() {
            self.list_cards(
                hand & self.evolutions(place),
                |id| Action::Evolve(id, place.spot()),
                out,
            );
        }
        for place in self.may_equip(mine.when(tools.any())).places.iter() {
            self.list_cards(tools, |id| Action::Equip(id, place.spot()), out);
        }
    }

    #[inline]
    pub(super) fn check_action(&self, action: Action) -> Verdict {
        match self.waiting {
            Waiting::Turn => self.check_turn(action),
            Waiting::SetUp => self.check_set_up(action),
            Waiting::Over(_) => Err(ActionError::Over),
            _ => {
                let mut is_offered = false;
                self.offer().each(self, |offered| is_offered |= offered == action);
                require(is_offered, ActionError::NotOffered)
            }
        }
    }

    fn check_set_up(&self, action: Action) -> Verdict {
        match action {
            Action::Play(id) => {
                require(self.tables().stages[0].has(self.in_hand(id)?), ActionError::SettingUp)?;
                require(self.vacancy(self.actor).is_some(), ActionError::BenchFull)
            }
            Action::End => require(self.in_play(self.actor.places()).any(), ActionError::NoActive),
            _ => Err(ActionError::SettingUp),
        }
    }

    #[inline]
    fn check_turn(&self, action: Action) -> Verdict {
        if self.actions_taken >= Rules::ACTIONS_PER_TURN {
            require(matches!(action, Action::End | Action::Attack(_)), ActionError::OutOfTime)?;
        }
        let active = self.mover.active();
        match action {
            Action::Play(id) => {
                let slot = self.unbanned(id)?;
                let is_playable = self.meeting_terms(Cards::of(slot) & self.playable_kinds()).any();
                if is_playable { Ok(()) } else { Err(self.why_not_playable(slot)) }
            }
            Action::Evolve(id, spot) => {
                let (slot, place) = (self.unbanned(id)?, self.own(spot)?);
                require(self.evolutions(place).has(slot), ActionError::WrongEvolution)?;
                self.may_evolve(Places::of(place)).verdict()
            }
            Action::Equip(id, spot) => {
                require(self.facts(self.unbanned(id)?).kind == Kind::Tool, ActionError::NotATool)?;
                self.may_equip(Places::of(self.own(spot)?)).verdict()
            }
            Action::Attach(spot) => self.may_attach(Places::of(self.own(spot)?)).verdict(),
            Action::Ability(spot) => {
                let place = self.own(spot)?;
                let verdict = self
                    .may_use_ability(Places::of(place).when(self.top(place).is_usable))
                    .verdict();
                verdict.map_err(|why| why.naming(|| self.unmet_by_ability(place)))
            }
            Action::Stadium => self
                .may_use_stadium()
                .verdict()
                .map_err(|why| why.naming(|| self.unmet_by_card(self.stadium))),
            Action::Retreat(spot) => {
                require(spot != Spot::Active, ActionError::NotBenched)?;
                let missing = || {
                    self.energy(active)
                        .missing(Energy::of(Type::Colorless, self.retreat_cost(active).into()))
                };
                self.may_retreat(Places::of(self.own(spot)?))
                    .verdict()
                    .map_err(|why| why.counting(missing))
            }
            Action::Discard(spot) => {
                require(self.top(self.own(spot)?).kind == Kind::Fossil, ActionError::NotAFossil)
            }
            Action::Attack(index) => {
                let attack = self.attack_at(active, index).ok_or(ActionError::NoSuchAttack)?;
                self.may_attack(attack).verdict().map_err(|why| {
                    why.naming(|| self.unmet_by_attack(attack))
                        .counting(|| self.missing_energy(active, attack))
                })
            }
            Action::End => Ok(()),
            _ => Err(ActionError::NoQuestion),
        }
    }

    /// For each card in the acting player's hand, the copy that would be played.
    #[inline(always)]
    fn offered_hand(&self) -> Cards {
        let hand = self.hands[self.actor];
        if self.stolen.any() {
            self.offered_among_taken(hand)
        } else {
            self.tables().without_seconds(hand)
        }
    }

    #[cold]
    #[inline(never)]
    fn offered_among_taken(&self, hand: Cards) -> Cards {
        hand.filter(|slot| self.in_hand(self.facts(slot).id) == Ok(slot))
    }

    /// The copy of a card that the acting player would play.
    #[inline]
    pub(super) fn in_hand(&self, id: CardId) -> Result<Slot, ActionError> {
        let held = self.tables().copies(id) & self.hands[self.actor];
        // A taken copy goes first, since the other would tell something of the player's list.
        let taken = held & self.stolen;
        (taken | held.when(!taken.any())).first().ok_or(ActionError::NotInHand(id))
    }

    #[inline]
    fn unbanned(&self, id: CardId) -> Result<Slot, ActionError> {
        let slot = self.in_hand(id)?;
        require(!self.banned_among(Cards::of(slot)).any(), ActionError::Banned).map(|()| slot)
    }

    #[inline]
    fn own(&self, spot: Spot) -> Result<Place, ActionError> {
        let place = self.mover.at(spot);
        require(self.flags[Flag::InPlay].has(place), ActionError::Empty(spot)).map(|()| place)
    }

    #[cold]
    fn why_not_playable(&self, slot: Slot) -> ActionError {
        match (self.facts(slot).kind, self.playable_kinds().has(slot)) {
            (Kind::Stadium, true) => ActionError::SameStadium,
            (_, true) => ActionError::UNMET.naming(|| self.unmet_by_card(slot)),
            (Kind::Supporter, false) => ActionError::SecondSupporter,
            (Kind::Stadium, false) => ActionError::SecondStadium,
            _ if self.tables().benchable().has(slot) => ActionError::BenchFull,
            _ => ActionError::NeedsSpot,
        }
    }
}
