//! `gostop settle`: a score keeper for a real table.

use std::path::PathBuf;

use gostop::{Account, WrittenClaim};
use serde::Serialize;

use super::account;
use super::words::points;
use crate::console::Console;
use crate::input::{Input, Limit};
use crate::lang::{Lang, Words, tr};
use crate::stop::Result;

/// Far more than 51 cards and every option take, with room for notes.
const LINE_LIMIT: usize = 1 << 16;

#[derive(clap::Args)]
#[command(after_help = r#"A line is a JSON object; docs/gostop.md lists its fields.

Example:
  echo '{"winner": {"captured": ["1G", "3G", "8G"], "goes": 0},
         "losers": [{"captured": ["11G"]}, {"captured": ["5P"]}]}' | tr -d '\n' | arcade gostop settle"#)]
pub struct Settle {
    /// The deals; - or none for standard input
    file: Option<PathBuf>,
}

#[derive(Serialize)]
struct Settled {
    line: usize,
    #[serde(flatten)]
    account: Account,
}

impl Settle {
    pub fn run(self, console: &mut Console) -> Result {
        let lang = console.lang();
        let losers = [1, 2].map(|number| tr!(lang, ko: "패자 {number}", en: "Loser {number}"));
        let input = Input::read(console, self.file.as_deref(), Limit::Lines)?;
        if input.text.trim().is_empty() {
            return Err(input
                .failure(tr!(lang, ko: "정산할 판이 없습니다", en: "there is no deal to settle")));
        }
        input.each_line(console, |console, line, text| {
            let account = match settle(text, lang) {
                Ok(account) => account,
                Err(cause) => return Ok(Err(cause)),
            };
            let text = || {
                let items = account::items(&account, &losers[..account.debts().len()], lang);
                tr!(lang, ko: "{line}번째 줄: 승자가 {}을 받습니다\n{items}", en: "Line {line}: the winner gets {}\n{items}", points(account.total(), lang))
            };
            console.report(&Settled { line, account }, text).map(Ok)
        })
    }
}

fn settle(text: &str, lang: Lang) -> std::result::Result<Account, String> {
    if text.len() > LINE_LIMIT {
        return Err(
            tr!(lang, ko: "한도 {LINE_LIMIT}바이트를 넘습니다", en: "longer than the limit of {LINE_LIMIT} bytes"),
        );
    }
    if !text.trim_start().starts_with('{') {
        return Err(tr!(lang,
            ko: "한 줄에 JSON 객체 하나를 적으세요: {{\"winner\": …, \"losers\": …}}",
            en: "write one JSON object on each line: {{\"winner\": …, \"losers\": …}}"));
    }
    // The reader counts lines within the one that it was given.
    let claim: WrittenClaim = serde_json::from_str(text)
        .map_err(|error| error.to_string().replace(" at line 1 column", " at column"))?;
    claim.settle().map_err(|error| error.words(lang))
}
