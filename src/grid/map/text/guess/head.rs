//! The first lines of a map. They are held back, since what one is shows only in those below it.

use alloc::{string::String, vec::Vec};

use super::{markers, separator};
use crate::grid::{
    error::Error,
    map::text::{
        cells,
        layout::{Layout, Options},
        names::Names,
    },
    memory,
};

/// So many lines with cells are enough to go by.
const ENOUGH_LINES: usize = 32;

/// A line that is longer may be a whole map, as one array, and is not worth a copy.
const LONGEST_ARRAY_LINE: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
}

#[derive(Clone, Debug)]
struct HeldLine {
    number: u64,
    text: String,
}

#[derive(Clone, Debug, Default)]
pub struct Head {
    lines: Vec<HeldLine>,
    lines_with_cells: usize,
}

impl Head {
    /// Holds `line` back, or returns false if the layout should be guessed now, with `line` as the
    /// last to go by.
    pub fn hold(&mut self, line: Line, options: Options, names: &Names) -> Result<bool, Error> {
        if options.skips(line.number) {
            // The guess needs a skipped line only if it says how to read the rows.
            if markers::is_marker(line.text, names) {
                self.push(line)?;
            }
        } else if self.is_complete_with(line.text, names) {
            return Ok(false);
        } else if !line.text.is_empty() {
            self.push(line)?;
            self.lines_with_cells +=
                usize::from(!cells::is_blank(line.text, &Layout::default(), names));
        }
        Ok(true)
    }

    fn is_complete_with(&self, next: &str, names: &Names) -> bool {
        let is_long_array = next.len() > LONGEST_ARRAY_LINE && next.trim_start().starts_with('[');
        let is_undecided = || {
            self.lines
                .last()
                .is_some_and(|last| separator::are_spaced_walls(&last.text, next, names))
        };
        is_long_array || (self.lines_with_cells >= ENOUGH_LINES && !is_undecided())
    }

    fn push(&mut self, line: Line) -> Result<(), Error> {
        let mut text = String::new();
        memory::append(&mut text, line.text)?;
        memory::push(&mut self.lines, HeldLine { number: line.number, text })
    }

    /// The lines that are held. Empty ones are left out.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.lines.iter().map(|line| Line { number: line.number, text: &line.text })
    }
}
