//! Validating a position, by building its battle.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{Effect, Flaw, Past, Player, Pokemon, Position, PositionError};
use crate::battle::{Flag, Mark, Stage, Waiting};
use crate::language::Rule;
use crate::matchup::{Cards, Part, Slot};
use crate::place::{Places, Side};
use crate::program::{Anchor, Aspect};
use crate::status::Statuses;
use crate::{
    Battle, Card, Deck, DeckError, Kind, Matchup, Place, Pool, Rules, Spot, Status, Type, Types,
};

const NAMES: [&str; 2] = ["you", "opponent"];

fn at(field: impl ToString) -> impl Fn(Flaw) -> PositionError {
    move |flaw| PositionError::Invalid { field: field.to_string(), flaw }
}

fn require(holds: bool, flaw: impl FnOnce() -> Flaw) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw()) }
}

impl Past {
    pub(super) const FLAGS: [(Self, Flag); 7] = [
        (Self::Entered, Flag::New),
        (Self::Evolved, Flag::Evolved),
        (Self::UsedAbility, Flag::UsedAbility),
        (Self::MovedUp, Flag::MovedUp),
        (Self::WasHit, Flag::WasHit),
        (Self::Attacked, Flag::HasAttacked),
        (Self::Blocked, Flag::ShieldSpent),
    ];
}

impl Position {
    /// Writes every card as its id, and returns the two decks.
    pub(crate) fn resolve(&mut self, pool: &Pool) -> Result<[Deck; 2], PositionError> {
        for (_, card, _) in &mut self.attacks {
            resolve(card, pool).map_err(at("attacks"))?;
        }
        let [mut yours, mut theirs] = [Vec::new(), Vec::new()];
        self.you.resolve(pool, &mut yours, &mut theirs).map_err(at(NAMES[0]))?;
        self.opponent.resolve(pool, &mut theirs, &mut yours).map_err(at(NAMES[1]))?;
        Ok([
            self.you.deck_of(yours, pool).map_err(at(NAMES[0]))?,
            self.opponent.deck_of(theirs, pool).map_err(at(NAMES[1]))?,
        ])
    }

    /// The battle of a resolved position.
    pub(crate) fn build<'a>(&self, matchup: &'a Matchup) -> Result<Battle<'a>, PositionError> {
        require((1..=self.rules.turn_limit()).contains(&self.turn), || Flaw::Turn)
            .map_err(at("turn"))?;
        let mut battle = Battle::empty(matchup, Side::First);
        (battle.turn, battle.waiting, battle.stage) = (self.turn, Waiting::Turn, Stage::Actions);
        let players = [&self.you, &self.opponent];
        for (thief, id) in Side::BOTH
            .into_iter()
            .flat_map(|side| players[side].stolen.iter().map(move |id| (side, id)))
        {
            battle.stolen |= (copies(&battle, id).dealt_to(!thief) - battle.stolen)
                .first()
                .into_iter()
                .collect();
        }
        let of_pokemon = |place: Place| at(format!("{}.{}", NAMES[place.side()], place.spot()));
        for side in Side::BOTH {
            for (spot, pokemon) in players[side].spots().map_err(at(NAMES[side]))? {
                pokemon.build(&mut battle, side.at(spot)).map_err(of_pokemon(side.at(spot)))?;
            }
            players[side].build(&mut battle, side).map_err(at(NAMES[side]))?;
        }
        for side in Side::BOTH {
            let of_effects = at(format!("{}.effects", NAMES[side]));
            players[side]
                .effects
                .iter()
                .try_for_each(|effect| effect.build(&mut battle, side))
                .map_err(of_effects)?;
        }
        for place in battle.in_play(Places::ALL).iter() {
            let is_immune = battle.statuses(place).and(battle.immunities(place)).any();
            require(battle.hp(place) > 0, || Flaw::Damage)
                .and(require(!is_immune, || Flaw::Statuses))
                .map_err(of_pokemon(place))?;
        }
        for (turn, card, index) in &self.attacks {
            let side =
                if (self.turn ^ turn).is_multiple_of(2) { Side::First } else { Side::Second };
            let slot = identify(&mut battle, card, side)
                .filter(|&slot| *index < battle.facts(slot).attacks);
            let slot = slot
                .filter(|_| (1..self.turn).contains(turn))
                .ok_or_else(|| at("attacks")(Flaw::Attack(card.clone())))?;
            battle.history[usize::from(turn - 1)] = Part::new(slot, *index);
        }
        for done in &self.done {
            battle.spent.set(*done, true);
        }
        Ok(battle)
    }
}

fn resolve(name: &mut String, pool: &Pool) -> Result<Arc<Card>, Flaw> {
    require(!name.is_empty(), || Flaw::NoCard)?;
    let card = pool.find(name)?;
    *name = card.id().to_string();
    Ok(card.clone())
}

fn copies(battle: &Battle<'_>, id: &str) -> Cards {
    id.parse().map_or(Cards::NONE, |id| battle.tables().copies(id))
}

/// Takes a card out of its deck, which was made of exactly the cards that are taken or left there.
fn take(battle: &mut Battle<'_>, id: &str, side: Side) -> Slot {
    let loose = battle.deck(side) - battle.orders[side].cards();
    let slot = (copies(battle, id) & loose).first().unwrap_or_default();
    battle.decks.remove(slot);
    slot
}

/// The card that an earlier attack or effect is of, which both players have therefore seen.
fn identify(battle: &mut Battle<'_>, id: &str, likely_owner: Side) -> Option<Slot> {
    let copies = copies(battle, id);
    copies
        .dealt_to(likely_owner)
        .first()
        .or(copies.first())
        .inspect(|&slot| battle.met.insert(slot))
}

impl Player {
    /// Adds each card to the deck that it was dealt from.
    fn resolve(
        &mut self,
        pool: &Pool,
        own: &mut Vec<Arc<Card>>,
        other: &mut Vec<Arc<Card>>,
    ) -> Result<(), Flaw> {
        for effect in &mut self.effects {
            resolve(&mut effect.card, pool)?;
        }
        let in_play = [&mut self.active].into_iter().chain(&mut self.bench);
        let in_play = in_play.flat_map(|pokemon| {
            [&mut pokemon.card].into_iter().chain(&mut pokemon.under).chain(&mut pokemon.tools)
        });
        let piles = [
            &mut self.hand,
            &mut self.shown,
            &mut self.top,
            &mut self.deck,
            &mut self.bottom,
            &mut self.discard,
        ];
        let names = in_play.chain(piles.into_iter().flatten()).chain(&mut self.stadium);
        let mut cards = names.map(|name| resolve(name, pool)).collect::<Result<Vec<_>, _>>()?;
        for name in &mut self.stolen {
            let card = resolve(name, pool)?;
            let index = cards
                .iter()
                .position(|held| *held == card)
                .ok_or_else(|| Flaw::Stolen(card.to_string()))?;
            other.push(cards.remove(index));
        }
        own.append(&mut cards);
        Ok(())
    }

    fn deck_of(&self, cards: Vec<Arc<Card>>, pool: &Pool) -> Result<Deck, Flaw> {
        let own_type = pool
            .find(&self.active.card)?
            .pokemon_type()
            .filter(|kind| kind.is_declarable())
            .unwrap_or(Type::Grass);
        let zone: Types = self.energy.into_iter().chain(self.next_energy).collect();
        require(zone.without(Types::DECLARABLE).is_empty(), || Flaw::Zone)?;
        let choices = [self.declared.iter().copied().collect(), zone, Types::of(own_type)];
        Ok(Deck::partial(
            cards,
            choices.into_iter().find(|types| !types.is_empty()).unwrap_or_default(),
        )?)
    }

    fn spots(&self) -> Result<Vec<(Spot, &Pokemon)>, Flaw> {
        require(self.active.spot.is_none_or(|spot| spot == Spot::Active), || Flaw::Bench)?;
        let is_claimed = |spot: &Spot| self.bench.iter().any(|pokemon| pokemon.spot == Some(*spot));
        let mut free = Spot::ALL[1..].iter().copied().filter(|spot| !is_claimed(spot));
        let mut spots = Vec::from([(Spot::Active, &self.active)]);
        for pokemon in &self.bench {
            let spot = pokemon
                .spot
                .or_else(|| free.next())
                .filter(|spot| spots.iter().all(|(taken, _)| taken != spot));
            spots.push((spot.ok_or(Flaw::Bench)?, pokemon));
        }
        Ok(spots)
    }

    fn build(&self, battle: &mut Battle<'_>, side: Side) -> Result<(), Flaw> {
        require(self.points.max(self.recent_points) < Rules::POINTS_TO_WIN, || Flaw::Points)?;
        require(self.hand.len() + self.shown.len() <= Rules::HAND_LIMIT, || Flaw::Hand)?;
        require(self.top.len() + self.bottom.len() <= Deck::SIZE, || {
            DeckError::Size { found: self.top.len() + self.bottom.len() }.into()
        })?;
        require(self.energy.is_none() || side == battle.mover, || Flaw::Zone)?;
        let mut take_all =
            |ids: &[String]| ids.iter().map(|id| take(battle, id, side)).collect::<Cards>();
        let (hand, shown, discard) =
            (take_all(&self.hand), take_all(&self.shown), take_all(&self.discard));
        battle.hands[side] = hand | shown;
        battle.known[!side] |= shown;
        battle.discards |= discard;
        if let Some(id) = &self.stadium {
            let slot = take(battle, id, side);
            let is_stadium =
                battle.facts(slot).kind == Kind::Stadium && battle.stadium == Slot::NONE;
            require(is_stadium, || Flaw::Stadium(battle.card(slot).to_string()))?;
            battle.stadium = slot;
            battle.refresh_aspects();
        }
        for (index, id) in self.top.iter().chain(&self.bottom).enumerate() {
            let slot = take(battle, id, side);
            battle.decks.insert(slot);
            battle.known[side].insert(slot);
            battle.orders[side].push_bottom(slot);
            if index < self.top.len() {
                battle.orders[side].extend_top(None);
            }
        }
        battle.discarded_energy[side] = self.discarded_energy;
        let declared = battle.matchup.deck(side.seat()).energy();
        let player = &mut battle.players[side];
        player.current = self.energy;
        player.next = self.next_energy.or(declared.iter().next()).unwrap_or_default();
        (player.points, player.recent_points, player.losses) =
            (self.points, self.recent_points, self.losses);
        player.lost = self.lost_last_turn.iter().copied().collect();
        Ok(())
    }
}

impl Pokemon {
    fn build(&self, battle: &mut Battle<'_>, place: Place) -> Result<(), Flaw> {
        let side = place.side();
        let card = take(battle, &self.card, side);
        let name = |battle: &Battle<'_>, slot| battle.card(slot).to_string();
        require(battle.facts(card).hp > 0, || Flaw::NotAPokemon(name(battle, card)))?;
        battle.enter(place, card);
        let mut above = card;
        for (depth, id) in self.under.iter().enumerate() {
            let slot = take(battle, id, side);
            let (facts, earlier) = (battle.facts(slot), battle.card(above).evolves_from());
            let passes_for = |rule: &Rule| matches!(rule, Rule::EvolvesAs(name) if Some(name.as_str()) == earlier);
            let is_earlier = (facts.evolutions | facts.stage_twos).has(above)
                || facts.stage < battle.facts(above).stage
                    && battle.card(slot).rules().iter().any(passes_for);
            require(is_earlier, || Flaw::NotEarlier(name(battle, slot)))?;
            (battle.pokemon[place].under[depth], above) = (slot, slot);
        }
        // The card that allowed a second Tool may have gone since.
        let allows_two =
            battle.tables().facts.iter().any(|facts| facts.aspects.has(Aspect::SecondTool));
        require(self.tools.len() <= 1 + usize::from(allows_two), || Flaw::Tools)?;
        for id in &self.tools {
            let tool = take(battle, id, side);
            require(battle.facts(tool).kind == Kind::Tool, || Flaw::NotATool(name(battle, tool)))?;
            battle.equip(place, tool);
        }

        let poison = self.poison.unwrap_or(10);
        require(
            self.damage.is_multiple_of(10) && poison.is_multiple_of(10) && poison < 1000,
            || Flaw::Damage,
        )?;
        battle.set_damage(place, self.damage);
        battle.pokemon[place].energy = self.energy.parse()?;
        let statuses = self
            .statuses
            .iter()
            .copied()
            .chain(self.poison.map(|_| Status::Poisoned))
            .fold(Statuses::NONE, Statuses::with);
        let is_possible = statuses.and(Statuses::EXCLUSIVE).iter().count() <= 1
            && (place.is_active() || !statuses.any());
        require(is_possible, || Flaw::Statuses)?;
        if place.is_active() {
            (battle.players[side].statuses, battle.players[side].poison) =
                (statuses, (poison / 10) as u8);
        }
        for (past, flag) in Past::FLAGS {
            let has_evolved = past == Past::Entered && self.past.contains(&Past::Evolved);
            battle.flags[flag].set(place, self.past.contains(&past) || has_evolved);
        }
        Ok(())
    }
}

impl Effect {
    fn build(&self, battle: &mut Battle<'_>, side: Side) -> Result<(), Flaw> {
        let has_clause = |battle: &Battle<'_>, slot| {
            usize::from(self.index) < battle.matchup.program(slot).clauses.len()
        };
        let slot = identify(battle, &self.card, side).filter(|&slot| has_clause(battle, slot));
        let part = Part::new(slot.ok_or_else(|| Flaw::NoEffect(self.card.clone()))?, self.index);
        let clause = battle.matchup.clause(part);
        let is_placed = match (clause.anchor, self.on) {
            (Anchor::Pokemon, Some(place)) => battle.flags[Flag::InPlay].has(place),
            (anchor, on) => on.is_some() == (anchor != Anchor::Player),
        };
        let flaw = Flaw::Effect(battle.card(part.card()).to_string());
        let longest = clause.duration.turns(false).max(clause.duration.turns(true));
        require(is_placed && self.turns_left <= longest.unwrap_or(0), || flaw.clone())?;
        let mut mark = Mark::new(part, side, self.on, longest.map(|_| self.turns_left));
        mark.number = self.number.unwrap_or(u8::from(!clause.disables));
        let before = battle.marks.len();
        battle.add_mark(mark);
        require(battle.marks.len() > before, || flaw)
    }
}
