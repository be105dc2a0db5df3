//! Cells of a flat board.

use core::{fmt, num::TryFromIntError};

use crate::Square;

/// A cell of a flat board: a1 is (0, 0) and b1 is (1, 0).
///
/// ```
/// use knight_distance::{Square, board::Point};
///
/// assert_eq!(Point::from(Square::C2), Point::new(2, 1));
/// assert_eq!(Point::from((2, 1)), Point::from([2, 1]));
/// assert_eq!(<(i32, i32)>::from(Point::new(2, 1)), (2, 1));
/// assert_eq!(<[i32; 2]>::from(Point::new(2, 1)), [2, 1]);
/// assert_eq!(Point::try_from((2_usize, 1_usize)), Ok(Point::new(2, 1)));
/// assert!(Point::try_from([u32::MAX, 1]).is_err() && <(u32, u32)>::try_from(Point::new(-1, 0)).is_err());
/// assert_eq!(Square::try_from(Point::new(2, 1)), Ok(Square::C2));
/// assert!(Square::try_from(Point::new(256, 1)).is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Point {
    /// The point in column `x` and row `y`.
    #[inline]
    #[must_use]
    pub const fn new(x: i32, y: i32) -> Point {
        Point { x, y }
    }

    /// The coordinates with negative ones wrapped to 2³¹ and over, so that one comparison an
    /// axis tells whether the point is on a board.
    #[inline]
    #[expect(clippy::cast_sign_loss, reason = "the wrap is the purpose")]
    pub(crate) const fn unsigned(self) -> (u32, u32) {
        (self.x as u32, self.y as u32)
    }

    /// The offset to `other`, which may not fit `i32`.
    #[inline]
    pub(crate) const fn way_to(self, other: Point) -> (i64, i64) {
        (other.x as i64 - self.x as i64, other.y as i64 - self.y as i64)
    }

    /// The column and the row, if the point is on a board of `W` columns and `H` rows.
    #[inline]
    pub(super) const fn on<const W: usize, const H: usize>(
        self,
    ) -> Result<(usize, usize), OffBoard> {
        // A `usize` may have only 16 bits, so the comparison comes before the conversion.
        let (x, y) = self.unsigned();
        if (x as u64) < W as u64 && (y as u64) < H as u64 {
            Ok((x as usize, y as usize))
        } else {
            Err(OffBoard { point: self })
        }
    }

    /// The point in a column and a row of some board.
    #[inline]
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_possible_wrap,
        reason = "no board in memory has a side of 2^31"
    )]
    pub(super) const fn at(x: usize, y: usize) -> Point {
        Point { x: x as i32, y: y as i32 }
    }
}

impl From<(i32, i32)> for Point {
    #[inline]
    fn from((x, y): (i32, i32)) -> Point {
        Point { x, y }
    }
}

impl From<[i32; 2]> for Point {
    #[inline]
    fn from([x, y]: [i32; 2]) -> Point {
        Point { x, y }
    }
}

impl From<Square> for Point {
    #[inline]
    fn from(square: Square) -> Point {
        Point { x: square.file().into(), y: square.rank().into() }
    }
}

impl From<Point> for (i32, i32) {
    #[inline]
    fn from(Point { x, y }: Point) -> (i32, i32) {
        (x, y)
    }
}

impl From<Point> for [i32; 2] {
    #[inline]
    fn from(Point { x, y }: Point) -> [i32; 2] {
        [x, y]
    }
}

/// Conversions both ways with pairs of an unsigned type. They fail if a coordinate does not fit.
macro_rules! unsigned_pairs {
    ($($number:ty),*) => {$(
        impl TryFrom<($number, $number)> for Point {
            type Error = TryFromIntError;

            #[inline]
            fn try_from((x, y): ($number, $number)) -> Result<Point, TryFromIntError> {
                Ok(Point { x: x.try_into()?, y: y.try_into()? })
            }
        }

        impl TryFrom<[$number; 2]> for Point {
            type Error = TryFromIntError;

            #[inline]
            fn try_from([x, y]: [$number; 2]) -> Result<Point, TryFromIntError> {
                (x, y).try_into()
            }
        }

        impl TryFrom<Point> for ($number, $number) {
            type Error = TryFromIntError;

            #[inline]
            fn try_from(Point { x, y }: Point) -> Result<Self, TryFromIntError> {
                Ok((x.try_into()?, y.try_into()?))
            }
        }
    )*};
}
unsigned_pairs!(u32, usize);

impl TryFrom<Point> for Square {
    type Error = OffBoard;

    #[inline]
    fn try_from(point: Point) -> Result<Square, OffBoard> {
        let coordinates = u8::try_from(point.x).ok().zip(u8::try_from(point.y).ok());
        coordinates
            .and_then(|(file, rank)| Square::from_coords(file, rank))
            .ok_or(OffBoard { point })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A point is not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OffBoard {
    /// The point.
    pub point: Point,
}

impl fmt::Display for OffBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is off the board", self.point)
    }
}

impl core::error::Error for OffBoard {}
