//! The fast path on flat boards: moving all cells of an 8×8 tile at once.
//!
//! Offsets here are between cells as they are stored, so they include the stagger.

use super::sets::{ArrivalWriter, Word};
use crate::grid::{
    graph::moves::Step,
    map::{
        cell::Offset,
        shape::{COLOURS, STAGGER, first_columns, positions},
    },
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

#[inline]
fn either(a: [u64; 2], b: [u64; 2]) -> [u64; 2] {
    [a[0] | b[0], a[1] | b[1]]
}

/// Where knights on cells of one colour can go, as a block of 2×2 tiles.
///
/// From an even cell the stagger adds 4 to a move. From an odd cell it takes 4 away, which is the
/// same as adding 4 from the tile before. So for both colours ±1 becomes 3 or 5, and ±2 becomes
/// 2 or 6.
#[inline]
fn knight_block(bits: u64) -> [[u64; 2]; 2] {
    let one_aside = either(along_x(bits, 3), along_x(bits, 5));
    let two_aside = either(along_x(bits, 2), along_x(bits, 6));
    let column = |i: usize| {
        let two_rows = either(along_y(one_aside[i], 2), along_y(one_aside[i], 6));
        either(two_rows, either(along_y(two_aside[i], 3), along_y(two_aside[i], 5)))
    };
    [column(0), column(1)]
}

/// The colours that occur in `layer`, with their masks. A knight's has both only if its sources do.
fn colours(layer: &[Word]) -> impl Iterator<Item = (u32, u64)> {
    let present = layer.iter().fold(0, |bits, word| bits | word.bits);
    (0..).zip(COLOURS).filter(move |(_, mask)| present & mask != 0)
}

/// Where knights on `layer` can go. `blocks` gives the block that a tile's cells of a colour reach.
pub fn knight<'w>(
    layer: &[Word],
    blocks: impl Fn(u32, u32) -> [u32; 4],
    mut out: ArrivalWriter<'w>,
) -> ArrivalWriter<'w> {
    let mut colours = colours(layer);
    let (Some((colour, _)), other) = (colours.next(), colours.next()) else { return out };
    if other.is_none() {
        for word in layer {
            for word in block(blocks(word.index, colour), knight_block(word.bits)) {
                out.put(word);
            }
        }
        return out;
    }
    // A move changes colour, so the ends show which colour they came from. The two blocks share a tile.
    for word in layer {
        let ends = knight_block(word.bits);
        let part = |colour: usize| ends.map(|column| column.map(|bits| bits & COLOURS[colour]));
        let [before @ .., last] = block(blocks(word.index, 1), part(0));
        let [first, after @ ..] = block(blocks(word.index, 0), part(1));
        let shared = Word { bits: last.bits | first.bits, ..last };
        for word in [before[0], before[1], before[2], shared, after[0], after[1], after[2]] {
            out.put(word);
        }
    }
    out
}

/// So many words are moved together, which the compiler does with vector instructions.
const CHUNK: usize = 8;

/// Where pieces on `layer` can go by `steps`, none of which may end beyond the next tile.
pub fn any_piece<'w>(
    layer: &[Word],
    steps: &[Step],
    passable: impl Fn(usize) -> u64,
    stride: u32,
    mut out: ArrivalWriter<'w>,
) -> ArrivalWriter<'w> {
    let present = layer.iter().fold(0, |bits, word| bits | word.bits);
    for chunk in layer.chunks(CHUNK) {
        // For each word, the ends of its moves in the 3×3 tiles around it, row by row.
        let (mut ends, mut in_use) = ([[0; CHUNK]; 9], 0_u64);
        let [mut own, mut free] = [[0; CHUNK]; 2];
        own.iter_mut().zip(chunk).for_each(|(bits, word)| *bits = word.bits);
        for step in steps {
            // The stagger matters only if the move or a leg changes colour.
            let is_even = step.offsets().all(|[dx, dy, _]| (dx ^ dy) & 1 == 0);
            for (colour, mask) in (0..).zip(if is_even { [u64::MAX, 0] } else { COLOURS }) {
                if present & mask == 0 {
                    continue;
                }
                free.iter_mut().zip(own).for_each(|(free, own)| *free = own & mask);
                for leg in step.legs().map(|leg| Shift::new(leg, colour)) {
                    for (bits, word) in free.iter_mut().zip(chunk) {
                        *bits &= leg.fetch(&passable, word.index, stride);
                    }
                }
                let shift = Shift::new(step.to, colour);
                for (i, &bits) in free.iter().enumerate() {
                    let [left, right] = shift.apply(bits);
                    for (tile, bits) in [(0, left[0]), (1, right[0]), (3, left[1]), (4, right[1])] {
                        ends[shift.first + tile][i] |= bits;
                    }
                }
                in_use |= 0b1_1011 << shift.first;
            }
        }
        for tile in positions(in_use) {
            let offset = tile / 3 * stride + tile % 3;
            for (word, &bits) in chunk.iter().zip(&ends[tile as usize]) {
                out.put(Word { index: word.index + offset - stride - 1, bits });
            }
        }
    }
    out
}
