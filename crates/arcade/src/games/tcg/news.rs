//! What happened, a line for each thing. Verbs are in the past, so that one form suits "You" and a name alike.

use coinflip_tcg::{CardId, Event, Face, Harm, Matchup, Outcome, Pile, Seat, Type, Who};

use super::card_face::painted_name;
use super::words::type_style;
use crate::lang::{Lang, Text, Words, tr};
use crate::layout::{Align, BOLD, COLUMNS, DIM, pad, paint, plain, seat_style, width, wrap};

/// Puts a battle's events into words.
pub struct Narrator<'a> {
    pub matchup: &'a Matchup,
    /// What each seat is called.
    pub names: [String; 2],
    pub lang: Lang,
}

impl Narrator<'_> {
    /// A line for each event, but one for each run of draws or coins.
    pub fn lines(&self, events: &[Event]) -> Vec<String> {
        let runs = events.chunk_by(|a, b| match (*a, *b) {
            (Event::Drew { seat, .. }, Event::Drew { seat: next, .. })
            | (Event::Flipped { seat, .. }, Event::Flipped { seat: next, .. }) => seat == next,
            (Event::Shown { seat, pile, .. }, Event::Shown { seat: next, pile: same, .. }) => {
                (seat, pile) == (next, same)
            }
            _ => false,
        });
        runs.filter_map(|run| self.line(run)).collect()
    }

    pub fn name(&self, seat: Seat) -> String {
        paint(seat_style(seat), &self.names[seat.index()])
    }

    pub fn card(&self, id: CardId) -> String {
        self.matchup.card(id).map_or_else(|| id.to_string(), |card| painted_name(card, self.lang))
    }

    pub fn attack(&self, id: CardId, index: u8) -> String {
        let attack = self.matchup.card(id).and_then(|card| card.attacks().get(usize::from(index)));
        paint(BOLD, attack.map_or(String::new(), |attack| plain(&attack.name)))
    }

    pub fn ability(&self, id: CardId) -> String {
        let ability = self.matchup.card(id).and_then(|card| card.ability());
        paint(BOLD, ability.map_or(String::new(), |ability| plain(&ability.name)))
    }

    pub fn energy(&self, kind: Type) -> String {
        let name = tr!(self.lang, ko: "{} 에너지", en: "{} Energy", kind.words(self.lang));
        paint(type_style(kind), name)
    }

    fn line(&self, run: &[Event]) -> Option<String> {
        let lang = self.lang;
        let (seat, text) = match run[0] {
            Event::TurnBegan { seat, turn } => {
                let title =
                    tr!(lang, ko: "── {turn}턴: {} ", en: "── Turn {turn}: {} ", self.name(seat));
                return Some(format!(
                    "\n{title}{}",
                    "─".repeat(COLUMNS.saturating_sub(width(&title)))
                ));
            }
            Event::Checkup => return Some(paint(DIM, tr!(lang, ko: "포켓몬 체크", en: "Checkup"))),
            _ => self.of_player(run).or_else(|| {
                let (who, text) = self.of_pokemon(run[0])?;
                Some((who.place.seat(), text))
            })?,
        };
        let columns = self.names.iter().map(|name| width(name)).max().unwrap_or(0);
        Some(wrap(&format!("{}  ", pad(&self.name(seat), columns, Align::Left)), &text))
    }

    pub fn outcome(&self, outcome: Outcome) -> String {
        let lang = self.lang;
        match outcome {
            Outcome::Points(seat) => {
                tr!(lang, ko: "{} 승리! 3포인트를 얻었습니다.", en: "{} won on points!", self.name(seat))
            }
            Outcome::LastStanding(seat) => tr!(lang,
                ko: "{} 승리! 맞설 포켓몬이 남지 않았습니다.",
                en: "{} won: no Pokémon is left to face!", self.name(seat)),
            Outcome::Tie => {
                tr!(lang, ko: "무승부: 양쪽이 동시에 이겼습니다.", en: "A tie: both sides won at once.")
            }
            Outcome::TurnLimit => {
                tr!(lang, ko: "무승부: 마지막 턴이 끝났습니다.", en: "A tie: the last turn has passed.")
            }
        }
    }

    /// The cards of a run by name, or their number if they are hidden.
    fn cards(&self, run: &[Event]) -> String {
        let name = |event: &Event| match *event {
            Event::Drew { card, .. } | Event::Moved { card, .. } | Event::Shown { card, .. } => {
                card.map(|card| self.card(card))
            }
            _ => None,
        };
        match (run.iter().map(name).collect::<Option<Vec<_>>>(), run.len()) {
            (Some(names), _) => names.join(", "),
            (None, 1) => tr!(self.lang, ko: "카드 1장", en: "a card"),
            (None, count) => tr!(self.lang, ko: "카드 {count}장", en: "{count} cards"),
        }
    }

    fn coins(&self, run: &[Event]) -> String {
        let coin = |event: &Event| match event {
            Event::Flipped { face: Face::Heads, .. } => paint(
                type_style(Type::Lightning).bold(),
                tr!(self.lang, ko: "● 앞면", en: "● heads"),
            ),
            _ => tr!(self.lang, ko: "○ 뒷면", en: "○ tails"),
        };
        run.iter().map(coin).collect::<Vec<_>>().join(", ")
    }

    fn of_player(&self, run: &[Event]) -> Option<(Seat, String)> {
        let (lang, cards) = (self.lang, self.cards(run));
        Some(match run[0] {
            Event::Started { seat } => (
                seat,
                tr!(lang, ko: "동전 던지기 결과 선공", en: "won the coin toss for the first turn"),
            ),
            Event::Drew { seat, .. } => (seat, tr!(lang, ko: "{cards} 뽑음", en: "drew {cards}")),
            Event::Moved { seat, from, to, .. } => {
                let (from, to) = (from.words(lang), to.words(lang));
                (
                    seat,
                    tr!(lang, ko: "{cards}: {from} → {to}", en: "{cards} went from {from} to {to}"),
                )
            }
            Event::Shown { seat, pile, only_to, .. } => {
                let pile = pile.words(lang);
                let text = match only_to.map(|seat| self.name(seat)) {
                    Some(name) => {
                        tr!(lang, ko: "{pile}의 {cards} 확인 ({name})", en: "{name} saw {cards} in {pile}")
                    }
                    None => {
                        tr!(lang, ko: "{pile}의 {cards} 공개", en: "showed {cards} from {pile}")
                    }
                };
                (seat, text)
            }
            Event::Played { seat, card } => {
                (seat, tr!(lang, ko: "{} 사용", en: "played {}", self.card(card)))
            }
            Event::TookEffect { seat, card } => {
                (seat, tr!(lang, ko: "{} 효과 발동", en: "{} took effect", self.card(card)))
            }
            Event::Copied { seat, card, attack } => {
                let what = attack.map_or_else(|| self.card(card), |index| self.attack(card, index));
                (seat, tr!(lang, ko: "{what} 따라 하기", en: "copied {what}"))
            }
            Event::Flipped { seat, .. } => {
                (seat, tr!(lang, ko: "동전: {}", en: "flipped {}", self.coins(run)))
            }
            Event::Failed { seat } => (seat, tr!(lang, ko: "실패", en: "it failed")),
            Event::Lasts { seat, card, on } => {
                let (seat, card) = (on.map_or(seat, |place| place.seat()), self.card(card));
                let spot =
                    on.map(|place| format!(" ({})", place.spot().words(lang))).unwrap_or_default();
                (
                    seat,
                    tr!(lang, ko: "{card} 효과 지속{spot}", en: "{card} left a lasting effect{spot}"),
                )
            }
            _ => return None,
        })
    }

    fn of_pokemon(&self, event: Event) -> Option<(Who, String)> {
        let lang = self.lang;
        let (who, deed) = match event {
            Event::Entered { who } => (
                who,
                tr!(lang, ko: "등장 ({})", en: "came into play ({})", who.place.spot().words(lang)),
            ),
            Event::Evolved { who, into } => {
                (who, tr!(lang, ko: "→ {} 진화", en: "evolved into {}", self.card(into)))
            }
            Event::Devolved { who, into } => {
                (who, tr!(lang, ko: "→ {} 퇴화", en: "devolved into {}", self.card(into)))
            }
            Event::Equipped { who, tool } => {
                (who, tr!(lang, ko: "{} 장착", en: "was given {}", self.card(tool)))
            }
            Event::UsedAbility { who } => (
                who,
                tr!(lang, ko: "특성 {} 사용", en: "used the Ability {}", self.ability(who.card)),
            ),
            Event::Attacked { who, card, attack } => {
                (who, tr!(lang, ko: "기술 {}!", en: "attacked with {}!", self.attack(card, attack)))
            }
            Event::Attached { who, energy } => {
                (who, tr!(lang, ko: "{} 붙임", en: "got {}", self.energy(energy)))
            }
            Event::Recovered { who, energy } => (
                who,
                tr!(lang, ko: "트래쉬의 {} 붙임", en: "got {} from the discard pile", self.energy(energy)),
            ),
            Event::Discarded { who, energy } => {
                (who, tr!(lang, ko: "{} 트래쉬", en: "lost {}", self.energy(energy)))
            }
            Event::Transferred { who, to, energy } => (
                who,
                tr!(lang, ko: "{} → {}", en: "passed {} to {}", self.energy(energy), self.card(to.card)),
            ),
            Event::Retyped { who, energy, into } => (
                who,
                tr!(lang, ko: "{} → {}", en: "had {} turned into {}", self.energy(energy), self.energy(into)),
            ),
            Event::Damaged { who, amount, hp, by } => {
                let cause = match by {
                    Harm::Weakness => tr!(lang, ko: " (약점)", en: " (Weakness)"),
                    Harm::Status(status) => format!(" ({})", status.words(lang)),
                    Harm::Attack | Harm::Effect => String::new(),
                };
                let amount = paint(BOLD, amount);
                (
                    who,
                    tr!(lang, ko: "{amount} 데미지{cause}, 남은 HP {hp}", en: "took {amount} damage{cause}; {hp} HP left"),
                )
            }
            Event::Prevented { who } => (who, tr!(lang, ko: "막아냄", en: "was not affected")),
            Event::Healed { who, amount, hp } => (
                who,
                tr!(lang, ko: "{amount} 회복, 남은 HP {hp}", en: "healed {amount}; {hp} HP left"),
            ),
            Event::Inflicted { who, status } => {
                (who, tr!(lang, ko: "{} 상태", en: "is now {}", status.words(lang)))
            }
            Event::Cured { who, status } => {
                (who, tr!(lang, ko: "{} 회복", en: "is no longer {}", status.words(lang)))
            }
            Event::Retreated { who, with } => {
                (who, tr!(lang, ko: "후퇴, {} 출전", en: "retreated for {}", self.card(with.card)))
            }
            Event::Switched { who, with } => (
                who,
                tr!(lang, ko: "교체, {} 출전", en: "was switched for {}", self.card(with.card)),
            ),
            Event::Promoted { who } => {
                (who, tr!(lang, ko: "배틀필드로 출전", en: "moved up to the Active Spot"))
            }
            Event::KnockedOut { who, points } => {
                let scorer = self.name(who.place.seat().next(2));
                (
                    who,
                    tr!(lang, ko: "기절! {scorer} +{points}포인트", en: "was Knocked Out! {scorer} +{points}"),
                )
            }
            Event::Removed { who, to } => {
                (who, tr!(lang, ko: "필드 → {}", en: "left play for {}", to.words(lang)))
            }
            // The table shows the Energy Zone and set-up, the ending has its own line, and a shuffle changes nothing to be seen.
            _ => return None,
        };
        Some((who, format!("{} {deed}", self.card(who.card))))
    }
}

impl Words for Pile {
    fn words(&self, lang: Lang) -> String {
        let text = match self {
            Self::Hand => Text { ko: "패", en: "the hand" },
            Self::Deck => Text { ko: "덱", en: "the deck" },
            Self::Discard => Text { ko: "트래쉬", en: "the discard pile" },
            Self::Play => Text { ko: "필드", en: "play" },
        };
        text.get(lang).to_owned()
    }
}
