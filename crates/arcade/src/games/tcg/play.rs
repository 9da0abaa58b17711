//! A battle between a person and a bot.

use std::time::Duration;

use coinflip_tcg::bots::Computer;
use coinflip_tcg::{Action, Candidates, Event, Game, Matchup, Observe, Prior, Rules, Seat, Seed};
use game_bots::Level;
use game_core::{Record, Table};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::advice::Adviser;
use super::choices::{self, Choices};
use super::draw::Scene;
use super::look;
use super::news::Narrator;
use super::shelf::Shelf;
use super::start::Start;
use crate::console::{Console, Prompt, number};
use crate::lang::{Words, tr};
use crate::layout::{DIM, paint, wrap};
use crate::stop::{Result, Stop};

const PERSON: Seat = Seat::FIRST;
const BOT: Seat = Seat::SECOND;
/// The wait before each line of news that the person did not cause.
const PAUSE: Duration = Duration::from_millis(350);

/// What `save` writes.
#[derive(Serialize, Deserialize)]
pub struct Saved<B> {
    pub bot: Level,
    /// Whether hints may use the bot's list.
    pub open_list: bool,
    pub battle: B,
}

enum Answer {
    Play(Action),
    Show(String),
    Undo,
    Hint,
}

pub fn run(start: &Start, shelf: &Shelf, rules: Rules, console: &mut Console) -> Result {
    let saved: Option<Saved<Record<Matchup>>> = console.resumed()?;
    let mut events = Vec::new();
    let matchup;
    let state = match &saved {
        Some(Saved { bot, open_list, battle }) => {
            let battle =
                battle.replay(&mut events).map_err(|error| console.resume_failure(error))?;
            let this_turn =
                events.iter().rposition(|event| matches!(event, Event::TurnBegan { .. }));
            events.drain(..this_turn.unwrap_or(0));
            Saved { bot: *bot, open_list: *open_list, battle }
        }
        None => {
            matchup = start.matchup(shelf, rules, console)?;
            let battle = Table::new(&matchup, console.seed()?, &mut events);
            Saved { bot: start.bot, open_list: start.is_list_open(), battle }
        }
    };
    let lang = console.lang();
    let names = [tr!(lang, ko: "나", en: "You"), tr!(lang, ko: "상대", en: "Bot")];
    let narrator = Narrator { matchup: state.battle.setup(), names, lang };
    let starters = shelf.starters(console)?.into_iter().map(|named| named.deck);
    let candidates = Candidates::new(starters).expect("there are starter decks");
    Duel { console, shelf, state, narrator, candidates: &candidates, undoable: 0 }.play(events)
}

struct Duel<'a> {
    console: &'a mut Console,
    shelf: &'a Shelf,
    state: Saved<Table<'a, Matchup>>,
    narrator: Narrator<'a>,
    /// All that either side may assume about the other's list.
    candidates: &'a Candidates,
    /// How many of the latest actions revealed nothing.
    undoable: usize,
}

impl<'a> Duel<'a> {
    fn play(mut self, opening: Vec<Event>) -> Result {
        let lang = self.narrator.lang;
        let advice = tr!(lang,
            ko: "번호로 행동을 고릅니다. 카드 이름이나 ?번호를 입력하면 그 카드를 보여 줍니다. 그 밖에: hint, discard, deck, help",
            en: "Act by number. To read a card, type its name, or ? and an action's number. Also: hint, discard, deck, help.");
        self.console.say(paint(DIM, wrap("", &advice)))?;
        self.tell(opening, false)?;
        while let Some(seat) = self.state.battle.game().to_act() {
            let action = if seat == PERSON { self.ask()? } else { self.bot_action() };
            let (Some(action), mut events) = (action, Vec::new()) else { continue };
            self.state.battle.play(action, &mut events).map_err(Stop::failed)?;
            let is_quiet =
                seat == PERSON && action != Action::End && events.iter().all(reveals_nothing);
            self.undoable = if is_quiet { self.undoable + 1 } else { 0 };
            self.tell(events, seat == BOT)?;
            // The table is about to push the news up the screen.
            if seat == BOT && self.state.battle.game().to_act() != Some(BOT) {
                self.console.pause(2 * PAUSE)?;
            }
        }
        let battle = *self.state.battle.game();
        self.console.say(format!("\n{}", self.scene().table(&self.narrator)))?;
        if let Some(outcome) = battle.outcome() {
            self.console.say(self.narrator.outcome(outcome))?;
        }
        let winner = battle.winning_seat().map(|seat| if seat == PERSON { "you" } else { "bot" });
        let points = [PERSON, BOT].map(|seat| battle.points(seat));
        self.console.emit(&json!({ "winner": winner, "points": points, "turns": battle.turn() }))
    }

    fn tell(&mut self, events: Vec<Event>, slowly: bool) -> Result {
        let seen: Vec<_> =
            events.into_iter().filter_map(|event| event.visible_to(PERSON)).collect();
        for line in self.narrator.lines(&seen) {
            if slowly {
                self.console.pause(PAUSE)?;
            }
            self.console.say(line)?;
        }
        Ok(())
    }

    fn scene(&self) -> Scene<'a> {
        Scene::of_view(&self.state.battle.game().view(PERSON))
    }

    /// Thinking depends on the place in the game alone, so that a resumed battle goes on as it would have.
    fn seed_of_moment(&self) -> Seed {
        self.state.battle.seed().game(self.state.battle.actions().len() as u64)
    }

    fn bot_action(&self) -> Option<Action> {
        let (view, prior) = (self.state.battle.game().view(BOT), Prior::Guessed(self.candidates));
        Computer::new(self.state.bot).action(
            &view,
            &prior,
            &mut self.seed_of_moment().bot_chance(BOT.index()),
        )
    }

    /// Shows the table and asks for an action; `None` if one was taken back instead.
    fn ask(&mut self) -> Result<Option<Action>> {
        let (lang, scene) = (self.narrator.lang, self.scene());
        let view = self.state.battle.game().view(PERSON);
        let choices = Choices::new(&view, &scene, &self.narrator);
        let mut actions = view.actions();
        choices::sort(&mut actions);
        self.console.say(format!(
            "\n{}\n\n{}",
            scene.table(&self.narrator),
            choices.menu(&actions)
        ))?;
        let numbered =
            |text: &str| number(text.trim(), 1..=actions.len(), lang).map(|n| actions[n - 1]);
        let read = |text: &str| {
            let is_number = |text: &str| text.trim().chars().all(|c| c.is_ascii_digit());
            if is_number(text) {
                return numbered(text).map(Answer::Play);
            }
            if let Some(rest) = text.strip_prefix('?').filter(|rest| is_number(rest)) {
                let card = choices.card(numbered(rest)?);
                let none =
                    || tr!(lang, ko: "그 행동에는 카드가 없습니다", en: "that action has no card");
                return card
                    .map(|card| Answer::Show(look::details(card, &scene, &self.narrator)))
                    .ok_or_else(none);
            }
            if let Ok(action) = text.parse() {
                let checked = self.state.battle.game().check(action);
                return checked.map(|()| Answer::Play(action)).map_err(|why| why.words(lang));
            }
            look::answer(text, &scene, &self.shelf.pool, &self.narrator).map(Answer::Show).ok_or_else(|| {
                tr!(lang, ko: "번호나 카드 이름을 입력하세요 (도움말: help)", en: "type a number or a card's name, or help")
            })
        };
        let question = match (view.turn(), view.rules().turn_limit()) {
            (0, _) => tr!(lang, ko: "준비", en: "Set-up"),
            (turn, limit) => tr!(lang, ko: "{turn}/{limit}턴", en: "Turn {turn}/{limit}"),
        };
        loop {
            let mut prompt = Prompt::new(&question)
                .saving(&self.state)
                .on_undo((self.undoable > 0).then_some(Answer::Undo))
                .on_hint(Answer::Hint);
            if let [only] = actions[..] {
                prompt = prompt.on_empty(Answer::Play(only));
            }
            match self.console.ask(prompt, read)? {
                Answer::Play(action) => return Ok(Some(action)),
                Answer::Show(text) => self.console.say(text)?,
                Answer::Hint => {
                    let table = &self.state.battle;
                    let guessed = Prior::Guessed(self.candidates);
                    let prior =
                        if self.state.open_list { Prior::Known(table.setup()) } else { guessed };
                    let adviser = Adviser {
                        view,
                        prior,
                        seed: self.seed_of_moment(),
                        narrator: &self.narrator,
                    };
                    self.console.say(adviser.hint(&actions))?;
                }
                Answer::Undo => break,
            }
        }
        self.state.battle.undo();
        self.undoable -= 1;
        Ok(None)
    }
}

/// Whether an event follows from its action alone, so that taking it back gains no knowledge.
fn reveals_nothing(event: &Event) -> bool {
    use Event::{Attached, Cured, Entered, Equipped, Evolved, Placed, Retreated};
    matches!(
        event,
        Placed { .. }
            | Entered { .. }
            | Evolved { .. }
            | Equipped { .. }
            | Attached { .. }
            | Retreated { .. }
            | Cured { .. }
    )
}
