//! Numbers before rows whose cells have no separators. Where they end and the cells begin is a
//! guess, since a space may be a cell.

use alloc::vec::Vec;

use super::{count::Run, separator};
use crate::grid::map::text::{cells::is_gap, layout::Separator, names::Names};

/// What may stand between a row's number and its cells.
const GAPS: [u8; 6] = *b" \t:|.)";
const WIDEST_NUMBER: usize = 8;
const FEWEST_ROWS: usize = 3;

#[derive(Clone, Copy)]
pub struct RowNumbers {
    /// The characters before the first cell.
    pub width: usize,
    /// Whether a line without a number stands above the rows, as a ruler does.
    pub has_heading: bool,
}

/// The numbers of rows such as ` 1 ###` and `12: #.#`.
pub fn find(lines: &[&str], is_cut_off: bool, names: &Names) -> Option<RowNumbers> {
    [false, true].into_iter().find_map(|has_heading| {
        let rows = lines.get(usize::from(has_heading)..)?;
        let number_width =
            (1..=WIDEST_NUMBER).find(|&width| are_numbered(rows, width, is_cut_off))?;
        let width = number_width + gap_width(rows, number_width);
        let cells: Vec<_> = rows.iter().map(|row| &row[width..]).collect();
        // Two rows count by chance too often, unless a gap sets the numbers off from symbols.
        let has_gap = width > number_width;
        let is_enough =
            rows.len() >= FEWEST_ROWS || (has_gap && !cells[0].contains(char::is_numeric));
        // The first digit of `1.0 0.0` is a part of a cell.
        let cuts_a_cell = !has_gap && rows.iter().all(|row| separator::is_spaced(row, names));
        let has_no_separators =
            || are_side_by_side(&cells, names) || are_side_by_side(lines, names);
        (is_enough && !cuts_a_cell && has_no_separators())
            .then_some(RowNumbers { width, has_heading })
    })
}

/// Whether the first `width` characters of the `rows` count.
fn are_numbered<'a>(rows: &[&'a str], width: usize, is_cut_off: bool) -> bool {
    let number = |row: &&'a str| Some(row.get(..width)?.trim()).filter(|it| !it.contains('.'));
    let numbers: Option<Vec<_>> = rows.iter().map(number).collect();
    numbers.and_then(|numbers| Run::of(&numbers)).is_some_and(|run| run.is_count(is_cut_off))
}

/// How many columns from `start` on have the same gap in every row. A dot counts only before a
/// space, as in `1. ###`, since otherwise it is floor.
fn gap_width(rows: &[&str], start: usize) -> usize {
    let gap_at = |x: usize| {
        let byte = rows[0].as_bytes().get(x).filter(|byte| GAPS.contains(byte))?;
        rows.iter().all(|row| row.as_bytes().get(x) == Some(byte)).then_some(*byte)
    };
    let is_gap =
        |&x: &usize| gap_at(x).is_some_and(|gap| gap != b'.' || gap_at(x + 1) == Some(b' '));
    (start..rows[0].len()).take_while(is_gap).count()
}

/// Whether `rows` have several cells each, with no separator.
fn are_side_by_side(rows: &[&str], names: &Names) -> bool {
    let is_plain = || !names.are_given() && rows.iter().all(|row| !row.trim_end().contains(is_gap));
    rows.iter().all(|row| row.chars().count() > 1)
        && (separator::guess(rows, None, names) == Separator::None || is_plain())
}
