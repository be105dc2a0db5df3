//! The lines of `--trace`. A failed write does not stop the search, whose answer goes elsewhere.

use std::io::{self, Write};

use knight_distance::grid::{Cell, Event};

use super::text::join;
use crate::notation::spelling::Spelling;

pub struct Trace<W> {
    pub out: W,
    pub spelling: Spelling,
}

impl<W: Write> Trace<W> {
    pub fn event<P: Cell>(&mut self, event: Event<'_, P>) {
        drop(self.write(event));
    }

    pub fn end(mut self, expanded: u64) {
        drop(writeln!(self.out, "expanded: {expanded}"));
    }

    fn write<P: Cell>(&mut self, event: Event<'_, P>) -> io::Result<()> {
        match event {
            Event::Layer(layer) => {
                let end = if layer.is_backward() { "to the goal" } else { "from the start" };
                let mut cells: Vec<_> = layer.cells().collect();
                cells.sort_unstable();
                write!(self.out, "layer {} {end}: ", layer.moves())?;
                join(&mut self.out, " ", cells.into_iter().map(|cell| self.spelling.of(cell)))?;
                writeln!(self.out)
            }
            Event::Expansion { cell, moves, bound, .. } => {
                writeln!(
                    self.out,
                    "expand {}: {moves} so far, at least {bound} to go",
                    self.spelling.of(cell)
                )
            }
            _ => Ok(()),
        }
    }
}
