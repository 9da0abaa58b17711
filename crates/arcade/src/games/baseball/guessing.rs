//! The player guesses the computer's number.

use baseball::{Clue, Code, Rules};
use game_core::{Record, Table};
use serde_json::json;

use super::session::Session;
use super::{Saving, is_giving_up, words};
use crate::console::{Console, Prompt};
use crate::lang::{Words, tr};
use crate::layout::{BOLD, DIM, paint};
use crate::stop::{Result, Stop};

/// A hint lists the candidates if there are no more than this.
const LISTED: usize = 12;

enum Reply {
    Guess(Code),
    Hint,
    GiveUp,
}

pub fn start(session: &mut Session, console: &mut Console) -> Result {
    let (rules, seed) = (session.level, session.draw(console)?);
    play(session, Table::new(&rules, seed, &mut ()), console)
}

pub fn resume(session: &mut Session, game: &Record<Rules>, console: &mut Console) -> Result {
    let table = game.replay(&mut ()).map_err(|error| console.resume_failure(error))?;
    console.say(words::level(game.setup, console.lang()))?;
    play(session, table, console)
}

fn play(session: &mut Session, mut table: Table<'_, Rules>, console: &mut Console) -> Result {
    let (lang, rules) = (console.lang(), *table.setup());
    console.say(tr!(lang, ko: "수를 정했습니다. 맞혀 보세요!", en: "I have a number. Find it!"))?;
    console.say(paint(
        DIM,
        tr!(lang,
        ko: "수를 입력하세요. 그 밖에: hint, menu, help",
        en: "Type a guess; or hint, menu, help."),
    ))?;
    words::history(table.game().known(), lang).try_for_each(|line| console.say(line))?;
    let secret = loop {
        let (game, saving) = (table.game(), Saving::Guessing { session, game: &table });
        if let Some(secret) = game.secret() {
            break secret;
        }
        let prompt = Prompt::new(words::attempt(game.known(), lang)).saving(&saving);
        let reply = console.ask(prompt.on_hint(Reply::Hint), |text| match text {
            _ if is_giving_up(text) => Ok(Reply::GiveUp),
            _ => rules.parse(text).map(Reply::Guess).map_err(|error| error.words(lang)),
        })?;
        match reply {
            Reply::Guess(guess) => {
                table.play(guess, &mut ()).map_err(Stop::failed)?;
                if let Some(Clue { answer, .. }) = table.game().known().clues().last() {
                    console.say(answer.words(lang))?;
                }
            }
            Reply::Hint => {
                let candidates = game.known().candidates();
                console.say(words::candidates(&candidates, LISTED, lang))?;
                console.say(words::hint(game.known().hint(), lang))?;
            }
            Reply::GiveUp => {
                let secret = game.clone().give_up();
                return console
                    .say(tr!(lang, ko: "정답은 {secret}입니다.", en: "The number was {secret}."));
            }
        }
    };

    let (attempts, won) = (table.game().attempts(), table.game().is_won());
    let guesses = words::guesses(attempts, lang);
    let ending = if won {
        tr!(lang, ko: "정답입니다! {guesses} 만에 맞혔습니다.", en: "Home run! You found it in {guesses}.")
    } else {
        tr!(lang, ko: "기회를 다 썼습니다. 정답은 {secret}입니다.", en: "No guesses are left. The number was {secret}.")
    };
    session.finished.push(table.record());
    console.say(paint(BOLD, ending))?;
    console
        .emit(&json!({ "guesser": "player", "won": won, "attempts": attempts, "secret": secret }))
}
