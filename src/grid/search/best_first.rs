//! Best-first search: A* with a lower bound, and Dijkstra's algorithm without one.
//!
//! It keeps one bit a cell and no cost: a cell may wait in the queue several times, and only
//! the first to leave it counts.

use core::iter;

use super::{
    query::{Buffers, Ends, PathOut, Query},
    queue::Entry,
};
use crate::grid::{error::Error, memory, tiles::store::Tiles};

pub enum Outcome {
    /// The goal was reached, at this cost.
    Found(u64),
    Unreachable,
    /// The search was stopped, or had to leave out moves whose cost overflows.
    Unknown,
}

/// `bound` must fall by no more than the cost of a move. `goes_on` sees the bound of each cell
/// before it is expanded, and may stop the search.
pub fn search<T: Tiles>(
    query: &mut Query<'_, T>,
    (from, to): Ends<T>,
    mut cost: impl FnMut(T::Cell, T::Cell) -> u64,
    bound: impl Fn(T::Cell) -> u32,
    mut goes_on: impl FnMut(u32) -> bool,
    path: PathOut<'_, T>,
) -> Result<Outcome, Error> {
    let Query { graph, tiles, buffers, observer } = query;
    let Buffers { forward, queue, trail, expanded, .. } = buffers;
    let closed = &mut forward.seen;
    closed.reset(tiles.size())?;
    trail.clear();
    queue.reset(bound(from).into())?;
    queue.push(Entry { key: bound(from).into(), cell: tiles.pack(from), parent: 0 })?;
    let (mut parent, mut outcome) = (0, Outcome::Unreachable);
    while let Some(entry) = queue.pop()? {
        let cell = tiles.unpack(entry.cell);
        if closed.insert(tiles.word(cell)) == 0 {
            continue;
        }
        memory::push(trail, (entry.cell, entry.parent))?;
        let left = bound(cell);
        let spent = entry.key - u64::from(left);
        if cell == to {
            if let Some(path) = path {
                let before = |&at: &usize| (at != 0).then(|| trail[at].1 as usize);
                let places = iter::successors(Some(parent as usize), before);
                memory::extend(path, places.map(|at| tiles.unpack(trail[at].0)))?;
                path.reverse();
            }
            return Ok(Outcome::Found(spent));
        }
        if !goes_on(left) {
            return Ok(Outcome::Unknown);
        }
        *expanded += 1;
        if let Some(observer) = observer {
            observer.expansion(cell, unit_moves(spent), left);
        }
        for next in tiles.exits(*graph, cell, closed.words()) {
            let Some(spent) = spent.checked_add(cost(cell, next)) else {
                outcome = Outcome::Unknown;
                continue;
            };
            queue.push(Entry {
                key: spent + u64::from(bound(next)),
                cell: tiles.pack(next),
                parent,
            })?;
        }
        parent += 1;
    }
    Ok(outcome)
}

/// The number of moves that `cost` pays for when each costs 1.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "a shortest path has fewer than 2^28 moves")]
pub fn unit_moves(cost: u64) -> u32 {
    cost as u32
}
