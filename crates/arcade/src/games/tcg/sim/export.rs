//! Results for programs and spreadsheets.

use coinflip_tcg::lab::Score;
use game_core::Seed;
use serde::Serialize;
use serde_json::json;

use super::Row;
use crate::stop::{Result, Stop};

pub fn json(row: &Row<'_>, bots: &[String], seed: Seed) -> impl Serialize + use<> {
    let part = |score: Score| json!({ "games": score.games(), "wins": [score.wins, score.losses], "draws": score.draws });
    let (results, total) = (&row.results, row.results.total());
    let rate = total.win_rate();
    json!({
        "deck": row.deck,
        "opponent": row.opponent,
        "bots": bots,
        "seed": seed,
        "games": total.games(),
        "wins": [total.wins, total.losses],
        "draws": total.draws,
        "win_rate": rate.mean,
        "interval": [rate.low, rate.high],
        "first": part(results.first),
        "second": part(results.second),
        "turns": results.turns,
        "mean_turns": results.mean_turns(),
        "decisions": results.decisions,
        "earliest_loss": results.earliest_loss,
    })
}

#[derive(Serialize)]
struct CsvRow {
    deck: String,
    opponent: String,
    games: u64,
    wins: u64,
    losses: u64,
    draws: u64,
    win_rate: f64,
    low: f64,
    high: f64,
    games_first: u64,
    win_rate_first: f64,
    games_second: u64,
    win_rate_second: f64,
    mean_turns: f64,
    decisions: u64,
}

pub fn csv(rows: &[Row<'_>]) -> Result<String> {
    let rounded = |value: f64| (value * 1e4).round() / 1e4;
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    for Row { deck, opponent, results } in rows {
        let (total, rate) = (results.total(), results.total().win_rate());
        let row = CsvRow {
            deck: as_text(deck),
            opponent: as_text(opponent),
            games: total.games(),
            wins: total.wins,
            losses: total.losses,
            draws: total.draws,
            win_rate: rounded(rate.mean),
            low: rounded(rate.low),
            high: rounded(rate.high),
            games_first: results.first.games(),
            win_rate_first: rounded(results.first.win_rate().mean),
            games_second: results.second.games(),
            win_rate_second: rounded(results.second.win_rate().mean),
            mean_turns: rounded(results.mean_turns()),
            decisions: results.decisions,
        };
        writer.serialize(row).map_err(Stop::failed)?;
    }
    String::from_utf8(writer.into_inner().map_err(Stop::failed)?).map_err(Stop::failed)
}

/// A name that a spreadsheet cannot take for a formula, even one that splits cells at semicolons.
fn as_text(name: &str) -> String {
    let defused = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    name.split_inclusive(';').map(defused).collect()
}
