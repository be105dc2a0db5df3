//! The lines of `--trace`. A failed write does not stop the search, whose answer goes elsewhere.

use std::io::{self, BufWriter, Stderr, Write};

use knight_distance::grid::Event;

use crate::{
    notation::{Place, Spelling},
    terminal::output,
};

pub struct Trace {
    out: BufWriter<Stderr>,
    spelling: Spelling,
}

impl Trace {
    pub fn new(spelling: Spelling) -> Trace {
        Trace { out: BufWriter::new(io::stderr()), spelling }
    }

    pub fn event<P: Place>(&mut self, event: Event<'_, P>) {
        drop(self.write(event));
    }

    pub fn end(mut self, expanded: u64) {
        drop(writeln!(self.out, "expanded: {expanded}"));
    }

    fn write<P: Place>(&mut self, event: Event<'_, P>) -> io::Result<()> {
        match event {
            Event::Layer(layer) => {
                let end = if layer.is_backward() { "to the goal" } else { "from the start" };
                let mut cells: Vec<_> = layer.cells().collect();
                cells.sort_unstable();
                write!(self.out, "layer {} {end}: ", layer.moves())?;
                output::join(
                    &mut self.out,
                    " ",
                    cells.into_iter().map(|cell| self.spelling.of(cell)),
                )?;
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
