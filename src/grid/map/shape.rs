//! The sides of a board.

use alloc::vec::Vec;
use core::fmt;

use super::cell::Cell;
use crate::grid::{
    error::Error,
    limits::{MAX_CELLS, MAX_SIDE},
    memory,
};

/// The default has no cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Shape {
    pub width: u32,
    pub height: u32,
    pub depth: u32,
}

impl Shape {
    pub fn new(width: u32, height: u32, depth: u32) -> Result<Shape, Error> {
        let sides_fit = [width, height, depth].iter().all(|side| (1..=MAX_SIDE).contains(side));
        if sides_fit && u64::from(width) * u64::from(height) * u64::from(depth) <= MAX_CELLS.into()
        {
            Ok(Shape { width, height, depth })
        } else {
            Err(Error::InvalidSize)
        }
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.width * self.height * self.depth
    }

    #[inline]
    #[expect(clippy::cast_sign_loss, reason = "a negative coordinate wraps past every side")]
    pub fn contains<P: Cell>(self, cell: P) -> bool {
        let [x, y, z] = cell.coordinates();
        (x as u32) < self.width
            && (y as u32) < self.height
            && (P::DIMENSIONS == 2 || (z as u32) < self.depth)
    }

    #[inline]
    pub fn check<P: Cell>(self, point: impl Into<P>) -> Result<P, Error> {
        let cell = point.into();
        let [x, y, z] = cell.coordinates();
        if self.contains(cell) {
            Ok(cell)
        } else {
            Err(Error::OffBoard { x, y, z: (P::DIMENSIONS == 3).then_some(z) })
        }
    }

    /// The points, sorted and each once.
    pub fn check_all<P: Cell>(
        self,
        points: impl IntoIterator<Item = impl Into<P>>,
    ) -> Result<Vec<P>, Error> {
        let mut cells = Vec::new();
        for point in points {
            memory::push(&mut cells, self.check(point)?)?;
        }
        cells.sort_unstable();
        cells.dedup();
        Ok(cells)
    }

    #[expect(clippy::cast_possible_wrap, reason = "a side is at most 2^16")]
    pub fn cells<P: Cell>(self) -> impl Iterator<Item = P> + use<P> {
        let [columns, rows, layers] = [self.width, self.height, self.depth].map(|side| side as i32);
        let row = move |y, z| (0..columns).map(move |x| P::from_coordinates([x, y, z]));
        (0..layers).flat_map(move |z| (0..rows).flat_map(move |y| row(y, z)))
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}x{}", self.width, self.height, self.depth)
    }
}
