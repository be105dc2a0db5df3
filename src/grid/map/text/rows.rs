//! From the text of each row to the cells of a map.

use alloc::vec::Vec;

use super::{
    cells::{self, MARKS, is_gap, offset, split, words},
    error::{Fault, Problem, SPACING},
    legend::{Format, Named, is_comment, is_single, number, rank},
};
use crate::grid::{
    error::Error,
    map::{
        grid::Grid,
        shape::{Shape, has_bit},
    },
    memory,
};

/// A tab beside a comma or a semicolon is only padding, so it comes last.
const SEPARATORS: [char; 3] = [';', ',', '\t'];

const EMPTY_CELL: Problem =
    Problem::Text("the cell before this one is empty; give every cell a character");
const INDENT: Problem =
    Problem::Text("the first row starts with an empty cell, and this row does not");
const WRAPPED: Problem = Problem::Text(
    "this row has separated numbers among other characters; leave only the cells, with commas between them",
);

#[derive(Clone, Debug, Default)]
pub struct Rows {
    /// Without named walls, the format tells.
    pub named: Option<Named>,
    pub format: Option<Format>,
    /// From a header, which also gives the width.
    pub promised: Option<u32>,
    pub width: Option<u32>,
    pub height: u32,
    /// Whether every character is a cell, spaces too. The first row decides.
    pub is_verbatim: Option<bool>,
    /// The rows up to the last one that has a cell of several characters.
    pub with_long_cells: u32,
    /// The rank of the last cell of a first row that may be a heading, until a later cell comes near it.
    pub heading: Option<(bool, f64)>,
    /// The empty cells before the first row, if they are cells.
    indent: Option<usize>,
    is_side_by_side: bool,
    after_empty_row: bool,
    /// Whether there are empty cells around the map.
    has_margin: bool,
    /// One bit for each cell read so far. It grows with the rows, never on the header's word.
    walls: Vec<u64>,
    cells: u32,
}

/// Places a problem at `part`, which is a slice of `line`.
fn at(line: &str, part: &str, problem: Problem) -> Fault {
    (1 + line[..offset(line, part)].chars().count(), problem)
}

impl Rows {
    /// No rows, with the same named walls.
    pub fn emptied(&self) -> Rows {
        Rows { named: self.named.as_ref().map(|named| Named::new(&named.text)), ..Rows::default() }
    }

    pub fn line(&mut self, line: &str) -> Result<(), Fault> {
        let is_blank = line.chars().all(is_gap);
        if let (None, Some(named)) = (self.is_verbatim, &self.named) {
            if line.len() > 1 && line.bytes().all(|byte| byte == b' ') {
                self.is_verbatim = Some(true);
            } else if is_comment(line) {
                return Err((1, Problem::Text("this line may be a comment or a row; remove it")));
            } else if !is_blank {
                let separates = named.separates(line, cells::separator(line, SEPARATORS));
                if !separates && named.has_list(line) {
                    return Err((1, WRAPPED));
                }
                self.is_verbatim = Some(!separates);
                self.heading = named.heading(line).filter(|_| separates);
            }
        } else if let Some(last) = self.heading {
            let reaches = |(is_letter, value)| is_letter == last.0 && value + 1.0 >= last.1;
            self.heading.take_if(|_| words(line).filter_map(rank).any(reaches));
        }
        if self.is_verbatim == Some(true) {
            self.verbatim(line)
        } else if is_blank {
            // A spreadsheet writes an empty row as its separators alone.
            self.has_margin |= line.contains(MARKS);
            self.after_empty_row |=
                line.contains(MARKS) && self.height > 0 && !self.is_side_by_side;
            Ok(())
        } else {
            self.separated(line, false)
        }
    }

    fn verbatim(&mut self, line: &str) -> Result<(), Fault> {
        let walls = self.named.as_ref().map_or("", |named| &named.text);
        let quoted = line.trim().strip_suffix(',').unwrap_or(line);
        let unquoted = quoted.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let row = unquoted.filter(|_| !walls.contains('"')).unwrap_or(line);
        // Spaces at the end are cells as far as the map is wide. A first row has none if it shows
        // its floor by other characters, and a space is no wall.
        let shows_floor = row.contains(|symbol| symbol != ' ' && !walls.contains(symbol));
        let first = if shows_floor && !walls.contains(' ') { 0 } else { usize::MAX };
        let least = self.width.map_or(first, |width| width as usize);
        if row.is_empty() || (self.width.is_some() && row.trim().is_empty() && row.len() < least) {
            self.after_empty_row = true;
            return Ok(());
        }
        let end = row.char_indices().nth(least).map_or(row.len(), |(end, _)| end);
        self.side_by_side(line, &row[..end.max(row.trim_end().len())])
    }

    fn side_by_side(&mut self, line: &str, row: &str) -> Result<(), Fault> {
        self.is_side_by_side |= self.height == 0 && !is_single(row);
        self.row(line, row, row.split_inclusive(|_| true), None)
    }

    /// Reads a row that is not blank. In an array, even a lone number is one cell.
    pub fn separated(&mut self, line: &str, is_in_array: bool) -> Result<(), Fault> {
        let row = line.trim_matches(is_gap);
        let (before, after) = (&line[..offset(line, row)], &line[offset(line, row) + row.len()..]);
        if before.contains([',', ';']) {
            return Err(at(line, row, EMPTY_CELL));
        }
        let separator = cells::separator(row, SEPARATORS);
        // Tabs at the start are empty cells, unless all rows have as many.
        if !is_in_array && (separator == '\t' || is_single(row)) {
            let indent = before.matches('\t').count();
            let first = *self.indent.get_or_insert(indent);
            if indent != first {
                return Err((indent + 1, if indent > first { EMPTY_CELL } else { INDENT }));
            }
        }
        let is_lone_cell = self.width.is_none_or(|width| width == 1)
            && match &self.named {
                Some(_) => {
                    !is_in_array || number(row).is_some() || row.starts_with(char::is_alphabetic)
                }
                None => row.contains('.') && number(row).is_some(),
            };
        if !row.contains(is_gap) && !is_lone_cell && self.with_long_cells == 0 {
            return self.side_by_side(line, row);
        }
        // One comma may end a row, as in Tiled.
        self.has_margin |= [before, after].concat().replacen(',', "", 1).contains(MARKS);
        // Single characters may mix separators, but not so evenly as `0,0;1,0` or `0 0; 1 0` do.
        let is_uneven_by = |mark| {
            let sizes = || split(row, mark).map(|cell| words(cell).count());
            sizes().min() > Some(0) && sizes().min() < sizes().max()
        };
        let is_uneven = || is_uneven_by(separator) && (!row.contains('\t') || is_uneven_by('\t'));
        let is_other = |byte: u8| b" ,\t".contains(&byte) && char::from(byte) != separator;
        let mut pairs = row.as_bytes().windows(2);
        let is_mixed = pairs.any(|pair| is_other(pair[1]) && char::from(pair[0]) != separator);
        if is_mixed && words(row).all(is_single) && is_uneven() {
            return self.row(line, row, words(row), Some(separator));
        }
        self.row(line, row, split(row, separator), Some(separator))
    }

    fn row<'a>(
        &mut self,
        line: &str,
        row: &str,
        cells: impl Iterator<Item = &'a str>,
        separator: Option<char>,
    ) -> Result<(), Fault> {
        if self.promised == Some(self.height) {
            return Err((1, Problem::Height(self.height, None)));
        } else if self.after_empty_row {
            return Err((
                1,
                Problem::Text("the row before this one is empty; fill it in or remove it"),
            ));
        }
        let (mut count, header) = (0, self.promised.is_some());
        for cell in cells {
            let is_wall = self.is_wall(cell, separator).map_err(|problem| {
                // The fault of a cell that lacks a gap is where the gaps begin to differ.
                let skipped = if problem == SPACING && count == 0 { cell.len() } else { 0 };
                let (column, _) = at(
                    line,
                    line[offset(line, cell) + skipped..].trim_start_matches(is_gap),
                    problem,
                );
                (column + usize::from(problem == SPACING && count > 0), problem)
            })?;
            if self.width == Some(count) {
                return Err(at(line, cell, Problem::Width(count, None, header)));
            }
            count += 1;
            self.push(is_wall, count).map_err(|error| at(line, cell, Problem::Grid(error)))?;
        }
        self.height += 1;
        match *self.width.get_or_insert(count) {
            wanted if wanted == count => Ok(()),
            wanted => Err(at(line, &row[row.len()..], Problem::Width(wanted, Some(count), header))),
        }
    }

    #[inline]
    fn is_wall(&mut self, cell: &str, separator: Option<char>) -> Result<bool, Problem> {
        let first = cell.chars().next().ok_or(EMPTY_CELL)?;
        let is_single = first.len_utf8() == cell.len();
        if !is_single {
            self.with_long_cells = self.height + 1;
        }
        let symbol = match (&mut self.named, separator) {
            (Some(named), Some(separator)) => return named.is_wall(cell, separator),
            (Some(named), None) => return Ok(named.text.contains(first)),
            _ if is_single => first,
            _ if number(cell) == Some(0.0) => '0',
            _ if number(cell) == Some(1.0) => '1',
            _ => {
                // An unknown character explains more than a missing gap does.
                let mut symbols = cell.matches(|symbol| !is_gap(symbol));
                return symbols
                    .try_for_each(|it| self.is_wall(it, None).map(drop))
                    .and(Err(SPACING));
            }
        };
        self.format = self.format.or_else(|| Format::of(symbol));
        self.format.and_then(|it| it.is_wall(symbol)).ok_or(Problem::Symbol(symbol, self.format))
    }

    #[inline]
    fn push(&mut self, is_wall: bool, count: u32) -> Result<(), Error> {
        Shape::new(count, self.height + 1, 1)?;
        let word = self.cells as usize / 64;
        memory::lengthen(&mut self.walls, word + 1, 0)?;
        self.walls[word] |= u64::from(is_wall) << (self.cells % 64);
        self.cells += 1;
        Ok(())
    }

    /// The map, without its first `skipped` rows.
    pub fn finish(&self, skipped: u32) -> Result<Grid, Problem> {
        let is_all_wall = || (0..self.cells).all(|cell| has_bit(&self.walls, cell));
        match (self.width, self.promised) {
            (_, Some(height)) if height != self.height => {
                Err(Problem::Height(height, Some(self.height)))
            }
            (None, _) => Err(Problem::Text("the map has no rows")),
            _ if self.has_margin && is_all_wall() => Err(Problem::Text(
                "the map has only walls and empty cells; give every open cell a character",
            )),
            (Some(width), _) => {
                let is_wall = |(x, y)| has_bit(&self.walls, (y + skipped) * width + x);
                Grid::from_fn(width, self.height - skipped, |point| is_wall(point.unsigned()))
                    .map_err(Problem::Grid)
            }
        }
    }
}
