//! The cells within some cost, on a terrain. A range is small and so are its buckets. So it expands
//! one cell at a time, on an array that is quick to load and to clear: a byte a cell, with no prices.

use alloc::vec::Vec;

use super::{
    context::{Buffers, GridQuery},
    queue::Ring,
    window::{Rows, Window, rows},
};
use crate::grid::{
    error::Error,
    graph::board::Board,
    map::{
        cell::{Cell, shifted},
        shape::positions,
        terrain::Terrain,
    },
    memory,
};

/// What the array holds for a cell, once its block has been loaded.
const NEW: u8 = 1;
/// A wall, or a cell that has been reached.
const CLOSED: u8 = 2;

static ROWS: Rows<u8> = rows(CLOSED, NEW);

/// The cells that cost at most `max_cost`, or `None` if the search leaves the window. No cell costs
/// less than `least`.
#[inline]
pub fn search<P: Cell, const CAPTURES: bool>(
    query: &mut GridQuery<'_, P, CAPTURES>,
    terrain: &Terrain<P>,
    window: &Window,
    from: P,
    (max_cost, least): (u64, u8),
) -> Result<Option<Vec<(P, u64)>>, Error> {
    let (graph, Buffers { closed, buckets, expanded, .. }) = (query.graph, &mut *query.buffers);
    let offsets = window.offsets(graph.steps());
    let mut waiting = Ring::new(&mut buckets[0].stacks, 0)?.narrowed(terrain.most().into());
    closed.reset::<P>(window)?;
    closed.load(window, &graph.board, window.place(from), &ROWS)?;
    closed.entries[window.place(from) as usize] = CLOSED;
    waiting.push(0, window.place(from))?;

    let mut cells = Vec::new();
    // Growing the list from nothing would be a good part of the work.
    cells.try_reserve(64)?;
    while let Some((cost, place)) = waiting.pop().filter(|it| it.0 <= max_cost) {
        let cell = window.cell(place);
        memory::push(&mut cells, (cell, cost))?;
        if max_cost - cost < least.into() {
            continue;
        }
        for i in positions(offsets.select(place, |end| closed.entries[end] < CLOSED).into()) {
            let (step, end) = (&graph.steps()[i as usize], offsets.end(place, i));
            if closed.entries[end as usize] == 0
                && !closed.load(window, &graph.board, end, &ROWS)?
            {
                return Ok(None);
            }
            if closed.entries[end as usize] == NEW
                && step.is_free(cell, |leg| graph.board.may_pass(leg))
            {
                closed.entries[end as usize] = CLOSED;
                waiting.push(cost + u64::from(terrain.get(shifted(cell, step.to))), end)?;
            }
        }
    }
    *expanded += cells.len() as u64;
    Ok(Some(cells))
}
