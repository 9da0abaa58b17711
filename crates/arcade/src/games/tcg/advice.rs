//! The bot's best lines in words, for `hint` and `tcg analyze`.

use std::collections::HashSet;
use std::path::PathBuf;

use coinflip_tcg::bots::{Advice, Reason, advise};
use coinflip_tcg::{Action, Battle, Game, Observe, Prior, Seat, Seed, View};
use game_bots::Budget;
use serde_json::json;

use super::choices::Choices;
use super::draw::Scene;
use super::news::Narrator;
use super::shelf::Shelf;
use super::start;
use crate::console::Console;
use crate::input::{Input, Limit};
use crate::lang::{Words, tr};
use crate::layout::{BOLD, DIM, flow, paint, width};
use crate::stop::Result;

pub const EXAMPLES: &str = "Example:
  arcade tcg analyze examples/position.ron --budget 30";

const USUAL_LINES: usize = 3;
/// The least that looks four turns ahead. A hint has the usual budget, since its player is waiting.
const ANALYSIS_BUDGET: &str = "3";

#[derive(clap::Args)]
pub struct Analyze {
    /// A position file [default: standard input]
    file: Option<PathBuf>,
    /// How long to think, as a multiple of a hint's work
    #[arg(long, value_name = "N", default_value = ANALYSIS_BUDGET, value_parser = budget)]
    budget: Budget,
    /// The most lines to show
    #[arg(long, value_name = "N", default_value_t = USUAL_LINES, value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..))]
    lines: usize,
}

fn budget(text: &str) -> std::result::Result<Budget, &'static str> {
    text.parse().ok().and_then(Budget::times).ok_or("a budget is from 0.01 to 1000")
}

impl Analyze {
    pub fn run(self, shelf: &Shelf, console: &mut Console) -> Result {
        let (lang, file) =
            (console.lang(), Input::read(console, self.file.as_deref(), Limit::Document)?);
        let (matchup, seed) = (start::position(&file, shelf, lang)?, console.seed()?);
        let names = [tr!(lang, ko: "나", en: "You"), tr!(lang, ko: "상대", en: "Opponent")];
        let narrator = Narrator { matchup: &matchup, names, lang };
        let view = matchup.start(&mut seed.chance(), &mut ()).view(Seat::FIRST);
        let adviser = Adviser { view, prior: Prior::Known(&matchup), seed, narrator: &narrator };
        if !console.wants_json() {
            console.say(format!("{}\n", Scene::of_view(&view).table(&narrator)))?;
        }
        for line in adviser.lines(self.budget).iter().take(self.lines) {
            let reasons =
                adviser.reasons(line).map(|text| anstream::adapter::strip_str(&text).to_string());
            let fields = json!({
                "actions": line.actions,
                "complete": line.is_complete,
                "win_chance": line.win_chance,
                "reasons": reasons.collect::<Vec<_>>(),
            });
            console.report(&fields, || adviser.explain(line))?;
        }
        Ok(())
    }
}

/// Advises one seat, from what that seat knows.
pub struct Adviser<'a> {
    pub view: View<'a>,
    pub prior: Prior<'a>,
    pub seed: Seed,
    pub narrator: &'a Narrator<'a>,
}

impl Adviser<'_> {
    /// The best lines, and which of the `menu`'s numbers begins the first.
    pub fn hint(&self, menu: &[Action]) -> String {
        let lines = self.lines(Budget::USUAL);
        let first = lines
            .first()
            .and_then(|best| menu.iter().position(|it| best.actions.first() == Some(it)));
        let start = first.map(|place| tr!(self.narrator.lang, ko: "{}번부터 하세요.", en: "Start with {}.", place + 1));
        let explained = lines.iter().take(USUAL_LINES).map(|line| self.explain(line));
        explained.chain(start).collect::<Vec<_>>().join("\n")
    }

    /// The best lines, without those that only reorder a better one.
    fn lines(&self, budget: Budget) -> Vec<Advice> {
        let mut chance = self.seed.bot_chance(self.view.seat().index());
        let mut lines = advise(&self.view, &self.prior, budget, &mut chance);
        let mut met = HashSet::new();
        lines.retain(|line| {
            let mut actions: Vec<_> = line.actions.iter().map(ToString::to_string).collect();
            actions.sort();
            met.insert(actions)
        });
        lines
    }

    fn explain(&self, line: &Advice) -> String {
        let lang = self.narrator.lang;
        let chance = tr!(lang, ko: "승률 {:>4}", en: "{:>4} to win", percent(line.win_chance));
        let label = format!("{}  ", paint(BOLD, &chance));
        let mut text = flow(&label, self.steps(line), ", ");
        let reasons: Vec<_> = self.reasons(line).collect();
        if !reasons.is_empty() {
            let indent = " ".repeat(width(&label));
            text += &format!("\n{}", flow(&indent, reasons, " "));
        }
        text
    }

    /// Each action is worded in the position that the ones before it lead to.
    fn steps(&self, line: &Advice) -> Vec<String> {
        let mut chance = self.seed.chance();
        let mut world = Battle::sample(&self.view, &self.prior, &mut chance);
        let mut steps = Vec::new();
        for &action in &line.actions {
            let view = world.view(self.view.seat());
            steps.push(Choices::new(&view, &Scene::of_view(&view), self.narrator).label(action));
            if world.apply(action, &mut chance, &mut ()).is_err() {
                break;
            }
        }
        if !line.is_complete {
            steps.push(paint(DIM, tr!(self.narrator.lang, ko: "결과를 보고 결정", en: "then see")));
        }
        steps
    }

    fn reasons(&self, line: &Advice) -> impl Iterator<Item = String> {
        // After a certain win, nothing else that the turn brings matters.
        let is_won = line.reasons.contains(&Reason::Wins { chance: 1.0 });
        let matters = move |reason: &&Reason| {
            !is_won || matches!(reason, Reason::Wins { .. } | Reason::KnocksOut { .. })
        };
        line.reasons.iter().filter(matters).map(|reason| self.reason(reason))
    }

    fn reason(&self, reason: &Reason) -> String {
        let lang = self.narrator.lang;
        let name = |card| self.narrator.card(card);
        let odds = |chance: f64| {
            if chance < 1.0 { format!(" ({})", percent(chance)) } else { String::new() }
        };
        match *reason {
            Reason::Wins { chance } => {
                tr!(lang, ko: "이번 턴에 이깁니다{}.", en: "Wins this turn{}.", odds(chance))
            }
            Reason::KnocksOut { card, chance } => {
                tr!(lang, ko: "상대의 {} 기절{}.", en: "Knocks Out {}{}.", name(card), odds(chance))
            }
            Reason::Damages { amount } => {
                tr!(lang, ko: "평균 {amount} 데미지.", en: "Does {amount} damage on average.")
            }
            Reason::Inflicts { status } => {
                tr!(lang, ko: "상대를 {} 상태로 만듭니다.", en: "Leaves the opponent {}.", status.words(lang))
            }
            Reason::Evolves { card } => {
                tr!(lang, ko: "{} 진화 완성.", en: "Evolves into {}.", name(card))
            }
            Reason::Charges { card } => {
                tr!(lang, ko: "{}에게 에너지를 모읍니다.", en: "Builds up Energy on {}.", name(card))
            }
            Reason::Heals { amount } => {
                tr!(lang, ko: "HP {amount} 회복.", en: "Heals {amount} damage.")
            }
            Reason::Draws { cards: 1 } => {
                tr!(lang, ko: "카드 1장을 얻습니다.", en: "Gains a card.")
            }
            Reason::Draws { cards } => {
                tr!(lang, ko: "카드 {cards}장을 얻습니다.", en: "Gains {cards} cards.")
            }
            Reason::Benches { card } => {
                tr!(lang, ko: "{} 등장.", en: "Puts {} into play.", name(card))
            }
            Reason::Shelters { card } => {
                tr!(lang, ko: "다친 {} 벤치로 피신.", en: "Takes the damaged {} out of the way.", name(card))
            }
            Reason::RisksLoss { chance } => {
                tr!(lang, ko: "상대의 다음 턴에 질 수 있습니다{}.", en: "The reply can win the battle{}.", odds(chance))
            }
            Reason::RisksKnockOut { card, chance } => {
                tr!(lang, ko: "상대의 다음 턴에 내 {} 기절 위험{}.", en: "The reply can Knock Out {}{}.", name(card), odds(chance))
            }
        }
    }
}

/// Whole percent, in which only a certainty is 0 or 100.
fn percent(chance: f64) -> String {
    let bounded = if chance > 0.0 && chance < 1.0 { chance.clamp(0.01, 0.99) } else { chance };
    format!("{:.0}%", bounded * 100.0)
}
