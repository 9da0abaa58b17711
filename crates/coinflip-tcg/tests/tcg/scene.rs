//! Scenario tests in a few lines: a position, scripted coins, actions and checks.
//!
//! ```ignore
//! scene("A1-096 LL, A1-094; hand Giovanni", "A1-129 -30 Poisoned +Giant Cape, A1-033; points 1")
//!     .play("play Giovanni; attack 1")
//!     .hp("2:active", 90);
//! ```
//!
//! A side is its Pokémon, the Active one first, and then sections after `;`. A Pokémon is a card followed by any of:
//! Energy letters, `-30` for damage, a Special Condition, a [`Past`], `+Tool` and `/Earlier stage`. The sections are
//! `hand`, `shown`, `top`, `deck`, `discard`, `stadium`, `energy Fire`, `next Water`, `declared Fire, Water`,
//! `pile RRW` (discarded Energy) and `points`. Cards are ids, or names that only one card has.

#![allow(dead_code, reason = "a toolbox for several test modules")]

use std::collections::VecDeque;

use coinflip_tcg::game_core::Chance;
use coinflip_tcg::position::{Past, Player, Pokemon, Position};
use coinflip_tcg::{
    Action, Battle, Board, Event, Game, InPlay, Matchup, Outcome, Pool, Seat, Status, Type,
};

use crate::POOL;

pub const YOU: Seat = Seat::FIRST;
pub const THEM: Seat = Seat::SECOND;

/// Your second turn, with the built-in cards.
#[track_caller]
pub fn scene(you: &str, them: &str) -> Scene {
    Scene::new(&POOL, &position(you, them))
}

/// As [`scene`], with more cards: `definitions` is the inside of a card file.
#[track_caller]
pub fn scene_with(definitions: &str, you: &str, them: &str) -> Scene {
    let mut pool = POOL.clone();
    pool.load(&format!("[{definitions}]")).unwrap();
    Scene::new(Box::leak(Box::new(pool)), &position(you, them))
}

/// A scene with an Item called Trick that has this effect.
#[track_caller]
pub fn trick(effect: &str, you: &str, them: &str) -> Scene {
    scene_with(
        &format!(r#"(ids: ["T-2"], name: "Trick", kind: Item, effect: [{effect}])"#),
        you,
        them,
    )
}

#[track_caller]
pub fn position(you: &str, them: &str) -> Position {
    Position::new(player(you), player(them))
}

#[track_caller]
fn player(text: &str) -> Player {
    let mut sections = text.split(';').map(str::trim);
    let mut in_play = list(sections.next().unwrap()).into_iter().map(|text| pokemon(&text));
    let mut player =
        Player { active: in_play.next().unwrap(), bench: in_play.collect(), ..Player::default() };
    for section in sections {
        match section.split_once(' ').expect("a section is a word and a value") {
            ("hand", cards) => player.hand = list(cards),
            ("shown", cards) => player.shown = list(cards),
            ("top", cards) => player.top = list(cards),
            ("deck", cards) => player.deck = list(cards),
            ("discard", cards) => player.discard = list(cards),
            ("stadium", card) => player.stadium = Some(card.into()),
            ("energy", kind) => player.energy = Some(kind.parse().unwrap()),
            ("next", kind) => player.next_energy = Some(kind.parse().unwrap()),
            ("declared", kinds) => {
                player.declared = list(kinds).iter().map(|kind| kind.parse().unwrap()).collect()
            }
            ("pile", energy) => player.discarded_energy = energy.parse().unwrap(),
            ("points", points) => player.points = points.parse().unwrap(),
            (other, _) => panic!("no section is called {other}"),
        }
    }
    player
}

fn list(text: &str) -> Vec<String> {
    text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(String::from).collect()
}

fn pokemon(text: &str) -> Pokemon {
    let (mut pokemon, mut cards) = (Pokemon::default(), String::new());
    for word in text.split_whitespace() {
        let quoted = format!("{word:?}");
        if let Some(damage) = word.strip_prefix('-') {
            pokemon.damage = damage.parse().unwrap();
        } else if word.chars().all(|letter| "GRWLPFDMC".contains(letter)) {
            pokemon.energy = word.into();
        } else if let Ok(status) = serde_json::from_str::<Status>(&quoted) {
            pokemon.statuses.push(status);
        } else if let Ok(past) = serde_json::from_str::<Past>(&quoted) {
            pokemon.past.push(past);
        } else {
            cards += if word.starts_with(['+', '/']) { "," } else { " " };
            cards += word;
        }
    }
    for card in list(&cards) {
        match card.split_at_checked(1) {
            Some(("+", tool)) => pokemon.tools.push(tool.into()),
            Some(("/", earlier)) => pokemon.under.push(earlier.into()),
            _ => pokemon.card = card,
        }
    }
    pokemon
}

/// Coins must be scripted. Any other draw takes the next of `draws`, or else the first of its outcomes.
#[derive(Default)]
struct Luck {
    coins: VecDeque<bool>,
    draws: VecDeque<u32>,
}

impl Chance for Luck {
    fn below(&mut self, n: u32) -> u32 {
        let draw = if n > 1 { self.draws.pop_front().unwrap_or(0) } else { 0 };
        assert!(draw < n, "the scripted draw {draw} is not below {n}");
        draw
    }

    fn coin(&mut self) -> bool {
        self.coins.pop_front().expect("a coin was flipped that the test did not script")
    }
}

/// A battle under test. It is audited at every step, and every scripted coin must have been flipped by the end.
pub struct Scene {
    pub battle: Battle<'static>,
    /// The events of the latest [`play`](Self::play).
    pub events: Vec<Event>,
    pool: &'static Pool,
    luck: Luck,
}

impl Scene {
    #[track_caller]
    pub fn new(pool: &'static Pool, position: &Position) -> Self {
        let matchup =
            Matchup::from_position(position, pool).unwrap_or_else(|error| panic!("{error}"));
        let mut luck = Luck::default();
        let battle = Box::leak(Box::new(matchup)).start(&mut luck, &mut ());
        assert_eq!(battle.audit(), Ok(()), "at the start");
        Self { battle, events: Vec::new(), pool, luck }
    }

    /// Scripts the next coins, like `"HHT"`.
    pub fn coins(&mut self, faces: &str) -> &mut Self {
        self.luck.coins.extend(faces.chars().map(|face| face == 'H'));
        self
    }

    /// Scripts the next draws that are not coins. Cards are drawn from in the order of their ids.
    pub fn draws(&mut self, draws: impl IntoIterator<Item = u32>) -> &mut Self {
        self.luck.draws.extend(draws);
        self
    }

    /// Reads an action in which a card may be given by its name.
    #[track_caller]
    pub fn action(&self, text: &str) -> Action {
        text.parse().unwrap_or_else(|error| {
            let cards =
                [YOU, THEM].into_iter().flat_map(|seat| self.battle.matchup().deck(seat).cards());
            let named = cards
                .filter(|card| text.contains(card.name()))
                .max_by_key(|card| card.name().len());
            let card = named.unwrap_or_else(|| panic!("{text:?}: {error}"));
            text.replace(card.name(), &card.id().to_string()).parse().unwrap()
        })
    }

    /// Plays actions that are separated by `;`.
    #[track_caller]
    pub fn play(&mut self, actions: &str) -> &mut Self {
        self.events.clear();
        for text in actions.split(';').map(str::trim) {
            let action = self.action(text);
            if let Err(why) = self.battle.apply(action, &mut self.luck, &mut self.events) {
                panic!("{text:?} is refused: {why}; legal are {:?}", self.battle.actions());
            }
            assert_eq!(self.battle.audit(), Ok(()), "after {text:?}");
        }
        self
    }

    /// Checks that an action is refused, for a reason that contains `why`.
    #[track_caller]
    pub fn refuses(&mut self, action: &str, why: &str) -> &mut Self {
        let parsed = self.action(action);
        let refusal = self.battle.check(parsed).expect_err(action).to_string();
        assert!(refusal.contains(why), "{action:?} is refused with {refusal:?}");
        assert!(!self.battle.actions().contains(&parsed), "{action:?} is listed");
        self
    }

    /// Checks who must act, and exactly which actions, separated by `;`, are legal.
    #[track_caller]
    pub fn offers(&mut self, seat: Seat, actions: &str) -> &mut Self {
        let mut expected: Vec<_> =
            actions.split(';').map(|text| self.action(text.trim()).to_string()).collect();
        let mut legal: Vec<_> = self.battle.actions().iter().map(Action::to_string).collect();
        expected.sort();
        legal.sort();
        assert_eq!((self.battle.to_act(), legal), (Some(seat), expected));
        self
    }

    #[track_caller]
    pub fn at(&self, place: &str) -> InPlay<'static> {
        self.battle.pokemon(place.parse().unwrap()).unwrap_or_else(|| panic!("{place} is empty"))
    }

    pub fn board(&self, seat: Seat) -> Board<'static> {
        self.battle.board(seat)
    }

    /// Checks the HP that is left.
    #[track_caller]
    pub fn hp(&mut self, place: &str, hp: u16) -> &mut Self {
        assert_eq!(self.at(place).hp, hp, "HP at {place}");
        self
    }

    #[track_caller]
    pub fn damage(&mut self, place: &str, damage: u16) -> &mut Self {
        assert_eq!(self.at(place).max_hp - self.at(place).hp, damage, "damage at {place}");
        self
    }

    #[track_caller]
    pub fn energy(&mut self, place: &str, letters: &str) -> &mut Self {
        assert_eq!(self.at(place).energy, letters.parse().unwrap(), "Energy at {place}");
        self
    }

    #[track_caller]
    pub fn statuses(&mut self, place: &str, statuses: &[Status]) -> &mut Self {
        assert_eq!(self.at(place).statuses, statuses, "Special Conditions at {place}");
        self
    }

    /// Checks the top card at a place; `""` for none.
    #[track_caller]
    pub fn stands(&mut self, place: &str, card: &str) -> &mut Self {
        let found = self.battle.pokemon(place.parse().unwrap()).map(|pokemon| pokemon.card);
        self.same_cards(found.as_slice(), card)
    }

    #[track_caller]
    pub fn tools(&mut self, place: &str, cards: &str) -> &mut Self {
        self.same_cards(&self.at(place).tools, cards)
    }

    #[track_caller]
    pub fn hand(&mut self, seat: Seat, cards: &str) -> &mut Self {
        self.same_cards(&self.board(seat).hand, cards)
    }

    #[track_caller]
    pub fn deck(&mut self, seat: Seat, cards: &str) -> &mut Self {
        self.same_cards(&self.board(seat).deck, cards)
    }

    #[track_caller]
    pub fn discard(&mut self, seat: Seat, cards: &str) -> &mut Self {
        self.same_cards(&self.board(seat).discard, cards)
    }

    /// Checks the discarded Energy.
    #[track_caller]
    pub fn pile(&mut self, seat: Seat, letters: &str) -> &mut Self {
        assert_eq!(self.board(seat).discarded_energy, letters.parse().unwrap());
        self
    }

    /// Checks the waiting Energy and the next.
    #[track_caller]
    pub fn zone(&mut self, seat: Seat, current: Option<Type>, next: Type) -> &mut Self {
        assert_eq!((self.board(seat).energy, self.board(seat).next_energy), (current, next));
        self
    }

    #[track_caller]
    pub fn points(&mut self, yours: u8, theirs: u8) -> &mut Self {
        assert_eq!([YOU, THEM].map(|seat| self.battle.points(seat)), [yours, theirs], "points");
        self
    }

    /// Checks that a seat has a free choice in its own turn.
    #[track_caller]
    pub fn turn_of(&mut self, seat: Seat) -> &mut Self {
        assert_eq!(
            (self.battle.to_act(), self.battle.turn_of(), self.battle.question()),
            (Some(seat), seat, None)
        );
        self
    }

    #[track_caller]
    pub fn ended(&mut self, outcome: Outcome) -> &mut Self {
        assert_eq!(self.battle.outcome(), Some(outcome));
        self
    }

    #[track_caller]
    fn same_cards(&mut self, found: &[&coinflip_tcg::Card], expected: &str) -> &mut Self {
        let mut found: Vec<_> = found.iter().map(ToString::to_string).collect();
        let mut expected: Vec<_> =
            list(expected).iter().map(|card| self.pool.find(card).unwrap().to_string()).collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected);
        self
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        assert!(
            std::thread::panicking() || self.luck.coins.is_empty(),
            "a scripted coin was never flipped"
        );
    }
}
