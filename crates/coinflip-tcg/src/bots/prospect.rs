//! What each Pokémon can do on its owner's next turn, and what it may grow into.

use super::book::Book;
use super::traits::{Trait, Traits};
use crate::battle::{Battle, Scope, Strike};
use crate::matchup::{Cards, Part, Slot};
use crate::place::Side;
use crate::{Kind, Place, Type, Types};

/// A hand as the viewer knows it.
pub(super) struct Hand {
    /// The cards that are surely in it.
    pub(super) sure: Cards,
    /// The cards that may be in it, or be drawn.
    pub(super) pool: Cards,
    /// The chance that a given card of the pool is in the hand during the next turn.
    odds: f32,
    /// The cards that cannot be played on the next turn.
    pub(super) banned: Cards,
    /// What its other Trainer cards do, on average.
    pub(super) traits: Traits,
    /// What the Trainer cards of the pool do, all together.
    pub(super) ahead: Traits,
}

impl Hand {
    pub(super) fn new(battle: &Battle<'_>, book: &Book, side: Side, unseen: Cards) -> Self {
        let (hand, tables) = (battle.hands[side], battle.tables());
        let (sure, pool) = (hand - unseen, battle.deck(side) | (hand & unseen));
        let share = |cards: f32| (cards / pool.len().max(1) as f32).min(1.0);
        let unknown = (hand & unseen).len() as f32 + 1.0;
        let banned = battle.banned_among(sure | pool).when(side == battle.mover);
        let sum = |cards: Cards| {
            let mut sum = Traits::default();
            let trainers = cards - tables.kind(Kind::Pokemon) - banned;
            trainers.iter().for_each(|slot| sum.add_all(book.card(slot), 1.0));
            sum
        };
        let (mut traits, ahead) = (sum(sure), sum(pool));
        traits.add_all(&ahead, share(unknown));
        let odds = share(unknown + traits[Trait::Draw].min(2.0));
        Self { sure, pool, odds, banned, traits, ahead }
    }

    /// The chance of holding any of the cards during the next turn.
    #[inline]
    pub(super) fn chance(&self, cards: Cards) -> f32 {
        if (self.sure & cards).any() {
            return 1.0;
        }
        1.0 - (self.pool & cards).iter().fold(1.0, |missed, _| missed * (1.0 - self.odds))
    }

    /// How many of the cards it will hold then, on average.
    #[inline]
    pub(super) fn count(&self, cards: Cards) -> f32 {
        (self.sure & cards).len() as f32 + (self.pool & cards).len() as f32 * self.odds
    }
}

/// One attack, as it would go on the next turn.
#[derive(Clone, Copy, Default)]
pub(super) struct Swing {
    pub(super) attack: Part,
    /// Its own damage to one Pokémon.
    pub(super) own: f32,
    /// What that comes to against the opposing Active Pokémon.
    pub(super) dealt: f32,
    pub(super) punch: f32,
    /// The Energy that it lacks now.
    pub(super) missing: u32,
}

/// The attacks of a Pokémon with a given top card.
#[derive(Clone, Copy, Default)]
pub(super) struct Form {
    pub(super) card: Slot,
    /// The best attack that the next turn's Energy pays for.
    pub(super) next: Swing,
    /// The best attack that the deck's Energy can ever pay for.
    pub(super) best: Swing,
    /// The Energy that it can get in a turn.
    pub(super) income: u32,
}

/// A Pokémon as it is, and as it may be.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    pub(super) hp: f32,
    pub(super) now: Form,
    /// Its last stage that is still to be had, which may be the present one.
    pub(super) grown: Form,
    /// The chance that it reaches that stage on the next turn.
    pub(super) grows: f32,
    /// The stage between, if that is still to be had, and the chance that it reaches it on the next turn.
    pub(super) middle: (Slot, f32),
    /// The cards that it can end up as.
    pub(super) goals: Cards,
}

impl Prospect {
    #[inline]
    pub(super) fn can_grow(&self) -> bool {
        self.goals.any()
    }

    /// 1 if it has the Energy for its best attack, and less for each turn that it must wait.
    #[inline]
    pub(super) fn nearness(&self) -> f32 {
        1.0 / (1.0 + self.grown.best.missing as f32 / self.grown.income.max(1) as f32)
    }
}

/// What one side has to work with on its next turn.
pub(super) struct Means {
    pub(super) hand: Hand,
    /// The Abilities and Tools of all its Pokémon.
    pub(super) in_play: Traits,
    energy: Types,
    may_evolve: bool,
    /// The chance that it can evolve a Basic Pokémon into a Stage 2.
    pub(super) may_skip: f32,
    may_fetch: f32,
}

impl Means {
    /// `battle` stands at the start of a turn.
    pub(super) fn new(battle: &Battle<'_>, book: &Book, side: Side, unseen: Cards) -> Self {
        let hand = Hand::new(battle, book, side, unseen);
        let mut in_play = Traits::default();
        for place in battle.in_play(side.places()).iter() {
            in_play.add_all(book.card(battle.pokemon[place].card), 1.0);
        }
        let is_next = side == battle.mover;
        Self {
            energy: battle.matchup.deck(side.seat()).energy().or(Types::of(Type::Colorless)),
            may_evolve: battle.turn + u8::from(!is_next) > 2,
            may_skip: hand.chance(book.stage_skips - hand.banned),
            may_fetch: hand.chance(book.deck_evolvers - hand.banned),
            hand,
            in_play,
        }
    }

    /// Weighs up a Pokémon. `battle` is scratch space, and is left as it was.
    pub(super) fn prospect(&self, battle: &mut Battle<'_>, book: &Book, place: Place) -> Prospect {
        let (facts, hand) = (battle.top(place), &self.hand);
        let now = self.form(battle, book, place, battle.pokemon[place].card);
        let mut prospect =
            Prospect { hp: battle.hp(place).into(), now, grown: now, ..Prospect::default() };
        let left = hand.sure | hand.pool;
        let (nexts, lasts) = (facts.evolutions & left, facts.stage_twos & left);
        let ready = f32::from(self.may_evolve);
        let fetched = self.may_fetch * f32::from((nexts & hand.pool).any());
        let steps_up = ready * hand.chance(nexts).max(fetched);
        if lasts.any() && (nexts.any() || (book.stage_skips & left).any()) {
            (prospect.goals, prospect.grows) = (lasts, ready * self.may_skip * hand.chance(lasts));
            prospect.middle = (nexts.first().unwrap_or_default(), steps_up);
        } else {
            (prospect.goals, prospect.grows) = (nexts, steps_up);
        }
        let worth = |&slot: &Slot| (hand.sure.has(slot), battle.facts(slot).hp);
        if let Some(goal) = prospect.goals.iter().max_by_key(worth) {
            prospect.grown = self.form(battle, book, place, goal);
        }
        prospect
    }

    fn form(&self, battle: &mut Battle<'_>, book: &Book, place: Place, card: Slot) -> Form {
        let (before, side) = (battle.pokemon[place], place.side());
        let extra = book.card(card)[Trait::Charge] + self.in_play[Trait::Supply];
        let income = u32::from(battle.turn > 1 || side != battle.mover) + (extra + 0.25) as u32;
        let (mut form, facts) = (Form { card, income, ..Form::default() }, battle.facts(card));
        battle.pokemon[place].card = card;
        for attack in (0..facts.attacks).map(|index| Part::new(facts.first, index)) {
            let (energy, cost) = (battle.energy(place), battle.attack_cost(place, attack));
            let lacking =
                if energy.pays(cost) { crate::Energy::NONE } else { energy.missing(cost) };
            if !lacking.types().without(self.energy).is_empty() {
                continue;
            }
            let named = lacking.types().and(Types::DECLARABLE);
            let is_wrong_next = !named.is_empty() && !named.contains(battle.players[side].next);
            let missing = lacking.total() + u32::from(is_wrong_next);
            let rate = |traits: &Traits| (traits.hit(), traits.punch());
            let (own, punch) = match book.attack(attack) {
                (traits, false) => rate(traits),
                (_, true) => {
                    battle.pokemon[place]
                        .energy
                        .add(battle.players[side].next, missing.max(income));
                    battle.strike.attack = attack;
                    let table = Some((&*battle, Scope::of_pokemon(place)));
                    let rated = rate(&Traits::of_attack(battle.matchup.attack(attack), table).0);
                    battle.pokemon[place].energy = before.energy;
                    rated
                }
            };
            let dealt = damage(battle, place, attack, own, (!side).active());
            let swing = Swing { attack, own, dealt, punch: punch + 1.0, missing };
            if missing <= income && swing.punch > form.next.punch {
                form.next = swing;
            }
            if swing.punch > form.best.punch {
                form.best = swing;
            }
        }
        battle.pokemon[place] = before;
        form
    }
}

/// What an attack's own damage comes to, if no coin changes it.
#[inline]
pub(super) fn damage(
    battle: &Battle<'_>,
    attacker: Place,
    attack: Part,
    own: f32,
    defender: Place,
) -> f32 {
    let strike = Strike { attack, ..Strike::default() };
    battle.blow(&strike, attacker, defender, own as i32, &mut |_| None).damage.into()
}
