//! Score sheets, histograms and tables of statistics, within 80 columns.

use anstyle::Style;
use bowling_score::{Chances, Distribution, FRAMES, Frame, Game, Ratio, Stats};

use crate::lang::{Lang, Text, tr};
use crate::layout::{self, Align, DIM, pad, paint};

const FRAME_WIDTH: usize = 6;
/// Room for `(8) / (7)`.
const LAST_FRAME_WIDTH: usize = 9;

const BAR_WIDTH: usize = 30;

/// The ten boxes of a game, with its marks in `style`. A frame that waits has no total under it.
pub fn sheet(game: &Game, style: Style) -> String {
    let frames = game.sheet();
    let row = |edges: [&str; 3], cell: &dyn Fn(usize, usize) -> String| {
        let width = |index| if index + 1 == FRAMES { LAST_FRAME_WIDTH } else { FRAME_WIDTH };
        let cells: Vec<_> = (0..FRAMES).map(|index| cell(index, width(index))).collect();
        let [left, between, right] = edges.map(|edge| paint(DIM, edge));
        format!("{left}{}{right}", cells.join(&between))
    };
    let total = |frame: Frame| frame.total.map(|total| format!("{total} ")).unwrap_or_default();
    [
        row(["┌", "┬", "┐"], &|index, width| {
            paint(DIM, format_args!("{:─^width$}", index + 1))
        }),
        row(["│"; 3], &|index, width| paint(style, marks(frames[index], width))),
        row(["│"; 3], &|index, width| pad(&total(frames[index]), width, Align::Right)),
        row(["└", "┴", "┘"], &|_, width| paint(DIM, "─".repeat(width))),
    ]
    .join("\n")
}

fn marks(frame: Frame, width: usize) -> String {
    let marks: Vec<_> = frame.marks.iter().flatten().map(ToString::to_string).collect();
    let spaced = marks.join(" ");
    let text = match width.checked_sub(spaced.len()) {
        None => spaced.replace(") ", ")"),
        Some(0) => spaced,
        Some(_) => format!(" {spaced}"),
    };
    pad(&text, width, Align::Left)
}

/// A bar for each run of `width` scores that `label` has a text for. The last run ends on the `highest` score.
pub fn histogram(
    shares: &[f64],
    width: u16,
    highest: usize,
    label: impl Fn(usize) -> Option<String>,
) -> String {
    let tallest = shares.iter().copied().fold(0.0, f64::max);
    let row = |(run, share): (usize, &f64)| {
        let low = run * usize::from(width);
        let high = (low + usize::from(width) - 1).min(highest);
        let scores = if low == high { low.to_string() } else { format!("{low}-{high}") };
        Some(vec![scores, label(run)?, bar(share / tallest)])
    };
    let rows: Vec<_> = shares.iter().enumerate().filter_map(row).collect();
    layout::table(&rows, &[Align::Right, Align::Right, Align::Left])
}

fn bar(share: f64) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share * 8.0 * BAR_WIDTH as f64).round() as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

/// The likely scores as a histogram, with their mean and spread.
pub fn distribution(scores: &Distribution, width: u16, lang: Lang) -> String {
    const NEGLIGIBLE: f64 = 0.0005;
    let shares = scores.histogram(width);
    let label = |run: usize| (shares[run] >= NEGLIGIBLE).then(|| percent(shares[run]));
    let bars = histogram(&shares, width, scores.by_score().len() - 1, label);
    let (mean, spread, median) = (scores.mean(), scores.standard_deviation(), scores.quantile(0.5));
    tr!(lang,
        ko: "{bars}\n평균 {mean:.1}, 표준편차 {spread:.1}, 중앙값 {median}",
        en: "{bars}\nMean {mean:.1}, standard deviation {spread:.1}, median {median}")
}

pub fn chances(chances: Chances, lang: Lang) -> String {
    let [win, tie, loss] = [chances.win, chances.tie, chances.loss].map(percent);
    tr!(lang, ko: "승 {win}, 무 {tie}, 패 {loss}", en: "win {win}, tie {tie}, lose {loss}")
}

/// Rounding never makes an open question look settled.
pub fn percent(share: f64) -> String {
    match share {
        1e-12..0.0005 => "<0.1%".into(),
        0.9995..0.999_999_999_999 => ">99.9%".into(),
        _ => format!("{:.1}%", 100.0 * share),
    }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u128) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// A row of statistics for each name.
pub fn stats(bowlers: &[(String, Stats)], lang: Lang) -> String {
    const HEADINGS: [Text; 9] = [
        Text { ko: "", en: "" },
        Text { ko: "게임", en: "Games" },
        Text { ko: "합계", en: "Total" },
        Text { ko: "평균", en: "Avg" },
        Text { ko: "최고", en: "High" },
        Text { ko: "스트라이크", en: "Strikes" },
        Text { ko: "스페어", en: "Spares" },
        Text { ko: "스플릿", en: "Splits" },
        Text { ko: "초구", en: "1st ball" },
    ];
    let ratio = |Ratio { made, tried }| format!("{made}/{tried}");
    let or_dash = |cell: Option<String>| cell.unwrap_or_else(|| "-".into());
    let row = |(name, stats): &(String, Stats)| {
        vec![
            name.clone(),
            stats.games.to_string(),
            stats.pinfall.to_string(),
            or_dash(stats.average().map(|average| format!("{average:.1}"))),
            or_dash(stats.high.map(|high| high.to_string())),
            ratio(stats.strikes),
            ratio(stats.spares),
            ratio(stats.splits_converted),
            or_dash(stats.first_ball_average().map(|average| format!("{average:.2}"))),
        ]
    };
    let headings = HEADINGS.map(|heading| heading.get(lang).to_owned()).to_vec();
    let rows: Vec<_> = [headings].into_iter().chain(bowlers.iter().map(row)).collect();
    layout::table(&rows, &[Align::Left, Align::Right])
}
