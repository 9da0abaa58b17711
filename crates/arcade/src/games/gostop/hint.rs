//! The expert's best lines, in plain words.

use gostop::View;
use gostop::bots::{Advice, Reason};

use super::players::Names;
use super::words::points;
use crate::lang::{Lang, Words, tr};
use crate::layout::{BOLD, paint, wrap};

const LINES: usize = 3;

pub fn lines(advice: &[Advice], view: &View, names: &Names, lang: Lang) -> String {
    let line = |advice: &Advice| {
        let (expected, wins) = (advice.points, 100.0 * advice.wins);
        let outlook = tr!(lang,
            ko: "기대 {expected:+.1}점, 승률 {wins:.0}%",
            en: "{expected:+.1} points expected, wins {wins:.0}%");
        let action = paint(BOLD, advice.action.words(lang));
        let reason =
            reason(advice, view, names, lang).map(|reason| format!("\n{}", wrap("    ", &reason)));
        wrap("  ", &format!("{action}: {outlook}")) + &reason.unwrap_or_default()
    };
    let heading = tr!(lang, ko: "좋은 수부터:", en: "Best first:");
    [heading].into_iter().chain(advice.iter().take(LINES).map(line)).collect::<Vec<_>>().join("\n")
}

fn reason(advice: &Advice, view: &View, names: &Names, lang: Lang) -> Option<String> {
    Some(match advice.reason {
        Reason::Scores { combination, score, .. } => tr!(lang,
            ko: "{} 점수가 올라 {}이 됩니다.",
            en: "It scores with {}, for {} in all.",
            combination.words(lang), points(score, lang)),
        Reason::Blocks { card, seat, combination } => tr!(lang,
            ko: "{0}의 {1} 완성을 막습니다({2}).",
            en: "It keeps {2} from {0}, who needs it for {1}.",
            names.of(seat), combination.words(lang), card.words(lang)),
        Reason::Steals { .. } => {
            tr!(lang, ko: "한 달 넉 장을 모두 먹습니다.", en: "It takes the whole month at once.")
        }
        Reason::Builds { combination, .. } => tr!(lang,
            ko: "{}까지 한 장만 남습니다.",
            en: "It leaves you one card short of scoring with {}.",
            combination.words(lang)),
        Reason::Captures { cards, safe: true } => tr!(lang,
            ko: "{} 먹기. 남이 먹을 수 없는 패라 뻑도 없습니다.",
            en: "It takes {}, which nobody else can match: no risk of ppeok.",
            cards.words(lang)),
        Reason::Captures { cards, safe: false } => tr!(lang,
            ko: "남이 가져가기 전에 먹습니다: {}.",
            en: "It takes {} before somebody else can.",
            cards.words(lang)),
        Reason::Discards { unseen } if unseen.is_empty() => tr!(lang,
            ko: "남이 먹을 수 없어 버려도 안전합니다.",
            en: "It is a safe discard: nobody else can match it."),
        Reason::Discards { unseen } => tr!(lang,
            ko: "먹을 패가 없어 바닥에 남습니다. 이 달에 안 나온 패: {}.",
            en: "It stays on the floor, open to {}.",
            unseen.words(lang)),
        Reason::Draws => tr!(lang,
            ko: "차례를 쓰지 않고 피와 새 패를 얻습니다.",
            en: "It gains pi and a new card, and costs no turn."),
        Reason::Doubles => tr!(lang,
            ko: "석 장을 보이는 대신, 이기면 두 배입니다.",
            en: "It shows three cards, and doubles a win."),
        Reason::Waits => {
            tr!(lang, ko: "손에 든 패를 아낍니다.", en: "It keeps your hand for later.")
        }
        Reason::Gambles => tr!(lang,
            ko: "더 크게 날 수 있지만 {:.0}%는 남이 먼저 나서 고박, {:.0}%는 나가리입니다.",
            en: "A later stop pays more, but {:.0}% of the time another wins first (go-bak), and {:.0}% end in a draw.",
            100.0 * advice.losses, (100.0 * (1.0 - advice.wins - advice.losses)).abs()),
        Reason::Collects => match view.board().account() {
            Some(account) => {
                tr!(lang, ko: "{}을 확실히 받습니다.", en: "It collects {} for sure.", points(account.total(), lang))
            }
            None => tr!(lang, ko: "바로 이깁니다.", en: "It wins at once."),
        },
        Reason::Declares => return None,
    })
}
