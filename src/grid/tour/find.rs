//! Rules out the tours that a theorem forbids, and hands the others to a construction or a search.

use alloc::vec::Vec;

use super::{backtrack::Backtrack, joined};
use crate::{
    board::Point,
    grid::{
        error::Error,
        map::cell::{Cell, flat, same_colour},
        memory,
        query::plan::Finish,
        search::{layers::flood, query::GridQuery},
    },
};

/// With no `start`, any will do.
pub fn find<P: Cell>(
    query: &mut GridQuery<'_, P>,
    start: Option<P>,
    finish: Finish,
    budget: u64,
) -> Result<Option<Vec<P>>, Error> {
    let (grid, is_closed) = (query.grid(), finish == Finish::AtStart);
    let start = start.map(|start| grid.shape.check::<P>(start)).transpose()?;
    if query.graph.formula().is_some() {
        // Wherever a rectangle has a tour, it has one from a corner.
        return on_rectangle(query, start.map_or(Point::new(0, 0), flat), is_closed);
    }

    let mut starts = match start {
        Some(start) => memory::collect([start])?,
        // A closed tour passes through every cell, so one start is as good as another.
        None => memory::collect(grid.open_cells().take(if is_closed { 1 } else { usize::MAX }))?,
    };
    let origin = P::from_coordinates([0; 3]);
    let balance: i64 =
        grid.open_cells().map(|cell| if same_colour(cell, origin) { 1 } else { -1 }).sum();
    let alternates = query.graph.steps().iter().all(|step| step.to.iter().sum::<i32>() % 2 != 0);
    starts.retain(|&start| {
        // How many more cells of the walk have the start's colour than the other.
        let lead = if same_colour(start, origin) { balance } else { -balance }
            + i64::from(!grid.is_open(start));
        (grid.is_open(start) || !is_closed)
            && (!alternates || lead == 0 || (lead == 1 && !is_closed))
    });
    // A cell with few ways in is hard to pass through, and so a good place to begin.
    starts.sort_by_key(|&start| query.graph.reversed().successors(start).count());

    if let Some(&first) =
        starts.first().filter(|_| starts.len() == 1 || query.graph.moves.is_undoable())
    {
        let mut reached = 0;
        flood(query, [first], |wave, _| {
            reached += wave.front_cells();
            Ok(true)
        })?;
        if reached < grid.open_count() + u32::from(!grid.is_open(first)) {
            return Ok(None);
        }
    }
    let mut search = Backtrack::new(query.graph, is_closed, budget)?;
    search.sift(&mut starts);
    let found = search.run(starts, 0);
    query.buffers.expanded += budget - search.budget;
    found
}

/// The knight on an empty board.
fn on_rectangle<P: Cell>(
    query: &GridQuery<'_, P>,
    start: Point,
    is_closed: bool,
) -> Result<Option<Vec<P>>, Error> {
    let (shape, (x, y)) = (query.grid().shape, start.unsigned());
    let (short, long) = (shape.width.min(shape.height), shape.width.max(shape.height));
    let is_odd = shape.len() % 2 == 1;
    // Schwenk's theorem of 1991.
    let can_close = !is_odd && !matches!((short, long), (1 | 2 | 4, _) | (3, 4 | 6 | 8));
    // On four lines, every move from an outer line lands on an inner one, and they have equally many
    // cells. A tour from an inner line would alternate between them throughout, and so reach outer
    // cells of only one colour.
    let is_inner = |side, line| side == 4 && matches!(line, 1 | 2);
    let cannot_start = (short <= 2 && long > 1)
        || (is_odd && (x + y) % 2 == 1)
        || is_inner(shape.width, x)
        || is_inner(shape.height, y);
    if !can_close && (is_closed || cannot_start) {
        return Ok(None);
    }
    joined::tour(shape, query.graph.moves, start, can_close, is_closed)
}
