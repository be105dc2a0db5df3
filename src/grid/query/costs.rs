//! Paths on which moves have a price.

use alloc::vec::Vec;

use crate::grid::{
    error::Error,
    map::cell::Cell,
    search::{
        best_first::{self, Outcome},
        query::GridQuery,
        strategy::{self, Strategy},
    },
};

pub fn cheapest_path<P: Cell>(
    query: &mut GridQuery<'_, P>,
    ends: (P, P),
    cost: impl FnMut(P, P) -> u64,
) -> Result<Option<(Vec<P>, u64)>, Error> {
    // Asking first whether there is a way costs far less than pricing every cell to find none.
    if strategy::distance(query, Strategy::Auto, ends)?.is_none() {
        return Ok(None);
    }
    let mut path = Vec::new();
    match best_first::search(query, ends, cost, |_| 0, |_| true, Some(&mut path))? {
        Outcome::Found(cost) => Ok(Some((path, cost))),
        Outcome::Unreachable | Outcome::Unknown => Err(Error::CostOverflow),
    }
}
