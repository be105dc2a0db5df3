//! The first lines of a map. They are held back, since what one is shows only in those below it.

use alloc::{string::String, vec::Vec};

use crate::grid::{error::Error, memory};

const LINES: usize = 32;

/// A line that is longer may be a whole map, as one array, and is not worth a copy.
const LONGEST_ARRAY_LINE: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
}

#[derive(Clone, Debug, Default)]
pub struct Head {
    /// Each line from the first that is not empty, after its number.
    lines: Vec<(u64, String)>,
}

impl Head {
    /// Whether the layout should be guessed now, with `next` as the last line to go by.
    pub fn is_complete_with(&self, next: &str) -> bool {
        let is_long_array = next.len() > LONGEST_ARRAY_LINE && next.trim_start().starts_with('[');
        is_long_array || self.lines.len() >= LINES
    }

    pub fn push(&mut self, line: Line) -> Result<(), Error> {
        if self.lines.is_empty() && line.text.is_empty() {
            return Ok(());
        }
        let mut text = String::new();
        text.try_reserve_exact(line.text.len())?;
        text.push_str(line.text);
        memory::push(&mut self.lines, (line.number, text))
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.lines.iter().map(|(number, text)| Line { number: *number, text })
    }
}
