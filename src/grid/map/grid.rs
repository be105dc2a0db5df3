//! The map: which cells are walls.

use alloc::vec::Vec;
use core::{
    fmt::{self, Write},
    marker::PhantomData,
};

use super::{
    cell::{Cell, Point3},
    shape::{Shape, has_bit},
};
use crate::{
    board::Point,
    grid::{error::Error, memory},
};

/// A board on which each cell is open or a wall, in one bit a cell. `Grid<Point3>` is 3D.
///
/// ```
/// use knight_distance::grid::Grid;
///
/// let mut grid = Grid::new(3, 2)?;
/// grid.set_blocked((1, 0), true)?;
/// assert!(grid.is_blocked((1, 0))?);
/// assert_eq!(grid, ".#.\n...".parse()?); // see `MapReader` for the formats
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid<P = Point> {
    pub(in crate::grid) shape: Shape,
    /// A set bit is an open cell. Bits that stand for no cell are 0, like walls.
    pub(in crate::grid) open: Vec<u64>,
    pub(in crate::grid) walls: u32,
    cell: PhantomData<P>,
}

impl Grid {
    /// A flat board with no walls.
    ///
    /// # Errors
    /// If a side is 0 or over [`MAX_SIDE`](crate::grid::MAX_SIDE), there are more than
    /// [`MAX_CELLS`](crate::grid::MAX_CELLS) cells, or memory runs out.
    pub fn new(width: u32, height: u32) -> Result<Grid, Error> {
        Grid::empty(Shape::new(width, height, 1)?)
    }

    /// A flat board with a wall wherever `blocked` is true.
    ///
    /// ```
    /// use knight_distance::grid::Grid;
    ///
    /// let tiles = [["grass", "water"], ["grass", "grass"]];
    /// let grid = Grid::from_fn(2, 2, |p| tiles[p.y as usize][p.x as usize] == "water")?;
    /// assert!(grid.is_blocked((1, 0))?);
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`new`](Grid::new).
    pub fn from_fn(
        width: u32,
        height: u32,
        blocked: impl FnMut(Point) -> bool,
    ) -> Result<Grid, Error> {
        Ok(Grid::new(width, height)?.with_walls(blocked))
    }
}

impl Grid<Point3> {
    /// A 3D board with no walls. On it [`Leaper::KNIGHT`](crate::board::Leaper::KNIGHT) has the
    /// 24 moves of (0, 1, 2), and other pieces are an error.
    ///
    /// ```
    /// use knight_distance::{board::Leaper, grid::{Grid, Searcher}};
    ///
    /// let cube = Grid::new_3d(8, 8, 8)?;
    /// let mut searcher = Searcher::new(&Leaper::KNIGHT);
    /// assert_eq!(searcher.distance(&cube, (0, 0, 0), (7, 7, 7))?, Some(7));
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`new`](Grid::new).
    pub fn new_3d(width: u32, height: u32, depth: u32) -> Result<Self, Error> {
        Grid::empty(Shape::new(width, height, depth)?)
    }

    /// A 3D board with a wall wherever `blocked` is true.
    ///
    /// ```
    /// let floor = knight_distance::grid::Grid::from_fn_3d(4, 4, 4, |p| p.z == 0)?;
    /// assert!(floor.is_blocked((3, 3, 0))?);
    /// # Ok::<(), knight_distance::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`new`](Grid::new).
    pub fn from_fn_3d(
        width: u32,
        height: u32,
        depth: u32,
        blocked: impl FnMut(Point3) -> bool,
    ) -> Result<Self, Error> {
        Ok(Grid::new_3d(width, height, depth)?.with_walls(blocked))
    }
}

impl<P: Cell> Grid<P> {
    fn empty(shape: Shape) -> Result<Self, Error> {
        Ok(Grid { shape, open: shape.all_cells::<P>()?, walls: 0, cell: PhantomData })
    }

    fn with_walls(mut self, mut blocked: impl FnMut(P) -> bool) -> Self {
        self.shape
            .cells()
            .for_each(|cell: P| self.toggle_if(self.shape.number(cell), blocked(cell)));
        self.walls = self.shape.len() - self.open.iter().map(|word| word.count_ones()).sum::<u32>();
        self
    }

    fn toggle_if(&mut self, number: u32, toggle: bool) {
        self.open[number as usize / 64] ^= u64::from(toggle) << (number % 64);
    }

    pub(in crate::grid) fn try_clone(&self) -> Result<Self, Error> {
        Ok(Grid { open: memory::copy(&self.open)?, ..*self })
    }

    /// The number of columns.
    #[must_use]
    pub fn width(&self) -> u32 {
        self.shape.width
    }

    /// The number of rows.
    #[must_use]
    pub fn height(&self) -> u32 {
        self.shape.height
    }

    /// The number of layers: 1 on a flat board.
    #[must_use]
    pub fn depth(&self) -> u32 {
        self.shape.depth
    }

    /// Every cell, walls included, row by row and then layer by layer.
    pub fn cells(&self) -> impl Iterator<Item = P> + use<P> {
        self.shape.cells()
    }

    /// Whether `point` is a wall.
    ///
    /// # Errors
    /// If it is off the board.
    pub fn is_blocked(&self, point: impl Into<P>) -> Result<bool, Error> {
        Ok(!self.is_open(self.shape.check(point)?))
    }

    /// Sets or clears a wall.
    ///
    /// # Errors
    /// If `point` is off the board.
    pub fn set_blocked(&mut self, point: impl Into<P>, blocked: bool) -> Result<(), Error> {
        let point = point.into();
        if self.is_blocked(point)? != blocked {
            self.toggle_if(self.shape.number(point), true);
            self.walls = if blocked { self.walls + 1 } else { self.walls - 1 };
        }
        Ok(())
    }

    pub(in crate::grid) fn open_count(&self) -> u32 {
        self.shape.len() - self.walls
    }

    pub(in crate::grid) fn open_cells(&self) -> impl Iterator<Item = P> {
        self.cells().filter(|&cell| self.is_open(cell))
    }

    /// `cell` must be on the board.
    #[inline]
    pub(in crate::grid) fn is_open(&self, cell: P) -> bool {
        has_bit(&self.open, self.shape.number(cell))
    }
}

impl<P> fmt::Debug for Grid<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid")
            .field("size", &self.shape)
            .field("walls", &self.walls)
            .finish_non_exhaustive()
    }
}

/// One line a row, with `.` for an open cell and `#` for a wall. It parses to an equal grid.
///
/// ```
/// let grid = knight_distance::grid::Grid::from_fn(3, 2, |p| p.x == 1)?;
/// assert_eq!(grid.to_string(), ".#.\n.#.\n");
/// # Ok::<(), knight_distance::grid::Error>(())
/// ```
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.cells() {
            f.write_char(if self.is_open(cell) { '.' } else { '#' })?;
            if cell.unsigned().0 + 1 == self.width() {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
