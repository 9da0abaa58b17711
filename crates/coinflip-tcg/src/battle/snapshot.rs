//! The table in plain values, for drawing it and for sending it to other programs.

use alloc::vec::Vec;

use game_core::Seat;
use serde::{Serialize, Serializer};

use super::{Battle, Flag, Mark};
use crate::language::Rule;
use crate::matchup::{Cards, Slot};
use crate::place::Side;
use crate::{Attack, Card, CardId, Energy, Place, Spot, Status, Type};

/// One seat's half of the table. In JSON, a card is its `id` and its `name`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Board<'a> {
    /// The seat's points.
    pub points: u8,
    /// The Pokémon in play: the Active one, if there is one, then the Bench.
    pub pokemon: Vec<InPlay<'a>>,
    /// The Energy that waits to be attached this turn.
    pub energy: Option<Type>,
    /// The Energy of the seat's next turn.
    pub next_energy: Type,
    /// The cards in the hand that are known, sorted by id.
    #[serde(serialize_with = "cards")]
    pub hand: Vec<&'a Card>,
    /// How many cards the hand holds.
    pub hand_size: usize,
    /// The cards in the deck, sorted by id; in a view, none of the opponent's.
    #[serde(serialize_with = "cards")]
    pub deck: Vec<&'a Card>,
    /// How many cards the deck holds.
    pub deck_size: usize,
    /// The top of the deck, from the top down, as far as anyone has looked; `None` for a card that is not known.
    #[serde(serialize_with = "optional_cards")]
    pub top: Vec<Option<&'a Card>>,
    /// The cards put under the deck, from the top down; `None` for one that is not known.
    #[serde(serialize_with = "optional_cards")]
    pub bottom: Vec<Option<&'a Card>>,
    /// The discard pile, sorted by id.
    #[serde(serialize_with = "cards")]
    pub discard: Vec<&'a Card>,
    /// The Energy in the discard pile.
    pub discarded_energy: Energy,
    /// The lasting effects that the seat has made.
    pub effects: Vec<Lasting<'a>>,
}

/// A Pokémon in play, with every effect counted in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct InPlay<'a> {
    /// Where it stands.
    pub spot: Spot,
    /// Its top card.
    #[serde(serialize_with = "card")]
    pub card: &'a Card,
    /// Its earlier stages, the latest first.
    #[serde(serialize_with = "cards")]
    pub under: Vec<&'a Card>,
    /// The HP that it has left.
    pub hp: u16,
    /// Its maximum HP.
    pub max_hp: u16,
    /// The Energy attached.
    pub energy: Energy,
    /// The Tools attached.
    #[serde(serialize_with = "cards")]
    pub tools: Vec<&'a Card>,
    /// Its Special Conditions.
    pub statuses: Vec<Status>,
    /// Its Retreat Cost.
    pub retreat_cost: u8,
    /// Its attacks.
    pub attacks: Vec<AttackInPlay<'a>>,
    /// Whether it came into play or evolved this turn.
    pub is_new: bool,
    /// Whether it has used its Ability this turn.
    pub used_ability: bool,
}

/// An attack of a Pokémon in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct AttackInPlay<'a> {
    /// Its index in [`Action::Attack`](crate::Action::Attack).
    pub index: u8,
    /// The attack as printed.
    #[serde(rename = "name", serialize_with = "attack_name")]
    pub attack: &'a Attack,
    /// What it costs now.
    pub cost: Energy,
    /// The Energy that is still needed.
    pub missing: Energy,
    /// What its printed damage would do to the opposing Active Pokémon, before its own effect and any coins.
    pub damage: u16,
}

/// A lasting effect.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Lasting<'a> {
    /// The card that describes it.
    #[serde(serialize_with = "card")]
    pub card: &'a Card,
    /// Which of the card's lasting effects it is, from 0.
    pub index: u8,
    /// What holds; [`describe::rules`](crate::describe::rules) words it.
    #[serde(skip)]
    pub rules: &'a [Rule],
    /// The place that it is on, unless it is on a player.
    pub on: Option<Place>,
    /// Its last turn, unless it lasts while a Pokémon is Active.
    pub last_turn: Option<u8>,
    /// How many times it holds.
    pub times: u8,
    /// The index of the one attack that it is about, if it disables one.
    pub attack: Option<u8>,
}

impl<'a> Board<'a> {
    /// The Pokémon at a spot.
    pub fn at(&self, spot: Spot) -> Option<&InPlay<'a>> {
        self.pokemon.iter().find(|pokemon| pokemon.spot == spot)
    }
}

impl<'a> Battle<'a> {
    /// A seat's half of the table, with nothing hidden.
    pub fn board(&self, seat: Seat) -> Board<'a> {
        self.board_showing(Side::of(seat), self.tables().all, true)
    }

    /// The Pokémon at a place.
    pub fn pokemon(&self, place: Place) -> Option<InPlay<'a>> {
        let pokemon = &self.pokemon[place];
        let card = self.card(pokemon.card.get()?);
        let defender = (!place.side()).active();
        let attacks = self.attacks(place).map(|(index, attack)| AttackInPlay {
            index,
            attack: self.matchup.attack(attack),
            cost: self.attack_cost(place, attack),
            missing: self.missing_energy(place, attack),
            damage: self.printed_blow(place, attack, defender),
        });
        Some(InPlay {
            spot: place.spot(),
            card,
            under: pokemon
                .under
                .into_iter()
                .filter_map(Slot::get)
                .map(|slot| self.card(slot))
                .collect(),
            hp: self.hp(place),
            max_hp: self.max_hp(place),
            energy: pokemon.energy,
            tools: pokemon.held().map(|slot| self.card(slot)).collect(),
            statuses: self.statuses(place).iter().collect(),
            retreat_cost: self.retreat_cost(place),
            attacks: attacks.collect(),
            is_new: self.flags[Flag::New].has(place),
            used_ability: self.flags[Flag::UsedAbility].has(place),
        })
    }

    /// A board on which only the `shown` cards of the hand and of the deck's order are named.
    pub(crate) fn board_showing(&self, side: Side, shown: Cards, lists_deck: bool) -> Board<'a> {
        let (player, order) = (&self.players[side], &self.orders[side]);
        let in_order = |slots: &[Slot]| {
            slots.iter().map(|&slot| shown.has(slot).then(|| self.card(slot))).collect()
        };
        Board {
            points: player.points,
            pokemon: side.places().iter().filter_map(|place| self.pokemon(place)).collect(),
            energy: player.current,
            next_energy: player.next,
            hand: self.sorted(self.hands[side] & shown),
            hand_size: self.hands[side].len() as usize,
            deck: self.sorted(self.deck(side).when(lists_deck)),
            deck_size: self.deck(side).len() as usize,
            top: in_order(order.top(usize::MAX)),
            bottom: in_order(order.bottom()),
            discard: self.sorted(self.discard(side)),
            discarded_energy: self.discarded_energy[side],
            effects: self
                .marks
                .iter()
                .filter(|mark| mark.owner() == side)
                .map(|mark| self.lasting(*mark))
                .collect(),
        }
    }

    pub(crate) fn sorted(&self, cards: Cards) -> Vec<&'a Card> {
        let mut cards: Vec<_> = cards.iter().map(|slot| self.card(slot)).collect();
        cards.sort_by_key(|card| card.id());
        cards
    }

    fn lasting(&self, mark: Mark) -> Lasting<'a> {
        let clause = self.matchup.clause(mark.clause);
        Lasting {
            card: self.card(mark.clause.card()),
            index: mark.clause.index(),
            rules: &clause.rules,
            on: mark.places().first(),
            last_turn: mark.turns_left().map(|turns| self.turn + turns),
            times: if clause.disables { 1 } else { mark.number },
            attack: clause.disables.then_some(mark.number),
        }
    }
}

#[derive(Serialize)]
struct Named<'a> {
    id: CardId,
    name: &'a str,
}

fn named(card: &Card) -> Named<'_> {
    Named { id: card.id(), name: card.name() }
}

fn card<S: Serializer>(card: &&Card, serializer: S) -> Result<S::Ok, S::Error> {
    named(card).serialize(serializer)
}

pub(crate) fn optional_card<S: Serializer>(
    card: &Option<&Card>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    card.map(named).serialize(serializer)
}

pub(crate) fn cards<S: Serializer>(cards: &[&Card], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cards.iter().map(|card| named(card)))
}

fn optional_cards<S: Serializer>(
    cards: &[Option<&Card>],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cards.iter().map(|card| card.map(named)))
}

fn attack_name<S: Serializer>(attack: &&Attack, serializer: S) -> Result<S::Ok, S::Error> {
    attack.name.serialize(serializer)
}
