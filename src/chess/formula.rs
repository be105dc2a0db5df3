//! The distance without a table.

use super::Square;

/// The same answer as [`distance`](crate::distance), by arithmetic: it links no table.
///
/// ```
/// use knight_distance::{Square, compute_distance};
///
/// const OUT_OF_THE_CORNER: u8 = compute_distance(Square::A1, Square::B2);
/// assert_eq!(OUT_OF_THE_CORNER, 4);
/// ```
#[inline]
#[must_use]
#[allow(clippy::needless_bitwise_bool, reason = "`&&` and `||` would branch")]
pub const fn compute_distance(a: Square, b: Square) -> u8 {
    // Bytes only, with no branch or division: the portable batch kernel needs this to
    // vectorise, and a Cortex-M0 cannot divide.
    let (files, ranks) = (a.file().abs_diff(b.file()), a.rank().abs_diff(b.rank()));
    let long = if files > ranks { files } else { ranks };
    let sum = files + ranks;

    // A move gains at most 2 along one axis and 3 along both, and changes colour.
    let halves = (long + 1) >> 1;
    let thirds = ((sum + 2) * 11) >> 5;
    let bound = if halves > thirds { halves } else { thirds };
    let moves = bound + ((bound ^ sum) & 1);

    // Three cases take a detour: one step along a file or rank, two along a
    // diagonal, and a corner with its diagonal neighbour (a1-b2, h1-g2, b7-a8, g7-h8).
    let (a, b) = (a.index(), b.index());
    let low = if a < b { a } else { b };
    let corner = (a ^ b == 9) & ((low == 0) | (low == 7) | (low == 49) | (low == 54));
    let detour = (sum == 1) | ((sum == 4) & (long == 2)) | corner;
    moves + 2 * detour as u8
}
