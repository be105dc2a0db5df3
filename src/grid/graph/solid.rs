//! 3D boards and their knight. Cells are numbered in plain order, which pads no thin board.

use alloc::vec::Vec;

use super::{Graph, Layout, Moves, Shape};
use crate::grid::{Error, Grid, Point3, memory};

/// The flat knight's eight moves, in each of the three planes.
#[rustfmt::skip]
const MOVES: [[i32; 3]; 24] = [
    [1, 2, 0], [1, -2, 0], [-1, 2, 0], [-1, -2, 0], [2, 1, 0], [2, -1, 0], [-2, 1, 0], [-2, -1, 0],
    [1, 0, 2], [1, 0, -2], [-1, 0, 2], [-1, 0, -2], [2, 0, 1], [2, 0, -1], [-2, 0, 1], [-2, 0, -1],
    [0, 1, 2], [0, 1, -2], [0, -1, 2], [0, -1, -2], [0, 2, 1], [0, 2, -1], [0, -2, 1], [0, -2, -1],
];

impl Layout for Point3 {
    const IS_3D: bool = true;

    #[inline]
    fn coordinates(self) -> [i32; 3] {
        [self.x, self.y, self.z]
    }

    #[inline]
    fn from_coordinates(coordinates: [i32; 3]) -> Point3 {
        coordinates.into()
    }

    #[inline]
    #[expect(clippy::cast_sign_loss, reason = "the cell is on the board")]
    fn index(self, shape: Shape) -> u32 {
        (self.z as u32 * shape.height + self.y as u32) * shape.width + self.x as u32
    }

    #[inline]
    #[expect(clippy::cast_possible_wrap, reason = "a coordinate on the board is below 2^16")]
    fn from_index(index: u32, shape: Shape) -> Point3 {
        let row = index / shape.width;
        [index % shape.width, row % shape.height, row / shape.height].map(|c| c as i32).into()
    }

    fn all_open(shape: Shape) -> Result<Vec<u64>, Error> {
        let word = |first: u32| u64::MAX >> (64 - (shape.len() - first).min(64));
        memory::collect((0..shape.len()).step_by(64).map(word))
    }

    fn graph<'a>(
        grid: &'a Grid<Point3>,
        moves: &'a Moves,
    ) -> Result<impl Graph<Point3> + 'a, Error> {
        if moves.is_knight { Ok(Solid(grid)) } else { Err(Error::UnsupportedPiece) }
    }
}

#[derive(Clone, Copy)]
struct Solid<'a>(&'a Grid<Point3>);

#[inline]
fn shifted(point: Point3, [dx, dy, dz]: [i32; 3]) -> Point3 {
    Point3::new(point.x + dx, point.y + dy, point.z + dz)
}

impl Graph<Point3> for Solid<'_> {
    #[inline]
    fn grid(&self) -> &Grid<Point3> {
        self.0
    }

    #[inline]
    fn reversed(self) -> Self {
        self
    }

    #[inline]
    fn degree(self) -> usize {
        MOVES.len()
    }

    #[inline]
    fn leap(self, from: Point3, i: usize) -> Option<Point3> {
        Some(shifted(from, MOVES[i])).filter(|&to| self.0.shape.contains(to))
    }

    #[inline]
    fn exit(self, from: Point3, position: u32) -> Point3 {
        shifted(from, MOVES[position as usize])
    }

    #[inline]
    fn lower_bound(self, a: Point3, b: Point3) -> u32 {
        // As on the plane: a move gains at most 2 along one axis and 3 in all, and changes colour.
        let (dx, dy, dz) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y), a.z.abs_diff(b.z));
        let sum = dx + dy + dz;
        let bound = dx.max(dy).max(dz).div_ceil(2).max(sum.div_ceil(3));
        bound + ((bound ^ sum) & 1)
    }
}
