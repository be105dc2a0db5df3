//! Cells of a 3D board.

use core::fmt;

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
