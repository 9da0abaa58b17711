//! Draws the board. Nothing is told by colour alone: brackets mark the winning line and what vanishes next.

use tictactoe::{Cell, CellSet, Line, Mark, TicTacToe};

use crate::layout::{DIM, paint, seat_style};

/// A board with more rows than this is drawn without a grid, so that it fits 24 lines.
const MAX_ROWS_WITH_GRID: u8 = 7;

pub fn mark(mark: Mark) -> String {
    paint(seat_style(mark.seat()), mark)
}

/// The board with its row and column numbers, and a star on each empty cell of `starred`.
pub fn draw(game: &TicTacToe, starred: CellSet) -> String {
    let size = game.rules().size();
    let has_grid = size.rows() <= MAX_ROWS_WITH_GRID;
    let winning: CellSet = game.position().winning_lines().flat_map(Line::cells).collect();
    let square = |cell: Cell| match game.position().mark_at(cell) {
        Some(owner) => {
            let style = seat_style(owner.seat());
            if winning.contains(cell) {
                paint(style.invert(), format_args!("[{owner}]"))
            } else if game.vanishing(owner) == Some(cell) {
                paint(style.effects(DIM.get_effects()), format_args!("({owner})"))
            } else if game.moves().last() == Some(&cell) {
                format!(" {} ", paint(style.underline(), owner))
            } else {
                format!(" {} ", mark(owner))
            }
        }
        None if starred.contains(cell) => " * ".to_owned(),
        None if has_grid => "   ".to_owned(),
        None => format!(" {} ", paint(DIM, '.')),
    };
    let border = |left, join, right| {
        let bars = vec!["───"; size.columns().into()].join(join);
        has_grid.then(|| paint(DIM, format_args!("   {left}{bars}{right}")))
    };
    let (wall, gap) = if has_grid { (paint(DIM, '│'), " ") } else { (String::new(), "") };

    let numbers: Vec<_> = (1..=size.columns()).map(|column| format!("{column:>2} ")).collect();
    let mut lines = vec![paint(DIM, format_args!("   {gap}{}", numbers.join(gap).trim_end()))];
    let squares: Vec<_> = size.cells().into_iter().map(square).collect();
    for (row, squares) in (1..).zip(squares.chunks(size.columns().into())) {
        lines.extend(if row == 1 {
            border('┌', "┬", '┐')
        } else {
            border('├', "┼", '┤')
        });
        lines.push(format!(
            "{} {wall}{}{wall}",
            paint(DIM, format_args!("{row:>2}")),
            squares.join(&wall)
        ));
    }
    lines.extend(border('└', "┴", '┘'));
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
