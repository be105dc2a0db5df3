//! What a piece needs to know about the board that it moves on: a grid, or the plane.

use alloc::collections::BTreeSet;

use super::lattice::Lattice;
use crate::{
    board::Point,
    grid::{
        error::Error,
        map::{
            cell::{Cell, Offset, shifted},
            grid::Grid,
            shape::has_bit,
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
    fn may_pass(self, cell: Self::Cell) -> bool;

    /// `None` for the plane.
    fn as_grid(&self) -> Option<&Grid<Self::Cell>>;
}

/// A grid as a search sees it.
///
/// If the search `CAPTURES`, the start blocks no leg, since the piece has left it. The goal may be
/// landed on, but still blocks a leg. Every search stops at the goal, so none passes through it.
#[derive(Clone, Copy)]
pub struct OnGrid<'a, P, const CAPTURES: bool = false> {
    pub grid: &'a Grid<P>,
    /// The numbers of the start and the goal, if the search captures.
    from: u32,
    to: u32,
}

impl<'a, P> OnGrid<'a, P> {
    #[inline]
    pub fn new(grid: &'a Grid<P>) -> Self {
        OnGrid { grid, from: 0, to: 0 }
    }
}

impl<'a, P: Cell> OnGrid<'a, P, true> {
    /// An end that is off the board is left for the search to refuse.
    pub fn capturing(grid: &'a Grid<P>, from: P, to: P) -> Self {
        let number = |cell| if grid.shape.contains(cell) { grid.shape.number(cell) } else { 0 };
        OnGrid { grid, from: number(from), to: number(to) }
    }
}

impl<P: Cell, const CAPTURES: bool> OnGrid<'_, P, CAPTURES> {
    /// [`Board::is_open`] for the cells of a word.
    #[inline]
    pub fn open_word(&self, index: usize) -> u64 {
        self.word_with(self.to, index)
    }

    /// [`Board::may_pass`] for the cells of a word.
    #[inline]
    pub fn passable_word(&self, index: usize) -> u64 {
        self.word_with(self.from, index)
    }

    #[inline]
    fn word_with(&self, number: u32, index: usize) -> u64 {
        let is_here = CAPTURES && number as usize / 64 == index;
        self.grid.open[index] | (u64::from(is_here) << (number % 64))
    }

    #[inline]
    fn is_open_or(self, other: u32, cell: P) -> bool {
        let number = self.grid.shape.number(cell);
        has_bit(&self.grid.open, number) || (CAPTURES && number == other)
    }
}

impl<P: Cell, const CAPTURES: bool> Board for OnGrid<'_, P, CAPTURES> {
    type Cell = P;

    #[inline]
    fn check(self, cell: P) -> Result<P, Error> {
        self.grid.shape.check(cell)
    }

    #[inline]
    fn step(self, cell: P, offset: Offset) -> Option<P> {
        Some(shifted(cell, offset)).filter(|&to| self.grid.shape.contains(to))
    }

    #[inline]
    fn is_open(self, cell: P) -> bool {
        self.is_open_or(self.to, cell)
    }

    #[inline]
    fn may_pass(self, cell: P) -> bool {
        self.is_open_or(self.from, cell)
    }

    #[inline]
    fn as_grid(&self) -> Option<&Grid<P>> {
        Some(self.grid)
    }
}

/// The walls of a board with no edges: a set of points, or a closure that is true for a wall.
///
/// A closure needs the type of its parameter written out. It must give the same answer for a point
/// throughout a query, and is asked about whole tiles of points, not only those that a path visits.
pub trait Walls {
    /// Whether `point` is a wall.
    fn is_blocked(&self, point: Point) -> bool;
}

impl<F: Fn(Point) -> bool + ?Sized> Walls for F {
    #[inline]
    fn is_blocked(&self, point: Point) -> bool {
        self(point)
    }
}

impl Walls for BTreeSet<Point> {
    #[inline]
    fn is_blocked(&self, point: Point) -> bool {
        self.contains(&point)
    }
}

#[cfg(feature = "std")]
impl<S: core::hash::BuildHasher> Walls for std::collections::HashSet<Point, S> {
    #[inline]
    fn is_blocked(&self, point: Point) -> bool {
        self.contains(&point)
    }
}

pub struct Unbounded<'a, W: ?Sized> {
    pub walls: &'a W,
    /// For a one-way piece, its lattice and the two ends. Only the cells between the ends count as
    /// open, so that a search with no way to go runs out of cells.
    pub between: Option<(&'a Lattice, Point, Point)>,
}

impl<W: ?Sized> Clone for Unbounded<'_, W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<W: ?Sized> Copy for Unbounded<'_, W> {}

impl<W: Walls + ?Sized> Board for Unbounded<'_, W> {
    type Cell = Point;

    fn check(self, cell: Point) -> Result<Point, Error> {
        Ok(cell)
    }

    #[inline]
    fn step(self, cell: Point, [dx, dy, _]: Offset) -> Option<Point> {
        Some(Point::new(cell.x.checked_add(dx)?, cell.y.checked_add(dy)?))
    }

    #[inline]
    fn is_open(self, cell: Point) -> bool {
        self.may_pass(cell)
            && self.between.is_none_or(|(lattice, from, to)| {
                lattice.is_ahead(from, cell) && lattice.is_ahead(cell, to)
            })
    }

    #[inline]
    fn may_pass(self, cell: Point) -> bool {
        !self.walls.is_blocked(cell)
    }

    fn as_grid(&self) -> Option<&Grid<Point>> {
        None
    }
}
