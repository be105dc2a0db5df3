//! Three tables of 16 bytes, the most that a byte shuffle can look up, which give every distance.
//!
//! Take the files and the ranks between two squares. Call their total `sum`, and the larger of the
//! two `long`. For each `sum`, the distances of its few values of `long` form a short run:
//!
//! ```text
//!   sum   0   1   2     3     4       5       6         7         8         9       ...
//!   run   0   3   2 2   1 3   4 2 2   3 3 3   2 2 4 4   3 3 3 5   4 4 4 4   3 3 5   ...
//! ```
//!
//! All the runs overlap in one string, [`RUNS`], and the distance is
//! `RUNS[RUN_OFFSETS[sum] + long]`. A corner and its diagonal neighbour are the only exception:
//! they take 4 moves and not 2, and read the entry before.

use crate::{Square, distance};

/// Any string that holds every run would do. One that lacked a run would not compile.
pub const RUNS: [u8; 16] = [0, 1, 3, 3, 3, 5, 5, 4, 2, 2, 4, 4, 4, 4, 6, 0];

/// Where the run of each `sum` starts, less its first `long`. The difference wraps.
pub const RUN_OFFSETS: [u8; 16] = {
    let (mut offsets, mut sum) = ([0; 16], 0);
    while sum <= 14 {
        let mut start = 0;
        while !run_starts_at(sum, start) {
            start += 1;
        }
        offsets[sum as usize] = start.wrapping_sub(sum.div_ceil(2));
        sum += 1;
    }
    offsets
};

const fn run_starts_at(sum: u8, start: u8) -> bool {
    let (mut long, mut place) = (sum.div_ceil(2), start as usize);
    while long <= sum && long < 8 {
        let from_a1 = distance(Square::A1, Square::from_low_bits(8 * (sum - long) + long));
        let fits = match (sum, long) {
            // From a1 this is the exception, which goes before the usual 2.
            (2, 1) => place > 0 && RUNS[place - 1] == from_a1 && RUNS[place] == 2,
            _ => RUNS[place] == from_a1,
        };
        if !fits {
            return false;
        }
        (long, place) = (long + 1, place + 1);
    }
    true
}

/// Two squares are a corner and its diagonal neighbour exactly when their indices add up to this
/// table's entry for the low four bits of either. No two indices add up to 255.
pub const CORNER_SUMS: [u8; 16] = {
    use Square::{A1, A8, B2, B7, G2, G7, H1, H8};
    let (mut sums, mut pairs) = ([255; 16], [(A1, B2), (H1, G2), (A8, B7), (H8, G7)].as_slice());
    while let &[(corner, neighbour), ref rest @ ..] = pairs {
        sums[corner as usize % 16] = corner.index() + neighbour.index();
        sums[neighbour as usize % 16] = corner.index() + neighbour.index();
        pairs = rest;
    }
    sums
};
