//! The two ways in which a caller gives the prices of moves.

use crate::{
    board::Point,
    grid::{
        error::Error,
        map::{cell::Cell, grid::Grid, terrain::Terrain},
        search::best_first::Prices,
    },
};

/// The prices of moves: a `&`[`Terrain`], or a closure from the two cells of a move to its price,
/// where `None` forbids the move. No other type can implement it.
///
/// A terrain is several times faster. A closure needs the types of its parameters written out.
///
/// ```
/// use knight_distance::{board::{Leaper, Point}, grid::{Grid, Searcher}};
///
/// let never_down = |from: Point, to: Point| (to.y > from.y).then_some(3);
/// let range = Searcher::new(&Leaper::KNIGHT).within_cost(&Grid::new(8, 8)?, (3, 3), 5, never_down)?;
/// assert_eq!(range.len(), 1 + 4);
/// # Ok::<(), knight_distance::grid::Error>(())
/// ```
#[expect(private_bounds, reason = "the private bound seals the trait")]
pub trait Costs<P: Cell = Point>: Source<P> {}

impl<P: Cell> Costs<P> for &Terrain<P> {}
impl<P: Cell, F: FnMut(P, P) -> Option<u64>> Costs<P> for F {}

pub(in crate::grid) trait Source<P: Cell>: Prices<P> {
    fn terrain(&self) -> Option<&Terrain<P>>;

    fn check_size(&self, grid: &Grid<P>) -> Result<(), Error> {
        self.terrain().map_or(Ok(()), |terrain| terrain.check_size(grid))
    }

    /// The part of every price that depends only on landing on the cell.
    #[inline]
    fn toll(&self, cell: P) -> u64 {
        self.terrain().map_or(0, |terrain| terrain.get(cell).into())
    }
}

impl<P: Cell, F: FnMut(P, P) -> Option<u64>> Source<P> for F {
    #[inline]
    fn terrain(&self) -> Option<&Terrain<P>> {
        None
    }
}

impl<P: Cell, F: FnMut(P, P) -> Option<u64>> Prices<P> for F {
    const ON_LANDING: bool = false;

    #[inline]
    fn price(&mut self, from: P, to: P) -> Option<u64> {
        self(from, to)
    }
}

impl<P: Cell> Source<P> for &Terrain<P> {
    #[inline]
    fn terrain(&self) -> Option<&Terrain<P>> {
        Some(self)
    }
}

impl<P: Cell> Prices<P> for &Terrain<P> {
    const ON_LANDING: bool = true;

    #[inline]
    fn price(&mut self, _: P, to: P) -> Option<u64> {
        Some(self.toll(to))
    }
}

/// Prices for a search that runs backwards. It pays each cell's toll on reaching the cell, one move
/// early, so that a terrain's prices are still paid on landing.
pub struct Backwards<'a, C>(pub &'a mut C);

impl<P: Cell, C: Source<P>> Prices<P> for Backwards<'_, C> {
    const ON_LANDING: bool = C::ON_LANDING;

    #[inline]
    fn price(&mut self, later: P, earlier: P) -> Option<u64> {
        Some(self.0.price(earlier, later)? - self.0.toll(later) + self.0.toll(earlier))
    }
}
