//! The distance of any (a, b)-leaper on the infinite plane, in O(1).

use core::{fmt, iter::FusedIterator};

use super::{Leaper, PathOverflow, Point};

/// The empty infinite plane, for an (a, b)-leaper or the king. A distance takes O(1) time, and is
/// exact for all `i32` coordinates. For the knight, [`plane_distance`](super::plane_distance) is
/// faster still.
///
/// ```
/// use knight_distance::board::{Leaper, Plane, Point};
///
/// let (zebra, origin) = (Plane::new(&Leaper::ZEBRA)?, Point::new(0, 0));
/// assert_eq!(zebra.distance(origin, Point::new(1_000_000, 370_001)), Some(333_335));
/// assert_eq!(zebra.path(origin, Point::new(1, 0))?.unwrap().count(), 6);
/// assert_eq!(Plane::new(&Leaper::CAMEL)?.distance(origin, Point::new(1, 0)), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Method
///
/// Take a ≤ b, divide out their greatest common divisor, and reflect the goal to x ≥ y ≥ 0. Let the
/// moves (±a, ±b) of a walk add up to (ap, bq), and its moves (±b, ±a) to (br, as). Then
///
/// ```text
/// x = ap + br     y = bq + as     p ≡ q and r ≡ s (mod 2)
/// ```
///
/// and the fewest moves for those four numbers is f = max(|p|, |q|) + max(|r|, |s|). The solutions
/// of the two equations are p = p₀ + bi, r = r₀ − ai and s = s₀ + bj, q = q₀ − aj, for any integers
/// i and j. Changing i or j by 2 keeps the parities.
///
/// With real i and j the least f is known. If by ≤ ax it has p = q = 0, and otherwise p = q and
/// r = s. These meet the bounds x / b and (x + y) / (a + b), since no move gains more. The method
/// tries the integers i and j that are less than 4 from that real point.
///
/// # Why that window is enough
///
/// f is the greatest of |p| + |r|, |q| + |s|, |p| + |s| and |q| + |r|. Written out with all signs,
/// each of these is linear in just one of i, j, i + j and i − j. So f is the greatest of four convex
/// functions, each of one of those four quantities.
///
/// Take a best integer point, at (u, v) from the real one. By symmetry let u ≥ v ≥ 0. If v ≥ 2, take
/// 2 from both; and if u − v ≥ 2, take 2 from u. Either step moves each of the four quantities
/// towards its value at the real point, and not past it. A convex function is no greater between two
/// places than at one of them, so f does not rise. When neither step is left, v < 2 and u < 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Plane {
    /// With no common divisor, and `a <= b`.
    a: u8,
    b: u8,
    /// The divisor that has been taken out.
    scale: u8,
    /// `a * inverse` is 1, modulo `b`.
    inverse: u8,
    is_king: bool,
}

/// Four moves, each with how often a shortest walk makes it. Any order of them will do.
type Runs = [((i64, i64), i64); 4];

const fn max(a: i64, b: i64) -> i64 {
    if a > b { a } else { b }
}

/// The compiler cannot see that a divisor here is never 0, and would keep a panic for it.
#[inline]
const fn divide(number: i64, by: i64) -> (i64, i64) {
    match (number.checked_div_euclid(by), number.checked_rem_euclid(by)) {
        (Some(quotient), Some(remainder)) => (quotient, remainder),
        _ => (0, 0),
    }
}

impl Plane {
    /// The plane for `piece`. With no walls, legs make no difference.
    ///
    /// # Errors
    /// If its moves are neither (±a, ±b) and (±b, ±a) for some a and b, nor the king's.
    #[expect(clippy::cast_possible_truncation, reason = "an offset is within ±127")]
    pub const fn new(piece: &Leaper) -> Result<Plane, NoClosedForm> {
        // The moves are sorted, so the last of an (a, b)-leaper is (b, a).
        let Some(&(long, short)) = piece.moves().last() else { return Err(NoClosedForm) };
        let is_king = piece.has_moves_of(&Leaper::KING);
        if !is_king
            && !matches!(Leaper::try_new(long, short), Ok(whole) if piece.has_moves_of(&whole))
        {
            return Err(NoClosedForm);
        }
        let (long, short) = (long.unsigned_abs() as u8, short.unsigned_abs() as u8);
        let mut scale = long;
        while scale > 1 && (long % scale != 0 || short % scale != 0) {
            scale -= 1;
        }
        let (Some(a), Some(b @ 1..)) = (short.checked_div(scale), long.checked_div(scale)) else {
            return Err(NoClosedForm);
        };
        let mut inverse = 0;
        while inverse + 1 < b && a as u16 * inverse as u16 % b as u16 != 1 {
            inverse += 1;
        }
        Ok(Plane { a, b, scale, inverse, is_king })
    }

    /// The fewest moves from `from` to `to`, or `None` if the piece cannot get there.
    #[inline]
    #[must_use]
    pub const fn distance(&self, from: Point, to: Point) -> Option<u64> {
        let (dx, dy) = from.way_to(to);
        let (x, y) = (max(dx.abs(), dy.abs()), -max(-dx.abs(), -dy.abs()));
        if self.is_king {
            return Some(x.unsigned_abs());
        }
        match self.solve(x, y) {
            Some((moves, _)) => Some(moves.unsigned_abs()),
            None => None,
        }
    }

    /// The least f, and its `[p, q, r, s]`, for `x >= y >= 0`.
    #[expect(clippy::many_single_char_names, reason = "they are the names in the method")]
    #[inline]
    const fn solve(self, mut x: i64, mut y: i64) -> Option<(i64, [i64; 4])> {
        if self.scale > 1 {
            let ((whole_x, 0), (whole_y, 0)) =
                (divide(x, self.scale as i64), divide(y, self.scale as i64))
            else {
                return None;
            };
            (x, y) = (whole_x, whole_y);
        }
        let (a, b) = (self.a as i64, self.b as i64);
        let (real_p, real_s) = if b * y <= a * x {
            (0, divide(y, a).0)
        } else {
            (divide(b * y - a * x, b * b - a * a).0, divide(b * x - a * y, b * b - a * a).0)
        };
        // The first p and s of the window. Each is the coordinate over a, modulo b.
        let (low_p, low_s) = (real_p - 4 * b + 1, real_s - 4 * b + 1);
        let p = low_p + divide(x * self.inverse as i64 - low_p, b).1;
        let s = low_s + divide(y * self.inverse as i64 - low_s, b).1;
        let (r, q) = (divide(x - a * p, b).0, divide(y - a * s, b).0);

        let (mut least, mut best, mut parities) = (i64::MAX, (0, 0), 0);
        while parities < 4 {
            let (i, j) = (parities % 2, parities / 2);
            let fits = ((p + b * i + q + a * j) | (r + a * i + s + b * j)) & 1 == 0;
            let mut step = if fits { 0 } else { 16 };
            while step < 16 {
                let (i, j) = (i + 2 * (step % 4), j + 2 * (step / 4));
                let moves = max((p + b * i).abs(), (q - a * j).abs())
                    + max((r - a * i).abs(), (s + b * j).abs());
                (least, best) = if moves < least { (moves, (i, j)) } else { (least, best) };
                step += 1;
            }
            parities += 1;
        }
        let (i, j) = best;
        if least == i64::MAX {
            None
        } else {
            Some((least, [p + b * i, q - a * j, r - a * i, s + b * j]))
        }
    }

    #[expect(clippy::many_single_char_names, reason = "they are the names in the method")]
    #[inline]
    const fn runs(self, from: Point, to: Point) -> Option<Runs> {
        let (dx, dy) = from.way_to(to);
        let is_steep = dy.abs() > dx.abs();
        let (long, short) = if is_steep { (dy.abs(), dx.abs()) } else { (dx.abs(), dy.abs()) };
        let (a, b) = (self.a as i64 * self.scale as i64, self.b as i64 * self.scale as i64);
        let mut runs = match self.solve(long, short) {
            _ if self.is_king => {
                [((1, 1), short), ((1, 0), long - short), ((0, 0), 0), ((0, 0), 0)]
            }
            Some((_, [p, q, r, s])) => [
                ((a, b), (p + q) >> 1),
                ((a, -b), (p - q) >> 1),
                ((b, a), (r + s) >> 1),
                ((b, -a), (r - s) >> 1),
            ],
            None => return None,
        };
        // This undoes the reflections, and turns round each move that is made a negative number of times.
        let mut i = 0;
        while i < 4 {
            let ((along, across), count) = runs[i];
            let (x, y) = if is_steep { (across, along) } else { (along, across) };
            runs[i] = (
                (
                    if (dx < 0) == (count < 0) { x } else { -x },
                    if (dy < 0) == (count < 0) { y } else { -y },
                ),
                count.abs(),
            );
            i += 1;
        }
        Some(runs)
    }

    /// A shortest path, made one step at a time, or `None` if the piece cannot get there. It has at
    /// most four straight runs.
    ///
    /// # Errors
    /// If no order of those runs stays within `i32`, which needs an end near the edge of that range.
    pub const fn path(&self, from: Point, to: Point) -> Result<Option<LeaperPath>, PathOverflow> {
        let Some(runs) = self.runs(from, to) else { return Ok(None) };
        // Two bits for each place say which run goes there.
        let mut order = 0;
        while order < 256 {
            let (mut ordered, mut used, mut place) = (runs, 0, 0);
            let (mut x, mut y) = (from.x as i64, from.y as i64);
            while place < 4 && is_i32(x) && is_i32(y) {
                let which = (order >> (2 * place)) % 4;
                let ((dx, dy), count) = runs[which];
                (ordered[place], used, x, y) =
                    (runs[which], used | (1 << which), x + dx * count, y + dy * count);
                place += 1;
            }
            if used == 0b1111 {
                return Ok(Some(LeaperPath { next: Some(from), runs: ordered }));
            }
            order += 1;
        }
        Err(PathOverflow)
    }
}

const fn is_i32(number: i64) -> bool {
    i32::MIN as i64 <= number && number <= i32::MAX as i64
}

/// The points of a shortest path on a [`Plane`], both ends included, in O(1) memory. Which shortest
/// path it is may differ between releases.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct LeaperPath {
    next: Option<Point>,
    runs: Runs,
}

impl Iterator for LeaperPath {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let current = self.next?;
        self.next = self.runs.iter_mut().find(|run| run.1 > 0).and_then(|((dx, dy), count)| {
            *count -= 1;
            let (x, y) = (i64::from(current.x) + *dx, i64::from(current.y) + *dy);
            Some(Point::new(x.try_into().ok()?, y.try_into().ok()?))
        });
        Some(current)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let moves: i64 = self.runs.iter().map(|run| run.1).sum();
        let left = usize::try_from(moves + i64::from(self.next.is_some())).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}

impl FusedIterator for LeaperPath {}

/// The piece is no (a, b)-leaper and no king, so its distances take a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoClosedForm;

impl fmt::Display for NoClosedForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "only the king and pieces that move by (±a, ±b) and (±b, ±a) have a closed form",
        )
    }
}

impl core::error::Error for NoClosedForm {}
