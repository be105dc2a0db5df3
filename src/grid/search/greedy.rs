//! Greedy best-first search: always on from the cell that looks nearest to the goal.

use alloc::vec::Vec;

use super::{
    context::{Buffers, GridQuery, Query},
    walled_in::Watch,
};
use crate::grid::{
    error::Error,
    map::{
        cell::{Cell, shifted},
        shape::positions,
    },
    tiles::{exits, store::Tiles},
};

pub fn path<P: Cell>(query: &mut GridQuery<'_, P>, ends: (P, P)) -> Result<Option<Vec<P>>, Error> {
    let (from, goal) = query.check(ends)?;
    let Query { graph, tiles, buffers, .. } = query;
    let (graph, Buffers { forward, backward, arrivals, nearest, trail, expanded, .. }) =
        (*graph, &mut **buffers);
    if !graph.may_reach(from, goal) {
        return Ok(None);
    }
    let (seen, mut watch) = (&mut forward.seen, Watch::new(graph, ends));
    seen.reset(tiles.size())?;
    seen.insert(tiles.word(from));
    trail.clear();
    nearest.clear();
    nearest.push(graph.lower_bound(from, goal), trail.add(tiles.pack(from), None)?)?;
    while let Some(node) = nearest.pop() {
        let cell = tiles.unpack(trail.cell(node));
        if cell == goal {
            let mut path = Vec::new();
            return trail.path(tiles, node, 0, &mut path).map(|()| Some(path));
        } else if watch.finds_no_way(tiles, backward, arrivals)? {
            break;
        }
        *expanded += 1;
        for position in positions(tiles.exits(graph, cell, seen.words())) {
            let next = shifted(cell, exits::offset(graph, position));
            seen.insert(tiles.word(next));
            let node = trail.add(tiles.pack(next), Some(node))?;
            nearest.push(graph.lower_bound(next, goal), node)?;
        }
    }
    Ok(None)
}
