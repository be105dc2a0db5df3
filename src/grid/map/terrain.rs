//! What each cell costs to land on.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData, ops::Range};

use super::{
    cell::Cell,
    grid::Grid,
    shape::{Shape, has_bit},
};
use crate::{
    board::Point,
    grid::{error::Error, memory},
};

/// The cost of landing on each cell of a board, from 0 to 255, in a byte and a bit a cell. It
/// holds no walls, so it serves any [`Grid`] of its size.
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
    /// Row by row.
    costs: Vec<u8>,
    /// A search estimates what is left by the least cost, so one free cell would spoil the estimate
    /// everywhere. Cells that cost 0 are therefore left out of the least, and marked in this bit set.
    /// So are walls that cost less than every open cell, since games often give walls a low cost.
    exceptions: Vec<u64>,
    exception_count: u32,
    /// How many of the other cells have each cost, and the least of those costs, or 0.
    counts: [u32; 256],
    least: u8,
    /// No cell costs more.
    most: u8,
    cell: PhantomData<P>,
}

impl<P: Cell> Terrain<P> {
    /// The terrain of `grid`'s size on which each cell costs what `cost` says.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn from_fn(grid: &Grid<P>, mut cost: impl FnMut(P) -> u8) -> Result<Self, Error> {
        let mut costs = Vec::new();
        costs.try_reserve_exact(grid.shape.len() as usize)?;
        grid.cells().for_each(|cell| costs.push(cost(cell)));
        let (shape, exceptions) = (grid.shape, memory::filled(grid.open.len(), 0)?);
        let mut terrain = Terrain {
            shape,
            costs,
            exceptions,
            exception_count: 0,
            counts: [0; 256],
            least: 0,
            most: 0,
            cell: PhantomData,
        };
        let least = grid.open_cells().map(|cell| terrain.get(cell)).filter(|&cost| cost > 0).min();
        grid.cells().for_each(|cell| terrain.count(cell, terrain.get(cell) < least.unwrap_or(1)));
        terrain.find_least();
        Ok(terrain)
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
        let cell = self.shape.check(point)?;
        let number = self.shape.number::<P>(cell);
        if has_bit(&self.exceptions, number) {
            self.exceptions[number as usize / 64] ^= 1 << (number % 64);
            self.exception_count -= 1;
        } else {
            self.counts[usize::from(self.get(cell))] -= 1;
        }
        self.costs[self.shape.row_major(cell) as usize] = cost;
        self.count(cell, cost == 0);
        if cost < self.least || self.counts[usize::from(self.least)] == 0 {
            self.find_least();
        }
        Ok(())
    }

    #[inline]
    fn count(&mut self, cell: P, is_exception: bool) {
        self.most = self.most.max(self.get(cell));
        if is_exception {
            let number = self.shape.number(cell);
            self.exceptions[number as usize / 64] |= 1 << (number % 64);
            self.exception_count += 1;
        } else {
            self.counts[usize::from(self.get(cell))] += 1;
        }
    }

    fn find_least(&mut self) {
        self.least = (1..=u8::MAX).find(|&cost| self.counts[usize::from(cost)] > 0).unwrap_or(0);
    }

    #[inline]
    pub(in crate::grid) fn get(&self, cell: P) -> u8 {
        self.costs[self.shape.row_major(cell) as usize]
    }

    /// The costs of eight cells along a row, from `cell` on. Those off the board are arbitrary.
    #[inline]
    pub(in crate::grid) fn eight_from(&self, cell: P) -> [u8; 8] {
        let start = if self.shape.contains(cell) { self.shape.row_major(cell) } else { 0 };
        let rest = &self.costs[start as usize..];
        let padded = || core::array::from_fn(|i| rest.get(i).copied().unwrap_or(0));
        rest.first_chunk().copied().unwrap_or_else(padded)
    }

    pub(in crate::grid) fn most(&self) -> u8 {
        self.most
    }

    pub(in crate::grid) fn try_clone(&self) -> Result<Self, Error> {
        Ok(Terrain {
            costs: memory::copy(&self.costs)?,
            exceptions: memory::copy(&self.exceptions)?,
            ..*self
        })
    }

    pub(in crate::grid) fn check_size(&self, grid: &Grid<P>) -> Result<(), Error> {
        if self.shape == grid.shape { Ok(()) } else { Err(Error::SizeMismatch) }
    }

    /// The least cost of a cell that is no exception, or 0 if all are.
    pub(in crate::grid) fn least(&self) -> u8 {
        self.least
    }

    /// No cell costs less.
    pub(in crate::grid) fn least_of_all(&self) -> u8 {
        if self.exception_count == 0 { self.least } else { 0 }
    }

    /// True if no open cell within `radius` of `centre` along each axis costs less than
    /// [`least`](Terrain::least). It reads only the words around those cells.
    pub(in crate::grid) fn keeps_least_near(&self, grid: &Grid<P>, centre: P, radius: u64) -> bool {
        let has_none = |run: Range<usize>| {
            let pairs = self.exceptions[run.clone()].iter().zip(&grid.open[run]);
            pairs.fold(0, |bits, (exceptions, open)| bits | (exceptions & open)) == 0
        };
        self.exception_count == 0 || self.shape.words_near(centre, radius).all(has_none)
    }
}

/// Terrains are equal if they have the same size and costs, however they were made.
impl<P> PartialEq for Terrain<P> {
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape && self.costs == other.costs
    }
}

impl<P> Eq for Terrain<P> {}

impl<P> fmt::Debug for Terrain<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Terrain").field("size", &self.shape).finish_non_exhaustive()
    }
}
