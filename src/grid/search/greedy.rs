//! Greedy best-first search: always on from the cell that looks nearest to the goal.

use alloc::vec::Vec;

use super::{
    query::{Buffers, GridQuery, Query},
    sealed::Watch,
};
use crate::grid::{
    error::Error,
    map::{
        cell::{Cell, shifted},
        shape::positions,
    },
    memory,
    tiles::{exits, store::Tiles},
};

/// The waiting cells, as one stack for each bound. A heap would take twice as long.
#[derive(Default)]
pub struct Nearest {
    /// For each bound the top of its stack, and for each place in the trail the one under it.
    tops: Vec<Option<u32>>,
    under: Vec<Option<u32>>,
    /// No stack below this one holds a cell.
    lowest: usize,
}

impl Nearest {
    /// Every place of the trail is pushed once, in order.
    #[inline]
    fn push(&mut self, bound: u32, place: u32) -> Result<(), Error> {
        memory::lengthen(&mut self.tops, bound as usize + 1, None)?;
        self.lowest = self.lowest.min(bound as usize);
        memory::push(&mut self.under, self.tops[bound as usize].replace(place))
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        self.lowest += self.tops[self.lowest..].iter().position(Option::is_some)?;
        let place = self.tops[self.lowest]?;
        self.tops[self.lowest] = self.under[place as usize];
        Some(place)
    }
}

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
    nearest.tops.clear();
    nearest.under.clear();
    nearest.push(graph.lower_bound(from, goal), trail.add(tiles.pack(from), None)?)?;
    while let Some(place) = nearest.pop() {
        let cell = tiles.unpack(trail.cell(place));
        if cell == goal {
            let mut path = Vec::new();
            return trail.path(tiles, place, 0, &mut path).map(|()| Some(path));
        } else if watch.finds_no_way(tiles, backward, arrivals)? {
            break;
        }
        *expanded += 1;
        for position in positions(tiles.exits(graph, cell, seen.words())) {
            let next = shifted(cell, exits::offset(graph, position));
            seen.insert(tiles.word(next));
            let place = trail.add(tiles.pack(next), Some(place))?;
            nearest.push(graph.lower_bound(next, goal), place)?;
        }
    }
    Ok(None)
}
