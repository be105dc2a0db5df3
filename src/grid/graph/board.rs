//! What a piece needs to know about the board that it moves on.

use crate::{
    board::Rectangle,
    grid::{
        error::Error,
        map::{
            cell::{Cell, Offset, shifted},
            grid::Grid,
        },
    },
};

pub trait Board: Copy {
    type Cell: Cell;

    /// `cell`, unless it is off the board.
    fn check(self, cell: Self::Cell) -> Result<Self::Cell, Error>;

    /// The cell at `offset` from `cell`, unless that is off the board.
    fn step(self, cell: Self::Cell, offset: Offset) -> Option<Self::Cell>;

    /// Whether a piece may land on `cell`, which is on the board.
    fn is_open(self, cell: Self::Cell) -> bool;

    /// Whether `cell`, which is on the board, lets a move whose leg it is go by.
    #[inline]
    fn may_pass(self, cell: Self::Cell) -> bool {
        self.is_open(cell)
    }

    /// The board as a rectangle, if it is flat and has no wall.
    fn as_rectangle(self) -> Option<Rectangle>;
}

impl<P: Cell> Board for &Grid<P> {
    type Cell = P;

    #[inline]
    fn check(self, cell: P) -> Result<P, Error> {
        self.shape.check(cell)
    }

    #[inline]
    fn step(self, cell: P, offset: Offset) -> Option<P> {
        Some(shifted(cell, offset)).filter(|&to| self.shape.contains(to))
    }

    #[inline]
    fn is_open(self, cell: P) -> bool {
        Grid::is_open(self, cell)
    }

    #[inline]
    fn as_rectangle(self) -> Option<Rectangle> {
        let is_bare = P::DIMENSIONS == 2 && self.walls == 0;
        Rectangle::new(self.shape.width, self.shape.height).ok().filter(|_| is_bare)
    }
}
