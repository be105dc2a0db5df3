//! A frame, and columns at either side of a map that may be no part of it, though they are no index.

use alloc::vec::Vec;

use super::{count, sample::Sample, strangers};
use crate::grid::map::text::layout::Separator;

/// What stands beside rows that were indented, quoted, or copied from a list.
const PUNCTUATION: [&str; 7] = [" ", "\t", "'", "\"", ",", ">", "|"];

/// Fewer rows are alike by chance too often.
const FEWEST_ROWS: usize = 3;

/// Whether the first row is a line such as `+---+` that is not named. It is cells only if the map
/// has such cells inside too, as a maze of `+--+` has, and they are walls or all alike.
pub fn has_frame(map: &Sample) -> bool {
    let [top, inside @ .., _] = &map.rows[..] else { return false };
    let mut line: Vec<_> = map.cells(top).filter(|&cell| cell != " ").collect();
    // Above sides of bars, the corners may be anything, as in `.---.`.
    let has_sides = inside.iter().all(|row| map.cells(row).next() == Some("|"));
    if has_sides && !strangers::is_line(&line) {
        line.pop();
        line.drain(..line.len().min(1));
    }
    if inside.is_empty() || !strangers::is_line(&line) {
        return false;
    }
    let is_mostly = |some: Vec<&str>| 2 * some.len() > line.len();
    let width = map.width().saturating_sub(1);
    let inner = inside.iter().flat_map(|row| map.cells(row).take(width).skip(1));
    let is_open_grid = strangers::count_different(&line) > 1
        && line.iter().all(|cell| map.is_open(cell))
        && is_mostly(map.among([].into_iter()).strangers(&line));
    is_open_grid || is_mostly(map.among(inner).strangers(&line))
}

/// How many characters stand before every row and may be no cells, as in `    ..#` and `> ..#`.
pub fn left_margin(map: &Sample) -> Option<usize> {
    if map.layout.separator != Separator::None || map.rows.len() < 2 {
        return None;
    }
    strange_prefix(map).or_else(|| indent(map))
}

/// The characters that all rows start with, as far as the last that is punctuation, if the map has
/// none of them elsewhere. But where all else is walls, spaces are the floor.
fn strange_prefix(map: &Sample) -> Option<usize> {
    let first: Vec<_> = map.cells(map.rows[0]).collect();
    let shared = |row: &&str| map.cells(row).zip(&first).take_while(|(a, b)| a == *b).count();
    let common = &first[..map.rows.iter().map(shared).min()?];
    let width = 1 + common.iter().rposition(|cell| PUNCTUATION.contains(cell))?;
    let is_strange = map.without(0, width).strangers(&first[..width]).len() == width;
    let has_floor = map.without(0, width).cells.any(|cell| map.is_open(cell));
    (is_strange && has_floor).then_some(width)
}

/// All rows of a maze start with the same two or more spaces, and then with a wall.
fn indent(map: &Sample) -> Option<usize> {
    let spaces = |row: &str| row.bytes().take_while(|&byte| byte == b' ').count();
    let width = spaces(map.rows[0]);
    let is_indented = |row: &&str| spaces(row) == width && row.len() > width;
    let is_indent = width > 1 && map.rows.len() >= FEWEST_ROWS && map.rows.iter().all(is_indented);
    (is_indent && !map.hints.names.include_spaces()).then_some(width)
}

/// The rows end with their numbers, as `. . # 3` does, or with punctuation, as `'..#'` does, and
/// the map has no such cells elsewhere.
pub fn has_strange_last_column(map: &Sample) -> bool {
    let last: Vec<_> = map.rows.iter().filter_map(|row| map.cells(row).last()).collect();
    let width = map.width();
    if last.len() < FEWEST_ROWS || width < 2 {
        return false;
    }
    let is_punctuation =
        last[0] != " " && PUNCTUATION.contains(&last[0]) && last.iter().all(|it| *it == last[0]);
    if !is_punctuation && !count::is_count(&last) {
        return false;
    }
    // The first column is left out too, since it may hold the same quotes or numbers.
    let inner = map.rows.iter().flat_map(|row| map.cells(row).take(width - 1).skip(1));
    2 * map.among(inner).strangers(&last).len() > last.len()
}
