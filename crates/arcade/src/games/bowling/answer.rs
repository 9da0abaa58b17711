//! What a player types during a match.

use bowling_score::{
    ActionError, Ball, Card, CorrectionError, FRAMES, Game, Match, ParseError, Pins,
};

use crate::console::number;
use crate::lang::{Lang, Words, tr};

pub enum Answer {
    Roll(Ball),
    Auto,
    /// The match with a frame corrected.
    Fixed(Match),
    /// The odds, for another average if one is given.
    Odds(Option<u16>),
    Stats,
    Hint,
    Undo,
    Finish,
}

impl Answer {
    pub fn read(text: &str, contest: &Match, lang: Lang) -> Result<Self, String> {
        let (word, rest) =
            text.split_once(' ').map_or((text, ""), |(word, rest)| (word, rest.trim()));
        let game =
            || contest.turn().map(|turn| turn.card.game).ok_or(ActionError::GameOver.words(lang));
        match (word.to_lowercase().as_str(), rest) {
            ("fix" | "수정", _) => fix(rest, contest, lang).map(Self::Fixed),
            ("stats" | "통계", "") => Ok(Self::Stats),
            ("auto" | "자동", "") => game().map(|_| Self::Auto),
            ("odds" | "확률", "") => game().map(|_| Self::Odds(None)),
            ("odds" | "확률", _) => {
                Ok(Self::Odds(Some(number(rest, 0..=game()?.rules().perfect_score(), lang)?)))
            }
            ("left" | "남은", "") => Err(tr!(lang,
                ko: "남은 핀의 번호도 적으세요: left 7 10", en: "name the pins that stand: left 7 10")),
            ("left" | "남은", _) => {
                let leave = rest.parse::<Pins>().map_err(|error| error.words(lang))?;
                game()?.ball_leaving(leave).map(Self::Roll).map_err(|error| error.words(lang))
            }
            _ => roll(text, &game()?, lang).map(Self::Roll),
        }
    }
}

/// The prompt names the frame and the ball already, so the refusals do not.
fn roll(text: &str, game: &Game, lang: Lang) -> Result<Ball, String> {
    game.read_ball(text).map_err(|error| match error {
        ParseError::Ball(error) if Some(error.place) == game.next_place() => {
            error.cause.words(lang)
        }
        _ => tr!(lang,
            ko: "공 하나를 입력하세요: 0부터 {}까지의 수, X, /, -, F (도움말: help)",
            en: "type one ball: a number from 0 to {}, X, /, - or F (or help)", game.standing()),
    })
}

/// Reads `[NAME] FRAME BALLS`, which corrects the latest game in which that bowler has begun the frame.
fn fix(text: &str, contest: &Match, lang: Lang) -> Result<Match, String> {
    let alone = contest.cards().len() == usize::from(contest.lineup().games());
    let usage = || match alone {
        true => {
            tr!(lang, ko: "프레임과 공을 적으세요: fix 3 8/", en: "give the frame and its balls: fix 3 8/")
        }
        false => tr!(lang,
            ko: "이름, 프레임, 공을 적으세요: fix {} 3 8/",
            en: "give the name, the frame and its balls: fix {} 3 8/", card_name(contest, &contest.cards()[0])),
    };
    let text = text.to_lowercase();
    let named = |card| {
        let rest =
            text.strip_prefix(&card_name(contest, card).to_lowercase())?.strip_prefix(' ')?;
        Some((card_name(contest, card), rest.trim_start()))
    };
    let (name, rest) =
        (contest.cards().iter().filter_map(named).max_by_key(|(name, _)| name.len()))
            .or(alone.then(|| (card_name(contest, &contest.cards()[0]), &*text)))
            .ok_or_else(usage)?;
    let (frame, balls) = rest.split_once(' ').ok_or_else(usage)?;
    let frame = number(frame, 1..=FRAMES as u8, lang)?;

    let begun =
        |card: &Card| card_name(contest, card) == name && card.game.frame(frame).next().is_some();
    let index = contest.cards().iter().rposition(begun);
    let index = index.ok_or_else(|| CorrectionError::NotBowled.words(lang))?;
    let mut start = contest.cards()[index].game.before_frame(frame);
    let earlier = start.balls().len();
    start.roll_text(balls).map_err(|error| error.words(lang))?;
    let mut fixed = contest.clone();
    fixed
        .correct_frame(index, frame, &start.balls()[earlier..])
        .map_err(|error| error.words(lang))?;
    Ok(fixed)
}

/// The bowler's name, or the team's for a shared game.
pub fn card_name<'a>(contest: &'a Match, card: &Card) -> &'a str {
    let team = &contest.lineup().teams()[card.seat.index()];
    match &team.bowlers[card.bowlers.clone()] {
        [bowler] => &bowler.name,
        _ => &team.name,
    }
}
