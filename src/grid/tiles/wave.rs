//! Breadth-first search, a whole layer at a time. A layer is a list of words, not of cells.

use alloc::vec::Vec;
use core::mem::take;

use super::marks::Marks;
use crate::grid::{
    Cell, Error,
    graph::{Graph, Sink, Word},
    memory,
};

/// Gathers where the moves from one layer end. All waves of a searcher share one.
#[derive(Default)]
pub(in crate::grid) struct Arrivals {
    /// All 0, but for the words that `touched[..count]` names.
    words: Vec<u64>,
    touched: Vec<u32>,
    count: usize,
}

impl Arrivals {
    /// Forgets what it held, and gathers the ends of all leaps from `layer`.
    fn gather<P: Cell>(&mut self, graph: impl Graph<P>, layer: &[Word]) -> Result<(), Error> {
        let size = graph.grid().open.len();
        self.touched[..self.count].iter().for_each(|&index| self.words[index as usize] = 0);
        self.count = 0;
        memory::lengthen(&mut self.words, size, 0)?;
        let most = layer.len().saturating_mul(64 * graph.degree()).min(size);
        memory::lengthen(&mut self.touched, most + 1, 0)?;

        let sink = Sink { words: &mut self.words, touched: &mut self.touched, count: 0 };
        self.count = graph.spread(layer, sink).count;
        Ok(())
    }

    /// The part of `layer` that is one leap from `from`.
    pub fn reached<'a, P: Cell, G: Graph<P>>(
        &'a mut self,
        graph: G,
        from: &[Word],
        layer: &'a [Word],
    ) -> Result<impl Iterator<Item = Word> + use<'a, P, G>, Error> {
        self.gather(graph, from)?;
        let part =
            |word: &Word| Word { bits: word.bits & self.words[word.index as usize], ..*word };
        Ok(layer.iter().map(part).filter(|word| word.bits != 0))
    }
}

#[derive(Default)]
pub(in crate::grid) struct Wave {
    pub seen: Marks,
    /// The distance of the latest layer.
    pub moves: u32,
    /// The latest layer, after all earlier ones if they are kept.
    words: Vec<Word>,
    /// Where each kept layer starts in `words`.
    starts: Vec<usize>,
    keep_layers: bool,
}

impl Wave {
    /// Makes `sources` layer 0. Only a search for paths needs to keep its layers.
    pub fn start<P: Cell>(
        &mut self,
        graph: impl Graph<P>,
        sources: impl IntoIterator<Item = P>,
        keep_layers: bool,
    ) -> Result<(), Error> {
        let grid = graph.grid();
        self.seen.reset(grid.open.len())?;
        self.words.clear();
        self.starts.clear();
        (self.moves, self.keep_layers) = (0, keep_layers);
        memory::push(&mut self.starts, 0)?;
        for source in sources {
            let word = Word::of(grid.shape.check::<P>(source)?, grid.shape);
            if self.seen.insert(word) != 0 {
                memory::push(&mut self.words, word)?;
            }
        }
        Ok(())
    }

    /// The latest layer. It is empty once everything within reach has been seen.
    #[inline]
    pub fn front(&self) -> &[Word] {
        &self.words[self.starts.last().map_or(0, |&start| start)..]
    }

    /// The number of cells in the latest layer.
    #[inline]
    pub fn front_cells(&self) -> u32 {
        self.front().iter().map(|word| word.bits.count_ones()).sum()
    }

    /// A kept layer before the latest.
    pub fn layer(&self, moves: u32) -> &[Word] {
        &self.words[self.starts[moves as usize]..self.starts[moves as usize + 1]]
    }

    /// Makes the next layer, and returns the number of cells that it expanded to do so.
    pub fn advance<P: Cell>(
        &mut self,
        graph: impl Graph<P>,
        arrivals: &mut Arrivals,
    ) -> Result<u64, Error> {
        let expanded = self.front_cells().into();
        arrivals.gather(graph, self.front())?;
        if self.keep_layers {
            memory::push(&mut self.starts, self.words.len())?;
        } else {
            self.words.clear();
        }
        let mut end = self.words.len();
        if self.words.capacity() < end + arrivals.count {
            // Kept layers can take a hundred megabytes, which is too much to double.
            self.words.try_reserve_exact(arrivals.count + self.words.capacity() / 4)?;
        }
        self.words.resize(end + arrivals.count, Word::default());

        // Locals, which no store in the loop can alias, stay in registers.
        let (open, layer, mut seen) =
            (&graph.grid().open[..], &mut self.words[..], take(&mut self.seen));
        let arrived = &mut arrivals.words[..open.len()];
        for &index in &arrivals.touched[..take(&mut arrivals.count)] {
            let bits = take(&mut arrived[index as usize]) & open[index as usize];
            let bits = seen.insert(Word { index, bits });
            layer[end] = Word { index, bits };
            end += usize::from(bits != 0);
        }
        self.seen = seen;
        self.words.truncate(end);
        self.moves += 1;
        Ok(expanded)
    }

    /// Drops the words of the latest layer that fail `keep`.
    pub fn prune(&mut self, keep: impl Fn(u32) -> bool) {
        let start = self.words.len() - self.front().len();
        let mut end = start;
        for i in start..self.words.len() {
            self.words[end] = self.words[i];
            end += usize::from(keep(self.words[i].index));
        }
        self.words.truncate(end);
    }

    /// Appends a shortest way from `cell`, in the latest layer, back to a source, less `cell`.
    pub fn retrace<P: Cell>(
        &self,
        graph: impl Graph<P>,
        arrivals: &mut Arrivals,
        mut cell: P,
        path: &mut Vec<P>,
    ) -> Result<(), Error> {
        let shape = graph.grid().shape;
        for moves in (0..self.moves).rev() {
            let before =
                arrivals.reached(graph.reversed(), &[Word::of(cell, shape)], self.layer(moves))?;
            cell = before
                .flat_map(|word| word.cells(shape))
                .next()
                .expect("a layer follows from the last");
            memory::push(path, cell)?;
        }
        Ok(())
    }
}
