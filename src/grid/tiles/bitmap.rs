//! Boards whose walls are the words of a [`Grid`].

use super::word::Word;
use crate::grid::{
    graph::{board::Board, capture::Capture},
    map::{cell::Cell, grid::Grid},
};

/// A [`Board`] that can answer for a whole word of cells at once.
pub trait Bitmap: Board {
    fn grid(&self) -> &Grid<Self::Cell>;

    /// [`Board::is_open`] for the cells of a word.
    #[inline]
    fn open(&self, index: usize) -> u64 {
        self.grid().open[index]
    }

    /// [`Board::may_pass`] for the cells of a word.
    #[inline]
    fn passable(&self, index: usize) -> u64 {
        self.open(index)
    }
}

impl<P: Cell> Bitmap for &Grid<P> {
    #[inline]
    fn grid(&self) -> &Grid<P> {
        self
    }
}

impl<P: Cell> Capture<'_, P> {
    #[inline]
    fn open_with(&self, cell: P, index: usize) -> u64 {
        let word = Word::of(self.grid.shape.number(cell));
        self.grid.open[index] | if word.index as usize == index { word.bits } else { 0 }
    }
}

impl<P: Cell> Bitmap for Capture<'_, P> {
    #[inline]
    fn grid(&self) -> &Grid<P> {
        self.grid
    }

    #[inline]
    fn open(&self, index: usize) -> u64 {
        self.open_with(self.to, index)
    }

    #[inline]
    fn passable(&self, index: usize) -> u64 {
        self.open_with(self.from, index)
    }
}
