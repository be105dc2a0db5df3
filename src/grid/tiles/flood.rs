//! The fast path on flat boards: moving all cells of an 8×8 tile at once.

use super::{
    arrivals::ArrivalWriter,
    shift::{Shift, along_x, along_y, block},
    word::Word,
};
use crate::grid::{
    graph::moves::Step,
    map::{bits::positions, numbering::COLOURS},
};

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
    for words in layer.chunks(CHUNK) {
        // For each word, the ends of its moves in the 3×3 tiles around it, row by row.
        let (mut ends, mut in_use) = ([[0; CHUNK]; 9], 0_u64);
        let [mut own, mut free] = [[0; CHUNK]; 2];
        own.iter_mut().zip(words).for_each(|(bits, word)| *bits = word.bits);
        for step in steps {
            // The stagger matters only if the move or its leg changes colour.
            let is_even = step.offsets().all(|[dx, dy, _]| (dx ^ dy) & 1 == 0);
            for (colour, mask) in (0..).zip(if is_even { [u64::MAX, 0] } else { COLOURS }) {
                if present & mask == 0 {
                    continue;
                }
                free.iter_mut().zip(own).for_each(|(free, own)| *free = own & mask);
                if let Some(leg) = step.leg.map(|leg| Shift::new(leg, colour)) {
                    for (bits, word) in free.iter_mut().zip(words) {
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
            for (word, &bits) in words.iter().zip(&ends[tile as usize]) {
                out.put(Word { index: word.index + offset - stride - 1, bits });
            }
        }
    }
    out
}
