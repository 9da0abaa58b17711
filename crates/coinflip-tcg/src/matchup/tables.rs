//! What a battle asks about its forty cards most often, worked out once.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::gates::Gates;
use super::{Cards, Slot};
use crate::language::Target;
use crate::place::{Places, Side};
use crate::program::{Aspect, Aspects};
use crate::{Card, CardId, Deck, Energy, Kind, Type, Types};

/// One card as it is in play, where a Fossil is a Colorless Basic Pokémon.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Facts {
    pub(crate) id: CardId,
    pub(crate) kind: Kind,
    pub(crate) stage: u8,
    pub(crate) hp: u16,
    pub(crate) types: Types,
    pub(crate) weakness: Types,
    pub(crate) retreat: u8,
    pub(crate) points: u8,
    /// The first copy in the same deck.
    pub(crate) first: Slot,
    pub(crate) attacks: u8,
    /// Whether an attack has another cost, or a condition of its own.
    pub(crate) has_attack_terms: bool,
    /// Whether it has steps that a player sets off.
    pub(crate) is_usable: bool,
    pub(crate) costs: [Energy; Card::MAX_ATTACKS],
    /// The aspects of its passives.
    pub(crate) aspects: Aspects,
    /// The cards with its id, in both decks.
    pub(crate) copies: Cards,
    pub(crate) namesakes: Cards,
    /// The cards that evolve from it.
    pub(crate) evolutions: Cards,
    /// The Stage 2 cards of a Basic Pokémon's line.
    pub(crate) stage_twos: Cards,
}

impl Facts {
    const BLANK: Self = Self {
        id: CardId::BLANK,
        kind: Kind::Item,
        stage: 0,
        hp: 0,
        types: Types::NONE,
        weakness: Types::NONE,
        retreat: 0,
        points: 0,
        first: Slot::NONE,
        attacks: 0,
        has_attack_terms: false,
        is_usable: false,
        costs: [Energy::NONE; Card::MAX_ATTACKS],
        aspects: Aspects::NONE,
        copies: Cards::NONE,
        namesakes: Cards::NONE,
        evolutions: Cards::NONE,
        stage_twos: Cards::NONE,
    };

    fn new(slot: Slot, card: &Card, all: &[(Slot, &Arc<Card>)]) -> Self {
        let those = |test: &dyn Fn(&Card) -> bool| {
            all.iter().filter(|(_, other)| test(other)).map(|(slot, _)| *slot).collect::<Cards>()
        };
        let (name, program) = (&card.definition().name, &card.program);
        let follows = |other: &Card, by: u8| {
            other.stage() == card.stage() + by
                && other.definition().evolves[usize::from(card.stage())] == *name
        };
        let copies = those(&|other| other.id() == card.id());
        let cost =
            |index| card.attacks().get(index).map(|attack: &crate::Attack| attack.cost.energy());
        Self {
            id: card.id(),
            kind: card.kind(),
            stage: card.stage(),
            hp: card.hp(),
            types: Types::of(card.pokemon_type().unwrap_or(Type::Colorless)),
            weakness: card.weakness().into_iter().collect(),
            retreat: card.retreat(),
            points: card.points(),
            first: copies.dealt_to(slot.side()).first().unwrap_or(slot),
            attacks: card.attacks().len() as u8,
            has_attack_terms: card.attacks().iter().any(|attack| attack.cost_if.is_some())
                || program.attacks.iter().any(|entry| !entry.needs.is_empty()),
            is_usable: program.usable.is_some(),
            costs: core::array::from_fn(|index| cost(index).unwrap_or_default()),
            aspects: program.passives.iter().map(|passive| passive.aspect).collect(),
            copies,
            namesakes: those(&|other| other.definition().name == *name),
            evolutions: those(&|other| follows(other, 1)),
            stage_twos: those(&|other| follows(other, 2)),
        }
    }
}

/// The places besides its own that a rule of the first seat's Pokémon could be about.
fn others(subject: &Target) -> Places {
    match subject {
        Target::This => Places::NONE,
        Target::Only(inner, _) => others(inner),
        subject => subject.places(Side::First).unwrap_or(Places::ALL),
    }
}

#[derive(Clone)]
pub(crate) struct Tables {
    pub(crate) facts: [Facts; 64],
    pub(crate) gates: Gates,
    pub(crate) all: Cards,
    /// The aspects in which a Pokémon or a Tool has a rule about other Pokémon, and about the opponent's.
    spread: [Aspects; 2],
    /// The cards with steps that a player sets off.
    pub(crate) usable: Cards,
    /// The cards that are the second copy in their deck.
    pub(crate) seconds: Cards,
    /// Pokémon cards by stage, and so without Fossils.
    pub(crate) stages: [Cards; 3],
    kinds: [Cards; 6],
    types: [Cards; Type::ALL.len()],
    /// A perfect hash from ids to cards.
    by_id: [Slot; 256],
    multiplier: u32,
}

impl Tables {
    pub(super) fn new(decks: &[Deck; 2]) -> Box<Self> {
        let numbered = |side: Side| {
            (decks[side].cards().iter().enumerate())
                .map(move |(index, card)| (Slot::new(side, index), card))
        };
        let all: Vec<_> = Side::BOTH.into_iter().flat_map(numbered).collect();
        let mut tables = Box::new(Self {
            facts: [Facts::BLANK; 64],
            gates: Gates::OPEN,
            all: Cards::NONE,
            spread: [Aspects::NONE; 2],
            usable: Cards::NONE,
            seconds: Cards::NONE,
            stages: Default::default(),
            kinds: Default::default(),
            types: Default::default(),
            by_id: [Slot::NONE; 256],
            multiplier: 1,
        });
        for &(slot, card) in &all {
            tables.facts[slot] = Facts::new(slot, card, &all);
            tables.all.insert(slot);
            tables.usable.set(slot, card.program.usable.is_some());
            tables.gates.add(slot, card);
            for (spread, reach) in
                tables.spread.iter_mut().zip([Places::ALL, Side::Second.places()])
            {
                let passives =
                    card.program.passives.iter().filter(|_| card.kind() != Kind::Stadium);
                *spread |= passives
                    .filter(|passive| (others(&passive.subject) & reach).any())
                    .map(|passive| passive.aspect)
                    .collect();
            }
            tables.kinds[card.kind() as usize].insert(slot);
            if tables.facts[slot].first != slot {
                tables.seconds.insert(slot);
            }
            if let Some(kind) = card.pokemon_type() {
                tables.types[kind as usize].insert(slot);
                tables.stages[usize::from(card.stage())].insert(slot);
            }
        }
        // About one multiplier in twenty keeps forty ids apart.
        while all.iter().any(|(slot, card)| !tables.copies(card.id()).has(*slot)) {
            tables.multiplier = tables.multiplier.wrapping_mul(0x9e37_79b1).wrapping_add(2);
            tables.by_id.fill(Slot::NONE);
            for &(slot, card) in &all {
                tables.by_id[tables.bucket(card.id())] = slot;
            }
        }
        tables
    }

    #[inline]
    fn bucket(&self, id: CardId) -> usize {
        (id.bits().wrapping_mul(self.multiplier) >> 24) as usize
    }

    /// The cards with this id.
    #[inline]
    pub(crate) fn copies(&self, id: CardId) -> Cards {
        let facts = &self.facts[self.by_id[self.bucket(id)]];
        if facts.id == id { facts.copies } else { Cards::NONE }
    }

    #[inline]
    pub(crate) fn kind(&self, kind: Kind) -> Cards {
        self.kinds[kind as usize]
    }

    #[inline]
    pub(crate) fn typed(&self, kind: Type) -> Cards {
        self.types[kind as usize]
    }

    /// The places at which a Pokémon or a Tool could have a rule about one of these Pokémon.
    #[inline]
    pub(crate) fn reach(&self, aspect: Aspect, about: Places) -> Places {
        let team = |side: Side| side.places().when((about & side.places()).any());
        about
            | (team(Side::First) | team(Side::Second)).when(self.spread[0].has(aspect))
            | Places::ALL.when(self.spread[1].has(aspect))
    }

    /// The cards that can be put on a Bench.
    #[inline]
    pub(crate) fn benchable(&self) -> Cards {
        self.stages[0] | self.kind(Kind::Fossil)
    }

    /// One card for each id.
    #[inline]
    pub(crate) fn distinct(&self, cards: Cards) -> Cards {
        cards.filter(|slot| (self.facts[slot].copies & cards).first() == Some(slot))
    }

    /// As [`distinct`](Self::distinct), for cards of one list.
    #[inline]
    pub(crate) fn without_seconds(&self, cards: Cards) -> Cards {
        cards - (Cards(cards.0 << 1) & self.seconds)
    }

    /// As many of each card, but first copies before second ones.
    #[inline]
    pub(crate) fn packed(&self, cards: Cards) -> Cards {
        let lone = (cards & self.seconds) - Cards(cards.0 << 1);
        (cards - lone) | Cards(lone.0 >> 1)
    }
}
