//! What the game says, in both languages.

use hanoi::{
    ActionError, Move, Movement, Moves, ParseError, Position, PositionError, Proof, Puzzle, Rules,
    RulesError, Solution, SolveError, State,
};

use super::draw;
use crate::lang::{Lang, Words, tr};
use crate::layout::width;

fn moves(count: u128, lang: Lang) -> String {
    match count {
        1 => tr!(lang, ko: "1수", en: "1 move"),
        _ => tr!(lang, ko: "{count}수", en: "{count} moves"),
    }
}

/// The goal, and the movement if it is restricted.
pub fn task(puzzle: &Puzzle, lang: Lang) -> String {
    let (rules, last) = (puzzle.rules(), puzzle.rules().last_peg());
    let goal = match puzzle.goal_position().tower_peg() {
        Some(peg) => {
            tr!(lang, ko: "목표: 모든 원반을 {peg} 기둥으로", en: "Goal: every disc on {peg}")
        }
        None => tr!(lang,
            ko: "목표 (아래 원반부터):\n{}",
            en: "Goal, from the bottom up:\n{}",
            draw::summary(rules, puzzle.goal_position())),
    };
    match rules.movement() {
        Movement::Free => goal,
        Movement::Cyclic => tr!(lang,
            ko: "{goal}\n원반은 바로 오른쪽 기둥으로만, {last}에서는 A로만 갑니다.",
            en: "{goal}\nA disc moves only one peg to the right, or from {last} to A."),
        Movement::Adjacent => tr!(lang,
            ko: "{goal}\n원반은 이웃한 기둥으로만 갑니다.",
            en: "{goal}\nA disc moves only to a neighbouring peg."),
    }
}

/// The player's moves against the optimum.
pub fn standing(
    state: &State,
    latest: Option<Move>,
    to_go: Option<u128>,
    best: Option<&Solution>,
    lang: Lang,
) -> String {
    let latest = latest.map(|Move { from, to }| format!(" ({from} {to})")).unwrap_or_default();
    let mut parts =
        vec![tr!(lang, ko: "둔 수: {}{latest}", en: "Moves: {}{latest}", state.move_count())];
    parts.extend(best.map(|best| match best.proof() {
        Some(_) => tr!(lang, ko: "최단: {}", en: "Shortest: {}", best.length()),
        None => tr!(lang, ko: "알려진 최선: {}", en: "Best known: {}", best.length()),
    }));
    let under_way = state.move_count() > 0 && !state.is_over();
    parts.extend(
        to_go
            .filter(|_| under_way)
            .map(|left| tr!(lang, ko: "최소 남은 수: {left}", en: "Fewest left: {left}")),
    );
    let line = parts.join("   ");
    if width(&line) <= draw::COLUMNS { line } else { parts.join("\n") }
}

pub fn hint(mut way: Moves, proven: bool, lang: Lang) -> String {
    let left = moves(way.remaining(), lang);
    let step = way.next().map(|Move { from, to }| format!("{from} {to}")).unwrap_or_default();
    if proven {
        tr!(lang, ko: "힌트: {step} (목표까지 {left})", en: "Hint: {step} ({left} to the goal)")
    } else {
        tr!(lang,
            ko: "힌트: {step} (목표까지 {left}, 최단인지는 증명되지 않음)",
            en: "Hint: {step} ({left} to the goal, not proved shortest)")
    }
}

pub fn ending(made: u128, best: Option<&Solution>, lang: Lang) -> String {
    let all = moves(made, lang);
    match best.filter(|best| best.is_proven()).map(|best| made - best.length()) {
        Some(0) => {
            tr!(lang, ko: "{all} 만에 풀었습니다. 최단 풀이입니다!", en: "Solved in {all}. There is no shorter way!")
        }
        Some(extra) => tr!(lang,
            ko: "{all} 만에 풀었습니다! 최단 풀이보다 {extra}수 많습니다.",
            en: "Solved in {all}! The shortest way takes {extra} fewer."),
        None => tr!(lang, ko: "{all} 만에 풀었습니다!", en: "Solved in {all}!"),
    }
}

/// A solution's length, and whether it is proved shortest.
pub fn verdict(solution: &Solution, lang: Lang) -> String {
    let length = moves(solution.length(), lang);
    match solution.proof() {
        Some(Proof::ThreePegs | Proof::Counting) => {
            tr!(lang, ko: "{length}, 최단 풀이입니다.", en: "{length}, proved shortest.")
        }
        Some(Proof::Bousch) => tr!(lang,
            ko: "{length}, 최단 풀이입니다 (Frame–Stewart 풀이, 2014년 Bousch 증명).",
            en: "{length}, proved shortest (Frame–Stewart; Bousch, 2014)."),
        Some(Proof::Search) => {
            tr!(lang, ko: "{length}, 탐색으로 확인한 최단 풀이입니다.", en: "{length}, proved shortest by search.")
        }
        None => {
            tr!(lang, ko: "{length}, 최단인지는 증명되지 않았습니다.", en: "{length}, not proved shortest.")
        }
    }
}

pub fn other_discs(written: usize, wanted: usize, lang: Lang) -> String {
    tr!(lang,
        ko: "원반이 {wanted}개인 퍼즐인데 {written}개가 적혀 있습니다",
        en: "it places {written} discs, but the puzzle has {wanted}")
}

/// Words an error in Korean. Its English is the library's own.
macro_rules! korean {
    ($($error:ty { $($case:pat => $words:expr,)+ })+) => {$(
        impl Words for $error {
            fn words(&self, lang: Lang) -> String {
                match (lang, *self) {
                    (Lang::En, _) => self.to_string(),
                    $((Lang::Ko, $case) => $words,)+
                }
            }
        }
    )+};
}

korean! {
    ActionError {
        Self::Solved => "이미 풀었습니다".to_owned(),
        Self::NoSuchPeg { peg, last } => format!("{peg} 기둥은 없습니다. 기둥은 A부터 {last}까지입니다"),
        Self::SamePeg(peg) => format!("{peg} 기둥에서 다른 기둥으로 옮겨야 합니다"),
        Self::NotNext { from, next } => format!("{from} 기둥에서는 {next} 기둥으로만 옮길 수 있습니다"),
        Self::NotAdjacent(Move { from, to }) => format!("{from} 기둥과 {to} 기둥은 이웃이 아닙니다"),
        Self::EmptyPeg(peg) => format!("{peg} 기둥에는 원반이 없습니다"),
        Self::OntoSmaller { disc, onto } => format!("{disc}번 원반은 더 작은 {onto}번 원반 위에 놓을 수 없습니다"),
    }
    ParseError {
        Self::NotAPeg(symbol) => format!("{symbol:?}: 기둥이 아닙니다. 기둥은 A부터 시작하는 영문자입니다"),
        Self::NotOnePeg => "기둥은 A처럼 한 글자로 입력하세요".to_owned(),
        Self::NotTwoPegs => "A C처럼 두 기둥을 입력하세요".to_owned(),
        Self::Position(error) => error.words(Lang::Ko),
        Self::Movement => "이동 규칙은 free, cyclic, adjacent 중 하나입니다".to_owned(),
    }
    PositionError {
        Self::Discs(discs) => format!("원반은 1개부터 {}개까지인데 {discs}개입니다", Position::MAX_DISCS),
        Self::Mismatch { start, goal } => format!("시작 배치의 원반은 {start}개인데 목표는 {goal}개입니다"),
        Self::NoSuchPeg { disc, peg, last } => format!("{disc}번 원반이 {peg} 기둥에 있지만 기둥은 A부터 {last}까지입니다"),
    }
    RulesError {
        Self::Pegs(pegs) => format!("기둥은 {}개부터 {}개까지인데 {pegs}개입니다", Rules::MIN_PEGS, Rules::MAX_PEGS),
    }
    SolveError {
        Self::TooManyDiscs { discs, limit } => format!("이 규칙의 탐색은 원반 {limit}개까지인데 {discs}개를 옮겨야 합니다"),
        Self::OutOfBudget { budget, lower_bound } => format!("예산(--budget) {budget} 안에 풀지 못했습니다. 적어도 {lower_bound}수가 필요합니다"),
        Self::Unproven { length } => format!("알려진 최선은 {length}수지만 최단인지는 증명되지 않았습니다"),
    }
}
