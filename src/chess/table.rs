//! The tables that `build.rs` makes. `invariants.rs` holds their proof.

use super::Square;

/// The fewest knight moves between every two squares, indexed by [`Square::index`].
///
/// ```
/// assert_eq!(knight_distance::DISTANCES[0][..8], [0, 3, 2, 3, 2, 3, 4, 5]); // a1 to rank 1
/// ```
pub static DISTANCES: [[u8; 64]; 64] = include!(concat!(env!("OUT_DIR"), "/distances.rs"));

static PATH_COUNTS: [[u8; 64]; 64] = include!(concat!(env!("OUT_DIR"), "/path_counts.rs"));

/// The largest distance on 8×8. Only opposite corners are this far apart.
pub const MAX_DISTANCE: u8 = 6;

/// The fewest knight moves from `a` to `b`: one load from [`DISTANCES`], with no branch.
///
/// AVR keeps every `static` in RAM, so there use [`compute_distance`](crate::compute_distance).
///
/// ```
/// use knight_distance::{Square, distance};
///
/// const ACROSS: u8 = distance(Square::A1, Square::H8);
/// assert_eq!(ACROSS, 6);
/// ```
#[inline]
#[must_use]
pub const fn distance(a: Square, b: Square) -> u8 {
    DISTANCES[a as usize][b as usize]
}

/// The number of shortest paths from `a` to `b`, in one load. A square has one path to itself.
///
/// ```
/// use knight_distance::{Square, path_count};
///
/// assert_eq!(path_count(Square::A1, Square::H8), 108); // the most of any pair
/// ```
#[inline]
#[must_use]
pub const fn path_count(a: Square, b: Square) -> u8 {
    PATH_COUNTS[a as usize][b as usize]
}
