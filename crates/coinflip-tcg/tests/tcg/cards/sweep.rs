//! Every attack, Ability and Trainer is seen to take effect, in random play with legal decks.
//!
//! Two battles go in step from the same position, with the same coins and moves. In one of them the part is blank. It
//! has taken effect once the two differ.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use coinflip_tcg::game_core::{Chance, Random};
use coinflip_tcg::position::{Player, Pokemon, Position};
use coinflip_tcg::{
    Action, Battle, Card, Deck, Definition, Game, Kind, Matchup, Observe, Pool, Seat, Seed, Status,
    Topic, Type, Types,
};

use super::part::Part;
use crate::POOL;

const MAX_POSITIONS: u64 = 3000;
const GAMES_PER_POSITION: u64 = 3;
const TURNS: u8 = 5;

/// A card for each name.
static NAMED: LazyLock<BTreeMap<&str, &Card>> =
    LazyLock::new(|| POOL.cards().iter().map(|card| (card.name(), &**card)).collect());

static ENTRIES: LazyLock<Vec<Entry>> =
    LazyLock::new(|| POOL.cards().iter().map(|card| Entry::new(card)).collect());

#[test]
fn every_part_of_every_card_takes_effect() {
    let mut idle = Vec::new();
    for entry in ENTRIES.iter() {
        let is_idle =
            |part: &Part| !entry.differs_from(&part.blanked(entry.card), *part, MAX_POSITIONS);
        idle.extend(Part::all_of(entry.card).filter(is_idle).map(|part| (entry.card, part)));
    }
    assert!(idle.is_empty(), "never seen to take effect: {idle:?}");
}

#[test]
fn coins_questions_and_marks_that_change_nothing_do_not_pass_for_effects() {
    let entry = Entry::new(POOL.find("A1-211").unwrap());
    let mut twin = entry.card.definition().clone();
    twin.attacks[0].effect =
        ron::from_str("[Flip(2), Choose(Theirs), Mark(This, MyTurn, [Hp(0)])]").unwrap();
    assert!(!entry.differs_from(&twin, Part::Attack(0), 50));
}

/// A card with the words that it is and the words that its rules use.
struct Entry {
    card: &'static Card,
    is: BTreeSet<String>,
    asks: BTreeSet<String>,
}

impl Entry {
    fn new(card: &'static Card) -> Self {
        let texts: String =
            Part::all_of(card).map(|part| format!("{:?}", part.text(card))).collect();
        let words = texts.split('"').enumerate().flat_map(|(index, text)| {
            let is_name = index % 2 == 1;
            text.split(move |letter: char| !is_name && !letter.is_alphanumeric())
        });
        let asks: BTreeSet<_> = words.map(String::from).collect();
        let own = card.definition();
        let names = [&own.name]
            .into_iter()
            .chain(own.evolves.last())
            .chain(own.attacks.iter().map(|attack| &attack.name));
        let mut is: BTreeSet<_> = names
            .map(ToString::to_string)
            .chain(own.tags.iter().map(ToString::to_string))
            .collect();
        is.extend(own.pokemon_type.map(|kind| kind.to_string()));

        is.extend((!card.is_pokemon()).then(|| format!("{:?}", own.kind)));
        is.extend(
            [("Ex", card.is_ex()), ("Mega", card.is_mega())]
                .into_iter()
                .filter(|kind| kind.1)
                .map(|kind| kind.0.into()),
        );
        Self { card, is, asks }
    }

    /// Whether play shows a difference from another definition, in so many positions or fewer.
    fn differs_from(&self, twin: &Definition, part: Part, positions: u64) -> bool {
        let mut company = Vec::new();
        (0..positions).any(|attempt| {
            // Most parts show at once, and need no search for their company.
            if attempt == 2 {
                company = self.company();
            }
            let mut chance = Seed::new(self.card.id().number().into()).game(attempt).chance();
            let dealt = Dealer { chance: &mut chance, company: &company }.position(self.card, part);
            dealt.is_some_and(|(position, cards)| differs(&position, &cards, twin, &mut chance))
        })
    }

    /// Lists of cards that may matter to this one: one list for each word that they share.
    fn company(&self) -> Vec<Vec<&'static Card>> {
        let words = self.asks.iter().map(String::as_str).chain([self.card.name()]);
        let fitting = |word| {
            ENTRIES.iter().filter(|other| other.is.contains(word)).map(|other| other.card).collect()
        };
        words.map(fitting).filter(|cards: &Vec<_>| !cards.is_empty()).collect()
    }
}

/// Deals random positions.
struct Dealer<'a> {
    chance: &'a mut Random,
    company: &'a [Vec<&'static Card>],
}

impl Dealer<'_> {
    fn one_in(&mut self, n: u32) -> bool {
        self.chance.below(n) == 0
    }

    fn position(
        &mut self,
        card: &'static Card,
        part: Part,
    ) -> Option<(Position, Vec<&'static Card>)> {
        let (mine, theirs) = (self.deck(vec![card, card])?, self.deck(vec![])?);
        let leads = card.is_pokemon() && (part != Part::Text || self.one_in(2));
        let (mut you, mut opponent) = (self.player(&mine, leads)?, self.player(&theirs, false)?);
        you.energy = self.chance.pick(&you.declared).copied();
        opponent.stadium = opponent.stadium.filter(|_| you.stadium.is_none());
        let turn = if self.one_in(6) { 1 } else { 7 };
        Some((Position::new(you, opponent).turn(turn), [mine, theirs].concat()))
    }

    /// Fills a legal deck up.
    fn deck(&mut self, mut cards: Vec<&'static Card>) -> Option<Vec<&'static Card>> {
        let mut lines_added = 1;
        while cards.len() < Deck::SIZE {
            // A card brings the stage before it.
            let earlier = cards.get(lines_added).and_then(|card| NAMED.get(card.evolves_from()?));
            lines_added = cards.len().min(lines_added + 1);
            let any = &**self.chance.pick(POOL.cards())?;
            let is_company = self.one_in(2);
            let friends = self.chance.pick(self.company).filter(|_| is_company);
            let card = earlier.or_else(|| self.chance.pick(friends?)).map_or(any, |card| *card);
            let is_wanted =
                earlier.is_some() || friends.is_some() || !card.is_pokemon() || self.one_in(6);
            if is_wanted
                && cards.iter().filter(|other| other.name() == card.name()).count()
                    < Deck::MAX_COPIES
            {
                cards.push(card);
            }
        }
        Deck::from_ids(&POOL, cards.iter().map(|card| card.id()), declared(&cards))
            .ok()
            .map(|_| cards)
    }

    /// Spreads a deck over the table; if it `leads`, its first card is the Active Pokémon.
    fn player(&mut self, cards: &[&Card], leads: bool) -> Option<Player> {
        let mut player = Player {
            declared: declared(cards),
            points: self.chance.below(3) as u8,
            ..Player::default()
        };
        let mut cards = cards.to_vec();
        self.chance.shuffle(&mut cards[usize::from(leads)..]);
        let mut in_play: Vec<Pokemon> = Vec::new();
        let (room, has_deck) = (1 + self.chance.below(5).min(3) as usize, !self.one_in(8));
        let mut under = BTreeSet::new();
        for (index, card) in cards.iter().enumerate() {
            let id = card.id().to_string();
            if under.contains(&index) {
                continue;
            }
            let earlier = (index..cards.len())
                .find(|at| Some(cards[*at].name()) == card.evolves_from() && !under.contains(at));
            let bare = in_play.iter_mut().find(|pokemon| pokemon.tools.is_empty());
            match card.kind() {
                Kind::Tool if let Some(pokemon) = bare.filter(|_| self.one_in(2)) => {
                    pokemon.tools.push(id)
                }
                Kind::Pokemon if in_play.len() < room => {
                    let earlier = earlier.filter(|&at| self.one_in(2) && under.insert(at));
                    let pokemon = self.pokemon(card, &player.declared, in_play.is_empty());
                    in_play.push(pokemon.under(earlier.map(|at| cards[at].id().to_string())));
                }
                Kind::Stadium if player.stadium.is_none() && self.one_in(2) => {
                    player.stadium = Some(id)
                }
                _ if player.hand.len() < 7 && self.one_in(3) => player.hand.push(id),
                _ if has_deck && !self.one_in(3) => player.deck.push(id),
                _ => player.discard.push(id),
            }
        }
        player.discarded_energy = player.declared.repeat(2).into_iter().collect();
        (player.active, player.bench) =
            in_play.split_first().map(|(active, bench)| (active.clone(), bench.to_vec()))?;
        Some(player)
    }

    fn pokemon(&mut self, card: &Card, declared: &[Type], is_active: bool) -> Pokemon {
        let mut pokemon = Pokemon::new(card.id().to_string());
        let costs = card.attacks().iter().map(|attack| attack.cost.as_slice());
        let mut energy = costs.max_by_key(|cost| cost.len()).unwrap_or(&[]).to_vec();
        energy.truncate(if self.one_in(4) { self.chance.below(3) as usize } else { usize::MAX });
        while self.one_in(2) {
            energy.extend(self.chance.pick(declared));
        }
        let letter = |kind: &Type| if kind.is_declarable() { kind } else { &declared[0] }.letter();
        pokemon.energy = energy.iter().map(letter).collect();
        pokemon.damage = if self.one_in(2) {
            0
        } else {
            10 * self.chance.below(u32::from(card.hp() / 10)) as u16
        };
        pokemon
            .statuses
            .extend(self.chance.pick(&Status::ALL).filter(|_| is_active && self.one_in(4)));
        pokemon
    }
}

/// The first three types that the cards' costs name.
fn declared(cards: &[&Card]) -> Vec<Type> {
    let named =
        cards.iter().flat_map(|card| card.attacks()).flat_map(|attack| attack.cost.as_slice());
    let mut types = Types::NONE;
    for &kind in named.chain([&Type::Water]).filter(|kind| kind.is_declarable()) {
        types =
            if types.len() < Deck::MAX_ENERGY_TYPES { types.or(Types::of(kind)) } else { types };
    }
    types.iter().collect()
}

fn differs(position: &Position, cards: &[&Card], twin: &Definition, chance: &mut Random) -> bool {
    let mut pool = Pool::new();
    let own = pool.add(twin.clone()).unwrap();
    cards.iter().for_each(|other| _ = pool.add(other.definition().clone()));
    let (Ok(real), Ok(blank)) =
        (Matchup::from_position(position, &POOL), Matchup::from_position(position, &pool))
    else {
        return false;
    };
    (0..GAMES_PER_POSITION).any(|_| {
        let mut battles = [&real, &blank].map(|matchup| matchup.start(chance, &mut ()));
        while battles[0].turn() < position.turn + TURNS {
            let [legal, blank_legal] = battles.each_ref().map(Battle::actions);
            // A blank can always be played or used, which shows nothing.
            let is_barred = |action: &Action| match *action {
                _ if legal.contains(action) => false,
                Action::Play(id) => id != own,
                action => !matches!(action, Action::Ability(_) | Action::Stadium),
            };
            if legal.iter().any(|action| !blank_legal.contains(action))
                || blank_legal.iter().any(is_barred)
            {
                return true;
            }
            let Some(&action) = chance.pick(&legal) else { return false };
            let draw = chance.below(u32::MAX);
            let [real, blank] = battles.each_mut().map(|battle| outcome(battle, action, draw));
            if real != blank {
                return true;
            }
        }
        false
    })
}

/// Chance that forgets: every coin is alike, and a draw differs from the one before only if it is among as many. A coin
/// or a question that changes nothing thus leaves the two battles in step.
struct Steady {
    number: u32,
    is_heads: bool,
    latest: (u32, u32),
}

impl Chance for Steady {
    fn below(&mut self, n: u32) -> u32 {
        self.latest = (n, if self.latest.0 == n { self.latest.1 + 1 } else { self.number } % n);
        self.latest.1
    }

    fn coin(&mut self) -> bool {
        self.is_heads
    }
}

/// Plays an action and answers all that it asks. Returns the table, and what each player then knows.
fn outcome(battle: &mut Battle, action: Action, number: u32) -> impl PartialEq + use<> {
    let mut chance = Steady { number, is_heads: number > u32::MAX / 2, latest: (0, 0) };
    battle.advance(action, &mut chance, &mut ());
    while let Some(question) = battle.question() {
        let answers = battle.actions();
        let answer = answers[number as usize % answers.len()];
        chance.is_heads ^= question.topic == Topic::Reflip && answer == Action::Yes;
        battle.advance(answer, &mut chance, &mut ());
    }
    let ids = |cards: &[&Card]| cards.iter().map(|card| card.id()).collect::<Vec<_>>();
    let side = |seat| {
        let board = battle.board(seat);
        let pokemon = board.pokemon.iter().map(|it| {
            (it.spot, it.card.id(), it.hp, it.energy, ids(&it.tools), it.statuses.clone())
        });
        let top: Vec<_> = board.top.iter().flatten().copied().collect();
        let piles =
            [&board.hand, &board.discard, &top, &battle.view(seat).seen()].map(|cards| ids(cards));
        (
            pokemon.collect::<Vec<_>>(),
            piles,
            board.points,
            board.energy,
            board.next_energy,
            board.discarded_energy,
        )
    };
    (battle.turn(), [0, 1].map(Seat::new).map(side))
}
