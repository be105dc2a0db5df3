//! A grid under the capturing rule, for one start and one goal.

use super::board::Board;
use crate::{
    board::Rectangle,
    grid::{
        error::Error,
        map::{
            cell::{Cell, Offset},
            grid::Grid,
        },
    },
};

/// The goal may be landed on, but still blocks a leg. The start blocks none, as the piece has left.
///
/// Every search stops at the goal, so none passes through it.
#[derive(Clone, Copy)]
pub struct Capture<'a, P> {
    pub grid: &'a Grid<P>,
    pub from: P,
    pub to: P,
}

impl<P: Cell> Board for Capture<'_, P> {
    type Cell = P;

    #[inline]
    fn check(self, cell: P) -> Result<P, Error> {
        self.grid.check(cell)
    }

    #[inline]
    fn step(self, cell: P, offset: Offset) -> Option<P> {
        self.grid.step(cell, offset)
    }

    #[inline]
    fn is_open(self, cell: P) -> bool {
        self.grid.is_open(cell) || cell == self.to
    }

    #[inline]
    fn may_pass(self, cell: P) -> bool {
        self.grid.is_open(cell) || cell == self.from
    }

    fn as_rectangle(self) -> Option<Rectangle> {
        self.grid.as_rectangle()
    }
}
