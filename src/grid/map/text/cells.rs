//! From a line of a map to its cells.

use super::error::{Fault, Problem};

#[inline]
pub fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '"' | '\u{feff}')
}

pub fn is_delimiter(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '\t')
}

#[inline]
pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|symbol| is_padding(symbol) || is_delimiter(symbol)).filter(|word| !word.is_empty())
}

/// Whether every character of a map is a cell, its spaces too, going by the map's first row.
#[inline]
pub fn spaces_are_floor(first_row: &str, walls: &str) -> bool {
    let words = words(first_row);
    let are_single = words.clone().all(|word| word.chars().count() == 1);
    let are_numbers = words.clone().all(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
    // Wide gaps between walls alone, as in `#  #`, are floor.
    let has_gaps =
        words.clone().any(|word| !walls.contains(word)) || !first_row.trim().contains("  ");
    let is_spaced = words.count() > 1 && (are_numbers || (are_single && has_gaps));
    let is_delimited = are_single && first_row.contains(is_delimiter);
    walls.contains(|symbol| is_padding(symbol) || is_delimiter(symbol))
        || !(is_spaced || is_delimited)
}

/// What lies between the cells of one row. Cells stand side by side, or all have a gap.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gaps {
    /// The column of the last cell, or 0.
    pub end: usize,
    is_spaced: Option<bool>,
    /// Those since the last cell. Tabs beside a comma or a semicolon are only padding.
    commas: usize,
    tabs: usize,
    /// The tabs before the first cell, and whether any stood between two cells.
    pub indent: usize,
    pub has_tabs: bool,
}

impl Gaps {
    /// Whether `symbol` is a cell. It is an error if an empty cell comes before it.
    #[inline]
    pub fn is_cell(&mut self, column: usize, symbol: char) -> Result<bool, Fault> {
        if is_delimiter(symbol) || is_padding(symbol) {
            self.tabs += usize::from(symbol == '\t');
            self.commas += usize::from(symbol != '\t' && is_delimiter(symbol));
            return Ok(false);
        }
        let (is_first, gap) = (self.end == 0, column > self.end + 1);
        if self.commas > usize::from(!is_first) || (!is_first && self.commas == 0 && self.tabs > 1)
        {
            return Err((column, Problem::EmptyCell));
        } else if is_first {
            self.indent = self.tabs;
        } else if *self.is_spaced.get_or_insert(gap) != gap {
            return Err((column, Problem::Spacing));
        }
        self.has_tabs |= !is_first && self.commas == 0 && self.tabs > 0;
        (self.end, self.commas, self.tabs) = (column, 0, 0);
        Ok(true)
    }

    pub fn is_side_by_side(&self) -> bool {
        self.is_spaced == Some(false)
    }
}
