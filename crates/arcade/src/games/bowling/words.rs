//! The library's errors and answers in words. Its own messages are the English ones.

use bowling_score::{
    ActionError, CorrectionError, Game, Handicap, Lineup, LineupError, Need, ParseError,
    ParsePinsError, PinfallError, Place, Rules, Style,
};

use crate::lang::{Lang, Words, tr};

/// Implements [`Words`] from `Display` and the Korean for each case.
macro_rules! korean {
    ($type:ty { $($case:pat => $words:expr),+ $(,)? }) => {
        impl Words for $type {
            fn words(&self, lang: Lang) -> String {
                match lang {
                    Lang::En => self.to_string(),
                    Lang::Ko => match *self { $($case => $words.into()),+ },
                }
            }
        }
    };
}

korean!(Rules {
    Self::Traditional => "전통 방식",
    Self::CurrentFrame => "커런트 프레임",
    Self::NoTap => "나인핀 노탭",
    Self::Candlepin => "캔들핀",
    Self::Duckpin => "덕핀",
    Self::FivePin => "파이브핀",
});

korean!(Place { Self { frame, ball } => format!("{frame}프레임 {ball}구") });

korean!(ActionError {
    Self::GameOver => "게임이 이미 끝났습니다",
    Self::TooManyPins { count, standing } => format!("{count}핀이라고 했지만 남은 것은 {standing}핀입니다"),
    Self::NoSuchValue { count } => format!("남은 핀으로는 {count}점이 나올 수 없습니다"),
    Self::NotStanding(pins) => format!("{pins}번 핀은 서 있지 않습니다"),
    Self::NotASplit => "스플릿은 열 핀을 세운 초구에 2~8핀을 쓰러뜨렸을 때만 나옵니다",
    Self::MisplacedStrike => "X는 초구에 씁니다. 2구로 모두 쓰러뜨렸다면 /입니다",
    Self::MisplacedSpare => "/는 핀을 세운 뒤 두 번째 공에만 씁니다",
});

korean!(ParseError {
    Self::Ball(error) => at(error.place, &error.cause.words(Lang::Ko)),
    Self::UnknownMark { place, found } => {
        at(place, &format!("읽을 수 없는 글자 {found:?}. 핀 수, X, /, -, G, F, (8), {{1-2-4}} 중에서 쓰세요"))
    },
    Self::MissingBall { place } => at(place, "공이 빠졌습니다. 미스는 -로 쓰세요"),
    Self::NotOneBall { place } => at(place, "7, 10, X, /처럼 공 하나를 쓰세요"),
    Self::Ambiguous { place } => {
        at(place, "두 가지로 읽힙니다. 10이 스트라이크라면 X로, 1핀과 미스라면 1-로 쓰세요")
    },
});

korean!(ParsePinsError {
    Self::NotAPin => "핀은 4-7-10처럼 1부터 10까지의 번호로 쓰세요",
    Self::Repeated(pin) => format!("{pin}번 핀이 두 번 나옵니다"),
});

korean!(CorrectionError {
    Self::NotBowled => "아직 던지지 않은 프레임입니다",
    Self::Unfinished { frame } => format!("{frame}프레임에 공이 모자랍니다. 프레임 전체를 쓰세요"),
    Self::Overfull { frame } => format!("{frame}프레임에 들어가는 것보다 공이 많습니다"),
    Self::Ball(error) => ParseError::Ball(error).words(Lang::Ko),
});

korean!(LineupError {
    Self::Teams(teams) => format!("편은 1~{}개입니다 (지금 {teams}개)", Lineup::MAX_TEAMS),
    Self::Bowlers(bowlers) => format!("한 팀은 1~{}명입니다 (지금 {bowlers}명)", Lineup::MAX_BOWLERS),
    Self::Games(games) => format!("시리즈는 1~{}게임입니다 (지금 {games}게임)", Lineup::MAX_GAMES),
    Self::Name => format!("이름은 제어 문자 없이 1~{}자입니다", Lineup::MAX_NAME),
    Self::Handicap(pins) => format!("핸디캡은 {}까지입니다 (지금 {pins})", Handicap::MAX),
    Self::Average { average, most } => PinfallError::Average { average: average.into(), most }.words(Lang::Ko),
});

korean!(PinfallError {
    Self::Probability(value) => format!("확률은 0부터 1까지입니다 (지금 {value})"),
    Self::Weights(rack) => format!("{}핀이 남았을 때의 가중치가 잘못되었습니다", rack.standing()),
    Self::Average { average, most } => format!("에버리지는 0부터 {most}까지입니다 (지금 {average})"),
    Self::NoBalls => "참고할 투구가 없습니다",
    Self::OtherRules { expected, found } => format!("{expected}의 확률을 {found} 게임에 쓸 수 없습니다"),
});

fn at(place: Place, cause: &str) -> String {
    format!("{}: {cause}", place.words(Lang::Ko))
}

/// What `game` needs, in a line or two.
pub fn need(need: Need, game: &Game, lang: Lang) -> String {
    match need {
        Need::Nothing => tr!(lang, ko: "더 필요한 핀이 없습니다", en: "nothing more is needed"),
        Need::OutOfReach => tr!(lang,
            ko: "남은 공을 모두 처리해도 모자랍니다", en: "even clearing every rack is not enough"),
        Need::AtLeast(finish) => {
            let (total, least) = (finish.game.score(), finish.next_ball);
            let sheet = finish.game.write(Style { brief: true, ..Style::default() });
            let frames: Vec<_> = sheet.split(' ').skip(game.frames_bowled().into()).collect();
            let frames = frames.join(" ");
            let now = match least {
                0 => String::new(),
                _ => {
                    tr!(lang, ko: ", 이번 공은 {least}핀 이상", en: ", with {least} or more on this ball")
                }
            };
            tr!(lang,
                ko: "{total}점{now}\n  가장 적은 핀으로: {frames}",
                en: "a score of {total}{now}\n  with the fewest pins: {frames}")
        }
    }
}
