//! From a line to its cells. An empty cell is a cell, whatever separates them.

use crate::notation::scan::is_separator;

#[derive(Clone, Copy, PartialEq)]
pub enum Delimiter {
    /// A comma, a semicolon or a tab.
    Mark(char),
    Spaces,
}

impl Delimiter {
    /// Where a line has several kinds, commas are the likeliest to stand within a cell.
    pub fn of(line: &str) -> Delimiter {
        let mut marks = ['\t', ';', ','].into_iter().map(Delimiter::Mark);
        marks.find(|mark| mark.split(line).len() > 1).unwrap_or(Delimiter::Spaces)
    }

    /// The cells, without their padding. Quotes and brackets keep a cell whole.
    pub fn split(self, line: &str) -> Vec<&str> {
        self.scan(line).0
    }

    /// Whether the line ends within a quoted cell, which then goes on in the next line.
    pub fn is_unfinished(self, line: &str) -> bool {
        self.scan(line).1
    }

    fn scan(self, line: &str) -> (Vec<&str>, bool) {
        let (mut is_quoted, mut depth, mut is_at_start) = (false, 0_u32, true);
        let ends_a_cell = |symbol: char| {
            match symbol {
                // An inch sign within a cell opens nothing, nor does a smile in a note.
                '"' if is_quoted || is_at_start => is_quoted = !is_quoted,
                '(' | '[' if !is_quoted && (is_at_start || depth > 0) => depth += 1,
                ')' | ']' if !is_quoted => depth = depth.saturating_sub(1),
                _ => {}
            }
            let is_mark = self == Delimiter::Mark(symbol)
                || (self == Delimiter::Spaces && symbol.is_whitespace());
            let ends = is_mark && !is_quoted && depth == 0;
            is_at_start = ends || symbol == '"' || (is_at_start && is_separator(symbol));
            ends
        };
        let cells =
            line.split(ends_a_cell).filter(|cell| self != Delimiter::Spaces || !cell.is_empty());
        (cells.map(|cell| cell.trim_matches(is_separator)).collect(), is_quoted)
    }
}

/// Whether the line has an empty cell, by any of the delimiters.
pub fn has_empty_cell(line: &str) -> bool {
    let has_none = |text: &str| text.chars().all(is_separator);
    line.split([',', ';']).any(has_none) || line.split('\t').any(has_none)
}
