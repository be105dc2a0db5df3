//! What each cell costs to land on.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData};

use super::{bits::positions, cell::Cell, grid::Grid, shape::Shape};
use crate::{
    board::Point,
    grid::{error::Error, memory},
};

/// The cost of landing on each cell of a board, from 0 to 255. It holds no walls, so it serves any
/// [`Grid`] of its size.
///
/// ```
/// use knight_distance::{board::Leaper, grid::{Grid, Searcher, Terrain}};
///
/// let grid = Grid::new(8, 8)?;
/// let mut terrain = Terrain::from_fn(&grid, |_| 1)?;
/// terrain.set_cost((2, 1), 9)?;
/// let found = Searcher::new(&Leaper::KNIGHT).cheapest_path_by(&grid, (0, 0), (4, 2), &terrain)?;
/// assert_eq!(found.map(|(path, cost)| (path.len(), cost)), Some((5, 4))); // round the swamp
/// # Ok::<(), knight_distance::grid::Error>(())
/// ```
#[derive(Clone)]
pub struct Terrain<P = Point> {
    shape: Shape,
    /// By the numbers of a grid's bits.
    costs: Vec<u8>,
    /// The least cost of an open cell at first, and the words of the cells that have it. Most
    /// terrain is mostly plain, and a flood handles such cells a word at a time.
    plain_cost: u8,
    plain: Vec<u64>,
    /// No cell costs less, but for those of `cheap_walls`.
    least: u8,
    /// The cells that cost less than `least`, all of which were walls at first, as the words of a
    /// grid. It is empty if there are none. Games often give walls a cost of 0, which would
    /// otherwise leave a search nothing to aim by.
    cheap_walls: Vec<u64>,
    cell: PhantomData<P>,
}

impl<P: Cell> Terrain<P> {
    /// The terrain of `grid`'s size on which each cell costs what `cost` says.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn from_fn(grid: &Grid<P>, mut cost: impl FnMut(P) -> u8) -> Result<Self, Error> {
        let (shape, words) = (grid.shape, grid.open.len());
        let (mut costs, mut plain, mut cheap_walls) =
            (memory::filled(64 * words, 0)?, memory::filled(words, 0)?, Vec::new());
        grid.cells().for_each(|cell| costs[shape.number(cell) as usize] = cost(cell));
        let least =
            grid.open_cells().map(|cell| costs[shape.number(cell) as usize]).min().unwrap_or(0);
        for number in grid.cells().map(|cell| shape.number(cell) as usize) {
            plain[number / 64] |= u64::from(costs[number] == least) << (number % 64);
            if costs[number] < least {
                memory::lengthen(&mut cheap_walls, words, 0)?;
                cheap_walls[number / 64] |= 1 << (number % 64);
            }
        }
        Ok(Terrain {
            shape,
            costs,
            plain_cost: least,
            plain,
            least,
            cheap_walls,
            cell: PhantomData,
        })
    }

    /// The cost of landing on `point`.
    ///
    /// # Errors
    /// If it is off the board.
    pub fn cost(&self, point: impl Into<P>) -> Result<u8, Error> {
        Ok(self.get(self.shape.check(point)?))
    }

    /// Changes the cost of landing on `point`.
    ///
    /// # Errors
    /// If it is off the board.
    pub fn set_cost(&mut self, point: impl Into<P>, cost: u8) -> Result<(), Error> {
        let number = self.shape.number::<P>(self.shape.check(point)?) as usize;
        self.costs[number] = cost;
        self.plain[number / 64] &= !(1 << (number % 64));
        self.plain[number / 64] |= u64::from(cost == self.plain_cost) << (number % 64);
        self.least = self.least.min(cost);
        Ok(())
    }

    #[inline]
    pub(in crate::grid) fn get(&self, cell: P) -> u8 {
        self.costs[self.shape.number(cell) as usize]
    }

    /// Shows `take` some cells of a word in groups, each with the cost that its cells share.
    #[inline]
    pub(in crate::grid) fn split(
        &self,
        index: u32,
        cells: u64,
        mut take: impl FnMut(u64, u8) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (plain, costs) =
            (cells & self.plain[index as usize], &self.costs[64 * index as usize..][..64]);
        if plain != 0 {
            take(plain, self.plain_cost)?;
        }
        positions(cells ^ plain)
            .try_for_each(|position| take(1 << position, costs[position as usize % 64]))
    }

    pub(in crate::grid) fn check_size(&self, grid: &Grid<P>) -> Result<(), Error> {
        if self.shape == grid.shape { Ok(()) } else { Err(Error::SizeMismatch) }
    }

    /// Never more than any cell costs.
    pub(in crate::grid) fn least_anywhere(&self) -> u8 {
        if self.cheap_walls.is_empty() { self.least } else { 0 }
    }

    /// Never more than any open cell of `grid` costs.
    pub(in crate::grid) fn least_on(&self, grid: &Grid<P>) -> u8 {
        let opened = self
            .cheap_walls
            .iter()
            .zip(&grid.open)
            .fold(0, |bits, (cheap, open)| bits | (cheap & open));
        if opened == 0 { self.least } else { 0 }
    }
}

impl<P> fmt::Debug for Terrain<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Terrain").field("size", &self.shape).finish_non_exhaustive()
    }
}
