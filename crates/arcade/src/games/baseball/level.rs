//! Which game is played: from the options, or from questions.

use baseball::{Digits, MAX_LENGTH, MIN_LENGTH, Rules, RulesError};

use super::Saving;
use crate::console::{Console, Prompt, number};
use crate::lang::{Lang, Words, tr};
use crate::stop::{Result, Stop};

/// The highest limit on guesses that the questions offer.
const MAX_GUESSES: u32 = 999;

#[derive(clap::Args)]
#[command(next_help_heading = "The level")]
pub struct LevelOptions {
    /// How many digits a number has, 3 to 5
    #[arg(long, global = true, value_name = "N", default_value_t = Rules::default().length())]
    length: usize,
    /// The digits to draw on, such as 1-9, 0-9 or 1-6
    #[arg(long, global = true, value_name = "RANGE", default_value_t = Rules::default().digits())]
    digits: Digits,
    /// No number starts with 0
    #[arg(long, global = true)]
    no_leading_zero: bool,
    /// A digit may stand twice, as in Mastermind
    #[arg(long, global = true)]
    repeats: bool,
    /// The game is lost after K wrong guesses [default: never]
    #[arg(long, global = true, alias = "max-attempts", value_name = "K")]
    max_guesses: Option<u32>,
}

impl LevelOptions {
    pub fn rules(&self, lang: Lang) -> Result<Rules> {
        let rules = Rules::builder().length(self.length).digits(self.digits).repeats(self.repeats);
        let rules = rules.leading_zero(!self.no_leading_zero).max_attempts(self.max_guesses);
        rules.build().map_err(|error| {
            let option = match error {
                RulesError::Length(_) => "--length",
                RulesError::Digits | RulesError::TooFewDigits { .. } => "--digits",
                RulesError::NoAttempts => "--max-guesses",
            };
            Stop::at(option, error.words(lang))
        })
    }
}

/// Asks for a new level. An empty line keeps a setting as it is in `old`.
pub fn ask(old: Rules, saving: &Saving<'_, '_>, console: &mut Console) -> Result<Rules> {
    let lang = console.lang();
    let question = tr!(lang,
        ko: "자릿수 ({MIN_LENGTH}-{MAX_LENGTH}, Enter는 {})",
        en: "Length ({MIN_LENGTH}-{MAX_LENGTH}, Enter for {})", old.length());
    let prompt = Prompt::new(question).saving(saving).on_empty(old.length());
    let length = console.ask(prompt, |text| number(text, MIN_LENGTH..=MAX_LENGTH, lang))?;
    let mut rules = old.to_builder().length(length);
    let other_rules = tr!(lang, ko: "다른 규칙도 바꿀까요?", en: "Change the other rules too?");
    if let Ok(rules) = rules.build()
        && !confirm(other_rules, false, saving, console)?
    {
        return Ok(rules);
    }

    let question = tr!(lang, ko: "같은 숫자를 또 써도 되나요?", en: "May a digit repeat?");
    rules = rules.repeats(confirm(question, old.repeats(), saving, console)?);

    let usual = rules.build().map_or(Digits::ONE_TO_NINE, |rules| rules.digits());
    let question = tr!(lang,
        ko: "쓸 숫자 (1-9나 0-9 등, Enter는 {usual})",
        en: "Digits (such as 1-9 or 0-9, Enter for {usual})");
    let digits = console.ask(Prompt::new(question).saving(saving).on_empty(usual), |text| {
        let fitting = text.parse().and_then(|digits| rules.digits(digits).build());
        fitting.map(|rules| rules.digits()).map_err(|error| error.words(lang))
    })?;
    rules = rules.digits(digits);

    if digits.contains(0) {
        let question = tr!(lang, ko: "0으로 시작해도 되나요?", en: "May a number start with 0?");
        rules = rules.leading_zero(confirm(question, !old.bans_leading_zero(), saving, console)?);
    }

    let usual = old.max_attempts().unwrap_or(0);
    let question = tr!(lang,
        ko: "최대 시도 횟수 (0은 무제한, Enter는 {usual})",
        en: "Most guesses (0 for no limit, Enter for {usual})");
    let prompt = Prompt::new(question).saving(saving).on_empty(usual);
    let limit = console.ask(prompt, |text| number(text, 0..=MAX_GUESSES, lang))?;
    rules.max_attempts((limit > 0).then_some(limit)).build().map_err(Stop::failed)
}

fn confirm(
    question: String,
    usual: bool,
    saving: &Saving<'_, '_>,
    console: &mut Console,
) -> Result<bool> {
    let lang = console.lang();
    let prompt = Prompt::new(format!("{question} ({})", if usual { "Y/n" } else { "y/N" }));
    console.ask(prompt.saving(saving).on_empty(usual), |text| match &*text.to_lowercase() {
        "y" | "yes" | "예" | "네" | "ㅛ" => Ok(true),
        "n" | "no" | "아니요" | "아니오" | "ㅜ" => Ok(false),
        _ => Err(tr!(lang, ko: "y(예)나 n(아니요)을 입력하세요", en: "type y or n")),
    })
}
