//! Finds the rows of nested arrays, however they are spread over lines.

use alloc::string::String;

use super::{
    cells::is_gap,
    error::{BRACKETS, Fault, Problem},
    rows::Rows,
};

#[derive(Clone, Debug, Default)]
pub struct Arrays {
    /// How many brackets are open.
    pub depth: u32,
    /// The text of the current row, from its first cell on.
    row: String,
}

impl Arrays {
    pub fn line(&mut self, line: &str, rows: &mut Rows) -> Result<(), Fault> {
        let mut quote = None;
        self.row.try_reserve(line.len() + 1).map_err(|error| (1, Problem::Grid(error.into())))?;
        for (column, symbol) in (1..).zip(line.chars()) {
            let is_outer = self.depth == 1;
            match symbol {
                '0'..='9' | ',' | ' ' if !self.row.is_empty() => self.row.push(symbol),
                _ if quote == Some(symbol) => {
                    quote = None;
                    // A string of several characters is a row, unless it is in a row's own list.
                    if is_outer && self.row.rfind('"') == Some(0) && self.row.chars().count() > 2 {
                        self.end_row(column, |row| {
                            rows.line(&row[1..]).map_err(|(i, problem)| (i + 1, problem))
                        })?;
                    } else {
                        self.row.push('"');
                    }
                }
                _ if quote.is_some() => self.row.push(symbol),
                '"' | '\'' if self.depth > 0 => {
                    quote = Some(symbol);
                    self.row.push('"');
                }
                '[' if self.row.is_empty() => self.depth = self.depth.saturating_add(1),
                ']' | ';' if self.depth > 0 && (symbol == ']' || is_outer) => {
                    self.depth -= u32::from(symbol == ']');
                    self.end_row(column, |row| rows.separated(row, true))?;
                }
                _ if self.row.is_empty() && (is_gap(symbol) || symbol == '\'') => {}
                _ if self.depth == 0 || symbol == '[' => return Err((column, BRACKETS)),
                _ => self.row.push(symbol),
            }
        }
        // In Octave a line ends a row. In other lists, the line ends with a comma.
        if self.depth == 1 && !self.row.trim_end().ends_with(',') {
            return self.end_row(line.chars().count() + 1, |row| rows.separated(row, true));
        }
        self.row.extend((!self.row.is_empty()).then_some(' '));
        Ok(())
    }

    /// Hands over the row that ends at `column`. A fault on one of its earlier lines is put at 1.
    fn end_row(
        &mut self,
        column: usize,
        read: impl FnOnce(&str) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let result = if self.row.chars().all(is_gap) { Ok(()) } else { read(&self.row) };
        let result = result.map_err(|(i, problem)| {
            ((column + i).saturating_sub(self.row.chars().count() + 1).max(1), problem)
        });
        self.row.clear();
        result
    }
}
