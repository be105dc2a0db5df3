//! The knight's distance on the infinite plane.

use super::Point;

/// The fewest knight moves from `a` to `b` on the infinite plane, in O(1). It is exact for all
/// `i32` coordinates.
///
/// ```
/// use knight_distance::board::{Point, plane_distance};
///
/// assert_eq!(plane_distance(Point::new(0, 0), Point::new(5, 5)), 4);
/// assert_eq!(plane_distance(Point::new(i32::MIN, 0), Point::new(i32::MAX, 0)), (1 << 31) + 1);
/// ```
#[inline]
#[must_use]
pub const fn plane_distance(a: Point, b: Point) -> u32 {
    offset_distance(a.x.abs_diff(b.x), a.y.abs_diff(b.y))
}

#[inline]
#[expect(clippy::cast_possible_truncation, reason = "the result is below 2^33 / 3 + 2")]
#[allow(
    clippy::manual_div_ceil,
    reason = "`div_ceil` takes a remainder too, in the hot loop of A*"
)]
pub(super) const fn offset_distance(dx: u32, dy: u32) -> u32 {
    let long = if dx > dy { dx } else { dy } as u64;
    let sum = dx as u64 + dy as u64;
    match (long, sum) {
        (1, 1) => 3,
        (2, 4) => 4,
        _ => {
            // A move gains at most 2 along one axis and 3 along both, and changes colour.
            // Scaled to sixths, the two bounds share one division.
            let sixths = if 3 * long > 2 * sum { 3 * long } else { 2 * sum };
            let bound = (sixths + 5) / 6;
            (bound + ((bound ^ sum) & 1)) as u32
        }
    }
}
