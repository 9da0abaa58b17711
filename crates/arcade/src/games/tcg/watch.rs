//! A recorded battle, shown turn by turn with both hands open.

use coinflip_tcg::{Battle, Game, Matchup, Pool, Seat};
use game_bots::Level;
use game_core::{Record, Table};

use super::draw::Scene;
use super::look;
use super::news::Narrator;
use super::play::Saved;
use crate::console::{Console, Prompt};
use crate::lang::tr;
use crate::layout::{clip, plain};
use crate::name::Name;
use crate::stop::{Result, Stop};

enum Answer {
    Next,
    All,
    Show(String),
}

pub fn run(
    record: &Record<Matchup>,
    names: [&str; 2],
    pool: &Pool,
    console: &mut Console,
) -> Result {
    if console.wants_json() {
        return console.emit(record);
    }
    let names = match names.map(|name| clip(name, Name::MAX_WIDTH)) {
        [first, second] if first == second => [first + " 1", second + " 2"],
        names => names,
    };
    let narrator = Narrator { matchup: &record.setup, names, lang: console.lang() };
    let whole = record.replay(&mut ()).map_err(Stop::failed)?;
    let (mut events, mut waits) = (Vec::new(), console.is_terminal());
    let battle = Table::new(&record.setup, record.seed, &mut events);
    let mut state = Saved { bot: Level::default(), open_list: true, battle };
    for &action in whole.actions() {
        let turn = state.battle.game().turn();
        state.battle.play(action, &mut events).map_err(Stop::failed)?;
        narrator
            .lines(&std::mem::take(&mut events))
            .iter()
            .try_for_each(|line| console.say(line))?;
        let battle = state.battle.game();
        if battle.turn() != turn || battle.is_over() {
            console.say(format!("\n{}", scene(battle).table(&narrator)))?;
            waits = waits && battle.to_act().is_some() && wait(&state, pool, &narrator, console)?;
        }
    }
    whole.game().outcome().map_or(Ok(()), |outcome| console.say(narrator.outcome(outcome)))
}

fn scene<'a>(battle: &Battle<'a>) -> Scene<'a> {
    Scene {
        boards: [Seat::FIRST, Seat::SECOND].map(|seat| battle.board(seat)),
        stadium: battle.stadium(),
    }
}

/// Waits for the viewer, and says whether to wait again at the next turn.
fn wait(
    state: &Saved<Table<'_, Matchup>>,
    pool: &Pool,
    narrator: &Narrator<'_>,
    console: &mut Console,
) -> Result<bool> {
    let (lang, battle) = (narrator.lang, state.battle.game());
    let question = tr!(lang,
        ko: "Enter는 다음 턴, all은 끝까지, position은 국면 파일",
        en: "Enter for the turn, all for the rest, position for its file");
    let read = |text: &str| {
        let shown = match &*text.to_lowercase() {
            "all" | "전부" => return Ok(Answer::All),
            "position" | "국면" => battle
                .position()
                .map(|it| it.to_string().lines().map(plain).collect::<Vec<_>>().join("\n")),
            _ => look::answer(text, &scene(battle), pool, narrator),
        };
        shown.map(Answer::Show).ok_or_else(
            || tr!(lang, ko: "보여 줄 것이 없습니다", en: "there is no such thing to show"),
        )
    };
    loop {
        match console.ask(Prompt::new(&question).saving(state).on_empty(Answer::Next), read)? {
            Answer::Next => return Ok(true),
            Answer::All => return Ok(false),
            Answer::Show(text) => console.say(text)?,
        }
    }
}
