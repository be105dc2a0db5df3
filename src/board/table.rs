//! Distance tables made at compile time.

use core::{fmt, iter::FusedIterator};

use super::{
    Leaper, OffBoard, Point,
    generate::{self, Cells, UNREACHABLE},
};

/// Every distance of one piece on a board of `W` columns and `H` rows. It takes
/// (`W` × `H`)² bytes, one more for each cell, and about 770 for the piece.
///
/// Put it in a `static`. A `const` may be copied to the stack at each use, and a `let` makes the
/// table at run time. For walls that change, see [`Mover`](super::Mover).
///
/// ```
/// use knight_distance::board::{Leaper, Point, Table};
///
/// static HORSE: Table<9, 10> = Table::new(&Leaper::XIANGQI_HORSE);
///
/// let (from, to) = (Point::new(1, 0), Point::new(3, 4));
/// assert_eq!(HORSE.distance(from, to)?, Some(2));
/// assert_eq!(HORSE.next_step(from, to)?, Some(Point::new(2, 2)));
/// assert_eq!(HORSE.path(from, to)?.unwrap().count(), 3);
/// # Ok::<(), knight_distance::board::OffBoard>(())
/// ```
///
/// # Limits
///
/// The compiler stops a constant that takes too many steps. For the knight the largest square
/// board is 32×32; strips and pieces with more moves reach fewer cells. Past that the build
/// fails with "constant evaluation is taking a long time". Put `#[allow(long_running_const_eval)]`
/// on your `static` to go on, or use [`Rectangle`](super::Rectangle) or the `grid` module.
///
/// A distance over 254 does not fit an entry, and is a compile error:
///
/// ```compile_fail,E0080
/// use knight_distance::board::{Leaper, Table};
///
/// static CORRIDOR: Table<256, 1> = Table::new(&Leaper::KING);
/// ```
#[repr(C)] // With the entries first, a lookup adds no offset.
pub struct Table<const W: usize, const H: usize> {
    entries: Cells<Cells<u8, W, H>, W, H>,
    walls: Cells<bool, W, H>,
    piece: Leaper,
}

impl<const W: usize, const H: usize> Table<W, H> {
    /// The table of `piece` on the empty board.
    ///
    /// # Panics
    /// If a side is 0 or a distance is over 254. In a `static` that is a compile error.
    #[must_use]
    pub const fn new(piece: &Leaper) -> Self {
        Self::with_blocked(piece, &[])
    }

    /// The table of `piece` among `walls`. A piece may leave a wall, but never lands on one.
    ///
    /// ```
    /// use knight_distance::board::{Leaper, Point, Table};
    ///
    /// static HORSE: Table<5, 5> = Table::with_blocked(&Leaper::XIANGQI_HORSE, &[Point::new(2, 1)]);
    ///
    /// let (a, b) = (Point::new(2, 0), Point::new(3, 2)); // the wall is on the leg from `a`
    /// assert_eq!((HORSE.distance(a, b)?, HORSE.distance(b, a)?), (Some(3), Some(1)));
    /// # Ok::<(), knight_distance::board::OffBoard>(())
    /// ```
    ///
    /// # Panics
    /// If a side is 0, a wall is off the board, or a distance is over 254. In a `static` that is
    /// a compile error.
    #[must_use]
    pub const fn with_blocked(piece: &Leaper, walls: &[Point]) -> Self {
        let is_wall = generate::walls(walls);
        Table { entries: generate::entries(piece, &is_wall), walls: is_wall, piece: *piece }
    }

    /// The plain array of all distances, indexed `[from][to]` by cell numbers `y * W + x`.
    /// 255 stands for "no way". Indexed by an engine's own square type, it is one load.
    ///
    /// ```
    /// use knight_distance::board::{Leaper, Table};
    ///
    /// // The `Table` exists only at compile time, so only the array is linked.
    /// static MOVES: [[u8; 90]; 90] = Table::<9, 10>::new(&Leaper::XIANGQI_HORSE).to_array();
    ///
    /// assert_eq!(MOVES[1][4 * 9 + 3], 2);
    /// ```
    ///
    /// `N` must be `W` × `H`:
    ///
    /// ```compile_fail,E0080
    /// use knight_distance::board::{Leaper, Table};
    ///
    /// static MOVES: [[u8; 8]; 8] = Table::<3, 3>::new(&Leaper::KNIGHT).to_array();
    /// ```
    #[must_use]
    pub const fn to_array<const N: usize>(&self) -> [[u8; N]; N] {
        const { assert!(N == W * H, "the array must have a row and a column for each cell") };
        let (mut array, mut from) = ([[UNREACHABLE; N]; N], 0);
        while from < N {
            // Copying a line of the board at a time takes few of the compiler's steps.
            let (mut rest, mut y) = (&mut array[from] as &mut [u8], 0);
            while let Some((line, later)) = rest.split_first_chunk_mut() {
                *line = self.entries[from / W % H][from % W][y % H];
                (rest, y) = (later, y + 1);
            }
            from += 1;
        }
        array
    }

    /// The fewest moves from `from` to `to`, or `None` if there is no way. O(1).
    ///
    /// # Errors
    /// If a point is off the board.
    #[inline]
    pub const fn distance(&self, from: Point, to: Point) -> Result<Option<u8>, OffBoard> {
        let Ok((x, y)) = from.on::<W, H>() else { return Err(OffBoard { point: from }) };
        let Ok((to_x, to_y)) = to.on::<W, H>() else { return Err(OffBoard { point: to }) };
        match self.entries[y][x][to_y][to_x] {
            UNREACHABLE => Ok(None),
            moves => Ok(Some(moves)),
        }
    }

    /// Where a shortest path goes first, or `None` if there is no way or no move to make.
    ///
    /// # Errors
    /// If a point is off the board.
    pub const fn next_step(&self, from: Point, to: Point) -> Result<Option<Point>, OffBoard> {
        let left = match self.distance(from, to) {
            Ok(Some(left)) => left,
            Ok(None) => return Ok(None),
            Err(error) => return Err(error),
        };
        let mut moves = self.piece.moves();
        while let &[(dx, dy), ref rest @ ..] = moves {
            let next = Point::new(from.x + dx, from.y + dy);
            // The table knows about walls and legs: a move is legal if its distance is 1.
            match (self.distance(from, next), self.distance(next, to)) {
                (Ok(Some(1)), Ok(Some(then))) if then < left => return Ok(Some(next)),
                _ => moves = rest,
            }
        }
        Ok(None)
    }

    /// A shortest path, made one step at a time, or `None` if there is no way.
    ///
    /// # Errors
    /// If a point is off the board.
    pub const fn path(
        &self,
        from: Point,
        to: Point,
    ) -> Result<Option<TablePath<'_, W, H>>, OffBoard> {
        match self.distance(from, to) {
            Ok(Some(_)) => Ok(Some(TablePath { table: self, next: Some(from), to })),
            Ok(None) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// How many ordered pairs of open cells are at each distance. It reads the whole table.
    ///
    /// ```
    /// use knight_distance::board::{Leaper, Table};
    ///
    /// static TINY: Table<3, 3> = Table::new(&Leaper::KNIGHT);
    ///
    /// assert_eq!(TINY.histogram()[..6], [9, 16, 16, 16, 8, 0]);
    /// assert_eq!((TINY.unreachable(), TINY.diameter()), (16, None)); // the centre has no move
    /// ```
    #[must_use]
    pub const fn histogram(&self) -> [u32; 255] {
        let [histogram @ .., _] = self.count_entries();
        histogram
    }

    /// How many ordered pairs of open cells have no way. It reads the whole table.
    #[must_use]
    pub const fn unreachable(&self) -> u32 {
        self.count_entries()[UNREACHABLE as usize]
    }

    const fn count_entries(&self) -> [u32; 256] {
        let mut counts = [0; 256];
        let mut pair = 0;
        while pair < W * H * W * H {
            let (x, y, to_x, to_y) =
                (pair / (W * H) % W, pair / (W * H * W) % H, pair % W, pair / W % H);
            if !self.walls[y][x] && !self.walls[to_y][to_x] {
                counts[self.entries[y][x][to_y][to_x] as usize] += 1;
            }
            pair += 1;
        }
        counts
    }

    /// The largest distance between two open cells, or `None` if some pair has no way or no cell
    /// is open. It reads the whole table.
    #[must_use]
    pub const fn diameter(&self) -> Option<u8> {
        let counts = self.count_entries();
        let mut moves = UNREACHABLE;
        while moves > 0 && counts[moves as usize] == 0 {
            moves -= 1;
        }
        if moves == UNREACHABLE || counts[0] == 0 { None } else { Some(moves) }
    }
}

impl<const W: usize, const H: usize> fmt::Debug for Table<W, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("size", &(W, H))
            .field("piece", &self.piece)
            .finish_non_exhaustive()
    }
}

/// The points of a shortest path in a [`Table`], both ends included. Which shortest path it is
/// may differ between releases.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct TablePath<'a, const W: usize, const H: usize> {
    table: &'a Table<W, H>,
    next: Option<Point>,
    to: Point,
}

impl<const W: usize, const H: usize> Iterator for TablePath<'_, W, H> {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let current = self.next?;
        self.next = self.table.next_step(current, self.to).ok()?;
        Some(current)
    }
}

impl<const W: usize, const H: usize> FusedIterator for TablePath<'_, W, H> {}
