//! The fast path on flat boards: moving all cells of an 8×8 tile at once.
//!
//! Offsets here are between the places where cells are stored. See `flat.rs` for the stagger.

use crate::grid::graph::{Sink, Word, moves::Step};

/// How many columns and rows farther on a cell of the second colour is stored.
pub const STAGGER: u32 = 4;

/// The bits of a tile that hold cells of each colour.
pub const COLOURS: [u64; 2] = [0xaa55_aa55_aa55_aa55, 0x55aa_55aa_55aa_55aa];

/// The first `count` columns of a tile, from 0 to 8.
#[inline]
pub fn first_columns(count: u32) -> u64 {
    0x0101_0101_0101_0101 * ((1 << count) - 1)
}

/// The first `count` rows of a tile, from 0 to 8.
pub fn first_rows(count: u32) -> u64 {
    !along_y(u64::MAX, count)[0]
}

/// Moves a tile's cells by 0 to 8 columns: those that stay, and those that enter the next tile.
#[inline]
fn along_x(bits: u64, columns: u32) -> [u64; 2] {
    let staying = bits & first_columns(8 - columns);
    [staying << columns, (bits ^ staying) >> (8 - columns)]
}

/// The same for rows.
#[inline]
fn along_y(bits: u64, rows: u32) -> [u64; 2] {
    [bits.checked_shl(8 * rows).unwrap_or(0), bits.checked_shr(64 - 8 * rows).unwrap_or(0)]
}

#[inline]
fn either(a: [u64; 2], b: [u64; 2]) -> [u64; 2] {
    [a[0] | b[0], a[1] | b[1]]
}

/// The tiles of a block of 2×2, given column by column.
#[inline]
fn words(corner: u32, stride: u32, [left, right]: [[u64; 2]; 2]) -> [Word; 4] {
    [(0, left[0]), (1, right[0]), (stride, left[1]), (stride + 1, right[1])]
        .map(|(offset, bits)| Word { index: corner + offset, bits })
}

/// Where knights on cells of one colour can go. Thanks to the stagger, every move is by 2 to 6
/// columns and rows from the corner of one block, and both colours take the same shifts.
#[inline]
fn knight_block(Word { index, bits }: Word, colour: u32, stride: u32) -> [Word; 4] {
    let one_aside = either(along_x(bits, 3), along_x(bits, 5));
    let two_aside = either(along_x(bits, 2), along_x(bits, 6));
    let column = |i: usize| {
        let two_rows = either(along_y(one_aside[i], 2), along_y(one_aside[i], 6));
        either(two_rows, either(along_y(two_aside[i], 3), along_y(two_aside[i], 5)))
    };
    words(index - colour * (stride + 1), stride, [column(0), column(1)])
}

/// The colours that occur in `layer`, with their masks. A knight's has both only if its sources do.
fn colours(layer: &[Word]) -> impl Iterator<Item = (u32, u64)> {
    let present = layer.iter().fold(0, |bits, word| bits | word.bits);
    (0..).zip(COLOURS).filter(move |(_, mask)| present & mask != 0)
}

/// Where knights on `layer` can go.
pub fn knight<'a>(layer: &[Word], stride: u32, mut sink: Sink<'a>) -> Sink<'a> {
    for (colour, mask) in colours(layer) {
        for &Word { index, bits } in layer {
            for word in knight_block(Word { index, bits: bits & mask }, colour, stride) {
                sink.put(word);
            }
        }
    }
    sink
}

/// The moves of the knight on cell number `cell` that end on a bit of `free`, which gives each
/// tile. They are drawn on a tile of their own, with the knight at column 4 and row 4.
#[inline]
pub fn knight_exits(cell: u32, stride: u32, free: impl Fn(usize) -> u64) -> u64 {
    const AROUND: u64 = 0x0028_4400_4428_0000;
    let back = (cell + cell / 8) % 2 * (stride + 1);
    AROUND & Shift { back, columns: cell % 8, rows: cell / 8 % 8, stride }.fetch(free, cell / 64)
}

/// Where pieces on `layer` can go by `steps`, all of which must [`fit`].
pub fn any_piece<'a>(
    layer: &[Word],
    steps: &[Step],
    open: &[u64],
    stride: u32,
    mut sink: Sink<'a>,
) -> Sink<'a> {
    for (colour, mask) in colours(layer) {
        for step in steps {
            let (to, leg) = (
                Shift::new(step.to, colour, stride),
                step.leg.map(|leg| Shift::new(leg, colour, stride)),
            );
            for word in layer {
                let free = leg.map_or(u64::MAX, |leg| leg.fetch(|tile| open[tile], word.index));
                let columns = along_x(word.bits & mask & free, to.columns);
                let block = [along_y(columns[0], to.rows), along_y(columns[1], to.rows)];
                for word in words(word.index - to.back, stride, block) {
                    sink.put(word);
                }
            }
        }
    }
    sink
}

/// What the stagger adds to both coordinates of an offset that starts on `from_colour`.
#[expect(clippy::cast_possible_wrap, reason = "the stagger is half a tile")]
fn stagger((dx, dy): (i32, i32), from_colour: u32) -> i32 {
    let by_colour = [STAGGER as i32, -(STAGGER as i32)];
    if (dx ^ dy) & 1 == 1 { by_colour[from_colour as usize] } else { 0 }
}

/// Whether a move ends no farther than the next tile, from either colour.
pub fn fit((dx, dy): (i32, i32)) -> bool {
    dx.abs().max(dy.abs()) + stagger((dx, dy), 0) <= 8
}

/// An offset, as a step `back` to the corner of a block and a shift forward from there.
#[derive(Clone, Copy)]
struct Shift {
    back: u32,
    columns: u32,
    rows: u32,
    stride: u32,
}

impl Shift {
    fn new((dx, dy): (i32, i32), from_colour: u32, stride: u32) -> Shift {
        let stagger = stagger((dx, dy), from_colour);
        let split = |offset: i32| match offset + stagger {
            forward @ 0.. => (0, forward.unsigned_abs()),
            backward => (1, (8 + backward).unsigned_abs()),
        };
        let ((left, columns), (up, rows)) = (split(dx), split(dy));
        Shift { back: left + up * stride, columns, rows, stride }
    }

    /// For each cell of the tile `index`, the bit of `tiles` that lies at this offset from it.
    #[inline]
    fn fetch(self, tiles: impl Fn(usize) -> u64, index: u32) -> u64 {
        let (corner, stride) = ((index - self.back) as usize, self.stride as usize);
        let (columns, rows) = (8 - self.columns, 8 - self.rows);
        let first = along_x(tiles(corner), columns)[1] | along_x(tiles(corner + 1), columns)[0];
        let second = along_x(tiles(corner + stride), columns)[1]
            | along_x(tiles(corner + stride + 1), columns)[0];
        along_y(first, rows)[1] | along_y(second, rows)[0]
    }
}
