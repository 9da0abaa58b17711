//! What is wrong with a position file. The English is the library's own.

use coinflip_tcg::Rules;
use coinflip_tcg::position::{Flaw, Position, PositionError};

use crate::lang::{Lang, Words};

impl Words for PositionError {
    fn words(&self, lang: Lang) -> String {
        match self {
            _ if lang == Lang::En => self.to_string(),
            Self::TooLong => format!("국면 파일은 {}바이트까지입니다", Position::MAX_FILE_LEN),
            Self::Syntax { line, cause } => format!("{line}번째 줄: {cause}"),
            Self::Invalid { field, flaw } => format!("{field}: {}", in_korean(flaw)),
        }
    }
}

fn in_korean(flaw: &Flaw) -> String {
    match flaw {
        Flaw::Card(cause) => cause.words(Lang::Ko),
        Flaw::Deck(error) => error.words(Lang::Ko),
        Flaw::Energy(_) => "에너지는 RRC처럼 GRWLPFDMC 글자로 적습니다".into(),
        Flaw::NoCard => "포켓몬에는 card가, 플레이어에는 active가 있어야 합니다".into(),
        Flaw::Turn => "턴은 1부터 턴 제한까지입니다".into(),
        Flaw::Points => format!("{}포인트면 이미 이긴 것입니다", Rules::POINTS_TO_WIN),
        Flaw::Hand => format!("패는 {}장까지입니다", Rules::HAND_LIMIT),
        Flaw::Bench => format!("벤치는 {}자리이고 한 자리에 한 마리입니다", Rules::BENCH_SIZE),
        Flaw::NotAPokemon(card) => format!("{card} 카드는 포켓몬도 화석도 아닙니다"),
        Flaw::NotEarlier(card) => format!("{card} 카드는 그 위 카드의 진화 전 포켓몬이 아닙니다"),
        Flaw::NotATool(card) => format!("{card} 카드는 포켓몬의 도구가 아닙니다"),
        Flaw::Tools => "도구는 한 마리에 하나입니다 (카드가 허락하면 둘)".into(),
        Flaw::Stadium(card) => format!("{card} 카드가 스타디움이 아니거나 다른 스타디움이 있습니다"),
        Flaw::Damage => "데미지는 10의 배수이고 HP보다 작아야 합니다".into(),
        Flaw::Statuses => "특수 상태는 배틀 포켓몬만 걸리고, 잠듦·마비·혼란은 하나까지이며, 면역인 상태는 걸리지 않습니다".into(),
        Flaw::Zone => "에너지존에는 무색·드래곤 에너지가 없고, 붙일 에너지는 you에게만 있습니다".into(),
        Flaw::Attack(card) => format!("이 국면에 그런 기술을 가진 {card} 카드가 없거나 지난 턴이 아닙니다"),
        Flaw::Stolen(card) => format!("{card} 카드는 이 플레이어의 카드 중에 없습니다"),
        Flaw::NoEffect(card) => format!("이 국면에 그런 지속 효과를 가진 {card} 카드가 없습니다"),
        Flaw::Effect(card) => format!("{card} 효과가 끝났거나, 두 번 적혔거나, on이 맞지 않습니다"),
    }
}
