//! The sides of a board, and which bit stands for which cell in any set of its cells. Number `i` is
//! bit `i % 64` of word `i / 64`.
//!
//! A 3D board is numbered row by row, which pads no thin board. On a flat board each word is a
//! *tile* of 8×8 bits, laid out like a chess bitboard.
//!
//! # The stagger
//!
//! A cell whose `x + y` is odd is stored four columns and four rows farther on. That keeps its
//! colour, so it collides with no even cell. Seen on the board, the tiles of the two colours
//! overlap like bricks:
//!
//! ```text
//!   x =  -4      0       4       8      12
//!                +---------------+
//!                |  even tile 0  |               where the knights are
//!            ....+---------------+....           where they can land: 2 cells farther out
//!        +---------------+---------------+
//!        |  odd tile 0   |  odd tile 1   |
//!        +---------------+---------------+
//! ```
//!
//! Every knight move changes colour. So the moves from one tile end in two tiles along each axis,
//! four in all, where tiles that lined up would take nine.
//!
//! A frame of empty tiles surrounds the board, so every tile has eight neighbours. One column
//! serves as both sides of the frame.

use alloc::vec::Vec;
use core::{fmt, ops::Range};

use super::cell::Cell;
use crate::grid::{
    error::{Error, MAX_CELLS, MAX_SIDE},
    memory,
};

#[inline]
pub fn has_bit(words: &[u64], number: u32) -> bool {
    (words[number as usize / 64] >> (number % 64)) & 1 == 1
}

/// The positions of the set bits, the lowest first.
#[inline]
pub fn positions(mut bits: u64) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(position)
    })
}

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

/// How many columns and rows farther on an odd cell is stored.
pub const STAGGER: u32 = 4;

/// The bits of a tile that hold even cells, and those that hold odd ones.
pub const COLOURS: [u64; 2] = [0xaa55_aa55_aa55_aa55, 0x55aa_55aa_55aa_55aa];

/// The first `count` columns of a tile, from 0 to 8.
#[inline]
pub fn first_columns(count: u32) -> u64 {
    0x0101_0101_0101_0101 * ((1 << count) - 1)
}

/// The first `count` rows of a tile, from 0 to 8.
fn first_rows(count: u32) -> u64 {
    !u64::MAX.checked_shl(8 * count).unwrap_or(0)
}

/// The colour of the cell with this number on a flat board: 0 for even, 1 for odd.
#[inline]
pub fn colour(number: u32) -> u32 {
    (number + number / 8) % 2
}

#[expect(
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    reason = "a coordinate on the board is from 0 to 2^16"
)]
impl Shape {
    /// The number of tiles from one row of them to the next.
    #[inline]
    pub fn stride(self) -> u32 {
        (self.width + STAGGER + 15) / 8
    }

    /// The index of `cell` when the board is read row by row.
    #[inline]
    pub fn row_major<P: Cell>(self, cell: P) -> u32 {
        debug_assert!(self.contains(cell));
        let [x, y, z] = cell.coordinates();
        (z as u32 * self.height + y as u32) * self.width + x as u32
    }

    #[inline]
    pub fn row_major_cell<P: Cell>(self, number: u32) -> P {
        let (x, row) = (number % self.width, number / self.width);
        P::from_coordinates([x as i32, (row % self.height) as i32, (row / self.height) as i32])
    }

    /// The bit that stands for `cell`.
    #[inline]
    pub fn number<P: Cell>(self, cell: P) -> u32 {
        debug_assert!(self.contains(cell));
        if P::DIMENSIONS == 3 {
            return self.row_major(cell);
        }
        let [x, y, _] = cell.coordinates();
        let stagger = (x + y) as u32 % 2 * STAGGER;
        let (x, y) = (x as u32 + stagger, y as u32 + stagger);
        ((y / 8 + 1) * self.stride() + x / 8 + 1) * 64 + y % 8 * 8 + x % 8
    }

    /// The cell that a bit stands for.
    #[inline]
    pub fn cell<P: Cell>(self, number: u32) -> P {
        if P::DIMENSIONS == 3 {
            return self.row_major_cell(number);
        }
        let ([x, y], stagger) = (self.corner(number / 64), colour(number) * STAGGER);
        P::from_coordinates([
            (x + number % 8 - stagger) as i32,
            (y + number / 8 % 8 - stagger) as i32,
            0,
        ])
    }

    /// The column and row of the first even cell of a tile inside the frame.
    #[inline]
    pub fn corner(self, tile: u32) -> [u32; 2] {
        [(tile % self.stride() - 1) * 8, (tile / self.stride() - 1) * 8]
    }

    /// The row-major index of a bit's cell is the sum of two parts, which wraps: this one for its
    /// word, and [`row_major_offset`](Shape::row_major_offset) for its position.
    #[inline]
    pub fn row_major_base<P: Cell>(self, word: u32) -> u32 {
        if P::DIMENSIONS == 3 {
            return word * 64;
        }
        let [x, y] = self.corner(word);
        y * self.width + x
    }

    pub fn row_major_offset<P: Cell>(self, position: u32) -> u32 {
        if P::DIMENSIONS == 3 {
            return position;
        }
        (position / 8 * self.width + position % 8)
            .wrapping_sub(colour(position) * STAGGER * (self.width + 1))
    }

    /// The 8×8 cells from `corner` on, with no stagger, from the `words` of a set. Both coordinates
    /// must be multiples of 8. In 3D it is only the one cell.
    #[inline]
    pub fn block<P: Cell>(self, corner: P, words: impl Fn(usize) -> u64) -> u64 {
        let (number, stride) = (self.number(corner) as usize, self.stride() as usize);
        if P::DIMENSIONS == 3 {
            return (words(number / 64) >> (number % 64)) & 1;
        }
        let half = first_columns(STAGGER);
        let row = |tile| ((words(tile) >> 4) & half) | ((words(tile + 1) & half) << 4);
        let odd = (row(number / 64) >> 32) | (row(number / 64 + stride) << 32);
        (words(number / 64) & COLOURS[0]) | (odd & COLOURS[1])
    }

    /// Runs of words that hold all cells within `radius` of `centre` along each axis, and some more.
    pub fn words_near<P: Cell>(self, centre: P, radius: u64) -> impl Iterator<Item = Range<usize>> {
        let (at, sides) = (centre.coordinates(), [self.width, self.height, self.depth]);
        let radius = u32::try_from(radius).unwrap_or(u32::MAX);
        let [left, top, front] = at.map(|at| (at as u32).saturating_sub(radius));
        let [right, bottom, back] =
            [0, 1, 2].map(|i| (at[i] as u32).saturating_add(radius).min(sides[i] - 1));
        let runs = if P::DIMENSIONS == 3 { front..=back } else { top / 8..=(bottom + STAGGER) / 8 };
        runs.map(move |run| {
            let [first, last] = if P::DIMENSIONS == 3 {
                [(top, left), (bottom, right)]
                    .map(|(y, x)| ((run * self.height + y) * self.width + x) / 64)
            } else {
                [left, right + STAGGER].map(|x| (run + 1) * self.stride() + x / 8 + 1)
            };
            // Written with `..`, Rust 1.85's clippy would ask for an inclusive range.
            Range { start: first as usize, end: last as usize + 1 }
        })
    }

    /// The set of all cells of the board.
    pub fn all_cells<P: Cell>(self) -> Result<Vec<u64>, Error> {
        if P::DIMENSIONS == 3 {
            let word = |first: u32| u64::MAX >> (64 - (self.len() - first).min(64));
            return memory::collect((0..self.len()).step_by(64).map(word));
        }
        let (stride, rows) = (self.stride(), (self.height + STAGGER).div_ceil(8));
        let mut words = memory::filled(((rows + 2) * stride + 1) as usize, 0)?;
        for (colour, start) in COLOURS.into_iter().zip([0, STAGGER]) {
            // The lines of a tile that lie on the board, from a mask of its first so many lines.
            let lines = |first: fn(u32) -> u64, tile: u32, side: u32| {
                let before = |end: u32| first(end.saturating_sub(8 * tile).min(8));
                before(start + side) ^ before(start)
            };
            for row in 0..rows {
                let cells = colour & lines(first_rows, row, self.height);
                for column in 0..stride - 1 {
                    let tile = (row + 1) * stride + column + 1;
                    words[tile as usize] |= cells & lines(first_columns, column, self.width);
                }
            }
        }
        Ok(words)
    }
}
