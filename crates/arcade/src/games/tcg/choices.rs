//! The legal actions as a numbered menu, and the question that they answer.

use coinflip_tcg::{Action, Card, Place, Question, Seat, Spot, Topic, View, describe};

use super::card_face::attack_title;
use super::draw::Scene;
use super::news::Narrator;
use crate::lang::{Text, Words, tr};
use crate::layout::{Align, BOLD, COLUMNS, DIM, pad, paint, plain, width, wrap};

/// Words the actions of one seat in one position.
pub struct Choices<'a> {
    scene: &'a Scene<'a>,
    question: Option<Question<'a>>,
    seat: Seat,
    is_set_up: bool,
    narrator: &'a Narrator<'a>,
}

/// Puts actions in the order of a usual turn, so that those that end it come last.
pub fn sort(actions: &mut [Action]) {
    actions.sort_by_key(|action| match action {
        Action::Play(_) => 0,
        Action::Evolve(..) | Action::Equip(..) => 1,
        Action::Ability(_) | Action::Stadium => 2,
        Action::Attach(_) => 3,
        Action::Attack(_) => 5,
        Action::End | Action::No => 6,
        _ => 4,
    });
}

impl<'a> Choices<'a> {
    pub fn new(view: &View<'a>, scene: &'a Scene<'a>, narrator: &'a Narrator<'a>) -> Self {
        Self {
            scene,
            question: view.question(),
            seat: view.seat(),
            is_set_up: view.turn() == 0,
            narrator,
        }
    }

    /// The question, if one is open, and the actions in two columns where they fit.
    pub fn menu(&self, actions: &[Action]) -> String {
        let number = |number: usize| paint(BOLD, format!("{number:>2}")) + " ";
        let entry = |(n, &action)| wrap(&number(n), &self.label(action));
        let entries: Vec<_> = (1..).zip(actions).map(entry).collect();
        let (left, right) = entries.split_at(entries.len().div_ceil(2));
        let widest = |column: &[String]| column.iter().map(|entry| width(entry)).max().unwrap_or(0);
        let gutter =
            (widest(left) + 2).max((COLUMNS / 2).min(COLUMNS.saturating_sub(widest(right))));
        let lines = if entries.len() > 3 && gutter + widest(right) <= COLUMNS {
            let row = |(row, entry): (usize, &String)| match right.get(row) {
                Some(other) => pad(entry, gutter, Align::Left) + other,
                None => entry.clone(),
            };
            left.iter().enumerate().map(row).collect()
        } else {
            entries
        };
        self.heading().into_iter().chain(lines).collect::<Vec<_>>().join("\n")
    }

    pub fn label(&self, action: Action) -> String {
        let (narrator, lang) = (self.narrator, self.narrator.lang);
        let own = |spot| self.pokemon(Place::new(self.seat, spot));
        let board = &self.scene.boards[self.seat.index()];
        match action {
            Action::Play(id) => match (narrator.card(id), self.card(action)) {
                (name, _) if board.pokemon.is_empty() => {
                    tr!(lang, ko: "{name} 배틀필드에 내기", en: "Start with {name}")
                }
                (name, Some(card)) if card.hp() > 0 => {
                    tr!(lang, ko: "{name} 벤치에 내기", en: "Bench {name}")
                }
                (name, _) => tr!(lang, ko: "{name} 사용", en: "Play {name}"),
            },
            Action::Evolve(id, spot) => {
                tr!(lang, ko: "진화: {} → {}", en: "Evolve {} → {}", own(spot), narrator.card(id))
            }
            Action::Equip(id, spot) => format!("{} → {}", narrator.card(id), own(spot)),
            Action::Attach(spot) => tr!(lang, ko: "에너지 → {}", en: "Energy → {}", own(spot)),
            Action::Ability(spot) => {
                let name =
                    self.card(action).map(|card| narrator.ability(card.id())).unwrap_or_default();
                tr!(lang, ko: "특성 {name}: {}", en: "{name}: {}", own(spot))
            }
            Action::Stadium => {
                let name = self.card(action).map(|card| card.words(lang)).unwrap_or_default();
                tr!(lang, ko: "{name} 효과 사용", en: "Use {name}")
            }
            Action::Retreat(spot) => {
                tr!(lang, ko: "후퇴: {} 출전", en: "Retreat for {}", own(spot))
            }
            Action::Discard(spot) => tr!(lang, ko: "{} 트래쉬", en: "Discard {}", own(spot)),
            Action::Attack(index) => {
                let mut attacks =
                    board.at(Spot::Active).into_iter().flat_map(|active| &active.attacks);
                let title = attacks.find(|it| it.index == index).map(|it| attack_title(it.attack));
                tr!(lang, ko: "기술: {}", en: "Attack: {}", title.unwrap_or_else(|| action.to_string()))
            }
            Action::End if self.is_set_up => tr!(lang, ko: "준비 완료", en: "Ready"),
            Action::End => tr!(lang, ko: "턴 종료", en: "End the turn"),
            Action::Choose(place) if place.seat() == self.seat => self.pokemon(place),
            Action::Choose(place) => {
                format!("{}: {}", narrator.name(place.seat()), self.pokemon(place))
            }
            Action::Pick(id) => narrator.card(id),
            Action::Energy(kind) => narrator.energy(kind),
            Action::Copy(id, index) => {
                format!("{}: {}", narrator.card(id), narrator.attack(id, index))
            }
            Action::Option(index) => {
                let steps =
                    self.question.as_ref().and_then(|it| it.alternatives.get(usize::from(index)));
                steps.map_or_else(|| action.to_string(), |steps| plain(&describe::steps(steps)))
            }
            Action::Yes => tr!(lang, ko: "예", en: "Yes"),
            Action::No => match self.question.as_ref().map(|question| question.topic) {
                Some(Topic::Consent | Topic::Reflip) | None => tr!(lang, ko: "아니요", en: "No"),
                _ => tr!(lang, ko: "그만 고르기", en: "No more"),
            },
        }
    }

    /// The card that an action is chiefly about.
    pub fn card(&self, action: Action) -> Option<&Card> {
        let at = |place| self.scene.at(place).map(|pokemon| pokemon.card);
        match action {
            Action::Play(id)
            | Action::Evolve(id, _)
            | Action::Equip(id, _)
            | Action::Pick(id)
            | Action::Copy(id, _) => self.narrator.matchup.card(id),
            Action::Attach(spot)
            | Action::Ability(spot)
            | Action::Retreat(spot)
            | Action::Discard(spot) => at(Place::new(self.seat, spot)),
            Action::Attack(_) => at(Place::new(self.seat, Spot::Active)),
            Action::Choose(place) => at(place),
            Action::Stadium => self.scene.stadium,
            _ => self.question.as_ref()?.card,
        }
    }

    fn pokemon(&self, place: Place) -> String {
        let spot = place.spot().words(self.narrator.lang);
        match self.scene.at(place) {
            Some(it) => {
                format!("{} {}", self.narrator.card(it.card.id()), paint(DIM, format!("({spot})")))
            }
            None => spot,
        }
    }

    fn heading(&self) -> Option<String> {
        let (lang, question) = (self.narrator.lang, self.question.as_ref()?);
        let ask = match question.topic {
            Topic::Promotion => Text {
                ko: "배틀필드에 낼 포켓몬을 고르세요.",
                en: "Choose your next Active Pokémon.",
            },
            Topic::RetreatEnergy => Text {
                ko: "후퇴에 쓸 에너지를 고르세요.",
                en: "Choose an Energy to pay for the retreat.",
            },
            Topic::Reflip => {
                Text { ko: "동전을 다시 던질까요?", en: "Flip the coins again?" }
            }
            Topic::Consent => Text { ko: "이 효과를 쓸까요?", en: "Do you want to?" },
            Topic::Alternative => Text { ko: "하나를 고르세요.", en: "Choose one." },
            Topic::Pokemon => Text { ko: "포켓몬을 고르세요.", en: "Choose a Pokémon." },
            Topic::Spot => Text { ko: "자리를 고르세요.", en: "Choose a spot." },
            Topic::Card => Text { ko: "카드를 고르세요.", en: "Choose a card." },
            Topic::Order => Text {
                ko: "위에서부터 놓을 카드를 고르세요.",
                en: "Choose the next card from the top.",
            },
            Topic::Energy => Text { ko: "에너지를 고르세요.", en: "Choose an Energy." },
            Topic::Attack => {
                Text { ko: "따라 할 기술을 고르세요.", en: "Choose an attack to copy." }
            }
        };
        let ask = paint(BOLD, ask.get(lang));
        let Some(card) = question.card.filter(|_| !question.steps.is_empty()) else {
            return Some(ask);
        };
        let about = format!(
            "{}: {}",
            self.narrator.card(card.id()),
            plain(&describe::steps(question.steps))
        );
        Some(format!("{}\n{ask}", wrap("", &about)))
    }
}
