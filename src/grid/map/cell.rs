//! Cells of a 3D board, and what they have in common with flat ones.

use core::{fmt, hash::Hash};

use crate::board::Point;

/// A cell of a 3D board. See [`Grid::new_3d`](crate::grid::Grid::new_3d).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point3 {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
    /// The layer.
    pub z: i32,
}

impl Point3 {
    /// The point in column `x`, row `y` and layer `z`.
    #[inline]
    #[must_use]
    pub const fn new(x: i32, y: i32, z: i32) -> Point3 {
        Point3 { x, y, z }
    }
}

impl From<(i32, i32, i32)> for Point3 {
    #[inline]
    fn from((x, y, z): (i32, i32, i32)) -> Point3 {
        Point3 { x, y, z }
    }
}

impl From<[i32; 3]> for Point3 {
    #[inline]
    fn from([x, y, z]: [i32; 3]) -> Point3 {
        Point3 { x, y, z }
    }
}

impl From<Point3> for (i32, i32, i32) {
    #[inline]
    fn from(Point3 { x, y, z }: Point3) -> (i32, i32, i32) {
        (x, y, z)
    }
}

impl From<Point3> for [i32; 3] {
    #[inline]
    fn from(Point3 { x, y, z }: Point3) -> [i32; 3] {
        [x, y, z]
    }
}

impl fmt::Display for Point3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {}, {})", self.x, self.y, self.z)
    }
}

/// The type of a grid's cells: [`Point`] or [`Point3`]. No other type can implement it.
///
/// ```
/// use knight_distance::{board::Point, grid::{Cell, Point3}};
///
/// fn colour(cell: impl Cell) -> i32 {
///     cell.coordinates().iter().sum::<i32>() % 2
/// }
/// assert_eq!((colour(Point::new(1, 2)), colour(Point3::new(1, 2, 3))), (1, 0));
/// ```
#[expect(private_bounds, reason = "the private bound seals the trait")]
pub trait Cell:
    Sealed + Copy + Ord + Hash + fmt::Debug + fmt::Display + Send + Sync + 'static
{
    /// 2 or 3.
    const DIMENSIONS: usize;

    /// `[x, y, z]`, where `z` is 0 on a flat board.
    fn coordinates(self) -> [i32; 3];

    /// The cell at `[x, y, z]`. A flat cell leaves out `z`.
    fn from_coordinates(coordinates: [i32; 3]) -> Self;
}

trait Sealed {}

impl Sealed for Point {}
impl Sealed for Point3 {}

impl Cell for Point {
    const DIMENSIONS: usize = 2;

    #[inline]
    fn coordinates(self) -> [i32; 3] {
        [self.x, self.y, 0]
    }

    #[inline]
    fn from_coordinates([x, y, _]: [i32; 3]) -> Point {
        Point { x, y }
    }
}

impl Cell for Point3 {
    const DIMENSIONS: usize = 3;

    #[inline]
    fn coordinates(self) -> [i32; 3] {
        [self.x, self.y, self.z]
    }

    #[inline]
    fn from_coordinates([x, y, z]: [i32; 3]) -> Point3 {
        Point3 { x, y, z }
    }
}

pub type Offset = [i32; 3];

#[inline]
pub fn shifted<P: Cell>(cell: P, [dx, dy, dz]: Offset) -> P {
    let [x, y, z] = cell.coordinates();
    P::from_coordinates([x + dx, y + dy, z + dz])
}

/// The cell's column and row.
#[inline]
pub fn flat(cell: impl Cell) -> Point {
    Point::from_coordinates(cell.coordinates())
}

/// Whether two cells have the same colour on a chequered board.
#[inline]
pub fn same_colour<P: Cell>(a: P, b: P) -> bool {
    let ([ax, ay, az], [bx, by, bz]) = (a.coordinates(), b.coordinates());
    (ax ^ ay ^ az ^ bx ^ by ^ bz) & 1 == 0
}
