//! The layers of a breadth-first search. A layer is a list of words, not of cells.

use alloc::vec::Vec;
use core::mem::take;

use super::{
    sets::{Arrivals, Marks, Word},
    store::Tiles,
};
use crate::grid::{error::Error, graph::rules::Graph, memory};

#[derive(Default)]
pub struct Wave {
    pub seen: Marks,
    /// The distance of the latest layer.
    pub moves: u32,
    /// The latest layer, after all earlier ones if they are kept.
    layers: Vec<Word>,
    /// Where each kept layer starts in `layers`.
    starts: Vec<usize>,
    keep_layers: bool,
}

impl Wave {
    /// Begins with an empty layer 0, for a set of `size` words. Only a search for paths needs to
    /// keep its layers.
    pub fn start(&mut self, size: usize, keep_layers: bool) -> Result<(), Error> {
        self.seen.reset(size)?;
        self.layers.clear();
        self.starts.clear();
        (self.moves, self.keep_layers) = (0, keep_layers);
        memory::push(&mut self.starts, 0)
    }

    /// Adds to the latest layer, unless the cell has been seen.
    pub fn add_source(&mut self, source: Word) -> Result<(), Error> {
        self.seen.grow(source.index as usize + 1)?;
        if self.seen.insert(source) != 0 {
            memory::push(&mut self.layers, source)?;
        }
        Ok(())
    }

    /// Adds words that another wave has found to the latest layer, so that it spreads from them too.
    #[cfg(feature = "std")]
    pub fn add_words(&mut self, words: &[Word]) -> Result<(), Error> {
        memory::extend(&mut self.layers, words.iter().copied())
    }

    /// The latest layer. It is empty once everything within reach has been seen.
    #[inline]
    pub fn front(&self) -> &[Word] {
        &self.layers[self.starts.last().map_or(0, |&start| start)..]
    }

    /// The number of cells in the latest layer.
    #[inline]
    pub fn front_cells(&self) -> u32 {
        self.front().iter().map(|word| word.bits.count_ones()).sum()
    }

    /// A kept layer before the latest.
    pub fn layer(&self, moves: u32) -> &[Word] {
        debug_assert!(self.keep_layers && moves < self.moves);
        &self.layers[self.starts[moves as usize]..self.starts[moves as usize + 1]]
    }

    /// Makes the next layer, and returns the number of cells that it expanded to do so.
    pub fn advance<T: Tiles, const N: usize>(
        &mut self,
        tiles: &mut T,
        graphs: [Graph<'_, T::Board>; N],
        arrivals: &mut Arrivals,
    ) -> Result<u64, Error> {
        let expanded = self.front_cells().into();
        tiles.gather(graphs, self.front(), arrivals)?;
        self.take_new(tiles, arrivals).map(|()| expanded)
    }

    /// Makes the next layer of those `arrivals` that are open and have not been seen.
    #[inline]
    pub fn take_new(&mut self, tiles: &impl Tiles, arrivals: &mut Arrivals) -> Result<(), Error> {
        self.seen.grow(tiles.size())?;
        if self.keep_layers {
            memory::push(&mut self.starts, self.layers.len())?;
        } else {
            self.layers.clear();
        }
        let (mut end, most) = (self.layers.len(), arrivals.len());
        if self.layers.capacity() < end + most {
            // Kept layers can take a hundred megabytes, which is too much to double.
            self.layers.try_reserve_exact(most + self.layers.capacity() / 4)?;
        }
        self.layers.resize(end + most, Word::default());

        // Locals, which no store in the loop can alias, stay in registers.
        let (layer, mut seen) = (&mut self.layers[..], take(&mut self.seen));
        for Word { index, bits } in arrivals.drain() {
            let bits = seen.insert(Word { index, bits: bits & tiles.open(index as usize) });
            layer[end] = Word { index, bits };
            end += usize::from(bits != 0);
        }
        self.seen = seen;
        self.layers.truncate(end);
        self.moves += 1;
        Ok(())
    }

    /// Drops the words of the latest layer that fail `keep`.
    pub fn prune(&mut self, keep: impl Fn(Word) -> bool) {
        let start = self.layers.len() - self.front().len();
        let mut end = start;
        for i in start..self.layers.len() {
            self.layers[end] = self.layers[i];
            end += usize::from(keep(self.layers[i]));
        }
        self.layers.truncate(end);
    }

    /// Lengthens `path`, which ends in the latest layer, by a shortest way back to a source.
    pub fn retrace<T: Tiles>(
        &self,
        tiles: &mut T,
        graph: Graph<'_, T::Board>,
        arrivals: &mut Arrivals,
        path: &mut Vec<T::Cell>,
    ) -> Result<(), Error> {
        let mut cell = path[path.len() - 1];
        for moves in (0..self.moves).rev() {
            tiles.gather([graph.reversed()], &[tiles.word(cell)], arrivals)?;
            let before =
                self.layer(moves).iter().find_map(|&word| arrivals.common(word).numbers().next());
            cell =
                tiles.cell(before.expect("each cell of a layer has a move from the layer before"));
            memory::push(path, cell)?;
        }
        Ok(())
    }
}
