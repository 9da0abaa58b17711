//! The moves of a scenario: `play Potion, a1, coins HT, attack Snipe, b: b2`.
//!
//! Spots are `a0` to `a3` for the first player and `b0` to `b3` for the second, the Active Spot first. Each move is by
//! the player whose turn it is, unless `a:` or `b:` says who must be asked. `no` before a move says that it is refused.
//! `coins` and `rolls` fix the next flips and other draws: every coin must be given, and every one given must be used.

use std::collections::VecDeque;

use coinflip_tcg::game_core::{Chance, Random};
use coinflip_tcg::{Action, Battle, Game, Kind, Place, Seat, Seed, Spot, Symbols};

use super::scenario::Scenario;

struct Loaded {
    coins: VecDeque<bool>,
    rolls: VecDeque<u32>,
    otherwise: Random,
    lacked_coin: bool,
}

impl Chance for Loaded {
    fn below(&mut self, n: u32) -> u32 {
        self.rolls.pop_front().map_or_else(|| self.otherwise.below(n), |roll| roll % n)
    }

    fn coin(&mut self) -> bool {
        self.lacked_coin |= self.coins.is_empty();
        self.coins.pop_front().unwrap_or(false)
    }
}

fn require(holds: bool, complaint: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(complaint()) }
}

pub fn play(
    script: &str,
    scenario: &Scenario,
    battle: &mut Battle,
    seed: Seed,
) -> Result<(), String> {
    let mut chance =
        Loaded { coins: [].into(), rolls: [].into(), otherwise: seed.chance(), lacked_coin: false };
    for word in script.split(", ") {
        let (seat, text) =
            word.split_once(": ").map_or((battle.turn_of(), word), |(who, text)| (seat(who), text));
        match text.split_once(' ') {
            Some(("coins", faces)) => chance.coins.extend(faces.chars().map(|face| face == 'H')),
            Some(("rolls", digits)) => {
                chance.rolls.extend(digits.chars().map(|digit| digit.to_digit(10).unwrap()))
            }
            Some(("no", refused)) => {
                let action = action(refused, scenario, battle);
                require(action.is_none_or(|action| battle.check(action).is_err()), || {
                    format!("`{refused}` is allowed")
                })?;
            }
            _ => {
                let offered =
                    || format!("`{word}`: {:?} may {:?}", battle.to_act(), battle.actions());
                let action = action(text, scenario, battle).ok_or_else(offered)?;
                require(
                    battle.to_act() == Some(seat) && battle.actions().contains(&action),
                    offered,
                )?;
                battle
                    .apply(action, &mut chance, &mut ())
                    .map_err(|refusal| format!("`{word}`: {refusal}"))?;
                // Every state must be fit to show, also while an Active Spot is empty.
                _ = battle.board(seat);
                battle.audit().map_err(|broken| format!("`{word}`: {broken}"))?;
            }
        }
        require(!chance.lacked_coin, || format!("`{word}` flips a coin too many"))?;
    }
    require(chance.coins.is_empty(), || "a coin is left over".into())?;
    require(battle.question().is_none(), || format!("it ends on {:?}", battle.actions()))
}

fn seat(text: &str) -> Seat {
    Seat::new(text.starts_with('b').into())
}

fn place(text: &str) -> Place {
    Place::new(seat(text), Spot::ALL[text[1..].parse::<usize>().unwrap()])
}

fn action(text: &str, scenario: &Scenario, battle: &Battle) -> Option<Action> {
    let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
    let spot = |text| place(text).spot();
    Some(match verb {
        "play" => {
            match rest.rsplit_once(" on ").map(|(name, at)| (scenario.card(name), spot(at))) {
                Some((card, at)) if card.kind() == Kind::Tool => Action::Equip(card.id(), at),
                Some((card, at)) => Action::Evolve(card.id(), at),
                None => Action::Play(scenario.card(rest).id()),
            }
        }
        "attack" => {
            let attacks = battle.pokemon(Place::new(battle.turn_of(), Spot::Active))?.attacks;
            Action::Attack(
                attacks.iter().find(|own| rest.is_empty() || *own.attack.name == *rest)?.index,
            )
        }
        "copy" => battle.actions().into_iter().find(|action| {
            let name =
                |id, index| &battle.matchup().card(id).unwrap().attacks()[usize::from(index)].name;
            matches!(*action, Action::Copy(id, index) if **name(id, index) == *rest)
        })?,
        "attach" => Action::Attach(spot(rest)),
        "use" => Action::Ability(spot(rest)),
        "retreat" => Action::Retreat(spot(rest)),
        "discard" => Action::Discard(spot(rest)),
        "card" => Action::Pick(scenario.card(rest).id()),
        "pick" => Action::Energy(rest.parse::<Symbols>().unwrap().as_slice()[0]),
        "way" => Action::Option(rest.parse::<u8>().unwrap() - 1),
        "done" => Action::No,
        "stadium" | "end" | "yes" | "no" => verb.parse().unwrap(),
        _ => Action::Choose(place(verb)),
    })
}
