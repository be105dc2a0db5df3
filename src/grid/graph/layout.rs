//! How cells are numbered. Cell number `i` is bit `i % 64` of word `i / 64` in every bit set.

use alloc::vec::Vec;
use core::fmt;

use super::{Graph, Moves};
use crate::grid::{Cell, Error, Grid, MAX_CELLS, MAX_SIDE};

pub(in crate::grid) trait Layout: Sized {
    const IS_3D: bool;

    fn coordinates(self) -> [i32; 3];

    fn from_coordinates(coordinates: [i32; 3]) -> Self;

    /// The number of a cell of the board.
    fn index(self, shape: Shape) -> u32;

    fn from_index(index: u32, shape: Shape) -> Self;

    /// The cell in 32 bits, in whatever form is quickest to undo.
    #[inline]
    fn pack(self, shape: Shape) -> u32 {
        self.index(shape)
    }

    #[inline]
    fn unpack(packed: u32, shape: Shape) -> Self {
        Self::from_index(packed, shape)
    }

    /// The bit set of all cells of the board.
    fn all_open(shape: Shape) -> Result<Vec<u64>, Error>;

    fn graph<'a>(grid: &'a Grid<Self>, moves: &'a Moves) -> Result<impl Graph<Self> + 'a, Error>
    where
        Self: Cell;
}

/// The sides of a board. The default has no cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::grid) struct Shape {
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
        let [x, y, z] = cell.coordinates().map(|coordinate| coordinate as u32);
        x < self.width && y < self.height && (!P::IS_3D || z < self.depth)
    }

    #[inline]
    pub fn check<P: Cell>(self, point: impl Into<P>) -> Result<P, Error> {
        let cell = point.into();
        let [x, y, z] = cell.coordinates();
        if self.contains(cell) {
            Ok(cell)
        } else {
            Err(Error::OffBoard { x, y, z: P::IS_3D.then_some(z) })
        }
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

/// Some cells of one word of a bit set. Packed, as the search for a path keeps millions.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub(in crate::grid) struct Word {
    pub index: u32,
    pub bits: u64,
}

impl Word {
    #[inline]
    pub fn of<P: Cell>(cell: P, shape: Shape) -> Word {
        let index = cell.index(shape);
        Word { index: index / 64, bits: 1 << (index % 64) }
    }

    #[inline]
    pub fn cells<P: Cell>(self, shape: Shape) -> impl Iterator<Item = P> {
        positions(self.bits).map(move |position| P::from_index(self.index * 64 + position, shape))
    }
}

#[inline]
pub(in crate::grid) fn has_bit(words: &[u64], index: u32) -> bool {
    (words[index as usize / 64] >> (index % 64)) & 1 == 1
}

/// The positions of the set bits, the lowest first.
#[inline]
pub(in crate::grid) fn positions(mut bits: u64) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(position)
    })
}
