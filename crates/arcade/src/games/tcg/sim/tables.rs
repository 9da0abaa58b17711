//! Results for people.

use anstyle::{AnsiColor, Style};
use coinflip_tcg::lab::{Results, Score};

use super::{Draw, Row};
use crate::games::tcg::words::{percent, percent_range};
use crate::lang::{Lang, tr};
use crate::layout::{Align, BOLD, COLUMNS, DIM, clip, paint, table, width, wrap};

/// The widest that a deck's name may be beside the figures.
const NAME_WIDTH: usize = 30;

pub fn report(draw: &Draw, rows: &[Row<'_>], bots: &[String], lang: Lang) -> String {
    let all: Results = rows.iter().map(|row| row.results).sum();
    let body = match draw.decks.len() {
        1 => against_each(rows, all, lang),
        _ => field(draw, rows, lang),
    };
    let (games, draws, turns) = (all.total().games(), all.total().draws, all.mean_turns());
    let (ours, theirs) = (&bots[0], &bots[1]);
    let note = tr!(lang,
        ko: "{ours} 대 {theirs}, {games}게임 (무승부 {draws}), 평균 {turns:.1}턴. 무승부는 반 승으로 칩니다.",
        en: "{games} games of {ours} against {theirs}, {turns:.1} turns on average. Draws ({draws}) count as half a win.");
    format!("{body}\n\n{}", wrap("", &note))
}

fn against_each(rows: &[Row<'_>], all: Results, lang: Lang) -> String {
    let mut lines = vec![heading(tr!(lang, ko: "상대", en: "Opponent"), lang)];
    lines.extend(rows.iter().map(|row| figures(row.opponent, &row.results)));
    if rows.len() > 1 {
        let total = figures(&tr!(lang, ko: "전체", en: "All"), &all);
        lines.push(total.iter().map(|cell| paint(BOLD, cell)).collect());
    }
    let deck = paint(BOLD, clip(rows[0].deck, COLUMNS));
    format!("{deck}\n{}", table(&lines, &[Align::Left, Align::Right]))
}

/// The decks from best to worst, and then each against each opponent.
fn field(draw: &Draw, rows: &[Row<'_>], lang: Lang) -> String {
    let mut grid = vec![vec![Results::default(); draw.opponents.len()]; draw.decks.len()];
    for (&(deck, opponent), row) in draw.pairs.iter().zip(rows) {
        grid[deck][opponent] = row.results;
        if draw.is_folded {
            grid[opponent][deck] = row.results.reversed();
        }
    }
    let overall: Vec<Results> = grid.iter().map(|row| row.iter().copied().sum()).collect();
    let mut ranking: Vec<usize> = (0..draw.decks.len()).collect();
    let rate = |deck: usize| overall[deck].total().win_rate().mean;
    ranking.sort_by(|&a, &b| rate(b).total_cmp(&rate(a)));
    let mut lines = vec![heading(tr!(lang, ko: "덱", en: "Deck"), lang)];
    lines.extend(ranking.iter().map(|&deck| figures(&draw.decks[deck].name, &overall[deck])));
    let mut parts = vec![table(&lines, &[Align::Left, Align::Right])];
    if draw.opponents.len() > 1 {
        parts.extend(match_ups(draw, &grid, &ranking, lang));
    }
    parts.join("\n\n")
}

/// Win rates in whole percent under numbered columns, in as many blocks as the screen's width needs.
fn match_ups(draw: &Draw, grid: &[Vec<Results>], ranking: &[usize], lang: Lang) -> Vec<String> {
    const CELL_WIDTH: usize = 5;
    let names = draw.opponents.iter().map(|opponent| &opponent.name);
    let is_square = names.eq(draw.decks.iter().map(|deck| &deck.name));
    let order = if is_square { ranking.to_vec() } else { (0..draw.opponents.len()).collect() };
    let columns: Vec<(usize, usize)> = (1..).zip(order).collect();
    let label = |(number, &deck): (usize, &usize)| {
        let name = clip(&draw.decks[deck].name, NAME_WIDTH);
        if is_square { format!("{number:>2} {name}") } else { name }
    };
    let labels: Vec<_> = (1..).zip(ranking).map(label).collect();
    let room = COLUMNS - labels.iter().map(|label| width(label)).max().unwrap_or(0);
    let block = |columns: &[(usize, usize)]| {
        let numbers = columns.iter().map(|(number, _)| paint(DIM, format!("{number:>3}")));
        let mut lines = vec![[String::new()].into_iter().chain(numbers).collect()];
        for (label, &deck) in labels.iter().zip(ranking) {
            let cells = columns.iter().map(|&(_, opponent)| cell(grid[deck][opponent].total()));
            lines.push([label.clone()].into_iter().chain(cells).collect());
        }
        table(&lines, &[Align::Left, Align::Right])
    };
    let mut blocks: Vec<_> = columns.chunks(room / CELL_WIDTH).map(block).collect();
    let title = tr!(lang, ko: "각 행의 덱이 각 열의 덱을 이긴 비율 (%)", en: "Each row's win rate against each column, in %");
    blocks[0] = format!("{}\n{}", paint(BOLD, title), blocks[0]);
    if !is_square {
        let entry = |&(number, opponent): &(usize, usize)| {
            format!("{number:>3} {}", clip(&draw.opponents[opponent].name, COLUMNS - 4))
        };
        blocks.push(columns.iter().map(entry).collect::<Vec<_>>().join("\n"));
    }
    blocks
}

fn cell(score: Score) -> String {
    match score.games() {
        0 => paint(DIM, "-"),
        _ => paint(verdict(score), format!("{:.0}", score.win_rate().mean * 100.0)),
    }
}

/// Colours a win rate whose interval lies clear of one half.
fn verdict(score: Score) -> Style {
    match score.win_rate() {
        rate if rate.low > 0.5 => AnsiColor::Green.on_default(),
        rate if rate.high < 0.5 => AnsiColor::Yellow.on_default(),
        _ => Style::new(),
    }
}

fn heading(first: String, lang: Lang) -> Vec<String> {
    let cells = [
        first,
        tr!(lang, ko: "게임", en: "Games"),
        tr!(lang, ko: "승률", en: "Wins"),
        tr!(lang, ko: "95% 구간", en: "95% range"),
        tr!(lang, ko: "선공", en: "First"),
        tr!(lang, ko: "후공", en: "Second"),
    ];
    cells.iter().map(|cell| paint(DIM, cell)).collect()
}

fn figures(name: &str, results: &Results) -> Vec<String> {
    let total = results.total();
    vec![
        clip(name, NAME_WIDTH),
        total.games().to_string(),
        paint(verdict(total), percent(total)),
        percent_range(total),
        percent(results.first),
        percent(results.second),
    ]
}
