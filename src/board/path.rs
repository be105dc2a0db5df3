//! Shortest knight paths from the closed forms.

use core::{fmt, iter::FusedIterator};

use super::{Leaper, Point, Rectangle, plane_distance};

/// The points of a shortest knight path, both ends included, in O(1) memory and O(1) time a
/// step. Which shortest path it is may differ between releases.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Path {
    board: Rectangle,
    /// Both coordinates of the board's first cell.
    origin: i32,
    next: Option<Point>,
    to: Point,
    /// The distance from `next` to `to`.
    moves: u32,
}

const fn cell(point: Point, origin: i32) -> (u32, u32) {
    Point::new(point.x.wrapping_sub(origin), point.y.wrapping_sub(origin)).unsigned()
}

impl Path {
    pub(super) const fn new(
        board: Rectangle,
        origin: i32,
        from: Point,
        to: Point,
        moves: u32,
    ) -> Path {
        Path { board, origin, next: Some(from), to, moves }
    }

    #[inline]
    fn one_nearer(&self, from: Point) -> Option<Point> {
        let goal = cell(self.to, self.origin);
        Leaper::KNIGHT.moves().iter().find_map(|&(dx, dy)| {
            let next = Point::new(from.x.checked_add(dx)?, from.y.checked_add(dy)?);
            let at = cell(next, self.origin);
            (self.board.contains(at) && self.board.moves(at, goal)? < self.moves).then_some(next)
        })
    }
}

impl Iterator for Path {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let current = self.next?;
        self.next = self.one_nearer(current);
        self.moves = self.moves.saturating_sub(1);
        Some(current)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::try_from(self.moves + u32::from(self.next.is_some())).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}

impl FusedIterator for Path {}

/// A shortest knight path from `a` to `b` on the infinite plane.
///
/// ```
/// use knight_distance::board::{Point, plane_path};
///
/// let path = plane_path(Point::new(0, 0), Point::new(-4, 2))?;
/// assert!(path.eq([(0, 0), (-2, 1), (-4, 2)].map(Point::from)));
/// # Ok::<(), knight_distance::board::PathOverflow>(())
/// ```
///
/// # Errors
/// If every shortest path has a coordinate beyond `i32`. That is so only between a corner of the
/// range, such as (`i32::MAX`, `i32::MAX`), and its diagonal neighbour.
#[inline]
pub const fn plane_path(a: Point, b: Point) -> Result<Path, PathOverflow> {
    let (board, origin) = (Rectangle::EVERYTHING, i32::MIN);
    match board.moves(cell(a, origin), cell(b, origin)) {
        Some(moves) if moves == plane_distance(a, b) => Ok(Path::new(board, origin, a, b, moves)),
        _ => Err(PathOverflow),
    }
}

/// The shortest path has a coordinate beyond `i32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PathOverflow;

impl fmt::Display for PathOverflow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the shortest path leaves the coordinates {} to {}", i32::MIN, i32::MAX)
    }
}

impl core::error::Error for PathOverflow {}
