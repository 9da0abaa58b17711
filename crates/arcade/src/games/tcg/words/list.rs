//! What is wrong with a deck list. The English is the library's own.

use coinflip_tcg::{Deck, DeckError, DeckList, ListCause, ShareCodeError};

use super::identified;
use crate::lang::{Lang, Words};

impl Words for ListCause {
    fn words(&self, lang: Lang) -> String {
        if lang == Lang::En {
            return self.to_string();
        }
        let maybe = |options: &[String]| match options {
            [] => String::new(),
            _ => format!(". 혹시 이 카드인가요? {}", options.join(", ")),
        };
        match self {
            Self::TooLong => {
                format!(
                    "덱 리스트는 {}줄, {}바이트까지입니다",
                    DeckList::MAX_LINES,
                    DeckList::MAX_LEN
                )
            }
            Self::Empty => "카드가 없습니다. \"2 피카츄 ex A1 96\"처럼 한 줄씩 적으세요".into(),
            Self::UnknownName { name, nearest } => {
                format!("\"{name}\" 카드는 없습니다{}", maybe(nearest.as_slice()))
            }
            Self::UnknownId { id, named } => {
                format!("{id} 카드는 없습니다{}", maybe(&identified(named, lang)))
            }
            Self::Ambiguous { name, cards } => {
                let ids: Vec<_> = cards.iter().map(|card| card.id().to_string()).collect();
                format!("{name} 카드는 여러 가지입니다. 세트와 번호도 적으세요: {}", ids.join(", "))
            }
            Self::Contradiction { name, id, numbered, named } => format!(
                "{id} 카드의 이름은 {}입니다. 적힌 이름은 \"{name}\"입니다{}",
                numbered.words(lang),
                maybe(&identified(named, lang))
            ),
            Self::UnknownType(word) => {
                format!(
                    "\"{word}\" 타입은 없습니다. 풀, 불꽃, 물, 번개, 초, 격투, 악, 강철 중에서 고르세요"
                )
            }
            Self::ShareCode(error) => error.words(lang),
            Self::Deck(error) => error.words(lang),
        }
    }
}

impl Words for ShareCodeError {
    fn words(&self, lang: Lang) -> String {
        match self {
            _ if lang == Lang::En => self.to_string(),
            Self::Damaged => "공유 코드가 잘렸거나 손상되었습니다".into(),
            Self::UnknownCard(number) => {
                format!("공유 코드에 모르는 카드 번호({number})가 있습니다")
            }
            Self::NoNumber(card) => {
                format!("{} 카드의 공유 코드 번호를 모릅니다", card.words(lang))
            }
        }
    }
}

impl Words for DeckError {
    fn words(&self, lang: Lang) -> String {
        match self {
            _ if lang == Lang::En => self.to_string(),
            Self::Unknown(id) => format!("{id} 카드는 없습니다"),
            Self::Size { found } => format!("덱은 {}장이어야 하는데 {found}장입니다", Deck::SIZE),
            Self::Copies { name, .. } => {
                format!("같은 이름({name})의 카드는 {}장까지 넣을 수 있습니다", Deck::MAX_COPIES)
            }
            Self::Ambiguous(id) => format!("서로 다른 두 카드의 번호가 {id}입니다"),
            Self::NoBasic => "덱에는 기본 포켓몬이 있어야 합니다. 화석은 치지 않습니다".into(),
            Self::EnergyCount { found } => format!("에너지 타입은 1~3가지인데 {found}가지입니다"),
            Self::EnergyType(kind) => format!("{} 에너지는 고를 수 없습니다", kind.words(lang)),
            Self::NoUsableAttack => "이 에너지로 쓸 수 있는 기술이 덱에 없습니다".into(),
            Self::LastingEffects { found } => {
                format!("지속 효과가 {found}개입니다. 한 덱에 {}개까지 됩니다", Deck::MAX_LASTING)
            }
        }
    }
}
