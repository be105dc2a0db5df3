//! Whether the cells of a map have separators between them.

use alloc::vec::Vec;

use crate::grid::map::text::{
    cells::{self, MARKS, characters, words},
    error::Sides,
    layout::{Layout, Separator},
    legend,
    names::Names,
    value::{Value, is_word, number},
};

/// The first of the `rows` decides, unless it starts with a label or its commas may be cells.
pub fn guess(rows: &[&str], size: Option<Sides>, names: &Names) -> Separator {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Separator::Usual };
    let has_label = words(first).nth(1).is_some() && words(first).take(1).any(is_word);
    let is_separated = !names.are_given()
        || rows.iter().any(|row| is_one_named_word(row, names))
        || (has_label && is_separated_after_label(last, names))
        || (is_separated(first, names) && !has_commas_as_cells(rows, size, names));
    if is_separated { Separator::Usual } else { Separator::None }
}

/// Bars, as in `0|0|1`, would pass for cells.
pub fn has_bars(row: &str, names: &Names) -> bool {
    let is_cell = |part: &&str| part.trim().len() == 1 || number(part.trim()).is_some();
    row.split('|').filter(is_cell).count() > 1 && !names.mention("|")
}

/// A map of one column has rows such as `wall`.
fn is_one_named_word(row: &str, names: &Names) -> bool {
    row.len() > 3 && is_word(row) && names.include(row, Separator::Usual)
}

/// The names `#,` or the size say that `#,#,.#` is six cells, and as a list it has a bad one.
fn has_commas_as_cells(rows: &[&str], size: Option<Sides>, names: &Names) -> bool {
    let names_a_mark = names.lists().any(|list| {
        !list.text.contains(char::is_alphanumeric) && list.text.trim_matches(MARKS) != list.text
    });
    let length = rows[0].chars().count();
    let is_sized =
        size.is_some_and(|it| length == it.width as usize || length == it.height as usize);
    let has_bad_cell = |row: &&str| words(row).any(|word| Value::of(word) == Value::Invalid);
    (names_a_mark || is_sized) && rows.iter().any(has_bad_cell)
}

/// Whether a map with names has separators, going by one row.
pub fn is_separated(row: &str, names: &Names) -> bool {
    let is_truth_value = number(row).is_none() && Value::of(row).is_number();
    is_truth_value || is_list(row, names) || is_spaced(row, names)
}

/// `row1 0 0 1` is separated, though `row1` alone might be four cells.
pub fn is_separated_after_label(row: &str, names: &Names) -> bool {
    row.trim_start().split_once(' ').is_some_and(|(_, rest)| is_separated(rest, names))
}

/// `0,0,1` is a list. So is a row that is meant as one, such as `{0,0,1}`, so that it is refused.
fn is_list(row: &str, names: &Names) -> bool {
    let cells: Vec<_> = words(row).collect();
    let has_marks = if cells.len() > 1 { row.trim_end() } else { row }.contains(MARKS);
    let is_whole = |cell: &&&str| match Value::of(cell) {
        Value::Word(_) => is_word(cell),
        value => value != Value::Invalid,
    };
    let whole = cells.iter().filter(is_whole).count();
    let is_code = characters("({['").any(|it| row.contains(it) && !names.mention(it));
    let has_name = cells.iter().any(|cell| cell.len() > 1 && names.mention(cell));
    has_marks && (whole == cells.len() || 2 * whole > cells.len() || is_code || has_name)
}

/// `0 0 1` and `. . #` are spaced, but the wide gap between the walls of `#  #` is floor.
fn is_spaced(row: &str, names: &Names) -> bool {
    let has_named_words = names.items().any(|name| name.len() > 2 && is_word(name));
    let is_whole = |cell: &str| match Value::of(cell) {
        Value::Word(_) => has_named_words && is_word(cell),
        value => value != Value::Invalid || cell.chars().all(char::is_numeric),
    };
    let is_wall = |cell: &str| {
        matches!(Value::of(cell), Value::Symbol(_)) && names.mention(cell) == names.walls.is_some()
    };
    let is_maze = row.trim().contains("  ") && words(row).all(is_wall);
    !row.trim_end().contains(MARKS)
        && words(row).nth(1).is_some()
        && words(row).all(is_whole)
        && !is_maze
        && !names.include_spaces()
}

/// The width of a map without separators. Spaces at the end of its `first` row may be floor, or
/// stray. They count if they are named, or if they are that row's only floor, as in `##  `.
pub fn width_in_characters(first: &str, layout: &Layout, names: &Names) -> usize {
    let row = cells::unquoted(first, names);
    let is_wall = |cell| legend::is_wall(cell, layout, names) == Ok(true);
    let are_only_floor = !is_wall(" ") && characters(row).all(|cell| cell == " " || is_wall(cell));
    characters(if names.include_spaces() || are_only_floor { row } else { row.trim_end() }).count()
}
