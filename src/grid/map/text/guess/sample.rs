//! The first rows of a map, and the layout by which they are cut into cells. The rules for titles
//! and labels measure every line by this one layout.

use alloc::{string::String, vec::Vec};
use core::iter::Take;

use super::{
    code,
    row_numbers::{self, RowNumbers},
    separator,
    strangers::Elsewhere,
};
use crate::grid::{
    error::MAX_SIDE,
    map::text::{
        arrays::Arrays,
        cells::{self, Cells, characters, has_inner_gap, is_gap},
        error::{Problem, Sides},
        layout::{Alphabet, Layout, Separator, Skip},
        legend,
        names::Names,
        value::Value,
    },
};

/// What is known of the rows before they are looked at.
#[derive(Clone, Copy)]
pub struct Hints<'a> {
    pub names: &'a Names,
    /// The user's separator.
    pub separator: Option<Separator>,
    /// What the user skips.
    pub skip: Option<Skip>,
    /// The separator of a `sep=` line.
    pub sep_line: Option<Separator>,
    pub size: Option<Sides>,
    pub alphabet: Alphabet,
    /// Whether the text goes on below the head.
    pub is_cut_off: bool,
}

pub struct Sample<'a> {
    /// There is at least one.
    pub rows: Vec<&'a str>,
    /// It skips nothing yet.
    pub layout: Layout,
    pub is_separator_guessed: bool,
    pub row_numbers: Option<RowNumbers>,
    pub hints: Hints<'a>,
}

impl<'a> Sample<'a> {
    pub fn new(rows: Vec<&'a str>, hints: Hints<'a>) -> Sample<'a> {
        let is_array = code::opens_array(rows[0], hints.separator, hints.names);
        let sep_line = hints.sep_line.filter(|&it| !is_array && is_in_every_row(it, &rows));
        let stated = hints.separator.or(sep_line);
        let may_have_numbers = !is_array && stated.is_none_or(|it| it == Separator::None);
        let row_numbers = may_have_numbers
            .then(|| row_numbers::find(&rows, hints.is_cut_off, hints.names))
            .flatten();
        let first_of_array = is_array.then(|| first_row_of_characters(&rows)).flatten();

        let separator = match (stated, &first_of_array) {
            (Some(separator), _) => separator,
            (None, Some(row)) => separator::guess(&[row], None, hints.names),
            (None, None) if is_array => Separator::Usual,
            (None, None) if row_numbers.is_some() => Separator::None,
            (None, None) if rows.iter().any(|row| code::has_r_label(row)) => Separator::Spaces,
            (None, None) if skips_an_indent(&rows, hints) => Separator::None,
            (None, None) => separator::guess(&rows, hints.size, hints.names),
        };
        let mut layout =
            Layout { separator, is_array, alphabet: hints.alphabet, ..Layout::default() };
        if separator == Separator::None {
            let first_of_array = first_of_array.as_deref().map(|row| [row]);
            let measured = first_of_array.as_ref().map_or(&rows[..], |row| row);
            layout.width = Some(width_in_characters(measured, &layout, hints.names));
        } else if !is_array && !hints.names.include_empty_cells() && hints.skip.is_none() {
            layout.indent = rows.iter().map(|row| leading_tabs(row)).min().unwrap_or(0);
        }
        Sample { rows, layout, is_separator_guessed: stated.is_none(), row_numbers, hints }
    }

    /// The rules copy cells into lists, so a line that is too wide for any map is cut short here.
    pub fn cells<'b>(&self, line: &'b str) -> Take<Cells<'b>> {
        cells::of(line, &self.layout, self.hints.names).take(2 * MAX_SIDE as usize)
    }

    /// The cells of a row. The middle one is measured, since the first and last may be no rows.
    pub fn width(&self) -> usize {
        self.cells(self.rows[self.rows.len() / 2]).count()
    }

    pub fn is_bad_cell(&self, cell: &str) -> bool {
        legend::is_wall(cell, &self.layout, self.hints.names).is_err()
    }

    pub fn is_open(&self, cell: &str) -> bool {
        legend::is_wall(cell, &self.layout, self.hints.names) == Ok(false)
    }

    /// The cells of the sample without its first `top` rows and its first `left` columns.
    pub fn without(
        &self,
        top: usize,
        left: usize,
    ) -> Elsewhere<'_, impl Iterator<Item = &str> + Clone> {
        let cells = self.rows[top..].iter().flat_map(move |row| self.cells(row).skip(left));
        self.among(cells)
    }

    /// These `cells`, with the map's names.
    pub fn among<Cells>(&self, cells: Cells) -> Elsewhere<'_, Cells> {
        Elsewhere { cells, names: self.hints.names, separator: self.layout.separator }
    }
}

/// A `sep=` line that is left over from another form of the file says nothing.
fn is_in_every_row(separator: Separator, rows: &[&str]) -> bool {
    match separator {
        Separator::Character(mark) => rows.iter().all(|row| row.contains(mark)),
        Separator::Spaces => rows.iter().all(|row| row.contains(' ')),
        _ => false,
    }
}

/// The usual separators drop the indent of `  ..#` on their own, so a user who skips its two
/// columns would lose two more.
fn skips_an_indent(rows: &[&str], hints: Hints) -> bool {
    let is_indented_word = |row: &&str| row.starts_with([' ', '\t']) && !has_inner_gap(row);
    hints.skip.is_some_and(|skip| skip.columns > 0)
        && !hints.names.are_given()
        && rows.iter().all(is_indented_word)
}

fn leading_tabs(row: &str) -> usize {
    row.bytes().take_while(|&byte| byte == b'\t').count()
}

/// The first row of an array such as `["..#", "#.#"]` or `[[..#] [#.#]]`, whose rows are cut as
/// lines are. The rows of any other array are lists of cells.
fn first_row_of_characters(lines: &[&str]) -> Option<String> {
    let (mut arrays, mut first) = (Arrays::default(), None);
    // The parser reports any fault. Here an error only ends the search.
    let _ = (1..).zip(lines).try_for_each(|(number, line)| {
        arrays.line(number, line, |row| {
            let stop = Problem::Brackets.at(row.end);
            first = Some(row);
            Err(stop)
        })
    });
    let row = first?;
    let bare = row.text.trim_matches(is_gap);
    let is_no_cell = !bare.contains(is_gap) && Value::of(bare) == Value::Invalid;
    (row.is_string || is_no_cell).then_some(row.text)
}

/// The width of a map without separators, where spaces at the end of a row may be floor or stray.
fn width_in_characters(rows: &[&str], layout: &Layout, names: &Names) -> usize {
    let rows: Vec<_> = rows.iter().map(|row| cells::unquoted(row, names)).collect();
    let full = |row: &str| characters(row).count();
    let trimmed = |row: &str| characters(row.trim_end()).count();
    let first =
        if ends_with_floor(&rows, layout, names) { full(rows[0]) } else { trimmed(rows[0]) };

    // Every width from `least` to `most` fits all rows.
    let least = rows.iter().map(|row| trimmed(row)).max().unwrap_or(0);
    let most = rows.iter().map(|row| full(row)).min().unwrap_or(0);
    let is_padded = has_spaces_within(&rows) && rows.iter().all(|row| full(row) == most);
    let is_closed = || {
        let last_cells = rows.iter().map(|row| characters(row).nth(least.saturating_sub(1)));
        last_cells.flatten().all(|cell| legend::is_wall(cell, layout, names) == Ok(true))
    };
    if is_padded && !is_closed() {
        // `S  ` above ` # `: all rows are padded with floor to one length, and no wall ends them.
        most
    } else if least > most || (least..=most).contains(&first) {
        // The first row's width fits all, or none does and the parser names the row that differs.
        first
    } else {
        // `##  ` above `# #`: the last space is stray.
        least
    }
}

fn has_spaces_within(rows: &[&str]) -> bool {
    rows.iter().any(|row| row.trim_end().contains(' ') || row.trim().is_empty())
}

/// Spaces at the end of the first row are cells if they are named, or if they are that row's only
/// floor, as in `##  `. But they are stray in a map whose floor is all of another kind.
fn ends_with_floor(rows: &[&str], layout: &Layout, names: &Names) -> bool {
    let is_wall = |cell: &str| legend::is_wall(cell, layout, names) == Ok(true);
    let has_no_other_floor = |row: &&str| characters(row).all(|cell| cell == " " || is_wall(cell));
    let is_floor = || has_spaces_within(rows) || rows.iter().all(has_no_other_floor);
    names.include_spaces() || (!is_wall(" ") && has_no_other_floor(&rows[0]) && is_floor())
}
