//! Whether the cells of a map have separators between them.
//!
//! A map that is meant to have them is said to have them even if a cell is bad. That cell is then
//! an error. It is read as characters instead only if a name or the size says so, or most rows do.

use alloc::{collections::BTreeSet, vec::Vec};

use super::count::{Run, Sort};
use crate::grid::map::text::{
    cells::{self, Cells, MARKS, characters, words},
    error::Sides,
    layout::{Layout, Separator},
    legend,
    names::Names,
    value::{Value, is_one_character, is_word, number},
};

/// A word of fewer letters, such as `TW`, may be a list of characters.
const SHORTEST_SURE_WORD: usize = 3;

/// There is at least one row.
pub fn guess(rows: &[&str], size: Option<Sides>, names: &Names) -> Separator {
    let is_separated = if names.are_given() {
        is_one_column(rows, names) || has_marks(rows, size, names) || has_spaces(rows, names)
    } else {
        // With no names, the usual separators read `..#` too. Only a space as a cell needs more.
        // Rows of nothing but walls leave that open, since a row of spaces may follow them.
        !has_only_walls_and_spaces(rows, names) && !is_drawing_with_spaces(rows)
    };
    if is_separated { Separator::Usual } else { Separator::None }
}

fn cells<'a>(row: &'a str, names: &Names) -> Cells<'a> {
    cells::of(row, &Layout::default(), names)
}

pub fn are_equally_long(rows: &[&str]) -> bool {
    let length = rows[0].chars().count();
    rows.iter().all(|row| row.chars().count() == length)
}

fn is_named_word(cell: &str, names: &Names) -> bool {
    (is_word(cell) || is_truth_value(cell)) && names.include(cell, Separator::Usual)
}

fn is_truth_value(cell: &str) -> bool {
    number(cell).is_none() && Value::of(cell).is_number()
}

/// Each row is one cell, such as `wall` or `true`.
fn is_one_column(rows: &[&str], names: &Names) -> bool {
    is_truth_value(rows[0])
        || rows.iter().any(|row| row.len() > SHORTEST_SURE_WORD && is_named_word(row, names))
}

/// Whether commas, semicolons or tabs separate the cells. The first row decides, unless it is bad.
fn has_marks(rows: &[&str], size: Option<Sides>, names: &Names) -> bool {
    if is_list(rows[0], names) {
        return !has_commas_as_cells(rows, size, names) && !is_list_by_chance(rows, names);
    }
    rows.iter().all(|row| row.trim().contains(MARKS))
        && (has_named_words(rows, names)
            || has_codes(rows, names)
            || (!are_equally_long(rows) && is_list(rows[rows.len() - 1], names)))
}

/// `0,0,1` is a list. So is a row that is meant as one, such as `0,?!,1` or `'.','#'`.
fn is_list(row: &str, names: &Names) -> bool {
    let count = words(row).count();
    // A tab after `0 1` is stray, but one after a lone cell marks it as a cell.
    let marked = if count > 1 { row.trim_end() } else { row };
    if !marked.contains(MARKS) {
        return false;
    }
    let is_whole = |cell: &&str| match Value::of(cell) {
        Value::Word(_) => is_word(cell),
        value => value != Value::Invalid,
    };
    let whole = words(row).filter(is_whole).count();
    // `0,00;1,00` has decimal commas, and would pass for nine characters.
    let is_digits = |word: &str| word.trim_start_matches('-').chars().all(char::is_numeric);
    let has_only_digits = || count > 1 && words(row).all(is_digits);
    let has_quotes = row.contains('\'') && !names.mention("'");
    let has_name = || words(row).any(|cell| cell.len() > 1 && names.mention(cell));
    whole == count || 2 * whole > count || has_quotes || has_name() || has_only_digits()
}

/// A roguelike has commas among its cells, so one row may look like a list, as `#,.,#` does. But its
/// rows are equally long, and most are no lists.
fn is_list_by_chance(rows: &[&str], names: &Names) -> bool {
    are_equally_long(rows)
        && !split_alike(rows, names)
        && 2 * rows.iter().filter(|row| is_list(row, names)).count() < rows.len()
}

/// The names `#,` or the size say that `#,#,.#` is six cells, and as a list it has a bad one.
fn has_commas_as_cells(rows: &[&str], size: Option<Sides>, names: &Names) -> bool {
    let names_a_mark = names.lists().any(|list| {
        !list.text.contains(char::is_alphanumeric) && list.text.trim_matches(MARKS) != list.text
    });
    let length = u32::try_from(rows[0].chars().count()).ok();
    let is_sized =
        size.is_some_and(|size| length == Some(size.width) || length == Some(size.height));
    let has_bad_cell = |row: &&str| words(row).any(|word| Value::of(word) == Value::Invalid);
    (names_a_mark || is_sized) && rows.iter().any(has_bad_cell)
}

/// `wp -- bp` has the name `wp` as a whole cell. That is no accident if the rows split alike, or
/// cannot be characters.
fn has_named_words(rows: &[&str], names: &Names) -> bool {
    names.items().any(|name| is_word(name) || is_truth_value(name))
        && rows.iter().any(|row| cells(row, names).any(|cell| is_named_word(cell, names)))
        && (split_alike(rows, names) || !are_equally_long(rows))
}

/// `##,..,##` has three or more cells of one length, as has every other row.
fn has_codes(rows: &[&str], names: &Names) -> bool {
    let mut lengths = rows.iter().flat_map(|row| cells(row, names)).map(|it| it.chars().count());
    let Some(length) = lengths.next().filter(|&length| length > 1) else { return false };
    lengths.all(|other| other == length)
        && cells(rows[0], names).count() >= 3
        && split_alike(rows, names)
}

/// Whether all rows have as many cells, and more than one. A heading may leave out its corner.
pub fn split_alike(rows: &[&str], names: &Names) -> bool {
    let count = |row| cells(row, names).count();
    let width = count(rows[rows.len() - 1]);
    let is_heading = lacks_corner(rows[0], width, names);
    width > 1 && rows[usize::from(is_heading)..].iter().all(|row| count(row) == width)
}

/// R and printed data frames name the columns and leave out the corner, so `V1 V2` stands above
/// rows of `width` 3, such as `1 0 0`. Numbers must be indented, or they may be a row with a fault.
pub fn lacks_corner(line: &str, width: usize, names: &Names) -> bool {
    if words(line).nth(1).is_none() || cells(line, names).count() + 1 != width {
        return false;
    }
    let labels: Vec<_> = cells(line, names).collect();
    let is_numbered = |label: &&str| is_word(label) && label.ends_with(char::is_numeric);
    let is_run =
        Run::of(&labels).is_some_and(|it| it.sort != Sort::Numbers || line.starts_with(' '));
    is_run || labels.iter().all(is_numbered)
}

/// Whether spaces separate the cells. Otherwise they are cells themselves.
fn has_spaces(rows: &[&str], names: &Names) -> bool {
    if names.include_spaces() || !rows.iter().any(|row| row.trim().contains(' ')) {
        return false;
    }
    if has_named_words(rows, names) {
        return true;
    }
    if is_maze(rows, names) || is_sparse_drawing(rows) {
        return false;
    }
    if !split_alike(rows, names) {
        return is_spaced(rows[0], names) && has_only_numbers(rows);
    }
    // The first row may be a heading, and any row may have a bad cell.
    is_spaced(rows[0], names)
        || (has_only_words(rows[0]) && is_spaced(rows[rows.len() - 1], names))
        || has_codes(rows, names)
        || (rows.len() > 1 && has_only_numbers(&rows[1..]))
}

/// `0 0 1`, `. . #` and `row1 gr wa` have whole cells between their spaces. `#. .#` has not.
pub fn is_spaced(row: &str, names: &Names) -> bool {
    let names_words = names.items().any(|name| name.len() >= SHORTEST_SURE_WORD && is_word(name));
    let is_whole = |(i, cell): (usize, &str)| match Value::of(cell) {
        // With `T` among the names, `oTo` is three cells, unless it may be a label.
        Value::Word(_) => {
            is_word(cell)
                && (i == 0 || names_words || !characters(cell).any(|it| names.mention(it)))
        }
        Value::Invalid => cell.chars().all(char::is_numeric),
        _ => true,
    };
    words(row).nth(1).is_some() && words(row).enumerate().all(is_whole)
}

fn has_only_words(row: &str) -> bool {
    words(row).all(is_word)
}

fn has_only_numbers(rows: &[&str]) -> bool {
    rows.iter().all(|row| words(row).nth(1).is_some() && words(row).all(|it| number(it).is_some()))
}

fn is_wall_symbol(cell: &str, names: &Names) -> bool {
    let layout = Layout { separator: Separator::None, ..Layout::default() };
    number(cell).is_none() && legend::is_wall(cell, &layout, names) == Ok(true)
}

/// A maze such as `#   #` has only walls and spaces, so the spaces are its floor.
fn is_maze(rows: &[&str], names: &Names) -> bool {
    without_ruler(rows).iter().any(|row| row.contains(' '))
        && has_only_walls_and_spaces(rows, names)
}

fn has_only_walls_and_spaces(rows: &[&str], names: &Names) -> bool {
    let (rows, mut known) = (without_ruler(rows), BTreeSet::from([" "]));
    let mut fits = |cell| !known.insert(cell) || is_wall_symbol(cell, names);
    !rows.is_empty()
        && !is_wall_symbol(" ", names)
        && rows.iter().all(|row| characters(row).all(&mut fits))
}

/// A ruler of digits may stand above a maze.
fn without_ruler<'a>(rows: &'a [&'a str]) -> &'a [&'a str] {
    let has_ruler = rows[0].trim().chars().all(|symbol| symbol.is_ascii_digit());
    &rows[usize::from(has_ruler)..]
}

/// `S  # ` above ` #  E` is drawn with spaces as floor: its rows are equally long, and have no numbers
/// or words. Its spaces are not single ones between cells, and what they part stands in no columns.
fn is_sparse_drawing(rows: &[&str]) -> bool {
    let is_sure_word = |word: &str| {
        is_truth_value(word)
            || (word.len() >= SHORTEST_SURE_WORD
                && is_word(word)
                && word.contains(char::is_lowercase))
    };
    are_equally_long(rows)
        && rows.iter().any(|row| has_loose_spaces(row))
        && !rows.iter().any(|row| row.contains(char::is_numeric) || words(row).any(is_sure_word))
        && !stand_in_columns(rows)
}

/// Whether `row` has other spaces than single ones between words.
pub fn has_loose_spaces(row: &str) -> bool {
    row.trim() != row || row.contains("  ")
}

/// Whether the words of all rows start in the same places, or end in them. A heading may differ.
fn stand_in_columns(rows: &[&str]) -> bool {
    let edges = |row: &str, are_starts: bool| -> Vec<usize> {
        let is_space: Vec<_> =
            [' '].into_iter().chain(row.chars()).chain([' ']).map(|it| it == ' ').collect();
        let is_edge = |&i: &usize| is_space[i] == are_starts && is_space[i + 1] != are_starts;
        (0..is_space.len() - 1).filter(is_edge).collect()
    };
    let has_heading = Run::of(&words(rows[0]).collect::<Vec<_>>()).is_some();
    let rows = &rows[usize::from(has_heading)..];
    [true, false].into_iter().any(|are_starts| {
        rows.windows(2).all(|pair| edges(pair[0], are_starts) == edges(pair[1], are_starts))
    })
}

/// Two rows like `# # #` may be a maze, or the thick wall of a map with spaces between its cells.
/// Only a row of another kind can tell.
pub fn are_spaced_walls(row: &str, next: &str, names: &Names) -> bool {
    let is_spaced_wall =
        |row| words(row).all(|cell| is_one_character(cell) && is_wall_symbol(cell, names));
    !row.contains(MARKS)
        && is_spaced_wall(row)
        && is_spaced_wall(next)
        && split_alike(&[row, next], names)
}

/// `#@ $#` has symbols side by side and a space among them, so it is no list.
fn is_drawing_with_spaces(rows: &[&str]) -> bool {
    let is_run_of_symbols =
        |word: &str| !is_one_character(word) && !word.contains(char::is_alphanumeric);
    rows.iter().all(|row| !row.contains(MARKS))
        && rows.iter().any(|row| row.trim().contains(' ') && words(row).any(is_run_of_symbols))
}

/// `S # ` above ` # E` is a drawing, but just as well a list of symbols that was typed unevenly.
pub fn has_doubtful_spaces(rows: &[&str], names: &Names) -> bool {
    let is_symbol = |cell| matches!(Value::of(cell), Value::Symbol(_));
    names.are_given()
        && !names.include_spaces()
        && rows.iter().all(|row| !row.contains(MARKS) && words(row).all(is_symbol))
        && split_alike(rows, names)
        && is_sparse_drawing(rows)
        && !is_maze(rows, names)
}

/// These may be separators, and would pass for cells.
const RARE_MARKS: [&str; 2] = ["|", ":"];

/// The bar or colon of `10|0|1` or `wall:floor`, which every row has equally often, and at least
/// `fewest` times.
pub fn rare_mark(rows: &[&str], fewest: usize, names: &Names) -> Option<char> {
    let is_cell = |part: &&str| match Value::of(part) {
        Value::Empty => names.include_empty_cells(),
        Value::Word(_) => is_word(part),
        value => value != Value::Invalid,
    };
    let may_separate = |&mark: &&str| {
        let count = rows[0].matches(mark).count();
        let has_two_cells = |row: &&str| {
            row.split(mark).map(|part| part.trim().trim_matches('"')).filter(is_cell).count() > 1
        };
        count >= fewest
            && !names.mention(mark)
            && rows.iter().all(|row| row.matches(mark).count() == count)
            && rows.iter().any(has_two_cells)
    };
    RARE_MARKS.into_iter().find(may_separate)?.chars().next()
}

/// The unnamed space, bar or colon that fills every second column of rows of characters, and at
/// least two. The columns may also start after the rows' numbers, as in `10 . . #`.
pub fn gap_in_every_second_column(rows: &[&str], width: usize, names: &Names) -> Option<char> {
    let end_of_number = |row: &&str| {
        row.len()
            - row.trim_start_matches(' ').trim_start_matches(|it: char| it.is_ascii_digit()).len()
    };
    let numbered = rows.iter().filter(|row| row.trim_start().starts_with(char::is_numeric));
    let after_numbers = numbered.map(end_of_number).max().unwrap_or(0);
    let fills = |gap: &str, first: usize| {
        let is_filled =
            |row| characters(row).take(width).skip(first).step_by(2).all(|it| it == gap);
        first + 2 < width && rows.iter().copied().all(is_filled)
    };
    let is_named = |gap| if gap == " " { names.include_spaces() } else { names.mention(gap) };
    let mut gaps = [" "].into_iter().chain(RARE_MARKS).filter(|&gap| !is_named(gap));
    gaps.find(|gap| [0, 1, after_numbers].into_iter().any(|first| fills(gap, first)))?
        .chars()
        .next()
}
