//! Greedy best-first search: always on from the cell that looks nearest to the goal.

use alloc::vec::Vec;

use super::{
    best_first::{self, Outcome, Prices},
    query::{Ends, Query},
};
use crate::grid::{error::Error, tiles::store::Tiles};

struct Looks<F>(F);

impl<P, F: Fn(P) -> u32> Prices<P> for Looks<F> {
    const ON_LANDING: bool = true;
    const ADD_UP: bool = false;

    #[inline]
    fn price(&mut self, _: P, to: P) -> Option<u64> {
        Some(self.0(to).into())
    }
}

pub fn path<T: Tiles>(
    query: &mut Query<'_, T>,
    ends: Ends<T>,
) -> Result<Option<Vec<T::Cell>>, Error> {
    let (graph, (from, to)) = (query.graph, query.check(ends)?);
    if !graph.may_reach(from, to) {
        return Ok(None);
    }
    let (looks, mut path) = (&mut Looks(|cell| graph.lower_bound(cell, to)), Vec::new());
    match best_first::search(
        query,
        [(from, 0)],
        looks,
        None,
        u64::MAX,
        |cell, _, _| Ok(cell != to),
    )? {
        Outcome::Stopped(_) => best_first::retrace(query, &mut path).map(|()| Some(path)),
        Outcome::Exhausted | Outcome::OverBudget => Ok(None),
    }
}
