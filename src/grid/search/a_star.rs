//! A*: best-first search in which every move costs 1, steered by the piece's lower bound.

use super::{
    best_first::{self, Outcome},
    query::{Ends, PathOut, Query},
};
use crate::grid::{error::Error, tiles::store::Tiles};

/// `goes_on` sees the bound of each cell before it is expanded, and may stop the search.
pub fn search<T: Tiles>(
    query: &mut Query<'_, T>,
    ends: Ends<T>,
    goes_on: impl FnMut(u32) -> bool,
    path: PathOut<'_, T>,
) -> Result<Outcome, Error> {
    let graph = query.graph;
    best_first::search(query, ends, |_, _| 1, |cell| graph.lower_bound(cell, ends.1), goes_on, path)
}
