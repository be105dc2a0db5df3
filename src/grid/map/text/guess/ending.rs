//! The doubts that have to wait for the end of the text: blank lines, the last row, and an index
//! that stops counting. The rules see only lines that the parser has read as rows, since any other
//! line below the map is an error already.

use alloc::{string::String, vec::Vec};

use super::{
    count,
    head::Line,
    strangers::{self, Elsewhere},
};
use crate::grid::{
    error::Error,
    map::text::{
        cells,
        census::Census,
        error::{Doubt, MapError, Problem},
        layout::{Layout, Separator, Skip},
        names::Names,
    },
    memory,
};

const SHORTEST_RULER: usize = 3;

/// What is noted of the rows as they go by.
#[derive(Clone, Debug, Default)]
pub struct Ending {
    first_line: Option<u64>,
    last_line: u64,
    last_row: String,
    /// The first blank line between two rows.
    blank_line: Option<u64>,
    has_adjacent_rows: bool,
    /// If the first column must count, its cells so far, each with a line end.
    index: Option<String>,
}

impl Ending {
    pub fn new(must_index_count: bool) -> Ending {
        Ending { index: must_index_count.then(String::new), ..Ending::default() }
    }

    /// Takes a line that the parser has read as a row, and the `label` that it skipped there.
    pub fn row(&mut self, line: Line, label: &str) -> Result<(), Error> {
        if self.first_line.is_none() {
            self.first_line = Some(line.number);
        } else if line.number == self.last_line + 1 {
            self.has_adjacent_rows = true;
        } else {
            self.blank_line.get_or_insert(self.last_line + 1);
        }
        self.last_line = line.number;
        self.last_row.clear();
        memory::append(&mut self.last_row, line.text)?;
        if let Some(index) = &mut self.index {
            memory::append(index, label)?;
            memory::append(index, "\n")?;
        }
        Ok(())
    }

    /// Where spaces are cells, a blank line may be a row of them that an editor has trimmed. To pass
    /// over it would lose that row, so this holds even where the user has said what to skip.
    pub fn check_trimmed_rows(&self, layout: &Layout, census: &Census) -> Result<(), MapError> {
        let may_have_spaces = census.recall(" ").is_some() || !census.has_open_cell();
        match self.blank_line {
            Some(line) if layout.separator == Separator::None && may_have_spaces => {
                Err(Problem::BlankLineAmongSpaces.on_line(line))
            }
            _ => Ok(()),
        }
    }

    pub fn check_doubts(
        &self,
        layout: &Layout,
        census: &Census,
        names: &Names,
    ) -> Result<(), MapError> {
        let at_most = layout.skip;
        let refuse = |doubt, sure, line| Err(Problem::Doubt { doubt, sure, at_most }.on_line(line));
        if let Some(line) = self.blank_line_between_maps() {
            refuse(Doubt::BlankLine, at_most, line)
        } else if self.has_index_that_stops_counting() {
            refuse(Doubt::Column, Skip { columns: 0, ..at_most }, self.first_line.unwrap_or(1))
        } else if self.has_strange_last_row(layout, census, names) {
            refuse(Doubt::LastLine, at_most, self.last_line)
        } else {
            Ok(())
        }
    }

    /// A blank line after every row is only spacing. One after some rows may part two levels.
    fn blank_line_between_maps(&self) -> Option<u64> {
        self.blank_line.filter(|_| self.has_adjacent_rows)
    }

    /// A column of heights may go 0, 1, 2 all through the head, and then level off.
    fn has_index_that_stops_counting(&self) -> bool {
        self.index
            .as_ref()
            .is_some_and(|index| !count::is_count(&index.lines().collect::<Vec<_>>()))
    }

    /// `exit` below `#..#` may be a caption, `0123` a ruler, and `----` a frame. A line of spaces may
    /// be stray, in a map that has no other.
    fn has_strange_last_row(&self, layout: &Layout, census: &Census, names: &Names) -> bool {
        let Some(above) = census.kinds_above(self.last_line) else { return false };
        if self.first_line == Some(self.last_line) {
            return false;
        }
        let row: Vec<_> =
            cells::of(&self.last_row, layout, names).skip(layout.skip.columns).collect();
        let elsewhere = Elsewhere { cells: above.into_iter(), names, separator: layout.separator };
        if (row.len() >= SHORTEST_RULER && count::is_count(&row)) || strangers::is_line(&row) {
            return 2 * elsewhere.strangers(&row).len() > row.len();
        }
        elsewhere.finds_edge_strange(&row)
    }
}
