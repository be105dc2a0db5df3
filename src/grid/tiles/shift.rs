//! Moving the bits of a tile by an offset, across the borders of tiles.
//!
//! Offsets here are between the places where cells are stored, so they include the stagger.

use super::word::Word;
use crate::grid::map::{
    cell::Offset,
    numbering::{STAGGER, first_columns},
};

/// Moves a tile's cells by 0 to 8 columns: those that stay, and those that enter the next tile.
#[inline]
pub fn along_x(bits: u64, columns: u32) -> [u64; 2] {
    let staying = bits & first_columns(8 - columns);
    [staying << columns, (bits ^ staying) >> (8 - columns)]
}

/// The same for rows.
#[inline]
pub fn along_y(bits: u64, rows: u32) -> [u64; 2] {
    [bits.checked_shl(8 * rows).unwrap_or(0), bits.checked_shr(64 - 8 * rows).unwrap_or(0)]
}

/// The indices of a block of 2×2 tiles of a grid, row by row.
#[inline]
pub fn block_at(corner: u32, stride: u32) -> [u32; 4] {
    [corner, corner + 1, corner + stride, corner + stride + 1]
}

/// The words of a block, whose bits are given column by column.
#[inline]
pub fn block([a, b, c, d]: [u32; 4], [left, right]: [[u64; 2]; 2]) -> [Word; 4] {
    [(a, left[0]), (b, right[0]), (c, left[1]), (d, right[1])]
        .map(|(index, bits)| Word { index, bits })
}

/// What the stagger adds to both coordinates of an offset that starts on `from_colour`.
#[inline]
#[expect(clippy::cast_possible_wrap, reason = "the stagger is half a tile")]
fn stagger([dx, dy, _]: Offset, from_colour: u32) -> i32 {
    let by_colour = [STAGGER as i32, -(STAGGER as i32)];
    if (dx ^ dy) & 1 == 1 { by_colour[from_colour as usize] } else { 0 }
}

/// Whether a move ends no farther than the next tile, from either colour.
pub fn fits(offset @ [dx, dy, _]: Offset) -> bool {
    dx.abs().max(dy.abs()) + stagger(offset, 0) <= 8
}

/// An offset, split so that bits only ever move forward.
///
/// A tile that is moved by the offset overlaps a block of 2×2 tiles. Of the 3×3 tiles around
/// the tile, row by row, that block starts at number `first`. The moved tile starts `columns` and
/// `rows` into it. This is the offset (−3, +2):
///
/// ```text
///        first = 3
///     +-----------+-----------+
///     |           | the tile  |   rows = 2
///     |      +----+------+    |
///     |      |    |      |    |
///     +------|--- moved -|----+
///     |      +----+------+    |
///     |           |           |
///     +-----------+-----------+
///      columns = 5
/// ```
#[derive(Clone, Copy)]
pub struct Shift {
    pub first: usize,
    columns: u32,
    rows: u32,
}

impl Shift {
    #[inline]
    pub fn new(offset @ [dx, dy, _]: Offset, from_colour: u32) -> Shift {
        debug_assert!(fits(offset));
        let split = |length: i32| match length + stagger(offset, from_colour) {
            forward @ 0.. => (1, forward.unsigned_abs()),
            backward => (0, (8 + backward).unsigned_abs()),
        };
        let ((x, columns), (y, rows)) = (split(dx), split(dy));
        Shift { first: 3 * y + x, columns, rows }
    }

    /// The cells at this offset from those of a tile, as a block, column by column.
    #[inline]
    pub fn apply(self, bits: u64) -> [[u64; 2]; 2] {
        let [left, right] = along_x(bits, self.columns);
        [along_y(left, self.rows), along_y(right, self.rows)]
    }

    /// For each cell of the tile `index`, the bit of `tiles` that lies at this offset from it.
    #[inline]
    pub fn fetch(self, tiles: impl Fn(usize) -> u64, index: u32, stride: u32) -> u64 {
        let stride = stride as usize;
        let corner = index as usize + self.first / 3 * stride + self.first % 3 - stride - 1;
        let (columns, rows) = (8 - self.columns, 8 - self.rows);
        let row =
            |left: usize| along_x(tiles(left), columns)[1] | along_x(tiles(left + 1), columns)[0];
        along_y(row(corner), rows)[1] | along_y(row(corner + stride), rows)[0]
    }
}
