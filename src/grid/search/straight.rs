//! The cheapest guess of all: a walk on which every move lowers the bound, with no way back.

use super::query::{Ends, PathOut, Query};
use crate::grid::{
    error::Error,
    graph::board::Board,
    tiles::{exits, store::Tiles},
};

/// The distance, if the walk gets to the goal. It is then as short as the bound, and so shortest.
#[inline]
pub fn search<T: Tiles>(
    query: &mut Query<'_, T>,
    (from, goal): Ends<T>,
    mut path: PathOut<'_, T>,
) -> Result<Option<u32>, Error> {
    let Query { graph, tiles, buffers, observer, .. } = query;
    let (graph, length, mut cell) = (*graph, graph.lower_bound(from, goal), from);
    if let Some(path) = &mut path {
        path.try_reserve_exact(length as usize + 1)?;
        path.push(from);
    }
    for left in (0..length).rev() {
        buffers.expanded += 1;
        tiles.spend(1)?;
        if let Some(observer) = observer {
            observer.expansion(cell, length - left - 1, left + 1);
        }
        let leads_on = |&next: &T::Cell| {
            graph.moves.bound.is_at_most(next, goal, left) && graph.board.is_open(next)
        };
        let favourite = graph
            .is_flat_knight()
            .then(|| exits::offset(graph, exits::favourite(graph, (cell, goal))));
        let first = favourite.and_then(|offset| graph.board.step(cell, offset)).filter(leads_on);
        let Some(next) = first.or_else(|| graph.leaps(cell).find(leads_on)) else {
            if let Some(path) = path {
                path.clear();
            }
            return Ok(None);
        };
        cell = next;
        if let Some(path) = &mut path {
            path.push(cell);
        }
    }
    Ok(Some(length))
}
