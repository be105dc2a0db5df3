//! A grid on which a flood may land only in some of the words.

use super::bitmap::Bitmap;
use crate::{
    board::Rectangle,
    grid::{
        error::Error,
        graph::board::Board,
        map::{
            cell::{Cell, Offset},
            grid::Grid,
        },
    },
};

/// The `size` words from `start` on are as on the grid. The others only let legs pass.
#[derive(Clone, Copy)]
pub struct Confined<'a, P> {
    pub grid: &'a Grid<P>,
    pub start: u32,
    pub size: u32,
}

impl<P: Cell> Board for Confined<'_, P> {
    type Cell = P;

    fn check(self, cell: P) -> Result<P, Error> {
        self.grid.check(cell)
    }

    #[inline]
    fn step(self, cell: P, offset: Offset) -> Option<P> {
        self.grid.step(cell, offset)
    }

    fn is_open(self, cell: P) -> bool {
        let number = self.grid.shape.number(cell);
        (self.open(number as usize / 64) >> (number % 64)) & 1 == 1
    }

    #[inline]
    fn may_pass(self, cell: P) -> bool {
        self.grid.is_open(cell)
    }

    fn as_rectangle(self) -> Option<Rectangle> {
        None
    }
}

impl<P: Cell> Bitmap for Confined<'_, P> {
    #[inline]
    fn grid(&self) -> &Grid<P> {
        self.grid
    }

    #[inline]
    fn open(&self, index: usize) -> u64 {
        if index.wrapping_sub(self.start as usize) < self.size as usize {
            self.grid.open[index]
        } else {
            0
        }
    }

    #[inline]
    fn passable(&self, index: usize) -> u64 {
        self.grid.open[index]
    }
}
