//! Finds the rows of nested arrays, however they are spread over lines.

use alloc::string::String;
use core::mem::take;

use super::{
    cells::is_gap,
    error::{MapError, Position, Problem},
    value::is_one_character,
};
use crate::grid::error::Error;

/// One level of brackets is for the list of rows, and one for each row.
const DEEPEST: u32 = 2;

/// One row of an array, without its brackets.
pub struct ArrayRow {
    pub text: String,
    /// Whether it was a string, as in `["..#", "#.#"]`, and not a list of cells.
    pub is_string: bool,
    /// Where its closing bracket or quote stands.
    pub end: Position,
}

#[derive(Clone, Debug, Default)]
pub struct Arrays {
    /// How many brackets are open.
    depth: u32,
    /// The quote that opened the string in which the text now is.
    quote: Option<char>,
    /// The text of the current row, from its first cell on. All its quotes are double ones.
    row: String,
    /// Whether no row has ended since the last bracket opened.
    is_list_empty: bool,
    /// Whether an outer list holds the rows. Otherwise each has its own, as in `[0, 1]` on a line.
    has_inner_rows: bool,
    /// The line on which the last list ended, if it had a single character.
    line_of_lone_cell: Option<u64>,
}

impl Arrays {
    pub fn is_open(&self) -> bool {
        self.depth > 0
    }

    /// Hands each row that ends on this line to `take_row`.
    pub fn line(
        &mut self,
        number: u64,
        line: &str,
        mut take_row: impl FnMut(ArrayRow) -> Result<(), MapError>,
    ) -> Result<(), MapError> {
        let mut at = Position { line: number, column: 1 };
        for symbol in line.chars() {
            // The spare byte is for the space that joins two lines.
            let room = self.row.try_reserve(symbol.len_utf8() + 1);
            room.map_err(|_| Problem::Grid(Error::OutOfMemory).at(at))?;
            if matches!(symbol, '0'..='9' | ',' | ' ') && !self.row.is_empty() {
                // Most of a large array is these, so they take the short way.
                self.row.push(symbol);
            } else if let Some(row) = self.symbol(symbol, at).map_err(|problem| problem.at(at))? {
                take_row(row)?;
            }
            at.column += 1;
        }
        self.end_line(at).map_or(Ok(()), take_row)
    }

    fn symbol(&mut self, symbol: char, at: Position) -> Result<Option<ArrayRow>, Problem> {
        let is_within_row = !self.row.is_empty();
        match symbol {
            _ if self.quote.is_some_and(|quote| quote != symbol) => self.row.push(symbol),
            '"' | '\'' if self.is_open() => return Ok(self.quote(symbol, at)),
            '[' if !is_within_row => self.open_list(at)?,
            ']' if self.is_open() => return self.close_list(at),
            // Octave writes `[0 1; 0 0]`.
            ';' if self.depth == 1 => return Ok(self.end_list(at)),
            _ if !is_within_row && (is_gap(symbol) || symbol == '\'') => {}
            _ if !self.is_open() || symbol == '[' => return Err(Problem::Brackets),
            _ => self.row.push(symbol),
        }
        Ok(None)
    }

    fn open_list(&mut self, at: Position) -> Result<(), Problem> {
        if self.depth == DEEPEST || (self.depth == 0 && self.has_inner_rows) {
            return Err(Problem::Layers);
        }
        // In `[.][X]` the brackets draw the cells of one row.
        if self.depth == 0 && self.line_of_lone_cell == Some(at.line) {
            return Err(Problem::Brackets);
        }
        self.depth += 1;
        self.is_list_empty = true;
        Ok(())
    }

    fn close_list(&mut self, at: Position) -> Result<Option<ArrayRow>, Problem> {
        if self.is_list_empty && self.row.is_empty() {
            return Err(Problem::Brackets);
        }
        self.depth -= 1;
        self.line_of_lone_cell = is_one_character(self.row.trim()).then_some(at.line);
        Ok(self.end_list(at))
    }

    /// A string of several characters is a row, unless it stands in a row's own list.
    fn quote(&mut self, quote: char, end: Position) -> Option<ArrayRow> {
        self.quote = self.quote.xor(Some(quote));
        let is_one_string = self.row.rfind('"') == Some(0);
        let is_long = self.row.chars().nth(2).is_some();
        if self.depth == 1 && is_one_string && is_long {
            self.row.remove(0);
            return self.end_list(end).map(|row| ArrayRow { is_string: true, ..row });
        }
        self.row.push('"');
        None
    }

    fn end_list(&mut self, end: Position) -> Option<ArrayRow> {
        if self.row.is_empty() {
            return None;
        }
        self.is_list_empty = false;
        self.has_inner_rows |= self.is_open();
        Some(ArrayRow { text: take(&mut self.row), is_string: false, end })
    }

    /// In Octave a line ends a row. In other lists, a line that does not ends with a comma.
    fn end_line(&mut self, end: Position) -> Option<ArrayRow> {
        self.quote = None;
        if self.depth == 1 && !self.row.trim_end().ends_with(',') {
            return self.end_list(end);
        }
        if !self.row.is_empty() {
            self.row.push(' ');
        }
        None
    }
}
