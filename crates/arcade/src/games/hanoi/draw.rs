//! Positions as pictures, within 80 columns.

use game_core::Seat;
use hanoi::{Disc, Peg, Position, Rules};

use crate::layout::{Align, BOLD, DIM, pad, paint, seat_style, width};

pub const COLUMNS: usize = 80;
/// With more discs a picture would not fit the screen, and they are listed instead.
const MAX_DRAWN: usize = 14;
/// So many runs of discs, such as `64-61`, fit on a line.
const RUNS_PER_LINE: usize = 12;

pub fn towers(rules: Rules, position: &Position) -> String {
    if position.discs() <= MAX_DRAWN { picture(rules, position) } else { list(rules, position) }
}

fn picture(rules: Rules, position: &Position) -> String {
    let (pegs, discs) = (rules.pegs(), position.discs());
    // How far the largest disc reaches to each side. Where room is short, only their numbers tell some discs apart.
    let reach = discs.min((COLUMNS / pegs.len() - 2) / 2);
    let row = |cell: &dyn Fn(Peg) -> String| {
        let cells = pegs.iter().map(|&peg| pad(&cell(peg), 2 * reach + 1, Align::Centre));
        cells.collect::<Vec<_>>().join(" ").trim_end().to_owned()
    };
    let bar = |disc: Disc| {
        let inside = 2 * (disc.size() * reach).div_ceil(discs) - 1;
        let colour = seat_style(Seat::new(disc.size() as u8 - 1));
        paint(colour, format!("[{disc:=^inside$}]"))
    };
    let level = |level: usize| {
        row(&|peg| bottom_up(position, peg).get(level).map_or(paint(DIM, "|"), |&disc| bar(disc)))
    };
    let mut rows: Vec<_> = (0..=discs).rev().map(level).collect();
    rows.push(row(&|_| "-".repeat(2 * reach + 1)));
    rows.push(row(&|peg| paint(BOLD, peg)));
    rows.join("\n")
}

/// The discs of each peg from the bottom up: on one line where they fit, to leave the screen to the towers.
pub fn summary(rules: Rules, position: &Position) -> String {
    let used = rules.pegs().iter().filter(|&&peg| position.top(peg).is_some());
    let line: String = used
        .map(|&peg| format!("  {}:{}", paint(BOLD, peg), runs(position, peg).concat()))
        .collect();
    if width(&line) <= COLUMNS { line } else { list(rules, position) }
}

/// A line for each peg, with its discs from the bottom up.
fn list(rules: Rules, position: &Position) -> String {
    let line = |&peg: &Peg| {
        let lines: Vec<_> = runs(position, peg).chunks(RUNS_PER_LINE).map(<[_]>::concat).collect();
        format!("  {} |{}", paint(BOLD, peg), lines.join("\n    |"))
    };
    rules.pegs().iter().map(line).collect::<Vec<_>>().join("\n")
}

fn runs(position: &Position, peg: Peg) -> Vec<String> {
    let discs = bottom_up(position, peg);
    discs.chunk_by(|below, above| below.size() == above.size() + 1).map(run).collect()
}

fn run(discs: &[Disc]) -> String {
    match discs {
        [bottom, _, .., top] => format!(" {bottom}-{top}"),
        _ => discs.iter().map(|disc| format!(" {disc}")).collect(),
    }
}

fn bottom_up(position: &Position, peg: Peg) -> Vec<Disc> {
    let mut discs: Vec<_> = position.discs_on(peg).collect();
    discs.reverse();
    discs
}
