//! Writing a battle down as a position.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Done, Effect, Past, Player, Pokemon, Position};
use crate::battle::{Flag, Mark, Waiting};
use crate::matchup::{Cards, Part, Slot};
use crate::place::Side;
use crate::{Battle, Place, Spot, Status};

const ONCE_A_TURN: [Done; 5] =
    [Done::Supporter, Done::StadiumPlayed, Done::StadiumUsed, Done::Retreat, Done::TrainerReflip];

impl Battle<'_> {
    /// The battle as a position, in which the player to act is `you`; `None` unless that player has a free choice.
    ///
    /// A position keeps what each player knows of the hands, and lets each know the fixed order of their own deck.
    pub fn position(&self) -> Option<Position> {
        let attacks = (1..self.turn).zip(self.history).filter(|(_, attack)| *attack != Part::NONE);
        (self.waiting == Waiting::Turn).then(|| Position {
            rules: self.matchup.rules(),
            turn: self.turn,
            you: self.export_player(self.mover),
            opponent: self.export_player(!self.mover),
            done: ONCE_A_TURN.into_iter().filter(|&done| self.spent.has(done)).collect(),
            attacks: attacks
                .map(|(turn, attack)| (turn, self.id(attack.card()), attack.index()))
                .collect(),
        })
    }

    fn id(&self, slot: Slot) -> String {
        self.facts(slot).id.to_string()
    }

    fn ids(&self, slots: impl IntoIterator<Item = Slot>) -> Vec<String> {
        slots.into_iter().filter_map(Slot::get).map(|slot| self.id(slot)).collect()
    }

    fn export_player(&self, side: Side) -> Player {
        let (player, order, hand) = (&self.players[side], &self.orders[side], self.hands[side]);
        let list =
            |cards: Cards| self.sorted(cards).iter().map(|card| card.id().to_string()).collect();
        Player {
            active: self.export_pokemon(side.active()),
            bench: self
                .in_play(side.bench())
                .iter()
                .map(|place| self.export_pokemon(place))
                .collect(),
            hand: list(hand - self.known[!side]),
            shown: list(hand & self.known[!side]),
            top: self.ids(order.top(usize::MAX).iter().copied()),
            deck: list(self.deck(side) - order.cards()),
            bottom: self.ids(order.bottom().iter().copied()),
            discard: list(self.discard(side)),
            stolen: list(self.stolen.dealt_to(!side)),
            stadium: self
                .stadium
                .get()
                .filter(|&slot| self.owner(slot) == side)
                .map(|slot| self.id(slot)),
            discarded_energy: self.discarded_energy[side],
            energy: player.current,
            next_energy: Some(player.next),
            declared: self.matchup.deck(side.seat()).energy().iter().collect(),
            points: player.points,
            recent_points: player.recent_points,
            losses: player.losses,
            lost_last_turn: player.lost.iter().collect(),
            effects: self
                .marks
                .iter()
                .filter(|mark| mark.owner() == side)
                .map(|mark| self.export_mark(*mark))
                .collect(),
        }
    }

    fn export_pokemon(&self, place: Place) -> Pokemon {
        let (pokemon, statuses) = (&self.pokemon[place], self.statuses(place));
        let is_packed = self.free_bench(place.side()).first().is_none_or(|free| free > place);
        let poison = u16::from(self.players[place.side()].poison) * 10;
        let applies = |&(past, flag): &(Past, Flag)| {
            self.flags[flag].has(place)
                && !(past == Past::Entered && self.flags[Flag::Evolved].has(place))
        };
        Pokemon {
            card: self.id(pokemon.card),
            under: self.ids(pokemon.under),
            spot: Some(place.spot()).filter(|&spot| spot != Spot::Active && !is_packed),
            damage: pokemon.damage,
            energy: pokemon.energy.to_string(),
            tools: self.ids(pokemon.tools),
            statuses: statuses.iter().collect(),
            poison: (statuses.has(Status::Poisoned) && poison != 10).then_some(poison),
            past: Past::FLAGS.into_iter().filter(applies).map(|(past, _)| past).collect(),
        }
    }

    fn export_mark(&self, mark: Mark) -> Effect {
        let clause = self.matchup.clause(mark.clause);
        let seat =
            |place: Place| if place.side() == self.mover { Side::First } else { Side::Second };
        Effect {
            card: self.id(mark.clause.card()),
            index: mark.clause.index(),
            on: mark.places().first().map(|place| seat(place).at(place.spot())),
            turns_left: mark.turns_left().unwrap_or(0),
            number: Some(mark.number).filter(|&number| number != u8::from(!clause.disables)),
        }
    }
}
