//! Finds the rows of nested arrays, however they are spread over lines.

use alloc::string::String;
use core::mem::take;

use super::{cells::is_gap, error::MapError, rows::Rows};

pub const BRACKETS: &str = "the brackets do not make one list of rows";

#[derive(Clone, Debug, Default)]
pub struct Arrays {
    /// How many brackets are open.
    pub depth: u32,
    /// The text of the current row, from its first cell on.
    row: String,
}

impl Arrays {
    pub fn line(&mut self, line: &str, rows: &mut Rows) -> Result<(), MapError> {
        let mut quote = None;
        for (column, symbol) in (1..).zip(line.chars()) {
            let is_outer = self.depth == 1;
            self.row.try_reserve(5).map_err(|_| rows.error(column, "out of memory"))?;
            match symbol {
                '0'..='9' | ',' | ' ' if !self.row.is_empty() => self.row.push(symbol),
                _ if quote.is_some_and(|quote| quote != symbol) => self.row.push(symbol),
                '"' | '\'' if self.depth > 0 => {
                    quote = quote.xor(Some(symbol));
                    // A string of several characters is a row, unless it is in a row's own list.
                    if is_outer && self.row.rfind('"') == Some(0) && self.row.chars().count() > 2 {
                        rows.part_of_line(&take(&mut self.row)[1..], column, Rows::line)?;
                    } else {
                        self.row.push('"');
                    }
                }
                '[' if self.row.is_empty() => self.depth = self.depth.saturating_add(1),
                ']' | ';' if self.depth > 0 && (symbol == ']' || is_outer) => {
                    self.depth -= u32::from(symbol == ']');
                    rows.part_of_line(&take(&mut self.row), column, Rows::separated)?;
                }
                _ if self.row.is_empty() && (is_gap(symbol) || symbol == '\'') => {}
                _ if self.depth == 0 || symbol == '[' => return Err(rows.error(column, BRACKETS)),
                _ => self.row.push(symbol),
            }
        }
        // In Octave a line ends a row. In other lists, the line ends with a comma.
        if self.depth == 1 && !self.row.trim_end().ends_with(',') {
            rows.part_of_line(&take(&mut self.row), line.chars().count() + 1, Rows::separated)?;
        }
        self.row.extend((!self.row.is_empty()).then_some(' '));
        Ok(())
    }
}
