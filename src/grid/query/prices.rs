//! The two ways in which a caller gives the prices of moves.

use crate::{
    board::Point,
    grid::{
        error::Error,
        map::{cell::Cell, terrain::Terrain},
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
pub trait Costs<P: Cell = Point>: Prices<P> {}

impl<P: Cell> Costs<P> for &Terrain<P> {}
impl<P: Cell, F: FnMut(P, P) -> Option<u64>> Costs<P> for F {}

pub(in crate::grid) trait Prices<P: Cell> {
    /// `None` forbids the move.
    fn price(&mut self, from: P, to: P) -> Result<Option<u64>, Error>;

    fn terrain(&self) -> Option<&Terrain<P>> {
        None
    }
}

impl<P: Cell, F: FnMut(P, P) -> Option<u64>> Prices<P> for F {
    #[inline]
    fn price(&mut self, from: P, to: P) -> Result<Option<u64>, Error> {
        Ok(self(from, to))
    }
}

impl<P: Cell> Prices<P> for &Terrain<P> {
    #[inline]
    fn price(&mut self, _: P, to: P) -> Result<Option<u64>, Error> {
        Ok(Some(self.get(to).into()))
    }

    #[inline]
    fn terrain(&self) -> Option<&Terrain<P>> {
        Some(self)
    }
}
