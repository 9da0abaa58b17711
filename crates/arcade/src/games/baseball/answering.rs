//! The computer guesses the player's number.

use baseball::{Clue, Code, View};
use serde_json::json;

use super::session::Session;
use super::{Saving, is_giving_up, words};
use crate::console::{Console, Prompt};
use crate::lang::{Lang, Words, tr};
use crate::layout::{BOLD, DIM, paint};
use crate::stop::Result;

enum Reply {
    /// What is known after an answer or a correction.
    Known(View),
    Undo,
    GiveUp,
}

/// Plays on from `clues`, which are those of a saved game or none.
pub fn play(session: &Session, clues: &[Clue], console: &mut Console) -> Result {
    let lang = console.lang();
    let mut known = View::from_clues(session.level, clues)
        .map_err(|error| console.resume_failure(error.words(lang)))?;
    console.say(tr!(lang, ko: "수를 하나 생각하세요. 제가 맞혀 볼게요.", en: "Think of a number, and I will find it."))?;
    console.say(paint(
        DIM,
        tr!(lang,
        ko: "1S2B, 1볼, 아웃처럼 답하세요. 그 밖에: undo, menu, help",
        en: "Answer like 1S2B, 1B or out; or undo, menu, help."),
    ))?;
    words::history(&known, lang).try_for_each(|line| console.say(line))?;
    while let Some(hint) = known.hint() {
        let question = format!("{}: {}?", words::attempt(&known, lang), paint(BOLD, hint.guess));
        let saving = Saving::Answering { session, clues: known.clues().to_vec() };
        let prompt = Prompt::new(question).saving(&saving);
        let prompt = prompt.on_undo((known.attempts() > 0).then_some(Reply::Undo));
        match console.ask(prompt, |text| read_reply(text, &known, hint.guess, lang))? {
            Reply::Known(next) => known = next,
            Reply::Undo => _ = known.undo(),
            Reply::GiveUp => return Ok(()),
        }
    }

    let (attempts, won) = (known.attempts(), known.is_won());
    let guesses = words::guesses(attempts, lang);
    let ending = if won {
        tr!(lang, ko: "{guesses} 만에 맞혔습니다!", en: "I found it in {guesses}!")
    } else {
        tr!(lang, ko: "기회를 다 썼습니다. 제가 졌어요.", en: "I have no guesses left. You win.")
    };
    console.say(paint(BOLD, ending))?;
    let secret = known.clues().last().filter(|_| won).map(|clue| clue.guess);
    console
        .emit(&json!({ "guesser": "computer", "won": won, "attempts": attempts, "secret": secret }))
}

/// Reads an answer to `guess`, or a whole clue, which corrects the answer to an earlier guess.
fn read_reply(
    text: &str,
    known: &View,
    guess: Code,
    lang: Lang,
) -> std::result::Result<Reply, String> {
    if is_giving_up(text) {
        return Ok(Reply::GiveUp);
    }
    let clue = if text.contains('=') {
        text.parse()
    } else {
        text.parse().map(|answer| Clue { guess, answer })
    };
    let clue = clue.map_err(|error| error.words(lang))?;
    let mut clues = known.clues().to_vec();
    match clues.iter().position(|earlier| earlier.guess == clue.guess) {
        Some(index) if clue.is_win() => clues.splice(index.., [clue]).for_each(drop),
        Some(index) => clues[index] = clue,
        None if clue.guess == guess => clues.push(clue),
        None => {
            return Err(
                tr!(lang, ko: "{}: 제가 말한 수가 아닙니다", en: "I have not guessed {}", clue.guess),
            );
        }
    }
    View::from_clues(known.rules(), &clues).map(Reply::Known).map_err(|error| {
        tr!(lang,
            ko: "{}\n다시 답하거나, 앞의 답을 123=1S처럼 고치거나, undo로 무르세요",
            en: "{}\nanswer again, correct an earlier answer like 123=1S, or undo", error.words(lang))
    })
}
