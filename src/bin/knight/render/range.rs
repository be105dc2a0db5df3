//! The answers of `knight within`.

use std::io::{self, Write};

use knight_distance::grid::Cell;

use super::walks::Style;

/// Nearest first, and equally near ones in the order of their coordinates.
pub fn cells<P: Cell>(
    style: Style,
    cells: &mut [(P, u32)],
    out: &mut impl Write,
) -> io::Result<()> {
    cells.sort_unstable_by_key(|&(cell, moves)| (moves, cell));
    cells.iter().try_for_each(|&(cell, moves)| match style.spelling.of(cell) {
        square if style.json => writeln!(out, r#"{{"square":"{square}","distance":{moves}}}"#),
        square => writeln!(out, "{square} {moves}"),
    })
}

pub fn count<P: Cell>(
    style: Style,
    from: P,
    moves: u32,
    count: u64,
    out: &mut impl Write,
) -> io::Result<()> {
    match style.spelling.of(from) {
        from if style.json => {
            writeln!(out, r#"{{"from":"{from}","moves":{moves},"count":{count}}}"#)
        }
        _ => writeln!(out, "{count}"),
    }
}
