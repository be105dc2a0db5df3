//! The board with no edges.

use alloc::collections::BTreeSet;

use super::{board::Board, lattice::Lattice};
use crate::{
    board::Point,
    grid::{
        error::Error,
        map::{cell::Offset, grid::Grid},
    },
};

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
