//! The commonest needs of cards, turned into tests of whole sets of cards at once.

use super::{Cards, Slot};
use crate::language::{Condition, Count, Filter, Target, Zone};
use crate::place::{Places, Side};
use crate::{Card, Kind, Rules};

#[derive(Clone)]
pub(crate) struct Gates {
    /// The cards that find no Pokémon, for each set of occupied places as the first seat would see it.
    by_occupied: [Cards; 256],
    /// The same for each set of damaged Pokémon.
    by_damaged: [Cards; 256],
    /// The cards that need a card in their player's deck.
    on_deck: Cards,
    /// The cards that need a Stage 2 card in the hand for a Pokémon in play.
    pub(crate) on_stage_two: Cards,
    /// The cards for which a Special Condition does as well as damage.
    on_status: Cards,
    /// The cards with needs that the gates do not settle.
    pub(crate) unsettled: Cards,
}

impl Gates {
    pub(super) const OPEN: Self = Self {
        by_occupied: [Cards::NONE; _],
        by_damaged: [Cards::NONE; _],
        on_deck: Cards::NONE,
        on_stage_two: Cards::NONE,
        on_status: Cards::NONE,
        unsettled: Cards::NONE,
    };

    pub(super) fn add(&mut self, slot: Slot, card: &Card) {
        for need in card.program.usable.iter().flat_map(|entry| &entry.needs) {
            // A card that has been played has left room in the hand.
            let has_room = matches!(card.kind(), Kind::Item | Kind::Supporter)
                && matches!(need, Condition::AtMost(Count::Cards(Zone::Hand, _), most) if usize::from(*most) + 1 >= Rules::HAND_LIMIT);
            if !has_room && !self.add_need(slot, need, Side::First) {
                self.unsettled.insert(slot);
            }
        }
    }

    /// Adds a gate that the need implies, and says whether the gate is all of the need.
    fn add_need(&mut self, slot: Slot, need: &Condition, you: Side) -> bool {
        match need {
            Condition::Opponent(inner) => self.add_need(slot, inner, !you),
            Condition::Holds(Zone::Deck, filters) if you == Side::First => {
                self.on_deck.insert(slot);
                filters.is_empty()
            }
            Condition::Is(target, more) => {
                let (target, filters): (&Target, &[Filter]) = match target {
                    Target::Only(target, filters) => (target, filters),
                    target => (target, &[]),
                };
                let Some(places) = target.places(you) else { return false };
                let mut filters = filters.iter().chain(more);
                let is_ailment = |way: &Filter| {
                    matches!(way, Filter::Damaged | Filter::HasStatus | Filter::Status(_))
                };
                let is_ailing = filters.clone().any(
                    |filter| matches!(filter, Filter::Either(ways) if ways.iter().all(is_ailment)),
                );
                let is_damaged =
                    is_ailing || filters.clone().any(|filter| *filter == Filter::Damaged);
                let skips_stage = filters.clone().any(|filter| *filter == Filter::Stage2InHand);
                self.on_status |= Cards::of(slot).when(is_ailing);
                self.on_stage_two |=
                    Cards::of(slot).when(skips_stage && !(places - Side::First.places()).any());
                let table = if is_damaged { &mut self.by_damaged } else { &mut self.by_occupied };
                for (board, shut) in (0..=u8::MAX).zip(table) {
                    *shut |= Cards::of(slot).when(board & places.0 == 0);
                }
                filters.all(|filter| *filter == Filter::Damaged)
            }
            _ => false,
        }
    }

    /// The cards that a player certainly cannot use.
    #[inline]
    pub(crate) fn shut(
        &self,
        you: Side,
        in_play: Places,
        damaged: Places,
        has_deck: bool,
        has_status: bool,
    ) -> Cards {
        self.by_occupied[usize::from(in_play.seen_by(you).0)]
            | (self.by_damaged[usize::from(damaged.seen_by(you).0)]
                - self.on_status.when(has_status))
            | self.on_deck.when(!has_deck)
    }
}
