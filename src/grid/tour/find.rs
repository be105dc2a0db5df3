//! Rules out the tours that a theorem forbids, and hands the others to a construction or a search.

use alloc::vec::Vec;

use super::{backtrack::Backtrack, joined};
use crate::{
    board::Point,
    grid::{
        error::Error,
        fields::range,
        map::cell::{Cell, flat, same_colour},
        memory,
        routes::plan::Finish,
        search::context::GridQuery,
    },
};

/// Up to this many cells, a search is begun even if its budget cannot cover them all, since it may
/// still prove that there is no tour. Setting it up takes milliseconds.
const SMALL: u32 = 1 << 16;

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

    let origin = P::from_coordinates([0; 3]);
    let balance: i64 =
        grid.open_cells().map(|cell| if same_colour(cell, origin) { 1 } else { -1 }).sum();
    let alternates = query.graph.steps().iter().all(|step| step.to.iter().sum::<i32>() % 2 != 0);
    let may_start = |&start: &P| {
        // How many more cells of the walk have the start's colour than the other.
        let lead = if same_colour(start, origin) { balance } else { -balance }
            + i64::from(!grid.is_open(start));
        (grid.is_open(start) || !is_closed)
            && (!alternates || lead == 0 || (lead == 1 && !is_closed))
    };
    // A closed tour passes through every cell, so one start is as good as another.
    let others = if is_closed { 1 } else { usize::MAX } * usize::from(start.is_none());
    let starts = || start.into_iter().chain(grid.open_cells().take(others)).filter(may_start);

    let Some(first) = starts().next() else { return Ok(None) };
    if query.graph.moves.is_undoable() || starts().nth(1).is_none() {
        let cells = grid.open_count() + u32::from(!grid.is_open(first));
        if range::count(query, first, u32::MAX)? < cells.into() {
            return Ok(None);
        }
    }
    if grid.open_count() > SMALL && budget < u64::from(grid.open_count()) - 1 {
        return Err(Error::BudgetSpent);
    }

    // A cell with few ways in is hard to pass through, and so a good place to begin.
    let ways_in = |cell| query.graph.reversed().successors(cell).fold(0_u8, |ways, _| ways + 1);
    let mut ranked =
        memory::collect(starts().map(|cell| (ways_in(cell), grid.shape.row_major(cell))))?;
    ranked.sort_unstable();
    let mut starts = memory::collect(ranked.into_iter().map(|it| grid.shape.row_major_cell(it.1)))?;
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
