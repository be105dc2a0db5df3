//! The knight's distance on any empty rectangle.

use core::fmt;

use super::{OffBoard, Path, Point, plane::offset_distance};

/// An empty board, on which the knight's distance takes O(1) time and no table.
///
/// ```
/// use knight_distance::board::{Point, Rectangle};
///
/// let board = Rectangle::new(1_000_000_000, 1_000_000_000)?;
/// let (corner, far) = (Point::new(0, 0), Point::new(999_999_999, 999_999_999));
/// assert_eq!(board.distance(corner, far)?, Some(666_666_666));
/// assert_eq!(Rectangle::new(3, 3)?.distance(corner, Point::new(1, 1))?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rectangle {
    // The last coordinates, and not the sides, so that `EVERYTHING` fits.
    last_x: u32,
    last_y: u32,
}

impl Rectangle {
    /// The longest side: 2³¹.
    pub const MAX_SIDE: u32 = 1 << 31;

    /// As large as the range of a `Point`.
    pub(super) const EVERYTHING: Rectangle = Rectangle { last_x: u32::MAX, last_y: u32::MAX };

    /// The board from (0, 0) to (`width` − 1, `height` − 1).
    ///
    /// # Errors
    /// If a side is 0 or over [`MAX_SIDE`](Rectangle::MAX_SIDE).
    pub const fn new(width: u32, height: u32) -> Result<Rectangle, InvalidSize> {
        match (width, height) {
            (1..=Rectangle::MAX_SIDE, 1..=Rectangle::MAX_SIDE) => {
                Ok(Rectangle { last_x: width - 1, last_y: height - 1 })
            }
            _ => Err(InvalidSize),
        }
    }

    /// The number of columns.
    #[must_use]
    pub const fn width(&self) -> u32 {
        self.last_x + 1
    }

    /// The number of rows.
    #[must_use]
    pub const fn height(&self) -> u32 {
        self.last_y + 1
    }

    /// The fewest knight moves from `from` to `to`, or `None` if there is no way.
    ///
    /// # Errors
    /// If a point is off the board.
    #[inline]
    pub const fn distance(&self, from: Point, to: Point) -> Result<Option<u32>, OffBoard> {
        if !self.contains(from.unsigned()) {
            Err(OffBoard { point: from })
        } else if !self.contains(to.unsigned()) {
            Err(OffBoard { point: to })
        } else {
            Ok(self.moves(from.unsigned(), to.unsigned()))
        }
    }

    /// A shortest path, made one step at a time, or `None` if there is no way.
    ///
    /// ```
    /// use knight_distance::board::{Point, Rectangle};
    ///
    /// let path = Rectangle::new(9, 2)?.path(Point::new(0, 0), Point::new(4, 0))?.unwrap();
    /// assert!(path.eq([(0, 0), (2, 1), (4, 0)].map(Point::from)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a point is off the board.
    pub const fn path(&self, from: Point, to: Point) -> Result<Option<Path>, OffBoard> {
        match self.distance(from, to) {
            Ok(Some(moves)) => Ok(Some(Path::new(*self, 0, from, to, moves))),
            Ok(None) => Ok(None),
            Err(error) => Err(error),
        }
    }

    #[inline]
    pub(super) const fn contains(self, (x, y): (u32, u32)) -> bool {
        x <= self.last_x && y <= self.last_y
    }

    #[inline]
    const fn is_corner(self, (x, y): (u32, u32)) -> bool {
        (x == 0 || x == self.last_x) && (y == 0 || y == self.last_y)
    }

    /// The distance between two cells of the board.
    #[inline]
    pub(super) const fn moves(self, a: (u32, u32), b: (u32, u32)) -> Option<u32> {
        if self.last_y > self.last_x {
            let turned = Rectangle { last_x: self.last_y, last_y: self.last_x };
            turned.moves_when_wide((a.1, a.0), (b.1, b.0))
        } else {
            self.moves_when_wide(a, b)
        }
    }

    /// The plane's distance, but for the few cases where every such path leaves the board.
    #[inline]
    const fn moves_when_wide(self, a: (u32, u32), b: (u32, u32)) -> Option<u32> {
        let (dx, dy) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
        match (self.last_x, self.last_y, dx, dy) {
            (_, _, 0, 0) => Some(0),
            // Two rows leave only a zigzag.
            (_, 1, _, _) if dx % 4 == 2 * dy => Some(dx / 2),
            (_, 0 | 1, _, _) => None,
            // The centre of 3×3 has no move.
            (2, 2, _, _) if matches!(a, (1, 1)) || matches!(b, (1, 1)) => None,
            // From the middle one of three lines, every move goes two cells along them.
            (_, 2, 2, 0) | (2, _, 0, 2) if (if dy == 0 { a.1 } else { a.0 }) == 1 => Some(4),
            // The two central cells of 4×3.
            (3, 2, 1, 0) if matches!((a, b), ((1, 1), (2, 1)) | ((2, 1), (1, 1))) => Some(5),
            // The two corners of an edge of four cells.
            (3, _, 3, 0) | (_, 3, 0, 3) if self.is_corner(a) => Some(5),
            (_, _, 1, 1) if self.is_corner(a) || self.is_corner(b) => Some(4),
            _ => Some(offset_distance(dx, dy)),
        }
    }
}

/// A side of a [`Rectangle`] is 0 or over 2³¹.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InvalidSize;

impl fmt::Display for InvalidSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a side of a board must be from 1 to {}", Rectangle::MAX_SIDE)
    }
}

impl core::error::Error for InvalidSize {}
