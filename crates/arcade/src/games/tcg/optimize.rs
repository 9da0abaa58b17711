//! `tcg optimize`: fill a list's empty slots, or try swaps, against a field.

use std::path::PathBuf;
use std::sync::Arc;

use clap::value_parser;
use coinflip_tcg::lab::{
    Finalist, Findings, Results, Round, Schedule, Stage, Tuning, TuningError, Variant,
};
use coinflip_tcg::{Card, DeckList, Rules};
use serde_json::{Value, json};

use super::deck::DeckFields;
use super::games;
use super::shelf::{Named, STARTERS, Shelf, fail_if_skipped};
use super::words::{percent, percent_range};
use crate::batch::Threads;
use crate::console::Console;
use crate::lang::{Lang, Words, tr};
use crate::layout::{BOLD, flow, paint, wrap};
use crate::program_bot::Lineup;
use crate::progress::Progress;
use crate::stop::{Result, Stop};

pub const EXAMPLES: &str =
    "A list of fewer than 20 cards is filled; in a full one, a card is swapped.

Examples:
  arcade tcg optimize eighteen-cards.txt meta/
  arcade tcg optimize pikachu --try 'Leaf,Red Card,Blue' --cut 'Potion,X Speed'
  arcade tcg optimize my-deck.txt meta/ --swaps 2 --games 200000";

#[derive(clap::Args)]
pub struct Optimize {
    /// The list to improve: a file, a starter deck's name or a share code
    deck: PathBuf,
    /// The opponents: a deck, or a folder of .txt lists
    #[arg(value_name = "DECK_OR_FOLDER", default_value = STARTERS)]
    field: PathBuf,
    /// The cards that may come in [default: those of the list and the field that it can use]
    #[arg(long = "try", value_name = "CARDS", value_delimiter = ',')]
    candidates: Vec<String>,
    /// The cards that may go out [default: any]
    #[arg(long = "cut", value_name = "CARDS", value_delimiter = ',')]
    expendable: Vec<String>,
    /// How many cards to swap [default: 1 in a full list or with --cut, else 0]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=19))]
    swaps: Option<u8>,
    /// About how many games to play in all
    #[arg(long, value_name = "N", default_value_t = Tuning::USUAL_GAMES, value_parser = value_parser!(u64).range(1..=1 << 40))]
    games: u64,
    #[command(flatten)]
    lineup: Lineup,
    #[command(flatten)]
    threads: Threads,
}

impl Optimize {
    pub fn run(self, shelf: &Shelf, rules: Rules, console: &mut Console) -> Result {
        let (lang, listed) = (console.lang(), shelf.list(console, &self.deck)?);
        listed.note_energy(console)?;
        let (field, skipped) = shelf.field(console, &self.field)?;
        let tuning = self.tuning(listed.list, &field, shelf, lang)?;
        let seed = console.seed()?;

        let progress = Progress::of(self.games);
        let play = |round: &Round<'_>| -> Result<Vec<Results>> {
            progress.describe(round.stage.words(lang));
            let decks = round.decks.iter();
            let pairs = decks.flat_map(|&deck| field.iter().map(move |other| [deck, &other.deck]));
            let (schedule, numbers) = (Schedule::new(pairs, rules, seed), round.games.clone());
            let name = |pairing: usize| field[pairing % field.len()].name.clone();
            let sheet =
                games::play(&schedule, numbers, &self.lineup, self.threads, &progress, name)?;
            let against_field = |deck| {
                (0..field.len()).map(|other| sheet.results(deck * field.len() + other)).sum()
            };
            Ok((0..round.decks.len()).map(against_field).collect())
        };
        let mut failure = None;
        let findings = tuning.optimize(field.len(), seed, |round| {
            let goes_on = failure.is_none() && !progress.is_interrupted();
            let played = goes_on.then(|| play(round).map_err(|stop| failure = Some(stop)).ok());
            played.flatten().unwrap_or_default()
        });
        let was_interrupted = progress.is_interrupted();
        drop(progress);
        failure.map_or(Ok(()), Err)?;
        let findings = findings.map_err(|error| Stop::at(&listed.name, error.words(lang)))?;

        console.report(&fields(&findings), || report(&findings, lang))?;
        if was_interrupted {
            console.aside(tr!(lang,
                ko: "중단했습니다. 여기까지 가장 좋았던 덱입니다.",
                en: "Stopped early; this is the best list so far."))?;
        }
        fail_if_skipped(skipped, lang)
    }

    fn tuning(&self, list: DeckList, field: &[Named], shelf: &Shelf, lang: Lang) -> Result<Tuning> {
        let mut tuning = Tuning::new(list, field.iter().map(|named| &named.deck));
        let find = |option, text: &String, likely: &[Arc<Card>]| {
            let card = shelf.pool.find_among(text, likely);
            card.cloned().map_err(|cause| Stop::at(option, cause.words(lang)))
        };
        if !self.candidates.is_empty() {
            let cards = self.candidates.iter().map(|text| find("--try", text, tuning.list.cards()));
            tuning.candidates = cards.collect::<Result<_>>()?;
        }
        if !self.expendable.is_empty() {
            let cards = self.expendable.iter().map(|text| find("--cut", text, tuning.list.cards()));
            tuning.expendable = cards.collect::<Result<_>>()?;
            tuning.swaps = 1;
        }
        if let Some(card) = tuning.expendable.iter().find(|c| !tuning.list.cards().contains(c)) {
            let cause = tr!(lang, ko: "덱에 없는 카드입니다: {}", en: "the list has no {}", card.words(lang));
            return Err(Stop::at("--cut", cause));
        }
        tuning.swaps = self.swaps.map_or(tuning.swaps, usize::from);
        Ok(Tuning { games: self.games, ..tuning })
    }
}

fn fields(findings: &Findings) -> Value {
    let ids = |cards: &[Arc<Card>]| cards.iter().map(|card| card.id()).collect::<Vec<_>>();
    let finalist = |Finalist { variant, score }: &Finalist| {
        let rate = score.win_rate();
        json!({
            "deck": DeckFields::new(&variant.deck, &DeckList::from(&variant.deck)),
            "added": ids(&variant.added),
            "removed": ids(&variant.removed),
            "games": score.games(),
            "win_rate": rate.mean,
            "interval": [rate.low, rate.high],
        })
    };
    json!({
        "best": finalist(&findings.best),
        "runner_up": findings.runner_up.as_ref().map(finalist),
        "original": findings.original.as_ref().map(finalist),
        "lead": findings.lead().map(|lead| lead.mean),
        "lead_interval": findings.lead().map(|lead| [lead.low, lead.high]),
        "clear": findings.is_clear(),
        "games": findings.games,
    })
}

fn report(findings: &Findings, lang: Lang) -> String {
    let (games, each) = (findings.games, findings.best.score.games());
    let list = findings.best.variant.deck.to_string();
    if each == 0 {
        let label = tr!(lang, ko: "확인하지 못함: ", en: "Not confirmed: ");
        return format!("{}\n\n{list}", flow(&label, changes(&findings.best.variant, lang), ", "));
    }
    let mut lines = vec![tr!(lang,
        ko: "{games}게임을 했습니다. 탐색에 쓰지 않은 {each}게임씩으로 확인한 승률:",
        en: "{games} games played. Win rates on {each} fresh games each, with 95% ranges:")];
    let finalists = [Some(&findings.best), findings.runner_up.as_ref(), findings.original.as_ref()];
    for Finalist { variant, score } in finalists.into_iter().flatten() {
        let label = format!("  {:>6}  {:>10}  ", percent(*score), percent_range(*score));
        lines.push(flow(&label, changes(variant, lang), ", "));
    }
    lines.push(format!("\n{}", paint(BOLD, wrap("", &verdict(findings, lang)))));
    let is_no_better =
        findings.original.is_some() && findings.lead().is_some_and(|lead| lead.mean < 0.0);
    if !is_no_better {
        lines.push(format!("\n{list}"));
    }
    lines.join("\n")
}

fn changes(variant: &Variant, lang: Lang) -> Vec<String> {
    let signed = |sign: char, cards: &[Arc<Card>]| {
        let names = super::words::counted(cards.iter().map(|card| &**card), lang);
        names.into_iter().map(|name| format!("{sign}{name}")).collect::<Vec<_>>()
    };
    let changes = [signed('+', &variant.added), signed('-', &variant.removed)].concat();
    if changes.is_empty() { vec![tr!(lang, ko: "원래 덱", en: "as it is")] } else { changes }
}

fn verdict(findings: &Findings, lang: Lang) -> String {
    let Some(lead) = findings.lead() else {
        return tr!(lang, ko: "만들 수 있는 덱은 이것 하나입니다:", en: "These cards make only this list:");
    };
    let rival = match findings.original {
        Some(_) => tr!(lang, ko: "원래 덱", en: "the original"),
        None => tr!(lang, ko: "2위", en: "the runner-up"),
    };
    let [mean, low, high] =
        [lead.mean, lead.low, lead.high].map(|share| (share * 1000.0).round() / 10.0 + 0.0);
    let gap = tr!(lang,
        ko: "{rival} 대비 {mean:+.1}%p ({low:+.1} ~ {high:+.1})",
        en: "{mean:+.1} points ({low:+.1} to {high:+.1}) against {rival}");
    if findings.is_clear() {
        tr!(lang, ko: "확실히 낫습니다. {gap}.", en: "A clear winner: the first list gains {gap}.")
    } else if lead.high < 0.0 {
        tr!(lang,
            ko: "지금 덱을 그대로 쓰세요. 가장 나은 교체도 {gap}입니다.",
            en: "Keep your list. Even the best change makes {gap}.")
    } else {
        tr!(lang,
            ko: "뚜렷한 승자가 없습니다. 첫째 덱은 {gap}입니다. --games를 늘리면 가려질 수도 있습니다.",
            en: "No clear winner: the first list makes {gap}. More --games may settle it.")
    }
}

impl Words for Stage {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Screening => tr!(lang, ko: "카드 고르는 중", en: "screening cards"),
            Self::Racing => tr!(lang, ko: "덱 겨루는 중", en: "racing lists"),
            Self::Confirming => tr!(lang, ko: "확인하는 중", en: "confirming"),
        }
    }
}

impl Words for TuningError {
    fn words(&self, lang: Lang) -> String {
        match self {
            _ if lang == Lang::En => self.to_string(),
            Self::FewCandidates { slots, copies } => {
                format!("{slots}자리를 채워야 하는데 넣어 볼 카드는 {copies}장뿐입니다")
            }
            Self::FewExpendable { swaps, copies } => {
                format!("{swaps}장을 빼야 하는데 뺄 수 있는 카드는 {copies}장뿐입니다")
            }
            Self::NoDeck => "이 카드들로는 규칙에 맞는 새 덱을 만들 수 없습니다".into(),
        }
    }
}
