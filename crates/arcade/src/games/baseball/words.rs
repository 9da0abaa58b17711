//! The game's values and errors in both languages. The library's own messages are the English ones.

use baseball::{
    ActionError, Answer, CheckError, CheckpointError, Clue, ClueError, Code, Conflict, Hint,
    MAX_CLUES, MAX_LENGTH, MAX_TREE_DEPTH, MIN_LENGTH, ParseError, Progress, Report, Rules,
    RulesError, TreeFault, View,
};

use crate::lang::{Lang, Words, tr};
use crate::layout::{Align, BOLD, paint, table};

/// Twelve five-digit numbers fit in 80 columns.
const CODES_IN_A_ROW: usize = 12;

pub fn level(rules: Rules, lang: Lang) -> String {
    let (length, digits) = (rules.length(), rules.digits());
    let mut parts = vec![if rules.repeats() {
        tr!(lang, ko: "{digits}의 숫자 {length}개, 중복 허용", en: "{length} digits from {digits} with repeats")
    } else {
        tr!(lang, ko: "{digits}의 서로 다른 숫자 {length}개", en: "{length} different digits from {digits}")
    }];
    if rules.bans_leading_zero() {
        parts.push(tr!(lang, ko: "첫 자리 0 금지", en: "no leading 0"));
    }
    if let Some(limit) = rules.max_attempts() {
        parts.push(tr!(lang, ko: "최대 {}", en: "at most {}", guesses(limit, lang)));
    }
    parts.join(", ")
}

pub fn guesses(count: u32, lang: Lang) -> String {
    match count {
        1 => tr!(lang, ko: "1번", en: "1 guess"),
        _ => tr!(lang, ko: "{count}번", en: "{count} guesses"),
    }
}

/// The name of the next guess.
pub fn attempt(known: &View, lang: Lang) -> String {
    let limit = known.rules().max_attempts().map(|limit| format!("/{limit}")).unwrap_or_default();
    tr!(lang, ko: "시도 {}{limit}", en: "Guess {}{limit}", known.attempts() + 1)
}

/// The guesses so far, one on each line.
pub fn history(known: &View, lang: Lang) -> impl Iterator<Item = String> {
    (0..).zip(known.clues()).map(move |(index, &clue)| numbered((index, clue), lang))
}

fn numbered((index, clue): (usize, Clue), lang: Lang) -> String {
    format!("  {}. {}  {}", index + 1, clue.guess, clue.answer.words(lang))
}

/// How many candidates there are, and which if they are no more than `listed`.
pub fn candidates(codes: &[Code], listed: usize, lang: Lang) -> String {
    let mut text = tr!(lang, ko: "가능한 수: {}개", en: "Possible numbers: {}", codes.len());
    for row in codes.chunks(CODES_IN_A_ROW).filter(|_| codes.len() <= listed) {
        text += "\n ";
        text.extend(row.iter().map(|code| format!(" {code}")));
    }
    text
}

pub fn hint(hint: Option<Hint>, lang: Lang) -> String {
    let Some(hint) = hint else {
        return tr!(lang, ko: "게임이 끝났습니다.", en: "The game is over.");
    };
    let guess = paint(BOLD, hint.guess);
    let advice = if hint.proven {
        tr!(lang, ko: "최선의 수: {guess}", en: "Best guess: {guess}")
    } else {
        tr!(lang, ko: "좋은 수 (최선인지는 증명되지 않음): {guess}", en: "Good guess, not proven best: {guess}")
    };
    match hint.expected_guesses {
        Some(mean) => {
            tr!(lang, ko: "{advice} (앞으로 평균 {mean:.2}번)", en: "{advice} ({mean:.2} to go on average)")
        }
        None => advice,
    }
}

impl Words for Answer {
    fn words(&self, lang: Lang) -> String {
        let strikes = match self.strikes() {
            1 => tr!(lang, ko: "1스트라이크", en: "1 strike"),
            count => tr!(lang, ko: "{count}스트라이크", en: "{count} strikes"),
        };
        let balls = match self.balls() {
            1 => tr!(lang, ko: "1볼", en: "1 ball"),
            count => tr!(lang, ko: "{count}볼", en: "{count} balls"),
        };
        match (self.strikes(), self.balls()) {
            (0, 0) => tr!(lang, ko: "아웃", en: "Out"),
            (_, 0) => strikes,
            (0, _) => balls,
            _ => format!("{strikes} {balls}"),
        }
    }
}

impl Words for Report {
    fn words(&self, lang: Lang) -> String {
        let mut rows = vec![vec![
            tr!(lang, ko: "시도", en: "Guesses"),
            tr!(lang, ko: "맞힌 수", en: "Secrets"),
        ]];
        let found = (1u32..).zip(self.found_by_attempt());
        rows.extend(
            found.map(|(attempts, secrets)| vec![attempts.to_string(), secrets.to_string()]),
        );
        tr!(lang,
            ko: "{}\n수 {}개, 합계 {}번, 평균 {:.4}번, 최대 {}번",
            en: "{}\n{} secrets take {} guesses in all: {:.4} on average, {} at worst.",
            table(&rows, &[Align::Right]), self.secrets(), paint(BOLD, self.total()), self.mean(), self.worst())
    }
}

impl Words for Progress {
    fn words(&self, lang: Lang) -> String {
        let show = |total: Option<u32>| total.map_or("-".to_owned(), |total| total.to_string());
        tr!(lang,
            ko: "현재 최선 {}, 하한 {}, 증명 약 {:.0}% (Ctrl-C: 중단)",
            en: "best {}, at least {}, proof about {:.0}% (Ctrl-C stops)",
            show(self.total), show(self.lower_bound), 100.0 * self.proof_share)
    }
}

impl Words for Conflict {
    fn words(&self, lang: Lang) -> String {
        let mut lines = vec![match self.clues() {
            [_] => tr!(lang, ko: "나올 수 없는 답입니다:", en: "no number gives this answer:"),
            _ => {
                tr!(lang, ko: "이 답들을 모두 만족하는 수가 없습니다:", en: "no number gives all of these answers:")
            }
        }];
        lines.extend(self.clues().iter().map(|&clue| numbered(clue, lang)));
        let suspects: Vec<_> =
            self.suspects().iter().map(|(index, _)| (index + 1).to_string()).collect();
        if suspects.is_empty() {
            lines.push(
                tr!(lang, ko: "틀린 답이 둘 이상입니다", en: "more than one answer is wrong"),
            );
        } else if suspects.len() < self.clues().len() {
            lines.push(tr!(lang,
                ko: "하나만 틀렸다면 {}번입니다",
                en: "if only one is wrong, it is number {}", suspects.join(&tr!(lang, ko: "번이나 ", en: " or "))));
        }
        lines.join("\n")
    }
}

impl Words for ClueError {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Guess { index, cause } => {
                tr!(lang, ko: "{}번째 답: {}", en: "clue {}: {}", index + 1, cause.words(lang))
            }
            Self::TooMany => tr!(lang, ko: "답이 한도 {MAX_CLUES}개를 넘습니다", en: "{self}"),
            Self::Conflict(conflict) => conflict.words(lang),
        }
    }
}

impl Words for ActionError {
    fn words(&self, lang: Lang) -> String {
        match *self {
            Self::NotADigit(character) => ParseError::NotADigit(character).words(lang),
            Self::WrongLength { found, expected } => {
                tr!(lang, ko: "{found}자리가 아니라 {expected}자리 수를 입력하세요", en: "{self}")
            }
            Self::OutOfRange { digit, digits } => {
                tr!(lang, ko: "쓸 수 없는 숫자입니다: {digit} (범위 {digits})", en: "{self}")
            }
            Self::Repeated(digit) => {
                tr!(lang, ko: "같은 숫자를 두 번 쓸 수 없습니다: {digit}", en: "{self}")
            }
            Self::LeadingZero => tr!(lang, ko: "0으로 시작할 수 없습니다", en: "{self}"),
            Self::GameOver => tr!(lang, ko: "게임이 끝났습니다", en: "{self}"),
        }
    }
}

impl Words for ParseError {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::NotADigit(character) => {
                tr!(lang, ko: "숫자가 아닙니다: {character:?}", en: "{self}")
            }
            Self::Length(found) => {
                tr!(lang, ko: "수는 {found}자리가 아니라 {MIN_LENGTH}~{MAX_LENGTH}자리여야 합니다", en: "{self}")
            }
            Self::Answer => {
                tr!(lang, ko: "답은 1S2B, 1볼, 아웃처럼 쓰며 합이 {MAX_LENGTH} 이하여야 합니다", en: "{self}")
            }
            Self::Clue => tr!(lang, ko: "123=1S2B처럼 수와 답을 함께 쓰세요", en: "{self}"),
        }
    }
}

impl Words for RulesError {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Length(length) => ParseError::Length(*length).words(lang),
            Self::Digits => tr!(lang, ko: "숫자는 1-9나 0-9처럼 범위로 쓰세요", en: "{self}"),
            Self::TooFewDigits { length, digits } => tr!(lang,
                ko: "{digits}에는 서로 다른 숫자 {length}개가 없습니다. 중복을 허용하거나 범위를 넓히세요", en: "{self}"),
            Self::NoAttempts => tr!(lang, ko: "최대 시도 횟수는 1 이상이어야 합니다", en: "{self}"),
        }
    }
}

impl Words for TreeFault {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::FirstGuess => {
                tr!(lang, ko: "전략의 첫 줄에는 123처럼 첫 수만 쓰세요", en: "{self}")
            }
            Self::Parse(error) => error.words(lang),
            Self::Incomplete => tr!(lang, ko: "1S2B 132처럼 답과 다음 수를 쓰세요", en: "{self}"),
            Self::Twice(answer) => {
                tr!(lang, ko: "한 수에 같은 답({answer})이 두 번 나옵니다. 들여쓰기를 확인하세요", en: "{self}")
            }
            Self::TooDeep => {
                tr!(lang, ko: "이어지는 수가 한도 {MAX_TREE_DEPTH}개를 넘습니다", en: "{self}")
            }
        }
    }
}

impl Words for CheckError {
    fn words(&self, lang: Lang) -> String {
        match (self, lang) {
            (_, Lang::En) => self.to_string(),
            (Self::GivesUp(secret), Lang::Ko) => {
                format!("전략이 맞히지 못하는 수가 있습니다: {secret}")
            }
            (Self::Refused { secret, guess, cause }, Lang::Ko) => {
                format!("정답이 {secret}일 때 {guess}: {}", cause.words(lang))
            }
        }
    }
}

impl Words for CheckpointError {
    fn words(&self, lang: Lang) -> String {
        let Self(clue) = self;
        tr!(lang, ko: "{clue} 이후의 저장된 탐색이 규칙에 맞지 않습니다", en: "{self}")
    }
}
