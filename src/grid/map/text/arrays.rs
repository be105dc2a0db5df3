//! Finds the rows of nested arrays, however they are spread over lines.

use alloc::string::String;
use core::mem::take;

use super::{
    cells::is_gap,
    error::{MapError, Position, Problem},
};
use crate::grid::error::Error;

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
            if let Some(row) = self.symbol(symbol, at).map_err(|problem| problem.at(at))? {
                take_row(row)?;
            }
            at.column += 1;
        }
        self.end_line(at).map_or(Ok(()), take_row)
    }

    #[inline]
    fn symbol(&mut self, symbol: char, at: Position) -> Result<Option<ArrayRow>, Problem> {
        // The spare byte is for the space that joins two lines.
        let room = self.row.try_reserve(symbol.len_utf8() + 1);
        room.map_err(|_| Problem::Grid(Error::OutOfMemory))?;
        let is_within_row = !self.row.is_empty();
        match symbol {
            '0'..='9' | ',' | ' ' if is_within_row => self.row.push(symbol),
            _ if self.quote.is_some_and(|quote| quote != symbol) => self.row.push(symbol),
            '"' | '\'' if self.is_open() => return Ok(self.quote(symbol, at)),
            '[' if !is_within_row => self.depth = self.depth.saturating_add(1),
            ']' if self.is_open() => {
                self.depth -= 1;
                return Ok(self.end_list(at));
            }
            // Octave writes `[0 1; 0 0]`.
            ';' if self.depth == 1 => return Ok(self.end_list(at)),
            _ if !is_within_row && (is_gap(symbol) || symbol == '\'') => {}
            _ if !self.is_open() || symbol == '[' => return Err(Problem::Brackets),
            _ => self.row.push(symbol),
        }
        Ok(None)
    }

    /// A string of several characters is a row, unless it stands in a row's own list.
    fn quote(&mut self, quote: char, end: Position) -> Option<ArrayRow> {
        self.quote = self.quote.xor(Some(quote));
        let is_one_string = self.row.rfind('"') == Some(0);
        let is_long = self.row.chars().nth(2).is_some();
        if self.depth == 1 && is_one_string && is_long {
            self.row.remove(0);
            return Some(ArrayRow { text: take(&mut self.row), is_string: true, end });
        }
        self.row.push('"');
        None
    }

    fn end_list(&mut self, end: Position) -> Option<ArrayRow> {
        let text = take(&mut self.row);
        (!text.is_empty()).then_some(ArrayRow { text, is_string: false, end })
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
