//! The decks that the network learns on: made at random from the whole pool, the way players build them, and partly
//! from the cards of those that win.

use std::sync::Arc;

use coinflip_tcg::game_core::{BotChance, Chance};
use coinflip_tcg::language::{Rule, Step, Trigger};
use coinflip_tcg::{Card, Deck, Kind, Pool, Type, Types};

/// Trainers that most decks run, and the chance in percent of each copy.
const STAPLES: [(&str, [u32; 2]); 5] = [
    ("Professor's Research", [100, 95]),
    ("Poké Ball", [95, 80]),
    ("Copycat", [75, 55]),
    ("Cyrus", [80, 10]),
    ("Sabrina", [50, 15]),
];

/// Trainers that suit any deck.
const GENERAL: &str = "Giant Cape,Giant Cape,Rocky Helmet,Rocky Helmet,Poison Barb,X Speed,X Speed,Leaf,Potion,\
    Lucky Ice Pop,Lucky Ice Pop,Pokémon Center Lady,Giovanni,Red,Mars,Red Card,Iono,Guzma,Repel,Dawn,Lyra,Silver,May,\
    Lisia,Pokémon Communication,Training Area,Starting Plains,Mesagoza,Hiking Trail,Field Blower,Lucky Egg,\
    Protective Poncho,Heavy Helmet,Leftovers,Sitrus Berry,Small Balloon,Elegant Cape,Lillie,Will,Team Rocket Grunt";

fn suited_to(kind: Type) -> &'static [&'static str] {
    match kind {
        Type::Grass => &["Erika", "Leaf Cape", "Quick-Grow Extract", "Fragrant Forest"],
        Type::Fire => &["Flame Patch", "Elemental Switch"],
        Type::Water => &["Misty", "Irida", "Inflatable Boat", "Soothing Shore"],
        Type::Lightning => &["Electric Generator", "Electrical Cord", "Elemental Switch"],
        Type::Psychic => &["Mythical Slab", "Peculiar Plaza", "Diantha"],
        Type::Fighting => &["Korrina", "Arena of Antiquity"],
        Type::Darkness => &["Deceptive Needle", "Dark Pendant"],
        Type::Metal => &["Steel Apron", "Metal Core Barrier", "Adaman"],
        Type::Colorless | Type::Dragon => &["Ilima"],
    }
}

/// Makes decks.
pub struct Builder<'p> {
    pool: &'p Pool,
    /// Pokémon to build around, and to add; a promising one is listed several times.
    stars: Vec<&'p Arc<Card>>,
    partners: Vec<&'p Arc<Card>>,
    /// Pokémon that help without Energy: by an Ability that does damage, gives Energy or draws, and by a free attack.
    helpers: [Vec<&'p Arc<Card>>; 2],
}

impl<'p> Builder<'p> {
    pub fn new(pool: &'p Pool) -> Self {
        let (mut stars, mut partners, mut helpers) =
            (Vec::new(), Vec::new(), [Vec::new(), Vec::new()]);
        for card in pool.cards().iter().filter(|card| card.is_pokemon()) {
            let is_last =
                !pool.cards().iter().any(|other| other.evolves_from() == Some(card.name()));
            let is_strong = card.attacks().iter().any(|attack| {
                u32::from(attack.base_damage()) >= (35 * attack.cost.energy().total()).max(60)
            });
            let (has_ability, is_free) = (
                card.ability().is_some(),
                card.attacks().iter().any(|attack| attack.cost.energy().is_empty()),
            );
            let star = 8 * usize::from(card.is_ex())
                + usize::from(is_last)
                    * (3 * usize::from(is_strong)
                        + 2 * usize::from(has_ability && card.stage() > 0));
            stars.extend(std::iter::repeat_n(card, star));
            let partner = star
                + 3 * usize::from(has_ability)
                + 8 * usize::from(is_free)
                + usize::from(is_last && card.is_basic());
            partners.extend(std::iter::repeat_n(card, partner));
            helpers[0].extend(card.rules().iter().any(is_engine).then_some(card));
            helpers[1].extend((is_free && card.is_basic()).then_some(card));
        }
        Self { pool, stars, partners, helpers }
    }

    /// A deck that takes some of its cards from the `admired` ones.
    pub fn deck(&self, admired: &[&Deck], chance: &mut BotChance) -> Deck {
        std::iter::repeat_with(|| self.attempt(admired, chance))
            .flatten()
            .next()
            .expect("the attempts never end")
    }

    fn attempt(&self, admired: &[&Deck], chance: &mut BotChance) -> Option<Deck> {
        // A Pokémon from a list, or else one of that list which an admired deck plays.
        let pokemon = |list: &[&'p Arc<Card>], chance: &mut BotChance| {
            let played = chance.pick(admired).filter(|_| chance.coin()).map(|deck| {
                let is_played = |card: &&Arc<Card>| deck.cards().contains(card);
                list.iter().copied().filter(is_played).collect::<Vec<_>>()
            });
            chance
                .pick(played.as_deref().filter(|cards| !cards.is_empty()).unwrap_or(list))
                .copied()
        };
        let star = pokemon(&self.stars, chance)?;
        let mut energy = needs(star);
        if energy.is_empty() {
            energy = Types::of(Type::ALL[chance.below(8) as usize]);
        }
        let mut cards = Vec::new();
        self.add_line(&mut cards, star, 2, chance)?;
        for helpers in &self.helpers {
            if chance.below(3) == 0 {
                self.add_line(&mut cards, pokemon(helpers, chance)?, 2, chance)?;
            }
        }
        let size = 5 + chance.below(6) as usize;
        while cards.len() < size {
            let partner = pokemon(&self.partners, chance)?;
            let can_attack = needs(partner).without(energy).is_empty()
                && (partner.pokemon_type() == star.pokemon_type() || chance.below(3) == 0);
            if can_attack
                || partner.ability().is_some() && !partner.is_ex() && chance.below(12) == 0
            {
                let copies = if partner.stage() == 2 { 2 } else { 1 + chance.below(2) as usize };
                self.add_line(&mut cards, partner, copies, chance)?;
            }
        }
        for (name, odds) in STAPLES {
            let copies = odds.iter().take_while(|&&percent| chance.below(100) < percent).count();
            add(&mut cards, self.pool.named(name).next()?, copies);
        }
        let general: Vec<_> = GENERAL.split(',').collect();
        let trainers: Vec<_> = self
            .pool
            .cards()
            .iter()
            .filter(|card| !card.is_pokemon() && card.kind() != Kind::Fossil)
            .collect();
        while cards.len() < Deck::SIZE {
            let trainer = match chance.below(20) {
                0 => *chance.pick(&trainers)?,
                1..6 => self.pool.named(chance.pick(suited_to(star.pokemon_type()?))?).next()?,
                _ => self.pool.named(chance.pick(&general)?).next()?,
            };
            let copies = (1 + chance.below(2) as usize).min(Deck::SIZE - cards.len());
            add(&mut cards, trainer, copies);
        }
        Deck::new(cards, energy.iter()).ok()
    }

    /// Adds a Pokémon and what it takes to get it into play.
    fn add_line(
        &self,
        cards: &mut Vec<Arc<Card>>,
        last: &Arc<Card>,
        copies: usize,
        chance: &mut BotChance,
    ) -> Option<()> {
        add(cards, last, copies);
        let skips = last.stage() == 2 && chance.below(10) < 7;
        for (stage, name) in last.definition().evolves.iter().enumerate() {
            let fits =
                |card: &&Arc<Card>| needs(card).without(needs(last)).is_empty() || stage == 0;
            let versions: Vec<_> = self.pool.named(name).filter(fits).collect();
            let copies =
                if skips && stage == 1 { usize::from(chance.below(3) == 0) } else { copies };
            add(cards, chance.pick(&versions)?, copies);
        }
        add(cards, self.pool.named("Rare Candy").next()?, 2 * usize::from(skips));
        Some(())
    }
}

/// Whether a rule does damage, gives Energy or draws, turn after turn.
fn is_engine(rule: &Rule) -> bool {
    match rule {
        Rule::While(_, rules) | Rule::For(_, rules) => rules.iter().any(is_engine),
        Rule::Use(steps)
        | Rule::On(
            Trigger::Attached(_) | Trigger::TurnEnd | Trigger::EachTurnEnd | Trigger::Checkup,
            steps,
        ) => steps
            .iter()
            .any(|step| matches!(step, Step::Damage(..) | Step::Gain(..) | Step::Draw(_))),
        _ => false,
    }
}

/// The types of Energy that a Pokémon's attacks name.
fn needs(card: &Card) -> Types {
    let costs = card.attacks().iter().map(|attack| attack.cost.energy().types());
    costs.fold(Types::NONE, Types::or).and(Types::DECLARABLE)
}

/// Adds copies of a card, as far as its name may be repeated.
fn add(cards: &mut Vec<Arc<Card>>, card: &Arc<Card>, copies: usize) {
    let held = cards.iter().filter(|other| other.name() == card.name()).count();
    cards.extend(std::iter::repeat_n(card.clone(), copies.min(Deck::MAX_COPIES - held)));
}
