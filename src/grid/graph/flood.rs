//! The fast path on flat boards: moving all cells of an 8×8 tile at once.

use super::moves::Step;

/// A tile and its eight neighbours, by row and then column, the lowest coordinates first.
type Block = [[u64; 3]; 3];

/// The first `count` columns of a tile, from 0 to 8.
#[inline]
pub fn first_columns(count: u32) -> u64 {
    0x0101_0101_0101_0101 * ((1 << count) - 1)
}

/// Moves a tile's cells by up to 8 columns, into the tiles to the left, here and to the right.
#[inline]
fn along_x(bits: u64, dx: i8) -> [u64; 3] {
    let n = u32::from(dx.unsigned_abs());
    if dx < 0 {
        let leaving = bits & first_columns(n);
        [leaving << (8 - n), (bits ^ leaving) >> n, 0]
    } else {
        let staying = bits & first_columns(8 - n);
        [0, staying << n, (bits ^ staying) >> (8 - n)]
    }
}

/// Moves a tile's cells by up to 8 rows, into the tiles before, here and after.
#[inline]
fn along_y(bits: u64, dy: i8) -> [u64; 3] {
    let n = 8 * u32::from(dy.unsigned_abs());
    let up = |n| bits.checked_shl(n).unwrap_or(0);
    let down = |n| bits.checked_shr(n).unwrap_or(0);
    if dy < 0 { [up(64 - n), down(n), 0] } else { [0, up(n), down(64 - n)] }
}

#[inline]
fn either(a: [u64; 3], b: [u64; 3]) -> [u64; 3] {
    [a[0] | b[0], a[1] | b[1], a[2] | b[2]]
}

/// Where knights on `bits` can go. Moves that share a row offset are shifted together.
#[inline]
pub fn knight(bits: u64) -> Block {
    let one_aside = either(along_x(bits, -1), along_x(bits, 1));
    let two_aside = either(along_x(bits, -2), along_x(bits, 2));
    let column = |i: usize| {
        let both_ways = |bits, dy: i8| either(along_y(bits, -dy), along_y(bits, dy));
        either(both_ways(one_aside[i], 2), both_ways(two_aside[i], 1))
    };
    let (left, here, right) = (column(0), column(1), column(2));
    [[left[0], here[0], right[0]], [left[1], here[1], right[1]], [left[2], here[2], right[2]]]
}

/// Where pieces on `bits` can go by `steps` of up to 8 cells. `open` gives the block's open cells.
#[inline]
pub fn any_piece(bits: u64, steps: &[Step], open: impl Fn(u32, u32) -> u64) -> Block {
    let mut block = Block::default();
    for &Step { to: (dx, dy), leg } in steps {
        let free = leg.map_or(u64::MAX, |leg| open_at(leg, &open));
        for (column, bits) in along_x(bits & free, dx).into_iter().enumerate() {
            for (row, bits) in along_y(bits, dy).into_iter().enumerate() {
                block[row][column] |= bits;
            }
        }
    }
    block
}

/// The cells of the middle tile that have an open cell at the offset `(dx, dy)`.
#[inline]
fn open_at((dx, dy): (i8, i8), open: impl Fn(u32, u32) -> u64) -> u64 {
    // Each tile gives the part that moving it by the opposite offset brings into the middle.
    let row = |row| {
        along_x(open(row, 0), -dx)[2]
            | along_x(open(row, 1), -dx)[1]
            | along_x(open(row, 2), -dx)[0]
    };
    along_y(row(0), -dy)[2] | along_y(row(1), -dy)[1] | along_y(row(2), -dy)[0]
}
