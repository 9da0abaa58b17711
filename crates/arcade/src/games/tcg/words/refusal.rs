//! Why an action is refused. The English is the library's own.

use coinflip_tcg::{ActionError, Rules, Type, Unmet};

use crate::lang::{Lang, Words};

impl Words for ActionError {
    fn words(&self, lang: Lang) -> String {
        let fixed = match self {
            _ if lang == Lang::En => return self.to_string(),
            Self::OutOfTime => {
                let most = Rules::ACTIONS_PER_TURN;
                return format!("한 턴에 {most}번 행동하면 기술을 쓰거나 턴을 끝내야 합니다");
            }
            Self::NotInHand(card) => return format!("패에 {card} 카드가 없습니다"),
            Self::Empty(spot) => return format!("{}에 포켓몬이 없습니다", spot.words(lang)),
            Self::Status(status) => {
                return format!("배틀 포켓몬이 {} 상태입니다", status.words(lang));
            }
            Self::Needs(energy) => {
                let part = |kind| match kind {
                    Type::Colorless => format!("아무 에너지 {}개", energy.count(kind)),
                    _ => format!("{} 에너지 {}개", kind.name_ko(), energy.count(kind)),
                };
                let parts: Vec<_> = energy.types().iter().map(part).collect();
                return format!("{}가 더 필요합니다", parts.join("와 "));
            }
            Self::Unmet(unmet) => unmet_in_korean(*unmet),
            Self::Over => "배틀이 끝났습니다",
            Self::SettingUp => "준비 중에는 기본 포켓몬만 낼 수 있습니다",
            Self::NoActive => "먼저 배틀 포켓몬을 내세요",
            Self::NotOffered => "지금 고를 수 있는 답이 아닙니다",
            Self::NoQuestion => "지금은 고를 것이 없습니다",
            Self::NeedsSpot => "이 카드는 evolve나 equip으로 포켓몬에게 씁니다",
            Self::BenchFull => "벤치가 가득 찼습니다",
            Self::Banned => "효과 때문에 이 카드를 쓸 수 없습니다",
            Self::SecondSupporter => "이번 턴에 이미 서포트를 썼습니다",
            Self::SecondStadium => "이번 턴에 이미 스타디움을 냈습니다",
            Self::SameStadium => "같은 이름의 스타디움이 나와 있습니다",
            Self::NotATool => "이 카드는 포켓몬의 도구가 아닙니다",
            Self::ToolHeld => "이 포켓몬에게는 도구를 더 붙일 수 없습니다",
            Self::WrongEvolution => "그 포켓몬에서 진화하는 카드가 아닙니다",
            Self::FirstTurn => "첫 턴에는 진화할 수 없습니다",
            Self::TooNew => "이번 턴에 나왔거나 진화한 포켓몬입니다",
            Self::CannotEvolve => "효과 때문에 이 포켓몬은 진화할 수 없습니다",
            Self::NoEnergy => "에너지존에 붙일 에너지가 없습니다",
            Self::CannotAttach => "효과 때문에 이 포켓몬에게 에너지를 붙일 수 없습니다",
            Self::NothingToUse => "그곳에는 쓸 수 있는 특성이나 스타디움이 없습니다",
            Self::AbilityLost => "효과 때문에 이 포켓몬의 특성이 없어졌습니다",
            Self::AlreadyUsed => "이번 턴에 이미 썼습니다",
            Self::NotAFossil => "필드에서 트래쉬할 수 있는 것은 화석뿐입니다",
            Self::SecondRetreat => "이번 턴에 이미 후퇴했습니다",
            Self::NotBenched => "후퇴하려면 벤치 포켓몬을 고르세요",
            Self::FossilRetreat => "화석은 후퇴할 수 없습니다",
            Self::CannotRetreat => "효과 때문에 이 포켓몬은 후퇴할 수 없습니다",
            Self::NoSuchAttack => "배틀 포켓몬에게 그런 기술이 없습니다",
            Self::CannotAttack => "효과 때문에 그 기술을 쓸 수 없습니다",
        };
        fixed.to_owned()
    }
}

fn unmet_in_korean(unmet: Unmet) -> &'static str {
    match unmet {
        Unmet::NoPokemon => "대상이 될 포켓몬이 없습니다",
        Unmet::NoCard => "대상이 될 카드가 없습니다",
        Unmet::NoEnergy => "대상이 될 에너지가 없습니다",
        Unmet::EmptyDeck => "덱에 카드가 없습니다",
        Unmet::HandFull => "패가 가득 찼습니다",
        Unmet::BenchFull => "벤치가 가득 찼습니다",
        Unmet::FirstTurn => "첫 턴에는 쓸 수 없습니다",
        Unmet::Condition => "조건이 맞지 않습니다",
    }
}
